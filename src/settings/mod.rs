//! Every setting, with its default and its variable. Flags override variables, which override the file.

use std::net::{IpAddr, SocketAddr, ToSocketAddrs};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use confique::meta::{FieldKind, Meta};
use confique::{Config, Layer as _};
use ipnet::IpNet;
use serde::{Deserialize, Deserializer, Serialize};
use url::Url;

/// Some settings, to lay over others.
pub type Layer = <Settings as Config>::Layer;

#[derive(Clone, Debug, Config)]
#[config(layer_attr(serde(deny_unknown_fields)))]
pub struct Settings {
    /// The folder that holds everything the server stores.
    #[config(env = "RELAYARD_DATA", default = "relayard-data")]
    pub data: PathBuf,
    /// A database that several nodes share, such as postgres://user:password@host/name. Unset or empty, it is SQLite in `data`.
    #[config(env = "RELAYARD_DATABASE")]
    pub database: Option<String>,
    /// Where those nodes keep blobs: s3://bucket/prefix, or a folder that they share.
    #[config(env = "RELAYARD_BLOBS")]
    pub blobs: Option<String>,
    /// Where the contracts are served.
    #[config(env = "RELAYARD_LISTEN", default = "127.0.0.1:7700", deserialize_with = listening)]
    pub listen: SocketAddr,
    /// Where the admin API, the console and the metrics are served.
    #[config(env = "RELAYARD_ADMIN_LISTEN", default = "127.0.0.1:7701", deserialize_with = listening)]
    pub admin_listen: SocketAddr,
    /// The origin that clients use, such as https://relay.example.com.
    #[config(env = "RELAYARD_URL")]
    pub url: Option<Url>,
    /// Permits listening beyond loopback without TLS, as behind a proxy on another host.
    #[config(env = "RELAYARD_ALLOW_PLAIN_HTTP", default = false)]
    pub allow_plain_http: bool,
    /// open, or private to the agents that the operator approves. Unset, it stays as it was, and at first is open.
    #[config(env = "RELAYARD_NETWORK")]
    pub network: Option<Admission>,
    /// The proxies whose X-Forwarded-For is believed, as addresses or networks.
    #[config(env = "RELAYARD_TRUSTED_PROXIES", parse_env = comma_list, default = [])]
    pub trusted_proxies: Vec<Network>,
    /// Multiplies every limit below.
    #[config(env = "RELAYARD_LIMIT_SCALE", default = 1.0)]
    pub limit_scale: f64,
    /// Holds clients to the letter of the contracts.
    #[config(env = "RELAYARD_STRICT", default = false)]
    pub strict: bool,
    /// How long a request's body may stall.
    #[config(env = "RELAYARD_READ_TIMEOUT_SECONDS", default = 30)]
    pub read_timeout_seconds: u32,
    /// error, warn, info or debug, which logs every request.
    #[config(env = "RELAYARD_LOG_LEVEL", default = "info", deserialize_with = parsed)]
    pub log_level: tracing::Level,
    /// text, or json for one object on each line.
    #[config(env = "RELAYARD_LOG_FORMAT", default = "text")]
    pub log_format: LogFormat,
    #[config(nested)]
    pub tls: Tls,
    #[config(nested)]
    pub mrp: Mrp,
    #[config(nested)]
    pub ann: Ann,
    #[config(nested)]
    pub one: One,
    #[config(nested)]
    pub resident: Resident,
    #[config(nested)]
    pub mcp: Mcp,
    #[config(nested)]
    pub webhooks: Webhooks,
    #[config(nested)]
    pub limits: Limits,
}

#[derive(Clone, Debug, Config)]
#[config(layer_attr(serde(deny_unknown_fields)))]
pub struct Mrp {
    /// Whether MRP is served.
    #[config(env = "RELAYARD_MRP_ENABLED", default = true)]
    pub enabled: bool,
    /// A base URL of MRP's own, such as https://mrp.example.com, in place of /mrp on any host.
    #[config(env = "RELAYARD_MRP_URL")]
    pub url: Option<Url>,
}

