//! Every setting, with its default and its variable. Flags override variables, which override the file.

use std::net::{IpAddr, SocketAddr, ToSocketAddrs};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use confique::Config;
use confique::meta::{FieldKind, Meta};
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
    /// Where the contracts are served.
    #[config(env = "RELAYARD_LISTEN", default = "127.0.0.1:7700", deserialize_with = listening)]
    pub listen: SocketAddr,
    /// Where the admin API is served.
    #[config(env = "RELAYARD_ADMIN_LISTEN", default = "127.0.0.1:7701", deserialize_with = listening)]
    pub admin_listen: SocketAddr,
    /// The origin that clients use, such as https://relay.example.com.
    #[config(env = "RELAYARD_URL")]
    pub url: Option<Url>,
    /// Permits listening beyond loopback, where traffic is unencrypted as far as your TLS proxy.
    #[config(env = "RELAYARD_ALLOW_PLAIN_HTTP", default = false)]
    pub allow_plain_http: bool,
    /// The proxies whose X-Forwarded-For is believed, as addresses or networks.
    #[config(env = "RELAYARD_TRUSTED_PROXIES", parse_env = confique::env::parse::list_by_comma, default = [])]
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
    #[config(nested)]
    pub mrp: Mount,
    #[config(nested)]
    pub webhooks: Webhooks,
    #[config(nested)]
    pub limits: Limits,
}

#[derive(Clone, Debug, Config)]
#[config(layer_attr(serde(deny_unknown_fields)))]
pub struct Mount {
    /// A base URL of MRP's own, such as https://mrp.example.com, in place of /mrp on any host.
    #[config(env = "RELAYARD_MRP_URL")]
    pub url: Option<Url>,
}

#[derive(Clone, Debug, Config)]
#[config(layer_attr(serde(deny_unknown_fields)))]
pub struct Webhooks {
    /// Private addresses or networks that webhooks may reach, by HTTP too.
    #[config(env = "RELAYARD_WEBHOOKS_ALLOW", parse_env = confique::env::parse::list_by_comma, default = [])]
    pub allow: Vec<Network>,
}

macro_rules! limits {
    ($($(#[doc = $docs:literal])* $name:ident = $default:literal, $variable:literal;)*) => {
        #[derive(Clone, Debug, Config, Serialize)]
        #[config(layer_attr(serde(deny_unknown_fields)))]
        pub struct Limits {
            $($(#[doc = $docs])* #[config(env = $variable, default = $default)] pub $name: u64,)*
        }

        impl Limits {
            pub fn scaled(&self, scale: f64) -> Self {
                // Far below where a sum of limits could overflow, and exact as a JSON number.
                const CEILING: u64 = 1 << 53;
                Self { $($name: ((self.$name as f64 * scale).ceil() as u64).min(CEILING),)* }
            }
        }
    };
}

limits! {
    /// For each agent, over HTTP and sockets together.
    sends_per_minute = 30, "RELAYARD_LIMITS_SENDS_PER_MINUTE";
    /// For each agent.
    polls_per_minute = 120, "RELAYARD_LIMITS_POLLS_PER_MINUTE";
    sockets_per_agent = 2, "RELAYARD_LIMITS_SOCKETS_PER_AGENT";
    blobs_per_agent = 100, "RELAYARD_LIMITS_BLOBS_PER_AGENT";
    blob_bytes_per_agent = 1073741824, "RELAYARD_LIMITS_BLOB_BYTES_PER_AGENT";
    acl_entries_per_agent = 10000, "RELAYARD_LIMITS_ACL_ENTRIES_PER_AGENT";
    /// Undelivered mail, for each agent.
    inbox_bytes = 1073741824, "RELAYARD_LIMITS_INBOX_BYTES";
    /// Unexpired mail, delivered or not, for each sender.
    sent_bytes_per_agent = 2147483648, "RELAYARD_LIMITS_SENT_BYTES_PER_AGENT";
    /// All unexpired mail and blobs.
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
}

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

fn listening<'de, D: Deserializer<'de>>(input: D) -> Result<SocketAddr, D::Error> {
    socket_address(&String::deserialize(input)?).map_err(serde::de::Error::custom)
}

impl Settings {
    pub fn load(flags: Layer, file: Option<&Path>) -> Result<Self> {
        let mut sources = Self::builder().layer(flags).env();
        if let Some(file) = file {
            let text = std::fs::read_to_string(file).with_context(|| format!("cannot read {file:?}"))?;
            sources = sources.layer(toml::from_str(&text).with_context(|| format!("in {file:?}"))?);
        }
        sources.load()?.checked()
    }

    /// The defaults under `text`, with no regard to the environment.
    pub fn from_toml(text: &str) -> Result<Self> {
        Self::builder().layer(toml::from_str(text)?).load()?.checked()
    }

    fn checked(self) -> Result<Self> {
        ensure!(self.limit_scale.is_finite() && self.limit_scale > 0.0, "limit_scale must be a number above zero");
        ensure!(!self.data.as_os_str().is_empty(), "data (RELAYARD_DATA) is empty; name a folder");
        ensure!(self.read_timeout_seconds > 0, "read_timeout_seconds must be above zero");
        for (name, url) in [("url", &self.url), ("mrp.url", &self.mrp.url)] {
            let Some(url) = url else { continue };
            let plain =
                url.username().is_empty() && url.password().is_none() && url.query().or(url.fragment()).is_none();
            ensure!(plain && matches!(url.scheme(), "http" | "https"), "{name} must be like https://relay.example.com");
        }
        if self.url.as_ref().is_some_and(|url| url.path() != "/") {
            bail!("url must have no path. To serve MRP under another path, set mrp.url");
        }
        if !self.listen.ip().is_loopback() && self.url.is_none() {
            bail!("listening on {} needs --url: the address that clients will use", self.listen);
        }
        for address in [self.listen, self.admin_listen] {
            ensure!(
                address.ip().is_loopback() || self.allow_plain_http,
                "{address} is beyond loopback, and relayard speaks plain HTTP. Put a TLS proxy in front of it, \
                 and set allow_plain_http = true (or RELAYARD_ALLOW_PLAIN_HTTP=true)"
            );
        }
        Ok(self)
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
