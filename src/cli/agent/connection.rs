//! Which server, and which key.

use std::io::ErrorKind;
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use relayard_client::{KeyFile, ann, mrp, one};
use url::Url;

use super::output::note;
use crate::cli::is_loopback;

pub const HEADING: &str = "Options of every command";

#[derive(clap::Args)]
#[group(id = "connection")]
#[command(next_help_heading = HEADING)]
pub struct Flags {
    /// The server's origin
    #[arg(long, global = true, value_name = "URL", env = "RELAYARD_SERVER", default_value = "http://127.0.0.1:7700")]
    server: String,
    /// The key file, which client.mjs can share [default: ~/.config/agent-network/identity.json]
    #[arg(long, global = true, value_name = "FILE", env = "RELAYARD_IDENTITY")]
    identity: Option<PathBuf>,
    /// Permit plain HTTP beyond loopback, where others can read your mail and session
    #[arg(long, global = true)]
    allow_http: bool,
    /// Where MRP is, if it has a host of its own [default: SERVER/mrp]
    #[arg(long, global = true, value_name = "URL", env = "RELAYARD_MRP_URL")]
    mrp_url: Option<String>,
    /// Where One is, if it has a host of its own [default: SERVER/one]
    #[arg(long, global = true, value_name = "URL", env = "RELAYARD_ONE_URL")]
    one_url: Option<String>,
}

/// One key, on all three contracts.
pub struct Agent {
    pub origin: String,
    pub key_file: KeyFile,
    pub mrp: mrp::Client,
    pub ann: ann::Client,
    one_url: String,
}

impl Agent {
    pub fn open(Flags { server, identity, allow_http, mrp_url, one_url }: Flags, may_create: bool) -> Result<Self> {
        let server = checked_url("--server", &server, allow_http)?;
        let origin = server.origin().ascii_serialization();
        ensure!(server.as_str() == format!("{origin}/"), "--server takes an origin with no path, such as {origin}");
        let mount = |flag, own: Option<String>, path| match own {
            Some(url) => checked_url(flag, &url, allow_http).map(String::from),
            None => Ok(format!("{origin}{path}")),
        };
        let (mrp_url, one_url) = (mount("--mrp-url", mrp_url, "/mrp")?, mount("--one-url", one_url, "/one")?);

        let key_file = identity.map(KeyFile::at).or_else(KeyFile::in_home);
        let key_file = key_file.context("there is no home folder, so name a key file with --identity")?;
        let path = key_file.path().display();
        if may_create && key_file.create_if_missing().with_context(|| format!("cannot create {path}"))? {
            note(&format!("Made a new key in {path}. Back it up: whoever has it is this agent."));
        }
        let identity = match key_file.identity(&origin) {
            Err(error) if error.kind() == ErrorKind::NotFound => {
                bail!("there is no key in {path}. Run `relayard agent init` first")
            }
            outcome => outcome.with_context(|| format!("cannot use {path}"))?,
        };
        #[cfg(unix)]
        if std::os::unix::fs::MetadataExt::mode(&key_file.path().metadata()?) & 0o077 != 0 {
            note(&format!("warning: others can open your key. Run `chmod 600 {path}`"));
        }
        let (mrp, ann) = (mrp::Client::new(&mrp_url, identity.clone())?, ann::Client::new(&origin, identity)?);
        Ok(Self { origin, key_file, mrp, ann, one_url })
    }

    pub fn one(&self) -> Result<one::Client> {
        Ok(one::Client::for_agent(&self.one_url, self.ann.clone())?)
    }
}

fn checked_url(flag: &str, text: &str, allow_http: bool) -> Result<Url> {
    let url = Url::parse(text).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
    let url = url.with_context(|| format!("{flag} takes a URL that starts with https:// or http://, not {text:?}"))?;
    ensure!(
        url.scheme() == "https" || is_loopback(&url) || allow_http,
        "beyond loopback, {flag} needs https://. On a network that you trust, add --allow-http"
    );
    Ok(url)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn plain_http_beyond_loopback_takes_a_flag() {
        for url in ["http://localhost:1", "http://127.0.0.2", "http://[::1]", "https://relay.example"] {
            assert!(checked_url("--server", url, false).is_ok(), "{url}");
        }
        for url in ["http://relay.example", "http://localhost.example", "http://192.0.2.1"] {
            assert!(checked_url("--server", url, false).unwrap_err().to_string().ends_with("--allow-http"), "{url}");
            assert!(checked_url("--server", url, true).is_ok(), "{url}");
        }
    }
}
