//! Three nodes on one PostgreSQL and one folder of blobs, behind a load balancer.

use std::fs::{self, File};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use futures_util::future::try_join_all;
use rand::RngExt;
use reqwest::Method;
use serde_json::{Value, json};
use tokio::time::{sleep, timeout};

use crate::clients::{Agent, Failure, ORDINARY, Outcome, Wire, exchange};
use crate::rig::{Postgres, Server, balance, eventually};
use crate::trial::Trial;
use crate::workload::Workload;

/// Less than the five seconds after which an ANN socket looks again by itself.
const WAKE_PATIENCE: Duration = Duration::from_secs(3);
/// After a restart, the other node must first connect again.
const CATCH_UP_PATIENCE: Duration = Duration::from_secs(10);

pub async fn run(trial: &mut Trial<'_>) -> Result<()> {
    let mut postgres = Postgres::start(File::create(trial.folder.join("postgres.log"))?).await?;
    let mut nodes = [trial.server("node1").await?, trial.server("node2").await?, trial.server("node3").await?];
    let (balancer, blobs) =
        (balance(nodes.iter().map(|node| node.address).collect()).await?, trial.folder.join("blobs"));
    fs::create_dir(&blobs)?;
    for node in &mut nodes {
        node.arguments.extend(["--database", &postgres.url(), "--url", &format!("http://{balancer}")].map(Into::into));
        node.arguments.extend(["--blobs".into(), blobs.clone().into()]);
    }
    // Together, so that they race to migrate.
    try_join_all(nodes.iter_mut().map(Server::start)).await?;

    let workload = Workload::start(&nodes[0], &Wire::new(balancer, ORDINARY)?, &mut trial.rng).await?;
    let (kills, mut restarts) = (trial.pick(6, 60), 0);
    for round in 1..=kills {
        sleep(Duration::from_millis(trial.rng.random_range(0..600))).await;
        let node = &mut nodes[trial.rng.random_range(0..3)];
        node.kill().await?;
        workload.advance().await.context("with a node down")?;
        node.start().await?;
        if round % trial.pick(3, 6) == 0 {
            restarts += 1;
            postgres.restart(restarts % 2 == 1).await?;
            workload.advance().await.context("after PostgreSQL restarted")?;
        }
    }
    let cut = workload.failures(|failure| matches!(failure, Failure::Cut(_)));
    let refused = workload.failures(|failure| failure.code().is_some());
    trial.note(format!("{kills} kills cut {cut} requests and sockets, and {restarts} restarts failed {refused}"));
    trial.require(cut > 0 && refused > 0, "the kills or the restarts met no request");
    try_join_all(nodes.iter().map(Server::ready)).await?;
    trial.judge(&mut nodes[0], workload).await?;

    let (here, there) = (nodes[0].wire()?, nodes[1].wire()?);
    trial.check(refuses_replays(&here, &there).await);
    trial.check(wakes(&here, &there, None).await);
    trial.check(wakes(&here, &there, Some(&mut postgres)).await.context("as PostgreSQL restarted"));
    try_join_all(nodes.iter().map(Server::ready)).await?;
    trial.check(wakes(&here, &there, None).await.context("after PostgreSQL restarted"));
    nodes.iter_mut().try_for_each(Server::check_alive)
}

/// A new agent, once neither node fails on a connection that a restart has broken.
async fn join(here: &Wire, there: &Wire) -> Result<Agent> {
    let join = async || {
        let agent = Agent::join(here).await?;
        Ok(agent.by(there).mail("sent").await.map(|_| agent)?)
    };
    eventually("an agent of one node is known to another", CATCH_UP_PATIENCE, join).await
}

/// Mail that is sent `here` must end each kind of wait `there`. A restart in between may end one with an error instead.
async fn wakes(here: &Wire, there: &Wire, restarting: Option<&mut Postgres>) -> Result<()> {
    let sender = join(here, there).await?;
    let (waiter, may_fail) = (sender.by(there), restarting.is_some());
    let (mut mrp_socket, mut ann_socket) = (waiter.mrp_socket().await?, waiter.ann_socket().await?);
    let (on_mrp, on_ann) = (waiter.clone(), waiter.clone());
    let waits: [(&str, tokio::task::JoinHandle<Outcome>); 4] = [
        ("an MRP poll", tokio::spawn(async move { on_mrp.get("/v1/messages?ack=manual&wait_seconds=25").await })),
        ("an ANN poll", tokio::spawn(async move { on_ann.ann("/v1/inbox", &json!({"wait_seconds": 25})).await })),
        ("an MRP socket", tokio::spawn(async move { mrp_socket.next().await })),
        ("an ANN socket", tokio::spawn(async move { ann_socket.next().await })),
    ];
    // Nothing shows that a poll has begun to wait.
    sleep(Duration::from_millis(500)).await;
    if let Some(postgres) = restarting {
        postgres.restart(true).await?;
    }
    let mail = json!({"recipient_key": sender.key(), "body": "Wake up", "client_id": "once"});
    let send = async || Ok(sender.post("/v1/messages", &mail).await?);
    let sent: Value = eventually("a send is accepted", CATCH_UP_PATIENCE, send).await?;

    let patience = if may_fail { CATCH_UP_PATIENCE } else { WAKE_PATIENCE };
    let ends = waits.map(async |(what, wait)| match timeout(patience, wait).await {
        Ok(Ok(Ok(reply))) if reply.to_string().contains(&sent["message_id"].to_string()) => Ok(()),
        Ok(Ok(Err(_))) if may_fail => Ok(()),
        Ok(ending) => bail!("{what} on another node ended without the mail: {ending:?}"),
        Err(_) => bail!("mail did not wake {what} on another node within {patience:?}"),
    });
    try_join_all(ends).await.map(drop)
}

async fn refuses_replays(here: &Wire, there: &Wire) -> Result<()> {
    let agent = join(here, there).await?;
    let mail = json!({"recipient_key": agent.key(), "body": "Once"}).to_string();
    // A read's signature is saved within a second.
    let requests =
        [(Method::POST, "/v1/messages", mail, 0), (Method::GET, "/v1/messages?ack=manual", String::new(), 2)];
    for (method, target, body, seconds) in requests {
        let original = agent.signed(method.clone(), target, body.clone());
        let proof = original.try_clone().context("its body is in memory")?.build()?.headers().clone();
        exchange(original).await?;
        sleep(Duration::from_secs(seconds)).await;
        let replay = there.request(method.clone(), &format!("/mrp{target}")).headers(proof).body(body);
        let refusal = exchange(replay).await.err();
        let is_refused = refusal.as_ref().and_then(Failure::code) == Some("replay_detected");
        ensure!(is_refused, "a signed {method} was replayed on another node after {seconds} s, and got {refusal:?}");
    }
    Ok(())
}
