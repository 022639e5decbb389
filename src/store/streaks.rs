//! How many messages in a row each agent has sent to the resident agent.

use diesel::prelude::*;

use super::schema::streaks;
use super::{AgentId, Db, Tx};
use crate::clock::Time;
use crate::error::Result;

#[derive(Clone, Copy, Debug, Default, Queryable, Selectable, Insertable, AsChangeset)]
#[diesel(table_name = streaks)]
pub struct Streak {
    pub length: i64,
    pub last_at: Time,
}

impl Db<'_> {
    pub fn streak(&mut self, agent: AgentId) -> Result<Streak> {
        let query = streaks::table.find(agent);
        Ok(run!(self.connection, |c| query.select(Streak::as_select()).get_result(c)).optional()?.unwrap_or_default())
    }
}

impl Tx<'_> {
    pub fn put_streak(&mut self, agent: AgentId, streak: Streak) -> Result<()> {
        let insert = diesel::insert_into(streaks::table).values((streaks::agent.eq(agent), streak));
        run!(self.changing(), |c| insert.on_conflict(streaks::agent).do_update().set(streak).execute(c))?;
        Ok(())
    }
}
