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
use crate::store::{Account, AgentId, Custody, Db, Digest, Grant, Token, TokenKind, Tx, Write};

const CODE_LIFETIME: Duration = Duration::from_secs(5 * 60);
const REPEAT_WINDOW: Duration = Duration::from_secs(10);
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

/// What a choice comes to.
enum Step<'a> {
    Create {
        metadata: &'a str,
    },
    Link {
        agent: AgentId,
        again: String,
    },
    Recover(Account, String),
    /// The form was sent twice, as a double click does.
    Repeat(AgentId),
}

impl Choice {
    fn step(&self, db: &mut Db, next_secret: &str) -> Result<Step<'_>> {
        let mut owner = |kind, secret: &str| match credentials::owner_of(db, kind, secret) {
            Err(Error::Denied(Denial::InvalidCredential)) => Ok(None),
            found => found.map(Some),
        };
        let repeat = |earlier: Option<Account>| earlier.map(|account| Step::Repeat(account.agent));
        // A secret that is spent leaves a mark that only the same form can match.
        let again = |secret: &str| format!("{}{next_secret}", secret.trim());
        let step = match self {
            Self::Create { metadata } => {
                repeat(owner(TokenKind::RecoverySecret, next_secret)?).or(Some(Step::Create { metadata }))
            }
            Self::Link { code } => match owner(TokenKind::LinkCode, code)? {
                Some(account) => Some(Step::Link { agent: account.agent, again: again(code) }),
                None => repeat(owner(TokenKind::SpentSecret, &again(code))?),
            },
            Self::Recover { secret } => match owner(TokenKind::RecoverySecret, secret)? {
                Some(account) if account.custody != Custody::Hosted => return Err(Denial::HasKey.into()),
                Some(account) => Some(Step::Recover(account, again(secret))),
                None => repeat(owner(TokenKind::SpentSecret, &again(secret))?),
            },
        };
        Ok(step.ok_or(Denial::InvalidCredential)?)
    }
}

impl Step<'_> {
    fn agent(&self) -> Option<AgentId> {
        match self {
            Self::Create { .. } => None,
            Self::Link { agent, .. } | Self::Recover(Account { agent, .. }, _) | Self::Repeat(agent) => Some(*agent),
        }
    }

    fn take(self, tx: &mut Tx, next_secret: &str, most_connections: usize) -> Result<AgentId> {
        if let Self::Link { agent, .. } | Self::Repeat(agent) = self
            && tx.grants_of(agent)?.len() >= most_connections
        {
            return Err(Error::Full(Quota::Connections));
        }
        let (agent, again) = match self {
            Self::Repeat(agent) => return Ok(agent),
            Self::Create { metadata } => {
                let agent = accounts::insert_keyless(tx, Custody::Hosted, metadata)?;
                return credentials::set_recovery_secret(tx, agent, next_secret).map(|()| agent);
            }
            Self::Link { agent, again } => (agent, again),
            Self::Recover(account, again) => {
                credentials::revoke_everything(tx, &account)?;
                // The same page may have created an identity by mistake. Its secret is the one that the person saves.
                tx.delete_tokens(&[Digest::of(next_secret)])?;
                credentials::set_recovery_secret(tx, account.agent, next_secret)?;
                (account.agent, again)
            }
        };
        tx.delete_tokens_of(agent, &[TokenKind::LinkCode])?;
        tx.insert_token(&Token::new(TokenKind::SpentSecret, &again, agent, tx.now + REPEAT_WINDOW)).map(|()| agent)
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
        let read = move |db: &mut Db| Ok((choice.step(db, &next_secret)?.agent(), choice, next_secret));
        let (known, choice, next_secret) = self.store.read(read).await?;

        let (sealer, most) = (self.sealer.clone(), self.network.limits.connections_per_agent as usize);
        let connect = move |tx: &mut Tx| {
            let Authorization { app, redirect_uri, resource, code_challenge, read_only } = asked.clone();
            let agent = choice.step(tx, &next_secret)?.take(tx, &next_secret, most)?;
            // A new identity is kept, so that the operator has something to approve.
            if tx.is_barred(agent)? {
                return Ok(Err(Denial::Unapproved(agent)));
            }
            let mut grant = Grant {
                agent,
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
            tx.keep_app_until(&grant.app, grant.expires_at).map(|()| Ok(code))
        };
        Ok(self.store.write(Write::default().touching(known), connect).await??)
    }
}
