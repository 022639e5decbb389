//! Agents to which the operator has granted the model. A grant is the agent's, so it outlasts a change of key.

use std::net::IpAddr;

use super::{Caller, Scope};
use crate::error::{Denial, Result};
use crate::relay::Relay;
use crate::store::{AgentId, Credential, Db, Digest, Holder};

/// An agent's number stands where a token's digest would.
pub(super) fn digest_of(agent: AgentId) -> Digest {
    let mut bytes = [0; 32];
    bytes[..8].copy_from_slice(&agent.0.to_le_bytes());
    Digest(bytes)
}

pub(super) fn agent_in(digest: Digest) -> AgentId {
    AgentId(i64::from_le_bytes(*digest.0.first_chunk().expect("a digest has 32 bytes")))
}

/// Whether the agent may ask the model.
pub(crate) fn is_granted(db: &mut Db, agent: AgentId) -> Result<bool> {
    let grant = db.credential_with(Holder::Agent, digest_of(agent))?.map(|found| Caller::of(found, 0));
    Ok(grant.is_some_and(|caller| caller.is_live(db.now) && caller.has(&[Scope::Responses])))
}

impl Relay {
    /// For work on the agent's behalf, at a request that it has proven in some other way.
    pub(crate) async fn grant_of(&self, agent: AgentId) -> Result<Option<Caller>> {
        self.caller_with(Holder::Agent, digest_of(agent)).await
    }

    pub async fn admit_session(&self, token: &str, address: IpAddr) -> Result<Caller> {
        let session = self.resume_session(token, None, address).await?;
        let caller = self.grant_of(session.actor.agent()).await?.ok_or(Denial::NoGrant)?;
        let expires_at = caller.rights.expires_at.into_iter().chain([session.expires_at]).min();
        Ok(Caller { session: Some(session), rights: Credential { expires_at, ..caller.rights }, ..caller })
    }
}
