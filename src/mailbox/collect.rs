//! Handing mail to its recipient: polls, waits, pushes and acknowledgements.

use std::collections::HashMap;
use std::time::Duration;

use super::{EXPIRED_RECORD, Mail, Page, open, open_page, quota, state_at};
use crate::clock::Time;
use crate::error::Result;
use crate::identity::Actor;
use crate::relay::Relay;
use crate::signals::Watch;
use crate::store::{AgentId, Db, InboxFilter, Label, MessageId, PublicKey, State, Stored, Tx};

/// A feed holds this much, and one message more, for a reader that stalls.
const FEED_BYTES: i64 = 256 << 10;
const FEED_MESSAGES: i64 = 100;

#[derive(Clone, Debug)]
pub struct Poll {
    pub state: State,
    pub sender: Option<PublicKey>,
    pub in_reply_to: Option<String>,
    pub cursor: Option<String>,
    pub limit: i64,
    /// Marks the waiting mail that the poll returns as delivered.
    pub deliver: bool,
    /// How long to wait when there is no waiting mail.
    pub wait: Duration,
}

/// What an acknowledgement found, for each of the recipient's unexpired messages that it named.
pub(crate) struct Acknowledged {
    at: Time,
    was_waiting: HashMap<MessageId, bool>,
}

impl Acknowledged {
    /// Whether it was this acknowledgement that ended the message's wait.
    pub fn took(&self, id: MessageId) -> bool {
        self.was_waiting.get(&id) == Some(&true)
    }
}

/// Marks those of `ids` that wait for `recipient` as delivered.
pub(crate) fn deliver(tx: &mut Tx, recipient: AgentId, ids: &[MessageId]) -> Result<Acknowledged> {
    let mail = tx.messages(ids)?;
    deliver_stored(tx, recipient, mail)
}

/// The same, for messages that this transaction has just read.
pub(super) fn deliver_stored(tx: &mut Tx, recipient: AgentId, mail: Vec<Stored>) -> Result<Acknowledged> {
    let (mut was_waiting, mut waiting) = (HashMap::new(), Vec::new());
    for stored in mail.into_iter().filter(|stored| stored.envelope.recipient == recipient) {
        if let Some(state @ (State::Waiting | State::Delivered)) = state_at(&stored.envelope, tx.now) {
            was_waiting.insert(stored.id, state == State::Waiting);
            waiting.extend((state == State::Waiting).then_some(stored));
        }
    }
    if !waiting.is_empty() {
        quota::release(tx, waiting.iter().map(|stored| &stored.envelope))?;
        tx.mark_delivered(&Vec::from_iter(waiting.iter().map(|stored| stored.id)))?;
    }
    Ok(Acknowledged { at: tx.now, was_waiting })
}

fn matching(db: &mut Db, poll: &Poll, recipient: AgentId, after: i64) -> Result<Vec<Stored>> {
    let sender = match poll.sender.map(|key| db.standing(key)).transpose()? {
        Some(None) => return Ok(Vec::new()),
        known => known.flatten().map(|standing| standing.agent),
    };
    let in_reply_to = poll.in_reply_to.clone().map(Label);
    let filter = InboxFilter { recipient, sender, in_reply_to, after, limit: poll.limit + 1 };
    let mut rows = db.inbox(&filter, poll.state)?;
    if poll.state == State::Expired {
        rows.extend(db.overdue_inbox(&filter, db.now - EXPIRED_RECORD)?);
        rows.sort_by_key(|stored| stored.envelope.position);
    }
    Ok(rows)
}

impl Relay {
    pub async fn poll_messages(&self, actor: &Actor, poll: Poll) -> Result<Page<Mail>> {
        if poll.wait.is_zero() || poll.state != State::Waiting {
            return self.collect(actor, &poll).await;
        }
        let deadline = self.clock.now() + poll.wait;
        // Watching starts before the first look, so that nothing slips in between.
        let mut watch = self.watch(actor).await?;
        loop {
            let page = self.collect(actor, &poll).await?;
            if !page.items.is_empty() || self.clock.now() >= deadline {
                return Ok(page);
            }
            let arrival = self.stopping.run_until_cancelled(self.clock.before(deadline, watch.mail()));
            let Some(is_unchanged) = arrival.await.flatten() else { return Ok(page) };
            if !is_unchanged && self.renew_watch(actor, &mut watch).await.is_err() {
                return Ok(page);
            }
        }
    }

