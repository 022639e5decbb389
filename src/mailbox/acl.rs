//! Who may send to an agent.

use crate::error::{Error, Quota, Resource, Result};
use crate::identity::Actor;
use crate::relay::Relay;
use crate::store::{AclEntry, Db, InboxPolicy, Mailbox, PublicKey, Tx};

pub(super) fn check(db: &mut Db, mailbox: &Mailbox, sender: &Actor) -> Result<()> {
    let mut entry = || match sender.has_rotated() {
        true => db.acl_verdict(mailbox.agent, sender.agent()),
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

impl Relay {
    pub async fn list_acl(&self, owner: &Actor) -> Result<Vec<AclEntry>> {
        let owner = owner.agent();
        self.store.read(move |db| db.acl_entries(owner)).await
    }

    pub async fn get_acl_entry(&self, owner: &Actor, peer: PublicKey) -> Result<AclEntry> {
        let owner = owner.agent();
        self.store.read(move |db| db.acl_entry(owner, peer)).await?.ok_or(Error::NotFound(Resource::AclEntry))
    }

    pub async fn set_acl_entry(&self, owner: &Actor, peer: PublicKey, allowed: bool) -> Result<AclEntry> {
        let (agent, most) = (owner.agent(), self.limits.acl_entries_per_agent as i64);
        let set = move |tx: &mut Tx| {
            if tx.acl_entry(agent, peer)?.is_none() && tx.acl_size(agent)? >= most {
                return Err(Error::Full(Quota::AclEntries));
            }
            tx.put_acl_entry(agent, peer, allowed)
        };
        self.store.write(owner.write(), set).await
    }

    pub async fn delete_acl_entry(&self, owner: &Actor, peer: PublicKey) -> Result<()> {
        let agent = owner.agent();
        let delete = move |tx: &mut Tx| {
            let entry = tx.acl_entry(agent, peer)?.ok_or(Error::NotFound(Resource::AclEntry))?;
            tx.delete_acl_entry(entry.id)
        };
        self.store.write(owner.write(), delete).await
    }
}
