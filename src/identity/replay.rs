//! Remembers each signature for as long as its timestamp would be accepted.

use std::collections::{BTreeMap, HashMap, HashSet, VecDeque};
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

/// The time before which signatures are forgotten. It follows a step forward only once that has lasted for the window,
/// or they could be replayed when the clock is put right.
#[derive(Default)]
pub struct Horizon(Mutex<VecDeque<(Time, i64)>>);

impl Horizon {
    pub fn at(&self, now: Time, steady: Time) -> Time {
        // The clock's recent leads over steady time, the least first.
        let (lead, mut leads) = (now.0 - steady.0, self.0.lock());
        while leads.pop_back_if(|(_, earlier)| *earlier >= lead).is_some() {}
        leads.push_back((steady, lead));
        while leads.pop_front_if(|(seen, _)| *seen < steady - WINDOW).is_some() {}
        Time(steady.0 + leads[0].1) - WINDOW
    }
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
        let used = Self { by_second: Mutex::default(), nonces: Mutex::default(), pinned: Tally::default() };
        for stamp in db.signatures_since(db.now - WINDOW)? {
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_horizon_follows_a_step_forward_late_and_a_step_back_at_once() {
        let (horizon, minutes) = (Horizon::default(), |count: i64| Time(count * 60_000));
        let at = |now, steady| horizon.at(minutes(now), minutes(steady));
        assert_eq!([at(100, 0), at(221, 1), at(102, 2)], [95, 96, 97].map(minutes));
        assert_eq!([at(223, 3), at(227, 7), at(228, 8), at(50, 9)], [98, 102, 223, 45].map(minutes));
    }
}
