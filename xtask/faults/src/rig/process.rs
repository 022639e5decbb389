//! Runs tools, and reads what Linux counts for a process.

use std::fs;

use anyhow::{Context, Result, ensure};
use tokio::process::{Child, Command};

/// Returns what it printed.
pub async fn run(command: &mut Command) -> Result<String> {
    let program = command.as_std().get_program().to_string_lossy().into_owned();
    let output = command.output().await.with_context(|| format!("cannot run {program}"))?;
    ensure!(output.status.success(), "{program} failed: {}", String::from_utf8_lossy(&output.stderr).trim());
    Ok(String::from_utf8(output.stdout)?.trim().to_owned())
}

#[derive(Clone, Copy)]
pub struct Process(pub u32);

impl Process {
    pub fn of(child: &Child) -> Result<Self> {
        child.id().map(Self).context("the process has ended")
    }

    /// `name` is as `kill -s` takes it.
    pub fn signal(self, name: &str) -> Result<()> {
        let status = std::process::Command::new("kill").args(["-s", name, &self.0.to_string()]).status();
        ensure!(status.context("cannot run kill")?.success(), "cannot send {name} to process {}", self.0);
        Ok(())
    }

    pub fn descriptors(self) -> Result<usize> {
        Ok(fs::read_dir(format!("/proc/{}/fd", self.0))?.count())
    }

    pub fn resident_mib(self) -> Result<f64> {
        self.status_mib("VmRSS:")
    }

    pub fn peak_mib(self) -> Result<f64> {
        self.status_mib("VmHWM:")
    }

    fn status_mib(self, field: &str) -> Result<f64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.0))?;
        let kib = status.lines().find_map(|line| line.strip_prefix(field)?.split_whitespace().next());
        Ok(kib.context("the process has ended")?.parse::<f64>()? / 1024.0)
    }
}
