//! Copies an installation from SQLite to PostgreSQL. Rows travel as JSON, so it covers whatever tables there are.

use std::path::Path;

use anyhow::{Result, ensure};
use diesel::Connection as _;
use diesel::connection::DefaultLoadingMode;
use diesel::prelude::*;
use diesel::sql_query;
use diesel::sql_types::{BigInt, Text};
use sha2::{Digest, Sha256};

use super::connection::{Connection, Role};
use super::postgres::{PgConnection, Postgres};
use super::schema::{agents, blobs, installation, leases, owners};
use super::{Blob, Database, migrate, sqlite};
use crate::clock::{Clock, SystemClock};

const BATCH_BYTES: usize = 1 << 20;
const CALL_LOG_TABLES: [&str; 2] = ["calls", "document_reads"];
const COLUMNS: &str = "SELECT table_name::text, column_name::text, data_type::text, is_identity::text \
    FROM information_schema.columns WHERE table_schema = current_schema() \
    AND table_name NOT IN ('__diesel_schema_migrations', 'leases') ORDER BY table_name, ordinal_position";

#[derive(QueryableByName)]
struct Column {
    #[diesel(sql_type = Text)]
    table_name: String,
    #[diesel(sql_type = Text)]
    column_name: String,
    #[diesel(sql_type = Text)]
    data_type: String,
    #[diesel(sql_type = Text)]
    is_identity: String,
}

#[derive(QueryableByName)]
struct Row {
    #[diesel(sql_type = Text)]
    json: String,
}

#[derive(QueryableByName)]
struct Number {
    #[diesel(sql_type = BigInt)]
    number: i64,
}

/// Of some rows, in any order.
#[derive(Default, PartialEq)]
struct Checksum(u128);

impl Checksum {
    fn add(&mut self, row: &Row) -> Result<()> {
        let digest = Sha256::digest(serde_json::from_str::<serde_json::Value>(&row.json)?.to_string());
        self.0 = self.0.wrapping_add(u128::from_le_bytes(*digest.first_chunk().expect("a digest has 32 bytes")));
        Ok(())
    }
}

/// Its methods block, so they belong on a blocking thread of the runtime.
pub struct Transfer {
    /// The mail's database, and the call log's.
    sources: [SqliteConnection; 2],
    target: PgConnection,
    columns: Vec<Column>,
}

fn source<'a>(sources: &'a mut [SqliteConnection; 2], table: &str) -> &'a mut SqliteConnection {
    &mut sources[usize::from(CALL_LOG_TABLES.contains(&table))]
}

fn rows_as_json(function: &str, table: &[Column], value: impl Fn(&str, &str) -> String) -> String {
    let field = |column: &Column| {
        format!("'{}', {}", column.column_name, value(&format!("\"{}\"", column.column_name), &column.data_type))
    };
    let fields = Vec::from_iter(table.iter().map(field)).join(", ");
    format!("SELECT CAST({function}({fields}) AS TEXT) AS json FROM {}", table[0].table_name)
}

impl Transfer {
    /// Brings both schemas up to date. The target must hold nobody's data.
    pub fn prepare(file: &Path, target: &Postgres) -> Result<Self> {
        let mut ends = [
            Connection::Sqlite(sqlite::open(file, Role::Writer)?),
            Connection::Sqlite(sqlite::open(&file.with_file_name(Database::CALL_LOG_FILE), Role::Writer)?),
            Connection::Postgres(tokio::runtime::Handle::current().block_on(target.open())?.0),
        ];
        migrate::run(&mut ends[0])?;
        migrate::run_for_call_log(&mut ends[1])?;
        migrate::run(&mut ends[2])?;
        let [Connection::Sqlite(mail), Connection::Sqlite(calls), Connection::Postgres(mut target)] = ends else {
            unreachable!("they were just opened")
        };
        check_empty(&mut target)?;
        Ok(Self { sources: [mail, calls], columns: sql_query(COLUMNS).load(&mut target)?, target })
    }

    pub fn blobs(&mut self) -> Result<Vec<Blob>> {
        Ok(blobs::table.load(&mut self.sources[0])?)
    }

