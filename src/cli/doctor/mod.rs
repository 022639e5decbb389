//! `relayard doctor`: tries what the server would depend on, and says what to change.

mod models;
mod network;
mod storage;

use std::time::Duration;

use anyhow::{Result, ensure};
use serde::Serialize;

use super::report::Report;
use super::{operator, serve};
use crate::settings::Settings;

const PATIENCE: Duration = Duration::from_secs(15);

#[derive(clap::Args)]
#[group(id = "doctor")]
pub struct Flags {
    #[command(flatten)]
    serve: serve::Flags,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
enum Verdict {
    Ok,
    Skip,
    Warn,
    Fail,
}

#[derive(Serialize)]
struct Finding {
    verdict: Verdict,
    subject: String,
    detail: String,
}

#[derive(Default)]
struct Findings(Vec<Finding>);

impl Findings {
    fn add(&mut self, verdict: Verdict, subject: &str, detail: impl Into<String>) {
        self.0.push(Finding { verdict, subject: subject.into(), detail: detail.into() });
    }

    /// The error says what to change.
    fn fail(&mut self, subject: &str, error: &anyhow::Error) {
        self.add(Verdict::Fail, subject, format!("{error:#}"));
    }

    /// Says whether it passed.
    fn check(&mut self, subject: &str, outcome: Result<String>) -> bool {
        match &outcome {
            Ok(detail) => self.add(Verdict::Ok, subject, detail),
            Err(error) => self.fail(subject, error),
        }
        outcome.is_ok()
    }
}

async fn examine(settings: &Settings, findings: &mut Findings) {
    let health = async { operator::client(&settings.data, PATIENCE).ok()?.get_health().send().await.ok() };
    let health = health.await.map(|reply| reply.into_inner());
    storage::examine(settings, health.as_ref(), findings).await;
    network::examine(settings, health.is_some(), findings).await;
    models::examine(settings, findings).await;
}

pub fn run(Flags { serve, json }: Flags) -> Result<()> {
    let mut findings = Findings::default();
    if let Some(warning) = serve.unused_file() {
        findings.add(Verdict::Warn, "settings", warning);
    }
    for name in serve::unknown_variables() {
        findings.add(Verdict::Warn, "settings", format!("no setting is called {name}. `relayard config` lists them"));
    }
    match serve.settings() {
        Ok(settings) => {
            findings.add(Verdict::Ok, "settings", "they are valid");
            let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
            runtime.block_on(examine(&settings, &mut findings));
        }
        Err(error) => findings.fail("settings", &error),
    }
    let Findings(findings) = findings;
    let row = |one: &Finding| [format!("{:?}", one.verdict).to_lowercase(), one.subject.clone(), one.detail.clone()];
    Report::of(&findings).table(["verdict", "check", "detail"], findings.iter().map(row)).print(json)?;
    let failures = findings.iter().filter(|finding| finding.verdict == Verdict::Fail).count();
    ensure!(failures == 0, "{failures} of {} checks failed", findings.len());
    Ok(())
}
