//! The operator's side of the test server: its tokens, its metrics, and a shell with the real binary in it.

use std::path::{Path, PathBuf};
use std::process::{Output, Stdio};

use serde_json::{Value, json};
use tokio::process::Command;

use super::{Reply, TestServer, soon, text};

impl TestServer {
    pub fn token(&self, purpose: &str) -> String {
        std::fs::read_to_string(self.settings.data.join(format!("{purpose}.token"))).unwrap().trim().to_owned()
    }

    /// A request to the admin listener, with no credentials.
    pub fn to_admin(&self, method: &str, path: &str) -> reqwest::RequestBuilder {
        self.http.request(method.parse().unwrap(), self.admin_url() + path)
    }

    pub async fn operate(&self, method: &str, path: &str) -> Reply {
        Reply::to(self.to_admin(method, path).bearer_auth(self.token("admin"))).await
    }

    /// Returns the link's code.
    pub async fn console_link(&self) -> String {
        text(&self.operate("POST", "/v1/console/links").await.ok()["code"])
    }

    pub async fn open_console(&self, code: &str) -> Reply {
        Reply::to(self.to_admin("POST", "/v1/console/sessions").json(&json!({"code": code}))).await
    }

    pub async fn console_session(&self) -> String {
        text(&self.open_console(&self.console_link().await).await.ok()["token"])
    }

    pub async fn metrics(&self) -> String {
        self.operate("GET", "/metrics").await.text().to_owned()
    }

    /// `series` is a name without its prefix, and any labels in order.
    pub async fn metric(&self, series: &str) -> Option<f64> {
        let (metrics, start) = (self.metrics().await, format!("relayard_{series} "));
        metrics.lines().find_map(|line| line.strip_prefix(&start)?.parse().ok())
    }
}

/// A folder to run scripts in, with `relayard` on the path.
pub struct Shell {
    folder: tempfile::TempDir,
    variables: Vec<(String, String)>,
}

impl Shell {
    pub fn new() -> Self {
        let binaries = Path::new(env!("CARGO_BIN_EXE_relayard")).parent().unwrap().display();
        let path = format!("{binaries}:{}:/usr/sbin", std::env::var("PATH").unwrap());
        Self { folder: tempfile::tempdir().unwrap(), variables: vec![("PATH".into(), path)] }
    }

    /// Where commands find this server by default.
    #[cfg(unix)]
    pub fn beside(server: &TestServer) -> Self {
        let shell = Self::new();
        std::os::unix::fs::symlink(&server.settings.data, shell.path("relayard-data")).unwrap();
        shell
    }

    pub fn with(mut self, name: &str, value: impl ToString) -> Self {
        self.variables.push((name.into(), value.to_string()));
        self
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn command(&self, script: &str) -> Command {
        let mut command = Command::new("bash");
        command.env_clear().envs(self.variables.clone()).current_dir(&self.folder).args(["-ec", script]);
        command.stdin(Stdio::null()).kill_on_drop(true);
        command
    }

    pub async fn run(&self, script: &str) -> Output {
        soon(self.command(script).output()).await.unwrap()
    }

    /// Its standard output.
    pub async fn ok(&self, script: &str) -> String {
        let output = self.run(script).await;
        assert!(output.status.success(), "{script}: {output:?}");
        String::from_utf8(output.stdout).unwrap()
    }

    pub async fn json(&self, script: &str) -> Value {
        serde_json::from_str(&self.ok(&format!("{script} --json")).await).unwrap()
    }

    /// The one line that it fails with.
    pub async fn error(&self, script: &str) -> String {
        let output = self.run(script).await;
        let said = String::from_utf8_lossy(&output.stderr);
        assert_eq!((output.status.code(), said.lines().count()), (Some(1), 1), "{script}: {output:?}");
        said.into_owned()
    }
}
