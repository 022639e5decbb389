//! Blobs to and from files. A file can be read or written again, so these transfers are retried.

use std::io::{self, ErrorKind};
use std::path::Path;

use tokio::fs::File;

use super::Client;
use super::types::{AttachmentRef, Blob};
use crate::retry::persist;
use crate::{Error, draft};

/// What a download does about a file that is already there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IfExists {
    Fail,
    Replace,
}

/// For a message's `attachments`. The relay fills in the type, size and hash.
pub fn attachment(blob_id: &str, filename: Option<String>) -> AttachmentRef {
    let draft = AttachmentRef::builder().blob_id(blob_id).filename(filename);
    draft.try_into().expect("the blob is the only required field")
}

impl Client {
    /// The same bytes are the same blob, so a retry stores nothing twice. `progress` gets the bytes sent and the size.
    pub async fn upload_file(
        &self,
        path: &Path,
        content_type: &str,
        progress: impl Fn(u64, u64) + Clone + Send + 'static,
    ) -> Result<Blob, Error> {
        persist(|| async { self.upload_reporting(File::open(path).await?, content_type, progress.clone()).await }).await
    }

    /// Returns the size. The file appears only once all of it matches the blob's hash.
    /// An attachment's `filename` is its sender's text, so never make `path` from it.
    pub async fn download_file(
        &self,
        blob_id: &str,
        path: &Path,
        if_exists: IfExists,
        progress: impl Fn(u64, u64),
    ) -> Result<u64, Error> {
        let replace = if_exists == IfExists::Replace;
        match path.symlink_metadata() {
            // A rename would take the place of a device or a link, and not write to it.
            Ok(found) if !found.is_file() => return Err(io::Error::other("it is not a regular file").into()),
            Ok(_) if !replace => return Err(io::Error::new(ErrorKind::AlreadyExists, "it exists").into()),
            _ => {}
        }
        persist(|| async {
            let file = draft::beside(path, 0o666)?;
            let size = self.download_reporting(blob_id, File::from_std(file.as_file().try_clone()?), &progress).await?;
            let path = path.to_owned();
            tokio::task::spawn_blocking(move || draft::place(file, &path, replace))
                .await
                .map_err(io::Error::from)??;
            Ok(size)
        })
        .await
    }
}
