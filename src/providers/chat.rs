//! Chat Completions, as llama.cpp, Ollama, vLLM, OpenRouter and OpenAI speak it.

use std::borrow::Cow;

use relayard_generated::wire::RawJson;
use serde::{Deserialize, Serialize, Serializer};
use serde_json::{Value, json};

use super::upstream::{NONSENSE, classify};
use super::{Choice, Delta, Dialect, Finish, Format, Item, Part, Prompt, Role, Usage, flat_name};
use crate::error::TurnFault;

pub struct Chat {
    /// Its newer models refuse `max_tokens`, which is the only name that Ollama knows.
    pub is_openai: bool,
}

/// Schemas stay unparsed, since a model writes an object's fields in their schema's order.
#[derive(Serialize)]
struct Request<'a> {
    model: &'a str,
    messages: Vec<Message<'a>>,
    stream: bool,
    #[serde(flatten, serialize_with = "those_set")]
    options: [(&'static str, Value); 10],
    #[serde(skip_serializing_if = "Vec::is_empty")]
    tools: Vec<Offer<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    response_format: Option<Shape<'a>>,
}

fn those_set<S: Serializer>(options: &[(&'static str, Value)], out: S) -> Result<S::Ok, S::Error> {
    out.collect_map(options.iter().filter(|(_, value)| !value.is_null()).map(|(name, value)| (name, value)))
}

#[derive(Serialize)]
struct Message<'a> {
    role: &'static str,
    content: Option<Content<'a>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    tool_calls: Vec<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tool_call_id: Option<&'a str>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Content<'a> {
    Text(Cow<'a, str>),
    Parts(Vec<Value>),
}

#[derive(Serialize)]
#[serde(tag = "type", rename = "function")]
struct Offer<'a> {
    function: Function<'a>,
}

#[derive(Serialize)]
struct Function<'a> {
    name: Cow<'a, str>,
    description: &'a str,
    parameters: &'a RawJson,
    #[serde(skip_serializing_if = "Option::is_none")]
    strict: Option<bool>,
}

#[derive(Serialize)]
#[serde(tag = "type", rename = "json_schema")]
struct Shape<'a> {
    json_schema: &'a Format,
}

fn part(part: &Part) -> Value {
    match part {
        Part::Text(text) | Part::Refusal(text) => json!({"type": "text", "text": text}),
        Part::Image { media_type, data, detail } => {
            let image = json!({"url": format!("data:{media_type};base64,{data}"), "detail": detail.as_deref().unwrap_or("auto")});
            json!({"type": "image_url", "image_url": image})
        }
        Part::Pdf { name, data } => {
            json!({"type": "file", "file": {"filename": name, "file_data": format!("data:application/pdf;base64,{data}")}})
        }
    }
}

fn messages<'a>(prompt: &Prompt<'a>) -> Vec<Message<'a>> {
    let message = |role, content| Message { role, content: Some(content), tool_calls: Vec::new(), tool_call_id: None };
    let mut messages =
        Vec::from_iter((!prompt.system.is_empty()).then(|| message("system", Content::Text(prompt.system.into()))));
    // A tool's message holds only text, so its images follow the last result, as the user's.
    let mut attached = Vec::new();
    for (index, item) in prompt.items.iter().enumerate() {
        let speaking = messages.last_mut().filter(|last| last.role == "assistant");
        match (item, speaking) {
            (Item::Message { role: Role::Assistant, parts, .. }, Some(last)) => match &mut last.content {
                Some(Content::Text(earlier)) => earlier.to_mut().extend(["\n\n", &Part::join(parts)]),
                other => *other = Some(Content::Text(Part::join(parts))),
            },
            (Item::Message { role, parts, .. }, _) => {
                let content = match parts.iter().all(|part| part.text().is_some()) {
                    true => Content::Text(Part::join(parts)),
                    false => Content::Parts(parts.iter().map(part).collect()),
                };
                let role = match role {
                    Role::System => "system",
                    Role::User => "user",
                    Role::Assistant => "assistant",
                };
                messages.push(message(role, content));
            }
            (Item::Call { call_id, namespace, name, arguments, .. }, speaking) => {
                let function = json!({"name": flat_name(namespace.as_deref(), name), "arguments": arguments});
                let call = json!({"id": call_id, "type": "function", "function": function});
                match speaking {
                    Some(last) => last.tool_calls.push(call),
                    None => messages.push(Message {
                        role: "assistant",
                        content: None,
                        tool_calls: vec![call],
                        tool_call_id: None,
                    }),
                }
            }
            (Item::Result { call_id, parts }, _) => {
                messages
                    .push(Message { tool_call_id: Some(call_id), ..message("tool", Content::Text(Part::join(parts))) });
                attached.extend(parts.iter().filter(|part| part.text().is_none()).map(part));
                if !attached.is_empty() && !matches!(prompt.items.get(index + 1), Some(Item::Result { .. })) {
                    messages.push(message("user", Content::Parts(std::mem::take(&mut attached))));
                }
            }
            (Item::Reasoning { .. }, _) => {}
        }
    }
    messages
}

#[derive(Deserialize)]
struct Answer {
    choices: Option<Vec<AnswerChoice>>,
    usage: Option<Counts>,
    error: Option<RawJson>,
}

#[derive(Deserialize)]
struct AnswerChoice {
    delta: Option<Said>,
    message: Option<Said>,
    finish_reason: Option<String>,
}

