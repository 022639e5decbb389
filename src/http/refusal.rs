//! Why the pipeline refuses a request before its handler does anything. Each contract words these itself.

use std::fmt;

#[derive(Debug)]
pub enum Refusal {
    /// With the place where the path does exist, if there is one.
    NotFound {
        elsewhere: Option<String>,
    },
    MethodNotAllowed {
        allowed: String,
    },
    TooLarge {
        limit: u64,
    },
    TooSlow,
    Invalid(Invalid),
    NotAnUpgrade,
    /// A rate limit.
    Rules(crate::error::Error),
}

/// Bad input. It never repeats the value that was sent.
#[derive(Debug)]
pub struct Invalid {
    /// A path such as `capabilities[0].name`.
    pub field: Option<String>,
    pub reason: String,
    pub fault: Fault,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// It cannot be read as the right type.
    Form,
    /// A field that is required is not there.
    Missing,
    /// A field that the schema does not allow. Its path holds a name that the caller chose.
    Unknown,
    /// The value is not allowed.
    Value,
    /// Any fault but of form, in the body of an operation that has a 422 for that.
    Unprocessable,
}

impl Invalid {
    pub fn field(field: impl Into<String>, reason: impl Into<String>) -> Self {
        Self { field: Some(field.into()), reason: reason.into(), fault: Fault::Value }
    }

    pub fn key(field: &str) -> Self {
        Self::field(field, "the value must be a public key: 32 bytes in base64url, without padding")
    }

    pub fn whole(reason: impl Into<String>) -> Self {
        Self { field: None, reason: reason.into(), fault: Fault::Form }
    }
}

impl From<Invalid> for Refusal {
    fn from(invalid: Invalid) -> Self {
        Self::Invalid(invalid)
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotFound { elsewhere: Some(place) } => write!(out, "Nothing is at this path. {place}."),
            Self::NotFound { elsewhere: None } => write!(out, "Nothing is at this path."),
            Self::MethodNotAllowed { allowed } => write!(out, "This path takes {allowed}."),
            Self::TooLarge { limit } => write!(out, "The request is over its limit of {limit} bytes."),
            Self::TooSlow => write!(out, "The body arrived too slowly."),
            Self::Invalid(Invalid { field: Some(field), reason, .. }) => write!(out, "{field}: {reason}"),
            Self::Invalid(Invalid { field: None, reason, .. }) => write!(out, "{reason}"),
            Self::NotAnUpgrade => write!(out, "This path needs a WebSocket upgrade."),
            Self::Rules(error) => write!(out, "{error}"),
        }
    }
}
