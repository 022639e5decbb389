//! A published document that refers to Open Responses, as one that stands alone and is laid out as ours are.

use anyhow::{Context, Result};
use relayard_specs::document::{Operation, fields, operations};
use serde_json::{Value, json};

/// The file, beside the published document, that its outside references mean.
pub const REFERRED_TO: &str = "openresponses-2026-04-24.openapi.json";

pub fn bundle(mut published: Value, referred_to: &Value, ours: &Value) -> Result<Value> {
    inline_outside_references(&mut published, referred_to)?;
    for (name, schema) in fields(&referred_to["components"]["schemas"]) {
        published["components"]["schemas"][name] = schema.clone();
    }
    let mut paths = json!({});
    for theirs in operations(&published) {
        // Our base URL leaves out the /v1 that the document's ends in.
        let is_ours = ours["paths"].get(theirs.path).is_some();
        let path = if is_ours { theirs.path.to_owned() } else { format!("/v1{}", theirs.path) };
        let own = Operation { document: ours, definition: &ours["paths"][&path][theirs.method], ..theirs };
        let mut definition = theirs.definition.clone();
        if published["paths"][theirs.path].get("$ref").is_some() && !own.id().is_empty() {
            // A second path to one operation needs an id of its own.
            definition["operationId"] = json!(own.id());
        }
        if let Some(default) = theirs.definition["responses"].get("default") {
            for (status, _) in own.responses().filter(|(status, _)| *status >= 400) {
                definition["responses"][status.to_string()] = default.clone();
            }
        }
        paths[path][theirs.method] = definition;
    }
    published["paths"] = paths;
    Ok(published)
}

fn inline_outside_references(value: &mut Value, referred_to: &Value) -> Result<()> {
    if let Some((_, pointer)) =
        value["$ref"].as_str().filter(|target| !target.starts_with('#')).and_then(|target| target.split_once('#'))
    {
        *value = referred_to.pointer(pointer).with_context(|| format!("{REFERRED_TO} has no {pointer}"))?.clone();
        return Ok(());
    }
    match value {
        Value::Array(items) => items.iter_mut().try_for_each(|item| inline_outside_references(item, referred_to)),
        Value::Object(fields) => {
            fields.values_mut().try_for_each(|field| inline_outside_references(field, referred_to))
        }
        _ => Ok(()),
    }
}

/// Our schemas are our own, so they are held to the published ones by traffic. This finds what traffic could not.
pub fn gaps(published: &Value, ours: &Value) -> Vec<String> {
    let mut gaps = Vec::new();
    for theirs in operations(published) {
        let own = Operation { document: ours, definition: &ours["paths"][theirs.path][theirs.method], ..theirs };
        let lacking = theirs.responses().filter(|(status, _)| own.response(*status).is_none());
        gaps.extend(lacking.map(|(status, _)| format!("{} {} lacks {status}", theirs.method, theirs.path)));
        if relayard_specs::document::operation(ours, theirs.id()).is_none() {
            gaps.push(format!("no operation is called {}", theirs.id()));
        }
    }
    gaps
}
