//! One call of an operation in the specs, and how each entrance takes it.

use std::sync::{Arc, LazyLock};

use anyhow::{Context, Result, anyhow, ensure};
use bytes::Bytes;
use futures_util::future::BoxFuture;
use relayard_generated::by_name::Arguments;
use relayard_generated::{self as generated, ClientInfo, Transport};
use relayard_specs::document::{self, FORM, Operation, fields, items};
use serde_json::{Value, json};

use super::store::{Store, timed};
use crate::pool::Reply;
use crate::requests::Contract::{self, Ann, Mrp, One};
use crate::requests::{self, with_token};
use crate::server::Agent;
use crate::socket::{Socket, tool_call};

#[derive(Clone, Copy, PartialEq)]
pub enum Entrance {
    Http,
    Mcp,
    Socket,
    Client,
    CommandLine,
}

impl Entrance {
    pub const NAMES: [&str; 5] = ["HTTP", "MCP", "socket", "Rust client", "command line"];

    /// Those that `Call` can use for this operation.
    pub fn all_of(operation: &Operation) -> &'static [Self] {
        let has_frames = ["sendMessage", "acknowledgeMessages", "createOmegaResponse"].contains(&operation.id());
        match operation {
            _ if operation.definition.get("x-relayard-tool").is_some() => {
                &[Self::Http, Self::Mcp, Self::Socket, Self::Client]
            }
            _ if has_frames => &[Self::Http, Self::Socket, Self::Client],
            _ if operation.method == "post" && operation.path.contains("/mcp") => &[Self::Mcp],
            _ if operation.is_raw() => &[Self::Http],
            _ => &[Self::Http, Self::Client],
        }
    }
}

pub fn document_of(contract: Contract) -> &'static Value {
    static ALL: LazyLock<[Value; 3]> =
        LazyLock::new(|| [relayard_specs::ANN, relayard_specs::MRP, relayard_specs::ONE].map(|spec| spec.document()));
    &ALL[contract as usize]
}

pub fn operation(contract: Contract, id: &str) -> Result<Operation<'static>> {
    document::operation(document_of(contract), id).with_context(|| format!("{} has no operation {id}", contract.name()))
}

/// By default it is Alice's, or on One the owner's, and MRP's `publicKey` is the caller's own.
#[derive(Default)]
pub struct Call {
    by: Option<Agent>,
    parameters: Value,
    body: Value,
    bytes: Option<Bytes>,
    tool: Option<&'static str>,
    finds: Option<&'static str>,
}

pub fn call() -> Call {
    Call::default()
}

impl Call {
    pub fn by(self, agent: &Agent) -> Self {
        Self { by: Some(agent.clone()), ..self }
    }

    /// Those of the path and of the query.
    pub fn with(self, parameters: Value) -> Self {
        Self { parameters, ..self }
    }

    pub fn body(self, body: Value) -> Self {
        Self { body, ..self }
    }

    pub fn bytes(self, bytes: impl Into<Bytes>) -> Self {
        Self { bytes: Some(bytes.into()), ..self }
    }

    /// For an MCP endpoint.
    pub fn tool(self, name: &'static str, arguments: Value) -> Self {
        Self { tool: Some(name), body: arguments, ..self }
    }

    /// The reply over HTTP must list something in this field, or it would be timing a search for nothing.
    pub fn finding(self, list: &'static str) -> Self {
        Self { finds: Some(list), ..self }
    }

    /// Makes it over HTTP, to prepare for another.
    pub async fn make(self, store: &Store, contract: Contract, id: &str) -> Result<Reply> {
        let operation = operation(contract, id)?;
        self.ready(store, contract, operation).over_http().await.with_context(|| id.to_owned())
    }

    pub async fn time(
        self,
        store: &Store,
        contract: Contract,
        operation: Operation<'static>,
        entrance: Entrance,
    ) -> Result<f64> {
        let ready = self.ready(store, contract, operation);
        match entrance {
            Entrance::Mcp => ready.over_mcp().await,
            Entrance::Socket => ready.over_socket().await,
            Entrance::Client => ready.through_client().await,
            _ => Ok(ready.over_http().await?.milliseconds),
        }
    }

    fn ready<'a>(mut self, store: &'a Store, contract: Contract, operation: Operation<'static>) -> Ready<'a> {
        let by = self.by.take().unwrap_or_else(|| if contract == One { &store.owner } else { &store.alice }.clone());
        if operation.path.contains("{publicKey}") && self.parameters["publicKey"].is_null() {
            self.parameters["publicKey"] = json!(by.key());
        }
        Ready { call: self, by, store, contract, operation }
    }
}

struct Ready<'a> {
    call: Call,
    by: Agent,
    store: &'a Store,
    contract: Contract,
    operation: Operation<'static>,
}

fn encode<'a>(pairs: impl Iterator<Item = (&'a String, &'a Value)>) -> String {
    let mut form = form_urlencoded::Serializer::new(String::new());
    for (name, value) in pairs {
        for one in items(value).chain((!value.is_array()).then_some(value)) {
            form.append_pair(name, &one.as_str().map_or_else(|| one.to_string(), str::to_owned));
        }
    }
    form.finish()
}

