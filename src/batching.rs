//! Gathers queued work into batches, without a timer.

use std::time::{Duration, Instant};

use parking_lot::Mutex;
use tokio::sync::mpsc::UnboundedReceiver;

/// Waits for one item, lets every task that is ready add its own, and takes up to `most`.
/// A lone item waits only for those tasks. `None` once the queue is closed and empty.
pub async fn next_batch<T>(queue: &mut UnboundedReceiver<T>, most: usize) -> Option<Vec<T>> {
    let mut batch = vec![queue.recv().await?];
    loop {
        tokio::task::yield_now().await;
        let before = batch.len();
        batch.extend(std::iter::from_fn(|| queue.try_recv().ok()).take(most - before));
        if batch.len() == before || batch.len() == most {
            return Some(batch);
        }
    }
}

/// When the oldest work in a queue arrived.
#[derive(Default)]
pub struct Backlog(Mutex<Option<Instant>>);

impl Backlog {
    pub fn set_oldest(&self, arrived: Option<Instant>) {
        *self.0.lock() = arrived;
    }

    pub fn age(&self) -> Duration {
        self.0.lock().map_or(Duration::ZERO, |arrived| arrived.elapsed())
    }
}
