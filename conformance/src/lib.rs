//! Replays the specs' examples through the generated client, against any server, and judges the replies.

mod bundle;
mod call;
mod coverage;
pub mod database;
mod expectation;
mod in_use;
mod judge;
pub mod local;
pub mod model;
pub mod process;
mod prose;
mod provoke;
mod reference;
mod report;
mod scenario;
mod schemas;
mod sessions;
mod socket;
mod target;

use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use relayard_specs::Spec;

pub use judge::Judge;
pub use report::{Case, Report, Verdict};
use target::{Own, Target};

const NEED_A_TOKEN: [&str; 2] = ["one", "admin"];

pub enum Server {
    /// Start this relayard binary.
    Own(PathBuf),
    /// A contract's base URL, or a relayard's root.
    Other {
        url: String,
        /// The admin token, or a credential for One.
        token: Option<String>,
    },
}

pub struct Options {
    pub server: Server,
    /// By default, all on the suite's own server, and on another those that need no token and whose documents it serves.
    pub contract: Option<String>,
    /// A folder of the contracts' published documents.
    pub reference: Option<PathBuf>,
}

pub async fn run(options: &Options) -> Result<Report> {
    let (mut report, mut judged) = (Report::default(), false);
    for spec in chosen_specs(options)? {
        let published = match &options.reference {
            Some(folder) => reference::check(spec, folder, &mut report)?,
            None => None,
        };
        let mut target = match &options.server {
            Server::Own(binary) => Target::own(spec, Own::start(binary).await?).await?,
            Server::Other { url, token } => Target::other(spec, url, token.clone()).await?,
        };
        if options.contract.is_none() && !target.has_document() {
            continue;
        }
        (target.published, judged) = (published, true);
        for scenario in &target.examples.scenarios {
            report.add(spec.name, &scenario.name, scenario::run(&target, scenario)).await;
        }
        provoke::run_all(&target, &mut report).await;
        coverage::check(&target, &mut report);
    }
    ensure!(judged, "no contract's document is served there; name one with --contract");
    Ok(report)
}

fn chosen_specs(options: &Options) -> Result<Vec<Spec>> {
    let all = relayard_specs::ALL.into_iter();
    match (&options.contract, &options.server) {
        (None, Server::Own(_)) => Ok(all.collect()),
        (None, Server::Other { .. }) => Ok(all.filter(|spec| !NEED_A_TOKEN.contains(&spec.name)).collect()),
        (Some(name), Server::Other { token: None, .. }) if NEED_A_TOKEN.contains(&name.to_lowercase().as_str()) => {
            bail!("{name} needs --token")
        }
        (Some(name), _) => {
            let names = relayard_specs::ALL.map(|spec| spec.name).join(", ");
            let spec = all.into_iter().find(|spec| spec.name.eq_ignore_ascii_case(name));
            Ok(vec![spec.with_context(|| format!("no contract is called {name:?}; there are {names}"))?])
        }
    }
}
