//! A request, as a turn for the rules and as the response that echoes it.

use super::{FRAME_BYTES, RESPONSE_BYTES, check_model, input, response_id, tools};
use crate::clock::Time;
use crate::one::api::types::*;
use crate::one::{Error, MODEL, Result};
use crate::providers::{self, Sampling};
use crate::responses::{Keep, Previous, Remembered, ResponseId, Turn};

/// For what a response gains as it ends, apart from its output, and for an event's own fields.
const SPARE_BYTES: usize = 2048;
const LEAST_ROOM: usize = 4096;

pub enum Purpose {
    Response,
    Conversation,
    /// With the turn that it continues, if the socket remembers that.
    Socket {
        earlier: Option<Remembered>,
        is_warm_up: bool,
    },
}

fn check_supported(body: &CreateRequest, purpose: &Purpose) -> Result<()> {
    check_model(body.model.as_deref())?;
    let refusals = [
        (
            body.background == Some(true),
            "background",
            "it is not supported. Stream the response, and hang up to cancel it",
        ),
        (body.top_logprobs > Some(0), "top_logprobs", "log probabilities are not supported"),
        (body.include.contains(&Include::MessageOutputTextLogprobs), "include", "log probabilities are not supported"),
        (
            !body.store && matches!(purpose, Purpose::Conversation),
            "store",
            "a conversation is always stored. To store nothing, use /v1/responses",
        ),
    ];
    refusals
        .into_iter()
        .find(|(applies, ..)| *applies)
        .map_or(Ok(()), |(_, param, reason)| Err(Error::invalid(param, reason)))
}

fn format(format: Option<FormatParam>) -> (Option<providers::Format>, Format) {
    let Some(FormatParam::JsonSchema(SchemaFormatParam { name, description, schema, strict, .. })) = format else {
        return (None, Format::Text(TextFormat { type_: TextFormatType::Text }));
    };
    let (name, strict) = (name.unwrap_or_else(|| "response".into()), strict.unwrap_or(false));
    let echo = SchemaFormat {
        type_: SchemaFormatType::JsonSchema,
        name: name.clone(),
        description: description.clone(),
        schema: None,
        strict,
    };
    (Some(providers::Format { name, description, schema, strict }), Format::JsonSchema(echo))
}

pub fn translate(body: CreateRequest, purpose: Purpose, id: ResponseId, now: Time) -> Result<(Turn, Response)> {
    check_supported(&body, &purpose)?;
    let tools = tools::translate(body.tools.unwrap_or_default())?;
    let (mut calls, tool_choice) = tools::rules(body.tool_choice, &tools)?;
    let parallel_tool_calls = body.parallel_tool_calls.unwrap_or(true);
    calls.most = if parallel_tool_calls { body.max_tool_calls.map_or(usize::MAX, |most| most as usize) } else { 1 };
    let (given_format, verbosity) = body.text.map_or((None, None), |text| (text.format, text.verbosity));
    let (format, echoed_format) = format(given_format);
    let CreateRequest { temperature, top_p, presence_penalty, frequency_penalty, max_output_tokens, store, .. } = body;
    let effort = body.reasoning.as_ref().and_then(|reasoning| reasoning.effort).map(|effort| effort.to_string());
    let stream = body.stream || matches!(purpose, Purpose::Socket { .. });
    let response = Response {
        id: format!("resp_{id}"),
        object: ResponseObject::Response,
        created_at: now.unix_seconds(),
        completed_at: None,
        status: ResponseStatus::InProgress,
        incomplete_details: None,
        error: None,
        model: MODEL.into(),
        previous_response_id: body.previous_response_id,
        instructions: body.instructions,
        output: Vec::new(),
        usage: None,
        tools: tools.iter().map(tools::echo).collect(),
        tool_choice,
        parallel_tool_calls,
        max_tool_calls: body.max_tool_calls,
        text: TextSettings { format: echoed_format, verbosity },
        reasoning: body.reasoning,
        max_output_tokens,
        temperature: temperature.unwrap_or(1.0),
        top_p: top_p.unwrap_or(1.0),
        presence_penalty: presence_penalty.unwrap_or(0.0),
        frequency_penalty: frequency_penalty.unwrap_or(0.0),
        top_logprobs: 0,
        truncation: body.truncation.unwrap_or(Truncation::Disabled),
        store,
        background: false,
        service_tier: "default".into(),
        metadata: body.metadata.unwrap_or_default(),
        safety_identifier: body.safety_identifier,
        prompt_cache_key: body.prompt_cache_key,
    };
    let echo = serde_json::to_string(&response).expect("models serialise");
    // A stream's last frame holds the whole response.
    let room = if stream { FRAME_BYTES } else { RESPONSE_BYTES }.saturating_sub(echo.len() + SPARE_BYTES);
    if room < LEAST_ROOM {
        return Err(Error::invalid(
            "stream",
            "the instructions and tools leave no room for an answer in a frame of 524288 bytes",
        ));
    }
    let keep = match purpose {
        Purpose::Conversation => Keep::Conversation { echo },
        _ if store => Keep::Response { echo },
        _ => Keep::Nothing,
    };
    let (earlier, is_warm_up) =
        if let Purpose::Socket { earlier, is_warm_up } = purpose { (earlier, is_warm_up) } else { (None, false) };
    let stored = response.previous_response_id.as_deref().map(|name| Previous::Stored(response_id(name)));
    let turn = Turn {
        instructions: response.instructions.clone(),
        previous: earlier.map(Previous::Remembered).or(stored).unwrap_or_default(),
        input: input::translate(body.input)?,
        sampling: Sampling {
            temperature,
            top_p,
            presence_penalty,
            frequency_penalty,
            effort,
            verbosity: verbosity.map(|level| level.to_string()),
        },
        truncate: response.truncation == Truncation::Auto,
        tools,
        calls,
        format,
        max_output_tokens,
        keep,
        stream,
        is_warm_up,
        room,
    };
    Ok((turn, response))
}
