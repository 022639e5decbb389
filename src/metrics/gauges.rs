//! The metrics that are read when somebody asks, and cost nothing otherwise.

use std::time::{Duration, Instant};

use prometheus::{IntGauge, IntGaugeVec};
use tokio::sync::Mutex;

use super::Catalog;
use crate::relay::Relay;
use crate::settings::Feature;
use crate::store::Census;

/// A census reads every message's row. The next waits this many times as long as the last one took, so however often
/// the metrics are asked for, a large database spends a small part of one core on them.
const REST: u32 = 20;
/// A scrape does not wait longer for one. Prometheus gives up after ten seconds.
const PATIENCE: Duration = Duration::from_secs(5);

type Count = fn(&Census) -> i64;

const COUNTS: [(&str, &str, Count); 7] = [
    ("agents", "Agents with a profile or a registration.", |census| census.agents),
    ("suspended_agents", "Suspended agents.", |census| census.suspended_agents),
    ("messages", "Unexpired messages, delivered or not.", |census| census.messages),
    ("waiting_messages", "Unexpired messages that are not delivered.", |census| census.waiting_messages),
    ("queued_deliveries", "Messages that wait for a webhook.", |census| census.queued_deliveries),
    ("blobs", "Unexpired blobs.", |census| census.blobs),
    ("stored_bytes", "What counts against limits.total_bytes.", |census| census.stored_bytes),
];

pub struct Gauges {
    counts: [(IntGauge, Count); COUNTS.len()],
    database_up: IntGauge,
    stored_bytes_limit: IntGauge,
    started: IntGauge,
    sockets: IntGaugeVec,
    paused: IntGaugeVec,
    /// When the next census may be taken. It is held while one is under way.
    census_due: std::sync::Arc<Mutex<Instant>>,
}

impl Gauges {
    pub fn new(all: &Catalog) -> Self {
        all.gauges("build_info", &["version"], "Always 1.").with_label_values(&[crate::VERSION]).set(1);
        Self {
            counts: COUNTS.map(|(name, help, count)| (all.gauge(name, help), count)),
            database_up: all.gauge("database_up", "Whether the database answered the last census."),
            stored_bytes_limit: all.gauge("stored_bytes_limit", "The setting limits.total_bytes, scaled."),
            started: all.gauge("start_time_seconds", "When this node started."),
            sockets: all.gauges("sockets", &["contract"], "Signed-in sockets."),
            paused: all.gauges("feature_paused", &["feature"], "Whether a feature is paused."),
            census_due: Mutex::new(Instant::now()).into(),
        }
    }

    pub async fn refresh(&self, relay: &Relay) {
        self.stored_bytes_limit.set(relay.limits.total_bytes.try_into().unwrap_or(i64::MAX));
        self.started.set(relay.started_at.unix_seconds());
        self.sockets.with_label_values(&["mrp"]).set(relay.meters.sockets.total() as i64);
        self.sockets.with_label_values(&["ann"]).set(relay.network.agent_sockets.total() as i64);
        for feature in Feature::ALL {
            self.paused.with_label_values(&[feature.name()]).set((!relay.is_running(feature)).into());
        }
        relay.clock.within(PATIENCE, self.take_census(relay)).await;
    }

    async fn take_census(&self, relay: &Relay) {
        let mut due = self.census_due.clone().lock_owned().await;
        if Instant::now() < *due {
            return;
        }
        let (counts, database_up) = (self.counts.clone(), self.database_up.clone());
        // All inside the read, which goes on when a scrape stops waiting for it.
        let count = relay.store.read_apart(move |db| {
            let (began, census) = (Instant::now(), db.census()?);
            counts.iter().for_each(|(gauge, count)| gauge.set(count(&census)));
            database_up.set(1);
            *due = Instant::now() + began.elapsed() * REST;
            Ok(())
        });
        if count.await.is_err() {
            self.database_up.set(0);
        }
    }
}
