//! The one writer. It commits whatever is queued in one transaction, then answers each caller.

use std::ops::{Deref, DerefMut};
use std::sync::Arc;
use std::time::Instant;

use tokio::sync::{OwnedSemaphorePermit, Semaphore, mpsc, oneshot};

use super::checkpoint::{self, LogLength};
use super::connection::{Connection, Role};
use super::pool::Pool;
use super::signatures::Ledger;
use super::usage::Usage;
use super::{AgentId, Database, Db, OwnerId, PublicKey, Sending, Stamp, migrate};
use crate::batching::{Backlog, next_batch};
use crate::clock::Clock;
use crate::error::{Error, Result};
use crate::signals::{Event, Signals};

const QUEUE_BYTES: usize = 32 << 20;
/// What a job weighs apart from its payload.
const JOB_BYTES: usize = 1024;
const BATCH_JOBS: usize = 512;

/// What changes take turns at, apart from agents and owners.
#[derive(Clone, Copy, Debug)]
pub enum Lock {
    /// Discovery's index. It is taken in the middle of a transaction, so its number is the last of all.
    Listings,
    /// Or two nodes' batches could lock the leases' rows in opposite orders.
    Leases,
    Credentials,
    /// Posts commit in the order of their ids, so a reader's mark skips none.
    Board,
    /// Pauses, and the resident agent.
    Installation,
}

impl Lock {
    pub fn number(self) -> i64 {
        i64::MAX - self as i64
    }
}

/// What the writer must know of a change before it runs.
#[derive(Clone, Debug, Default)]
pub struct Write {
    /// The agents whose rows it changes.
    pub agents: Vec<AgentId>,
    /// The owners whose threads it changes.
    pub owners: Vec<OwnerId>,
    pub lock: Option<Lock>,
    /// The key for which it may make an agent.
    pub new_key: Option<PublicKey>,
    /// The signature of the request behind it. The change is refused if another node has seen that too.
    pub stamp: Option<Stamp>,
    /// Set if it is one send, and nothing else.
    pub sending: Option<Sending>,
    pub payload_bytes: usize,
}

impl Write {
    pub fn touching(mut self, agents: impl IntoIterator<Item = AgentId>) -> Self {
        self.agents.extend(agents);
        self
    }

    pub fn owned_by(mut self, owners: impl IntoIterator<Item = OwnerId>) -> Self {
        self.owners.extend(owners);
        self
    }

    pub fn locking(self, lock: Lock) -> Self {
        Self { lock: Some(lock), ..self }
    }

    pub fn carrying(self, payload_bytes: usize) -> Self {
        Self { payload_bytes, ..self }
    }

    /// A key may meet another's number by chance, which costs only a wait.
    fn locks(&self) -> impl Iterator<Item = i64> {
        let key = self.new_key.and_then(|key| key.0.first_chunk().copied()).map(i64::from_le_bytes);
        let rows = self.agents.iter().map(|agent| agent.0).chain(self.owners.iter().map(|owner| -owner.0));
        rows.chain(key).chain(self.lock.map(Lock::number))
    }
}

/// The open write transaction. It reads as [`Db`] does.
pub struct Tx<'a> {
    db: Db<'a>,
    /// Whether the running job has changed anything.
    changed: bool,
    events: Vec<Event>,
    pub(super) node: i64,
    pub(super) usage: Usage,
}

impl Tx<'_> {
    /// Publishes `event` once the transaction has committed.
    pub(crate) fn announce(&mut self, event: Event) {
        self.events.push(event);
    }

    pub(super) fn changing(&mut self) -> &mut Connection {
        self.changed = true;
        self.db.connection
    }

    /// The same, for a change that waits in the batch, if there is one.
    pub(super) fn changing_batch(&mut self) -> Option<&mut super::batch::Batch> {
        self.changed = true;
        self.db.batch.as_deref_mut()
    }
}

impl<'a> Deref for Tx<'a> {
    type Target = Db<'a>;

