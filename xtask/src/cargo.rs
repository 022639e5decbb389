//! Builds the workspace's binaries.

use std::path::PathBuf;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

#[derive(Clone, Copy)]
pub enum Profile {
    Dev,
    Release,
}

/// Builds `binary` and returns its path.
pub fn build(binary: &str, profile: Profile) -> Result<PathBuf> {
    let profile = match profile {
        Profile::Dev => "dev",
        Profile::Release => "release",
    };
    // Selecting the whole workspace resolves features as `cargo test --workspace` does, so the two share their work.
    let output = Command::new(env!("CARGO"))
        .current_dir(crate::workspace_root())
        .args(["build", "--workspace", "--profile", profile, "--bin", binary])
        .arg("--message-format=json-render-diagnostics")
        .stderr(Stdio::inherit())
        .output()?;
    ensure!(output.status.success(), "{binary} does not build");
    let mut messages = serde_json::Deserializer::from_slice(&output.stdout).into_iter::<Value>().flatten();
    messages.find_map(|message| message["executable"].as_str().map(PathBuf::from)).context("cargo built no binary")
}
