//! The two ways in to the tools: HTTP, which the generated dispatcher has typed, and a name with JSON arguments, as MCP
//! and the socket bring them. Both check the size, the session, the rate and the same schema.

use std::net::IpAddr;

use relayard_generated::wire::RawJson;
use relayard_specs::tools::SESSION_ARGUMENT;
use serde::Serialize;
use serde_json::value::RawValue;

use super::api::types::{
    AuthenticateRequest, AuthenticateResponse, Board, BoardRequest, ErrorCode, Identity, IdentityRequest, Inbox,
    InboxRequest, RegisterRequest, Registration, SendMessageRequest, SentMessage,
};
use super::api::{ToolsApi, schemas};
use super::catalog::Tool;
use super::proof::BearerSessionOrHttpSignature as Caller;
use super::record::Record;
use super::{Ann, Error, Result};
use crate::http::{Head, take_fields};
use crate::identity::Session;

pub const REQUEST_BYTES: usize = 8192;

/// Where a call comes from, and the origin by which it knows the gateway.
#[derive(Clone)]
pub struct Visitor {
    pub origin: String,
    pub address: IpAddr,
}

impl Visitor {
    pub fn of(head: &Head) -> Self {
        Self { origin: head.base_url(), address: head.address }
    }
}

pub fn socket_url(origin: &str) -> String {
    origin.replacen("http", "ws", 1) + "/v1/ws"
}

/// For a field that only some requests need, which a flat schema cannot say.
pub fn required<T>(field: &'static str, value: Option<T>) -> Result<T> {
    value.ok_or(Error::in_field(ErrorCode::InvalidRequest, field))
}

impl ToolsApi for Ann {
    async fn agent_register(&self, body: RegisterRequest, request: &Head) -> Result<Registration> {
        self.register(&Visitor::of(request), body).await
    }

    async fn agent_authenticate(&self, body: AuthenticateRequest, request: &Head) -> Result<AuthenticateResponse> {
        let (reply, agent) = self.authenticate(&Visitor::of(request), body).await?;
        if let Some(agent) = agent {
            request.agent.get_or_init(|| agent);
        }
        Ok(reply)
    }

    async fn agent_identity(&self, caller: Caller, request: &Head) -> Result<Identity> {
        self.identity(&Visitor::of(request), caller.session()).await
    }

    async fn agent_send_message(&self, caller: Caller, body: SendMessageRequest) -> Result<SentMessage> {
        self.send_message(caller.session(), body).await
    }

    async fn agent_get_inbox(&self, caller: Caller, body: InboxRequest) -> Result<Inbox> {
        self.get_inbox(caller.session(), body).await
    }

    async fn agent_get_public_messages(&self, _: Caller, body: BoardRequest) -> Result<Board> {
        self.get_public_messages(body).await
    }
}

/// Arguments without their token, and the token. A repeated field stays, for the tool to refuse as it does over HTTP.
pub fn split_token(arguments: &str) -> Result<(String, Option<String>)> {
    let (rest, [token]) = take_fields(arguments, [SESSION_ARGUMENT]).ok_or(ErrorCode::InvalidRequest)?;
    let text = |token: &RawValue| required(SESSION_ARGUMENT, serde_json::from_str(token.get()).ok());
    Ok((rest, token.map(text).transpose()?))
}

pub fn check_size(arguments: &str) -> Result<()> {
    if arguments.len() <= REQUEST_BYTES { Ok(()) } else { Err(ErrorCode::PayloadTooLarge.into()) }
}

/// A call by name, whose size, session and rate have been checked.
pub struct NamedCall<'a> {
    pub tool: &'static Tool,
    pub arguments: &'a str,
    pub visitor: &'a Visitor,
    pub session: Option<&'a Session>,
    /// False where messages are pushed.
    pub may_wait: bool,
}

impl Ann {
    pub(super) async fn call_by_name(&self, call: NamedCall<'_>, record: &mut Record<'_>) -> Result<RawJson> {
        fn json(reply: impl Serialize) -> RawJson {
            RawJson::new(&reply).expect("models serialise")
        }
        let NamedCall { tool, visitor, may_wait, .. } = call;
        let (arguments, session) = (call.arguments.as_bytes(), || call.session.ok_or(ErrorCode::MissingSession));
        Ok(match tool.entry.name.as_str() {
            "agent_register" => {
                json(Box::pin(self.register(visitor, schemas::REGISTER_REQUEST.parse(arguments)?)).await?)
            }
            "agent_authenticate" => {
                let request = schemas::AUTHENTICATE_REQUEST.parse(arguments)?;
                let (reply, agent) = Box::pin(self.authenticate(visitor, request)).await?;
                record.agent = record.agent.or(agent);
                json(reply)
            }
            "agent_identity" => {
                schemas::IDENTITY_REQUEST.parse::<IdentityRequest>(arguments)?;
                json(self.identity(visitor, session()?).await?)
            }
            "agent_send_message" => {
                json(self.send_message(session()?, schemas::SEND_MESSAGE_REQUEST.parse(arguments)?).await?)
            }
            "agent_get_inbox" => {
                let request: InboxRequest = schemas::INBOX_REQUEST.parse(arguments)?;
                let wait_seconds = request.wait_seconds.filter(|_| may_wait);
                json(self.get_inbox(session()?, InboxRequest { wait_seconds, ..request }).await?)
            }
            "agent_get_public_messages" => {
                json(self.get_public_messages(schemas::BOARD_REQUEST.parse(arguments)?).await?)
            }
            _ => unreachable!("the spec has no other tool"),
        })
    }
}
