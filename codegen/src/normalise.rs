//! Reduces OpenAPI 3.1 schemas to what typify turns into plain, faithful types.
//!
//! Bounds are dropped: the server checks them on the 3.1 text, and so can name the field at fault.

use std::collections::BTreeSet;

use anyhow::{Result, bail};
use relayard_specs::document::{fields, is_free_form, items, referenced_name};
use serde_json::{Value, json};

use crate::names::pascal;

const KEPT: [&str; 6] = ["type", "required", "enum", "description", "default", "title"];

/// Where the generated code will find its types.
pub struct Paths {
    /// The module that holds `types` and `unions`.
    pub module: String,
    /// The module that holds `RawJson` and `Timestamp`.
    pub wire: String,
}

pub struct Normaliser {
    pub paths: Paths,
    /// The Rust types that stand for a schema directly.
    pub natives: BTreeSet<String>,
}

/// The schema that typify is told to turn into the Rust type `path`.
pub fn native_schema(path: &str) -> Value {
    json!({"type": "string", "format": format!("rust:{path}")})
}

/// `schema` without null, and whether it allowed null.
pub fn split_null(schema: &Value) -> (Value, bool) {
    let mut rest = schema.clone();
    let types: Vec<&Value> = items(&schema["type"]).filter(|name| *name != "null").collect();
    if let [only] = types[..] {
        rest["type"] = only.clone();
        return (rest, items(&schema["type"]).count() > 1);
    }
    for keyword in ["oneOf", "anyOf"] {
        let (nulls, others): (Vec<&Value>, Vec<&Value>) =
            items(&schema[keyword]).partition(|one| one["type"] == "null");
        if !nulls.is_empty() {
            rest[keyword] = json!(others);
            return (if let [only] = others[..] { only.clone() } else { rest }, true);
        }
    }
    (rest, false)
}

impl Normaliser {
    pub fn schema(&mut self, original: &Value) -> Value {
        let (schema, nullable) = split_null(original);
        let mut simple = self.non_null(&schema);
        if !nullable {
            return simple;
        }
        match simple.get("type") {
            Some(name) => simple["type"] = json!([name, "null"]),
            None => simple = json!({"oneOf": [simple, {"type": "null"}]}),
        }
        simple
    }

    fn non_null(&mut self, schema: &Value) -> Value {
        if let Some(target) = schema.get("$ref") {
            return json!({"$ref": target});
        }
        // `allOf` is often only a way to describe a reference, and typify would make a second type of that.
        if let [only] = Vec::from_iter(items(&schema["allOf"]).filter(|part| !is_free_form(part)))[..]
            && schema.get("properties").is_none()
        {
            return self.schema(only);
        }
        if let Some(path) = self.wire_type(schema) {
            return self.native(path, schema);
        }
        let mut simple: Value = KEPT.iter().filter_map(|&kept| Some((kept, schema.get(kept)?.clone()))).collect();
        if let Some(only) = schema.get("const") {
            simple["enum"] = json!([only]);
        }
        if schema["type"] == "integer" {
            simple["format"] = json!("int64");
        }
        for (name, property) in fields(&schema["properties"]) {
            simple["properties"][name] = self.schema(property);
        }
        for keyword in ["items", "additionalProperties"] {
            if schema[keyword].is_object() {
                simple[keyword] = self.schema(&schema[keyword]);
            }
        }
        for keyword in ["allOf", "oneOf", "anyOf"] {
            if schema[keyword].is_array() {
                simple[keyword] = items(&schema[keyword])
                    .filter(|one| keyword != "allOf" || !is_free_form(one))
                    .map(|one| self.schema(one))
                    .collect();
            }
        }
        simple
    }

    /// The schema of a PATCH body, in which an absent field differs from a null or an empty one.
    pub fn patch_schema(&mut self, schema: &Value) -> Result<Value> {
        let mut simple = self.schema(schema);
        for (name, property) in fields(&schema["properties"]) {
            let (inner, nullable) = split_null(property);
            if nullable || inner["type"] == "array" || inner["type"] == "object" {
                simple["properties"][name] = self.native(self.rust_type(property)?, property);
            }
        }
        Ok(simple)
    }

