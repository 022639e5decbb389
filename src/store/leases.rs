//! Work that one node at a time does.

use std::time::Duration;

use diesel::prelude::*;

use super::Tx;
use super::schema::leases;
use crate::error::Result;

impl Tx<'_> {
    /// Takes or keeps the lease for `length`, unless another node holds it. With no length, it gives the lease up.
    pub fn claim_lease(&mut self, name: &str, length: Duration) -> Result<bool> {
        let (now, own) = (self.now, (leases::holder.eq(self.node), leases::expires_at.eq(self.now + length)));
        // One that ends far ahead was taken before the clock was set back.
        let is_lapsed = leases::expires_at.not_between(now + Duration::from_millis(1), now + Duration::from_secs(60));
        let free = leases::table.find(name).filter(leases::holder.eq(self.node).or(is_lapsed));
        Ok(run!(self.changing(), |c| {
            diesel::insert_into(leases::table)
                .values((leases::name.eq(name), own))
                .on_conflict_do_nothing()
                .execute(c)?;
            diesel::update(free).set(own).execute(c)? > 0
        }))
    }
}
