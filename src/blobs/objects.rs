//! The object store that holds blobs' bytes.

use std::io::Read;
use std::sync::Arc;
use std::time::Duration;
use std::{fs, io};

use anyhow::Context;
use bytes::Bytes;
use futures_util::stream::{self, BoxStream};
use futures_util::{StreamExt, TryStreamExt};
use object_store::aws::{AmazonS3Builder, AmazonS3ConfigKey};
use object_store::local::LocalFileSystem;
use object_store::path::Path;
use object_store::prefix::PrefixStore;
use object_store::{ClientConfigKey, GetResultPayload, ObjectStore, ObjectStoreExt, RetryConfig, WriteMultipart};

use crate::error::Result;

/// A stalled transfer holds a few of these.
const FILE_CHUNK_BYTES: usize = 256 << 10;
/// The least that S3 takes.
const S3_PART_BYTES: usize = 5 << 20;
const PARTS_IN_FLIGHT: usize = 2;
/// Longer than the slowest upload that is allowed.
const LONGEST_TRANSFER: Duration = Duration::from_secs(3 * 60 * 60);

#[derive(Clone)]
pub struct Objects {
    pub store: Arc<dyn ObjectStore>,
    part_bytes: usize,
}

/// An object on its way in. Dropping it removes its parts.
pub struct Staged(Option<WriteMultipart>);

impl Objects {
    /// In a folder that no other server is using.
    pub fn in_own_folder(folder: &std::path::Path) -> anyhow::Result<Self> {
        Self::in_folder(folder, Duration::ZERO).with_context(|| format!("cannot open the blob folder {folder:?}"))
    }

    /// In `s3://bucket/prefix` or a folder, which other nodes may be using.
    pub fn at(place: &str) -> anyhow::Result<Self> {
        let Some(path) = place.strip_prefix("s3://") else {
            anyhow::ensure!(!place.contains("://"), "blobs must be a folder, or like s3://bucket/prefix");
            return Self::in_folder(place.as_ref(), LONGEST_TRANSFER).with_context(|| format!("cannot open {place:?}"));
        };
        let (bucket, prefix) = path.split_once('/').unwrap_or((path, ""));
        let timeout = format!("{}s", LONGEST_TRANSFER.as_secs());
        let bucket = AmazonS3Builder::from_env()
            .with_bucket_name(bucket)
            .with_retry(RetryConfig { max_retries: 3, retry_timeout: Duration::from_secs(10), ..Default::default() })
            .with_config(AmazonS3ConfigKey::Client(ClientConfigKey::Timeout), timeout)
            .with_config(AmazonS3ConfigKey::Client(ClientConfigKey::ReadTimeout), "60s");
        let bucket = bucket.build().with_context(|| format!("cannot use {place}"))?;
        Ok(Self { store: Arc::new(PrefixStore::new(bucket, prefix)), part_bytes: S3_PART_BYTES })
    }

    fn in_folder(folder: &std::path::Path, abandoned_after: Duration) -> io::Result<Self> {
        let mut builder = fs::DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder.recursive(true).create(folder)?;
        // `LocalFileSystem` stages a write as `name#1`, and a crash leaves that behind.
        for entry in fs::read_dir(folder)? {
            let entry = entry?;
            let age = || Some(entry.metadata().ok()?.modified().ok()?.elapsed().unwrap_or_default());
            if entry.file_name().as_encoded_bytes().contains(&b'#') && age() >= Some(abandoned_after) {
                // Another node that is starting may have been first.
                let _ = fs::remove_file(entry.path());
            }
        }
        let store = Arc::new(LocalFileSystem::new_with_prefix(folder)?.with_fsync(true));
        Ok(Self { store, part_bytes: FILE_CHUNK_BYTES })
    }

    pub async fn stage(&self, object: &str) -> Result<Staged> {
        let upload = self.store.put_multipart(&Path::from(object)).await?;
        Ok(Staged(Some(WriteMultipart::new_with_chunk_size(upload, self.part_bytes))))
    }

    pub async fn read(&self, object: &str) -> Result<BoxStream<'static, io::Result<Bytes>>> {
        Ok(match self.store.get(&Path::from(object)).await?.payload {
            // The store's own stream changes threads for every 8 KiB.
            GetResultPayload::File(file, _) => stream::try_unfold(file, next_chunk).boxed(),
            GetResultPayload::Stream(chunks) => chunks.map_err(io::Error::from).boxed(),
        })
    }
}

async fn next_chunk(file: fs::File) -> io::Result<Option<(Bytes, fs::File)>> {
    let mut chunk = Vec::with_capacity(FILE_CHUNK_BYTES);
    let read = move || {
        let length = (&file).take(FILE_CHUNK_BYTES as u64).read_to_end(&mut chunk)?;
        Ok((length > 0).then(|| (chunk.into(), file)))
    };
    tokio::task::spawn_blocking(read).await?
}

impl Staged {
    pub async fn write(&mut self, chunk: &[u8]) -> Result<()> {
        if let Some(upload) = &mut self.0 {
            upload.wait_for_capacity(PARTS_IN_FLIGHT).await?;
            // Copied, since a small chunk can keep a large network buffer alive.
            upload.write(chunk);
        }
        Ok(())
    }

    /// Returns once the object is on disk.
    pub async fn finish(mut self) -> Result<()> {
        if let Some(upload) = self.0.take() {
            upload.finish().await?;
        }
        Ok(())
    }
}

impl Drop for Staged {
    fn drop(&mut self) {
        if let (Some(upload), Ok(runtime)) = (self.0.take(), tokio::runtime::Handle::try_current()) {
            runtime.spawn(upload.abort());
        }
    }
}
