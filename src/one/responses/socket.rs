//! Turns on a WebSocket, one at a time. Hanging up cancels the one under way and drops the rest.

use std::time::Duration;

use futures_util::stream::{SplitSink, SplitStream};
use futures_util::{SinkExt, StreamExt};
use tokio::sync::mpsc;
use tokio_tungstenite::tungstenite::protocol::frame::coding::CloseCode;
use tokio_tungstenite::tungstenite::{Error as SocketFault, Message as Frame};

use super::events::{Narrator, early_failure};
use super::request::Purpose;
use super::{REQUEST_BYTES, response_id};
use crate::access::{Caller, Scope};
use crate::http::{Accepted, Head, Invalid, Refusal, Socket, Upgrade, close_socket, take_fields, text_frame};
use crate::one::api::schemas;
use crate::one::api::types::{CreateRequest, SocketError, SocketErrorType, SocketTurn, SocketTurnType};
use crate::one::{Error, One, Result};
use crate::responses::{Event, Remembered};

const LIFETIME: Duration = Duration::from_secs(60 * 60);
const TIME_TO_CLOSE: Duration = Duration::from_secs(2);
const WAITING_TURNS: usize = 16;

type Sink<'a> = SplitSink<&'a mut Socket, Frame>;
/// Why a socket closes, and what its client is told first.
type Ending = (CloseCode, Option<Error>);

struct Session {
    one: One,
    caller: Caller,
    request_id: String,
}

pub fn accept(one: &One, caller: Caller, upgrade: Upgrade, head: &Head) -> Result<Accepted> {
    caller.require(&[Scope::Responses])?;
    one.relay.check_has_model()?;
    let place = one.relay.enter_socket(&caller)?;
    let (accepted, socket) = upgrade.accept(REQUEST_BYTES);
    let session = Session { one: one.clone(), caller, request_id: head.request_id.clone() };
    one.relay.tasks.spawn(async move {
        let Some(mut socket) = socket.await else { return };
        let (code, error) = session.converse(&mut socket).await;
        drop(place);
        let close = async {
            if let Some(error) = error {
                let _ = socket.send(session.refusal(&error)).await;
            }
            close_socket(socket, code.into(), "").await;
        };
        session.one.relay.clock.within(TIME_TO_CLOSE, close).await;
    });
    Ok(accepted)
}

async fn listen(mut frames: SplitStream<&mut Socket>, turns: mpsc::Sender<Frame>) -> Ending {
    loop {
        match frames.next().await {
            Some(Ok(frame @ (Frame::Text(_) | Frame::Binary(_)))) => {
                if turns.try_send(frame).is_err() {
                    let message = format!("More than {WAITING_TURNS} turns were waiting on this socket.");
                    return (CloseCode::Policy, Some(Error::new(429, "rate_limit_exceeded", message)));
                }
            }
            Some(Err(SocketFault::Capacity(_))) => {
                return (CloseCode::Size, Some(Refusal::TooLarge { limit: REQUEST_BYTES as u64 }.into()));
            }
            None | Some(Err(SocketFault::Io(_)) | Ok(Frame::Close(_))) => return (CloseCode::Normal, None),
            Some(Err(_)) => return (CloseCode::Protocol, Some(Invalid::whole("That was not a valid frame.").into())),
            Some(Ok(_)) => {}
        }
    }
}

impl Session {
    fn refusal(&self, error: &Error) -> Frame {
        text_frame(&SocketError {
            type_: SocketErrorType::Error,
            status: error.status.into(),
            error: error.detail(&self.request_id),
        })
    }

    async fn converse(&self, socket: &mut Socket) -> Ending {
        let (relay, (sink, frames), (waiting, turns)) = (&self.one.relay, socket.split(), mpsc::channel(WAITING_TURNS));
        let too_old =
            || Error::new(400, "websocket_connection_limit_reached", "A socket lasts 60 minutes. Open another.");
        tokio::select! {
            biased;
            () = relay.stopping.cancelled() => (CloseCode::Away, None),
            refusal = relay.until_access_ends(&self.caller) => (CloseCode::Policy, Some(refusal.into())),
            () = relay.clock.sleep(LIFETIME) => (CloseCode::Normal, Some(too_old())),
            ending = listen(frames, waiting) => ending,
            _ = self.answer_all(sink, turns) => (CloseCode::Normal, None),
        }
    }

    async fn answer_all(&self, mut sink: Sink<'_>, mut turns: mpsc::Receiver<Frame>) -> Result<(), SocketFault> {
        let mut latest = None;
        while let Some(frame) = turns.recv().await {
            // Boxed, so that an idle socket does not keep the room that a turn takes.
            if let Err(error) = Box::pin(self.answer(&frame, &mut sink, &mut latest)).await {
                sink.send(self.refusal(&error)).await?;
            }
        }
        Ok(())
    }

    /// `None` for a frame that needs no answer. The flag says whether the turn is only a warm-up.
    fn read(&self, frame: &Frame) -> Result<Option<(CreateRequest, bool)>> {
        let (Frame::Text(text), strict) = (frame, self.one.relay.strict) else {
            return Err(Invalid::whole("Send JSON in text frames.").into());
        };
        let turn: SocketTurn = schemas::SOCKET_TURN.parse_as(strict, text.as_bytes())?;
        if turn.type_ != SocketTurnType::ResponseCreate {
            return Ok(None);
        }
        let (request, _) =
            take_fields(text, ["type", "generate"]).ok_or_else(|| Invalid::whole("A frame is a JSON object."))?;
        Ok(Some((schemas::CREATE_REQUEST.parse_as(strict, request.as_bytes())?, turn.generate == Some(false))))
    }

    async fn answer(&self, frame: &Frame, sink: &mut Sink<'_>, latest: &mut Option<Remembered>) -> Result<()> {
        let Some((request, is_warm_up)) = self.read(frame)? else { return Ok(()) };
        // Taken, so that a continuation which fails forgets what it pointed to.
        let previous = request.previous_response_id.as_deref().and_then(response_id);
        let earlier = latest.take_if(|latest| Some(latest.id) == previous);
        self.one.relay.charge_request(&self.caller).granted()?;
        let (mut run, writer) = self.one.begin(self.caller, request, Purpose::Socket { earlier, is_warm_up }).await?;
        let mut next = run.next().await;
        next.as_deref_mut().and_then(early_failure).map_or(Ok(()), Err)?;
        let (mut narrator, mut has_failed) = (Narrator::new(writer, self.request_id.clone(), true), false);
        while let Some(events) = next {
            has_failed = matches!(events.last(), Some(Event::Ended(_, Some(_))));
            let frames = narrator.tell(events).into_iter().map(|(_, event)| Ok(text_frame(&event)));
            if sink.send_all(&mut futures_util::stream::iter(frames)).await.is_err() {
                return Ok(());
            }
            next = run.next().await;
        }
        if !has_failed {
            *latest = Some(run.remember());
        }
        Ok(())
    }
}
