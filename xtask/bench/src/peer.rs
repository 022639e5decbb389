//! The peers: ntfy for sends, and agentic-api for responses.

use std::net::{SocketAddr, TcpListener};
use std::path::PathBuf;
use std::process::Stdio;
use std::time::Duration;

use anyhow::{Result, bail};
use tokio::process::Child;

use crate::{Flags, process};

pub const HOW_TO_INSTALL: &str = "micromamba create -y -p target/peers -c conda-forge ntfy=2.21";

pub const HOW_TO_INSTALL_GATEWAY: &str =
    "python3 -m venv target/agentic-api && target/agentic-api/bin/pip install agentic-api==0.9.0";

pub struct Peer {
    pub process: Child,
    pub address: SocketAddr,
    _folder: tempfile::TempDir,
}

fn find(flags: &Flags, folder: &str, name: &str) -> Option<PathBuf> {
    let in_target = flags.server.ancestors().nth(2).map(|target| target.join(folder).join("bin"));
    let path = std::env::var_os("PATH").unwrap_or_default();
    in_target
        .into_iter()
        .chain(std::env::split_paths(&path))
        .map(|folder| folder.join(name))
        .find(|file| file.is_file())
}

/// agentic-api, which passes requests through to `upstream`. `None` if it is not installed.
pub async fn start_gateway(flags: &Flags, upstream: &str) -> Result<Option<Peer>> {
    let Some(binary) = find(flags, "agentic-api", "agentic-server") else { return Ok(None) };
    let (folder, address) = (flags.scratch()?, TcpListener::bind("127.0.0.1:0")?.local_addr()?);
    let mut command = process::on_server_core(&binary);
    command.env("OTEL_SDK_DISABLED", "true").env("RUST_LOG", "warn").env("HOME", folder.path());
    command.args([
        "--llm-api-base",
        upstream,
        "--gateway-host",
        "127.0.0.1",
        "--gateway-port",
        &address.port().to_string(),
    ]);
    command.arg("--db-url").arg(format!("sqlite://{}", folder.path().join("peer.db").display()));
    Peer { process: command.stdout(Stdio::null()).spawn()?, address, _folder: folder }.ready().await
}

/// ntfy, tuned for throughput: it neither authenticates nor syncs, and it replies before it writes. `None` if it is not installed.
pub async fn start(flags: &Flags) -> Result<Option<Peer>> {
    let Some(binary) = flags.ntfy.clone().or_else(|| find(flags, "peers", "ntfy")) else { return Ok(None) };
    let (folder, address) = (flags.scratch()?, TcpListener::bind("127.0.0.1:0")?.local_addr()?);
    let settings = serde_json::json!({
        "listen-http": address.to_string(),
        "cache-file": folder.path().join("cache.db"),
        "cache-batch-size": 25,
        "cache-batch-timeout": "1s",
        "cache-startup-queries": "pragma journal_mode = WAL; pragma synchronous = normal; pragma temp_store = memory;",
        "log-level": "warn",
        "visitor-request-limit-exempt-hosts": "127.0.0.1",
        "visitor-request-limit-burst": 100_000_000,
        "visitor-message-daily-limit": 100_000_000,
        "visitor-subscription-limit": 100_000,
    });
    let file = folder.path().join("server.yml");
    std::fs::write(&file, settings.to_string())?;
    let process = process::on_server_core(&binary).arg("serve").arg("-c").arg(file).stdout(Stdio::null()).spawn()?;
    Peer { process, address, _folder: folder }.ready().await
}

impl Peer {
    async fn ready(self) -> Result<Option<Self>> {
        for _ in 0..200 {
            if tokio::net::TcpStream::connect(self.address).await.is_ok() {
                return Ok(Some(self));
            }
            tokio::time::sleep(Duration::from_millis(50)).await;
        }
        bail!("the peer did not start")
    }
}
