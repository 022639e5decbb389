//! Plays a step's frames over the socket that it opened.

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use futures_util::{SinkExt, StreamExt};
use relayard_client::mrp::signing;
use relayard_specs::document::Operation;
use relayard_specs::examples::{Frame, Step};
use serde_json::{Value, json};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::Role;

use crate::call;
use crate::expectation::Bindings;
use crate::schemas::{check_published_frame, validate};
use crate::target::Target;

const PATIENCE: Duration = Duration::from_secs(10);

pub async fn converse(
    target: &Target,
    operation: &Operation<'_>,
    step: &Step,
    connection: reqwest::Upgraded,
    bindings: &mut Bindings<'_>,
) -> Result<()> {
    let mut socket = WebSocketStream::from_raw_socket(connection, Role::Client, None).await;
    let schemas = &operation.definition["x-relayard-frames"];
    for frame in &step.frames {
        let outgoing = match frame {
            Frame::Send(frame) => bindings.fill(frame)?,
            Frame::SendInvalid(frame) => {
                let frame = bindings.fill(frame)?;
                socket.send(call::text(&frame).into()).await?;
                continue;
            }
            Frame::Closed { code, reason } => {
                let last = tokio::time::timeout(PATIENCE, socket.next()).await.context("the socket stayed open")?;
                let is_expected = matches!(&last, Some(Ok(Message::Close(Some(close)))) if u16::from(close.code) == *code && close.reason == *reason);
                ensure!(is_expected, "{last:?} came in place of close code {code}");
                continue;
            }
            Frame::SignIn => {
                let identity = bindings.agent(step.agent.as_deref().context("signing in needs an agent")?)?;
                let timestamp = identity.fresh_timestamp();
                let signature = identity.sign(&signing::socket_text(&timestamp));
                json!({"type": "auth", "public_key": identity.public_key(), "timestamp": timestamp, "signature": signature})
            }
            Frame::Receive(expected) => {
                let actual = tokio::time::timeout(PATIENCE, next_json(&mut socket, expected)).await;
                let actual = actual.with_context(|| format!("no frame came in place of {expected}"))??;
                validate(operation.document, &schemas["server"], &actual).context("a frame")?;
                check_published_frame(target.published.as_ref(), operation, &actual)?;
                bindings.compare("frame", expected, &actual, step.among_others)?;
                continue;
            }
        };
        validate(operation.document, &schemas["client"], &outgoing).context("the example's frame")?;
        socket.send(outgoing.to_string().into()).await?;
    }
    Ok(())
}

/// Passes over the offers of messages that may come at any time, and a response's progress, unless one is expected.
async fn next_json(socket: &mut WebSocketStream<reqwest::Upgraded>, expected: &Value) -> Result<Value> {
    loop {
        if let Message::Text(text) = socket.next().await.context("the socket closed")?? {
            let frame: Value = serde_json::from_str(&text).context("a frame is not JSON")?;
            let kind = frame["type"].as_str().unwrap_or_default();
            let is_progress = kind.starts_with("response.")
                && !["response.completed", "response.incomplete", "response.failed"].contains(&kind);
            if !(kind == "messages" || is_progress) || expected["type"] == kind {
                return Ok(frame);
            }
        }
    }
}
