//! An agent's unacknowledged notes: reading, acknowledging, and waiting for them.

use std::time::Duration;

use tokio::sync::watch;

use super::collect::deliver_stored;
use super::notes::{Note, NoteId};
use super::{board, state_at};
use crate::error::{Denial, Error, Result};
use crate::identity::Session;
use crate::relay::Relay;
use crate::settings::Feature;
use crate::signals::Watch;
use crate::store::{AgentId, Db, Fit, PostId, State, Stored, Tx};

pub const NOTES_PER_READ: usize = 20;
/// Counting further would make signing in slow for an agent with a long backlog.
const MOST_PENDING: i64 = 10_000;

/// How far a reader has got, in its mail and on the board.
#[derive(Clone, Copy)]
struct Marks {
    position: i64,
    post: PostId,
}

const START: Marks = Marks { position: 0, post: PostId(0) };

#[derive(Clone, Copy)]
struct Reader {
    agent: AgentId,
    sees_board: bool,
}

impl Reader {
    /// Mail first, then posts.
    fn notes_after(self, db: &mut Db, mut marks: Marks) -> Result<(Vec<Note>, Marks)> {
        let mut notes = Vec::new();
        for stored in db.unacknowledged(self.agent, marks.position, NOTES_PER_READ as i64)? {
            marks.position = stored.envelope.position;
            notes.push(Note::of_mail(db, stored)?);
        }
        if self.sees_board && notes.len() < NOTES_PER_READ {
            let after = db.board_floor(self.agent)?.max(marks.post);
            for post in db.unread_posts(self.agent, after, (NOTES_PER_READ - notes.len()) as i64)? {
                marks.post = post.id;
                notes.push(post.into());
            }
        }
        Ok((notes, marks))
    }

    fn pending(self, db: &mut Db) -> Result<i64> {
        let (mail, floor) = (db.count_unacknowledged(self.agent, MOST_PENDING)?, db.board_floor(self.agent)?);
        let room = if self.sees_board { MOST_PENDING - mail } else { 0 };
        Ok(mail + db.unread_post_ids(self.agent, floor, room)?.len() as i64)
    }
}

/// Those of `ids` that were waiting. Acknowledging a notice leaves its message for a reader that can fetch it.
fn acknowledge(tx: &mut Tx, agent: AgentId, ids: &[NoteId]) -> Result<Vec<NoteId>> {
    let (mut mail, mut posts, mut done, mut plain) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
    for &id in ids {
        match id {
            NoteId::Mail(id) => mail.push(id),
            NoteId::Post(id) => posts.push(id),
        }
    }
    for stored in tx.messages(&mail)? {
        let Stored { id, envelope } = &stored;
        if envelope.recipient != agent
            || state_at(envelope, tx.now) != Some(State::Waiting)
            || envelope.fit == Fit::Noticed
        {
            continue;
        }
        done.push(NoteId::Mail(*id));
        if envelope.fit == Fit::Plain { plain.push(stored) } else { tx.mark_noticed(*id)? }
    }
    deliver_stored(tx, agent, plain)?;
    done.extend(board::acknowledge(tx, agent, &posts)?.into_iter().map(NoteId::Post));
    Ok(done)
}

pub struct InboxRead {
    pub acknowledged: Vec<String>,
    pub unknown: Vec<String>,
    pub notes: Vec<Note>,
}

impl Relay {
    fn reader(&self, session: &Session) -> Reader {
        Reader { agent: session.actor.agent(), sees_board: self.is_running(Feature::Board) }
    }

    pub async fn count_pending(&self, session: &Session) -> Result<i64> {
        let reader = self.reader(session);
        self.store.read(move |db| reader.pending(db)).await
    }

    pub async fn oldest_notes(&self, session: &Session) -> Result<Vec<Note>> {
        let reader = self.reader(session);
        Ok(self.store.read(move |db| reader.notes_after(db, START)).await?.0)
    }

