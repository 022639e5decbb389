//! Messages: their envelopes and their contents.

use std::collections::BTreeSet;

use diesel::prelude::*;

use super::connection::Connection;
use super::schema::{attachments, contents, deliveries, messages};
use super::statement::Statement;
use super::{AgentId, Db, Fit, Label, Load, MessageId, PublicKey, State, Tx};
use crate::clock::Time;
use crate::error::{Error, Result};

/// A message is buried if this many may be waiting before it.
pub const BURIED_UNDER: i64 = 8192;

#[derive(Clone, Debug, Queryable, Selectable, Insertable)]
#[diesel(table_name = messages, treat_none_as_default_value = false)]
pub struct Envelope {
    pub recipient: AgentId,
    /// In the recipient's mailbox.
    pub position: i64,
    pub sender: AgentId,
    /// In the sender's mailbox, for mail to another agent in a thread.
    pub sender_position: Option<i64>,
    pub recipient_key: PublicKey,
    pub sender_key: PublicKey,
    pub state: State,
    /// What it counts against quotas. Zero once its content is gone.
    pub size: i64,
    /// Whether it also counts against the quotas on numbers of messages. False once its content is gone.
    pub counted: bool,
    /// Whether it counts in its sender's share of the inbox.
    pub metered: bool,
    /// Whether much was waiting when it came. Only such mail is indexed by its sender too, at the cost of a page.
    pub buried: bool,
    pub fit: Fit,
    pub content_type: Label,
    pub thread: Option<Label>,
    pub in_reply_to: Option<Label>,
    pub created_at: Time,
    pub expires_at: Time,
    pub delivered_at: Option<Time>,
    /// When housekeeping must next look at it.
    pub sweep_at: Time,
}

impl Envelope {
    pub fn load(&self) -> Load {
        Load { bytes: self.size, messages: self.counted.into() }
    }
}

#[derive(Clone, Debug, Queryable, Selectable)]
#[diesel(table_name = messages)]
pub struct Stored {
    pub id: MessageId,
    #[diesel(embed)]
    pub envelope: Envelope,
}

/// JSON texts, as they were sent.
#[derive(Clone, Debug, Default, PartialEq, Eq, Queryable, Selectable, Insertable)]
#[diesel(table_name = contents, treat_none_as_default_value = false)]
pub struct Content {
    /// The sender's own id for the message, where its contract shows that to the recipient. It is not JSON.
    pub client_id: Option<String>,
    pub body: Option<String>,
    pub metadata: Option<String>,
    pub attachments: Option<String>,
}

#[derive(Clone, Debug)]
pub struct InboxFilter {
    pub recipient: AgentId,
    pub sender: Option<AgentId>,
    pub in_reply_to: Option<Label>,
    pub after: i64,
    pub limit: i64,
}

impl InboxFilter {
    /// The oldest mail, from anybody.
    pub fn first(limit: i64, recipient: AgentId) -> Self {
        Self { recipient, sender: None, in_reply_to: None, after: 0, limit }
    }
}

/// A boxed query for one page of an inbox, still without its recipient and state.
macro_rules! inbox_page {
    ($filter:expr) => {{
        let mut query = messages::table
            .select(Stored::as_select())
            .filter(messages::position.gt($filter.after))
            .order(messages::position)
            .limit($filter.limit)
            .into_boxed();
        if let Some(sender) = $filter.sender {
            query = query.filter(messages::sender.eq(sender));
        }
        if let Some(original) = &$filter.in_reply_to {
            query = query.filter(messages::in_reply_to.eq(original));
        }
        query
    }};
}

/// The waiting mail that a reader of plain text has not acknowledged.
macro_rules! unacknowledged {
    ($recipient:expr, $now:expr) => {
        messages::table
            .filter(messages::recipient.eq($recipient).and(messages::state.eq(State::Waiting)))
            .filter(messages::expires_at.gt($now).and(messages::fit.ne(Fit::Noticed)))
    };
}

