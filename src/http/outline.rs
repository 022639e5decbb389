//! Reads JSON for validation while leaving its free-form parts unparsed. A `Value` of those would take many times their
//! size in memory, and cannot hold a number such as `1e999`, which a message may.

use std::collections::BTreeMap;

use relayard_specs::document::{fields, is_free_form, items, resolve};
use serde_json::value::RawValue;
use serde_json::{Value, json};

use super::Invalid;

/// Common JSON parsers stop near 128 levels. A message that they could not read would spoil its recipient's whole page.
const MOST_LEVELS: usize = 100;

/// Where a schema has free-form parts.
pub enum Outline {
    FreeForm,
    Object(BTreeMap<String, Outline>),
    Array(Box<Outline>),
    /// It has none.
    Parsed,
}

impl Outline {
    pub fn of(schema: &Value) -> Self {
        Self::within(schema, schema, &[])
    }

    fn within(root: &Value, schema: &Value, enclosing: &[&Value]) -> Self {
        let schema = resolve(root, schema);
        if is_free_form(schema) {
            return Self::FreeForm;
        }
        if enclosing.iter().any(|outer| std::ptr::eq(*outer, schema)) {
            return Self::Parsed;
        }
        let enclosing = [enclosing, &[schema]].concat();
        if let Some(item) = schema.get("items") {
            return Self::Array(Box::new(Self::within(root, item, &enclosing)));
        }
        let parts = items(&schema["allOf"]).map(|part| resolve(root, part)).chain([schema]);
        let properties = parts.flat_map(|part| fields(&part["properties"]));
        let outlines =
            BTreeMap::from_iter(properties.map(|(name, one)| (name.clone(), Self::within(root, one, &enclosing))));
        if outlines.is_empty() { Self::Parsed } else { Self::Object(outlines) }
    }

    /// `text` as a value, with an empty value of the same type for each free-form part and each unknown field.
    pub fn sketch(&self, text: &str) -> Result<Value, Invalid> {
        if text.starts_with('\u{feff}') {
            return Err(Invalid::whole("The body starts with a byte order mark."));
        }
        if is_too_deep(text) {
            return Err(Invalid::whole(format!("The body is nested more than {MOST_LEVELS} levels deep.")));
        }
        // At the top there is no telling the type from the first byte until the text is known to be JSON.
        let sketch = match self {
            Self::Object(_) if text.trim_ascii_start().starts_with('{') => self.sketch_part(text.trim_ascii_start()),
            _ => serde_json::from_str(text).and_then(|json: &RawValue| self.sketch_part(json.get())),
        };
        sketch.map_err(|error| Invalid::whole(format!("The body is not JSON: {error}")))
    }

    fn sketch_part(&self, text: &str) -> serde_json::Result<Value> {
        match (self, text.as_bytes()[0]) {
            (Self::Object(known), b'{') => {
                let parts: BTreeMap<String, &RawValue> = serde_json::from_str(text)?;
                let sketch =
                    |name: &String, part: &RawValue| known.get(name).unwrap_or(&Self::FreeForm).sketch_part(part.get());
                parts.into_iter().map(|(name, part)| sketch(&name, part).map(|value| (name, value))).collect()
            }
            (Self::Array(item), b'[') => {
                serde_json::from_str::<Vec<&RawValue>>(text)?.iter().map(|part| item.sketch_part(part.get())).collect()
            }
            (Self::Parsed, _) => serde_json::from_str(text),
            (_, b'{') => Ok(json!({})),
            (_, b'[') => Ok(json!([])),
            (Self::FreeForm, b'"') => Ok(json!("")),
            (Self::FreeForm, b'-' | b'0'..=b'9') => Ok(json!(0)),
            _ => serde_json::from_str(text),
        }
    }
}

fn is_too_deep(json: &str) -> bool {
    let (mut depth, mut in_string, mut bytes) = (0usize, false, json.bytes());
    while let Some(byte) = bytes.next() {
        match (byte, in_string) {
            (b'"', _) => in_string = !in_string,
            (b'\\', true) => drop(bytes.next()),
            (b'{' | b'[', false) if depth == MOST_LEVELS => return true,
            (b'{' | b'[', false) => depth += 1,
            (b'}' | b']', false) => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    false
}
