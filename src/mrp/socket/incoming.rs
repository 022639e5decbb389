//! What a signed-in client writes to its socket.

use std::time::Duration;

use futures_util::{FutureExt, Stream, StreamExt};
use tokio::sync::mpsc;
use tokio_tungstenite::tungstenite::Error as SocketError;

use super::{CloseCode, Ending, Frame, SILENCE, Session, text_frame};
use crate::http::{Contract, Invalid};
use crate::mrp::api::schemas;
use crate::mrp::api::types::{
    AckFrame, ErrorFrame, ErrorFrameType, FrameHead, FrameStatus, PongFrame, PongFrameType, SendResultFrame,
    SendResultFrameType,
};
use crate::mrp::{Error, Result};

const ACKS_PER_WRITE: usize = 100;
/// How often pings and pongs alone count as activity. Each time costs a write.
const IDLE_ACTIVITY: Duration = Duration::from_secs(120);

enum Request {
    Ack(String),
    Send {
        request_id: Option<String>,
        text: bytes::Bytes,
    },
    Ping,
    Invalid(Error),
    /// A sign of life, and no more.
    Nothing,
    End(Ending),
}

impl From<Option<Result<Frame, SocketError>>> for Request {
    fn from(frame: Option<Result<Frame, SocketError>>) -> Self {
        match frame {
            Some(Ok(Frame::Text(text))) => {
                Self::parse(text.into()).unwrap_or_else(|invalid| Self::Invalid(invalid.into()))
            }
            Some(Ok(Frame::Binary(_))) => Self::Invalid(Invalid::whole("Frames must be JSON text.").into()),
            Some(Ok(Frame::Close(_))) | None => Self::End((CloseCode::Normal, "")),
            Some(Ok(_)) => Self::Nothing,
            Some(Err(SocketError::Capacity(_))) => Self::End((CloseCode::Size, "a frame may take 2 MiB")),
            Some(Err(_)) => Self::End((CloseCode::Protocol, "that was not a valid frame")),
        }
    }
}

impl Request {
    fn parse(text: bytes::Bytes) -> Result<Self, Invalid> {
        // Read apart from the rest, so that a send that is past a limit still gets its own result.
        let head: FrameHead = serde_json::from_slice(&text).or_else(|_| schemas::FRAME_HEAD.parse(&text))?;
        let FrameHead { type_, request_id } = schemas::FRAME_HEAD.convert(&serde_json::json!(head))?;
        Ok(match type_.as_str() {
            "ack" => Self::Ack(schemas::ACK_FRAME.parse::<AckFrame>(&text)?.message_id),
            "send" => Self::Send { request_id, text },
            "ping" => Self::Ping,
            "pong" => Self::Nothing,
            _ => return Err(Invalid::field("type", "the value must be ack, send, ping or pong")),
        })
    }
}

impl Session {
    /// Acts on each frame in order, so the answer to one means that all before it are on disk.
    pub(super) async fn listen(
        &self,
        mut frames: impl Stream<Item = Result<Frame, SocketError>> + Unpin,
        answers: mpsc::Sender<Frame>,
    ) -> Ending {
        let relay = &self.mrp.relay;
        let mut noted_at = relay.clock.now();
        loop {
            let Some(frame) = relay.clock.within(SILENCE, frames.next()).await else {
                return (CloseCode::Policy, "the client was silent for 90 seconds");
            };

            // Acknowledgements that have already arrived share one write.
            let (mut request, mut acks) = (Request::from(frame), Vec::new());
            if !matches!(request, Request::Ping | Request::Nothing) || relay.clock.now() >= noted_at + IDLE_ACTIVITY {
                relay.note_activity(&self.actor);
                noted_at = relay.clock.now();
            }
            while let Request::Ack(message_id) = request {
                acks.push(message_id);
                let ready = (acks.len() < ACKS_PER_WRITE).then(|| frames.next().now_or_never());
                request = ready.flatten().map_or(Request::Nothing, Request::from);
            }
            if !acks.is_empty()
                && let Err(error) = Box::pin(relay.acknowledge_messages(&self.actor, acks)).await
            {
                let _ = answers.send(self.error_frame(error.into())).await;
            }

            let answer = match request {
                Request::Send { request_id, text } => self.send_result(request_id, Box::pin(self.send(&text)).await),
                Request::Ping => text_frame(&PongFrame { type_: PongFrameType::Pong }),
                Request::Invalid(error) => self.error_frame(error),
                Request::End(ending) => return ending,
                Request::Ack(_) | Request::Nothing => continue,
            };
            let _ = answers.send(answer).await;
        }
    }

    async fn send(&self, frame: &[u8]) -> Result<String> {
        if let Some(allowance) = self.mrp.charge("send", Some(self.actor.agent()), self.address) {
            allowance.granted()?;
        }
        Ok(self.mrp.send(&self.actor, schemas::SEND_MESSAGE_REQUEST.parse(frame)?).await?.message_id)
    }

    fn send_result(&self, request_id: Option<String>, sent: Result<String>) -> Frame {
        let error = sent.as_ref().err().inspect(|error| error.log(&self.request_id));
        text_frame(&SendResultFrame {
            type_: SendResultFrameType::SendResult,
            request_id,
            status: if sent.is_ok() { FrameStatus::Ok } else { FrameStatus::Error },
            code: error.map(|error| error.code),
            error: error.map(|error| error.message.clone()),
            message_id: sent.ok(),
        })
    }

    fn error_frame(&self, error: Error) -> Frame {
        error.log(&self.request_id);
        text_frame(&ErrorFrame { type_: ErrorFrameType::Error, code: error.code, error: error.message })
    }
}
