//! Who may use the model: the operator's credentials and grants, and tokens from an issuer that the operator trusts.

mod agents;
mod credentials;
mod nostr;
mod openauth;
mod spending;

use std::sync::Arc;
use std::time::Duration;

use quick_cache::sync::Cache;

pub(crate) use agents::is_granted;
pub use credentials::{CredentialDraft, CredentialRecord, Grantee, TOKEN_PREFIX, VOICE_PREFIX};
pub use nostr::NostrRequest;

use crate::clock::Time;
use crate::error::{Denial, Error, Limit, Result};
use crate::identity::Session;
use crate::limits::{Allowance, Budget, Occupancy, Place, Sharing, scale};
use crate::relay::Relay;
use crate::settings::Settings;
use crate::store::{Credential, Digest, Holder, OwnerId, Store};

const CACHED: usize = 10_000;
const YEAR: Duration = Duration::from_secs(365 * 24 * 60 * 60);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Responses = 1,
    Mcp = 2,
    History = 4,
}

impl Scope {
    pub const ALL: [Self; 3] = [Self::Responses, Self::Mcp, Self::History];

    fn bits(scopes: &[Self]) -> i32 {
        scopes.iter().fold(0, |bits, scope| bits | *scope as i32)
    }
}

/// Somebody who has shown a right to the model. Only this module makes one.
#[derive(Clone, Copy, Debug)]
pub struct Caller {
    /// The credential's id, or for an issuer's token its owner's, negated. Limits are counted by it.
    spender: i64,
    rights: Credential,
    is_voice: bool,
    /// The agent's, with which its rights end.
    session: Option<Session>,
    /// In which its rights were read.
    epoch: u64,
}

impl Caller {
    fn of((spender, rights): (i64, Credential), epoch: u64) -> Self {
        Self { spender, rights, is_voice: false, session: None, epoch }
    }

    pub fn owner(&self) -> OwnerId {
        self.rights.owner
    }

    pub fn is_voice(&self) -> bool {
        self.is_voice
    }

    pub fn has(&self, scopes: &[Scope]) -> bool {
        self.rights.scopes & Scope::bits(scopes) == Scope::bits(scopes)
    }

    pub fn require(&self, scopes: &[Scope]) -> Result<()> {
        scopes.iter().find(|scope| !self.has(&[**scope])).map_or(Ok(()), |scope| Err(Denial::LacksScope(*scope).into()))
    }

    fn is_live(&self, now: Time) -> bool {
        !self.rights.revoked && self.rights.expires_at.is_none_or(|expires_at| now < expires_at)
    }
}

pub(crate) struct State {
    known: Cache<(Holder, Digest), Caller>,
    issuer: Option<openauth::Issuer>,
    spending: spending::Spending,
    limits: crate::settings::OneLimits,
    limit_scale: f64,
    requests: Arc<Budget<i64>>,
    sockets: Occupancy<i64>,
}

impl State {
    pub async fn load(settings: &Settings, store: &Store, sharing: &Sharing) -> anyhow::Result<Self> {
        let limits = settings.one.limits.scaled(settings.limit_scale);
        Ok(Self {
            known: Cache::new(CACHED),
            issuer: openauth::Issuer::of(&settings.one)?,
            spending: store.read(spending::Spending::load).await?,
            requests: sharing.share("credentials", Budget::new(Limit::CredentialRequests, limits.requests_per_minute)),
            sockets: Occupancy::new(Limit::AgentSockets, limits.sockets),
            limit_scale: settings.limit_scale,
            limits,
        })
    }

    fn own_or(&self, own: Option<i64>, usual: u64) -> u64 {
        own.map_or(usual, |own| scale(own as u64, self.limit_scale))
    }
}

impl Relay {
    pub(crate) fn charge_request(&self, caller: &Caller) -> Allowance {
        let most = self.access.own_or(caller.rights.requests_per_minute, self.access.limits.requests_per_minute);
        self.access.requests.charge_up_to(most, caller.spender, self.clock.now())
    }

    pub(crate) fn enter_socket(&self, caller: &Caller) -> Result<Place<i64>> {
        let most = self.access.own_or(caller.rights.sockets, self.access.limits.sockets);
        self.access.sockets.enter_up_to(most, caller.spender)
    }

    /// Whether a caller that has been waiting still has its rights.
    pub async fn confirm_caller(&self, caller: &Caller) -> Result<()> {
        let (id, revision) = (caller.spender, caller.rights.revision);
        let holds = caller.is_live(self.clock.now())
            && (id < 0 || caller.epoch == self.signals.credentials_epoch() || {
                let current = self.store.read(move |db| db.credential(id)).await?;
                current.is_some_and(|current| !current.revoked && current.revision == revision)
            });
        match &caller.session {
            _ if !holds => Err(Denial::InvalidCredential.into()),
            Some(session) => Box::pin(self.confirm_session(session)).await,
            None => Ok(()),
        }
    }

    /// Waits until the caller's credential is rotated, revoked or expires, and gives the refusal.
    pub async fn until_access_ends(&self, caller: &Caller) -> Error {
        let mut changes = self.signals.watch_credentials();
        loop {
            let news = caller.session.map(|session| self.signals.watch(session.actor.agent()));
            if let Err(error) = self.confirm_caller(caller).await {
                return error;
            }
            let change = async {
                tokio::select! {
                    _ = changes.changed() => {}
                    Some(_) = async { Some(news?.mail().await) } => {}
                }
            };
            match caller.rights.expires_at {
                // A year at most, since a timer has its own limit.
                Some(end) => drop(self.clock.before(end.min(self.clock.now() + YEAR), change).await),
                None => change.await,
            }
        }
    }
}
