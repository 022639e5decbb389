//! Works through the queue. Each webhook has one attempt under way at a time, on a task of its own, so its mail goes
//! in order and a slow receiver holds up only itself.

use std::sync::Arc;
use std::time::Duration;

use tokio::task::JoinSet;
use url::{Origin, Url};

use super::{Notice, Render, attempts, reschedule};
use crate::clock::Time;
use crate::error::Result;
use crate::limits::{Place, Tally};
use crate::mailbox::{self, Mail};
use crate::relay::Relay;
use crate::seal::Kind;
use crate::store::{AgentId, Delivery, State, Tx, Webhook, Write};

const TIME_TO_ANSWER: Duration = Duration::from_secs(10);
/// After a crash, an attempt is made again once this has passed.
const LEASE: Duration = Duration::from_secs(30);
const RETRY_SECONDS: [u64; 5] = [5, 30, 2 * 60, 10 * 60, 60 * 60];
const FAILURES_TO_DISABLE: i64 = 10;
const ATTEMPTS_AT_ONCE: usize = 512;
/// Keys cost nothing, so one receiver may stand behind any number of webhooks.
const ATTEMPTS_PER_RECEIVER: u64 = 64;
/// How often to look for retries and lapsed leases. New mail does not wait for it.
const TICK: Duration = Duration::from_secs(1);

#[derive(PartialEq)]
enum Outcome {
    Delivered,
    /// With the cause.
    Failed(String),
    /// The message no longer waits.
    Unneeded,
    /// Its receiver has its share of attempts under way.
    Deferred,
    /// The server is stopping.
    Interrupted,
}

pub async fn run(relay: Arc<Relay>, render: Render) {
    let (mut attempts, receivers) = (JoinSet::new(), Tally::default());
    while !relay.stopping.is_cancelled() {
        let next_tick = relay.clock.now() + TICK;
        while attempts.try_join_next().is_some() {}
        match lease_due(&relay, ATTEMPTS_AT_ONCE - attempts.len()).await {
            Ok(leased) => {
                for (webhook, delivery) in leased {
                    let (place, count) = receivers.enter(Url::parse(&webhook.url).ok().map(|url| url.origin()));
                    let place = (count <= ATTEMPTS_PER_RECEIVER).then_some(place);
                    attempts.spawn(attempt(relay.clone(), render, webhook, delivery, place));
                }
            }
            Err(error) => tracing::error!(%error, "cannot read the webhook queue"),
        }
        tokio::select! {
            () = relay.signals.webhook_due() => {}
            () = relay.clock.sleep_until(next_tick.min(relay.clock.now() + TICK)) => {}
            () = relay.stopping.cancelled() => {}
            _ = attempts.join_next(), if attempts.len() == ATTEMPTS_AT_ONCE => {}
        }
    }
    attempts.join_all().await;
}

async fn lease_due(relay: &Relay, most: usize) -> Result<Vec<(Webhook, Delivery)>> {
    let agents = relay.store.read(move |db| db.due_webhooks(most as i64)).await?;
    if agents.is_empty() {
        return Ok(Vec::new());
    }
    let write = Write::default().touching(agents.iter().copied());
    relay.store.write(write, move |tx| agents.iter().filter_map(|&agent| lease(tx, agent).transpose()).collect()).await
}

fn lease(tx: &mut Tx, agent: AgentId) -> Result<Option<(Webhook, Delivery)>> {
    let free = tx.webhook(agent)?.filter(|webhook| webhook.leased_until <= tx.now && webhook.due_at.is_some());
    let Some(webhook) = free else { return Ok(None) };
    match tx.first_delivery(agent)?.filter(|delivery| delivery.due_at <= tx.now) {
        Some(delivery) => {
            let leased = Webhook { leased_until: tx.now + LEASE, ..webhook };
            tx.save_webhook(&leased)?;
            Ok(Some((leased, delivery)))
        }
        None => reschedule(tx, webhook).map(|()| None),
    }
}

