//! Concurrent clients on all three contracts, which keep trying through any fault and record what happens.

mod audit;
mod cast;
pub mod model;
mod receivers;
mod senders;
mod webhook;

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use cast::{Cast, Client};
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use tokio::task::JoinSet;

use crate::clients::{Failure, Wire};
use crate::history::Event;
use crate::mark::Role;
use crate::rig::{Server, eventually};

const PATIENCE: Duration = Duration::from_secs(30);
/// After a crash, a webhook waits out a lease of 30 seconds, and perhaps a retry's pause too.
const DELIVERY_PATIENCE: Duration = Duration::from_secs(120);

pub struct Workload {
    cast: Arc<Cast>,
    writers: JoinSet<()>,
    readers: JoinSet<()>,
}

impl Workload {
    /// The clients go by `wire`, and `server` issues their credentials. It returns once they are all under way.
    pub async fn start(server: &Server, wire: &Wire, rng: &mut StdRng) -> Result<Self> {
        let cast = Arc::new(Cast::gather(server, wire).await?);
        let mut client = |role| Client { role, cast: cast.clone(), rng: StdRng::seed_from_u64(rng.random()) };
        let (mut writers, mut readers) = (JoinSet::new(), JoinSet::new());
        readers.spawn(webhook::register(cast.clone()).await?);
        for role in receiving_clients() {
            readers.spawn(client(role).receive());
        }
        for role in Role::SENDERS {
            writers.spawn(client(role).send());
        }
        writers.spawn(client(Role::Talker).talk());
        let workload = Self { cast, writers, readers };
        workload.advance().await.context("before any fault")?;
        Ok(workload)
    }

    /// Waits until every client has stored or received something more, and returns how long the slowest writer took.
    pub async fn advance(&self) -> Result<Duration> {
        let began = Instant::now();
        let start = self.cast.history.lock().len();
        self.wait_for(Role::authors(), start).await?;
        let took = began.elapsed();
        self.wait_for(receiving_clients(), start).await.map(|()| took)
    }

    /// Keeps them advancing for this long, and returns the longest that a writer took.
    pub async fn advance_for(&self, duration: Duration) -> Result<Duration> {
        let (began, mut longest) = (Instant::now(), Duration::ZERO);
        while began.elapsed() < duration {
            longest = longest.max(self.advance().await?);
        }
        Ok(longest)
    }

    async fn wait_for(&self, roles: impl Iterator<Item = Role>, mut read: usize) -> Result<()> {
        let mut stuck: HashMap<Role, Option<Failure>> = roles.map(|role| (role, None)).collect();
        let look = async || {
            let history = self.cast.history.lock();
            for event in &history[std::mem::replace(&mut read, history.len())..] {
                match event {
                    Event::Accepted { mark, .. } => drop(stuck.remove(&mark.author)),
                    Event::Seen(sighting) => drop(stuck.remove(&sighting.by)),
                    Event::Failed { by, failure } => {
                        stuck.entry(*by).and_modify(|last| *last = Some(failure.clone()));
                    }
                    _ => {}
                }
            }
            ensure!(stuck.is_empty(), "stuck, with their last failures: {stuck:?}");
            Ok(())
        };
        eventually("ordinary callers are served", PATIENCE, look).await
    }

    /// How many attempts have failed in this way.
    pub fn failures(&self, matches: impl Fn(&Failure) -> bool) -> usize {
        let history = self.cast.history.lock();
        history.iter().filter(|event| matches!(event, Event::Failed { failure, .. } if matches(failure))).count()
    }

    /// Lets the writers finish what they have begun, and the receivers empty their inboxes.
    pub async fn stop(&mut self) -> Result<()> {
        self.cast.stopping.cancel();
        let writers = std::mem::take(&mut self.writers).join_all();
        tokio::time::timeout(PATIENCE, writers).await.context("the last writes were never accepted")?;
        for role in Role::RECEIVERS {
            let is_empty = async || {
                // Asking often would be a load of its own.
                tokio::time::sleep(Duration::from_millis(100)).await;
                let page = self.cast.agents[&role].get("/v1/messages?ack=manual&limit=1").await?;
                ensure!(page["messages"][0].is_null(), "{} still waits", page["messages"][0]["message_id"]);
                Ok(())
            };
            eventually(&format!("{role:?} gets all its mail"), DELIVERY_PATIENCE, is_empty).await?;
        }
        self.readers.shutdown().await;
        Ok(())
    }

    /// Reads everything back, once it has stopped, and returns the whole history.
    pub async fn audit(self) -> Result<Vec<Event>> {
        audit::run(&self.cast).await.context("cannot read back what was stored")?;
        Ok(std::mem::take(&mut self.cast.history.lock()))
    }
}

fn receiving_clients() -> impl Iterator<Item = Role> {
    Role::RECEIVERS.into_iter().filter(|role| *role != Role::Webhook)
}
