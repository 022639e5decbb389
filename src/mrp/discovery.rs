use super::agents::capabilities;
use super::api::types::{DiscoverResponse, DiscoveredAgent, TagCatalog, TagCount};
use super::api::{DiscoverAgentsParams, DiscoveryApi};
use super::proof::MrpAuth;
use super::{Mrp, Result};
use crate::http::Invalid;
use crate::identity::Search;

impl DiscoveryApi for Mrp {
    async fn discover_agents(&self, _: MrpAuth, params: DiscoverAgentsParams) -> Result<DiscoverResponse> {
        let DiscoverAgentsParams { tag: tags, q: words, name: name_part, active_since, limit, cursor } = params;
        if tags.is_empty() && words.is_none() && name_part.is_none() {
            return Err(Invalid::whole("Give at least one of tag, q and name.").into());
        }
        let search = Search { tags, words, name_part, active_since: active_since.map(Into::into), cursor, limit };
        let page = self.relay.discover_agents(search).await?;
        let agents = page.items.into_iter().map(|profile| {
            Ok(DiscoveredAgent {
                public_key: profile.key.to_string(),
                display_name: profile.description.display_name,
                last_active_at: profile.last_active_at.into(),
                capabilities: capabilities(profile.description.capabilities)?,
            })
        });
        let agents = agents.collect::<Result<_>>()?;
        Ok(DiscoverResponse { agents, has_more: page.next_cursor.is_some(), next_cursor: page.next_cursor })
    }

    async fn list_capabilities(&self, _: MrpAuth) -> Result<TagCatalog> {
        let tags = self.relay.list_tags().await?;
        Ok(TagCatalog {
            capabilities: tags.into_iter().map(|(tag, agent_count)| TagCount { tag, agent_count }).collect(),
        })
    }
}
