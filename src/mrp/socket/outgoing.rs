//! What the relay writes to a socket.

use std::time::Duration;

use futures_util::{Sink, SinkExt, StreamExt, stream};
use tokio::sync::mpsc;

use super::{CloseCode, Ending, Frame, SILENCE, Session, text_frame};
use crate::error::Result;
use crate::mailbox::{Feed, Mail};
use crate::mrp::Error;
use crate::mrp::api::types::{
    MessageFrame, MessageFrameType, MessageNoticeFrame, MessageNoticeFrameType, PingFrame, PingFrameType,
};
use crate::mrp::messages::message;

const PING_INTERVAL: Duration = Duration::from_secs(30);
/// The official SDK closes its socket on a larger frame.
const LARGEST_PUSH: usize = 1 << 20;

impl Session {
    /// Writes answers, pings and mail. More mail is read only once the last is written.
    pub(super) async fn push(
        &self,
        mut sink: impl Sink<Frame> + Unpin,
        feed: Feed,
        mut answers: mpsc::Receiver<Frame>,
    ) -> Ending {
        let relay = &self.mrp.relay;
        let mail = stream::unfold(feed, |mut feed| async { Some((feed.next(relay).await.transpose()?, feed)) });
        let mut mail = std::pin::pin!(mail);
        let next_ping = || relay.clock.sleep_until((relay.clock.now() + PING_INTERVAL).coarse());
        let mut ping = next_ping();
        loop {
            let frames = tokio::select! {
                biased;
                Some(answer) = answers.recv() => Ok(vec![answer]),
                () = &mut ping => {
                    ping = next_ping();
                    Ok(vec![text_frame(&PingFrame { type_: PingFrameType::Ping })])
                }
                some = mail.next() => match some {
                    Some(some) => some.and_then(|some| some.into_iter().map(|one| self.frame_for(one)).collect()),
                    None => return (CloseCode::Policy, "the agent was suspended, deleted or given a new key"),
                },
            };
            let mut frames = match frames {
                Ok(frames) => stream::iter(frames).map(Ok),
                Err(error) => {
                    Error::from(error).log(&self.request_id);
                    return (CloseCode::Error, "storage failed");
                }
            };
            if !matches!(relay.clock.within(SILENCE, sink.send_all(&mut frames)).await, Some(Ok(()))) {
                return (CloseCode::Policy, "the client stopped reading");
            }
        }
    }

    fn frame_for(&self, mail: Mail) -> Result<Frame> {
        let whole = MessageFrame { type_: MessageFrameType::Message, message: message(&self.mrp.relay, mail)? };
        let frame = text_frame(&whole);
        if frame.len() <= LARGEST_PUSH {
            return Ok(frame);
        }
        let (message_id, sender_key) = (whole.message.message_id, whole.message.sender_key);
        Ok(text_frame(&MessageNoticeFrame { type_: MessageNoticeFrameType::MessageNotice, message_id, sender_key }))
    }
}
