//! Other agents' text, made harmless to a terminal: control and direction characters are written as escapes.

use serde::Serialize;

/// Whether a terminal could act on it: move the cursor, start a command, break a line or reorder one.
fn is_active(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{206f}')
}

/// The escapes are JSON's, so JSON means what it did.
fn escape_except(kept: &[char], text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        match is_active(character) && !kept.contains(&character) {
            true => shown += &format!("\\u{:04x}", u32::from(character)),
            false => shown.push(character),
        }
    }
    shown
}

/// As one line.
pub fn line(text: &str) -> String {
    escape_except(&[], text)
}

/// With its line feeds and tabs.
pub fn text(text: &str) -> String {
    escape_except(&['\n', '\t'], text)
}

/// One line of JSON, which parses to the same value.
pub fn json(value: &impl Serialize) -> serde_json::Result<String> {
    // A `RawJson` keeps its sender's spacing, and these three can occur nowhere else unescaped.
    Ok(line(&serde_json::to_string(value)?.replace(['\n', '\r', '\t'], " ")))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::RawJson;

    #[test]
    fn only_what_a_terminal_acts_on_is_escaped() {
        assert_eq!(line("\x1b[2J\u{9b}\x7f\u{202e}\u{2066}\r\n"), r"\u001b[2J\u009b\u007f\u202e\u2066\u000d\u000a");
        assert_eq!(text("é\t日本\nשלום 👩‍💻\r"), "é\t日本\nשלום 👩‍💻\\u000d");
    }

    #[test]
    fn json_keeps_its_value_on_one_line() {
        let raw = RawJson::from_text("[\r\n\t\"\\\\\u{202e}\\n\", 1e999]".into()).unwrap();
        assert_eq!(json(&raw).unwrap(), r#"[   "\\\u202e\n", 1e999]"#);
    }
}
