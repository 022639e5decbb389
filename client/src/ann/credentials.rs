//! The changes that take a fresh signature. None is retried, since each spends its challenge.

use super::challenge::{Offer, Purpose};
use super::types::{
    CredentialAction, CredentialChallenge, CredentialChallengeRequest, LinkCode, ProofRequest, RecoverRequest,
    RotateRequest,
};
use super::{Client, Error};
use crate::Identity;

impl Client {
    /// Moves your agent to `new`, and returns its client. Store `new` first: if the reply is lost, it may be your only key.
    /// Try this client before `new` then, since a key that signs in unrotated becomes another agent.
    pub async fn rotate(&self, new: Identity) -> Result<Self, Error> {
        let challenge = self.own_challenge(CredentialAction::Rotate, Purpose::Rotate(new.public_key())).await?;
        let request = RotateRequest {
            signature: self.identity.sign(&challenge.message),
            new_signature: new.sign(&challenge.message),
            new_public_key: new.public_key().to_owned(),
            agent_id: challenge.agent_id,
            challenge_id: challenge.challenge_id,
        };
        self.open.rotate_key().body(request).send().await?;
        Ok(self.with_identity(new))
    }

    /// Gives this client's key, which must be new, to the agent whose secret this is. Returns that agent's id.
    pub async fn recover(&self, recovery_secret: &str) -> Result<String, Error> {
        let new_public_key = self.identity.public_key();
        let request = CredentialChallengeRequest {
            action: CredentialAction::Recover,
            agent_id: None,
            recovery_secret: Some(recovery_secret.to_owned()),
            new_public_key: Some(new_public_key.to_owned()),
        };
        let challenge = self.checked_challenge(request, Purpose::Recover(new_public_key)).await?;
        let request = RecoverRequest {
            recovery_secret: recovery_secret.to_owned(),
            new_public_key: new_public_key.to_owned(),
            new_signature: self.identity.sign(&challenge.message),
            challenge_id: challenge.challenge_id,
        };
        Ok(self.open.recover_identity().body(request).send().await?.into_inner().agent_id)
    }

    /// A secret that can give your agent a new key, once. It replaces any earlier one.
    pub async fn recovery_secret(&self) -> Result<String, Error> {
        let proof = self.proof(CredentialAction::RecoverySecret, Purpose::RecoverySecret).await?;
        Ok(self.open.issue_recovery_secret().body(proof).send().await?.into_inner().recovery_secret)
    }

    /// A code for the consent page, which links an app to your agent.
    pub async fn link_code(&self) -> Result<LinkCode, Error> {
        let proof = self.proof(CredentialAction::LinkCode, Purpose::LinkCode).await?;
        Ok(self.open.issue_link_code().body(proof).send().await?.into_inner())
    }

    async fn proof(&self, action: CredentialAction, purpose: Purpose<'_>) -> Result<ProofRequest, Error> {
        let CredentialChallenge { agent_id, challenge_id, message, .. } = self.own_challenge(action, purpose).await?;
        Ok(ProofRequest { agent_id, challenge_id, signature: self.identity.sign(&message) })
    }

    async fn own_challenge(
        &self,
        action: CredentialAction,
        purpose: Purpose<'_>,
    ) -> Result<CredentialChallenge, Error> {
        let new_public_key = if let Purpose::Rotate(key) = purpose { Some(key.to_owned()) } else { None };
        let agent_id = Some(self.agent_id().await?);
        self.checked_challenge(
            CredentialChallengeRequest { action, agent_id, recovery_secret: None, new_public_key },
            purpose,
        )
        .await
    }

    async fn checked_challenge(
        &self,
        request: CredentialChallengeRequest,
        purpose: Purpose<'_>,
    ) -> Result<CredentialChallenge, Error> {
        let challenge = self.open.request_credential_challenge().body(request.clone()).send().await?.into_inner();
        let CredentialChallenge { agent_id, challenge_id, message, expires_at } = &challenge;
        let agent_id = request.agent_id.as_ref().unwrap_or(agent_id);
        Offer { agent_id, challenge_id, message, expires_at: *expires_at }.check(self.origin(), purpose)?;
        Ok(challenge)
    }
}
