//! Each caller's tokens for the day. They are counted in memory and written by housekeeping, so a request that stores
//! nothing waits for no disk.

use std::collections::HashMap;
use std::time::Duration;

use parking_lot::Mutex;

use super::Caller;
use crate::clock::Time;
use crate::error::{Error, Limit, Result};
use crate::relay::Relay;
use crate::store::{Db, Tx, Write};

const DAY: Duration = Duration::from_secs(24 * 60 * 60);

#[derive(Default)]
struct Count {
    total: i64,
    unsaved: i64,
}

/// By day and spender.
pub struct Spending(Mutex<HashMap<(Time, i64), Count>>);

impl Spending {
    pub fn load(db: &mut Db) -> Result<Self> {
        let day = db.now.start_of_day();
        let counts =
            db.tokens_used_on(day)?.into_iter().map(|(spender, total)| ((day, spender), Count { total, unsaved: 0 }));
        Ok(Self(Mutex::new(counts.collect())))
    }
}

impl Relay {
    /// A request that starts within the budget may end beyond it.
    pub(crate) fn check_token_budget(&self, caller: &Caller) -> Result<()> {
        let (Some(most), now) = (caller.rights.daily_tokens, self.clock.now()) else { return Ok(()) };
        let spent =
            self.access.spending.0.lock().get(&(now.start_of_day(), caller.spender)).map_or(0, |count| count.total);
        let refusal = Error::Limited { limit: Limit::DailyTokens, retry_after: (now.start_of_day() + DAY).since(now) };
        if spent < most { Ok(()) } else { Err(refusal) }
    }

    pub(crate) fn spend_tokens(&self, caller: &Caller, tokens: i64) {
        let mut counts = self.access.spending.0.lock();
        let count = counts.entry((self.clock.now().start_of_day(), caller.spender)).or_default();
        (count.total, count.unsaved) = (count.total + tokens, count.unsaved + tokens);
    }

    /// Takes in what other nodes have saved.
    pub(crate) async fn reload_spending(&self) -> Result<()> {
        let saved = self.store.read(Spending::load).await?.0.into_inner();
        let mut counts = self.access.spending.0.lock();
        for (key, Count { total, .. }) in saved {
            let count = counts.entry(key).or_default();
            count.total = count.total.max(total + count.unsaved);
        }
        Ok(())
    }

    pub(crate) async fn save_spending(&self) -> Result<()> {
        let (counts, today) = (&self.access.spending.0, self.clock.now().start_of_day());
        counts.lock().retain(|(day, _), count| *day >= today || count.unsaved > 0);
        let take = |(key, count): (&(Time, i64), &mut Count)| {
            (count.unsaved > 0).then(|| (*key, std::mem::take(&mut count.unsaved)))
        };
        let mut unsaved = Vec::from_iter(counts.lock().iter_mut().filter_map(take));
        if unsaved.is_empty() {
            return Ok(());
        }
        unsaved.sort_unstable();
        let rows = unsaved.clone();
        let save = move |tx: &mut Tx| {
            rows.iter().try_for_each(|((day, spender), tokens)| tx.add_token_use(*day, *spender, *tokens))
        };
        let restore = |_: &Error| {
            unsaved.iter().for_each(|(key, tokens)| counts.lock().entry(*key).or_default().unsaved += tokens)
        };
        self.store.write(Write::default(), save).await.inspect_err(restore)
    }
}
