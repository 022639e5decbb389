//! The admin API.

mod api {
    #![allow(dead_code, clippy::all, reason = "generated")]
    include!(concat!(env!("OUT_DIR"), "/admin.rs"));
}
mod approvals;
mod calls;
mod credentials;
mod error;
mod proof;

use std::sync::Arc;

use relayard_generated::wire::RawJson;
use sha2::{Digest, Sha256};

use crate::http::{self, Contract, Exchange, Head, Invalid, Operation, Response};
use crate::limits::{Address, Occupancy};
use crate::relay::Relay;
use crate::store::{AgentId, PublicKey};
use api::types::{Addresses, Status, Suspension};
use error::Error;
use proof::AdminToken;

pub struct Admin {
    relay: Arc<Relay>,
    token_digest: [u8; 32],
}

impl Admin {
    pub fn new(relay: Arc<Relay>, token: &str) -> Self {
        Self { relay, token_digest: Sha256::digest(token).into() }
    }

    /// `field` is where the name was given. A key that was never seen gets an agent.
    async fn agent_named(&self, field: &str, name: &str) -> Result<AgentId, Error> {
        match (self.relay.agent_id(name), PublicKey::parse(name)) {
            (Some(agent), _) => Ok(agent),
            (None, Some(key)) => Ok(self.relay.agent_for(key).await?),
            (None, None) => Err(Invalid::field(field, "this is neither a public key nor an agent's id").into()),
        }
    }

    async fn set_suspended(&self, name: String, suspended: bool) -> Result<Suspension, Error> {
        let agent = self.agent_named("publicKey", &name).await?;
        let (public_key, agent_id) =
            (self.relay.set_suspended(agent, suspended).await?.to_string(), self.relay.agent_name(agent));
        tracing::info!(agent = agent_id, suspended, "the operator set an agent's standing");
        Ok(Suspension { agent_id, public_key, suspended })
    }
}

impl Contract for Admin {
    type Error = Error;

    const NAME: &str = "The admin API";

    fn operations() -> &'static [Operation] {
        &api::OPERATIONS
    }

    async fn dispatch(&self, index: usize, exchange: &mut Exchange) -> Result<Response, Error> {
        api::dispatch(self, index, exchange).await
    }

    fn unverified(&self) -> &Occupancy<Address> {
        &self.relay.meters.unverified
    }

    fn render(&self, error: Error, head: &Head) -> Response {
        error.render(&head.request_id)
    }
}

impl api::ServerApi for Admin {
    async fn get_status(&self, _: AdminToken) -> Result<Status, Error> {
        let (census, resident) = (self.relay.take_census().await?, self.relay.resident_addresses());
        Ok(Status {
            version: crate::VERSION.to_owned(),
            started_at: self.relay.started_at.into(),
            agents: census.agents,
            suspended_agents: census.suspended_agents,
            messages: census.messages,
            blobs: census.blobs,
            stored_bytes: census.stored_bytes,
            queued_deliveries: census.queued_deliveries,
            sockets: (self.relay.meters.sockets.total() + self.relay.network.agent_sockets.total()) as i64,
            private: self.relay.is_private,
            resident: resident.map(|own| Addresses { agent_id: own.agent_id, public_key: own.public_key }),
        })
    }

    async fn get_open_api_spec(&self, _: AdminToken, request: &Head) -> Result<RawJson, Error> {
        Ok(http::served_document(relayard_specs::ADMIN, request, serde_json::json!({})))
    }
}

impl api::AgentsApi for Admin {
    async fn suspend_agent(&self, _: AdminToken, params: api::SuspendAgentParams) -> Result<Suspension, Error> {
        self.set_suspended(params.public_key, true).await
    }

    async fn unsuspend_agent(&self, _: AdminToken, params: api::UnsuspendAgentParams) -> Result<Suspension, Error> {
        self.set_suspended(params.public_key, false).await
    }
}
