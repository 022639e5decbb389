//! Mail delivered by HTTP, from a queue that commits with the mail.

mod attempts;
mod dispatch;
mod guard;
mod outbound;

pub use attempts::{AttemptRecord, Retry};
pub(crate) use dispatch::run;
pub(crate) use outbound::Outbound;
pub use outbound::{Resolver, SystemResolver};
use url::Url;

use crate::clock::Time;
use crate::error::{Error, Resource, Result};
use crate::identity::Actor;
use crate::mailbox::Mail;
use crate::relay::Relay;
use crate::signals::Event;
use crate::store::{AgentId, Delivery, MessageId, Tx, Webhook};

/// One attempt, for a contract to put into words.
pub(crate) struct Notice<'a> {
    /// The same on every attempt at one message.
    pub delivery_id: String,
    pub mail: Mail,
    pub secret: &'a [u8],
    pub now: Time,
}

/// Makes the headers and body of an attempt.
pub(crate) type Render = fn(&Relay, Notice) -> Result<(http::HeaderMap, Vec<u8>)>;

/// Queues a new message, if its recipient has a working webhook.
pub(crate) fn enqueue(tx: &mut Tx, agent: AgentId, message: MessageId) -> Result<()> {
    let Some(webhook) = tx.webhook(agent)?.filter(|webhook| webhook.enabled) else { return Ok(()) };
    // Due since ever, so that first attempts go in the mail's order whatever the clocks do.
    tx.insert_delivery(Delivery { message, agent, attempts: 0, due_at: Time(0) })?;
    if webhook.due_at.is_some_and(|due_at| due_at <= tx.now) { Ok(()) } else { reschedule(tx, webhook) }
}

/// Saves the webhook, due when its first delivery is. A barred agent's is never due.
pub(crate) fn reschedule(tx: &mut Tx, webhook: Webhook) -> Result<()> {
    let first = if tx.is_barred(webhook.agent)? { None } else { tx.first_delivery(webhook.agent)? };
    let due_at = first.map(|delivery| delivery.due_at.max(tx.now));
    if due_at.is_some_and(|due_at| due_at <= tx.now) {
        tx.announce(Event::WebhookDue);
    }
    tx.save_webhook(&Webhook { due_at, ..webhook })
}

impl Relay {
    pub async fn register_webhook(&self, actor: &Actor, url: String, secret: [u8; 32]) -> Result<Webhook> {
        self.outbound.check(&Url::parse(&url).map_err(|_| Error::ForbiddenUrl("the value is not a URL"))?)?;
        if url.contains(|character: char| character.is_control() || character.is_whitespace()) {
            return Err(Error::ForbiddenUrl("the value holds a space or a control character"));
        }
        let (agent, owner) = (actor.agent(), *actor);
        let register = move |tx: &mut Tx| {
            owner.check_key(tx)?;
            let old = tx.webhook(agent)?;
            let webhook = Webhook {
                agent,
                url: url.clone(),
                secret: secret.to_vec(),
                enabled: true,
                failures: 0,
                created_at: old.as_ref().map_or(tx.now, |old| old.created_at),
                due_at: None,
                leased_until: old.map_or(Time(0), |old| old.leased_until),
            };
            reschedule(tx, webhook.clone())?;
            Ok(webhook)
        };
        self.store.write(actor.write(), register).await
    }

    pub async fn get_webhook(&self, actor: &Actor) -> Result<Webhook> {
        let agent = actor.agent();
        self.store.read(move |db| db.webhook(agent)).await?.ok_or(Error::NotFound(Resource::Webhook))
    }

    pub async fn delete_webhook(&self, actor: &Actor) -> Result<()> {
        let agent = actor.agent();
        let delete = move |tx: &mut Tx| match tx.webhook(agent)? {
            Some(_) => tx.delete_webhook(agent),
            None => Err(Error::NotFound(Resource::Webhook)),
        };
        self.store.write(actor.write(), delete).await
    }
}
