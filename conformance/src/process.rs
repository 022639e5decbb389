//! Runs tools, and reads what Linux counts for a process.

use std::fs;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use tokio::process::{Child, Command};

/// What the command prints, if it succeeds.
pub async fn output_of(command: &mut Command) -> Result<String> {
    let program = command.as_std().get_program().to_owned();
    let output = command.kill_on_drop(true).output().await.with_context(|| format!("cannot run {program:?}"))?;
    ensure!(output.status.success(), "{program:?} failed: {}", String::from_utf8_lossy(&output.stderr).trim());
    Ok(String::from_utf8_lossy(&output.stdout).trim().to_owned())
}

#[derive(Clone, Copy)]
pub struct Process(pub u32);

impl Process {
    pub fn of(child: &Child) -> Result<Self> {
        child.id().map(Self).context("the process has ended")
    }

    pub fn own() -> Self {
        Self(std::process::id())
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

    /// User and system time together.
    pub fn cpu_time(self) -> Result<Duration> {
        const MILLISECONDS_PER_TICK: u64 = 10;
        let stat = fs::read_to_string(format!("/proc/{}/stat", self.0))?;
        let times = stat.rsplit(')').next().unwrap_or_default().split_whitespace().skip(11).take(2);
        Ok(Duration::from_millis(times.map(str::parse::<u64>).sum::<Result<u64, _>>()? * MILLISECONDS_PER_TICK))
    }

    pub fn resident_mib(self) -> Result<f64> {
        self.status_mib("VmRSS:")
    }

    /// The most that was resident since `reset_peak`.
    pub fn peak_mib(self) -> Result<f64> {
        self.status_mib("VmHWM:")
    }

    pub fn reset_peak(self) -> Result<()> {
        Ok(fs::write(format!("/proc/{}/clear_refs", self.0), "5")?)
    }

    fn status_mib(self, field: &str) -> Result<f64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.0))?;
        let kib = status.lines().find_map(|line| line.strip_prefix(field)?.split_whitespace().next());
        Ok(kib.context("the process has ended")?.parse::<f64>()? / 1024.0)
    }
}
