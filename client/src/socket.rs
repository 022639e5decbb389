//! A WebSocket of JSON frames.

use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use serde::Serialize;
use serde::de::DeserializeOwned;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::protocol::Role;

use crate::Error;

/// The server pings at least every 30 seconds, so a longer silence means that the connection is lost.
const SILENCE: Duration = Duration::from_secs(75);

pub(crate) struct Socket(WebSocketStream<reqwest::Upgraded>);

impl Socket {
    pub async fn over(connection: reqwest::Upgraded) -> Self {
        Self(WebSocketStream::from_raw_socket(connection, Role::Client, None).await)
    }

    pub async fn send<Code>(&mut self, frame: &impl Serialize) -> Result<(), Error<Code>> {
        let text = serde_json::to_string(frame).expect("a frame serialises");
        self.0.send(text.into()).await.map_err(|error| Error::Socket(error.to_string()))
    }

    pub async fn next<Frame: DeserializeOwned, Code>(&mut self) -> Result<Frame, Error<Code>> {
        loop {
            let frame = tokio::time::timeout(SILENCE, self.0.next()).await;
            let frame = frame.map_err(|_| Error::Socket("the relay fell silent".into()))?;
            let frame = frame.ok_or_else(|| Error::Socket("the relay closed it".into()))?;
            let frame = frame.map_err(|error| Error::Socket(error.to_string()))?;
            // Frames of a type that is newer than this client are passed over.
            if let Some(known) = frame.to_text().ok().and_then(|text| serde_json::from_str(text).ok()) {
                return Ok(known);
            }
        }
    }
}
