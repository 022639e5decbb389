//! Replays the specs' examples through the generated client, against any server, and judges the replies.

mod call;
mod coverage;
mod expectation;
pub mod local;
mod prose;
mod provoke;
pub mod reference;
mod report;
mod scenario;
mod schemas;
mod sessions;
mod socket;
mod target;

use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use relayard_specs::Spec;

pub use report::{Case, Report, Verdict};
use target::{Own, Target};

pub enum Server {
    /// Start this relayard binary.
    Own(PathBuf),
    /// A contract's base URL, or a relayard's root.
    Other { url: String, admin_token: Option<String> },
}

pub struct Options {
    pub server: Server,
    /// By default, all on the suite's own server, and on another the public ones whose documents it serves.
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
            Server::Other { url, admin_token } => Target::other(spec, url, admin_token.clone()).await?,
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
        (None, Server::Other { .. }) => Ok(all.filter(|spec| spec.published_as.is_some()).collect()),
        (Some(name), Server::Other { admin_token: None, .. }) if name == "admin" => {
            bail!("the admin API needs --admin-token")
        }
        (Some(name), _) => {
            let names = relayard_specs::ALL.map(|spec| spec.name).join(", ");
            let spec = all.into_iter().find(|spec| spec.name.eq_ignore_ascii_case(name));
            Ok(vec![spec.with_context(|| format!("no contract is called {name:?}; there are {names}"))?])
        }
    }
}
