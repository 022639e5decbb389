//! Reads JSON for validation, building no more of it than the validator needs. A whole `Value` can take a hundred
//! times its text in memory, and cannot hold a number such as `1e999`, which a message may.

use std::collections::BTreeMap;

use relayard_specs::document::{fields, is_free_form, items, resolve};
use serde_json::value::RawValue;
use serde_json::{Map, Value, json};

use super::Invalid;

// A message that its recipient's parser refuses would spoil the whole page that it comes in.
/// Common parsers stop near 128 levels.
const MOST_LEVELS: usize = 100;
/// Python's limit for an integer.
const MOST_DIGITS: usize = 4300;

/// What the validator needs to see of a value.
pub enum Outline {
    /// Only its type.
    FreeForm,
    Scalar,
    /// `most_others` is one more than the schema allows, which is enough to be refused.
    Object {
        known: BTreeMap<String, Outline>,
        other: Box<Outline>,
        most_others: usize,
    },
    Array {
        item: Box<Outline>,
        most: usize,
    },
    /// All of it.
    Parsed,
}

impl Outline {
    pub fn of(schema: &Value) -> Self {
        Self::within(schema, schema, &[])
    }

    fn within(root: &Value, schema: &Value, enclosing: &[&Value]) -> Self {
        let schema = resolve(root, schema);
        let is_recursive = enclosing.iter().any(|outer| std::ptr::eq(*outer, schema));
        let inner = |part| Self::within(root, part, &[enclosing, &[schema]].concat());
        let past = |keyword: &str| schema[keyword].as_u64().map_or(usize::MAX, |most| most as usize + 1);
        if is_free_form(schema) {
            Self::FreeForm
        } else if is_recursive || ["oneOf", "anyOf", "allOf"].iter().any(|keyword| schema.get(keyword).is_some()) {
            Self::Parsed
        } else if let Some(item) = schema.get("items") {
            Self::Array { item: Box::new(inner(item)), most: past("maxItems") }
        } else if [&schema["type"]].into_iter().chain(items(&schema["type"])).any(|name| name == "object") {
            let known = fields(&schema["properties"]).map(|(name, property)| (name.clone(), inner(property))).collect();
            let (other, most_others) = match &schema["additionalProperties"] {
                other @ Value::Object(_) => (inner(other), past("maxProperties")),
                _ => (Self::FreeForm, 1),
            };
            Self::Object { known, other: Box::new(other), most_others }
        } else {
            Self::Scalar
        }
    }

    /// `text` as a value that is valid exactly when `text` is.
    pub fn sketch(&self, text: &str) -> Result<Value, Invalid> {
        if text.starts_with('\u{feff}') {
            return Err(Invalid::whole("The body starts with a byte order mark."));
        }
        check_extent(text)?;
        // The first byte tells the type only of text that is known to be JSON. An object is checked as it is read.
        let sketch = match self {
            Self::Object { .. } if text.starts_with('{') => self.sketch_part(text),
            _ => serde_json::from_str(text).and_then(|json: &RawValue| self.sketch_part(json.get())),
        };
        sketch.map_err(|error| Invalid::whole(format!("The body is not JSON: {error}")))
    }

    fn sketch_part(&self, text: &str) -> serde_json::Result<Value> {
        match (self, text.as_bytes()[0]) {
            (Self::Object { known, other, most_others }, b'{') => {
                let (mut sketch, mut others) = (Map::new(), 0..*most_others);
                for (name, part) in serde_json::from_str::<BTreeMap<String, &RawValue>>(text)? {
                    if let Some(outline) = known.get(&name).or_else(|| others.next().map(|_| &**other)) {
                        sketch.insert(name, outline.sketch_part(part.get())?);
                    }
                }
                Ok(sketch.into())
            }
            (Self::Array { item, most }, b'[') => {
                let parts: Vec<&RawValue> = serde_json::from_str(text)?;
                parts.iter().take(*most).map(|part| item.sketch_part(part.get())).collect()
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

fn check_extent(json: &str) -> Result<(), Invalid> {
    let (mut levels, mut digits, mut bytes) = (0usize, 0, json.bytes());
    while let Some(byte) = bytes.next() {
        digits = if byte.is_ascii_digit() { digits + 1 } else { 0 };
        match byte {
            b'"' => {
                while bytes.find(|byte| matches!(byte, b'"' | b'\\')) == Some(b'\\') {
                    bytes.next();
                }
            }
            b'{' | b'[' => levels += 1,
            b'}' | b']' => levels = levels.saturating_sub(1),
            _ => {}
        }
        if levels > MOST_LEVELS {
            return Err(Invalid::whole(format!("The body is nested more than {MOST_LEVELS} levels deep.")));
        }
        if digits > MOST_DIGITS {
            return Err(Invalid::whole(format!("The body has a number of more than {MOST_DIGITS} digits.")));
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use rand::rngs::StdRng;
    use rand::seq::IndexedRandom;
    use rand::{RngExt, SeedableRng};

    use super::*;

    fn random_json(random: &mut StdRng, levels: u32) -> Value {
        let count = random.random_range(0..4);
        match random.random_range(0..if levels == 0 { 3 } else { 7 }) {
            0 => Value::Null,
            1 => json!(count),
            2 => json!("\"[\\".chars().take(count).collect::<String>()),
            3 => (0..count).map(|_| random_json(random, levels - 1)).collect(),
            _ => (0..count)
                .map(|_| (*["list", "map", "free", "x", "y"].choose(random).unwrap(), random_json(random, levels - 1)))
                .collect(),
        }
    }

    #[test]
    fn a_sketch_is_valid_exactly_when_its_text_is() {
        let schema = json!({"type": "object", "properties": {
            "list": {"type": "array", "maxItems": 1, "items": {"type": "object", "properties": {"x": {}}, "additionalProperties": false}},
            "map": {"type": ["object", "null"], "maxProperties": 1, "additionalProperties": {"type": "string", "maxLength": 1}},
            "free": {"type": "object"},
            "x": {"type": "integer", "minimum": 2},
        }});
        let (outline, validator) = (Outline::of(&schema), jsonschema::validator_for(&schema).unwrap());
        let (mut random, mut valid) = (StdRng::seed_from_u64(5), 0);
        for _ in 0..20_000 {
            let value = random_json(&mut random, 3);
            let sketch = outline.sketch(&value.to_string()).unwrap();
            assert_eq!(validator.is_valid(&sketch), validator.is_valid(&value), "{value}");
            valid += usize::from(validator.is_valid(&value));
        }
        assert!((2000..18_000).contains(&valid), "{valid}");
    }

    #[test]
    fn a_sketch_does_not_grow_with_what_the_schema_refuses_or_ignores() {
        let outline = Outline::of(&json!({"type": "object", "properties": {
            "list": {"type": "array", "maxItems": 1, "items": {"type": "string"}},
            "text": {"type": "string"},
        }}));
        let many = vec![json!({"a": 0}); 1000];
        let sketch = outline.sketch(&json!({"list": many, "text": many, "x": many, "y": many}).to_string()).unwrap();
        assert_eq!(sketch, json!({"list": [{}, {}], "text": [], "x": []}));
    }
}
