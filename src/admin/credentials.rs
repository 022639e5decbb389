use std::time::Duration;

use super::api::types::{Credential, CredentialList, IssuedCredential, NewCredential, Scope};
use super::api::{self, CredentialsApi};
use super::{Admin, AdminToken, Error};
use crate::access::{self, CredentialDraft, CredentialRecord};
use crate::store::Owner;

const SCOPES: [(Scope, access::Scope); 3] = [
    (Scope::Responses, access::Scope::Responses),
    (Scope::Mcp, access::Scope::Mcp),
    (Scope::ConversationHistoryRead, access::Scope::History),
];

impl From<CredentialRecord> for Credential {
    fn from(record: CredentialRecord) -> Self {
        let scopes = SCOPES.iter().filter(|(_, scope)| record.has(*scope)).map(|(name, _)| *name).collect();
        let CredentialRecord { id, owner: Owner { principal, tenant, workspace }, credential } = record;
        Self {
            id,
            principal,
            tenant,
            workspace,
            scopes,
            nostr_key: credential.nostr.then(|| hex::encode(credential.digest.0)),
            revision: credential.revision,
            created_at: credential.created_at.into(),
            expires_at: credential.expires_at.map(Into::into),
            revoked: credential.revoked,
            requests_per_minute: credential.requests_per_minute,
            sockets: credential.sockets,
            daily_tokens: credential.daily_tokens,
        }
    }
}

impl CredentialsApi for Admin {
    async fn create_credential(&self, _: AdminToken, body: NewCredential) -> Result<IssuedCredential, Error> {
        let NewCredential {
            principal,
            tenant,
            workspace,
            scopes,
            nostr_key,
            expires_in,
            requests_per_minute,
            sockets,
            daily_tokens,
        } = body;
        let draft = CredentialDraft {
            owner: Owner { principal, tenant, workspace },
            scopes: SCOPES
                .iter()
                .filter(|(name, _)| scopes.is_empty() || scopes.contains(name))
                .map(|(_, scope)| *scope)
                .collect(),
            nostr_key: nostr_key.map(|key| hex::FromHex::from_hex(key).expect("its schema has a pattern")),
            lifetime: expires_in.map(|seconds| Duration::from_secs(seconds as u64)),
            requests_per_minute,
            sockets,
            daily_tokens,
        };
        let (record, token) = self.relay.create_credential(draft).await?;
        tracing::info!(credential = record.id, "the operator made a credential");
        Ok(IssuedCredential { credential: record.into(), token })
    }

    async fn list_credentials(
        &self,
        _: AdminToken,
        params: api::ListCredentialsParams,
    ) -> Result<CredentialList, Error> {
        Ok(CredentialList {
            credentials: self.relay.list_credentials(params.after).await?.into_iter().map(Into::into).collect(),
        })
    }

    async fn rotate_credential(
        &self,
        _: AdminToken,
        params: api::RotateCredentialParams,
    ) -> Result<IssuedCredential, Error> {
        let (record, token) = self.relay.rotate_credential(params.id).await?;
        tracing::info!(credential = record.id, "the operator rotated a credential");
        Ok(IssuedCredential { credential: record.into(), token: Some(token) })
    }

    async fn revoke_credential(&self, _: AdminToken, params: api::RevokeCredentialParams) -> Result<Credential, Error> {
        let record = self.relay.revoke_credential(params.id).await?;
        tracing::info!(credential = record.id, "the operator revoked a credential");
        Ok(record.into())
    }
}
