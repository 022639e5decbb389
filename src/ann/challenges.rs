//! The text of a challenge, and checking the answer to it.

use ed25519_dalek::Signature;
use relayard_client::ann::challenge::{Purpose, text};

use super::api::types::ErrorCode::{self, *};
use super::entrance::Visitor;
use super::{Ann, Error, Result};
use crate::identity::{Attempt, Challenge, Signer, check_has_key, parse_signature};
use crate::store::{Account, AgentId, PublicKey};

pub fn read_key(field: &'static str, text: &str) -> Result<PublicKey> {
    PublicKey::parse(text).ok_or(Error::in_field(InvalidPublicKey, field))
}

pub fn read_signature(field: &'static str, text: &str) -> Result<Signature> {
    parse_signature(text).ok_or(Error::in_field(InvalidSignature, field))
}

/// The rules' refusal, naming `field` if it is of one of these codes.
pub fn blame(field: &'static str, codes: &[ErrorCode]) -> impl Fn(crate::error::Error) -> Error {
    move |error| Error::from(error).about(field, codes)
}

impl Ann {
    pub(super) async fn account_with_key(&self, agent_id: &str) -> Result<Account> {
        let account =
            self.relay.account_named(agent_id).await.and_then(|account| check_has_key(&account).map(|()| account));
        account.map_err(blame("agent_id", &[UnknownOrDisabledAgent, HostedIdentity]))
    }

    pub(super) fn challenge_text(
        &self,
        visitor: &Visitor,
        purpose: Purpose,
        agent: AgentId,
        challenge: &Challenge,
    ) -> String {
        text(
            &visitor.origin,
            purpose,
            &self.relay.agent_name(agent),
            &challenge.id,
            challenge.expires_at.unix_seconds(),
        )
    }

    /// Spends the challenge, and gives the text that must have been signed.
    pub(super) async fn attempt(
        &self,
        visitor: &Visitor,
        purpose: Purpose<'_>,
        account: Account,
        id: &str,
    ) -> Result<(Attempt, String)> {
        let attempt = self.relay.attempt_challenge(account, id, visitor.address).await;
        let attempt = attempt.map_err(blame("challenge_id", &[InvalidChallenge]))?;
        let text = self.challenge_text(visitor, purpose, account.agent, &attempt.challenge);
        Ok((attempt, text))
    }

    pub(super) async fn answer(&self, attempt: &Attempt, text: String, signature: &str) -> Result<Signer> {
        let signer = self.relay.answer_challenge(attempt, text, read_signature("signature", signature)?).await;
        signer.map_err(blame("signature", &[InvalidSignature]))
    }
}
