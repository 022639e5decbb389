//! Development commands. This crate builds without the server, so `generate` works when the server does not compile.

mod cargo;
mod generate;
mod interop;

use std::ffi::OsString;
use std::path::Path;
use std::process::{Command, ExitCode};

use anyhow::{Context, Result, ensure};
use clap::Parser;

use cargo::Profile;

#[derive(Parser)]
#[command(name = "cargo xtask", bin_name = "cargo xtask")]
enum Task {
    /// Write the clients in generated/ from specs/
    Generate {
        /// Change nothing, and fail if generated/ is stale
        #[arg(long)]
        check: bool,
    },
    /// Replay the specs' examples against a server
    #[command(disable_help_flag = true)]
    Conformance(Forwarded),
    /// Run pinned outside clients against the server
    Interop(interop::Flags),
    /// Measure the release server beside its peer
    #[command(disable_help_flag = true)]
    Bench(Forwarded),
    /// Check that the server loses nothing under kills, a full disk and other faults
    #[command(disable_help_flag = true)]
    Faults(Forwarded),
}

#[derive(clap::Args)]
struct Forwarded {
    #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
    arguments: Vec<OsString>,
}

fn main() -> ExitCode {
    let outcome = match Task::parse() {
        Task::Generate { check } => generate::run(check),
        Task::Conformance(Forwarded { arguments }) => {
            let own_server = !arguments.iter().any(|argument| argument.to_string_lossy().starts_with("--url"));
            launch("relayard-conformance", Profile::Dev, own_server, &arguments)
        }
        Task::Interop(flags) => interop::run(&flags),
        Task::Bench(Forwarded { arguments }) => launch("relayard-bench", Profile::Release, true, &arguments),
        Task::Faults(Forwarded { arguments }) => launch("relayard-faults", Profile::Release, true, &arguments),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

/// Builds and runs one of the workspace's tools, telling it where the server's binary is.
fn launch(tool: &str, profile: Profile, needs_server: bool, arguments: &[OsString]) -> Result<()> {
    let mut command = Command::new(cargo::build(tool, profile)?);
    if needs_server {
        command.arg("--server").arg(cargo::build("relayard", profile)?);
    }
    // The tool has said what went wrong, and its exit code tells a failure from not being able to run.
    std::process::exit(command.args(arguments).status()?.code().unwrap_or(1))
}

fn workspace_root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is inside the workspace")
}

fn run(command: &mut Command) -> Result<()> {
    let program = command.get_program().to_string_lossy().into_owned();
    let status = command.status().with_context(|| format!("cannot run {program}"))?;
    ensure!(status.success(), "{program} failed ({status})");
    Ok(())
}
