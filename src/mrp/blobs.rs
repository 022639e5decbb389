use http::header::CONTENT_TYPE;

use super::api::types::Blob;
use super::api::{self, BlobsApi, DownloadBlobReply, GetBlobMetadataReply, UploadBlobReply};
use super::proof::{MrpAuth, MrpAuthPending};
use super::{Error, Mrp, Result};
use crate::blobs::Uploaded;
use crate::error::Error::Full;
use crate::http::{BodyStream, Head, Invalid};

const CONTENT_TYPE_BYTES: usize = 256;

impl BlobsApi for Mrp {
    async fn upload_blob(
        &self,
        caller: MrpAuthPending,
        mut body: BodyStream,
        request: &Head,
    ) -> Result<UploadBlobReply> {
        let content_type = content_type(request)?;
        let limit = self.relay.limits.blob_bytes_per_agent as i64;
        let full = |quota| Error::from(Full(quota)).with_header("x-m2m-storage-limit", limit);

        let mut incoming = match self.relay.begin_upload(caller.claimed_key(), body.declared_size()).await {
            // The caller is not verified yet, so it is not told what the key's blobs take.
            Err(Full(quota)) => return Err(full(quota)),
            other => other?,
        };
        while let Some(chunk) = body.next().await? {
            incoming.write(chunk).await?;
        }
        let caller = caller.verify(self, &incoming.digest()).await?;
        let Uploaded { blob, used_bytes } = match self.relay.upload_blob(caller.actor(), incoming, content_type).await {
            Err(Full(quota)) => {
                return Err(
                    full(quota).with_header("x-m2m-storage-used", self.relay.blob_bytes_used(caller.actor()).await?)
                );
            }
            other => other?,
        };
        let body = Blob {
            blob_id: self.relay.blob_name(blob.id),
            hash: hex::encode(blob.hash),
            size: blob.size,
            content_type: blob.content_type,
            created_at: blob.created_at.into(),
            expires_at: blob.expires_at.into(),
        };
        Ok(UploadBlobReply { body, x_m2m_storage_used: used_bytes, x_m2m_storage_limit: limit })
    }

    async fn download_blob(&self, caller: MrpAuth, params: api::DownloadBlobParams) -> Result<DownloadBlobReply> {
        let (blob, body) = self.relay.download_blob(caller.actor(), &params.blob_id).await?;
        let x_m2m_blob_hash = hex::encode(blob.hash);
        Ok(DownloadBlobReply { body, content_type: blob.content_type, content_length: blob.size, x_m2m_blob_hash })
    }

    async fn get_blob_metadata(
        &self,
        caller: MrpAuth,
        params: api::GetBlobMetadataParams,
    ) -> Result<GetBlobMetadataReply> {
        let blob = self.relay.get_blob(caller.actor(), &params.blob_id).await?;
        let x_m2m_blob_hash = hex::encode(blob.hash);
        Ok(GetBlobMetadataReply {
            body: (),
            content_type: blob.content_type,
            content_length: blob.size,
            x_m2m_blob_hash,
        })
    }

    async fn delete_blob(&self, caller: MrpAuth, params: api::DeleteBlobParams) -> Result<()> {
        Ok(self.relay.delete_blob(caller.actor(), &params.blob_id).await?)
    }
}

fn content_type(request: &Head) -> Result<String, Invalid> {
    let Some(header) = request.headers().get(CONTENT_TYPE).filter(|header| !header.is_empty()) else {
        return Ok("application/octet-stream".to_owned());
    };
    let text = header.to_str().ok().filter(|text| text.len() <= CONTENT_TYPE_BYTES);
    let reason = || format!("the value must be at most {CONTENT_TYPE_BYTES} printable ASCII characters");
    text.map(str::to_owned).ok_or_else(|| Invalid::field("Content-Type", reason()))
}
