//! Installs the outside clients, and runs the tests in xtask/interop that drive them.

use std::ffi::OsString;
use std::fs;
use std::process::Command;

use anyhow::{Context, Result};

use crate::cargo::{self, Profile};

pub fn run(arguments: &[OsString]) -> Result<()> {
    let server = cargo::build("relayard", Profile::Dev)?;
    let tests = crate::workspace_root().join("xtask/interop");
    let environment = server.ancestors().nth(2).context("the server is in a target folder")?.join("interop-venv");
    let python = environment.join("bin/python");

    let requirements = tests.join("requirements.txt");
    let installed = environment.join("requirements.txt");
    if !python.exists() || fs::read(&installed).ok() != Some(fs::read(&requirements)?) {
        crate::run(Command::new("python3").args(["-m", "venv", "--clear"]).arg(&environment))
            .context("interop needs Python 3.11 or later, with venv")?;
        crate::run(Command::new(&python).args(["-m", "pip", "install", "--quiet", "-r"]).arg(&requirements))?;
        fs::copy(&requirements, &installed)?;
    }
    crate::run(
        Command::new(&python).current_dir(tests).env("SERVER_BINARY", server).args(["-m", "pytest"]).args(arguments),
    )
}
