//! The processes that a part starts, and the tools with which it watches and disturbs them.

mod balancer;
mod postgres;
mod server;
mod tracer;

use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::sync::LazyLock;
use std::sync::atomic::{AtomicU16, Ordering};
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
pub use balancer::balance;
pub use postgres::Postgres;
pub use relayard_conformance::process::{Process, output_of};
pub use server::Server;
use tokio::time::{Instant, sleep, timeout_at};
pub use tracer::Tracer;

/// Repeats `attempt` until it succeeds. `what` says what should come true.
pub async fn eventually<T>(what: &str, patience: Duration, mut attempt: impl AsyncFnMut() -> Result<T>) -> Result<T> {
    let (deadline, mut last) = (Instant::now() + patience, anyhow!("no answer"));
    while Instant::now() < deadline {
        match timeout_at(deadline, attempt()).await {
            Ok(Ok(value)) => return Ok(value),
            Ok(Err(error)) => last = error,
            Err(_) => break,
        }
        sleep(Duration::from_millis(10)).await;
    }
    Err(last.context(format!("not within {patience:?}: {what}")))
}

/// Below the ports that Linux hands out, so that no outgoing connection takes it while its server is down.
pub fn free_address() -> Result<SocketAddr> {
    static NEXT: LazyLock<AtomicU16> = LazyLock::new(|| rand::random_range(20_000..30_000).into());
    let bind = |_| TcpListener::bind((Ipv4Addr::LOCALHOST, NEXT.fetch_add(1, Ordering::Relaxed))).ok();
    Ok((0..100).find_map(bind).context("no port is free")?.local_addr()?)
}
