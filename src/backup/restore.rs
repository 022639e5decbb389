//! Makes a data directory from an archive.

use std::fs;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::archive::{self, Contents, Entry};
use crate::data_dir::{self, BLOBS, DATABASE, DataDir, STAGING};
use crate::store::{Database, DatabaseFile};

/// Into a folder that is absent or empty. A failure leaves it empty.
pub fn restore(archive: impl Read, data: &Path) -> Result<Contents> {
    let held = DataDir::open_empty(data)?;
    if data.join(STAGING).exists() {
        fs::remove_dir_all(data.join(STAGING)).context("cannot remove what an interrupted restore left")?;
    }
    let staging = data_dir::scratch_folder(&data.join(STAGING))?;
    let staged = |name: &str| staging.path().join(name);
    let blobs = data_dir::scratch_folder(&staged(BLOBS))?;
    let contents = archive::unpack(archive, |name, mut content| {
        let mut file = data_dir::private_file(&staged(&name))?;
        let entry = Entry::of(name, &mut content, &mut file)?;
        file.sync_all().map(|()| entry)
    })?;

    let mut database = DatabaseFile::open(&staged(DATABASE))?;
    database.check()?;
    for (object, ..) in database.blobs()? {
        ensure!(staged(&archive::blob_name(&object)).is_file(), "its database names a blob that it lacks");
    }
    database.skip_lost_numbers()?;
    drop(database);

    data_dir::sync_folder(&blobs.keep())?;
    // The database comes last, so that a folder which has one is whole.
    for name in [BLOBS, Database::CALL_LOG_FILE, DATABASE].into_iter().filter(|name| staged(name).exists()) {
        fs::rename(staged(name), data.join(name)).with_context(|| format!("cannot move {name} into place"))?;
        data_dir::sync_folder(data)?;
    }
    drop((staging, held));
    Ok(contents)
}
