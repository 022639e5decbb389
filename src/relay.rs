//! The state that all the rules share. Each rules module adds its own methods to [`Relay`].

use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::backup::Backups;
use crate::blobs::Objects;
use crate::call_log::CallLog;
use crate::clock::{Clock, Time};
use crate::error::{Limit, Result};
use crate::limits::{Address, Budget, Occupancy, Place, Rate, Sharing, Shedder};
use crate::metrics::Metrics;
use crate::oversight::pauses::Pauses;
use crate::resident::Resident;
use crate::seal::Sealer;
use crate::settings::Settings;
use crate::signals::Signals;
use crate::store::{AgentId, Census, ConnectionId, Database, Store, Write};
use crate::webhooks::{Outbound, Resolver};
use crate::{access, health, identity, responses, settings};

/// What the relay takes from the world outside, and tests replace.
#[derive(Clone)]
pub struct Environment {
    pub clock: Arc<dyn Clock>,
    pub resolver: Arc<dyn Resolver>,
    /// Shedding goes by the real time, so on a busy machine it would fail tests that are about something else.
    pub sheds_load: bool,
}

impl Default for Environment {
    fn default() -> Self {
        Self {
            clock: Arc::new(crate::clock::SystemClock),
            resolver: Arc::new(crate::webhooks::SystemResolver),
            sheds_load: true,
        }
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
    pub(crate) sharing: Sharing,
    shedder: Shedder,
    sheds_load: bool,
    pub(crate) network: Network,
    pub(crate) store: Store,
    pub(crate) call_log: CallLog,
    pub(crate) objects: Objects,
    pub(crate) sealer: Sealer,
    pub(crate) signals: Arc<Signals>,
    pub(crate) identities: identity::State,
    pub(crate) access: access::State,
    pub(crate) models: responses::Models,
    pub(crate) resident: Option<Resident>,
    pub(crate) outbound: Outbound,
    pub(crate) probes: health::Probes,
    pub(crate) pauses: Pauses,
    pub(crate) backups: Backups,
    pub(crate) metrics: Metrics,
    /// Ends waits, sockets and background work.
    pub(crate) stopping: CancellationToken,
    /// Work that a shutdown waits for.
    pub(crate) tasks: TaskTracker,
}

pub(crate) struct Meters {
    pub sends: Arc<Rate<AgentId>>,
    pub polls: Arc<Rate<AgentId>>,
    pub new_agents: Arc<Rate<Address>>,
    pub failed_signatures: Arc<Rate<Address>>,
    pub large_profile_changes: Arc<Rate<Address>>,
    pub unverified: Occupancy<Address>,
    pub downloads: Occupancy<Address>,
    pub agent_sockets: Occupancy<AgentId>,
    pub sockets: Occupancy<()>,
}

/// What governs agents that act under an id.
pub(crate) struct Network {
    /// Already multiplied by the limit scale.
    pub limits: settings::AnnLimits,
    pub refresh_grace: Duration,
    pub sends: Arc<Budget<AgentId>>,
    pub new_apps: Arc<Budget<Address>>,
    pub renewals: Arc<Budget<ConnectionId>>,
    pub polls: Occupancy<AgentId>,
    pub sockets: Occupancy<()>,
    pub agent_sockets: Occupancy<AgentId>,
}

impl Network {
    fn new(settings: &Settings, sharing: &Sharing) -> Self {
        let limits = settings.ann.limits.scaled(settings.limit_scale);
        Self {
            refresh_grace: Duration::from_secs(settings.ann.refresh_grace_seconds.into()),
            sends: sharing.share("network_sends", Budget::new(Limit::Sends, limits.sends_per_minute)),
            new_apps: sharing
                .share("network_new_apps", Budget::new(Limit::AddressRequests, limits.new_apps_per_minute)),
            renewals: sharing.share("network_renewals", Budget::new(Limit::AgentRequests, limits.renewals_per_minute)),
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
        objects: Objects,
        environment: Environment,
    ) -> anyhow::Result<Arc<Self>> {
        let Environment { clock, resolver, sheds_load } = environment;
        let limits = settings.limits.scaled(settings.limit_scale);
        let signals = Arc::new(Signals::default());
        let store = Store::open(database.clone(), clock.clone(), signals.clone()).await;
        let store = store.context("cannot open the database")?;
        let sharing = Sharing::new(store.is_shared());
        if store.is_shared() {
            signals.go_deaf();
        }
        let choice = settings.network;
        let is_private = store.write(Write::default(), move |tx| identity::approvals::install(tx, choice)).await?;
        let (metrics, backups) = (Metrics::default(), Backups::of(&database));
        let call_log = CallLog::open(database, &settings.ann, metrics.tool_calls.clone());
        Ok(Arc::new(Self {
            started_at: clock.now(),
            strict: settings.strict,
            is_private,
            meters: Meters {
                sends: sharing.share("sends", Rate::new(Limit::Sends, limits.sends_per_minute)),
                polls: sharing.share("polls", Rate::new(Limit::Polls, limits.polls_per_minute)),
                new_agents: sharing.share("new_agents", Rate::new(Limit::NewAgents, limits.new_agents_per_minute)),
                failed_signatures: sharing.share(
                    "failed_signatures",
                    Rate::new(Limit::FailedSignatures, limits.failed_signatures_per_minute),
                ),
                large_profile_changes: sharing.share(
                    "large_profile_changes",
                    Rate::new(Limit::LargeProfileChanges, limits.large_profile_changes_per_minute),
                ),
                downloads: Occupancy::new(Limit::Downloads, limits.downloads_per_address),
                unverified: Occupancy::new(Limit::Unverified, limits.unverified_per_address),
                agent_sockets: Occupancy::new(Limit::AgentSockets, limits.sockets_per_agent),
                sockets: Occupancy::new(Limit::Sockets, limits.sockets),
            },
            network: Network::new(settings, &sharing),
            call_log: call_log.await?,
            sealer: Sealer::new(store.read(|db| db.seal_key()).await?),
            identities: identity::State::load(&store).await?,
            access: access::State::load(settings, &store, &sharing).await?,
            models: responses::Models::of(settings)?,
            resident: Resident::install(settings, &store).await?,
            outbound: Outbound::new(settings.webhooks.allow.iter().map(|network| network.0).collect(), resolver),
            probes: health::Probes::default(),
            pauses: Pauses::load(settings, &store).await?,
            backups,
            metrics,
            stopping: CancellationToken::new(),
            tasks: TaskTracker::new(),
            shedder: Shedder::default(),
            sheds_load,
            sharing,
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

    /// Counts a request as open, unless the server is too far behind to take it.
    pub(crate) fn admit_load(&self, address: std::net::IpAddr) -> Result<Place<Address>> {
        self.shedder.admit(address.into(), if self.sheds_load { self.store.delay() } else { Duration::ZERO })
    }

    pub async fn take_census(&self) -> Result<Census> {
        self.store.read_apart(|db| db.census()).await
    }
}
