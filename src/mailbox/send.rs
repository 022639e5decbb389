//! Accepting a message.

use std::time::Duration;

use sha2::{Digest, Sha256};

use super::acl;
use super::quota::Quotas;
use crate::error::{Error, Result};
use crate::identity::Actor;
use crate::relay::Relay;
use crate::signals::Event;
use crate::store::{AgentId, Blob, Content, Db, Envelope, Label, PublicKey, Receipt, State, Tx};
use crate::{blobs, webhooks};

/// How long a client id stays taken, however long its message lives.
pub(super) const RECEIPT_LIFETIME: Duration = Duration::from_secs(24 * 60 * 60);
/// What a message counts against quotas, beyond its texts.
const ENVELOPE_BYTES: usize = 256;

#[derive(Clone, Debug)]
pub struct Draft {
    pub recipient: PublicKey,
    pub content_type: String,
    pub content: Content,
    /// The blobs that `content` attaches.
    pub blobs: Vec<Blob>,
    pub thread: Option<String>,
    pub in_reply_to: Option<String>,
    pub lifetime: Duration,
    /// Makes the send safe to repeat.
    pub client_id: Option<ClientId>,
}

/// A sender's name for one message.
#[derive(Clone, Debug)]
pub struct ClientId {
    id: Label,
    fingerprint: [u8; 16],
}

impl ClientId {
    /// The receipt for this message, if it was sent in the last 24 hours.
    fn earlier_send(&self, db: &mut Db, sender: AgentId) -> Result<Option<Receipt>> {
        match db.receipt(sender, &self.id)?.filter(|(receipt, _)| db.now < receipt.created_at + RECEIPT_LIFETIME) {
            Some((_, fingerprint)) if fingerprint != self.fingerprint => Err(Error::ClientIdReused),
            earlier => Ok(earlier.map(|(receipt, _)| receipt)),
        }
    }
}

impl Draft {
    /// Binds `id` to the draft as it is now, so that what the relay adds later does not make a retry differ.
    pub fn with_client_id(self, id: Option<String>) -> Self {
        Self { client_id: id.map(|id| ClientId { id: Label(id), fingerprint: self.fingerprint() }), ..self }
    }

    fn texts(&self) -> [Option<&str>; 6] {
        let Content { body, metadata, attachments } = &self.content;
        let optional = [body, metadata, attachments, &self.thread, &self.in_reply_to].map(Option::as_deref);
        [Some(&self.content_type), optional[0], optional[1], optional[2], optional[3], optional[4]]
    }

    fn size(&self) -> usize {
        ENVELOPE_BYTES + self.texts().iter().flatten().map(|text| text.len()).sum::<usize>()
    }

    /// Tells a retry from another message. Receipts store it, so its recipe is part of the database's format.
    fn fingerprint(&self) -> [u8; 16] {
        let mut digest =
            Sha256::new().chain_update(self.recipient.0).chain_update(self.lifetime.as_secs().to_le_bytes());
        for text in self.texts() {
            digest.update(text.map_or(u64::MAX, |text| text.len() as u64).to_le_bytes());
            digest.update(text.unwrap_or_default());
        }
        *digest.finalize().first_chunk().expect("a digest has 32 bytes")
    }
}

/// A draft, and all that the writer needs to accept it.
struct Submission {
    sender: Actor,
    recipient: AgentId,
    quotas: Quotas,
    draft: Draft,
}

impl Relay {
    pub async fn send_message(&self, sender: &Actor, draft: Draft) -> Result<Receipt> {
        let recipient = self.agent_for(draft.recipient).await?;
        let owners = draft.blobs.iter().map(|blob| blob.owner);
        let write = sender.write().touching([recipient]).touching(owners).carrying(draft.size());
        let submission = Submission { sender: *sender, recipient, quotas: Quotas::of(self), draft };
        self.store.write(write, move |tx| submission.accept(tx)).await
    }

    /// The receipt for an earlier send of this draft, for a contract that has checks of its own which a retry may fail.
    pub async fn earlier_send(&self, sender: &Actor, draft: &Draft) -> Result<Option<Receipt>> {
        let (sender, Some(client_id)) = (sender.agent(), draft.client_id.clone()) else { return Ok(None) };
        self.store.read(move |db| client_id.earlier_send(db, sender)).await
    }
}

impl Submission {
    fn accept(&self, tx: &mut Tx) -> Result<Receipt> {
        let (sender, Some(client_id)) = (self.sender.agent(), &self.draft.client_id) else { return self.store(tx) };
        if let Some(earlier) = client_id.earlier_send(tx, sender)? {
            return Ok(earlier);
        }
        let receipt = self.store(tx)?;
        tx.put_receipt(sender, &client_id.id, &client_id.fingerprint, receipt)?;
        Ok(receipt)
    }

    fn store(&self, tx: &mut Tx) -> Result<Receipt> {
        let Self { sender, recipient, draft, .. } = self;
        let mut mailbox = tx.mailbox(*recipient)?;
        acl::check(tx, &mailbox, sender)?;
        for blob in &draft.blobs {
            blobs::readable(tx, sender.agent(), blob.id)?;
        }
        let size = draft.size() as i64;
        let metered = self.quotas.charge(tx, &mut mailbox, sender.agent(), size)?;

        mailbox.last_position += 1;
        tx.save_counters(mailbox)?;
        let in_two_threads = draft.thread.is_some() && sender.agent() != *recipient;
        let (created_at, expires_at) = (tx.now, tx.now + draft.lifetime);
        let envelope = Envelope {
            recipient: *recipient,
            position: mailbox.last_position,
            sender: sender.agent(),
            sender_position: in_two_threads.then(|| next_position(tx, sender.agent())).transpose()?,
            recipient_key: draft.recipient,
            sender_key: sender.key(),
            state: State::Waiting,
            size,
            metered,
            content_type: Label(draft.content_type.clone()),
            thread: draft.thread.clone().map(Label),
            in_reply_to: draft.in_reply_to.clone().map(Label),
            created_at,
            expires_at,
            delivered_at: None,
            sweep_at: expires_at,
        };
        let message = tx.insert_message(&envelope, &draft.content)?;
        for blob in &draft.blobs {
            tx.attach(blob.id, message, *recipient, expires_at)?;
        }
        webhooks::enqueue(tx, *recipient, message)?;
        tx.announce(Event::Mail(*recipient));
        Ok(Receipt { message, created_at, expires_at })
    }
}

fn next_position(tx: &mut Tx, agent: AgentId) -> Result<i64> {
    let mut mailbox = tx.mailbox(agent)?;
    mailbox.last_position += 1;
    tx.save_counters(mailbox)?;
    Ok(mailbox.last_position)
}
