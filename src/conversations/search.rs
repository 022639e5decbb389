//! Listing and searching an owner's conversations. Its cost follows that owner's words, and nobody else's.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use super::TO_READ;
use super::terms::{self, Unit};
use crate::access::Caller;
use crate::clock::Time;
use crate::error::Result;
use crate::mailbox::Page;
use crate::providers::Embedder;
use crate::relay::Relay;
use crate::store::{Db, OwnerId, Thread, ThreadId, Utterance};

const EXCERPTS: usize = 3;
const MOST_RESULTS: usize = 100;
/// Shared among a query's terms. A term that is in more messages than its share is looked for in the newest.
const MOST_POSTINGS: usize = 10_000;
/// How many of the messages that have every word are read, to see if they have them in order.
const MOST_PHRASE_CHECKS: usize = 300;
const MOST_VECTORS: i64 = 50_000;
/// The search goes on with words alone after this.
const PATIENCE_FOR_VECTOR: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MatchKind {
    Recent,
    Semantic,
    Lexical,
    Phrase,
}

pub struct Excerpt {
    pub utterance: Utterance,
    pub kind: MatchKind,
    /// The weighted share of the query's terms that it has, from 0 to 1.
    pub lexical: f64,
    pub similarity: Option<f64>,
}

pub struct Found {
    pub id: ThreadId,
    pub thread: Thread,
    pub excerpts: Vec<Excerpt>,
}

struct Query {
    owner: OwnerId,
    text: String,
    /// With its model, and the least similarity that counts.
    vector: Option<(Vec<u8>, i64, f64)>,
}

#[derive(Clone, Copy)]
struct Candidate {
    thread: ThreadId,
    lexical: f64,
    similarity: Option<f64>,
    is_phrase: bool,
}

impl Excerpt {
    /// A phrase beats all else. Below that, words and meaning add up.
    fn score(&self) -> f64 {
        f64::from(self.kind == MatchKind::Phrase) * 2.0 + self.lexical + self.similarity.unwrap_or(0.0)
    }

    /// Where in its text the first of the query's words is, roughly.
    pub fn first_match(&self, query: &str) -> usize {
        let (text, query) = (&self.utterance.words.0, terms::folded(query));
        let (folded, words) = (terms::folded(text), terms::words(&query));
        let said = terms::words(&folded);
        let phrase = said.windows(words.len().max(1)).find(|run| *run == words).map(|run| run[0]);
        let longest = || said.iter().rev().filter(|word| words.contains(word)).max_by_key(|word| word.len()).copied();
        let found = phrase.or_else(longest).map(|word| word.as_ptr().addr() - folded.as_ptr().addr());
        found.map_or(0, |place| folded[..place].chars().count())
    }
}

impl Query {
    /// Each term's weight, and the utterances that have any or are near in meaning.
    fn candidates(&self, db: &mut Db, units: &[Unit]) -> Result<(Vec<f64>, HashMap<i64, Candidate>)> {
        let (mut weights, mut candidates, mut left) = (Vec::new(), HashMap::new(), MOST_POSTINGS);
        let blank = |thread| Candidate { thread, lexical: 0.0, similarity: None, is_phrase: false };
        for (place, unit) in units.iter().enumerate() {
            let postings = db.postings(terms::term(self.owner, *unit), (left / (units.len() - place)) as i64)?;
            left -= postings.len();
            let weight = (1.0 + MOST_POSTINGS as f64 / (1 + postings.len()) as f64).ln();
            weights.push(weight);
            postings
                .into_iter()
                .for_each(|(id, thread)| candidates.entry(id).or_insert(blank(thread)).lexical += weight);
        }
        let total: f64 = weights.iter().sum();
        weights
            .iter_mut()
            .chain(candidates.values_mut().map(|one| &mut one.lexical))
            .for_each(|weight| *weight /= total);
        if let Some((wanted, model, least)) = &self.vector {
            db.scan_vectors(self.owner, *model, MOST_VECTORS, |id, thread, vector| {
                let similarity = Embedder::cosine(wanted, vector);
                if similarity >= *least {
                    candidates.entry(id).or_insert(blank(thread)).similarity = Some(similarity);
                }
            })?;
        }
        Ok((weights, candidates))
    }

