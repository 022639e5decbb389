//! The bytes that are stored, in all and for each sender.
//!
//! Transactions on any mailbox change these rows. So each keeps its changes in memory, and writes them once, last and in
//! one order, and nodes neither wait long for each other nor deadlock.

use std::collections::BTreeMap;

use diesel::prelude::*;

use super::schema::{installation, outboxes};
use super::statement::Statement;
use super::{AgentId, Db, Tx};
use crate::error::Result;

/// One transaction's view.
#[derive(Default)]
pub struct Usage {
    /// As first read.
    total: Option<i64>,
    total_change: i64,
    sender_changes: BTreeMap<AgentId, i64>,
}

impl Usage {
    pub fn add_blob(&mut self, bytes: i64) {
        self.total_change += bytes;
    }

    pub fn add_mail(&mut self, sender: AgentId, bytes: i64) {
        self.total_change += bytes;
        *self.sender_changes.entry(sender).or_default() += bytes;
    }
}

impl Db<'_> {
    /// What messages and blobs took at the last commit.
    pub fn committed_bytes(&mut self) -> Result<i64> {
        Ok(run!(self.connection, |c| installation::table.select(installation::stored_bytes).first(c))?)
    }

    fn committed_sent_bytes(&mut self, sender: AgentId) -> Result<i64> {
        Ok(run!(self.connection, |c| outboxes::table.find(sender).select(outboxes::bytes).get_result(c))?)
    }
}

impl Tx<'_> {
    /// What messages and blobs take, leaving out what other nodes have yet to commit.
    pub fn stored_bytes(&mut self) -> Result<i64> {
        let committed = match self.usage.total {
            Some(bytes) => bytes,
            None => self.committed_bytes()?,
        };
        self.usage.total = Some(committed);
        Ok(committed + self.usage.total_change)
    }

    pub fn sent_bytes(&mut self, sender: AgentId) -> Result<i64> {
        Ok(self.committed_sent_bytes(sender)? + self.usage.sender_changes.get(&sender).unwrap_or(&0))
    }

    pub(super) fn insert_outbox(&mut self, agent: AgentId) -> Result<()> {
        let empty = (outboxes::agent.eq(agent), outboxes::bytes.eq(0));
        run!(self.changing(), |c| diesel::insert_into(outboxes::table).values(empty).execute(c))?;
        Ok(())
    }

    pub(super) fn save_usage(&mut self) -> Result<()> {
        let Usage { total_change, sender_changes, .. } = std::mem::take(&mut self.usage);
        for (sender, change) in sender_changes {
            Statement([("UPDATE outboxes SET bytes = bytes + ", change), (" WHERE agent = ", sender.0)]).run(self)?;
        }
        if total_change != 0 {
            Statement([("UPDATE installation SET stored_bytes = stored_bytes + ", total_change)]).run(self)?;
        }
        Ok(())
    }
}
