//! The object store that holds blobs' bytes.

use std::sync::Arc;
use std::{fs, io};

use bytes::Bytes;
use futures_util::stream::BoxStream;
use futures_util::{StreamExt, TryStreamExt};
use object_store::local::LocalFileSystem;
use object_store::path::Path;
use object_store::{GetResultPayload, ObjectStore, ObjectStoreExt};
use tokio_util::io::ReaderStream;

use crate::error::Result;

const READ_BYTES: usize = 256 << 10;

/// A store in `folder`, which no other server may be using.
pub fn open_folder(folder: &std::path::Path) -> io::Result<Arc<dyn ObjectStore>> {
    fs::create_dir_all(folder)?;
    // `LocalFileSystem` stages a write as `name#1`, and a crash leaves that behind.
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if entry.file_name().as_encoded_bytes().contains(&b'#') {
            fs::remove_file(entry.path())?;
        }
    }
    Ok(Arc::new(LocalFileSystem::new_with_prefix(folder)?.with_fsync(true)))
}

pub async fn read(store: &dyn ObjectStore, object: &str) -> Result<BoxStream<'static, io::Result<Bytes>>> {
    Ok(match store.get(&Path::from(object)).await?.payload {
        // The store's own stream changes threads for every 8 KiB.
        GetResultPayload::File(file, _) => {
            ReaderStream::with_capacity(tokio::fs::File::from_std(file), READ_BYTES).boxed()
        }
        GetResultPayload::Stream(chunks) => chunks.map_err(io::Error::from).boxed(),
    })
}
