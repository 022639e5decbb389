//! The database: the only code that knows SQL. Each query is written once, for SQLite and PostgreSQL.

/// Compiles one query expression for both back ends. Diesel's `MultiConnection` cannot express upserts.
macro_rules! run {
    ($connection:expr, |$name:ident| $query:expr) => {
        match $connection {
            $crate::store::connection::Connection::Sqlite($name) => $query,
            $crate::store::connection::Connection::Postgres($name) => $query,
        }
    };
}

mod agents;
mod blobs;
mod board;
mod calls;
mod columns;
mod connection;
mod credentials;
mod grants;
mod installation;
mod mailboxes;
mod messages;
mod migrate;
mod profiles;
mod receipts;
mod registrations;
mod schema;
mod signatures;
mod statement;
mod streaks;
mod threads;
mod tokens;
mod usage;
mod utterances;
mod webhooks;
mod writer;

use std::sync::Arc;

pub use agents::{Account, Standing};
pub use blobs::{Blob, NewBlob};
pub use board::{Post, StoredPost};
pub use calls::{Call, CallStore, DocumentReads};
pub use columns::{
    AgentId, BlobId, ConnectionId, Custody, Digest, Fit, Holder, InboxPolicy, KeyState, Label, MessageId, OwnerId,
    PostId, PublicKey, State, ThreadId, TokenKind,
};
pub use connection::Database;
pub use credentials::{Credential, Owner};
pub use grants::{App, Grant};
pub use installation::Census;
pub use mailboxes::{AclEntry, Mailbox};
pub use messages::{Content, Envelope, InboxFilter, Stored};
pub use profiles::{Candidates, Listing, ProfileRow, TAG_TERM};
pub use receipts::Receipt;
pub use registrations::Registration;
pub use signatures::Stamp;
pub use streaks::Streak;
pub use threads::{StoredTurn, Thread};
pub use tokens::Token;
pub use usage::Load;
pub use utterances::{Remark, Utterance};
pub use webhooks::{Delivery, Webhook};
pub use writer::{Tx, Write};

use crate::clock::{Clock, Time};
use crate::error::Result;
use crate::signals::Signals;
use connection::{Connection, Pool, Role};
use writer::Writer;

pub struct Store {
    readers: Pool,
    writer: Writer,
    clock: Arc<dyn Clock>,
}

/// One consistent view of the database.
pub struct Db<'a> {
    connection: &'a mut Connection,
    pub now: Time,
}

impl Store {
    /// Opens the database, and creates or upgrades its schema.
    pub(crate) async fn open(database: Database, clock: Arc<dyn Clock>, signals: Arc<Signals>) -> Result<Self> {
        let writing = Pool::new(database.clone(), Role::Writer);
        writing.with(migrate::run).await?;
        let writer = Writer::start(writing, clock.clone(), signals);
        let store = Self { readers: Pool::new(database, Role::Reader), writer, clock };
        store.write(Write::default(), |tx| tx.install()).await?;
        Ok(store)
    }

    pub async fn read<T: Send + 'static>(&self, read: impl FnOnce(&mut Db) -> Result<T> + Send + 'static) -> Result<T> {
        let now = self.clock.now();
        let snapshot = move |connection: &mut Connection| {
            connection.transaction(Role::Reader, |connection| read(&mut Db { connection, now }))
        };
        self.readers.with(snapshot).await
    }

    /// Runs `change`, and returns once it is on disk. It shares a transaction with other changes, and runs again alone
    /// if that fails. An error undoes it; dropping the future does not, once it is queued.
    pub async fn write<T: Send + 'static>(
        &self,
        write: Write,
        change: impl Fn(&mut Tx) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.writer.submit(write, change).await
    }

    /// Has the next commit record a signature, so that no change reaches the disk before its request's signature.
    pub fn note_signature(&self, stamp: Stamp) {
        self.writer.ledger.note(stamp);
    }

    /// Commits the noted signatures, if there are any.
    pub async fn save_signatures(&self) -> Result<()> {
        if self.writer.ledger.is_saved() { Ok(()) } else { self.write(Write::default(), |_| Ok(())).await }
    }

    /// Forgets some of the signatures made before `horizon`, and says whether more remain.
    pub async fn forget_signatures(&self, horizon: Time) -> Result<bool> {
        self.writer.ledger.forget(horizon);
        let Some(through) = self.read(move |db| db.oldest_signatures(horizon)).await? else { return Ok(false) };
        self.write(Write::default(), move |tx| tx.delete_signatures(through)).await?;
        Ok(true)
    }
}
