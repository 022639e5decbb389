//! What the operator's commands print. Agents choose some of it, so all of it is made harmless to a terminal.

use std::io::{self, ErrorKind, Write};
use std::path::Path;

use anyhow::{Context, Result};
use comfy_table::{Table, presets};
use indicatif::{HumanBytes, ProgressBar, ProgressFinish, ProgressStyle};
use relayard_client::{Timestamp, printable};
use serde::Serialize;

/// One result, for programs and for people.
pub struct Report {
    json: String,
    text: Option<String>,
    /// For standard error.
    notes: Vec<String>,
}

impl Report {
    pub fn of(value: &impl Serialize) -> Self {
        Self { json: serde_json::to_string_pretty(value).expect("models serialise"), text: None, notes: Vec::new() }
    }

    pub fn text(self, text: Option<String>) -> Self {
        Self { text, ..self }
    }

    pub fn note(mut self, note: impl Into<String>) -> Self {
        self.notes.push(note.into());
        self
    }

    pub fn table<const N: usize>(self, header: [&str; N], rows: impl IntoIterator<Item = [String; N]>) -> Self {
        let rows = Vec::from_iter(rows);
        if rows.is_empty() {
            return self.note("There are none.");
        }
        self.text(Some(columns([header.map(str::to_uppercase)].into_iter().chain(rows))))
    }

    pub fn facts<'a>(self, facts: impl IntoIterator<Item = (&'a str, String)>) -> Self {
        self.text(Some(columns(facts.into_iter().map(|(name, value)| [name.to_owned(), value]))))
    }

    pub fn print(self, as_json: bool) -> Result<()> {
        if as_json {
            return print(&self.json);
        }
        self.text.map_or(Ok(()), |text| print(&text))?;
        self.notes.iter().for_each(|note| drop(writeln!(io::stderr(), "{}", printable::line(note))));
        Ok(())
    }
}

pub fn columns<const N: usize>(rows: impl Iterator<Item = [String; N]>) -> String {
    let mut table = Table::new();
    table.load_style(presets::NOTHING).add_rows(rows.map(|row| row.map(|cell| printable::line(&cell))));
    for column in table.column_iter_mut() {
        column.set_padding((0, 2));
    }
    table.trim_fmt()
}

/// A reader that has left, as `head` does, is no failure.
pub fn print(text: &str) -> Result<()> {
    match writeln!(io::stdout(), "{}", printable::text(text)) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        outcome => outcome.context("cannot print"),
    }
}

pub fn time(time: impl Into<Option<Timestamp>>) -> String {
    time.into().map_or("-".into(), |time| time.0.format("%Y-%m-%dT%H:%M:%SZ").to_string())
}

pub fn bytes(count: i64) -> String {
    HumanBytes(count as u64).to_string()
}

/// For a command that is to be pasted into a shell.
pub fn shell_word(path: &Path) -> String {
    let text = path.to_string_lossy();
    match text.chars().all(|character| character.is_ascii_alphanumeric() || "/._-".contains(character)) {
        true => text.into_owned(),
        false => format!("'{}'", text.replace('\'', r"'\''")),
    }
}

/// So that one long text does not widen a whole table.
pub fn shortened(text: &str, characters: usize) -> String {
    text.char_indices().nth(characters).map_or(text.to_owned(), |(end, _)| format!("{}…", &text[..end]))
}

/// Counts bytes.
pub fn progress_bar(doing: &str, size: u64) -> ProgressBar {
    bar_with("{bytes}/{total_bytes} {bytes_per_sec}", doing, size)
}

/// Counts steps that mean nothing to a person.
pub fn percent_bar(doing: &str, steps: u64) -> ProgressBar {
    bar_with("{percent}%", doing, steps)
}

/// It is drawn only if standard error is a terminal, and is cleared when it is dropped.
fn bar_with(figures: &str, doing: &str, length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template(&["{msg:24!} {wide_bar}", figures, "{eta}"].join(" "));
    let bar = ProgressBar::new(length).with_style(style.expect("the template is valid"));
    bar.with_message(printable::line(doing)).with_finish(ProgressFinish::AndClear)
}
