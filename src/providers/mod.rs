//! The model servers behind the one logical model. Each dialect turns a [`Prompt`] into a request, and its answer into
//! [`Delta`]s. Nothing that a server says of a failure is passed on or logged, since it may quote a key or a prompt.

mod anthropic;
mod chat;
mod client;
mod embeddings;
mod prompt;
mod queue;
mod upstream;

use std::time::Duration;

use anyhow::Context;
use base64::prelude::{BASE64_STANDARD, Engine};
use http::{HeaderMap, HeaderValue};
use percent_encoding::percent_decode_str;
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
    http: client::Client,
    url: http::Uri,
    headers: HeaderMap,
    model: String,
    pub context_window: usize,
    pub max_output_tokens: i64,
    timeout: Duration,
    stall: Duration,
    queue: queue::Queue,
}

fn endpoint(base: &Url, path: &str) -> anyhow::Result<http::Uri> {
    let mut url = base.clone();
    let _ = (url.set_username(""), url.set_password(None));
    url.set_path(&format!("{}/{path}", base.path().trim_end_matches('/').trim_end_matches(path).trim_end_matches('/')));
    Ok(url.as_str().parse()?)
}

fn header_map(url: &Url, headers: Vec<(&'static str, String)>) -> anyhow::Result<HeaderMap> {
    let login = url.password().map(|password| {
        let pair = Vec::from_iter(percent_decode_str(&format!("{}:{password}", url.username())));
        ("authorization", format!("Basic {}", BASE64_STANDARD.encode(pair)))
    });
    let mut map = HeaderMap::from_iter([(http::header::CONTENT_TYPE, HeaderValue::from_static("application/json"))]);
    for (name, value) in login.into_iter().chain(headers) {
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
        let url = endpoint(&settings.url, dialect.path())?;
        Ok(Self {
            number,
            http: client::for_url(&url)?,
            headers: header_map(&settings.url, dialect.headers(settings.key()?.as_deref()))?,
            url,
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
