//! Time, behind a trait so that tests can move it.

use std::ops::{Add, Sub};
use std::pin::Pin;
use std::sync::LazyLock;
use std::task::{Context, Poll};
use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};

use diesel::deserialize::FromSqlRow;
use diesel::expression::AsExpression;
use diesel::sql_types::BigInt;
use futures_util::future::BoxFuture;
use pin_project_lite::pin_project;
use relayard_generated::wire::Timestamp;

/// Milliseconds since 1970: the precision that replies show.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    AsExpression,
    FromSqlRow,
    serde::Serialize,
    serde::Deserialize,
)]
#[diesel(sql_type = BigInt)]
pub struct Time(pub i64);

impl Time {
    /// How long after `earlier` this is; zero if it is not.
    pub fn since(self, earlier: Time) -> Duration {
        Duration::from_millis((self.0 - earlier.0).try_into().unwrap_or(0))
    }

    /// In UTC.
    pub fn start_of_day(self) -> Time {
        Time(self.0 - self.0.rem_euclid(24 * 60 * 60 * 1000))
    }

    /// Rounded down to a tenth of a second, so that many timers share one wake-up.
    pub fn coarse(self) -> Time {
        Time(self.0 - self.0.rem_euclid(100))
    }

    pub fn unix_seconds(self) -> i64 {
        self.0.div_euclid(1000)
    }
}

impl Add<Duration> for Time {
    type Output = Time;

    fn add(self, duration: Duration) -> Time {
        Time(self.0 + duration.as_millis() as i64)
    }
}

impl Sub<Duration> for Time {
    type Output = Time;

    fn sub(self, duration: Duration) -> Time {
        Time(self.0 - duration.as_millis() as i64)
    }
}

impl From<Time> for Timestamp {
    fn from(time: Time) -> Self {
        Timestamp::from_micros(time.0 * 1000)
    }
}

impl From<Timestamp> for Time {
    fn from(timestamp: Timestamp) -> Self {
        Time(timestamp.micros().div_euclid(1000))
    }
}

pub trait Clock: Send + Sync {
    fn now(&self) -> Time;

    /// From any start, and never stepped.
    fn steady(&self) -> Time {
        self.now()
    }

    fn sleep_until(&self, deadline: Time) -> BoxFuture<'static, ()>;

    fn sleep(&self, duration: Duration) -> BoxFuture<'static, ()> {
        self.sleep_until(self.now() + duration)
    }
}

impl dyn Clock + '_ {
    /// The result of `work`, unless `deadline` comes first. Work that is ready at once sets no timer.
    pub fn before<T>(&self, deadline: Time, work: impl Future<Output = T>) -> impl Future<Output = Option<T>> {
        Before { work, clock: self, deadline, timer: None }
    }

    pub fn within<T>(&self, limit: Duration, work: impl Future<Output = T>) -> impl Future<Output = Option<T>> {
        self.before(self.now() + limit, work)
    }
}

pin_project! {
    /// An `async fn` would keep room for `work` twice, and these nest.
    struct Before<'a, Work> {
        #[pin]
        work: Work,
        clock: &'a dyn Clock,
        deadline: Time,
        timer: Option<BoxFuture<'static, ()>>,
    }
}

impl<Work: Future> Future for Before<'_, Work> {
    type Output = Option<Work::Output>;

    fn poll(self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<Self::Output> {
        let this = self.project();
        if let Poll::Ready(result) = this.work.poll(context) {
            return Poll::Ready(Some(result));
        }
        this.timer.get_or_insert_with(|| this.clock.sleep_until(*this.deadline)).as_mut().poll(context).map(|()| None)
    }
}

pub struct SystemClock;

impl Clock for SystemClock {
    fn now(&self) -> Time {
        Time(0) + SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default()
    }

    fn steady(&self) -> Time {
        static START: LazyLock<Instant> = LazyLock::new(Instant::now);
        Time(0) + START.elapsed()
    }

    fn sleep_until(&self, deadline: Time) -> BoxFuture<'static, ()> {
        Box::pin(tokio::time::sleep(deadline.since(self.now())))
    }
}
