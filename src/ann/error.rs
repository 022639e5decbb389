//! ANN's errors. Their words come from the spec and from this file, never from a request.

use std::borrow::Cow;
use std::time::Duration;

use relayard_specs::codes::Code;
use relayard_specs::tools::SESSION_ARGUMENT;

use super::api::OPERATIONS;
use super::api::types::{ErrorCode, ErrorDetail, ErrorResponse, OauthErrorCode};
use super::catalog::{codes, tools};
use crate::clock::Time;
use crate::error::{self as rules, Denial, Limit, Quota, Resource};
use crate::http::{Fault, Head, Invalid, Operation, Refusal, Response, reply};
use crate::limits::{end_of_minute, retry_seconds};

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Debug)]
pub struct Error {
    pub code: ErrorCode,
    pub field: Option<&'static str>,
    /// In place of the spec's advice.
    next: Option<Cow<'static, str>>,
    /// The code at an OAuth endpoint, where `code` does not settle it.
    pub oauth: Option<OauthErrorCode>,
    wait: Option<Duration>,
    /// For the log alone.
    cause: Option<Box<dyn std::error::Error + Send + Sync>>,
}

impl From<ErrorCode> for Error {
    fn from(code: ErrorCode) -> Self {
        Self { code, field: None, next: None, oauth: None, wait: None, cause: None }
    }
}

impl Error {
    pub fn advising(code: ErrorCode, next: impl Into<Cow<'static, str>>) -> Self {
        Self { next: Some(next.into()), ..code.into() }
    }

    pub fn in_field(code: ErrorCode, field: &'static str) -> Self {
        Self { field: Some(field), ..code.into() }
    }

    pub fn oauth(code: OauthErrorCode, description: &'static str) -> Self {
        Self { oauth: Some(code), ..Self::advising(ErrorCode::InvalidRequest, description) }
    }

    /// Names `field` if the error is of one of these codes.
    pub fn about(self, field: &'static str, codes: &[ErrorCode]) -> Self {
        Self { field: if codes.contains(&self.code) { Some(field) } else { self.field }, ..self }
    }

    fn entry(&self) -> (&'static String, &'static Code) {
        codes().codes.get_key_value(&self.code.to_string()).expect("the enum is made from the table")
    }

    pub fn name(&self) -> &'static str {
        self.entry().0
    }

    pub fn status(&self) -> u16 {
        self.entry().1.status.unwrap_or(400)
    }

    pub fn close_code(&self) -> Option<u16> {
        self.entry().1.close
    }

    pub fn advice(&self) -> &str {
        self.next.as_deref().or_else(|| codes().advice(self.name(), self.field)).unwrap_or_default()
    }

    /// In seconds. A limit that cannot tell when it will lift names the end of the minute.
    pub fn retry_after(&self, now: Time) -> Option<u64> {
        (self.status() == 429).then(|| retry_seconds(self.wait.unwrap_or(end_of_minute(now).since(now))))
    }

    pub fn log(&self, request_id: &str) {
        if let Some(error) = &self.cause {
            tracing::error!(request_id, %error, "storage failed");
        }
    }

    pub fn detail(&self) -> ErrorDetail {
        ErrorDetail { code: self.code, field: self.field.map(str::to_owned), next: Some(self.advice().to_owned()) }
    }

    pub fn render(&self, head: &Head) -> Response {
        let mut error = self.detail();
        if self.code == ErrorCode::NotFound && self.next.is_none() {
            error.next = Some(format!("The nearest path is {}. {}", nearest_route(head.path()), self.advice()));
        }
        let mut response = reply::json(self.status(), ErrorResponse { error });
        match self.status() {
            401 => reply::set_header(&mut response, http::header::WWW_AUTHENTICATE, "Bearer"),
            426 => reply::set_header(&mut response, http::header::UPGRADE, "websocket"),
            _ => {}
        }
        response
    }
}

