//! The identities that the clients act under, and the history that they share.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use parking_lot::Mutex;
use rand::RngExt;
use rand::rngs::StdRng;
use serde_json::Value;
use tokio_util::sync::CancellationToken;

use crate::clients::{Agent, Failure, Owner, Wire, text};
use crate::history::{Event, Sighting, Via};
use crate::mark::Role;
use crate::rig::Server;

pub struct Cast {
    pub agents: HashMap<Role, Agent>,
    pub talker: Owner,
    pub stranger: Owner,
    pub history: Mutex<Vec<Event>>,
    pub stopping: CancellationToken,
}

impl Cast {
    pub async fn gather(server: &Server, wire: &Wire) -> Result<Self> {
        let mut agents = HashMap::new();
        for role in Role::SENDERS.into_iter().chain(Role::RECEIVERS).chain([Role::Stranger]) {
            agents.insert(role, Agent::join(wire).await?);
        }
        let (talker, stranger) = (server.owner("talker", wire).await?, server.owner("stranger", wire).await?);
        Ok(Self { agents, talker, stranger, history: Mutex::default(), stopping: CancellationToken::new() })
    }

    pub fn record(&self, event: Event) {
        self.history.lock().push(event);
    }

    /// Records a message in either contract's shape, and returns its id.
    pub fn see(&self, message: &Value, by: Role, via: Via) -> String {
        let either = |mrp: &str, ann: &str| text(message.get(mrp).unwrap_or(&message[ann]));
        let (id, sender) = (either("message_id", "id"), either("sender_key", "sender"));
        let author = self.agents.iter().find(|(_, agent)| agent.key() == sender || agent.id == sender);
        let from = Some(author.map_or(Role::Stranger, |(role, _)| *role));
        self.record(Event::Seen(Sighting { from, ..Sighting::of(text(&message["body"]).as_bytes(), id, by, via) }));
        id.to_owned()
    }
}

/// One task of the workload. It makes one request at a time.
pub struct Client {
    pub role: Role,
    pub cast: Arc<Cast>,
    pub rng: StdRng,
}

impl Client {
    pub fn agent(&self) -> &Agent {
        &self.cast.agents[&self.role]
    }

    pub fn one_in(&mut self, times: u32) -> bool {
        self.rng.random_ratio(1, times)
    }

    pub async fn pause(&mut self, most_milliseconds: u64) {
        tokio::time::sleep(Duration::from_millis(self.rng.random_range(0..=most_milliseconds))).await;
    }

    pub async fn back_off(&mut self, failure: Failure) {
        self.cast.record(Event::Failed { by: self.role, failure });
        self.pause(100).await;
    }
}
