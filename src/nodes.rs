//! What a node does for the others on its database: it listens, tells what it has counted, and takes turns at chores.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::sleep;

use crate::error::Result;
use crate::relay::Relay;
use crate::store::{Hearing, Lock, News, Tx, Write};

const RECONNECT: Duration = Duration::from_millis(500);
/// A rate can be passed by what other nodes admit in this time.
const SHARE_INTERVAL: Duration = Duration::from_millis(250);
const LEASE: Duration = Duration::from_secs(9);
const RENEWAL: Duration = Duration::from_secs(2);

pub async fn run(relay: Arc<Relay>) {
    if relay.store.is_shared() {
        relay.stopping.run_until_cancelled(async { tokio::join!(listen(&relay), share(&relay)) }).await;
    }
}

async fn listen(relay: &Relay) {
    let hear = |hearing| match hearing {
        Hearing::Began => relay.signals.catch_up(),
        Hearing::News(News::Event(event)) => relay.signals.publish(event),
        Hearing::News(News::Spent(spent)) => relay.sharing.hear(spent, relay.clock.now()),
    };
    loop {
        let ended = relay.store.listen(hear).await;
        if let (Err(error), false) = (ended, relay.signals.go_deaf()) {
            tracing::warn!(%error, "cannot hear the other nodes, and will keep trying");
        }
        sleep(RECONNECT).await;
    }
}

async fn share(relay: &Relay) {
    loop {
        sleep(SHARE_INTERVAL).await;
        let spent = relay.sharing.take_unshared();
        if !spent.is_empty() {
            let tell = move |tx: &mut Tx| tx.tell_other_nodes(spent.iter().cloned().map(News::Spent));
            // While the database is away, few calls succeed anyway.
            let _ = relay.store.write(Write::default(), tell).await;
        }
    }
}

impl Relay {
    async fn claim(&self, lease: &'static str, length: Duration) -> Result<bool> {
        self.store.write(Write::default().locking(Lock::Leases), move |tx| tx.claim_lease(lease, length)).await
    }

    /// Runs `work` whenever this node holds the lease, until the server stops. A lease only saves effort: two nodes may
    /// overlap, so the work must be safe to do twice.
    pub(crate) async fn lead<Work: Future>(&self, lease: &'static str, work: impl Fn() -> Work) {
        if !self.store.is_shared() {
            self.stopping.run_until_cancelled(work()).await;
            return;
        }
        let until_held_is = |wanted: bool| async move {
            while self.claim(lease, LEASE).await.unwrap_or(false) != wanted {
                sleep(RENEWAL).await;
            }
        };
        let take_turns = async {
            loop {
                until_held_is(true).await;
                tokio::select! {
                    _ = work() => break,
                    () = until_held_is(false) => {}
                }
            }
        };
        self.stopping.run_until_cancelled(take_turns).await;
        let _ = self.claim(lease, Duration::ZERO).await;
    }
}
