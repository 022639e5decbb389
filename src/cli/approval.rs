//! `relayard approval`, through the running server's admin API.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use relayard_client::admin::Client;
use relayard_client::admin::types::{Addresses, NewApprovals};

use super::operator::explain;
use crate::store::PublicKey;

const PER_REQUEST: usize = 1000;

#[derive(clap::Subcommand)]
pub enum Action {
    /// Approve an agent, or all those in a file
    Add {
        #[arg(value_name = "KEY_OR_ID", allow_hyphen_values = true, required_unless_present = "file")]
        agent: Option<String>,
        /// A public key or an id starts each line, and # starts a comment
        #[arg(long, value_name = "FILE")]
        file: Option<PathBuf>,
    },
    /// List the approved agents
    List {
        /// Print JSON in place of a table
        #[arg(long)]
        json: bool,
    },
    /// Withdraw an approval, at once
    Remove {
        #[arg(value_name = "KEY_OR_ID", allow_hyphen_values = true)]
        agent: String,
    },
}

fn names_in(file: &Path) -> Result<Vec<String>> {
    let text = std::fs::read_to_string(file).with_context(|| format!("cannot read {file:?}"))?;
    let mut names = Vec::new();
    for (number, line) in (1..).zip(text.trim_start_matches('\u{feff}').lines()) {
        let Some(name) = line.split('#').next().and_then(|line| line.split_whitespace().next()) else { continue };
        ensure!(
            PublicKey::parse(name).is_some() || name.starts_with("agt_"),
            "line {number} of {file:?} starts with neither a public key (43 characters of base64url) nor an agent's id"
        );
        names.push(name.to_owned());
    }
    Ok(names)
}

async fn warn_if_open(admin: &Client) -> Result<()> {
    if !admin.get_status().send().await.map_err(explain)?.private {
        eprintln!("The network is open, so approvals count only once it is served with --network private.");
    }
    Ok(())
}

pub async fn act(admin: &Client, action: Action) -> Result<Option<String>> {
    match action {
        Action::Add { agent, file } => {
            let names = Vec::from_iter(file.as_deref().map_or(Ok(Vec::new()), names_in)?.into_iter().chain(agent));
            for some in names.chunks(PER_REQUEST) {
                admin.approve_agents().body(NewApprovals { agents: some.to_vec() }).send().await.map_err(explain)?;
            }
            eprintln!("Approved {} agent{}.", names.len(), if names.len() == 1 { "" } else { "s" });
        }
        Action::Remove { agent } => {
            let agent = admin.withdraw_approval().public_key(agent).send().await.map_err(explain)?;
            eprintln!("{} is no longer approved.", agent.agent_id);
        }
        Action::List { json } => return list(admin, json).await.map(Some),
    }
    warn_if_open(admin).await.map(|()| None)
}

async fn list(admin: &Client, json: bool) -> Result<String> {
    let mut all = Vec::<Addresses>::new();
    loop {
        let request =
            all.last().into_iter().fold(admin.list_approvals(), |request, last| request.after(&last.agent_id));
        let page = request.send().await.map_err(explain)?.into_inner().agents;
        if page.is_empty() {
            break;
        }
        all.extend(page);
    }
    if json {
        return Ok(serde_json::to_string_pretty(&all)?);
    }
    let mut table = comfy_table::Table::new();
    table.set_header(["id", "key"]).add_rows(all.into_iter().map(|agent| [agent.agent_id, agent.public_key]));
    Ok(table.to_string())
}
