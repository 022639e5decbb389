//! Installs the outside clients, and runs the tests in xtask/interop that drive them.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result};

use crate::cargo::{self, Profile};
use crate::run as execute;

#[derive(clap::Args)]
pub struct Flags {
    /// Run only the clients in this language
    language: Option<Language>,
    /// For pytest, or for `node --test`
    #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
    arguments: Vec<OsString>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Language {
    Python,
    Node,
}

pub fn run(Flags { language, arguments }: &Flags) -> Result<()> {
    let server = cargo::build("relayard", Profile::Dev)?;
    let target = server.ancestors().nth(2).context("the server is in a target folder")?;
    let tests = crate::workspace_root().join("xtask/interop");
    // The Python clients start the served client.mjs too.
    let path = path_with_node(target)?;
    let in_tests = |program: &Path| {
        let mut command = Command::new(program);
        command.current_dir(&tests).env("SERVER_BINARY", &server).env("PATH", &path);
        command
    };
    if *language != Some(Language::Node) {
        let mut python = in_tests(&python(&tests, target)?);
        python.env("LLAMA_SERVER", llama_server(target)?).env("MODELS", target.join("models"));
        execute(python.args(["-m", "pytest"]).args(arguments))?;
    }
    if *language != Some(Language::Python) {
        let installed = tests.join("node_modules/.installed.json");
        if_changed(&tests.join("package-lock.json"), &installed, || {
            execute(in_tests("npm".as_ref()).args([
                "ci",
                "--ignore-scripts",
                "--no-audit",
                "--no-fund",
                "--loglevel=error",
            ]))
        })?;
        let mut node = in_tests("node".as_ref());
        node.env("CHROMIUM", chromium()?).env("SCREENSHOTS", target.join("screenshots"));
        execute(node.args(["--test", "--test-reporter=spec", "--test-timeout=240000"]).args(arguments))?;
    }
    Ok(())
}

/// Runs `install` unless `record` shows that it has run for this `list`.
fn if_changed(list: &Path, record: &Path, install: impl FnOnce() -> Result<()>) -> Result<()> {
    if fs::read(record).ok() != Some(fs::read(list)?) {
        install()?;
        fs::copy(list, record)?;
    }
    Ok(())
}

fn python(tests: &Path, target: &Path) -> Result<PathBuf> {
    let (environment, requirements) = (target.join("interop-venv"), tests.join("requirements.txt"));
    let python = environment.join("bin/python");
    if_changed(&requirements, &environment.join("requirements.txt"), || {
        execute(Command::new("python3").args(["-m", "venv", "--clear"]).arg(&environment))
            .context("interop needs Python 3.11 or later, with venv")?;
        execute(Command::new(&python).args(["-m", "pip", "install", "--quiet", "-r"]).arg(&requirements))
    })?;
    Ok(python)
}

fn output_of(program: &str, arguments: &[&str]) -> Option<String> {
    let output = Command::new(program).args(arguments).output().ok().filter(|output| output.status.success())?;
    Some(String::from_utf8_lossy(&output.stdout).trim().to_owned())
}

/// PATH, after a Node of our own if the machine's is too old.
fn path_with_node(target: &Path) -> Result<OsString> {
    let (path, own) = (env::var_os("PATH").unwrap_or_default(), target.join("node22"));
    if output_of("node", &["-p", "parseInt(process.versions.node) >= 22"]).is_some_and(|answer| answer == "true") {
        return Ok(path);
    }
    if !own.join("bin/node").exists() {
        execute(Command::new("micromamba").args(["create", "-qy", "-c", "conda-forge", "nodejs=22", "-p"]).arg(&own))
            .context("interop needs Node 22 or later on PATH (https://nodejs.org), or micromamba to install it")?;
    }
    Ok(env::join_paths([own.join("bin")].into_iter().chain(env::split_paths(&path)))?)
}

fn llama_server(target: &Path) -> Result<OsString> {
    let own = target.join("llama");
    if env::var_os("LLAMA_SERVER").is_none() && !own.join("bin/llama-server").exists() {
        execute(
            Command::new("micromamba").args(["create", "-qy", "-c", "conda-forge", "llama.cpp=*=cpu*", "-p"]).arg(&own),
        )
        .context("interop needs llama.cpp: name its llama-server in LLAMA_SERVER, or have micromamba install it")?;
    }
    Ok(env::var_os("LLAMA_SERVER").unwrap_or(own.join("bin/llama-server").into()))
}

fn chromium() -> Result<OsString> {
    let find = || {
        let folders = Vec::from_iter(env::split_paths(&env::var_os("PATH")?));
        let places = ["chromium", "chromium-browser", "google-chrome"]
            .map(|name| folders.iter().map(move |folder| folder.join(name)));
        places.into_iter().flatten().find(|file| file.exists()).map(OsString::from)
    };
    if let Some(found) = env::var_os("CHROMIUM").or_else(find) {
        return Ok(found);
    }
    if output_of("id", &["-u"]).is_some_and(|user| user == "0") && output_of("apt-get", &["update", "-qq"]).is_some() {
        execute(
            Command::new("apt-get").env("DEBIAN_FRONTEND", "noninteractive").args(["install", "-y", "-qq", "chromium"]),
        )?;
    }
    find()
        .context("interop needs Chromium: install it (`sudo apt-get install chromium`), or name its binary in CHROMIUM")
}
