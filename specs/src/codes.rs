//! The tables of a contract whose errors carry fixed advice.

use std::collections::HashMap;

use serde::Deserialize;
use serde_json::Value;

#[derive(Debug, Deserialize)]
pub struct Codes {
    #[serde(rename = "x-relayard-codes")]
    pub codes: HashMap<String, Code>,
    #[serde(rename = "x-relayard-arguments")]
    pub arguments: HashMap<String, Argument>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Code {
    pub status: Option<u16>,
    /// The close code, if it can end a socket.
    pub close: Option<u16>,
    pub next: String,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Argument {
    /// For a bad value.
    pub code: Option<String>,
    /// Whether a wrong type gets `code` too.
    #[serde(default)]
    pub any_fault: bool,
    pub next: String,
}

impl Codes {
    pub fn of(document: &Value) -> Option<Self> {
        Self::deserialize(document).ok()
    }

    /// What to send in `field` if that is the fault, and otherwise the code's own advice.
    pub fn advice(&self, code: &str, field: Option<&str>) -> Option<&str> {
        let argument = field.and_then(|field| self.arguments.get(field));
        match argument.filter(|argument| code == "invalid_request" || argument.code.as_deref() == Some(code)) {
            Some(argument) => Some(&argument.next),
            None => Some(&self.codes.get(code)?.next),
        }
    }
}
