//! Taking a blob in. Its signature covers its bytes, so they are staged first, and kept only once that is verified.

use std::time::Duration;

use bytes::Bytes;
use sha2::{Digest, Sha256};

use super::objects::Staged;
use crate::error::{Error, Quota, Result};
use crate::identity::Actor;
use crate::relay::Relay;
use crate::store::{Blob, Db, NewBlob, PublicKey, Tx};

/// How long a blob that no message attaches is kept.
const LIFETIME: Duration = Duration::from_secs(24 * 60 * 60);
/// An object that no blob claims within this time was orphaned by a crash.
const CLAIM_TIME: Duration = Duration::from_secs(60 * 60);
const LARGE_BYTES: i64 = 1 << 20;

/// Bytes from a caller that is not verified yet. Dropping this removes them.
pub struct Incoming {
    object: String,
    /// The quota that they will not fit, in which case they are only hashed: they may yet prove to be a stored blob.
    staged: Result<Staged, Quota>,
    digest: Sha256,
    size: i64,
}

pub struct Uploaded {
    pub blob: Blob,
    /// What the owner's blobs now take.
    pub used_bytes: i64,
}

#[derive(Clone, Copy)]
struct Quotas {
    blobs: usize,
    bytes: i64,
    total: i64,
}

impl Quotas {
    /// The quota that one more blob would pass, given the sizes of the owner's others and the total stored.
    fn passed_by(&self, size: i64, others: &[i64], stored: i64) -> Option<Quota> {
        if others.len() >= self.blobs || others.iter().sum::<i64>() + size > self.bytes {
            return Some(Quota::Blobs);
        }
        (stored + size > self.total).then_some(Quota::Total)
    }
}

impl Incoming {
    pub async fn write(&mut self, chunk: Bytes) -> Result<()> {
        self.digest.update(&chunk);
        self.size += chunk.len() as i64;
        if let Ok(staged) = &mut self.staged {
            staged.write(&chunk).await?;
        }
        Ok(())
    }

    pub fn digest(&self) -> [u8; 32] {
        self.digest.clone().finalize().into()
    }
}

impl Relay {
    fn blob_quotas(&self) -> Quotas {
        let limits = &self.limits;
        Quotas {
            blobs: limits.blobs_per_agent as usize,
            bytes: limits.blob_bytes_per_agent as i64,
            total: limits.total_bytes as i64,
        }
    }

    /// Prepares for the bytes of an upload that claims to be by `key`. They are not stored if they cannot fit.
    pub async fn begin_upload(&self, key: PublicKey, declared_size: Option<u64>) -> Result<Incoming> {
        let (quotas, size) = (self.blob_quotas(), declared_size.unwrap_or(0) as i64);
        let check = move |db: &mut Db| {
            let stored = db.committed_load()?.bytes;
            // A large upload is refused now only if it would be for any owner. Else the answer would tell a stranger
            // what this owner holds.
            if let Some(quota) = quotas.passed_by(size, &[], stored).filter(|_| size > LARGE_BYTES) {
                return Err(Error::Full(quota));
            }
            let others = db.standing(key)?.map(|owner| db.blob_sizes(owner.agent)).transpose()?.unwrap_or_default();
            Ok(quotas.passed_by(size, &others, stored))
        };
        let object = hex::encode(rand::random::<[u8; 16]>());
        let staged = match self.store.read(check).await? {
            Some(quota) => Err(quota),
            None => Ok(self.objects.stage(&object).await?),
        };
        Ok(Incoming { object, staged, digest: Sha256::new(), size: 0 })
    }

    /// Makes the bytes a blob of `owner`'s, or renews the one that has them already.
    pub async fn upload_blob(&self, owner: &Actor, incoming: Incoming, content_type: String) -> Result<Uploaded> {
        let hash = incoming.digest().to_vec();
        let new = NewBlob { owner: owner.agent(), hash, size: incoming.size, content_type, object: incoming.object };
        let quotas = self.blob_quotas();

        let candidate = new.clone();
        let renewed = self.store.write(owner.write(), move |tx| {
            let renewed = renew(tx, &candidate)?;
            if renewed.is_none() {
                check_room(tx, &candidate, quotas)?;
                // Until a blob claims the object, housekeeping does.
                tx.discard(&candidate.object, tx.now + CLAIM_TIME)?;
            }
            Ok(renewed)
        });
        if let Some(uploaded) = renewed.await? {
            return Ok(uploaded);
        }
        incoming.staged.map_err(Error::Full)?.finish().await?;
        self.store.write(owner.write(), move |tx| claim(tx, &new, quotas)).await
    }

    pub async fn blob_bytes_used(&self, owner: &Actor) -> Result<i64> {
        let owner = owner.agent();
        Ok(self.store.read(move |db| db.blob_sizes(owner)).await?.iter().sum())
    }
}

fn check_room(tx: &mut Tx, new: &NewBlob, quotas: Quotas) -> Result<()> {
    let (others, stored) = (tx.blob_sizes(new.owner)?, tx.stored_load()?.bytes);
    quotas.passed_by(new.size, &others, stored).map_or(Ok(()), |quota| Err(Error::Full(quota)))
}

fn uploaded(db: &mut Db, blob: Blob) -> Result<Uploaded> {
    Ok(Uploaded { used_bytes: db.blob_sizes(blob.owner)?.iter().sum(), blob })
}

fn renew(tx: &mut Tx, new: &NewBlob) -> Result<Option<Uploaded>> {
    let Some(blob) = tx.blob_by_hash(new.owner, &new.hash)?.filter(|blob| tx.now < blob.expires_at) else {
        return Ok(None);
    };
    let expires_at = blob.expires_at.max(tx.now + LIFETIME);
    tx.keep_blob(blob.id, expires_at)?;
    uploaded(tx, Blob { expires_at, ..blob }).map(Some)
}

/// Checks again, as a concurrent upload may have taken the room or brought the same bytes.
fn claim(tx: &mut Tx, new: &NewBlob, quotas: Quotas) -> Result<Uploaded> {
    if let Some(renewed) = renew(tx, new)? {
        tx.discard(&new.object, tx.now)?;
        return Ok(renewed);
    }
    check_room(tx, new, quotas)?;
    if let Some(expired) = tx.blob_by_hash(new.owner, &new.hash)? {
        tx.delete_blob(&expired)?;
    }
    tx.delete_discard(&new.object)?;
    let blob = tx.insert_blob(new, tx.now + LIFETIME)?;
    uploaded(tx, blob)
}
