//! `/v1/ws`: signing in, then pushing mail while answering frames.

mod incoming;
mod outgoing;

use std::net::IpAddr;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use tokio::sync::mpsc;
use tokio_tungstenite::tungstenite::Message as Frame;
use tokio_tungstenite::tungstenite::protocol::frame::coding::CloseCode;

use super::api::types::{AuthFrame, AuthResultFrame, AuthResultFrameType, FrameStatus};
use super::api::{WebSocketApi, schemas};
use super::proof::MrpAuth;
use super::{Error, Mrp, Result};
use crate::http::{Accepted, Contract, Head, Socket, Upgrade, close_socket, text_frame};
use crate::identity::Actor;
use crate::limits::{Address, Place};
use crate::mailbox::Feed;
use crate::store::AgentId;

const TIME_TO_SIGN_IN: Duration = Duration::from_secs(10);
const TIME_TO_CLOSE: Duration = Duration::from_secs(2);
/// The official SDK stops reading for 30 seconds when its handler replies, so this is generous.
const SILENCE: Duration = Duration::from_secs(90);
/// The limit on a send over HTTP, with room for the frame's own fields.
const FRAME_BYTES: usize = (2 << 20) + 1024;
/// How many answers may wait for a client that sends but does not read.
const ANSWERS: usize = 32;

/// Why a socket closes.
type Ending = (CloseCode, &'static str);

/// A socket that has signed in.
struct Session {
    mrp: Mrp,
    actor: Actor,
    address: IpAddr,
    /// Of the upgrade, for the log.
    request_id: String,
    _places: (Place<AgentId>, Place<()>),
}

impl WebSocketApi for Mrp {
    async fn connect_web_socket(&self, upgrade: Upgrade, request: &Head) -> Result<Accepted> {
        let unverified = self.unverified().enter(request.address.into())?;
        let (accepted, socket) = upgrade.accept(FRAME_BYTES);
        let (mrp, address, request_id) = (self.clone(), request.address, request.request_id.clone());
        self.relay.tasks.spawn(async move {
            let Some(mut socket) = socket.await else { return };
            let conversation = mrp.converse(&mut socket, unverified, address, request_id);
            let ending = mrp.relay.stopping.run_until_cancelled(conversation).await;
            let (code, reason) = ending.unwrap_or((CloseCode::Away, "the relay is stopping"));
            mrp.relay.clock.within(TIME_TO_CLOSE, close_socket(socket, code.into(), reason)).await;
        });
        Ok(accepted)
    }
}

impl Mrp {
    async fn converse(
        &self,
        socket: &mut Socket,
        unverified: Place<Address>,
        address: IpAddr,
        request_id: String,
    ) -> Ending {
        // Boxed, so that an idle socket does not keep the room that signing in takes.
        let signed_in = Box::pin(self.sign_in(socket, address, request_id.clone())).await;
        let result = AuthResultFrame {
            type_: AuthResultFrameType::AuthResult,
            status: if signed_in.is_ok() { FrameStatus::Ok } else { FrameStatus::Error },
            public_key: signed_in.as_ref().ok().map(|(session, _)| session.actor.key().to_string()),
            error: signed_in.as_ref().err().map(|error| error.message.clone()),
            code: signed_in.as_ref().err().map(|error| error.code),
        };
        drop(unverified);
        let _ = self.relay.clock.within(TIME_TO_CLOSE, socket.send(text_frame(&result))).await;
        let (session, feed) = match signed_in {
            Ok(signed_in) => signed_in,
            Err(error) => {
                error.log(&request_id);
                return (CloseCode::Policy, "sign-in failed");
            }
        };

        // The halves run side by side, so that acknowledgements still count while a write is blocked.
        let (sink, stream) = socket.split();
        let (answer, answers) = mpsc::channel(ANSWERS);
        tokio::select! {
            biased;
            () = feed.evicted(&self.relay) => (CloseCode::Policy, "the agent was suspended, deleted or given a new key"),
            ending = session.push(sink, feed, answers) => ending,
            ending = session.listen(stream, answer) => ending,
        }
    }

    /// Every refusal comes here, in `auth_result`: the official SDK redials at once if it is accepted and then closed.
    async fn sign_in(&self, socket: &mut Socket, address: IpAddr, request_id: String) -> Result<(Session, Feed)> {
        let mut data = socket.filter(|frame| std::future::ready(!matches!(frame, Ok(Frame::Ping(_) | Frame::Pong(_)))));
        let Some(Some(Ok(Frame::Text(text)))) = self.relay.clock.within(TIME_TO_SIGN_IN, data.next()).await else {
            return Err(Error::unauthorized("Send an auth frame, as text, within 10 seconds."));
        };
        let frame: AuthFrame = schemas::AUTH_FRAME.parse(text.as_bytes()).map_err(|invalid| {
            Error::unauthorized(format!("The first frame must be an auth frame. {}", Error::from(invalid).message))
        })?;
        let hold = self.hold_for(&frame.timestamp);
        if !hold.is_zero() {
            tokio::time::sleep(hold).await;
        }
        let actor = *MrpAuth::of_frame(self, &frame, address).await?.actor();
        let meters = &self.relay.meters;
        let places = (meters.agent_sockets.enter(actor.agent())?, meters.sockets.enter(())?);
        let feed = self.relay.feed(&actor).await?;
        Ok((Session { mrp: self.clone(), actor, address, request_id, _places: places }, feed))
    }
}
