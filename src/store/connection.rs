//! Connections to either back end, their settings, and their transactions.

use std::path::PathBuf;

use deadpool::managed::{self, Metrics, RecycleError, RecycleResult};
use diesel::connection::SimpleConnection;
use diesel::sql_types::{Array, BigInt};
use diesel::{Connection as _, RunQueryDsl, SqliteConnection};
use diesel_async::AsyncPgConnection;
use diesel_async::async_connection_wrapper::AsyncConnectionWrapper;
use tokio::task::spawn_blocking;

use crate::error::{Error, Result};

const READERS: usize = 4;

/// `synchronous = FULL` is what makes a commit survive a power cut. A long log lets one checkpoint write a page that
/// many commits changed.
const SQLITE_WRITER: &str = "
    PRAGMA busy_timeout = 5000;
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = FULL;
    PRAGMA fullfsync = ON;
    PRAGMA wal_autocheckpoint = 8192;
    PRAGMA journal_size_limit = 67108864;
    PRAGMA cache_size = -8192;
    PRAGMA temp_store = MEMORY;";
const SQLITE_READER: &str = "
    PRAGMA busy_timeout = 5000;
    PRAGMA query_only = ON;
    PRAGMA cache_size = -512;
    PRAGMA temp_store = MEMORY;";

#[derive(Clone)]
pub enum Database {
    Sqlite(PathBuf),
    Postgres { url: String },
}

impl Database {
    /// Beside a SQLite database.
    pub const CALL_LOG_FILE: &str = "calls.db";
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Reader,
    Writer,
}

#[allow(clippy::large_enum_variant, reason = "there are a handful, and they rarely move")]
pub enum Connection {
    Sqlite(SqliteConnection),
    Postgres(AsyncConnectionWrapper<AsyncPgConnection>),
}

impl Connection {
    fn open(database: &Database, role: Role) -> Result<Self> {
        Ok(match database {
            Database::Sqlite(path) => {
                let path = path.to_str().ok_or_else(|| Error::storage("the database's path is not UTF-8"))?;
                let mut connection = SqliteConnection::establish(path).map_err(Error::storage)?;
                connection.batch_execute(if role == Role::Writer { SQLITE_WRITER } else { SQLITE_READER })?;
                Self::Sqlite(connection)
            }
            Database::Postgres { url } => {
                Self::Postgres(AsyncConnectionWrapper::establish(url).map_err(Error::storage)?)
            }
        })
    }

    fn execute(&mut self, sql: &str) -> Result<()> {
        Ok(run!(self, |c| c.batch_execute(sql))?)
    }

    /// Commits if `work` succeeds, and otherwise rolls back.
    pub fn transaction<T>(&mut self, role: Role, work: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let begin = match (&self, role) {
            (Self::Sqlite(_), Role::Writer) => "BEGIN IMMEDIATE",
            (Self::Postgres(_), Role::Reader) => "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY",
            (Self::Postgres(_), Role::Writer) => "BEGIN ISOLATION LEVEL READ COMMITTED",
            (Self::Sqlite(_), Role::Reader) => "BEGIN",
        };
        self.execute(begin)?;
        let outcome = work(self).and_then(|value| self.execute("COMMIT").map(|()| value));
        if outcome.is_err() {
            // Some failures have ended the transaction already.
            let _ = self.execute("ROLLBACK");
        }
        outcome
    }

    /// Keeps other writers off these numbers until the transaction ends. SQLite has one writer at a time anyway.
    pub fn lock(&mut self, numbers: impl Iterator<Item = i64>) -> Result<()> {
        if let Self::Postgres(connection) = self {
            // In sorted order, so that two writers cannot each hold what the other waits for.
            let sorted = Vec::from_iter(std::collections::BTreeSet::from_iter(numbers));
            diesel::sql_query("SELECT pg_advisory_xact_lock(number) FROM unnest($1) AS number")
                .bind::<Array<BigInt>, _>(sorted)
                .execute(connection)?;
        }
        Ok(())
    }
}

#[derive(Clone)]
pub struct Pool(managed::Pool<Opener>);

impl Pool {
    pub fn new(database: Database, role: Role) -> Self {
        let size = if role == Role::Writer { 1 } else { READERS };
        let pool = managed::Pool::builder(Opener { database, role }).max_size(size);
        Self(pool.queue_mode(managed::QueueMode::Lifo).build().expect("a pool without timeouts builds"))
    }

    /// Runs `work` on a blocking thread. After a storage failure or a panic, the connection is replaced.
    pub async fn with<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Connection) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let mut pooled = self.0.get().await.map_err(|error| match error {
            managed::PoolError::Backend(cause) => cause,
            other => Error::storage(other),
        })?;
        spawn_blocking(move || {
            pooled.sound = false;
            let outcome = work(&mut pooled.connection);
            pooled.sound = !matches!(outcome, Err(Error::Storage(_)));
            outcome
        })
        .await?
    }
}

struct Opener {
    database: Database,
    role: Role,
}

struct Pooled {
    connection: Connection,
    sound: bool,
}

impl managed::Manager for Opener {
    type Type = Pooled;
    type Error = Error;

    async fn create(&self) -> Result<Pooled> {
        let (database, role) = (self.database.clone(), self.role);
        Ok(Pooled { connection: spawn_blocking(move || Connection::open(&database, role)).await??, sound: true })
    }

    async fn recycle(&self, pooled: &mut Pooled, _: &Metrics) -> RecycleResult<Error> {
        if pooled.sound { Ok(()) } else { Err(RecycleError::message("the connection failed")) }
    }
}
