//! What is stored, in all and for each sender and owner.
//!
//! Transactions on any mailbox change these rows. So each keeps its changes in memory, and writes them once, last and in
//! one order, and nodes neither wait long for each other nor deadlock.

use std::collections::{BTreeMap, HashMap};
use std::ops::{Add, AddAssign, Neg};

use diesel::prelude::*;

use super::pipeline::Pipeline;
use super::schema::{installation, outboxes, owners};
use super::statement::{AroundArrays, Statement, numbers};
use super::{AgentId, Db, OwnerId, Tx};
use crate::error::Result;

const TOTAL: (installation::stored_bytes, installation::stored_messages) =
    (installation::stored_bytes, installation::stored_messages);

/// What counts against a quota. Only some messages count by number too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Queryable)]
pub struct Load {
    pub bytes: i64,
    pub messages: i64,
}

impl Add for Load {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { bytes: self.bytes + other.bytes, messages: self.messages + other.messages }
    }
}

impl AddAssign for Load {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Neg for Load {
    type Output = Self;

    fn neg(self) -> Self {
        Self { bytes: -self.bytes, messages: -self.messages }
    }
}

/// One transaction's view.
#[derive(Default)]
pub struct Usage {
    /// As first read.
    total: Option<Load>,
    senders: HashMap<AgentId, Load>,
    owners: HashMap<OwnerId, i64>,
    total_change: Load,
    sender_changes: BTreeMap<AgentId, Load>,
    owner_changes: BTreeMap<OwnerId, i64>,
    pub post_change: i64,
}

impl Usage {
    pub fn add_bytes(&mut self, bytes: i64) {
        self.total_change.bytes += bytes;
    }

    pub fn add_owned(&mut self, owner: OwnerId, bytes: i64) {
        self.add_bytes(bytes);
        *self.owner_changes.entry(owner).or_default() += bytes;
    }

    pub fn add_mail(&mut self, sender: AgentId, load: Load) {
        self.total_change += load;
        *self.sender_changes.entry(sender).or_default() += load;
    }

    fn owners_updates(&self) -> impl Iterator<Item = Statement<2>> {
        self.owner_changes.iter().map(|(owner, bytes)| {
            Statement([("UPDATE owners SET stored_bytes = stored_bytes + ", *bytes), (" WHERE id = ", owner.0)])
        })
    }

    fn total_update(&self) -> Option<Statement<3>> {
        (self.total_change != Load::default() || self.post_change != 0).then_some(Statement([
            ("UPDATE installation SET stored_bytes = stored_bytes + ", self.total_change.bytes),
            (", stored_messages = stored_messages + ", self.total_change.messages),
            (", posts = posts + ", self.post_change),
        ]))
    }

    pub fn save(self, tx: &mut Tx) -> Result<()> {
        for (sender, load) in &self.sender_changes {
            let bytes = ("UPDATE outboxes SET bytes = bytes + ", load.bytes);
            Statement([bytes, (", messages = messages + ", load.messages), (" WHERE agent = ", sender.0)]).run(tx)?;
        }
        self.owners_updates().try_for_each(|update| update.run(tx))?;
        self.total_update().map_or(Ok(()), |update| update.run(tx))
    }

    pub fn save_in(self, pipeline: &mut Pipeline) {
        let (senders, loads) = (self.sender_changes.keys().map(|sender| sender.0), || self.sender_changes.values());
        if !self.sender_changes.is_empty() {
            pipeline.execute(AroundArrays::<_>::new(
                "UPDATE outboxes SET bytes = bytes + a, messages = messages + b FROM unnest(",
                (numbers(senders), numbers(loads().map(|load| load.bytes)), numbers(loads().map(|load| load.messages))),
                ") AS change (id, a, b) WHERE agent = id",
            ));
        }
        self.owners_updates().for_each(|update| pipeline.execute(update));
        self.total_update().into_iter().for_each(|update| pipeline.execute(update));
    }
}

/// What a batch's sends will ask for.
#[derive(Default)]
pub struct ReadAhead {
    total: Vec<Load>,
    senders: Vec<(AgentId, Load)>,
}

impl ReadAhead {
    pub fn load<'a>(&'a mut self, pipeline: &mut Pipeline<'a>, senders: Vec<AgentId>) {
        let theirs = outboxes::table.filter(outboxes::agent.eq_any(senders));
        pipeline.load(theirs.select((outboxes::agent, (outboxes::bytes, outboxes::messages))), &mut self.senders);
        pipeline.load(installation::table.select(TOTAL), &mut self.total);
    }
}

impl From<ReadAhead> for Usage {
    fn from(ahead: ReadAhead) -> Self {
        Self { total: ahead.total.first().copied(), senders: HashMap::from_iter(ahead.senders), ..Self::default() }
    }
}

impl Db<'_> {
    /// What messages and blobs took at the last commit.
    pub fn committed_load(&mut self) -> Result<Load> {
        Ok(run!(self.connection, |c| installation::table.select(TOTAL).first(c))?)
    }

    fn committed_sent_load(&mut self, sender: AgentId) -> Result<Load> {
        let query = outboxes::table.find(sender).select((outboxes::bytes, outboxes::messages));
        Ok(run!(self.connection, |c| query.get_result(c))?)
    }

    fn committed_owned_bytes(&mut self, owner: OwnerId) -> Result<i64> {
        Ok(run!(self.connection, |c| owners::table.find(owner).select(owners::stored_bytes).get_result(c))?)
    }

    fn committed_posts(&mut self) -> Result<i64> {
        Ok(run!(self.connection, |c| installation::table.select(installation::posts).first(c))?)
    }
}

impl Tx<'_> {
    /// What messages and blobs take, leaving out what other nodes have yet to commit.
    pub fn stored_load(&mut self) -> Result<Load> {
        let committed = match self.usage.total {
            Some(load) => load,
            None => self.committed_load()?,
        };
        self.usage.total = Some(committed);
        Ok(committed + self.usage.total_change)
    }

    pub fn sent_load(&mut self, sender: AgentId) -> Result<Load> {
        let committed = match self.usage.senders.get(&sender) {
            Some(load) => *load,
            None => self.committed_sent_load(sender)?,
        };
        Ok(committed + self.usage.sender_changes.get(&sender).copied().unwrap_or_default())
    }

    pub fn owned_bytes(&mut self, owner: OwnerId) -> Result<i64> {
        let committed = match self.usage.owners.get(&owner) {
            Some(bytes) => *bytes,
            None => self.committed_owned_bytes(owner)?,
        };
        self.usage.owners.insert(owner, committed);
        Ok(committed + self.usage.owner_changes.get(&owner).unwrap_or(&0))
    }

    pub fn stored_posts(&mut self) -> Result<i64> {
        Ok(self.committed_posts()? + self.usage.post_change)
    }

    pub(super) fn insert_outbox(&mut self, agent: AgentId) -> Result<()> {
        let empty = (outboxes::agent.eq(agent), outboxes::bytes.eq(0), outboxes::messages.eq(0));
        run!(self.changing(), |c| diesel::insert_into(outboxes::table).values(empty).execute(c))?;
        Ok(())
    }
}
