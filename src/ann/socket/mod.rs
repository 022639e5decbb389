//! `/v1/ws`: the upgrade, the hello, and the last frames.

mod calls;
mod conversation;

use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use http::header::ORIGIN;
use relayard_specs::tools::SESSION_ARGUMENT;
use tokio_tungstenite::tungstenite::{Error as SocketError, Message as Frame, Utf8Bytes};

use super::api::types::{ErrorCode, ErrorFrame, ErrorFrameType, HelloFrame};
use super::api::{WebSocketApi, schemas};
use super::entrance::Visitor;
use super::record::client_name;
use super::{Ann, Error, Result};
use crate::http::{Accepted, Contract, Head, Socket, Upgrade, close_socket, text_frame};
use crate::identity::Session;
use crate::limits::{Address, Place};
use conversation::Conversation;

const VERSION: i64 = 1;
const TIME_FOR_HELLO: Duration = Duration::from_secs(5);
const TIME_TO_CLOSE: Duration = Duration::from_secs(2);
/// Room for arguments well over their limit, so that those get a result and the socket stays open.
const FRAME_BYTES: usize = 64 << 10;

/// What the upgrade told of the client.
struct Peer {
    visitor: Visitor,
    client: Option<String>,
    request_id: String,
}

enum Ending {
    ClientLeft,
    Refused(Error),
}

impl<Cause: Into<Error>> From<Cause> for Ending {
    fn from(cause: Cause) -> Self {
        Self::Refused(cause.into())
    }
}

enum Incoming {
    Text(Utf8Bytes),
    Pong,
    Ping,
}

fn classify(frame: Option<Result<Frame, SocketError>>) -> Result<Incoming, Ending> {
    match frame {
        Some(Ok(Frame::Text(text))) => Ok(Incoming::Text(text)),
        Some(Ok(Frame::Pong(_))) => Ok(Incoming::Pong),
        Some(Ok(Frame::Ping(_))) => Ok(Incoming::Ping),
        Some(Ok(Frame::Close(_)) | Err(SocketError::Io(_))) | None => Err(Ending::ClientLeft),
        Some(_) => Err(ErrorCode::InvalidFrame.into()),
    }
}

impl WebSocketApi for Ann {
    async fn connect_web_socket(&self, upgrade: Upgrade, request: &Head) -> Result<Accepted> {
        let visitor = Visitor::of(request);
        if request.headers().get(ORIGIN).is_some_and(|origin| *origin != visitor.origin) {
            return Err(ErrorCode::InvalidOrigin.into());
        }
        let unverified = self.unverified().enter(request.address.into())?;
        let place = self.relay.network.sockets.enter(())?;
        let peer = Peer { visitor, client: client_name(request, None), request_id: request.request_id.clone() };
        let ((accepted, socket), ann) = (upgrade.accept(FRAME_BYTES), self.clone());
        self.relay.tasks.spawn(async move {
            let Some(mut socket) = socket.await else { return };
            let ending = ann.relay.stopping.run_until_cancelled(ann.converse(&mut socket, &peer, unverified)).await;
            drop(place);
            let ending = ending.unwrap_or_else(|| ErrorCode::ConnectionClosed.into());
            ann.relay.clock.within(TIME_TO_CLOSE, Box::pin(close(socket, ending, &peer))).await;
        });
        Ok(accepted)
    }
}

impl Ann {
    async fn converse(&self, socket: &mut Socket, peer: &Peer, unverified: Place<Address>) -> Ending {
        // Boxed, so that an idle socket does not keep the room that signing in takes.
        let session = match Box::pin(self.hello(socket, peer)).await {
            Ok(session) => session,
            Err(ending) => return ending,
        };
        drop(unverified);
        let Err(ending) = Conversation::run(self, socket, peer, session).await;
        ending
    }

    async fn hello(&self, socket: &mut Socket, peer: &Peer) -> Result<Session, Ending> {
        let first_text = async {
            loop {
                if let Incoming::Text(text) = classify(socket.next().await)? {
                    return Ok::<_, Ending>(text);
                }
            }
        };
        let text =
            self.relay.clock.within(TIME_FOR_HELLO, first_text).await.ok_or(ErrorCode::AuthenticationTimeout)??;
        let hello: HelloFrame = schemas::HELLO_FRAME.parse(text.as_bytes()).map_err(|_| {
            match calls::fields_of(&text).is_some_and(|fields| !fields.contains_key(SESSION_ARGUMENT)) {
                true => ErrorCode::AuthenticationRequired,
                false => ErrorCode::InvalidHello,
            }
        })?;
        Ok(self.relay.resume_session(&hello.session_token, None, peer.visitor.address).await?)
    }
}

async fn close(mut socket: Socket, ending: Ending, peer: &Peer) {
    let Ending::Refused(mut error) = ending else { return close_socket(socket, 1000, "").await };
    error.log(&peer.request_id);
    // The contract has few codes for a socket's end.
    if error.close_code().is_none() {
        error = if error.status() == 401 { ErrorCode::InvalidSession } else { ErrorCode::ConnectionClosed }.into();
    }
    let _ =
        socket.feed(text_frame(&ErrorFrame { v: VERSION, type_: ErrorFrameType::Error, error: error.detail() })).await;
    close_socket(socket, error.close_code().unwrap_or(1011), error.name()).await;
}
