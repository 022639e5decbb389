//! Turns work away while storage is behind: first that of the addresses that bring the most.

use std::time::Duration;

use super::{Address, Place, Tally};
use crate::error::{Error, Limit, Result};

/// Once work has waited this long, an address may have only so many requests open.
const STEPS: [(Duration, u64); 3] =
    [(Duration::from_millis(500), 16), (Duration::from_secs(2), 2), (Duration::from_secs(15), 0)];

#[derive(Default)]
pub struct Shedder(Tally<Address>);

impl Shedder {
    pub fn admit(&self, address: Address, delay: Duration) -> Result<Place<Address>> {
        let (place, open) = self.0.enter(address);
        match STEPS.iter().any(|(from, most)| delay >= *from && open > *most) {
            true => Err(Error::Limited { limit: Limit::Load, retry_after: delay.min(Duration::from_secs(5)) }),
            false => Ok(place),
        }
    }
}