    fn deref(&self) -> &Db<'a> {
        &self.db
    }
}

impl DerefMut for Tx<'_> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.db
    }
}

trait Job: Send {
    fn write(&self) -> &Write;
    fn enqueue(&mut self, room: OwnedSemaphorePermit);
    /// Runs the change, and keeps its value for `answer`.
    fn run(&mut self, tx: &mut Tx) -> Result<()>;
    fn answer(self: Box<Self>, outcome: Result<()>);
}

struct Queued<T, Change> {
    write: Write,
    change: Change,
    value: Option<T>,
    caller: oneshot::Sender<Result<T>>,
    room: Option<OwnedSemaphorePermit>,
}

impl<T: Send, Change: Fn(&mut Tx) -> Result<T> + Send> Job for Queued<T, Change> {
    fn write(&self) -> &Write {
        &self.write
    }

    fn enqueue(&mut self, room: OwnedSemaphorePermit) {
        self.room = Some(room);
    }

    fn run(&mut self, tx: &mut Tx) -> Result<()> {
        self.value = Some((self.change)(tx)?);
        Ok(())
    }

    fn answer(self: Box<Self>, outcome: Result<()>) {
        let Self { caller, value, .. } = *self;
        let _ = caller.send(outcome.map(|()| value.expect("a job that succeeded has run")));
    }
}

pub struct Writer {
    queue: mpsc::UnboundedSender<(Instant, Box<dyn Job>)>,
    room: Arc<Semaphore>,
    pub ledger: Arc<Ledger>,
    pub backlog: Arc<Backlog>,
}

impl Writer {
    /// It first creates or upgrades the schema.
    pub async fn start(database: &Database, node: i64, clock: Arc<dyn Clock>, signals: Arc<Signals>) -> Result<Self> {
        let log_length = LogLength::default();
        let pool = Pool::reporting_to(database.clone(), log_length.clone());
        pool.with(migrate::run).await?;
        let checkpointer = Pool::new(database.clone(), Role::Writer);
        if let Database::Sqlite(_) = database {
            // Open from now on, so that a full disk never finds the log closed and cannot stop reads.
            checkpointer.hold().await?;
        }
        let (queue, mut jobs) = mpsc::unbounded_channel::<(Instant, Box<dyn Job>)>();
        let (ledger, backlog) = (Arc::<Ledger>::default(), Arc::<Backlog>::default());
        let (committer, waiting) = (Committer { pool, node, clock, signals, ledger: ledger.clone() }, backlog.clone());
        tokio::spawn(async move {
            let commit_all = async {
                while let Some(batch) = next_batch(&mut jobs, BATCH_JOBS).await {
                    waiting.set_oldest(Some(batch[0].0));
                    for job in committer.commit(batch.into_iter().map(|(_, job)| job).collect()).await {
                        committer.commit(vec![job]).await;
                    }
                    if jobs.is_empty() {
                        waiting.set_oldest(None);
                    }
                }
            };
            tokio::select! {
                () = commit_all => {}
                () = checkpoint::run(&checkpointer, &committer.pool, &log_length) => {}
            }
        });
        Ok(Self { queue, room: Arc::new(Semaphore::new(QUEUE_BYTES)), ledger, backlog })
    }

    /// The change is boxed at once, or every future that awaits this one would keep room for it.
    pub fn submit<T: Send + 'static>(
        &self,
        write: Write,
        change: impl Fn(&mut Tx) -> Result<T> + Send + 'static,
    ) -> impl Future<Output = Result<T>> {
        let ((caller, answer), bytes) = (oneshot::channel(), (JOB_BYTES + write.payload_bytes).min(QUEUE_BYTES));
        let mut job: Box<dyn Job> = Box::new(Queued { write, change, value: None, caller, room: None });
        async move {
            job.enqueue(self.room.clone().acquire_many_owned(bytes as u32).await.map_err(Error::storage)?);
            let _ = self.queue.send((Instant::now(), job));
            answer.await.map_err(|_| Error::storage("the writer could not run the change"))?
        }
    }
}

