//! `relayard serve`.

use std::io::Write;
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Result;
use clap::CommandFactory;
use confique::Layer as _;
use url::Url;

use crate::relay::Environment;
use crate::resident::Addresses;
use crate::server::Server;
use crate::settings::{Admission, EMBEDDINGS_KEY, Layer, MODEL_KEY, Settings, socket_address};

pub const CONFIG_VARIABLE: &str = "RELAYARD_CONFIG";

/// Flags override RELAYARD_* variables, which override the file.
#[derive(clap::Args)]
pub struct Flags {
    /// The folder that holds everything the server stores [default: relayard-data]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    /// A database that several nodes share, such as postgres://user@host/name. With a password, use RELAYARD_DATABASE
    #[arg(long, value_name = "URL")]
    database: Option<String>,
    /// Where those nodes keep blobs: s3://bucket/prefix, or a folder that they share
    #[arg(long, value_name = "PLACE")]
    blobs: Option<String>,
    /// Where the contracts are served [default: 127.0.0.1:7700]
    #[arg(long, value_name = "ADDR", value_parser = socket_address)]
    listen: Option<SocketAddr>,
    /// Where the admin API, the console and the metrics are served [default: 127.0.0.1:7701]
    #[arg(long, value_name = "ADDR", value_parser = socket_address)]
    admin_listen: Option<SocketAddr>,
    /// The origin that clients use, such as https://relay.example.com
    #[arg(long, value_name = "PUBLIC_URL", value_parser = public_url)]
    url: Option<Url>,
    /// Serve HTTPS with this PEM certificate chain, which is read again when it changes
    #[arg(long, value_name = "FILE")]
    tls_certificate: Option<PathBuf>,
    /// Its private key
    #[arg(long, value_name = "FILE")]
    tls_key: Option<PathBuf>,
    /// Who may act: anybody, or the agents that you approve [default: as it was, and at first open]
    #[arg(long)]
    network: Option<Admission>,
    /// A TOML file of settings
    #[arg(long, value_name = "FILE", env = CONFIG_VARIABLE)]
    config: Option<PathBuf>,
    /// A model server's OpenAI-style base URL, such as http://127.0.0.1:11434/v1. Its key goes in RELAYARD_MODEL_KEY
    #[arg(long, value_name = "URL")]
    model_url: Option<Url>,
    /// That server's name for the model
    #[arg(long, value_name = "NAME")]
    model: Option<String>,
    /// Run an agent that answers granted agents' mail with the model
    #[arg(long)]
    resident: bool,
    /// Multiply every rate limit and quota [default: 1]
    #[arg(long, value_name = "N")]
    limit_scale: Option<f64>,
    /// Hold clients to the letter of the contracts
    #[arg(long)]
    strict: bool,
}

fn public_url(text: &str) -> Result<Url, &'static str> {
    text.parse().map_err(|_| "expected a URL such as https://relay.example.com")
}

impl Flags {
    /// No file is read unless it is named, which surprises whoever has just written one.
    pub fn unused_file(&self) -> Option<&'static str> {
        let is_unused = self.config.is_none() && Path::new("relayard.toml").is_file();
        is_unused.then_some("relayard.toml is in this folder, and is not used. Add --config relayard.toml")
    }

    pub fn settings(self) -> Result<Settings> {
        let Self { data, listen, admin_listen, url, network, limit_scale, .. } = self;
        let mut flags = Layer { data, listen, admin_listen, url, network, limit_scale, ..Layer::empty() };
        (flags.strict, flags.resident.enabled) = (self.strict.then_some(true), self.resident.then_some(true));
        (flags.database, flags.blobs) = (self.database, self.blobs);
        (flags.one.model_url, flags.one.model) = (self.model_url, self.model);
        (flags.tls.certificate, flags.tls.key) = (self.tls_certificate, self.tls_key);
        Settings::load(flags, self.config.as_deref())
    }
}

