//! The log's lines. Each is one line whatever its fields hold, and names the request during which it was written.

use std::fmt;

use relayard_client::{Timestamp, printable};
use serde_json::Value;
use tracing::field::{Field, Visit};
use tracing::{Event, Subscriber};
use tracing_subscriber::filter::Targets;
use tracing_subscriber::fmt::format::Writer;
use tracing_subscriber::fmt::{FmtContext, FormatEvent, FormatFields};
use tracing_subscriber::prelude::*;
use tracing_subscriber::registry::LookupSpan;

use crate::clock::{Clock, SystemClock};
use crate::settings::{LogFormat, Settings};

tokio::task_local! {
    /// A UUID's text. A span would cost each request an allocation, whether or not it logs.
    static REQUEST_ID: Option<[u8; 36]>;
}

pub fn start(settings: &Settings) {
    // Libraries' events may hold URLs or bodies.
    let ours = Targets::new().with_target(env!("CARGO_CRATE_NAME"), settings.log_level);
    let lines = tracing_subscriber::fmt::layer().with_writer(std::io::stderr).event_format(settings.log_format);
    tracing_subscriber::registry().with(lines).with(ours).init();
}

/// Names the request in whatever is logged during the work that `begin` makes.
pub fn for_request<Work: Future>(
    request_id: String,
    begin: impl FnOnce(String) -> Work,
) -> impl Future<Output = Work::Output> {
    REQUEST_ID.scope(request_id.as_bytes().try_into().ok(), begin(request_id))
}

#[derive(Default)]
struct Fields(Vec<(&'static str, Value)>);

impl Visit for Fields {
    fn record_debug(&mut self, field: &Field, value: &dyn fmt::Debug) {
        self.0.push((field.name(), format!("{value:?}").into()));
    }

    fn record_str(&mut self, field: &Field, value: &str) {
        self.0.push((field.name(), value.into()));
    }

    fn record_i64(&mut self, field: &Field, value: i64) {
        self.0.push((field.name(), value.into()));
    }

    fn record_u64(&mut self, field: &Field, value: u64) {
        self.0.push((field.name(), value.into()));
    }

    fn record_bool(&mut self, field: &Field, value: bool) {
        self.0.push((field.name(), value.into()));
    }
}

impl<S: Subscriber + for<'a> LookupSpan<'a>, N: for<'a> FormatFields<'a> + 'static> FormatEvent<S, N> for LogFormat {
    fn format_event(&self, _: &FmtContext<'_, S, N>, mut out: Writer<'_>, event: &Event<'_>) -> fmt::Result {
        let mut fields = Fields::default();
        event.record(&mut fields);
        let Fields(mut fields) = fields;
        if let (Ok(Some(id)), None) = (REQUEST_ID.try_with(|id| *id), event.metadata().fields().field("request_id")) {
            fields.push(("request_id", String::from_utf8_lossy(&id).into()));
        }
        let (time, level) = (Timestamp::from(SystemClock.now()), event.metadata().level());
        let line = match self {
            Self::Text => {
                let show = |(name, value): &(&str, Value)| match (*name, value) {
                    ("message", Value::String(message)) => format!(" {message}"),
                    _ => format!(" {name}={value}"),
                };
                format!("{time} {level:>5}{}", String::from_iter(fields.iter().map(show)))
            }
            Self::Json => {
                let fields = String::from_iter(fields.iter().map(|(name, value)| format!(",\"{name}\":{value}")));
                format!(r#"{{"time":"{time}","level":"{level}"{fields}}}"#)
            }
        };
        writeln!(out, "{}", printable::line(&line))
    }
}
