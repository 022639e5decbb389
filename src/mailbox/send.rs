//! Accepting a message.

use std::time::Duration;

use super::quota::Quotas;
use super::{ClientId, acl, notes};
use crate::error::{Denial, Error, Resource, Result};
use crate::identity::Actor;
use crate::relay::Relay;
use crate::signals::Event;
use crate::store::{
    AgentId, BURIED_UNDER, Blob, Content, Custody, Destination, Envelope, Fit, Label, Load, PublicKey, Receipt,
    Sending, State, Tx,
};
use crate::{blobs, resident, webhooks};

/// What a message counts against quotas, beyond its texts.
const ENVELOPE_BYTES: usize = 256;

/// As the sender names it.
#[derive(Clone, Copy, Debug)]
pub enum Recipient {
    /// Any key that has not been replaced, even one that was never seen.
    Key(PublicKey),
    /// An agent that is active, and that still has the key by which it was named, if it was.
    Agent(AgentId, Option<PublicKey>),
}

#[derive(Clone, Debug)]
pub struct Draft {
    pub recipient: Recipient,
    pub content_type: String,
    pub content: Content,
    /// The blobs that `content` attaches.
    pub blobs: Vec<Blob>,
    pub thread: Option<String>,
    pub in_reply_to: Option<String>,
    pub lifetime: Duration,
    /// Whether it counts against the quotas on numbers of messages.
    pub counted: bool,
    /// Makes the send safe to repeat.
    pub client_id: Option<ClientId>,
}

impl Draft {
    /// Binds `id` to the draft as it is now, so that what the relay adds later does not make a retry differ.
    pub fn with_client_id(self, id: Option<String>) -> Self {
        let recipient: &[u8] = match &self.recipient {
            Recipient::Key(key) => &key.0,
            Recipient::Agent(agent, _) => &agent.0.to_le_bytes(),
        };
        let lifetime = self.lifetime.as_secs().to_le_bytes();
        let texts = self.texts().map(|text| text.map(str::as_bytes));
        let client_id = id.map(|id| ClientId::new(id, [Some(recipient), Some(&lifetime)].into_iter().chain(texts)));
        Self { client_id, ..self }
    }

    fn texts(&self) -> [Option<&str>; 6] {
        let Content { body, metadata, attachments, .. } = &self.content;
        let optional = [body, metadata, attachments, &self.thread, &self.in_reply_to].map(Option::as_deref);
        [Some(&self.content_type), optional[0], optional[1], optional[2], optional[3], optional[4]]
    }

    fn size(&self) -> usize {
        ENVELOPE_BYTES + self.texts().iter().flatten().map(|text| text.len()).sum::<usize>()
    }
}

/// A draft, and all that the writer needs to accept it.
pub(crate) struct Submission {
    sender: Actor,
    recipient: AgentId,
    quotas: Quotas,
    gate: resident::Gate,
    fit: Fit,
    draft: Draft,
}

impl Relay {
    pub async fn send_message(&self, sender: &Actor, draft: Draft) -> Result<Receipt> {
        Ok(self.submit(sender, draft).await?.0)
    }

    /// Also says whether it had been sent before.
    pub(super) async fn submit(&self, sender: &Actor, draft: Draft) -> Result<(Receipt, bool)> {
        let recipient = match draft.recipient {
            Recipient::Key(key) => self.agent_for(key).await?,
            Recipient::Agent(agent, _) => agent,
        };
        let owners = draft.blobs.iter().map(|blob| blob.owner);
        let mut write = sender.write().touching([recipient]).touching(owners).carrying(draft.size());
        let client_id = draft.client_id.as_ref().map(ClientId::label);
        write.sending = Some(Sending { sender: sender.agent(), recipient, client_id });
        let submission = self.submission(sender, recipient, draft);
        let sent = self.store.write(write, move |tx| submission.accept(tx)).await;
        sent.inspect(|(_, duplicate)| self.metrics.mail_accepted.inc_by((!duplicate).into()))
    }

    pub(crate) fn submission(&self, sender: &Actor, recipient: AgentId, draft: Draft) -> Submission {
        let (quotas, gate, fit) = (Quotas::of(self), resident::Gate::of(self), notes::fit(&draft.content));
        Submission { sender: *sender, recipient, quotas, gate, fit, draft }
    }

    /// The receipt for an earlier send under this id, for a contract that has checks of its own which a retry may fail.
    pub async fn earlier_send(&self, sender: &Actor, client_id: Option<ClientId>) -> Result<Option<Receipt>> {
        let (sender, Some(client_id)) = (sender.agent(), client_id) else { return Ok(None) };
        self.store.read(move |db| client_id.earlier_send(db, sender)).await
    }
}

impl Submission {
    /// The change must touch the sender and the recipient. A refusal changes nothing.
    pub fn accept(&self, tx: &mut Tx) -> Result<(Receipt, bool)> {
        match &self.draft.client_id {
            Some(client_id) => client_id.once(tx, self.sender.agent(), |tx| self.store(tx)),
            None => Ok((self.store(tx)?, false)),
        }
    }

    fn reachable_recipient(&self, tx: &mut Tx) -> Result<Destination> {
        let destination @ Destination { account, .. } =
            tx.destination(self.recipient)?.ok_or(Error::NotFound(Resource::Agent))?;
        match self.draft.recipient {
            Recipient::Key(key) if key != account.key || account.custody == Custody::Displaced => {
                Err(Denial::RetiredKey.into())
            }
            Recipient::Agent(_, key) if !account.is_active() || key.is_some_and(|key| key != account.key) => {
                Err(Error::NotFound(Resource::Agent))
            }
            _ if account.custody == Custody::Hosted && self.fit != Fit::Plain => Err(Error::Unfetchable),
            _ => Ok(destination),
        }
    }

    fn store(&self, tx: &mut Tx) -> Result<Receipt> {
        let Self { sender, recipient, draft, .. } = self;
        let destination = self.reachable_recipient(tx)?;
        acl::check(tx, &destination, sender)?;
        let Destination { account, mut mailbox, has_webhook, .. } = destination;
        let question =
            (account.custody == Custody::Resident).then(|| self.gate.admit(tx, sender.agent())).transpose()?;
        for blob in &draft.blobs {
            blobs::readable(tx, sender.agent(), blob.id)?;
        }
        let load = Load { bytes: draft.size() as i64, messages: draft.counted.into() };
        let buried = mailbox.waiting.bytes >= BURIED_UNDER * ENVELOPE_BYTES as i64;
        let metered = self.quotas.charge(tx, &mut mailbox, sender.agent(), load)?;

        mailbox.last_position += 1;
        tx.save_counters(mailbox)?;
        let in_two_threads = draft.thread.is_some() && sender.agent() != *recipient;
        let (created_at, expires_at) = (tx.now, tx.now + draft.lifetime);
        let envelope = Envelope {
            recipient: *recipient,
            position: mailbox.last_position,
            sender: sender.agent(),
            sender_position: in_two_threads.then(|| next_position(tx, sender.agent())).transpose()?,
            recipient_key: account.key,
            sender_key: sender.key(),
            state: State::Waiting,
            size: load.bytes,
            counted: draft.counted,
            metered,
            buried,
            fit: self.fit,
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
        question.map_or(Ok(()), |question| question.count(tx, *recipient, message))?;
        if has_webhook {
            webhooks::enqueue(tx, *recipient, message)?;
        }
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
