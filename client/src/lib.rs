//! A client for relayard: a thin layer over the generated ones that signs or signs in,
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
pub mod ann;
mod draft;
mod error;
mod identity;
mod key_file;
pub mod mrp;
pub mod one;
mod pages;
pub mod printable;
mod retry;
mod socket;
mod transport;

pub use error::{Code, Envelope, Error};
pub use identity::Identity;
pub use key_file::KeyFile;
pub use relayard_generated::wire::{RawJson, Timestamp};

#[cfg(doctest)]
#[doc = include_str!(concat!("../", env!("CARGO_PKG_README")))]
struct Manual;

/// Longer than the longest wait that a poll can ask for.
const CALL_TIMEOUT: std::time::Duration = std::time::Duration::from_secs(90);

/// An id under which a send can be repeated. They are in time order, which keeps the relay's index of them cheap.
pub fn new_client_id() -> String {
    uuid::Uuid::now_v7().simple().to_string()
}

fn http_client() -> reqwest::Result<reqwest::Client> {
    // A redirect would carry credentials to a place that the caller did not choose.
    let builder = reqwest::Client::builder().redirect(reqwest::redirect::Policy::none());
    // Only HTTP/1.1 can be upgraded to a socket.
    builder.http1_only().connect_timeout(std::time::Duration::from_secs(10)).build()
}
