//! Search among public agents.

use super::terms::{self, Term};
use super::{Profile, profile};
use crate::clock::Time;
use crate::error::{Error, Result};
use crate::mailbox::{Page, page_of};
use crate::relay::Relay;
use crate::seal::Kind;
use crate::store::{AgentId, AgentSet, Candidates, Db};

/// How many tags and words one search may have.
pub const MOST_TERMS: usize = 32;
/// With no more agents than this that have every term, sorting them beats walking all agents in order of activity.
const FEW: u32 = 1000;
const LONGEST_STRIDE: i64 = 4096;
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
    /// An agent matches only if it has all of these. Those of a name only narrow the search; `name_part` decides.
    terms: Vec<Term>,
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
        required.extend(name_part.iter().flat_map(|part| terms::name_part(part)).take(MOST_TERMS));
        let plan = Plan {
            terms: Vec::from_iter(required),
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

fn with_every_term(db: &mut Db, terms: &[Term]) -> Result<AgentSet> {
    let Some((first, rest)) = terms.split_first() else { return Ok(AgentSet::default()) };
    let mut agents = db.agents_with(first)?;
    for term in rest {
        if agents.count() > 0 {
            agents = agents.intersection(&db.agents_with(term)?);
        }
    }
    Ok(agents)
}

/// More than the page holds, if there are so many.
fn candidates(db: &mut Db, plan: &Plan) -> Result<Vec<(Time, AgentId)>> {
    let &Plan { active_since, after, limit, .. } = plan;
    let matching = with_every_term(db, &plan.terms)?;
    let mut step =
        Candidates { among: None, name_part: plan.name_part.as_deref(), active_since, after, limit: limit + 1 };
    if matching.count() <= FEW {
        return db.candidates(Candidates { among: Some(&matching.agents()), ..step });
    }
    let mut found = Vec::new();
    loop {
        let walked = db.candidates(step)?;
        found.extend(walked.iter().filter(|(_, agent)| matching.contains(*agent)));
        match walked.last() {
            Some(last) if walked.len() as i64 == step.limit && found.len() as i64 <= limit => {
                (step.after, step.limit) = (*last, LONGEST_STRIDE.min(2 * step.limit));
            }
            _ => return Ok(found),
        }
    }
}
