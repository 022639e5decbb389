//! What the operator can see of the network and do to it. Nothing here reads a private message or a conversation.

mod agents;
pub(crate) mod pauses;
mod posts;
mod token_use;

pub use agents::{AgentDetails, AgentSummary};
pub use token_use::TokenUse;