struct Committer {
    pool: Pool,
    node: i64,
    clock: Arc<dyn Clock>,
    signals: Arc<Signals>,
    ledger: Arc<Ledger>,
}

/// Shared with the transaction's thread, so that it survives a panic there.
struct Attempt {
    jobs: Vec<Box<dyn Job>>,
    stamps: Vec<Stamp>,
    /// Set once all that is left is to commit.
    ran: Option<(Vec<Result<()>>, Vec<Event>)>,
}

impl Committer {
    /// Answers the jobs, or returns them if they failed together and may yet succeed apart.
    async fn commit(&self, mut jobs: Vec<Box<dyn Job>>) -> Vec<Box<dyn Job>> {
        let held = match self.pool.hold().await {
            Ok(held) => held,
            Err(error) => return fail(jobs, &error),
        };
        // None has been answered, so any order will do.
        jobs.sort_by_key(|job| job.write().sending.is_none());
        let (now, node, ledger) = (self.clock.now(), self.node, self.ledger.clone());
        let attempt = Arc::new(parking_lot::Mutex::new(Attempt { jobs, stamps: ledger.take(), ran: None }));
        let shared = attempt.clone();
        let transaction = move |connection: &mut Connection| {
            connection.transaction(Role::Writer, |connection| {
                let db = Db { connection, now, batch: None };
                let tx = Tx { db, changed: false, events: Vec::new(), node, usage: Usage::default() };
                shared.lock().run(tx, &ledger)
            })
        };
        let outcome = held.run(transaction).await.and_then(|(_, outcome)| outcome);
        let Attempt { jobs, stamps, ran } = &mut *attempt.lock();
        let (jobs, (outcomes, events)) = (std::mem::take(jobs), ran.take().unzip());
        // A commit that seems to fail may have happened, so its news goes out and its jobs do not run again.
        events.into_iter().flatten().for_each(|event| self.signals.publish(event));
        if outcome.is_err() {
            self.ledger.restore(stamps);
        }
        match (outcome, outcomes) {
            (Ok(()), outcomes) => {
                jobs.into_iter().zip(outcomes.into_iter().flatten()).for_each(|(job, outcome)| job.answer(outcome));
            }
            (Err(error), Some(_)) => return fail(jobs, &error),
            (Err(_), None) if jobs.len() > 1 => return jobs,
            (Err(error), None) => jobs.into_iter().zip([error]).for_each(|(job, error)| job.answer(Err(error))),
        }
        Vec::new()
    }
}

fn fail(mut jobs: Vec<Box<dyn Job>>, error: &Error) -> Vec<Box<dyn Job>> {
    jobs.drain(..).for_each(|job| job.answer(Err(error.duplicate())));
    jobs
}

impl Attempt {
    fn run(&mut self, mut tx: Tx, ledger: &Ledger) -> Result<()> {
        let writes = || self.jobs.iter().map(|job| job.write());
        tx.begin(writes().flat_map(Write::locks), writes().filter_map(|write| write.sending.as_ref()))?;
        ledger.save(&mut tx, &self.stamps)?;
        let mut outcomes = Vec::with_capacity(self.jobs.len());
        for job in &mut self.jobs {
            if job.write().sending.is_none() {
                tx.end_batch()?;
            }
            tx.changed = false;
            let replayed = job.write().stamp.is_some_and(|stamp| ledger.was_seen_elsewhere(stamp));
            match if replayed { Err(Error::Replayed) } else { job.run(&mut tx) } {
                // Only a rollback undoes this. Rules check before they change, so that a refusal needs none.
                Err(error) if tx.changed || matches!(error, Error::Storage(_)) => return Err(error),
                outcome => outcomes.push(outcome),
            }
        }
        let events = std::mem::take(&mut tx.events);
        tx.finish(&events)?;
        self.ran = Some((outcomes, events));
        Ok(())
    }
}
