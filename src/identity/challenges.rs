//! Challenges. One is not stored until it is answered, so asking for them costs nothing and pushes out nobody's.

use std::net::IpAddr;
use std::time::Duration;

use ed25519_dalek::Signature;

use super::{Actor, accounts};
use crate::clock::Time;
use crate::error::{Denial, Error, Result};
use crate::relay::Relay;
use crate::seal::Kind;
use crate::store::{Account, AgentId, Custody, PublicKey, Stamp};

pub const CHALLENGE_LIFETIME: Duration = Duration::from_secs(120);

pub struct Challenge {
    pub id: String,
    /// On a whole second.
    pub expires_at: Time,
}

/// A challenge whose one attempt is under way.
pub struct Attempt {
    pub challenge: Challenge,
    pub(super) account: Account,
    pub(super) address: IpAddr,
    pub(super) stamp: Stamp,
}

/// An agent that has just signed a challenge, which some changes need and a token cannot give.
pub struct Signer(pub(super) Actor);

/// A key whose holder has just signed a challenge.
pub struct NewKey(pub(super) PublicKey);

impl Relay {
    pub fn issue_challenge(&self, agent: AgentId) -> Challenge {
        let expires = (self.clock.now() + CHALLENGE_LIFETIME).unix_seconds();
        let claims = format!("{expires:x}_{:016x}", rand::random::<u64>());
        let tag = self.sealer.tag(Kind::Challenge, &[&agent.0.to_le_bytes(), claims.as_bytes()]);
        Challenge { id: format!("chl_{claims}_{tag}"), expires_at: Time(expires * 1000) }
    }

    /// Spends the challenge, whatever comes of the attempt.
    pub async fn attempt_challenge(&self, account: Account, id: &str, address: IpAddr) -> Result<Attempt> {
        let open = || {
            let (claims, tag) = id.strip_prefix("chl_")?.rsplit_once('_')?;
            self.sealer
                .has_tag(Kind::Challenge, &[&account.agent.0.to_le_bytes(), claims.as_bytes()], tag)
                .then_some(())?;
            let (expires, nonce) = claims.split_once('_')?;
            Some((Time(i64::from_str_radix(expires, 16).ok()? * 1000), u64::from_str_radix(nonce, 16).ok()?))
        };
        let (expires_at, nonce) = open().filter(|(at, _)| self.clock.now() < *at).ok_or(Denial::InvalidChallenge)?;
        let stamp = Stamp { signed_at: expires_at, fingerprint: nonce as i64 };
        self.spend_stamp(stamp).await.map_err(|error| match error {
            Error::Replayed => Denial::InvalidChallenge.into(),
            other => other,
        })?;
        Ok(Attempt { challenge: Challenge { id: id.to_owned(), expires_at }, account, address, stamp })
    }

    /// `text` must name the challenge, and what it is answered for.
    pub async fn answer_challenge(&self, attempt: &Attempt, text: String, signature: Signature) -> Result<Signer> {
        check_has_key(&attempt.account)?;
        self.verify(attempt.account.key, signature, [text]).await?;
        Ok(Signer(Actor::of(&attempt.account, attempt.address, Some(attempt.stamp))))
    }

    pub async fn prove_new_key(&self, key: PublicKey, text: String, signature: Signature) -> Result<NewKey> {
        accounts::check_usable(&key)?;
        self.verify(key, signature, [text]).await.map(|()| NewKey(key))
    }
}

pub fn check_has_key(account: &Account) -> Result<()> {
    if account.custody == Custody::Key { Ok(()) } else { Err(Error::Denied(Denial::Hosted)) }
}