    pub fn count_rows(&mut self) -> Result<u64> {
        let mut rows = 0;
        for table in self.columns.chunk_by(|one, other| one.table_name == other.table_name) {
            let name = &table[0].table_name;
            let count = sql_query(format!("SELECT count(*) AS number FROM {name}"));
            rows += count.get_result::<Number>(source(&mut self.sources, name))?.number as u64;
        }
        Ok(rows)
    }

    /// In one transaction, which commits only if each table reads back the same. `advance` hears of each row twice.
    pub fn copy_rows(mut self, advance: impl Fn()) -> Result<()> {
        self.target.transaction(|target| {
            sql_query("LOCK TABLE installation, agents, owners").execute(target)?;
            check_empty(target)?;
            diesel::delete(installation::table).execute(target)?;
            for table in self.columns.chunk_by(|one, other| one.table_name == other.table_name) {
                let (name, source) = (&table[0].table_name, source(&mut self.sources, &table[0].table_name));
                let written = copy_table(source, target, table, &advance)?;
                ensure!(written == read_back(target, table, &advance)?, "the table {name} did not read back the same");
                if table.iter().any(|column| column.is_identity == "YES") {
                    continue_ids(source, target, name)?;
                }
            }
            sql_query("ANALYZE").execute(target)?;
            Ok(())
        })
    }
}

fn check_empty(target: &mut PgConnection) -> Result<()> {
    let users = agents::table.count().get_result::<i64>(target)? + owners::table.count().get_result::<i64>(target)?;
    ensure!(users == 0, "the database holds an installation already. Name an empty one");
    // It would go on sealing ids with the key that the copy replaces.
    let held: i64 = leases::table.filter(leases::expires_at.gt(SystemClock.now())).count().get_result(target)?;
    ensure!(held == 0, "a node is running on the database, or was in the last few seconds. Stop it first");
    Ok(())
}

fn copy_table(
    source: &mut SqliteConnection,
    target: &mut PgConnection,
    table: &[Column],
    advance: impl Fn(),
) -> Result<Checksum> {
    let select = rows_as_json("json_object", table, |column, kind| match kind {
        "bytea" => format!("iif({column} IS NULL, NULL, '\\x' || lower(hex({column})))"),
        _ => column.to_owned(),
    });
    let insert =
        format!("INSERT INTO {0} SELECT * FROM json_populate_recordset(NULL::{0}, $1::json)", table[0].table_name);
    let mut rows = sql_query(select).load_iter::<Row, DefaultLoadingMode>(source)?.peekable();
    let (mut checksum, mut batch) = (Checksum::default(), String::new());
    while let Some(row) = rows.next().transpose()? {
        checksum.add(&row)?;
        batch.extend([if batch.is_empty() { "[" } else { "," }, &row.json]);
        if batch.len() >= BATCH_BYTES || rows.peek().is_none() {
            sql_query(&insert).bind::<Text, _>(std::mem::take(&mut batch) + "]").execute(target)?;
        }
        advance();
    }
    Ok(checksum)
}

fn read_back(target: &mut PgConnection, table: &[Column], advance: impl Fn()) -> Result<Checksum> {
    let select = rows_as_json("json_build_object", table, |column, kind| match kind {
        "bytea" => format!("'\\x' || encode({column}, 'hex')"),
        "boolean" => format!("{column}::int"),
        _ => column.to_owned(),
    });
    let mut checksum = Checksum::default();
    for row in sql_query(select).load_iter::<Row, DefaultLoadingMode>(target)? {
        checksum.add(&row?)?;
        advance();
    }
    Ok(checksum)
}

/// An id that was given out is never given again, even if its row is gone.
fn continue_ids(source: &mut SqliteConnection, target: &mut PgConnection, table: &str) -> Result<()> {
    let given =
        format!("SELECT seq AS id FROM sqlite_sequence WHERE name = '{table}' UNION ALL SELECT max(id) FROM {table}");
    let last =
        sql_query(format!("SELECT coalesce(max(id), 0) AS number FROM ({given})")).get_result::<Number>(source)?;
    sql_query(format!("ALTER TABLE {table} ALTER id RESTART WITH {}", last.number + 1)).execute(target)?;
    Ok(())
}
