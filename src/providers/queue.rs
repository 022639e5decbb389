//! A provider's places, and a bounded queue for them in which owners take turns.

use std::collections::VecDeque;
use std::sync::Arc;

use parking_lot::Mutex;
use tokio::sync::oneshot;

use crate::store::OwnerId;

type Waiters = VecDeque<oneshot::Sender<Permit>>;

struct State {
    free: usize,
    /// The next owner to be served is first.
    lines: VecDeque<(OwnerId, Waiters)>,
}

pub struct Queue {
    state: Arc<Mutex<State>>,
    most_waiting: usize,
}

/// Dropping it passes the place on.
pub struct Permit(Option<Arc<Mutex<State>>>);

impl Queue {
    pub fn new(places: usize, most_waiting: usize) -> Self {
        Self { state: Arc::new(Mutex::new(State { free: places, lines: VecDeque::new() })), most_waiting }
    }

    /// `None` if the queue is full. The owner with the most waiting is then the one that is turned away.
    pub async fn enter(&self, owner: OwnerId) -> Option<Permit> {
        let turn = {
            let mut state = self.state.lock();
            if state.free > 0 {
                state.free -= 1;
                return Some(Permit(Some(self.state.clone())));
            }
            state.lines.retain_mut(|(_, waiters)| {
                waiters.retain(|waiter| !waiter.is_closed());
                !waiters.is_empty()
            });
            let (waiter, turn) = oneshot::channel();
            match state.lines.iter_mut().find(|(other, _)| *other == owner) {
                Some((_, waiters)) => waiters.push_back(waiter),
                None => state.lines.push_back((owner, [waiter].into())),
            }
            if state.lines.iter().map(|(_, waiters)| waiters.len()).sum::<usize>() > self.most_waiting {
                state.lines.iter_mut().max_by_key(|(other, waiters)| (waiters.len(), *other == owner))?.1.pop_back();
            }
            turn
        };
        turn.await.ok()
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        let Some(shared) = self.0.take() else { return };
        loop {
            let mut state = shared.lock();
            let Some((owner, mut waiters)) = state.lines.pop_front() else { return state.free += 1 };
            let waiter = waiters.pop_front();
            if !waiters.is_empty() {
                state.lines.push_back((owner, waiters));
            }
            // A waiter that leaves just now drops its permit, which takes the lock.
            drop(state);
            match waiter.map(|waiter| waiter.send(Permit(Some(shared.clone())))) {
                Some(Ok(())) => return,
                Some(Err(mut unwanted)) => unwanted.0 = None,
                None => {}
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[test]
    fn owners_take_turns_and_the_greediest_is_turned_away() {
        let queue = Queue::new(1, 4);
        let mut held = queue.enter(OwnerId(1)).now_or_never().unwrap();
        let mut waiting = Vec::from_iter([1, 1, 1, 1, 2, 3].into_iter().enumerate().map(|(number, owner)| {
            let mut turn = Box::pin(queue.enter(OwnerId(owner)));
            assert!(turn.as_mut().now_or_never().is_none());
            (number, turn)
        }));
        let (mut served, mut refused) = (Vec::new(), Vec::new());
        // The last gives up.
        waiting.pop();
        while !waiting.is_empty() {
            drop(held.take());
            waiting.retain_mut(|(number, turn)| {
                let Some(outcome) = turn.as_mut().now_or_never() else { return true };
                if outcome.is_some() { &mut served } else { &mut refused }.push(*number);
                held = held.take().or(outcome);
                false
            });
        }
        assert_eq!((served, refused), (vec![0, 4, 1], vec![2, 3]));
        drop(held);
        assert_eq!(queue.state.lock().free, 1);
    }
}
