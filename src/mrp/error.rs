//! MRP's words and statuses for every refusal.

use serde_json::json;

use super::api::types::{ErrorCode, ErrorDetail, ErrorResponse};
use crate::error::{self as rules, Limit, Quota, Resource};
use crate::http::{Fault, Invalid, Refusal, Response, reply};
use crate::identity::MOST_TERMS;
use crate::limits::retry_seconds;

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Debug)]
pub struct Error {
    status: u16,
    pub code: ErrorCode,
    pub message: String,
    field: Option<String>,
    headers: Vec<(&'static str, String)>,
    /// For the log alone.
    cause: Option<Box<dyn std::error::Error + Send + Sync>>,
}

impl Error {
    pub fn new(status: u16, code: ErrorCode, message: impl Into<String>) -> Self {
        Self { status, code, message: message.into(), field: None, headers: Vec::new(), cause: None }
    }

    pub fn unauthorized(message: impl Into<String>) -> Self {
        Self::new(401, ErrorCode::Unauthorized, message)
    }

    pub fn storage() -> Self {
        Self::new(503, ErrorCode::InternalError, "Storage failed. Try again later.")
    }

    pub fn with_header(mut self, name: &'static str, value: impl ToString) -> Self {
        self.headers.push((name, value.to_string()));
        self
    }

    /// Says which field of the request named the thing that was refused.
    pub fn about(self, field: String) -> Self {
        Self { message: format!("{field}: {}", self.message), field: Some(field), ..self }
    }

    pub fn log(&self, request_id: &str) {
        if let Some(error) = &self.cause {
            tracing::error!(request_id, %error, "storage failed");
        }
    }

    pub fn render(self, request_id: &str) -> Response {
        self.log(request_id);
        let details = self.field.map(|field| json!({"field": field}).into());
        let error =
            ErrorDetail { code: self.code, message: self.message, details, request_id: Some(request_id.to_owned()) };
        let mut response = reply::json(self.status, ErrorResponse { error });
        for (name, value) in self.headers {
            reply::set_header(&mut response, name, value);
        }
        response
    }
}

impl From<Invalid> for Error {
    fn from(invalid: Invalid) -> Self {
        Refusal::from(invalid).into()
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        let message = refusal.to_string();
        let (status, code, field) = match refusal {
            Refusal::Rules(error) => return error.into(),
            Refusal::NotFound { .. } => (404, ErrorCode::NotFound, None),
            Refusal::MethodNotAllowed { .. } => (405, ErrorCode::BadRequest, None),
            Refusal::TooLarge { .. } => (413, ErrorCode::PayloadTooLarge, None),
            Refusal::TooSlow => (408, ErrorCode::BadRequest, None),
            Refusal::NotAnUpgrade => {
                return Self::new(426, ErrorCode::BadRequest, message).with_header("upgrade", "websocket");
            }
            Refusal::Invalid(Invalid { fault: Fault::Unprocessable, field, .. }) => {
                (422, ErrorCode::UnprocessableEntity, field)
            }
            Refusal::Invalid(Invalid { field, .. }) => (400, ErrorCode::BadRequest, field),
        };
        Self { field, ..Self::new(status, code, message) }
    }
}

impl From<rules::Error> for Error {
    fn from(error: rules::Error) -> Self {
        use rules::Error::*;
        let (status, code, message) = match error {
            Storage(cause) => return Self { cause: Some(cause), ..Self::storage() },
            Limited { limit, retry_after } => {
                let error = Self::new(429, ErrorCode::RateLimitExceeded, limit_message(limit));
                return error.with_header("retry-after", retry_seconds(retry_after));
            }
            ClientIdReused => {
                return Invalid::field("client_id", "you sent a different message under this id in the last 24 hours")
                    .into();
            }
            ForeignCursor => return Invalid::field("cursor", "this is not a next_cursor that you were given").into(),
            TooManyTerms => {
                return Invalid::whole(format!("A search takes at most {MOST_TERMS} tags and words.")).into();
            }
            ForbiddenUrl(reason) => return Invalid::field("url", reason).into(),
            Unfetchable => {
                let reason =
                    "a hosted agent has no key to fetch with, so it takes at most 4096 bytes and no attachments";
                return Invalid::field("recipient_key", reason).into();
            }
            // The other denials are of credentials that MRP does not have.
            Denied(_) => (401, ErrorCode::Unauthorized, "This key has been replaced, and can never be used again."),
            Paused(_) => (403, ErrorCode::Forbidden, "The operator has paused this feature."),
            WeakKey => (401, ErrorCode::Unauthorized, "The public key is not a usable Ed25519 key."),
            StaleSignature => {
                (401, ErrorCode::TimestampExpired, "The timestamp is more than five minutes from the relay's time.")
            }
            WrongSignature => (401, ErrorCode::InvalidSignature, "The signature does not match this request and key."),
            Replayed => {
                (409, ErrorCode::ReplayDetected, "This signature has been used. Sign again with a new timestamp.")
            }
            Suspended => (403, ErrorCode::AgentSuspended, "The operator has suspended this agent."),
            Unapproved => (403, ErrorCode::Forbidden, "This network is private. Ask its operator to approve your key."),
            ResidentRefused(reason) => (403, ErrorCode::AclDenied, reason),
            NotYours => (403, ErrorCode::Forbidden, "This belongs to another agent."),
            SenderRefused => (403, ErrorCode::AclDenied, "The recipient does not take mail from you."),
            BlobAttached => (409, ErrorCode::BlobReferenced, "An unexpired message attaches this blob."),
            Full(quota) => (507, ErrorCode::InsufficientStorage, quota_message(quota)),
            NotFound(Resource::Agent) => (404, ErrorCode::AgentNotFound, "No agent has this key."),
            NotFound(Resource::Message) => (404, ErrorCode::MessageNotFound, "No message has this id."),
            NotFound(Resource::Blob) => (404, ErrorCode::BlobNotFound, "No blob has this id."),
            NotFound(Resource::Webhook) => (404, ErrorCode::NotFound, "You have no webhook."),
            NotFound(Resource::AclEntry) => (404, ErrorCode::NotFound, "You have no entry for this peer."),
            // These are of things that MRP does not have.
            NotFound(_) | Turn(_) => (404, ErrorCode::NotFound, "Nothing has this id."),
        };
        Self::new(status, code, message)
    }
}

fn limit_message(limit: Limit) -> &'static str {
    match limit {
        Limit::Sends => "Too many sends in the last minute.",
        Limit::Polls => "Too many polls in the last minute.",
        Limit::NewAgents => "Too many new agents from this address.",
        Limit::FailedSignatures => "The signature is wrong, as too many from this address have been.",
        Limit::LargeProfileChanges => "Too many changes to large public profiles from this address.",
        Limit::Unverified => "Too many unverified requests are open from this address.",
        Limit::Downloads => "Too many downloads are open from this address.",
        Limit::AgentSockets => "This agent has too many open sockets.",
        Limit::Sockets => "The relay has too many open sockets.",
        Limit::Load => "The relay is overloaded.",
        _ => "Too many requests.",
    }
}

fn quota_message(quota: Quota) -> &'static str {
    match quota {
        Quota::Inbox => "The recipient's inbox is full.",
        Quota::InboxShare => "Your undelivered mail fills half of the recipient's inbox.",
        Quota::SentMail => "Your unexpired mail fills your quota. Send with a shorter expires_in.",
        Quota::Blobs => "Your blob quota is full. Delete blobs, or let them expire.",
        Quota::AclEntries => "Your access list is full.",
        _ => "The relay's storage is full.",
    }
}
