//! A PostgreSQL of the run's own, from Debian's package.

use std::fs::{self, File};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result};
use tempfile::TempDir;
use tokio::process::{Child, Command};

use super::{Process, eventually, free_address, output_of};

pub struct Postgres {
    programs: PathBuf,
    folder: TempDir,
    is_root: bool,
    port: String,
    password: String,
    log: File,
    child: Option<Child>,
}

impl Postgres {
    pub async fn start(log: File) -> Result<Self> {
        let versions = fs::read_dir("/usr/lib/postgresql").into_iter().flatten().flatten();
        let programs = versions.map(|version| version.path().join("bin")).filter(|bin| bin.join("initdb").exists());
        let programs = programs.max().context("PostgreSQL is missing: install Debian's postgresql")?;
        // In the system's folder, which its user can reach.
        let folder = TempDir::with_prefix("relayard-postgres.")?;
        let (password, password_file) = (format!("{:032x}", rand::random::<u128>()), folder.path().join("password"));
        fs::set_permissions(folder.path(), fs::Permissions::from_mode(0o700))?;
        fs::write(&password_file, &password)?;
        let is_root = password_file.metadata()?.uid() == 0;
        if is_root {
            output_of(Command::new("chown").args(["-R", "postgres"]).arg(folder.path())).await?;
        }
        let port = free_address()?.port().to_string();
        let mut postgres = Self { programs, folder, is_root, port, password, log, child: None };
        let options = "-D data -U relayard --pwfile password --auth scram-sha-256 -E UTF8 --no-locale --no-sync";
        output_of(postgres.command("initdb").args(options.split(' '))).await?;
        postgres.resume().await.map(|()| postgres)
    }

    pub fn url(&self) -> String {
        format!("postgres://relayard:{}@127.0.0.1:{}/postgres", self.password, self.port)
    }

    /// A crash skips the last checkpoint, so that it must recover from its log.
    pub async fn restart(&mut self, crash: bool) -> Result<()> {
        let mut child = self.child.take().context("PostgreSQL is not running")?;
        Process::of(&child)?.signal(if crash { "QUIT" } else { "INT" })?;
        child.wait().await?;
        self.resume().await
    }

    async fn resume(&mut self) -> Result<()> {
        let address = ["-h", "127.0.0.1", "-p", &self.port];
        let mut postgres = self.command("postgres");
        self.child = Some(postgres.args(["-D", "data", "-k", ""]).args(address).stderr(self.log.try_clone()?).spawn()?);
        let is_ready = async || output_of(Command::new(self.programs.join("pg_isready")).args(address)).await.map(drop);
        eventually("PostgreSQL starts", Duration::from_secs(60), is_ready).await
    }

    /// PostgreSQL refuses to run as root.
    fn command(&self, program: &str) -> Command {
        let mut command = Command::new("setpriv");
        if self.is_root {
            command.args(["--reuid=postgres", "--regid=postgres", "--clear-groups"]);
        }
        command.arg(self.programs.join(program)).current_dir(self.folder.path());
        command
    }
}

impl Drop for Postgres {
    /// Killing it outright would leave its other processes and its shared memory behind.
    fn drop(&mut self) {
        if let Some(mut child) = self.child.take()
            && Process::of(&child).and_then(|process| process.signal("QUIT")).is_ok()
        {
            while let Ok(None) = child.try_wait() {
                std::thread::sleep(Duration::from_millis(10));
            }
        }
    }
}
