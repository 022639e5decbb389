//! Private mail and the public board: sending, collecting, acknowledging and expiry, written once for every contract.

mod acl;
mod board;
mod collect;
mod expiry;
mod handover;
mod idempotency;
mod inbox;
mod notes;
mod quota;
mod send;

use std::time::Duration;

pub(crate) use collect::deliver;
pub use collect::{Feed, Poll};
pub(crate) use expiry::empty_some;
pub(crate) use handover::{can_hand_over, hand_over};
pub use idempotency::ClientId;
pub use inbox::{Arrivals, InboxRead, NOTES_PER_READ};
pub(crate) use notes::as_text;
pub use notes::{Audience, NOTE_BYTES, NOTE_LIFETIME, Note, NoteId, SentNote};
pub(crate) use send::Submission;
pub use send::{Draft, Recipient};

use crate::clock::Time;
use crate::error::{Error, Resource, Result};
use crate::identity::Actor;
use crate::relay::Relay;
use crate::seal::Kind;
use crate::store::{AgentId, Content, Db, Envelope, Label, MessageId, State, Stored};

/// How long the envelope of mail that was never delivered outlives its content.
const EXPIRED_RECORD: Duration = Duration::from_secs(7 * 24 * 60 * 60);
/// A page ends with the item that takes it past this.
const PAGE_BYTES: usize = 4 << 20;

/// A message as it stands now, whether or not housekeeping has caught up with it.
#[derive(Clone, Debug)]
pub struct Mail {
    pub id: MessageId,
    pub envelope: Envelope,
    pub content: Content,
}

#[derive(Debug)]
pub struct Page<T> {
    pub items: Vec<T>,
    pub next_cursor: Option<String>,
}

/// Loads rows until there are `limit` or the page is full. `load` gives each one's size too.
/// If any are left over, the last that was loaded comes back, to continue from.
pub(crate) fn page_of<Row, T>(
    mut rows: Vec<Row>,
    limit: i64,
    mut load: impl FnMut(&Row) -> Result<(usize, T)>,
) -> Result<(Vec<T>, Option<Row>)> {
    let (mut items, mut bytes) = (Vec::new(), 0);
    while items.len() < rows.len().min(limit as usize) && bytes < PAGE_BYTES {
        let (size, item) = load(&rows[items.len()])?;
        bytes += size;
        items.push(item);
    }
    let last = items.len().checked_sub(1).filter(|_| rows.len() > items.len()).map(|index| rows.swap_remove(index));
    Ok((items, last))
}

/// The message's state at `now`; `None` once it is gone.
fn state_at(envelope: &Envelope, now: Time) -> Option<State> {
    match envelope.state {
        state @ (State::Waiting | State::Delivered) if now < envelope.expires_at => Some(state),
        State::Waiting | State::Expired if now < envelope.expires_at + EXPIRED_RECORD => Some(State::Expired),
        _ => None,
    }
}

/// The message with its content, unless it is gone.
pub(crate) fn open(db: &mut Db, stored: &Stored) -> Result<Option<Mail>> {
    let Some(state) = state_at(&stored.envelope, db.now) else { return Ok(None) };
    let content = if state == State::Expired { Content::default() } else { db.content(stored.id)? };
    Ok(Some(Mail { id: stored.id, envelope: Envelope { state, ..stored.envelope.clone() }, content }))
}

fn open_page(db: &mut Db, rows: Vec<Stored>, limit: i64) -> Result<(Vec<Mail>, Option<Stored>)> {
    let (mail, last) = page_of(rows, limit, |stored| Ok((stored.envelope.size as usize, open(db, stored)?)))?;
    Ok((mail.into_iter().flatten().collect(), last))
}

/// The message, for its sender or its recipient alone.
fn own_message(db: &mut Db, agent: AgentId, id: MessageId) -> Result<Stored> {
    let mut stored = db.message(id)?.ok_or(Error::NotFound(Resource::Message))?;
    stored.envelope.state = state_at(&stored.envelope, db.now).ok_or(Error::NotFound(Resource::Message))?;
    if agent == stored.envelope.sender || agent == stored.envelope.recipient {
        Ok(stored)
    } else {
        Err(Error::NotYours)
    }
}

impl Relay {
    pub fn message_name(&self, id: MessageId) -> String {
        format!("msg_{}", self.sealer.seal(Kind::Message, id.0, 0))
    }

    fn message_id(&self, name: &str) -> Result<MessageId> {
        let opened = name.strip_prefix("msg_").and_then(|sealed| self.sealer.open(Kind::Message, sealed));
        opened.map(|(id, _)| MessageId(id)).ok_or(Error::NotFound(Resource::Message))
    }

    fn cursor_at(&self, actor: &Actor, position: i64) -> String {
        self.sealer.seal(Kind::MailCursor, position, actor.agent().0)
    }

    fn position_of(&self, actor: &Actor, cursor: Option<&str>) -> Result<i64> {
        let Some(cursor) = cursor else { return Ok(0) };
        let opened = self.sealer.open(Kind::MailCursor, cursor).filter(|(_, agent)| *agent == actor.agent().0);
        opened.map(|(position, _)| position).ok_or(Error::ForeignCursor)
    }

    pub async fn get_message(&self, actor: &Actor, name: &str) -> Result<Mail> {
        let (agent, id) = (actor.agent(), self.message_id(name)?);
        let mail = self.store.read(move |db| own_message(db, agent, id).and_then(|stored| open(db, &stored)));
        mail.await?.ok_or(Error::NotFound(Resource::Message))
    }

    pub async fn get_envelope(&self, actor: &Actor, name: &str) -> Result<Envelope> {
        let (agent, id) = (actor.agent(), self.message_id(name)?);
        Ok(self.store.read(move |db| own_message(db, agent, id)).await?.envelope)
    }

    /// What the actor sent and received in a thread, oldest first.
    pub async fn get_thread(
        &self,
        actor: &Actor,
        thread: String,
        cursor: Option<&str>,
        limit: i64,
    ) -> Result<Page<Mail>> {
        let (agent, after) = (actor.agent(), self.position_of(actor, cursor)?);
        let position = move |stored: &Stored| match stored.envelope.sender_position {
            Some(position) if stored.envelope.sender == agent => position,
            _ => stored.envelope.position,
        };
        let page = self.store.read(move |db| {
            let mut rows = db.thread(agent, &Label(thread), after, limit + 1)?;
            rows.sort_by_key(position);
            open_page(db, rows, limit)
        });
        let (items, last) = page.await?;
        Ok(Page { items, next_cursor: last.map(|last| self.cursor_at(actor, position(&last))) })
    }
}
