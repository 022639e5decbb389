//! Profiles, and the index of terms that discovery searches.

use std::collections::BTreeSet;

use diesel::prelude::*;

use super::schema::{agents, descriptions, profiles, tag_counts, terms};
use super::statement::Statement;
use super::{AgentId, Db, PublicKey, Tx};
use crate::clock::Time;
use crate::error::Result;

/// The first byte of the terms that are counted.
pub const TAG_TERM: u8 = b't';

#[derive(Debug, Queryable)]
pub struct ProfileRow {
    pub public_key: PublicKey,
    pub suspended: bool,
    pub created_at: Time,
    pub last_active_at: Time,
    /// What the agent says of itself, as JSON.
    pub description: String,
}

/// How discovery sees an agent.
#[derive(Default)]
pub struct Listing {
    pub listed: bool,
    pub folded_name: String,
    pub terms: BTreeSet<Vec<u8>>,
}

/// A search for listed agents, which come most recently active first.
pub struct Candidates<'a> {
    /// Start from the agents with this term and sort them, instead of walking all agents in order.
    pub rare_term: Option<&'a [u8]>,
    pub terms: &'a [Vec<u8>],
    pub name_part: Option<&'a str>,
    pub active_since: Time,
    /// The last of the page before.
    pub after: (Time, AgentId),
    pub limit: i64,
}

impl Db<'_> {
    pub fn profile(&mut self, agent: AgentId) -> Result<Option<ProfileRow>> {
        let query = profiles::table
            .inner_join(agents::table.on(agents::id.eq(profiles::agent)))
            .inner_join(descriptions::table.on(descriptions::agent.eq(profiles::agent)))
            .filter(profiles::agent.eq(agent))
            .select((
                agents::public_key,
                agents::suspended,
                profiles::created_at,
                profiles::last_active_at,
                descriptions::json,
            ));
        Ok(run!(self.connection, |c| query.get_result(c)).optional()?)
    }

    /// Whether more than `count` agents have the term. It reads no more rows than that.
    pub fn is_term_common(&mut self, term: &[u8], count: i64) -> Result<bool> {
        let beyond = terms::table.filter(terms::term.eq(term)).select(terms::agent).offset(count);
        Ok(run!(self.connection, |c| beyond.first::<AgentId>(c)).optional()?.is_some())
    }

    /// The tags' terms and their counts, the commonest first.
    pub fn tag_counts(&mut self, limit: i64) -> Result<Vec<(Vec<u8>, i64)>> {
        let query = tag_counts::table.order((tag_counts::agents.desc(), tag_counts::term)).limit(limit);
        Ok(run!(self.connection, |c| query.load(c))?)
    }

    pub fn candidates(&mut self, search: &Candidates) -> Result<Vec<(Time, AgentId)>> {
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
            query = match search.rare_term {
                Some(term) => {
                    query.filter(agent.eq_any(terms::table.filter(terms::term.eq(term)).select(terms::agent)))
                }
                None => query.filter(profiles::listed.eq(true)),
            };
            for term in search.terms {
                let has_term = terms::table.filter(terms::term.eq(term).and(terms::agent.eq(agent)));
                query = query.filter(diesel::dsl::exists(has_term));
            }
            if let Some(pattern) = &pattern {
                query = query.filter(profiles::folded_name.like(pattern).escape('\\'));
            }
            query.load(c)
        })?)
    }
}

impl Tx<'_> {
    /// Makes an unlisted profile, unless there is one.
    pub fn ensure_profile(&mut self, agent: AgentId, description: &str) -> Result<()> {
        let profile = (
            profiles::agent.eq(agent),
            profiles::listed.eq(false),
            profiles::folded_name.eq(""),
            profiles::created_at.eq(self.now),
            profiles::last_active_at.eq(self.now),
        );
        let description = (descriptions::agent.eq(agent), descriptions::json.eq(description));
        run!(self.changing(), |c| {
            diesel::insert_into(profiles::table).values(profile).on_conflict_do_nothing().execute(c)?;
            diesel::insert_into(descriptions::table).values(description).on_conflict_do_nothing().execute(c)?;
        });
        Ok(())
    }

    pub fn set_description(&mut self, agent: AgentId, json: &str) -> Result<()> {
        let update = diesel::update(descriptions::table.find(agent)).set(descriptions::json.eq(json));
        run!(self.changing(), |c| update.execute(c))?;
        Ok(())
    }

    pub fn set_last_active(&mut self, agent: AgentId, time: Time) -> Result<()> {
        let update = ("UPDATE profiles SET last_active_at = ", time.0);
        Statement([update, (" WHERE agent = ", agent.0), (" AND last_active_at < ", time.0)]).run(self)
    }

    /// Writes only the terms that changed, since clients send their whole profile each time they start.
    pub fn set_listing(&mut self, agent: AgentId, listing: &Listing) -> Result<()> {
        let columns = (profiles::listed.eq(listing.listed), profiles::folded_name.eq(&listing.folded_name));
        run!(self.changing(), |c| {
            diesel::update(profiles::table.find(agent)).set(columns).execute(c)?;
            let old: Vec<Vec<u8>> = terms::table.filter(terms::agent.eq(agent)).select(terms::term).load(c)?;
            let old = BTreeSet::from_iter(old);
            for term in old.symmetric_difference(&listing.terms) {
                let change = if old.contains(term) {
                    diesel::delete(terms::table.find((term, agent))).execute(c)?;
                    -1
                } else {
                    diesel::insert_into(terms::table)
                        .values((terms::term.eq(term), terms::agent.eq(agent)))
                        .execute(c)?;
                    1
                };
                if term.first() != Some(&TAG_TERM) {
                    continue;
                }
                let count: i64 = diesel::insert_into(tag_counts::table)
                    .values((tag_counts::term.eq(term), tag_counts::agents.eq(change)))
                    .on_conflict(tag_counts::term)
                    .do_update()
                    .set(tag_counts::agents.eq(tag_counts::agents + change))
                    .returning(tag_counts::agents)
                    .get_result(c)?;
                if count == 0 {
                    diesel::delete(tag_counts::table.find(term)).execute(c)?;
                }
            }
        });
        Ok(())
    }

    pub fn delete_profile(&mut self, agent: AgentId) -> Result<()> {
        self.set_listing(agent, &Listing::default())?;
        run!(self.changing(), |c| {
            diesel::delete(profiles::table.find(agent)).execute(c)?;
            diesel::delete(descriptions::table.find(agent)).execute(c)?;
        });
        Ok(())
    }
}
