//! How many at once, on this node.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;

use crate::error::{Error, Limit, Result};

/// At most so many things open at once, for each key.
pub struct Occupancy<K> {
    kind: Limit,
    most: u64,
    open: Tally<K>,
}

/// How many things are open, for each key.
pub struct Tally<K>(Arc<Mutex<HashMap<K, u64>>>);

/// One open thing. Dropping it frees its place.
pub struct Place<K: Eq + Hash> {
    key: K,
    open: Arc<Mutex<HashMap<K, u64>>>,
}

impl<K: Clone + Eq + Hash> Occupancy<K> {
    pub fn new(kind: Limit, most: u64) -> Self {
        Self { kind, most, open: Tally::default() }
    }

    pub fn enter(&self, key: K) -> Result<Place<K>> {
        self.enter_up_to(self.most, key)
    }

    /// The same, for a key that has a limit of its own.
    pub fn enter_up_to(&self, most: u64, key: K) -> Result<Place<K>> {
        let (place, count) = self.open.enter(key);
        let refusal = || Error::Limited { limit: self.kind, retry_after: Duration::from_secs(1) };
        (count <= most).then_some(place).ok_or_else(refusal)
    }

    pub fn count(&self, key: &K) -> u64 {
        self.open.0.lock().get(key).copied().unwrap_or(0)
    }

    pub fn total(&self) -> u64 {
        self.open.0.lock().values().sum()
    }
}

impl<K> Default for Tally<K> {
    fn default() -> Self {
        Self(Arc::default())
    }
}

impl<K: Clone + Eq + Hash> Tally<K> {
    /// The new place, and how many the key now has.
    pub fn enter(&self, key: K) -> (Place<K>, u64) {
        let count = *self.0.lock().entry(key.clone()).and_modify(|count| *count += 1).or_insert(1);
        (Place { key, open: self.0.clone() }, count)
    }

    pub fn holds(&self, key: &K) -> bool {
        self.0.lock().contains_key(key)
    }
}

impl<K: Eq + Hash> Drop for Place<K> {
    fn drop(&mut self) {
        let mut open = self.open.lock();
        match open.get_mut(&self.key) {
            Some(count) if *count > 1 => *count -= 1,
            _ => drop(open.remove(&self.key)),
        }
    }
}
