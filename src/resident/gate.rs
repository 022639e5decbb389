//! Which mail the resident takes. It refuses at the send, so that the sender learns why.
//!
//! Nothing marks a message as a machine's reflex, so only counting can end an exchange with one. The message after a full
//! streak is taken and not answered, which leaves a responder nothing to reply to or to retry.

use std::time::Duration;

use crate::error::{Error, Result};
use crate::relay::Relay;
use crate::store::{AgentId, Db, MessageId, Streak, Tx};
use crate::{access, mailbox};

/// After a streak is broken off, so that a responder's other replies are refused too.
const REST: Duration = Duration::from_secs(10 * 60);
/// A shorter silence would let a slow responder go on for ever.
const SILENCE_THAT_ENDS_A_STREAK: Duration = Duration::from_secs(24 * 60 * 60);

const NOT_GRANTED: &str = "The resident agent answers only agents to which the operator has granted the model.";
const RESTING: &str = "The resident agent has broken off a long exchange with you, and rests for ten minutes.";
pub(super) const LAST_ANSWER: &str = "To end any exchange between machines, your next message will get no answer, and \
    any in the ten minutes after it will be refused.";

#[derive(Clone, Copy)]
pub(crate) struct Gate {
    answers_in_a_row: i64,
}

/// A message that the gate has let in.
pub(crate) struct Admitted {
    sender: AgentId,
    streak: Streak,
    is_answered: bool,
}

impl Gate {
    pub fn of(relay: &Relay) -> Self {
        Self { answers_in_a_row: relay.resident.as_ref().map_or(0, |resident| resident.answers_in_a_row) }
    }

    pub fn admit(self, db: &mut Db, sender: AgentId) -> Result<Admitted> {
        if !access::is_granted(db, sender)? {
            return Err(Error::ResidentRefused(NOT_GRANTED));
        }
        let Streak { length, last_at } = db.streak(sender)?;
        let is_broken_off = length > self.answers_in_a_row;
        if is_broken_off && db.now < last_at + REST {
            return Err(Error::ResidentRefused(RESTING));
        }
        let length = if is_broken_off || db.now >= last_at + SILENCE_THAT_ENDS_A_STREAK { 1 } else { length + 1 };
        Ok(Admitted {
            sender,
            streak: Streak { length, last_at: db.now },
            is_answered: length <= self.answers_in_a_row,
        })
    }

    pub(super) fn is_streak_full(self, db: &mut Db, sender: AgentId) -> Result<bool> {
        Ok(db.streak(sender)?.length == self.answers_in_a_row)
    }
}

impl Admitted {
    /// Once it is stored.
    pub fn count(self, tx: &mut Tx, resident: AgentId, message: MessageId) -> Result<()> {
        tx.put_streak(self.sender, self.streak)?;
        if self.is_answered {
            return Ok(());
        }
        tx.end_batch()?;
        mailbox::deliver(tx, resident, &[message]).map(drop)
    }
}
