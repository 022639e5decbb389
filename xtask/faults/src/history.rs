//! What the clients did and saw, in the order in which they knew it.

use crate::clients::Failure;
use crate::mark::{Mark, Role};

/// A digest of a text or a blob.
pub type Content = u64;

pub fn content(bytes: &[u8]) -> Content {
    u64::from_le_bytes(*relayard_client::mrp::signing::digest(bytes).first_chunk().expect("a digest has 32 bytes"))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Via {
    /// A poll, a socket or a webhook, while the faults went on.
    Delivery,
    /// The reading of everything, afterwards.
    Audit,
}

#[derive(Clone, Debug)]
pub enum Event {
    /// Before the first attempt to store it.
    Offered {
        mark: Mark,
        to: Role,
        content: Content,
    },
    /// After each success reply. The id is that of the message, the blob or the conversation.
    Accepted {
        mark: Mark,
        id: String,
    },
    Seen(Sighting),
    /// The server confirmed that this mail is delivered.
    Acknowledged {
        id: String,
    },
    /// The webhook turned it down, so later mail may pass it.
    Deferred {
        mark: Option<Mark>,
    },
    Failed {
        by: Role,
        failure: Failure,
    },
}

#[derive(Clone, Debug)]
pub struct Sighting {
    pub mark: Option<Mark>,
    pub id: String,
    pub content: Content,
    /// The author that the server named, where it names one.
    pub from: Option<Role>,
    pub by: Role,
    pub via: Via,
}

impl Sighting {
    pub fn of(bytes: &[u8], id: &str, by: Role, via: Via) -> Self {
        Self { mark: Mark::first_in(bytes), id: id.to_owned(), content: content(bytes), from: None, by, via }
    }
}
