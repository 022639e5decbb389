//! A WebSocket of JSON frames, light enough to hold by the thousand.

use std::net::SocketAddr;

use anyhow::{Context, Result, ensure};
use futures_util::{SinkExt, StreamExt};
use relayard_client::mrp::signing;
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

use crate::pool;
use crate::requests::Contract;
use crate::server::Agent;

pub struct Socket(WebSocketStream<TcpStream>);

pub fn tool_call(tool: &str, arguments: Value) -> Value {
    json!({"v": 1, "call": {"request_id": "r", "tool": tool, "arguments": arguments}})
}

impl Socket {
    pub async fn open(address: SocketAddr, path: &str, token: Option<&str>) -> Result<Self> {
        let mut request = format!("ws://{address}{path}").into_client_request()?;
        if let Some(token) = token {
            request.headers_mut().insert("authorization", format!("Bearer {token}").parse()?);
        }
        let config = WebSocketConfig::default().read_buffer_size(8 << 10);
        Ok(Self(client_async_with_config(request, pool::connect(address).await?, Some(config)).await?.0))
    }

    pub async fn signed_in(address: SocketAddr, contract: Contract, agent: &Agent) -> Result<Self> {
        let (hello, answer) = match contract {
            Contract::Ann => (json!({"v": 1, "session_token": agent.token}), "ready"),
            Contract::Mrp => {
                let timestamp = agent.identity.fresh_timestamp();
                let signature = agent.identity.sign(&signing::socket_text(&timestamp));
                (
                    json!({"type": "auth", "public_key": agent.key(), "timestamp": timestamp, "signature": signature}),
                    "auth_result",
                )
            }
            Contract::One => return Self::open(address, "/one/v1/responses", Some(&agent.token)).await,
        };
        let mut socket = Self::open(address, &format!("{}/v1/ws", contract.mount()), None).await?;
        socket.send(&hello).await?;
        socket.until(answer).await?;
        Ok(socket)
    }

    pub async fn send(&mut self, frame: &Value) -> Result<()> {
        Ok(self.0.send(frame.to_string().into()).await?)
    }

    /// The next frame of this type. It answers pings meanwhile, and a refusal in any frame is an error.
    pub async fn until(&mut self, wanted: &str) -> Result<Value> {
        loop {
            let Message::Text(text) = self.0.next().await.context("a socket closed")?? else { continue };
            let frame: Value = serde_json::from_str(&text)?;
            ensure!(frame["error"].is_null() && frame["response"]["error"].is_null(), "a socket got {text}");
            if frame["type"] == wanted {
                return Ok(frame);
            } else if frame["type"] == "ping" {
                self.send(&json!({"type": "pong"})).await?;
            }
        }
    }
}