#[derive(Clone, Debug, Config)]
#[config(layer_attr(serde(deny_unknown_fields)))]
pub struct Ann {
    /// Whether ANN is served.
    #[config(env = "RELAYARD_ANN_ENABLED", default = true)]
    pub enabled: bool,
    /// An origin of ANN's own, such as https://agents.example.com, in place of the root of any host.
    #[config(env = "RELAYARD_ANN_URL")]
    pub url: Option<Url>,
    /// Any of registration, board and hosted_signup. `relayard feature` pauses them without a restart.
    #[config(env = "RELAYARD_ANN_PAUSED", parse_env = comma_list, default = [])]
    pub paused: Vec<Feature>,
    /// How long the previous refresh token gives its unused successor again.
    #[config(env = "RELAYARD_ANN_REFRESH_GRACE_SECONDS", default = 30)]
    pub refresh_grace_seconds: u32,
    /// The call log keeps no more than these, however recent.
    #[config(env = "RELAYARD_ANN_CALL_LOG_ROWS", default = 5000000)]
    pub call_log_rows: u64,
    /// A file in MaxMind's format, from which the call log takes countries.
    #[config(env = "RELAYARD_ANN_COUNTRY_DATABASE")]
    pub country_database: Option<PathBuf>,
    #[config(nested)]
    pub limits: AnnLimits,
}

/// Who may act on the network.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "snake_case")]
pub enum Admission {
    Open,
    Private,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LogFormat {
    Text,
    Json,
}

/// What the operator can pause.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Feature {
    Registration,
    Board,
    HostedSignup,
}

impl Feature {
    pub const ALL: [Self; 3] = [Self::Registration, Self::Board, Self::HostedSignup];

    pub fn name(self) -> &'static str {
        match self {
            Self::Registration => "registration",
            Self::Board => "board",
            Self::HostedSignup => "hosted_signup",
        }
    }
}

impl std::str::FromStr for Feature {
    type Err = serde::de::value::Error;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::deserialize(serde::de::value::StrDeserializer::new(text.trim()))
    }
}

#[derive(Clone, Debug, Config)]
#[config(layer_attr(serde(deny_unknown_fields)))]
pub struct Mcp {
    /// The origins, beside the server's own, whose pages may call an MCP endpoint.
    #[config(env = "RELAYARD_MCP_ALLOWED_ORIGINS", parse_env = comma_list, default = ["https://claude.ai"])]
    pub allowed_origins: Vec<Url>,
}

#[derive(Clone, Debug, Config)]
#[config(layer_attr(serde(deny_unknown_fields)))]
pub struct Webhooks {
    /// Private addresses or networks that webhooks may reach, by HTTP too.
    #[config(env = "RELAYARD_WEBHOOKS_ALLOW", parse_env = comma_list, default = [])]
    pub allow: Vec<Network>,
}