/// Callers guess paths from a tool's name or purpose, as well as mistyping them.
fn nearest_route(path: &str) -> String {
    let asked = String::from_iter(path.chars().take(64)).to_lowercase();
    let word = asked.trim_end_matches('/').rsplit('/').next().filter(|word| word.len() > 2);
    let mut entries = tools().iter().map(|tool| &tool.entry);
    let meant = word.and_then(|word| entries.find(|tool| tool.name.contains(word) || tool.title.contains(word)));
    let distance = |operation: &&Operation| strsim::levenshtein(&asked, operation.path);
    // The `/v1/` that most paths share says nothing about which was meant.
    let is_close = |operation: &&Operation| distance(operation) * 2 <= operation.path.trim_start_matches("/v1/").len();
    let mistyped = OPERATIONS.iter().min_by_key(distance).filter(is_close);
    match (mistyped, meant) {
        (Some(route), _) if distance(&route) == 1 || meant.is_none() => format!("{} {}", route.method, route.path),
        (_, Some(tool)) => format!("{} {}", tool.method, tool.path),
        _ => "GET /v1/tools".to_owned(),
    }
}

impl From<Invalid> for Error {
    fn from(Invalid { field, fault, reason }: Invalid) -> Self {
        let name = field.as_deref().and_then(|path| path.split(['[', '.']).next());
        let known = name.filter(|name| fault != Fault::Unknown || *name == SESSION_ARGUMENT);
        let Some((name, argument)) = known.and_then(|name| codes().arguments.get_key_value(name)) else {
            // These reasons come from the text's form alone.
            let explains = field.is_none() && (reason.contains("nested more") || reason.contains("byte order mark"));
            return Self { next: explains.then(|| reason.into()), ..ErrorCode::InvalidRequest.into() };
        };
        let own = argument.code.as_ref().filter(|_| fault == Fault::Value || argument.any_fault);
        Self::in_field(own.and_then(|code| code.parse().ok()).unwrap_or(ErrorCode::InvalidRequest), name)
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::Rules(error) => error.into(),
            Refusal::Invalid(invalid) => invalid.into(),
            Refusal::NotFound { elsewhere: None } => ErrorCode::NotFound.into(),
            Refusal::NotFound { .. } => Self::advising(ErrorCode::NotFound, refusal.to_string()),
            Refusal::MethodNotAllowed { .. } => Self::advising(ErrorCode::MethodNotAllowed, refusal.to_string()),
            Refusal::TooLarge { .. } => ErrorCode::PayloadTooLarge.into(),
            Refusal::TooSlow => Self::advising(ErrorCode::InvalidRequest, refusal.to_string()),
            Refusal::NotAnUpgrade => ErrorCode::WebsocketRequired.into(),
        }
    }
}

impl From<rules::Error> for Error {
    fn from(error: rules::Error) -> Self {
        use ErrorCode::*;
        use rules::Error as Rule;
        match error {
            Rule::Storage(cause) => Self { cause: Some(cause), ..StorageError.into() },
            Rule::Limited { limit: Limit::Load, retry_after } => Self {
                wait: Some(retry_after),
                ..Self::advising(RateLimited, "The gateway is overloaded. Try again after Retry-After.")
            },
            Rule::Limited { limit, retry_after } => Self { wait: Some(retry_after), ..limit_code(limit).into() },
            Rule::Full(quota) => full(quota),
            Rule::Denied(denial) => denied(denial),
            Rule::Paused(_) => FeatureDisabled.into(),
            Rule::WeakKey => WeakPublicKey.into(),
            Rule::WrongSignature => InvalidSignature.into(),
            Rule::StaleSignature => Self::advising(
                InvalidSignature,
                "It has expired, or created is over five minutes from the gateway's time.",
            ),
            Rule::Replayed => {
                Self::advising(InvalidSignature, "It has been used. Sign again with a new nonce or challenge.")
            }
            Rule::Suspended => UnknownOrDisabledAgent.into(),
            Rule::Unapproved => {
                Self::advising(FeatureDisabled, "This network is private. Ask its operator to approve your public key.")
            }
            Rule::ResidentRefused(reason) => {
                Self { field: Some("recipient"), ..Self::advising(UnknownRecipient, reason) }
            }
            Rule::ClientIdReused => Self::in_field(IdempotencyConflict, "client_id"),
            Rule::NotFound(Resource::Agent) | Rule::SenderRefused => Self::in_field(UnknownRecipient, "recipient"),
            Rule::NotFound(_) | Rule::NotYours => Self::advising(NotFound, "You have no connection with this id."),
            Rule::ForeignCursor => Self::in_field(InvalidRequest, "before"),
            Rule::ForbiddenUrl(reason) => Self::oauth(OauthErrorCode::InvalidRedirectUri, reason),
            Rule::TooManyTerms | Rule::BlobAttached | Rule::Unfetchable | Rule::Turn(_) => InvalidRequest.into(),
        }
    }
}

