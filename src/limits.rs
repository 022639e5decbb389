//! Counters that bound how often, and how many at once.

use std::collections::{HashMap, VecDeque};
use std::hash::Hash;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;

use crate::clock::Time;
use crate::error::{Error, Limit, Result};

const WINDOW: Duration = Duration::from_secs(60);

/// A limit, multiplied by the operator's scale.
pub fn scale(limit: u64, by: f64) -> u64 {
    // Far below where a sum of limits could overflow, and exact as a JSON number.
    const CEILING: u64 = 1 << 53;
    ((limit as f64 * by).ceil() as u64).min(CEILING)
}

/// Who pays for work without a verified identity: an IPv4 address, or the /64 that one IPv6 host can roam in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Address(IpAddr);

impl From<IpAddr> for Address {
    fn from(address: IpAddr) -> Self {
        Self(match address.to_canonical() {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        })
    }
}

/// At most so many calls in any minute, for each key.
pub struct Rate<K> {
    kind: Limit,
    most: u64,
    calls: Mutex<HashMap<K, VecDeque<Time>>>,
}

/// The state of a rate limit, just after a call was counted or refused.
#[derive(Clone, Copy, Debug)]
pub struct Allowance {
    pub limit: u64,
    pub remaining: u64,
    pub resets_at: Time,
    refusal: Option<(Limit, Duration)>,
}

impl Allowance {
    pub fn granted(&self) -> Result<()> {
        self.refusal.map_or(Ok(()), |(limit, retry_after)| Err(Error::Limited { limit, retry_after }))
    }
}

impl<K: Eq + Hash> Rate<K> {
    pub fn new(kind: Limit, most: u64) -> Self {
        Self { kind, most, calls: Mutex::default() }
    }

    /// Counts a call, unless that would pass the limit.
    pub fn charge(&self, key: K, now: Time) -> Allowance {
        let mut all = self.calls.lock();
        let calls = all.entry(key).or_default();
        forget_old(calls, now);
        let granted = (calls.len() as u64) < self.most;
        if granted {
            calls.push_back(now);
        }
        let resets_at = *calls.front().unwrap_or(&now) + WINDOW;
        let refusal = (!granted).then(|| (self.kind, resets_at.since(now)));
        Allowance { limit: self.most, remaining: self.most - calls.len() as u64, resets_at, refusal }
    }

    pub fn forget_idle(&self, now: Time) {
        self.calls.lock().retain(|_, calls| {
            forget_old(calls, now);
            !calls.is_empty()
        });
    }
}

fn forget_old(calls: &mut VecDeque<Time>, now: Time) {
    // A call far in the future was counted before the clock was set back.
    while calls.pop_front_if(|call| *call <= now - WINDOW || *call > now + WINDOW).is_some() {}
}

/// At most so many calls in each calendar minute, for each key.
pub struct Budget<K> {
    kind: Limit,
    most: u64,
    /// The end of the minute, and what each key has spent in it.
    spent: Mutex<(Time, HashMap<K, u64>)>,
}

pub fn end_of_minute(now: Time) -> Time {
    Time(now.0 - now.0.rem_euclid(WINDOW.as_millis() as i64)) + WINDOW
}

impl<K: Eq + Hash> Budget<K> {
    pub fn new(kind: Limit, most: u64) -> Self {
        Self { kind, most, spent: Mutex::default() }
    }

    /// Counts a call, unless that would pass the limit.
    pub fn charge(&self, key: K, now: Time) -> Allowance {
        self.charge_up_to(self.most, key, now)
    }

