//! Why the rules refuse. Each contract has its own words and statuses for these.

use std::time::Duration;

use crate::access::Scope;
use crate::settings::Feature;
use crate::store::AgentId;

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The cause is for the log alone.
    #[error("storage failed: {0}")]
    Storage(Box<dyn std::error::Error + Send + Sync>),
    #[error("the key cannot sign safely")]
    WeakKey,
    #[error("the signature's time is outside the window")]
    StaleSignature,
    #[error("the signature is wrong")]
    WrongSignature,
    #[error("the signature has been used")]
    Replayed,
    #[error("the agent is suspended")]
    Suspended,
    #[error("the network is private, and the key is not approved")]
    Unapproved,
    #[error("the {limit:?} limit was reached")]
    Limited { limit: Limit, retry_after: Duration },
    #[error("no such {0:?}")]
    NotFound(Resource),
    #[error("it belongs to another agent")]
    NotYours,
    #[error("the recipient's policy refuses the sender")]
    SenderRefused,
    /// Why, in words for the sender.
    #[error("{0}")]
    ResidentRefused(&'static str),
    #[error("the client id was used for another message")]
    ClientIdReused,
    #[error("the cursor was not issued to this caller")]
    ForeignCursor,
    #[error("a search has too many terms")]
    TooManyTerms,
    #[error("a message attaches the blob")]
    BlobAttached,
    #[error("the {0:?} quota is full")]
    Full(Quota),
    #[error("{0}")]
    ForbiddenUrl(&'static str),
    #[error("a hosted agent could never fetch this message")]
    Unfetchable,
    #[error("the operator has paused {0:?}")]
    Paused(Feature),
    #[error("a credential was refused: {0:?}")]
    Denied(Denial),
    #[error("a turn failed: {0:?}")]
    Turn(TurnFault),
}

/// Why the model gave no answer. A number is a place in the input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TurnFault {
    NoModel,
    NoInput,
    UnknownPrevious,
    UnknownItem(usize),
    OrphanResult(usize),
    ForeignCompaction(usize),
    UnansweredCall,
    /// A conversation's response cannot be deleted alone.
    InConversation,
    Overflow,
    Busy,
    /// In our own words, never the provider's.
    Model(&'static str),
}

/// What is wrong with a credential.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Denial {
    /// The bytes are no point on the curve.
    NotAKey,
    RetiredKey,
    /// Another agent has proven the key.
    KeyTaken,
    /// Not registered, or suspended.
    UnknownAgent,
    /// The network is private, and the operator has not approved this agent.
    Unapproved(AgentId),
    Hosted,
    /// It has a key, so it is recovered with a new one.
    HasKey,
    InvalidChallenge,
    InvalidSession,
    /// A recovery secret, a link code, or any token for the model.
    InvalidCredential,
    ReadOnly,
    UnknownApp,
    InvalidGrant,
    /// A spent code or refresh token came again, and its connection is now revoked.
    ReusedGrant,
    OtherResource,
    LacksScope(Scope),
    /// What is wrong with a Nostr event.
    BadProof(&'static str),
    NoGrant,
    /// A voice grant would outlast the agent's session.
    NotDelegable,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Resource {
    Agent,
    Message,
    Blob,
    Webhook,
    AclEntry,
    Connection,
    Credential,
    Response,
    Conversation,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    Sends,
    Polls,
    NewAgents,
    FailedSignatures,
    LargeProfileChanges,
    Unverified,
    Downloads,
    AgentSockets,
    Sockets,
    AddressRequests,
    AgentRequests,
    SocketCalls,
    WaitingPolls,
    Posts,
    CredentialRequests,
    DailyTokens,
    /// The server has more work than it can do.
    Load,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quota {
    Inbox,
    InboxShare,
    SentMail,
    Blobs,
    AclEntries,
    Total,
    Owner,
    Rotations,
    Connections,
}

impl Error {
    pub fn storage(cause: impl Into<Box<dyn std::error::Error + Send + Sync>>) -> Self {
        Self::Storage(cause.into())
    }

    /// A failure of storage, for one more of the callers that share it.
    pub(crate) fn duplicate(&self) -> Self {
        Self::storage(if let Self::Storage(cause) = self { cause.to_string() } else { self.to_string() })
    }
}

impl From<TurnFault> for Error {
    fn from(fault: TurnFault) -> Self {
        Self::Turn(fault)
    }
}

impl From<Denial> for Error {
    fn from(denial: Denial) -> Self {
        Self::Denied(denial)
    }
}

impl From<diesel::result::Error> for Error {
    fn from(cause: diesel::result::Error) -> Self {
        Self::storage(cause)
    }
}

impl From<object_store::Error> for Error {
    fn from(cause: object_store::Error) -> Self {
        Self::storage(cause)
    }
}

impl From<tokio::task::JoinError> for Error {
    fn from(cause: tokio::task::JoinError) -> Self {
        Self::storage(cause)
    }
}
