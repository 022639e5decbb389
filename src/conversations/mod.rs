//! Durable conversations: what was said, by whom and how, for one owner alone.

mod embedding;
mod search;
mod terms;

use std::sync::Arc;
use std::time::Duration;

pub use search::{Excerpt, Found, MatchKind};

use crate::access::{Caller, Scope};
use crate::clock::Time;
use crate::error::{Error, Resource, Result};
use crate::mailbox::Page;
use crate::providers::{Item, Part, Role};
use crate::relay::Relay;
use crate::seal::Kind;
use crate::store::{Db, Label, OwnerId, Remark, Thread, ThreadId, Tx, Utterance, Write};

pub const TO_READ: &[Scope] = &[Scope::Mcp, Scope::History];
pub const TO_CHANGE: &[Scope] = &[Scope::Mcp, Scope::History, Scope::Responses];
/// Appending shows nothing of what was said before.
pub const TO_APPEND: &[Scope] = &[Scope::Mcp, Scope::Responses];
/// Each is a row, and all other writes wait for them.
const TERMS_PER_WRITE: usize = 8000;
const TITLE_CHARACTERS: usize = 80;
/// About how many rows one write deletes.
const ROWS_PER_SWEEP: usize = 2000;
const MISSING: Error = Error::NotFound(Resource::Conversation);

/// The user's and the assistant's words among `items`.
pub(crate) fn remarks_in<'a>(owner: OwnerId, items: impl DoubleEndedIterator<Item = &'a Item>) -> Vec<Remark> {
    let (mut remarks, mut terms_left) = (Vec::new(), TERMS_PER_WRITE);
    // The newest are indexed first.
    for item in items.rev() {
        if let Item::Message { role, parts, .. } = item
            && let words = Part::join(parts)
            && *role != Role::System
            && !words.is_empty()
        {
            let terms = terms::of_text(owner, &words, terms_left);
            terms_left -= terms.len();
            remarks.push(Remark { by_user: *role == Role::User, terms, words: Label(words.into_owned()) });
        }
    }
    remarks.reverse();
    remarks
}

/// Something that happens in a thread, and so keeps it.
pub(crate) struct Activity<'a> {
    pub owner: OwnerId,
    pub is_conversation: bool,
    pub voice: bool,
    pub retention: Duration,
    pub remarks: &'a [Remark],
}

impl Activity<'_> {
    /// Without an `earlier` thread, it starts one.
    pub fn record(&self, tx: &mut Tx, earlier: Option<(ThreadId, Thread)>) -> Result<ThreadId> {
        let Self { owner, is_conversation: conversation, voice, .. } = *self;
        let (id, thread) = earlier.unzip();
        let (now, title) = (tx.now, Label(String::new()));
        let mut thread = thread.unwrap_or(Thread {
            owner,
            conversation,
            archived: false,
            typed: false,
            voice: false,
            active_at: now,
            expires_at: now,
            title,
        });
        thread.expires_at = thread.expires_at.max(now + self.retention);
        if conversation {
            (thread.archived, thread.active_at) = (false, now);
            (thread.typed, thread.voice) = (thread.typed || !voice, thread.voice || voice);
        }
        if let Some(first) =
            self.remarks.iter().min_by_key(|remark| !remark.by_user).filter(|_| thread.title.0.is_empty())
        {
            let words = first.words.0.split_whitespace().flat_map(|word| word.chars().chain([' ']));
            thread.title = Label(String::from_iter(words.take(TITLE_CHARACTERS)).trim_end().to_owned());
        }
        let id = match id {
            Some(id) => tx.save_thread(id, &thread).map(|()| id)?,
            None => tx.insert_thread(&thread)?,
        };
        self.remarks.iter().try_for_each(|remark| tx.insert_utterance(owner, id, voice, remark)).map(|()| id)
    }
}

fn find(db: &mut Db, owner: OwnerId, id: ThreadId) -> Result<Thread> {
    db.owned_thread(owner, id)?.filter(|thread| thread.conversation).ok_or(MISSING)
}

impl Relay {
    pub fn conversation_name(&self, id: ThreadId) -> String {
        format!("conversation_{}", self.sealer.seal(Kind::Conversation, id.0, 0))
    }

    pub fn utterance_name(&self, id: i64) -> String {
        format!("utterance_{}", self.sealer.seal(Kind::Utterance, id, 0))
    }

    fn conversation_id(&self, name: &str) -> Result<ThreadId> {
        let opened = name.strip_prefix("conversation_").and_then(|sealed| self.sealer.open(Kind::Conversation, sealed));
        opened.map(|(id, _)| ThreadId(id)).ok_or(MISSING)
    }

