//! One call to a model server. Dropping it closes the connection, which cancels the work.

use std::sync::Arc;

use bytes::BytesMut;
use http_body_util::BodyExt;
use hyper::body::Incoming;
use tokio_util::codec::{Decoder, LinesCodec};

use super::queue::Permit;
use super::{Delta, Prompt, Provider};
use crate::clock::{Clock, Time};
use crate::error::TurnFault;
use crate::store::OwnerId;

/// Of a whole answer, or of one event.
const MOST_BYTES: usize = 16 << 20;
const ERROR_BYTES: usize = 16 << 10;
pub(super) const NONSENSE: TurnFault = TurnFault::Model("The model's answer could not be read.");
const STALLED: TurnFault = TurnFault::Model("The model took too long.");
const CUT: TurnFault = TurnFault::Model("The model's answer was cut short.");

pub struct Upstream {
    provider: Arc<Provider>,
    body: Incoming,
    is_stream: bool,
    buffer: BytesMut,
    lines: LinesCodec,
    /// The data of the event that is being read.
    data: String,
    deadline: Time,
    has_finished: bool,
    /// Found after some deltas, which go first.
    fault: Option<TurnFault>,
    _permit: Permit,
}

/// What a failure's own words come to. They go no further than this.
pub(super) fn classify(status: u16, words: &str) -> TurnFault {
    let words = words.to_lowercase();
    let overflow =
        ["context length", "context_length", "context size", "context_size", "context window", "prompt is too long"];
    match status {
        400 | 413 | 422 | 500 if overflow.iter().any(|sign| words.contains(sign)) => TurnFault::Overflow,
        400 | 413 | 422 => {
            TurnFault::Model("The model's server refused the request. It may not support one of its features.")
        }
        401 | 403 => TurnFault::Model("The model's server refused this server's key."),
        404 => TurnFault::Model("The model's server does not know the model or the path that the operator has set."),
        429 | 503 | 529 => TurnFault::Busy,
        _ => TurnFault::Model("The model's server failed."),
    }
}

impl Provider {
    pub async fn call(
        self: &Arc<Self>,
        prompt: &Prompt<'_>,
        owner: OwnerId,
        clock: &dyn Clock,
    ) -> Result<Upstream, TurnFault> {
        let permit = clock.within(self.timeout, self.queue.enter(owner)).await.flatten().ok_or(TurnFault::Busy)?;
        let deadline = clock.now() + self.timeout;
        let request = self.http.post(&self.url, &self.headers, self.dialect.request(&self.model, prompt));
        let response = clock.before(deadline, request).await.ok_or(STALLED)?;
        let response = response.map_err(|_| TurnFault::Model("The model's server cannot be reached."))?;
        let is_json = response
            .headers()
            .get(http::header::CONTENT_TYPE)
            .is_some_and(|kind| kind.as_bytes().starts_with(b"application/json"));
        let status = response.status();
        let mut upstream = Upstream {
            provider: self.clone(),
            is_stream: prompt.stream && !is_json,
            body: response.into_body(),
            buffer: BytesMut::new(),
            lines: LinesCodec::new_with_max_length(MOST_BYTES),
            data: String::new(),
            deadline,
            has_finished: false,
            fault: None,
            _permit: permit,
        };
        if status.is_success() {
            return Ok(upstream);
        }
        tracing::warn!(provider = self.number, status = status.as_u16(), "a model's server refused a request");
        while upstream.buffer.len() < ERROR_BYTES && upstream.fill(clock).await == Ok(true) {}
        Err(classify(status.as_u16(), &String::from_utf8_lossy(&upstream.buffer)))
    }

    pub fn log_failure(&self, fault: TurnFault) {
        tracing::warn!(provider = self.number, ?fault, "a model provider failed");
    }
}

impl Upstream {
    /// False at the end of the body.
    async fn fill(&mut self, clock: &dyn Clock) -> Result<bool, TurnFault> {
        let frame =
            clock.before(self.deadline, self.body.frame()).await.ok_or(STALLED)?.transpose().map_err(|_| CUT)?;
        self.buffer.extend_from_slice(frame.as_ref().and_then(|frame| frame.data_ref()).map_or(&[], |chunk| chunk));
        if self.buffer.len() + self.data.len() > MOST_BYTES { Err(NONSENSE) } else { Ok(frame.is_some()) }
    }

    /// All that has arrived, which is never nothing. The last ends with [`Delta::End`].
    pub async fn next(&mut self, clock: &dyn Clock) -> Result<Vec<Delta>, TurnFault> {
        let mut deltas = Vec::new();
        if !self.is_stream {
            while self.fill(clock).await? {}
            self.provider.dialect.read(std::str::from_utf8(&self.buffer).map_err(|_| NONSENSE)?, true, &mut deltas)?;
            deltas.push(Delta::End);
        }
        while deltas.is_empty() {
            self.fault.map_or(Ok(()), Err)?;
            // Once the model has finished, all that can be lost is its count of tokens.
            let has_more =
                self.fill(clock).await.or_else(|fault| if self.has_finished { Ok(false) } else { Err(fault) })?;
            if !has_more {
                self.buffer.extend_from_slice(b"\n\n");
            }
            self.fault = self.read_events(&mut deltas).err();
            self.has_finished |= deltas.iter().any(|delta| matches!(delta, Delta::Finish(_)));
            if !has_more && self.has_finished && self.fault.is_none() {
                deltas.push(Delta::End);
            } else if !has_more {
                self.fault = Some(CUT);
            }
        }
        // Comments and empty events do not count as progress, and the first output may take as long as a whole answer.
        if deltas.iter().any(|delta| !matches!(delta, Delta::Usage(_) | Delta::Finish(_))) {
            self.deadline = clock.now() + self.provider.stall;
        }
        Ok(deltas)
    }

    fn read_events(&mut self, deltas: &mut Vec<Delta>) -> Result<(), TurnFault> {
        while let Some(line) = self.lines.decode(&mut self.buffer).map_err(|_| NONSENSE)? {
            if let Some(data) = line.strip_prefix("data:") {
                self.data.extend([data, "\n"]);
            } else if line.is_empty() && !self.data.trim().is_empty() {
                self.provider.dialect.read(self.data.trim(), false, deltas)?;
                self.data.clear();
            }
        }
        Ok(())
    }

    /// Reads the little that is left, so that the connection can be used again.
    pub fn release(self) {
        let mut body = self.body;
        if self.is_stream {
            let drain = async move { while let Some(Ok(_)) = body.frame().await {} };
            tokio::spawn(tokio::time::timeout(std::time::Duration::from_secs(1), drain));
        }
    }
}
