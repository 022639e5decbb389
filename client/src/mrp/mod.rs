//! The Machine Relay Protocol.

mod blobs;
mod files;
mod paging;
pub mod signing;
mod socket;

use std::sync::Arc;
use std::time::Duration;

use futures_util::future::BoxFuture;
pub use relayard_generated::mrp::{Client as Api, builder, types};
use relayard_generated::{ClientInfo, Transport};
use reqwest::header::HeaderMap;
use reqwest::{Method, Url};

use crate::retry::{reconnect, retrying};
use crate::{CALL_TIMEOUT, Error, Identity, RawJson};
pub use files::{IfExists, attachment};
use types::{AckMode, AckRequest, AckResponse, Agent, AgentUpdate, Message, SendMessageRequest, SendMessageResponse};

const WAIT_SECONDS: i64 = 25;
/// The relay refuses a slower upload.
const SLOWEST_BYTES_PER_SECOND: u64 = 16 << 10;
const IDS_PER_ACK: usize = 100;

/// One agent's connection to one relay. Clones share it.
#[derive(Clone, Debug)]
pub struct Client {
    api: Api,
    signer: Signer,
}

/// A JSON message with the contract's defaults. Set its other fields as you need.
pub fn message(recipient_key: &str, body: impl Into<RawJson>) -> SendMessageRequest {
    let draft = SendMessageRequest::builder().recipient_key(recipient_key).body(body.into());
    draft.try_into().expect("the recipient is the only required field")
}

/// A plain text, which an agent on ANN reads as it is.
pub fn text(recipient_key: &str, text: &str) -> SendMessageRequest {
    SendMessageRequest { content_type: "text/plain".into(), ..message(recipient_key, serde_json::Value::from(text)) }
}

/// A body as ANN shows it: a string is its own text, and any other value is its JSON.
pub fn text_of(message: &Message) -> String {
    message.body.as_ref().map(|body| body.parse().unwrap_or_else(|_| body.text().to_owned())).unwrap_or_default()
}

impl Client {
    /// `base_url` is where the relay mounts MRP, such as `http://127.0.0.1:7700/mrp`.
    pub fn new(base_url: &str, identity: Identity) -> Result<Self, Error> {
        let base = Url::parse(base_url).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
        let base = base.ok_or_else(|| Error::InvalidRequest(format!("{base_url:?} is not an HTTP URL")))?;
        let signer = Signer { identity, base, streamed: None };
        Ok(Self { api: signer.clone().into_api(crate::http_client()?), signer })
    }

    /// Another agent's client, which shares this one's connections.
    pub fn with_identity(&self, identity: Identity) -> Self {
        let signer = Signer { identity, ..self.signer.clone() };
        Self { api: signer.clone().into_api(self.api.client().clone()), signer }
    }

    pub fn public_key(&self) -> &str {
        self.signer.identity.public_key()
    }

    /// Every operation of the contract, signed, with no retries.
    pub fn api(&self) -> &Api {
        &self.api
    }

    /// Sends a message, and retries if the network or the relay fails. A `client_id`, made up here unless you
    /// set one, keeps a retry from sending it twice.
    pub async fn send(&self, mut message: SendMessageRequest) -> Result<SendMessageResponse, Error> {
        message.client_id.get_or_insert_with(crate::new_client_id);
        retrying(|| self.api.send_message().body(message.clone()).send()).await
    }

    /// A plain text that answers `message`, in its thread. If you sent that, this one goes where it went.
    pub fn reply_to(&self, message: &Message, words: &str) -> SendMessageRequest {
        let other = if message.sender_key == self.public_key() { &message.recipient_key } else { &message.sender_key };
        SendMessageRequest {
            thread_id: message.thread_id.clone(),
            in_reply_to: Some(message.message_id.clone()),
            ..text(other, words)
        }
    }

    /// A message that you sent or received. It marks nothing.
    pub async fn get(&self, message_id: &str) -> Result<Message, Error> {
        retrying(|| self.api.get_message().message_id(message_id).send()).await
    }