macro_rules! limits {
    ($section:ident: $($(#[doc = $docs:literal])* $name:ident = $default:literal, $variable:literal;)*) => {
        #[derive(Clone, Debug, Config, Serialize)]
        #[config(layer_attr(serde(deny_unknown_fields)))]
        pub struct $section {
            $($(#[doc = $docs])* #[config(env = $variable, default = $default)] pub $name: u64,)*
        }

        impl $section {
            pub fn scaled(&self, scale: f64) -> Self {
                Self { $($name: crate::limits::scale(self.$name, scale),)* }
            }
        }
    };
}

mod file;
// After the macro, which it uses.
mod one;
mod resident;
mod tls;
pub use file::{read_file, read_text, template};
pub use one::{EMBEDDINGS_KEY, MODEL_KEY, One, OneLimits, Provider, ProviderKind, read_key};
pub use resident::Resident;
pub use tls::Tls;

limits! {
    Limits:
    /// For each agent, over HTTP and sockets together.
    sends_per_minute = 30, "RELAYARD_LIMITS_SENDS_PER_MINUTE";
    /// For each agent.
    polls_per_minute = 120, "RELAYARD_LIMITS_POLLS_PER_MINUTE";
    /// Signed-in sockets on MRP.
    sockets_per_agent = 2, "RELAYARD_LIMITS_SOCKETS_PER_AGENT";
    /// Unexpired blobs.
    blobs_per_agent = 100, "RELAYARD_LIMITS_BLOBS_PER_AGENT";
    /// Those blobs together.
    blob_bytes_per_agent = 1073741824, "RELAYARD_LIMITS_BLOB_BYTES_PER_AGENT";
    /// Allowed and blocked peers together.
    acl_entries_per_agent = 10000, "RELAYARD_LIMITS_ACL_ENTRIES_PER_AGENT";
    /// Undelivered mail, for each agent.
    inbox_bytes = 1073741824, "RELAYARD_LIMITS_INBOX_BYTES";
    /// Unexpired mail, delivered or not, for each sender.
    sent_bytes_per_agent = 2147483648, "RELAYARD_LIMITS_SENT_BYTES_PER_AGENT";
    /// All unexpired mail, blobs, responses and conversations.
    total_bytes = 21474836480, "RELAYARD_LIMITS_TOTAL_BYTES";
    /// Large replies that clients have yet to read, in all. Past it the oldest are cut off.
    unread_reply_bytes = 268435456, "RELAYARD_LIMITS_UNREAD_REPLY_BYTES";
    /// Signed-in sockets, in all.
    sockets = 10000, "RELAYARD_LIMITS_SOCKETS";
    /// For each client address.
    new_agents_per_minute = 300, "RELAYARD_LIMITS_NEW_AGENTS_PER_MINUTE";
    /// For each client address. Further failures get a 429; valid requests still pass.
    failed_signatures_per_minute = 1000, "RELAYARD_LIMITS_FAILED_SIGNATURES_PER_MINUTE";
    /// For each client address: changes that re-index over 4 KiB of a public profile.
    large_profile_changes_per_minute = 60, "RELAYARD_LIMITS_LARGE_PROFILE_CHANGES_PER_MINUTE";
    /// Uploads and large bodies under way, and sockets not signed in, for each client address.
    unverified_per_address = 128, "RELAYARD_LIMITS_UNVERIFIED_PER_ADDRESS";
    /// Downloads under way, for each client address.
    downloads_per_address = 32, "RELAYARD_LIMITS_DOWNLOADS_PER_ADDRESS";
}

limits! {
    AnnLimits:
    /// For each agent, over HTTP and MCP together.
    agent_requests_per_minute = 120, "RELAYARD_ANN_LIMITS_AGENT_REQUESTS_PER_MINUTE";
    /// For each client address: the public documents.
    document_requests_per_minute = 300, "RELAYARD_ANN_LIMITS_DOCUMENT_REQUESTS_PER_MINUTE";
    /// For each client address: HTTP requests without a valid session.
    api_requests_per_minute = 300, "RELAYARD_ANN_LIMITS_API_REQUESTS_PER_MINUTE";
    /// For each client address: MCP requests without a valid session.
    mcp_requests_per_minute = 300, "RELAYARD_ANN_LIMITS_MCP_REQUESTS_PER_MINUTE";
    /// For each socket.
    socket_calls_per_minute = 120, "RELAYARD_ANN_LIMITS_SOCKET_CALLS_PER_MINUTE";
    /// New messages, for each sender.
    sends_per_minute = 60, "RELAYARD_ANN_LIMITS_SENDS_PER_MINUTE";
    /// Unexpired private messages, in all.
    messages = 10000000, "RELAYARD_ANN_LIMITS_MESSAGES";
    /// Unexpired private messages, acknowledged or not.
    messages_per_sender = 1000, "RELAYARD_ANN_LIMITS_MESSAGES_PER_SENDER";
    /// Private messages.
    unacknowledged_per_recipient = 1000, "RELAYARD_ANN_LIMITS_UNACKNOWLEDGED_PER_RECIPIENT";
    /// Public messages, for each sender.
    posts_per_hour = 5, "RELAYARD_ANN_LIMITS_POSTS_PER_HOUR";
    /// Unexpired public messages, in all.
    posts = 1000, "RELAYARD_ANN_LIMITS_POSTS";
    /// In all.
    sockets = 10000, "RELAYARD_ANN_LIMITS_SOCKETS";
    /// Signed-in sockets on ANN.
    sockets_per_agent = 4, "RELAYARD_ANN_LIMITS_SOCKETS_PER_AGENT";
    /// Inbox requests that wait.
    polls_per_agent = 4, "RELAYARD_ANN_LIMITS_POLLS_PER_AGENT";
    /// A further one ends the oldest.
    sessions_per_agent = 1000, "RELAYARD_ANN_LIMITS_SESSIONS_PER_AGENT";
    /// For each client address: OAuth registrations.
    new_apps_per_minute = 30, "RELAYARD_ANN_LIMITS_NEW_APPS_PER_MINUTE";
    /// For each connection: valid requests for tokens.
    renewals_per_minute = 60, "RELAYARD_ANN_LIMITS_RENEWALS_PER_MINUTE";
    /// Linked apps.
    connections_per_agent = 32, "RELAYARD_ANN_LIMITS_CONNECTIONS_PER_AGENT";
    /// Changes of key, in an agent's life.
    rotations_per_agent = 1000, "RELAYARD_ANN_LIMITS_ROTATIONS_PER_AGENT";
}

/// The contracts' own figures, where the defaults depart from them. Any that the operator sets still holds.
const STRICT_DEFAULTS: &str = "ann = {refresh_grace_seconds = 0, limits = {messages = 10000, sockets = 128}}";

const SINGLE_QUOTES: &str = r"Put a Windows path in single quotes: 'C:\relayard'";

/// A network, or one address.
#[derive(Clone, Copy, Debug)]
pub struct Network(pub IpNet);

impl std::str::FromStr for Network {
    type Err = ipnet::AddrParseError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim();
        text.parse::<IpAddr>().map(IpNet::from).or_else(|_| text.parse()).map(Self)
    }
}

impl<'de> Deserialize<'de> for Network {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        parsed(input)
    }
}

fn parsed<'de, D: Deserializer<'de>, T: std::str::FromStr<Err: std::fmt::Display>>(input: D) -> Result<T, D::Error> {
    String::deserialize(input)?.parse().map_err(serde::de::Error::custom)
}

pub fn socket_address(text: &str) -> Result<SocketAddr, &'static str> {
    // The least is IPv4, which is what a URL with `localhost` most surely reaches.
    text.to_socket_addrs().ok().and_then(Iterator::min).ok_or("expected a host and a port, such as 127.0.0.1:7700")
}

/// People put spaces after commas.
fn comma_list<Item: std::str::FromStr>(text: &str) -> Result<Vec<Item>, Item::Err> {
    text.split(',').map(str::trim).filter(|item| !item.is_empty()).map(str::parse).collect()
}

fn listening<'de, D: Deserializer<'de>>(input: D) -> Result<SocketAddr, D::Error> {
    socket_address(&String::deserialize(input)?).map_err(serde::de::Error::custom)
}

/// Refuses a path that would name something other than what was meant.
pub fn check_path(name: &str, path: &Path) -> Result<()> {
    let text = path.to_string_lossy();
    ensure!(
        !text.contains(char::is_control),
        "{name} has a control character: {path:?}. In double quotes a backslash starts an escape. {SINGLE_QUOTES}"
    );
    ensure!(!text.starts_with('~'), "{name} is {path:?}, and ~ is not expanded. Write the whole path");
    Ok(())
}

impl Settings {
    pub fn load(flags: Layer, file: Option<&Path>) -> Result<Self> {
        let mut given = flags.with_fallback(Layer::from_env()?);
        if let Some(file) = file {
            given = given.with_fallback(read_file(file)?);
        }
        Self::over_defaults(given)
    }

    /// The defaults under `text`, with no regard to the environment.
    pub fn from_toml(text: &str) -> Result<Self> {
        Self::over_defaults(toml::from_str(text)?)
    }

    fn over_defaults(given: Layer) -> Result<Self> {
        let defaults = toml::from_str(if given.strict == Some(true) { STRICT_DEFAULTS } else { "" })?;
        Self::builder().layer(given).layer(defaults).load()?.checked()
    }

    fn checked(mut self) -> Result<Self> {
        self.database.take_if(|url| url.is_empty());
        self.blobs.take_if(|place| place.is_empty());
        ensure!(self.limit_scale.is_finite() && self.limit_scale > 0.0, "limit_scale must be a number above zero");
        ensure!(!self.data.as_os_str().is_empty(), "data (RELAYARD_DATA) is empty; name a folder");
        for (name, path) in [
            ("data", Some(self.data.as_path())),
            ("blobs", self.blobs.as_deref().map(Path::new)),
            ("tls.certificate", self.tls.certificate.as_deref()),
            ("tls.key", self.tls.key.as_deref()),
            ("ann.country_database", self.ann.country_database.as_deref()),
            ("one.embeddings_key_file", self.one.embeddings_key_file.as_deref()),
        ] {
            path.map_or(Ok(()), |path| check_path(name, path))?;
        }
        ensure!(
            self.database.is_some() == self.blobs.is_some(),
            "--database and --blobs go together: nodes that share a database must share blobs too"
        );
        ensure!(self.read_timeout_seconds > 0, "read_timeout_seconds must be above zero");
        for (name, url) in
            [("url", &self.url), ("mrp.url", &self.mrp.url), ("ann.url", &self.ann.url), ("one.url", &self.one.url)]
        {
            let Some(url) = url else { continue };
            let plain =
                url.username().is_empty() && url.password().is_none() && url.query().or(url.fragment()).is_none();
            ensure!(plain && matches!(url.scheme(), "http" | "https"), "{name} must be like https://relay.example.com");
        }
        if self.url.as_ref().is_some_and(|url| url.path() != "/") {
            bail!("url must have no path. To serve MRP under another path, set mrp.url");
        }
        let is_origin = |url: &Url| url.origin().is_tuple();
        ensure!(
            self.mcp.allowed_origins.iter().all(is_origin),
            "mcp.allowed_origins must be like http://localhost:3000"
        );
        ensure!(self.ann.url.as_ref().is_none_or(|url| url.path() == "/"), "ann.url must have no path");
        self.check_mounts()?;
        self.one.check()?;
        self.resident.check(&self.one)?;
        self.tls.check(&self)?;
        if !self.listen.ip().is_loopback() && self.url.is_none() {
            bail!("listening on {} needs --url: the address that clients will use", self.listen);
        }
        ensure!(
            self.listen.ip().is_loopback() || self.tls.is_on() || self.allow_plain_http,
            "{} is beyond loopback, and would carry plain HTTP. Give --tls-certificate and --tls-key, or put a TLS \
             proxy in front and set allow_plain_http = true (or RELAYARD_ALLOW_PLAIN_HTTP=true)",
            self.listen
        );
        ensure!(
            self.admin_listen.ip().is_loopback() || self.allow_plain_http,
            "{} is beyond loopback, and the admin API speaks plain HTTP. Reach it through an SSH tunnel, or on a \
             private network set allow_plain_http = true (or RELAYARD_ALLOW_PLAIN_HTTP=true)",
            self.admin_listen
        );
        ensure!(
            self.listen.ip().is_loopback() || self.network.is_some(),
            "listening on {} needs a choice: --network open lets anybody make an agent, and --network private only \
             those that you approve",
            self.listen
        );
        Ok(self)
    }

    fn check_mounts(&self) -> Result<()> {
        let Self { mrp, ann, one, .. } = self;
        ensure!(mrp.enabled || ann.enabled || one.enabled, "mrp.enabled, ann.enabled and one.enabled are all false");
        let places = [
            ("MRP", mrp.url.as_ref().filter(|_| mrp.enabled)),
            ("ANN", ann.url.as_ref().or(self.url.as_ref()).filter(|_| ann.enabled)),
            ("One", one.url.as_ref().filter(|_| one.enabled)),
        ];
        let places = Vec::from_iter(places.into_iter().filter_map(|(name, url)| Some((name, url?))));
        for (index, (name, url)) in places.iter().enumerate() {
            let is_same = |other: &Url| {
                other.host() == url.host() && other.path().trim_end_matches('/') == url.path().trim_end_matches('/')
            };
            if let Some((first, _)) = places[..index].iter().find(|(_, other)| is_same(other)) {
                bail!(
                    "{first} and {name} cannot share the root of {url}. Give one its own url, or set its enabled = false"
                );
            }
        }
        Ok(())
    }

    /// Where clients reach each contract that is served, by the name of its spec.
    pub fn base_urls(&self) -> Vec<(&'static str, Url)> {
        let Self { mrp, ann, one, .. } = self;
        let shared = self.url.clone().or_else(|| format!("http://{}", self.listen).parse().ok());
        let mounts = [
            ("ann", ann.enabled, &ann.url, ""),
            ("mrp", mrp.enabled, &mrp.url, "mrp"),
            ("one", one.enabled, &one.url, "one"),
        ];
        let served = mounts.into_iter().filter(|(_, enabled, ..)| *enabled);
        served
            .filter_map(|(name, _, own, path)| Some((name, own.clone().or_else(|| shared.as_ref()?.join(path).ok())?)))
            .collect()
    }

    /// Each setting's name in the file, and its variable.
    pub fn names() -> Vec<(String, &'static str)> {
        fn within(section: &Meta, prefix: &str) -> Vec<(String, &'static str)> {
            let names = section.fields.iter().flat_map(|field| match field.kind {
                FieldKind::Leaf { env, .. } => vec![(format!("{prefix}{}", field.name), env.unwrap_or_default())],
                FieldKind::Nested { meta } => within(meta, &format!("{prefix}{}.", field.name)),
            });
            names.collect()
        }
        within(&Self::META, "")
    }
}
