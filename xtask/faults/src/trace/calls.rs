//! Reads strace's output.

use std::collections::HashMap;

/// Every descriptor comes with its path, and every string whole and in hex, so no data can be taken for syntax.
pub const OPTIONS: &[&str] =
    &["-y", "-xx", "-s4194304", "--trace=/^(p?writev?(64|2)?|send(to|msg)|f(data)?sync|rename(at2?)?|link(at)?)$"];

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Write { path: String, offset: Option<usize>, bytes: Vec<u8> },
    Sync(String),
    Rename { from: String, to: String },
    Send(Vec<u8>),
}

/// A call that succeeded, between these lines of the trace.
#[derive(Clone, Debug, PartialEq)]
pub struct Call {
    pub action: Action,
    pub began: usize,
    pub ended: usize,
}

/// In the order in which they ended.
pub fn parse(trace: &str) -> Vec<Call> {
    let (mut calls, mut unfinished) = (Vec::new(), HashMap::new());
    for (ended, line) in (1..).zip(trace.lines()) {
        let Some((thread, text)) = line.split_once(' ') else { continue };
        let text = text.trim_start();
        if let Some(start) = text.strip_suffix(" <unfinished ...>") {
            unfinished.insert(thread, (ended, start));
            continue;
        }
        let (began, start) = unfinished.remove(thread).unwrap_or((ended, text));
        let result = text.rsplit_once('=').and_then(|(_, result)| result.trim().parse().ok());
        calls.extend(result.and_then(|result| action(start, result)).map(|action| Call { action, began, ended }));
    }
    calls
}

fn action(text: &str, result: usize) -> Option<Action> {
    let (name, arguments) = text.split_once('(')?;
    let mut strings = arguments.split('"').skip(1).step_by(2).map(decode);
    let path = |bytes| String::from_utf8(bytes).ok();
    if name.starts_with("rename") || name.starts_with("link") {
        return Some(Action::Rename { from: path(strings.next()?)?, to: path(strings.next()?)? });
    }
    let path = path(decode(arguments.split_once('<')?.1.split_once('>')?.0))?;
    if name.ends_with("sync") {
        return Some(Action::Sync(path));
    }
    let mut bytes = Vec::from_iter(strings).concat();
    bytes.truncate(result);
    if path.starts_with("socket:") {
        return Some(Action::Send(bytes));
    }
    // The offset follows the data and its length.
    let offset = || arguments.rsplit(['"', ']']).next()?.split([',', ')']).nth(2)?.trim().parse().ok();
    Some(Action::Write { path, offset: if name.starts_with("pwrite") { offset() } else { None }, bytes })
}

fn decode(text: &str) -> Vec<u8> {
    if !text.starts_with("\\x") {
        return text.into();
    }
    // A trace holds hundreds of megabytes of these, which a parser of numbers is too slow for.
    let digit = |hex: u8| (hex & 15) + 9 * (hex >> 6);
    let (mut rest, mut bytes) = (text.as_bytes(), Vec::with_capacity(text.len() / 4));
    while let [_, _, high, low, more @ ..] = rest {
        bytes.push(digit(*high) << 4 | digit(*low));
        rest = more;
    }
    bytes
}
