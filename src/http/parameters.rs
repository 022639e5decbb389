//! Gives the text of a path and a query the types that the operation's schema asks for.

use percent_encoding::percent_decode_str;
use relayard_specs::document::{fields, resolve};
use serde_json::{Map, Value, json};

use super::{Invalid, Operation};

/// The parameters as an object, with their defaults. Unknown ones are ignored, and an empty one counts as absent.
pub fn gather(operation: &Operation, path: &str, query: Option<&str>) -> Result<Value, Invalid> {
    let schema = operation.parameters.definition();
    let mut gathered = Map::new();
    for (name, segment) in operation.variables(path) {
        gathered.insert(name.to_owned(), json!(percent_decode_str(segment).decode_utf8_lossy()));
    }
    let pairs = Vec::from_iter(form_urlencoded::parse(query.unwrap_or_default().as_bytes()));
    for (name, property) in fields(&schema["properties"]) {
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

/// Text that does not fit the type stays text, for the validator to name.
fn scalar(schema: &Value, text: &str) -> Value {
    match schema["type"].as_str() {
        Some("integer") => text.parse::<i64>().ok().map(Value::from),
        Some("number" | "boolean") => serde_json::from_str(text).ok(),
        _ => None,
    }
    .unwrap_or_else(|| json!(text))
}
