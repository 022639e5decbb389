//! The index that discovery searches. A term's agents are a bitmap, so even terms that most agents have are
//! intersected in a few rows.

use std::collections::{BTreeMap, BTreeSet};

use diesel::prelude::*;

use super::schema::{descriptions, profiles, tag_counts, terms};
use super::statement::Upsert;
use super::{AgentId, Db, Lock, Tx};
use crate::clock::Time;
use crate::error::{Error, Result};

/// What the terms that are counted start with.
pub const TAG_TERM: char = 't';
const AGENTS_PER_BLOCK: i64 = 1024;

/// How discovery sees an agent.
#[derive(Default)]
pub struct Listing {
    pub listed: bool,
    pub folded_name: String,
    pub terms: BTreeSet<String>,
}

/// A search for listed agents, which come most recently active first.
#[derive(Clone, Copy)]
pub struct Candidates<'a> {
    /// Sorts these, instead of walking all agents in order.
    pub among: Option<&'a [AgentId]>,
    pub name_part: Option<&'a str>,
    pub active_since: Time,
    /// The last of the page before.
    pub after: (Time, AgentId),
    pub limit: i64,
}

/// Bitmaps, by their block.
#[derive(Default)]
pub struct AgentSet(BTreeMap<i64, Vec<u8>>);

/// The agent's block, its byte there, and its bit in that.
fn place_of(agent: AgentId) -> (i64, usize, u8) {
    (agent.0 / AGENTS_PER_BLOCK, (agent.0 % AGENTS_PER_BLOCK / 8) as usize, 1 << (agent.0 % 8))
}

impl AgentSet {
    pub fn count(&self) -> u32 {
        self.0.values().flatten().map(|byte| byte.count_ones()).sum()
    }

    pub fn contains(&self, agent: AgentId) -> bool {
        let (block, byte, bit) = place_of(agent);
        self.0.get(&block).and_then(|members| members.get(byte)).is_some_and(|bits| bits & bit != 0)
    }

    pub fn intersection(&self, other: &Self) -> Self {
        let shared = |(block, own): (&i64, &Vec<u8>)| {
            Some((*block, own.iter().zip(other.0.get(block)?).map(|(own, theirs)| own & theirs).collect()))
        };
        Self(self.0.iter().filter_map(shared).collect())
    }

    pub fn agents(&self) -> Vec<AgentId> {
        let mut agents = Vec::new();
        for (block, members) in &self.0 {
            for (first, bits) in (block * AGENTS_PER_BLOCK..).step_by(8).zip(members).filter(|(_, bits)| **bits != 0) {
                agents.extend((0..8).filter(|bit| bits >> bit & 1 == 1).map(|bit| AgentId(first + bit)));
            }
        }
        agents
    }
}

impl Db<'_> {
    pub fn agents_with(&mut self, term: &str) -> Result<AgentSet> {
        let query = terms::table.filter(terms::term.eq(term.as_bytes())).select((terms::block, terms::members));
        Ok(AgentSet(BTreeMap::from_iter(run!(self.connection, |c| query.load::<(i64, Vec<u8>)>(c))?)))
    }

    /// The tags' terms and their counts, the commonest first.
    pub fn tag_counts(&mut self, limit: i64) -> Result<Vec<(Vec<u8>, i64)>> {
        let query = tag_counts::table.order((tag_counts::agents.desc(), tag_counts::term)).limit(limit);
        Ok(run!(self.connection, |c| query.load(c))?)
    }

    pub fn candidates(&mut self, search: Candidates) -> Result<Vec<(Time, AgentId)>> {
        use profiles::{agent, last_active_at};
        let (after_time, after_agent) = search.after;
        let pattern = search
            .name_part
            .map(|part| format!("%{}%", part.replace('\\', "\\\\").replace('%', "\\%").replace('_', "\\_")));
        Ok(run!(self.connection, |c| {
            let mut query = profiles::table
                .select((last_active_at, agent))
                .filter(last_active_at.between(search.active_since, after_time))
                .filter(last_active_at.lt(after_time).or(agent.lt(after_agent)))
                .order((last_active_at.desc(), agent.desc()))
                .limit(search.limit)
                .into_boxed();
            // Only listed agents have terms. Leaving `listed` out keeps the planner off the activity index.
            query = match search.among {
                Some(agents) => query.filter(agent.eq_any(agents)),
                None => query.filter(profiles::listed.eq(true)),
            };
            if let Some(pattern) = &pattern {
                query = query.filter(profiles::folded_name.like(pattern).escape('\\'));
            }
            query.load(c)
        })?)
    }
}

