//! How much mail the relay, an inbox and a sender may hold.
//!
//! No other sender may fill more than half of an inbox. A row per sender would cost every send a scattered write, so
//! the first part of each inbox is unmetered, and counts towards every sender's half.

use std::collections::BTreeMap;

use crate::error::{Error, Quota, Result};
use crate::relay::Relay;
use crate::store::{AgentId, Envelope, Load, Mailbox, State, Tx};

const UNMETERED_PART: i64 = 16;
const UNLIMITED: Load = Load { bytes: i64::MAX, messages: i64::MAX };

#[derive(Clone, Copy)]
pub struct Quotas {
    inbox: Load,
    share: Load,
    unmetered: Load,
    sent: Load,
    total: Load,
}

impl Quotas {
    pub fn of(relay: &Relay) -> Self {
        let (sizes, counts) = (&relay.limits, &relay.network.limits);
        let load = |bytes: u64, messages: u64| Load { bytes: bytes as i64, messages: messages as i64 };
        let inbox = load(sizes.inbox_bytes, counts.unacknowledged_per_recipient);
        Self {
            inbox,
            share: if relay.strict {
                UNLIMITED
            } else {
                Load { bytes: inbox.bytes / 2, messages: (inbox.messages + 1) / 2 }
            },
            unmetered: Load { bytes: inbox.bytes / UNMETERED_PART, messages: inbox.messages / UNMETERED_PART },
            sent: load(sizes.sent_bytes_per_agent, counts.messages_per_sender),
            total: load(sizes.total_bytes, counts.messages),
        }
    }

    /// Counts a new message in `mailbox`, or refuses it. Says whether it is metered.
    pub fn charge(&self, tx: &mut Tx, mailbox: &mut Mailbox, sender: AgentId, load: Load) -> Result<bool> {
        let passes = |held: Load, most: Load| {
            held.bytes + load.bytes > most.bytes || (load.messages > 0 && held.messages + load.messages > most.messages)
        };
        if passes(tx.stored_load()?, self.total) {
            return Err(Error::Full(Quota::Total));
        }
        if passes(tx.sent_load(sender)?, self.sent) {
            return Err(Error::Full(Quota::SentMail));
        }
        if passes(mailbox.waiting, self.inbox) {
            return Err(Error::Full(Quota::Inbox));
        }
        if passes(mailbox.waiting, self.share)
            && sender != mailbox.agent
            && passes(mailbox.unmetered + tx.inbox_share(mailbox.agent, sender)?, self.share)
        {
            return Err(Error::Full(Quota::InboxShare));
        }
        let metered = passes(mailbox.unmetered, self.unmetered);
        count(tx, mailbox, sender, load, metered).map(|()| metered)
    }
}

/// Adds `change` to what waits in `mailbox`, which the caller saves.
pub fn count(tx: &mut Tx, mailbox: &mut Mailbox, sender: AgentId, change: Load, metered: bool) -> Result<()> {
    mailbox.waiting += change;
    if metered {
        return tx.change_inbox_share(mailbox.agent, sender, change);
    }
    mailbox.unmetered += change;
    Ok(())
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
            count(tx, &mut mailbox, envelope.sender, -envelope.load(), envelope.metered)?;
        }
        tx.save_counters(mailbox)?;
    }
    Ok(())
}
