//! Each mailbox's counters, policy and access list.

use diesel::dsl::{exists, not};
use diesel::prelude::*;

use super::pipeline::Pipeline;
use super::schema::{
    acl_entries, agent_keys, agents, inbox_shares, installation, mailboxes, profiles, registrations, webhooks,
};
use super::statement::Statement;
use super::{Account, AgentId, Db, InboxPolicy, Load, PublicKey, Tx};
use crate::clock::Time;
use crate::error::Result;

#[derive(Clone, Copy, Debug, Queryable)]
pub struct Mailbox {
    pub agent: AgentId,
    pub policy: InboxPolicy,
    /// Orders all that the agent receives, and what it sends in threads. It never goes back.
    pub last_position: i64,
    pub waiting: Load,
    /// The part of `waiting` that is in no sender's share.
    pub unmetered: Load,
}

#[derive(Clone, Debug, Queryable, Selectable)]
#[diesel(table_name = acl_entries)]
pub struct AclEntry {
    pub id: i64,
    pub peer_key: PublicKey,
    pub allowed: bool,
    pub created_at: Time,
}

/// All that a send must know of its recipient, from one query.
#[derive(Clone, Copy, Debug, Queryable)]
pub struct Destination {
    pub account: Account,
    pub mailbox: Mailbox,
    pub has_acl: bool,
    pub has_webhook: bool,
}

/// The columns of a [`Mailbox`].
macro_rules! mailbox {
    () => {{
        use mailboxes::{last_position, policy, unmetered_bytes, unmetered_messages, waiting_bytes, waiting_messages};
        (
            mailboxes::agent,
            policy,
            last_position,
            (waiting_bytes, waiting_messages),
            (unmetered_bytes, unmetered_messages),
        )
    }};
}

macro_rules! destinations {
    () => {{
        let has_acl = exists(acl_entries::table.filter(acl_entries::owner.eq(agents::id)));
        let both = agents::table.inner_join(mailboxes::table.on(mailboxes::agent.eq(agents::id)));
        both.select((account!(), mailbox!(), has_acl, has_row_in!(webhooks)))
    }};
}

impl Destination {
    pub(super) fn load_all<'a>(pipeline: &mut Pipeline<'a>, ids: Vec<AgentId>, found: &'a mut Vec<Self>) {
        pipeline.load(destinations!().filter(agents::id.eq_any(ids)), found);
    }
}

impl Db<'_> {
    fn unsaved_mailbox(&self, agent: AgentId) -> Option<Mailbox> {
        self.batch.as_ref()?.new_counters.get(&agent).copied()
    }

    pub fn mailbox(&mut self, agent: AgentId) -> Result<Mailbox> {
        match self.unsaved_mailbox(agent) {
            Some(mailbox) => Ok(mailbox),
            None => Ok(run!(self.connection, |c| mailboxes::table.find(agent).select(mailbox!()).get_result(c))?),
        }
    }

    pub fn destination(&mut self, agent: AgentId) -> Result<Option<Destination>> {
        let Some(batch) = &self.batch else {
            return Ok(
                run!(self.connection, |c| destinations!().filter(agents::id.eq(agent)).get_result(c)).optional()?
            );
        };
        let current =
            |read: &Destination| Destination { mailbox: self.unsaved_mailbox(agent).unwrap_or(read.mailbox), ..*read };
        Ok(batch.destinations.get(&agent).map(current))
    }

    pub fn inbox_share(&mut self, recipient: AgentId, sender: AgentId) -> Result<Load> {
        let query = inbox_shares::table.find((recipient, sender)).select((inbox_shares::bytes, inbox_shares::messages));
        Ok(run!(self.connection, |c| query.get_result(c)).optional()?.unwrap_or_default())
    }

    /// `owner`'s entries for every key that `peer` has had, blocks first.
    pub fn acl_entries_about(&mut self, owner: AgentId, peer: AgentId) -> Result<Vec<AclEntry>> {
        let keys = agent_keys::table.filter(agent_keys::agent.eq(peer)).select(agent_keys::public_key);
        let query = acl_entries::table.filter(acl_entries::owner.eq(owner).and(acl_entries::peer_key.eq_any(keys)));
        Ok(run!(self.connection, |c| query.order(acl_entries::allowed).select(AclEntry::as_select()).load(c))?)
    }

    pub fn acl_entry(&mut self, owner: AgentId, peer: PublicKey) -> Result<Option<AclEntry>> {
        let query = acl_entries::table.filter(acl_entries::owner.eq(owner).and(acl_entries::peer_key.eq(peer)));
        Ok(run!(self.connection, |c| query.select(AclEntry::as_select()).get_result(c)).optional()?)
    }

    pub fn acl_entries(&mut self, owner: AgentId) -> Result<Vec<AclEntry>> {
        let query = acl_entries::table.filter(acl_entries::owner.eq(owner)).order(acl_entries::id);
        Ok(run!(self.connection, |c| query.select(AclEntry::as_select()).load(c))?)
    }

    pub fn acl_size(&mut self, owner: AgentId) -> Result<i64> {
        Ok(run!(self.connection, |c| acl_entries::table.filter(acl_entries::owner.eq(owner)).count().get_result(c))?)
    }
}

