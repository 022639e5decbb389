use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::Parser;
use relayard_conformance::{Options, Server};

/// Replays the specs' examples against a server, and fails if it strays from them.
#[derive(Parser)]
#[command(version)]
struct Flags {
    /// A contract's base URL, or a relayard's root. Without it, the suite starts its own server
    #[arg(long)]
    url: Option<String>,
    /// Check only this contract: mrp, ann, one or admin
    #[arg(long, value_name = "NAME")]
    contract: Option<String>,
    /// Also check the specs and the traffic against the published documents in this folder
    #[arg(long, value_name = "DIR")]
    reference: Option<PathBuf>,
    /// Where to write JUnit XML
    #[arg(long, value_name = "FILE", default_value = "target/conformance.xml")]
    junit: PathBuf,
    /// The relayard binary to start
    #[arg(long, value_name = "FILE", default_value = "relayard")]
    server: PathBuf,
    /// With --url: the admin token, or for One a credential with every scope
    #[arg(long, value_name = "TOKEN", env = "CONFORMANCE_TOKEN", hide_env_values = true)]
    token: Option<String>,
}

#[tokio::main]
async fn main() -> ExitCode {
    match run(Flags::parse()).await {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::from(2)
        }
    }
}

async fn run(Flags { url, contract, reference, junit, server, token }: Flags) -> Result<bool> {
    let server = url.map_or(Server::Own(server), |url| Server::Other { url, token });
    let report = relayard_conformance::run(&Options { server, contract, reference }).await?;
    print!("{report}");
    report.write_junit(&junit).with_context(|| format!("cannot write {junit:?}"))?;
    Ok(report.failures().next().is_none())
}
