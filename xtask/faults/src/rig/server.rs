//! A relayard that keeps its address and its data from one process to the next, and can be killed at any moment.

use std::ffi::OsString;
use std::fs::{self, File};
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use tokio::net::TcpStream;
use tokio::process::{Child, Command};

use super::{Process, eventually, free_address, output_of};
use crate::clients::{ORDINARY, Owner, Wire};

const SETTINGS: &str = include_str!("settings.toml");
const PATIENCE: Duration = Duration::from_secs(30);

/// Killed when dropped.
pub struct Server {
    binary: PathBuf,
    folder: PathBuf,
    pub address: SocketAddr,
    /// A command that sets the scene and then becomes the server, as `env` does.
    pub wrapper: Vec<OsString>,
    pub arguments: Vec<OsString>,
    child: Option<Child>,
}

impl Server {
    /// It does not run yet.
    pub fn new(binary: &Path, folder: PathBuf, model_url: &str) -> Result<Self> {
        fs::create_dir_all(&folder)?;
        fs::write(folder.join("settings.toml"), SETTINGS)?;
        let arguments = ["--model-url", model_url, "--model", "marks"].map(OsString::from).into();
        Ok(Self {
            binary: binary.into(),
            folder,
            address: free_address()?,
            wrapper: Vec::new(),
            arguments,
            child: None,
        })
    }

    pub fn data(&self) -> PathBuf {
        self.folder.join("data")
    }

    pub fn write_ahead_log(&self) -> PathBuf {
        self.data().join("relayard.db-wal")
    }

    pub fn process(&self) -> Result<Process> {
        Process::of(self.child.as_ref().context("the server is not running")?)
    }

    /// An ordinary caller's way to it, with no connection yet.
    pub fn wire(&self) -> Result<Wire> {
        Wire::new(self.address, ORDINARY)
    }

    pub async fn owner(&self, principal: &str, wire: &Wire) -> Result<Owner> {
        let mut create = self.command();
        create.args(["credential", "create", "--principal", principal, "--data"]).arg(self.data());
        Ok(Owner { wire: wire.clone(), token: output_of(&mut create).await? })
    }

    fn command(&self) -> Command {
        let mut words = self.wrapper.iter().map(OsString::as_os_str).chain([self.binary.as_os_str()]);
        let mut command = Command::new(words.next().expect("there is the binary"));
        command.args(words).env_clear().envs(std::env::vars_os().filter(|(name, _)| name == "PATH")).kill_on_drop(true);
        command
    }

    pub fn spawn(&mut self) -> Result<()> {
        let mut serve = self.command();
        serve.args(["serve", "--listen", &self.address.to_string(), "--admin-listen", "127.0.0.1:0"]);
        serve.arg("--data").arg(self.data()).arg("--config").arg(self.folder.join("settings.toml"));
        let log = File::options().create(true).append(true).open(self.folder.join("log"))?;
        serve.args(&self.arguments).stdout(Stdio::null()).stderr(log);
        self.child = Some(serve.spawn().with_context(|| format!("cannot run {:?}", serve.as_std().get_program()))?);
        Ok(())
    }

    /// The public port opens last.
    pub async fn is_up(&self) -> bool {
        TcpStream::connect(self.address).await.is_ok()
    }

    /// Returns how long it took to come up.
    pub async fn start(&mut self) -> Result<Duration> {
        let began = Instant::now();
        self.spawn()?;
        while !self.is_up().await {
            self.check_alive()?;
            ensure!(began.elapsed() < PATIENCE, "the server did not start within {PATIENCE:?}");
            tokio::time::sleep(Duration::from_millis(2)).await;
        }
        Ok(began.elapsed())
    }

    /// Waits until it says that all its storage works.
    pub async fn ready(&self) -> Result<()> {
        let wire = self.wire()?;
        eventually("the server is ready", PATIENCE, async || Ok(wire.health("/ready").await.map(drop)?)).await
    }

    pub async fn kill(&mut self) -> Result<()> {
        self.check_alive()?;
        Ok(self.child.take().context("the server is not running")?.kill().await?)
    }

    /// Fails if it has ended by itself, or has ever panicked.
    pub fn check_alive(&mut self) -> Result<()> {
        let ended = self.child.as_mut().context("the server is not running")?.try_wait()?;
        let log = fs::read_to_string(self.folder.join("log"))?;
        if let Some(line) = log.lines().find(|line| line.contains("panicked")) {
            bail!("the server panicked: {line}");
        }
        let last_words = || Vec::from_iter(log.lines().rev().take(5)).into_iter().rev().collect::<Vec<_>>().join(" ");
        ended.map_or(Ok(()), |status| bail!("the server ended by itself ({status}): {}", last_words().trim()))
    }
}
