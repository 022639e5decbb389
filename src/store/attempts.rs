//! The record of each webhook's latest attempts.

use diesel::dsl::max;
use diesel::prelude::*;

use super::schema::{deliveries, webhook_attempts as attempts};
use super::{AgentId, Db, Delivery, Label, MessageId, Tx};
use crate::clock::Time;
use crate::error::Result;

#[derive(Clone, Debug, Queryable, Selectable, Insertable)]
#[diesel(table_name = attempts, treat_none_as_default_value = false)]
pub struct Attempt {
    pub agent: AgentId,
    pub message: MessageId,
    pub number: i64,
    pub at: Time,
    pub failure: Option<Label>,
}

#[derive(Clone, Copy, Debug)]
pub struct AttemptFilter {
    pub agent: Option<AgentId>,
    pub only_failed: bool,
    pub before: i64,
    pub limit: i64,
}

impl Db<'_> {
    pub fn attempt(&mut self, id: i64) -> Result<Option<Attempt>> {
        Ok(run!(self.connection, |c| attempts::table.find(id).select(Attempt::as_select()).get_result(c)).optional()?)
    }

    /// Newest first, with their ids.
    pub fn attempts(&mut self, filter: AttemptFilter) -> Result<Vec<(i64, Attempt)>> {
        let page =
            attempts::table.filter(attempts::id.lt(filter.before)).order(attempts::id.desc()).limit(filter.limit);
        Ok(run!(self.connection, |c| {
            let mut query = page.select((attempts::id, Attempt::as_select())).into_boxed();
            if let Some(agent) = filter.agent {
                query = query.filter(attempts::agent.eq(agent));
            }
            if filter.only_failed {
                query = query.filter(attempts::failure.is_not_null());
            }
            query.load(c)
        })?)
    }

    pub fn attempts_made(&mut self, agent: AgentId, message: MessageId) -> Result<i64> {
        let query = attempts::table.filter(attempts::agent.eq(agent).and(attempts::message.eq(message)));
        let last: Option<i64> = run!(self.connection, |c| query.select(max(attempts::number)).get_result(c))?;
        Ok(last.unwrap_or(0))
    }

    pub fn delivery(&mut self, message: MessageId) -> Result<Option<Delivery>> {
        Ok(run!(self.connection, |c| deliveries::table.find(message).get_result(c)).optional()?)
    }
}

impl Tx<'_> {
    /// Keeps only the agent's last `kept`.
    pub fn insert_attempt(&mut self, attempt: &Attempt, kept: i64) -> Result<()> {
        run!(self.changing(), |c| diesel::insert_into(attempts::table).values(attempt).execute(c))?;
        let theirs = attempts::table.filter(attempts::agent.eq(attempt.agent));
        let surplus = theirs.order(attempts::id.desc()).offset(kept).select(attempts::id);
        if let Some(last) = run!(self.changing(), |c| surplus.first::<i64>(c)).optional()? {
            run!(self.changing(), |c| diesel::delete(theirs.filter(attempts::id.le(last))).execute(c))?;
        }
        Ok(())
    }

    pub(super) fn delete_attempts(&mut self, agent: AgentId) -> Result<()> {
        run!(self.changing(), |c| diesel::delete(attempts::table.filter(attempts::agent.eq(agent))).execute(c))?;
        Ok(())
    }
}
