//! One caller opens more connections than the server has descriptors. Then the server is left with none at all.

use std::time::Duration;

use anyhow::{Context, Result, bail};
use futures_util::future::try_join_all;
use tokio::process::Command;
use tokio::time::timeout;

use crate::checker::{Kind, Violation};
use crate::clients::{Agent, HOG, Wire};
use crate::mark::Role;
use crate::rig::{self, Process, Server, eventually};
use crate::trial::Trial;

const LIMIT: usize = 512;
/// Well under the 30 seconds after which idle connections go anyway.
const PATIENCE: Duration = Duration::from_secs(10);

pub async fn run(trial: &mut Trial<'_>) -> Result<()> {
    let mut server = trial.server("server").await?;
    server.wrapper = vec!["prlimit".into(), format!("--nofile={LIMIT}").into()];
    let workload = trial.begin(&mut server).await?;
    let (process, hog) = (server.process()?, Wire::new(server.address, HOG)?);

    let idle = try_join_all((0..2 * LIMIT).map(|_| hog.connect())).await.context("cannot open idle connections")?;
    let served = eventually("a new caller is served", PATIENCE, async || serves_newcomer(&server).await).await;
    trial.note(format!(
        "{} idle connections left {} of {LIMIT} descriptors in use",
        idle.len(),
        process.descriptors()?
    ));
    trial.check(served.context("while one address holds idle connections"));
    drop(idle);
    workload.advance().await.context("once the idle connections closed")?;

    // However well it guards them, something else may use them up.
    set_limit(process, 0).await?;
    let starved = timeout(Duration::from_secs(2), serves_newcomer(&server)).await;
    trial.require(!matches!(starved, Ok(Ok(()))), "the server needed no descriptor");
    set_limit(process, LIMIT).await?;
    let recovered = eventually("a new caller is served", PATIENCE, async || serves_newcomer(&server).await).await;
    recovered.context("once descriptors returned")?;
    workload.advance().await.context("once descriptors returned")?;

    // An attempt that cannot connect is retried later, and its receiver never knows of it.
    let is_retry = |violation: &Violation| violation.kind == Kind::Reordered && violation.by == Role::Webhook;
    trial.judge_excusing(&mut server, workload, is_retry).await.map(drop)
}

async fn set_limit(process: Process, soft: usize) -> Result<()> {
    rig::output_of(Command::new("prlimit").arg(format!("--pid={}", process.0)).arg(format!("--nofile={soft}:")))
        .await
        .map(drop)
}

/// It takes a connection, and a file for its blob.
async fn serves_newcomer(server: &Server) -> Result<()> {
    let agent = Agent::join(&server.wire()?).await?;
    match agent.download(&agent.upload("Hello", "text/plain").await?).await? {
        bytes if bytes == "Hello" => Ok(()),
        _ => bail!("a blob came back changed"),
    }
}
