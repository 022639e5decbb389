//! Agents as they are known by id: registration, and what it tells.

use std::net::IpAddr;

use ed25519_dalek::VerifyingKey;

use super::{Actor, verifier};
use crate::error::{Denial, Error, Resource, Result};
use crate::relay::Relay;
use crate::seal::Kind;
use crate::settings::Feature;
use crate::store::{Account, AgentId, Custody, Db, KeyState, PublicKey, Registration, Tx, Write};

/// The agent, whatever its standing.
pub(crate) fn existing(db: &mut Db, agent: AgentId) -> Result<Account> {
    db.account(agent)?.ok_or(Error::NotFound(Resource::Agent))
}

/// The agent, if it may act under its id.
pub(crate) fn active(db: &mut Db, agent: AgentId) -> Result<Account> {
    let account = db.account(agent)?.filter(|account| account.registered && !account.suspended);
    let account = account.ok_or(Denial::UnknownAgent)?;
    if account.admitted { Ok(account) } else { Err(Denial::Unapproved(agent).into()) }
}

/// Makes an agent whose key nobody holds, so that its mail has an address like any other.
pub(crate) fn insert_keyless(tx: &mut Tx, custody: Custody, metadata: &str) -> Result<AgentId> {
    let key = PublicKey(ed25519_dalek::SigningKey::from_bytes(&rand::random()).verifying_key().to_bytes());
    let agent = tx.insert_agent(key, custody)?.agent;
    tx.insert_registration(agent, metadata)?;
    Ok(agent)
}

pub(super) fn check_usable(key: &PublicKey) -> Result<()> {
    VerifyingKey::from_bytes(&key.0).map_err(|_| Denial::NotAKey)?;
    verifier::usable_key(key).map(drop).ok_or(Error::WeakKey)
}

/// The key's agent, if it is registered.
fn registered(db: &mut Db, key: PublicKey) -> Result<Option<AgentId>> {
    match db.standing(key)? {
        None if db.is_private()? => Err(Error::Unapproved),
        None => Ok(None),
        Some(standing) if standing.state == KeyState::Retired => Err(Denial::RetiredKey.into()),
        Some(standing) if standing.suspended => Err(Denial::UnknownAgent.into()),
        Some(standing) if !standing.admitted => Err(Error::Unapproved),
        Some(standing) => Ok(db.registration(standing.agent)?.map(|registration| registration.agent)),
    }
}

impl Relay {
    pub fn agent_name(&self, agent: AgentId) -> String {
        format!("agt_{}", self.sealer.seal(Kind::Agent, agent.0, 0))
    }

    pub fn agent_id(&self, name: &str) -> Option<AgentId> {
        self.sealer.open(Kind::Agent, name.strip_prefix("agt_")?).map(|(id, _)| AgentId(id))
    }

    pub async fn account_named(&self, name: &str) -> Result<Account> {
        let agent = self.agent_id(name).ok_or(Denial::UnknownAgent)?;
        self.store.read(move |db| active(db, agent)).await
    }

    /// The key's agent, and whether this call registered it. It proves nothing, so it touches no profile.
    pub async fn register(&self, key: PublicKey, metadata: String, address: IpAddr) -> Result<(AgentId, bool)> {
        check_usable(&key)?;
        if let Some(agent) = self.store.read(move |db| registered(db, key)).await? {
            return Ok((agent, false));
        }
        self.check_running(Feature::Registration)?;
        self.meters.new_agents.charge(address.into(), self.clock.now()).granted()?;
        let register = move |tx: &mut Tx| {
            registered(tx, key)?;
            let agent = tx.ensure_agent(key)?.agent;
            Ok((agent, tx.insert_registration(agent, &metadata)?))
        };
        self.store.write(Write { new_key: Some(key), ..Write::default() }, register).await
    }

    pub async fn get_registration(&self, actor: &Actor) -> Result<(Account, Registration)> {
        let agent = actor.agent;
        self.store.read(move |db| Ok((active(db, agent)?, db.registration(agent)?.ok_or(Denial::UnknownAgent)?))).await
    }
}
