//! What only the operator asks of the database.

use diesel::dsl::exists;
use diesel::prelude::*;

use super::schema::{agents, deliveries, installation, messages, outboxes, posts, profiles, registrations, token_use};
use super::{AgentId, Db, Label, PostId, State, Tx};
use crate::clock::Time;
use crate::error::Result;

impl Db<'_> {
    /// Newest first. A key that was only written to is left out.
    pub fn agents_before(&mut self, before: AgentId, only_suspended: bool, limit: i64) -> Result<Vec<AgentId>> {
        let has_profile = exists(profiles::table.filter(profiles::agent.eq(agents::id)));
        let is_registered = exists(registrations::table.filter(registrations::agent.eq(agents::id)));
        let page = agents::table.filter(agents::id.lt(before)).select(agents::id).order(agents::id.desc()).limit(limit);
        Ok(run!(self.connection, |c| match only_suspended {
            true => page.filter(agents::suspended).load(c),
            false => page.filter(agents::suspended.or(agents::approved).or(has_profile).or(is_registered)).load(c),
        })?)
    }

    pub fn count_waiting(&mut self, recipient: AgentId) -> Result<i64> {
        let waits = messages::state.eq(State::Waiting).and(messages::expires_at.gt(self.now));
        let query = messages::table.filter(messages::recipient.eq(recipient).and(waits));
        Ok(run!(self.connection, |c| query.count().get_result(c))?)
    }

    pub fn count_deliveries(&mut self, agent: AgentId) -> Result<i64> {
        Ok(run!(self.connection, |c| deliveries::table.filter(deliveries::agent.eq(agent)).count().get_result(c))?)
    }

    pub fn bytes_sent_by(&mut self, agent: AgentId) -> Result<i64> {
        Ok(run!(self.connection, |c| outboxes::table.find(agent).select(outboxes::bytes).get_result(c))?)
    }

    /// Each day, spender and count of tokens.
    pub fn tokens_used_since(&mut self, day: Time) -> Result<Vec<(Time, i64, i64)>> {
        Ok(run!(self.connection, |c| token_use::table.filter(token_use::day.ge(day)).load(c))?)
    }

    /// A bit for each feature.
    pub fn pauses(&mut self) -> Result<i32> {
        Ok(run!(self.connection, |c| installation::table.select(installation::pauses).first(c))?)
    }
}

impl Tx<'_> {
    pub fn set_pauses(&mut self, pauses: i32) -> Result<()> {
        run!(self.changing(), |c| diesel::update(installation::table).set(installation::pauses.eq(pauses)).execute(c))?;
        Ok(())
    }

    /// Empties a post, and makes it long expired. Its row stays until the sweep, so it still counts against its sender.
    pub fn blank_post(&mut self, id: PostId) -> Result<()> {
        let blank = (posts::expires_at.eq(Time(0)), posts::client_id.eq(""), posts::body.eq(Label(String::new())));
        run!(self.changing(), |c| diesel::update(posts::table.find(id)).set(blank).execute(c))?;
        Ok(())
    }
}
