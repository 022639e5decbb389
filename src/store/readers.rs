//! Reads that arrive together share a snapshot, its cache of pages, and one change of thread.

use std::sync::Arc;
use std::time::Instant;

use tokio::sync::{mpsc, oneshot};

use super::connection::{Connection, Role};
use super::pool::{Held, Pool};
use crate::batching::{Backlog, next_batch};
use crate::error::{Error, Result};

/// Few enough that one slow read holds up little, and that other connections get a share.
const BATCH: usize = 16;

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

async fn answer(held: Held, reads: Vec<Read>) {
    // They are given from this task, since each given from the blocking thread would wake the runtime.
    let (done, answers) = oneshot::channel();
    let work = move |connection: &mut Connection| {
        let (mut reads, mut answers, mut soundness) = (reads.into_iter(), Vec::new(), Ok(()));
        // A failure ends PostgreSQL's transaction, so the rest get another.
        while reads.len() > 0 {
            let before = reads.len();
            let outcome = connection.transaction(Role::Reader, |connection| {
                reads.try_for_each(|read| {
                    let Answer { has_failed, give } = read(Ok(connection));
                    answers.push(give);
                    if has_failed { Err(Error::storage("a read failed")) } else { Ok(()) }
                })
            });
            if let Err(error) = outcome {
                if reads.len() == before {
                    answers.extend(reads.by_ref().map(|read| read(Err(error.duplicate())).give));
                }
                soundness = Err(error);
            }
        }
        let _ = done.send(answers);
        soundness
    };
    let _ = held.run(work).await;
    answers.await.into_iter().flatten().for_each(|give| give());
}
