//! One key, on ANN and MRP.

use std::sync::Arc;

use bytes::Bytes;
use chrono::SecondsFormat;
use parking_lot::Mutex;
use relayard_client::Identity;
use relayard_client::mrp::signing;
use reqwest::header::{ACCEPT, CONTENT_TYPE};
use reqwest::{Method, RequestBuilder};
use serde_json::{Value, json};

use super::{Failure, Outcome, Socket, Wire, exchange, json, pages, text};

#[derive(Clone)]
pub struct Agent {
    wire: Wire,
    identity: Identity,
    /// Its name on ANN.
    pub id: String,
    session: Arc<Mutex<Option<String>>>,
}

impl Agent {
    /// A new agent, known to both contracts.
    pub async fn join(wire: &Wire) -> Outcome<Self> {
        let identity = Identity::generate();
        let key = json!({"public_key": identity.public_key()});
        let id = text(&json(wire.request(Method::POST, "/v1/register").json(&key)).await?["agent_id"]).to_owned();
        let agent = Self { wire: wire.clone(), identity, id, session: Arc::default() };
        agent.session().await?;
        agent.get("/v1/messages").await.map(|_| agent)
    }

    /// The same agent and session, by another way.
    pub fn by(&self, wire: &Wire) -> Self {
        Self { wire: wire.clone(), ..self.clone() }
    }

    pub fn key(&self) -> &str {
        self.identity.public_key()
    }

    fn timestamp(&self) -> String {
        self.wire.now().to_rfc3339_opts(SecondsFormat::Nanos, true)
    }

    /// An MRP request, yet to be sent.
    pub fn signed(&self, method: Method, target: &str, body: impl Into<Bytes>) -> RequestBuilder {
        let body = body.into();
        let proof =
            signing::headers(&self.identity, method.as_str(), target, &self.timestamp(), &signing::digest(&body));
        self.wire.request(method, &format!("/mrp{target}")).headers(proof).body(body)
    }

    pub async fn get(&self, target: &str) -> Outcome {
        json(self.signed(Method::GET, target, "")).await
    }

    pub async fn post(&self, target: &str, body: &Value) -> Outcome {
        json(self.signed(Method::POST, target, body.to_string())).await
    }

    /// All its mail that has this status. It marks nothing.
    pub async fn mail(&self, status: &str) -> Outcome<Vec<Value>> {
        let target = format!("/v1/messages?status={status}&ack=manual&limit=100");
        pages(&target, ["messages", "next_cursor"], async |target| self.get(target).await).await
    }

    /// Returns the blob's id.
    pub async fn upload(&self, bytes: impl Into<Bytes>, content_type: &str) -> Outcome<String> {
        let blob = json(self.signed(Method::POST, "/v1/blobs", bytes).header(CONTENT_TYPE, content_type)).await?;
        Ok(text(&blob["blob_id"]).to_owned())
    }

    pub async fn download(&self, blob: &str) -> Outcome<Bytes> {
        Ok(exchange(self.signed(Method::GET, &format!("/v1/blobs/{blob}"), "")).await?.1)
    }

    pub async fn mrp_socket(&self) -> Outcome<Socket> {
        let timestamp = self.timestamp();
        let signature = self.identity.sign(&signing::socket_text(&timestamp));
        let auth = json!({"type": "auth", "public_key": self.key(), "timestamp": timestamp, "signature": signature});
        Socket::open(&self.wire, "/mrp/v1/ws", auth).await
    }

    pub async fn ann(&self, path: &str, arguments: &Value) -> Outcome {
        let request = self.wire.request(Method::POST, path).bearer_auth(self.session().await?).json(arguments);
        self.unless_signed_out(json(request).await)
    }

    pub async fn mcp(&self, tool: &str, mut arguments: Value) -> Outcome {
        arguments["session_token"] = self.session().await?.into();
        let call = json!({"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {"name": tool, "arguments": arguments}});
        let request = self.wire.request(Method::POST, "/mcp").header(ACCEPT, "application/json, text/event-stream");
        let reply = json(request.json(&call)).await?;
        let content = &reply["result"]["structuredContent"];
        self.unless_signed_out(match content["error"]["code"].as_str() {
            Some(code) => Err(Failure::Declined(code.into())),
            None if content.is_null() => Err(Failure::Declined(reply.to_string())),
            None => Ok(content.clone()),
        })
    }

    pub async fn ann_socket(&self) -> Outcome<Socket> {
        let hello = json!({"v": 1, "session_token": self.session().await?});
        self.unless_signed_out(Socket::open(&self.wire, "/v1/ws", hello).await)
    }

    async fn session(&self) -> Outcome<String> {
        if let Some(token) = self.session.lock().clone() {
            return Ok(token);
        }
        let authenticate = |arguments| json(self.wire.request(Method::POST, "/v1/authenticate").json(&arguments));
        let challenge = authenticate(json!({"phase": "challenge", "agent_id": self.id})).await?;
        let proof = json!({
            "phase": "prove",
            "agent_id": self.id,
            "challenge_id": challenge["challenge_id"],
            "message": challenge["message"],
            "signature": self.identity.sign(text(&challenge["message"])),
        });
        let token = text(&authenticate(proof).await?["session_token"]).to_owned();
        Ok(self.session.lock().insert(token).clone())
    }

    /// Forgets a session that has ended, so that the next call signs in.
    fn unless_signed_out<T>(&self, outcome: Outcome<T>) -> Outcome<T> {
        if outcome.as_ref().is_err_and(|failure| failure.code() == Some("invalid_session")) {
            self.session.lock().take();
        }
        outcome
    }
}
