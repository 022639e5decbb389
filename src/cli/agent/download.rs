//! `download`. A path comes from the user or from the blob's id, never from an attachment's name.

use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use relayard_client::mrp::IfExists;
use relayard_client::{Error, printable};
use serde_json::json;

use super::output::{cannot_print, progress_bar};
use super::{Agent, Output};
use crate::cli::stop;

#[derive(clap::Args)]
pub struct Flags {
    blob_id: String,
    /// A file, a folder, or `-` for standard output [default: the blob's id, in this folder]
    #[arg(long, short, value_name = "PATH")]
    output: Option<PathBuf>,
    /// Replace the file if it exists
    #[arg(long, short)]
    force: bool,
}

pub async fn download(agent: &Agent, output: Output, Flags { blob_id, output: path, force }: Flags) -> Result<()> {
    let is_plain = blob_id.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte));
    ensure!(is_plain && blob_id.starts_with("blob_"), "{blob_id:?} is not a blob id (blob_…)");
    let path = match path {
        Some(path) if path == Path::new("-") => return pass_on(agent, output, &blob_id).await,
        Some(folder) if folder.is_dir() => folder.join(&blob_id),
        path => path.unwrap_or_else(|| PathBuf::from(&blob_id)),
    };
    let size = save(agent, &blob_id, &path, if force { IfExists::Replace } else { IfExists::Fail }).await?;
    let path = path.to_string_lossy();
    output.result(&json!({"blob_id": blob_id, "path": path, "size": size}), &printable::line(&path))
}

async fn save(agent: &Agent, blob_id: &str, path: &Path, if_exists: IfExists) -> Result<u64> {
    let (shown, saving) = (path.display(), agent.mrp.download_file(blob_id, path, if_exists, progress_bar(blob_id)));
    match stop::interruptible(saving).await? {
        Err(Error::Io(error)) if error.kind() == ErrorKind::AlreadyExists => {
            bail!("{shown} exists. Choose another --output, or add --force")
        }
        Err(Error::Io(error)) => Err(error).with_context(|| format!("cannot save {shown}")),
        saved => saved.with_context(|| format!("cannot download {blob_id}")),
    }
}

/// By way of a file, since bytes that have gone down a pipe cannot be taken back if the hash is wrong.
async fn pass_on(agent: &Agent, output: Output, blob_id: &str) -> Result<()> {
    ensure!(!output.json, "standard output cannot take both the blob and --json");
    ensure!(!io::stdout().is_terminal(), "a blob could drive the terminal. Pipe it, or name a file with --output");
    let stopped = stop::signal()?;
    let mut verified = {
        let folder = private_folder()?;
        let path = folder.path().join(blob_id);
        save(agent, blob_id, &path, IfExists::Fail).await?;
        File::open(path)?
    };
    let copy = move || io::copy(&mut verified, &mut io::stdout()).and_then(|_| io::stdout().flush());
    // On a thread of its own, so that Ctrl-C still works while the reader stalls.
    tokio::select! {
        copied = tokio::task::spawn_blocking(copy) => copied?.map_err(cannot_print),
        () = stopped => std::process::exit(130),
    }
}

fn private_folder() -> io::Result<tempfile::TempDir> {
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
    builder.tempdir()
}
