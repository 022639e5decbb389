//! Sends each request to the mount whose host and prefix match. Nothing is guessed from credentials.

use std::future::ready;
use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use futures_util::future::BoxFuture;
use http::header::{EXPECT, HOST};
use http::request::Parts;
use http::uri::Authority;
use url::Url;

use super::unread::Unread;
use super::{BodyStream, Contract, Head, Operation, Refusal, Response, cors, exchange, routes};
use crate::clock::Clock;
use crate::metrics::{Requests, Route, Timing};
use crate::relay::Relay;
use crate::settings::{Network, Settings};

const LOOPBACK_HOSTS: [&str; 3] = ["localhost", "127.0.0.1", "[::1]"];

/// A [`Contract`] whose type is no longer known.
trait Service: Send + Sync {
    fn name(&self) -> &'static str;
    fn spec_name(&self) -> &'static str;
    fn operations(&self) -> &'static [Operation];
    fn serve(&self, index: usize, head: Head, body: BodyStream, strict: bool) -> BoxFuture<'_, Response>;
    fn refuse(&self, refusal: Refusal, head: &Head) -> Response;
}

impl<C: Contract> Service for C {
    fn name(&self) -> &'static str {
        C::NAME
    }

    fn spec_name(&self) -> &'static str {
        C::SPEC.name
    }

    fn operations(&self) -> &'static [Operation] {
        C::operations()
    }

    fn serve(&self, index: usize, head: Head, body: BodyStream, strict: bool) -> BoxFuture<'_, Response> {
        Box::pin(exchange::serve(self, index, head, body, strict))
    }

    fn refuse(&self, refusal: Refusal, head: &Head) -> Response {
        exchange::refuse(self, refusal, head)
    }
}

pub struct Mount {
    /// `None` answers any host.
    host: Option<String>,
    place: Arc<Place>,
    service: Box<dyn Service>,
}

/// A mount's metrics: for each operation, and for the requests that reach none.
struct Meters {
    operations: Vec<Route>,
    unrouted: Route,
}

impl Meters {
    fn of(service: &dyn Service, requests: &Requests) -> Self {
        let route = |operation: &Operation| requests.route(service.spec_name(), operation.id, operation.statuses);
        let unrouted = requests.route(service.spec_name(), "none", &[204, 404, 405]);
        Self { operations: service.operations().iter().map(route).collect(), unrouted }
    }
}

struct Place {
    /// The operator's, if there is one.
    origin: Option<String>,
    prefix: String,
}

/// All that a base URL is made from, apart from the request.
pub(super) struct Origin {
    place: Arc<Place>,
    local: SocketAddr,
}

impl Origin {
    /// Only the names of loopback are ever taken from a request.
    pub fn base_url(&self, request: &Parts) -> String {
        let host = host_of(request);
        let loopback = LOOPBACK_HOSTS.into_iter().find(|name| host.as_deref() == Some(name));
        self.place.base_url(self.local, loopback)
    }
}

impl Place {
    fn base_url(&self, local: SocketAddr, loopback_host: Option<&str>) -> String {
        match (&self.origin, loopback_host) {
            (Some(origin), _) => format!("{origin}{}", self.prefix),
            (None, Some(host)) => format!("http://{host}:{}{}", local.port(), self.prefix),
            (None, None) => format!("http://{local}{}", self.prefix),
        }
    }
}

impl Mount {
    /// Serves `contract` at its `own_url` if it has one, and otherwise under `prefix` on any host.
    pub fn new(prefix: &str, public_url: Option<&Url>, own_url: Option<&Url>, contract: impl Contract) -> Self {
        match own_url {
            Some(url) => Self::at(url, contract),
            None => Self::under(prefix, public_url, contract),
        }
    }

    fn under(prefix: &str, public_url: Option<&Url>, contract: impl Contract) -> Self {
        let origin = public_url.map(|url| url.origin().ascii_serialization());
        Self { host: None, place: Arc::new(Place { origin, prefix: prefix.to_owned() }), service: Box::new(contract) }
    }

    fn at(url: &Url, contract: impl Contract) -> Self {
        Self {
            host: url.host_str().map(str::to_owned),
            ..Self::under(url.path().trim_end_matches('/'), Some(url), contract)
        }
    }

    fn inner_path<'a>(&self, path: &'a str) -> Option<&'a str> {
        path.strip_prefix(&self.place.prefix).filter(|rest| rest.is_empty() || rest.starts_with('/'))
    }

    fn takes(&self, request: &Parts) -> bool {
        self.inner_path(request.uri.path()).is_some() && (self.host.is_none() || self.host == host_of(request))
    }
}

/// HTTP/2 has an authority in place of the header.
fn host_of(request: &Parts) -> Option<String> {
    let header = || Authority::try_from(request.headers.get(HOST)?.as_bytes()).ok();
    Some(request.uri.authority().cloned().or_else(header)?.host().to_ascii_lowercase())
}

