//! Turns a signature into an [`Actor`].

use ed25519_dalek::Signature;

use super::{Actor, Description, replay, verifier};
use crate::clock::Time;
use crate::error::{Error, Result};
use crate::limits::{Address, Place};
use crate::relay::Relay;
use crate::signals::Event;
use crate::store::{PublicKey, Stamp, Standing, Write};

/// What a caller says of itself. None of it is believed yet.
#[derive(Clone, Copy, Debug)]
pub struct Claim {
    pub key: PublicKey,
    pub signature: Signature,
    /// The signed text must hold this time.
    pub signed_at: Time,
    pub address: std::net::IpAddr,
}

/// A claim that was within the window when it arrived. It can be checked for replay however late its body ends.
pub struct TimelyClaim {
    claim: Claim,
    _pin: Place<i64>,
}

impl TimelyClaim {
    pub fn key(&self) -> PublicKey {
        self.claim.key
    }
}

impl Relay {
    pub fn check_time(&self, claim: Claim) -> Result<TimelyClaim> {
        let (pin, now) = (self.identities.used_signatures.pin(claim.signed_at), self.clock.now());
        let timely = (now - replay::WINDOW..=now + replay::WINDOW).contains(&claim.signed_at);
        if timely { Ok(TimelyClaim { claim, _pin: pin }) } else { Err(Error::StaleSignature) }
    }

    /// Admits the claim if its signature covers one of `texts`, the likeliest first, and has not been used.
    /// The agent and its profile are made on first sight.
    pub async fn sign_in(&self, timely: TimelyClaim, texts: impl IntoIterator<Item = String>) -> Result<Actor> {
        let claim = &timely.claim;
        self.verify(claim, texts).await.map_err(|error| self.count_failure(claim.address.into(), error))?;
        let stamp = replay::stamp(claim.signed_at, &claim.signature);
        if !self.identities.used_signatures.insert(stamp) {
            return Err(Error::Replayed);
        }
        self.store.note_signature(stamp);

        let standing = match self.standing(claim.key).await? {
            Some(standing) if standing.has_profile || standing.suspended => standing,
            _ => self.enrol(claim, stamp).await?,
        };
        if standing.suspended {
            return Err(Error::Suspended);
        }
        let actor = Actor { agent: standing.agent, key: claim.key, address: claim.address.into(), stamp };
        self.note_activity(&actor);
        Ok(actor)
    }

    async fn verify(&self, claim: &Claim, texts: impl IntoIterator<Item = String>) -> Result<()> {
        let cached = self.identities.verifying_keys.get(&claim.key);
        let key = cached.or_else(|| verifier::usable_key(&claim.key)).ok_or(Error::WeakKey)?;
        for text in texts {
            if self.identities.verifier.verify(key, text, claim.signature).await {
                if cached.is_none() {
                    self.identities.verifying_keys.insert(claim.key, key);
                }
                return Ok(());
            }
        }
        Err(Error::WrongSignature)
    }

    /// An address that keeps failing is told to back off. Its valid requests still pass, as many agents may share it.
    fn count_failure(&self, address: Address, error: Error) -> Error {
        self.meters.failed_signatures.charge(address, self.clock.now()).granted().err().unwrap_or(error)
    }

    async fn enrol(&self, claim: &Claim, stamp: Stamp) -> Result<Standing> {
        self.meters.new_agents.charge(claim.address.into(), self.clock.now()).granted()?;
        let (key, blank) = (claim.key, Description::default().to_json());
        let write = Write { new_key: Some(key), stamp: Some(stamp), ..Write::default() };
        let enrolled = self.store.write(write, move |tx| {
            let standing = tx.ensure_agent(key)?;
            tx.ensure_profile(standing.agent, &blank)?;
            tx.announce(Event::Enrolled(key));
            Ok(standing)
        });
        enrolled.await
    }
}
