//! Counting requests. A route looks each of its series up once, so after that a request costs only atomic additions.

use std::sync::OnceLock;
use std::time::Instant;

use prometheus::{Histogram, HistogramOpts, HistogramVec, IntCounter, IntCounterVec};

use super::Catalog;

const SECONDS: [f64; 14] = [0.00025, 0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1.0, 5.0, 15.0, 60.0];
/// The status of a request whose client hung up first, as nginx has it.
const ABANDONED: u16 = 499;

#[derive(Clone)]
pub struct Requests {
    counts: IntCounterVec,
    durations: HistogramVec,
}

/// One operation's series. Each appears when it is first used.
pub struct Route {
    all: Requests,
    labels: [&'static str; 2],
    durations: OnceLock<Histogram>,
    counts: Box<[(u16, OnceLock<IntCounter>)]>,
}

/// A request under way. It is counted when this is dropped.
pub struct Timing<'a> {
    route: &'a Route,
    began: Instant,
    status: u16,
}

impl Requests {
    pub(super) fn new(all: &Catalog) -> Self {
        let durations = HistogramOpts::new("request_duration_seconds", "The time until a reply begins.");
        Self {
            counts: all.counters("requests_total", &["contract", "operation", "status"], "HTTP requests."),
            durations: all.add(HistogramVec::new(durations.buckets(SECONDS.into()), &["contract", "operation"])),
        }
    }

    /// `statuses` are those to expect. Any other is counted too, a little more slowly.
    pub fn route(&self, contract: &'static str, operation: &'static str, statuses: &[u16]) -> Route {
        let counts = statuses.iter().chain([&ABANDONED]).map(|status| (*status, OnceLock::new())).collect();
        Route { all: self.clone(), labels: [contract, operation], durations: OnceLock::new(), counts }
    }
}

impl Route {
    pub fn begin(&self) -> Timing<'_> {
        Timing { route: self, began: Instant::now(), status: ABANDONED }
    }
}

impl Timing<'_> {
    pub fn end(mut self, status: u16) {
        self.status = status;
    }
}

impl Drop for Timing<'_> {
    fn drop(&mut self) {
        let Route { all, labels, durations, counts } = self.route;
        durations.get_or_init(|| all.durations.with_label_values(labels)).observe(self.began.elapsed().as_secs_f64());
        let look_up = || all.counts.with_label_values(&[labels[0], labels[1], self.status.to_string().as_str()]);
        match counts.iter().find(|(status, _)| *status == self.status) {
            Some((_, count)) => count.get_or_init(look_up).inc(),
            None => look_up().inc(),
        }
    }
}
