//! Real servers on one PostgreSQL database. `.ci/services cargo test --workspace -- --include-ignored` runs them.

mod leases;
mod limits;
mod migrate;
mod news;
mod objects;
mod s3;
mod tls;

use std::process::Stdio;
use std::sync::Arc;

use relayard::clock::SystemClock;
use relayard_conformance::local::LocalServer;
use tokio::process::Command;

use crate::support::{Agent, Caller, Member, TestServer, eventually, soon};

/// The connections on which nodes hear each other.
const LISTENERS: &str = "pg_stat_activity WHERE datname = current_database() AND state = 'idle' \
    AND query IN ('LISTEN relayard', 'SELECT 1')";

async fn pair(settings: &str) -> [TestServer; 2] {
    with_peer(TestServer::on_postgres(settings).await).await
}

/// The first holds the leases, and each hears the other.
async fn with_peer(first: TestServer) -> [TestServer; 2] {
    let leases = 2 + i64::from(first.settings.resident.enabled);
    eventually("it holds the leases", async || first.count("leases").await == leases).await;
    let second = first.peer().await;
    until_both_hear(&first).await;
    [first, second]
}

async fn until_both_hear(node: &TestServer) {
    eventually("both nodes listen", async || node.count(LISTENERS).await == 2).await;
}

/// The same caller, as a load balancer might send it elsewhere.
trait Roaming {
    fn at(&self, node: &TestServer) -> Self;
}

impl Roaming for Agent {
    fn at(&self, node: &TestServer) -> Self {
        let [agent] = node.agents();
        agent.with_identity(self.identity.clone())
    }
}

impl Roaming for Member {
    fn at(&self, node: &TestServer) -> Self {
        let mut member = self.clone();
        member.origin = node.origin();
        member
    }
}

impl Roaming for Caller {
    fn at(&self, node: &TestServer) -> Self {
        Self { url: node.origin() + "/one", ..self.clone() }
    }
}

/// The binary, with none of the developer's own settings or cloud credentials.
fn relayard() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_relayard"));
    for (name, _) in std::env::vars().filter(|(name, _)| name.starts_with("AWS_") || name.starts_with("RELAYARD_")) {
        command.env_remove(name);
    }
    command.kill_on_drop(true).stdin(Stdio::null());
    command
}

async fn start_node(command: Command, database: &str, blobs: &str) -> anyhow::Result<LocalServer> {
    let settings = format!("database = '{database}'\nblobs = '{blobs}'");
    soon(LocalServer::start(command, tempfile::tempdir()?, &settings)).await
}

fn agent_of(node: &LocalServer) -> Agent {
    let http = reqwest::Client::builder().no_proxy().tls_certs_only([]).build().unwrap();
    Agent::new(node.mrp_url.clone(), http, Arc::new(SystemClock))
}
