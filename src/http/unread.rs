//! Bounds the memory of large replies that clients have yet to read. Past the bound the oldest are cut off, so callers
//! that stall can neither exhaust memory nor make anybody wait.

use std::collections::BTreeMap;
use std::io;
use std::sync::Arc;

use bytes::Bytes;
use dropshot::Body;
use futures_util::stream;
use http::header::CONTENT_LENGTH;
use http_body::{Body as _, Frame};
use http_body_util::{BodyExt, StreamBody};
use parking_lot::Mutex;

use super::Response;

/// A reply up to this size is left to the connection's own buffers.
const SMALL_BYTES: u64 = 128 << 10;
/// Hyper queues up to sixteen, and those are beyond our reach.
const CHUNK_BYTES: usize = 8 << 10;

pub struct Unread {
    most_bytes: usize,
    held: Arc<Mutex<Held>>,
}

#[derive(Default)]
struct Held {
    /// Oldest first.
    replies: BTreeMap<u64, Bytes>,
    bytes: usize,
    count: u64,
}

/// One reply's claim on its bytes.
struct Ticket {
    number: u64,
    held: Arc<Mutex<Held>>,
}

impl Unread {
    pub fn new(most_bytes: usize) -> Self {
        Self { most_bytes, held: Arc::default() }
    }

    pub async fn bound(&self, response: Response) -> Response {
        if response.body().size_hint().exact().is_none_or(|size| size <= SMALL_BYTES) {
            return response;
        }
        let (mut parts, body) = response.into_parts();
        let reply = body.collect().await.expect("a body of known size is in memory").to_bytes();
        parts.headers.insert(CONTENT_LENGTH, reply.len().into());
        let (starts, ticket) = ((0..reply.len()).step_by(CHUNK_BYTES), self.hold(reply));
        let chunks = starts.map(move |start| ticket.chunk_at(start).map(Frame::data));
        Response::from_parts(parts, Body::wrap(StreamBody::new(stream::iter(chunks))))
    }

    fn hold(&self, reply: Bytes) -> Ticket {
        let mut held = self.held.lock();
        held.bytes += reply.len();
        while held.bytes > self.most_bytes
            && let Some((_, oldest)) = held.replies.pop_first()
        {
            held.bytes -= oldest.len();
        }
        held.count += 1;
        let number = held.count;
        held.replies.insert(number, reply);
        Ticket { number, held: self.held.clone() }
    }
}

impl Ticket {
    /// A copy, since a slice would keep the whole reply alive.
    fn chunk_at(&self, start: usize) -> io::Result<Bytes> {
        let reply = self.held.lock().replies.get(&self.number).cloned().ok_or(io::ErrorKind::OutOfMemory)?;
        Ok(Bytes::copy_from_slice(&reply[start..reply.len().min(start + CHUNK_BYTES)]))
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        let mut held = self.held.lock();
        held.bytes -= held.replies.remove(&self.number).map_or(0, |reply| reply.len());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn the_oldest_unread_reply_makes_room_and_one_that_is_read_frees_its_own() {
        let unread = Unread::new(2_500_000);
        let reply = |byte| unread.bound(Response::new(vec![byte; 1_000_001].into()));
        let read = async |reply: Response| reply.into_body().collect().await.ok().map(|body| body.to_bytes().to_vec());
        let (first, second, third) = (reply(1).await, reply(2).await, reply(3).await);
        assert!(read(first).await.is_none());
        assert!(read(third).await == Some(vec![3; 1_000_001]));
        let _fourth = reply(4).await;
        assert!(read(second).await == Some(vec![2; 1_000_001]));
    }
}
