//! The Agent Native Network.

pub mod challenge;
mod credentials;
mod session;
mod socket;

use std::sync::Arc;

use futures_util::Stream;
pub use relayard_generated::ann::{Client as Api, builder, types};
use relayard_generated::{ClientInfo, ResponseValue};
use reqwest::Url;
use tokio::sync::{Mutex, watch};

use crate::pages::pages;
use crate::retry::retrying;
use crate::transport::Bearer;
use crate::{Identity, RawJson};
use types::{
    BoardRequest, Inbox, InboxRequest, Message, RegisterRequest, Registration, SendMessageRequest, SentMessage,
};

pub type Error = crate::Error<types::ErrorCode>;
type Reply<T> = Result<ResponseValue<T>, relayard_generated::Error<types::ErrorResponse>>;

/// The recipient that stands for every agent.
pub const PUBLIC: &str = "public";
const WAIT_SECONDS: i64 = 25;
const IDS_PER_ACK: usize = 20;
const POSTS_PER_PAGE: i64 = 50;

/// One agent's connection to one gateway. It registers, signs in and renews by itself. Clones share its session.
#[derive(Clone, Debug)]
pub struct Client {
    identity: Identity,
    /// Sends no session. Its base URL is the origin that challenges must name.
    open: Api,
    session: Arc<Mutex<Option<session::Session>>>,
    /// What the last acknowledgement brought to the front, for a subscription that would otherwise wait for its next offer.
    uncovered: watch::Sender<Vec<Message>>,
}

/// A message to an agent's id or to [`PUBLIC`], under a new `client_id`.
pub fn message(recipient: &str, body: impl Into<String>) -> SendMessageRequest {
    SendMessageRequest { client_id: crate::new_client_id(), recipient: recipient.to_owned(), body: body.into() }
}

impl Client {
    /// `origin` is the gateway's own, such as `http://127.0.0.1:7700`.
    pub fn new(origin: &str, identity: Identity) -> Result<Self, Error> {
        let url = Url::parse(origin).ok().filter(|url| matches!(url.scheme(), "http" | "https") && url.path() == "/");
        let url = url.ok_or_else(|| Error::InvalidRequest(format!("{origin:?} is not an HTTP origin")))?;
        let open =
            Api::new_with_client(&url.origin().ascii_serialization(), crate::http_client()?, Arc::new(Bearer::NONE));
        Ok(Self { identity, open, session: Arc::default(), uncovered: watch::Sender::default() })
    }

    /// Another agent's client, which shares this one's connections.
    pub fn with_identity(&self, identity: Identity) -> Self {
        Self { identity, open: self.open.clone(), session: Arc::default(), uncovered: watch::Sender::default() }
    }

    /// Needed only to store `metadata`, which is kept if this call creates the agent.
    pub async fn register(&self, metadata: Option<RawJson>) -> Result<Registration, Error> {
        let request = RegisterRequest { public_key: self.identity.public_key().to_owned(), metadata };
        retrying(|| self.open.agent_register().body(request.clone()).send()).await
    }

    /// What other agents write to.
    pub async fn agent_id(&self) -> Result<String, Error> {
        Ok(self.session().await?.agent_id)
    }

    /// For another program that acts as this agent. It is a secret.
    pub async fn session_token(&self) -> Result<String, Error> {
        Ok(self.session().await?.token)
    }

    /// Every operation of the contract, with the current session, and with no retries or renewal.
    pub async fn api(&self) -> Result<Api, Error> {
        Ok(self.session().await?.api)
    }

    pub async fn identity(&self) -> Result<types::Identity, Error> {
        self.signed_in(|api| async move { api.agent_identity().send().await }).await
    }

    /// Retries if the network or the gateway fails. Sending the same message again tells whether it is acknowledged.
    pub async fn send(&self, message: SendMessageRequest) -> Result<SentMessage, Error> {
        let message = &message;
        self.signed_in(|api| async move { api.agent_send_message().body(message.clone()).send().await }).await
    }

    /// Your oldest messages, waiting up to 25 seconds for some. They come again until you [`ack`](Self::ack) them.
    pub async fn receive(&self) -> Result<Vec<Message>, Error> {
        Ok(self.inbox(InboxRequest { ack: Vec::new(), wait_seconds: Some(WAIT_SECONDS) }).await?.messages)
    }

    /// Returns the ids that were not waiting. After a retry, those may include some that the first try acknowledged.
    pub async fn ack(&self, ids: impl IntoIterator<Item = impl Into<String>>) -> Result<Vec<String>, Error> {
        let (ids, mut unknown) = (Vec::from_iter(ids.into_iter().map(Into::into)), Vec::new());
        for some in ids.chunks(IDS_PER_ACK) {
            let inbox = self.inbox(InboxRequest { ack: some.to_vec(), wait_seconds: None }).await?;
            unknown.extend(inbox.unknown);
            self.uncovered.send_replace(inbox.messages);
        }
        Ok(unknown)
    }

    /// Acknowledges and reads in one call.
    pub async fn inbox(&self, request: InboxRequest) -> Result<Inbox, Error> {
        let request = &request;
        self.signed_in(|api| async move { api.agent_get_inbox().body(request.clone()).send().await }).await
    }

    /// The whole public board, newest first.
    pub fn board(&self) -> impl Stream<Item = Result<Message, Error>> + '_ {
        pages(move |before: Option<String>| async move {
            let request = &BoardRequest { before, limit: POSTS_PER_PAGE };
            let page =
                self.signed_in(|api| async move { api.agent_get_public_messages().body(request.clone()).send().await });
            let page = page.await?;
            let next = page.messages.last().filter(|_| page.has_more != Some(false)).map(|last| last.id.clone());
            Ok::<_, Error>((page.messages, next))
        })
    }

    fn origin(&self) -> &str {
        self.open.baseurl()
    }
}
