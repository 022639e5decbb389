//! The admin API.

use std::sync::Arc;

use futures_util::future::BoxFuture;
use relayard_generated::Transport;
pub use relayard_generated::admin::{Client, types};
use reqwest::header::{AUTHORIZATION, HeaderValue};

use crate::Error;

/// The generated client, presenting `token`: the content of `admin.token` in the server's data directory.
pub fn client(base_url: &str, token: &str) -> Result<Client, Error> {
    let header = HeaderValue::try_from(format!("Bearer {}", token.trim()));
    let mut header = header.map_err(|_| Error::InvalidRequest("the token is not one line of text".into()))?;
    header.set_sensitive(true);
    Ok(Client::new_with_client(base_url.trim().trim_end_matches('/'), crate::http_client()?, Arc::new(Bearer(header))))
}

#[derive(Debug)]
struct Bearer(HeaderValue);

impl Transport for Bearer {
    fn execute<'a>(
        &'a self,
        http: &'a reqwest::Client,
        mut request: reqwest::Request,
    ) -> BoxFuture<'a, reqwest::Result<reqwest::Response>> {
        request.headers_mut().insert(AUTHORIZATION, self.0.clone());
        Box::pin(http.execute(request))
    }
}
