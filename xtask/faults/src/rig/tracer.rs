//! strace, attached to a running server.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use tokio::process::{Child, Command};

use super::{Process, eventually};

pub struct Tracer {
    child: Child,
    output: PathBuf,
}

impl Tracer {
    /// Returns once every thread is traced.
    pub async fn attach(process: Process, folder: &Path, options: &[&str]) -> Result<Self> {
        let (output, log) = (folder.join("trace"), folder.join("strace.log"));
        let mut strace = Command::new("strace");
        strace.args(["-f", "-p", &process.0.to_string()]).args(options).arg("-o").arg(&output);
        let child = strace.stderr(File::create(&log)?).kill_on_drop(true).spawn().context("cannot run strace")?;
        let has_attached = async || {
            let said = fs::read_to_string(&log)?;
            ensure!(said.contains(" attached"), "{}", said.trim());
            Ok(())
        };
        eventually("this machine lets strace attach", Duration::from_secs(10), has_attached).await?;
        Ok(Self { child, output })
    }

    /// Returns the trace.
    pub async fn detach(mut self) -> Result<String> {
        Process::of(&self.child)?.signal("INT")?;
        self.child.wait().await?;
        Ok(fs::read_to_string(self.output)?)
    }
}
