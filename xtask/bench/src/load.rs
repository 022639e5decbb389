//! Ways to keep a server busy. Each call gives its own latency, in milliseconds.

use std::time::{Duration, Instant};

use anyhow::Result;
use futures_util::future::try_join_all;
use futures_util::stream::FuturesUnordered;
use futures_util::{StreamExt, TryStreamExt, stream};

pub const CONNECTIONS: usize = 64;
pub const RECIPIENTS: usize = 1000;
/// The rate of the open loop.
pub const PER_SECOND: u32 = 1000;

/// Each connection has one call in flight, which is given that connection's number.
pub async fn closed(
    connections: usize,
    length: Duration,
    call: impl AsyncFn(usize) -> Result<f64>,
) -> Result<Vec<f64>> {
    let began = Instant::now();
    let drive = async |number| {
        let mut latencies = Vec::new();
        while began.elapsed() < length {
            latencies.push(call(number).await?);
        }
        anyhow::Ok(latencies)
    };
    Ok(try_join_all((0..connections).map(drive)).await?.concat())
}

/// Calls start on the clock, however many are still in flight, so that a stall is felt by all that it would delay.
pub async fn open(seconds: u64, call: impl AsyncFn() -> Result<f64>) -> Result<Vec<f64>> {
    let mut ticks = tokio::time::interval(Duration::from_secs(1) / PER_SECOND);
    let (count, mut flying, mut latencies) =
        (seconds as usize * PER_SECOND as usize, FuturesUnordered::new(), Vec::new());
    while latencies.len() < count {
        tokio::select! {
            _ = ticks.tick(), if latencies.len() + flying.len() < count => flying.push(call()),
            Some(latency) = flying.next() => latencies.push(latency?),
        }
    }
    Ok(latencies)
}

/// Makes each numbered call once, over the usual connections.
pub async fn each<T>(count: usize, call: impl AsyncFn(usize) -> Result<T>) -> Result<Vec<T>> {
    stream::iter(0..count).map(|number| call(number)).buffer_unordered(CONNECTIONS).try_collect().await
}

/// Does `work` while `helpers` run. They end only by failing.
pub async fn beside<T>(
    helpers: impl IntoIterator<Item = impl Future<Output = Result<()>>>,
    work: impl Future<Output = Result<T>>,
) -> Result<T> {
    let mut helpers = FuturesUnordered::from_iter(helpers);
    tokio::select! {
        Some(Err(error)) = helpers.next() => Err(error),
        outcome = work => outcome,
    }
}
