//! A WebSocket of JSON frames, on either mail contract.

use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_tungstenite::WebSocketStream;

use super::wire::TIMEOUT;
use super::{Failure, Outcome, Wire};

pub struct Socket(WebSocketStream<TcpStream>);

impl Socket {
    /// Signs in with `greeting`.
    pub(super) async fn open(wire: &Wire, path: &str, greeting: Value) -> Outcome<Self> {
        let upgrade = tokio_tungstenite::client_async(format!("ws://{}{path}", wire.address), wire.connect().await?);
        let mut socket = Self(timeout(TIMEOUT, upgrade).await.map_err(Failure::cut)?.map_err(Failure::cut)?.0);
        socket.send(greeting).await?;
        socket.next().await.map(|_| socket)
    }

    pub async fn send(&mut self, frame: Value) -> Outcome<()> {
        self.0.send(frame.to_string().into()).await.map_err(Failure::cut)
    }

    /// Calls one of ANN's tools. Its result comes as a frame.
    pub async fn call(&mut self, tool: &str, arguments: Value) -> Outcome<()> {
        self.send(json!({"v": 1, "call": {"request_id": "call", "tool": tool, "arguments": arguments}})).await
    }

    /// The next frame that is not a ping. One that reports an error is a failure.
    pub async fn next(&mut self) -> Outcome {
        loop {
            let message = timeout(TIMEOUT, self.0.next()).await.map_err(Failure::cut)?;
            let message = message.ok_or(Failure::Cut("the socket closed".into()))?.map_err(Failure::cut)?;
            let Ok(frame @ Value::Object(_)) = serde_json::from_slice(&message.into_data()) else { continue };
            match frame["code"].as_str().or(frame["error"]["code"].as_str()) {
                Some(code) => return Err(Failure::Declined(code.into())),
                None if frame["type"] == "ping" => self.send(json!({"type": "pong"})).await?,
                None => return Ok(frame),
            }
        }
    }
}
