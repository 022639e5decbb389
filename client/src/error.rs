use std::time::Duration;

use relayard_generated::{ann, mrp, one};
use reqwest::StatusCode;
use reqwest::header::RETRY_AFTER;

/// `Code` is the contract's own error code: MRP's by default, and the others' in their modules' `Error`.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error<Code = mrp::types::ErrorCode> {
    #[error("the relay refused ({code}): {message}")]
    Refused {
        code: Code,
        message: String,
        field: Option<String>,
        request_id: Option<String>,
        retry_after: Option<Duration>,
    },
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
    #[error("the challenge was not signed, because {0}")]
    UnsafeChallenge(&'static str),
}

/// What retries need to know of a contract's codes.
pub trait Code: Clone {
    /// Whether the fault is the relay's own.
    fn is_failure(&self) -> bool;
    fn is_limit(&self) -> bool;
}

/// A contract's error reply.
pub trait Envelope {
    type Code: Code;

    fn refusal(self, retry_after: Option<Duration>) -> Error<Self::Code>;
}

impl Code for mrp::types::ErrorCode {
    fn is_failure(&self) -> bool {
        *self == Self::InternalError
    }

    fn is_limit(&self) -> bool {
        *self == Self::RateLimitExceeded
    }
}

impl Code for ann::types::ErrorCode {
    fn is_failure(&self) -> bool {
        matches!(self, Self::StorageError | Self::ConnectionClosed | Self::AuthenticationTimeout)
    }

    fn is_limit(&self) -> bool {
        matches!(self, Self::RateLimited | Self::AgentRateLimited | Self::ConnectionLimit | Self::AgentConnectionLimit)
    }
}

impl Code for String {
    fn is_failure(&self) -> bool {
        matches!(self.as_str(), "model_busy" | "model_error" | "storage_unavailable")
    }

    fn is_limit(&self) -> bool {
        self == "rate_limit_exceeded"
    }
}

impl Envelope for one::types::ErrorEnvelope {
    type Code = String;

    fn refusal(self, retry_after: Option<Duration>) -> Error<String> {
        let one::types::ErrorDetail { code, message, param, .. } = self.error;
        Error::Refused { code, message, field: param, request_id: None, retry_after }
    }
}

impl Envelope for mrp::types::ErrorResponse {
    type Code = mrp::types::ErrorCode;

    fn refusal(self, retry_after: Option<Duration>) -> Error {
        let mrp::types::ErrorDetail { code, message, details, request_id } = self.error;
        let field =
            details.and_then(|details| Some(details.parse::<serde_json::Value>().ok()?["field"].as_str()?.into()));
        Error::Refused { code, message, field, request_id, retry_after }
    }
}

impl Envelope for ann::types::ErrorResponse {
    type Code = ann::types::ErrorCode;

    fn refusal(self, retry_after: Option<Duration>) -> Error<Self::Code> {
        let ann::types::ErrorDetail { code, field, next } = self.error;
        Error::Refused { code, message: next.unwrap_or_default(), field, request_id: None, retry_after }
    }
}

impl<C: Code> Error<C> {
    /// The contract's code, if the relay refused.
    pub fn code(&self) -> Option<C> {
        match self {
            Self::Refused { code, .. } => Some(code.clone()),
            _ => None,
        }
    }

    /// Whether the fault lies with the network or the relay, so that the same call may work later.
    pub fn is_transient(&self) -> bool {
        match self {
            // A proxy's own error page is one kind of invalid reply.
            Self::Transport(_) | Self::Socket(_) | Self::InvalidReply(_) => true,
            Self::UnexpectedStatus(status) => status.is_server_error(),
            other => other.code().is_some_and(|code| code.is_failure()),
        }
    }
}

impl<C: ToString> Error<C> {
    /// With its code as text, so that errors of different contracts are one type.
    pub(crate) fn untyped(self) -> Error<String> {
        match self {
            Self::Refused { code, message, field, request_id, retry_after } => {
                Error::Refused { code: code.to_string(), message, field, request_id, retry_after }
            }
            Self::UnexpectedStatus(status) => Error::UnexpectedStatus(status),
            Self::Transport(cause) => Error::Transport(cause),
            Self::Socket(cause) => Error::Socket(cause),
            Self::Io(cause) => Error::Io(cause),
            Self::InvalidRequest(cause) => Error::InvalidRequest(cause),
            Self::InvalidReply(cause) => Error::InvalidReply(cause),
            Self::UnsafeChallenge(cause) => Error::UnsafeChallenge(cause),
        }
    }
}

impl<E: Envelope> From<relayard_generated::Error<E>> for Error<E::Code> {
    fn from(error: relayard_generated::Error<E>) -> Self {
        use relayard_generated::Error as Generated;
        match error {
            Generated::ErrorResponse(reply) => {
                let seconds = reply.headers().get(RETRY_AFTER).and_then(|value| value.to_str().ok()?.parse().ok());
                let retry_after = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
                reply.into_inner().refusal(retry_after)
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
