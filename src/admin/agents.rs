use super::api::types::{AgentDetails, AgentSummary, AgentSummaryList, Custody, Suspension, WebhookState};
use super::api::{self, AgentsApi};
use super::{Admin, Error, Operator};
use crate::http::Invalid;
use crate::oversight;
use crate::store::{self, AgentId, PublicKey};

fn is_like_an_id(name: &str) -> bool {
    name.strip_prefix("agt_").is_some_and(|rest| rest.len() == 32 && rest.bytes().all(|byte| byte.is_ascii_hexdigit()))
}

fn key_in(field: &str, name: &str) -> Result<PublicKey, Invalid> {
    let reason =
        if is_like_an_id(name) { "no agent has this id" } else { "this is neither a public key nor an agent's id" };
    PublicKey::parse(name).ok_or_else(|| Invalid::field(field, reason))
}

impl Admin {
    /// `field` is where the name was given. A key that was never seen gets an agent.
    pub(super) async fn agent_named(&self, field: &str, name: &str) -> Result<AgentId, Error> {
        match self.relay.agent_id(name) {
            Some(agent) => Ok(agent),
            None => Ok(self.relay.agent_for(key_in(field, name)?).await?),
        }
    }

    /// The same, but a key that was never seen is not found.
    pub(super) async fn known_agent(&self, field: &str, name: &str) -> Result<AgentId, Error> {
        match self.relay.agent_id(name) {
            Some(agent) => Ok(agent),
            None if is_like_an_id(name) => Err(Error::NO_AGENT),
            None => Ok(self.relay.standing(key_in(field, name)?).await?.ok_or(Error::NO_AGENT)?.agent),
        }
    }

    async fn set_suspended(&self, name: String, suspended: bool) -> Result<Suspension, Error> {
        let agent = self.agent_named("publicKey", &name).await?;
        let (public_key, agent_id) =
            (self.relay.set_suspended(agent, suspended).await?.to_string(), self.relay.agent_name(agent));
        tracing::info!(agent = agent_id, suspended, "the operator set an agent's standing");
        Ok(Suspension { agent_id, public_key, suspended })
    }

    fn summary(&self, summary: oversight::AgentSummary) -> AgentSummary {
        let account = summary.account;
        let contracts = [("ann", account.registered), ("mrp", account.has_profile)];
        AgentSummary {
            agent_id: self.relay.agent_name(account.agent),
            public_key: account.key.to_string(),
            name: summary.name,
            custody: match account.custody {
                store::Custody::Key => Custody::Key,
                store::Custody::Hosted => Custody::Hosted,
                store::Custody::Resident => Custody::Resident,
                store::Custody::Displaced => Custody::Displaced,
            },
            contracts: contracts.into_iter().filter(|(_, uses)| *uses).map(|(name, _)| name.to_owned()).collect(),
            suspended: account.suspended,
            admitted: account.admitted,
            created_at: summary.created_at.map(Into::into),
            last_seen_at: summary.last_seen_at.map(Into::into),
            waiting_bytes: summary.waiting_bytes,
        }
    }

    async fn details(&self, agent: AgentId) -> Result<AgentDetails, Error> {
        let details = self.relay.inspect_agent(agent).await?;
        let queued = details.queued_deliveries;
        Ok(AgentDetails {
            inbox_policy: format!("{:?}", details.summary.policy).to_lowercase(),
            rotations: details.summary.account.rotations,
            agent: self.summary(details.summary),
            waiting_messages: details.waiting_messages,
            sent_bytes: details.sent_bytes,
            blobs: details.blob_sizes.len() as i64,
            blob_bytes: details.blob_sizes.iter().sum(),
            linked_apps: details.linked_apps as i64,
            granted: details.granted,
            webhook: details.webhook.map(|(receiver, enabled)| WebhookState { receiver, enabled, queued }),
        })
    }
}

impl AgentsApi for Admin {
    async fn list_agents(&self, _: Operator, params: api::ListAgentsParams) -> Result<AgentSummaryList, Error> {
        let before = params.before.map_or(Some(AgentId(i64::MAX)), |name| self.relay.agent_id(&name));
        let before = before.ok_or_else(|| Invalid::field("before", "this is not an agent's id"))?;
        let agents = self.relay.list_agents(before, params.suspended, params.limit).await?;
        Ok(AgentSummaryList { agents: agents.into_iter().map(|agent| self.summary(agent)).collect() })
    }

    async fn get_agent(&self, _: Operator, params: api::GetAgentParams) -> Result<AgentDetails, Error> {
        self.details(self.known_agent("publicKey", &params.public_key).await?).await
    }

    async fn delete_agent(&self, _: Operator, params: api::DeleteAgentParams) -> Result<AgentDetails, Error> {
        let agent = self.known_agent("publicKey", &params.public_key).await?;
        if !self.relay.remove_agent(agent).await? {
            return Err(Error::Conflict(
                "The resident agent cannot be deleted. Serve without --resident to turn it off.",
            ));
        }
        tracing::info!(agent = self.relay.agent_name(agent), "the operator deleted an agent");
        self.details(agent).await
    }

    async fn suspend_agent(&self, _: Operator, params: api::SuspendAgentParams) -> Result<Suspension, Error> {
        self.set_suspended(params.public_key, true).await
    }

    async fn unsuspend_agent(&self, _: Operator, params: api::UnsuspendAgentParams) -> Result<Suspension, Error> {
        self.set_suspended(params.public_key, false).await
    }
}
