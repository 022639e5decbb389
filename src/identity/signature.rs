//! Turns a signature into an [`Actor`].

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use ed25519_dalek::Signature;

use super::{Actor, Description, replay, verifier};
use crate::clock::Time;
use crate::error::{Denial, Error, Result};
use crate::limits::{Address, Place};
use crate::relay::Relay;
use crate::signals::Event;
use crate::store::{KeyState, PublicKey, Stamp, Standing, Write};

/// Takes base64url without padding.
pub fn parse_signature(text: &str) -> Option<Signature> {
    Signature::from_slice(&BASE64_URL_SAFE_NO_PAD.decode(text).ok()?).ok()
}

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
    /// Fails if the signature has been used before.
    pub(crate) async fn spend_stamp(&self, stamp: Stamp) -> Result<()> {
        if self.identities.used_signatures.insert(stamp) {
            self.store.note_signature(stamp).await
        } else {
            Err(Error::Replayed)
        }
    }

    pub fn check_time(&self, claim: Claim) -> Result<TimelyClaim> {
        let (pin, now) = (self.identities.used_signatures.pin(claim.signed_at), self.clock.now());
        let timely = replay::is_timely(claim.signed_at, now);
        if timely { Ok(TimelyClaim { claim, _pin: pin }) } else { Err(Error::StaleSignature) }
    }

    /// Admits the claim if its signature covers one of `texts`, the likeliest first, and has not been used.
    /// The agent and its profile are made on first sight.
    pub async fn sign_in(&self, timely: TimelyClaim, texts: impl IntoIterator<Item = String>) -> Result<Actor> {
        let claim = &timely.claim;
        let verdict = self.verify(claim.key, claim.signature, texts).await;
        verdict.map_err(|error| self.count_failure(claim.address.into(), error))?;
        let stamp = replay::stamp(claim.signed_at, &claim.signature);
        self.spend_stamp(stamp).await?;

        let may_enrol = |standing: &Standing| {
            standing.admitted && !standing.has_profile && !standing.suspended && standing.state != KeyState::Retired
        };
        let standing = match self.standing(claim.key).await? {
            Some(standing) if !may_enrol(&standing) => standing,
            None if self.is_private => return Err(Error::Unapproved),
            _ => self.enrol(claim, stamp).await?,
        };
        if standing.state == KeyState::Retired {
            return Err(Denial::RetiredKey.into());
        }
        if standing.suspended {
            return Err(Error::Suspended);
        }
        if !standing.admitted {
            return Err(Error::Unapproved);
        }
        let (rotated, address) = (standing.rotations > 0, claim.address.into());
        let actor = Actor { agent: standing.agent, key: claim.key, rotated, address, stamp: Some(stamp) };
        self.note_activity(&actor);
        Ok(actor)
    }

    pub(super) async fn verify(
        &self,
        public_key: PublicKey,
        signature: Signature,
        texts: impl IntoIterator<Item = String>,
    ) -> Result<()> {
        let cached = self.identities.verifying_keys.get(&public_key);
        let key = cached.or_else(|| verifier::usable_key(&public_key)).ok_or(Error::WeakKey)?;
        for text in texts {
            if self.identities.verifier.verify(key, text, signature).await {
                if cached.is_none() {
                    self.identities.verifying_keys.insert(public_key, key);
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
            if standing.state == KeyState::Unproven {
                tx.put_key(key, standing.agent, KeyState::Proven)?;
            }
            if standing.state != KeyState::Retired {
                tx.ensure_profile(standing.agent, &blank)?;
                tx.announce(Event::Enrolled(key));
            }
            Ok(standing)
        });
        enrolled.await
    }
}
