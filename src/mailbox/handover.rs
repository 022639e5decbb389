//! Giving the mail that waits for a key to the agent that has proven it.

use super::quota;
use crate::error::Result;
use crate::signals::Event;
use crate::store::{AgentId, Db, InboxFilter, State, Stored, Tx};
use crate::webhooks;

/// They move in the transaction that moves the key, which every other write waits for.
const MOST_MESSAGES: usize = 250;

fn waiting(db: &mut Db, recipient: AgentId) -> Result<Vec<Stored>> {
    db.inbox(&InboxFilter::first(MOST_MESSAGES as i64 + 1, recipient), State::Waiting)
}

pub(crate) fn can_hand_over(db: &mut Db, from: AgentId) -> Result<bool> {
    Ok(waiting(db, from)?.len() <= MOST_MESSAGES)
}

/// The mail was accepted once, so no quota refuses it.
pub(crate) fn hand_over(tx: &mut Tx, from: AgentId, to: AgentId) -> Result<()> {
    let (mail, mut mailbox) = (waiting(tx, from)?, tx.mailbox(to)?);
    quota::release(tx, mail.iter().map(|stored| &stored.envelope))?;
    for stored in mail {
        mailbox.last_position += 1;
        quota::count(tx, &mut mailbox, stored.envelope.sender, stored.envelope.load(), true)?;
        tx.move_message(stored.id, to, mailbox.last_position, true)?;
        webhooks::enqueue(tx, to, stored.id)?;
    }
    tx.announce(Event::Mail(to));
    tx.save_counters(mailbox)
}
