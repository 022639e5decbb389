//! The signatures that have been used.

use std::collections::HashSet;

use diesel::prelude::*;
use parking_lot::Mutex;

use super::connection::Connection;
use super::schema::signatures;
use super::{Db, Tx};
use crate::clock::Time;
use crate::error::Result;

/// How many old rows one transaction deletes.
pub(super) const SWEEP_ROWS: i64 = 2000;

/// Names a verified signature. The time comes first, so that new rows land together and old ones leave together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Queryable, Insertable)]
#[diesel(table_name = signatures, treat_none_as_default_value = false)]
pub struct Stamp {
    pub signed_at: Time,
    pub fingerprint: i64,
}

/// Signatures on their way to the table.
#[derive(Default)]
pub struct Ledger {
    unsaved: Mutex<Vec<Stamp>>,
    /// Those that the table already held. This node notes each signature once, so another node put them there.
    seen_elsewhere: Mutex<HashSet<Stamp>>,
}

impl Ledger {
    pub fn note(&self, stamp: Stamp) {
        self.unsaved.lock().push(stamp);
    }

    pub fn is_saved(&self) -> bool {
        self.unsaved.lock().is_empty()
    }

    /// Sorted, so that two nodes insert the ones that they share in the same order.
    pub fn take(&self) -> Vec<Stamp> {
        let mut stamps = std::mem::take(&mut *self.unsaved.lock());
        stamps.sort_unstable();
        stamps
    }

    pub fn restore(&self, stamps: &[Stamp]) {
        self.unsaved.lock().extend(stamps);
    }

    pub fn save(&self, tx: &mut Tx, stamps: &[Stamp]) -> Result<()> {
        if let (Connection::Postgres(c), [_, ..]) = (tx.changing(), stamps) {
            let insert =
                insert_all!(signatures, stamps, |row| { signed_at: row.signed_at, fingerprint: row.fingerprint });
            let new = HashSet::<Stamp>::from_iter(insert.on_conflict_do_nothing().get_results(c)?);
            self.seen_elsewhere.lock().extend(stamps.iter().filter(|stamp| !new.contains(stamp)));
            return Ok(());
        }
        for stamp in stamps {
            let insert = diesel::insert_into(signatures::table).values(stamp).on_conflict_do_nothing();
            if run!(tx.changing(), |c| insert.execute(c))? == 0 {
                self.seen_elsewhere.lock().insert(*stamp);
            }
        }
        Ok(())
    }

    pub fn was_seen_elsewhere(&self, stamp: Stamp) -> bool {
        self.seen_elsewhere.lock().contains(&stamp)
    }

    pub fn forget(&self, horizon: Time) {
        self.unsaved.lock().retain(|stamp| stamp.signed_at >= horizon);
        self.seen_elsewhere.lock().retain(|stamp| stamp.signed_at >= horizon);
    }
}

impl Db<'_> {
    pub fn signatures_since(&mut self, horizon: Time) -> Result<Vec<Stamp>> {
        Ok(run!(self.connection, |c| signatures::table.filter(signatures::signed_at.ge(horizon)).load(c))?)
    }

    /// The time through which one sweep should delete, if any signature is older than `horizon`.
    pub(super) fn oldest_signatures(&mut self, horizon: Time) -> Result<Option<Time>> {
        let old = signatures::table.filter(signatures::signed_at.lt(horizon)).select(signatures::signed_at);
        let times: Vec<Time> = run!(self.connection, |c| old.order(signatures::signed_at).limit(SWEEP_ROWS).load(c))?;
        Ok(times.last().copied())
    }
}

impl Tx<'_> {
    pub(super) fn delete_signatures(&mut self, through: Time) -> Result<()> {
        run!(self.changing(), |c| diesel::delete(signatures::table.filter(signatures::signed_at.le(through)))
            .execute(c))?;
        Ok(())
    }
}
