//! The call log's tables. They have a connection of their own and, on SQLite, a file of their own.

use std::sync::Arc;

use diesel::dsl::max;
use diesel::prelude::*;

use super::connection::{Connection, Role};
use super::pool::Pool;
use super::schema::{calls, document_reads};
use super::signatures::SWEEP_ROWS;
use super::{AgentId, Database, migrate};
use crate::clock::Time;
use crate::error::Result;

/// A batch gives up its core this often, or requests on that core would wait milliseconds for it.
const TURNS: usize = 64;

#[derive(Clone, Debug, Queryable, Selectable, Insertable)]
#[diesel(table_name = calls, treat_none_as_default_value = false)]
pub struct Call {
    pub at: Time,
    pub entrance: String,
    pub tool: String,
    pub agent: Option<AgentId>,
    pub result: String,
    pub micros: i64,
    pub client: Option<String>,
    pub address: String,
    pub country: Option<String>,
}

#[derive(Clone, Debug, Queryable, Insertable)]
#[diesel(table_name = document_reads)]
pub struct DocumentReads {
    /// Its first moment, in UTC.
    pub day: Time,
    pub path: String,
    pub user_agent: String,
    pub reads: i64,
}

pub struct CallStore(Pool);

impl CallStore {
    /// `mail` must have been opened, and so migrated, already.
    pub(crate) async fn beside(mail: Database) -> Result<Self> {
        let database = match mail {
            Database::Sqlite(path) => Database::Sqlite(path.with_file_name(Database::CALL_LOG_FILE)),
            postgres => postgres,
        };
        let pool = Pool::new(database, Role::Writer);
        pool.with(migrate::run_for_call_log).await?;
        Ok(Self(pool))
    }

    pub async fn append(&self, batch: Arc<(Vec<Call>, Vec<DocumentReads>)>) -> Result<()> {
        let append = move |connection: &mut Connection| {
            use document_reads::{day, path, reads, user_agent};
            match &mut *connection {
                Connection::Sqlite(c) => {
                    for some in batch.0.chunks(batch.0.len().div_ceil(TURNS).max(1)) {
                        some.iter()
                            .try_for_each(|call| diesel::insert_into(calls::table).values(call).execute(c).map(drop))?;
                        std::thread::yield_now();
                    }
                }
                Connection::Postgres(c) => {
                    let insert = insert_all!(calls, batch.0, |row| {
                        at: row.at, entrance: &row.entrance, tool: &row.tool, agent: row.agent, result: &row.result,
                        micros: row.micros, client: &row.client, address: &row.address, country: &row.country,
                    });
                    insert.execute(c)?;
                }
            }
            for row in &batch.1 {
                let insert = diesel::insert_into(document_reads::table).values(row);
                let upsert = insert.on_conflict((day, path, user_agent)).do_update().set(reads.eq(reads + row.reads));
                run!(&mut *connection, |c| upsert.execute(c))?;
            }
            Ok(())
        };
        self.0.with(|connection| connection.transaction(Role::Writer, append)).await
    }

    /// Deletes some of what is no later than `horizon`, or beyond the newest `most_calls`. Says whether more remains.
    pub async fn trim(&self, horizon: Time, most_calls: i64) -> Result<bool> {
        let trim = move |connection: &mut Connection| {
            let last: Option<i64> = run!(&mut *connection, |c| calls::table.select(max(calls::id)).get_result(c))?;
            let is_due = |(id, at): &(i64, Time)| *at <= horizon || *id <= last.unwrap_or(0) - most_calls;
            let mut oldest = |limit| -> Result<Vec<(i64, Time)>> {
                let query = calls::table.order(calls::id).limit(limit).select((calls::id, calls::at));
                Ok(run!(&mut *connection, |c| query.load(c))?.into_iter().take_while(is_due).collect())
            };
            let due = if oldest(1)?.is_empty() { Vec::new() } else { oldest(SWEEP_ROWS)? };
            if let Some((through, _)) = due.last() {
                run!(&mut *connection, |c| diesel::delete(calls::table.filter(calls::id.le(through))).execute(c))?;
            }
            let stale = document_reads::table.filter(document_reads::day.le(horizon));
            run!(connection, |c| diesel::delete(stale).execute(c))?;
            Ok(due.len() as i64 == SWEEP_ROWS)
        };
        self.0.with(trim).await
    }

    /// Newest first, with their numbers.
    pub async fn calls(&self, before: i64, limit: i64) -> Result<Vec<(i64, Call)>> {
        let query = calls::table.filter(calls::id.lt(before)).order(calls::id.desc()).limit(limit);
        self.0
            .with(move |connection| Ok(run!(connection, |c| query.select((calls::id, Call::as_select())).load(c))?))
            .await
    }

    pub async fn document_reads(&self, day: Time) -> Result<Vec<DocumentReads>> {
        let query = document_reads::table.filter(document_reads::day.eq(day)).order(document_reads::reads.desc());
        self.0.with(move |connection| Ok(run!(connection, |c| query.load(c))?)).await
    }
}
