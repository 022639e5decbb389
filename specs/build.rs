//! Merges each contract's folder into one OpenAPI document, and gives it the scenarios' examples.

#[allow(dead_code)]
#[path = "src/codes.rs"]
mod codes;
#[allow(dead_code)]
#[path = "src/document.rs"]
mod document;
#[allow(dead_code)]
#[path = "src/examples.rs"]
mod examples;
#[allow(dead_code)]
#[path = "src/tools.rs"]
mod tools;

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, anyhow, bail};
use serde_json::{Value, json};

use document::{EXTENSION, Operation, fields, operations, resolve};
use examples::{Examples, Step};

fn main() -> Result<()> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    for name in ["mrp", "ann", "one", "admin"] {
        println!("cargo::rerun-if-changed={name}");
        let mut document = merge_folder(Path::new(name))?;
        derive(&mut document);
        let scenarios = merge_folder(&Path::new(name).join("examples"))?;
        let examples = serde_json::from_value(scenarios.clone()).with_context(|| format!("in {name}/examples"))?;
        publish_examples(&mut document, &examples).with_context(|| format!("in {name}/examples"))?;
        fs::write(out.join(format!("{name}.openapi.json")), document.to_string())?;
        fs::write(out.join(format!("{name}.examples.json")), scenarios.to_string())?;
    }
    Ok(())
}

fn merge_folder(folder: &Path) -> Result<Value> {
    let mut files: Vec<PathBuf> = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<Result<_>>()?;
    files.retain(|file| file.extension().is_some_and(|extension| extension == "yaml"));
    files.sort();
    let mut whole = json!({});
    for file in files {
        let part = serde_saphyr::from_str(&fs::read_to_string(&file)?).map_err(|error| anyhow!("{error}"));
        part.and_then(|part| merge(&mut whole, part)).with_context(|| format!("in {}", file.display()))?;
    }
    Ok(whole)
}

fn merge(whole: &mut Value, part: Value) -> Result<()> {
    match (whole, part) {
        (Value::Object(whole), Value::Object(part)) => {
            for (name, field) in part {
                merge(whole.entry(&name).or_insert(Value::Null), field).context(name)?;
            }
        }
        (Value::Array(whole), Value::Array(part)) => whole.extend(part),
        (whole @ Value::Null, part) => *whole = part,
        _ => bail!("another file defines this too"),
    }
    Ok(())
}

/// Fills in what follows from other parts, so that it is written once.
fn derive(document: &mut Value) {
    let source = document.clone();
    if let Some(codes) = source["x-relayard-codes"].as_object() {
        document["components"]["schemas"]["ErrorCode"]["enum"] = json!(Vec::from_iter(codes.keys()));
    }
    for (tool, _) in tools::tools(&source) {
        document["paths"][tool.path][tool.method][tools::INPUT_SCHEMA] = tools::input_schema(&tool, true);
    }
}

fn publish_examples(document: &mut Value, examples: &Examples) -> Result<()> {
    let source = document.clone();
    let steps = || examples.scenarios.iter().flat_map(|scenario| &scenario.steps);
    if let Some(step) = steps().find(|step| document::operation(&source, &step.call).is_none()) {
        bail!("no operation is called {}", step.call);
    }
    for operation in operations(&source) {
        let mut definition = unshared(&operation);
        for (name, refusal) in examples.refusals_of(&operation) {
            let response = &mut definition["responses"][refusal.status.to_string()];
            if response.is_null() {
                *response = source["components"]["responses"][&refusal.response].clone();
                response[EXTENSION] = json!("refusals");
            }
            let error = refusal.refused_by(&operation).body(&source, response);
            add_example(media_type(response), &name, &error, examples)?;
        }
        for step in steps().filter(|step| step.call == operation.id()) {
            if let Some(name) = &step.example {
                publish_step(&source, &mut definition, name, step, examples).with_context(|| step.call.clone())?;
            }
        }
        document["paths"][operation.path][operation.method] = definition;
    }
    Ok(())
}

/// The operation with its own copy of each shared parameter and response, to hold its examples.
fn unshared(operation: &Operation) -> Value {
    let mut definition = operation.definition.clone();
    if definition.get("parameters").is_some() {
        definition["parameters"] = operation.parameters().cloned().collect();
    }
    for (status, response) in fields(&operation.definition["responses"]) {
        definition["responses"][status] = resolve(operation.document, response).clone();
        if let Some(extension) = response.get(EXTENSION) {
            definition["responses"][status][EXTENSION] = extension.clone();
        }
    }
    definition
}

fn publish_step(document: &Value, definition: &mut Value, name: &str, step: &Step, examples: &Examples) -> Result<()> {
    for (parameter, value) in &step.with {
        let declared = definition.get_mut("parameters").and_then(Value::as_array_mut).into_iter().flatten();
        let declared = declared.into_iter().find(|declared| declared["name"] == *parameter);
        add_example(Some(declared.with_context(|| format!("no parameter {parameter}"))?), name, value, examples)?;
    }
    if let Some(body) = step.body.clone().or_else(|| step.upload.as_ref().map(|upload| json!(upload.text))) {
        let content = definition["requestBody"]["content"].as_object_mut().context("it takes no body")?;
        content.values_mut().try_for_each(|holder| add_example(Some(holder), name, &body, examples))?;
    }
    let response = definition["responses"].get_mut(step.expect.to_string());
    let response = response.with_context(|| format!("no response {}", step.expect))?;
    if let Some(reply) = step.reply.clone().or_else(|| Some(step.refused.as_ref()?.body(document, response))) {
        let stated = step.headers.get("Content-Type").and_then(Value::as_str).and_then(|text| text.split(';').next());
        let holder = match stated.filter(|stated| response["content"].get(stated).is_some()) {
            Some(stated) => response["content"].get_mut(stated),
            None => media_type(response),
        };
        add_example(holder, name, &reply, examples)?;
    }
    if let Some(event) = &step.event {
        add_example(response["content"].get_mut(document::EVENT_STREAM), name, event, examples)?;
    }
    for (header, value) in &step.headers {
        let declared = response
            .get_mut("headers")
            .and_then(|headers| headers.get_mut(header))
            .filter(|declared| declared.get("$ref").is_none());
        if declared.is_some() {
            add_example(declared, name, value, examples)?;
        }
    }
    Ok(())
}

fn media_type(body: &mut Value) -> Option<&mut Value> {
    body.get_mut("content")?.as_object_mut()?.values_mut().next()
}

fn add_example(holder: Option<&mut Value>, name: &str, value: &Value, examples: &Examples) -> Result<()> {
    let sample = examples::fill(value, &|name| examples.placeholders.sample(name));
    let sample = sample.map_err(|missing| anyhow!("no placeholder is called {missing}"))?;
    let slot =
        &mut holder.with_context(|| format!("example {name} has a body that is not documented"))?["examples"][name];
    if !slot.is_null() {
        bail!("two examples are called {name}");
    }
    *slot = json!({"value": sample});
    Ok(())
}
