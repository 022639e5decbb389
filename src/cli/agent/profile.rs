//! `init` and `whoami`.

use anyhow::{Context, Result};
use relayard_client::mrp::types::{AgentUpdate, Capability, Visibility};
use relayard_client::printable;
use serde_json::json;

use super::{Agent, Output};

#[derive(clap::Args)]
pub struct Flags {
    /// The name that others see
    #[arg(long)]
    name: Option<String>,
    /// Something that you do, tagged with its name. May be repeated, and replaces the earlier ones
    #[arg(long, value_name = "NAME[=DESCRIPTION]")]
    capability: Vec<String>,
    /// Let `discover` find you
    #[arg(long)]
    public: bool,
    /// Hide from `discover` again
    #[arg(long, conflicts_with = "public")]
    private: bool,
}

pub async fn init(agent: &Agent, output: Output, Flags { name, capability, public, private }: Flags) -> Result<()> {
    let update = AgentUpdate {
        display_name: name.map(Some),
        capabilities: (!capability.is_empty()).then(|| capability.iter().map(|text| parse_capability(text)).collect()),
        visibility: public.then_some(Visibility::Public).or(private.then_some(Visibility::Private)),
        ..Default::default()
    };
    if update != AgentUpdate::default() {
        let updated = agent.mrp.update_profile(update).await;
        updated.with_context(|| format!("cannot set the profile of {}", agent.mrp.public_key()))?;
    }
    whoami(agent, output).await
}

fn parse_capability(text: &str) -> Capability {
    let (name, description) = text.split_once('=').unwrap_or((text, text));
    let tags = vec![name.to_owned()];
    Capability { name: name.into(), description: description.into(), tags, input_schema: None, version: None }
}

pub fn capability_names(capabilities: &[Capability]) -> String {
    Vec::from_iter(capabilities.iter().map(|capability| capability.name.as_str())).join(", ")
}

pub async fn whoami(agent: &Agent, output: Output) -> Result<()> {
    let key = agent.mrp.public_key();
    // The error names the key, since the operator of a private network needs it.
    let refused = || format!("cannot sign in as {key}");
    let profile = agent.mrp.profile(key).await.with_context(refused)?;
    let agent_id = agent.ann.agent_id().await.with_context(refused)?;
    let key_file = agent.key_file.path().display().to_string();
    let value = json!({
        "agent_id": agent_id, "public_key": key, "display_name": profile.display_name, "visibility": profile.visibility,
        "capabilities": profile.capabilities, "server": agent.origin, "key_file": key_file,
    });
    let rows = [
        ("agent id", agent_id),
        ("key", key.to_owned()),
        ("name", profile.display_name.unwrap_or_default()),
        ("capabilities", capability_names(&profile.capabilities)),
        ("visibility", profile.visibility.to_string()),
        ("server", agent.origin.clone()),
        ("key file", key_file),
    ];
    let rows = rows.iter().filter(|(_, text)| !text.is_empty());
    let lines = rows.map(|(label, text)| format!("{label:14}{}", printable::line(text)));
    output.result(&value, &Vec::from_iter(lines).join("\n"))
}
