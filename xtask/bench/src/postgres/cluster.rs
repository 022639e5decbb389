//! A PostgreSQL server of the benchmark's own, with default settings. It shares the load's core.

use std::os::unix::process::CommandExt;
use std::path::PathBuf;

use anyhow::{Context, Result};
use relayard_conformance::process::output_of;
use tempfile::TempDir;
use tokio::process::Command;

use crate::{Flags, peer, requests};

pub struct Cluster {
    pub programs: PathBuf,
    pub folder: TempDir,
    /// Without a database.
    url: String,
    /// The user and the group that it runs as, since it refuses to be root.
    owner: Option<[u32; 2]>,
}

impl Cluster {
    /// `None` if PostgreSQL is not installed.
    pub async fn start(flags: &Flags) -> Result<Option<Self>> {
        let versions = std::fs::read_dir("/usr/lib/postgresql").into_iter().flatten().flatten();
        let newest = versions.map(|version| version.path().join("bin")).max();
        let Some(initdb) = peer::find("initdb", newest, "apt-get install postgresql") else { return Ok(None) };
        let (folder, address, password) = (flags.scratch()?, peer::free_address()?, requests::text(32));

        let id = async |arguments: &[&str]| anyhow::Ok(output_of(Command::new("id").args(arguments)).await?.parse()?);
        let mut owner = None;
        if id(&["-u"]).await? == 0 {
            let [user, group] = *owner.insert([id(&["-u", "postgres"]).await?, id(&["-g", "postgres"]).await?]);
            std::os::unix::fs::chown(&folder, Some(user), Some(group))?;
        }
        std::fs::write(folder.path().join("password"), &password)?;
        let programs = initdb.parent().context("initdb has no folder")?.to_owned();
        let cluster = Self { programs, folder, url: format!("postgres://bench:{password}@{address}"), owner };

        let setup = ["--username=bench", "--pwfile=password", "--auth=scram-sha-256", "--encoding=UTF8", "--no-locale"];
        output_of(Command::from(cluster.as_owner("initdb")).args(setup)).await?;
        let options =
            format!("-h 127.0.0.1 -p {} -k '' -c shared_preload_libraries=pg_stat_statements", address.port());
        output_of(Command::from(cluster.as_owner("pg_ctl")).args(["start", "--log=log", "-o", &options])).await?;
        cluster.query("postgres", "CREATE EXTENSION pg_stat_statements").await?;
        Ok(Some(cluster))
    }

    pub fn url_of(&self, database: &str) -> String {
        format!("{}/{database}", self.url)
    }

    pub async fn query(&self, database: &str, sql: &str) -> Result<String> {
        let mut psql = Command::new(self.programs.join("psql"));
        output_of(psql.args(["--no-psqlrc", "--no-align", "--tuples-only", "--command", sql, &self.url_of(database)]))
            .await
    }

    fn as_owner(&self, program: &str) -> std::process::Command {
        let mut command = std::process::Command::new(self.programs.join(program));
        command.current_dir(&self.folder).env("PGDATA", "data");
        if let Some([user, group]) = self.owner {
            command.uid(user).gid(group);
        }
        command
    }
}

impl Drop for Cluster {
    fn drop(&mut self) {
        let _ = self.as_owner("pg_ctl").args(["stop", "--mode=immediate"]).output();
    }
}
