//! A client for relayard: a thin layer over the generated one that signs,
//! retries safely, pages, streams blobs and keeps a socket open.
//!
//! ```no_run
//! use relayard_client::{Identity, mrp};
//! use serde_json::json;
//!
//! # async fn example() -> Result<(), relayard_client::Error> {
//! let alice = mrp::Client::new("http://127.0.0.1:7700/mrp", Identity::generate())?;
//! let bob = mrp::Client::new("http://127.0.0.1:7700/mrp", Identity::generate())?;
//!
//! alice.send(mrp::message(bob.public_key(), json!({"text": "Hello"}))).await?;
//! for message in bob.receive().await? {
//!     println!("{:?}", message.body);
//!     bob.ack([message.message_id]).await?;
//! }
//! # Ok(())
//! # }
//! ```

pub mod admin;
mod error;
mod identity;
pub mod mrp;

pub use error::Error;
pub use identity::Identity;
pub use relayard_generated::wire::{RawJson, Timestamp};

#[cfg(doctest)]
#[doc = include_str!("../../docs/client.md")]
struct Manual;

fn http_client() -> Result<reqwest::Client, Error> {
    // A redirect would carry credentials to a place that the caller did not choose.
    let builder = reqwest::Client::builder().redirect(reqwest::redirect::Policy::none());
    Ok(builder.connect_timeout(std::time::Duration::from_secs(10)).build()?)
}
