//! A turn as server-sent events.

use std::sync::Arc;
use std::time::Duration;

use bytes::Bytes;
use futures_util::{StreamExt, stream};

use super::events::{Narrator, early_failure};
use super::output::Writer;
use crate::clock::Clock;
use crate::http::reply::ByteStream;
use crate::one::Result;
use crate::responses::{Event, Run};

/// Proxies close a connection that stays silent. The reply's head waits this long too, so that most failures get a status.
const MOST_SILENCE: Duration = Duration::from_secs(10);

/// What arrived together is written together, and no frame is ever split.
fn frames(narrator: &mut Narrator, events: Vec<Event>) -> Bytes {
    let (is_last, mut bytes) = (matches!(events.last(), Some(Event::Ended(..))), Vec::new());
    for (name, event) in narrator.tell(events) {
        bytes.extend(["event: ", &name, "\ndata: "].concat().as_bytes());
        serde_json::to_writer(&mut bytes, &event).expect("models serialise");
        bytes.extend(b"\n\n");
    }
    if is_last {
        bytes.extend(b"data: [DONE]\n\n");
    }
    if bytes.is_empty() { Bytes::from_static(b": waiting\n\n") } else { bytes.into() }
}

pub async fn open(clock: Arc<dyn Clock>, run: Run, writer: Writer, request_id: String) -> Result<ByteStream> {
    // As a stream, the run keeps its place when a wait for it times out.
    let batches = stream::unfold(run, |mut run| async { Some((run.next().await?, run)) }).boxed();
    let mut batches = stream::unfold((batches, clock), |(mut batches, clock)| async {
        let events = clock.within(MOST_SILENCE, batches.next()).await.unwrap_or(Some(Vec::new()))?;
        Some((events, (batches, clock)))
    })
    .boxed();
    let mut first = batches.next().await.unwrap_or_default();
    early_failure(&mut first).map_or(Ok(()), Err)?;
    let mut narrator = Narrator::new(writer, request_id, false);
    Ok(stream::iter([first]).chain(batches).map(move |events| Ok(frames(&mut narrator, events))).boxed())
}
