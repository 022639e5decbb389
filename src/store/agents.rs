//! Agents and their keys.

use diesel::prelude::*;

use super::schema::{agent_keys, agents, profiles};
use super::{AgentId, Db, PublicKey, Tx};
use crate::error::Result;

/// What must be known of a key before it acts.
#[derive(Clone, Copy, Debug, Queryable)]
pub struct Standing {
    pub agent: AgentId,
    pub suspended: bool,
    pub has_profile: bool,
}

impl Db<'_> {
    pub fn standing(&mut self, key: PublicKey) -> Result<Option<Standing>> {
        let has_profile = diesel::dsl::exists(profiles::table.filter(profiles::agent.eq(agents::id)));
        let query = agent_keys::table
            .inner_join(agents::table.on(agents::id.eq(agent_keys::agent)))
            .filter(agent_keys::public_key.eq(key))
            .select((agents::id, agents::suspended, has_profile));
        Ok(run!(self.connection, |c| query.get_result(c)).optional()?)
    }

    pub fn is_suspended(&mut self, agent: AgentId) -> Result<bool> {
        Ok(run!(self.connection, |c| agents::table.find(agent).select(agents::suspended).get_result(c))?)
    }
}

impl Tx<'_> {
    /// The standing of the agent that has `key`. If there is none, one is made, with a mailbox.
    /// The change must name the key as its `new_key`.
    pub fn ensure_agent(&mut self, key: PublicKey) -> Result<Standing> {
        if let Some(standing) = self.standing(key)? {
            return Ok(standing);
        }
        let row = (agents::public_key.eq(key), agents::suspended.eq(false));
        let insert = diesel::insert_into(agents::table).values(row).returning(agents::id);
        let agent: AgentId = run!(self.changing(), |c| insert.get_result(c))?;
        let row = (agent_keys::public_key.eq(key), agent_keys::agent.eq(agent));
        run!(self.changing(), |c| diesel::insert_into(agent_keys::table).values(row).execute(c))?;
        self.insert_mailbox(agent)?;
        self.insert_outbox(agent)?;
        Ok(Standing { agent, suspended: false, has_profile: false })
    }

    pub fn set_suspended(&mut self, agent: AgentId, suspended: bool) -> Result<()> {
        let update = diesel::update(agents::table.find(agent)).set(agents::suspended.eq(suspended));
        run!(self.changing(), |c| update.execute(c))?;
        Ok(())
    }
}
