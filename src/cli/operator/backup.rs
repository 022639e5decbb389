//! `relayard backup`.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use futures_util::TryStreamExt;
use relayard_client::admin::Client;
use relayard_client::admin::types::ErrorResponse;

use super::explain;
use crate::cli::report::{self, Report};
use crate::cli::{restore, stop};
use crate::data_dir;

#[derive(clap::Args)]
pub struct Arguments {
    /// The file to write, which must not exist. It will hold all mail and the server's sealing key
    out: PathBuf,
}

pub async fn take(admin: &Client, Arguments { out }: Arguments) -> Result<Report> {
    check_name(&out)?;
    stop::interruptible(save(admin, out)).await?
}

/// Refuses a name that asks for what a backup does not do.
fn check_name(out: &Path) -> Result<()> {
    let text = out.to_string_lossy().to_lowercase();
    ensure!(text != "-", "a backup is verified on disk, so it cannot go to standard output. Name a file");
    ensure!(!text.ends_with(std::path::is_separator), "{out:?} names a folder. Name a file, such as relay.tar");
    let is_compressed = [".gz", ".tgz", ".bz2", ".xz", ".zst", ".zip"].iter().any(|ending| text.ends_with(ending));
    ensure!(!is_compressed, "a backup is plain tar. Name it like relay.tar, and compress it afterwards");
    Ok(())
}

/// The file gets its name only once it is on disk and verified.
async fn save(admin: &Client, out: PathBuf) -> Result<Report> {
    ensure!(out.symlink_metadata().is_err(), "{out:?} exists, and nothing is overwritten");
    let folder = out.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let unwritable = || format!("cannot write {out:?}");
    let file = tempfile::Builder::new().prefix("relayard-backup-").suffix(".partial").tempfile_in(folder);
    let mut file = file.with_context(unwritable)?;

    let bar = report::progress_bar("Copying the database", 0);
    bar.tick();
    let reply = match admin.create_backup().send().await {
        // The refusal on PostgreSQL, whose status the spec does not list.
        Err(relayard_generated::Error::UnexpectedResponse(reply)) => {
            bail!(reply.json::<ErrorResponse>().await?.error.message)
        }
        outcome => outcome.map_err(explain)?,
    };
    bar.set_length(reply.content_length().unwrap_or_default());
    bar.set_message("Saving");
    let mut chunks = reply.into_inner_stream();
    while let Some(chunk) = chunks.try_next().await.ok().context("the backup was cut short. See the server's log")? {
        file.write_all(&chunk).with_context(unwritable)?;
        bar.inc(chunk.len() as u64);
    }
    file.as_file().sync_all().with_context(unwritable)?;
    drop(bar);

    // On a thread of its own, so that it too can be interrupted.
    let partial = file.path().to_owned();
    let verified = tokio::task::spawn_blocking(move || restore::verify(&partial)).await?;
    let contents = verified.context("the backup is not kept")?;
    file.persist_noclobber(&out).map_err(|failure| failure.error).with_context(unwritable)?;
    data_dir::sync_folder(folder).with_context(unwritable)?;
    Ok(Report::of(&contents).note(format!("Wrote and verified {out:?}: {}.", restore::describe(contents))))
}
