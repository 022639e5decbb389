//! Blobs' records, the messages that attach them, and the objects that are to be removed.

use diesel::dsl::{exists, select};
use diesel::prelude::*;

use super::schema::{attachments, blobs, discards};
use super::{AgentId, BlobId, Db, MessageId, Tx};
use crate::clock::Time;
use crate::error::Result;

#[derive(Clone, Debug, Queryable)]
pub struct Blob {
    pub id: BlobId,
    pub owner: AgentId,
    pub hash: Vec<u8>,
    pub size: i64,
    pub content_type: String,
    /// Its name in the blob store.
    pub object: String,
    pub created_at: Time,
    pub expires_at: Time,
}

#[derive(Clone, Debug, Insertable)]
#[diesel(table_name = blobs)]
pub struct NewBlob {
    pub owner: AgentId,
    pub hash: Vec<u8>,
    pub size: i64,
    pub content_type: String,
    pub object: String,
}

impl Db<'_> {
    /// The blob, even if it has expired.
    pub fn blob(&mut self, id: BlobId) -> Result<Option<Blob>> {
        Ok(run!(self.connection, |c| blobs::table.find(id).get_result(c)).optional()?)
    }

    /// The owner's blob with these bytes, even if it has expired.
    pub fn blob_by_hash(&mut self, owner: AgentId, hash: &[u8]) -> Result<Option<Blob>> {
        let query = blobs::table.filter(blobs::owner.eq(owner).and(blobs::hash.eq(hash)));
        Ok(run!(self.connection, |c| query.get_result(c)).optional()?)
    }

    /// The sizes of the owner's unexpired blobs.
    pub fn blob_sizes(&mut self, owner: AgentId) -> Result<Vec<i64>> {
        let query = blobs::table.filter(blobs::owner.eq(owner).and(blobs::expires_at.gt(self.now)));
        Ok(run!(self.connection, |c| query.select(blobs::size).load(c))?)
    }

    pub fn blobs_of(&mut self, owner: AgentId) -> Result<Vec<Blob>> {
        Ok(run!(self.connection, |c| blobs::table.filter(blobs::owner.eq(owner)).load(c))?)
    }

    pub fn expired_blobs(&mut self, limit: i64) -> Result<Vec<Blob>> {
        Ok(run!(self.connection, |c| blobs::table.filter(blobs::expires_at.le(self.now)).limit(limit).load(c))?)
    }

    /// Whether an unexpired message attaches the blob; with `recipient`, one to that agent.
    pub fn is_attached(&mut self, blob: BlobId, recipient: Option<AgentId>) -> Result<bool> {
        let live = attachments::table.filter(attachments::blob.eq(blob).and(attachments::expires_at.gt(self.now)));
        Ok(run!(self.connection, |c| match recipient {
            Some(recipient) => select(exists(live.filter(attachments::recipient.eq(recipient)))).get_result(c),
            None => select(exists(live)).get_result(c),
        })?)
    }

    pub fn due_discards(&mut self, limit: i64) -> Result<Vec<String>> {
        let query = discards::table.filter(discards::due_at.le(self.now)).select(discards::object).limit(limit);
        Ok(run!(self.connection, |c| query.load(c))?)
    }
}

impl Tx<'_> {
    pub fn insert_blob(&mut self, blob: &NewBlob, expires_at: Time) -> Result<Blob> {
        self.usage.add_bytes(blob.size);
        let row = (blob, blobs::created_at.eq(self.now), blobs::expires_at.eq(expires_at));
        Ok(run!(self.changing(), |c| diesel::insert_into(blobs::table).values(row).get_result(c))?)
    }

    /// Keeps the blob at least until `time`.
    pub fn keep_blob(&mut self, id: BlobId, time: Time) -> Result<()> {
        let sooner = blobs::table.find(id).filter(blobs::expires_at.lt(time));
        run!(self.changing(), |c| diesel::update(sooner).set(blobs::expires_at.eq(time)).execute(c))?;
        Ok(())
    }

    pub fn attach(&mut self, blob: BlobId, message: MessageId, recipient: AgentId, expires_at: Time) -> Result<()> {
        let row = (
            attachments::message.eq(message),
            attachments::blob.eq(blob),
            attachments::recipient.eq(recipient),
            attachments::expires_at.eq(expires_at),
        );
        run!(self.changing(), |c| diesel::insert_into(attachments::table)
            .values(row)
            .on_conflict_do_nothing()
            .execute(c))?;
        self.keep_blob(blob, expires_at)
    }

    /// Deletes the record, and queues its object for removal.
    pub fn delete_blob(&mut self, blob: &Blob) -> Result<()> {
        self.usage.add_bytes(-blob.size);
        run!(self.changing(), |c| diesel::delete(blobs::table.find(blob.id)).execute(c))?;
        self.discard(&blob.object, self.now)
    }

    pub fn discard(&mut self, object: &str, due_at: Time) -> Result<()> {
        let due = discards::due_at.eq(due_at);
        let insert = diesel::insert_into(discards::table).values((discards::object.eq(object), due));
        run!(self.changing(), |c| insert.on_conflict(discards::object).do_update().set(due).execute(c))?;
        Ok(())
    }

    pub fn delete_discard(&mut self, object: &str) -> Result<()> {
        run!(self.changing(), |c| diesel::delete(discards::table.find(object)).execute(c))?;
        Ok(())
    }
}
