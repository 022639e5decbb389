//! All that the commands print. Whatever passes through here is made harmless to a terminal.

use std::io::{self, ErrorKind, Write};

use anyhow::{Error, Result};
use relayard_client::printable;
use serde::Serialize;

/// Standard output is a pipe that has closed.
#[derive(Debug, thiserror::Error)]
#[error("the reader of standard output has left")]
pub struct ReaderLeft;

#[derive(Clone, Copy)]
pub struct Output {
    pub json: bool,
}

impl Output {
    /// Prints `value` or `readable`, as a line. On success it has left this process.
    pub fn result(self, value: &impl Serialize, readable: &str) -> Result<()> {
        self.headed(value, "", readable)
    }

    /// The same, under a heading. On a terminal that is bold, as no other text can be.
    pub fn headed(self, value: &impl Serialize, heading: &str, readable: &str) -> Result<()> {
        let shown = match (self.json, heading) {
            (true, _) => printable::json(value)?,
            (false, "") => printable::text(readable),
            (false, _) => format!("{}\n{}", console::style(printable::line(heading)).bold(), printable::text(readable)),
        };
        write(&(shown + "\n")).map_err(cannot_print)
    }
}

/// Part of a text that is still arriving.
pub fn piece(text: &str) -> io::Result<()> {
    write(&printable::text(text))
}

fn write(harmless: &str) -> io::Result<()> {
    let mut output = io::stdout().lock();
    output.write_all(harmless.as_bytes())?;
    output.flush()
}

pub fn cannot_print(error: io::Error) -> Error {
    match error.kind() {
        ErrorKind::BrokenPipe => ReaderLeft.into(),
        _ => Error::from(error).context("cannot print"),
    }
}

/// A line for a person, on standard error. Losing it is no reason to stop.
pub fn note(text: &str) {
    let _ = writeln!(io::stderr(), "{}", printable::line(text));
}

/// Draws a transfer's progress if standard error is a terminal, and clears it when dropped.
pub fn progress_bar(name: &str) -> impl Fn(u64, u64) + Clone + Send + use<> {
    let bar = crate::cli::report::progress_bar(name, 0);
    move |done, size| {
        bar.update(|state| {
            state.set_len(size);
            state.set_pos(done);
        })
    }
}
