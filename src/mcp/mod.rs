//! The Model Context Protocol over Streamable HTTP, for every endpoint that has tools: stateless, with JSON replies.

mod message;
mod revision;

use http::header::{ORIGIN, RETRY_AFTER};
use relayard_generated::wire::RawJson;
use serde::Serialize;
use serde_json::value::RawValue;
use serde_json::{Value, json};
use url::Url;

pub use revision::REVISIONS;

use crate::http::{Head, Response, reply};
use message::{Answer, Fault, Message, Params};
use revision::Era;

const MOST_IN_A_BATCH: usize = 32;
const LIST_TTL_MS: u64 = 5 * 60 * 1000;

/// One endpoint's tools, as one caller sees them.
pub trait Toolbox: Sync {
    type Error;

    fn instructions(&self) -> &str;

    /// The array that `tools/list` gives.
    fn tools(&self) -> &RawJson;

    /// Whether that list depends on the caller.
    fn is_private(&self) -> bool;

    /// Counts a message that calls no tool. `call` counts its own.
    fn admit(&self) -> Result<(), Self::Error>;

    fn call(&self, call: ToolCall<'_>) -> impl Future<Output = Outcome> + Send;
}

pub struct ToolCall<'a> {
    pub name: &'a str,
    /// JSON text.
    pub arguments: &'a str,
    /// Only revisions without a handshake repeat it on each call.
    pub client_name: Option<String>,
}

/// Each holds a JSON object.
pub enum Outcome {
    Success(RawJson),
    Failure { error: RawJson, retry_after: Option<u64> },
    UnknownTool(RawJson),
}

/// A page on another origin must not reach a server that only its visitor's network can.
pub fn is_origin_allowed(head: &Head, others: &[Url]) -> bool {
    let Some(origin) = head.headers().get(ORIGIN) else { return true };
    let own = Url::parse(&head.base_url());
    own.iter().chain(others).any(|url| url.origin().is_tuple() && url.origin().ascii_serialization() == *origin)
}

pub async fn serve<T: Toolbox>(toolbox: &T, head: &Head, body: &[u8]) -> Result<Response, T::Error> {
    let mut dispatcher = Dispatcher { toolbox, head, retry_after: None };
    let mut response = match serde_json::from_slice::<&RawValue>(body) {
        Ok(batch) if batch.get().starts_with('[') => dispatcher.answer_batch(batch).await?,
        Ok(one) => dispatcher.answer(one).await?.map_or_else(accepted, Answer::into_response),
        Err(_) => toolbox.admit().map(|()| Answer::refusal(None, Fault::NOT_JSON).into_response())?,
    };
    if let Some(seconds) = dispatcher.retry_after {
        reply::set_header(&mut response, RETRY_AFTER, seconds);
    }
    Ok(response)
}

/// Refuses a request before any of its messages is read.
pub fn refusal(status: u16, message: &str) -> Response {
    reply::json(status, json!({"jsonrpc": "2.0", "id": null, "error": {"code": -32000, "message": message}}))
}

fn accepted() -> Response {
    reply::empty(202, ())
}

/// A message that has been read.
enum Task<'m> {
    /// `None` if it needs no answer.
    Done(Option<Answer<'m>>),
    Call {
        id: &'m RawValue,
        era: Era,
        name: String,
        params: Params<'m>,
    },
}

struct Dispatcher<'a, T> {
    toolbox: &'a T,
    head: &'a Head,
    retry_after: Option<u64>,
}

