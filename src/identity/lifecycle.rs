//! Suspension and deletion.

use std::sync::Arc;

use super::{Actor, profile};
use crate::error::Result;
use crate::relay::Relay;
use crate::signals::Event;
use crate::store::{AgentId, InboxPolicy, PublicKey, Tx, Write};
use crate::{mailbox, webhooks};

impl Relay {
    pub async fn set_suspended(&self, key: PublicKey, suspended: bool) -> Result<()> {
        let agent = self.agent_for(key).await?;
        let change = move |tx: &mut Tx| {
            if tx.is_suspended(agent)? == suspended {
                return Ok(());
            }
            tx.set_suspended(agent, suspended)?;
            if let Some(profile) = profile::load(tx, agent)? {
                profile::relist(tx, agent, &profile)?;
            }
            if let Some(webhook) = tx.webhook(agent)? {
                webhooks::reschedule(tx, webhook)?;
            }
            tx.announce(Event::Standing(agent, key));
            Ok(())
        };
        self.store.write(Write::default().touching([agent]), change).await
    }

    pub async fn delete_agent(self: &Arc<Self>, actor: &Actor) -> Result<()> {
        let (relay, write, agent, key) = (self.clone(), actor.write(), actor.agent, actor.key);
        // A long inbox takes several transactions, so that other agents' writes get their turns.
        // The task sees them through even if the caller hangs up.
        let deletion = self.tasks.spawn(async move {
            while !relay.store.write(write.clone(), move |tx| delete_some(tx, agent, key)).await? {}
            Ok(())
        });
        deletion.await?
    }
}

/// Says whether the agent is now gone.
fn delete_some(tx: &mut Tx, agent: AgentId, key: PublicKey) -> Result<bool> {
    if !mailbox::empty_some(tx, agent)? {
        return Ok(false);
    }
    for blob in tx.blobs_of(agent)? {
        tx.delete_blob(&blob)?;
    }
    tx.delete_webhook(agent)?;
    tx.delete_acl(agent)?;
    tx.set_policy(agent, InboxPolicy::Blocklist)?;
    tx.delete_profile(agent)?;
    tx.announce(Event::Standing(agent, key));
    Ok(true)
}
