//! What was said in conversations, with its index of words and its vectors.

use diesel::connection::DefaultLoadingMode;
use diesel::prelude::*;

use super::connection::Connection;
use super::schema::{postings, utterances, vectors};
use super::statement::Statement;
use super::{Db, Label, OwnerId, ThreadId, Tx};
use crate::clock::Time;
use crate::error::Result;

#[derive(Clone, Debug, Queryable, Selectable)]
#[diesel(table_name = utterances)]
pub struct Utterance {
    pub id: i64,
    pub thread: ThreadId,
    pub owner: OwnerId,
    pub by_user: bool,
    pub voice: bool,
    pub at: Time,
    pub words: Label,
}

/// Something to record, with the terms under which it is found.
#[derive(Clone, Debug)]
pub struct Remark {
    pub by_user: bool,
    pub words: Label,
    pub terms: Vec<i64>,
}

impl Db<'_> {
    pub fn utterance(&mut self, id: i64) -> Result<Option<Utterance>> {
        let query = utterances::table.find(id);
        Ok(run!(self.connection, |c| query.select(Utterance::as_select()).get_result(c)).optional()?)
    }

    pub fn utterances_after(&mut self, thread: ThreadId, after: i64, limit: i64) -> Result<Vec<Utterance>> {
        let query = utterances::table.filter(utterances::thread.eq(thread).and(utterances::id.gt(after)));
        Ok(run!(self.connection, |c| query.order(utterances::id).limit(limit).select(Utterance::as_select()).load(c))?)
    }

    pub fn last_utterances(&mut self, thread: ThreadId, limit: i64) -> Result<Vec<Utterance>> {
        let query = utterances::table.filter(utterances::thread.eq(thread)).order(utterances::id.desc()).limit(limit);
        Ok(run!(self.connection, |c| query.select(Utterance::as_select()).load(c))?)
    }

    /// The newest utterances that have `term`, with their threads.
    pub fn postings(&mut self, term: i64, limit: i64) -> Result<Vec<(i64, ThreadId)>> {
        let query = postings::table.filter(postings::term.eq(term)).order(postings::utterance.desc()).limit(limit);
        Ok(run!(self.connection, |c| query.select((postings::utterance, postings::thread)).load(c))?)
    }

    /// Those with no vector from `model`.
    pub fn unembedded(&mut self, model: i64, limit: i64) -> Result<Vec<Utterance>> {
        // Two ranges, since `!=` cannot use the index.
        let (below, above) = (utterances::embedded_with.lt(model), utterances::embedded_with.gt(model));
        Ok(run!(self.connection, |c| {
            let some = utterances::table.filter(below).limit(limit).select(Utterance::as_select()).load(c)?;
            if some.is_empty() {
                utterances::table.filter(above).limit(limit).select(Utterance::as_select()).load(c)?
            } else {
                some
            }
        }))
    }

    /// Shows `visit` the owner's newest vectors from `model`, each with its utterance and thread.
    pub fn scan_vectors(
        &mut self,
        owner: OwnerId,
        model: i64,
        limit: i64,
        mut visit: impl FnMut(i64, ThreadId, &[u8]),
    ) -> Result<()> {
        let query = vectors::table.filter(vectors::owner.eq(owner).and(vectors::model.eq(model)));
        let query = query.order(vectors::utterance.desc()).limit(limit).select((
            vectors::utterance,
            vectors::thread,
            vectors::vector,
        ));
        run!(self.connection, |c| for row in query.load_iter::<(i64, ThreadId, Vec<u8>), DefaultLoadingMode>(c)? {
            let (utterance, thread, vector) = row?;
            visit(utterance, thread, &vector);
        });
        Ok(())
    }
}

impl Tx<'_> {
    pub fn insert_utterance(&mut self, owner: OwnerId, thread: ThreadId, voice: bool, remark: &Remark) -> Result<()> {
        use utterances::{at, by_user, embedded_with, terms, words};
        let listed = Vec::from_iter(remark.terms.iter().flat_map(|term| term.to_le_bytes()));
        self.usage.add_owned(owner, (remark.words.0.len() + listed.len()) as i64);
        let place = (utterances::owner.eq(owner), utterances::thread.eq(thread), at.eq(self.now), embedded_with.eq(0));
        let row =
            (place, by_user.eq(remark.by_user), utterances::voice.eq(voice), words.eq(&remark.words), terms.eq(listed));
        let id = insert_for_id!(self, diesel::insert_into(utterances::table).values(row), utterances::id)?;
        if let Connection::Postgres(c) = self.changing() {
            insert_all!(postings, remark.terms, |term| { term: term, utterance: id, thread: thread }).execute(c)?;
            return Ok(());
        }
        for term in &remark.terms {
            let row = (postings::term.eq(term), postings::utterance.eq(id), postings::thread.eq(thread));
            run!(self.changing(), |c| diesel::insert_into(postings::table).values(row).execute(c))?;
        }
        Ok(())
    }

    /// `None` marks one that the model cannot take. Does nothing if the utterance is gone.
    pub fn put_vector(&mut self, utterance: &Utterance, model: i64, vector: Option<&[u8]>) -> Result<()> {
        let mark = diesel::update(utterances::table.find(utterance.id)).set(utterances::embedded_with.eq(model));
        let (true, Some(vector)) = (run!(self.changing(), |c| mark.execute(c))? > 0, vector) else { return Ok(()) };
        let columns = (vectors::model.eq(model), vectors::vector.eq(vector));
        let place = (
            vectors::owner.eq(utterance.owner),
            vectors::utterance.eq(utterance.id),
            vectors::thread.eq(utterance.thread),
        );
        let insert = diesel::insert_into(vectors::table).values((place, columns));
        run!(self.changing(), |c| insert
            .on_conflict((vectors::owner, vectors::utterance))
            .do_update()
            .set(columns)
            .execute(c))?;
        Ok(())
    }

    /// Deletes some of a thread's. Returns how many rows that was, and whether more may be left.
    pub(super) fn delete_utterances(&mut self, owner: OwnerId, thread: ThreadId, limit: i64) -> Result<(usize, bool)> {
        const MOST_ROWS: usize = 2000;
        let query = utterances::table.filter(utterances::thread.eq(thread)).limit(limit);
        let query = query.select((utterances::id, utterances::words, utterances::terms));
        let some: Vec<(i64, Label, Vec<u8>)> = run!(self.changing(), |c| query.load(c))?;
        let mut rows = 0;
        for (id, words, terms) in &some {
            if rows > MOST_ROWS {
                return Ok((rows, true));
            }
            self.usage.add_owned(owner, -((words.0.len() + terms.len()) as i64));
            for term in terms.as_chunks().0 {
                Statement([
                    ("DELETE FROM postings WHERE term = ", i64::from_le_bytes(*term)),
                    (" AND utterance = ", *id),
                ])
                .run(self)?;
            }
            run!(self.changing(), |c| {
                diesel::delete(vectors::table.find((owner, id))).execute(c)?;
                diesel::delete(utterances::table.find(id)).execute(c)?;
            });
            rows += 1 + terms.len() / 8;
        }
        Ok((rows, some.len() as i64 == limit))
    }
}
