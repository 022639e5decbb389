//! What the relay does by itself, once a second. When it is idle, that is only reads.

use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::error::Result;
use crate::relay::Relay;

const TICK: Duration = Duration::from_secs(1);
/// A long sweep leaves the writer to requests for most of the time.
const REST_PER_WORK: u32 = 4;
const LONGEST_REST: Duration = Duration::from_millis(5);

/// The chores run side by side, so that a long sweep or a failing blob store does not hold up the rest.
pub async fn run(relay: Arc<Relay>) {
    let own = async {
        tokio::join!(
            repeat(&relay, "save", || async { save(&relay).await.map(|()| false) }),
            repeat(&relay, "signatures", || relay.forget_signatures()),
            repeat(&relay, "call log", || async { relay.call_log.save().await.map(|()| false) }),
        )
    };
    let expiry = || async {
        tokio::join!(
            repeat(&relay, "mail", || relay.expire_mail()),
            repeat(&relay, "receipts", || relay.expire_receipts()),
            repeat(&relay, "posts", || relay.expire_posts()),
            repeat(&relay, "tokens", || relay.expire_tokens()),
            repeat(&relay, "connections", || relay.expire_connections()),
            repeat(&relay, "threads", || relay.expire_threads()),
            repeat(&relay, "old calls", || relay.call_log.trim(relay.clock.now())),
            repeat(&relay, "blobs", || relay.expire_blobs()),
            repeat(&relay, "objects", || relay.backups.unless_under_way(relay.remove_discards())),
        )
    };
    tokio::join!(
        relay.stopping.run_until_cancelled(own),
        relay.lead("expiry", expiry),
        relay.lead("embeddings", || repeat(&relay, "vectors", || relay.embed_some())),
    );
}

/// `chore` says whether it should run again soon.
async fn repeat<Chore: Future<Output = Result<bool>>>(relay: &Relay, name: &str, chore: impl Fn() -> Chore) {
    let mut failing = false;
    loop {
        let (next_tick, began) = (relay.clock.now() + TICK, Instant::now());
        let outcome = chore().await;
        if let (Err(error), false) = (&outcome, failing) {
            tracing::error!(chore = name, %error, "housekeeping failed, and will keep trying");
        }
        failing = outcome.is_err();
        match outcome {
            Ok(true) => tokio::time::sleep((began.elapsed() * REST_PER_WORK).min(LONGEST_REST)).await,
            _ => relay.clock.sleep_until(next_tick.min(relay.clock.now() + TICK)).await,
        }
    }
}

/// Writes what reads have left in memory.
pub async fn save(relay: &Relay) -> Result<()> {
    let (meters, now) = (&relay.meters, relay.clock.now());
    [&meters.sends, &meters.polls].iter().for_each(|rate| rate.forget_idle(now));
    [&meters.new_agents, &meters.failed_signatures, &meters.large_profile_changes]
        .iter()
        .for_each(|rate| rate.forget_idle(now));
    relay.save_activity().await?;
    relay.save_spending().await?;
    if relay.store.is_shared() {
        relay.reload_spending().await?;
    }
    relay.store.save_signatures().await
}
