//! Holds a history to the promise in docs/reliability.md.

#[cfg(test)]
mod tests;

use std::collections::{HashMap, HashSet};

use crate::clients::Failure;
use crate::history::{Content, Event, Sighting, Via};
use crate::mark::{Mark, Role};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    /// Accepted, and no longer there.
    Lost,
    /// Accepted, and never given to a receiver that acknowledges.
    Undelivered,
    Doubled,
    Reordered,
    /// Seen by somebody other than its recipient.
    Leaked,
    /// Seen with other content, or under another sender.
    Altered,
    /// Seen, and never sent.
    Invented,
    /// Delivered again after its acknowledgement was confirmed.
    Revived,
    /// A good proof of identity was refused.
    SignedOut,
    /// A good request got a refusal that no fault explains.
    Misanswered,
}

#[derive(Debug)]
pub struct Violation {
    pub kind: Kind,
    pub mark: Option<Mark>,
    /// The client that suffered it.
    pub by: Role,
    pub detail: String,
}

pub fn check(history: &[Event]) -> Vec<Violation> {
    let mut checker = Checker::default();
    history.iter().for_each(|event| checker.take(event));
    checker.finish()
}

#[derive(Default)]
struct Checker<'a> {
    offered: HashMap<Mark, (Role, Content)>,
    accepted: HashSet<Mark>,
    ids: HashMap<Mark, &'a str>,
    seen: HashSet<(Mark, Via)>,
    /// The highest number that each receiver has seen from each author.
    latest: HashMap<(Role, Role, Via), u32>,
    acknowledged: HashSet<&'a str>,
    deferred: HashSet<Mark>,
    violations: Vec<Violation>,
}

impl<'a> Checker<'a> {
    fn take(&mut self, event: &'a Event) {
        match event {
            Event::Offered { mark, to, content } => drop(self.offered.insert(*mark, (*to, *content))),
            Event::Accepted { mark, id } => {
                self.accepted.insert(*mark);
                self.name(*mark, id, mark.author);
            }
            Event::Seen(sighting) => {
                if let Err(kind) = self.see(sighting) {
                    self.report(kind, sighting.mark, sighting.by, format!("{}, in {:?}", sighting.id, sighting.via));
                }
            }
            Event::Acknowledged { id } => drop(self.acknowledged.insert(id)),
            Event::Deferred { mark } => self.deferred.extend(mark),
            Event::Failed { by, failure } => {
                if let Some(kind) = blame(failure) {
                    self.report(kind, None, *by, failure.to_string());
                }
            }
        }
    }

    fn name(&mut self, mark: Mark, id: &'a str, by: Role) {
        let first = *self.ids.entry(mark).or_insert(id);
        if first != id {
            self.report(Kind::Doubled, Some(mark), by, format!("it is both {first} and {id}"));
        }
    }

    fn see(&mut self, sighting: &'a Sighting) -> Result<(), Kind> {
        let &Sighting { by, via, .. } = sighting;
        let mark = sighting.mark.ok_or(Kind::Invented)?;
        let &(to, content) = self.offered.get(&mark).ok_or(Kind::Invented)?;
        if by != to {
            return Err(Kind::Leaked);
        }
        self.name(mark, &sighting.id, by);
        let is_new = self.seen.insert((mark, via));
        let latest = self.latest.entry((by, mark.author, via)).or_default();
        *latest = mark.number.max(*latest);
        let may_be_late = via == Via::Delivery && self.deferred.contains(&mark);
        match via {
            _ if sighting.content != content || sighting.from.is_some_and(|from| from != mark.author) => {
                Err(Kind::Altered)
            }
            _ if is_new && mark.number < *latest && !may_be_late => Err(Kind::Reordered),
            Via::Delivery if self.acknowledged.contains(&*sighting.id) => Err(Kind::Revived),
            Via::Audit if !is_new => Err(Kind::Doubled),
            _ => Ok(()),
        }
    }

    fn finish(mut self) -> Vec<Violation> {
        for mark in std::mem::take(&mut self.accepted) {
            let (to, id) = (self.offered[&mark].0, self.ids[&mark].to_owned());
            // What a plain poll's lost reply held is to be found under `status=delivered`, where the audit looks.
            let must_be_delivered = Role::SENDERS.contains(&mark.author) && to != Role::PlainPoller;
            if !self.seen.contains(&(mark, Via::Audit)) {
                self.report(Kind::Lost, Some(mark), to, id);
            } else if must_be_delivered && !self.seen.contains(&(mark, Via::Delivery)) {
                self.report(Kind::Undelivered, Some(mark), to, id);
            }
        }
        self.violations
    }

    fn report(&mut self, kind: Kind, mark: Option<Mark>, by: Role, detail: String) {
        self.violations.push(Violation { kind, mark, by, detail });
    }
}

/// Every request of the workload is valid, so a refusal must say that the server is failing or busy.
fn blame(failure: &Failure) -> Option<Kind> {
    match failure {
        _ if matches!(failure.code(), Some("invalid_session" | "timestamp_expired")) => Some(Kind::SignedOut),
        Failure::Refused { code, .. } if code.is_empty() => Some(Kind::Misanswered),
        Failure::Refused { status: 500 | 503, .. } => None,
        Failure::Refused { .. } if !failure.is_shed() => Some(Kind::Misanswered),
        _ => None,
    }
}
