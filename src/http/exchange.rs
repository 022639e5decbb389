//! One request on its way through the pipeline: route, size limit and read deadline, authenticate, rate limit,
//! validate, typed handler. The generated dispatcher calls the middle steps, in that order.

use std::net::IpAddr;
use std::sync::OnceLock;
use std::time::Instant;

use http::header::{ALLOW, AUTHORIZATION, AsHeaderName, CONTENT_TYPE};
use http::{HeaderMap, Method, Uri};
use relayard_specs::document::FORM;
use serde::de::DeserializeOwned;

use super::reply::set_header;
use super::{BodyRule, BodyStream, Contract, Fault, Operation, Proof, Refusal, Response, Upgrade, cors, parameters};
use crate::limits::{Address, Allowance, Occupancy, Place};
use crate::store::AgentId;

/// A larger body takes one of its address's places, until its caller is verified.
const SMALL_BODY_BYTES: usize = 64 << 10;
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// A request without its body.
pub struct Head {
    pub(super) parts: http::request::Parts,
    /// How much of the path is the mount's.
    pub(super) prefix_length: usize,
    pub(super) origin: super::site::Origin,
    /// The client, as far as trusted proxies tell.
    pub address: IpAddr,
    pub request_id: String,
    /// Set once the caller is known.
    pub agent: OnceLock<AgentId>,
}

impl Head {
    pub fn method(&self) -> &Method {
        &self.parts.method
    }

    /// Still percent-encoded, and starting after the mount's prefix.
    pub fn path(&self) -> &str {
        &self.parts.uri.path()[self.prefix_length..]
    }

    pub fn query(&self) -> Option<&str> {
        Uri::query(&self.parts.uri)
    }

    pub fn headers(&self) -> &HeaderMap {
        &self.parts.headers
    }

    /// Unless it is not ASCII.
    pub fn header(&self, name: impl AsHeaderName) -> Option<&str> {
        self.parts.headers.get(name)?.to_str().ok()
    }

    pub fn bearer_token(&self) -> Option<&str> {
        let (scheme, token) = self.header(AUTHORIZATION)?.split_once(' ')?;
        scheme.eq_ignore_ascii_case("bearer").then_some(token.trim())
    }

    /// Where this client reaches the mount.
    pub fn base_url(&self) -> String {
        self.origin.base_url(&self.parts)
    }
}

pub struct Exchange {
    head: Head,
    operation: &'static Operation,
    strict: bool,
    stream: Option<BodyStream>,
    body: Vec<u8>,
    allowance: Option<Allowance>,
}

/// Answers a request for the operation at `index`.
pub(super) async fn serve<C: Contract>(
    contract: &C,
    index: usize,
    head: Head,
    body: BodyStream,
    strict: bool,
) -> Response {
    let (began, least_duration) = (Instant::now(), contract.least_duration(&head));
    let operation = &C::operations()[index];
    let mut exchange = Exchange { head, operation, strict, stream: Some(body), body: Vec::new(), allowance: None };
    let may_be_shed = operation.statuses.contains(&429);
    let outcome = match may_be_shed.then(|| contract.admit_load(exchange.head.address)).flatten() {
        Some(Err(shed)) => Err(Refusal::Rules(shed).into()),
        _open => contract.dispatch(index, &mut exchange).await,
    };
    let request_id = &exchange.head.request_id;
    let mut response = outcome.unwrap_or_else(|error| contract.render(error, &exchange.head));
    if operation.cors {
        cors::allow_any_origin(&mut response);
    }
    if let Some(allowance) = exchange.allowance {
        set_header(&mut response, "x-ratelimit-limit", allowance.limit);
        set_header(&mut response, "x-ratelimit-remaining", allowance.remaining);
        set_header(&mut response, "x-ratelimit-reset", (allowance.resets_at.0 + 999) / 1000);
    }
    let (status, elapsed) = (response.status().as_u16(), began.elapsed());
    tracing::debug!(request_id, contract = C::SPEC.name, operation = operation.id, status, ?elapsed, "answered");
    if elapsed < least_duration {
        tokio::time::sleep(least_duration - elapsed).await;
    }
    response
}

