use super::api::types::{AclEntry, AclEntryCreate, AclEntryType};
use super::api::{self, AclApi};
use super::proof::MrpAuth;
use super::{Mrp, Result, parse_key};
use crate::identity::Actor;
use crate::store;

impl AclApi for Mrp {
    async fn list_acl(&self, caller: MrpAuth, params: api::ListAclParams) -> Result<Vec<AclEntry>> {
        let owner = caller.owner_of(&params.public_key)?;
        let entries = self.relay.list_acl(owner).await?.into_iter().map(|stored| entry(owner, stored));
        Ok(entries.filter(|entry| params.type_.is_none_or(|wanted| entry.entry_type == wanted)).collect())
    }

    async fn get_acl_entry(&self, caller: MrpAuth, params: api::GetAclEntryParams) -> Result<AclEntry> {
        let owner = caller.owner_of(&params.public_key)?;
        Ok(entry(owner, self.relay.get_acl_entry(owner, parse_key("peerKey", &params.peer_key)?).await?))
    }

    async fn set_acl_entry(
        &self,
        caller: MrpAuth,
        params: api::SetAclEntryParams,
        body: AclEntryCreate,
    ) -> Result<AclEntry> {
        let (owner, peer) = (caller.owner_of(&params.public_key)?, parse_key("peerKey", &params.peer_key)?);
        Ok(entry(owner, self.relay.set_acl_entry(owner, peer, body.entry_type == AclEntryType::Allow).await?))
    }

    async fn delete_acl_entry(&self, caller: MrpAuth, params: api::DeleteAclEntryParams) -> Result<()> {
        let owner = caller.owner_of(&params.public_key)?;
        Ok(self.relay.delete_acl_entry(owner, parse_key("peerKey", &params.peer_key)?).await?)
    }
}

fn entry(owner: &Actor, stored: store::AclEntry) -> AclEntry {
    AclEntry {
        id: stored.id,
        owner_key: owner.key().to_string(),
        peer_key: stored.peer_key.to_string(),
        entry_type: if stored.allowed { AclEntryType::Allow } else { AclEntryType::Block },
        created_at: stored.created_at.into(),
    }
}
