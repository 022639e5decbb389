//! The server on its core, and its agents.

use anyhow::{Result, ensure};
use relayard_client::{Identity, admin, ann};
use relayard_conformance::local::LocalServer;
use relayard_conformance::process::Process;
use serde_json::json;

use crate::cores;
use crate::pool::{Pool, Request};
use crate::requests::{self, Contract};
use crate::{Flags, load};

pub struct Server {
    pub local: LocalServer,
    pub process: Process,
    pub pool: Pool,
    gateway: ann::Client,
}

#[derive(Clone)]
pub struct Agent {
    pub identity: Identity,
    /// The id and the session are empty for an agent that knows only MRP.
    pub id: String,
    pub token: String,
    pub ann: ann::Client,
}

impl Server {
    /// Default settings, apart from the limits and `settings`.
    pub async fn start(flags: &Flags, settings: &str) -> Result<Self> {
        let settings = format!("limit_scale = 1000000\n{settings}");
        let local = LocalServer::start(cores::on_server_core(&flags.server), flags.scratch()?, &settings).await?;
        let (process, pool) = (Process::of(&local.process)?, Pool::new(local.listening)?);
        eprintln!("the server is process {}", process.0);
        Ok(Self { process, pool, gateway: ann::Client::new(&local.ann_url, Identity::generate())?, local })
    }

    /// A new agent that has used this contract alone. One's has a credential for its token.
    pub async fn agent(&self, contract: Contract) -> Result<Agent> {
        let identity = Identity::generate();
        let ann = self.gateway.with_identity(identity.clone());
        let (id, token) = match contract {
            Contract::Ann => (ann.agent_id().await?, ann.session_token().await?),
            Contract::One => (String::new(), self.local.credential(identity.public_key(), &[]).await?),
            Contract::Mrp => {
                self.pool.call(requests::signed(&identity, "GET", "/v1/messages", "")?).await?;
                Default::default()
            }
        };
        Ok(Agent { identity, id, token, ann })
    }

    pub async fn agents(&self, contract: Contract, count: usize) -> Result<Vec<Agent>> {
        load::each(count, async |_| self.agent(contract).await).await
    }

    pub fn admin(&self) -> Result<admin::Client> {
        Ok(admin::client(&self.local.admin_url, &self.local.admin_token)?)
    }

    pub async fn status(&self) -> Result<admin::types::Status> {
        Ok(self.admin()?.get_status().send().await?.into_inner())
    }

    pub async fn check_stored(&self, acknowledged: usize) -> Result<()> {
        let stored = self.status().await?.messages;
        ensure!(stored == acknowledged as i64, "{acknowledged} sends were acknowledged, and {stored} are stored");
        println!("All {stored} acknowledged sends are stored.\n");
        Ok(())
    }
}

impl Agent {
    pub fn key(&self) -> &str {
        self.identity.public_key()
    }

    /// What ANN's agents write to.
    pub fn address(&self) -> &str {
        if self.id.is_empty() { self.key() } else { &self.id }
    }

    pub fn send(&self, contract: Contract, to: &Agent, body: String) -> Result<Request> {
        match contract {
            Contract::Mrp => requests::send_letter(&self.identity, &requests::letter(to.key(), body)),
            _ => requests::send_note(&self.token, &requests::note(to.address(), body)),
        }
    }

    /// Waits for mail as long as the contract allows. ANN acknowledges `handled` first, and MRP what it returns.
    pub fn long_poll(&self, contract: Contract, handled: &[String]) -> Result<Request> {
        match contract {
            Contract::Mrp => requests::signed(&self.identity, "GET", "/v1/messages?wait_seconds=60", ""),
            _ => requests::post(&self.token, "/v1/inbox", &json!({"ack": handled, "wait_seconds": 25})),
        }
    }
}
