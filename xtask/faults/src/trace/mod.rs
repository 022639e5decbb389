//! Proves from a system-call trace that nothing left the server before it would have survived a power cut.
//!
//! It follows each mark through the files, and knows nothing of threads, batches or buffers. A call counts as before
//! another only if it ended before the other began.

mod calls;
mod log;
#[cfg(test)]
mod tests;

use std::collections::{HashMap, HashSet};

pub use calls::{Action, Call, OPTIONS, parse};
pub use log::is_log;

use crate::history::Event;
use crate::mark::{Mark, Role};

/// The line of the trace at which each mark was safe.
type Safe = HashMap<Mark, usize>;

/// Says what is wrong with each accepted write that left too soon. `log` is the write-ahead log as the trace began.
pub fn check(calls: &[Call], log: &[u8], history: &[Event]) -> Vec<String> {
    let (mut accepted, mut named) = (HashSet::new(), HashMap::new());
    for event in history {
        if let Event::Accepted { mark, id } = event {
            accepted.insert(*mark);
            // A conversation's id stands for its first words.
            named.entry(id.as_str()).or_insert(*mark);
        }
    }
    let (left, committed, filed) = (departures(calls, &named), log::committed(calls, log), filed(calls));
    let fault = |mark: Mark| {
        let Some(&left) = left.get(&mark) else { return Some(format!("the trace lacks the reply for {mark:?}")) };
        let is_safe = |safe: &Safe| safe.get(&mark).is_some_and(|&line| line < left);
        let unsynced = match mark.author {
            _ if !is_safe(&committed) => "its commit",
            Role::Blob if !is_safe(&filed) => "its file and folder",
            _ => return None,
        };
        Some(format!("{mark:?} left at line {left} of the trace, before a sync of {unsynced}"))
    };
    accepted.into_iter().filter_map(fault).collect()
}

/// The line at which each mark, or its id, first began to be written to a socket: in a reply, a push or a model's prompt.
fn departures(calls: &[Call], named: &HashMap<&str, Mark>) -> HashMap<Mark, usize> {
    let mut left = HashMap::new();
    for call in calls {
        let Action::Send(bytes) = &call.action else { continue };
        let text = String::from_utf8_lossy(bytes);
        let words = text.split(|character: char| !character.is_ascii_alphanumeric() && !"-_".contains(character));
        for mark in words.filter_map(|word| named.get(word).copied()).chain(Mark::all_in(bytes)) {
            keep_earliest(&mut left, mark, call.began);
        }
    }
    left
}

/// A blob is safe once its file is synced after its last write, and its folder after the file got its last name.
fn filed(calls: &[Call]) -> Safe {
    #[derive(Default)]
    struct File<'a> {
        names: Vec<&'a str>,
        marks: Vec<Mark>,
        written: usize,
        named: usize,
    }
    let (mut files, mut syncs) = (HashMap::<&str, File>::new(), HashMap::<&str, Vec<&Call>>::new());
    for call in calls {
        match &call.action {
            Action::Write { path, bytes, .. } if path.contains("/blobs/") => {
                let new = || File { names: vec![path], named: call.ended, ..File::default() };
                let file = files.entry(path).or_insert_with(new);
                file.marks.extend(Mark::all_in(bytes));
                file.written = call.ended;
            }
            Action::Rename { from, to } => {
                if let Some(mut file) = files.remove(from.as_str()) {
                    file.names.push(to);
                    files.insert(to, File { named: call.ended, ..file });
                }
            }
            Action::Sync(path) => syncs.entry(path).or_default().push(call),
            _ => {}
        }
    }
    let synced = |path: &str, after| syncs.get(path)?.iter().find(|sync| sync.began > after).map(|sync| sync.ended);
    let mut safe = Safe::new();
    for (path, file) in files {
        let bytes = file.names.iter().filter_map(|name| synced(name, file.written)).min();
        let entry = path.rsplit_once('/').and_then(|(folder, _)| synced(folder, file.named));
        if let Some((bytes, entry)) = bytes.zip(entry) {
            file.marks.into_iter().for_each(|mark| keep_earliest(&mut safe, mark, bytes.max(entry)));
        }
    }
    safe
}

fn keep_earliest(lines: &mut HashMap<Mark, usize>, mark: Mark, line: usize) {
    lines.entry(mark).and_modify(|earliest| *earliest = line.min(*earliest)).or_insert(line);
}