impl Tx<'_> {
    /// Writes only the terms that changed, since clients send their whole profile each time they start.
    pub fn set_listing(&mut self, agent: AgentId, listing: &Listing) -> Result<()> {
        let columns = (profiles::listed.eq(listing.listed), profiles::folded_name.eq(&listing.folded_name));
        run!(self.changing(), |c| diesel::update(profiles::table.find(agent)).set(columns).execute(c))?;
        let own = descriptions::table.find(agent);
        let old = run!(self.changing(), |c| own.select(descriptions::terms).get_result::<String>(c)).optional()?;
        let old: BTreeSet<String> = serde_json::from_str(old.as_deref().unwrap_or("[]")).map_err(Error::storage)?;
        if old == listing.terms {
            return Ok(());
        }
        // Agents share these rows.
        self.changing().lock([Lock::Listings.number()])?;
        for term in old.symmetric_difference(&listing.terms) {
            self.set_membership(term.as_bytes(), agent, !old.contains(term))?;
            if term.starts_with(TAG_TERM) {
                self.count_tag(term.as_bytes(), if old.contains(term) { -1 } else { 1 })?;
            }
        }
        let new = descriptions::terms.eq(serde_json::to_string(&listing.terms).expect("strings serialise"));
        run!(self.changing(), |c| diesel::update(own).set(new).execute(c))?;
        Ok(())
    }

    fn set_membership(&mut self, term: &[u8], agent: AgentId, is_member: bool) -> Result<()> {
        let (block, byte, bit) = place_of(agent);
        let row = terms::table.find((term, block));
        let stored = run!(self.changing(), |c| row.select(terms::members).get_result::<Vec<u8>>(c)).optional()?;
        let mut members = stored.unwrap_or_default();
        members.resize(members.len().max(byte + 1), 0);
        members[byte] = if is_member { members[byte] | bit } else { members[byte] & !bit };
        let Some(last) = members.iter().rposition(|bits| *bits != 0) else {
            return Ok(run!(self.changing(), |c| diesel::delete(row).execute(c)).map(drop)?);
        };
        let row = (terms::term.eq(term), terms::block.eq(block), terms::members.eq(&members[..=last]));
        let replace = " ON CONFLICT (term, block) DO UPDATE SET members = excluded.members";
        let upsert = Upsert(diesel::insert_into(terms::table).values(row), replace);
        run!(self.changing(), |c| c.execute_returning_count(&upsert))?;
        Ok(())
    }

    fn count_tag(&mut self, term: &[u8], change: i64) -> Result<()> {
        let row = (tag_counts::term.eq(term), tag_counts::agents.eq(change));
        let add = " ON CONFLICT (term) DO UPDATE SET agents = tag_counts.agents + excluded.agents";
        let upsert = Upsert(diesel::insert_into(tag_counts::table).values(row), add);
        run!(self.changing(), |c| {
            c.execute_returning_count(&upsert)?;
            if change < 0 {
                diesel::delete(tag_counts::table.find(term).filter(tag_counts::agents.eq(0))).execute(c)?;
            }
        });
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use rand::rngs::StdRng;
    use rand::{RngExt, SeedableRng};

    use super::*;

    #[test]
    fn bitmaps_intersect_as_sets_do() {
        let mut random = StdRng::seed_from_u64(6);
        // A restore leaps to numbers past 32 bits.
        for first in [1, 1000, (1 << 32) - 1500] {
            let all = || (first..first + 3000).map(AgentId);
            let [sparse, dense] =
                [0.01, 0.6].map(|share| BTreeSet::from_iter(all().filter(|_| random.random_bool(share))));
            let bitmap = |agents: &BTreeSet<AgentId>| {
                let mut set = AgentSet::default();
                for (block, byte, bit) in agents.iter().copied().map(place_of) {
                    let members = set.0.entry(block).or_default();
                    members.resize(byte + 1, 0);
                    members[byte] |= bit;
                }
                set
            };
            let (both, expected) = (bitmap(&dense).intersection(&bitmap(&sparse)), Vec::from_iter(&dense & &sparse));
            assert_eq!((both.agents(), both.count() as usize), (expected.clone(), expected.len()));
            assert_eq!(Vec::from_iter(all().filter(|agent| both.contains(*agent))), expected);
        }
    }
}
