//! Blobs, streamed in both directions.

use std::io::SeekFrom;

use futures_util::TryStreamExt;
use reqwest::header::{CONTENT_LENGTH, CONTENT_TYPE, HeaderMap, HeaderValue};
use sha2::{Digest, Sha256};
use tokio::io::{AsyncRead, AsyncSeek, AsyncSeekExt, AsyncWrite, AsyncWriteExt};
use tokio_util::io::ReaderStream;

use super::types::Blob;
use super::{CALL_TIMEOUT, Client, Streamed};
use crate::Error;

const CHUNK_BYTES: usize = 256 * 1024;

impl Client {
    /// Uploads the rest of `source`, such as a `tokio::fs::File` or a `std::io::Cursor`.
    /// It is read twice, because the signature needs its digest before the first byte is sent.
    pub async fn upload(
        &self,
        source: impl AsyncRead + AsyncSeek + Send + Unpin + 'static,
        content_type: &str,
    ) -> Result<Blob, Error> {
        self.upload_reporting(source, content_type, |_, _| {}).await
    }

    pub(super) async fn upload_reporting(
        &self,
        mut source: impl AsyncRead + AsyncSeek + Send + Unpin + 'static,
        content_type: &str,
        progress: impl Fn(u64, u64) + Send + 'static,
    ) -> Result<Blob, Error> {
        let content_type = HeaderValue::from_str(content_type)
            .map_err(|_| Error::InvalidRequest(format!("{content_type:?} is not a content type")))?;
        let start = source.stream_position().await?;
        let (mut digest, mut size) = (Sha256::new(), 0);
        let mut chunks = ReaderStream::with_capacity(&mut source, CHUNK_BYTES);
        while let Some(chunk) = chunks.try_next().await? {
            digest.update(&chunk);
            size += chunk.len() as u64;
        }
        source.seek(SeekFrom::Start(start)).await?;

        let headers = HeaderMap::from_iter([(CONTENT_TYPE, content_type), (CONTENT_LENGTH, size.into())]);
        let api = self.with_streamed_body(Streamed { digest: digest.finalize().into(), size, headers });
        let mut sent = 0;
        let chunks = ReaderStream::with_capacity(source, CHUNK_BYTES).inspect_ok(move |chunk| {
            sent += chunk.len() as u64;
            progress(sent, size);
        });
        Ok(api.upload_blob().body(reqwest::Body::wrap_stream(chunks)).send().await?.into_inner())
    }

    /// Writes a blob to `sink`, and returns its size. If the bytes do not match the blob's hash, the error comes
    /// after they were written: discard them.
    pub async fn download(&self, blob_id: &str, sink: impl AsyncWrite + Unpin) -> Result<u64, Error> {
        self.download_reporting(blob_id, sink, |_, _| {}).await
    }

    pub(super) async fn download_reporting(
        &self,
        blob_id: &str,
        mut sink: impl AsyncWrite + Unpin,
        progress: impl Fn(u64, u64),
    ) -> Result<u64, Error> {
        let reply = unless_stalled(self.api.download_blob().blob_id(blob_id).send()).await??;
        let hash = reply.headers().get("x-m2m-blob-hash").cloned();
        let expected = reply.content_length().unwrap_or_default();
        let mut chunks = reply.into_inner_stream();
        let (mut digest, mut size) = (Sha256::new(), 0);
        while let Some(chunk) = unless_stalled(chunks.try_next()).await?? {
            digest.update(&chunk);
            size += chunk.len() as u64;
            sink.write_all(&chunk).await?;
            progress(size, expected);
        }
        sink.flush().await?;
        match hash.is_some_and(|hash| hash == hex::encode(digest.finalize())) {
            true => Ok(size),
            false => Err(Error::InvalidReply("the blob does not match its hash".into())),
        }
    }
}

/// A stall is the network's fault and may pass, so it is not an `Error::Io`, which stands for the sink's.
async fn unless_stalled<T>(step: impl Future<Output = T>) -> Result<T, Error> {
    tokio::time::timeout(CALL_TIMEOUT, step).await.map_err(|_| Error::InvalidReply("the download stalled".into()))
}
