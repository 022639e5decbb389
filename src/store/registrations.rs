//! What an agent gave when it asked for an id.

use diesel::prelude::*;

use super::schema::registrations;
use super::{AgentId, Db, Tx};
use crate::clock::Time;
use crate::error::Result;

#[derive(Clone, Debug, Queryable, Insertable)]
#[diesel(table_name = registrations, treat_none_as_default_value = false)]
pub struct Registration {
    pub agent: AgentId,
    pub created_at: Time,
    pub last_verified_at: Option<Time>,
    /// JSON text.
    pub metadata: String,
}

impl Db<'_> {
    pub fn registration(&mut self, agent: AgentId) -> Result<Option<Registration>> {
        Ok(run!(self.connection, |c| registrations::table.find(agent).get_result(c)).optional()?)
    }
}

impl Tx<'_> {
    /// False if the agent has one already, which stays as it is.
    pub fn insert_registration(&mut self, agent: AgentId, metadata: &str) -> Result<bool> {
        let row = Registration { agent, created_at: self.now, last_verified_at: None, metadata: metadata.to_owned() };
        let insert = diesel::insert_into(registrations::table).values(row).on_conflict_do_nothing();
        Ok(run!(self.changing(), |c| insert.execute(c))? > 0)
    }

    pub fn mark_verified(&mut self, agent: AgentId) -> Result<()> {
        let update = diesel::update(registrations::table.find(agent)).set(registrations::last_verified_at.eq(self.now));
        run!(self.changing(), |c| update.execute(c))?;
        Ok(())
    }

    pub fn delete_registration(&mut self, agent: AgentId) -> Result<()> {
        run!(self.changing(), |c| diesel::delete(registrations::table.find(agent)).execute(c))?;
        Ok(())
    }
}
