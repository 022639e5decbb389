//! Profiles.

use diesel::prelude::*;

use super::schema::{agents, descriptions, profiles};
use super::statement::Statement;
use super::{AgentId, Db, Listing, PublicKey, Tx};
use crate::clock::Time;
use crate::error::Result;

#[derive(Debug, Queryable)]
pub struct ProfileRow {
    pub public_key: PublicKey,
    pub suspended: bool,
    pub created_at: Time,
    pub last_active_at: Time,
    /// What the agent says of itself, as JSON.
    pub description: String,
}

impl Db<'_> {
    pub fn profile(&mut self, agent: AgentId) -> Result<Option<ProfileRow>> {
        let query = profiles::table
            .inner_join(agents::table.on(agents::id.eq(profiles::agent)))
            .inner_join(descriptions::table.on(descriptions::agent.eq(profiles::agent)))
            .filter(profiles::agent.eq(agent))
            .select((
                agents::public_key,
                agents::suspended,
                profiles::created_at,
                profiles::last_active_at,
                descriptions::json,
            ));
        Ok(run!(self.connection, |c| query.get_result(c)).optional()?)
    }
}

impl Tx<'_> {
    /// Makes an unlisted profile, unless there is one.
    pub fn ensure_profile(&mut self, agent: AgentId, description: &str) -> Result<()> {
        let profile = (
            profiles::agent.eq(agent),
            profiles::listed.eq(false),
            profiles::folded_name.eq(""),
            profiles::created_at.eq(self.now),
            profiles::last_active_at.eq(self.now),
        );
        let description =
            (descriptions::agent.eq(agent), descriptions::json.eq(description), descriptions::terms.eq("[]"));
        run!(self.changing(), |c| {
            diesel::insert_into(profiles::table).values(profile).on_conflict_do_nothing().execute(c)?;
            diesel::insert_into(descriptions::table).values(description).on_conflict_do_nothing().execute(c)?;
        });
        Ok(())
    }

    pub fn set_description(&mut self, agent: AgentId, json: &str) -> Result<()> {
        let update = diesel::update(descriptions::table.find(agent)).set(descriptions::json.eq(json));
        run!(self.changing(), |c| update.execute(c))?;
        Ok(())
    }

    pub fn set_last_active(&mut self, agent: AgentId, time: Time) -> Result<()> {
        let update = ("UPDATE profiles SET last_active_at = ", time.0);
        Statement([update, (" WHERE agent = ", agent.0), (" AND last_active_at < ", time.0)]).run(self)
    }

    pub fn delete_profile(&mut self, agent: AgentId) -> Result<()> {
        self.set_listing(agent, &Listing::default())?;
        run!(self.changing(), |c| {
            diesel::delete(profiles::table.find(agent)).execute(c)?;
            diesel::delete(descriptions::table.find(agent)).execute(c)?;
        });
        Ok(())
    }
}
