//! Stored responses, and the threads that they form.

use diesel::prelude::*;

use super::schema::{responses, threads};
use super::{Db, Label, OwnerId, ThreadId, Tx};
use crate::clock::Time;
use crate::error::Result;

#[derive(Clone, Debug, Queryable, Selectable, Insertable, AsChangeset)]
#[diesel(table_name = threads)]
pub struct Thread {
    pub owner: OwnerId,
    pub conversation: bool,
    pub archived: bool,
    pub typed: bool,
    pub voice: bool,
    pub active_at: Time,
    pub expires_at: Time,
    pub title: Label,
}

#[derive(Clone, Debug, Queryable, Selectable)]
#[diesel(table_name = responses)]
pub struct StoredTurn {
    pub thread: ThreadId,
    pub parent: Option<Vec<u8>>,
    /// JSON text.
    pub items: String,
}

impl Db<'_> {
    /// Unless it has expired or is another's.
    pub fn owned_thread(&mut self, owner: OwnerId, id: ThreadId) -> Result<Option<Thread>> {
        let query = threads::table.find(id).filter(threads::owner.eq(owner).and(threads::expires_at.gt(self.now)));
        Ok(run!(self.connection, |c| query.select(Thread::as_select()).get_result(c)).optional()?)
    }

    /// The active ones, most recent first, that come after this time and id.
    pub fn conversations(
        &mut self,
        owner: OwnerId,
        after: (Time, ThreadId),
        limit: i64,
    ) -> Result<Vec<(ThreadId, Thread)>> {
        use threads::{active_at, archived, conversation, expires_at, id};
        let listed = threads::table.filter(conversation).filter(threads::owner.eq(owner).and(archived.eq(false)));
        let earlier = active_at.le(after.0).and(active_at.lt(after.0).or(id.lt(after.1)));
        let query =
            listed.filter(earlier.and(expires_at.gt(self.now))).order((active_at.desc(), id.desc())).limit(limit);
        Ok(run!(self.connection, |c| query.select((id, Thread::as_select())).load(c))?)
    }

    /// The owner's conversation on this topic, unless it has expired.
    pub fn thread_on(&mut self, owner: OwnerId, topic: &[u8]) -> Result<Option<(ThreadId, Thread)>> {
        let on_topic = threads::table.filter(threads::owner.eq(owner).and(threads::topic.eq(topic)));
        let query = on_topic.filter(threads::expires_at.gt(self.now));
        Ok(run!(self.connection, |c| query.select((threads::id, Thread::as_select())).first(c)).optional()?)
    }

    pub fn expired_threads(&mut self, limit: i64) -> Result<Vec<(ThreadId, OwnerId)>> {
        let query = threads::table.filter(threads::expires_at.le(self.now)).select((threads::id, threads::owner));
        Ok(run!(self.connection, |c| query.limit(limit).load(c))?)
    }

    pub fn stored_turn(&mut self, name: &[u8]) -> Result<Option<StoredTurn>> {
        let query = responses::table.filter(responses::name.eq(name));
        Ok(run!(self.connection, |c| query.select(StoredTurn::as_select()).get_result(c)).optional()?)
    }

    pub fn echo_of(&mut self, name: &[u8]) -> Result<String> {
        let query = responses::table.filter(responses::name.eq(name)).select(responses::echo);
        Ok(run!(self.connection, |c| query.get_result(c))?)
    }
}

impl Tx<'_> {
    pub fn insert_thread(&mut self, thread: &Thread) -> Result<ThreadId> {
        Ok(ThreadId(insert_for_id!(self, diesel::insert_into(threads::table).values(thread), threads::id)?))
    }

    pub fn save_thread(&mut self, id: ThreadId, thread: &Thread) -> Result<()> {
        run!(self.changing(), |c| diesel::update(threads::table.find(id)).set(thread).execute(c))?;
        Ok(())
    }

    pub fn set_topic(&mut self, id: ThreadId, topic: &[u8]) -> Result<()> {
        let update = diesel::update(threads::table.find(id)).set(threads::topic.eq(topic));
        run!(self.changing(), |c| update.execute(c))?;
        Ok(())
    }

    pub fn insert_turn(&mut self, owner: OwnerId, name: &[u8], turn: &StoredTurn, echo: &str) -> Result<()> {
        let size = (turn.items.len() + echo.len()) as i64;
        self.usage.add_owned(owner, size);
        let place = (responses::name.eq(name), responses::thread.eq(turn.thread), responses::parent.eq(&turn.parent));
        let row = (place, responses::size.eq(size), responses::items.eq(&turn.items), responses::echo.eq(echo));
        run!(self.changing(), |c| diesel::insert_into(responses::table).values(row).execute(c))?;
        Ok(())
    }

    pub fn delete_turn(&mut self, owner: OwnerId, name: &[u8]) -> Result<()> {
        let delete = diesel::delete(responses::table.filter(responses::name.eq(name))).returning(responses::size);
        let sizes: Vec<i64> = run!(self.changing(), |c| delete.get_results(c))?;
        self.usage.add_owned(owner, -sizes.iter().sum::<i64>());
        Ok(())
    }

    /// Deletes some of a thread, or at last the thread. Returns how many rows that was, and whether it is gone.
    pub fn purge_thread(&mut self, owner: OwnerId, id: ThreadId) -> Result<(usize, bool)> {
        const AT_ONCE: i64 = 20;
        let query = responses::table.filter(responses::thread.eq(id)).select(responses::name).limit(AT_ONCE);
        let names: Vec<Vec<u8>> = run!(self.changing(), |c| query.load(c))?;
        names.iter().try_for_each(|name| self.delete_turn(owner, name))?;
        let (rows, has_more) = self.delete_utterances(owner, id, AT_ONCE)?;
        let is_empty = names.len() < AT_ONCE as usize && !has_more;
        if is_empty {
            run!(self.changing(), |c| diesel::delete(threads::table.find(id)).execute(c))?;
        }
        Ok((1 + names.len() + rows, is_empty))
    }
}
