//! A Chat Completions server with fixed habits, behind the suite's own relayard.

use anyhow::Result;
use bytes::Bytes;
use http::{Request, Response};
use http_body_util::{BodyExt, Full};
use hyper::body::Incoming;
use hyper_util::rt::TokioIo;
use relayard_specs::document::items;
use serde_json::{Value, json};
use tokio::net::TcpListener;

/// A status, a media type and a body.
pub type Answer = (u16, &'static str, String);

/// Returns its base URL.
pub async fn start() -> Result<String> {
    Ok(serve(answer).await? + "/v1")
}

/// Answers each path and body, on loopback, for as long as the runtime lives. Returns its origin.
pub async fn serve(answer: fn(&str, &[u8]) -> Answer) -> Result<String> {
    let listener = TcpListener::bind("127.0.0.1:0").await?;
    let origin = format!("http://{}", listener.local_addr()?);
    let service = hyper::service::service_fn(move |request: Request<Incoming>| async move {
        let (head, body) = request.into_parts();
        let (status, media_type, text) = answer(head.uri.path(), &body.collect().await?.to_bytes());
        anyhow::Ok(
            Response::builder().status(status).header("content-type", media_type).body(Full::<Bytes>::from(text))?,
        )
    });
    tokio::spawn(async move {
        while let Ok((stream, _)) = listener.accept().await {
            let _ = stream.set_nodelay(true);
            tokio::spawn(hyper::server::conn::http1::Builder::new().serve_connection(TokioIo::new(stream), service));
        }
    });
    Ok(origin)
}

/// It calls the first tool unless a result has just come, fails when it is asked to, and otherwise greets.
fn answer(_: &str, body: &[u8]) -> Answer {
    let request: Value = serde_json::from_slice(body).unwrap_or_default();
    let last = items(&request["messages"]).last().unwrap_or(&Value::Null);
    let (said, finish_reason) = match &request["tools"][0]["function"]["name"] {
        Value::String(name) if last["role"] != "tool" => {
            let function = json!({"name": name, "arguments": r#"{"city":"Oslo"}"#});
            (json!({"tool_calls": [{"index": 0, "id": "call_1", "function": function}]}), "tool_calls")
        }
        _ => (json!({"content": "Hello there."}), "stop"),
    };
    let completion = |field: &str| json!({"choices": [{field: said, "finish_reason": finish_reason}], "usage": {"prompt_tokens": 9, "completion_tokens": 3}});
    match last["content"].as_str() {
        Some(text) if text.contains("Please fail.") => (500, "text/plain", String::new()),
        _ if request["stream"] == true => {
            (200, "text/event-stream", format!("data: {}\n\ndata: [DONE]\n\n", completion("delta")))
        }
        _ => (200, "application/json", completion("message").to_string()),
    }
}
