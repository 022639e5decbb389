//! Counters that bound how often, and how many at once.

mod occupancy;
mod rates;
mod sharing;
mod shedding;

use std::net::IpAddr;

pub use occupancy::{Occupancy, Place, Tally};
pub use rates::{Allowance, Budget, Rate, end_of_minute, retry_seconds};
pub use sharing::{Sharing, Spent};
pub use shedding::Shedder;

/// A limit, multiplied by the operator's scale.
pub fn scale(limit: u64, by: f64) -> u64 {
    // Far below where a sum of limits could overflow, and exact as a JSON number.
    const CEILING: u64 = 1 << 53;
    ((limit as f64 * by).ceil() as u64).min(CEILING)
}

/// Who pays for work without a verified identity: an IPv4 address, or the /64 that one IPv6 host can roam in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Address(i64);

impl From<IpAddr> for Address {
    fn from(address: IpAddr) -> Self {
        Self(match address.to_canonical() {
            // No routed IPv6 network has 32 leading zeros.
            IpAddr::V4(address) => address.to_bits().into(),
            IpAddr::V6(address) => (address.to_bits() >> 64) as i64,
        })
    }
}

impl From<Address> for i64 {
    fn from(address: Address) -> i64 {
        address.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_host_is_one_address() {
        let address = |text: &str| Address::from(text.parse::<IpAddr>().unwrap());
        assert_eq!(address("2001:db8::1"), address("2001:db8::ffff:2"));
        assert_ne!(address("2001:db8::1"), address("2001:db8:0:1::1"));
        assert_eq!(address("::ffff:192.0.2.1"), address("192.0.2.1"));
        assert_ne!(address("::ffff:192.0.2.1"), address("::ffff:192.0.2.2"));
    }
}
