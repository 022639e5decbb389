use relayard_generated::wire::RawJson;

use super::api::types::{self, Agent, AgentCapabilities, AgentStatus, AgentUpdate, Visibility};
use super::api::{self, AgentsApi};
use super::proof::MrpAuth;
use super::{Mrp, Result, parse_key, stored_json};
use crate::identity::{Capability, Profile, ProfileChange};
use crate::store::InboxPolicy;

impl AgentsApi for Mrp {
    async fn get_agent(&self, _: MrpAuth, params: api::GetAgentParams) -> Result<Agent> {
        agent(self.relay.get_profile(parse_key("publicKey", &params.public_key)?).await?)
    }

    async fn get_agent_capabilities(
        &self,
        _: MrpAuth,
        params: api::GetAgentCapabilitiesParams,
    ) -> Result<AgentCapabilities> {
        let profile = self.relay.get_profile(parse_key("publicKey", &params.public_key)?).await?;
        Ok(AgentCapabilities { capabilities: capabilities(profile.description.capabilities)? })
    }

    async fn update_agent(&self, caller: MrpAuth, params: api::UpdateAgentParams, body: AgentUpdate) -> Result<Agent> {
        let change = ProfileChange {
            public: body.visibility.map(|visibility| visibility == Visibility::Public),
            policy: body.inbox_policy.map(|policy| match policy {
                types::InboxPolicy::Allowlist => InboxPolicy::Allowlist,
                types::InboxPolicy::Blocklist => InboxPolicy::Blocklist,
                types::InboxPolicy::Open => InboxPolicy::Open,
                types::InboxPolicy::Closed => InboxPolicy::Closed,
            }),
            display_name: body.display_name,
            metadata: body.metadata.map(Option::unwrap_or_default),
            capabilities: body.capabilities.map(|list| list.into_iter().map(stored_capability).collect()),
        };
        agent(self.relay.update_profile(caller.owner_of(&params.public_key)?, change).await?)
    }

    async fn delete_agent(&self, caller: MrpAuth, params: api::DeleteAgentParams) -> Result<()> {
        // Profiles are open to whoever knows the key, so a 404 here reveals nothing.
        self.relay.get_profile(parse_key("publicKey", &params.public_key)?).await?;
        Ok(self.relay.delete_agent(caller.owner_of(&params.public_key)?).await?)
    }
}

fn agent(profile: Profile) -> Result<Agent> {
    Ok(Agent {
        public_key: profile.key.to_string(),
        display_name: profile.description.display_name,
        status: if profile.suspended { AgentStatus::Suspended } else { AgentStatus::Active },
        visibility: if profile.description.public { Visibility::Public } else { Visibility::Private },
        inbox_policy: match profile.policy {
            InboxPolicy::Allowlist => types::InboxPolicy::Allowlist,
            InboxPolicy::Blocklist => types::InboxPolicy::Blocklist,
            InboxPolicy::Open => types::InboxPolicy::Open,
            InboxPolicy::Closed => types::InboxPolicy::Closed,
        },
        created_at: profile.created_at.into(),
        last_active_at: profile.last_active_at.into(),
        metadata: profile.description.metadata,
        capabilities: capabilities(profile.description.capabilities)?,
    })
}

fn stored_capability(capability: types::Capability) -> Capability {
    let types::Capability { name, description, tags, input_schema, version } = capability;
    Capability { name, description, tags, input_schema: input_schema.map(RawJson::into_text), version }
}

pub(super) fn capabilities(stored: Vec<Capability>) -> Result<Vec<types::Capability>> {
    let shown = stored.into_iter().map(|Capability { name, description, tags, input_schema, version }| {
        Ok(types::Capability {
            name,
            description,
            tags,
            input_schema: input_schema.map(stored_json).transpose()?,
            version,
        })
    });
    shown.collect()
}