    /// The same, for a key that has a limit of its own.
    pub fn charge_up_to(&self, most: u64, key: K, now: Time) -> Allowance {
        let (resets_at, spent) = &mut *self.spent.lock();
        // A caller may have read the clock just before the minute turned. Any earlier, and the clock was set back.
        if now >= *resets_at || now < *resets_at - WINDOW - Duration::from_secs(1) {
            (*resets_at, *spent) = (end_of_minute(now), HashMap::new());
        }
        let spent = spent.entry(key).or_default();
        let refusal = (*spent >= most).then(|| (self.kind, resets_at.since(now)));
        *spent += u64::from(refusal.is_none());
        Allowance { limit: most, remaining: most.saturating_sub(*spent), resets_at: *resets_at, refusal }
    }

    /// Gives back a call that was charged at `then`.
    pub fn refund(&self, key: &K, then: Time) {
        let (resets_at, spent) = &mut *self.spent.lock();
        if let Some(spent) = spent.get_mut(key).filter(|_| *resets_at == end_of_minute(then)) {
            *spent = spent.saturating_sub(1);
        }
    }
}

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
        Self { kind, most, open: Tally::new() }
    }

    pub fn enter(&self, key: K) -> Result<Place<K>> {
        let (place, count) = self.open.enter(key);
        let refusal = || Error::Limited { limit: self.kind, retry_after: Duration::from_secs(1) };
        (count <= self.most).then_some(place).ok_or_else(refusal)
    }

    pub fn count(&self, key: &K) -> u64 {
        self.open.0.lock().get(key).copied().unwrap_or(0)
    }

    pub fn total(&self) -> u64 {
        self.open.0.lock().values().sum()
    }
}

impl<K: Clone + Eq + Hash> Tally<K> {
    pub fn new() -> Self {
        Self(Arc::default())
    }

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

#[cfg(test)]
mod tests {
    use rand::rngs::StdRng;
    use rand::{RngExt, SeedableRng};

    use super::*;

    #[test]
    fn a_call_is_granted_exactly_when_the_last_minute_has_room() {
        let mut random = StdRng::seed_from_u64(2);
        let rate = Rate::new(Limit::Sends, 5);
        let (mut now, mut granted) = (Time(0), Vec::new());
        for _ in 0..5000 {
            now = now + Duration::from_secs(random.random_range(0..20));
            let in_window = granted.iter().filter(|call| **call > now - WINDOW).count();
            let allowance = rate.charge((), now);
            assert_eq!(allowance.granted().is_ok(), in_window < 5);
            assert_eq!(allowance.remaining as usize, 4usize.saturating_sub(in_window));
            granted.extend(allowance.granted().is_ok().then_some(now));
            if random.random_bool(0.1) {
                rate.forget_idle(now);
            }
        }
    }

    #[test]
    fn a_budget_grants_exactly_what_each_calendar_minute_has_left() {
        let mut random = StdRng::seed_from_u64(4);
        let (budget, mut now, mut spent) = (Budget::new(Limit::Sends, 3), Time(0), HashMap::new());
        for _ in 0..5000 {
            now = now + Duration::from_millis(random.random_range(0..15_000));
            let key = random.random_bool(0.8);
            let spent: &mut u64 = spent.entry((key, now.0 / 60_000)).or_default();
            match budget.charge(key, now).granted() {
                Ok(()) if random.random_bool(0.2) => budget.refund(&key, now),
                Ok(()) => *spent += 1,
                Err(Error::Limited { retry_after, .. }) => {
                    assert_eq!((*spent, retry_after.as_millis() as i64), (3, 60_000 - now.0 % 60_000));
                }
                Err(other) => panic!("{other}"),
            }
            assert!(*spent <= 3);
        }
    }

    #[test]
    fn one_host_is_one_address() {
        let address = |text: &str| Address::from(text.parse::<IpAddr>().unwrap());
        assert_eq!(address("2001:db8::1"), address("2001:db8::ffff:2"));
        assert_ne!(address("2001:db8::1"), address("2001:db8:0:1::1"));
        assert_eq!(address("::ffff:192.0.2.1"), address("192.0.2.1"));
        assert_ne!(address("::ffff:192.0.2.1"), address("::ffff:192.0.2.2"));
    }
}