    /// `subject` is what is being paged through.
    fn page_cursor(&self, caller: &Caller, subject: (&str, &str), place: [i64; 2]) -> String {
        self.sealer.sign_numbers(
            Kind::HistoryCursor,
            &[&caller.owner().0.to_le_bytes(), subject.0.as_bytes(), subject.1.as_bytes()],
            place,
        )
    }

    fn place_of(&self, caller: &Caller, subject: (&str, &str), cursor: Option<&str>) -> Result<Option<[i64; 2]>> {
        let bound: [&[u8]; 3] = [&caller.owner().0.to_le_bytes(), subject.0.as_bytes(), subject.1.as_bytes()];
        cursor
            .map(|cursor| self.sealer.read_numbers(Kind::HistoryCursor, &bound, cursor).ok_or(Error::ForeignCursor))
            .transpose()
    }

    pub async fn read_conversation(
        &self,
        caller: &Caller,
        name: &str,
        cursor: Option<&str>,
        limit: i64,
    ) -> Result<(Thread, Page<Utterance>)> {
        caller.require(TO_READ)?;
        let (owner, id, subject) = (caller.owner(), self.conversation_id(name)?, ("messages", name));
        // Whether it exists is settled first, so that a cursor's refusal tells a stranger nothing.
        let after = self.place_of(caller, subject, cursor).map(|place| place.map_or(0, |[after, _]| after));
        let read = move |db: &mut Db| Ok((find(db, owner, id)?, db.utterances_after(id, after?, limit + 1)?));
        let (thread, mut items) = self.store.read(read).await?;
        let has_more = items.len() as i64 > limit;
        items.truncate(limit as usize);
        let next_cursor = items.last().filter(|_| has_more).map(|last| self.page_cursor(caller, subject, [last.id, 0]));
        Ok((thread, Page { items, next_cursor }))
    }

    /// A voice grant's words are recorded as spoken.
    pub async fn append_to_conversation(
        &self,
        caller: &Caller,
        name: Option<&str>,
        by_user: bool,
        words: String,
    ) -> Result<ThreadId> {
        caller.require(TO_APPEND)?;
        let (owner, voice, id) =
            (caller.owner(), caller.is_voice(), name.map(|name| self.conversation_id(name)).transpose()?);
        let (retention, room, bytes) = (self.models.conversation_retention, self.models.room, words.len());
        let remarks = remarks_in(owner, [Item::said(if by_user { Role::User } else { Role::Assistant }, words)].iter());
        let append = move |tx: &mut Tx| {
            room.check(tx, owner, bytes)?;
            let earlier = id.map(|id| find(tx, owner, id).map(|thread| (id, thread))).transpose()?;
            Activity { owner, is_conversation: true, voice, retention, remarks: &remarks }.record(tx, earlier)
        };
        self.store.write(Write::default().owned_by([owner]).carrying(bytes), append).await
    }

    async fn change_conversation(&self, caller: &Caller, name: &str, change: fn(Thread) -> Thread) -> Result<ThreadId> {
        caller.require(TO_CHANGE)?;
        let (owner, id) = (caller.owner(), self.conversation_id(name)?);
        let save = move |tx: &mut Tx| find(tx, owner, id).and_then(|thread| tx.save_thread(id, &change(thread)));
        self.store.write(Write::default().owned_by([owner]), save).await.map(|()| id)
    }

    pub async fn archive_conversation(&self, caller: &Caller, name: &str) -> Result<()> {
        self.change_conversation(caller, name, |thread| Thread { archived: true, ..thread }).await.map(drop)
    }

    /// It expires first, so that housekeeping finishes the work if this is cut short.
    pub async fn delete_conversation(self: &Arc<Self>, caller: &Caller, name: &str) -> Result<()> {
        let id = self.change_conversation(caller, name, |thread| Thread { expires_at: Time(0), ..thread }).await?;
        let owner = caller.owner();
        while !self.store.write(Write::default().owned_by([owner]), move |tx| tx.purge_thread(owner, id)).await?.1 {}
        Ok(())
    }

    /// Removes some of the threads that have expired, and says whether there were any.
    pub async fn expire_threads(&self) -> Result<bool> {
        let due = self.store.read(|db| db.expired_threads(200)).await?;
        if due.is_empty() {
            return Ok(false);
        }
        let write = Write::default().owned_by(due.iter().map(|(_, owner)| *owner));
        let purge = move |tx: &mut Tx| {
            let mut rows = 0;
            for (id, owner) in &due {
                // Another node's clock may be behind, and may just have kept it.
                if rows < ROWS_PER_SWEEP && tx.owned_thread(*owner, *id)?.is_none() {
                    rows += tx.purge_thread(*owner, *id)?.0;
                }
            }
            Ok(true)
        };
        self.store.write(write, purge).await
    }
}
