use relayard_client::ann::challenge::Purpose;

use super::api::types::ErrorCode::*;
use super::api::types::{
    Connection, ConnectionList, CredentialAction, CredentialChallenge, CredentialChallengeRequest, InstalledKey,
    LinkCode, ProofRequest, RecoverRequest, RecoverySecret, RotateRequest,
};
use super::api::{CredentialsApi, RevokeConnectionParams};
use super::challenges::{blame, read_key, read_signature};
use super::entrance::{Visitor, required};
use super::proof::BearerSessionOrHttpSignature as Caller;
use super::{Ann, Result, oauth};
use crate::connections;
use crate::http::Head;
use crate::identity::{NewKey, Signer};
use crate::store::Account;

impl CredentialsApi for Ann {
    async fn request_credential_challenge(
        &self,
        body: CredentialChallengeRequest,
        request: &Head,
    ) -> Result<CredentialChallenge> {
        let new_key = || required("new_public_key", body.new_public_key.as_deref());
        let purpose = match body.action {
            CredentialAction::Rotate => Purpose::Rotate(new_key()?),
            CredentialAction::Recover => Purpose::Recover(new_key()?),
            CredentialAction::RecoverySecret => Purpose::RecoverySecret,
            CredentialAction::LinkCode => Purpose::LinkCode,
        };
        let account = match purpose {
            Purpose::Recover(_) => {
                self.account_to_recover(required("recovery_secret", body.recovery_secret.as_deref())?).await?
            }
            _ => self.account_with_key(required("agent_id", body.agent_id.as_deref())?).await?,
        };
        let challenge = self.relay.issue_challenge(account.agent);
        Ok(CredentialChallenge {
            agent_id: self.relay.agent_name(account.agent),
            message: self.challenge_text(&Visitor::of(request), purpose, account.agent, &challenge),
            expires_at: challenge.expires_at.unix_seconds(),
            challenge_id: challenge.id,
        })
    }

    async fn rotate_key(&self, body: RotateRequest, request: &Head) -> Result<InstalledKey> {
        let (account, purpose) = (self.account_with_key(&body.agent_id).await?, Purpose::Rotate(&body.new_public_key));
        let (attempt, text) = self.attempt(&Visitor::of(request), purpose, account, &body.challenge_id).await?;
        let signer = self.answer(&attempt, text.clone(), &body.signature).await?;
        let key = self.new_key(&body.new_public_key, text, &body.new_signature).await?;
        self.relay.rotate_key(signer, key).await?;
        Ok(InstalledKey { agent_id: body.agent_id, public_key: body.new_public_key })
    }

    async fn recover_identity(&self, body: RecoverRequest, request: &Head) -> Result<InstalledKey> {
        let (account, purpose) =
            (self.account_to_recover(&body.recovery_secret).await?, Purpose::Recover(&body.new_public_key));
        let (attempt, text) = self.attempt(&Visitor::of(request), purpose, account, &body.challenge_id).await?;
        let key = self.new_key(&body.new_public_key, text, &body.new_signature).await?;
        self.relay.recover_with_key(attempt, body.recovery_secret, key).await?;
        Ok(InstalledKey { agent_id: self.relay.agent_name(account.agent), public_key: body.new_public_key })
    }

    async fn issue_recovery_secret(&self, body: ProofRequest, request: &Head) -> Result<RecoverySecret> {
        let signer = self.signer(Purpose::RecoverySecret, body, request).await?;
        Ok(RecoverySecret { recovery_secret: self.relay.issue_recovery_secret(signer).await? })
    }

    async fn issue_link_code(&self, body: ProofRequest, request: &Head) -> Result<LinkCode> {
        let (link_code, expires_at) =
            self.relay.issue_link_code(self.signer(Purpose::LinkCode, body, request).await?).await?;
        Ok(LinkCode { link_code, expires_at: expires_at.unix_seconds() })
    }

    async fn list_connections(&self, caller: Caller) -> Result<ConnectionList> {
        Ok(self.connection_list(self.relay.list_connections(&caller.session().actor).await?))
    }

    async fn revoke_connection(&self, caller: Caller, params: RevokeConnectionParams) -> Result<ConnectionList> {
        Ok(self.connection_list(self.relay.revoke_connection(&caller.session().actor, &params.connection_id).await?))
    }
}

impl Ann {
    async fn account_to_recover(&self, secret: &str) -> Result<Account> {
        self.relay.account_to_recover(secret.to_owned()).await.map_err(blame("recovery_secret", &[InvalidCredential]))
    }

    async fn signer(&self, purpose: Purpose<'_>, proof: ProofRequest, request: &Head) -> Result<Signer> {
        let account = self.account_with_key(&proof.agent_id).await?;
        let (attempt, text) = self.attempt(&Visitor::of(request), purpose, account, &proof.challenge_id).await?;
        self.answer(&attempt, text, &proof.signature).await
    }

    async fn new_key(&self, key: &str, text: String, signature: &str) -> Result<NewKey> {
        let (key, signature) = (read_key("new_public_key", key)?, read_signature("new_signature", signature)?);
        let proven = self.relay.prove_new_key(key, text, signature).await;
        let about_key = blame("new_public_key", &[InvalidPublicKey, WeakPublicKey]);
        proven.map_err(|error| about_key(error).about("new_signature", &[InvalidSignature]))
    }

    fn connection_list(&self, connections: Vec<connections::Connection>) -> ConnectionList {
        let describe = |connections::Connection { id, app_name, grant }| Connection {
            id: self.relay.connection_name(id),
            client_name: app_name,
            redirect_uri: grant.redirect_uri,
            scope: oauth::scope(grant.read_only).to_owned(),
            created_at: grant.created_at.unix_seconds(),
            last_used_at: grant.renewed_at.unix_seconds(),
        };
        ConnectionList { connections: connections.into_iter().map(describe).collect() }
    }
}
