//! The operator's credentials, and the voice grants that are delegated from them.

use std::time::Duration;

use super::{Caller, Scope, agents};
use crate::clock::Time;
use crate::error::{Denial, Error, Resource, Result};
use crate::relay::Relay;
use crate::seal::Kind;
use crate::signals::Event;
use crate::store::{AgentId, Credential, Db, Digest, Holder, Lock, Owner, Tx, Write};

pub const TOKEN_PREFIX: &str = "one_mcp_v1_";
pub const VOICE_PREFIX: &str = "one_voice_v1_";
const PER_PAGE: i64 = 1000;

/// Who is given a credential that has no token.
#[derive(Clone, Copy, Debug)]
pub enum Grantee {
    NostrKey([u8; 32]),
    Agent(AgentId),
}

#[derive(Clone, Debug)]
pub struct CredentialDraft {
    pub owner: Owner,
    pub scopes: Vec<Scope>,
    pub grantee: Option<Grantee>,
    pub lifetime: Option<Duration>,
    pub requests_per_minute: Option<i64>,
    pub sockets: Option<i64>,
    pub daily_tokens: Option<i64>,
}

pub struct CredentialRecord {
    pub id: i64,
    pub owner: Owner,
    pub credential: Credential,
}

impl CredentialRecord {
    fn load(db: &mut Db, (id, credential): (i64, Credential)) -> Result<Self> {
        Ok(Self { id, owner: db.owner(credential.owner)?, credential })
    }

    pub fn grantee(&self) -> Option<Grantee> {
        match self.credential.holder {
            Holder::Token => None,
            Holder::NostrKey => Some(Grantee::NostrKey(self.credential.digest.0)),
            Holder::Agent => Some(Grantee::Agent(agents::agent_in(self.credential.digest))),
        }
    }

    pub fn has(&self, scope: Scope) -> bool {
        self.credential.scopes & scope as i32 != 0
    }
}

fn mint() -> String {
    format!("{TOKEN_PREFIX}{}", hex::encode(rand::random::<[u8; 32]>()))
}

impl Relay {
    /// With its token, unless it has a grantee, whose earlier grant is revoked.
    pub async fn create_credential(&self, draft: CredentialDraft) -> Result<(CredentialRecord, Option<String>)> {
        let token = draft.grantee.is_none().then(mint);
        let (holder, digest) = match draft.grantee {
            None => (Holder::Token, Digest::of(token.as_deref().unwrap_or_default())),
            Some(Grantee::NostrKey(key)) => (Holder::NostrKey, Digest(key)),
            Some(Grantee::Agent(agent)) => (Holder::Agent, agents::digest_of(agent)),
        };
        let create = move |tx: &mut Tx| {
            let CredentialDraft { requests_per_minute, sockets, daily_tokens, .. } = draft;
            if let Some((id, earlier)) = tx.credential_with(holder, digest)? {
                tx.save_credential(id, &Credential { revoked: true, ..earlier })?;
                tx.announce(Event::Credentials);
            }
            let credential = Credential {
                owner: tx.ensure_owner(&draft.owner)?,
                holder,
                digest,
                revision: 1,
                scopes: Scope::bits(&draft.scopes),
                created_at: tx.now,
                expires_at: draft.lifetime.map(|lifetime| tx.now + lifetime),
                revoked: false,
                requests_per_minute,
                sockets,
                daily_tokens,
            };
            Ok(CredentialRecord { id: tx.insert_credential(&credential)?, owner: draft.owner.clone(), credential })
        };
        Ok((self.store.write(Write::default().locking(Lock::Credentials), create).await?, token))
    }

    pub async fn list_credentials(&self, after: i64) -> Result<Vec<CredentialRecord>> {
        let list = move |db: &mut Db| {
            db.credentials_after(after, PER_PAGE)?.into_iter().map(|row| CredentialRecord::load(db, row)).collect()
        };
        self.store.read(list).await
    }

    pub async fn rotate_credential(&self, id: i64) -> Result<(CredentialRecord, String)> {
        let token = mint();
        let digest = Digest::of(&token);
        let rotate = move |old: Credential| {
            (old.holder == Holder::Token && !old.revoked).then_some(Credential {
                digest,
                revision: old.revision + 1,
                ..old
            })
        };
        Ok((self.change_credential(id, rotate).await?, token))
    }

    pub async fn revoke_credential(&self, id: i64) -> Result<CredentialRecord> {
        self.change_credential(id, |old| Some(Credential { revoked: true, ..old })).await
    }

    async fn change_credential(
        &self,
        id: i64,
        change: impl Fn(Credential) -> Option<Credential> + Send + 'static,
    ) -> Result<CredentialRecord> {
        let save = move |tx: &mut Tx| {
            let changed = tx.credential(id)?.and_then(&change).ok_or(Error::NotFound(Resource::Credential))?;
            tx.save_credential(id, &changed)?;
            tx.announce(Event::Credentials);
            CredentialRecord::load(tx, (id, changed))
        };
        self.store.write(Write::default().locking(Lock::Credentials), save).await
    }

    pub async fn admit_token(&self, token: &str) -> Result<Caller> {
        Ok(self.caller_with(Holder::Token, Digest::of(token)).await?.ok_or(Denial::InvalidCredential)?)
    }

    pub(super) async fn caller_with(&self, holder: Holder, digest: Digest) -> Result<Option<Caller>> {
        let epoch = self.signals.credentials_epoch();
        let mut caller = self.access.known.get(&(holder, digest)).filter(|caller| caller.epoch == epoch);
        if caller.is_none() {
            let found = self.store.read(move |db| db.credential_with(holder, digest)).await?;
            caller = found.map(|found| Caller::of(found, epoch));
            caller.inspect(|caller| self.access.known.insert((holder, digest), *caller));
        }
        Ok(caller.filter(|caller| caller.is_live(self.clock.now())))
    }

    /// A grant is not stored. It names its credential's revision, so it ends with that.
    pub fn delegate_voice(&self, caller: &Caller, lifetime: Duration) -> Result<(String, Time)> {
        caller.require(&[Scope::Mcp])?;
        if caller.session.is_some() {
            return Err(Denial::NotDelegable.into());
        }
        let wanted = self.clock.now() + lifetime;
        let expires_at = caller.rights.expires_at.map_or(wanted, |end| end.min(wanted));
        let claims = self.sealer.sign_numbers(Kind::Voice, &[], [caller.spender, caller.rights.revision, expires_at.0]);
        Ok((format!("{VOICE_PREFIX}{claims}"), expires_at))
    }

    pub async fn admit_voice(&self, token: &str) -> Result<Caller> {
        let claims =
            token.strip_prefix(VOICE_PREFIX).and_then(|claims| self.sealer.read_numbers(Kind::Voice, &[], claims));
        let ([spender, revision, expires_at], epoch) =
            (claims.ok_or(Denial::InvalidCredential)?, self.signals.credentials_epoch());
        let rights =
            self.store.read(move |db| db.credential(spender)).await?.filter(|rights| rights.revision == revision);
        let delegate = |rights| {
            let rights = Credential { expires_at: Some(Time(expires_at)), ..rights };
            Caller { is_voice: true, ..Caller::of((spender, rights), epoch) }
        };
        Ok(rights.map(delegate).filter(|caller| caller.is_live(self.clock.now())).ok_or(Denial::InvalidCredential)?)
    }
}