    async fn collect(&self, actor: &Actor, poll: &Poll) -> Result<Page<Mail>> {
        let (recipient, after) = (actor.agent(), self.position_of(actor, poll.cursor.as_deref())?);
        loop {
            let query = poll.clone();
            let read = move |db: &mut Db| {
                matching(db, &query, recipient, after).and_then(|rows| open_page(db, rows, query.limit))
            };
            let (mut items, last) = self.store.read(read).await?;
            if poll.deliver && poll.state == State::Waiting && !items.is_empty() {
                let ids = Vec::from_iter(items.iter().map(|mail| mail.id));
                let marked = self.store.write(actor.write(), move |tx| deliver(tx, recipient, &ids)).await?;
                // A concurrent poll may have taken some, or all.
                items.retain(|mail| marked.took(mail.id));
                if items.is_empty() {
                    continue;
                }
                for mail in &mut items {
                    (mail.envelope.state, mail.envelope.delivered_at) = (State::Delivered, Some(marked.at));
                }
            }
            return Ok(Page { items, next_cursor: last.map(|last| self.cursor_at(actor, last.envelope.position)) });
        }
    }

    /// Marks mail as delivered. Returns the names that are the actor's unexpired mail, then the rest.
    pub async fn acknowledge_messages(&self, actor: &Actor, names: Vec<String>) -> Result<(Vec<String>, Vec<String>)> {
        let (recipient, ids) = (actor.agent(), Vec::from_iter(names.iter().flat_map(|name| self.message_id(name))));
        let marked = self.store.write(actor.write(), move |tx| deliver(tx, recipient, &ids)).await?;
        let known = |name: &String| self.message_id(name).is_ok_and(|id| marked.was_waiting.contains_key(&id));
        Ok(names.into_iter().partition(known))
    }

    /// After a change of standing, which may have left the actor's as it was.
    async fn renew_watch(&self, actor: &Actor, watch: &mut Watch) -> Result<()> {
        *watch = Box::pin(self.watch(actor)).await?;
        Ok(())
    }

    pub async fn feed(&self, actor: &Actor) -> Result<Feed> {
        Ok(Feed { actor: *actor, watch: self.watch(actor).await?, after: 0, caught_up: false })
    }
}

/// An agent's waiting mail, then its new mail, each message once. It reads from the store at its reader's pace,
/// so a reader that stalls holds no backlog in memory.
pub struct Feed {
    actor: Actor,
    watch: Watch,
    after: i64,
    caught_up: bool,
}

impl Feed {
    /// Waits for some mail; `None` once the agent is suspended or deleted. Dropping the future loses nothing.
    pub async fn next(&mut self, relay: &Relay) -> Result<Option<Vec<Mail>>> {
        loop {
            if self.caught_up
                && !self.watch.mail().await
                && relay.renew_watch(&self.actor, &mut self.watch).await.is_err()
            {
                return Ok(None);
            }
            self.caught_up = false;
            let filter = InboxFilter { after: self.after, ..InboxFilter::first(FEED_MESSAGES, self.actor.agent()) };
            let (mail, caught_up) = relay.store.read(move |db| read_feed(db, &filter)).await?;
            self.caught_up = caught_up;
            if let Some(last) = mail.last() {
                self.after = last.envelope.position;
                return Ok(Some(mail));
            }
        }
    }

    /// Waits until the agent is suspended or deleted.
    pub fn evicted<'a>(&self, relay: &'a Relay) -> impl Future<Output = ()> + use<'a> {
        let (actor, mut watch) = (self.actor, self.watch.clone());
        async move { while watch.mail().await || relay.renew_watch(&actor, &mut watch).await.is_ok() {} }
    }
}

/// Some mail, and whether that was all.
fn read_feed(db: &mut Db, filter: &InboxFilter) -> Result<(Vec<Mail>, bool)> {
    let (mut mail, mut bytes) = (Vec::new(), 0);
    for stored in db.inbox(filter, State::Waiting)? {
        mail.extend(open(db, &stored)?);
        bytes += stored.envelope.size;
        if bytes >= FEED_BYTES {
            return Ok((mail, false));
        }
    }
    let all = (mail.len() as i64) < filter.limit;
    Ok((mail, all))
}
