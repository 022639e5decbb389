//! Connections, kept open and replaced when they fail.

use deadpool::managed::{self, Metrics, RecycleError, RecycleResult};
use tokio::task::{AbortHandle, spawn_blocking};

use super::checkpoint::LogLength;
use super::connection::{Connection, Database, Role};
use super::sqlite;
use crate::error::{Error, Result};

const READERS: usize = 4;

#[derive(Clone)]
pub struct Pool(managed::Pool<Opener>);

/// A connection that nobody else is using.
pub struct Held(managed::Object<Opener>);

impl Pool {
    pub fn new(database: Database, role: Role) -> Self {
        Self::of(Opener { database, role, log_length: None })
    }

    /// A writer that leaves checkpoints to whoever watches `log_length`.
    pub fn reporting_to(database: Database, log_length: LogLength) -> Self {
        Self::of(Opener { database, role: Role::Writer, log_length: Some(log_length) })
    }

    fn of(opener: Opener) -> Self {
        let size = if opener.role == Role::Writer { 1 } else { READERS };
        let pool = managed::Pool::builder(opener).max_size(size).queue_mode(managed::QueueMode::Lifo);
        Self(pool.build().expect("a pool without timeouts builds"))
    }

    pub async fn hold(&self) -> Result<Held> {
        self.0.get().await.map(Held).map_err(|error| match error {
            managed::PoolError::Backend(cause) => cause,
            other => Error::storage(other),
        })
    }

    pub async fn with<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Connection) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.hold().await?.run(work).await?.1
    }
}

impl Held {
    /// Runs `work` on a blocking thread. After a storage failure or a panic, the connection is replaced.
    pub async fn run<T: Send + 'static>(
        mut self,
        work: impl FnOnce(&mut Connection) -> Result<T> + Send + 'static,
    ) -> Result<(Self, Result<T>)> {
        let run = move || {
            self.0.sound = false;
            let outcome = work(&mut self.0.connection);
            self.0.sound = !matches!(outcome, Err(Error::Storage(_)));
            (self, outcome)
        };
        Ok(spawn_blocking(run).await?)
    }

    /// It will be replaced once it is let go.
    pub fn spoil(&mut self) {
        self.0.sound = false;
    }
}

struct Opener {
    database: Database,
    role: Role,
    log_length: Option<LogLength>,
}

struct Pooled {
    connection: Connection,
    driver: Option<AbortHandle>,
    sound: bool,
}

impl managed::Manager for Opener {
    type Type = Pooled;
    type Error = Error;

    async fn create(&self) -> Result<Pooled> {
        let (connection, driver) = match &self.database {
            Database::Sqlite(path) => {
                let (path, role) = (path.clone(), self.role);
                let mut connection = spawn_blocking(move || sqlite::open(&path, role)).await??;
                if let Some(length) = self.log_length.clone() {
                    connection.on_wal(move |_, _, pages| length.report(pages));
                }
                (Connection::Sqlite(connection), None)
            }
            Database::Postgres(postgres) => {
                let (connection, driver) = postgres.open().await?;
                (Connection::Postgres(connection), Some(driver))
            }
        };
        Ok(Pooled { connection, driver, sound: true })
    }

    async fn recycle(&self, pooled: &mut Pooled, _: &Metrics) -> RecycleResult<Error> {
        let is_lost = pooled.driver.as_ref().is_some_and(AbortHandle::is_finished);
        if pooled.sound && !is_lost { Ok(()) } else { Err(RecycleError::message("the connection failed")) }
    }
}
