//! `relayard approval`.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use relayard_client::admin::Client;
use relayard_client::admin::types::{Addresses, NewApprovals};

use super::{explain, gather};
use crate::cli::report::Report;
use crate::store::PublicKey;

const PER_REQUEST: usize = 1000;

#[derive(clap::Subcommand)]
pub enum Action {
    /// Approve an agent, or all those in a file
    Add {
        #[arg(value_name = "KEY_OR_ID", allow_hyphen_values = true, required_unless_present = "file")]
        #[arg(value_parser = super::not_empty)]
        agent: Option<String>,
        /// A public key or an id starts each line, and # starts a comment
        #[arg(long, value_name = "FILE")]
        file: Option<PathBuf>,
    },
    /// List the approved agents
    List,
    /// Withdraw an approval, at once
    Remove {
        #[arg(value_name = "KEY_OR_ID", allow_hyphen_values = true, value_parser = super::not_empty)]
        agent: String,
    },
}

fn names_in(file: &Path) -> Result<Vec<String>> {
    let text = crate::settings::read_text(file)?;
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

pub async fn act(admin: &Client, action: Action) -> Result<Report> {
    let report = match action {
        Action::Add { agent, file } => {
            let names = Vec::from_iter(file.as_deref().map_or(Ok(Vec::new()), names_in)?.into_iter().chain(agent));
            let mut approved = Vec::new();
            for some in names.chunks(PER_REQUEST) {
                let request = admin.approve_agents().body(NewApprovals { agents: some.to_vec() });
                approved.extend(request.send().await.map_err(explain)?.into_inner().agents);
            }
            Report::of(&approved).note(format!(
                "Approved {} agent{}.",
                names.len(),
                if names.len() == 1 { "" } else { "s" }
            ))
        }
        Action::Remove { agent } => {
            let agent = admin.withdraw_approval().public_key(agent).send().await.map_err(explain)?.into_inner();
            Report::of(&agent).note(format!("{} is no longer approved.", agent.agent_id))
        }
        Action::List => {
            let all = gather(usize::MAX, PER_REQUEST, async |last: Option<&Addresses>, _| {
                let request =
                    last.into_iter().fold(admin.list_approvals(), |request, last| request.after(&last.agent_id));
                Ok(request.send().await.map_err(explain)?.into_inner().agents)
            });
            let all = all.await?;
            Report::of(&all).table(["id", "key"], all.into_iter().map(|agent| [agent.agent_id, agent.public_key]))
        }
    };
    Ok(match admin.get_status().send().await.map_err(explain)?.private {
        true => report,
        false => report.note("The network is open, so approvals count only once it is served with --network private."),
    })
}
