//! Client ids. A sender has one namespace of them, for every contract and for the board.

use std::time::Duration;

use sha2::{Digest, Sha256};

use crate::error::{Error, Result};
use crate::store::{AgentId, Db, Label, Receipt, Tx};

/// How long a client id stays taken, however long its message lives.
pub(super) const RECEIPT_LIFETIME: Duration = Duration::from_secs(24 * 60 * 60);

/// A sender's name for one message.
#[derive(Clone, Debug)]
pub struct ClientId {
    id: Label,
    fingerprint: [u8; 16],
}

impl ClientId {
    /// `parts` tell a retry from another message. Receipts store their digest, so they are part of the database's format.
    pub(super) fn new<'a>(id: String, parts: impl IntoIterator<Item = Option<&'a [u8]>>) -> Self {
        let mut digest = Sha256::new();
        for part in parts {
            digest.update(part.map_or(u64::MAX, |part| part.len() as u64).to_le_bytes());
            digest.update(part.unwrap_or_default());
        }
        Self { id: Label(id), fingerprint: *digest.finalize().first_chunk().expect("a digest has 32 bytes") }
    }

    pub(super) fn label(&self) -> Label {
        self.id.clone()
    }

    /// The receipt for this message, if it was sent in the last 24 hours.
    pub(super) fn earlier_send(&self, db: &mut Db, sender: AgentId) -> Result<Option<Receipt>> {
        match db.receipt(sender, &self.id)?.filter(|(receipt, _)| db.now < receipt.created_at + RECEIPT_LIFETIME) {
            Some((_, fingerprint)) if fingerprint != self.fingerprint => Err(Error::ClientIdReused),
            earlier => Ok(earlier.map(|(receipt, _)| receipt)),
        }
    }

    /// Runs `send` unless it has run before, and says whether it had.
    pub(super) fn once(
        &self,
        tx: &mut Tx,
        sender: AgentId,
        send: impl FnOnce(&mut Tx) -> Result<Receipt>,
    ) -> Result<(Receipt, bool)> {
        if let Some(earlier) = self.earlier_send(tx, sender)? {
            return Ok((earlier, true));
        }
        let receipt = send(tx)?;
        tx.put_receipt(sender, &self.id, &self.fingerprint, receipt)?;
        Ok((receipt, false))
    }
}
