//! What an agent says of itself.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Actor, terms};
use crate::clock::Time;
use crate::error::{Error, Resource, Result};
use crate::relay::Relay;
use crate::store::{AgentId, Db, InboxPolicy, KeyState, Listing, PublicKey, Tx};

/// Taking more text than this out of the index and into it can hold the writer for tens of milliseconds.
const LARGE: usize = 4096;

/// Stored as JSON, so its field names are part of the database's format.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Description {
    pub public: bool,
    pub display_name: Option<String>,
    pub metadata: BTreeMap<String, String>,
    pub capabilities: Vec<Capability>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Capability {
    pub name: String,
    pub description: String,
    pub tags: Vec<String>,
    /// JSON text.
    pub input_schema: Option<String>,
    pub version: Option<String>,
}

#[derive(Clone, Debug)]
pub struct Profile {
    pub key: PublicKey,
    pub suspended: bool,
    pub policy: InboxPolicy,
    pub created_at: Time,
    pub last_active_at: Time,
    pub description: Description,
    pub stored_bytes: usize,
}

/// `None` keeps a field as it is.
#[derive(Clone, Debug, Default)]
pub struct ProfileChange {
    pub public: Option<bool>,
    pub policy: Option<InboxPolicy>,
    pub display_name: Option<Option<String>>,
    pub metadata: Option<BTreeMap<String, String>>,
    pub capabilities: Option<Vec<Capability>>,
}

impl Description {
    pub(super) fn to_json(&self) -> String {
        serde_json::to_string(self).expect("strings and lists serialise")
    }

    fn indexed_bytes(&self) -> usize {
        let capabilities = self.capabilities.iter().filter(|_| self.public);
        capabilities.flat_map(|one| one.tags.iter().chain([&one.name, &one.description])).map(String::len).sum()
    }

    fn changed_by(self, change: ProfileChange) -> Self {
        Self {
            public: change.public.unwrap_or(self.public),
            display_name: change.display_name.unwrap_or(self.display_name),
            metadata: change.metadata.unwrap_or(self.metadata),
            capabilities: change.capabilities.unwrap_or(self.capabilities),
        }
    }
}

pub(super) fn load(db: &mut Db, agent: AgentId) -> Result<Option<Profile>> {
    let Some(row) = db.profile(agent)? else { return Ok(None) };
    Ok(Some(Profile {
        key: row.public_key,
        suspended: row.suspended,
        policy: db.mailbox(agent)?.policy,
        created_at: row.created_at,
        last_active_at: row.last_active_at,
        description: serde_json::from_str(&row.description).map_err(Error::storage)?,
        stored_bytes: row.description.len(),
    }))
}

/// Brings discovery's view of the agent in line with its profile.
pub(super) fn relist(tx: &mut Tx, agent: AgentId, profile: &Profile) -> Result<()> {
    let listed = profile.description.public && !tx.is_barred(agent)?;
    tx.set_listing(agent, &if listed { terms::listing(&profile.description) } else { Listing::default() })
}

impl Relay {
    pub async fn get_profile(&self, key: PublicKey) -> Result<Profile> {
        let current = self.standing(key).await?.filter(|standing| standing.state != KeyState::Retired);
        let agent = current.ok_or(Error::NotFound(Resource::Agent))?.agent;
        let unsaved = self.identities.activity.lock().get(&agent).copied();
        let profile = self.store.read(move |db| load(db, agent)).await?.ok_or(Error::NotFound(Resource::Agent))?;
        Ok(Profile { last_active_at: profile.last_active_at.max(unsaved.unwrap_or_default()), ..profile })
    }

    pub async fn update_profile(&self, actor: &Actor, change: ProfileChange) -> Result<Profile> {
        let (agent, address, large_changes) = (actor.agent, actor.address, self.meters.large_profile_changes.clone());
        let turn = self.identities.profile_changes.clone().acquire_owned().await.map_err(Error::storage)?;
        let update = move |tx: &mut Tx| {
            // Held by the change, which outlives a caller that hangs up.
            let _turn = &turn;
            let old = load(tx, agent)?.ok_or(Error::NotFound(Resource::Agent))?;
            let new = Profile {
                policy: change.policy.unwrap_or(old.policy),
                last_active_at: old.last_active_at.max(tx.now),
                description: old.description.clone().changed_by(change.clone()),
                ..old
            };
            if new.description != old.description
                && old.description.indexed_bytes() + new.description.indexed_bytes() > LARGE
            {
                large_changes.charge(address, tx.now).granted()?;
            }
            tx.set_policy(agent, new.policy)?;
            tx.set_last_active(agent, new.last_active_at)?;
            if new.description != old.description {
                tx.set_description(agent, &new.description.to_json())?;
                relist(tx, agent, &new)?;
            }
            Ok(new)
        };
        self.store.write(actor.write(), update).await
    }
}
