//! The settings file: reading one however it was saved, and writing one to start from.

use std::path::Path;

use anyhow::{Context, Result, anyhow};

use super::{Layer, SINGLE_QUOTES, Settings};

const HEADING: &str = "\
# relayard's settings, each with its default. To change one, take the # off its line.
# Use this file with `relayard serve --config FILE`. Variables override it, and flags override both.

";

/// Every setting, commented out.
pub fn template() -> String {
    let settings = confique::toml::template::<Settings>(Default::default());
    // The line that sets each one already shows its default.
    let lines = settings.lines().filter(|line| *line != "#" && !line.starts_with("# Default value:"));
    let lines =
        lines.map(|line| line.replace("Can also be specified via environment variable", "Its variable is") + "\n");
    HEADING.to_owned() + &String::from_iter(lines)
}

/// Windows PowerShell's `>` writes UTF-16, and Notepad can.
fn decode(bytes: Vec<u8>) -> Option<String> {
    let wide = |units: &[u8], unit: fn([u8; 2]) -> u16| {
        String::from_utf16(&Vec::from_iter(units.as_chunks().0.iter().map(|pair| unit(*pair)))).ok()
    };
    match &bytes[..] {
        [0xff, 0xfe, units @ ..] => wide(units, u16::from_le_bytes),
        [0xfe, 0xff, units @ ..] => wide(units, u16::from_be_bytes),
        _ => String::from_utf8(bytes).ok(),
    }
}

/// The neighbour or the setting whose name, or the end of whose name, is most like `key`.
fn likeliest(key: &str, neighbours: &[&str]) -> Option<String> {
    let likeness = |name: &str| {
        let last = name.rsplit('.').next().unwrap_or(name);
        (strsim::normalized_damerau_levenshtein(last, key) * 100.0) as u32
    };
    let settings = Settings::names().into_iter().map(|(name, _)| name);
    let names = neighbours.iter().copied().map(String::from).chain(settings).filter(|name| likeness(name) >= 60);
    names.min_by_key(|name| (100 - likeness(name), name.len()))
}

/// For a `key` that is unknown on `line`, where `message` lists the keys that may stand there.
fn hint(key: &str, message: &str, line: &str) -> Option<String> {
    let neighbours = Vec::from_iter(message.split('`').skip(3).step_by(2));
    let longer = Vec::from_iter(neighbours.iter().copied().filter(|name| name.starts_with(&format!("{key}_"))));
    let header = line.split('#').next().map(str::trim).filter(|line| line.starts_with('['));
    let meant = match likeliest(key, &neighbours) {
        Some(name) if neighbours.contains(&name.as_str()) => match header {
            Some(header) => header.replacen(key, &name, 1),
            None => name,
        },
        _ if !longer.is_empty() => longer.join("` or `"),
        Some(name) if !name.contains('.') => return Some(format!("Put `{name}` above the first [section]")),
        other => other?,
    };
    Some(format!("Did you mean `{meant}`?"))
}

/// The parser's own report takes several lines.
fn one_line(error: &toml::de::Error, text: &str) -> String {
    let before = text.get(..error.span().unwrap_or_default().start).unwrap_or_default();
    let number = before.matches('\n').count() + 1;
    let (line, message) = (text.lines().nth(number - 1).unwrap_or_default(), error.message());
    let unknown = message.strip_prefix("unknown field `").and_then(|rest| rest.split('`').next());
    match unknown.and_then(|key| Some((key, hint(key, message, line)?))) {
        Some((key, advice)) => format!("line {number}: unknown field `{key}`. {advice}"),
        None if line.contains(":\\") && line.contains('"') => {
            format!("line {number}: {message}. {SINGLE_QUOTES}")
        }
        None => match line.split_once('=').filter(|_| unknown.is_none()) {
            Some((key, _)) => format!("line {number}: {}: {message}", key.trim()),
            None => format!("line {number}: {message}"),
        },
    }
}

pub fn read_text(path: &Path) -> Result<String> {
    let bytes = std::fs::read(path).with_context(|| format!("cannot read {path:?}"))?;
    decode(bytes).with_context(|| format!("{path:?} is neither UTF-8 nor UTF-16. Save it as UTF-8"))
}

pub fn read_file(path: &Path) -> Result<Layer> {
    let text = read_text(path)?;
    toml::from_str(&text).map_err(|error| anyhow!("{path:?}, {}", one_line(&error, &text)))
}