impl<T: Toolbox> Dispatcher<'_, T> {
    /// In order, so that a batch of sends keeps its order.
    async fn answer_batch(&mut self, batch: &RawValue) -> Result<Response, T::Error> {
        let messages: Vec<&RawValue> = serde_json::from_str(batch.get()).unwrap_or_default();
        if !revision::allows_batches(self.head) || !(1..=MOST_IN_A_BATCH).contains(&messages.len()) {
            return self.toolbox.admit().map(|()| Answer::refusal(None, Fault::BAD_BATCH).into_response());
        }
        // All are admitted first, so that a refusal of the request hides no tool's result.
        let tasks: Vec<Task> = messages.into_iter().map(|message| self.admit(message)).collect::<Result<_, _>>()?;
        let mut answers = Vec::new();
        for task in tasks {
            answers.extend(self.finish(task).await);
        }
        Ok(if answers.is_empty() { accepted() } else { reply::json(200, answers) })
    }

    async fn answer<'m>(&mut self, json: &'m RawValue) -> Result<Option<Answer<'m>>, T::Error> {
        let task = self.admit(json)?;
        Ok(self.finish(task).await)
    }

    fn admit<'m>(&self, json: &'m RawValue) -> Result<Task<'m>, T::Error> {
        let (id, method, params) = match Message::read(json) {
            Ok(Message::Request { id, method, params }) => (id, method, Params::read(params)),
            other => {
                self.toolbox.admit()?;
                return Ok(Task::Done(match other {
                    Err(id) => Some(Answer::refusal(id, Fault::BAD_ENVELOPE)),
                    Ok(_) => revision::check_header(self.head).err().map(|fault| Answer::refusal(None, fault)),
                }));
            }
        };
        let era = revision::era_of(self.head, &method, &params);
        if let (Ok(era), "tools/call", Some(name)) = (&era, method.as_str(), params.name()) {
            return Ok(Task::Call { id, era: *era, name, params });
        }
        self.toolbox.admit()?;
        Ok(Task::Done(Some(Answer::to(id, era.and_then(|era| self.describe(&method, &params, era))))))
    }

    async fn finish<'m>(&mut self, task: Task<'m>) -> Option<Answer<'m>> {
        match task {
            Task::Done(answer) => answer,
            Task::Call { id, era, name, params } => Some(Answer::to(id, self.call(&name, params, era).await)),
        }
    }

    /// Answers every method that runs no tool.
    fn describe(&self, method: &str, params: &Params, era: Era) -> Result<RawJson, Fault> {
        let toolbox = self.toolbox;
        let (capabilities, instructions) = (json!({"tools": {}}), toolbox.instructions());
        let cache_scope = if toolbox.is_private() { "private" } else { "public" };
        let result = match (method, era) {
            ("tools/call", _) => return Err(Fault::NO_TOOL_NAME),
            ("tools/list", Era::Handshake) => json!({"tools": toolbox.tools()}),
            ("tools/list", Era::Stateless) => {
                json!({"tools": toolbox.tools(), "ttlMs": LIST_TTL_MS, "cacheScope": cache_scope})
            }
            ("server/discover", Era::Stateless) => json!({
                "supportedVersions": REVISIONS,
                "capabilities": capabilities,
                "instructions": instructions,
                "ttlMs": LIST_TTL_MS,
                "cacheScope": cache_scope,
            }),
            ("initialize", Era::Handshake) => json!({
                "protocolVersion": revision::negotiate(params),
                "capabilities": capabilities,
                "serverInfo": SERVER,
                "instructions": instructions,
            }),
            ("ping", Era::Handshake) => json!({}),
            (_, Era::Handshake) => return Err(Fault::UNKNOWN_METHOD),
            (_, Era::Stateless) => return Err(Fault { status: 404, ..Fault::UNKNOWN_METHOD }),
        };
        Ok(complete::<Value>(result, era))
    }

    async fn call(&mut self, name: &str, params: Params<'_>, era: Era) -> Result<RawJson, Fault> {
        let call = ToolCall { name, arguments: params.arguments(), client_name: params.client_name() };
        let (json, is_error) = match self.toolbox.call(call).await {
            Outcome::Success(result) => (result, false),
            Outcome::Failure { error, retry_after } => {
                self.retry_after = self.retry_after.max(retry_after);
                (error, true)
            }
            Outcome::UnknownTool(error) => return Err(Fault { data: Some(error), ..Fault::UNKNOWN_TOOL }),
        };
        let content = [TextBlock { r#type: "text", text: json.text() }];
        Ok(complete(ToolResult { content, structured_content: &json, is_error }, era))
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct ToolResult<'a> {
    content: [TextBlock<'a>; 1],
    structured_content: &'a RawJson,
    is_error: bool,
}

#[derive(Serialize)]
struct TextBlock<'a> {
    r#type: &'static str,
    text: &'a str,
}

#[derive(Clone, Copy, Serialize)]
struct Implementation {
    name: &'static str,
    version: &'static str,
}

const SERVER: Implementation = Implementation { name: "relayard", version: crate::VERSION };

/// Adds what every result needs, where no handshake has said it once.
fn complete<T: Serialize>(result: T, era: Era) -> RawJson {
    #[derive(Serialize)]
    #[serde(rename_all = "camelCase")]
    struct Complete<T> {
        #[serde(flatten)]
        result: T,
        result_type: &'static str,
        #[serde(rename = "_meta")]
        meta: Meta,
    }
    #[derive(Serialize)]
    struct Meta {
        #[serde(rename = "io.modelcontextprotocol/serverInfo")]
        server: Implementation,
    }
    let json = match era {
        Era::Handshake => RawJson::new(&result),
        Era::Stateless => RawJson::new(&Complete { result, result_type: "complete", meta: Meta { server: SERVER } }),
    };
    json.expect("a result is an object")
}