impl Db<'_> {
    pub fn unacknowledged(&mut self, recipient: AgentId, after: i64, limit: i64) -> Result<Vec<Stored>> {
        let query = unacknowledged!(recipient, self.now).filter(messages::position.gt(after)).order(messages::position);
        Ok(run!(self.connection, |c| query.limit(limit).select(Stored::as_select()).load(c))?)
    }

    pub fn count_unacknowledged(&mut self, recipient: AgentId, most: i64) -> Result<i64> {
        let query = unacknowledged!(recipient, self.now).select(messages::position).limit(most);
        Ok(run!(self.connection, |c| query.load::<i64>(c))?.len() as i64)
    }

    pub fn message(&mut self, id: MessageId) -> Result<Option<Stored>> {
        Ok(run!(self.connection, |c| messages::table.find(id).select(Stored::as_select()).get_result(c)).optional()?)
    }

    /// Those that exist, each once, in no order.
    pub fn messages(&mut self, ids: &[MessageId]) -> Result<Vec<Stored>> {
        if let Connection::Postgres(c) = &mut *self.connection {
            return Ok(messages::table.filter(messages::id.eq_any(ids)).select(Stored::as_select()).load(c)?);
        }
        // SQLite would prepare a statement for each length of list.
        BTreeSet::from_iter(ids).into_iter().filter_map(|id| self.message(*id).transpose()).collect()
    }

    pub fn content(&mut self, id: MessageId) -> Result<Content> {
        Ok(run!(self.connection, |c| contents::table.find(id).select(Content::as_select()).get_result(c))?)
    }

    /// The mail in `state` that housekeeping is not due to change.
    pub fn inbox(&mut self, filter: &InboxFilter, state: State) -> Result<Vec<Stored>> {
        let current = messages::state.eq(state).and(messages::sweep_at.gt(self.now));
        let mine = messages::recipient.eq(filter.recipient).and(current);
        let by_sender_alone = filter.sender.is_some() && filter.in_reply_to.is_none() && state == State::Waiting;
        let Some(depth) = by_sender_alone.then(|| self.where_all_is_buried(filter)).transpose()?.flatten() else {
            return Ok(run!(self.connection, |c| inbox_page!(filter).filter(mine).load(c))?);
        };
        let below = InboxFilter { after: depth - 1, ..filter.clone() };
        Ok(run!(self.connection, |c| {
            let mut page = inbox_page!(filter).filter(mine.and(messages::position.lt(depth))).load(c)?;
            page.extend(inbox_page!(below).filter(mine.and(messages::buried)).load(c)?);
            page.truncate(filter.limit as usize);
            page
        }))
    }

    /// A position from which all waiting mail is buried, if the inbox is so long. Nothing is ever put before a message.
    fn where_all_is_buried(&mut self, filter: &InboxFilter) -> Result<Option<i64>> {
        let waiting = messages::recipient.eq(filter.recipient).and(messages::state.eq(State::Waiting));
        let query = messages::table.filter(waiting.and(messages::position.gt(filter.after))).order(messages::position);
        Ok(run!(self.connection, |c| query.select(messages::position).offset(BURIED_UNDER).first(c)).optional()?)
    }

    /// The waiting mail that expired after `since`, and that housekeeping has not reached.
    pub fn overdue_inbox(&mut self, filter: &InboxFilter, since: Time) -> Result<Vec<Stored>> {
        let overdue = messages::sweep_at.gt(since).and(messages::sweep_at.le(self.now));
        // The sum steers the planner to the few overdue rows, and away from a long inbox.
        let mine = (messages::recipient + 0).eq(filter.recipient).and(messages::state.eq(State::Waiting));
        Ok(run!(self.connection, |c| inbox_page!(filter).filter(mine.and(overdue)).load(c))?)
    }

    /// Up to `limit` messages that `agent` received in a thread, and as many that it sent, in no order.
    pub fn thread(&mut self, agent: AgentId, thread: &Label, after: i64, limit: i64) -> Result<Vec<Stored>> {
        use messages::{position, sender_position};
        let in_thread = messages::table.filter(messages::thread.eq(thread)).limit(limit);
        let received = in_thread.filter(messages::recipient.eq(agent).and(position.gt(after))).order(position);
        let sent = in_thread.filter(messages::sender.eq(agent).and(sender_position.gt(after))).order(sender_position);
        Ok(run!(self.connection, |c| {
            let mut both = received.select(Stored::as_select()).load(c)?;
            both.extend(sent.select(Stored::as_select()).load(c)?);
            both
        }))
    }

    /// Some of `recipient`'s mail, whatever its state.
    pub fn any_mail(&mut self, recipient: AgentId, limit: i64) -> Result<Vec<Stored>> {
        let query = messages::table.filter(messages::recipient.eq(recipient)).limit(limit);
        Ok(run!(self.connection, |c| query.select(Stored::as_select()).load(c))?)
    }

    pub fn mail_to_sweep(&mut self, limit: i64) -> Result<Vec<Stored>> {
        let query = messages::table.filter(messages::sweep_at.le(self.now)).order(messages::sweep_at).limit(limit);
        Ok(run!(self.connection, |c| query.select(Stored::as_select()).load(c))?)
    }
}

