//! Sends a generated client's requests with a bearer token.

use std::time::Duration;

use futures_util::future::BoxFuture;
use relayard_generated::Transport;
use reqwest::header::{AUTHORIZATION, HeaderValue};

#[derive(Debug)]
pub(crate) struct Bearer(Option<HeaderValue>, Duration);

impl Bearer {
    pub const NONE: Self = Self(None, crate::CALL_TIMEOUT);

    /// Unless no header can hold the token.
    pub fn new(token: &str) -> Option<Self> {
        let mut header = HeaderValue::try_from(format!("Bearer {}", token.trim())).ok()?;
        header.set_sensitive(true);
        Some(Self(Some(header), crate::CALL_TIMEOUT))
    }

    pub fn waiting(self, timeout: Duration) -> Self {
        Self(self.0, timeout)
    }
}

impl Transport for Bearer {
    fn execute<'a>(
        &'a self,
        http: &'a reqwest::Client,
        mut request: reqwest::Request,
    ) -> BoxFuture<'a, reqwest::Result<reqwest::Response>> {
        request.headers_mut().extend(self.0.clone().map(|header| (AUTHORIZATION, header)));
        *request.timeout_mut() = Some(self.1);
        Box::pin(http.execute(request))
    }
}
