//! SQLite's settings.

use std::path::Path;
use std::ptr::null_mut;

use diesel::connection::SimpleConnection;
use diesel::{Connection, SqliteConnection};
use libsqlite3_sys as ffi;

use super::connection::Role;
use crate::error::{Error, Result};

/// `synchronous = FULL` is what makes a commit survive a power cut.
const WRITER: &str = "
    PRAGMA busy_timeout = 5000;
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = FULL;
    PRAGMA fullfsync = ON;
    PRAGMA journal_size_limit = 67108864;
    PRAGMA cache_size = -8192;
    PRAGMA temp_store = MEMORY;";
const READER: &str = "
    PRAGMA busy_timeout = 5000;
    PRAGMA query_only = ON;
    PRAGMA cache_size = -512;
    PRAGMA temp_store = MEMORY;";

/// Spares SQLite the locks that it takes on every call and allocation. Diesel keeps each connection to one thread at a time.
///
/// # Safety
/// No other thread may be using SQLite.
#[allow(unsafe_code)]
pub unsafe fn tune_sqlite() {
    // SAFETY: these are the options' documented arguments. Once SQLite has started, the calls change nothing.
    unsafe {
        ffi::sqlite3_config(ffi::SQLITE_CONFIG_MULTITHREAD);
        ffi::sqlite3_config(ffi::SQLITE_CONFIG_MEMSTATUS, 0);
    }
}

pub fn open(path: &Path, role: Role) -> Result<SqliteConnection> {
    let path = path.to_str().ok_or_else(|| Error::storage("the database's path is not UTF-8"))?;
    let mut connection = SqliteConnection::establish(path).map_err(Error::storage)?;
    connection.batch_execute(if role == Role::Writer { WRITER } else { READER })?;
    // Without stable plans, a statement with a bound limit is planned anew each time that it runs.
    // SAFETY: these are the option's documented arguments, and the handle is not kept.
    #[allow(unsafe_code)]
    unsafe {
        connection.with_raw_connection(|raw| {
            ffi::sqlite3_db_config(raw, ffi::SQLITE_DBCONFIG_ENABLE_QPSG, 1, null_mut::<std::ffi::c_int>())
        });
    }
    Ok(connection)
}
