//! The state that all the rules share. Each rules module adds its own methods to [`Relay`].

use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use object_store::ObjectStore;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::call_log::CallLog;
use crate::clock::{Clock, Time};
use crate::error::{Error, Limit, Result};
use crate::limits::{Address, Budget, Occupancy, Rate};
use crate::resident::Resident;
use crate::seal::Sealer;
use crate::settings::{Feature, Settings};
use crate::signals::Signals;
use crate::store::{AgentId, Census, ConnectionId, Database, Store, Write};
use crate::webhooks::{Outbound, Resolver};
use crate::{access, health, identity, responses, settings};

/// What the relay takes from the world outside, and tests replace.
#[derive(Clone)]
pub struct Environment {
    pub clock: Arc<dyn Clock>,
    pub resolver: Arc<dyn Resolver>,
}

impl Default for Environment {
    fn default() -> Self {
        Self { clock: Arc::new(crate::clock::SystemClock), resolver: Arc::new(crate::webhooks::SystemResolver) }
    }
}

pub struct Relay {
    pub(crate) clock: Arc<dyn Clock>,
    pub(crate) started_at: Time,
    pub(crate) strict: bool,
    /// Whether only approved agents may act.
    pub(crate) is_private: bool,
    /// Already multiplied by the limit scale.
    pub(crate) limits: settings::Limits,
    pub(crate) meters: Meters,
    pub(crate) network: Network,
    pub(crate) store: Store,
    pub(crate) call_log: CallLog,
    pub(crate) objects: Arc<dyn ObjectStore>,
    pub(crate) sealer: Sealer,
    pub(crate) signals: Arc<Signals>,
    pub(crate) identities: identity::State,
    pub(crate) access: access::State,
    pub(crate) models: responses::Models,
    pub(crate) resident: Option<Resident>,
    pub(crate) outbound: Outbound,
    pub(crate) probes: health::Probes,
    /// Ends waits, sockets and background work.
    pub(crate) stopping: CancellationToken,
    /// Work that a shutdown waits for.
    pub(crate) tasks: TaskTracker,
}

pub(crate) struct Meters {
    pub sends: Rate<AgentId>,
    pub polls: Rate<AgentId>,
    pub new_agents: Rate<Address>,
    pub failed_signatures: Rate<Address>,
    pub large_profile_changes: Arc<Rate<Address>>,
    pub unverified: Occupancy<Address>,
    pub agent_sockets: Occupancy<AgentId>,
    pub sockets: Occupancy<()>,
}

/// What governs agents that act under an id.
pub(crate) struct Network {
    /// Already multiplied by the limit scale.
    pub limits: settings::AnnLimits,
    pub paused: Vec<Feature>,
    pub refresh_grace: Duration,
    pub sends: Budget<AgentId>,
    pub new_apps: Budget<Address>,
    pub renewals: Budget<ConnectionId>,
    pub polls: Occupancy<AgentId>,
    pub sockets: Occupancy<()>,
    pub agent_sockets: Occupancy<AgentId>,
}

impl Network {
    fn new(settings: &Settings) -> Self {
        let limits = settings.ann.limits.scaled(settings.limit_scale);
        Self {
            paused: settings.ann.paused.clone(),
            refresh_grace: Duration::from_secs(settings.ann.refresh_grace_seconds.into()),
            sends: Budget::new(Limit::Sends, limits.sends_per_minute),
            new_apps: Budget::new(Limit::AddressRequests, limits.new_apps_per_minute),
            renewals: Budget::new(Limit::AgentRequests, limits.renewals_per_minute),
            polls: Occupancy::new(Limit::WaitingPolls, limits.polls_per_agent),
            sockets: Occupancy::new(Limit::Sockets, limits.sockets),
            agent_sockets: Occupancy::new(Limit::AgentSockets, limits.sockets_per_agent),
            limits,
        }
    }
}

impl Relay {
    pub async fn open(
        settings: &Settings,
        database: Database,
        objects: Arc<dyn ObjectStore>,
        environment: Environment,
    ) -> anyhow::Result<Arc<Self>> {
        let Environment { clock, resolver } = environment;
        let limits = settings.limits.scaled(settings.limit_scale);
        let signals = Arc::new(Signals::default());
        let store = Store::open(database.clone(), clock.clone(), signals.clone()).await;
        let store = store.context("cannot open the database")?;
        let choice = settings.network;
        let is_private = store.write(Write::default(), move |tx| identity::approvals::install(tx, choice)).await?;
        let call_log = CallLog::open(database, settings.ann.country_database.as_deref(), settings.ann.call_log_rows);
        Ok(Arc::new(Self {
            started_at: clock.now(),
            strict: settings.strict,
            is_private,
            meters: Meters {
                sends: Rate::new(Limit::Sends, limits.sends_per_minute),
                polls: Rate::new(Limit::Polls, limits.polls_per_minute),
                new_agents: Rate::new(Limit::NewAgents, limits.new_agents_per_minute),
                failed_signatures: Rate::new(Limit::FailedSignatures, limits.failed_signatures_per_minute),
                large_profile_changes: Rate::new(Limit::LargeProfileChanges, limits.large_profile_changes_per_minute)
                    .into(),
                unverified: Occupancy::new(Limit::Unverified, limits.unverified_per_address),
                agent_sockets: Occupancy::new(Limit::AgentSockets, limits.sockets_per_agent),
                sockets: Occupancy::new(Limit::Sockets, limits.sockets),
            },
            network: Network::new(settings),
            call_log: call_log.await?,
            sealer: Sealer::new(store.read(|db| db.seal_key()).await?),
            identities: identity::State::load(&store).await?,
            access: access::State::load(settings, &store).await?,
            models: responses::Models::of(settings)?,
            resident: Resident::install(settings, &store).await?,
            outbound: Outbound::new(settings.webhooks.allow.iter().map(|network| network.0).collect(), resolver),
            probes: health::Probes::default(),
            stopping: CancellationToken::new(),
            tasks: TaskTracker::new(),
            clock,
            limits,
            store,
            objects,
            signals,
        }))
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    pub(crate) fn is_running(&self, feature: Feature) -> bool {
        !self.network.paused.contains(&feature)
    }

    pub(crate) fn check_running(&self, feature: Feature) -> Result<()> {
        if self.is_running(feature) { Ok(()) } else { Err(Error::Paused(feature)) }
    }

    pub async fn take_census(&self) -> Result<Census> {
        self.store.read(|db| db.census()).await
    }
}
