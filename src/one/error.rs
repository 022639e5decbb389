//! One's words and statuses for every refusal.

use http::header::{RETRY_AFTER, UPGRADE, WWW_AUTHENTICATE};

use super::api::types::{ErrorDetail, ErrorEnvelope};
use crate::access::Scope;
use crate::error::{self as rules, Denial, Limit, Quota, Resource, TurnFault};
use crate::http::{Fault, Head, Invalid, Refusal, Response, reply};

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Debug)]
pub struct Error {
    pub status: u16,
    code: &'static str,
    message: Box<str>,
    param: Option<String>,
    pub retry_after: Option<u64>,
    /// The one that holds what the user said, though the turn failed.
    conversation: Option<String>,
    /// For the log alone.
    cause: Option<Box<dyn std::error::Error + Send + Sync>>,
}

impl Error {
    pub fn new(status: u16, code: &'static str, message: impl Into<String>) -> Self {
        Self {
            status,
            code,
            message: message.into().into(),
            param: None,
            retry_after: None,
            conversation: None,
            cause: None,
        }
    }

    pub fn invalid(param: impl Into<String>, reason: impl Into<String>) -> Self {
        Invalid::field(param, reason).into()
    }

    pub fn about(self, param: impl Into<String>) -> Self {
        Self { param: Some(param.into()), ..self }
    }

    pub fn within(self, conversation: Option<String>) -> Self {
        Self { conversation, ..self }
    }

    /// It also logs a cause that the caller is not shown.
    pub fn detail(&self, request_id: &str) -> ErrorDetail {
        if let Some(error) = &self.cause {
            tracing::error!(request_id, %error, "storage failed");
        }
        let kind = match self.status {
            404 => "not_found",
            429 => "too_many_requests",
            500 => "model_error",
            503 => "server_error",
            _ => "invalid_request",
        };
        ErrorDetail {
            type_: kind.into(),
            code: self.code.into(),
            message: self.message.to_string(),
            param: self.param.clone(),
        }
    }

