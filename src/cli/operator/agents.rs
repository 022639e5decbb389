//! `relayard agents`.

use anyhow::Result;
use relayard_client::admin::Client;
use relayard_client::admin::types::{AgentDetails, AgentSummary};

use super::{explain, gather};
use crate::cli::report::{Report, bytes, shortened, time};

#[derive(clap::Subcommand)]
pub enum Action {
    /// List the agents, newest first
    List {
        /// Only the suspended ones
        #[arg(long)]
        suspended: bool,
        #[arg(long, value_name = "N", default_value_t = 100, value_parser = super::above_zero)]
        limit: usize,
    },
    /// See an agent's standing, and how much it holds
    Show(Named),
    /// Refuse an agent's requests and close its sockets. Mail to it is kept
    Suspend(Named),
    /// Lift a suspension
    Unsuspend(Named),
    /// Delete an agent's profile, inbox, blobs and sessions, for ever. Suspend it too, or its key can start afresh
    Delete(Named),
}

#[derive(clap::Args)]
pub struct Named {
    #[arg(value_name = "KEY_OR_ID", allow_hyphen_values = true, value_parser = super::not_empty)]
    agent: String,
}

fn standing(agent: &AgentSummary) -> String {
    match (agent.suspended, agent.admitted) {
        (true, _) => "suspended",
        (false, false) => "unapproved",
        (false, true) => "active",
    }
    .into()
}

fn row(agent: AgentSummary) -> [String; 6] {
    let (name, standing) = (shortened(agent.name.as_deref().unwrap_or("-"), 24), standing(&agent));
    [agent.agent_id, standing, agent.contracts.join(" "), time(agent.last_seen_at), bytes(agent.waiting_bytes), name]
}

fn facts(details: AgentDetails) -> [(&'static str, String); 16] {
    let (agent, standing) = (details.agent.clone(), standing(&details.agent));
    let webhook = details.webhook.map_or("none".into(), |webhook| {
        format!(
            "{}, {}, {} queued",
            webhook.receiver,
            if webhook.enabled { "enabled" } else { "disabled" },
            webhook.queued
        )
    });
    [
        ("id", agent.agent_id),
        ("key", agent.public_key),
        ("name", agent.name.unwrap_or("-".into())),
        ("standing", standing),
        ("contracts", agent.contracts.join(" ")),
        ("custody", agent.custody.to_string()),
        ("key changes", details.rotations.to_string()),
        ("created", time(agent.created_at)),
        ("last seen", time(agent.last_seen_at)),
        ("inbox policy", details.inbox_policy),
        ("waiting", format!("{} ({})", details.waiting_messages, bytes(agent.waiting_bytes))),
        ("sent", bytes(details.sent_bytes)),
        ("blobs", format!("{} ({})", details.blobs, bytes(details.blob_bytes))),
        ("linked apps", details.linked_apps.to_string()),
        ("model", if details.granted { "granted" } else { "not granted" }.into()),
        ("webhook", webhook),
    ]
}

pub async fn act(admin: &Client, action: Action) -> Result<Report> {
    Ok(match action {
        Action::List { suspended, limit } => {
            let agents = gather(limit, 100, async |last: Option<&AgentSummary>, limit| {
                let request = admin.list_agents().suspended(suspended).limit(limit);
                let request = last.into_iter().fold(request, |request, last| request.before(&last.agent_id));
                Ok(request.send().await.map_err(explain)?.into_inner().agents)
            });
            let (agents, header) = (agents.await?, ["id", "standing", "contracts", "last seen", "waiting", "name"]);
            Report::of(&agents).table(header, agents.into_iter().map(row))
        }
        Action::Show(Named { agent }) => {
            let details = admin.get_agent().public_key(agent).send().await.map_err(explain)?.into_inner();
            Report::of(&details).facts(facts(details))
        }
        Action::Suspend(Named { agent }) => {
            let agent = admin.suspend_agent().public_key(agent).send().await.map_err(explain)?.into_inner();
            Report::of(&agent).note(format!("{} is suspended.", agent.agent_id))
        }
        Action::Unsuspend(Named { agent }) => {
            let agent = admin.unsuspend_agent().public_key(agent).send().await.map_err(explain)?.into_inner();
            Report::of(&agent).note(format!("{} is no longer suspended.", agent.agent_id))
        }
        Action::Delete(Named { agent }) => {
            let left = admin.delete_agent().public_key(agent).send().await.map_err(explain)?.into_inner();
            Report::of(&left).note(format!("{} is deleted.", left.agent.agent_id))
        }
    })
}
