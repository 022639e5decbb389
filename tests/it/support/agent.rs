use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use bytes::Bytes;
use relayard::clock::Clock;
use relayard_client::mrp::signing;
use relayard_client::{Identity, Timestamp};
use reqwest::header::HeaderMap;
use serde_json::{Value, json};

/// Signs with the server's clock, and can send what a typed client cannot.
#[derive(Clone)]
pub struct Agent {
    pub identity: Identity,
    pub key: String,
    pub url: String,
    http: reqwest::Client,
    clock: Arc<dyn Clock>,
}

#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    pub headers: HeaderMap,
    pub bytes: Bytes,
    /// Null if the body is not JSON that a `Value` can hold.
    pub json: Value,
}

impl Reply {
    pub async fn to(request: reqwest::RequestBuilder) -> Self {
        let response = super::soon(request.send()).await.unwrap();
        let (status, headers) = (response.status().as_u16(), response.headers().clone());
        let bytes = response.bytes().await.unwrap();
        Self { status, headers, json: serde_json::from_slice(&bytes).unwrap_or_default(), bytes }
    }

    #[track_caller]
    pub fn ok(self) -> Value {
        assert!(self.status < 300, "{self:?}");
        self.json
    }

    /// Asserts the status and the code, and returns the message.
    #[track_caller]
    pub fn refused(&self, status: u16, code: &str) -> &str {
        let error = &self.json["error"];
        assert_eq!((self.status, error["code"].as_str()), (status, Some(code)), "{self:?}");
        assert_eq!(error["request_id"], self.header("x-request-id"));
        error["message"].as_str().unwrap()
    }

    #[track_caller]
    pub fn invalid(&self, field: &str) {
        assert!(self.refused(400, "bad_request").starts_with(field), "{self:?}");
        assert_eq!(self.json["error"]["details"]["field"], field);
    }

    #[track_caller]
    pub fn header(&self, name: &str) -> &str {
        self.headers[name].to_str().unwrap()
    }

    /// The bodies on a page of mail.
    #[track_caller]
    pub fn bodies(self) -> Value {
        self.ok()["messages"].as_array().unwrap().iter().map(|message| message["body"].clone()).collect()
    }
}

impl Agent {
    pub fn new(url: String, http: reqwest::Client, clock: Arc<dyn Clock>) -> Self {
        let identity = Identity::generate();
        Self { key: identity.public_key().to_owned(), identity, url, http, clock }
    }

    pub fn with_identity(&self, identity: Identity) -> Self {
        Self { key: identity.public_key().to_owned(), identity, ..self.clone() }
    }

    /// The clock's time, made unique by more decimals.
    pub fn timestamp(&self) -> String {
        static COUNT: AtomicU32 = AtomicU32::new(0);
        let nanoseconds = COUNT.fetch_add(1, Ordering::Relaxed) % 1_000_000;
        Timestamp::from(self.clock.now()).to_string().replace('Z', &format!("{nanoseconds:06}Z"))
    }

    pub fn unsigned(&self, method: &str, target: &str) -> reqwest::RequestBuilder {
        self.http.request(method.parse().unwrap(), format!("{}{target}", self.url))
    }

    pub fn signature(&self, method: &str, target: &str, timestamp: &str, body: &[u8]) -> HeaderMap {
        signing::headers(&self.identity, method, target, timestamp, &signing::digest(body))
    }

    pub fn request(&self, method: &str, target: &str, body: impl Into<Bytes>) -> reqwest::RequestBuilder {
        let body = body.into();
        self.unsigned(method, target).headers(self.signature(method, target, &self.timestamp(), &body)).body(body)
    }

    /// The head of a signed request, to write to a connection.
    pub fn head(&self, method: &str, target: &str, body: &[u8], more_headers: &str) -> String {
        let signature = self.signature(method, target, &self.timestamp(), body);
        let signature =
            String::from_iter(signature.iter().map(|(name, value)| format!("{name}: {}\r\n", value.to_str().unwrap())));
        format!("{method} /mrp{target} HTTP/1.1\r\nHost: test\r\n{signature}{more_headers}\r\n\r\n")
    }

    pub async fn call(&self, method: &str, target: &str, body: impl Into<Bytes>) -> Reply {
        Reply::to(self.request(method, target, body)).await
    }

    pub async fn get(&self, target: &str) -> Reply {
        self.call("GET", target, "").await
    }

    /// `rest` follows the path of this agent's own profile.
    pub async fn own(&self, method: &str, rest: &str, body: Value) -> Reply {
        let body = if body.is_null() { String::new() } else { body.to_string() };
        self.call(method, &format!("/v1/agents/{}{rest}", self.key), body).await
    }

    pub async fn try_send(&self, to: &Agent, mut fields: Value) -> Reply {
        fields["recipient_key"] = json!(to.key);
        self.call("POST", "/v1/messages", fields.to_string()).await
    }

    /// Returns the message's id.
    pub async fn send(&self, to: &Agent, fields: Value) -> String {
        self.try_send(to, fields).await.ok()["message_id"].as_str().unwrap().to_owned()
    }

    pub async fn poll(&self, query: &str) -> Reply {
        self.get(&format!("/v1/messages?{query}")).await
    }

    pub async fn ack(&self, ids: &[&str]) -> Value {
        self.call("POST", "/v1/acks", json!({"message_ids": ids}).to_string()).await.ok()
    }

    pub async fn status_of(&self, message: &str) -> Value {
        self.get(&format!("/v1/messages/{message}/status")).await.ok()["status"].take()
    }

    /// Returns the blob's id.
    pub async fn upload(&self, bytes: impl Into<Bytes>) -> String {
        self.call("POST", "/v1/blobs", bytes).await.ok()["blob_id"].as_str().unwrap().to_owned()
    }
}
