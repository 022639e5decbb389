//! Reads that arrive together share a snapshot, its cache of pages, and one change of thread.

use std::sync::Arc;
use std::time::{Duration, Instant};
use std::vec::IntoIter;

use tokio::sync::{mpsc, oneshot};

use super::connection::{Connection, Role};
use super::pool::{Held, Pool};
use crate::batching::{Backlog, next_batch};
use crate::error::{Error, Result};

/// Few enough that one slow read holds up little, and that other connections get a share.
const BATCH: usize = 16;

/// Reads that take longer are answered before more begin, so that few large results are in memory at once.
const TURN: Duration = Duration::from_millis(1);

type Read = Box<dyn FnOnce(Result<&mut Connection>) -> Answer + Send>;

struct Answer {
    has_failed: bool,
    give: Box<dyn FnOnce() + Send>,
}

pub struct Readers {
    queue: mpsc::UnboundedSender<(Instant, Read)>,
    pub backlog: Arc<Backlog>,
}

impl Readers {
    pub fn start(pool: Pool) -> Self {
        let ((queue, mut reads), backlog) = (mpsc::unbounded_channel::<(Instant, Read)>(), Arc::<Backlog>::default());
        let waiting = backlog.clone();
        tokio::spawn(async move {
            while let Some(batch) = next_batch(&mut reads, BATCH).await {
                waiting.set_oldest(Some(batch[0].0));
                let batch = Vec::from_iter(batch.into_iter().map(|(_, read)| read));
                match pool.hold().await {
                    Ok(held) => drop(tokio::spawn(answer(held, batch))),
                    Err(error) => batch.into_iter().for_each(|read| (read(Err(error.duplicate())).give)()),
                }
                if reads.is_empty() {
                    waiting.set_oldest(None);
                }
            }
        });
        Self { queue, backlog }
    }

    pub fn submit<T: Send + 'static>(
        &self,
        read: impl FnOnce(&mut Connection) -> Result<T> + Send + 'static,
    ) -> impl Future<Output = Result<T>> {
        let (caller, answer) = oneshot::channel();
        let read: Read = Box::new(move |connection| {
            let outcome = (!caller.is_closed()).then(|| connection.and_then(read));
            let has_failed = matches!(outcome, Some(Err(Error::Storage(_))));
            Answer { has_failed, give: Box::new(move || drop(outcome.map(|outcome| caller.send(outcome)))) }
        });
        async move {
            let _ = self.queue.send((Instant::now(), read));
            answer.await.map_err(|_| Error::storage("the read could not be run"))?
        }
    }
}

/// The answers are given from this task, since each given from the blocking thread would wake the runtime.
async fn answer(mut held: Held, reads: Vec<Read>) {
    let (mut reads, mut has_failed) = (reads.into_iter(), false);
    while reads.len() > 0 {
        let turn = held.run(move |connection| Ok((take_turn(connection, &mut reads), reads)));
        let Ok((still_held, Ok((answers, rest)))) = turn.await else { return };
        (held, reads) = (still_held, rest);
        for answer in answers {
            has_failed |= answer.has_failed;
            (answer.give)();
        }
        tokio::task::yield_now().await;
    }
    if has_failed {
        held.spoil();
    }
}

fn take_turn(connection: &mut Connection, reads: &mut IntoIter<Read>) -> Vec<Answer> {
    let (mut answers, began) = (Vec::new(), Instant::now());
    let outcome = connection.transaction(Role::Reader, |connection| {
        for read in reads.by_ref() {
            // A failure ends PostgreSQL's transaction, so the rest get another.
            if answers.push_mut(read(Ok(connection))).has_failed || began.elapsed() > TURN {
                break;
            }
        }
        Ok(())
    });
    if let Err(error) = outcome {
        answers.iter_mut().for_each(|answer: &mut Answer| answer.has_failed = true);
        answers.extend(reads.map(|read| read(Err(error.duplicate()))));
    }
    answers
}