async fn attempt(
    relay: Arc<Relay>,
    render: Render,
    webhook: Webhook,
    delivery: Delivery,
    place: Option<Place<Option<Origin>>>,
) {
    let settled = async {
        let outcome = match place {
            Some(_held) => relay.stopping.run_until_cancelled(post(&relay, render, &webhook, delivery)).await,
            None => Some(Ok(Outcome::Deferred)),
        };
        let outcome = outcome.unwrap_or(Ok(Outcome::Interrupted))?;
        let write = Write::default().touching([delivery.agent]);
        relay.store.write(write, move |tx| settle(tx, &webhook, delivery, &outcome)).await
    };
    if let Err(error) = settled.await {
        tracing::error!(%error, "a webhook attempt will be made again when its lease lapses");
    }
}

async fn post(relay: &Relay, render: Render, webhook: &Webhook, delivery: Delivery) -> Result<Outcome> {
    let read =
        relay.store.read(move |db| db.message(delivery.message)?.map_or(Ok(None), |stored| mailbox::open(db, &stored)));
    let Some(mail) = read.await?.filter(|mail: &Mail| mail.envelope.state == State::Waiting) else {
        return Ok(Outcome::Unneeded);
    };
    let delivery_id = format!("dlv_{}", relay.sealer.seal(Kind::Delivery, delivery.message.0, 0));
    let (headers, body) = render(relay, Notice { delivery_id, mail, secret: &webhook.secret, now: relay.clock.now() })?;
    let answer = relay.clock.within(TIME_TO_ANSWER, relay.outbound.post(&webhook.url, headers, body)).await;
    let answer = answer.unwrap_or_else(|| Err(anyhow::anyhow!("it did not answer in time")));
    relay.metrics.webhook_attempts.with_label_values(&[if answer.is_ok() { "delivered" } else { "failed" }]).inc();
    match answer {
        Ok(()) => Ok(Outcome::Delivered),
        Err(error) => {
            let (agent, cause) = (relay.agent_name(delivery.agent), format!("{error:#}"));
            tracing::info!(agent, "try" = delivery.attempts + 1, cause, "a webhook failed");
            Ok(Outcome::Failed(cause))
        }
    }
}

fn settle(tx: &mut Tx, leased: &Webhook, delivery: Delivery, outcome: &Outcome) -> Result<()> {
    if *outcome == Outcome::Delivered {
        mailbox::deliver(tx, delivery.agent, &[delivery.message])?;
    }
    // Otherwise it was removed, or another worker has it now.
    let Some(mut webhook) = tx.webhook(delivery.agent)?.filter(|webhook| webhook.leased_until == leased.leased_until)
    else {
        return Ok(());
    };
    match outcome {
        Outcome::Deferred => return tx.save_webhook(&Webhook { leased_until: tx.now + TICK, ..webhook }),
        Outcome::Delivered => attempts::record(tx, delivery, None)?,
        Outcome::Failed(cause) => attempts::record(tx, delivery, Some(cause))?,
        Outcome::Unneeded | Outcome::Interrupted => {}
    }
    let still_queued = *outcome != Outcome::Interrupted && tx.delete_delivery(delivery.message)?;
    match (outcome, RETRY_SECONDS.get(delivery.attempts as usize)) {
        (Outcome::Delivered, _) => webhook.failures = 0,
        (Outcome::Failed(_), Some(&seconds)) if still_queued => {
            let due_at = tx.now + Duration::from_secs(seconds).mul_f64(rand::random_range(1.0..1.2));
            tx.insert_delivery(Delivery { attempts: delivery.attempts + 1, due_at, ..delivery })?;
        }
        (Outcome::Failed(_), None) if still_queued => webhook.failures += 1,
        _ => {}
    }
    if webhook.failures >= FAILURES_TO_DISABLE {
        webhook.enabled = false;
        tx.delete_deliveries(delivery.agent)?;
    }
    reschedule(tx, Webhook { leased_until: Time(0), ..webhook })
}