pub fn run(flags: Flags) -> Result<()> {
    let (unused_file, settings) = (flags.unused_file(), flags.settings()?);
    crate::logging::start(&settings);
    if let Some(warning) = unused_file {
        tracing::warn!("{warning}");
    }
    for variable in unknown_variables() {
        tracing::warn!(variable, "no setting has this name");
    }
    // The usual limit of 1,024 is far fewer sockets than the settings allow.
    if let Err(error) = rlimit::increase_nofile_limit(u64::MAX) {
        tracing::warn!(%error, "cannot raise the limit on open files");
    }
    let runtime = match std::thread::available_parallelism().map(usize::from) {
        Ok(1) => tokio::runtime::Builder::new_current_thread().enable_all().build(),
        _ => tokio::runtime::Runtime::new(),
    }?;
    let outcome = runtime.block_on(serve(&settings));
    // Long enough to close the database, and not to wait out a webhook's name lookup.
    runtime.shutdown_timeout(Duration::from_secs(2));
    outcome
}

async fn serve(settings: &Settings) -> Result<()> {
    // Caught from here on, so that a stop asked for during start-up is a clean one too.
    let stop = super::stop::signal()?;
    #[cfg(unix)]
    super::stop::outlive_hangups()?;
    let server = Server::start(settings, Environment::default()).await?;
    // Nobody may be reading.
    let _ = writeln!(std::io::stdout(), "{}", banner(&server, settings));
    stop.await;
    tracing::info!("stopping");
    Ok(server.stop().await?)
}

fn banner(server: &Server, settings: &Settings) -> String {
    let (ann, mrp, token) = (server.ann_url(), server.mrp_url(), settings.data.join("admin.token"));
    let mut lines = vec![format!("relayard {} is ready on {}", crate::VERSION, server.address())];
    lines.extend(ann.iter().map(|url| format!("  ANN    {url}")));
    lines.extend(mrp.iter().map(|url| format!("  MRP    {url}")));
    let has_model = settings.one.has_model();
    let lack = if has_model { "" } else { " (no model: add --model-url and --model)" };
    lines.extend(server.one_url().map(|url| format!("  One    {url}{lack}")));
    lines.push(format!("  admin  {} (token in {})", server.admin_url(), token.display()));
    let for_ann = ann.map(|url| format!("Try: open {url} in a browser, or tell an agent to read {url}/llms.txt"));
    lines.extend(for_ann.or(mrp.map(|url| format!("Try: curl {url}/v1/health"))));
    lines.push(format!("Reference: /docs under each of these, such as {}/docs", server.admin_url()));
    let data = super::report::shell_word(&settings.data);
    lines.push(format!("To watch it: relayard console --data {data}"));
    if has_model && settings.one.enabled {
        lines.push(format!("For the model: relayard credential create --data {data} --principal NAME"));
    }
    if let Some(Addresses { agent_id, public_key }) = server.resident() {
        lines.push(format!("The resident agent is {agent_id}, with the key {public_key}"));
        lines.push(format!("To let an agent ask it: relayard credential create --data {data} --agent KEY"));
    }
    if server.is_private() {
        lines.push(format!("The network is private: relayard approval add --data {data} KEY"));
    }
    lines.join("\n")
}

fn variables_of(command: &clap::Command) -> Vec<String> {
    let own = command.get_arguments().filter_map(|argument| argument.get_env()?.to_str()).map(String::from);
    own.chain(command.get_subcommands().flat_map(variables_of)).collect()
}

/// Not an error, because Kubernetes sets variables with this prefix for a service named relayard.
pub fn unknown_variables() -> impl Iterator<Item = String> {
    let mut known = variables_of(&super::Command::command());
    let settings = Settings::names().into_iter().map(|(_, variable)| variable);
    known.extend(settings.chain([MODEL_KEY, EMBEDDINGS_KEY]).map(String::from));
    let names = std::env::vars_os().map(|(name, _)| name.to_string_lossy().into_owned());
    names.filter(move |name| name.starts_with("RELAYARD_") && !known.contains(name))
}
