//! A model that answers at once. It shares the load's core, so it does little.

use std::sync::LazyLock;

use anyhow::Result;
use relayard_conformance::model::{self, Answer};

/// Asked this, it streams `DELTAS` pieces of one `WORD` in a single write.
pub const AT_LENGTH: &str = "Answer at length.";
pub const DELTAS: usize = 2000;
pub const WORD: &str = " word";
const SAID: &str = "Paris is the capital of France, and its largest city.";
const USAGE: &str = r#""usage":{"prompt_tokens":60,"completion_tokens":12,"total_tokens":72}"#;

/// Returns its origin, and the settings that point relayard at it.
pub async fn start() -> Result<(String, String)> {
    let origin = model::serve(answer).await?;
    let settings = format!("one = {{model_url = '{origin}/v1', model = 'm', context_window = 1000000}}");
    Ok((origin, settings))
}

fn stream(piece: &str, count: usize) -> String {
    let chunk = |delta: &str, reason: &str, rest: &str| {
        format!(
            r#"data: {{"id":"chatcmpl-1","object":"chat.completion.chunk","created":1,"model":"m","choices":[{{"index":0,"delta":{{{delta}}},"finish_reason":{reason}}}]{rest}}}"#
        ) + "\n\n"
    };
    let deltas = chunk(&format!(r#""content":"{piece}""#), "null", "").repeat(count);
    deltas + &chunk("", r#""stop""#, &format!(",{USAGE}")) + "data: [DONE]\n\n"
}

/// relayard asks for a chat completion, and the peer for a response.
fn answer(path: &str, body: &[u8]) -> Answer {
    static BURST: LazyLock<String> = LazyLock::new(|| stream(WORD, DELTAS));
    let (id, request) = (rand::random::<u128>(), str::from_utf8(body).unwrap_or_default());
    if request.contains(r#""stream":true"#) {
        return (200, "text/event-stream", if request.contains(AT_LENGTH) { BURST.clone() } else { stream(SAID, 1) });
    }
    let text = match path.ends_with("completions") {
        true => format!(
            r#"{{"id":"chatcmpl-{id:x}","object":"chat.completion","created":1,"model":"m","choices":[{{"index":0,"message":{{"role":"assistant","content":"{SAID}"}},"finish_reason":"stop"}}],{USAGE}}}"#
        ),
        false => format!(
            r#"{{"id":"resp_{id:x}","object":"response","created_at":1,"model":"m","status":"completed","data":[],"output":[{{"type":"message","id":"msg_{id:x}","status":"completed","role":"assistant","content":[{{"type":"output_text","text":"{SAID}","annotations":[]}}]}}],"usage":{{"input_tokens":60,"output_tokens":12,"total_tokens":72}}}}"#
        ),
    };
    (200, "application/json", text)
}
