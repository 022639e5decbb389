//! Holds traffic to the schemas of an OpenAPI document.

use anyhow::{Context, Result, anyhow, ensure};
use relayard_specs::document::{self, EVENT_STREAM, EXTENSION, Operation, fields, json_content, resolve, standalone};
use serde_json::Value;

use crate::call::{Reply, Request};

pub fn validate(document: &Value, schema: &Value, value: &Value) -> Result<()> {
    let options = jsonschema::draft202012::options().should_validate_formats(true);
    let validator = options.build(&standalone(document, schema)).map_err(|error| anyhow!("a bad schema: {error}"))?;
    validator
        .validate(value)
        .map_err(|error| anyhow!("breaks its schema at {:?}: {error}", error.instance_path().as_str()))
}

/// A header's text, as a number if `numeric` and it is one.
pub fn header_value(reply: &Reply, name: &str, numeric: bool) -> Option<Value> {
    let text = String::from_utf8_lossy(reply.headers.get(name)?.as_bytes()).into_owned();
    Some(text.parse().ok().filter(|_| numeric).map_or(Value::String(text), Value::Number))
}

pub fn check_reply(operation: &Operation, reply: &Reply) -> Result<()> {
    let response =
        operation.response(reply.status).with_context(|| format!("status {} is not documented", reply.status))?;
    for (name, header) in fields(&response["headers"]) {
        let schema = &resolve(operation.document, header)["schema"];
        // A constant is always there.
        if let Some(value) =
            header_value(reply, name, schema["type"] != "string").or(schema.get("const").map(|_| Value::Null))
        {
            validate(operation.document, schema, &value).with_context(|| format!("header {name}"))?;
        }
    }
    let content_type = header_value(reply, "content-type", false).unwrap_or_default();
    let media_type = content_type.as_str().and_then(|text| text.split(';').next()).unwrap_or_default();
    let is_exact = fields(&response["content"]).any(|(name, _)| name.starts_with("text/") || name.ends_with("json"));
    ensure!(
        !is_exact || response["content"].get(media_type).is_some(),
        "the content type {content_type} is not documented"
    );
    if media_type == EVENT_STREAM {
        let text = String::from_utf8_lossy(&reply.body);
        let mut events = text.lines().filter_map(|line| line.strip_prefix("data: ")).filter(|data| *data != "[DONE]");
        let schema = &response["content"][EVENT_STREAM]["schema"];
        return events.try_for_each(|event| {
            validate(operation.document, schema, &serde_json::from_str(event)?).context("an event")
        });
    }
    match json_content(response) {
        Some((_, schema)) => check_json(operation, schema, reply),
        None if response.get("content").is_some() || reply.body.is_empty() => Ok(()),
        None => Err(anyhow!("the reply has a body that is not documented")),
    }
}

fn check_json(operation: &Operation, schema: &Value, reply: &Reply) -> Result<()> {
    if operation.method == "head" {
        return Ok(());
    }
    let body = serde_json::from_slice(&reply.body).context("the body is not JSON")?;
    validate(operation.document, schema, &body).context("the body")
}

/// Holds a socket's frame to Open Responses, if the published document says that the socket speaks it.
pub fn check_published_frame(published: Option<&Value>, ours: &Operation, frame: &Value) -> Result<()> {
    let Some(published) = published else { return Ok(()) };
    let events = &published["paths"][ours.path]["post"]["responses"]["200"]["content"][EVENT_STREAM]["schema"];
    match (events, frame["type"] == "error") {
        (Value::Null, _) => Ok(()),
        (_, true) => validate(published, &published["components"]["schemas"]["WebSocketErrorEvent"], frame),
        (_, false) => validate(published, events, frame),
    }
    .context("a frame, by the published document")
}

/// Holds an exchange to the published document. What that lacks must be a marked extension, in its error envelope.
pub fn check_against_published(ours: &Operation, published: &Value, request: &Request, reply: &Reply) -> Result<()> {
    let theirs = document::operation(published, ours.id());
    if let Some(schema) = theirs.and_then(|theirs| theirs.json_request_schema()).filter(|_| reply.status < 300) {
        validate(published, schema, &serde_json::from_slice(&request.body)?).context("the accepted request")?;
    }
    if let Some(theirs) = theirs.filter(|theirs| theirs.response(reply.status).is_some()) {
        return check_reply(&theirs, reply);
    }
    let marked =
        [Some(ours.definition), ours.response(reply.status)].iter().flatten().any(|part| part.get(EXTENSION).is_some());
    ensure!(marked, "status {} is neither published nor marked as an extension", reply.status);
    if reply.status < 400 || ours.is_raw() {
        return Ok(());
    }
    check_json(&Operation { document: published, ..*ours }, &ours.document["x-relayard-error"], reply)
}
