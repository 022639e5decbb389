//! Turns work away while storage is behind: first that of the addresses that bring the most.

use std::time::{Duration, Instant};

use parking_lot::Mutex;

use super::{Address, Place, Tally};
use crate::error::{Error, Limit, Result};

/// Once work has waited this long, an address may have only so many requests open.
const STEPS: [(Duration, u64); 2] = [(Duration::from_millis(500), 16), (Duration::from_secs(15), 0)];
/// Shedding ends only when work has waited less than this for a while. Otherwise each lull would let in a new burst.
const CALM_DELAY: Duration = Duration::from_millis(50);
const CALM_TIME: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Shedder {
    open: Tally<Address>,
    sheds_until: Mutex<Option<Instant>>,
}

impl Shedder {
    pub fn admit(&self, address: Address, delay: Duration) -> Result<Place<Address>> {
        let ((place, open), delay) = (self.open.enter(address), self.lasting(delay, Instant::now));
        match STEPS.iter().any(|(from, most)| delay >= *from && open > *most) {
            true => Err(Error::Limited { limit: Limit::Load, retry_after: delay.min(Duration::from_secs(5)) }),
            false => Ok(place),
        }
    }

    /// `delay`, kept up to the first step until it is calm.
    fn lasting(&self, delay: Duration, now: impl Fn() -> Instant) -> Duration {
        let (first, mut until) = (STEPS[0].0, self.sheds_until.lock());
        until.take_if(|until| now() >= *until);
        if delay >= if until.is_some() { CALM_DELAY } else { first } {
            *until = Some(now() + CALM_TIME);
        }
        if until.is_some() { delay.max(first) } else { delay }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shedding_begins_at_a_long_delay_and_ends_after_a_calm_second() {
        let (shedder, start, ms) = (Shedder::default(), Instant::now(), Duration::from_millis);
        let moments = [(0, 499), (1, 500), (900, 50), (1800, 0), (1900, 0), (2000, 499)];
        let sheds = moments.map(|(at, delay)| shedder.lasting(ms(delay), || start + ms(at)) >= STEPS[0].0);
        assert_eq!(sheds, [false, true, true, true, false, false]);
    }
}
