//! Turns an OpenAPI document into what the page's templates show.

use relayard_specs::document::{
    EXTENSION, MAX_BYTES, Operation, fields, items, operation, operations, referenced_name, resolve,
};
use serde_json::{Value, json};

/// The keywords that are shown beside a type, and their words.
const FACTS: [(&str, &str); 11] = [
    ("format", "as {}"),
    ("default", "by default {}"),
    ("minimum", "at least {}"),
    ("maximum", "at most {}"),
    ("minLength", "a length of at least {}"),
    ("maxLength", "at most {} characters"),
    (MAX_BYTES, "at most {} bytes"),
    ("minItems", "{} or more items"),
    ("maxItems", "at most {} items"),
    ("maxProperties", "at most {} fields"),
    ("pattern", "matching {}"),
];

fn word(text: &str) -> Vec<Value> {
    vec![json!({"text": text})]
}

fn joined(kinds: impl Iterator<Item = Vec<Value>>, between: &str) -> Vec<Value> {
    Vec::from_iter(kinds).join(&json!({"text": between}))
}

/// A type in words, of which some are links.
fn kind(schema: &Value) -> Vec<Value> {
    if let Some(name) = referenced_name(schema) {
        return vec![json!({"text": name, "link": true})];
    }
    if let Some(options) = schema.get("oneOf").or(schema.get("anyOf")) {
        return joined(items(options).map(kind), " | ");
    }
    if let Some(parts) = schema.get("allOf") {
        return joined(items(parts).map(kind), " & ");
    }
    let values = Vec::from_iter(items(&schema["enum"]).chain(schema.get("const")));
    if !values.is_empty() {
        return joined(values.into_iter().map(|value| word(&value.to_string())), " | ");
    }
    let named = |name: &str| match name {
        "array" => [word("array of "), kind(&schema["items"])].concat(),
        "object" if schema["additionalProperties"].is_object() => {
            [word("map of "), kind(&schema["additionalProperties"])].concat()
        }
        other => word(other),
    };
    match &schema["type"] {
        Value::Array(names) => joined(names.iter().filter_map(Value::as_str).map(named), " | "),
        name => named(name.as_str().unwrap_or("any")),
    }
}

/// `holder` is the schema itself, or the parameter or header that has it.
fn row(name: &str, is_required: bool, holder: &Value, schema: &Value) -> Value {
    let fact = |(keyword, words): (&str, &str)| {
        let value = schema.get(keyword)?;
        Some(words.replace("{}", &value.as_str().map_or(value.to_string(), str::to_owned)))
    };
    json!({
        "name": name,
        "required": is_required,
        "kind": kind(schema),
        "facts": Vec::from_iter(FACTS.into_iter().filter_map(fact)),
        "description": holder["description"],
        "extension": holder[EXTENSION],
    })
}

/// An object's fields, the required ones first, each followed by those of an object that is written in place.
fn field_rows(prefix: &str, schema: &Value) -> Vec<Value> {
    let place = |name: &str| items(&schema["required"]).position(|required| required == name);
    let mut own = Vec::from_iter(fields(&schema["properties"]));
    own.sort_by_key(|(name, _)| place(name).unwrap_or(usize::MAX));
    let rows = own.into_iter().flat_map(|(name, field)| {
        let path = format!("{prefix}{name}");
        let own = vec![row(&path, place(name).is_some(), field, field)];
        [own, field_rows(&format!("{path}."), field), field_rows(&format!("{path}[]."), &field["items"])].concat()
    });
    rows.collect()
}

fn content(document: &Value, body: &Value) -> Vec<Value> {
    let example = |(name, example): (&String, &Value)| {
        let value = &example["value"];
        json!({"name": name.replace('_', " "), "text": value.as_str().map_or(format!("{value:#}"), str::to_owned)})
    };
    let media_type = |(name, media_type): (&String, &Value)| {
        let schema = &media_type["schema"];
        // The envelope's fields would be the same under every error.
        let is_error = *schema == document["x-relayard-error"];
        json!({
            "media_type": name,
            "kind": kind(schema),
            "rows": if is_error { Vec::new() } else { field_rows("", resolve(document, schema)) },
            "examples": Vec::from_iter(fields(&media_type["examples"]).map(example)),
        })
    };
    fields(&body["content"]).map(media_type).collect()
}

fn operation_view(operation: Operation) -> Value {
    let Operation { document, definition, .. } = operation;
    let parameter =
        |one: &Value| row(one["name"].as_str().unwrap_or_default(), one["required"] == true, one, &one["schema"]);
    let response = |(status, response): (u16, &Value)| {
        let headers = fields(&response["headers"]).map(|(name, header)| {
            let header = resolve(document, header);
            row(name, false, header, &header["schema"])
        });
        json!({
            "status": status,
            "description": response["description"],
            "headers": Vec::from_iter(headers),
            "content": content(document, response),
        })
    };
    let frames = fields(&definition["x-relayard-frames"]).map(|(side, schema)| row(side, false, schema, schema));
    json!({
        "id": operation.id(),
        "method": operation.method.to_uppercase(),
        "path": operation.path,
        "summary": definition["summary"],
        "description": definition["description"],
        "extension": definition[EXTENSION],
        "security": operation.security(),
        "parameters": Vec::from_iter(operation.parameters().map(parameter)),
        "most_bytes": operation.max_body_bytes(),
        "body": operation.request_body().map_or(Vec::new(), |body| content(document, body)),
        "frames": Vec::from_iter(frames),
        "responses": Vec::from_iter(operation.responses().map(response)),
    })
}

pub fn page(document: &Value) -> Value {
    let tags = items(&document["tags"]).map(|tag| {
        let own = operations(document).filter(|operation| operation.tag() == tag["name"].as_str());
        json!({"name": tag["name"], "description": tag["description"], "operations": Vec::from_iter(own.map(operation_view))})
    });
    let schemas = fields(&document["components"]["schemas"])
        .map(|(name, schema)| json!({"own": row(name, false, schema, schema), "rows": field_rows("", schema)}));
    json!({
        "info": document["info"],
        // Relative, so that it holds under any mount.
        "source": operation(document, "getOpenAPISpec").map(|own| own.path.trim_start_matches('/')),
        "schemes": document["components"]["securitySchemes"],
        "tags": Vec::from_iter(tags),
        "schemas": Vec::from_iter(schemas),
    })
}
