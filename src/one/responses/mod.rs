//! Open Responses: a request becomes a turn, and its events a reply, a stream or a socket's frames.

mod events;
mod input;
mod output;
mod request;
mod socket;
mod stream;
mod tools;

use super::api::types::*;
use super::api::{self, ResponsesApi};
use super::proof::{AnyCaller, OneApiCredential};
use super::{Error, MODEL, One, Result};
use crate::access::{Caller, Scope};
use crate::http::reply::JsonOrEvents;
use crate::http::{Accepted, Head, Upgrade};
use crate::responses::{Previous, ResponseId, Run};
use output::Writer;
use request::Purpose;

/// The contract's `x-one-limits`.
const REQUEST_BYTES: usize = 512 << 10;
const RESPONSE_BYTES: usize = 2 << 20;
const FRAME_BYTES: usize = 512 << 10;
const TOOLS: usize = 128;
const TOOL_SCHEMA_BYTES: usize = 64 << 10;
const TOOL_RESULT_BYTES: usize = 64 << 10;

fn response_id(name: &str) -> Option<ResponseId> {
    ResponseId::parse(name.strip_prefix("resp_")?)
}

fn check_model(model: Option<&str>) -> Result<()> {
    match model {
        None | Some(MODEL) => Ok(()),
        Some(_) => {
            Err(Error::new(400, "model_not_found", format!("model: the one model here is {MODEL}")).about("model"))
        }
    }
}

impl One {
    fn writer(&self, caller: Caller, id: ResponseId, response: Response) -> Writer {
        Writer { relay: self.relay.clone(), caller, id, response }
    }

    async fn begin(&self, caller: Caller, body: CreateRequest, purpose: Purpose) -> Result<(Run, Writer)> {
        let now = self.relay.clock.now();
        let id = ResponseId::new(now);
        let (turn, response) = request::translate(body, purpose, id, now)?;
        Ok((self.relay.begin_turn(caller, id, turn).await?, self.writer(caller, id, response)))
    }

    async fn answer(&self, mut run: Run, writer: Writer, head: &Head) -> Result<JsonOrEvents<Response>> {
        if run.is_streamed() {
            return stream::open(self.relay.clock.clone(), run, writer, head.request_id.clone())
                .await
                .map(JsonOrEvents::Events);
        }
        Ok(JsonOrEvents::Json(writer.whole(run.finish().await?)))
    }
}

impl ResponsesApi for One {
    async fn create_omega_response(
        &self,
        caller: AnyCaller,
        body: CreateRequest,
        head: &Head,
    ) -> Result<JsonOrEvents<Response>> {
        let (run, writer) = self.begin(*caller, body, Purpose::Response).await?;
        self.answer(run, writer, head).await
    }

    async fn create_sarah_response(
        &self,
        caller: OneApiCredential,
        body: CreateRequest,
        head: &Head,
    ) -> Result<api::CreateSarahResponseReply> {
        let (run, writer) = self.begin(*caller, body, Purpose::Conversation).await?;
        let conversation = run.conversation().map(|id| self.relay.conversation_name(id));
        let body = self.answer(run, writer, head).await.map_err(|error| error.within(conversation.clone()))?;
        Ok(api::CreateSarahResponseReply { body, x_conversation_id: conversation.unwrap_or_default() })
    }

    async fn connect_web_socket(&self, caller: AnyCaller, upgrade: Upgrade, head: &Head) -> Result<Accepted> {
        socket::accept(self, *caller, upgrade, head)
    }

    async fn compact_omega_response(&self, caller: AnyCaller, body: CompactRequest) -> Result<CompactResponse> {
        check_model(Some(&body.model))?;
        let previous = body.previous_response_id.map_or(Previous::None, |name| Previous::Stored(response_id(&name)));
        let (encrypted_content, usage) =
            self.relay.compact(*caller, body.instructions, previous, input::translate(body.input)?).await?;
        let now = self.relay.clock.now();
        let id = ResponseId::new(now);
        let item = CompactionItem { type_: CompactionItemType::Compaction, id: format!("cmp_{id}"), encrypted_content };
        Ok(CompactResponse {
            id: format!("resp_{id}"),
            object: CompactResponseObject::ResponseCompaction,
            created_at: now.unix_seconds(),
            output: vec![OutputItem::Compaction(item)],
            usage: usage.into(),
        })
    }

    async fn get_response(&self, caller: AnyCaller, params: api::GetResponseParams) -> Result<Response> {
        let (id, stored) = self.relay.get_response(&caller, response_id(&params.response_id)).await?;
        let response = serde_json::from_str(&stored.echo).map_err(crate::error::Error::storage)?;
        Ok(self.writer(*caller, id, response).whole(stored.outcome))
    }

    async fn delete_response(&self, caller: AnyCaller, params: api::DeleteResponseParams) -> Result<Deletion> {
        self.relay.delete_response(&caller, response_id(&params.response_id)).await?;
        Ok(Deletion { id: params.response_id, object: "response.deleted".into(), deleted: true })
    }

    async fn list_models(&self, caller: AnyCaller) -> Result<ModelList> {
        caller.require(&[Scope::Responses])?;
        self.relay.check_has_model()?;
        let created = self.relay.started_at.unix_seconds();
        let model = Model { id: MODEL.into(), object: ModelObject::Model, created, owned_by: "relayard".into() };
        Ok(ModelList { object: ModelListObject::List, data: vec![model] })
    }
}
