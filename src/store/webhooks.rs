//! Webhooks and their queues of deliveries.

use diesel::prelude::*;

use super::schema::{deliveries, webhooks};
use super::{AgentId, Db, MessageId, Tx};
use crate::clock::Time;
use crate::error::Result;

/// Has no `Debug`, since the secret, and often the URL, must stay out of logs.
#[derive(Clone, Queryable, Insertable, AsChangeset)]
#[diesel(table_name = webhooks, primary_key(agent), treat_none_as_null = true, treat_none_as_default_value = false)]
pub struct Webhook {
    pub agent: AgentId,
    pub url: String,
    pub secret: Vec<u8>,
    pub enabled: bool,
    pub failures: i64,
    pub created_at: Time,
    /// When its first delivery is due. Kept here so that finding work never reads one receiver's whole backlog.
    pub due_at: Option<Time>,
    /// Until then, one worker has it.
    pub leased_until: Time,
}

#[derive(Clone, Copy, Debug, Queryable, Insertable)]
#[diesel(table_name = deliveries)]
pub struct Delivery {
    pub message: MessageId,
    pub agent: AgentId,
    pub attempts: i64,
    pub due_at: Time,
}

impl Db<'_> {
    pub fn webhook(&mut self, agent: AgentId) -> Result<Option<Webhook>> {
        Ok(run!(self.connection, |c| webhooks::table.find(agent).get_result(c)).optional()?)
    }

    /// The agents whose webhooks have work and no worker, the longest waiting first.
    pub fn due_webhooks(&mut self, limit: i64) -> Result<Vec<AgentId>> {
        let due = webhooks::table.filter(webhooks::due_at.le(self.now).and(webhooks::leased_until.le(self.now)));
        Ok(run!(self.connection, |c| due.order(webhooks::due_at).select(webhooks::agent).limit(limit).load(c))?)
    }

    pub fn first_delivery(&mut self, agent: AgentId) -> Result<Option<Delivery>> {
        let queue =
            deliveries::table.filter(deliveries::agent.eq(agent)).order((deliveries::due_at, deliveries::message));
        Ok(run!(self.connection, |c| queue.first(c)).optional()?)
    }
}

impl Tx<'_> {
    pub fn save_webhook(&mut self, webhook: &Webhook) -> Result<()> {
        let insert = diesel::insert_into(webhooks::table).values(webhook);
        run!(self.changing(), |c| insert.on_conflict(webhooks::agent).do_update().set(webhook).execute(c))?;
        Ok(())
    }

    pub fn delete_webhook(&mut self, agent: AgentId) -> Result<()> {
        run!(self.changing(), |c| diesel::delete(webhooks::table.find(agent)).execute(c))?;
        self.delete_attempts(agent)?;
        self.delete_deliveries(agent)
    }

    pub fn insert_delivery(&mut self, delivery: Delivery) -> Result<()> {
        run!(self.changing(), |c| diesel::insert_into(deliveries::table).values(delivery).execute(c))?;
        Ok(())
    }

    /// Says whether there was one.
    pub fn delete_delivery(&mut self, message: MessageId) -> Result<bool> {
        Ok(run!(self.changing(), |c| diesel::delete(deliveries::table.find(message)).execute(c))? > 0)
    }

    pub fn delete_deliveries(&mut self, agent: AgentId) -> Result<()> {
        run!(self.changing(), |c| diesel::delete(deliveries::table.filter(deliveries::agent.eq(agent))).execute(c))?;
        Ok(())
    }
}
