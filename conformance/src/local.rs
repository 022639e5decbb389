//! A relayard process on a temporary data directory.

use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::process::Stdio;

use anyhow::{Context, Result};
use diesel::connection::SimpleConnection;
use diesel::{Connection, SqliteConnection};
use relayard_client::admin::{self, types::NewCredential};
use tempfile::TempDir;
use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::process::{Child, Command};

use crate::database::{ScratchDatabase, is_postgres_wanted};

/// Killed when dropped.
pub struct LocalServer {
    pub process: Child,
    /// Its public port.
    pub listening: SocketAddr,
    pub mrp_url: String,
    pub ann_url: String,
    pub one_url: String,
    pub admin_url: String,
    pub admin_token: String,
    /// Set if `TEST_ON_POSTGRES` gave it one.
    pub database: Option<ScratchDatabase>,
    folder: TempDir,
}

impl LocalServer {
    /// `command` runs the binary, and `settings` is its TOML file.
    pub async fn start(command: Command, folder: TempDir, settings: &str) -> Result<Self> {
        std::fs::write(folder.path().join("settings.toml"), settings)?;
        let has_own = settings.lines().any(|line| line.starts_with("database ="));
        let database = if is_postgres_wanted() && !has_own { Some(ScratchDatabase::create().await?) } else { None };
        Self::start_in(command, folder, database).await
    }

    /// Starts another process on the same data, once this one has ended.
    pub async fn restart(mut self, command: Command) -> Result<Self> {
        self.process.wait().await?;
        Self::start_in(command, self.folder, self.database).await
    }

    async fn start_in(mut command: Command, folder: TempDir, database: Option<ScratchDatabase>) -> Result<Self> {
        for (name, _) in std::env::vars_os().filter(|(name, _)| name.to_string_lossy().starts_with("RELAYARD_")) {
            command.env_remove(name);
        }
        let (data, log) = (folder.path().join("data"), folder.path().join("log"));
        if let Some(database) = &database {
            command.env("RELAYARD_DATABASE", database.url.as_str()).env("RELAYARD_BLOBS", data.join("blobs"));
        }
        command.args(["serve", "--listen", "127.0.0.1:0", "--admin-listen", "127.0.0.1:0"]);
        command.arg("--data").arg(&data).arg("--config").arg(folder.path().join("settings.toml"));
        command.stdout(Stdio::piped()).stderr(std::fs::File::create(&log)?).kill_on_drop(true);
        let mut process =
            command.spawn().with_context(|| format!("cannot run {:?}", command.as_std().get_program()))?;

        let mut lines = BufReader::new(process.stdout.take().context("it has no output")?).lines();
        let mut printed_after = async |marker| loop {
            let line = lines.next_line().await?;
            let line =
                line.with_context(|| format!("the server did not start: {}", read_line(&log).unwrap_or_default()))?;
            if let Some((_, rest)) = line.split_once(marker) {
                return anyhow::Ok(rest.trim().to_owned());
            }
        };
        let listening = printed_after("is ready on").await?.parse()?;
        let (ann_url, mrp_url) = (printed_after("ANN").await?, printed_after("MRP").await?);
        let (admin_url, admin_token) = (read_line(&data.join("admin.url"))?, read_line(&data.join("admin.token"))?);
        let one_url = printed_after("One").await?.split(' ').next().unwrap_or_default().to_owned();
        Ok(Self { process, listening, mrp_url, ann_url, one_url, admin_url, admin_token, database, folder })
    }

    /// The base URL of the spec with this name.
    pub fn url_of(&self, spec: &str) -> &str {
        match spec {
            "admin" => &self.admin_url,
            "ann" => &self.ann_url,
            "one" => &self.one_url,
            _ => &self.mrp_url,
        }
    }

    /// A token for One. No scopes means all of them.
    pub async fn credential(&self, principal: &str, scopes: &[&str]) -> Result<String> {
        let body: NewCredential =
            serde_json::from_value(serde_json::json!({"principal": principal, "scopes": scopes}))?;
        let issued = admin::client(&self.admin_url, &self.admin_token)?.create_credential().body(body).send().await?;
        issued.into_inner().token.context("no token was issued")
    }

    pub fn data(&self) -> PathBuf {
        self.folder.path().join("data")
    }

    /// What it has written to standard error.
    pub fn log(&self) -> Result<String> {
        read_line(&self.folder.path().join("log"))
    }

    /// Takes away, or gives back, tables that every request needs. The server has no switch for this: it really fails.
    pub async fn set_database_broken(&self, broken: bool) -> Result<()> {
        let (from, to) = if broken { ("", "_away") } else { ("_away", "") };
        let mail = &NEEDED_TABLES[..];
        for (file, tables) in [("relayard.db", mail), ("calls.db", &["calls", "document_reads"])] {
            let renames = tables.iter().map(|table| format!("ALTER TABLE {table}{from} RENAME TO {table}{to};"));
            let renames = Vec::from_iter(renames);
            if let Some(database) = &self.database {
                // A transaction each, or their locks could cross the server's.
                database.query(&format!("BEGIN; {} COMMIT", renames.join("COMMIT; BEGIN;"))).await?;
            } else {
                let mut database = SqliteConnection::establish(&self.data().join(file).to_string_lossy())?;
                let renames = renames.concat();
                database.batch_execute(&format!("PRAGMA busy_timeout = 5000; BEGIN IMMEDIATE; {renames} COMMIT"))?;
            }
        }
        Ok(())
    }

    /// Puts a file where the blob folder was, or undoes that.
    pub fn set_blob_store_broken(&self, broken: bool) -> Result<()> {
        let (folder, away) = (self.data().join("blobs"), self.data().join("blobs_away"));
        if broken {
            std::fs::rename(&folder, away)?;
            Ok(std::fs::write(folder, "")?)
        } else {
            std::fs::remove_file(&folder)?;
            Ok(std::fs::rename(away, folder)?)
        }
    }
}

const NEEDED_TABLES: [&str; 9] =
    ["installation", "agents", "agent_keys", "tokens", "apps", "credentials", "posts", "token_use", "webhook_attempts"];

fn read_line(path: &Path) -> Result<String> {
    Ok(std::fs::read_to_string(path)?.trim().to_owned())
}
