//! The admin API.

use std::sync::Arc;
use std::time::Duration;

pub use relayard_generated::admin::{Client, types};

use crate::Error;
use crate::transport::Bearer;

/// The generated client, presenting `token`: the content of `admin.token` in the server's data directory.
pub fn client(base_url: &str, token: &str) -> Result<Client, Error> {
    client_waiting(base_url, token, crate::CALL_TIMEOUT)
}

/// The same, for calls that may take as long as `timeout`, as a backup does.
pub fn client_waiting(base_url: &str, token: &str, timeout: Duration) -> Result<Client, Error> {
    let bearer = Bearer::new(token).ok_or_else(|| Error::InvalidRequest("the token is not one line of text".into()))?;
    Ok(Client::new_with_client(
        base_url.trim().trim_end_matches('/'),
        crate::http_client()?,
        Arc::new(bearer.waiting(timeout)),
    ))
}
