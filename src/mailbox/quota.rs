//! How much mail the relay, an inbox and a sender may hold.
//!
//! No other sender may fill more than half of an inbox. A row per sender would cost every send a scattered write, so
//! the first part of each inbox is unmetered, and counts towards every sender's half.

use std::collections::BTreeMap;

use crate::error::{Error, Quota, Result};
use crate::relay::Relay;
use crate::store::{AgentId, Envelope, Mailbox, State, Tx};

const UNMETERED_PART: i64 = 16;

#[derive(Clone, Copy)]
pub struct Quotas {
    inbox: i64,
    share: i64,
    sent: i64,
    total: i64,
}

impl Quotas {
    pub fn of(relay: &Relay) -> Self {
        let limits = &relay.limits;
        let inbox = limits.inbox_bytes as i64;
        let share = if relay.strict { i64::MAX } else { inbox / 2 };
        Self { inbox, share, sent: limits.sent_bytes_per_agent as i64, total: limits.total_bytes as i64 }
    }

    /// Counts a new message in `mailbox`, or refuses it. Says whether it is metered.
    pub fn charge(&self, tx: &mut Tx, mailbox: &mut Mailbox, sender: AgentId, size: i64) -> Result<bool> {
        if tx.stored_bytes()? + size > self.total {
            return Err(Error::Full(Quota::Total));
        }
        if tx.sent_bytes(sender)? + size > self.sent {
            return Err(Error::Full(Quota::SentMail));
        }
        if mailbox.waiting_bytes + size > self.inbox {
            return Err(Error::Full(Quota::Inbox));
        }
        if mailbox.waiting_bytes + size > self.share
            && sender != mailbox.agent
            && mailbox.unmetered_bytes + tx.inbox_share(mailbox.agent, sender)? + size > self.share
        {
            return Err(Error::Full(Quota::InboxShare));
        }
        let metered = mailbox.unmetered_bytes + size > self.inbox / UNMETERED_PART;
        if metered {
            tx.change_inbox_share(mailbox.agent, sender, size)?;
        } else {
            mailbox.unmetered_bytes += size;
        }
        mailbox.waiting_bytes += size;
        Ok(metered)
    }
}

/// Stops counting these messages, as stored, in their inboxes.
pub fn release<'a>(tx: &mut Tx, envelopes: impl Iterator<Item = &'a Envelope>) -> Result<()> {
    let mut by_recipient = BTreeMap::<AgentId, Vec<&Envelope>>::new();
    for envelope in envelopes.filter(|envelope| envelope.state == State::Waiting) {
        by_recipient.entry(envelope.recipient).or_default().push(envelope);
    }
    for (recipient, envelopes) in by_recipient {
        let mut mailbox = tx.mailbox(recipient)?;
        for envelope in envelopes {
            mailbox.waiting_bytes -= envelope.size;
            if envelope.metered {
                tx.change_inbox_share(recipient, envelope.sender, -envelope.size)?;
            } else {
                mailbox.unmetered_bytes -= envelope.size;
            }
        }
        tx.save_counters(mailbox)?;
    }
    Ok(())
}
