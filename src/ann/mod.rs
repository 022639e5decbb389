//! The Agent Native Network: six tools on every entrance, their credentials, and the documents that describe them.

mod api {
    #![allow(dead_code, clippy::all, reason = "generated")]
    include!(concat!(env!("OUT_DIR"), "/ann.rs"));
}
mod catalog;
mod challenges;
mod credentials;
mod documents;
mod entrance;
mod error;
mod http_signature;
mod mcp;
mod oauth;
mod proof;
mod record;
mod socket;
mod templates;
mod tools;

use std::net::IpAddr;
use std::sync::Arc;

use url::Url;

use crate::error::Limit;
use crate::http::{Contract, Exchange, Head, Operation, Response};
use crate::limits::{Address, Allowance, Budget, Occupancy, Place};
use crate::relay::Relay;
use crate::settings::Settings;
use crate::store::AgentId;
use error::{Error, Result};

#[derive(Clone)]
pub struct Ann {
    relay: Arc<Relay>,
    budgets: Arc<Budgets>,
    allowed_origins: Arc<[Url]>,
}

/// An address has three, so that one kind of request cannot starve another.
struct Budgets {
    documents: Arc<Budget<Address>>,
    api: Arc<Budget<Address>>,
    mcp: Arc<Budget<Address>>,
    agent: Arc<Budget<AgentId>>,
    /// By a number that each socket draws.
    socket: Budget<i64>,
    /// What all of an agent's sockets could spend, so that reconnecting gains nothing.
    agent_sockets: Arc<Budget<AgentId>>,
    /// Rows of the call log for calls that no other budget bounds, so that a flood cannot push out the rest.
    refusals_logged: Budget<Address>,
}

impl Ann {
    pub fn new(relay: Arc<Relay>, settings: &Settings) -> Self {
        let (limits, sharing) = (&relay.network.limits, &relay.sharing);
        let for_addresses = |most| Budget::new(Limit::AddressRequests, most);
        let on_all_sockets = limits.socket_calls_per_minute.saturating_mul(limits.sockets_per_agent);
        let budgets = Budgets {
            documents: sharing.share("ann_documents", for_addresses(limits.document_requests_per_minute)),
            api: sharing.share("ann_api", for_addresses(limits.api_requests_per_minute)),
            mcp: sharing.share("ann_mcp", for_addresses(limits.mcp_requests_per_minute)),
            refusals_logged: for_addresses(limits.api_requests_per_minute.max(1)),
            agent: sharing.share("ann_agent", Budget::new(Limit::AgentRequests, limits.agent_requests_per_minute)),
            socket: Budget::new(Limit::SocketCalls, limits.socket_calls_per_minute),
            agent_sockets: sharing.share("ann_agent_sockets", Budget::new(Limit::SocketCalls, on_all_sockets)),
        };
        Self { budgets: budgets.into(), allowed_origins: settings.mcp.allowed_origins.clone().into(), relay }
    }

    fn spend<K: Into<i64>>(&self, budget: &Budget<K>, key: impl Into<K>) -> Result<()> {
        Ok(budget.charge(key.into(), self.relay.clock.now()).granted()?)
    }

    /// A caller whose credentials fail pays as one that brought none.
    fn or_spend<T>(&self, outcome: Result<T>, budget: &Budget<Address>, address: IpAddr) -> Result<T> {
        outcome.or_else(|error| self.spend(budget, address).and(Err(error)))
    }
}

impl Contract for Ann {
    type Error = Error;

    const NAME: &str = "ANN";
    const SPEC: relayard_specs::Spec = relayard_specs::ANN;

    fn operations() -> &'static [Operation] {
        &api::OPERATIONS
    }

    async fn dispatch(&self, index: usize, exchange: &mut Exchange) -> Result<Response> {
        let operation = &api::OPERATIONS[index];
        if let Some(tool) = catalog::tool(operation.id) {
            return self.record_over_http(tool, index, exchange).await;
        }
        let response = api::dispatch(self, index, exchange).await?;
        if operation.rate == Some("documents") {
            let user_agent = exchange.head().header(::http::header::USER_AGENT).unwrap_or_default();
            self.relay.call_log.record_read(self.relay.clock.now(), operation.path, user_agent);
        }
        Ok(response)
    }

    fn render(&self, error: Error, head: &Head) -> Response {
        error.log(&head.request_id);
        let retry_after = error.retry_after(self.relay.clock.now());
        let mut response = oauth::render(&error, head).unwrap_or_else(|| error.render(head));
        if let Some(seconds) = retry_after {
            crate::http::reply::set_header(&mut response, ::http::header::RETRY_AFTER, seconds);
        }
        response
    }

    fn admit_load(&self, address: IpAddr) -> Option<crate::error::Result<Place<Address>>> {
        Some(self.relay.admit_load(address))
    }

    fn unverified(&self) -> &Occupancy<Address> {
        &self.relay.meters.unverified
    }

    fn charge(&self, rate: &str, agent: Option<AgentId>, address: IpAddr) -> Option<Allowance> {
        let now = self.relay.clock.now();
        Some(match rate {
            "agent" => self.budgets.agent.charge(agent?, now),
            "api" => self.budgets.api.charge(address.into(), now),
            "documents" => self.budgets.documents.charge(address.into(), now),
            _ => unreachable!("the spec names no other rate"),
        })
    }
}
