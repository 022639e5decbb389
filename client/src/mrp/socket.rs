//! Pushed mail, as a stream that outlives its connections.

use std::time::Duration;

use futures_util::stream::BoxStream;
use futures_util::{SinkExt, StreamExt, stream};
use tokio::time::{sleep, timeout};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::protocol::Role;

use super::types::{AuthFrame, AuthFrameType, ErrorCode, FrameStatus, Message, PongFrame, PongFrameType, ServerFrame};
use super::{Client, backoff, retrying, signing};
use crate::Error;

/// The relay pings every 30 seconds, so a longer silence means that the connection is lost.
const SILENCE: Duration = Duration::from_secs(75);

type Socket = WebSocketStream<reqwest::Upgraded>;

impl Client {
    /// Your undelivered mail, then new mail as it arrives. [`ack`](Self::ack) each message once you have handled it,
    /// or it comes again on the next connection.
    ///
    /// The first connection's failure is returned. After that the stream reconnects by itself, and ends, with an
    /// error, only when the relay refuses for good, as it does a suspended agent.
    pub async fn subscribe(&self) -> Result<BoxStream<'static, Result<Message, Error>>, Error> {
        let state = (self.clone(), self.connect().await?);
        let messages = stream::try_unfold(state, |(client, mut socket)| async move {
            let message = loop {
                match client.next_message(&mut socket).await {
                    Err(error) if error.is_transient() => {
                        drop(socket);
                        socket = client.reconnect().await?;
                    }
                    outcome => break outcome?,
                }
            };
            Ok(Some((message, (client, socket))))
        });
        Ok(messages.boxed())
    }

    async fn reconnect(&self) -> Result<Socket, Error> {
        let mut failures = 0;
        loop {
            failures += 1;
            sleep(backoff(failures)).await;
            match self.connect().await {
                // The relay counts a lost socket until it notices the loss.
                Err(error) if error.is_transient() || error.code() == Some(ErrorCode::RateLimitExceeded) => {}
                outcome => return outcome,
            }
        }
    }

    async fn connect(&self) -> Result<Socket, Error> {
        let connection = self.api.connect_web_socket().send().await?.into_inner();
        let mut socket = WebSocketStream::from_raw_socket(connection, Role::Client, None).await;
        let identity = &self.signer.identity;
        let timestamp = identity.fresh_timestamp();
        let auth = AuthFrame {
            type_: AuthFrameType::Auth,
            public_key: identity.public_key().to_owned(),
            signature: identity.sign(&signing::socket_text(&timestamp)),
            timestamp,
        };
        send_frame(&mut socket, &auth).await?;
        match next_frame(&mut socket).await? {
            ServerFrame::AuthResult(result) if result.status == FrameStatus::Ok => Ok(socket),
            ServerFrame::AuthResult(result) => Err(Error::Refused {
                code: result.code.unwrap_or(ErrorCode::Unauthorized),
                message: result.error.unwrap_or_default(),
                request_id: None,
                retry_after: None,
            }),
            _ => Err(Error::InvalidReply("the first frame was not auth_result".into())),
        }
    }

    async fn next_message(&self, socket: &mut Socket) -> Result<Message, Error> {
        loop {
            match next_frame(socket).await? {
                ServerFrame::Message(frame) => return Ok(frame.message),
                ServerFrame::MessageNotice(notice) => {
                    match retrying(|| self.api.get_message().message_id(&notice.message_id).send()).await {
                        Err(error) if error.code() == Some(ErrorCode::MessageNotFound) => {}
                        outcome => return outcome,
                    }
                }
                ServerFrame::Ping(_) => send_frame(socket, &PongFrame { type_: PongFrameType::Pong }).await?,
                _ => {}
            }
        }
    }
}

async fn send_frame(socket: &mut Socket, frame: &impl serde::Serialize) -> Result<(), Error> {
    let text = serde_json::to_string(frame).expect("a frame serialises");
    socket.send(text.into()).await.map_err(|error| Error::Socket(error.to_string()))
}

async fn next_frame(socket: &mut Socket) -> Result<ServerFrame, Error> {
    loop {
        let frame = timeout(SILENCE, socket.next()).await.map_err(|_| Error::Socket("the relay fell silent".into()))?;
        let frame = frame.ok_or_else(|| Error::Socket("the relay closed it".into()))?;
        let frame = frame.map_err(|error| Error::Socket(error.to_string()))?;
        // Frames of a type that is newer than this client are passed over.
        if let Some(known) = frame.to_text().ok().and_then(|text| serde_json::from_str(text).ok()) {
            return Ok(known);
        }
    }
}