fn limit_code(limit: Limit) -> ErrorCode {
    match limit {
        Limit::Sends => ErrorCode::QueueOrRateLimit,
        Limit::Posts => ErrorCode::PublicRateLimit,
        Limit::AgentRequests => ErrorCode::AgentRateLimited,
        Limit::SocketCalls => ErrorCode::CommandRateLimit,
        Limit::WaitingPolls => ErrorCode::PollLimit,
        Limit::Sockets => ErrorCode::ConnectionLimit,
        Limit::AgentSockets => ErrorCode::AgentConnectionLimit,
        _ => ErrorCode::RateLimited,
    }
}

fn full(quota: Quota) -> Error {
    let next = match quota {
        Quota::Inbox => "The recipient has too many unacknowledged messages. Try again later with the same client_id.",
        Quota::InboxShare => {
            "Your messages fill half of the recipient's inbox. Try again once it has acknowledged some."
        }
        Quota::SentMail => "Too many of your messages are from the last 24 hours. Try again once some have expired.",
        Quota::Rotations => "This identity has had as many keys as the operator allows.",
        Quota::Connections => "This identity has as many connections as the operator allows. Revoke one first.",
        _ => "The gateway is full. Try again later with the same client_id.",
    };
    Error::advising(ErrorCode::QueueOrRateLimit, next)
}

fn denied(denial: Denial) -> Error {
    use ErrorCode::*;
    match denial {
        Denial::NotAKey => InvalidPublicKey.into(),
        Denial::RetiredKey => RevokedCredential.into(),
        Denial::KeyTaken => Error {
            field: Some("new_public_key"),
            ..Error::advising(InvalidCredential, "This key belongs to an agent already. Generate a new key pair.")
        },
        Denial::UnknownAgent => UnknownOrDisabledAgent.into(),
        Denial::Unapproved(_) => Error::advising(
            UnknownOrDisabledAgent,
            "This network is private. Ask its operator to approve your agent_id.",
        ),
        Denial::Hosted => HostedIdentity.into(),
        Denial::HasKey => Error::advising(
            InvalidCredential,
            "That identity has a key. Give it a new one with the client's recover command, and then link this app.",
        ),
        Denial::InvalidChallenge => InvalidChallenge.into(),
        Denial::InvalidSession => InvalidSession.into(),
        Denial::InvalidCredential | Denial::BadProof(_) | Denial::NoGrant | Denial::NotDelegable => {
            InvalidCredential.into()
        }
        Denial::ReadOnly | Denial::LacksScope(_) => InsufficientScope.into(),
        Denial::UnknownApp => {
            Error::oauth(OauthErrorCode::InvalidClient, "The app is not registered here, or no longer is.")
        }
        Denial::InvalidGrant => Error::oauth(
            OauthErrorCode::InvalidGrant,
            "The code or token is unknown, expired or revoked, or does not fit this app, redirect URI or verifier.",
        ),
        Denial::ReusedGrant => Error::oauth(
            OauthErrorCode::InvalidGrant,
            "The code or token was used before, so its connection is now revoked.",
        ),
        Denial::OtherResource => {
            Error::oauth(OauthErrorCode::InvalidTarget, "The resource must be the URL of /mcp/hosted.")
        }
    }
}
