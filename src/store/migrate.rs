//! Brings the schema up to date.

use diesel::backend::Backend;
use diesel::connection::SimpleConnection;
use diesel::migration::MigrationSource;
use diesel_migrations::{EmbeddedMigrations, MigrationHarness, embed_migrations};

use super::connection::Connection;
use crate::error::{Error, Result};

const SQLITE: EmbeddedMigrations = embed_migrations!("migrations/sqlite");
const SQLITE_CALL_LOG: EmbeddedMigrations = embed_migrations!("migrations/sqlite_call_log");
const POSTGRES: EmbeddedMigrations = embed_migrations!("migrations/postgres");

pub fn run(connection: &mut Connection) -> Result<()> {
    match connection {
        Connection::Sqlite(connection) => apply(connection, SQLITE),
        Connection::Postgres(connection) => {
            // Nodes that start together take turns. The two-number form cannot meet the locks on mailboxes.
            connection.batch_execute("SELECT pg_advisory_lock(0, 0)")?;
            let outcome = apply(connection, POSTGRES);
            connection.batch_execute("SELECT pg_advisory_unlock(0, 0)")?;
            outcome
        }
    }
}

/// On PostgreSQL the log's tables are with the rest.
pub fn run_for_call_log(connection: &mut Connection) -> Result<()> {
    match connection {
        Connection::Sqlite(connection) => apply(connection, SQLITE_CALL_LOG),
        Connection::Postgres(_) => Ok(()),
    }
}

/// Fails if this relayard could not serve the mail's database.
pub fn check_sqlite(connection: &mut diesel::SqliteConnection) -> Result<()> {
    check(connection, &SQLITE)
}

fn check<DB: Backend>(connection: &mut impl MigrationHarness<DB>, migrations: &EmbeddedMigrations) -> Result<()> {
    let known = MigrationSource::<DB>::migrations(migrations).map_err(Error::Storage)?;
    for applied in connection.applied_migrations().map_err(Error::Storage)? {
        if !known.iter().any(|migration| migration.name().version() == applied) {
            return Err(Error::storage(format!("a newer relayard wrote this database (schema {applied}); upgrade")));
        }
    }
    Ok(())
}

fn apply<DB: Backend>(connection: &mut impl MigrationHarness<DB>, migrations: EmbeddedMigrations) -> Result<()> {
    check(connection, &migrations)?;
    connection.run_pending_migrations(migrations).map_err(Error::Storage)?;
    Ok(())
}
