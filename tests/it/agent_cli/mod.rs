//! `relayard agent`, through the real binary, and the client crate's examples.
#![cfg(unix)]

mod ask;
mod examples;
mod files;
mod identity;
mod mail;
mod terminal;

use std::path::PathBuf;
use std::process::{Output, Stdio};

use relayard_client::{Identity, KeyFile, ann, mrp};
use serde_json::Value;
use tokio::io::AsyncWriteExt;
use tokio::process::Command;

use crate::support::{TestServer, soon};

/// Someone with a home folder, which is also where commands run.
struct User {
    home: tempfile::TempDir,
    origin: String,
    key: String,
    id: String,
}

fn origin_of(server: &TestServer) -> String {
    format!("http://{}", server.address())
}

impl User {
    fn without_key(server: &TestServer) -> Self {
        Self { home: tempfile::tempdir().unwrap(), origin: origin_of(server), key: String::new(), id: String::new() }
    }

    async fn new(server: &TestServer) -> Self {
        let user = Self::without_key(server);
        let made = user.json(&["init"]).await.remove(0);
        Self { key: made["public_key"].as_str().unwrap().into(), id: made["agent_id"].as_str().unwrap().into(), ..user }
    }

    fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    fn key_file(&self) -> PathBuf {
        self.path(".config/agent-network/identity.json")
    }

    fn identity(&self) -> Identity {
        KeyFile::at(self.key_file()).identity(&self.origin).unwrap()
    }

    fn mrp(&self) -> mrp::Client {
        mrp::Client::new(&format!("{}/mrp", self.origin), self.identity()).unwrap()
    }

    fn ann(&self) -> ann::Client {
        ann::Client::new(&self.origin, self.identity()).unwrap()
    }

    fn program(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env_clear().env("HOME", self.home.path()).env("RELAYARD_SERVER", &self.origin);
        command.current_dir(&self.home).kill_on_drop(true);
        command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    fn command(&self, arguments: &[&str]) -> Command {
        let mut command = self.program(env!("CARGO_BIN_EXE_relayard"));
        command.arg("agent").args(arguments);
        command
    }

    async fn run(&self, arguments: &[&str], input: &[u8]) -> Output {
        let mut child = self.command(arguments).stdin(Stdio::piped()).spawn().unwrap();
        // A command that fails may not read it.
        let _ = child.stdin.take().unwrap().write_all(input).await;
        soon(child.wait_with_output()).await.unwrap()
    }

    /// Standard output, without its last line feed.
    async fn fed(&self, arguments: &[&str], input: &[u8]) -> String {
        let output = self.run(arguments, input).await;
        assert!(output.status.success(), "{arguments:?}: {output:?}");
        String::from_utf8(output.stdout).unwrap().trim_end_matches('\n').to_owned()
    }

    async fn ok(&self, arguments: &[&str]) -> String {
        self.fed(arguments, b"").await
    }

    async fn json(&self, arguments: &[&str]) -> Vec<Value> {
        let lines = self.ok(&[arguments, &["--json"]].concat()).await;
        lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// Of what `inbox` prints with these flags.
    async fn bodies(&self, flags: &[&str]) -> Vec<Value> {
        self.json(&[&["inbox"], flags].concat()).await.iter().map(|message| message["body"].clone()).collect()
    }

    /// The one line that it fails with.
    async fn error(&self, arguments: &[&str]) -> String {
        let output = self.run(arguments, b"").await;
        assert_eq!((output.status.code(), &output.stdout[..]), (Some(1), &b""[..]), "{arguments:?}: {output:?}");
        let said = String::from_utf8(output.stderr).unwrap();
        assert_eq!(said.lines().count(), 1, "{said}");
        said.trim_end().strip_prefix("error: ").unwrap().to_owned()
    }
}
