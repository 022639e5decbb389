//! A person's answer, turned into a connection and its authorization code.

use std::net::IpAddr;
use std::time::Duration;

use super::tokens::{CODE_PREFIX, secret_for};
use crate::clock::Time;
use crate::error::{Denial, Error, Quota, Result};
use crate::identity::{accounts, credentials};
use crate::relay::Relay;
use crate::seal::Kind;
use crate::settings::Feature;
use crate::store::{AgentId, Custody, Db, Digest, Grant, TokenKind, Tx, Write};

const CODE_LIFETIME: Duration = Duration::from_secs(5 * 60);
const TICKET_LIFETIME: Duration = Duration::from_secs(60 * 60);

/// What an app asks for, once that has been checked.
#[derive(Clone)]
pub struct Authorization {
    pub app: String,
    pub redirect_uri: String,
    pub resource: String,
    pub code_challenge: String,
    pub read_only: bool,
}

/// Which identity the app gets.
pub enum Choice {
    Create { metadata: String },
    Link { code: String },
    Recover { secret: String },
}

/// A consent page's claim on the recovery secret that it shows. Showing that first lets one click create an identity.
pub struct Ticket {
    pub text: String,
    pub recovery_secret: String,
}

impl Authorization {
    fn bound_to<'a>(&'a self, claims: &'a str) -> [&'a [u8]; 4] {
        [claims, &self.app, &self.redirect_uri, &self.code_challenge].map(str::as_bytes)
    }
}

impl Choice {
    /// The agent that the choice names, if it exists already. A form that is sent twice names the same one twice.
    fn agent(&self, db: &mut Db, next_secret: &str) -> Result<Option<(AgentId, bool)>> {
        let earlier = db.token(TokenKind::RecoverySecret, Digest::of(next_secret))?;
        Ok(match (self, earlier) {
            (Self::Link { code }, _) => Some((credentials::owner_of(db, TokenKind::LinkCode, code)?.agent, false)),
            (_, Some(earlier)) => Some((accounts::active(db, earlier.agent)?.agent, true)),
            (Self::Create { .. }, None) => None,
            (Self::Recover { secret }, None) => match credentials::owner_of(db, TokenKind::RecoverySecret, secret)? {
                account if account.custody == Custody::Hosted => Some((account.agent, false)),
                _ => return Err(Denial::HasKey.into()),
            },
        })
    }

    fn apply(&self, tx: &mut Tx, next_secret: &str, most_connections: usize) -> Result<AgentId> {
        let known = self.agent(tx, next_secret)?;
        if let Some((agent, repeated)) = known
            && (repeated || matches!(self, Self::Link { .. }))
            && tx.grants_of(agent)?.len() >= most_connections
        {
            return Err(Error::Full(Quota::Connections));
        }
        let agent = match (self, known) {
            (_, Some((agent, true))) => return Ok(agent),
            (Self::Link { .. }, Some((agent, _))) => {
                return tx.delete_tokens_of(agent, &[TokenKind::LinkCode]).map(|()| agent);
            }
            (_, Some((agent, _))) => {
                let account = accounts::active(tx, agent)?;
                credentials::revoke_everything(tx, &account).map(|()| agent)?
            }
            (Self::Create { metadata }, None) => accounts::insert_hosted(tx, metadata)?,
            (_, None) => return Err(Denial::InvalidCredential.into()),
        };
        credentials::set_recovery_secret(tx, agent, next_secret).map(|()| agent)
    }
}

impl Relay {
    pub fn issue_ticket(&self, asked: &Authorization) -> Ticket {
        let recovery_secret = credentials::mint_secret("rec");
        let claims = format!("{recovery_secret}.{}", (self.clock.now() + TICKET_LIFETIME).0);
        Ticket {
            text: format!("{claims}.{}", self.sealer.tag(Kind::Ticket, &asked.bound_to(&claims))),
            recovery_secret,
        }
    }

    pub fn open_ticket(&self, asked: &Authorization, text: &str) -> Option<Ticket> {
        let (claims, tag) = text.rsplit_once('.')?;
        let (secret, expires_at) = claims.split_once('.')?;
        let holds = self.sealer.has_tag(Kind::Ticket, &asked.bound_to(claims), tag)
            && self.clock.now() < Time(expires_at.parse().ok()?);
        holds.then(|| Ticket { text: text.to_owned(), recovery_secret: secret.to_owned() })
    }

    /// Returns the authorization code.
    pub async fn consent(
        &self,
        asked: Authorization,
        ticket: &Ticket,
        choice: Choice,
        address: IpAddr,
    ) -> Result<String> {
        if let Choice::Create { .. } = choice {
            self.check_running(Feature::HostedSignup)?;
            self.meters.new_agents.charge(address.into(), self.clock.now()).granted()?;
        }
        let next_secret = ticket.recovery_secret.clone();
        let read = move |db: &mut Db| Ok((choice.agent(db, &next_secret)?, choice, next_secret));
        let (known, choice, next_secret) = self.store.read(read).await?;

        let (sealer, most) = (self.sealer.clone(), self.network.limits.connections_per_agent as usize);
        let connect = move |tx: &mut Tx| {
            let Authorization { app, redirect_uri, resource, code_challenge, read_only } = asked.clone();
            let mut grant = Grant {
                agent: choice.apply(tx, &next_secret, most)?,
                app,
                redirect_uri,
                resource,
                code_challenge,
                read_only,
                generation: 0,
                digest: Digest([0; 32]),
                salt: Vec::new(),
                created_at: tx.now,
                renewed_at: tx.now,
                expires_at: tx.now + CODE_LIFETIME,
            };
            let id = tx.insert_grant(&grant)?;
            let code = secret_for(&sealer, CODE_PREFIX, id, 0, &rand::random::<[u8; 16]>());
            grant.digest = Digest::of(&code);
            tx.save_grant(id, &grant)?;
            tx.keep_app_until(&grant.app, grant.expires_at).map(|()| code)
        };
        self.store.write(Write::default().touching(known.map(|(agent, _)| agent)), connect).await
    }
}
