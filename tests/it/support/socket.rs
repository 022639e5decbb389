use futures_util::{SinkExt, StreamExt};
use relayard_client::mrp::signing;
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::Message;

use super::{Agent, soon};

pub struct TestSocket(pub WebSocketStream<TcpStream>);

impl TestSocket {
    pub async fn open(base_url: &str) -> Self {
        let url: url::Url = format!("{}/v1/ws", base_url.replace("http", "ws")).parse().unwrap();
        let stream = TcpStream::connect(&*url.socket_addrs(|| None).unwrap()).await.unwrap();
        Self(tokio_tungstenite::client_async(url.as_str(), stream).await.unwrap().0)
    }

    pub fn auth_frame(agent: &Agent) -> Value {
        let timestamp = agent.timestamp();
        let signature = agent.identity.sign(&signing::socket_text(&timestamp));
        json!({"type": "auth", "public_key": agent.key, "timestamp": timestamp, "signature": signature})
    }

    /// Opens a socket with this first frame, and returns the answer to that.
    pub async fn greet(agent: &Agent, frame: Value) -> (Self, Value) {
        let mut socket = Self::open(&agent.url).await;
        let answer = socket.ask(frame).await;
        (socket, answer)
    }

    pub async fn of(agent: &Agent) -> Self {
        let (socket, answer) = Self::greet(agent, Self::auth_frame(agent)).await;
        assert_eq!(answer, json!({"type": "auth_result", "status": "ok", "public_key": agent.key}));
        socket
    }

    pub async fn send(&mut self, frame: Value) {
        self.0.send(frame.to_string().into()).await.unwrap();
    }

    pub async fn ask(&mut self, frame: Value) -> Value {
        self.send(frame).await;
        self.next().await
    }

    /// The next JSON frame, or `{"closed": code, "reason": text}`.
    pub async fn next(&mut self) -> Value {
        loop {
            match soon(self.0.next()).await.unwrap().unwrap() {
                Message::Text(text) => return serde_json::from_str(&text).unwrap(),
                Message::Close(Some(close)) => {
                    return json!({"closed": u16::from(close.code), "reason": close.reason.as_str()});
                }
                _ => {}
            }
        }
    }

    /// Asserts that nothing else was on its way. All earlier frames have then been acted on.
    pub async fn settle(&mut self) {
        assert_eq!(self.ask(json!({"type": "ping"})).await, json!({"type": "pong"}));
    }
}
