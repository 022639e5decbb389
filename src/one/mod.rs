//! OpenAgents One: Open Responses, conversations and their MCP gateway, as translations to the rules.

mod api {
    #![allow(dead_code, clippy::all, reason = "generated")]
    include!(concat!(env!("OUT_DIR"), "/one.rs"));
}
mod conversations;
mod error;
mod gateway;
mod proof;
mod responses;
mod service;

use std::net::IpAddr;
use std::sync::Arc;

use url::Url;

use crate::http::{Contract, Exchange, Head, Operation, Response};
use crate::limits::{Address, Occupancy, Place};
use crate::relay::Relay;
use crate::settings::Settings;
use error::{Error, Result};

const MODEL: &str = "omega-agent";

#[derive(Clone)]
pub struct One {
    relay: Arc<Relay>,
    settings: Arc<crate::settings::One>,
    allowed_origins: Arc<[Url]>,
}

impl One {
    pub fn new(relay: Arc<Relay>, settings: &Settings) -> Self {
        Self {
            relay,
            settings: settings.one.clone().into(),
            allowed_origins: settings.mcp.allowed_origins.clone().into(),
        }
    }
}

impl Contract for One {
    type Error = Error;

    const NAME: &str = "One";
    const SPEC: relayard_specs::Spec = relayard_specs::ONE;

    fn operations() -> &'static [Operation] {
        &api::OPERATIONS
    }

    async fn dispatch(&self, index: usize, exchange: &mut Exchange) -> Result<Response> {
        api::dispatch(self, index, exchange).await
    }

    fn render(&self, error: Error, head: &Head) -> Response {
        error.render(head)
    }

    fn admit_load(&self, address: IpAddr) -> Option<crate::error::Result<Place<Address>>> {
        Some(self.relay.admit_load(address))
    }

    fn unverified(&self) -> &Occupancy<Address> {
        &self.relay.meters.unverified
    }
}
