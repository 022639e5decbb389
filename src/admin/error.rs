use http::header::WWW_AUTHENTICATE;

use super::api::types::{ErrorCode, ErrorDetail, ErrorResponse};
use crate::error::Resource;
use crate::http::{Invalid, Refusal, Response, reply};

pub enum Error {
    Unauthorized(&'static str),
    NotFound(&'static str),
    Conflict(&'static str),
    Refused(Refusal),
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<Invalid> for Error {
    fn from(invalid: Invalid) -> Self {
        Self::Refused(invalid.into())
    }
}

impl From<crate::error::Error> for Error {
    fn from(error: crate::error::Error) -> Self {
        match error {
            crate::error::Error::NotFound(Resource::Agent) => Self::NO_AGENT,
            crate::error::Error::NotFound(Resource::Credential) => Self::NotFound("No credential has this id."),
            other => Self::Refused(Refusal::Rules(other)),
        }
    }
}

impl Error {
    pub const NO_TOKEN: Self =
        Self::Unauthorized("Send the content of admin.token as a bearer token. For /metrics, use metrics.token.");
    pub const NO_AGENT: Self = Self::NotFound("No agent has this key or id.");

    pub fn render(self, request_id: &str) -> Response {
        let (status, code, message) = match self {
            Self::Unauthorized(message) => (401, ErrorCode::Unauthorized, message.into()),
            Self::NotFound(message) => (404, ErrorCode::NotFound, message.into()),
            Self::Conflict(message) => (409, ErrorCode::Conflict, message.into()),
            Self::Refused(Refusal::Rules(error)) => {
                tracing::error!(request_id, %error, "a request failed");
                (503, ErrorCode::Unavailable, "Storage failed. The server's log has the cause.".into())
            }
            Self::Refused(refusal @ Refusal::NotFound { .. }) => (404, ErrorCode::NotFound, refusal.to_string()),
            Self::Refused(refusal @ Refusal::MethodNotAllowed { .. }) => {
                (405, ErrorCode::BadRequest, refusal.to_string())
            }
            Self::Refused(refusal) => (400, ErrorCode::BadRequest, refusal.to_string()),
        };
        let error = ErrorDetail { code, message, request_id: request_id.to_owned() };
        let mut response = reply::json(status, ErrorResponse { error });
        if status == 401 {
            reply::set_header(&mut response, WWW_AUTHENTICATE, "Bearer");
        }
        response
    }
}
