//! Removing mail. Reads go by the clock, so this frees space and changes no answer.

use std::time::Duration;

use super::idempotency::RECEIPT_LIFETIME;
use super::{EXPIRED_RECORD, page_of, quota};
use crate::error::Result;
use crate::relay::Relay;
use crate::store::{AgentId, Db, MessageId, State, Stored, Tx, Write};

/// Few enough that the sends queued behind them wait only milliseconds.
const MESSAGES_PER_WRITE: i64 = 64;
/// So few that sends hardly notice, for as long as the sweep is no further behind than `GENTLE_FOR`.
const GENTLY: i64 = 8;
const GENTLE_FOR: Duration = Duration::from_secs(10 * 60);

/// As many of the messages as one write should remove: freeing a large body takes time too.
fn one_write_of(mail: Vec<Stored>) -> Result<Vec<Stored>> {
    Ok(page_of(mail, MESSAGES_PER_WRITE, |stored| Ok((stored.envelope.size as usize, stored.clone())))?.0)
}

/// Deletes some of an agent's mail, and says whether its inbox is now empty.
pub(crate) fn empty_some(tx: &mut Tx, agent: AgentId) -> Result<bool> {
    let mail = one_write_of(tx.any_mail(agent, MESSAGES_PER_WRITE)?)?;
    quota::release(tx, mail.iter().map(|stored| &stored.envelope))?;
    mail.iter().try_for_each(|stored| tx.delete_message(stored))?;
    Ok(tx.any_mail(agent, 1)?.is_empty())
}

fn next_to_sweep(db: &mut Db) -> Result<Vec<Stored>> {
    let due = db.mail_to_sweep(GENTLY)?;
    let is_behind = due.first().is_some_and(|oldest| db.now.since(oldest.envelope.sweep_at) > GENTLE_FOR);
    one_write_of(if is_behind { db.mail_to_sweep(MESSAGES_PER_WRITE)? } else { due })
}

/// Returns how many of them were never delivered.
fn expire(tx: &mut Tx, ids: &[MessageId]) -> Result<u64> {
    let mut due = tx.messages(ids)?;
    due.retain(|stored| stored.envelope.sweep_at <= tx.now);
    quota::release(tx, due.iter().map(|stored| &stored.envelope))?;
    due.iter().try_for_each(|stored| match stored.envelope.state {
        State::Waiting => tx.mark_expired(stored, stored.envelope.expires_at + EXPIRED_RECORD),
        State::Delivered | State::Expired => tx.delete_message(stored),
    })?;
    Ok(due.iter().filter(|stored| stored.envelope.state == State::Waiting).count() as u64)
}

impl Relay {
    /// Expires some of the mail that is due, and says whether there was any.
    pub async fn expire_mail(&self) -> Result<bool> {
        let due = self.store.read(next_to_sweep).await?;
        if due.is_empty() {
            return Ok(false);
        }
        let write = Write::default().touching(due.iter().map(|stored| stored.envelope.recipient));
        let ids = Vec::from_iter(due.iter().map(|stored| stored.id));
        self.metrics.mail_expired_unread.inc_by(self.store.write(write, move |tx| expire(tx, &ids)).await?);
        Ok(true)
    }

    /// Forgets some of the client ids that are free again, and says whether there were any.
    pub async fn expire_receipts(&self) -> Result<bool> {
        let oldest = self.store.read(|db| db.oldest_receipts(db.now - RECEIPT_LIFETIME)).await?;
        let Some(through) = oldest else { return Ok(false) };
        self.store.write(Write::default(), move |tx| tx.delete_receipts(through)).await?;
        Ok(true)
    }
}
