//! A connection's secrets form a chain: the authorization code, then each refresh token. Each names its place in the
//! chain, sealed, so an old one is known for what it is with no record of it.

use std::time::Duration;

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use hmac::{Hmac, KeyInit, Mac};
use sha2::Sha256;

use super::revoke;
use crate::error::{Denial, Error, Result};
use crate::identity::{accounts, sessions};
use crate::relay::Relay;
use crate::seal::{Kind, Sealer};
use crate::store::{ConnectionId, Db, Digest, Grant, Token, TokenKind, Tx, Write};

pub const ACCESS_LIFETIME: Duration = Duration::from_secs(900);
pub const REFRESH_LIFETIME: Duration = Duration::from_secs(90 * 24 * 60 * 60);
pub(super) const CODE_PREFIX: &str = "cod";

pub struct Exchange {
    pub app: Option<String>,
    pub secret: String,
    pub resource: Option<String>,
    pub renewal: Renewal,
}

pub enum Renewal {
    Code { verifier: String, redirect_uri: Option<String> },
    Refresh { read_only: bool },
}

pub struct IssuedTokens {
    pub access: String,
    pub refresh: String,
    pub read_only: bool,
}

pub(super) fn secret_for(sealer: &Sealer, prefix: &str, id: ConnectionId, generation: i64, random: &[u8]) -> String {
    format!("{prefix}_{}{}", sealer.seal(Kind::Grant, id.0, generation), hex::encode(&random[..16]))
}

fn place_of(sealer: &Sealer, secret: &str) -> Option<(ConnectionId, i64)> {
    let (id, generation) = sealer.open_in_secret(Kind::Grant, secret)?;
    Some((ConnectionId(id), generation))
}

/// One exchange, inside its transaction.
struct Renewer {
    exchange: Exchange,
    id: ConnectionId,
    generation: i64,
    sealer: Sealer,
    grace: Duration,
}

impl Renewer {
    /// Derived, so that a parallel refresh can be given it again though only its digest is stored.
    fn successor(&self, salt: &[u8]) -> String {
        let mac = Hmac::<Sha256>::new_from_slice(self.exchange.secret.as_bytes()).expect("any key will do");
        secret_for(&self.sealer, "ref", self.id, self.generation + 1, &mac.chain_update(salt).finalize().into_bytes())
    }

    /// Whether the request is the app's own. Only then may a spent secret revoke anything.
    fn check(&self, grant: &Grant) -> Result<()> {
        let Exchange { app, resource, renewal, .. } = &self.exchange;
        let fits = match renewal {
            Renewal::Refresh { .. } => self.generation > 0,
            Renewal::Code { verifier, redirect_uri } => {
                self.generation == 0
                    && BASE64_URL_SAFE_NO_PAD.encode(Digest::of(verifier).0) == grant.code_challenge
                    && redirect_uri.as_ref().is_none_or(|uri| *uri == grant.redirect_uri)
            }
        };
        if !fits || app.as_ref().is_some_and(|app| *app != grant.app) {
            return Err(Denial::InvalidGrant.into());
        }
        if resource.as_ref().is_some_and(|resource| *resource != grant.resource) {
            return Err(Denial::OtherResource.into());
        }
        Ok(())
    }

    /// `None` if the secret was spent, in which case the connection is gone.
    fn run(&self, tx: &mut Tx) -> Result<Option<IssuedTokens>> {
        let mut grant = tx.grant(self.id)?.ok_or(Denial::InvalidGrant)?;
        accounts::active(tx, grant.agent)?;
        if self.generation < grant.generation {
            let is_previous = self.generation > 0 && Digest::of(&self.successor(&grant.salt)) == grant.digest;
            if !(is_previous && tx.now < grant.renewed_at + self.grace) {
                return revoke(tx, grant.agent, self.id).map(|()| None);
            }
        } else if Digest::of(&self.exchange.secret) == grant.digest {
            grant.salt = rand::random::<[u8; 16]>().into();
            (grant.generation, grant.digest) = (grant.generation + 1, Digest::of(&self.successor(&grant.salt)));
            (grant.renewed_at, grant.expires_at) = (tx.now, tx.now + REFRESH_LIFETIME);
            tx.save_grant(self.id, &grant)?;
            tx.keep_app_until(&grant.app, grant.expires_at)?;
        } else {
            return Err(Denial::InvalidGrant.into());
        }
        let read_only = grant.read_only || matches!(self.exchange.renewal, Renewal::Refresh { read_only: true });
        let access = sessions::mint_token(&self.sealer, "acc", grant.agent);
        let token = Token::new(TokenKind::Access, &access, grant.agent, tx.now + ACCESS_LIFETIME);
        tx.insert_token(&Token { connection: Some(self.id), read_only, resource: Some(grant.resource), ..token })?;
        Ok(Some(IssuedTokens { access, refresh: self.successor(&grant.salt), read_only }))
    }
}

impl Relay {
    pub async fn exchange_for_tokens(&self, exchange: Exchange) -> Result<IssuedTokens> {
        if let Some(app) = &exchange.app {
            self.get_app(app.clone()).await?;
        }
        let (id, generation) = place_of(&self.sealer, &exchange.secret).ok_or(Denial::InvalidGrant)?;
        let grant = self.store.read(move |db| db.grant(id)).await?.ok_or(Denial::InvalidGrant)?;
        let renewer =
            Renewer { exchange, id, generation, sealer: self.sealer.clone(), grace: self.network.refresh_grace };
        renewer.check(&grant)?;
        self.network.renewals.charge(id, self.clock.now()).granted()?;
        let issued = self.store.write(Write::default().touching([grant.agent]), move |tx| renewer.run(tx)).await?;
        issued.ok_or(Error::Denied(Denial::ReusedGrant))
    }

    /// Ends the connection of an access token or a refresh token. Any other text changes nothing.
    pub async fn revoke_by_token(&self, secret: &str) -> Result<()> {
        let (digest, refresh) = (Digest::of(secret), place_of(&self.sealer, secret).filter(|(_, place)| *place > 0));
        let find = move |db: &mut Db| {
            let access = db.token(TokenKind::Access, digest)?.and_then(|token| token.connection);
            let Some(id) = access.or(refresh.map(|(id, _)| id)) else { return Ok(None) };
            Ok(db.grant(id)?.map(|grant| (grant.agent, id)))
        };
        let Some((agent, id)) = self.store.read(find).await? else { return Ok(()) };
        self.store.write(Write::default().touching([agent]), move |tx| revoke(tx, agent, id)).await
    }
}
