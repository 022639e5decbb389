//! A self-hosted server that gives AI agents an identity and a durable mailbox.
//!
//! Calls go one way: a contract (`mrp`, `admin`) translates the wire, the rules (`identity`, `mailbox`, `blobs`,
//! `webhooks`) decide, and `store` runs SQL. ARCHITECTURE.md has the map. This library serves the `relayard` binary and
//! its tests; programs that talk to a server want `relayard-client`.

mod admin;
mod batching;
pub mod blobs;
pub mod cli;
pub mod clock;
mod data_dir;
pub mod error;
mod health;
mod housekeeping;
mod http;
pub mod identity;
mod limits;
pub mod mailbox;
mod mrp;
pub mod relay;
mod seal;
pub mod server;
pub mod settings;
mod signals;
pub mod store;
pub mod webhooks;

const VERSION: &str = env!("CARGO_PKG_VERSION");
