//! What each client id was used for.

use diesel::prelude::*;

use super::schema::receipts;
use super::signatures::SWEEP_ROWS;
use super::{AgentId, Db, Label, MessageId, Tx};
use crate::clock::Time;
use crate::error::Result;

/// What a send answered. It outlives its message.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Queryable, Selectable, Insertable)]
#[diesel(table_name = receipts)]
pub struct Receipt {
    /// For a post, the post's number.
    pub message: MessageId,
    pub created_at: Time,
    pub expires_at: Time,
}

impl Db<'_> {
    /// The receipt, and the fingerprint of the message that it is for.
    pub fn receipt(&mut self, sender: AgentId, client_id: &Label) -> Result<Option<(Receipt, Vec<u8>)>> {
        if let Some(batch) = &self.batch {
            return Ok(batch.receipts.get(&(sender, client_id.clone())).cloned());
        }
        let query = receipts::table.find((client_id, sender));
        Ok(run!(self.connection, |c| query.select((Receipt::as_select(), receipts::fingerprint)).get_result(c))
            .optional()?)
    }

    /// The time through which one sweep should delete, if any receipt was made by `horizon`.
    pub fn oldest_receipts(&mut self, horizon: Time) -> Result<Option<Time>> {
        let old = receipts::table.filter(receipts::created_at.le(horizon)).select(receipts::created_at);
        let times: Vec<Time> = run!(self.connection, |c| old.order(receipts::created_at).limit(SWEEP_ROWS).load(c))?;
        Ok(times.last().copied())
    }
}

impl Tx<'_> {
    /// Replaces one that has lapsed, if housekeeping has not reached it.
    pub fn put_receipt(
        &mut self,
        sender: AgentId,
        client_id: &Label,
        fingerprint: &[u8],
        receipt: Receipt,
    ) -> Result<()> {
        if let Some(batch) = self.changing_batch() {
            batch.new_receipts.push((sender, client_id.clone()));
            if batch.receipts.insert((sender, client_id.clone()), (receipt, fingerprint.to_vec())).is_some() {
                run!(self.changing(), |c| diesel::delete(receipts::table.find((client_id, sender))).execute(c))?;
            }
            return Ok(());
        }
        let key = (receipts::sender.eq(sender), receipts::client_id.eq(client_id));
        let insert = diesel::insert_into(receipts::table).values((key, receipts::fingerprint.eq(fingerprint), receipt));
        run!(self.changing(), |c| if insert.on_conflict_do_nothing().execute(c)? == 0 {
            diesel::delete(receipts::table.find((client_id, sender))).execute(c)?;
            insert.execute(c)?;
        });
        Ok(())
    }

    pub fn delete_receipts(&mut self, through: Time) -> Result<()> {
        run!(self.changing(), |c| diesel::delete(receipts::table.filter(receipts::created_at.le(through))).execute(c))?;
        Ok(())
    }
}
