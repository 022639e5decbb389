//! Clients that make one attempt and show exactly how it ended, from a chosen address and by a chosen clock.
//! `relayard-client` hides those things, as it should.

mod agent;
mod owner;
mod socket;
mod wire;

pub use agent::Agent;
pub use owner::Owner;
use serde_json::Value;
pub use socket::Socket;
pub use wire::{Failure, HOG, ORDINARY, Outcome, Wire, exchange, json};

pub fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

pub fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

/// Follows a list's cursor. `path` has a query already, and `fields` name a page's items and its cursor.
async fn pages(path: &str, fields: [&str; 2], get: impl AsyncFn(&str) -> Outcome) -> Outcome<Vec<Value>> {
    let (mut all, mut page) = (Vec::new(), get(path).await?);
    loop {
        all.extend_from_slice(items(&page[fields[0]]));
        let Some(cursor) = page[fields[1]].as_str() else { return Ok(all) };
        page = get(&format!("{path}&cursor={cursor}")).await?;
    }
}
