//! OpenAgents One: the model, and conversations with it.

use std::sync::Arc;
use std::time::Duration;

use futures_util::future::BoxFuture;
use futures_util::stream::{self, BoxStream};
use futures_util::{StreamExt, TryStreamExt};
pub use relayard_generated::one::{Client as Api, types};
use relayard_generated::{ResponseValue, Transport};
use reqwest::StatusCode;
use tokio_util::codec::{FramedRead, LinesCodec, LinesCodecError};
use tokio_util::io::StreamReader;
use types::{ConversationMessage, ConversationSummary, CreateRequest, OutputItem, OutputPart, Response, StreamEvent};

use crate::ann;
use crate::pages::pages;
use crate::transport::Bearer;

/// One does not fix its codes, so they are text, such as `context_length_exceeded`.
pub type Error = crate::Error<String>;
/// It ends after the response's last event, or with an error if it is cut short.
pub type Events = BoxStream<'static, Result<StreamEvent, Error>>;
type Reply<T> = Result<ResponseValue<T>, relayard_generated::Error<types::ErrorEnvelope>>;

const LINE_BYTES: usize = 1 << 20;
/// The server gives up on a model long before this.
const TURN_TIMEOUT: Duration = Duration::from_secs(60 * 60);

/// A turn costs tokens, so nothing here is retried.
#[derive(Clone, Debug)]
pub struct Client {
    api: Api,
    agent: Option<ann::Client>,
}

/// A request that says `text`.
pub fn prompt(text: impl Into<String>) -> CreateRequest {
    CreateRequest {
        model: Some("omega-agent".into()),
        input: Some(types::Input::Text(text.into())),
        ..Default::default()
    }
}

/// All that a response says in words.
pub fn text_of(response: &Response) -> String {
    let parts = response
        .output
        .iter()
        .flat_map(|item| if let OutputItem::Message(message) = item { &message.content[..] } else { &[] });
    parts
        .filter_map(|part| if let OutputPart::OutputText(part) = part { Some(part.text.as_str()) } else { None })
        .collect()
}

/// Gives `words` each piece of the answer as it comes, and returns the response. A turn that failed is an error.
pub async fn follow(mut events: Events, mut words: impl FnMut(&str) -> std::io::Result<()>) -> Result<Response, Error> {
    let failure = |code, message| Error::Refused { code, message, field: None, request_id: None, retry_after: None };
    let mut last = None;
    while let Some(event) = events.try_next().await? {
        match event {
            StreamEvent::ResponseOutputTextDelta(event) => words(&event.delta)?,
            StreamEvent::ResponseRefusalDelta(event) => words(&event.delta)?,
            StreamEvent::ResponseEvent(event) => last = Some(event.response),
            StreamEvent::Error(event) => return Err(failure(event.error.code, event.error.message)),
            _ => {}
        }
    }
    match last.ok_or_else(|| Error::InvalidReply("the stream held no response".into()))? {
        Response { error: Some(error), .. } => Err(failure(error.code, error.message)),
        response => Ok(response),
    }
}

fn api_at(base_url: &str, transport: impl Transport + 'static) -> Result<Api, Error> {
    Ok(Api::new_with_client(base_url.trim().trim_end_matches('/'), crate::http_client()?, Arc::new(transport)))
}

fn conversation_in<T>(reply: &ResponseValue<T>) -> Result<String, Error> {
    let name = reply.headers().get("x-conversation-id").and_then(|name| name.to_str().ok());
    name.map(str::to_owned).ok_or_else(|| Error::InvalidReply("it names no conversation".into()))
}

fn events(bytes: relayard_generated::ByteStream) -> Events {
    let reader = StreamReader::new(bytes.into_inner().map_err(std::io::Error::other));
    let lines = FramedRead::new(reader, LinesCodec::new_with_max_length(LINE_BYTES));
    let next = |mut lines: FramedRead<_, LinesCodec>| async move {
        let invalid = |reason: &dyn std::fmt::Display| Error::InvalidReply(reason.to_string());
        loop {
            let line = lines.try_next().await.map_err(|error: LinesCodecError| invalid(&error))?;
            match line.ok_or_else(|| invalid(&"the stream was cut short"))?.strip_prefix("data:").map(str::trim) {
                Some("[DONE]") => return Ok(None),
                Some(json) => return Ok(Some((serde_json::from_str(json).map_err(|error| invalid(&error))?, lines))),
                None => {}
            }
        }
    };
    stream::try_unfold(lines, next).boxed()
}

/// Sends each request with the agent's current session.
#[derive(Debug)]
struct AsAgent(ann::Client);