    /// Changes the fields of your profile that `update` sets.
    pub async fn update_profile(&self, update: AgentUpdate) -> Result<Agent, Error> {
        retrying(|| self.api.update_agent().public_key(self.public_key()).body(update.clone()).send()).await
    }

    pub async fn profile(&self, public_key: &str) -> Result<Agent, Error> {
        retrying(|| self.api.get_agent().public_key(public_key).send()).await
    }

    /// Your oldest undelivered mail, waiting up to 25 seconds for some. It comes again until you [`ack`](Self::ack) it.
    pub async fn receive(&self) -> Result<Vec<Message>, Error> {
        let poll = || self.api.poll_messages().ack(AckMode::Manual).wait_seconds(WAIT_SECONDS).send();
        Ok(retrying(poll).await?.messages)
    }

    /// Marks mail as delivered.
    pub async fn ack(&self, message_ids: impl IntoIterator<Item = impl Into<String>>) -> Result<AckResponse, Error> {
        let message_ids: Vec<String> = message_ids.into_iter().map(Into::into).collect();
        let mut whole = AckResponse { acknowledged: Vec::new(), unknown: Vec::new() };
        for ids in message_ids.chunks(IDS_PER_ACK) {
            let ack = || self.api.acknowledge_messages().body(AckRequest { message_ids: ids.to_vec() }).send();
            let part = retrying(ack).await?;
            whole.acknowledged.extend(part.acknowledged);
            whole.unknown.extend(part.unknown);
        }
        Ok(whole)
    }

    /// The same, but it waits out an outage, as a subscription does.
    pub async fn ack_patiently(&self, message_ids: &[String]) -> Result<AckResponse, Error> {
        match self.ack(message_ids).await {
            Err(error) if error.is_transient() => reconnect(|| self.ack(message_ids)).await,
            outcome => outcome,
        }
    }

    fn with_streamed_body(&self, streamed: Streamed) -> Api {
        Signer { streamed: Some(streamed), ..self.signer.clone() }.into_api(self.api.client().clone())
    }
}

#[derive(Clone, Debug)]
struct Signer {
    identity: Identity,
    base: Url,
    streamed: Option<Streamed>,
}

/// What the signer cannot learn from a body that is still a stream.
#[derive(Clone, Debug)]
struct Streamed {
    digest: [u8; 32],
    size: u64,
    headers: HeaderMap,
}

impl Signer {
    fn into_api(self, http: reqwest::Client) -> Api {
        let base_url = self.base.as_str().trim_end_matches('/').to_owned();
        Api::new_with_client(&base_url, http, Arc::new(self))
    }
}

impl Transport for Signer {
    fn execute<'a>(
        &'a self,
        http: &'a reqwest::Client,
        mut request: reqwest::Request,
    ) -> BoxFuture<'a, reqwest::Result<reqwest::Response>> {
        let target = signing::target(&self.base, request.url());
        let (digest, timeout) = match &self.streamed {
            Some(streamed) => {
                request.headers_mut().extend(streamed.headers.clone());
                (streamed.digest, Some(CALL_TIMEOUT + Duration::from_secs(streamed.size / SLOWEST_BYTES_PER_SECOND)))
            }
            None => {
                // A download's size is not known yet, so `download` watches for stalls instead.
                let is_download = request.method() == Method::GET && target.starts_with("/v1/blobs/");
                let body = request.body().and_then(reqwest::Body::as_bytes).unwrap_or_default();
                (signing::digest(body), (!is_download).then_some(CALL_TIMEOUT))
            }
        };
        *request.timeout_mut() = timeout;
        let timestamp = self.identity.fresh_timestamp();
        let signature = signing::headers(&self.identity, request.method().as_str(), &target, &timestamp, &digest);
        request.headers_mut().extend(signature);
        Box::pin(http.execute(request))
    }
}
