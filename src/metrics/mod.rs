//! This node's Prometheus metrics. Every label's values come from the specs or the settings, never from a caller.

mod gauges;
mod requests;

use prometheus::core::Collector;
use prometheus::{IntCounter, IntCounterVec, IntGauge, IntGaugeVec, Opts, Registry, TextEncoder};
pub use requests::{Requests, Route, Timing};

use crate::relay::Relay;

pub struct Metrics {
    catalog: Catalog,
    gauges: gauges::Gauges,
    pub requests: Requests,
    pub tool_calls: IntCounterVec,
    pub mail_accepted: IntCounter,
    pub mail_expired_unread: IntCounter,
    pub webhook_attempts: IntCounterVec,
    pub model_tokens: IntCounterVec,
    pub model_failures: IntCounterVec,
}

/// Makes metrics, and remembers them.
pub struct Catalog(Registry);

impl Catalog {
    fn add<Metric: Collector + Clone + 'static>(&self, metric: prometheus::Result<Metric>) -> Metric {
        let metric = metric.expect("its name and labels are well formed");
        self.0.register(Box::new(metric.clone())).expect("its name is its own");
        metric
    }

    fn counter(&self, name: &str, help: &str) -> IntCounter {
        self.add(IntCounter::new(name, help))
    }

    fn counters(&self, name: &str, labels: &[&str], help: &str) -> IntCounterVec {
        self.add(IntCounterVec::new(Opts::new(name, help), labels))
    }

    pub fn gauge(&self, name: &str, help: &str) -> IntGauge {
        self.add(IntGauge::new(name, help))
    }

    fn gauges(&self, name: &str, labels: &[&str], help: &str) -> IntGaugeVec {
        self.add(IntGaugeVec::new(Opts::new(name, help), labels))
    }
}

impl Default for Metrics {
    fn default() -> Self {
        let all = Catalog(Registry::new_custom(Some("relayard".into()), None).expect("the prefix is not empty"));
        Self {
            gauges: gauges::Gauges::new(&all),
            requests: Requests::new(&all),
            tool_calls: all.counters("tool_calls_total", &["entrance", "tool", "result"], "Calls of ANN's tools."),
            mail_accepted: all.counter("mail_accepted_total", "New private messages from clients."),
            mail_expired_unread: all.counter("mail_expired_unread_total", "Messages that expired undelivered."),
            webhook_attempts: all.counters("webhook_attempts_total", &["outcome"], "Attempts at webhooks."),
            model_tokens: all.counters("model_tokens_total", &["direction"], "Tokens into and out of the model."),
            model_failures: all.counters("model_failures_total", &["provider"], "Failed calls to model providers."),
            catalog: all,
        }
    }
}

impl Metrics {
    /// For a part that not every server has.
    pub fn catalog(&self) -> &Catalog {
        &self.catalog
    }
}

impl Relay {
    /// In Prometheus's text format.
    pub async fn get_metrics(&self) -> String {
        self.metrics.gauges.refresh(self).await;
        TextEncoder.encode_to_string(&self.metrics.catalog.0.gather()).expect("gathered families are not empty")
    }
}