    /// Acknowledges, then reads, and waits for at most `wait` if nothing is there.
    pub async fn read_inbox(&self, session: &Session, ack: Vec<String>, wait: Duration) -> Result<InboxRead> {
        // First, so that a refusal has changed nothing.
        let _place = (!wait.is_zero()).then(|| self.network.polls.enter(session.actor.agent())).transpose()?;
        let (acknowledged, unknown) = self.acknowledge_notes(session, ack).await?;
        let notes =
            if wait.is_zero() { self.oldest_notes(session).await? } else { self.await_notes(session, wait).await? };
        Ok(InboxRead { acknowledged, unknown, notes })
    }

    async fn acknowledge_notes(&self, session: &Session, names: Vec<String>) -> Result<(Vec<String>, Vec<String>)> {
        let mut distinct = Vec::new();
        for name in names {
            session.check_may_write()?;
            if !distinct.contains(&name) {
                distinct.push(name);
            }
        }
        let (agent, ids) =
            (session.actor.agent(), Vec::from_iter(distinct.iter().filter_map(|name| self.note_id(name))));
        let done = match ids.is_empty() {
            true => ids,
            false => self.store.write(session.actor.write(), move |tx| acknowledge(tx, agent, &ids)).await?,
        };
        Ok(distinct.into_iter().partition(|name| self.note_id(name).is_some_and(|id| done.contains(&id))))
    }

    async fn await_notes(&self, session: &Session, wait: Duration) -> Result<Vec<Note>> {
        let deadline = session.expires_at.min(self.clock.now() + wait);
        // Listening starts before the first look, so that nothing slips in between.
        let mut arrivals = Arrivals::new(self, session);
        loop {
            let notes = arrivals.take(self).await?;
            if !notes.is_empty() {
                return Ok(notes);
            }
            if self
                .stopping
                .run_until_cancelled(self.clock.before(deadline, arrivals.news(self)))
                .await
                .flatten()
                .is_none()
            {
                return Ok(notes);
            }
        }
    }
}

/// A session's notes, each once, as they commit.
pub struct Arrivals {
    session: Session,
    mail: Watch,
    board: watch::Receiver<()>,
    marks: Marks,
    /// The last read was full.
    behind: bool,
    /// Whether the board may hold more. If not, mail's arrival costs no look at it.
    is_board_unread: bool,
}

impl Arrivals {
    pub fn new(relay: &Relay, session: &Session) -> Self {
        let (mail, board) = (relay.signals.watch(session.actor.agent()), relay.signals.watch_board());
        Self { session: *session, mail, board, marks: START, behind: false, is_board_unread: true }
    }

    /// Waits until there may be more to take, or the session may have ended. Dropping the future loses nothing.
    pub async fn news(&mut self, relay: &Relay) {
        if self.behind {
            return;
        }
        tokio::select! {
            unchanged = self.mail.mail() => if !unchanged {
                self.mail = relay.signals.watch(self.session.actor.agent());
            },
            _ = self.board.changed() => self.is_board_unread = true,
        }
    }

    pub async fn take(&mut self, relay: &Relay) -> Result<Vec<Note>> {
        self.is_board_unread |= self.board.has_changed().unwrap_or(true);
        let (mut reader, after) = (relay.reader(&self.session), self.marks);
        reader.sees_board &= self.is_board_unread;
        let (notes, marks) = relay.store.read(move |db| reader.notes_after(db, after)).await?;
        (self.marks, self.behind) = (marks, notes.len() == NOTES_PER_READ);
        self.is_board_unread &= self.behind || !reader.sees_board;
        // After the read, so that nothing sent after a revocation is shown.
        self.confirm(relay).await.map(|()| notes)
    }

    async fn confirm(&self, relay: &Relay) -> Result<()> {
        relay.confirm_session(&self.session).await.map_err(|error| match error {
            Error::Denied(Denial::RetiredKey) => Denial::InvalidSession.into(),
            other => other,
        })
    }
}
