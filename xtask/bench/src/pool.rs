//! An HTTP client that costs the load's core little, and opens a connection whenever none is free.

use std::cell::RefCell;
use std::net::SocketAddr;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use bytes::Bytes;
use http::{HeaderMap, HeaderValue, StatusCode};
use http_body_util::{BodyExt, Full};
use hyper::client::conn::http1::{SendRequest, handshake};
use hyper_util::rt::TokioIo;
use serde_json::Value;
use tokio::net::TcpStream;

use crate::report::milliseconds_since;

pub type Request = http::Request<Full<Bytes>>;

/// A server may be closing a connection that has been idle for longer.
const KEPT: Duration = Duration::from_secs(15);

pub struct Pool {
    pub address: SocketAddr,
    host: HeaderValue,
    free: RefCell<Vec<(SendRequest<Full<Bytes>>, Instant)>>,
}

pub struct Reply {
    pub headers: HeaderMap,
    pub body: Vec<u8>,
    pub milliseconds: f64,
}

impl Reply {
    pub fn json(&self) -> Result<Value> {
        Ok(serde_json::from_slice(&self.body)?)
    }
}

pub async fn connect(address: SocketAddr) -> Result<TcpStream> {
    let stream = TcpStream::connect(address).await?;
    stream.set_nodelay(true)?;
    Ok(stream)
}

impl Pool {
    pub fn new(address: SocketAddr) -> Result<Self> {
        Ok(Self { address, host: address.to_string().parse()?, free: RefCell::default() })
    }

    /// A refusal is an error.
    pub async fn call(&self, request: Request) -> Result<Reply> {
        let mut body = Vec::new();
        let (headers, milliseconds) = self.stream(request, |chunk| body.extend_from_slice(chunk)).await?;
        Ok(Reply { headers, body, milliseconds })
    }

    /// The milliseconds until the whole reply had come.
    pub async fn time(&self, request: Request) -> Result<f64> {
        Ok(self.stream(request, |_| {}).await?.1)
    }

    pub async fn stream(&self, mut request: Request, mut take: impl FnMut(&[u8])) -> Result<(HeaderMap, f64)> {
        request.headers_mut().insert("host", self.host.clone());
        let (mut sender, began) = (self.connection().await?, Instant::now());
        let (head, mut body) = sender.send_request(request).await?.into_parts();
        let is_accepted = head.status.is_success() || head.status == StatusCode::SEE_OTHER;
        ensure!(is_accepted, "a request got {}: {:?}", head.status, body.collect().await?.to_bytes());
        while let Some(frame) = body.frame().await {
            frame?.data_ref().into_iter().for_each(|chunk| take(chunk));
        }
        self.free.borrow_mut().push((sender, Instant::now()));
        Ok((head.headers, milliseconds_since(began)))
    }

    async fn connection(&self) -> Result<SendRequest<Full<Bytes>>> {
        let next = || self.free.borrow_mut().pop();
        while let Some((mut sender, since)) = next() {
            if since.elapsed() < KEPT && sender.ready().await.is_ok() {
                return Ok(sender);
            }
        }
        let (sender, connection) = handshake(TokioIo::new(connect(self.address).await?)).await?;
        tokio::spawn(connection);
        Ok(sender)
    }
}
