//! What a model is asked and what it answers, in no provider's words.

use std::borrow::Cow;

use relayard_generated::wire::RawJson;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// Items are stored as JSON, so these names are part of the database's format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Item {
    Message {
        role: Role,
        parts: Vec<Part>,
        phase: Option<String>,
    },
    Call {
        call_id: String,
        namespace: Option<String>,
        name: String,
        arguments: String,
        is_cut: bool,
    },
    Result {
        call_id: String,
        parts: Vec<Part>,
    },
    /// `proof` is what its provider needs in order to take it back.
    Reasoning {
        text: String,
        proof: Option<String>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    System,
    User,
    Assistant,
}

/// `data` is in base64.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Part {
    Text(String),
    Refusal(String),
    Image { media_type: String, data: String, detail: Option<String> },
    Pdf { name: String, data: String },
}

impl Part {
    pub fn text(&self) -> Option<&str> {
        if let Self::Text(text) | Self::Refusal(text) = self { Some(text) } else { None }
    }

    pub fn join(parts: &[Self]) -> Cow<'_, str> {
        match parts {
            [only] => only.text().unwrap_or_default().into(),
            _ => Vec::from_iter(parts.iter().filter_map(Self::text)).join("\n").into(),
        }
    }
}

/// About four bytes of English make a token, and one character of most other scripts.
pub fn tokens_in(text: &str) -> usize {
    let characters = text.chars().count();
    let wide = (text.len() - characters) / 2;
    (characters - wide.min(characters)).div_ceil(4) + wide
}

impl Item {
    pub fn said(role: Role, text: String) -> Self {
        Self::Message { role, parts: vec![Part::Text(text)], phase: None }
    }

    pub fn is_system(&self) -> bool {
        matches!(self, Self::Message { role: Role::System, .. })
    }

    /// An estimate, since only the model has its tokenizer.
    pub fn tokens(&self) -> usize {
        let part = |part: &Part| match part {
            Part::Text(text) | Part::Refusal(text) => tokens_in(text),
            Part::Image { .. } => 500,
            Part::Pdf { data, .. } => data.len() / 50,
        };
        4 + match self {
            Self::Message { parts, .. } | Self::Result { parts, .. } => parts.iter().map(part).sum(),
            Self::Call { name, arguments, .. } => tokens_in(name) + tokens_in(arguments),
            Self::Reasoning { text, proof } => proof.as_ref().map_or(0, |_| tokens_in(text)),
        }
    }

    pub fn bytes(&self) -> usize {
        let part = |part: &Part| match part {
            Part::Text(text) | Part::Refusal(text) | Part::Image { data: text, .. } | Part::Pdf { data: text, .. } => {
                text.len()
            }
        };
        100 + match self {
            Self::Message { parts, .. } | Self::Result { parts, .. } => parts.iter().map(part).sum(),
            Self::Call { arguments, .. } => arguments.len(),
            Self::Reasoning { text, proof } => text.len() + proof.as_ref().map_or(0, String::len),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Tool {
    pub namespace: Option<String>,
    pub name: String,
    pub description: Option<String>,
    pub parameters: RawJson,
    pub strict: Option<bool>,
}

/// The one name, of at most 64 characters, by which a model knows a function.
pub fn flat_name<'a>(namespace: Option<&str>, name: &'a str) -> Cow<'a, str> {
    let Some(namespace) = namespace else { return name.into() };
    let whole = format!("{namespace}__{name}");
    if whole.len() <= 64 { whole } else { format!("{name:.55}_{:.8}", hex::encode(Sha256::digest(whole))) }.into()
}

impl Tool {
    pub fn flat_name(&self) -> Cow<'_, str> {
        flat_name(self.namespace.as_deref(), &self.name)
    }

    pub fn tokens(&self) -> usize {
        tokens_in(&self.name)
            + tokens_in(self.description.as_deref().unwrap_or_default())
            + tokens_in(self.parameters.text())
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Choice<'a> {
    None,
    Auto,
    Required,
    One(&'a Tool),
}

#[derive(Clone, Debug, Serialize)]
pub struct Format {
    pub name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub description: Option<String>,
    pub schema: RawJson,
    pub strict: bool,
}

/// `None` leaves each to the model.
#[derive(Clone, Debug, Default)]
pub struct Sampling {
    pub temperature: Option<f64>,
    pub top_p: Option<f64>,
    pub presence_penalty: Option<f64>,
    pub frequency_penalty: Option<f64>,
    pub effort: Option<String>,
    pub verbosity: Option<String>,
}

pub struct Prompt<'a> {
    /// All the system text, in one, since some templates take no more.
    pub system: &'a str,
    pub items: &'a [&'a Item],
    pub tools: &'a [Tool],
    pub choice: Choice<'a>,
    pub parallel: bool,
    pub format: Option<&'a Format>,
    pub sampling: &'a Sampling,
    /// Within the provider's limit.
    pub max_output_tokens: i64,
    pub stream: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Usage {
    pub input: u32,
    pub cached: u32,
    pub output: u32,
    pub reasoning: u32,
}

impl Usage {
    pub fn combine(self, other: Self, how: fn(u32, u32) -> u32) -> Self {
        Self {
            input: how(self.input, other.input),
            cached: how(self.cached, other.cached),
            output: how(self.output, other.output),
            reasoning: how(self.reasoning, other.reasoning),
        }
    }

    pub fn total(&self) -> i64 {
        i64::from(self.input) + i64::from(self.output)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    Stop,
    Length,
    Filtered,
}

#[derive(Debug, PartialEq)]
pub enum Delta {
    Text(String),
    Refusal(String),
    Reasoning(String),
    /// It ends the reasoning that it is for.
    Proof(String),
    /// A piece of the call in this slot. Any part may be empty.
    Call {
        slot: usize,
        id: String,
        name: String,
        arguments: String,
    },
    /// The counts so far.
    Usage(Usage),
    Finish(Finish),
    /// Nothing more will come.
    End,
}
