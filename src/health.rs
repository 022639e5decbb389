//! Whether storage works, found by using it.

use std::time::{Duration, Instant};

use object_store::ObjectStoreExt;
use object_store::path::Path;
use tokio::sync::Mutex;

use crate::blobs::Objects;
use crate::error::{Error, Result};
use crate::relay::Relay;
use crate::store::{PublicKey, Write};

const PATIENCE: Duration = Duration::from_secs(5);

#[derive(Clone, Copy, Debug)]
pub struct Component {
    pub works: bool,
    pub latency: Duration,
}

#[derive(Clone, Copy, Debug)]
pub struct Health {
    pub database: Component,
    pub blobs: Component,
}

/// The last probe, and when it began.
#[derive(Default)]
pub struct Probes(Mutex<Option<(Instant, Health)>>);

impl Relay {
    /// Anybody may ask, so callers that come together share a probe. None gets one that began before it asked.
    pub(crate) async fn check_health(&self) -> Health {
        let asked = Instant::now();
        let mut last = self.probes.0.lock().await;
        if let Some((_, health)) = last.filter(|(began, _)| *began > asked) {
            return health;
        }
        let began = Instant::now();
        let (database, blobs) =
            tokio::join!(self.time("database", self.probe_database()), self.time("blobs", self.objects.probe()));
        last.insert((began, Health { database, blobs })).1
    }

    async fn time(&self, component: &str, probe: impl Future<Output = Result<()>>) -> Component {
        let began = Instant::now();
        let outcome = self.clock.within(PATIENCE, probe).await.unwrap_or_else(|| Err(Error::storage("it is too slow")));
        let works = outcome.inspect_err(|error| tracing::error!(component, %error, "a health probe failed")).is_ok();
        Component { works, latency: began.elapsed() }
    }

    async fn probe_database(&self) -> Result<()> {
        self.store.read(|db| db.standing(PublicKey([0; 32]))).await?;
        self.store.write(Write::default(), |tx| tx.probe()).await
    }
}

impl Objects {
    pub async fn probe(&self) -> Result<()> {
        let path = Path::from("probe");
        self.store.put(&path, "probe".into()).await?;
        self.store.get(&path).await?.bytes().await?;
        Ok(())
    }
}
