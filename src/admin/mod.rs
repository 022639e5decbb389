//! The admin API, and the console that is built on it.

mod api {
    #![allow(dead_code, clippy::all, reason = "generated")]
    include!(concat!(env!("OUT_DIR"), "/admin.rs"));
}
mod agents;
mod approvals;
mod calls;
mod console;
mod credentials;
mod error;
mod moderation;
mod proof;
mod server;
mod webhooks;

use std::sync::Arc;

use crate::http::{Contract, Exchange, Head, Operation, Response};
use crate::limits::{Address, Occupancy};
use crate::relay::Relay;
use crate::store::Digest;
use error::Error;
use proof::{AdminToken, Operator};

pub struct Admin {
    relay: Arc<Relay>,
    admin_token: Digest,
    metrics_token: Digest,
    passes: console::Passes,
}

impl Admin {
    pub fn new(relay: Arc<Relay>, admin_token: &str, metrics_token: &str) -> Self {
        let (admin_token, metrics_token) = (Digest::of(admin_token), Digest::of(metrics_token));
        Self { relay, admin_token, metrics_token, passes: Default::default() }
    }
}

impl Contract for Admin {
    type Error = Error;

    const NAME: &str = "The admin API";
    const SPEC: relayard_specs::Spec = relayard_specs::ADMIN;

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
