//! Pins the servers to one core, and the load to the other.

use std::path::Path;
use std::process::Stdio;

use anyhow::{Result, ensure};
use tokio::process::Command;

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
