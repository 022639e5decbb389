//! Agents, as the operator sees them.

use crate::access::is_granted;
use crate::clock::Time;
use crate::error::Result;
use crate::identity::{Description, accounts};
use crate::relay::Relay;
use crate::store::{Account, AgentId, Db, InboxPolicy};

pub struct AgentSummary {
    pub account: Account,
    /// From its profile, or else its registration.
    pub name: Option<String>,
    pub created_at: Option<Time>,
    pub last_seen_at: Option<Time>,
    pub waiting_bytes: i64,
    pub policy: InboxPolicy,
}

pub struct AgentDetails {
    pub summary: AgentSummary,
    pub waiting_messages: i64,
    pub sent_bytes: i64,
    pub blob_sizes: Vec<i64>,
    pub linked_apps: usize,
    pub granted: bool,
    /// Its URL's origin, and whether it is enabled.
    pub webhook: Option<(String, bool)>,
    pub queued_deliveries: i64,
}

#[derive(serde::Deserialize)]
struct Metadata {
    name: String,
}

fn summarise(db: &mut Db, agent: AgentId) -> Result<AgentSummary> {
    let account = accounts::existing(db, agent)?;
    let (profile, registration, mailbox) = (db.profile(agent)?, db.registration(agent)?, db.mailbox(agent)?);
    let (profile, registration) = (profile.as_ref(), registration.as_ref());
    let displayed = profile.and_then(|row| serde_json::from_str::<Description>(&row.description).ok()?.display_name);
    let registered = registration.and_then(|row| serde_json::from_str::<Metadata>(&row.metadata).ok());
    Ok(AgentSummary {
        account,
        name: displayed.or(registered.map(|metadata| metadata.name)),
        created_at: profile.map(|row| row.created_at).into_iter().chain(registration.map(|row| row.created_at)).min(),
        last_seen_at: profile.map(|row| row.last_active_at).max(registration.and_then(|row| row.last_verified_at)),
        waiting_bytes: mailbox.waiting.bytes,
        policy: mailbox.policy,
    })
}

impl Relay {
    pub async fn list_agents(&self, before: AgentId, only_suspended: bool, limit: i64) -> Result<Vec<AgentSummary>> {
        let list = move |db: &mut Db| {
            db.agents_before(before, only_suspended, limit)?.into_iter().map(|agent| summarise(db, agent)).collect()
        };
        self.store.read_apart(list).await
    }

    pub async fn inspect_agent(&self, agent: AgentId) -> Result<AgentDetails> {
        let origin = |url: &str| url::Url::parse(url).map(|url| url.origin().ascii_serialization()).unwrap_or_default();
        let inspect = move |db: &mut Db| {
            Ok(AgentDetails {
                summary: summarise(db, agent)?,
                waiting_messages: db.count_waiting(agent)?,
                sent_bytes: db.bytes_sent_by(agent)?,
                blob_sizes: db.blob_sizes(agent)?,
                linked_apps: db.grants_of(agent)?.len(),
                granted: is_granted(db, agent)?,
                webhook: db.webhook(agent)?.map(|webhook| (origin(&webhook.url), webhook.enabled)),
                queued_deliveries: db.count_deliveries(agent)?,
            })
        };
        self.store.read_apart(inspect).await
    }
}
