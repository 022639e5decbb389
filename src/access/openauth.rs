//! Access tokens from the OpenAuth issuer that the operator names.

use std::time::Duration;

use jsonwebtoken::jwk::JwkSet;
use jsonwebtoken::{Algorithm, DecodingKey, Validation};
use serde::Deserialize;
use tokio::sync::{Mutex, RwLock};

use super::{CACHED, Caller, Scope};
use crate::clock::Time;
use crate::error::{Denial, Error, Result};
use crate::relay::Relay;
use crate::settings;
use crate::store::{Credential, Digest, Holder, Owner, OwnerId, Write};

/// A made-up key id makes us ask the issuer no more often than this.
const LEAST_AGE: Duration = Duration::from_secs(30);
/// So that a key which the issuer withdraws stops working.
const MOST_AGE: Duration = Duration::from_secs(10 * 60);

pub struct Issuer {
    name: String,
    audiences: Vec<String>,
    http: reqwest::Client,
    /// With the time at which they were last asked for.
    keys: RwLock<(Time, Option<JwkSet>)>,
    fetching: Mutex<()>,
    owners: quick_cache::sync::Cache<String, OwnerId>,
}

#[derive(Deserialize)]
struct Claims {
    mode: String,
    sub: String,
    exp: i64,
}

impl Issuer {
    pub fn of(settings: &settings::One) -> anyhow::Result<Option<Self>> {
        let Some(url) = &settings.openauth_issuer else { return Ok(None) };
        Ok(Some(Self {
            name: url.as_str().trim_end_matches('/').to_owned(),
            audiences: settings.openauth_audiences.clone(),
            http: reqwest::Client::builder().timeout(Duration::from_secs(10)).build()?,
            keys: RwLock::default(),
            fetching: Mutex::default(),
            owners: quick_cache::sync::Cache::new(CACHED),
        }))
    }

    async fn is_due(&self, id: &str, now: Time) -> bool {
        let (asked_at, keys) = &*self.keys.read().await;
        now.since(*asked_at)
            >= if keys.as_ref().is_some_and(|keys| keys.find(id).is_some()) { MOST_AGE } else { LEAST_AGE }
    }

    async fn key(&self, id: &str, now: Time) -> Result<Option<DecodingKey>> {
        if self.is_due(id, now).await
            && let _alone = self.fetching.lock().await
            && self.is_due(id, now).await
        {
            let request = self.http.get(format!("{}/.well-known/jwks.json", self.name)).send();
            let fetched = async { request.await?.error_for_status()?.json::<JwkSet>().await }.await;
            let fetched = fetched.map_err(
                |error| tracing::warn!(error = %error.without_url(), "cannot fetch the OpenAuth issuer's keys"),
            );
            let mut keys = self.keys.write().await;
            *keys = (now, fetched.ok().or(keys.1.take()));
        }
        let keys = self.keys.read().await;
        let keys = keys.1.as_ref().ok_or_else(|| Error::storage("the OpenAuth issuer's keys are not known"))?;
        Ok(keys.find(id).and_then(|key| DecodingKey::from_jwk(key).ok()))
    }

    async fn verify(&self, token: &str, now: Time) -> Result<Option<Claims>> {
        let header = jsonwebtoken::decode_header(token)
            .ok()
            .filter(|header| matches!(header.alg, Algorithm::ES256 | Algorithm::RS512));
        let Some((algorithm, Some(id))) = header.map(|header| (header.alg, header.kid)) else { return Ok(None) };
        let Some(key) = self.key(&id, now).await? else { return Ok(None) };
        let mut rules = Validation::new(algorithm);
        rules.set_issuer(&[&self.name]);
        rules.set_audience(&self.audiences);
        rules.set_required_spec_claims(&["iss", "aud", "sub", "exp"]);
        // Checked below, by our own clock.
        rules.validate_exp = false;
        let claims = jsonwebtoken::decode::<Claims>(token, &key, &rules).ok().map(|token| token.claims);
        Ok(claims
            .filter(|claims| claims.mode == "access" && now.unix_seconds() < claims.exp && !claims.sub.contains('\0')))
    }
}

impl Relay {
    /// Its owner is the subject, in a tenant that is named after the issuer.
    pub async fn admit_openauth(&self, token: &str) -> Result<Caller> {
        let (issuer, now) = (self.access.issuer.as_ref().ok_or(Denial::InvalidCredential)?, self.clock.now());
        let claims = issuer.verify(token, now).await?.ok_or(Denial::InvalidCredential)?;
        let name = Owner { principal: claims.sub.clone(), tenant: issuer.name.clone(), workspace: "default".into() };
        let ensure = self.store.write(Write::default(), move |tx| tx.ensure_owner(&name));
        let owner = issuer.owners.get_or_insert_async(&claims.sub, ensure).await?;
        let rights = Credential {
            owner,
            holder: Holder::Token,
            digest: Digest::of(token),
            revision: 0,
            scopes: Scope::bits(&Scope::ALL),
            created_at: now,
            expires_at: Some(Time(claims.exp.saturating_mul(1000))),
            revoked: false,
            requests_per_minute: None,
            sockets: None,
            daily_tokens: None,
        };
        Ok(Caller::of((-owner.0, rights), 0))
    }
}
