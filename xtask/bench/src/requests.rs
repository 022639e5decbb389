//! Requests as they go on the wire, so that they can be made before the clock starts.

use anyhow::Result;
use bytes::Bytes;
use rand::distr::{Alphanumeric, SampleString};
use relayard_client::mrp::signing;
use relayard_client::{Identity, new_client_id};
use serde_json::{Value, json};

use crate::pool::Request;

pub const BODY_BYTES: usize = 256;
const MCP_REVISION: &str = "2026-07-28";

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Contract {
    Ann,
    Mrp,
    One,
}

impl Contract {
    pub fn name(self) -> &'static str {
        ["ANN", "MRP", "One"][self as usize]
    }

    pub fn mount(self) -> &'static str {
        ["", "/mrp", "/one"][self as usize]
    }
}

pub fn text(bytes: usize) -> String {
    Alphanumeric.sample_string(&mut rand::rng(), bytes)
}

pub fn any_of<T>(choices: &[T]) -> &T {
    &choices[rand::random_range(..choices.len())]
}

pub fn plain(method: &str, path: &str, body: impl Into<Bytes>) -> Result<Request> {
    let head = http::Request::builder().method(method).uri(path).header("content-type", "application/json");
    Ok(head.body(body.into().into())?)
}

pub fn with_token(token: &str, mut request: Request) -> Result<Request> {
    request.headers_mut().insert("authorization", format!("Bearer {token}").parse()?);
    Ok(request)
}

pub fn post(token: &str, path: &str, body: &Value) -> Result<Request> {
    with_token(token, plain("POST", path, body.to_string())?)
}

/// On MRP. `target` starts after its mount.
pub fn signed(by: &Identity, method: &str, target: &str, body: impl Into<Bytes>) -> Result<Request> {
    let body = body.into();
    let signature = signing::headers(by, method, target, &by.fresh_timestamp(), &signing::digest(&body));
    let mut request = plain(method, &format!("{}{target}", Contract::Mrp.mount()), body)?;
    request.headers_mut().extend(signature);
    Ok(request)
}

pub fn mcp(path: &str, tool: &str, arguments: Value) -> Result<Request> {
    let meta = json!({"io.modelcontextprotocol/protocolVersion": MCP_REVISION, "io.modelcontextprotocol/clientCapabilities": {}});
    let params = json!({"name": tool, "arguments": arguments, "_meta": meta});
    let body = json!({"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": params});
    let mut request = plain("POST", path, body.to_string())?;
    for (name, value) in [("mcp-protocol-version", MCP_REVISION), ("mcp-method", "tools/call"), ("mcp-name", tool)] {
        request.headers_mut().insert(name, value.parse()?);
    }
    Ok(request)
}

/// What ANN takes as a send.
pub fn note(recipient: &str, body: String) -> Value {
    json!({"client_id": new_client_id(), "recipient": recipient, "body": body})
}

/// What MRP takes as a send.
pub fn letter(recipient_key: &str, body: String) -> Value {
    json!({"recipient_key": recipient_key, "body": body})
}

pub fn send_note(token: &str, note: &Value) -> Result<Request> {
    post(token, "/v1/messages", note)
}

pub fn send_letter(by: &Identity, letter: &Value) -> Result<Request> {
    signed(by, "POST", "/v1/messages", letter.to_string())
}
