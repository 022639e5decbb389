//! The way to a server, and the ways in which a request can fail.

use std::net::{Ipv4Addr, SocketAddr};
use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};
use std::time::Duration;

use bytes::Bytes;
use chrono::{DateTime, TimeDelta, Utc};
use reqwest::header::{HeaderMap, RETRY_AFTER};
use reqwest::{Method, RequestBuilder};
use serde_json::Value;
use tokio::net::{TcpSocket, TcpStream};

/// Where well-behaved callers come from.
pub const ORDINARY: Ipv4Addr = Ipv4Addr::new(127, 0, 0, 2);
/// Where the caller who takes more than its share does.
pub const HOG: Ipv4Addr = Ipv4Addr::new(127, 0, 0, 3);
pub(super) const TIMEOUT: Duration = Duration::from_secs(30);

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, thiserror::Error)]
pub enum Failure {
    #[error("cannot connect")]
    Unreachable,
    /// The request may or may not have taken effect.
    #[error("no reply: {0}")]
    Cut(String),
    #[error("{status} {code}{}", if *retry_after { ", with Retry-After" } else { "" })]
    Refused { status: u16, code: String, retry_after: bool },
    /// An error in a frame or a tool's result, which has no status.
    #[error("{0}")]
    Declined(String),
}

pub type Outcome<T = Value> = Result<T, Failure>;

impl Failure {
    pub fn cut(cause: impl Into<anyhow::Error>) -> Self {
        Self::Cut(cause.into().root_cause().to_string())
    }

    pub fn code(&self) -> Option<&str> {
        match self {
            Self::Refused { code, .. } | Self::Declined(code) => Some(code),
            _ => None,
        }
    }

    /// Whether it says that the server is busy, and when to come back.
    pub fn is_shed(&self) -> bool {
        matches!(self, Self::Refused { status: 429 | 503, retry_after: true, .. })
    }
}

/// Clones share their connections and their clock.
#[derive(Clone)]
pub struct Wire {
    http: reqwest::Client,
    pub address: SocketAddr,
    source: Ipv4Addr,
    seconds_ahead: Arc<AtomicI64>,
}

impl Wire {
    pub fn new(address: SocketAddr, source: Ipv4Addr) -> anyhow::Result<Self> {
        let builder = reqwest::Client::builder().no_proxy().local_address(Some(source.into())).timeout(TIMEOUT);
        // Shorter than the server waits, so that it never closes a connection as a request sets out.
        let http = builder.pool_idle_timeout(Duration::from_secs(10)).build()?;
        Ok(Self { http, address, source, seconds_ahead: Arc::default() })
    }

    pub fn request(&self, method: Method, path: &str) -> RequestBuilder {
        self.http.request(method, format!("http://{}{path}", self.address))
    }

    /// One of MRP's probes, such as `/ready`.
    pub async fn health(&self, probe: &str) -> Outcome {
        json(self.request(Method::GET, &format!("/mrp/v1/health{probe}"))).await
    }

    pub async fn connect(&self) -> Outcome<TcpStream> {
        let connect = async {
            let socket = TcpSocket::new_v4()?;
            socket.bind((self.source, 0).into())?;
            socket.set_nodelay(true)?;
            tokio::time::timeout(TIMEOUT, socket.connect(self.address)).await?
        };
        connect.await.map_err(|_| Failure::Unreachable)
    }

    pub fn now(&self) -> DateTime<Utc> {
        Utc::now() + TimeDelta::seconds(self.seconds_ahead.load(Ordering::Relaxed))
    }

    pub fn set_clock(&self, seconds_ahead: i64) {
        self.seconds_ahead.store(seconds_ahead, Ordering::Relaxed);
    }
}

/// The headers and body of a success.
pub async fn exchange(request: RequestBuilder) -> Outcome<(HeaderMap, Bytes)> {
    let failure = |error: reqwest::Error| if error.is_connect() { Failure::Unreachable } else { Failure::cut(error) };
    let reply = request.send().await.map_err(failure)?;
    let (status, headers) = (reply.status(), reply.headers().clone());
    let body = reply.bytes().await.map_err(failure)?;
    if status.is_success() {
        return Ok((headers, body));
    }
    let envelope: Value = serde_json::from_slice(&body).unwrap_or_default();
    let code = super::text(&envelope["error"]["code"]).to_owned();
    Err(Failure::Refused { status: status.as_u16(), code, retry_after: headers.contains_key(RETRY_AFTER) })
}

pub async fn json(request: RequestBuilder) -> Outcome {
    serde_json::from_slice(&exchange(request).await?.1).map_err(Failure::cut)
}
