//! OpenAgents One: the model, and conversations with it.

use std::sync::Arc;
use std::time::Duration;

use futures_util::stream::{self, BoxStream};
use futures_util::{StreamExt, TryStreamExt};
pub use relayard_generated::one::{Client as Api, types};
use tokio_util::codec::{FramedRead, LinesCodec, LinesCodecError};
use tokio_util::io::StreamReader;
use types::{ConversationMessage, ConversationSummary, CreateRequest, OutputItem, OutputPart, Response, StreamEvent};

use crate::transport::Bearer;

/// One does not fix its codes, so they are text, such as `context_length_exceeded`.
pub type Error = crate::Error<String>;
/// It ends after the response's last event, or with an error if it is cut short.
pub type Events = BoxStream<'static, Result<StreamEvent, Error>>;

const LINE_BYTES: usize = 1 << 20;
/// The server gives up on a model long before this.
const TURN_TIMEOUT: Duration = Duration::from_secs(60 * 60);

/// A turn costs tokens, so nothing here is retried.
#[derive(Clone, Debug)]
pub struct Client {
    api: Api,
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

fn conversation_in<T>(reply: &relayard_generated::ResponseValue<T>) -> Result<String, Error> {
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

/// Follows `nextCursor`. `page` gives a page's items and the cursor after it.
fn pages<
    'a,
    T: Send + 'a,
    Page: Future<Output = Result<(Vec<T>, Option<types::ConversationCursor>), Error>> + Send + 'a,
>(
    page: impl Fn(Option<types::ConversationCursor>) -> Page + Send + 'a,
) -> BoxStream<'a, Result<T, Error>> {
    let next = move |cursor: Option<_>| {
        let page = cursor.map(&page);
        async move {
            let Some(page) = page else { return Ok::<_, Error>(None) };
            let (items, next) = page.await?;
            Ok(Some((stream::iter(items).map(Ok), next.map(Some))))
        }
    };
    stream::try_unfold(Some(None), next).try_flatten().boxed()
}

impl Client {
    /// `base_url` is the mount's, without `/v1`. `token` is a credential or an OpenAuth access token.
    pub fn new(base_url: &str, token: &str) -> Result<Self, Error> {
        let bearer =
            Bearer::new(token).ok_or_else(|| Error::InvalidRequest("the token is not one line of text".into()))?;
        let transport = Arc::new(bearer.waiting(TURN_TIMEOUT));
        Ok(Self { api: Api::new_with_client(base_url.trim().trim_end_matches('/'), crate::http_client()?, transport) })
    }

    /// The generated client, for every other operation.
    pub fn api(&self) -> &Api {
        &self.api
    }

    pub async fn respond(&self, request: CreateRequest) -> Result<Response, Error> {
        Ok(self.api.create_omega_response().body(CreateRequest { stream: false, ..request }).send().await?.into_inner())
    }

    /// Dropping the stream cancels the turn.
    pub async fn stream(&self, request: CreateRequest) -> Result<Events, Error> {
        Ok(events(
            self.api
                .create_omega_response_stream()
                .body(CreateRequest { stream: true, ..request })
                .send()
                .await?
                .into_inner(),
        ))
    }

    /// Takes a turn in a durable conversation, and gives its id too.
    pub async fn converse(&self, request: CreateRequest) -> Result<(String, Response), Error> {
        let reply = self.api.create_sarah_response().body(CreateRequest { stream: false, ..request }).send().await?;
        Ok((conversation_in(&reply)?, reply.into_inner()))
    }

    pub async fn converse_streaming(&self, request: CreateRequest) -> Result<(String, Events), Error> {
        let reply =
            self.api.create_sarah_response_stream().body(CreateRequest { stream: true, ..request }).send().await?;
        Ok((conversation_in(&reply)?, events(reply.into_inner())))
    }

    /// The best matches, or for an empty query all of them, most recent first.
    pub fn conversations<'a>(&'a self, query: &'a str) -> BoxStream<'a, Result<ConversationSummary, Error>> {
        pages(move |cursor| async move {
            let call = self.api.list_sarah_conversations().query(query);
            let page = cursor.into_iter().fold(call, |call, cursor| call.cursor(cursor)).send().await?.into_inner();
            Ok((page.data, page.next_cursor))
        })
    }

    /// Oldest first.
    pub fn messages<'a>(&'a self, conversation: &'a str) -> BoxStream<'a, Result<ConversationMessage, Error>> {
        pages(move |cursor| async move {
            let call = self.api.list_sarah_conversation_messages().conversation_id(conversation);
            let page = cursor.into_iter().fold(call, |call, cursor| call.cursor(cursor)).send().await?.into_inner();
            Ok((page.data, page.next_cursor))
        })
    }
}
