//! One turn with the model. Every transport takes its answer from the same [`Run`], as one sequence of [`Event`]s.

mod assembler;
mod calls;
mod compaction;
mod context;
mod forcing;
mod run;
mod storage;

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

pub use calls::CallRules;
pub use run::Run;
pub(crate) use storage::Room;
pub use storage::StoredResponse;

use crate::clock::Time;
use crate::error::Error;
use crate::providers::{Embedder, Format, Item, Provider, Sampling, Tool, Usage};
use crate::settings::Settings;
use crate::store::ThreadId;

pub(crate) struct Models {
    pub providers: Vec<Arc<Provider>>,
    pub embedder: Option<Embedder>,
    pub response_retention: Duration,
    pub conversation_retention: Duration,
    pub conversation_instructions: String,
    pub least_similarity: f64,
    pub room: Room,
}

impl Models {
    pub fn of(settings: &Settings) -> anyhow::Result<Self> {
        let (one, days) = (&settings.one, |days: u32| Duration::from_secs(u64::from(days) * 24 * 60 * 60));
        Ok(Self {
            providers: Provider::all(settings)?.into_iter().map(Arc::new).collect(),
            embedder: Embedder::of(one)?,
            response_retention: days(one.response_retention_days),
            conversation_retention: days(one.conversation_retention_days),
            conversation_instructions: one.conversation_instructions.clone(),
            least_similarity: one.least_similarity,
            room: Room::of(settings),
        })
    }
}

/// Its first six bytes are the time, and the rest are random.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ResponseId([u8; 16]);

impl ResponseId {
    pub fn new(now: Time) -> Self {
        Self(((now.0 as u128) << 80 | rand::random::<u128>() >> 48).to_be_bytes())
    }

    pub fn parse(text: &str) -> Option<Self> {
        hex::FromHex::from_hex(text).ok().map(Self)
    }
}

impl std::fmt::Display for ResponseId {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "{:032x}", u128::from_be_bytes(self.0))
    }
}

pub enum Input {
    Item(Item),
    /// An output item of a stored response, by its place there. `None` for a name that is no item's.
    Reference(Option<(ResponseId, usize)>),
    /// Sealed for the caller. One that does not open is an error if it is `essential`, and is otherwise left out.
    Sealed {
        text: String,
        essential: bool,
    },
}

/// A turn that a socket remembers, though it may not be stored.
#[derive(Clone)]
pub struct Remembered {
    pub id: ResponseId,
    /// With its output.
    items: Vec<Item>,
    thread: Option<ThreadId>,
}

#[derive(Default)]
pub enum Previous {
    #[default]
    None,
    /// `None` for a name that is no response's.
    Stored(Option<ResponseId>),
    Remembered(Remembered),
}

/// The `echo` is the contract's own record of the request, which it gets back with the stored response.
#[derive(Default)]
pub enum Keep {
    #[default]
    Nothing,
    Response {
        echo: String,
    },
    Conversation {
        echo: String,
    },
}

impl Keep {
    /// `None` if nothing is kept.
    fn is_conversation(&self) -> Option<bool> {
        (!matches!(self, Self::Nothing)).then_some(matches!(self, Self::Conversation { .. }))
    }
}

#[derive(Default)]
pub struct Turn {
    pub instructions: Option<String>,
    pub previous: Previous,
    pub input: Vec<Input>,
    pub tools: Vec<Tool>,
    pub calls: CallRules,
    pub format: Option<Format>,
    pub sampling: Sampling,
    pub max_output_tokens: Option<i64>,
    /// Whether old items may be dropped to fit the model's window.
    pub truncate: bool,
    pub keep: Keep,
    pub stream: bool,
    /// Keeps the input for the next turn, and calls no model.
    pub is_warm_up: bool,
    /// How many bytes of JSON the output may take. Past that it is cut, as at the limit on tokens.
    pub room: usize,
}

/// Stored as JSON.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    /// It is under way, or its caller hung up.
    Unfinished,
    Completed,
    Truncated,
    Filtered,
    Failed,
}

/// Stored as JSON. Unless it is `Completed`, the last item is cut short.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Outcome {
    pub status: Status,
    pub output: Vec<Item>,
    pub usage: Usage,
    pub ended_at: Time,
}

#[derive(Debug)]
pub enum Event {
    /// The next item, still empty.
    Added(Item),
    /// More of that item's text or arguments.
    Delta(String),
    Done {
        item: Item,
        is_cut: bool,
    },
    /// The last event.
    Ended(Outcome, Option<Error>),
}
