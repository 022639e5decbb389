//! The model servers behind the one logical model. Each dialect turns a [`Prompt`] into a request, and its answer into
//! [`Delta`]s. Nothing that a server says of a failure is passed on or logged, since it may quote a key or a prompt.

mod anthropic;
mod chat;
mod embeddings;
mod prompt;
mod queue;
mod upstream;

use std::time::Duration;

use anyhow::Context;
use http::{HeaderMap, HeaderValue};
use url::Url;

pub use embeddings::Embedder;
pub use prompt::{
    Choice, Delta, Finish, Format, Item, Part, Prompt, Role, Sampling, Tool, Usage, flat_name, tokens_in,
};
pub use upstream::Upstream;

use crate::error::TurnFault;
use crate::settings::{self, ProviderKind, Settings};

/// One API's way of asking and answering.
trait Dialect: Send + Sync {
    fn path(&self) -> &'static str;
    fn headers(&self, key: Option<&str>) -> Vec<(&'static str, String)>;
    fn request(&self, model: &str, prompt: &Prompt) -> Vec<u8>;
    /// Reads a whole answer, or the data of one event of a stream.
    fn read(&self, json: &str, is_whole: bool, deltas: &mut Vec<Delta>) -> Result<(), TurnFault>;
}

pub struct Provider {
    /// Its place in the list, from 1, which is all that the log says of it.
    number: usize,
    dialect: Box<dyn Dialect>,
    http: reqwest::Client,
    url: Url,
    headers: HeaderMap,
    model: String,
    pub context_window: usize,
    pub max_output_tokens: i64,
    timeout: Duration,
    stall: Duration,
    queue: queue::Queue,
}

fn http_client() -> reqwest::Result<reqwest::Client> {
    // A redirect would carry the key elsewhere.
    reqwest::Client::builder()
        .redirect(reqwest::redirect::Policy::none())
        .connect_timeout(Duration::from_secs(10))
        .build()
}

fn endpoint(base: &Url, path: &str) -> Url {
    let mut url = base.clone();
    url.set_path(&format!("{}/{path}", base.path().trim_end_matches('/').trim_end_matches(path).trim_end_matches('/')));
    url
}

fn header_map(headers: Vec<(&'static str, String)>) -> anyhow::Result<HeaderMap> {
    let mut map = HeaderMap::from_iter([(http::header::CONTENT_TYPE, HeaderValue::from_static("application/json"))]);
    for (name, value) in headers {
        let mut value = HeaderValue::try_from(value).ok().context("its key is not one line of text")?;
        value.set_sensitive(true);
        map.insert(name, value);
    }
    Ok(map)
}

impl Provider {
    /// In the order in which they are tried.
    pub fn all(settings: &Settings) -> anyhow::Result<Vec<Self>> {
        let open = |(index, one): (usize, &settings::Provider)| {
            Self::new(index + 1, one, settings.limit_scale).with_context(|| format!("in model provider {}", index + 1))
        };
        settings.one.providers()?.iter().enumerate().map(open).collect()
    }

    fn new(number: usize, settings: &settings::Provider, limit_scale: f64) -> anyhow::Result<Self> {
        let dialect: Box<dyn Dialect> = match settings.kind() {
            ProviderKind::Chat => Box::new(chat::Chat { is_openai: false }),
            ProviderKind::Openai => Box::new(chat::Chat { is_openai: true }),
            ProviderKind::Anthropic => Box::new(anthropic::Anthropic),
        };
        let scaled = |limit: u32| crate::limits::scale(limit.into(), limit_scale) as usize;
        Ok(Self {
            number,
            http: http_client()?,
            url: endpoint(&settings.url, dialect.path()),
            headers: header_map(dialect.headers(settings.key()?.as_deref()))?,
            model: settings.model.clone(),
            context_window: settings.context_window as usize,
            max_output_tokens: settings.max_output_tokens.into(),
            timeout: Duration::from_secs(settings.timeout_seconds.into()),
            stall: Duration::from_secs(settings.stall_seconds.into()),
            queue: queue::Queue::new(scaled(settings.concurrency), scaled(settings.queue)),
            dialect,
        })
    }
}