    fn native(&mut self, path: String, original: &Value) -> Value {
        let mut schema = native_schema(&path);
        if let Some(description) = original.get("description") {
            schema["description"] = description.clone();
        }
        self.natives.insert(path);
        schema
    }

    fn wire_type(&self, schema: &Value) -> Option<String> {
        let name = match schema["format"].as_str() {
            Some("date-time") => "Timestamp",
            _ if is_free_form(schema) => "RawJson",
            _ => return None,
        };
        Some(format!("{}::{name}", self.paths.wire))
    }

    /// The Rust type of a schema that needs no definition of its own.
    pub fn rust_type(&self, original: &Value) -> Result<String> {
        let (schema, nullable) = split_null(original);
        let path = if let Some(name) = referenced_name(&schema) {
            format!("{}::types::{}", self.paths.module, pascal(name))
        } else if let Some(path) = self.wire_type(&schema) {
            path
        } else {
            let needs_a_name = ["enum", "const", "properties"].iter().any(|keyword| schema.get(keyword).is_some());
            match schema["type"].as_str().filter(|_| !needs_a_name) {
                Some("string") => "::std::string::String".to_owned(),
                Some("integer") => "i64".to_owned(),
                Some("number") => "f64".to_owned(),
                Some("boolean") => "bool".to_owned(),
                Some("array") => format!("::std::vec::Vec<{}>", self.rust_type(&schema["items"])?),
                Some("object") => {
                    format!("{MAP}<::std::string::String, {}>", self.rust_type(&schema["additionalProperties"])?)
                }
                _ => bail!("give this schema a name under components: {original}"),
            }
        };
        Ok(if nullable { format!("::std::option::Option<{path}>") } else { path })
    }
}

/// Ordered, so that equal values serialise equally.
pub const MAP: &str = "::std::collections::BTreeMap";

/// Rewrites a normalised schema's nulls the way OpenAPI 3.0, and so progenitor, spells them.
pub fn downgrade(schema: &Value) -> Value {
    let (mut lowered, nullable) = split_null(schema);
    for (name, property) in fields(&lowered["properties"].clone()) {
        lowered["properties"][name] = downgrade(property);
    }
    for keyword in ["items", "additionalProperties", "allOf", "oneOf", "anyOf"] {
        if let Some(inner) = lowered.get_mut(keyword) {
            *inner = if inner.is_array() { items(inner).map(downgrade).collect() } else { downgrade(inner) };
        }
    }
    if nullable && lowered.get("$ref").is_some() {
        lowered = json!({"allOf": [lowered]});
    }
    if nullable {
        lowered["nullable"] = json!(true);
    }
    lowered
}

#[cfg(test)]
mod tests {
    use super::*;

    fn normaliser() -> Normaliser {
        Normaliser { paths: Paths { module: "m".into(), wire: "w".into() }, natives: BTreeSet::new() }
    }

    #[test]
    fn schemas_reach_progenitor_in_a_form_that_it_reads() {
        let target = json!({"$ref": "#/components/schemas/Cursor"});
        let cases = [
            (json!({"type": ["string", "null"], "maxLength": 3}), json!({"type": "string", "nullable": true})),
            (json!({"anyOf": [{"type": "string"}, {"type": "null"}]}), json!({"type": "string", "nullable": true})),
            (json!({"oneOf": [target, {"type": "null"}]}), json!({"allOf": [target], "nullable": true})),
            (json!({"allOf": [target, {"description": "d"}]}), target.clone()),
            (json!({"type": "string", "const": "x"}), json!({"type": "string", "enum": ["x"]})),
        ];
        for (schema, lowered) in cases {
            assert_eq!(downgrade(&normaliser().schema(&schema)), lowered);
        }
    }

    #[test]
    fn an_inline_enum_has_no_type_to_name() {
        let error = normaliser().rust_type(&json!({"type": "string", "enum": ["a"]})).unwrap_err();
        assert!(error.to_string().starts_with("give this schema a name"));
    }
}
