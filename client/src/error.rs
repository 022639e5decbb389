use std::time::Duration;

use relayard_generated::mrp::types::{ErrorCode, ErrorResponse};
use reqwest::StatusCode;
use reqwest::header::RETRY_AFTER;

#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    #[error("the relay refused ({code}): {message}")]
    Refused { code: ErrorCode, message: String, request_id: Option<String>, retry_after: Option<Duration> },
    /// A reply outside the contract, such as a proxy's error page.
    #[error("unexpected HTTP status {0}; is the base URL right?")]
    UnexpectedStatus(StatusCode),
    #[error("cannot reach the relay")]
    Transport(#[from] reqwest::Error),
    #[error("the socket failed: {0}")]
    Socket(String),
    #[error(transparent)]
    Io(#[from] std::io::Error),
    #[error("invalid request: {0}")]
    InvalidRequest(String),
    #[error("invalid reply: {0}")]
    InvalidReply(String),
}

impl Error {
    /// The contract's code, if the relay refused.
    pub fn code(&self) -> Option<ErrorCode> {
        match self {
            Self::Refused { code, .. } => Some(*code),
            _ => None,
        }
    }

    /// Whether the fault lies with the network or the relay, so that the same call may work later.
    pub fn is_transient(&self) -> bool {
        match self {
            // A proxy's own error page is one kind of invalid reply.
            Self::Transport(_) | Self::Socket(_) | Self::InvalidReply(_) => true,
            Self::UnexpectedStatus(status) => status.is_server_error(),
            other => other.code() == Some(ErrorCode::InternalError),
        }
    }
}

impl From<relayard_generated::Error<ErrorResponse>> for Error {
    fn from(error: relayard_generated::Error<ErrorResponse>) -> Self {
        use relayard_generated::Error as Generated;
        match error {
            Generated::ErrorResponse(reply) => {
                let seconds = reply.headers().get(RETRY_AFTER).and_then(|value| value.to_str().ok()?.parse().ok());
                let retry_after = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
                let error = reply.into_inner().error;
                Self::Refused { code: error.code, message: error.message, request_id: error.request_id, retry_after }
            }
            Generated::CommunicationError(cause)
            | Generated::InvalidUpgrade(cause)
            | Generated::ResponseBodyError(cause) => Self::Transport(cause),
            Generated::UnexpectedResponse(reply) => Self::UnexpectedStatus(reply.status()),
            Generated::InvalidResponsePayload(_, cause) => Self::InvalidReply(cause.to_string()),
            Generated::InvalidRequest(cause) | Generated::Custom(cause) => Self::InvalidRequest(cause),
        }
    }
}