/// What one listener serves.
pub struct Site {
    /// The most particular first. That one also words the 404 for a request that none takes.
    mounts: Vec<Mount>,
    /// In the same order.
    meters: Vec<Meters>,
    trusted_proxies: Vec<Network>,
    read_timeout: Duration,
    strict: bool,
    unread: Unread,
    clock: Arc<dyn Clock>,
}

impl Site {
    pub fn new(settings: &Settings, relay: &Relay, mut mounts: Vec<Mount>) -> Self {
        mounts.sort_by_key(|mount| std::cmp::Reverse((mount.place.prefix.len(), mount.host.is_some())));
        let read_timeout = Duration::from_secs(settings.read_timeout_seconds.into());
        let unread = Unread::new(settings.limits.scaled(settings.limit_scale).unread_reply_bytes as usize);
        Self {
            meters: mounts.iter().map(|mount| Meters::of(&*mount.service, &relay.metrics.requests)).collect(),
            mounts,
            trusted_proxies: settings.trusted_proxies.clone(),
            read_timeout,
            strict: settings.strict,
            unread,
            clock: relay.clock.clone(),
        }
    }

    pub(super) fn base_url(&self, contract: &str, local: SocketAddr) -> Option<String> {
        Some(self.mounts.iter().find(|mount| mount.service.name() == contract)?.place.base_url(local, None))
    }

    pub(super) fn serve(
        &self,
        request: http::Request<dropshot::Body>,
        ends: (SocketAddr, SocketAddr),
        request_id: String,
    ) -> impl Future<Output = Response> {
        let is_head = request.method() == http::Method::HEAD;
        // Routed at once, so that a request that waits keeps no second copy of its head.
        let (answer, timing) = self.route(request, ends, request_id);
        async move {
            let response = answer.await;
            timing.end(response.status().as_u16());
            // Over HTTP/2 an error's body would be sent, and break the stream.
            if is_head { response.map(|_| dropshot::Body::empty()) } else { self.unread.bound(response).await }
        }
    }

    fn route(
        &self,
        request: http::Request<dropshot::Body>,
        (local, peer): (SocketAddr, SocketAddr),
        request_id: String,
    ) -> (BoxFuture<'_, Response>, Timing<'_>) {
        let (parts, body) = request.into_parts();
        let body = BodyStream::new(body, parts.headers.contains_key(EXPECT), self.clock.clone(), self.read_timeout);
        let taker = self.mounts.iter().position(|mount| mount.takes(&parts));
        let (mount, meters) = (&self.mounts[taker.unwrap_or(0)], &self.meters[taker.unwrap_or(0)]);
        let prefix_length = taker.map_or(0, |_| mount.place.prefix.len());
        let (origin, address) = (Origin { place: mount.place.clone(), local }, self.client_address(&parts, peer.ip()));
        let head = Head { parts, prefix_length, origin, address, request_id, agent: Default::default() };
        let operations = if taker.is_some() { mount.service.operations() } else { &[] };
        let refusal = match routes::find(operations, head.method(), head.path()) {
            Ok(index) => {
                return (mount.service.serve(index, head, body, self.strict), meters.operations[index].begin());
            }
            Err(Refusal::NotFound { .. }) => {
                Refusal::NotFound { elsewhere: self.elsewhere(&head, taker.is_some(), local) }
            }
            Err(refusal) => refusal,
        };
        let response = cors::preflight(operations, &head).unwrap_or_else(|| mount.service.refuse(refusal, &head));
        (Box::pin(ready(response)), meters.unrouted.begin())
    }

    /// Names the mount that has this path. For a request that no mount took, any is better than none.
    fn elsewhere(&self, head: &Head, was_taken: bool, local: SocketAddr) -> Option<String> {
        let path = head.path();
        let knows =
            |mount: &&Mount| routes::has_path(mount.service.operations(), mount.inner_path(path).unwrap_or(path));
        let likeliest = self.mounts.iter().find(knows).or(self.mounts.first().filter(|_| !was_taken))?;
        let base_url = Origin { place: likeliest.place.clone(), local }.base_url(&head.parts);
        Some(format!("{} is served at {base_url}", likeliest.service.name()))
    }

    /// Walks X-Forwarded-For back from the peer, for as long as each hop is a trusted proxy.
    fn client_address(&self, request: &Parts, peer: IpAddr) -> IpAddr {
        let lines = request.headers.get_all("x-forwarded-for").into_iter().rev();
        let mut hops = lines.flat_map(|line| line.as_bytes().rsplit(|byte| *byte == b',')).map(parse_hop);
        let mut client = peer;
        while self.trusted_proxies.iter().any(|proxy| proxy.0.contains(&client.to_canonical())) {
            let Some(Some(hop)) = hops.next() else { break };
            client = hop;
        }
        client
    }
}

/// Some proxies add the port.
fn parse_hop(hop: &[u8]) -> Option<IpAddr> {
    let hop = std::str::from_utf8(hop).ok()?.trim();
    hop.parse().ok().or_else(|| Some(hop.parse::<SocketAddr>().ok()?.ip()))
}
