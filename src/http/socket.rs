//! The upgrade from HTTP to a WebSocket.

use hyper::upgrade::{OnUpgrade, Upgraded};
use hyper_util::rt::TokioIo;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::handshake::server::create_response_with_body;
use tokio_tungstenite::tungstenite::protocol::{Role, WebSocketConfig};

use super::{Refusal, Response};

/// The library's default of 128 KiB would be most of what an idle socket costs.
const BUFFER_BYTES: usize = 4096;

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
            // Else the answers to pings would pile up for a client that does not read them.
            .max_write_buffer_size(max_frame_bytes)
            .max_frame_size(Some(max_frame_bytes))
            .max_message_size(Some(max_frame_bytes));
        let socket = async move {
            let connection = TokioIo::new(self.connection.await.ok()?);
            Some(WebSocketStream::from_raw_socket(connection, Role::Server, Some(settings)).await)
        };
        (Accepted(self.response), socket)
    }
}
