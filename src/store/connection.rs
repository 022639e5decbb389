//! A connection to either back end, and its transactions.

use std::path::PathBuf;

use diesel::connection::SimpleConnection;
use diesel::{Connection as _, SqliteConnection};

use super::pipeline::Pipeline;
use super::postgres::{PgConnection, Postgres};
use super::statement::Fixed;
use crate::error::Result;

#[derive(Clone)]
pub enum Database {
    Sqlite(PathBuf),
    Postgres(Postgres),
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
    Postgres(PgConnection),
}

impl Connection {
    fn execute(&mut self, sql: &'static str) -> Result<()> {
        match self {
            // Prepared once, which a transaction of one small read would otherwise spend most of its time on.
            Self::Sqlite(connection) => connection.execute_returning_count(&Fixed(sql)).map(drop)?,
            Self::Postgres(connection) => connection.batch_execute(sql)?,
        }
        Ok(())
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
    pub fn lock(&mut self, numbers: impl IntoIterator<Item = i64>) -> Result<()> {
        let Self::Postgres(connection) = self else { return Ok(()) };
        let mut pipeline = Pipeline::on(connection);
        super::postgres::lock(&mut pipeline, numbers);
        pipeline.run()
    }
}
