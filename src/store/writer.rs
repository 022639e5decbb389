//! The one writer. It commits whatever is queued in one transaction, then answers each caller.

use std::ops::{Deref, DerefMut};
use std::sync::Arc;

use tokio::sync::{OwnedSemaphorePermit, Semaphore, mpsc, oneshot};

use super::connection::{Connection, Pool, Role};
use super::signatures::Ledger;
use super::usage::Usage;
use super::{AgentId, Db, OwnerId, PublicKey, Stamp};
use crate::batching::next_batch;
use crate::clock::{Clock, Time};
use crate::error::{Error, Result};
use crate::signals::{Event, Signals};

const QUEUE_BYTES: usize = 32 << 20;
/// What a job weighs apart from its payload.
const JOB_BYTES: usize = 1024;
const BATCH_JOBS: usize = 512;

/// What the writer must know of a change before it runs.
#[derive(Clone, Debug, Default)]
pub struct Write {
    /// The agents whose rows it changes.
    pub agents: Vec<AgentId>,
    /// The owners whose threads it changes.
    pub owners: Vec<OwnerId>,
    /// The key for which it may make an agent.
    pub new_key: Option<PublicKey>,
    /// The signature of the request behind it. The change is refused if another node has seen that too.
    pub stamp: Option<Stamp>,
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

    /// Changes to credentials take turns, under the number of an owner that cannot exist.
    pub fn locking_credentials(self) -> Self {
        self.owned_by([OwnerId(0)])
    }

    pub fn carrying(self, payload_bytes: usize) -> Self {
        Self { payload_bytes, ..self }
    }

    /// A key may meet another's number by chance, which costs only a wait.
    fn locks(&self) -> impl Iterator<Item = i64> {
        let key = self.new_key.and_then(|key| key.0.first_chunk().copied()).map(i64::from_le_bytes);
        self.agents.iter().map(|agent| agent.0).chain(self.owners.iter().map(|owner| -owner.0)).chain(key)
    }
}

/// The open write transaction. It reads as [`Db`] does.
pub struct Tx<'a> {
    db: Db<'a>,
    /// Whether the running job has changed anything.
    changed: bool,
    events: Vec<Event>,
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
    /// Runs the change, and keeps its value for `answer`.
    fn run(&mut self, tx: &mut Tx) -> Result<()>;
    fn answer(self: Box<Self>, outcome: Result<()>);
}

struct Queued<T, Change> {
    write: Write,
    change: Change,
    value: Option<T>,
    caller: oneshot::Sender<Result<T>>,
    _room: OwnedSemaphorePermit,
}

impl<T: Send, Change: Fn(&mut Tx) -> Result<T> + Send> Job for Queued<T, Change> {
    fn write(&self) -> &Write {
        &self.write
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
    queue: mpsc::UnboundedSender<Box<dyn Job>>,
    room: Arc<Semaphore>,
    pub ledger: Arc<Ledger>,
}

impl Writer {
    pub fn start(pool: Pool, clock: Arc<dyn Clock>, signals: Arc<Signals>) -> Self {
        let (queue, mut jobs) = mpsc::unbounded_channel();
        let ledger = Arc::new(Ledger::default());
        let committer = Committer { pool, clock, signals, ledger: ledger.clone() };
        tokio::spawn(async move {
            while let Some(batch) = next_batch(&mut jobs, BATCH_JOBS).await {
                for job in committer.commit(batch).await {
                    committer.commit(vec![job]).await;
                }
            }
        });
        Self { queue, room: Arc::new(Semaphore::new(QUEUE_BYTES)), ledger }
    }

    pub async fn submit<T: Send + 'static>(
        &self,
        write: Write,
        change: impl Fn(&mut Tx) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let bytes = (JOB_BYTES + write.payload_bytes).min(QUEUE_BYTES) as u32;
        let room = self.room.clone().acquire_many_owned(bytes).await.map_err(Error::storage)?;
        let (caller, answer) = oneshot::channel();
        let _ = self.queue.send(Box::new(Queued { write, change, value: None, caller, _room: room }));
        answer.await.map_err(|_| Error::storage("the writer could not run the change"))?
    }
}

struct Committer {
    pool: Pool,
    clock: Arc<dyn Clock>,
    signals: Arc<Signals>,
    ledger: Arc<Ledger>,
}

struct Committed {
    outcomes: Vec<Result<()>>,
    events: Vec<Event>,
}

impl Committer {
    /// Answers the jobs, or returns them if they failed together and may yet succeed apart.
    async fn commit(&self, batch: Vec<Box<dyn Job>>) -> Vec<Box<dyn Job>> {
        let (now, ledger) = (self.clock.now(), self.ledger.clone());
        let stamps = Arc::new(self.ledger.take());
        // Shared, so that the jobs survive a panic in one of them.
        let batch = Arc::new(parking_lot::Mutex::new(batch));
        let (jobs, saving) = (batch.clone(), stamps.clone());
        let transaction = move |connection: &mut Connection| {
            connection
                .transaction(Role::Writer, |connection| run_jobs(connection, now, &mut jobs.lock(), &ledger, &saving))
        };
        let outcome = self.pool.with(transaction).await;
        let mut jobs = std::mem::take(&mut *batch.lock());
        match outcome {
            Ok(Committed { outcomes, events }) => {
                events.into_iter().for_each(|event| self.signals.publish(event));
                jobs.drain(..).zip(outcomes).for_each(|(job, outcome)| job.answer(outcome));
            }
            Err(error) => {
                self.ledger.restore(&stamps);
                if jobs.len() == 1 {
                    jobs.remove(0).answer(Err(error));
                }
            }
        }
        jobs
    }
}

fn run_jobs(
    connection: &mut Connection,
    now: Time,
    jobs: &mut [Box<dyn Job>],
    ledger: &Ledger,
    stamps: &[Stamp],
) -> Result<Committed> {
    connection.lock(jobs.iter().flat_map(|job| job.write().locks()))?;
    let db = Db { connection, now };
    let mut tx = Tx { db, changed: false, events: Vec::new(), usage: Usage::default() };
    ledger.save(&mut tx, stamps)?;
    let mut outcomes = Vec::with_capacity(jobs.len());
    for job in jobs {
        tx.changed = false;
        let replayed = job.write().stamp.is_some_and(|stamp| ledger.was_seen_elsewhere(stamp));
        match if replayed { Err(Error::Replayed) } else { job.run(&mut tx) } {
            // Only a rollback undoes this. Rules check before they change, so that a refusal needs none.
            Err(error) if tx.changed || matches!(error, Error::Storage(_)) => return Err(error),
            outcome => outcomes.push(outcome),
        }
    }
    tx.save_usage()?;
    Ok(Committed { outcomes, events: tx.events })
}
