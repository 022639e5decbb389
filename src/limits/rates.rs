//! How often.

use std::collections::{HashMap, VecDeque};
use std::marker::PhantomData;
use std::time::Duration;

use parking_lot::{Mutex, MutexGuard};

use super::sharing::{Meter, Unshared};
use crate::clock::Time;
use crate::error::{Error, Limit, Result};

const WINDOW: Duration = Duration::from_secs(60);

/// At most so many calls in any minute, for each key.
pub struct Rate<K> {
    kind: Limit,
    most: u64,
    calls: Mutex<HashMap<i64, VecDeque<Time>>>,
    unshared: Unshared,
    key: PhantomData<fn(K)>,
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

/// A wait as Retry-After gives it: rounded up, and never zero.
pub fn retry_seconds(wait: Duration) -> u64 {
    (wait.as_millis().div_ceil(1000) as u64).max(1)
}

impl<K: Into<i64>> Rate<K> {
    pub fn new(kind: Limit, most: u64) -> Self {
        Self { kind, most, calls: Mutex::default(), unshared: Unshared::default(), key: PhantomData }
    }

    /// Counts a call, unless that would pass the limit.
    pub fn charge(&self, key: K, now: Time) -> Allowance {
        let (key, mut all) = (key.into(), self.calls.lock());
        let calls = all.entry(key).or_default();
        forget_old(calls, now);
        let granted = (calls.len() as u64) < self.most;
        if granted {
            calls.push_back(now);
            self.unshared.note(key, 1);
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

impl<K> Meter for Rate<K> {
    fn unshared(&self) -> &Unshared {
        &self.unshared
    }

    fn add(&self, key: i64, count: i64, now: Time) {
        let mut all = self.calls.lock();
        let calls = all.entry(key).or_default();
        calls.extend(std::iter::repeat_n(now, count.max(0) as usize));
        calls.drain(..calls.len().saturating_sub(self.most as usize));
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
    spent: Mutex<(Time, HashMap<i64, u64>)>,
    unshared: Unshared,
    key: PhantomData<fn(K)>,
}

pub fn end_of_minute(now: Time) -> Time {
    Time(now.0 - now.0.rem_euclid(WINDOW.as_millis() as i64)) + WINDOW
}

impl<K: Into<i64>> Budget<K> {
    pub fn new(kind: Limit, most: u64) -> Self {
        Self { kind, most, spent: Mutex::default(), unshared: Unshared::default(), key: PhantomData }
    }

    /// Counts a call, unless that would pass the limit.
    pub fn charge(&self, key: K, now: Time) -> Allowance {
        self.charge_up_to(self.most, key, now)
    }

    /// The same, for a key that has a limit of its own.
    pub fn charge_up_to(&self, most: u64, key: K, now: Time) -> Allowance {
        let (key, (resets_at, spent)) = (key.into(), &mut *self.minute_of(now));
        let spent = spent.entry(key).or_default();
        let refusal = (*spent >= most).then(|| (self.kind, resets_at.since(now)));
        if refusal.is_none() {
            *spent += 1;
            self.unshared.note(key, 1);
        }
        Allowance { limit: most, remaining: most.saturating_sub(*spent), resets_at: *resets_at, refusal }
    }

    /// Gives back a call that was charged at `then`.
    pub fn refund(&self, key: K, then: Time) {
        let (key, (resets_at, spent)) = (key.into(), &mut *self.spent.lock());
        if let Some(spent) = spent.get_mut(&key).filter(|_| *resets_at == end_of_minute(then)) {
            *spent = spent.saturating_sub(1);
            self.unshared.note(key, -1);
        }
    }
}

impl<K> Budget<K> {
    fn minute_of(&self, now: Time) -> MutexGuard<'_, (Time, HashMap<i64, u64>)> {
        let mut minute = self.spent.lock();
        // A caller may have read the clock just before the minute turned. Any earlier, and the clock was set back.
        if now >= minute.0 || now < minute.0 - WINDOW - Duration::from_secs(1) {
            *minute = (end_of_minute(now), HashMap::new());
        }
        minute
    }
}

impl<K> Meter for Budget<K> {
    fn unshared(&self) -> &Unshared {
        &self.unshared
    }

    fn add(&self, key: i64, count: i64, now: Time) {
        let mut minute = self.minute_of(now);
        let spent = minute.1.entry(key).or_default();
        *spent = spent.saturating_add_signed(count);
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
            let allowance = rate.charge(0, now);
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
                Ok(()) if random.random_bool(0.2) => budget.refund(key, now),
                Ok(()) => *spent += 1,
                Err(Error::Limited { retry_after, .. }) => {
                    assert_eq!((*spent, retry_after.as_millis() as i64), (3, 60_000 - now.0 % 60_000));
                }
                Err(other) => panic!("{other}"),
            }
            assert!(*spent <= 3);
        }
    }
}
