//! One caller stops halfway through requests, through reading replies, and before it has said anything.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use futures_util::future::join_all;
use reqwest::{Method, RequestBuilder};
use serde_json::json;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::time::timeout_at;

use crate::clients::{Agent, HOG, Wire};
use crate::rig::eventually;
use crate::trial::Trial;

/// Of each kind. More than one address may have of uploads.
const WRITERS: usize = 160;
/// Of each kind. Their pages would take more memory than is allowed.
const READERS: usize = 160;
const SOCKETS: usize = 8;
/// The server allows a stalled request 30 seconds, and a stalled reader two minutes.
const WRITER_PATIENCE: Duration = Duration::from_secs(45);
const READER_PATIENCE: Duration = Duration::from_secs(150);
/// Under half of what the readers' pages would take.
const MOST_MIB: f64 = 384.0;

pub async fn run(trial: &mut Trial<'_>) -> Result<()> {
    let mut server = trial.server("server").await?;
    let workload = trial.begin(&mut server).await?;
    let (process, wire) = (server.process()?, Wire::new(server.address, HOG)?);
    // More of each than the kernel's buffers hold.
    let hog = Agent::join(&wire).await?;
    let download = format!("/v1/blobs/{}", hog.upload(vec![0; 16 << 20], "text/plain").await?);
    for _ in 0..8 {
        hog.post("/v1/messages", &json!({"recipient_key": hog.key(), "body": "x".repeat(1_000_000)})).await?;
    }
    let before = process.descriptors()?;

    let (mut writers, mut readers, mut sockets) = (Vec::new(), Vec::new(), Vec::new());
    for _ in 0..SOCKETS {
        sockets.push(hog.mrp_socket().await?);
    }
    for _ in 0..WRITERS {
        let upload = head(hog.signed(Method::POST, "/v1/blobs", ""), 50 << 20)? + &"x".repeat(32 << 10);
        let send = head(hog.signed(Method::POST, "/v1/messages", ""), 1000)? + "{";
        for (kind, start) in [("upload", &*upload), ("body", &send), ("head", &send[..40]), ("idle", "")] {
            writers.push((kind, stall(&wire, start).await?));
        }
    }
    let deadline = Instant::now() + WRITER_PATIENCE;
    for target in ["/v1/messages?ack=manual", &download].repeat(READERS) {
        readers.push(stall(&wire, &head(hog.signed(Method::GET, target, ""), 0)?).await?);
    }

    let longest = workload.advance_for(Duration::from_secs(trial.pick(3, 20))).await?;
    let (stalled, held) =
        (writers.len() + readers.len() + sockets.len(), process.descriptors()?.saturating_sub(before));
    trial.note(format!("{stalled} stalled connections held {held} descriptors"));
    trial.note(format!("other callers each wrote within {longest:.1?}"));
    trial.require(held >= READERS, "the stalled connections held nothing");
    trial.judge(&mut server, workload).await?;

    let endings = join_all(writers.into_iter().map(|(kind, stream)| ends_well(kind, stream, deadline))).await;
    let mut faults = Vec::from_iter(endings.into_iter().filter_map(|ending| Some(ending.err()?.to_string())));
    faults.sort();
    faults.dedup();
    trial.faults.extend(faults);
    if !trial.flags.short {
        let are_freed = async || {
            let open = process.descriptors()?;
            ensure!(open <= before, "{open} descriptors are open, after {before}");
            Ok(())
        };
        trial.check(eventually("stalled readers are dropped", READER_PATIENCE, are_freed).await);
    }
    trial.require_bounded_memory(&server, MOST_MIB)
}

/// The request's head as text, which promises a body of this length.
fn head(request: RequestBuilder, length: usize) -> Result<String> {
    let request = request.build()?;
    let (method, url) = (request.method(), request.url());
    let query = url.query().map(|query| format!("?{query}")).unwrap_or_default();
    let mut head = format!("{method} {}{query} HTTP/1.1\r\nhost: {}\r\n", url.path(), url.authority());
    for (name, value) in request.headers() {
        head += &format!("{name}: {}\r\n", value.to_str()?);
    }
    Ok(format!("{head}content-length: {length}\r\n\r\n"))
}

async fn stall(wire: &Wire, start: &str) -> Result<TcpStream> {
    let mut stream = wire.connect().await.context("cannot open a connection to stall")?;
    // The server may have turned it away already.
    let _ = stream.write_all(start.as_bytes()).await;
    Ok(stream)
}

/// The server must close it. If it turns the request away as one too many, it must say when to come back.
async fn ends_well(kind: &str, mut stream: TcpStream, deadline: Instant) -> Result<()> {
    let mut reply = Vec::new();
    let closed = timeout_at(deadline.into(), stream.read_to_end(&mut reply)).await;
    ensure!(closed.is_ok(), "a stalled connection ({kind}) was still open after {WRITER_PATIENCE:?}");
    let reply = String::from_utf8_lossy(&reply).to_lowercase();
    let is_shed = matches!(reply.split(' ').nth(1), Some("429" | "503"));
    ensure!(!is_shed || reply.contains("\nretry-after:"), "a stalled connection ({kind}) was shed without Retry-After");
    Ok(())
}
