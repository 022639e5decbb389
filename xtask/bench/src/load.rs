//! A closed loop: each connection has one request in flight.

use std::net::SocketAddr;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use bytes::Bytes;
use futures_util::future::try_join_all;
use http_body_util::{BodyExt, Full};
use hyper_util::rt::TokioIo;

pub type Request = http::Request<Full<Bytes>>;

pub struct Run {
    /// Of each request, in milliseconds. All succeeded.
    pub latencies: Vec<f64>,
    pub elapsed: Duration,
}

/// `request` is given the number of its connection.
pub async fn run(
    address: SocketAddr,
    connections: usize,
    length: Duration,
    request: &dyn Fn(usize) -> Result<Request>,
) -> Result<Run> {
    let began = Instant::now();
    let drive = async |number| {
        let stream = tokio::net::TcpStream::connect(address).await?;
        stream.set_nodelay(true)?;
        let (mut sender, connection) = hyper::client::conn::http1::handshake(TokioIo::new(stream)).await?;
        tokio::spawn(connection);
        let mut latencies = Vec::new();
        while began.elapsed() < length {
            let request = request(number)?;
            sender.ready().await?;
            let sent = Instant::now();
            let reply = sender.send_request(request).await?;
            let (status, body) = (reply.status(), reply.into_body().collect().await?.to_bytes());
            ensure!(status.is_success(), "a request got {status}: {body:?}");
            latencies.push(sent.elapsed().as_secs_f64() * 1000.0);
        }
        Ok(latencies)
    };
    let latencies = try_join_all((0..connections).map(drive)).await?.concat();
    Ok(Run { latencies, elapsed: began.elapsed() })
}
