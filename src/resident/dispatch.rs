//! Gives each sender with waiting mail a task, so that its messages are answered in order and hold up nobody else's.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use futures_util::StreamExt;
use futures_util::stream::FuturesUnordered;

use super::Resident;
use crate::error::Result;
use crate::relay::Relay;
use crate::store::{AgentId, InboxFilter, State};

const MESSAGES_PER_READ: i64 = 500;
const PAUSE_AFTER_FAILURE: Duration = Duration::from_secs(5);

pub async fn run(relay: Arc<Relay>) {
    if let Some(resident) = &relay.resident {
        relay.lead("resident", || dispatch(&relay, resident)).await;
    }
}

/// Tries `work` until storage lets it succeed.
pub(super) async fn persist<T, Work: Future<Output = Result<T>>>(relay: &Relay, work: impl Fn() -> Work) -> T {
    loop {
        match work().await {
            Ok(value) => return value,
            Err(error) => tracing::error!(%error, "the resident agent's storage failed, and it will try again"),
        }
        relay.clock.sleep(PAUSE_AFTER_FAILURE).await;
    }
}

async fn dispatch(relay: &Arc<Relay>, resident: &Resident) {
    let (recipient, mut workers) = (resident.actor.agent(), FuturesUnordered::new());
    let start = |sender: AgentId| {
        let (relay, resident) = (relay.clone(), resident.clone());
        let work = relay.tasks.clone().spawn(async move {
            let answer_all = async { while persist(&relay, || resident.answer_next(&relay, sender)).await {} };
            relay.stopping.run_until_cancelled(answer_all).await;
        });
        async move { (sender, work.await) }
    };
    // The senders that have a task, and whether mail has come that it may have missed.
    let mut busy = HashMap::<AgentId, bool>::new();
    let (mut watch, mut after, mut is_behind) = (relay.signals.watch(recipient), 0, true);
    relay.note_activity(&resident.actor);
    loop {
        if is_behind {
            let filter = InboxFilter { after, ..InboxFilter::first(MESSAGES_PER_READ, recipient) };
            let read = || {
                let filter = filter.clone();
                relay.store.read(move |db| db.inbox(&filter, State::Waiting))
            };
            let mail = persist(relay, read).await;
            is_behind = mail.len() as i64 == MESSAGES_PER_READ;
            for envelope in mail.into_iter().map(|stored| stored.envelope) {
                after = envelope.position;
                busy.entry(envelope.sender).and_modify(|missed| *missed = true).or_insert_with(|| {
                    workers.push(start(envelope.sender));
                    false
                });
            }
            continue;
        }
        tokio::select! {
            Some((sender, _)) = workers.next() => if busy.remove(&sender) == Some(true) {
                busy.insert(sender, false);
                workers.push(start(sender));
            },
            is_unchanged = watch.mail() => {
                is_behind = true;
                // The operator may have lifted its suspension.
                if !is_unchanged {
                    (watch, after) = (relay.signals.watch(recipient), 0);
                }
            }
        }
    }
}