impl Tx<'_> {
    pub(super) fn insert_mailbox(&mut self, agent: AgentId) -> Result<()> {
        use mailboxes::{last_position, policy, unmetered_bytes, unmetered_messages, waiting_bytes, waiting_messages};
        let loads = (waiting_bytes.eq(0), waiting_messages.eq(0), unmetered_bytes.eq(0), unmetered_messages.eq(0));
        let empty = (mailboxes::agent.eq(agent), policy.eq(InboxPolicy::Blocklist), last_position.eq(0), loads);
        run!(self.changing(), |c| diesel::insert_into(mailboxes::table).values(empty).execute(c))?;
        Ok(())
    }

    pub fn save_counters(&mut self, mailbox: Mailbox) -> Result<()> {
        if let Some(batch) = self.changing_batch() {
            batch.new_counters.insert(mailbox.agent, mailbox);
            return Ok(());
        }
        let update = Statement([
            ("UPDATE mailboxes SET last_position = ", mailbox.last_position),
            (", waiting_bytes = ", mailbox.waiting.bytes),
            (", waiting_messages = ", mailbox.waiting.messages),
            (", unmetered_bytes = ", mailbox.unmetered.bytes),
            (", unmetered_messages = ", mailbox.unmetered.messages),
            (" WHERE agent = ", mailbox.agent.0),
        ]);
        update.run(self)
    }

    pub fn set_policy(&mut self, agent: AgentId, policy: InboxPolicy) -> Result<()> {
        let update = diesel::update(mailboxes::table.find(agent)).set(mailboxes::policy.eq(policy));
        run!(self.changing(), |c| update.execute(c))?;
        Ok(())
    }

    pub fn change_inbox_share(&mut self, recipient: AgentId, sender: AgentId, change: Load) -> Result<()> {
        let Load { bytes, messages } = self.inbox_share(recipient, sender)? + change;
        let key = (inbox_shares::recipient.eq(recipient), inbox_shares::sender.eq(sender));
        let row = (key, inbox_shares::bytes.eq(bytes), inbox_shares::messages.eq(messages));
        run!(self.changing(), |c| {
            diesel::delete(inbox_shares::table.find((recipient, sender))).execute(c)?;
            if bytes > 0 {
                diesel::insert_into(inbox_shares::table).values(row).execute(c)?;
            }
        });
        Ok(())
    }

    pub fn put_acl_entry(&mut self, owner: AgentId, peer: PublicKey, allowed: bool) -> Result<AclEntry> {
        let allow = acl_entries::allowed.eq(allowed);
        let row =
            (acl_entries::owner.eq(owner), acl_entries::peer_key.eq(peer), allow, acl_entries::created_at.eq(self.now));
        let insert = diesel::insert_into(acl_entries::table).values(row);
        let upsert = insert.on_conflict((acl_entries::owner, acl_entries::peer_key)).do_update().set(allow);
        Ok(run!(self.changing(), |c| upsert.returning(AclEntry::as_returning()).get_result(c))?)
    }

    pub fn delete_acl_entry(&mut self, id: i64) -> Result<()> {
        run!(self.changing(), |c| diesel::delete(acl_entries::table.find(id)).execute(c))?;
        Ok(())
    }

    pub fn delete_acl(&mut self, owner: AgentId) -> Result<()> {
        run!(self.changing(), |c| diesel::delete(acl_entries::table.filter(acl_entries::owner.eq(owner))).execute(c))?;
        Ok(())
    }
}
