//! The public board: one copy of each post, and a mark for each reader.

use std::time::Duration;

use super::ClientId;
use super::notes::{NOTE_LIFETIME, Note, NoteId};
use crate::error::{Error, Limit, Result};
use crate::identity::Actor;
use crate::relay::Relay;
use crate::settings::Feature;
use crate::signals::Event;
use crate::store::{AgentId, Label, Lock, MessageId, Post, PostId, Receipt, Tx, Write};

const HOUR: Duration = Duration::from_secs(60 * 60);
const POSTS_PER_SWEEP: i64 = 250;

/// Those of `ids` that were waiting for `reader`, and now are not.
pub(super) fn acknowledge(tx: &mut Tx, reader: AgentId, ids: &[PostId]) -> Result<Vec<PostId>> {
    if ids.is_empty() {
        return Ok(Vec::new());
    }
    let (floor, mut waiting) = (tx.board_floor(reader)?, Vec::new());
    for &id in ids {
        if id > floor && tx.unread_post_ids(reader, PostId(id.0 - 1), 1)? == [id] {
            waiting.push(id);
        }
    }
    let Some(&last) = waiting.iter().max() else { return Ok(waiting) };
    let oldest = tx.unread_post_ids(reader, floor, waiting.len() as i64 + 1)?;
    let floor = oldest.into_iter().find(|id| !waiting.contains(id)).map_or(last, |unread| PostId(unread.0 - 1));
    tx.set_board_floor(reader, floor)?;
    waiting.iter().filter(|id| **id > floor).try_for_each(|&id| tx.insert_post_ack(id, reader))?;
    Ok(waiting)
}

impl Relay {
    /// Also says whether it had been posted before.
    pub(super) async fn post(
        &self,
        sender: &Actor,
        once: ClientId,
        id: String,
        text: String,
    ) -> Result<(Receipt, bool)> {
        let (author, running, limits) = (sender.agent(), self.is_running(Feature::Board), &self.network.limits);
        let (hourly, most) = (limits.posts_per_hour as i64, limits.posts as i64);
        let write = sender.write().locking(Lock::Board).carrying(text.len());
        let post = move |tx: &mut Tx| {
            if !running {
                return Err(Error::Paused(Feature::Board));
            }
            let now = tx.now;
            let blocking = if hourly == 0 { Some(now) } else { tx.nth_latest_post(author, now - HOUR, hourly)? };
            if let Some(blocking) = blocking {
                return Err(Error::Limited { limit: Limit::Posts, retry_after: (blocking + HOUR).since(now) });
            }
            if tx.stored_posts()? >= most {
                let room_at = tx.oldest_posts(1)?.first().map_or(now + NOTE_LIFETIME, |(_, expires_at)| *expires_at);
                return Err(Error::Limited { limit: Limit::Posts, retry_after: room_at.since(now) });
            }
            let (created_at, expires_at) = (now, now + NOTE_LIFETIME);
            let post =
                Post { sender: author, created_at, expires_at, client_id: id.clone(), body: Label(text.clone()) };
            let message = MessageId(tx.insert_post(&post)?.0);
            tx.announce(Event::Post);
            Ok(Receipt { message, created_at, expires_at })
        };
        self.store.write(write, move |tx| once.once(tx, author, &post)).await
    }

    /// Newest first, and whether older ones remain.
    pub async fn read_board(&self, before: Option<&str>, limit: i64) -> Result<(Vec<Note>, bool)> {
        self.check_running(Feature::Board)?;
        let before = match before.map(|name| self.note_id(name)) {
            None => PostId(i64::MAX),
            Some(Some(NoteId::Post(id))) => id,
            Some(_) => return Err(Error::ForeignCursor),
        };
        let posts = self.store.read(move |db| db.posts_before(before, limit + 1)).await?;
        let more = posts.len() as i64 > limit;
        Ok((posts.into_iter().take(limit as usize).map(Note::from).collect(), more))
    }

    /// Removes some of the posts that have expired, and says whether there were any.
    pub async fn expire_posts(&self) -> Result<bool> {
        let due = self.store.read(|db| {
            Ok(db.oldest_posts(POSTS_PER_SWEEP)?.into_iter().take_while(|(_, expires_at)| *expires_at <= db.now).last())
        });
        let Some((through, _)) = due.await? else { return Ok(false) };
        self.store.write(Write::default().locking(Lock::Board), move |tx| tx.delete_posts(through)).await.map(|()| true)
    }
}
