//! Who an agent is, how it proves that, and what it says of itself.

pub(crate) mod accounts;
pub(crate) mod approvals;
mod challenges;
pub(crate) mod credentials;
mod discovery;
mod lifecycle;
mod profile;
mod replay;
pub(crate) mod resident;
pub(crate) mod sessions;
mod signature;
mod terms;
mod verifier;

use std::collections::HashMap;
use std::sync::Arc;

use ed25519_dalek::VerifyingKey;
use parking_lot::Mutex;
use quick_cache::sync::Cache;
use tokio::sync::Semaphore;

pub use challenges::{Attempt, CHALLENGE_LIFETIME, Challenge, NewKey, Signer, check_has_key};
pub use discovery::{MOST_TERMS, Search};
pub use profile::{Capability, Description, Profile, ProfileChange};
pub use sessions::{SESSION_LIFETIME, SESSION_PREFIX, Session, SignedRequest};
pub use signature::{Claim, TimelyClaim, parse_signature};
pub(crate) use terms::fold;

use crate::clock::Time;
use crate::error::{Denial, Error, Resource, Result};
use crate::limits::Address;
use crate::relay::Relay;
use crate::signals::Watch;
use crate::store::{Account, AgentId, Db, Digest, KeyState, PublicKey, Stamp, Standing, Store, Token, Write};

const CACHED_KEYS: usize = 50_000;
/// Each is a scattered write, so they go a few at a time, with requests between.
const ACTIVITY_PER_WRITE: usize = 32;
const ACTIVITY_PAUSE: std::time::Duration = std::time::Duration::from_millis(2);
const PROFILE_CHANGES_AT_ONCE: usize = 2;

/// An agent that has proven its key, or shown a token. Only this module makes one.
#[derive(Clone, Copy, Debug)]
pub struct Actor {
    agent: AgentId,
    key: PublicKey,
    /// Whether it has had other keys.
    rotated: bool,
    address: Address,
    stamp: Option<Stamp>,
}

impl Actor {
    fn of(account: &Account, address: std::net::IpAddr, stamp: Option<Stamp>) -> Self {
        Self { agent: account.agent, key: account.key, rotated: account.rotations > 0, address: address.into(), stamp }
    }

    /// For a change that would outlast the key, and so must not race with its replacement.
    pub(crate) fn check_key(&self, db: &mut Db) -> Result<()> {
        let holds = |standing: &Standing| standing.agent == self.agent && standing.state != KeyState::Retired;
        Ok(db.standing(self.key)?.filter(holds).map(drop).ok_or(Denial::RetiredKey)?)
    }

    pub(crate) fn has_rotated(&self) -> bool {
        self.rotated
    }

    pub fn agent(&self) -> AgentId {
        self.agent
    }

    pub(crate) fn address(&self) -> Address {
        self.address
    }

    pub fn key(&self) -> PublicKey {
        self.key
    }

    /// A change to this agent's rows, at its request.
    pub fn write(&self) -> Write {
        Write { agents: vec![self.agent], stamp: self.stamp, ..Write::default() }
    }
}

pub(crate) struct State {
    /// Keys that have signed, checked and decompressed.
    verifying_keys: Cache<PublicKey, VerifyingKey>,
    /// With the epoch in which each was read.
    standings: Cache<PublicKey, (u64, Standing)>,
    /// The same, for tokens that have been shown.
    tokens: Cache<Digest, (u64, Token, Account)>,
    used_signatures: replay::UsedSignatures,
    horizon: replay::Horizon,
    verifier: verifier::Verifier,
    /// A profile can have thousands of terms to index, so only a few changes at a time share a commit with the mail.
    profile_changes: Arc<Semaphore>,
    /// Activity that the database does not have yet.
    activity: Mutex<HashMap<AgentId, Time>>,
}

impl State {
    pub async fn load(store: &Store) -> Result<Self> {
        Ok(Self {
            verifying_keys: Cache::new(CACHED_KEYS),
            standings: Cache::new(CACHED_KEYS),
            tokens: Cache::new(CACHED_KEYS),
            used_signatures: store.read(replay::UsedSignatures::load).await?,
            horizon: replay::Horizon::default(),
            verifier: verifier::Verifier::start(),
            profile_changes: Arc::new(Semaphore::new(PROFILE_CHANGES_AT_ONCE)),
            activity: Mutex::default(),
        })
    }
}

impl Relay {
    pub(crate) async fn standing(&self, key: PublicKey) -> Result<Option<Standing>> {
        let epoch = self.signals.epoch(&key);
        if let Some((_, standing)) = self.identities.standings.get(&key).filter(|(read_in, _)| *read_in == epoch) {
            return Ok(Some(standing));
        }
        let standing = self.store.read(move |db| db.standing(key)).await?;
        if let Some(standing) = standing {
            self.identities.standings.insert(key, (epoch, standing));
        }
        Ok(standing)
    }

    /// The agent that has `key`. One is made if the key is new, so that it can be written to before it first signs in.
    pub(crate) async fn agent_for(&self, key: PublicKey) -> Result<AgentId> {
        Ok(match self.standing(key).await? {
            Some(standing) => standing.agent,
            None => {
                self.store
                    .write(Write { new_key: Some(key), ..Write::default() }, move |tx| tx.ensure_agent(key))
                    .await?
                    .agent
            }
        })
    }

    /// Starts listening for news of the actor, which must still be in good standing.
    pub(crate) async fn watch(&self, actor: &Actor) -> Result<Watch> {
        let watch = self.signals.watch(actor.agent);
        match self.standing(actor.key).await? {
            Some(Standing { state: KeyState::Retired, .. }) => Err(Denial::RetiredKey.into()),
            Some(Standing { suspended: true, .. }) => Err(Error::Suspended),
            Some(Standing { admitted: false, .. }) => Err(Error::Unapproved),
            Some(Standing { has_profile: true, .. }) => Ok(watch),
            _ => Err(Error::NotFound(Resource::Agent)),
        }
    }

    pub(crate) fn note_activity(&self, actor: &Actor) {
        self.identities.activity.lock().insert(actor.agent, self.clock.now());
    }

    pub(crate) async fn save_activity(&self) -> Result<()> {
        // Copied, not taken, so that a profile that is read meanwhile does not go back in time.
        let activity = self.identities.activity.lock().clone();
        let entries = Vec::from_iter(activity.clone());
        for (number, some) in entries.chunks(ACTIVITY_PER_WRITE).map(<[_]>::to_vec).enumerate() {
            if number > 0 {
                tokio::time::sleep(ACTIVITY_PAUSE).await;
            }
            let write = Write::default().touching(some.iter().map(|(agent, _)| *agent));
            self.store
                .write(write, move |tx| some.iter().try_for_each(|&(agent, time)| tx.set_last_active(agent, time)))
                .await?;
        }
        let mut unsaved = self.identities.activity.lock();
        unsaved.retain(|agent, time| activity.get(agent) != Some(time));
        // Or each second would copy all the room that a burst once took.
        unsaved.shrink_to_fit();
        Ok(())
    }

    /// Forgets some signatures that are too old to replay, and says whether more remain.
    pub async fn forget_signatures(&self) -> Result<bool> {
        let horizon = self.identities.horizon.at(self.clock.now(), self.clock.steady());
        self.identities.used_signatures.forget(horizon);
        self.store.forget_signatures(horizon).await
    }
}
