mod agent;
mod clock;
mod member;
mod model;
mod operator;
mod receiver;
mod server;
mod socket;

use std::time::{Duration, Instant};

pub use agent::{Agent, Reply};
pub use clock::ManualClock;
pub use member::{Member, text, tool_call, tool_result};
pub use model::{Caller, Model, chunk};
pub use operator::Shell;
pub use receiver::{Receiver, serve_http};
pub use server::{FakeResolver, TestServer, start_binary};
pub use socket::TestSocket;

/// How long a test waits for something that should happen, before it fails.
pub const PATIENCE: Duration = Duration::from_secs(60);

pub const MINUTE: u64 = 60;
pub const HOUR: u64 = 60 * MINUTE;
pub const DAY: u64 = 24 * HOUR;

/// Waits for a condition that background work brings about.
pub async fn eventually(what: &str, mut holds: impl AsyncFnMut() -> bool) {
    let deadline = Instant::now() + PATIENCE;
    while !holds().await {
        assert!(Instant::now() < deadline, "it never came about that {what}");
        tokio::task::yield_now().await;
    }
}

pub async fn soon<T>(work: impl Future<Output = T>) -> T {
    tokio::time::timeout(PATIENCE, work).await.expect("it never finished")
}