impl Tx<'_> {
    pub fn insert_message(&mut self, envelope: &Envelope, content: &Content) -> Result<MessageId> {
        self.usage.add_mail(envelope.sender, envelope.load());
        if let Some(batch) = self.changing_batch() {
            let id = MessageId(batch.free_ids.pop().ok_or_else(|| Error::storage("a send stored two messages"))?);
            batch.new_messages.push((id, envelope.clone(), content.clone()));
            return Ok(id);
        }
        let id = MessageId(insert_for_id!(self, diesel::insert_into(messages::table).values(envelope), messages::id)?);
        let insert = diesel::insert_into(contents::table).values((contents::message.eq(id), content));
        run!(self.changing(), |c| insert.execute(c))?;
        Ok(id)
    }

    /// Also cancels their webhook deliveries.
    pub fn mark_delivered(&mut self, ids: &[MessageId]) -> Result<()> {
        let now = self.now;
        if let Connection::Postgres(c) = self.changing() {
            let columns = (messages::state.eq(State::Delivered), messages::delivered_at.eq(now));
            diesel::update(messages::table.filter(messages::id.eq_any(ids))).set(columns).execute(c)?;
            diesel::delete(deliveries::table.filter(deliveries::message.eq_any(ids))).execute(c)?;
            return Ok(());
        }
        ids.iter().try_for_each(|id| {
            let state = ("UPDATE messages SET state = ", State::Delivered as i64);
            Statement([state, (", delivered_at = ", now.0), (" WHERE id = ", id.0)]).run(self)?;
            self.delete_delivery(*id).map(drop)
        })
    }

    pub fn mark_noticed(&mut self, id: MessageId) -> Result<()> {
        let update = diesel::update(messages::table.find(id)).set(messages::fit.eq(Fit::Noticed));
        run!(self.changing(), |c| update.execute(c))?;
        Ok(())
    }

    pub fn move_message(&mut self, id: MessageId, recipient: AgentId, position: i64, metered: bool) -> Result<()> {
        let place = (messages::recipient.eq(recipient), messages::position.eq(position));
        let columns = (place, messages::metered.eq(metered), messages::buried.eq(true));
        let attached = attachments::table.filter(attachments::message.eq(id));
        run!(self.changing(), |c| {
            diesel::update(messages::table.find(id)).set(columns).execute(c)?;
            diesel::update(attached).set(attachments::recipient.eq(recipient)).execute(c)?;
        });
        Ok(())
    }

    /// Drops a message's content, and keeps its envelope until `forget_at`.
    pub fn mark_expired(&mut self, message: &Stored, forget_at: Time) -> Result<()> {
        self.delete_content(message)?;
        let update = Statement([
            ("UPDATE messages SET size = 0, counted = FALSE, state = ", State::Expired as i64),
            (", sweep_at = ", forget_at.0),
            (" WHERE id = ", message.id.0),
        ]);
        update.run(self)
    }

    pub fn delete_message(&mut self, message: &Stored) -> Result<()> {
        self.delete_content(message)?;
        run!(self.changing(), |c| diesel::delete(messages::table.find(message.id)).execute(c))?;
        Ok(())
    }

    fn delete_content(&mut self, message: &Stored) -> Result<()> {
        self.usage.add_mail(message.envelope.sender, -message.envelope.load());
        run!(self.changing(), |c| {
            diesel::delete(contents::table.find(message.id)).execute(c)?;
            diesel::delete(attachments::table.filter(attachments::message.eq(message.id))).execute(c)?;
            diesel::delete(deliveries::table.find(message.id)).execute(c)?;
        });
        Ok(())
    }
}