    pub fn render(self, head: &Head) -> Response {
        let (error, is_gateway) = (self.detail(&head.request_id), head.path().ends_with("/mcp"));
        let mut response = match is_gateway && self.status != 404 {
            true => crate::mcp::refusal(self.status, &error.message),
            false => reply::json(self.status, ErrorEnvelope { error }),
        };
        match self.status {
            401 if is_gateway => {
                let metadata = format!("{}/.well-known/oauth-protected-resource", head.base_url());
                reply::set_header(&mut response, WWW_AUTHENTICATE, format!("Bearer resource_metadata=\"{metadata}\""));
            }
            401 => reply::set_header(&mut response, WWW_AUTHENTICATE, "Bearer"),
            426 => reply::set_header(&mut response, UPGRADE, "websocket"),
            _ => {}
        }
        if let Some(seconds) = self.retry_after {
            reply::set_header(&mut response, RETRY_AFTER, seconds);
        }
        if let Some(conversation) = self.conversation {
            reply::set_header(&mut response, "x-conversation-id", conversation);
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
        let (status, code, param) = match refusal {
            Refusal::Rules(error) => return error.into(),
            Refusal::NotFound { .. } => (404, "not_found", None),
            Refusal::MethodNotAllowed { .. } => (405, "method_not_allowed", None),
            Refusal::TooLarge { .. } => (413, "request_too_large", None),
            Refusal::TooSlow => (408, "request_timeout", None),
            Refusal::NotAnUpgrade => (426, "websocket_required", None),
            Refusal::Invalid(Invalid { fault: Fault::Missing, field, .. }) => {
                (400, "missing_required_parameter", field)
            }
            Refusal::Invalid(Invalid { fault: Fault::Unknown, field, .. }) => (400, "unknown_parameter", field),
            Refusal::Invalid(Invalid { field: None, .. }) => (400, "invalid_json", None),
            Refusal::Invalid(Invalid { field, .. }) => (400, "invalid_value", field),
        };
        Self { param, ..Self::new(status, code, message) }
    }
}

impl From<rules::Error> for Error {
    fn from(error: rules::Error) -> Self {
        use rules::Error::*;
        let (status, code, message) = match error {
            Turn(fault) => return fault.into(),
            Limited { limit, retry_after } => {
                let (code, message) = match limit {
                    Limit::DailyTokens => (
                        "token_budget_exceeded",
                        "This credential has used its tokens for the day, which ends at 00:00 UTC.",
                    ),
                    Limit::Load => ("rate_limit_exceeded", "The server is overloaded."),
                    Limit::AgentSockets => ("rate_limit_exceeded", "This credential has too many open sockets."),
                    Limit::CredentialRequests => {
                        ("rate_limit_exceeded", "This credential has used its requests for the minute.")
                    }
                    _ => ("rate_limit_exceeded", "Too many requests without a valid credential from this address."),
                };
                return Self {
                    retry_after: Some(crate::limits::retry_seconds(retry_after)),
                    ..Self::new(429, code, message)
                };
            }
            ForeignCursor => {
                return Self::invalid("cursor", "this is not a nextCursor that you were given for this list");
            }
            Denied(Denial::LacksScope(scope)) => (
                403,
                "insufficient_scope",
                match scope {
                    Scope::Responses => "This takes the scope responses.",
                    Scope::Mcp => "This takes the scope mcp.",
                    Scope::History => "This takes the scope conversation_history_read.",
                },
            ),
            Denied(Denial::NoGrant) => (403, "key_not_granted", "The operator has not granted the model to this key."),
            Denied(Denial::NotDelegable) => (403, "insufficient_scope", "Only an API credential can be delegated."),
            Denied(Denial::BadProof(reason)) => (401, "invalid_nostr_event", reason),
            Denied(_) => {
                (401, "invalid_credential", "The credential is wrong, has expired, or was replaced or revoked.")
            }
            Replayed => (401, "invalid_nostr_event", "This event has been used. Sign a new one."),
            NotFound(Resource::Response) => (404, "response_not_found", "You have no stored response with this id."),
            NotFound(_) => (404, "conversation_not_found", "You have no conversation with this id."),
            Full(Quota::Owner) => {
                (403, "storage_quota_exceeded", "Your stored responses and conversations fill your quota. Delete some.")
            }
            Full(_) => (503, "storage_full", "The server's storage is full."),
            other => {
                return Self {
                    cause: Some(other.into()),
                    ..Self::new(503, "storage_unavailable", "Storage failed. Try again later.")
                };
            }
        };
        Self::new(status, code, message)
    }
}

impl From<TurnFault> for Error {
    fn from(fault: TurnFault) -> Self {
        match fault {
            TurnFault::NoModel => {
                Self::new(503, "model_not_configured", "No model is set. Start relayard with --model-url and --model.")
            }
            TurnFault::Busy => {
                Self { retry_after: Some(1), ..Self::new(503, "model_busy", "The model is busy. Try again later.") }
            }
            TurnFault::Model(reason) => Self::new(500, "model_error", reason),
            TurnFault::Overflow => {
                Self::new(400, "context_length_exceeded", "The input exceeds the context window of the model.")
                    .about("input")
            }
            TurnFault::UnknownPrevious => Self::new(
                400,
                "previous_response_not_found",
                "You have no response with this id that can be continued here.",
            )
            .about("previous_response_id"),
            TurnFault::NoInput => Self::invalid("input", "there is nothing for the model to read"),
            TurnFault::UnansweredCall => Self::invalid("input", "every function_call needs its function_call_output"),
            TurnFault::UnknownItem(place) => {
                Self::invalid(format!("input[{place}].id"), "none of your stored responses has this item")
            }
            TurnFault::OrphanResult(place) => {
                Self::invalid(format!("input[{place}].call_id"), "no function_call is waiting for this output")
            }
            TurnFault::ForeignCompaction(place) => {
                Self::invalid(format!("input[{place}].encrypted_content"), "this server did not seal it for you")
            }
            TurnFault::InConversation => {
                Self::invalid("response_id", "it is part of a conversation, and goes only with that")
            }
        }
    }
}
