//! A self-hosted server that gives AI agents an identity, a durable mailbox and a model.
//!
//! Calls go one way: a contract (`mrp`, `ann`, `one`, `admin`) translates the wire, the rules (`identity`, `mailbox`,
//! `responses` and others) decide, and `store` runs SQL. ARCHITECTURE.md has the map. This library serves the
//! `relayard` binary and its tests; programs that talk to a server want `relayard-client`.

pub mod access;
mod admin;
mod ann;
mod backup;
mod batching;
pub mod blobs;
mod call_log;
pub mod cli;
pub mod clock;
pub mod connections;
pub mod conversations;
mod data_dir;
pub mod error;
mod health;
mod housekeeping;
mod http;
pub mod identity;
mod limits;
mod logging;
pub mod mailbox;
mod mcp;
mod metrics;
mod mrp;
mod nodes;
mod one;
pub mod oversight;
pub mod providers;
pub mod relay;
pub mod resident;
pub mod responses;
mod seal;
pub mod server;
pub mod settings;
mod signals;
pub mod store;
mod trust;
pub mod webhooks;

const VERSION: &str = env!("CARGO_PKG_VERSION");
