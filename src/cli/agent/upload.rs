//! `upload`.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use relayard_client::mrp::types::Blob;
use tempfile::NamedTempFile;

use super::output::progress_bar;
use super::{Agent, Output};

/// The contract's. A relay hangs up on more, which would look like a fault of the network.
const BLOB_BYTES: u64 = 100 << 20;
const STANDARD_INPUT: &str = "-";

#[derive(clap::Args)]
pub struct Flags {
    /// `-` reads standard input
    file: PathBuf,
    /// [default: by the file's extension]
    #[arg(long, value_name = "TYPE")]
    content_type: Option<String>,
}

pub async fn upload(agent: &Agent, output: Output, Flags { file, content_type }: Flags) -> Result<()> {
    let blob = store(agent, &file, content_type.as_deref()).await?;
    output.result(&blob, &blob.blob_id)
}

/// Without its folders, which are nobody else's business.
pub fn name_of(path: &Path) -> Option<String> {
    path.file_name().filter(|_| path != STANDARD_INPUT).map(|name| name.to_string_lossy().into_owned())
}

pub async fn store(agent: &Agent, path: &Path, content_type: Option<&str>) -> Result<Blob> {
    let content_type = content_type.or(mime_guess::from_path(path).first_raw()).unwrap_or("application/octet-stream");
    let stored = async {
        let copy = copy_of_stream(path)?;
        let source = copy.as_ref().map_or(path, NamedTempFile::path);
        ensure!(source.metadata()?.len() <= BLOB_BYTES, "it is over {} MiB", BLOB_BYTES >> 20);
        Ok(agent.mrp.upload_file(source, content_type, progress_bar(&name_of(path).unwrap_or_default())).await?)
    };
    stored.await.with_context(|| format!("cannot upload {}", path.display()))
}

/// An upload is read twice, and a pipe can be read only once.
fn copy_of_stream(path: &Path) -> io::Result<Option<NamedTempFile>> {
    let stream: Box<dyn Read> = match path {
        _ if path == STANDARD_INPUT => Box::new(io::stdin()),
        _ if path.metadata()?.is_file() => return Ok(None),
        _ => Box::new(File::open(path)?),
    };
    let mut copy = NamedTempFile::new()?;
    io::copy(&mut stream.take(BLOB_BYTES + 1), copy.as_file_mut())?;
    Ok(Some(copy))
}
