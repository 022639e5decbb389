//! Which revision of the protocol a request speaks, and whether its headers agree with its body.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde_json::json;

use super::message::{Fault, Params};
use crate::http::Head;

/// Newest first. All but the first begin with a handshake.
pub const REVISIONS: [&str; 4] = ["2026-07-28", "2025-11-25", "2025-06-18", "2025-03-26"];
const STATELESS: &str = REVISIONS[0];
/// It has no header, and is the only one with batches.
const OLDEST: &str = REVISIONS[3];
const REVISION_HEADER: &str = "mcp-protocol-version";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Era {
    Handshake,
    Stateless,
}

pub fn allows_batches(head: &Head) -> bool {
    head.header(REVISION_HEADER).is_none_or(|revision| revision == OLDEST)
}

pub fn negotiate(params: &Params) -> &'static str {
    let offered = params.offered_revision();
    REVISIONS[1..].iter().find(|revision| offered.as_deref() == Some(revision)).unwrap_or(&REVISIONS[1])
}

pub fn check_header(head: &Head) -> Result<(), Fault> {
    head.header(REVISION_HEADER).map_or(Ok(()), check_supported)
}

fn check_supported(requested: &str) -> Result<(), Fault> {
    if REVISIONS.contains(&requested) {
        return Ok(());
    }
    let data = Some(json!({"supported": REVISIONS, "requested": requested}).into());
    Err(Fault { data, ..Fault::new(400, -32022, "This server does not speak that revision.") })
}

pub fn era_of(head: &Head, method: &str, params: &Params) -> Result<Era, Fault> {
    let (in_header, in_body) = (head.header(REVISION_HEADER), params.revision());
    if in_body.is_none() && method == "initialize" {
        return Ok(Era::Handshake);
    }
    if in_body.is_none() && method != "server/discover" && in_header != Some(STATELESS) {
        return check_header(head).map(|()| Era::Handshake);
    }
    let lacking =
        "params._meta needs io.modelcontextprotocol/protocolVersion and io.modelcontextprotocol/clientCapabilities.";
    let in_body = in_body.filter(|_| params.has_capabilities()).ok_or(Fault::new(400, -32602, lacking))?;
    let mismatch = |message| Err(Fault::new(400, -32020, message));
    if in_header != Some(&in_body) {
        return mismatch("The MCP-Protocol-Version header must be the revision in params._meta.");
    }
    check_supported(&in_body)?;
    if head.header("mcp-method") != Some(method) {
        return mismatch("The Mcp-Method header must be the method.");
    }
    if method == "tools/call"
        && head.header("mcp-name").and_then(decode_name).is_none_or(|name| Some(name) != params.name())
    {
        return mismatch("The Mcp-Name header must be params.name.");
    }
    Ok(Era::Stateless)
}

fn decode_name(header: &str) -> Option<String> {
    match header.strip_prefix("=?base64?").and_then(|rest| rest.strip_suffix("?=")) {
        Some(encoded) => String::from_utf8(BASE64_STANDARD.decode(encoded).ok()?).ok(),
        None => Some(header.to_owned()),
    }
}
