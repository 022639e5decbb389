//! JSON-RPC's envelope. The parts stay unparsed until they are needed, so a tool gets its arguments byte for byte.

use relayard_generated::wire::{RawJson, present};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::http::{Response, reply};

pub enum Message<'a> {
    Request {
        id: &'a RawValue,
        method: String,
        params: Option<&'a RawValue>,
    },
    /// A notification, or a client's response.
    Notice,
}

/// serde would also read a struct from an array.
fn object<'a, T: Deserialize<'a>>(json: &'a RawValue) -> Option<T> {
    json.get().starts_with('{').then(|| serde_json::from_str(json.get()).ok())?
}

fn string(json: Option<&RawValue>) -> Option<String> {
    serde_json::from_str(json?.get()).ok()
}

impl<'a> Message<'a> {
    /// A malformed one gives its id, if that can be read.
    pub fn read(json: &'a RawValue) -> Result<Self, Option<&'a RawValue>> {
        #[derive(Deserialize)]
        struct Parts<'a> {
            #[serde(borrow)]
            jsonrpc: Option<&'a RawValue>,
            #[serde(default, deserialize_with = "present")]
            id: Option<&'a RawValue>,
            method: Option<&'a RawValue>,
            params: Option<&'a RawValue>,
            result: Option<&'a RawValue>,
            error: Option<&'a RawValue>,
        }
        let parts: Parts = object(json).ok_or(None)?;
        let id = parts.id.filter(|id| matches!(id.get().as_bytes()[0], b'"' | b'-' | b'0'..=b'9'));
        let is_sound = string(parts.jsonrpc).is_some_and(|version| version == "2.0")
            && parts.params.is_none_or(|params| params.get().starts_with('{'));
        match (id, string(parts.method)) {
            (Some(id), Some(method)) if is_sound => Ok(Self::Request { id, method, params: parts.params }),
            (None, Some(_)) if is_sound && parts.id.is_none() => Ok(Self::Notice),
            (_, None) if is_sound && parts.result.or(parts.error).is_some() => Ok(Self::Notice),
            _ => Err(id),
        }
    }
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Params<'a> {
    #[serde(borrow)]
    name: Option<&'a RawValue>,
    arguments: Option<&'a RawValue>,
    protocol_version: Option<&'a RawValue>,
    #[serde(rename = "_meta")]
    unread_meta: Option<&'a RawValue>,
    #[serde(skip)]
    meta: Meta<'a>,
}

#[derive(Default, Deserialize)]
struct Meta<'a> {
    #[serde(borrow, rename = "io.modelcontextprotocol/protocolVersion")]
    revision: Option<&'a RawValue>,
    #[serde(rename = "io.modelcontextprotocol/clientCapabilities")]
    capabilities: Option<&'a RawValue>,
    #[serde(rename = "io.modelcontextprotocol/clientInfo")]
    client: Option<&'a RawValue>,
}

impl<'a> Params<'a> {
    pub fn read(json: Option<&'a RawValue>) -> Self {
        let params: Self = json.and_then(object).unwrap_or_default();
        Self { meta: params.unread_meta.and_then(object).unwrap_or_default(), ..params }
    }

    pub fn name(&self) -> Option<String> {
        string(self.name)
    }

    pub fn arguments(&self) -> &'a str {
        self.arguments.map_or("{}", RawValue::get)
    }

    /// As `initialize` names it.
    pub fn offered_revision(&self) -> Option<String> {
        string(self.protocol_version)
    }

    /// As each stateless request names it.
    pub fn revision(&self) -> Option<String> {
        string(self.meta.revision)
    }

    pub fn has_capabilities(&self) -> bool {
        self.meta.capabilities.is_some_and(|capabilities| capabilities.get().starts_with('{'))
    }

    pub fn client_name(&self) -> Option<String> {
        object::<Params>(self.meta.client?)?.name()
    }
}

#[derive(Serialize)]
pub struct Fault {
    #[serde(skip)]
    pub status: u16,
    pub code: i32,
    pub message: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub data: Option<RawJson>,
}

impl Fault {
    pub const NOT_JSON: Self = Self::new(400, -32700, "The body is not JSON.");
    pub const BAD_ENVELOPE: Self = Self::new(
        400,
        -32600,
        "A request needs jsonrpc \"2.0\", a method, a string or number as id, and any params as an object.",
    );
    pub const BAD_BATCH: Self = Self::new(400, -32600, "Only revision 2025-03-26 has batches, of 1 to 32 messages.");
    pub const UNKNOWN_METHOD: Self =
        Self::new(200, -32601, "This server has only tools: use tools/list and tools/call.");
    pub const NO_TOOL_NAME: Self = Self::new(200, -32602, "params.name must be the name of a tool.");
    pub const UNKNOWN_TOOL: Self = Self::new(200, -32602, "No tool has this name. tools/list has the names.");

    pub const fn new(status: u16, code: i32, message: &'static str) -> Self {
        Self { status, code, message, data: None }
    }
}

#[derive(Serialize)]
pub struct Answer<'a> {
    jsonrpc: &'static str,
    id: Option<&'a RawValue>,
    #[serde(skip_serializing_if = "Option::is_none")]
    result: Option<RawJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<Fault>,
}

impl<'a> Answer<'a> {
    pub fn to(id: &'a RawValue, outcome: Result<RawJson, Fault>) -> Self {
        match outcome {
            Ok(result) => Self { jsonrpc: "2.0", id: Some(id), result: Some(result), error: None },
            Err(fault) => Self::refusal(Some(id), fault),
        }
    }

    pub fn refusal(id: Option<&'a RawValue>, fault: Fault) -> Self {
        Self { jsonrpc: "2.0", id, result: None, error: Some(fault) }
    }

    pub fn into_response(self) -> Response {
        reply::json(self.error.as_ref().map_or(200, |fault| fault.status), self)
    }
}
