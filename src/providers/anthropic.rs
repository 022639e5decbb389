//! Anthropic's Messages API. It has no sampling settings, so those are left out.

use relayard_generated::wire::RawJson;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::upstream::{NONSENSE, classify};
use super::{Choice, Delta, Dialect, Finish, Item, Part, Prompt, Role, Usage, flat_name};
use crate::error::TurnFault;

/// Marks a proof as the data of reasoning that was withheld, in place of a signature.
const REDACTED: &str = "redacted:";

pub struct Anthropic;

#[derive(Serialize)]
struct Request<'a> {
    #[serde(flatten)]
    plain: Value,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    tools: Vec<Offer<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    output_config: Option<Output<'a>>,
}

#[derive(Serialize)]
struct Offer<'a> {
    name: std::borrow::Cow<'a, str>,
    description: &'a str,
    input_schema: &'a RawJson,
}

#[derive(Serialize)]
struct Output<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    effort: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    format: Option<Shape<'a>>,
}

#[derive(Serialize)]
#[serde(tag = "type", rename = "json_schema")]
struct Shape<'a> {
    schema: &'a RawJson,
}

/// It refuses empty text.
fn blocks(parts: &[Part]) -> Vec<Value> {
    let source = |kind, media_type: &str, data| json!({"type": kind, "source": {"type": "base64", "media_type": media_type, "data": data}});
    let block = |part| match part {
        &Part::Text(ref text) | &Part::Refusal(ref text) => {
            (!text.trim().is_empty()).then(|| json!({"type": "text", "text": text}))
        }
        Part::Image { media_type, data, .. } => Some(source("image", media_type, data)),
        Part::Pdf { data, .. } => Some(source("document", "application/pdf", data)),
    };
    parts.iter().filter_map(block).collect()
}

/// The same id always gives the same, so a result still finds its call.
fn call_id(id: &str) -> String {
    match id.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_-".contains(&byte)) {
        true => id.to_owned(),
        false => hex::encode(id),
    }
}

fn messages(items: &[&Item]) -> Vec<Value> {
    let mut turns: Vec<(Role, Vec<Value>)> = Vec::new();
    for item in items {
        let (role, mut content) = match item {
            Item::Message { role, parts, .. } => (*role, blocks(parts)),
            Item::Call { call_id: id, namespace, name, arguments, .. } => {
                let input = serde_json::from_str(arguments).ok().filter(Value::is_object).unwrap_or(json!({}));
                let name = flat_name(namespace.as_deref(), name);
                (Role::Assistant, vec![json!({"type": "tool_use", "id": call_id(id), "name": name, "input": input})])
            }
            Item::Result { call_id: id, parts } => {
                (Role::User, vec![json!({"type": "tool_result", "tool_use_id": call_id(id), "content": blocks(parts)})])
            }
            Item::Reasoning { proof: None, .. } => continue,
            Item::Reasoning { text, proof: Some(proof) } => match proof.strip_prefix(REDACTED) {
                Some(data) => (Role::Assistant, vec![json!({"type": "redacted_thinking", "data": data})]),
                None => (Role::Assistant, vec![json!({"type": "thinking", "thinking": text, "signature": proof})]),
            },
        };
        match turns.last_mut() {
            Some((last, earlier)) if *last == role => earlier.append(&mut content),
            _ if content.is_empty() => {}
            _ => turns.push((role, content)),
        }
    }
    // The user must speak first, and last, or the assistant's words would be taken as the start of its answer.
    let filler = |text| (Role::User, vec![json!({"type": "text", "text": text})]);
    if turns.first().is_none_or(|(role, _)| *role != Role::User) {
        turns.insert(0, filler("Begin."));
    }
    if turns.last().is_some_and(|(role, _)| *role != Role::User) {
        turns.push(filler("Continue."));
    }
    turns.into_iter().map(|(role, content)| json!({"role": role, "content": content})).collect()
}

/// A whole message, or any of a stream's events.
#[derive(Deserialize)]
struct Answer {
    r#type: String,
    index: Option<usize>,
    message: Option<Box<Answer>>,
    content: Option<Vec<Block>>,
    content_block: Option<Block>,
    delta: Option<Block>,
    stop_reason: Option<String>,
    usage: Option<Counts>,
    error: Option<RawJson>,
}

/// A block, or a change to one.
#[derive(Deserialize)]
struct Block {
    r#type: Option<String>,
    text: Option<String>,
    thinking: Option<String>,
    signature: Option<String>,
    data: Option<String>,
    id: Option<String>,
    name: Option<String>,
    input: Option<RawJson>,
    partial_json: Option<String>,
    stop_reason: Option<String>,
}

#[derive(Deserialize)]
struct Counts {
    input_tokens: Option<u32>,
    cache_creation_input_tokens: Option<u32>,
    cache_read_input_tokens: Option<u32>,
    output_tokens: Option<u32>,
}

