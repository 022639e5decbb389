//! The upgrade from HTTP to a WebSocket.

use futures_util::StreamExt;
use hyper::upgrade::{OnUpgrade, Upgraded};
use hyper_util::rt::TokioIo;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::Message as Frame;
use tokio_tungstenite::tungstenite::handshake::server::create_response_with_body;
use tokio_tungstenite::tungstenite::protocol::{CloseFrame, Role, WebSocketConfig};

use super::{Refusal, Response};

/// The library's default of 128 KiB would be most of what an idle socket costs.
const BUFFER_BYTES: usize = 2048;
/// Above the largest frame that is written. Without a bound, pongs would pile up for a client that does not read.
const UNWRITTEN_BYTES: usize = 2 << 20;

pub type Socket = WebSocketStream<TokioIo<Upgraded>>;

/// A valid request for a socket.
pub struct Upgrade {
    connection: OnUpgrade,
    response: Response,
}

/// The reply that opens a socket.
pub struct Accepted(pub(super) Response);

impl Upgrade {
    pub(super) fn of(request: &mut http::request::Parts) -> Result<Self, Refusal> {
        let connection = request.extensions.remove().ok_or(Refusal::NotAnUpgrade)?;
        let response =
            create_response_with_body(&http::Request::from_parts(request.clone(), ()), dropshot::Body::empty);
        Ok(Self { connection, response: response.map_err(|_| Refusal::NotAnUpgrade)? })
    }

    /// The reply to send, and the socket that follows it unless the client has gone.
    pub fn accept(self, max_frame_bytes: usize) -> (Accepted, impl Future<Output = Option<Socket>> + Send) {
        let settings = WebSocketConfig::default()
            .read_buffer_size(BUFFER_BYTES)
            .write_buffer_size(BUFFER_BYTES)
            .max_write_buffer_size(UNWRITTEN_BYTES)
            .max_frame_size(Some(max_frame_bytes))
            .max_message_size(Some(max_frame_bytes));
        let socket = async move {
            let connection = TokioIo::new(self.connection.await.ok()?);
            Some(WebSocketStream::from_raw_socket(connection, Role::Server, Some(settings)).await)
        };
        (Accepted(self.response), socket)
    }
}

/// Reads on until the client's own close, as closing on unread bytes could reset the connection before ours is read.
pub async fn close_socket(mut socket: Socket, code: u16, reason: &str) {
    let _ = socket.close(Some(CloseFrame { code: code.into(), reason: reason.into() })).await;
    while let Some(Ok(_)) = socket.next().await {}
    // After a frame that could not be read, the rest of it is still coming.
    let _ = tokio::io::AsyncWriteExt::shutdown(socket.get_mut()).await;
    let _ = tokio::io::copy(socket.get_mut(), &mut tokio::io::sink()).await;
}

pub fn text_frame(frame: &impl serde::Serialize) -> Frame {
    Frame::text(serde_json::to_string(frame).expect("models serialise"))
}
