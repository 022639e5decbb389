//! Pins processes to cores, and reads what Linux counts for them.

use std::fs;
use std::path::Path;
use std::process::Stdio;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use tokio::process::{Child, Command};

pub fn on_server_core(program: &Path) -> Command {
    let mut command = Command::new("taskset");
    command.args(["--cpu-list", "0"]).arg(program).kill_on_drop(true);
    command
}

pub fn move_to_load_core() -> Result<()> {
    let mut taskset = std::process::Command::new("taskset");
    taskset.args(["--all-tasks", "--cpu-list", "--pid", "1", &std::process::id().to_string()]).stdout(Stdio::null());
    ensure!(taskset.status().is_ok_and(|status| status.success()), "the benchmark needs Linux, taskset and two cores");
    Ok(())
}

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
        Ok(kib.with_context(|| format!("no {field}"))?.parse::<f64>()? / 1024.0)
    }
}
