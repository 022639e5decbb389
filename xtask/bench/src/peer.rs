//! The peers, each on the server's core. One that is not installed is `None`, and the way to get it is printed.

use std::net::{SocketAddr, TcpListener};
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use relayard_conformance::process::Process;
use tempfile::TempDir;
use tokio::process::{Child, Command};

use crate::Flags;
use crate::cores;
use crate::pool::{self, Pool};

pub struct Peer {
    pub process: Process,
    pub pool: Pool,
    _child: Child,
    pub folder: TempDir,
}

pub fn free_address() -> Result<SocketAddr> {
    Ok(TcpListener::bind("127.0.0.1:0")?.local_addr()?)
}

/// Looks in `folders` first, and then where programs usually are.
pub fn find(program: &str, folders: impl IntoIterator<Item = PathBuf>, how_to_get: &str) -> Option<PathBuf> {
    let path = std::env::var_os("PATH").unwrap_or_default();
    let folders = folders.into_iter().chain(std::env::split_paths(&path)).chain(["/usr/sbin".into()]);
    let found = folders.map(|folder| folder.join(program)).find(|file| file.is_file());
    if found.is_none() {
        println!("{program} is not installed, so nothing is compared with it. To get it: `{how_to_get}`\n");
    }
    found
}

fn in_target(folder: &str) -> [PathBuf; 1] {
    [Path::new(env!("CARGO_MANIFEST_DIR")).join("../../target").join(folder)]
}

/// Tuned for throughput: it neither authenticates nor syncs, and it replies before it writes.
pub async fn ntfy(flags: &Flags) -> Result<Option<Peer>> {
    let binary = find("ntfy", in_target("peers/bin"), "micromamba create -y -p target/peers -c conda-forge ntfy=2.21");
    start(flags, binary, |command, folder, address| {
        let settings = serde_json::json!({
            "listen-http": address.to_string(),
            "cache-file": folder.join("cache.db"),
            "cache-batch-size": 25,
            "cache-batch-timeout": "1s",
            "cache-startup-queries": "pragma journal_mode = WAL; pragma synchronous = normal; pragma temp_store = memory;",
            "log-level": "warn",
            "visitor-request-limit-exempt-hosts": "127.0.0.1",
            "visitor-request-limit-burst": 100_000_000,
            "visitor-message-daily-limit": 100_000_000,
            "visitor-subscription-limit": 100_000,
        });
        command.args(["serve", "-c", "server.yml"]);
        std::fs::write(folder.join("server.yml"), settings.to_string())
    })
    .await
}

/// It syncs before it replies, in groups, and neither authenticates nor indexes.
pub async fn redis(flags: &Flags) -> Result<Option<Peer>> {
    start(flags, find("redis-server", [], "apt-get install redis-server"), |command, _, address| {
        command.args(["--bind", "127.0.0.1", "--port", &address.port().to_string(), "--save", ""]);
        command.args(["--appendonly", "yes", "--appendfsync", "always", "--auto-aof-rewrite-percentage", "0"]);
        Ok(())
    })
    .await
}

/// It passes requests through to `upstream`.
pub async fn agentic_api(flags: &Flags, upstream: &str) -> Result<Option<Peer>> {
    let how_to_get = "python3 -m venv target/agentic-api && target/agentic-api/bin/pip install agentic-api==0.9.0";
    start(flags, find("agentic-server", in_target("agentic-api/bin"), how_to_get), |command, folder, address| {
        command.env("OTEL_SDK_DISABLED", "true").env("RUST_LOG", "warn").env("HOME", folder);
        command.args(["--llm-api-base", upstream, "--gateway-host", "127.0.0.1"]);
        command.args(["--gateway-port", &address.port().to_string()]);
        command.arg("--db-url").arg(format!("sqlite://{}", folder.join("peer.db").display()));
        Ok(())
    })
    .await
}

/// One process, which serves its folder with sendfile.
pub async fn nginx(flags: &Flags) -> Result<Option<Peer>> {
    start(flags, find("nginx", [], "apt-get install nginx"), |command, folder, address| {
        let drafts =
            ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(|kind| format!("{kind}_temp_path drafts;"));
        let site = format!("{} access_log off; sendfile on; server {{ listen {address}; root .; }}", drafts.concat());
        let settings = format!("daemon off; master_process off; pid nginx.pid; events {{}} http {{ {site} }}");
        command.args(["-e", "stderr", "-c", "nginx.conf", "-p"]).arg(folder);
        std::fs::write(folder.join("nginx.conf"), settings)
    })
    .await
}

async fn start(
    flags: &Flags,
    binary: Option<PathBuf>,
    configure: impl FnOnce(&mut Command, &Path, SocketAddr) -> std::io::Result<()>,
) -> Result<Option<Peer>> {
    let Some(binary) = binary else { return Ok(None) };
    let (folder, address, mut command) = (flags.scratch()?, free_address()?, cores::on_server_core(&binary));
    configure(&mut command, folder.path(), address)?;
    let mut child = command.current_dir(&folder).stdout(Stdio::null()).spawn()?;
    for _ in 0..200 {
        ensure!(child.try_wait()?.is_none(), "{binary:?} ended as it started");
        if pool::connect(address).await.is_ok() {
            return Ok(Some(Peer { process: Process::of(&child)?, pool: Pool::new(address)?, _child: child, folder }));
        }
        tokio::time::sleep(Duration::from_millis(50)).await;
    }
    bail!("{binary:?} did not start")
}
