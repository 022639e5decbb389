//! Remembers each signature for as long as its timestamp would be accepted.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::time::Duration;

use ed25519_dalek::Signature;
use parking_lot::Mutex;

use crate::clock::Time;
use crate::error::Result;
use crate::limits::{Place, Tally};
use crate::store::{Db, Stamp};

/// How far a signature's time may be from ours.
pub const WINDOW: Duration = Duration::from_secs(5 * 60);

pub fn is_timely(signed_at: Time, now: Time) -> bool {
    (now - WINDOW..=now + WINDOW).contains(&signed_at)
}

/// Signatures made before this time are forgotten.
pub fn horizon(now: Time) -> Time {
    now - WINDOW
}

/// Eight bytes of `s` tell apart the signatures of one second: `s` depends on a hash of the key and the text, so nobody
/// can aim at another's, and at 20,000 a second two meet by chance once in 3,000 years.
pub fn stamp(signed_at: Time, signature: &Signature) -> Stamp {
    let fingerprint = signature.s_bytes().first_chunk().expect("s has 32 bytes");
    Stamp { signed_at, fingerprint: i64::from_le_bytes(*fingerprint) }
}

pub struct UsedSignatures {
    /// Fingerprints, by the second in which they were signed.
    by_second: Mutex<BTreeMap<i64, HashSet<i64>>>,
    nonces: Mutex<HashMap<i64, Time>>,
    /// The seconds of requests that arrived in time and are not checked yet, as a long upload is not.
    pinned: Tally<i64>,
}

impl UsedSignatures {
    pub fn load(db: &mut Db) -> Result<Self> {
        let used = Self { by_second: Mutex::default(), nonces: Mutex::default(), pinned: Tally::new() };
        for stamp in db.signatures_since(horizon(db.now))? {
            used.insert(stamp);
        }
        Ok(used)
    }

    /// Keeps the signatures of this second for as long as the result lives.
    pub fn pin(&self, signed_at: Time) -> Place<i64> {
        self.pinned.enter(signed_at.unix_seconds()).0
    }

    /// False if the signature was there already.
    pub fn insert(&self, stamp: Stamp) -> bool {
        self.by_second.lock().entry(stamp.signed_at.unix_seconds()).or_default().insert(stamp.fingerprint)
    }

    /// Also false if the fingerprint came with another time, as that of a nonce which is signed again does.
    pub fn insert_nonce(&self, stamp: Stamp) -> bool {
        let is_new = *self.nonces.lock().entry(stamp.fingerprint).or_insert(stamp.signed_at) == stamp.signed_at;
        is_new && self.insert(stamp)
    }

    pub fn forget(&self, horizon: Time) {
        self.nonces.lock().retain(|_, signed_at| *signed_at >= horizon);
        self.by_second.lock().retain(|second, _| *second >= horizon.unix_seconds() || self.pinned.holds(second));
    }
}