pub(super) fn refuse<C: Contract>(contract: &C, refusal: Refusal, head: &Head) -> Response {
    let allowed = if let Refusal::MethodNotAllowed { allowed } = &refusal { Some(allowed.clone()) } else { None };
    let mut response = contract.render(refusal.into(), head);
    if let Some(allowed) = allowed {
        set_header(&mut response, ALLOW, allowed);
    }
    response
}

impl Exchange {
    /// Bounds the body, proves who is calling, and counts the call.
    pub async fn admit<C: Contract, P: Proof<C>>(&mut self, contract: &C) -> Result<P, C::Error> {
        let _unverified = self.receive_body(contract.unverified()).await?;
        let proof = P::establish(contract, &self.head, &self.body).await?;
        if let Some(agent) = proof.agent() {
            self.head.agent.get_or_init(|| agent);
        }
        self.allowance = match self.operation.rate {
            Some(rate) => contract.charge(rate, proof.agent(), self.head.address),
            None => proof.charge(contract),
        };
        self.allowance.as_ref().map_or(Ok(()), Allowance::granted).map_err(Refusal::Rules)?;
        Ok(proof)
    }

    /// Sets the body's limit, and reads it unless it is streamed. Returns the place that a large one takes.
    async fn receive_body(&mut self, unverified: &Occupancy<Address>) -> Result<Option<Place<Address>>, Refusal> {
        let Some(stream) = &mut self.stream else { return Ok(None) };
        match self.operation.body {
            BodyRule::None => return Ok(None),
            BodyRule::Stream { max_bytes } => return stream.limit_to(max_bytes).map(|()| None),
            BodyRule::Json { max_bytes, .. } | BodyRule::Form { max_bytes, .. } => stream.limit_to(max_bytes)?,
        }
        let mut place = None;
        while let Some(chunk) = stream.next().await? {
            self.body.extend_from_slice(&chunk);
            if self.body.len() > SMALL_BODY_BYTES && place.is_none() {
                place = Some(unverified.enter(self.head.address.into()).map_err(Refusal::Rules)?);
            }
        }
        Ok(place)
    }

    pub fn head(&self) -> &Head {
        &self.head
    }

    pub fn parameters<T: DeserializeOwned>(&self) -> Result<T, Refusal> {
        let gathered = parameters::gather(self.operation, self.head.path(), self.head.query())?;
        Ok(self.operation.parameters.convert(&gathered)?)
    }

    /// The body, without the byte order mark that some editors add.
    pub fn unparsed(&mut self) -> Vec<u8> {
        if !self.strict && self.body.starts_with(BYTE_ORDER_MARK) {
            self.body.drain(..BYTE_ORDER_MARK.len());
        }
        std::mem::take(&mut self.body)
    }

    fn is_form(&self, body: &[u8]) -> bool {
        let is_called_one =
            self.head.header(CONTENT_TYPE).is_some_and(|kind| kind.to_ascii_lowercase().starts_with(FORM));
        is_called_one && !body.trim_ascii_start().starts_with(b"{")
    }

    /// Reads the body as the operation's kind, whatever its content type, since `curl -d` calls JSON a form.
    pub fn body<T: DeserializeOwned>(&mut self) -> Result<T, Refusal> {
        let body = self.unparsed();
        let parsed = match &self.operation.body {
            BodyRule::Json { schema, optional: true, .. } if body.trim_ascii().is_empty() => schema.parse(b"{}"),
            BodyRule::Json { schema, or_form: true, .. } if self.is_form(&body) => {
                schema.parse_as(self.strict, parameters::form_as_json(schema, body.trim_ascii()).as_bytes())
            }
            BodyRule::Json { schema, .. } => schema.parse_as(self.strict, &body),
            BodyRule::Form { schema, .. } => parameters::add_pairs(Default::default(), schema, body.trim_ascii())
                .and_then(|form| schema.convert(&form)),
            _ => unreachable!("generated from one operation"),
        };
        parsed.map_err(|mut invalid| {
            if invalid.fault != Fault::Form && self.operation.statuses.contains(&422) {
                invalid.fault = Fault::Unprocessable;
            }
            invalid.into()
        })
    }

    pub fn stream(&mut self) -> BodyStream {
        self.stream.take().expect("the dispatcher takes the body once")
    }

    pub fn upgrade(&mut self) -> Result<Upgrade, Refusal> {
        Upgrade::of(&mut self.head.parts)
    }
}
