//! A SQLite database as a file: copying one that is in use, and checking one that is not.

use std::path::Path;

use diesel::connection::SimpleConnection;
use diesel::prelude::*;
use diesel::sql_types::{BigInt, Text};

use super::migrate;
use super::schema::{blobs, mailboxes};
use crate::error::{Error, Result};

/// More than a server numbers between two backups, and a small part of what a sealed id holds.
const LEAP: i64 = 1 << 32;

pub struct DatabaseFile(SqliteConnection);

#[derive(QueryableByName)]
struct Finding {
    #[diesel(sql_type = Text)]
    quick_check: String,
}

fn text_of(path: &Path) -> Result<&str> {
    path.to_str().ok_or_else(|| Error::storage("the database's path is not UTF-8"))
}

impl DatabaseFile {
    pub fn open(path: &Path) -> Result<Self> {
        let mut connection = SqliteConnection::establish(text_of(path)?).map_err(Error::storage)?;
        connection.batch_execute("PRAGMA busy_timeout = 5000")?;
        Ok(Self(connection))
    }

    /// The copy is of one moment, and holds up no writer.
    pub fn copy_to(&mut self, path: &Path) -> Result<()> {
        diesel::sql_query("VACUUM INTO ?").bind::<Text, _>(text_of(path)?).execute(&mut self.0)?;
        Ok(())
    }

    /// Each blob's object, size and SHA-256.
    pub fn blobs(&mut self) -> Result<Vec<(String, i64, Vec<u8>)>> {
        Ok(blobs::table.select((blobs::object, blobs::size, blobs::hash)).load(&mut self.0)?)
    }

    /// Fails if the mail's database is damaged, or is a newer relayard's.
    pub fn check(&mut self) -> Result<()> {
        let Finding { quick_check } = diesel::sql_query("PRAGMA quick_check(1)").get_result(&mut self.0)?;
        if quick_check != "ok" {
            return Err(Error::storage(format!("the database is damaged: {quick_check}")));
        }
        migrate::check_sqlite(&mut self.0)
    }

    /// Clients hold ids and cursors that were issued after this copy was taken. Numbering on from where it stopped would
    /// give those ids to other agents and messages, and hide new mail behind those cursors. Operators type the numbers
    /// that are left alone.
    pub fn skip_lost_numbers(&mut self) -> Result<()> {
        Ok(self.0.immediate_transaction(|connection| {
            connection.batch_execute(
                "INSERT INTO sqlite_sequence SELECT name, 0 FROM sqlite_schema
                 WHERE sql LIKE '%AUTOINCREMENT%' AND name NOT IN (SELECT name FROM sqlite_sequence)",
            )?;
            let leap = "UPDATE sqlite_sequence SET seq = seq + ? WHERE name NOT IN ('credentials', 'webhook_attempts')";
            diesel::sql_query(leap).bind::<BigInt, _>(LEAP).execute(connection)?;
            let leap = mailboxes::last_position.eq(mailboxes::last_position + LEAP);
            diesel::update(mailboxes::table).set(leap).execute(connection).map(drop)
        })?)
    }
}
