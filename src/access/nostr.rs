//! NIP-98: a request signed by a Nostr key. The signature shows who asks, and only a grant lets that key in.

use base64::Engine;
use base64::prelude::BASE64_STANDARD_NO_PAD;
use k256::schnorr::signature::hazmat::PrehashVerifier;
use k256::schnorr::{Signature, VerifyingKey};
use serde::Deserialize;
use sha2::{Digest as _, Sha256};

use super::Caller;
use crate::clock::Time;
use crate::error::{Denial, Result};
use crate::relay::Relay;
use crate::store::{Digest, Holder, Stamp};

const KIND: u32 = 27235;
const WINDOW_SECONDS: u64 = 60;

pub struct NostrRequest<'a> {
    /// In base64, with or without padding.
    pub event: &'a str,
    pub method: &'a str,
    /// The event may name any of these.
    pub urls: &'a [String],
    pub body: &'a [u8],
}

#[derive(Deserialize)]
struct Event {
    id: String,
    pubkey: String,
    created_at: i64,
    kind: u32,
    tags: Vec<Vec<String>>,
    content: String,
    sig: String,
}

impl Event {
    /// Unless it is there twice.
    fn tag(&self, name: &str) -> Option<&str> {
        let mut values = self.tags.iter().filter(|tag| tag.first().is_some_and(|first| first == name));
        values.next()?.get(1).map(String::as_str).filter(|_| values.next().is_none())
    }

    fn check(&self, request: &NostrRequest, now: Time) -> Result<(), &'static str> {
        let covers_body = match self.tag("payload") {
            Some(payload) => payload.eq_ignore_ascii_case(&hex::encode(Sha256::digest(request.body))),
            None => request.body.is_empty(),
        };
        let rules = [
            (self.kind == KIND, "The event's kind must be 27235."),
            (
                self.created_at.abs_diff(now.unix_seconds()) <= WINDOW_SECONDS,
                "The event's time is over 60 seconds from the server's.",
            ),
            (
                self.tag("u").is_some_and(|url| request.urls.iter().any(|own| own == url)),
                "The event's u tag must be this request's URL.",
            ),
            (
                self.tag("method").is_some_and(|method| method.eq_ignore_ascii_case(request.method)),
                "The event's method tag must be this request's.",
            ),
            (covers_body, "The event's payload tag must be the body's SHA-256, in hex."),
        ];
        rules.into_iter().find(|(holds, _)| !holds).map_or(Ok(()), |(_, fault)| Err(fault))
    }

    /// The key and the signature, if the event is what they signed.
    fn verified(&self) -> Option<([u8; 32], [u8; 64])> {
        let (key, signature): ([u8; 32], [u8; 64]) =
            (hex::FromHex::from_hex(&self.pubkey).ok()?, hex::FromHex::from_hex(&self.sig).ok()?);
        let id = Sha256::digest(
            serde_json::to_vec(&(0, &self.pubkey, self.created_at, self.kind, &self.tags, &self.content)).ok()?,
        );
        VerifyingKey::try_from(&key[..]).ok()?.verify_prehash(&id, &Signature::try_from(&signature[..]).ok()?).ok()?;
        (self.id == hex::encode(id)).then_some((key, signature))
    }
}

impl Relay {
    pub async fn admit_nostr(&self, request: NostrRequest<'_>) -> Result<Caller> {
        let json = BASE64_STANDARD_NO_PAD.decode(request.event.trim_end_matches('=')).ok();
        let event = json.and_then(|json| serde_json::from_slice::<Event>(&json).ok());
        let event = event.ok_or(Denial::BadProof("The Nostr scheme takes a signed event, as JSON in base64."))?;
        event.check(&request, self.clock.now()).map_err(Denial::BadProof)?;
        let (key, signature) = event.verified().ok_or(Denial::BadProof("The event's id or signature is wrong."))?;
        let caller = self.caller_with(Holder::NostrKey, Digest(key)).await?.ok_or(Denial::NoGrant)?;
        // Like requests in one second share an id, and differ in their signatures.
        let fingerprint = i64::from_le_bytes(*signature.last_chunk().expect("a signature has 64 bytes"));
        self.spend_stamp(Stamp { signed_at: Time(event.created_at * 1000), fingerprint }).await.map(|()| caller)
    }
}
