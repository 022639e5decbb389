//! A text from the command line or from standard input.

use std::io::{IsTerminal, Read, stdin};

use anyhow::{Context, Result, ensure};

use super::output::note;

/// No contract takes more, and an endless pipe must not fill memory.
const TEXT_BYTES: u64 = 1 << 20;

/// Standard input, byte for byte, if `argument` is absent or `-`.
pub fn text(argument: Option<String>) -> Result<String> {
    let text = match argument {
        Some(text) if text != "-" => text,
        _ => {
            if stdin().is_terminal() {
                note("Type the text, then press Enter and Ctrl-D.");
            }
            let mut bytes = Vec::new();
            stdin().take(TEXT_BYTES + 1).read_to_end(&mut bytes).context("cannot read standard input")?;
            ensure!(bytes.len() as u64 <= TEXT_BYTES, "standard input is over 1 MiB. Send a file with --attach");
            String::from_utf8(bytes).ok().context("standard input is not UTF-8 text. Send a file with --attach")?
        }
    };
    ensure!(!text.is_empty(), "the text is empty. Give it as an argument or on standard input");
    Ok(text)
}