#[derive(Default, Deserialize)]
struct Said {
    content: Option<String>,
    refusal: Option<String>,
    /// llama.cpp's name. Ollama's, vLLM's and OpenRouter's is `reasoning`.
    reasoning_content: Option<String>,
    reasoning: Option<String>,
    tool_calls: Option<Vec<Call>>,
}

#[derive(Deserialize)]
struct Call {
    index: Option<usize>,
    id: Option<String>,
    function: Option<Called>,
}

#[derive(Default, Deserialize)]
struct Called {
    name: Option<String>,
    /// Some servers give an object in place of its text.
    arguments: Option<RawJson>,
}

#[derive(Deserialize)]
struct Counts {
    prompt_tokens: Option<u32>,
    completion_tokens: Option<u32>,
    prompt_tokens_details: Option<Details>,
    completion_tokens_details: Option<Details>,
}

#[derive(Deserialize)]
struct Details {
    cached_tokens: Option<u32>,
    reasoning_tokens: Option<u32>,
}

impl Dialect for Chat {
    fn path(&self) -> &'static str {
        "chat/completions"
    }

    fn headers(&self, key: Option<&str>) -> Vec<(&'static str, String)> {
        key.map(|key| ("authorization", format!("Bearer {key}"))).into_iter().collect()
    }

    fn request(&self, model: &str, prompt: &Prompt) -> Vec<u8> {
        let (sampling, has_tools) = (prompt.sampling, !prompt.tools.is_empty());
        let choice = || match prompt.choice {
            Choice::None => json!("none"),
            Choice::Auto => json!("auto"),
            Choice::Required => json!("required"),
            Choice::One(tool) => json!({"type": "function", "function": {"name": tool.flat_name()}}),
        };
        let options = [
            (if self.is_openai { "max_completion_tokens" } else { "max_tokens" }, json!(prompt.max_output_tokens)),
            ("stream_options", prompt.stream.then(|| json!({"include_usage": true})).into()),
            ("tool_choice", has_tools.then(choice).into()),
            ("parallel_tool_calls", has_tools.then_some(prompt.parallel).into()),
            ("temperature", json!(sampling.temperature)),
            ("top_p", json!(sampling.top_p)),
            ("presence_penalty", json!(sampling.presence_penalty)),
            ("frequency_penalty", json!(sampling.frequency_penalty)),
            ("reasoning_effort", json!(sampling.effort)),
            ("verbosity", json!(sampling.verbosity.as_ref().filter(|_| self.is_openai))),
        ];
        let tools = prompt.tools.iter().map(|tool| {
            let description = tool.description.as_deref().unwrap_or_default();
            Offer {
                function: Function {
                    name: tool.flat_name(),
                    description,
                    parameters: &tool.parameters,
                    strict: tool.strict,
                },
            }
        });
        let request = Request {
            model,
            messages: messages(prompt),
            stream: prompt.stream,
            options,
            tools: tools.collect(),
            response_format: prompt.format.map(|json_schema| Shape { json_schema }),
        };
        serde_json::to_vec(&request).expect("it has only text keys")
    }

    fn read(&self, json: &str, is_whole: bool, deltas: &mut Vec<Delta>) -> Result<(), TurnFault> {
        if json == "[DONE]" && !is_whole {
            deltas.push(Delta::End);
            return Ok(());
        }
        let answer: Answer = serde_json::from_str(json).map_err(|_| NONSENSE)?;
        if let Some(error) = answer.error {
            return Err(classify(500, error.text()));
        }
        let choice = answer.choices.into_iter().flatten().next();
        if is_whole && choice.as_ref().is_none_or(|choice| choice.message.is_none()) {
            return Err(NONSENSE);
        }
        deltas.extend(answer.usage.map(|counts| {
            Delta::Usage(Usage {
                input: counts.prompt_tokens.unwrap_or(0),
                cached: counts.prompt_tokens_details.and_then(|details| details.cached_tokens).unwrap_or(0),
                output: counts.completion_tokens.unwrap_or(0),
                reasoning: counts.completion_tokens_details.and_then(|details| details.reasoning_tokens).unwrap_or(0),
            })
        }));
        let Some(choice) = choice else { return Ok(()) };
        let said = if is_whole { choice.message } else { choice.delta }.unwrap_or_default();
        let some = |text: Option<String>| text.filter(|text| !text.is_empty());
        deltas.extend(some(said.reasoning_content).or(some(said.reasoning)).map(Delta::Reasoning));
        deltas.extend(some(said.content).map(Delta::Text));
        deltas.extend(some(said.refusal).map(Delta::Refusal));
        for (place, call) in said.tool_calls.into_iter().flatten().enumerate() {
            let Called { name, arguments } = call.function.unwrap_or_default();
            deltas.push(Delta::Call {
                slot: call.index.filter(|_| !is_whole).unwrap_or(place),
                id: call.id.unwrap_or_default(),
                name: name.unwrap_or_default(),
                arguments: arguments.map(|json| json.parse().unwrap_or_else(|_| json.into_text())).unwrap_or_default(),
            });
        }
        deltas.extend(match choice.finish_reason.as_deref() {
            None | Some("") => is_whole.then_some(Delta::Finish(Finish::Stop)),
            Some("length") => Some(Delta::Finish(Finish::Length)),
            Some("content_filter") => Some(Delta::Finish(Finish::Filtered)),
            Some("error" | "abort") => return Err(classify(500, "")),
            Some(_) => Some(Delta::Finish(Finish::Stop)),
        });
        Ok(())
    }
}
