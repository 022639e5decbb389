//! Search among public agents.

use super::terms::{self, Term};
use super::{Profile, profile};
use crate::clock::Time;
use crate::error::{Error, Result};
use crate::mailbox::{Page, page_of};
use crate::relay::Relay;
use crate::seal::Kind;
use crate::store::{AgentId, Candidates, Db};

/// How many tags and words one search may have.
pub const MOST_TERMS: usize = 32;
/// With no more agents than this under a term, sorting them beats walking all agents in order of activity.
const RARE: i64 = 1000;
const CATALOG_TAGS: i64 = 10_000;

#[derive(Clone, Debug, Default)]
pub struct Search {
    pub tags: Vec<String>,
    pub words: Option<String>,
    pub name_part: Option<String>,
    pub active_since: Option<Time>,
    pub cursor: Option<String>,
    pub limit: i64,
}

/// A search, in the index's terms.
struct Plan {
    /// An agent matches only if it has all of these.
    required: Vec<Term>,
    /// These only narrow the search; `name_part` decides.
    name_terms: Vec<Term>,
    name_part: Option<String>,
    active_since: Time,
    after: (Time, AgentId),
    limit: i64,
}

impl Relay {
    pub async fn discover_agents(&self, search: Search) -> Result<Page<Profile>> {
        let after = match &search.cursor {
            Some(cursor) => self.sealer.open(Kind::SearchCursor, cursor).ok_or(Error::ForeignCursor)?,
            None => (i64::MAX, i64::MAX),
        };
        let mut required = search.words.as_deref().map(terms::words).unwrap_or_default();
        if search.words.is_some() && required.is_empty() {
            return Ok(Page { items: Vec::new(), next_cursor: None });
        }
        required.extend(search.tags.iter().map(|tag| terms::tag(tag)));
        if required.len() > MOST_TERMS {
            return Err(Error::TooManyTerms);
        }
        let name_part = search.name_part.as_deref().map(terms::fold);
        let plan = Plan {
            required: Vec::from_iter(required),
            name_terms: name_part.iter().flat_map(|part| terms::name_part(part)).take(MOST_TERMS).collect(),
            name_part,
            active_since: search.active_since.unwrap_or(Time(i64::MIN)),
            after: (Time(after.0), AgentId(after.1)),
            limit: search.limit,
        };
        let found = self.store.read(move |db| {
            let candidates = candidates(db, &plan)?;
            page_of(candidates, plan.limit, |&(_, agent)| {
                let profile =
                    profile::load(db, agent)?.ok_or_else(|| Error::storage("a listed agent has no profile"))?;
                Ok((profile.stored_bytes, profile))
            })
        });
        let (items, last) = found.await?;
        let next_cursor = last.map(|(time, agent)| self.sealer.seal(Kind::SearchCursor, time.0, agent.0));
        Ok(Page { items, next_cursor })
    }

    /// Tags, and how many public agents have each.
    pub async fn list_tags(&self) -> Result<Vec<(String, i64)>> {
        let counts = self.store.read(|db| db.tag_counts(CATALOG_TAGS)).await?;
        Ok(counts.into_iter().map(|(term, count)| (String::from_utf8_lossy(&term[1..]).into_owned(), count)).collect())
    }
}

fn candidates(db: &mut Db, plan: &Plan) -> Result<Vec<(Time, AgentId)>> {
    let mut rare_term = None;
    for term in plan.required.iter().chain(&plan.name_terms) {
        if !db.is_term_common(term, RARE)? {
            rare_term = Some(&term[..]);
            break;
        }
    }
    db.candidates(&Candidates {
        rare_term,
        terms: &plan.required,
        name_part: plan.name_part.as_deref(),
        active_since: plan.active_since,
        after: plan.after,
        limit: plan.limit + 1,
    })
}
