//! The state that all the rules share. Each rules module adds its own methods to [`Relay`].

use std::sync::Arc;

use object_store::ObjectStore;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::clock::{Clock, Time};
use crate::error::{Limit, Result};
use crate::limits::{Address, Occupancy, Rate};
use crate::seal::Sealer;
use crate::settings::Settings;
use crate::signals::Signals;
use crate::store::{AgentId, Census, Database, Store};
use crate::webhooks::{Outbound, Resolver};
use crate::{health, identity, settings};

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
    /// Already multiplied by the limit scale.
    pub(crate) limits: settings::Limits,
    pub(crate) meters: Meters,
    pub(crate) store: Store,
    pub(crate) objects: Arc<dyn ObjectStore>,
    pub(crate) sealer: Sealer,
    pub(crate) signals: Arc<Signals>,
    pub(crate) identities: identity::State,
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

impl Relay {
    pub async fn open(
        settings: &Settings,
        database: Database,
        objects: Arc<dyn ObjectStore>,
        environment: Environment,
    ) -> Result<Arc<Self>> {
        let Environment { clock, resolver } = environment;
        let limits = settings.limits.scaled(settings.limit_scale);
        let signals = Arc::new(Signals::default());
        let store = Store::open(database, clock.clone(), signals.clone()).await?;
        Ok(Arc::new(Self {
            started_at: clock.now(),
            strict: settings.strict,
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
            sealer: Sealer::new(store.read(|db| db.seal_key()).await?),
            identities: identity::State::load(&store).await?,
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

    pub async fn take_census(&self) -> Result<Census> {
        self.store.read(|db| db.census()).await
    }
}
