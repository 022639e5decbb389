//! The Machine Relay Protocol: the generated traits, implemented as translations to the rules.

mod api {
    #![allow(dead_code, clippy::all, reason = "generated")]
    include!(concat!(env!("OUT_DIR"), "/mrp.rs"));
}
mod acl;
mod agents;
mod blobs;
mod discovery;
mod error;
mod health;
mod messages;
mod proof;
mod socket;
mod webhooks;

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

pub(crate) use webhooks::render_delivery;

use crate::http::{Contract, Exchange, Head, Invalid, Operation, Response};
use crate::limits::{Address, Allowance, Occupancy, Place};
use crate::relay::Relay;
use crate::store::{AgentId, PublicKey};
use error::{Error, Result};

#[derive(Clone)]
pub struct Mrp {
    relay: Arc<Relay>,
}

impl Mrp {
    pub fn new(relay: Arc<Relay>) -> Self {
        Self { relay }
    }
}

impl Contract for Mrp {
    type Error = Error;

    const NAME: &str = "MRP";
    const SPEC: relayard_specs::Spec = relayard_specs::MRP;

    fn operations() -> &'static [Operation] {
        &api::OPERATIONS
    }

    async fn dispatch(&self, index: usize, exchange: &mut Exchange) -> Result<Response> {
        api::dispatch(self, index, exchange).await
    }

    fn render(&self, error: Error, head: &Head) -> Response {
        error.render(&head.request_id)
    }

    fn admit_load(&self, address: IpAddr) -> Option<crate::error::Result<Place<Address>>> {
        Some(self.relay.admit_load(address))
    }

    fn unverified(&self) -> &Occupancy<Address> {
        &self.relay.meters.unverified
    }

    fn charge(&self, rate: &str, agent: Option<AgentId>, _: IpAddr) -> Option<Allowance> {
        let meter = match rate {
            "send" => &self.relay.meters.sends,
            "poll" => &self.relay.meters.polls,
            _ => unreachable!("the spec names no other rate"),
        };
        Some(meter.charge(agent?, self.relay.clock.now()))
    }

    fn least_duration(&self, head: &Head) -> Duration {
        head.header(relayard_client::mrp::signing::TIMESTAMP)
            .map_or(Duration::ZERO, |timestamp| self.hold_for(timestamp))
    }
}

fn parse_key(field: &str, text: &str) -> Result<PublicKey> {
    Ok(PublicKey::parse(text).ok_or_else(|| Invalid::key(field))?)
}

/// JSON that the relay itself checked and stored.
fn stored_json(text: String) -> crate::error::Result<relayard_generated::wire::RawJson> {
    relayard_generated::wire::RawJson::from_text(text).map_err(crate::error::Error::storage)
}
