//! Sends a generated client's requests with a bearer token.

use futures_util::future::BoxFuture;
use relayard_generated::Transport;
use reqwest::header::{AUTHORIZATION, HeaderValue};

#[derive(Debug)]
pub(crate) struct Bearer(Option<HeaderValue>);

impl Bearer {
    pub const NONE: Self = Self(None);

    /// Unless no header can hold the token.
    pub fn new(token: &str) -> Option<Self> {
        let mut header = HeaderValue::try_from(format!("Bearer {}", token.trim())).ok()?;
        header.set_sensitive(true);
        Some(Self(Some(header)))
    }
}

impl Transport for Bearer {
    fn execute<'a>(
        &'a self,
        http: &'a reqwest::Client,
        mut request: reqwest::Request,
    ) -> BoxFuture<'a, reqwest::Result<reqwest::Response>> {
        request.headers_mut().extend(self.0.clone().map(|header| (AUTHORIZATION, header)));
        *request.timeout_mut() = Some(crate::CALL_TIMEOUT);
        Box::pin(http.execute(request))
    }
}