    /// The best conversations, best first.
    fn rank(&self, db: &mut Db) -> Result<Vec<Found>> {
        let folded = terms::folded(&self.text);
        let phrase = terms::words(&folded);
        let units = Vec::from_iter(terms::units_of_query(&phrase));
        let (weights, candidates) = self.candidates(db, &units)?;
        let rough = |one: &Candidate| f64::from(one.is_phrase) * 2.0 + one.lexical + one.similarity.unwrap_or(0.0);
        let best_first =
            |a: &(i64, Candidate), b: &(i64, Candidate)| rough(&b.1).total_cmp(&rough(&a.1)).then(b.0.cmp(&a.0));
        let mut candidates = Vec::from_iter(candidates);
        candidates.sort_unstable_by(best_first);
        let has_phrase = |words: &[&str]| words.windows(phrase.len()).any(|run| run == phrase);
        let with_every_word = candidates.iter_mut().filter(|(_, one)| one.lexical > 0.999 && units.len() > 1);
        for (id, candidate) in with_every_word.take(MOST_PHRASE_CHECKS) {
            candidate.is_phrase =
                db.utterance(*id)?.is_some_and(|one| has_phrase(&terms::words(&terms::folded(&one.words.0))));
        }
        candidates.sort_by(best_first);

        let (mut found, mut places) = (Vec::<Found>::new(), HashMap::new());
        for (id, candidate) in candidates {
            if !places.contains_key(&candidate.thread) && found.len() < MOST_RESULTS {
                let thread = db.owned_thread(self.owner, candidate.thread)?.filter(|thread| !thread.archived);
                places.insert(candidate.thread, thread.as_ref().map(|_| found.len()));
                found.extend(thread.map(|thread| Found { id: candidate.thread, thread, excerpts: Vec::new() }));
            }
            let Some(Some(place)) = places.get(&candidate.thread) else { continue };
            let excerpts = &mut found[*place].excerpts;
            let Some(mut utterance) = (excerpts.len() < EXCERPTS).then(|| db.utterance(id)).transpose()?.flatten()
            else {
                continue;
            };
            // Only what is indexed is kept.
            utterance.words.0 =
                utterance.words.0[..utterance.words.0.floor_char_boundary(terms::INDEXED_BYTES)].to_owned();
            let text = terms::folded(&utterance.words.0);
            let words = terms::words(&text);
            let has = HashSet::<Unit>::from_iter(terms::units_of_text(&words).filter(|unit| units.contains(unit)));
            let lexical = units
                .iter()
                .zip(&weights)
                .filter(|(unit, _)| has.contains(unit))
                .fold(0.0, |sum, (_, weight)| sum + weight);
            let kind = match (has.len(), candidate.similarity) {
                (0, None) => continue,
                (0, Some(_)) => MatchKind::Semantic,
                _ if has_phrase(&words) => MatchKind::Phrase,
                _ => MatchKind::Lexical,
            };
            excerpts.push(Excerpt { utterance, kind, lexical, similarity: candidate.similarity });
        }
        found.retain_mut(|one| {
            one.excerpts.sort_by(|a, b| b.score().total_cmp(&a.score()));
            !one.excerpts.is_empty()
        });
        found.sort_by(|a, b| b.excerpts[0].score().total_cmp(&a.excerpts[0].score()));
        Ok(found)
    }
}

fn most_recent(db: &mut Db, owner: OwnerId, after: (Time, ThreadId), limit: i64) -> Result<Vec<Found>> {
    let recent = |utterance| Excerpt { utterance, kind: MatchKind::Recent, lexical: 0.0, similarity: None };
    let threads = db.conversations(owner, after, limit)?;
    let describe = |(id, thread)| {
        Ok(Found { id, thread, excerpts: db.last_utterances(id, EXCERPTS as i64)?.into_iter().map(recent).collect() })
    };
    threads.into_iter().map(describe).collect()
}

impl Relay {
    pub async fn find_conversations(
        &self,
        caller: &Caller,
        query: Option<&str>,
        cursor: Option<&str>,
        limit: i64,
    ) -> Result<Page<Found>> {
        caller.require(TO_READ)?;
        let (owner, text, count) = (caller.owner(), query.unwrap_or_default().trim(), limit as usize);
        let place = self.place_of(caller, ("list", text), cursor)?;
        let (mut items, next) = if text.is_empty() {
            let after = place.map_or((Time(i64::MAX), ThreadId(0)), |[time, id]| (Time(time), ThreadId(id)));
            let items = self.store.read(move |db| most_recent(db, owner, after, limit + 1)).await?;
            let next = items.get(count - 1).map(|last| [last.thread.active_at.0, last.id.0]);
            (items, next)
        } else {
            let (query, skipped) = (
                Query { owner, text: text.to_owned(), vector: self.vector_of(text).await },
                place.map_or(0, |[skipped, _]| skipped),
            );
            let ranked = self.store.read(move |db| query.rank(db)).await?;
            (ranked.into_iter().skip(skipped as usize).collect(), Some([skipped + limit, 0]))
        };
        let next_cursor =
            next.filter(|_| items.len() > count).map(|next| self.page_cursor(caller, ("list", text), next));
        items.truncate(count);
        Ok(Page { items, next_cursor })
    }

    async fn vector_of(&self, text: &str) -> Option<(Vec<u8>, i64, f64)> {
        let embedder = self.models.embedder.as_ref()?;
        let vector = embedder.embed(&[text], PATIENCE_FOR_VECTOR).await.ok()??.pop()?;
        Some((vector, embedder.fingerprint, self.models.least_similarity))
    }
}
