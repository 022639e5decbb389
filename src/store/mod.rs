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

/// Inserts a row, and gives its `$id`.
macro_rules! insert_for_id {
    ($tx:expr, $insert:expr, $id:expr) => {
        match $tx.changing() {
            // With `RETURNING`, SQLite would copy each page that the statement changes to a journal of its own.
            $crate::store::connection::Connection::Sqlite(c) => {
                $insert.execute(c).map(|_| c.last_insert_rowid().map_or(0, i64::from))
            }
            $crate::store::connection::Connection::Postgres(c) => $insert.returning($id).get_result::<i64>(c),
        }
    };
}

/// One insert of all `$rows` on PostgreSQL. It binds an array for each column, so it is prepared only once.
macro_rules! insert_all {
    ($table:ident, $rows:expr, |$row:pat_param| { $($column:ident: $value:expr),* $(,)? }) => {{
        #[allow(unused_variables, reason = "each column uses a part of the row")]
        let columns = ($($crate::store::postgres::unnest::<diesel::dsl::SqlTypeOf<$table::$column>, _>(
            Vec::from_iter($rows.iter().map(|$row| $value)),
        ),)*);
        diesel::insert_into($table::table).values(diesel::select(columns)).into_columns(($($table::$column,)*))
    }};
}

#[macro_use]
mod agents;
mod attempts;
mod batch;
mod blobs;
mod board;
mod calls;
mod checkpoint;
mod columns;
mod connection;
mod copy;
mod credentials;
mod file;
mod grants;
mod installation;
mod leases;
mod listings;
mod mailboxes;
mod messages;
mod migrate;
mod news;
mod oversight;
mod pipeline;
mod pool;
mod postgres;
mod profiles;
mod readers;
mod receipts;
mod registrations;
mod schema;
mod signatures;
mod sqlite;
mod statement;
mod streaks;
mod threads;
mod tokens;
mod usage;
mod utterances;
mod webhooks;
mod writer;

use std::sync::Arc;
use std::time::Duration;

pub use agents::{Account, Standing};
pub use attempts::{Attempt, AttemptFilter};
pub use batch::Sending;
pub use blobs::{Blob, NewBlob};
pub use board::{Post, StoredPost};
pub use calls::{Call, CallStore, DocumentReads};
pub use columns::{
    AgentId, BlobId, ConnectionId, Custody, Digest, Fit, Holder, InboxPolicy, KeyState, Label, MessageId, OwnerId,
    PostId, PublicKey, State, ThreadId, TokenKind,
};
pub use connection::Database;
pub use copy::Transfer;
pub use credentials::{Credential, Owner};
pub use file::DatabaseFile;
pub use grants::{App, Grant};
pub use installation::Census;
pub use listings::{AgentSet, Candidates, Listing, TAG_TERM};
pub use mailboxes::{AclEntry, Destination, Mailbox};
pub use messages::{BURIED_UNDER, Content, Envelope, InboxFilter, Stored};
pub(crate) use news::{Hearing, News};
pub use postgres::Postgres;
pub use profiles::ProfileRow;
pub use receipts::Receipt;
pub use registrations::Registration;
pub use signatures::Stamp;
pub use sqlite::tune_sqlite;
pub use streaks::Streak;
pub use threads::{StoredTurn, Thread};
pub use tokens::Token;
pub use usage::Load;
pub use utterances::{Remark, Utterance};
pub use webhooks::{Delivery, Webhook};
pub use writer::{Lock, Tx, Write};

use crate::clock::{Clock, Time};
use crate::error::Result;
use crate::signals::Signals;
use connection::{Connection, Role};
use pool::Pool;
use readers::Readers;
use writer::Writer;

pub struct Store {
    database: Database,
    readers: Readers,
    apart: Pool,
    writer: Writer,
    clock: Arc<dyn Clock>,
    /// Tells this process from the others on the database.
    node: i64,
}

/// One consistent view of the database.
pub struct Db<'a> {
    connection: &'a mut Connection,
    pub now: Time,
    /// Only while a transaction on PostgreSQL runs its sends.
    batch: Option<Box<batch::Batch>>,
}

impl Store {
    /// Opens the database, and creates or upgrades its schema.
    pub(crate) async fn open(database: Database, clock: Arc<dyn Clock>, signals: Arc<Signals>) -> Result<Self> {
        let node = rand::random();
        let writer = Writer::start(&database, node, clock.clone(), signals).await?;
        let readers = Readers::start(Pool::new(database.clone(), Role::Reader));
        let apart = Pool::new(database.clone(), Role::Reader);
        let store = Self { database, readers, apart, writer, clock, node };
        store.write(Write::default(), |tx| tx.install()).await?;
        Ok(store)
    }

    /// Whether other nodes may be using the database.
    pub fn is_shared(&self) -> bool {
        matches!(self.database, Database::Postgres(_))
    }

    /// How long the oldest read or write has been waiting.
    pub fn delay(&self) -> Duration {
        self.readers.backlog.age().max(self.writer.backlog.age())
    }

    pub fn read<T: Send + 'static>(
        &self,
        read: impl FnOnce(&mut Db) -> Result<T> + Send + 'static,
    ) -> impl Future<Output = Result<T>> {
        let now = self.clock.now();
        self.readers.submit(move |connection| read(&mut Db { connection, now, batch: None }))
    }

    /// For a read that may be slow. It shares no connection with those of requests, so it holds none up.
    pub async fn read_apart<T: Send + 'static>(
        &self,
        read: impl FnOnce(&mut Db) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let now = self.clock.now();
        let snapshot = move |connection: &mut Connection| {
            connection.transaction(Role::Reader, |connection| read(&mut Db { connection, now, batch: None }))
        };
        self.apart.with(snapshot).await
    }

    /// Runs `change`, and returns once it is on disk. It shares a transaction with other changes, and runs again alone
    /// if that fails. An error undoes it; dropping the future does not, once it is queued.
    pub fn write<T: Send + 'static>(
        &self,
        write: Write,
        change: impl Fn(&mut Tx) -> Result<T> + Send + 'static,
    ) -> impl Future<Output = Result<T>> {
        self.writer.submit(write, change)
    }

    /// Has the next commit record a signature, so that no change reaches the disk before its request's signature.
    /// Where another node may have seen it, this waits for that commit, and fails if one has.
    pub async fn note_signature(&self, stamp: Stamp) -> Result<()> {
        self.writer.ledger.note(stamp);
        match self.is_shared() {
            true => self.write(Write { stamp: Some(stamp), ..Write::default() }, |_| Ok(())).await,
            false => Ok(()),
        }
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
