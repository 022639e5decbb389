//! Who spends the model's tokens.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::time::Duration;

use crate::error::Result;
use crate::relay::Relay;
use crate::store::{Db, Owner, OwnerId};

const MOST_OWNERS: usize = 1000;

pub struct TokenUse {
    pub owner: Owner,
    pub today: i64,
    pub tokens: i64,
}

fn count(db: &mut Db, days: u64) -> Result<Vec<TokenUse>> {
    let today = db.now.start_of_day();
    let mut by_spender = BTreeMap::<i64, (i64, i64)>::new();
    for (day, spender, tokens) in db.tokens_used_since(today - Duration::from_hours(24 * (days - 1)))? {
        let counts = by_spender.entry(spender).or_default();
        *counts = (counts.0 + if day == today { tokens } else { 0 }, counts.1 + tokens);
    }
    let mut by_owner = BTreeMap::<OwnerId, (i64, i64)>::new();
    for (spender, (today, tokens)) in by_spender {
        // A spender that is no credential is an owner's number, negated.
        let owner = db.credential(spender)?.map_or(OwnerId(-spender), |credential| credential.owner);
        let counts = by_owner.entry(owner).or_default();
        *counts = (counts.0 + today, counts.1 + tokens);
    }
    let mut owners = Vec::from_iter(by_owner);
    owners.sort_by_key(|(_, (_, tokens))| Reverse(*tokens));
    owners.truncate(MOST_OWNERS);
    owners.into_iter().map(|(id, (today, tokens))| Ok(TokenUse { owner: db.owner(id)?, today, tokens })).collect()
}

impl Relay {
    /// Over the `days` that end with today, the greatest use first.
    pub async fn list_token_use(&self, days: u64) -> Result<Vec<TokenUse>> {
        self.save_spending().await?;
        self.store.read_apart(move |db| count(db, days.max(1))).await
    }
}
