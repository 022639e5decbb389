//! Chat Completions, as llama.cpp, Ollama, vLLM, OpenRouter and OpenAI speak it.

use relayard_generated::wire::RawJson;
use serde::{Deserialize, Serialize};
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
    #[serde(flatten)]
    plain: Value,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    tools: Vec<Offer<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    response_format: Option<Shape<'a>>,
}

#[derive(Serialize)]
#[serde(tag = "type", rename = "function")]
struct Offer<'a> {
    function: Function<'a>,
}

#[derive(Serialize)]
struct Function<'a> {
    name: std::borrow::Cow<'a, str>,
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

fn messages(prompt: &Prompt) -> Vec<Value> {
    let mut messages =
        Vec::from_iter((!prompt.system.is_empty()).then(|| json!({"role": "system", "content": prompt.system})));
    // A tool's message holds only text, so its images follow the last result, as the user's.
    let mut attached = Vec::new();
    for (index, item) in prompt.items.iter().enumerate() {
        let speaking = messages.last_mut().filter(|last| last["role"] == "assistant");
        match (item, speaking) {
            (Item::Message { role: Role::Assistant, parts, .. }, Some(last)) => {
                let earlier = last["content"].as_str().map_or_else(String::new, |earlier| format!("{earlier}\n\n"));
                last["content"] = json!(earlier + &Part::join(parts));
            }
            (Item::Message { role, parts, .. }, _) => {
                let is_text = parts.iter().all(|part| part.text().is_some());
                let content = if is_text { json!(Part::join(parts)) } else { parts.iter().map(part).collect() };
                messages.push(Value::from_iter([("role", json!(role)), ("content", content)]));
            }
            (Item::Call { call_id, namespace, name, arguments, .. }, speaking) => {
                let function = json!({"name": flat_name(namespace.as_deref(), name), "arguments": arguments});
                let call = json!({"id": call_id, "type": "function", "function": function});
                match speaking.map(|last| &mut last["tool_calls"]) {
                    Some(Value::Array(calls)) => calls.push(call),
                    Some(none) => *none = json!([call]),
                    None => messages.push(json!({"role": "assistant", "content": null, "tool_calls": [call]})),
                }
            }
            (Item::Result { call_id, parts }, _) => {
                messages.push(json!({"role": "tool", "tool_call_id": call_id, "content": Part::join(parts)}));
                attached.extend(parts.iter().filter(|part| part.text().is_none()).map(part));
                if !attached.is_empty() && !matches!(prompt.items.get(index + 1), Some(Item::Result { .. })) {
                    messages.push(json!({"role": "user", "content": std::mem::take(&mut attached)}));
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
        let fields = [
            ("model", json!(model)),
            ("messages", messages(prompt).into()),
            (if self.is_openai { "max_completion_tokens" } else { "max_tokens" }, json!(prompt.max_output_tokens)),
            ("stream", json!(prompt.stream)),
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
            plain: fields.into_iter().filter(|(_, value)| !value.is_null()).collect(),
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