impl Transport for AsAgent {
    fn execute<'a>(
        &'a self,
        http: &'a reqwest::Client,
        request: reqwest::Request,
    ) -> BoxFuture<'a, reqwest::Result<reqwest::Response>> {
        Box::pin(async move {
            // A transport cannot report a failed sign-in. `Client::call` does, and any other caller gets One's 401.
            let bearer = self.0.session_token().await.ok().and_then(|token| Bearer::new(&token));
            bearer.unwrap_or(Bearer::NONE).waiting(TURN_TIMEOUT).execute(http, request).await
        })
    }
}

impl Client {
    /// `base_url` is the mount's, without `/v1`. `token` is a credential or an OpenAuth access token.
    pub fn new(base_url: &str, token: &str) -> Result<Self, Error> {
        let bearer =
            Bearer::new(token).ok_or_else(|| Error::InvalidRequest("the token is not one line of text".into()))?;
        Ok(Self { api: api_at(base_url, bearer.waiting(TURN_TIMEOUT))?, agent: None })
    }

    /// Calls as an agent that the operator has granted, with its ANN session, which is renewed when it ends.
    pub fn for_agent(base_url: &str, agent: ann::Client) -> Result<Self, Error> {
        Ok(Self { api: api_at(base_url, AsAgent(agent.clone()))?, agent: Some(agent) })
    }

    /// The generated client, for every other operation.
    pub fn api(&self) -> &Api {
        &self.api
    }

    /// A call that is refused for its session has cost nothing, so it is made once more with a new one.
    async fn call<T, Call: Future<Output = Reply<T>>>(
        &self,
        call: impl Fn() -> Call,
    ) -> Result<ResponseValue<T>, Error> {
        if let Some(agent) = &self.agent {
            let token = agent.session_token().await.map_err(ann::Error::untyped)?;
            match call().await {
                Err(error) if error.status() == Some(StatusCode::UNAUTHORIZED) => {}
                outcome => return Ok(outcome?),
            }
            agent.forget(&token).await;
            agent.session_token().await.map_err(ann::Error::untyped)?;
        }
        Ok(call().await?)
    }

    pub async fn respond(&self, request: CreateRequest) -> Result<Response, Error> {
        let call = self.api.create_omega_response().body(CreateRequest { stream: false, ..request });
        Ok(self.call(|| call.clone().send()).await?.into_inner())
    }

    /// Dropping the stream cancels the turn.
    pub async fn stream(&self, request: CreateRequest) -> Result<Events, Error> {
        let call = self.api.create_omega_response_stream().body(CreateRequest { stream: true, ..request });
        Ok(events(self.call(|| call.clone().send()).await?.into_inner()))
    }

    /// Takes a turn in a durable conversation, and gives its id too.
    pub async fn converse(&self, request: CreateRequest) -> Result<(String, Response), Error> {
        let call = self.api.create_sarah_response().body(CreateRequest { stream: false, ..request });
        let reply = self.call(|| call.clone().send()).await?;
        Ok((conversation_in(&reply)?, reply.into_inner()))
    }

    pub async fn converse_streaming(&self, request: CreateRequest) -> Result<(String, Events), Error> {
        let call = self.api.create_sarah_response_stream().body(CreateRequest { stream: true, ..request });
        let reply = self.call(|| call.clone().send()).await?;
        Ok((conversation_in(&reply)?, events(reply.into_inner())))
    }

    /// The best matches, or for an empty query all of them, most recent first.
    pub fn conversations<'a>(&'a self, query: &'a str) -> BoxStream<'a, Result<ConversationSummary, Error>> {
        pages(move |cursor: Option<types::ConversationCursor>| async move {
            let call = self.api.list_sarah_conversations().query(query);
            let call = cursor.into_iter().fold(call, |call, cursor| call.cursor(cursor));
            let page = self.call(|| call.clone().send()).await?.into_inner();
            Ok::<_, Error>((page.data, page.next_cursor))
        })
        .boxed()
    }

    /// Oldest first.
    pub fn messages<'a>(&'a self, conversation: &'a str) -> BoxStream<'a, Result<ConversationMessage, Error>> {
        pages(move |cursor: Option<types::ConversationCursor>| async move {
            let call = self.api.list_sarah_conversation_messages().conversation_id(conversation);
            let call = cursor.into_iter().fold(call, |call, cursor| call.cursor(cursor));
            let page = self.call(|| call.clone().send()).await?.into_inner();
            Ok::<_, Error>((page.data, page.next_cursor))
        })
        .boxed()
    }
}
