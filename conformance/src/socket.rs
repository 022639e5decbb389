//! Plays a step's frames over the socket that it opened.

use std::time::Duration;

use anyhow::{Context, Result};
use futures_util::{SinkExt, StreamExt};
use relayard_client::mrp::signing;
use relayard_specs::document::Operation;
use relayard_specs::examples::{Frame, Step};
use serde_json::{Value, json};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::Role;

use crate::expectation::Bindings;
use crate::schemas::validate;

const PATIENCE: Duration = Duration::from_secs(10);

pub async fn converse(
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
            Frame::SignIn => {
                let identity = bindings.agent(step.agent.as_deref().context("signing in needs an agent")?)?;
                let timestamp = identity.fresh_timestamp();
                let signature = identity.sign(&signing::socket_text(&timestamp));
                json!({"type": "auth", "public_key": identity.public_key(), "timestamp": timestamp, "signature": signature})
            }
            Frame::Receive(expected) => {
                let actual = tokio::time::timeout(PATIENCE, next_json(&mut socket)).await;
                let actual = actual.with_context(|| format!("no frame came in place of {expected}"))??;
                validate(operation.document, &schemas["server"], &actual).context("a frame")?;
                bindings.compare("frame", expected, &actual, false)?;
                continue;
            }
        };
        validate(operation.document, &schemas["client"], &outgoing).context("the example's frame")?;
        socket.send(outgoing.to_string().into()).await?;
    }
    Ok(())
}

async fn next_json(socket: &mut WebSocketStream<reqwest::Upgraded>) -> Result<Value> {
    loop {
        if let Message::Text(text) = socket.next().await.context("the socket closed")?? {
            return serde_json::from_str(&text).context("a frame is not JSON");
        }
    }
}
