//! Mutation fuzzing of our own parsers, through the real server. `FUZZ_ROUNDS` and `FUZZ_SEED` make a longer or another run.
//! A panic in the server shows as a 5xx, a dropped connection or a hang.

mod bodies;
mod headers;
mod ids;
mod mutator;
mod sockets;
mod upstream;

use percent_encoding::{NON_ALPHANUMERIC, percent_encode};
use serde_json::{Value, json};

use crate::support::{Caller, Reply, TestServer};
use mutator::Mutator;

const UNLIMITED: &str = "limit_scale = 100000";

#[derive(Clone, Copy, Debug)]
enum Envelope {
    Mrp,
    Ann,
    One,
    OAuth,
    JsonRpc,
    Page,
}

impl Envelope {
    /// The reply is a success, or a refusal in this envelope.
    #[track_caller]
    fn check(self, reply: &Reply) {
        assert!(reply.status < 500, "{reply:?}");
        let error = &reply.json["error"];
        let has = |names: &[&str]| names.iter().all(|name| error[name].is_string());
        let fits = match self {
            Self::JsonRpc if is_server_fault(&reply.json["result"]["structuredContent"]["error"]["code"]) => false,
            Self::JsonRpc if error["code"] == -32603 => false,
            _ if reply.status < 400 => true,
            Self::Mrp => has(&["code", "message", "request_id"]),
            Self::Ann => has(&["code", "next"]),
            Self::One => has(&["code", "type", "message"]),
            Self::OAuth => error.is_string() && reply.json["error_description"].is_string(),
            Self::JsonRpc => has(&["code"]) || error["code"].is_i64() && has(&["message"]),
            Self::Page => reply.header("content-type").starts_with("text/html"),
        };
        assert!(fits, "not in {self:?}'s envelope: {reply:?}");
    }
}

/// For errors that come with no status.
fn is_server_fault(code: &Value) -> bool {
    code.as_str().is_some_and(|code| {
        ["internal", "storage", "server_error", "unavailable"].iter().any(|part| code.contains(part))
    })
}

/// With a model that always says the same.
async fn server_with(settings: &str) -> (TestServer, Caller) {
    let answer = || {
        let said = json!({"choices": [{"message": {"content": "Hi."}, "finish_reason": "stop"}]});
        http::Response::builder().header("content-type", "application/json").body(said.to_string().into()).ok()
    };
    let model = crate::support::serve_http(move |_| std::future::ready(answer())).await;
    let provider = format!("one.providers = [{{url = 'http://{model}/v1', model = 'tiny'}}]");
    let server = TestServer::with(&format!("{UNLIMITED}\n{provider}\n{settings}")).await;
    let caller = server.caller(json!({"principal": "ada"})).await;
    (server, caller)
}

fn escaped(bytes: &[u8]) -> String {
    percent_encode(bytes, NON_ALPHANUMERIC).to_string()
}

fn turn() -> Value {
    json!({
        "instructions": "Be brief.", "max_output_tokens": 100, "temperature": 1, "metadata": {"a": "b"},
        "tools": [{"type": "function", "name": "f", "parameters": {"type": "object"}}],
        "input": [
            {"role": "user", "content": [{"type": "input_text", "text": "Weather?"}]},
            {"type": "function_call", "call_id": "c", "name": "f", "arguments": "{}"},
            {"type": "function_call_output", "call_id": "c", "output": "Rain."},
        ],
    })
}

fn letter(recipient_key: &str) -> Value {
    json!({"recipient_key": recipient_key, "body": {"a": 1}, "content_type": "text/plain", "thread_id": "t",
        "in_reply_to": "m", "expires_in": 60, "metadata": {"a": "b"}})
}
