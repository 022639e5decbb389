//! Checks input against the 3.1 text of a schema, and then gives it its generated type.

use std::sync::OnceLock;

use jsonschema::error::ValidationErrorKind;
use jsonschema::paths::LocationSegment;
use jsonschema::{Keyword, ValidationError, Validator};
use relayard_specs::document::{MAX_BYTES, WHEN_STRICT};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer};
use serde_json::Value;

use super::outline::Outline;
use super::{Fault, Invalid};

/// Compiled on first use, so that an operation that nobody calls costs no memory.
pub struct Schema {
    text: &'static str,
    compiled: OnceLock<Compiled>,
}

struct Compiled {
    definition: Value,
    validator: Validator,
    strict: OnceLock<Validator>,
    outline: Outline,
}

impl Schema {
    pub const fn new(text: &'static str) -> Self {
        Self { text, compiled: OnceLock::new() }
    }

    fn compiled(&self) -> &Compiled {
        self.compiled.get_or_init(|| {
            let definition: Value = serde_json::from_str(self.text).expect("the generator wrote JSON");
            Compiled {
                outline: Outline::of(&definition),
                validator: compile(&definition),
                strict: OnceLock::new(),
                definition,
            }
        })
    }

    pub fn definition(&self) -> &Value {
        &self.compiled().definition
    }

    pub fn parse<T: DeserializeOwned>(&self, json: &[u8]) -> Result<T, Invalid> {
        self.parse_as(false, json)
    }

    /// `strict` applies the schema's further rules.
    pub fn parse_as<T: DeserializeOwned>(&self, strict: bool, json: &[u8]) -> Result<T, Invalid> {
        let text =
            std::str::from_utf8(json).map_err(|error| Invalid::whole(format!("The body is not UTF-8: {error}")))?;
        let (compiled, sketch) = (self.compiled(), self.compiled().outline.sketch(text)?);
        self.check(&sketch)?;
        if strict {
            let validator = compiled.strict.get_or_init(|| compile(&tightened(&compiled.definition)));
            let refusal =
                |invalid: Invalid| Invalid { reason: format!("{}, under --strict", invalid.reason), ..invalid };
            validator.validate(&sketch).map_err(|error| refusal(explain(&error)))?;
        }
        // Tracking the path has a cost, so it is done only to explain a failure.
        serde_json::from_str(text).or_else(|_| typed(&mut serde_json::Deserializer::from_str(text)))
    }

    pub fn convert<T: DeserializeOwned>(&self, value: &Value) -> Result<T, Invalid> {
        self.check(value)?;
        typed(value)
    }

    fn check(&self, value: &Value) -> Result<(), Invalid> {
        self.compiled().validator.validate(value).map_err(|error| explain(&error))
    }
}

fn compile(definition: &Value) -> Validator {
    jsonschema::draft202012::options()
        .with_keyword(MAX_BYTES, |_, limit, _| Ok(Box::new(MaxBytes(limit.as_u64().unwrap_or(u64::MAX)))))
        .build(definition)
        .expect("a test compiles every schema in the specs")
}

fn tightened(schema: &Value) -> Value {
    match schema {
        Value::Array(items) => items.iter().map(tightened).collect(),
        Value::Object(keywords) => {
            let rest = Value::from_iter(keywords.iter().map(|(name, part)| (name.clone(), tightened(part))));
            if let Some(rule) = keywords.get(WHEN_STRICT) { serde_json::json!({"allOf": [rule, rest]}) } else { rest }
        }
        other => other.clone(),
    }
}

fn typed<'de, T: Deserialize<'de>>(input: impl Deserializer<'de>) -> Result<T, Invalid> {
    serde_path_to_error::deserialize(input).map_err(|error| Invalid {
        field: error.path().iter().next().map(|_| error.path().to_string()),
        reason: error.inner().to_string(),
        fault: Fault::Form,
    })
}

fn explain(error: &ValidationError) -> Invalid {
    let mut field = String::new();
    for segment in error.instance_path() {
        match segment {
            LocationSegment::Index(index) => field += &format!("[{index}]"),
            LocationSegment::Property(name) => field += &format!(".{name}"),
        }
    }
    let masked =
        || error.masked_with(if error.instance_path().is_empty() { "The body" } else { "the value" }).to_string();
    let (reason, fault) = match error.kind() {
        ValidationErrorKind::Required { property } => {
            field += &format!(".{}", property.as_str().unwrap_or_default());
            ("this field is required".to_owned(), Fault::Missing)
        }
        ValidationErrorKind::AdditionalProperties { unexpected } => {
            field += &format!(".{}", unexpected.first().map_or("", String::as_str));
            ("this field is not known".to_owned(), Fault::Unknown)
        }
        ValidationErrorKind::Enum { options } => (format!("the value must be one of {options}"), Fault::Value),
        ValidationErrorKind::FalseSchema => ("this is not allowed".to_owned(), Fault::Value),
        ValidationErrorKind::Type { .. } => (masked(), Fault::Form),
        _ => (masked(), Fault::Value),
    };
    Invalid {
        field: field.get(usize::from(field.starts_with('.'))..).filter(|path| !path.is_empty()).map(str::to_owned),
        reason,
        fault,
    }
}

/// `maxLength` counts characters, and some limits are in bytes.
struct MaxBytes(u64);

impl<'i> Keyword<'i> for MaxBytes {
    fn validate(&self, instance: &'i Value) -> Result<(), ValidationError<'i>> {
        match self.is_valid(instance) {
            true => Ok(()),
            false => Err(ValidationError::custom(format!("the value is longer than {} bytes", self.0))),
        }
    }

    fn is_valid(&self, instance: &'i Value) -> bool {
        instance.as_str().is_none_or(|text| text.len() as u64 <= self.0)
    }
}
