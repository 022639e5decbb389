//! The operations that are also tools.

use serde::Deserialize;
use serde_json::{Map, Value, json};

use crate::document::{Operation, operations, resolve};

pub const INPUT_SCHEMA: &str = "x-tool-input-schema";
/// The argument that carries a session, where no header can.
pub const SESSION_ARGUMENT: &str = "session_token";

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Traits {
    pub position: u32,
    /// Whether its result holds other users' text.
    #[serde(default)]
    pub untrusted: bool,
    /// MCP's hints.
    pub annotations: Map<String, Value>,
}

/// In the order in which they are listed.
pub fn tools(document: &Value) -> Vec<(Operation<'_>, Traits)> {
    let traits = |operation: &Operation| {
        let traits = Traits::deserialize(operation.definition.get("x-relayard-tool")?);
        Some(traits.expect("x-relayard-tool is malformed"))
    };
    let mut tools = Vec::from_iter(operations(document).filter_map(|operation| Some((operation, traits(&operation)?))));
    tools.sort_by_key(|(_, traits)| traits.position);
    tools
}

/// A flat object's schema with no keyword of ours, since some hosts refuse unknown ones.
pub fn for_hosts(mut schema: Value) -> Value {
    schema.as_object_mut().map(|keywords| keywords.remove("components"));
    let properties = schema["properties"].as_object_mut().into_iter().flat_map(Map::values_mut);
    for property in properties.filter_map(Value::as_object_mut) {
        property.retain(|keyword, _| !keyword.starts_with("x-"));
    }
    schema
}

/// The operation's body as a tool's arguments.
pub fn input_schema(operation: &Operation, with_session: bool) -> Value {
    let none = json!({"type": "object", "additionalProperties": false, "properties": {}});
    let mut schema =
        for_hosts(operation.json_request_schema().map_or(none, |body| resolve(operation.document, body).clone()));
    if with_session && !operation.security().is_empty() {
        let description = "The token that agent_authenticate gave you.";
        schema["properties"][SESSION_ARGUMENT] = json!({"type": "string", "description": description});
        let required = schema["required"].as_array().into_iter().flatten().cloned();
        schema["required"] = required.chain([json!(SESSION_ARGUMENT)]).collect();
    }
    schema
}