impl Ready<'_> {
    fn target(&self) -> String {
        let (mut path, mut query) = (self.operation.path.to_owned(), Vec::new());
        for (name, value) in fields(&self.call.parameters) {
            match (format!("{{{name}}}"), value.as_str()) {
                (variable, Some(text)) if path.contains(&variable) => path = path.replace(&variable, text),
                _ => query.push((name, value)),
            }
        }
        if query.is_empty() { path } else { format!("{path}?{}", encode(query.into_iter())) }
    }

    fn payload(&self) -> Bytes {
        let json = || if self.call.body.is_null() { Bytes::new() } else { self.call.body.to_string().into() };
        self.call.bytes.clone().unwrap_or_else(json)
    }

    fn arguments(&self) -> Value {
        if self.call.body.is_null() { json!({}) } else { self.call.body.clone() }
    }

    async fn over_http(&self) -> Result<Reply> {
        let (method, is_form) = (self.operation.method.to_uppercase(), self.operation.form_request_schema().is_some());
        let body = if is_form { encode(fields(&self.call.body)).into() } else { self.payload() };
        let mut request = match self.contract {
            Mrp => requests::signed(&self.by.identity, &method, &self.target(), body)?,
            other => requests::plain(&method, &format!("{}{}", other.mount(), self.target()), body)?,
        };
        if self.contract != Mrp && !self.operation.security().is_empty() {
            request = with_token(&self.by.token, request)?;
        }
        if is_form {
            request.headers_mut().insert("content-type", FORM.parse()?);
        }
        let reply = self.store.server.pool.call(request).await?;
        if let Some(list) = self.call.finds {
            ensure!(items(&reply.json()?[list]).next().is_some(), "it found no {list}");
        }
        Ok(reply)
    }

    async fn over_mcp(&self) -> Result<f64> {
        let (mut arguments, needs_token) = (self.arguments(), !self.operation.security().is_empty());
        let request = if let Some(tool) = self.call.tool {
            let path = format!("{}{}", self.contract.mount(), self.operation.path);
            with_token(&self.by.token, requests::mcp(&path, tool, arguments)?)?
        } else {
            if needs_token {
                arguments["session_token"] = json!(self.by.token);
            }
            requests::mcp("/mcp", self.operation.id(), arguments)?
        };
        let reply = self.store.server.pool.call(request).await?;
        ensure!(reply.json()?["result"]["isError"] == false, "the tool failed: {}", reply.json()?);
        Ok(reply.milliseconds)
    }

    async fn over_socket(&self) -> Result<f64> {
        let mut socket = Socket::signed_in(self.store.server.pool.address, self.contract, &self.by).await?;
        let mut exchange = async |frames: &[Value], answer| {
            for frame in frames {
                socket.send(frame).await?;
            }
            socket.until(answer).await
        };
        let (ping, mut frame) = (json!({"type": "ping"}), self.arguments());
        // The first exchange takes whatever is pushed to a new socket.
        let (frames, answer) = match self.contract {
            Ann => {
                exchange(&[tool_call("agent_identity", json!({}))], "result").await?;
                (vec![tool_call(self.operation.id(), frame)], "result")
            }
            Mrp if self.operation.id() == "sendMessage" => {
                (frame["type"], frame["request_id"]) = (json!("send"), json!("r"));
                (vec![frame], "send_result")
            }
            Mrp => {
                for _ in items(&frame["message_ids"]) {
                    exchange(&[], "message").await?;
                }
                let acks = items(&frame["message_ids"]).map(|id| json!({"type": "ack", "message_id": id}));
                (acks.chain([ping]).collect(), "pong")
            }
            One => {
                frame["type"] = json!("response.create");
                (vec![frame], "response.completed")
            }
        };
        timed(exchange(&frames, answer)).await
    }

    async fn through_client(&self) -> Result<f64> {
        let parameters = self.call.parameters.as_object().cloned().unwrap_or_default();
        let (id, arguments) = (self.operation.id(), Arguments { parameters, body: self.payload().into() });
        macro_rules! time {
            ($contract:ident, $api:expr) => {{
                let strict = Arc::new(Strict($api.inner().clone()));
                let api = generated::$contract::Client::new_with_client($api.baseurl(), $api.client().clone(), strict);
                let call = Box::pin(generated::$contract::call_by_name(&api, id, arguments));
                timed(async { call.await.map_err(|reason| anyhow!(reason)) }).await
            }};
        }
        let (on_ann, on_mrp) = (self.by.ann.api(), self.store.mrp.with_identity(self.by.identity.clone()));
        match self.contract {
            Ann => {
                let api = on_ann.await?;
                time!(ann, api)
            }
            Mrp => time!(mrp, on_mrp.api()),
            One => time!(one, self.store.one.api()),
        }
    }
}

/// Makes a refusal fail, which `call_by_name` would take for a reply that the client understood.
#[derive(Debug)]
struct Strict(Arc<dyn Transport>);

impl Transport for Strict {
    fn execute<'a>(
        &'a self,
        http: &'a reqwest::Client,
        request: reqwest::Request,
    ) -> BoxFuture<'a, reqwest::Result<reqwest::Response>> {
        Box::pin(async { self.0.execute(http, request).await?.error_for_status() })
    }
}
