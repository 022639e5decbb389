//! The public board, and what each agent has acknowledged of it.

use diesel::dsl::{exists, not};
use diesel::prelude::*;

use super::schema::{board_readers, post_acks, posts};
use super::signatures::SWEEP_ROWS;
use super::{AgentId, Db, Label, PostId, Tx};
use crate::clock::Time;
use crate::error::Result;

#[derive(Clone, Debug, Queryable, Selectable, Insertable)]
#[diesel(table_name = posts)]
pub struct Post {
    pub sender: AgentId,
    pub created_at: Time,
    pub expires_at: Time,
    pub client_id: String,
    pub body: Label,
}

#[derive(Clone, Debug, Queryable, Selectable)]
#[diesel(table_name = posts)]
pub struct StoredPost {
    pub id: PostId,
    #[diesel(embed)]
    pub post: Post,
}

/// The posts after `$after` that wait for `$reader`, oldest first.
macro_rules! unread {
    ($reader:expr, $after:expr, $now:expr) => {
        posts::table
            .filter(posts::id.gt($after).and(posts::expires_at.gt($now)).and(posts::sender.ne($reader)))
            .filter(not(exists(
                post_acks::table.filter(post_acks::post.eq(posts::id).and(post_acks::agent.eq($reader))),
            )))
            .order(posts::id)
    };
}

impl Db<'_> {
    /// No post up to this one waits for `reader`.
    pub fn board_floor(&mut self, reader: AgentId) -> Result<PostId> {
        let query = board_readers::table.find(reader).select(board_readers::floor);
        Ok(run!(self.connection, |c| query.get_result(c)).optional()?.unwrap_or(PostId(0)))
    }

    pub fn unread_posts(&mut self, reader: AgentId, after: PostId, limit: i64) -> Result<Vec<StoredPost>> {
        let query = unread!(reader, after, self.now).limit(limit);
        Ok(run!(self.connection, |c| query.select(StoredPost::as_select()).load(c))?)
    }

    pub fn unread_post_ids(&mut self, reader: AgentId, after: PostId, limit: i64) -> Result<Vec<PostId>> {
        Ok(run!(self.connection, |c| unread!(reader, after, self.now).limit(limit).select(posts::id).load(c))?)
    }

    /// Newest first.
    pub fn posts_before(&mut self, before: PostId, limit: i64) -> Result<Vec<StoredPost>> {
        let query = posts::table.filter(posts::id.lt(before).and(posts::expires_at.gt(self.now)));
        let query = query.order(posts::id.desc()).limit(limit);
        Ok(run!(self.connection, |c| query.select(StoredPost::as_select()).load(c))?)
    }

    /// When `sender` made its `nth` latest post after `since`.
    pub fn nth_latest_post(&mut self, sender: AgentId, since: Time, nth: i64) -> Result<Option<Time>> {
        let query = posts::table.filter(posts::sender.eq(sender).and(posts::created_at.gt(since)));
        let query = query.order(posts::created_at.desc()).offset(nth - 1).select(posts::created_at);
        Ok(run!(self.connection, |c| query.first(c)).optional()?)
    }

    /// The first posts, and when each expires.
    pub fn oldest_posts(&mut self, limit: i64) -> Result<Vec<(PostId, Time)>> {
        let query = posts::table.order(posts::id).limit(limit).select((posts::id, posts::expires_at));
        Ok(run!(self.connection, |c| query.load(c))?)
    }
}

impl Tx<'_> {
    pub fn insert_post(&mut self, post: &Post) -> Result<PostId> {
        self.usage.post_change += 1;
        let insert = diesel::insert_into(posts::table).values(post).returning(posts::id);
        Ok(run!(self.changing(), |c| insert.get_result(c))?)
    }

    pub fn set_board_floor(&mut self, reader: AgentId, floor: PostId) -> Result<()> {
        let floor = board_readers::floor.eq(floor);
        let insert = diesel::insert_into(board_readers::table).values((board_readers::agent.eq(reader), floor));
        run!(self.changing(), |c| insert.on_conflict(board_readers::agent).do_update().set(floor).execute(c))?;
        Ok(())
    }

    pub fn insert_post_ack(&mut self, post: PostId, reader: AgentId) -> Result<()> {
        let row = (post_acks::post.eq(post), post_acks::agent.eq(reader));
        run!(self.changing(), |c| diesel::insert_into(post_acks::table).values(row).execute(c))?;
        Ok(())
    }

    /// Deletes the posts up to `through`, unless their acknowledgements are too many for one write. It then deletes
    /// some of those.
    pub fn delete_posts(&mut self, through: PostId) -> Result<()> {
        use post_acks::{agent, post};
        let acks = post_acks::table.filter(post.le(through));
        let cut = acks.order((post, agent)).offset(SWEEP_ROWS).select((post, agent));
        if let Some((last_post, last_agent)) =
            run!(self.changing(), |c| cut.first::<(PostId, AgentId)>(c)).optional()?
        {
            run!(self.changing(), |c| {
                diesel::delete(post_acks::table.filter(post.lt(last_post))).execute(c)?;
                diesel::delete(post_acks::table.filter(post.eq(last_post).and(agent.le(last_agent)))).execute(c)?;
            });
            return Ok(());
        }
        run!(self.changing(), |c| diesel::delete(acks).execute(c))?;
        let deleted = run!(self.changing(), |c| diesel::delete(posts::table.filter(posts::id.le(through))).execute(c))?;
        self.usage.post_change -= deleted as i64;
        Ok(())
    }
}
