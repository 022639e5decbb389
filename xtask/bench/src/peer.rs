//! ntfy, tuned for throughput. So tuned, it neither authenticates nor syncs, and it replies before it writes.

use std::net::{SocketAddr, TcpListener};
use std::path::PathBuf;
use std::process::Stdio;
use std::time::Duration;

use anyhow::{Result, bail};
use tokio::process::Child;

use crate::{Flags, process};

pub const HOW_TO_INSTALL: &str = "micromamba create -y -p target/peers -c conda-forge ntfy=2.21";

pub struct Ntfy {
    pub process: Child,
    pub address: SocketAddr,
    _folder: tempfile::TempDir,
}

fn find(flags: &Flags) -> Option<PathBuf> {
    let in_target = flags.server.ancestors().nth(2).map(|target| target.join("peers/bin"));
    let path = std::env::var_os("PATH").unwrap_or_default();
    let mut candidates = in_target.into_iter().chain(std::env::split_paths(&path)).map(|folder| folder.join("ntfy"));
    flags.ntfy.clone().or_else(|| candidates.find(|file| file.is_file()))
}

/// `None` if it is not installed.
pub async fn start(flags: &Flags) -> Result<Option<Ntfy>> {
    let Some(binary) = find(flags) else { return Ok(None) };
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
    for _ in 0..200 {
        if tokio::net::TcpStream::connect(address).await.is_ok() {
            return Ok(Some(Ntfy { process, address, _folder: folder }));
        }
        tokio::time::sleep(Duration::from_millis(50)).await;
    }
    bail!("ntfy did not start")
}
