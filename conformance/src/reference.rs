//! Checks that one of our specs still contains the contract's published document.

use std::path::Path;

use anyhow::{Context, Result};
use relayard_specs::Spec;
use relayard_specs::document::{EXTENSION, Operation, fields, operations, resolve};
use serde_json::{Value, json};

use crate::bundle;
use crate::report::{Report, Verdict};

/// These say nothing about what is valid.
const PROSE: [&str; 5] = ["description", "summary", "title", "example", "examples"];
/// The keys of these objects are names, so one that is spelled like prose is not prose.
const NAMED: [&str; 4] = ["properties", "headers", "parameters", "responses"];

/// Records the verdict, and returns the published OpenAPI document if there is one.
pub(crate) fn check(spec: Spec, folder: &Path, report: &mut Report) -> Result<Option<Value>> {
    const CASE: &str = "our spec contains the published document";
    let Some(name) = spec.published_as else { return Ok(None) };
    if !folder.exists() {
        report.record(spec.name, CASE, Verdict::Skipped("the reference folder is absent".into()));
        return Ok(None);
    }
    let file = folder.join(name);
    let read = || {
        let text = std::fs::read_to_string(&file)?;
        if !name.ends_with(".json") {
            return anyhow::Ok((crate::prose::gaps(&text, &spec.document()), None));
        }
        let published = serde_json::from_str(&text)?;
        if text.contains("/openresponses/") {
            let referred_to = serde_json::from_slice(&std::fs::read(folder.join(bundle::REFERRED_TO))?)?;
            let published = bundle::bundle(published, &referred_to, &spec.document())?;
            return Ok((bundle::gaps(&published, &spec.document()), Some(published)));
        }
        Ok((gaps(&published, &spec.document()), Some(published)))
    };
    let (gaps, published) = read().with_context(|| format!("cannot read {file:?}"))?;
    report.record(spec.name, CASE, if gaps.is_empty() { Verdict::Passed } else { Verdict::Failed(gaps.join("; ")) });
    Ok(published)
}

/// Each place where `ours` lacks or changes what `published` says, or adds to it without a mark.
pub fn gaps(published: &Value, ours: &Value) -> Vec<String> {
    let mut comparison = Comparison { published, ours, gaps: Vec::new() };
    let outlines = |document| {
        Value::from_iter(operations(document).map(|one| (format!("{} {}", one.method, one.path), outline(&one))))
    };
    let (theirs, mut mine) = (outlines(published), outlines(ours));
    for (name, outline) in fields(&theirs) {
        if let Some(own) = mine.get_mut(name).filter(|own| own.get("x-relayard-departure").is_some()) {
            own["security"] = outline["security"].clone();
        }
    }
    comparison.compare("", &theirs, &mine, true);
    let schemes = |document: &Value| document["components"]["securitySchemes"].clone();
    comparison.compare("securitySchemes", &schemes(published), &schemes(ours), true);
    comparison.gaps
}

/// The operation with its effective security, and with its parameters by name, since their order means nothing.
fn outline(operation: &Operation) -> Value {
    let mut outline = operation.definition.clone();
    outline["security"] = json!(operation.security());
    let named =
        operation.parameters().map(|parameter| (parameter["name"].as_str().unwrap_or_default(), parameter.clone()));
    outline["parameters"] = named.collect();
    outline
}

struct Comparison<'a> {
    published: &'a Value,
    ours: &'a Value,
    gaps: Vec<String>,
}

impl Comparison<'_> {
    fn compare(&mut self, path: &str, theirs: &Value, ours: &Value, named: bool) {
        let (theirs, ours) = (inlined(self.published, theirs), inlined(self.ours, ours));
        if !(theirs.is_object() && ours.is_object()) {
            if unordered(&theirs) != unordered(&ours) {
                self.gaps.push(format!("{path} is {ours}, not {theirs}"));
            }
            return;
        }
        let binds = |key: &String| named || !(PROSE.contains(&key.as_str()) || key.starts_with("x-"));
        for (key, part) in fields(&theirs).filter(|(key, _)| binds(key)) {
            match ours.get(key) {
                Some(own) => self.compare(&format!("{path}/{key}"), part, own, !named && NAMED.contains(&key.as_str())),
                None => self.gaps.push(format!("{path}/{key} is missing")),
            }
        }
        for (key, part) in fields(&ours).filter(|(key, _)| binds(key) && theirs.get(key).is_none()) {
            if part.get(EXTENSION).is_none() {
                self.gaps.push(format!("{path}/{key} is neither published nor marked as an extension"));
            }
        }
    }
}

/// What a reference points to, with the keywords that stand beside it.
fn inlined(document: &Value, value: &Value) -> Value {
    let mut whole = resolve(document, value).clone();
    if let (Some(_), Some(whole)) = (value.get("$ref"), whole.as_object_mut()) {
        whole.extend(fields(value).filter(|(key, _)| *key != "$ref").map(|(key, part)| (key.clone(), part.clone())));
    }
    whole
}

fn unordered(value: &Value) -> Value {
    let mut sorted = value.clone();
    if let Some(items) = sorted.as_array_mut() {
        items.sort_by_key(Value::to_string);
    }
    sorted
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kind_of_drift_is_a_gap() {
        let published = relayard_specs::MRP.document();
        assert_eq!(gaps(&published, &published), Vec::<String>::new());
        let send = "/paths/~1v1~1messages/post";
        let drifts = [
            (format!("{send}/operationId"), json!("post"), "operationId is"),
            (format!("{send}/responses"), json!({}), "responses/202 is missing"),
            ("/components/schemas/Capability/properties/description/maxLength".into(), json!(9), "maxLength is 9"),
            ("/components/schemas/Capability/required".into(), json!(["name"]), "required is"),
            ("/components/schemas/Visibility/enum".into(), json!(["public"]), "enum is"),
            (
                "/components/schemas/Blob/properties/hash".into(),
                json!({"type": "string", "minLength": 1}),
                "minLength is neither",
            ),
            ("/security".into(), json!([]), "security is"),
        ];
        for (pointer, value, complaint) in drifts {
            let mut ours = published.clone();
            *ours.pointer_mut(&pointer).unwrap() = value;
            let gaps = gaps(&published, &ours);
            assert!(gaps.iter().any(|gap| gap.contains(complaint)), "{pointer}: {gaps:?}");
        }
    }
}
