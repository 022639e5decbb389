//! A call frame, and its result. No fault in one ends the socket.

use std::collections::BTreeMap;

use relayard_generated::wire::RawJson;
use serde_json::value::RawValue;

use super::conversation::Conversation;
use super::{Ending, VERSION};
use crate::ann::api::schemas;
use crate::ann::api::types::{ErrorCode, ResultFrame, ResultFrameType};
use crate::ann::entrance::{NamedCall, check_size};
use crate::ann::{Result, catalog};

type Fields<'a> = BTreeMap<String, &'a RawValue>;

pub fn fields_of(json: &str) -> Option<Fields<'_>> {
    serde_json::from_str(json).ok()
}

/// Read piece by piece, since each fault has its own code, and a result names its request whatever else is wrong.
/// The arguments are the tool's to judge.
fn read(text: &str) -> (Option<String>, Result<(String, &str), ErrorCode>) {
    let Some(mut frame) = fields_of(text) else { return (None, Err(ErrorCode::InvalidCommand)) };
    let mut call = frame.remove("call").and_then(|call| fields_of(call.get()));
    let mut take = |name: &str| call.as_mut()?.remove(name).map(RawValue::get);
    let request_id = take("request_id").and_then(|id| schemas::REQUEST_ID.parse::<String>(id.as_bytes()).ok());
    let (tool, arguments) = (take("tool").and_then(|tool| serde_json::from_str(tool).ok()), take("arguments"));
    let version = frame.remove("v").and_then(|version| serde_json::from_str::<f64>(version.get()).ok());
    let call = match (call, tool) {
        _ if version != Some(VERSION as f64) => Err(ErrorCode::UnsupportedVersion),
        (Some(_), _) if request_id.is_none() => Err(ErrorCode::InvalidRequestId),
        (Some(rest), Some(tool)) if rest.is_empty() && frame.is_empty() => {
            Ok((tool, arguments.filter(|json| *json != "null").unwrap_or("{}")))
        }
        _ => Err(ErrorCode::InvalidCommand),
    };
    (request_id, call)
}

impl Conversation<'_> {
    /// Takes `&mut self` only because the socket cannot be shared between threads.
    pub(super) async fn answer(&mut self, text: &str) -> Result<ResultFrame, Ending> {
        let (request_id, call) = read(text);
        let outcome = match call {
            Ok((tool, arguments)) => self.call(&tool, arguments).await?,
            Err(code) => self.charge().map(|()| Err(code.into()))?,
        };
        let error =
            outcome.as_ref().err().inspect(|error| error.log(&self.peer.request_id)).map(|error| error.detail());
        Ok(ResultFrame { v: VERSION, type_: ResultFrameType::Result, request_id, result: outcome.ok(), error })
    }

    fn charge(&self) -> Result<()> {
        self.ann.spend(&self.ann.budgets.socket, self.number)?;
        self.ann.spend(&self.ann.budgets.agent_sockets, self.session.actor.agent())
    }

    /// The outer error ends the socket.
    async fn call(&mut self, name: &str, arguments: &str) -> Result<Result<RawJson>> {
        let (ann, visitor, tool) = (self.ann, &self.peer.visitor, catalog::tool(name));
        let mut record = ann.begin_record("ws", tool, self.peer.client.clone(), visitor.address);
        record.agent = Some(self.session.actor.agent());
        let (charged, session) = (self.charge(), &self.session);
        if let Err(error) = charged.and(ann.relay.confirm_session(session).await.map_err(Into::into)) {
            return record.finish(Err(error));
        }
        let outcome = async {
            let tool = tool.ok_or(ErrorCode::UnknownTool)?;
            check_size(arguments)?;
            if !tool.entry.needs_session {
                ann.spend(&ann.budgets.api, visitor.address)?;
            }
            ann.call_by_name(
                NamedCall { tool, arguments, visitor, session: Some(session), may_wait: false },
                &mut record,
            )
            .await
        };
        let outcome = outcome.await;
        Ok(record.finish(outcome))
    }
}
