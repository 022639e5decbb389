//! Replacing a key, and the one-time secrets that recover an identity or link an app to it.

use std::time::Duration;

use super::{Attempt, NewKey, Signer, accounts};
use crate::clock::Time;
use crate::error::{Denial, Error, Quota, Result};
use crate::mailbox;
use crate::relay::Relay;
use crate::signals::Event;
use crate::store::{Account, AgentId, Db, Digest, KeyState, PublicKey, Token, TokenKind, Tx, Write};

const LINK_CODE_LIFETIME: Duration = Duration::from_secs(10 * 60);
const NEVER: Time = Time(i64::MAX);

pub fn mint_secret(prefix: &str) -> String {
    format!("{prefix}_{}", hex::encode(rand::random::<[u8; 20]>()))
}

/// The agent whose one-time secret this is. People paste these, often with a space.
pub(crate) fn owner_of(db: &mut Db, kind: TokenKind, secret: &str) -> Result<Account> {
    let token = db.token(kind, Digest::of(secret.trim()))?.ok_or(Denial::InvalidCredential)?;
    accounts::active(db, token.agent)
}

pub(crate) fn set_recovery_secret(tx: &mut Tx, agent: AgentId, secret: &str) -> Result<()> {
    tx.delete_tokens_of(agent, &[TokenKind::RecoverySecret])?;
    tx.insert_token(&Token::new(TokenKind::RecoverySecret, secret, agent, NEVER))
}

/// Ends everything that an earlier holder of the identity could have left behind to keep its access.
pub(crate) fn revoke_everything(tx: &mut Tx, account: &Account) -> Result<()> {
    use TokenKind::*;
    tx.delete_tokens_of(account.agent, &[Session, Access, LinkCode, RecoverySecret, SpentSecret])?;
    for (connection, _) in tx.grants_of(account.agent)? {
        tx.delete_grant(account.agent, connection)?;
    }
    tx.delete_webhook(account.agent)?;
    tx.announce(Event::Standing(account.agent, account.key));
    Ok(())
}

/// Each key that an agent has had costs its sends a lookup. A secret that it holds can always be used.
fn check_rotations(account: &Account, most: u64) -> Result<()> {
    if (account.rotations as u64) < most { Ok(()) } else { Err(Error::Full(Quota::Rotations)) }
}

/// A key on its way to an agent.
#[derive(Clone, Copy)]
struct Replacement {
    key: PublicKey,
    /// The agent that had it when the change was queued, and that the change has locked.
    holder: Option<AgentId>,
}

impl Replacement {
    fn check(&self, tx: &mut Tx, account: &Account) -> Result<()> {
        match tx.standing(self.key)? {
            None => Ok(()),
            Some(holder) if holder.state == KeyState::Retired => Err(Denial::RetiredKey.into()),
            // Anybody can register a key or write to it, so that cannot reserve it.
            Some(holder)
                if holder.state == KeyState::Unproven
                    && !holder.suspended
                    && holder.agent != account.agent
                    && self.holder == Some(holder.agent)
                    && mailbox::can_hand_over(tx, holder.agent)? =>
            {
                Ok(())
            }
            Some(_) => Err(Denial::KeyTaken.into()),
        }
    }

    fn apply(&self, tx: &mut Tx, account: &Account) -> Result<()> {
        if let Some(displaced) = self.holder {
            mailbox::hand_over(tx, displaced, account.agent)?;
            tx.delete_registration(displaced)?;
            tx.mark_displaced(displaced)?;
            tx.announce(Event::Standing(displaced, self.key));
        }
        tx.replace_key(account, self.key)?;
        tx.mark_verified(account.agent)?;
        tx.delete_tokens_of(account.agent, &[TokenKind::Session, TokenKind::LinkCode])?;
        tx.announce(Event::Standing(account.agent, account.key));
        Ok(())
    }
}

impl Relay {
    async fn replacement(&self, NewKey(key): NewKey, write: Write) -> Result<(Replacement, Write)> {
        let holder = self.store.read(move |db| db.standing(key)).await?.map(|standing| standing.agent);
        Ok((Replacement { key, holder }, Write { new_key: Some(key), ..write.touching(holder) }))
    }

    pub async fn rotate_key(&self, Signer(actor): Signer, key: NewKey) -> Result<()> {
        let (replacement, write) = self.replacement(key, actor.write()).await?;
        let most = self.network.limits.rotations_per_agent;
        let rotate = move |tx: &mut Tx| {
            let account = accounts::active(tx, actor.agent)?;
            actor.check_key(tx)?;
            check_rotations(&account, most)?;
            replacement.check(tx, &account)?;
            replacement.apply(tx, &account)
        };
        self.store.write(write, rotate).await
    }

    /// Does not spend the secret.
    pub async fn account_to_recover(&self, secret: String) -> Result<Account> {
        self.store.read(move |db| owner_of(db, TokenKind::RecoverySecret, &secret)).await
    }

    pub async fn recover_with_key(&self, attempt: Attempt, secret: String, key: NewKey) -> Result<()> {
        let agent = attempt.account.agent;
        let write = Write { stamp: Some(attempt.stamp), ..Write::default().touching([agent]) };
        let (replacement, write) = self.replacement(key, write).await?;
        let recover = move |tx: &mut Tx| {
            let account = Some(owner_of(tx, TokenKind::RecoverySecret, &secret)?).filter(|owner| owner.agent == agent);
            let account = account.ok_or(Denial::InvalidCredential)?;
            replacement.check(tx, &account)?;
            replacement.apply(tx, &account)?;
            revoke_everything(tx, &account)
        };
        self.store.write(write, recover).await
    }

    pub async fn issue_recovery_secret(&self, signer: Signer) -> Result<String> {
        self.issue_one_time(signer, TokenKind::RecoverySecret, mint_secret("rec"), NEVER).await
    }

    pub async fn issue_link_code(&self, signer: Signer) -> Result<(String, Time)> {
        let expires_at = self.clock.now() + LINK_CODE_LIFETIME;
        Ok((self.issue_one_time(signer, TokenKind::LinkCode, mint_secret("lnk"), expires_at).await?, expires_at))
    }

    /// An agent has one of each kind at most.
    async fn issue_one_time(
        &self,
        Signer(actor): Signer,
        kind: TokenKind,
        secret: String,
        until: Time,
    ) -> Result<String> {
        let (token, most) = (Token::new(kind, &secret, actor.agent, until), self.network.limits.rotations_per_agent);
        let issue = move |tx: &mut Tx| {
            if kind == TokenKind::RecoverySecret {
                check_rotations(&accounts::active(tx, actor.agent)?, most)?;
            }
            tx.delete_tokens_of(actor.agent, &[kind])?;
            tx.insert_token(&token)
        };
        self.write_with_proof(actor, issue).await.map(|()| secret)
    }
}
