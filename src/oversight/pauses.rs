//! Pausing features. The database has the operator's choice, and each node a copy, so that a request reads nothing.

use std::sync::Arc;
use std::sync::atomic::{AtomicI32, Ordering};
use std::time::Duration;

use crate::error::{Error, Result};
use crate::relay::Relay;
use crate::settings::{Feature, Settings};
use crate::signals::Event;
use crate::store::{Lock, Store, Tx, Write};

const RETRY: Duration = Duration::from_secs(1);

/// Part of the database's format.
fn bit(feature: Feature) -> i32 {
    match feature {
        Feature::Registration => 1,
        Feature::Board => 2,
        Feature::HostedSignup => 4,
    }
}

pub(crate) struct Pauses {
    in_settings: Vec<Feature>,
    stored: AtomicI32,
    /// Keeps an older reading from replacing a newer one.
    reading: tokio::sync::Mutex<()>,
}

impl Pauses {
    pub async fn load(settings: &Settings, store: &Store) -> Result<Self> {
        let stored = store.read(|db| db.pauses()).await?.into();
        Ok(Self { in_settings: settings.ann.paused.clone(), stored, reading: Default::default() })
    }

    pub fn is_in_settings(&self, feature: Feature) -> bool {
        self.in_settings.contains(&feature)
    }
}

/// Keeps this node's copy in step with what other nodes commit.
pub async fn follow(relay: Arc<Relay>) {
    let follow = async {
        loop {
            relay.signals.pauses_changed().await;
            while relay.read_pauses().await.is_err() {
                relay.clock.sleep(RETRY).await;
            }
        }
    };
    relay.stopping.run_until_cancelled(follow).await;
}

impl Relay {
    pub fn is_running(&self, feature: Feature) -> bool {
        !self.pauses.is_in_settings(feature) && self.pauses.stored.load(Ordering::SeqCst) & bit(feature) == 0
    }

    pub(crate) fn check_running(&self, feature: Feature) -> Result<()> {
        if self.is_running(feature) { Ok(()) } else { Err(Error::Paused(feature)) }
    }

    pub(crate) fn paused_features(&self) -> Vec<Feature> {
        Feature::ALL.into_iter().filter(|feature| !self.is_running(*feature)).collect()
    }

    pub async fn set_paused(&self, feature: Feature, paused: bool) -> Result<()> {
        let change = move |tx: &mut Tx| {
            let others = tx.pauses()? & !bit(feature);
            tx.set_pauses(if paused { others | bit(feature) } else { others })?;
            tx.announce(Event::Pauses);
            Ok(())
        };
        self.store.write(Write::default().locking(Lock::Installation), change).await?;
        self.read_pauses().await
    }

    async fn read_pauses(&self) -> Result<()> {
        let _turn = self.pauses.reading.lock().await;
        let stored = self.store.read(|db| db.pauses()).await?;
        let resumed = self.pauses.stored.swap(stored, Ordering::SeqCst) & !stored;
        if resumed & bit(Feature::Board) != 0 {
            // Readers that began to wait during the pause have posts to see.
            self.signals.publish(Event::Post);
        }
        Ok(())
    }
}
