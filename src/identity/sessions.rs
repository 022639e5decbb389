//! Turns a bearer token, or a signed request, into a [`Session`].

use std::net::IpAddr;
use std::time::Duration;

use ed25519_dalek::Signature;

use super::{Actor, Signer, accounts, challenges, replay};
use crate::clock::Time;
use crate::error::{Denial, Error, Result};
use crate::relay::Relay;
use crate::seal::{Kind, Sealer};
use crate::signals::Event;
use crate::store::{Account, AgentId, Db, Digest, KeyState, Stamp, Token, TokenKind, Tx, Write};

pub const SESSION_PREFIX: &str = "ses";
pub const SESSION_LIFETIME: Duration = Duration::from_secs(24 * 60 * 60);

/// A registered agent's right to act, for a while.
#[derive(Clone, Copy, Debug)]
pub struct Session {
    pub actor: Actor,
    pub read_only: bool,
    pub expires_at: Time,
    /// `None` for a signed request.
    token: Option<(TokenKind, Digest)>,
}

impl Session {
    pub fn check_may_write(&self) -> Result<()> {
        if self.read_only { Err(Denial::ReadOnly.into()) } else { Ok(()) }
    }
}

/// A request that is signed under an agent's id. None of it is believed yet.
pub struct SignedRequest {
    pub agent: String,
    /// It must hold `created` and `nonce`.
    pub text: String,
    pub signature: Signature,
    pub created: Time,
    pub expires: Option<Time>,
    pub nonce: String,
    pub address: IpAddr,
}

/// A token names its agent, sealed, so that a made-up one is refused without a query.
pub(crate) fn mint_token(sealer: &Sealer, prefix: &str, agent: AgentId) -> String {
    format!("{prefix}_{}{}", sealer.seal(Kind::Token, agent.0, rand::random()), hex::encode(rand::random::<[u8; 16]>()))
}

fn look_up(db: &mut Db, kind: TokenKind, digest: Digest) -> Result<(Token, Account)> {
    let token = db.token(kind, digest)?.ok_or(Denial::InvalidSession)?;
    let account = accounts::active(db, token.agent)?;
    Ok((token, account))
}

impl Relay {
    /// Records that the actor has proven its key and makes `change`, unless that key has been replaced meanwhile.
    pub(super) async fn write_with_proof(
        &self,
        actor: Actor,
        change: impl Fn(&mut Tx) -> Result<()> + Send + 'static,
    ) -> Result<()> {
        let proven = move |tx: &mut Tx| {
            accounts::active(tx, actor.agent)?;
            actor.check_key(tx)?;
            change(tx)?;
            tx.put_key(actor.key, actor.agent, KeyState::Proven)?;
            tx.mark_verified(actor.agent)
        };
        self.store.write(Write { new_key: Some(actor.key), ..actor.write() }, proven).await
    }

    /// The token, and the session that it stands for.
    pub async fn open_session(&self, Signer(actor): Signer) -> Result<(String, Session)> {
        let secret = mint_token(&self.sealer, SESSION_PREFIX, actor.agent);
        let expires_at = Time((self.clock.now() + SESSION_LIFETIME).unix_seconds() * 1000);
        let token = Token::new(TokenKind::Session, &secret, actor.agent, expires_at);
        let session = Session { actor, read_only: false, expires_at, token: Some((token.kind, token.digest)) };
        let others = self.network.limits.sessions_per_agent.saturating_sub(1) as i64;
        let open = move |tx: &mut Tx| {
            let oldest = tx.surplus_sessions(actor.agent, others)?;
            if !oldest.is_empty() {
                tx.delete_tokens(&oldest)?;
                tx.announce(Event::Revoked(actor.agent));
            }
            tx.insert_token(&token)
        };
        self.write_with_proof(actor, open).await?;
        Ok((secret, session))
    }

    /// Whom the token was issued to, whether or not it still works.
    pub fn agent_in_token(&self, secret: &str) -> Option<AgentId> {
        self.sealer.open_in_secret(Kind::Token, secret).map(|(agent, _)| AgentId(agent))
    }

    /// With a `resource`, `secret` must be an access token for it, and otherwise a session token.
    pub async fn resume_session(&self, secret: &str, resource: Option<&str>, address: IpAddr) -> Result<Session> {
        let agent = self.agent_in_token(secret).ok_or(Denial::InvalidSession)?;
        let kind = if resource.is_some() { TokenKind::Access } else { TokenKind::Session };
        let (token, account) = self.token_of(agent, kind, Digest::of(secret)).await?;
        if token.resource.as_deref() != resource {
            return Err(Denial::InvalidSession.into());
        }
        let Token { read_only, expires_at, digest, .. } = token;
        Ok(Session { actor: Actor::of(&account, address, None), read_only, expires_at, token: Some((kind, digest)) })
    }

    async fn token_of(&self, agent: AgentId, kind: TokenKind, digest: Digest) -> Result<(Token, Account)> {
        let (epoch, cache) = (self.signals.agent_epoch(agent), &self.identities.tokens);
        let holds = |token: &Token| token.kind == kind && self.clock.now() < token.expires_at;
        if let Some((_, token, account)) =
            cache.get(&digest).filter(|(read_in, token, _)| *read_in == epoch && holds(token))
        {
            return Ok((token, account));
        }
        let (token, account) = self.store.read(move |db| look_up(db, kind, digest)).await?;
        cache.insert(digest, (epoch, token.clone(), account));
        Ok((token, account))
    }

    /// Whether a session that has been waiting still holds.
    pub async fn confirm_session(&self, session: &Session) -> Result<()> {
        let actor = session.actor;
        match session.token {
            Some((kind, digest)) => self.token_of(actor.agent, kind, digest).await.map(drop),
            None => {
                self.store.read(move |db| accounts::active(db, actor.agent).and_then(|_| actor.check_key(db))).await
            }
        }
    }

    /// A session for this request alone.
    pub async fn admit_signed_request(&self, request: SignedRequest) -> Result<Session> {
        let now = self.clock.now();
        if !replay::is_timely(request.created, now) || request.expires.is_some_and(|expires| expires <= now) {
            return Err(Error::StaleSignature);
        }
        let _pin = self.identities.used_signatures.pin(request.created);
        let agent = self.agent_id(&request.agent).ok_or(Denial::UnknownAgent)?;
        let read = self.store.read(move |db| Ok((accounts::active(db, agent)?, db.registration(agent)?)));
        let (account, registration) = read.await?;
        challenges::check_has_key(&account)?;
        self.verify(account.key, request.signature, [request.text]).await?;

        let fingerprint = self.sealer.number(Kind::Nonce, &[&agent.0.to_le_bytes(), request.nonce.as_bytes()]);
        let stamp = Stamp { signed_at: request.created, fingerprint };
        if !self.identities.used_signatures.insert_nonce(stamp) {
            return Err(Error::Replayed);
        }
        self.store.note_signature(stamp).await?;
        let actor = Actor::of(&account, request.address, Some(stamp));
        if registration.is_some_and(|registration| registration.last_verified_at.is_none()) {
            self.write_with_proof(actor, |_| Ok(())).await?;
        }
        Ok(Session { actor, read_only: false, expires_at: now + replay::WINDOW, token: None })
    }

    /// Forgets some tokens that have expired, and says whether there were any.
    pub async fn expire_tokens(&self) -> Result<bool> {
        let expired = self.store.read(|db| db.expired_tokens()).await?;
        if expired.is_empty() {
            return Ok(false);
        }
        self.store.write(Write::default(), move |tx| tx.delete_tokens(&expired)).await.map(|()| true)
    }
}
