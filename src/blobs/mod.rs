//! Blobs: who may read them, and how long they live. Their bytes are in an object store, their records in the database.

mod objects;
mod upload;

use bytes::Bytes;
use futures_util::StreamExt;
use futures_util::stream::BoxStream;
use object_store::ObjectStoreExt;
use object_store::path::Path;

pub use objects::Objects;
pub use upload::{Incoming, Uploaded};

use crate::error::{Error, Resource, Result};
use crate::identity::Actor;
use crate::relay::Relay;
use crate::seal::Kind;
use crate::store::{AgentId, Blob, BlobId, Db, Tx, Write};

const BLOBS_PER_SWEEP: i64 = 100;

fn unexpired(db: &mut Db, id: BlobId) -> Result<Blob> {
    db.blob(id)?.filter(|blob| db.now < blob.expires_at).ok_or(Error::NotFound(Resource::Blob))
}

/// The blob, for its owner or the recipient of an unexpired message that attaches it.
pub(crate) fn readable(db: &mut Db, agent: AgentId, id: BlobId) -> Result<Blob> {
    let blob = unexpired(db, id)?;
    if blob.owner == agent || db.is_attached(id, Some(agent))? { Ok(blob) } else { Err(Error::NotYours) }
}

impl Relay {
    pub fn blob_name(&self, id: BlobId) -> String {
        format!("blob_{}", self.sealer.seal(Kind::Blob, id.0, 0))
    }

    fn blob_id(&self, name: &str) -> Result<BlobId> {
        let opened = name.strip_prefix("blob_").and_then(|sealed| self.sealer.open(Kind::Blob, sealed));
        opened.map(|(id, _)| BlobId(id)).ok_or(Error::NotFound(Resource::Blob))
    }

    pub async fn get_blob(&self, actor: &Actor, name: &str) -> Result<Blob> {
        let (agent, id) = (actor.agent(), self.blob_id(name)?);
        self.store.read(move |db| readable(db, agent, id)).await
    }

    pub async fn download_blob(
        &self,
        actor: &Actor,
        name: &str,
    ) -> Result<(Blob, BoxStream<'static, std::io::Result<Bytes>>)> {
        let blob = self.get_blob(actor, name).await?;
        let place = self.meters.downloads.enter(actor.address())?;
        let bytes = self.objects.read(&blob.object).await?;
        Ok((blob, bytes.inspect(move |_| _ = &place).boxed()))
    }

    pub async fn delete_blob(&self, actor: &Actor, name: &str) -> Result<()> {
        let (agent, id) = (actor.agent(), self.blob_id(name)?);
        let delete = move |tx: &mut Tx| match unexpired(tx, id)? {
            blob if blob.owner != agent => Err(Error::NotYours),
            _ if tx.is_attached(id, None)? => Err(Error::BlobAttached),
            blob => tx.delete_blob(&blob),
        };
        self.store.write(actor.write(), delete).await
    }

    /// Deletes some of the blobs that are due, and says whether there were any.
    pub async fn expire_blobs(&self) -> Result<bool> {
        let due = self.store.read(|db| db.expired_blobs(BLOBS_PER_SWEEP)).await?;
        if due.is_empty() {
            return Ok(false);
        }
        let write = Write::default().touching(due.iter().map(|blob| blob.owner));
        let expire = move |tx: &mut Tx| {
            for blob in &due {
                // An upload of the same bytes may have renewed it since.
                if let Some(blob) = tx.blob(blob.id)?.filter(|blob| blob.expires_at <= tx.now) {
                    tx.delete_blob(&blob)?;
                }
            }
            Ok(true)
        };
        self.store.write(write, expire).await
    }

    /// Removes some objects that no blob has, and says whether there were any.
    pub async fn remove_discards(&self) -> Result<bool> {
        let objects = self.store.read(|db| db.due_discards(BLOBS_PER_SWEEP)).await?;
        if objects.is_empty() {
            return Ok(false);
        }
        for object in &objects {
            match self.objects.store.delete(&Path::from(object.as_str())).await {
                Ok(()) | Err(object_store::Error::NotFound { .. }) => {}
                Err(error) => return Err(error.into()),
            }
        }
        self.store.write(Write::default(), move |tx| objects.iter().try_for_each(|one| tx.delete_discard(one))).await?;
        Ok(true)
    }
}