impl Block {
    fn read(self, slot: usize, is_whole: bool, deltas: &mut Vec<Delta>) {
        let some = |text: Option<String>| text.filter(|text| !text.is_empty());
        deltas.extend(some(self.text).map(Delta::Text));
        deltas.extend(some(self.thinking).map(Delta::Reasoning));
        deltas.extend(some(self.signature).or(self.data.map(|data| REDACTED.to_owned() + &data)).map(Delta::Proof));
        if let Some("tool_use" | "input_json_delta") = self.r#type.as_deref() {
            // In a stream, a block starts with an empty input, and the real one follows.
            let arguments =
                if is_whole { self.input.map(RawJson::into_text) } else { self.partial_json }.unwrap_or_default();
            deltas.push(Delta::Call {
                slot,
                id: self.id.unwrap_or_default(),
                name: self.name.unwrap_or_default(),
                arguments,
            });
        }
    }
}

impl Dialect for Anthropic {
    fn path(&self) -> &'static str {
        "messages"
    }

    fn headers(&self, key: Option<&str>) -> Vec<(&'static str, String)> {
        key.map(|key| ("x-api-key", key.to_owned()))
            .into_iter()
            .chain([("anthropic-version", "2023-06-01".into())])
            .collect()
    }

    fn request(&self, model: &str, prompt: &Prompt) -> Vec<u8> {
        let effort = prompt.sampling.effort.as_deref().filter(|effort| *effort != "none");
        let choice = match prompt.choice {
            Choice::None => json!({"type": "none"}),
            Choice::Auto => json!({"type": "auto", "disable_parallel_tool_use": !prompt.parallel}),
            Choice::Required => json!({"type": "any", "disable_parallel_tool_use": !prompt.parallel}),
            Choice::One(tool) => {
                json!({"type": "tool", "name": tool.flat_name(), "disable_parallel_tool_use": !prompt.parallel})
            }
        };
        // Thinking cannot be combined with a forced call.
        let thinks = effort.is_some() && matches!(prompt.choice, Choice::None | Choice::Auto);
        let fields = [
            ("model", json!(model)),
            ("max_tokens", json!(prompt.max_output_tokens)),
            ("stream", json!(prompt.stream)),
            ("system", json!(Some(prompt.system).filter(|system| !system.is_empty()))),
            ("messages", messages(prompt.items).into()),
            ("tool_choice", (!prompt.tools.is_empty()).then_some(choice).into()),
            ("thinking", thinks.then(|| json!({"type": "adaptive", "display": "summarized"})).into()),
        ];
        let tools = prompt.tools.iter().map(|tool| Offer {
            name: tool.flat_name(),
            description: tool.description.as_deref().unwrap_or_default(),
            input_schema: &tool.parameters,
        });
        let format = prompt.format.map(|format| Shape { schema: &format.schema });
        let request = Request {
            plain: fields.into_iter().filter(|(_, value)| !value.is_null()).collect(),
            tools: tools.collect(),
            output_config: (effort.is_some() || format.is_some()).then_some(Output { effort, format }),
        };
        serde_json::to_vec(&request).expect("it has only text keys")
    }

    fn read(&self, json: &str, is_whole: bool, deltas: &mut Vec<Delta>) -> Result<(), TurnFault> {
        let answer: Answer = serde_json::from_str(json).map_err(|_| NONSENSE)?;
        if let Some(error) = answer.error {
            return Err(classify(if error.text().contains("overloaded_error") { 529 } else { 500 }, error.text()));
        }
        let stop_reason = answer.stop_reason.or(answer.delta.as_ref().and_then(|delta| delta.stop_reason.clone()));
        if is_whole && (answer.content.is_none() || stop_reason.is_none()) {
            return Err(NONSENSE);
        }
        deltas.extend(answer.usage.or(answer.message.and_then(|message| message.usage)).map(|counts| {
            let (cached, output) = (counts.cache_read_input_tokens.unwrap_or(0), counts.output_tokens.unwrap_or(0));
            // Its count of input leaves out what the cache took or gave.
            let fresh =
                counts.input_tokens.unwrap_or(0).saturating_add(counts.cache_creation_input_tokens.unwrap_or(0));
            Delta::Usage(Usage { input: fresh.saturating_add(cached), cached, output, reasoning: 0 })
        }));
        let piece = answer.index.zip(answer.content_block.or(answer.delta));
        for (slot, block) in answer.content.into_iter().flatten().enumerate().chain(piece) {
            block.read(slot, is_whole, deltas);
        }
        deltas.extend(match stop_reason.as_deref() {
            None => (answer.r#type == "message_stop").then_some(Delta::End),
            Some("end_turn" | "tool_use" | "stop_sequence") => Some(Delta::Finish(Finish::Stop)),
            Some("max_tokens" | "model_context_window_exceeded" | "pause_turn") => Some(Delta::Finish(Finish::Length)),
            Some("refusal") => Some(Delta::Finish(Finish::Filtered)),
            Some(_) => return Err(classify(500, "")),
        });
        Ok(())
    }
}
