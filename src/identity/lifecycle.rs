//! Suspension and deletion.

use std::sync::Arc;

use super::{Actor, accounts, credentials, profile};
use crate::error::Result;
use crate::relay::Relay;
use crate::signals::Event;
use crate::store::{AgentId, Custody, InboxPolicy, PublicKey, Tx, Write};
use crate::{mailbox, webhooks};

/// Brings the agent's listing and its webhook in line with whether it is barred.
pub(super) fn refresh_reach(tx: &mut Tx, agent: AgentId) -> Result<()> {
    if let Some(profile) = profile::load(tx, agent)? {
        profile::relist(tx, agent, &profile)?;
    }
    tx.webhook(agent)?.map_or(Ok(()), |webhook| webhooks::reschedule(tx, webhook))
}

impl Relay {
    /// Returns the agent's current key.
    pub async fn set_suspended(&self, agent: AgentId, suspended: bool) -> Result<PublicKey> {
        let change = move |tx: &mut Tx| {
            let account = accounts::existing(tx, agent)?;
            if account.suspended == suspended {
                return Ok(account.key);
            }
            tx.set_suspended(agent, suspended)?;
            refresh_reach(tx, agent)?;
            tx.announce(Event::Standing(agent, account.key));
            Ok(account.key)
        };
        self.store.write(Write::default().touching([agent]), change).await
    }

    pub async fn delete_agent(self: &Arc<Self>, actor: &Actor) -> Result<()> {
        let actor = *actor;
        self.delete_in_steps(actor.write(), move |tx| actor.check_key(tx).and_then(|()| delete_some(tx, actor.agent)))
            .await
    }

    /// At the operator's request. False for the resident, which stays.
    pub async fn remove_agent(self: &Arc<Self>, agent: AgentId) -> Result<bool> {
        let account = self.store.read(move |db| accounts::existing(db, agent)).await?;
        if account.custody == Custody::Resident {
            return Ok(false);
        }
        self.delete_in_steps(Write::default().touching([agent]), move |tx| delete_some(tx, agent)).await.map(|()| true)
    }

    async fn delete_in_steps(
        self: &Arc<Self>,
        write: Write,
        step: impl Fn(&mut Tx) -> Result<bool> + Copy + Send + 'static,
    ) -> Result<()> {
        let relay = self.clone();
        // A long inbox takes several transactions, so that other agents' writes get their turns.
        // The task sees them through even if the caller hangs up.
        let deletion = self.tasks.spawn(async move {
            while !relay.store.write(write.clone(), step).await? {}
            Ok(())
        });
        deletion.await?
    }
}

/// Says whether the agent is now gone.
fn delete_some(tx: &mut Tx, agent: AgentId) -> Result<bool> {
    if !mailbox::empty_some(tx, agent)? {
        return Ok(false);
    }
    for blob in tx.blobs_of(agent)? {
        tx.delete_blob(&blob)?;
    }
    tx.delete_acl(agent)?;
    tx.set_policy(agent, InboxPolicy::Blocklist)?;
    tx.delete_profile(agent)?;
    tx.delete_registration(agent)?;
    let account = accounts::existing(tx, agent)?;
    credentials::revoke_everything(tx, &account)?;
    Ok(true)
}
