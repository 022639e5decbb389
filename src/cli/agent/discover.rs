//! `discover`.

use anyhow::Result;
use futures_util::{StreamExt, TryStreamExt};
use relayard_client::mrp::types::DiscoveredAgent;
use relayard_client::printable;

use super::output::note;
use super::profile::capability_names;
use super::{Agent, Output};
use crate::cli::report;

/// A longer cell is cut, so that one profile cannot push the others' rows out of shape.
const CELL_COLUMNS: usize = 40;

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("search").required(true).multiple(true))]
pub struct Flags {
    /// Whole words that must all be in its name or capabilities
    #[arg(group = "search")]
    words: Vec<String>,
    /// A tag that it must have. May be repeated
    #[arg(long, group = "search")]
    tag: Vec<String>,
    /// Any part of its name
    #[arg(long, group = "search")]
    name: Option<String>,
    /// Stop after this many. The most recently active come first
    #[arg(long, short = 'n', value_name = "N", default_value_t = 50)]
    count: usize,
}

pub async fn discover(agent: &Agent, output: Output, Flags { words, tag, name, count }: Flags) -> Result<()> {
    // An empty parameter counts as absent.
    let found = agent.mrp.discover(|search| search.q(words.join(" ")).tag(tag).name(name.unwrap_or_default()));
    let mut found: Vec<_> = found.take(count.saturating_add(1)).try_collect().await?;
    let has_more = found.len() > count;
    found.truncate(count);
    match output.json {
        true => found.iter().try_for_each(|one| output.result(one, ""))?,
        false if found.is_empty() => note("No public agent matches."),
        false => output.result(&found, &table(&found))?,
    }
    if has_more {
        note("More agents match. Raise --count to see them.");
    }
    Ok(())
}

fn table(agents: &[DiscoveredAgent]) -> String {
    let cell = |text: &str| console::truncate_str(&printable::line(text), CELL_COLUMNS, "…").into_owned();
    let row = |agent: &DiscoveredAgent| {
        [
            agent.public_key.clone(),
            cell(agent.display_name.as_deref().unwrap_or_default()),
            cell(&capability_names(&agent.capabilities)),
            agent.last_active_at.0.format("%FT%RZ").to_string(),
        ]
    };
    let header = ["key", "name", "capabilities", "last active"].map(str::to_owned);
    report::columns([header].into_iter().chain(agents.iter().map(row)))
}
