//! The operator's record of tool calls and document reads. A request only adds to a buffer, which housekeeping writes.
//! Nothing here can hold an argument, a body, a key or a token: the types have no place for one.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use maxminddb::{PathElement, Reader};
use parking_lot::Mutex;
use prometheus::IntCounterVec;

use crate::clock::Time;
use crate::error::Result;
use crate::store::{AgentId, Call, CallStore, Database, DocumentReads};

pub const RETENTION: Duration = Duration::from_secs(30 * 24 * 60 * 60);
/// While the log cannot be written, calls beyond these go unrecorded.
const MOST_UNSAVED: usize = 200_000;
/// Callers choose their user agents, so a day's further ones are counted together.
const USER_AGENTS_PER_DAY: usize = 1000;
const USER_AGENT_CHARACTERS: usize = 200;

pub struct ToolCall {
    pub at: Time,
    pub entrance: &'static str,
    pub tool: &'static str,
    pub agent: Option<AgentId>,
    pub result: &'static str,
    pub duration: Duration,
    pub client: Option<String>,
    pub address: IpAddr,
}

#[derive(Default)]
struct Unsaved {
    calls: Vec<ToolCall>,
    reads: HashMap<(Time, &'static str, String), i64>,
    /// The day, and the user agents that have a row of their own in it.
    user_agents: (Time, std::collections::HashSet<String>),
}

type Batch = Arc<(Vec<Call>, Vec<DocumentReads>)>;

pub struct CallLog {
    store: CallStore,
    countries: Option<Reader<Vec<u8>>>,
    most_calls: i64,
    /// Added to as a batch is made, which is off the request's path.
    counts: IntCounterVec,
    unsaved: Mutex<Unsaved>,
    /// A batch whose write failed. Its lock also keeps batches in order.
    failed: tokio::sync::Mutex<Option<Batch>>,
}

impl CallLog {
    pub async fn open(mail: Database, settings: &crate::settings::Ann, counts: IntCounterVec) -> anyhow::Result<Self> {
        let read =
            |file| Reader::open_readfile(file).with_context(|| format!("cannot read {file:?} (ann.country_database)"));
        Ok(Self {
            countries: settings.country_database.as_deref().map(read).transpose()?,
            store: CallStore::beside(mail).await.context("cannot open the call log")?,
            most_calls: settings.call_log_rows.try_into().unwrap_or(i64::MAX),
            counts,
            unsaved: Mutex::default(),
            failed: tokio::sync::Mutex::default(),
        })
    }

    pub fn record_call(&self, call: ToolCall) {
        let calls = &mut self.unsaved.lock().calls;
        if calls.len() < MOST_UNSAVED {
            calls.push(call);
        }
    }

    pub fn record_read(&self, now: Time, path: &'static str, user_agent: &str) {
        let (day, mut unsaved) = (now.start_of_day(), self.unsaved.lock());
        if unsaved.user_agents.0 != day {
            unsaved.user_agents = (day, Default::default());
        }
        let (known, name) =
            (&mut unsaved.user_agents.1, user_agent.chars().take(USER_AGENT_CHARACTERS).collect::<String>());
        if known.len() < USER_AGENTS_PER_DAY {
            known.insert(name.clone());
        }
        let name = if known.contains(&name) { name } else { "(others)".to_owned() };
        *unsaved.reads.entry((day, path, name)).or_default() += 1;
    }

    pub async fn save(&self) -> Result<()> {
        let mut failed = self.failed.lock().await;
        for is_retry in [true, false] {
            if !is_retry {
                *failed = self.take_batch();
            }
            // Taken while it is written, since a caller that is dropped leaves the write running.
            if let Some(batch) = failed.take() {
                self.store.append(batch.clone()).await.inspect_err(|_| *failed = Some(batch))?;
            }
        }
        Ok(())
    }

    fn take_batch(&self) -> Option<Batch> {
        let (calls, reads) = {
            let unsaved = &mut *self.unsaved.lock();
            (std::mem::take(&mut unsaved.calls), std::mem::take(&mut unsaved.reads))
        };
        calls.iter().for_each(|call| self.counts.with_label_values(&[call.entrance, call.tool, call.result]).inc());
        let calls = Vec::from_iter(calls.into_iter().map(|call| self.row(call)));
        let row = |((day, path, user_agent), reads)| DocumentReads { day, path: String::from(path), user_agent, reads };
        (!calls.is_empty() || !reads.is_empty()).then(|| Arc::new((calls, reads.into_iter().map(row).collect())))
    }

    fn row(&self, call: ToolCall) -> Call {
        let address = call.address.to_canonical();
        let code = [PathElement::Key("country"), PathElement::Key("iso_code")];
        Call {
            at: call.at,
            entrance: call.entrance.to_owned(),
            tool: call.tool.to_owned(),
            agent: call.agent,
            result: call.result.to_owned(),
            micros: call.duration.as_micros() as i64,
            client: call.client,
            address: address.to_string(),
            country: self
                .countries
                .as_ref()
                .and_then(|countries| countries.lookup(address).ok()?.decode_path(&code).ok()?),
        }
    }

    /// Deletes some of what is too old or too much, and says whether more remains.
    pub async fn trim(&self, now: Time) -> Result<bool> {
        self.store.trim(now - RETENTION, self.most_calls).await
    }

    /// Newest first, with the numbers to page by.
    pub async fn calls(&self, before: Option<i64>, limit: i64) -> Result<Vec<(i64, Call)>> {
        self.save().await?;
        self.store.calls(before.unwrap_or(i64::MAX), limit).await
    }

    pub async fn document_reads(&self, during: Time) -> Result<Vec<DocumentReads>> {
        self.save().await?;
        self.store.document_reads(during.start_of_day()).await
    }
}
