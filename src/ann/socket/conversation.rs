//! A socket that has signed in. It does one thing at a time, so a client that stops reading holds one frame.

use std::convert::Infallible;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};

use super::{Ending, Frame, Incoming, Peer, VERSION, classify};
use crate::ann::Ann;
use crate::ann::api::types::{ErrorCode, MessagesFrame, MessagesFrameType, ReadyFrame, ReadyFrameType};
use crate::clock::Time;
use crate::http::{Socket, text_frame};
use crate::identity::Session;
use crate::mailbox::{Arrivals, Note};

const OFFER_INTERVAL: Duration = Duration::from_secs(5);
const PING_INTERVAL: Duration = Duration::from_secs(15);
const TIME_FOR_PONG: Duration = Duration::from_secs(45);
const TIME_TO_WRITE: Duration = Duration::from_secs(30);

pub struct Conversation<'a> {
    pub(super) ann: &'a Ann,
    pub(super) peer: &'a Peer,
    pub(super) session: Session,
    /// Its key in the budget for calls.
    pub(super) number: i64,
    socket: &'a mut Socket,
    arrivals: Arrivals,
    /// `None` while nothing waits, so that an idle socket costs no query.
    offer_at: Option<Time>,
    ping_at: Time,
    last_pong: Time,
}

enum Happening {
    Frame(Incoming),
    News,
    Time,
}

impl<'a> Conversation<'a> {
    pub(super) async fn run(
        ann: &'a Ann,
        socket: &'a mut Socket,
        peer: &'a Peer,
        session: Session,
    ) -> Result<Infallible, Ending> {
        let (relay, now) = (&*ann.relay, ann.relay.clock.now());
        let _place = relay.network.agent_sockets.enter(session.actor.agent())?;
        let (arrivals, number, ping_at) =
            (Arrivals::new(relay, &session), rand::random(), (now + PING_INTERVAL).coarse());
        let mut this = Self { ann, peer, session, number, socket, arrivals, offer_at: None, ping_at, last_pong: now };
        Box::pin(this.greet()).await?;
        loop {
            let due = [this.ping_at, this.last_pong + TIME_FOR_PONG, this.session.expires_at]
                .into_iter()
                .chain(this.offer_at);
            let happening = tokio::select! {
                frame = this.socket.next() => Happening::Frame(classify(frame)?),
                () = this.arrivals.news(relay) => Happening::News,
                () = relay.clock.sleep_until(due.min().unwrap_or(now)) => Happening::Time,
            };
            Box::pin(this.act_on(happening)).await?;
        }
    }

    async fn greet(&mut self) -> Result<(), Ending> {
        let pending = self.ann.relay.count_pending(&self.session).await?;
        let notes = self.arrivals.take(&self.ann.relay).await?;
        let ready = ReadyFrame {
            v: VERSION,
            type_: ReadyFrameType::Ready,
            agent_id: self.ann.relay.agent_name(self.session.actor.agent()),
            expires_at: self.session.expires_at.unix_seconds(),
            pending,
            next: "Messages are pushed. Acknowledge them by calling agent_get_inbox with their ids in ack.".into(),
        };
        self.write(text_frame(&ready)).await?;
        self.offer(notes).await
    }

    async fn act_on(&mut self, happening: Happening) -> Result<(), Ending> {
        let relay = &self.ann.relay;
        if relay.clock.now() >= self.session.expires_at {
            return Err(ErrorCode::InvalidSession.into());
        }
        match happening {
            Happening::Frame(Incoming::Ping) => Ok(()),
            Happening::Frame(Incoming::Pong) => {
                self.last_pong = relay.clock.now();
                Ok(())
            }
            Happening::Frame(Incoming::Text(text)) => {
                let result = self.answer(&text).await?;
                self.write(text_frame(&result)).await
            }
            Happening::News => {
                let notes = self.arrivals.take(relay).await?;
                self.offer(notes).await
            }
            Happening::Time => self.keep_time().await,
        }
    }

    async fn keep_time(&mut self) -> Result<(), Ending> {
        let (relay, now) = (&self.ann.relay, self.ann.relay.clock.now());
        if now >= self.last_pong + TIME_FOR_PONG {
            return Err(ErrorCode::HeartbeatTimeout.into());
        }
        if now >= self.ping_at {
            self.ping_at = (now + PING_INTERVAL).coarse();
            self.write(Frame::Ping(Default::default())).await?;
        }
        if self.offer_at.take_if(|at| now >= *at).is_some() {
            let notes = relay.oldest_notes(&self.session).await?;
            relay.confirm_session(&self.session).await?;
            self.offer(notes).await?;
        }
        Ok(())
    }

    async fn offer(&mut self, notes: Vec<Note>) -> Result<(), Ending> {
        if notes.is_empty() {
            return Ok(());
        }
        self.offer_at.get_or_insert(self.ann.relay.clock.now() + OFFER_INTERVAL);
        let frame =
            MessagesFrame { v: VERSION, type_: MessagesFrameType::Messages, messages: self.ann.messages(notes) };
        self.write(text_frame(&frame)).await
    }

    async fn write(&mut self, frame: Frame) -> Result<(), Ending> {
        let written = self.ann.relay.clock.within(TIME_TO_WRITE, self.socket.send(frame)).await;
        written.ok_or(ErrorCode::SlowConnection)?.map_err(|_| Ending::ClientLeft)
    }
}
