//! Rebuilds SQLite's write-ahead log from a trace. <https://sqlite.org/fileformat.html#wal_file_format>

use super::{Action, Call, Safe, keep_earliest};
use crate::mark::Mark;

const HEADER_BYTES: usize = 32;
const FRAME_HEADER_BYTES: usize = 24;

pub fn is_log(path: &str) -> bool {
    path.ends_with("/relayard.db-wal")
}

/// A mark is safe at the end of the first sync that began once it and its transaction's last frame were written.
pub fn committed(calls: &[Call], initial: &[u8]) -> Safe {
    let mut calls = Vec::from_iter(calls);
    calls.sort_by_key(|call| if matches!(call.action, Action::Sync(_)) { call.began } else { call.ended });
    let (mut log, mut safe) = (Log { bytes: initial.to_vec(), salt: Vec::new(), read: 0 }, Safe::new());
    for call in calls {
        match &call.action {
            Action::Write { path, offset: Some(offset), bytes } if is_log(path) => log.write(*offset, bytes),
            Action::Sync(path) if is_log(path) => {
                Mark::all_in(log.new_commits()).into_iter().for_each(|mark| keep_earliest(&mut safe, mark, call.ended));
            }
            _ => {}
        }
    }
    safe
}

struct Log {
    bytes: Vec<u8>,
    /// It changes when the log starts over, and tells new frames from stale ones.
    salt: Vec<u8>,
    read: usize,
}

impl Log {
    fn write(&mut self, offset: usize, bytes: &[u8]) {
        let end = offset + bytes.len();
        self.bytes.extend_from_slice(&vec![0; end.saturating_sub(self.bytes.len())]);
        self.bytes[offset..end].copy_from_slice(bytes);
    }

    /// The frames of the transactions that have become whole since the last call.
    fn new_commits(&mut self) -> &[u8] {
        let Some(header) = self.bytes.get(..HEADER_BYTES) else { return &[] };
        if self.salt != header[16..24] {
            (self.salt, self.read) = (header[16..24].to_vec(), HEADER_BYTES);
        }
        let page_bytes = u32::from_be_bytes([header[8], header[9], header[10], header[11]]) as usize;
        let (start, frame_bytes) = (self.read, FRAME_HEADER_BYTES + page_bytes);
        let frames = self.bytes[start..].chunks_exact(frame_bytes).take_while(|frame| self.salt == frame[8..16]);
        // Only a transaction's last frame gives the database's size.
        let last_commit = (1..).zip(frames).filter(|(_, frame)| frame[4..8] != [0; 4]).last();
        self.read += last_commit.map_or(0, |(frames, _)| frames * frame_bytes);
        &self.bytes[start..self.read]
    }
}
