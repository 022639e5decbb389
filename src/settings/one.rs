//! The settings of One: its models, and who else may vouch for a caller.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use confique::Config;
use serde::{Deserialize, Serialize};
use url::Url;

/// Keys are no settings, so that nothing which prints those can show one.
pub const MODEL_KEY: &str = "RELAYARD_MODEL_KEY";
pub const EMBEDDINGS_KEY: &str = "RELAYARD_EMBEDDINGS_KEY";

#[derive(Clone, Debug, Config)]
#[config(layer_attr(serde(deny_unknown_fields)))]
pub struct One {
    /// Whether One is served.
    #[config(env = "RELAYARD_ONE_ENABLED", default = true)]
    pub enabled: bool,
    /// A base URL of One's own, such as https://api.example.com, in place of /one on any host.
    #[config(env = "RELAYARD_ONE_URL")]
    pub url: Option<Url>,
    /// The first provider's base URL, such as http://127.0.0.1:11434/v1. Its key goes in RELAYARD_MODEL_KEY.
    #[config(env = "RELAYARD_ONE_MODEL_URL")]
    pub model_url: Option<Url>,
    /// Its name for the model.
    #[config(env = "RELAYARD_ONE_MODEL")]
    pub model: Option<String>,
    /// How many tokens that model takes, input and output together.
    #[config(env = "RELAYARD_ONE_CONTEXT_WINDOW")]
    pub context_window: Option<u32>,
    /// Further providers, in the order in which they are tried.
    /// For example: [{url = "https://api.anthropic.com/v1", model = "NAME", key_file = "anthropic.key"}]
    /// Each may also have kind (chat, openai or anthropic), key_env, context_window, max_output_tokens,
    /// timeout_seconds, stall_seconds, concurrency and queue.
    #[config(env = "RELAYARD_ONE_PROVIDERS", parse_env = inline_providers, default = [])]
    pub providers: Vec<Provider>,
    /// The issuer whose OpenAuth access tokens are accepted.
    #[config(env = "RELAYARD_ONE_OPENAUTH_ISSUER")]
    pub openauth_issuer: Option<Url>,
    /// The client ids for which those must have been issued.
    #[config(env = "RELAYARD_ONE_OPENAUTH_AUDIENCES", parse_env = super::comma_list, default = [])]
    pub openauth_audiences: Vec<String>,
    /// The base URLs, beside our own, that a Nostr event may name.
    #[config(env = "RELAYARD_ONE_NOSTR_BASE_URLS", parse_env = super::comma_list, default = [])]
    pub nostr_base_urls: Vec<Url>,
    /// An OpenAI-style base URL that has /embeddings.
    #[config(env = "RELAYARD_ONE_EMBEDDINGS_URL")]
    pub embeddings_url: Option<Url>,
    /// Its name for the model. A change embeds every message again.
    #[config(env = "RELAYARD_ONE_EMBEDDINGS_MODEL")]
    pub embeddings_model: Option<String>,
    /// A file of its key, in place of RELAYARD_EMBEDDINGS_KEY.
    #[config(env = "RELAYARD_ONE_EMBEDDINGS_KEY_FILE")]
    pub embeddings_key_file: Option<PathBuf>,
    /// The cosine from which a message matches a query by meaning.
    #[config(env = "RELAYARD_ONE_LEAST_SIMILARITY", default = 0.3)]
    pub least_similarity: f64,
    /// After a chain's last turn.
    #[config(env = "RELAYARD_ONE_RESPONSE_RETENTION_DAYS", default = 30)]
    pub response_retention_days: u32,
    /// After a conversation's last turn.
    #[config(env = "RELAYARD_ONE_CONVERSATION_RETENTION_DAYS", default = 365)]
    pub conversation_retention_days: u32,
    /// They come before a request's own.
    #[config(env = "RELAYARD_ONE_CONVERSATION_INSTRUCTIONS", default = "You are Sarah, a helpful assistant.")]
    pub conversation_instructions: String,
    #[config(nested)]
    pub limits: OneLimits,
}

