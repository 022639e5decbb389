//! What became of each attempt, and making another.

use super::reschedule;
use crate::clock::Time;
use crate::error::Result;
use crate::relay::Relay;
use crate::store::{Attempt, AttemptFilter, Db, Delivery, Label, State, Tx, Webhook, Write};

/// For each webhook, so that a busy one pushes out nobody else's.
const KEPT: i64 = 50;
/// A receiver can choose some of the words, as with the names in its certificate.
const FAILURE_CHARACTERS: usize = 200;

pub struct AttemptRecord {
    pub id: i64,
    pub attempt: Attempt,
    /// Whether the message still waits for this agent.
    pub waiting: bool,
    pub next_at: Option<Time>,
}

pub enum Retry {
    Queued(AttemptRecord),
    Unknown,
    NotWaiting,
    Barred,
}

pub(super) fn record(tx: &mut Tx, delivery: Delivery, failure: Option<&str>) -> Result<()> {
    let Delivery { agent, message, attempts, .. } = delivery;
    let failure = failure.map(|cause| Label(cause.chars().take(FAILURE_CHARACTERS).collect()));
    tx.insert_attempt(&Attempt { agent, message, number: attempts + 1, at: tx.now, failure }, KEPT)
}

fn load(db: &mut Db, id: i64, attempt: Attempt) -> Result<AttemptRecord> {
    let envelope = db.message(attempt.message)?.map(|stored| stored.envelope);
    let waiting = envelope.is_some_and(|mail| {
        mail.recipient == attempt.agent && mail.state == State::Waiting && db.now < mail.expires_at
    });
    let next_at = db.delivery(attempt.message)?.filter(|_| waiting).map(|delivery| delivery.due_at);
    Ok(AttemptRecord { id, attempt, waiting, next_at })
}

fn retry(tx: &mut Tx, id: i64) -> Result<Retry> {
    let Some(attempt) = tx.attempt(id)? else { return Ok(Retry::Unknown) };
    let (agent, message) = (attempt.agent, attempt.message);
    let Some(webhook) = tx.webhook(agent)? else { return Ok(Retry::Unknown) };
    let record = load(tx, id, attempt)?;
    if !record.waiting {
        return Ok(Retry::NotWaiting);
    }
    if tx.is_barred(agent)? {
        return Ok(Retry::Barred);
    }
    let (attempts, due_at) = (tx.attempts_made(agent, message)?, tx.now);
    tx.delete_delivery(message)?;
    tx.insert_delivery(Delivery { message, agent, attempts, due_at })?;
    reschedule(tx, Webhook { enabled: true, failures: 0, ..webhook })?;
    Ok(Retry::Queued(AttemptRecord { next_at: Some(due_at), ..record }))
}

impl Relay {
    pub async fn list_webhook_attempts(&self, filter: AttemptFilter) -> Result<Vec<AttemptRecord>> {
        let list =
            move |db: &mut Db| db.attempts(filter)?.into_iter().map(|(id, attempt)| load(db, id, attempt)).collect();
        self.store.read_apart(list).await
    }

    pub async fn retry_webhook_attempt(&self, id: i64) -> Result<Retry> {
        let Some(attempt) = self.store.read(move |db| db.attempt(id)).await? else { return Ok(Retry::Unknown) };
        self.store.write(Write::default().touching([attempt.agent]), move |tx| retry(tx, id)).await
    }
}
