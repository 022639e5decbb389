//! Each mailbox's counters, policy and access list.

use diesel::prelude::*;

use super::schema::{acl_entries, inbox_shares, mailboxes};
use super::statement::Statement;
use super::{AgentId, Db, InboxPolicy, PublicKey, Tx};
use crate::clock::Time;
use crate::error::Result;

#[derive(Clone, Copy, Debug, Queryable, Insertable)]
#[diesel(table_name = mailboxes)]
pub struct Mailbox {
    pub agent: AgentId,
    pub policy: InboxPolicy,
    /// Orders all that the agent receives, and what it sends in threads. It never goes back.
    pub last_position: i64,
    pub waiting_bytes: i64,
    /// The part of `waiting_bytes` that is in no sender's share.
    pub unmetered_bytes: i64,
}

#[derive(Clone, Debug, Queryable, Selectable)]
#[diesel(table_name = acl_entries)]
pub struct AclEntry {
    pub id: i64,
    pub peer_key: PublicKey,
    pub allowed: bool,
    pub created_at: Time,
}

impl Db<'_> {
    pub fn mailbox(&mut self, agent: AgentId) -> Result<Mailbox> {
        Ok(run!(self.connection, |c| mailboxes::table.find(agent).get_result(c))?)
    }

    pub fn inbox_share(&mut self, recipient: AgentId, sender: AgentId) -> Result<i64> {
        let query = inbox_shares::table.find((recipient, sender)).select(inbox_shares::bytes);
        Ok(run!(self.connection, |c| query.get_result(c)).optional()?.unwrap_or(0))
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
        let empty =
            Mailbox { agent, policy: InboxPolicy::Blocklist, last_position: 0, waiting_bytes: 0, unmetered_bytes: 0 };
        run!(self.changing(), |c| diesel::insert_into(mailboxes::table).values(empty).execute(c))?;
        Ok(())
    }

    pub fn save_counters(&mut self, mailbox: Mailbox) -> Result<()> {
        let update = Statement([
            ("UPDATE mailboxes SET last_position = ", mailbox.last_position),
            (", waiting_bytes = ", mailbox.waiting_bytes),
            (", unmetered_bytes = ", mailbox.unmetered_bytes),
            (" WHERE agent = ", mailbox.agent.0),
        ]);
        update.run(self)
    }

    pub fn set_policy(&mut self, agent: AgentId, policy: InboxPolicy) -> Result<()> {
        let update = diesel::update(mailboxes::table.find(agent)).set(mailboxes::policy.eq(policy));
        run!(self.changing(), |c| update.execute(c))?;
        Ok(())
    }

    pub fn change_inbox_share(&mut self, recipient: AgentId, sender: AgentId, change: i64) -> Result<()> {
        let bytes = self.inbox_share(recipient, sender)? + change;
        let row =
            (inbox_shares::recipient.eq(recipient), inbox_shares::sender.eq(sender), inbox_shares::bytes.eq(bytes));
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