limits! {
    OneLimits:
    /// For each credential, unless it has its own.
    requests_per_minute = 600, "RELAYARD_ONE_LIMITS_REQUESTS_PER_MINUTE";
    /// For each credential, unless it has its own.
    sockets = 32, "RELAYARD_ONE_LIMITS_SOCKETS";
    /// Stored responses and conversations.
    bytes_per_owner = 1073741824, "RELAYARD_ONE_LIMITS_BYTES_PER_OWNER";
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Provider {
    pub url: Url,
    pub model: String,
    kind: Option<ProviderKind>,
    key_env: Option<String>,
    key_file: Option<PathBuf>,
    #[serde(default = "number::<32768>")]
    pub context_window: u32,
    #[serde(default = "number::<8192>")]
    pub max_output_tokens: u32,
    #[serde(default = "number::<300>")]
    pub timeout_seconds: u32,
    #[serde(default = "number::<60>")]
    pub stall_seconds: u32,
    #[serde(default = "number::<16>")]
    pub concurrency: u32,
    #[serde(default = "number::<256>")]
    pub queue: u32,
}

fn number<const N: u32>() -> u32 {
    N
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ProviderKind {
    Chat,
    Openai,
    Anthropic,
}

fn inline_providers(text: &str) -> Result<Vec<Provider>, toml::de::Error> {
    text.parse::<toml::Value>()?.try_into()
}

/// From the file if there is one, and otherwise from the variable.
pub fn read_key(variable: Option<&str>, file: Option<&Path>) -> Result<Option<String>> {
    let key = match file {
        Some(file) => Some(std::fs::read_to_string(file).with_context(|| format!("cannot read the key in {file:?}"))?),
        None => variable.and_then(|name| std::env::var(name).ok()),
    };
    Ok(key.map(|key| key.trim_start_matches('\u{feff}').trim().to_owned()).filter(|key| !key.is_empty()))
}

impl Provider {
    pub fn kind(&self) -> ProviderKind {
        self.kind.unwrap_or(match self.url.host_str() {
            Some("api.openai.com") => ProviderKind::Openai,
            Some("api.anthropic.com") => ProviderKind::Anthropic,
            _ => ProviderKind::Chat,
        })
    }

    pub fn key(&self) -> Result<Option<String>> {
        let key = read_key(self.key_env.as_deref(), self.key_file.as_deref())?;
        ensure!(key.is_some() || self.key_file.is_none(), "its key_file holds no key");
        // The name is left out, since people put the key itself there.
        let is_optional = self.key_env.as_ref().is_none_or(|name| name == MODEL_KEY);
        ensure!(key.is_some() || is_optional, "the variable that its key_env names is unset or empty");
        Ok(key)
    }
}

impl One {
    /// The one that `model_url` names comes first.
    pub fn providers(&self) -> Result<Vec<Provider>> {
        let first = self.model_url.as_ref().map(|url| {
            let mut first = serde_json::json!({"url": url, "model": self.model, "key_env": MODEL_KEY});
            self.context_window.inspect(|window| first["context_window"] = (*window).into());
            Provider::deserialize(first)
        });
        Ok(first.transpose()?.into_iter().chain(self.providers.clone()).collect())
    }

    pub fn has_model(&self) -> bool {
        self.model.is_some() || !self.providers.is_empty()
    }

    pub(super) fn check(&self) -> Result<()> {
        ensure!(self.model_url.is_some() == self.model.is_some(), "--model-url and --model go together");
        ensure!(
            self.embeddings_url.is_some() == self.embeddings_model.is_some(),
            "one.embeddings_url and one.embeddings_model go together"
        );
        ensure!(
            self.openauth_issuer.is_some() != self.openauth_audiences.is_empty(),
            "one.openauth_issuer and one.openauth_audiences go together"
        );
        let days = [self.response_retention_days, self.conversation_retention_days];
        ensure!(days.iter().all(|days| *days > 0), "a retention in [one] must be at least a day");
        let providers = self.providers()?;
        for file in providers.iter().filter_map(|provider| provider.key_file.as_deref()) {
            super::check_path("a model provider's key_file", file)?;
        }
        for Provider { context_window, max_output_tokens, timeout_seconds, stall_seconds, concurrency, .. } in
            &providers
        {
            let numbers = [context_window, max_output_tokens, timeout_seconds, stall_seconds, concurrency];
            ensure!(!numbers.contains(&&0), "of a model provider's numbers, only queue may be zero");
        }
        let mut urls =
            providers.iter().map(|provider| &provider.url).chain(&self.embeddings_url).chain(&self.openauth_issuer);
        ensure!(
            urls.all(|url| matches!(url.scheme(), "http" | "https")),
            "a model's or an issuer's URL must start with http:// or https://"
        );
        Ok(())
    }
}
