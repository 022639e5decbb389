//! What admits a request: a session's token, a signature of the request, or a connector's access token.

use std::collections::BTreeMap;

use relayard_specs::tools::SESSION_ARGUMENT;
use serde::de::IgnoredAny;

use super::api::types::ErrorCode;
use super::{Ann, Error, Result, http_signature, oauth};
use crate::http::{Head, Proof};
use crate::identity::Session;
use crate::store::AgentId;

pub struct BearerSessionOrHttpSignature(Session);

/// The request carried an access token for /mcp/hosted.
pub struct HostedAccess(Session);

impl BearerSessionOrHttpSignature {
    pub fn session(&self) -> &Session {
        &self.0
    }
}

impl HostedAccess {
    pub fn session(&self) -> &Session {
        &self.0
    }
}

impl Proof<Ann> for BearerSessionOrHttpSignature {
    async fn establish(ann: &Ann, head: &Head, body: &[u8]) -> Result<Self> {
        ann.or_spend(session_of(ann, head, body).await, &ann.budgets.api, head.address).map(Self)
    }

    fn agent(&self) -> Option<AgentId> {
        Some(self.0.actor.agent())
    }
}

async fn session_of(ann: &Ann, head: &Head, body: &[u8]) -> Result<Session> {
    if let Some(token) = head.bearer_token() {
        return Ok(ann.relay.resume_session(token, None, head.address).await?);
    }
    if head.headers().contains_key("signature") {
        return Box::pin(http_signature::admit(ann, head, body)).await;
    }
    let fields = serde_json::from_slice::<BTreeMap<String, IgnoredAny>>(body);
    Err(match fields.is_ok_and(|fields| fields.contains_key(SESSION_ARGUMENT)) {
        true => Error::in_field(ErrorCode::InvalidRequest, SESSION_ARGUMENT),
        false => ErrorCode::MissingSession.into(),
    })
}

impl Proof<Ann> for HostedAccess {
    async fn establish(ann: &Ann, head: &Head, _: &[u8]) -> Result<Self> {
        ann.check_mcp_origin(head)?;
        let token = head.bearer_token().unwrap_or_default();
        let session = ann.relay.resume_session(token, Some(&oauth::resource(head)), head.address).await;
        let session = session.map(Self).map_err(Error::from);
        // A connector refreshes only on a 401, so its expired token gets one however busy its address is.
        match ann.relay.agent_in_token(token) {
            Some(_) => session,
            None => ann.or_spend(session, &ann.budgets.mcp, head.address),
        }
    }

    fn agent(&self) -> Option<AgentId> {
        Some(self.0.actor.agent())
    }
}
