//! Reads a request's body within its size limit and its deadline.

use std::sync::Arc;
use std::time::Duration;

use bytes::Bytes;
use http_body::Body as _;
use http_body_util::BodyExt;

use super::{Invalid, Refusal};
use crate::clock::{Clock, Time};

/// Beyond the read timeout, a body gets a second for each of these, so a trickle cannot hold a connection for ever.
const SLOWEST_BYTES_PER_SECOND: u64 = 16 << 10;
/// How long the rest of a refused body is read and thrown away.
const LINGER: Duration = Duration::from_secs(5);

pub struct BodyStream {
    /// `None` once there is nothing more worth reading.
    body: Option<dropshot::Body>,
    declared_size: Option<u64>,
    clock: Arc<dyn Clock>,
    timeout: Duration,
    began: Time,
    limit: u64,
    received: u64,
    /// The client sends nothing until the first read tells it to.
    awaits_continue: bool,
}

impl BodyStream {
    pub(super) fn new(body: dropshot::Body, awaits_continue: bool, clock: Arc<dyn Clock>, timeout: Duration) -> Self {
        let (declared_size, began) = (body.size_hint().exact(), clock.now());
        let body = (!body.is_end_stream()).then_some(body);
        Self { body, declared_size, clock, timeout, began, limit: 0, received: 0, awaits_continue }
    }

    /// Sets the limit, and refuses at once a body that is declared to pass it.
    pub(super) fn limit_to(&mut self, limit: u64) -> Result<(), Refusal> {
        self.limit = limit;
        if self.declared_size.is_some_and(|size| size > limit) { Err(Refusal::TooLarge { limit }) } else { Ok(()) }
    }

    pub fn declared_size(&self) -> Option<u64> {
        self.declared_size
    }

    pub async fn next(&mut self) -> Result<Option<Bytes>, Refusal> {
        self.awaits_continue = false;
        while let Some(mut body) = self.body.take() {
            let earned = Duration::from_secs(self.received / SLOWEST_BYTES_PER_SECOND);
            let deadline = self.clock.now().min(self.began + earned) + self.timeout;
            let Some(frame) = self.clock.before(deadline, body.frame()).await.ok_or(Refusal::TooSlow)? else { break };
            let frame = frame.map_err(|_| Invalid::whole("The body was cut short."))?;
            self.body = (!body.is_end_stream()).then_some(body);
            if let Ok(chunk) = frame.into_data() {
                self.received += chunk.len() as u64;
                return if self.received > self.limit {
                    Err(Refusal::TooLarge { limit: self.limit })
                } else {
                    Ok(Some(chunk))
                };
            }
        }
        Ok(None)
    }
}

impl Drop for BodyStream {
    /// Closing on unread bytes resets the connection, and a client that is still sending would lose our answer.
    fn drop(&mut self) {
        if let (Some(mut body), false, Ok(runtime)) =
            (self.body.take(), self.awaits_continue, tokio::runtime::Handle::try_current())
        {
            let clock = self.clock.clone();
            runtime.spawn(async move {
                clock.within(LINGER, async { while let Some(Ok(_)) = body.frame().await {} }).await
            });
        }
    }
}
