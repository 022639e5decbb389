use std::time::Duration;

use futures_util::future::BoxFuture;
use relayard::clock::{Clock, SystemClock, Time};
use tokio::sync::watch;

/// Starts at the real time, and moves only when it is told to.
pub struct ManualClock {
    now: watch::Sender<Time>,
    /// Every deadline that has been waited for.
    deadlines: watch::Sender<Vec<Time>>,
}

impl ManualClock {
    pub fn new() -> Self {
        Self { now: watch::Sender::new(SystemClock.now().coarse()), deadlines: watch::Sender::default() }
    }

    pub fn advance(&self, seconds: u64) {
        self.now.send_modify(|now| *now = *now + Duration::from_secs(seconds));
    }

    pub fn advance_to_next_minute(&self) {
        self.now.send_modify(|now| *now = Time((now.0 / 60_000 + 1) * 60_000));
    }

    pub fn set_back(&self, seconds: u64) {
        self.now.send_modify(|now| *now = *now - Duration::from_secs(seconds));
    }

    pub fn is_waiting_for(&self, seconds: u64) -> bool {
        self.deadlines.borrow().contains(&(self.now() + Duration::from_secs(seconds)))
    }

    /// Returns once something has begun to wait for the moment that is `seconds` away.
    pub async fn until_waiting_for(&self, seconds: u64) {
        let (deadline, mut deadlines) = (self.now() + Duration::from_secs(seconds), self.deadlines.subscribe());
        super::soon(deadlines.wait_for(|deadlines| deadlines.contains(&deadline))).await.unwrap();
    }
}

impl Clock for ManualClock {
    fn now(&self) -> Time {
        *self.now.borrow()
    }

    fn sleep_until(&self, deadline: Time) -> BoxFuture<'static, ()> {
        let mut now = self.now.subscribe();
        self.deadlines.send_modify(|deadlines| deadlines.push(deadline));
        Box::pin(async move { drop(now.wait_for(|now| *now >= deadline).await) })
    }
}
