//! Rates across nodes. Each node counts by itself, and tells the others what it has counted since it last did.

use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

use parking_lot::Mutex;
use serde::{Deserialize, Serialize};

use crate::clock::Time;

pub trait Meter: Send + Sync {
    fn unshared(&self) -> &Unshared;
    /// Counts another node's calls.
    fn add(&self, key: i64, count: i64, now: Time);
}

/// What the other nodes have not been told. Unset if there are none.
#[derive(Default)]
pub struct Unshared(OnceLock<Mutex<HashMap<i64, i64>>>);

impl Unshared {
    pub(super) fn note(&self, key: i64, count: i64) {
        if let Some(counts) = self.0.get() {
            *counts.lock().entry(key).or_default() += count;
        }
    }
}

/// A meter's name, a key and its calls.
#[derive(Clone, Serialize, Deserialize)]
pub struct Spent(String, i64, i64);

pub struct Sharing {
    has_other_nodes: bool,
    meters: Mutex<HashMap<&'static str, Arc<dyn Meter>>>,
}

impl Sharing {
    pub fn new(has_other_nodes: bool) -> Self {
        Self { has_other_nodes, meters: Mutex::default() }
    }

    pub fn share<M: Meter + 'static>(&self, name: &'static str, meter: M) -> Arc<M> {
        let meter = Arc::new(meter);
        if self.has_other_nodes {
            meter.unshared().0.get_or_init(Mutex::default);
            self.meters.lock().insert(name, meter.clone());
        }
        meter
    }

    pub fn take_unshared(&self) -> Vec<Spent> {
        let mut all = Vec::new();
        for (name, meter) in self.meters.lock().iter() {
            let counts = meter.unshared().0.get().map(|counts| std::mem::take(&mut *counts.lock()));
            all.extend(counts.into_iter().flatten().map(|(key, count)| Spent((*name).to_owned(), key, count)));
        }
        all
    }

    pub fn hear(&self, Spent(name, key, count): Spent, now: Time) {
        if let Some(meter) = self.meters.lock().get(&*name) {
            meter.add(key, count, now);
        }
    }
}
