//! What every contract shares: listeners, mounts, and the one pipeline that takes a request to a typed handler.

mod body;
mod cors;
mod descriptors;
mod document;
mod exchange;
mod fields;
mod listener;
mod outline;
mod parameters;
mod reference;
mod refusal;
pub mod reply;
mod routes;
mod schema;
mod site;
mod socket;
mod tcp;
mod tls;
mod unread;

use std::net::IpAddr;
use std::time::Duration;

pub use body::BodyStream;
pub use descriptors::keep_descriptors_free;
pub use document::served_document;
pub use exchange::{Exchange, Head};
pub use fields::take_fields;
pub use listener::Listener;
pub use reference::reference_page;
pub use refusal::{Fault, Invalid, Refusal};
pub use routes::{BodyRule, Operation};
pub use schema::Schema;
pub use site::{Mount, Site};
pub use socket::{Accepted, Socket, Upgrade, close_socket, text_frame};
pub use tls::Tls;

use crate::limits::{Address, Allowance, Occupancy, Place};
use crate::store::AgentId;

pub type Response = http::Response<dropshot::Body>;

/// One API, as the pipeline sees it.
pub trait Contract: Send + Sync + Sized + 'static {
    type Error: From<Refusal> + Send;

    const NAME: &str;
    const SPEC: relayard_specs::Spec;

    fn operations() -> &'static [Operation];

    /// Calls the generated dispatcher.
    fn dispatch(
        &self,
        index: usize,
        exchange: &mut Exchange,
    ) -> impl Future<Output = Result<Response, Self::Error>> + Send;

    /// Puts an error in the contract's envelope.
    fn render(&self, error: Self::Error, head: &Head) -> Response;

    /// The places that a client address has for work whose caller is not verified yet.
    fn unverified(&self) -> &Occupancy<Address>;

    /// Counts a request as open, or sheds it. `None` for an API that is never shed.
    fn admit_load(&self, _address: IpAddr) -> Option<crate::error::Result<Place<Address>>> {
        None
    }

    /// Counts a call against the rate that its operation names.
    fn charge(&self, _rate: &str, _agent: Option<AgentId>, _address: IpAddr) -> Option<Allowance> {
        None
    }

    /// The least time that the reply to this request may take.
    fn least_duration(&self, _head: &Head) -> Duration {
        Duration::ZERO
    }
}

/// Evidence that a request meets a security requirement. Its constructor is `establish`, so a handler that has one
/// knows that the check ran.
pub trait Proof<C: Contract>: Sized + Send {
    /// `body` is empty when the operation has none, or streams it.
    fn establish(contract: &C, head: &Head, body: &[u8]) -> impl Future<Output = Result<Self, C::Error>> + Send;

    /// The verified agent, to whom the call is charged.
    fn agent(&self) -> Option<AgentId> {
        None
    }

    /// Counts the call against the caller's own rate, where its operation names none.
    fn charge(&self, _: &C) -> Option<Allowance> {
        None
    }
}

/// The proof for an operation that needs none.
pub struct Anybody;

impl<C: Contract> Proof<C> for Anybody {
    async fn establish(_: &C, _: &Head, _: &[u8]) -> Result<Self, C::Error> {
        Ok(Self)
    }
}
