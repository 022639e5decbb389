//! Pushed messages, as a stream that outlives its connections and its sessions.

use std::collections::{HashMap, VecDeque};

use futures_util::stream::BoxStream;
use futures_util::{StreamExt, stream};

use super::types::{ErrorCode, ErrorResponse, HelloFrame, Message, ServerFrame};
use super::{Client, Error};
use crate::error::Envelope;
use crate::retry::reconnect;
use crate::socket::Socket;

struct Subscription {
    client: Client,
    socket: Option<Socket>,
    uncovered: tokio::sync::watch::Receiver<Vec<Message>>,
    ready: VecDeque<Message>,
    /// What the stream has given, and when each expires.
    seen: HashMap<String, i64>,
    prune_at: usize,
}

impl Client {
    /// Your unacknowledged messages, then new ones as they arrive, each once. [`ack`](Self::ack) each when you have
    /// handled it: a backlog comes 20 at a time, as those before it are acknowledged.
    ///
    /// The first connection's failure is returned. After that the stream reconnects and signs in again by itself, and
    /// ends, with an error, only when the gateway refuses for good.
    pub async fn subscribe(&self) -> Result<BoxStream<'static, Result<Message, Error>>, Error> {
        let socket = Some(self.connect().await?);
        let start = Subscription {
            client: self.clone(),
            uncovered: self.uncovered.subscribe(),
            socket,
            ready: VecDeque::new(),
            seen: HashMap::new(),
            prune_at: 0,
        };
        Ok(stream::try_unfold(start, |mut state| async move { Ok(Some((state.next().await?, state))) }).boxed())
    }

    async fn connect(&self) -> Result<Socket, Error> {
        match self.greet().await {
            Err(error) if error.code() == Some(ErrorCode::InvalidSession) => self.greet().await,
            outcome => outcome,
        }
    }

    async fn greet(&self) -> Result<Socket, Error> {
        let session = self.session().await?;
        let mut socket = Socket::over(self.open.connect_web_socket().send().await?.into_inner()).await;
        socket.send(&HelloFrame { v: 1, session_token: session.token.clone() }).await?;
        match socket.next().await? {
            ServerFrame::Ready(_) => Ok(socket),
            ServerFrame::Error(frame) => {
                if frame.error.code == ErrorCode::InvalidSession {
                    self.forget(&session.token).await;
                }
                Err(ErrorResponse { error: frame.error }.refusal(None))
            }
            _ => Err(Error::InvalidReply("the first frame was not ready".into())),
        }
    }
}

impl Subscription {
    async fn next(&mut self) -> Result<Message, Error> {
        loop {
            if let Some(message) = self.ready.pop_front() {
                return Ok(message);
            }
            let socket = match &mut self.socket {
                Some(socket) => socket,
                lost => lost.insert(reconnect(|| self.client.connect()).await?),
            };
            let frame = tokio::select! {
                frame = socket.next::<_, ErrorCode>() => frame,
                Ok(()) = self.uncovered.changed() => {
                    let messages = self.uncovered.borrow_and_update().clone();
                    self.take(messages);
                    continue;
                }
            };
            match frame {
                Ok(ServerFrame::Messages(frame)) => self.take(frame.messages),
                Ok(ServerFrame::Error(_)) | Err(_) => self.socket = None,
                Ok(_) => {}
            }
        }
    }

    /// The gateway offers a message again every five seconds, and handling one may take longer.
    fn take(&mut self, messages: Vec<Message>) {
        if self.seen.len() > self.prune_at {
            let now = chrono::Utc::now().timestamp();
            self.seen.retain(|_, expires_at| *expires_at > now);
            self.prune_at = 2 * self.seen.len();
        }
        let new =
            messages.into_iter().filter(|message| self.seen.insert(message.id.clone(), message.expires_at).is_none());
        self.ready.extend(new);
    }
}
