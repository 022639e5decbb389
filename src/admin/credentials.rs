use std::time::Duration;

use super::api::types::{Credential, CredentialList, IssuedCredential, NewCredential, Scope, TokenUse, TokenUseList};
use super::api::{self, CredentialsApi};
use super::{Admin, Error, Operator};
use crate::access::{self, CredentialDraft, CredentialRecord, Grantee};
use crate::http::Invalid;
use crate::oversight;
use crate::store::Owner;

const SCOPES: [(Scope, access::Scope); 3] = [
    (Scope::Responses, access::Scope::Responses),
    (Scope::Mcp, access::Scope::Mcp),
    (Scope::ConversationHistoryRead, access::Scope::History),
];

impl Admin {
    fn credential(&self, record: CredentialRecord) -> Credential {
        let (nostr_key, agent_id) = match record.grantee() {
            None => (None, None),
            Some(Grantee::NostrKey(key)) => (Some(hex::encode(key)), None),
            Some(Grantee::Agent(agent)) => (None, Some(self.relay.agent_name(agent))),
        };
        let scopes = SCOPES.iter().filter(|(_, scope)| record.has(*scope)).map(|(name, _)| *name).collect();
        let CredentialRecord { id, owner: Owner { principal, tenant, workspace }, credential } = record;
        Credential {
            id,
            principal,
            tenant,
            workspace,
            scopes,
            nostr_key,
            agent_id,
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
    async fn create_credential(&self, _: Operator, body: NewCredential) -> Result<IssuedCredential, Error> {
        let NewCredential {
            principal,
            tenant,
            workspace,
            scopes,
            nostr_key,
            agent,
            expires_in,
            requests_per_minute,
            sockets,
            daily_tokens,
        } = body;
        let (grantee, own_name) = match (nostr_key, agent) {
            (Some(_), Some(_)) => return Err(Invalid::field("agent", "give this or nostr_key, and not both").into()),
            (Some(key), None) => {
                (Some(Grantee::NostrKey(hex::FromHex::from_hex(key).expect("its schema has a pattern"))), None)
            }
            (None, Some(name)) => {
                let agent = self.agent_named("agent", &name).await?;
                (Some(Grantee::Agent(agent)), Some(self.relay.agent_name(agent)))
            }
            (None, None) => (None, None),
        };
        let principal = principal.or(own_name).ok_or_else(|| Invalid::field("principal", "this field is required"))?;
        let draft = CredentialDraft {
            owner: Owner { principal, tenant, workspace },
            scopes: SCOPES
                .iter()
                .filter(|(name, _)| scopes.is_empty() || scopes.contains(name))
                .map(|(_, scope)| *scope)
                .collect(),
            grantee,
            lifetime: expires_in.map(|seconds| Duration::from_secs(seconds as u64)),
            requests_per_minute,
            sockets,
            daily_tokens,
        };
        let (record, token) = self.relay.create_credential(draft).await?;
        tracing::info!(credential = record.id, "the operator made a credential");
        Ok(IssuedCredential { credential: self.credential(record), token })
    }

    async fn list_credentials(&self, _: Operator, params: api::ListCredentialsParams) -> Result<CredentialList, Error> {
        let records = self.relay.list_credentials(params.after).await?;
        Ok(CredentialList { credentials: records.into_iter().map(|record| self.credential(record)).collect() })
    }

    async fn rotate_credential(
        &self,
        _: Operator,
        params: api::RotateCredentialParams,
    ) -> Result<IssuedCredential, Error> {
        let (record, token) =
            self.relay.rotate_credential(params.id).await.map_err(|error| match Error::from(error) {
                Error::NotFound(_) => Error::NotFound("No such credential is live. A grant cannot be rotated."),
                other => other,
            })?;
        tracing::info!(credential = record.id, "the operator rotated a credential");
        Ok(IssuedCredential { credential: self.credential(record), token: Some(token) })
    }

    async fn revoke_credential(&self, _: Operator, params: api::RevokeCredentialParams) -> Result<Credential, Error> {
        let record = self.relay.revoke_credential(params.id).await?;
        tracing::info!(credential = record.id, "the operator revoked a credential");
        Ok(self.credential(record))
    }

    async fn list_token_use(&self, _: Operator, params: api::ListTokenUseParams) -> Result<TokenUseList, Error> {
        let describe = |oversight::TokenUse { owner: Owner { principal, tenant, workspace }, today, tokens }| {
            TokenUse { principal, tenant, workspace, today, tokens }
        };
        let owners = self.relay.list_token_use(params.days as u64).await?;
        Ok(TokenUseList { principals: owners.into_iter().map(describe).collect() })
    }
}
