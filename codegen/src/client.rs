//! One contract's client, by progenitor.

use anyhow::Result;
use proc_macro2::TokenStream;
use progenitor::{GenerationSettings, Generator, HooksMode, InterfaceStyle};
use quote::quote;
use relayard_specs::document::{EVENT_STREAM, FORM, Operation, json_content, operations};
use serde_json::{Value, json};

use crate::by_name;
use crate::models::{DERIVE, Models};
use crate::normalise::{MAP, Normaliser, Paths, downgrade};

pub fn module(name: &str, document: &Value) -> Result<TokenStream> {
    let (lowered, models) = lower(name, document)?;
    let mut settings = GenerationSettings::default();
    settings
        .with_interface(InterfaceStyle::Builder)
        .with_inner_type(quote! { ::std::sync::Arc<dyn crate::Transport> })
        .with_hooks(HooksMode::Expected)
        .with_derive(DERIVE)
        .with_map_type(MAP);
    for (schema, path) in models.conversions()? {
        settings.with_conversion(schema, path, std::iter::empty());
    }
    for (name, path) in models.replacements() {
        settings.with_replacement(name, path, std::iter::empty());
    }
    let spec: openapiv3::OpenAPI = serde_json::from_value(lowered)?;
    let client = models.correct(Generator::new(&settings).generate_tokens(&spec)?, false)?;
    let by_name = by_name::function(document, &models.normaliser)?;
    Ok(quote! {
        #client

        impl ClientHooks<::std::sync::Arc<dyn crate::Transport>> for Client {
            async fn exec(&self, request: reqwest::Request, _: &OperationInfo) -> reqwest::Result<reqwest::Response> {
                self.inner.execute(&self.client, request).await
            }
        }

        #by_name
    })
}

/// The OpenAPI 3.0 document that progenitor reads, and the models that it holds.
pub fn lower(name: &str, document: &Value) -> Result<(Value, Models)> {
    let mut models = Models::of(document, Paths { module: format!("crate::{name}"), wire: "crate::wire".into() })?;
    let info = &document["info"];
    let mut lowered = json!({"openapi": "3.0.3", "info": {"title": info["title"], "version": info["version"]}});
    for (name, schema) in &models.schemas {
        lowered["components"]["schemas"][name] = downgrade(schema);
    }
    for operation in operations(document).filter(|operation| !operation.is_raw()) {
        let mut one = lower_operation(&operation, &mut models.normaliser);
        lowered["paths"][operation.path][operation.method] = one.clone();
        if operation.response(200).is_some_and(|response| response["content"].get(EVENT_STREAM).is_some()) {
            one["operationId"] = json!(format!("{}Stream", operation.id()));
            one["responses"]["200"]["content"] = lower_content(&Value::Null, &mut models.normaliser);
            // A path has one operation for each method, and a fragment is never sent.
            lowered["paths"][format!("{}#stream", operation.path)][operation.method] = one;
        }
    }
    Ok((lowered, models))
}

fn lower_operation(operation: &Operation, normaliser: &mut Normaliser) -> Value {
    let mut lowered = pick(operation.definition, &["operationId", "summary", "description"]);
    lowered["parameters"] = operation
        .parameters()
        .map(|parameter| {
            let mut lowered = pick(parameter, &["name", "in", "required", "description"]);
            lowered["schema"] = downgrade(&normaliser.schema(&parameter["schema"]));
            lowered
        })
        .collect();
    if let Some(body) = operation.request_body() {
        lowered["requestBody"] = json!({"required": true, "content": lower_content(body, normaliser)});
    }
    for (status, response) in operation.responses() {
        let entry = &mut lowered["responses"][status.to_string()];
        entry["description"] = json!("");
        if operation.method != "head" && response.get("content").is_some() {
            entry["content"] = lower_content(response, normaliser);
        }
    }
    if operation.is_socket() {
        lowered["x-dropshot-websocket"] = json!({});
    }
    lowered
}

/// progenitor takes one media type: JSON or a form if there is one, else bytes.
fn lower_content(body: &Value, normaliser: &mut Normaliser) -> Value {
    let json = json_content(body).map(|(_, schema)| ("application/json", schema));
    match json.or_else(|| Some((FORM, body["content"][FORM].get("schema")?))) {
        Some((media_type, schema)) => json!({media_type: {"schema": downgrade(&normaliser.schema(schema))}}),
        None => json!({"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}),
    }
}

fn pick(object: &Value, keys: &[&str]) -> Value {
    keys.iter().filter_map(|&key| Some((key, object.get(key)?.clone()))).collect()
}
