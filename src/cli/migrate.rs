//! `relayard migrate`.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use futures_util::TryStreamExt;
use indicatif::ProgressBar;
use sha2::{Digest, Sha256};
use tokio::runtime::{Handle, Runtime};

use super::report::{percent_bar, progress_bar};
use crate::blobs::Objects;
use crate::data_dir::{DATABASE, DataDir};
use crate::store::{Blob, Postgres, Transfer};

#[derive(clap::Args)]
pub struct Flags {
    /// The data directory of a server that is stopped. What it holds stays as it is
    #[arg(long, value_name = "DIR", env = "RELAYARD_DATA", default_value = "relayard-data")]
    data: PathBuf,
    /// An empty database, such as postgres://user@host/name
    #[arg(long, value_name = "URL", env = "RELAYARD_DATABASE", hide_env_values = true)]
    database: String,
    /// Where blobs go: s3://bucket/prefix, or a folder that the nodes share
    #[arg(long, value_name = "PLACE", env = "RELAYARD_BLOBS")]
    blobs: String,
}

pub fn run(flags: Flags) -> Result<()> {
    let runtime = Runtime::new()?;
    runtime.block_on(runtime.spawn_blocking(move || migrate(&flags)))?
}

fn migrate(flags: &Flags) -> Result<()> {
    crate::settings::check_path("--blobs", flags.blobs.as_ref())?;
    let has_data = flags.data.join(DATABASE).metadata().is_ok_and(|file| file.len() > 0);
    ensure!(has_data, "{:?} holds no installation. Is that the server's --data?", flags.data);
    let data = DataDir::open(&flags.data)?;
    let (from, to) = (Objects::in_own_folder(&data.blobs())?, Objects::at(&flags.blobs)?);
    let mut transfer = Transfer::prepare(&data.database(), &Postgres::at(&flags.database)?)?;

    // First, so that the database never names a blob that is not there.
    let blobs = transfer.blobs()?;
    let bar = progress_bar("Copying blobs", blobs.iter().map(|blob| blob.size as u64).sum());
    for blob in &blobs {
        let copied = Handle::current().block_on(copy_blob(blob, &from, &to, &bar));
        copied.with_context(|| format!("cannot copy the blob {}", blob.object))?;
    }
    bar.finish_and_clear();

    let rows = transfer.count_rows()?;
    let bar = percent_bar("Copying rows", 2 * rows);
    transfer.copy_rows(|| bar.inc(1))?;
    bar.finish_and_clear();
    eprintln!(
        "Copied and verified {rows} rows and {} blobs. Serve with this --database and --blobs from now on.",
        blobs.len()
    );
    Ok(())
}

async fn copy_blob(blob: &Blob, from: &Objects, to: &Objects, bar: &ProgressBar) -> Result<()> {
    let (mut chunks, mut staged) = (from.read(&blob.object).await?, to.stage(&blob.object).await?);
    while let Some(chunk) = chunks.try_next().await? {
        staged.write(&chunk).await?;
        bar.inc(chunk.len() as u64);
    }
    staged.finish().await?;
    let digest =
        to.read(&blob.object).await?.try_fold(Sha256::new(), async |digest, chunk| Ok(digest.chain_update(chunk)));
    ensure!(digest.await?.finalize()[..] == blob.hash, "its bytes do not match its hash");
    Ok(())
}
