//! MRP's signatures: on each request, and on a socket's first frame.

use std::net::IpAddr;
use std::time::Duration;

use relayard_client::mrp::signing;
use relayard_generated::wire::Timestamp;

use super::api::types::{AuthFrame, ErrorCode};
use super::{Error, Mrp, Result, parse_key};
use crate::http::{Contract, Head, Proof};
use crate::identity::{Actor, Claim, TimelyClaim, parse_signature};
use crate::limits::{Address, Place};
use crate::store::{AgentId, PublicKey};

/// The request's signature was verified.
pub struct MrpAuth(Actor);

/// The request's headers are in order, and its signature waits for the digest of its body.
pub struct MrpAuthPending {
    request: SignedRequest,
    /// Until it is verified, the work is the address's.
    _unverified: Place<Address>,
}

struct SignedRequest {
    claim: TimelyClaim,
    method: http::Method,
    timestamp: String,
    /// What the signature may cover of the URL, the likeliest first.
    targets: Vec<String>,
}

impl Proof<Mrp> for MrpAuth {
    async fn establish(mrp: &Mrp, head: &Head, body: &[u8]) -> Result<Self> {
        SignedRequest::read(mrp, head)?.verify(mrp, &signing::digest(body)).await
    }

    fn agent(&self) -> Option<AgentId> {
        Some(self.0.agent())
    }
}

impl Proof<Mrp> for MrpAuthPending {
    async fn establish(mrp: &Mrp, head: &Head, _: &[u8]) -> Result<Self> {
        let request = SignedRequest::read(mrp, head)?;
        Ok(Self { request, _unverified: mrp.unverified().enter(head.address.into())? })
    }
}

impl MrpAuth {
    pub async fn of_frame(mrp: &Mrp, frame: &AuthFrame, address: IpAddr) -> Result<Self> {
        let claim = claim(mrp, &frame.public_key, &frame.timestamp, &frame.signature, address)?;
        Ok(Self(mrp.relay.sign_in(claim, [signing::socket_text(&frame.timestamp)]).await?))
    }

    pub fn actor(&self) -> &Actor {
        &self.0
    }

    /// The caller, if the path's `publicKey` is its own.
    pub fn owner_of(&self, public_key: &str) -> Result<&Actor> {
        match parse_key("publicKey", public_key)? == self.0.key() {
            true => Ok(&self.0),
            false => Err(crate::error::Error::NotYours.into()),
        }
    }
}

impl MrpAuthPending {
    pub fn claimed_key(&self) -> PublicKey {
        self.request.claim.key()
    }

    pub async fn verify(self, mrp: &Mrp, body_digest: &[u8; 32]) -> Result<MrpAuth> {
        self.request.verify(mrp, body_digest).await
    }
}

impl SignedRequest {
    fn read(mrp: &Mrp, head: &Head) -> Result<Self> {
        let (Some(key), Some(timestamp), Some(signature)) =
            (head.header(signing::PUBLIC_KEY), head.header(signing::TIMESTAMP), head.header(signing::SIGNATURE))
        else {
            let message = "Sign the request with the X-M2M-Public-Key, X-M2M-Timestamp and X-M2M-Signature headers.";
            return Err(Error::unauthorized(message));
        };
        let path = head.path().to_owned();
        // The official SDK leaves the query out, and is known by its timestamps.
        let targets = match head.query().map(|query| format!("{path}?{query}")) {
            None => vec![path],
            Some(whole) if mrp.relay.strict => vec![whole],
            Some(whole) if is_in_milliseconds(timestamp) => vec![path, whole],
            Some(whole) => vec![whole, path],
        };
        let claim = claim(mrp, key, timestamp, signature, head.address)?;
        Ok(Self { claim, method: head.method().clone(), timestamp: timestamp.to_owned(), targets })
    }

    async fn verify(self, mrp: &Mrp, body_digest: &[u8; 32]) -> Result<MrpAuth> {
        let Self { claim, method, timestamp, targets } = self;
        let text = move |target: String| signing::request_text(method.as_str(), &target, &timestamp, body_digest);
        Ok(MrpAuth(mrp.relay.sign_in(claim, Vec::from_iter(targets.into_iter().map(text))).await?))
    }
}

fn claim(mrp: &Mrp, key: &str, timestamp: &str, signature: &str, address: IpAddr) -> Result<TimelyClaim> {
    let key = PublicKey::parse(key)
        .ok_or_else(|| Error::unauthorized("The public key must be 32 bytes in base64url, without padding."))?;
    let signed_at: Timestamp = timestamp.parse().map_err(|_| {
        Error::unauthorized("The timestamp must be in RFC 3339 with a zone, such as 2027-03-05T12:00:00.000Z.")
    })?;
    let signature = parse_signature(signature).ok_or_else(|| {
        Error::new(401, ErrorCode::InvalidSignature, "The signature must be 64 bytes in base64url, without padding.")
    })?;
    Ok(mrp.relay.check_time(Claim { key, signature, signed_at: signed_at.into(), address })?)
}

fn is_in_milliseconds(timestamp: &str) -> bool {
    timestamp.split_once('.').is_some_and(|(_, rest)| rest.bytes().take_while(u8::is_ascii_digit).count() == 3)
}

impl Mrp {
    /// The official SDK has no nonce, so two like requests within a millisecond carry one signature. A reply that takes
    /// that long keeps a client from replaying itself, with no loosening of the replay check.
    pub(super) fn hold_for(&self, timestamp: &str) -> Duration {
        Duration::from_millis((!self.relay.strict && is_in_milliseconds(timestamp)).into())
    }
}
