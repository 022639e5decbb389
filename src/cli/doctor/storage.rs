//! The data directory and the stores.

use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, anyhow};
use relayard_client::admin::types::Health;

use super::{Findings, PATIENCE, Verdict};
use crate::blobs::Objects;
use crate::data_dir::{DATABASE, check_access};
use crate::settings::Settings;
use crate::store::{DatabaseFile, Postgres};

/// `health` is the running server's, if one runs.
pub async fn examine(settings: &Settings, health: Option<&Health>, findings: &mut Findings) {
    let data = &settings.data;
    // Where the server would have to make the folder, if it is not there yet.
    let nearest = data.ancestors().find(|folder| folder.exists()).unwrap_or(Path::new("."));
    let advice = || format!("cannot write in {nearest:?}. Give it to the server's user, or choose another --data");
    let state = if nearest == data { "is writable" } else { "can be made" };
    if findings.check("data", try_writing(nearest).with_context(advice).map(|()| format!("{data:?} {state}"))) {
        #[cfg(unix)]
        if settings.database.is_none() {
            check_room(settings, nearest, findings);
        }
    }
    for (store, works) in health.into_iter().flat_map(|health| [("database", health.database), ("blobs", health.blobs)])
    {
        let failure = anyhow!("the running server cannot write there and read back. Its log has the cause");
        findings.check(store, works.then(|| "the running server writes and reads there".to_owned()).ok_or(failure));
    }
    if let (Some(database), Some(blobs), None) = (&settings.database, &settings.blobs, health) {
        findings.check("database", try_postgres(database).await.context("check --database"));
        findings.check("blobs", try_blobs(blobs).await.context("check --blobs, and for S3 the AWS_ variables"));
    }
    if let Err(error) = check_access(data) {
        findings.fail("data", &error);
    } else if settings.database.is_none() && data.join(DATABASE).metadata().is_ok_and(|file| file.len() > 0) {
        let outcome = DatabaseFile::open(&data.join(DATABASE)).and_then(|mut database| database.check());
        let advice = "unless an upgrade mends this, restore a backup into a new folder";
        findings.check(DATABASE, outcome.map(|()| "it is sound".into()).map_err(|error| anyhow!("{error}; {advice}")));
    }
    if let Some(file) = &settings.ann.country_database {
        let opened = maxminddb::Reader::open_readfile(file).map(|_| format!("{file:?} is readable"));
        findings.check("countries", opened.with_context(|| format!("cannot read {file:?} (ann.country_database)")));
    }
}

async fn try_postgres(url: &str) -> Result<String> {
    Postgres::at(url)?.probe().await?;
    Ok("PostgreSQL lets this user in".into())
}

async fn try_blobs(place: &str) -> Result<String> {
    tokio::time::timeout(PATIENCE, Objects::at(place)?.probe()).await??;
    Ok(format!("{place} is writable and readable"))
}

fn try_writing(folder: &Path) -> Result<()> {
    let mut file = tempfile::tempfile_in(folder)?;
    file.write_all(b"probe")?;
    Ok(file.sync_all()?)
}

#[cfg(unix)]
fn check_room(settings: &Settings, folder: &Path, findings: &mut Findings) {
    use crate::cli::report::bytes;

    let Ok(disk) = rustix::fs::statvfs(folder) else { return };
    let (free, quota) = (disk.f_bavail * disk.f_frsize, settings.limits.scaled(settings.limit_scale).total_bytes);
    let (room, allowed) = (bytes(free as i64), bytes(quota as i64));
    match free < quota {
        true => {
            let advice =
                format!("{room} is free, and agents may store {allowed}. Add room, or lower limits.total_bytes");
            findings.add(Verdict::Warn, "disk", advice);
        }
        false => findings.add(Verdict::Ok, "disk", format!("{room} is free")),
    }
}
