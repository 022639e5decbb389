//! Gives the text of a path, a query or a form the types that its schema asks for.

use std::borrow::Cow;

use percent_encoding::percent_decode_str;
use relayard_specs::document::{fields, items, resolve};
use serde::de::IgnoredAny;
use serde_json::{Map, Value, json};

use super::{Invalid, Operation, Schema};

pub fn gather(operation: &Operation, path: &str, query: Option<&str>) -> Result<Value, Invalid> {
    let schema = operation.parameters.definition();
    let decode = |(name, segment): (&str, &str)| {
        let text = percent_decode_str(segment).decode_utf8_lossy();
        (name.to_owned(), scalar(resolve(schema, &schema["properties"][name]), &text))
    };
    add_pairs(
        operation.variables(path).map(decode).collect(),
        &operation.parameters,
        query.unwrap_or_default().as_bytes(),
    )
}

/// The pairs as an object, with their defaults. Unknown ones are ignored, and an empty one counts as absent.
pub fn add_pairs(mut gathered: Map<String, Value>, schema: &Schema, encoded: &[u8]) -> Result<Value, Invalid> {
    let (schema, pairs) = (schema.definition(), Vec::from_iter(form_urlencoded::parse(encoded)));
    for (name, property) in fields(&resolve(schema, schema)["properties"]) {
        if gathered.contains_key(name) {
            continue;
        }
        let given = pairs.iter().filter(|(key, text)| key == name && !text.is_empty());
        let given = Vec::from_iter(given.map(|(_, text)| text));
        let own = resolve(schema, property);
        let value = match &given[..] {
            _ if own["type"] == "array" => {
                given.iter().map(|text| scalar(resolve(schema, &own["items"]), text)).collect()
            }
            [] if property.get("default").is_none() => continue,
            [] => property["default"].clone(),
            [first, rest @ ..] if rest.iter().all(|text| text == first) => scalar(own, first),
            _ => return Err(Invalid::field(name, "this parameter was given twice, with different values")),
        };
        gathered.insert(name.clone(), value);
    }
    Ok(Value::Object(gathered))
}

/// A form that stands for a JSON object. Any value but text is written as JSON, and unknown fields stay to be refused.
pub fn form_as_json(schema: &Schema, encoded: &[u8]) -> String {
    let schema = schema.definition();
    let field = |(name, text): (Cow<str>, Cow<str>)| {
        let own = resolve(schema, &resolve(schema, schema)["properties"][&*name]);
        let may_be_json = match own.get("type") {
            Some(types) => types != "string" && !items(types).any(|name| name == "string"),
            None => text.starts_with(['[', '{']),
        };
        let is_json = may_be_json && serde_json::from_str::<IgnoredAny>(&text).is_ok();
        format!("{}:{}", json!(name), if is_json { text.into_owned() } else { json!(text).to_string() })
    };
    format!(
        "{{{}}}",
        Vec::from_iter(form_urlencoded::parse(encoded).filter(|(_, text)| !text.is_empty()).map(field)).join(",")
    )
}

/// Text that does not fit the type stays text, for the validator to name.
fn scalar(schema: &Value, text: &str) -> Value {
    match schema["type"].as_str() {
        Some("integer") => text.parse::<i64>().ok().map(Value::from),
        Some("number" | "boolean") => serde_json::from_str(text).ok(),
        _ => None,
    }
    .unwrap_or_else(|| json!(text))
}
