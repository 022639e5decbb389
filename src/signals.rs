//! How a commit reaches waiters and caches. All such news passes through [`Signals::publish`].

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

use parking_lot::Mutex;
use tokio::sync::{Notify, watch};

use crate::store::{AgentId, PublicKey};

#[derive(Clone, Copy, Debug, serde::Serialize, serde::Deserialize)]
pub enum Event {
    Mail(AgentId),
    /// The key's agent now has a profile.
    Enrolled(PublicKey),
    /// The agent was suspended, reinstated or deleted, or it lost this key.
    Standing(AgentId, PublicKey),
    /// Some of the agent's tokens no longer work.
    Revoked(AgentId),
    /// A credential for the model was rotated or revoked.
    Credentials,
    Post,
    /// A feature was paused or resumed.
    Pauses,
    WebhookDue,
}

/// Keys and agents share epochs, so a change invalidates this small a part of a cache.
const EPOCHS: usize = 1024;

pub struct Signals {
    /// The value says whether the agent's standing may have changed.
    watched: Mutex<HashMap<AgentId, watch::Sender<bool>>>,
    epochs: Vec<AtomicU64>,
    board: watch::Sender<()>,
    /// It counts their changes.
    credentials: watch::Sender<u64>,
    pauses: Notify,
    webhook_due: Notify,
    /// Whether other nodes' news may be going unheard.
    is_deaf: AtomicBool,
}

impl Default for Signals {
    fn default() -> Self {
        let epochs = std::iter::repeat_with(AtomicU64::default).take(EPOCHS).collect();
        Self {
            watched: Mutex::default(),
            epochs,
            board: watch::Sender::default(),
            credentials: watch::Sender::default(),
            pauses: Notify::new(),
            webhook_due: Notify::new(),
            is_deaf: AtomicBool::new(false),
        }
    }
}

impl Signals {
    pub fn publish(&self, event: Event) {
        match event {
            Event::Mail(agent) => {
                if let Some(watchers) = self.watched.lock().get(&agent) {
                    watchers.send_modify(|_| {});
                }
            }
            Event::Revoked(agent) => {
                self.epoch_of_agent(agent).fetch_add(1, Ordering::SeqCst);
                self.publish(Event::Mail(agent));
            }
            Event::Credentials => self.credentials.send_modify(|epoch| *epoch += 1),
            Event::Post => self.board.send_replace(()),
            Event::Pauses => self.pauses.notify_one(),
            Event::Enrolled(key) => drop(self.epoch_of(&key).fetch_add(1, Ordering::SeqCst)),
            Event::Standing(agent, key) => {
                self.epoch_of(&key).fetch_add(1, Ordering::SeqCst);
                self.epoch_of_agent(agent).fetch_add(1, Ordering::SeqCst);
                if let Some(watchers) = self.watched.lock().remove(&agent) {
                    watchers.send_replace(true);
                }
            }
            Event::WebhookDue => self.webhook_due.notify_one(),
        }
    }

    /// Until `catch_up`, no epoch comes twice, so no cache is believed. Says whether that was so already.
    pub fn go_deaf(&self) -> bool {
        self.is_deaf.swap(true, Ordering::SeqCst)
    }

    /// Acts as if everything had happened, since anything may have.
    pub fn catch_up(&self) {
        for epoch in &self.epochs {
            epoch.fetch_add(1, Ordering::SeqCst);
        }
        [Event::Credentials, Event::Post, Event::Pauses, Event::WebhookDue]
            .into_iter()
            .for_each(|event| self.publish(event));
        self.is_deaf.store(false, Ordering::SeqCst);
        for (_, watchers) in self.watched.lock().drain() {
            watchers.send_replace(true);
        }
    }

    fn current(&self, epoch: &AtomicU64) -> u64 {
        match self.is_deaf.load(Ordering::SeqCst) {
            true => rand::random(),
            false => epoch.load(Ordering::SeqCst),
        }
    }

    /// What was read about `key` holds for as long as this stays what it was before the read.
    pub fn epoch(&self, key: &PublicKey) -> u64 {
        self.current(self.epoch_of(key))
    }

    fn epoch_of(&self, key: &PublicKey) -> &AtomicU64 {
        &self.epochs[usize::from(u16::from_le_bytes([key.0[0], key.0[1]])) % EPOCHS]
    }

    /// The same, for what was read about an agent's tokens.
    pub fn agent_epoch(&self, agent: AgentId) -> u64 {
        self.current(self.epoch_of_agent(agent))
    }

    fn epoch_of_agent(&self, agent: AgentId) -> &AtomicU64 {
        &self.epochs[agent.0 as usize % EPOCHS]
    }

    /// The same, for what was read about any credential for the model.
    pub fn credentials_epoch(&self) -> u64 {
        if self.is_deaf.load(Ordering::SeqCst) { rand::random() } else { *self.credentials.borrow() }
    }

    pub fn watch_credentials(&self) -> watch::Receiver<u64> {
        self.credentials.subscribe()
    }

    pub fn watch_board(&self) -> watch::Receiver<()> {
        self.board.subscribe()
    }

    pub async fn pauses_changed(&self) {
        self.pauses.notified().await;
    }

    pub async fn webhook_due(&self) {
        self.webhook_due.notified().await;
    }

    pub fn watch(self: &Arc<Self>, agent: AgentId) -> Watch {
        let changes = self.watched.lock().entry(agent).or_default().subscribe();
        Watch { signals: self.clone(), agent, changes: Some(changes) }
    }
}

/// News of one agent, from the moment that it was made.
#[derive(Clone)]
pub struct Watch {
    signals: Arc<Signals>,
    agent: AgentId,
    /// Taken on drop.
    changes: Option<watch::Receiver<bool>>,
}

impl Watch {
    /// Waits for mail that arrived since the last call. False once the agent's standing may have changed.
    pub async fn mail(&mut self) -> bool {
        let Some(changes) = &mut self.changes else { return false };
        changes.changed().await.is_ok() && !*changes.borrow_and_update()
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        let mut watched = self.signals.watched.lock();
        self.changes = None;
        if watched.get(&self.agent).is_some_and(|watchers| watchers.receiver_count() == 0) {
            watched.remove(&self.agent);
        }
    }
}
