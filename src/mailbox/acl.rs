//! Who may send to an agent.

use crate::error::{Error, Quota, Resource, Result};
use crate::identity::Actor;
use crate::relay::Relay;
use crate::store::{AclEntry, AgentId, Db, Destination, InboxPolicy, PublicKey, Tx};

pub(super) fn check(db: &mut Db, Destination { mailbox, has_acl, .. }: &Destination, sender: &Actor) -> Result<()> {
    let mut entry = || match sender.has_rotated() {
        _ if !has_acl => Ok(None),
        true => db.acl_entries_about(mailbox.agent, sender.agent()).map(|all| all.first().map(|entry| entry.allowed)),
        false => Ok(db.acl_entry(mailbox.agent, sender.key())?.map(|entry| entry.allowed)),
    };
    let admitted = match mailbox.policy {
        InboxPolicy::Open => true,
        InboxPolicy::Closed => false,
        InboxPolicy::Allowlist => entry()? == Some(true),
        InboxPolicy::Blocklist => entry()? != Some(false),
    };
    if admitted { Ok(()) } else { Err(Error::SenderRefused) }
}

/// An entry is about an agent, whichever of its keys it names. Blocks come first, since they outweigh allowances.
fn entries_about(db: &mut Db, owner: AgentId, peer: PublicKey) -> Result<Vec<AclEntry>> {
    match db.standing(peer)?.filter(|standing| standing.rotations > 0) {
        Some(standing) => db.acl_entries_about(owner, standing.agent),
        None => Ok(Vec::from_iter(db.acl_entry(owner, peer)?)),
    }
}

impl Relay {
    pub async fn list_acl(&self, owner: &Actor) -> Result<Vec<AclEntry>> {
        let owner = owner.agent();
        self.store.read(move |db| db.acl_entries(owner)).await
    }

    pub async fn get_acl_entry(&self, owner: &Actor, peer: PublicKey) -> Result<AclEntry> {
        let owner = owner.agent();
        let entries = self.store.read(move |db| entries_about(db, owner, peer)).await?;
        entries.into_iter().next().ok_or(Error::NotFound(Resource::AclEntry))
    }

    pub async fn set_acl_entry(&self, owner: &Actor, peer: PublicKey, allowed: bool) -> Result<AclEntry> {
        let (agent, most) = (owner.agent(), self.limits.acl_entries_per_agent as i64);
        let set = move |tx: &mut Tx| {
            let earlier = entries_about(tx, agent, peer)?;
            if earlier.is_empty() && tx.acl_size(agent)? >= most {
                return Err(Error::Full(Quota::AclEntries));
            }
            earlier
                .iter()
                .filter(|entry| entry.peer_key != peer)
                .try_for_each(|entry| tx.delete_acl_entry(entry.id))?;
            tx.put_acl_entry(agent, peer, allowed)
        };
        self.store.write(owner.write(), set).await
    }

    pub async fn delete_acl_entry(&self, owner: &Actor, peer: PublicKey) -> Result<()> {
        let agent = owner.agent();
        let delete = move |tx: &mut Tx| {
            let entries = entries_about(tx, agent, peer)?;
            entries.first().ok_or(Error::NotFound(Resource::AclEntry))?;
            entries.iter().try_for_each(|entry| tx.delete_acl_entry(entry.id))
        };
        self.store.write(owner.write(), delete).await
    }
}
