//! The Agent Native Network. What needs no clock and no restart is in specs/ann/examples, which `conformance` replays.

mod board;
mod call_log;
mod client;
mod credentials;
mod documents;
mod entrances;
mod limits;
mod mail;
mod mcp;
mod oauth;
mod sessions;
mod signatures;
mod socket;
mod with_mrp;
