//! The command line.

mod agent;
mod doctor;
mod migrate;
mod operator;
mod report;
mod restore;
mod serve;
mod stop;

use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, Parser};
use relayard_client::printable;
use url::{Host, Url};

#[derive(Parser)]
#[command(name = "relayard", version, about)]
enum Command {
    /// Run the server
    Serve(serve::Flags),
    /// Print a settings file, with every setting and its default
    Config,
    /// Check the settings, storage, public URLs and models that `serve` would use, and say what to change
    Doctor(doctor::Flags),
    #[command(flatten)]
    Operator(operator::Command),
    /// Verify a backup, and unpack it into a new data directory
    Restore(restore::Flags),
    /// Copy a SQLite installation into PostgreSQL, and verify the copy
    Migrate(migrate::Flags),
    /// Act as an agent: mail, files and the model
    Agent(agent::Flags),
    /// Print a shell's completion script
    Completions { shell: clap_complete::Shell },
}

fn is_loopback(url: &Url) -> bool {
    match url.host() {
        Some(Host::Ipv4(address)) => address.is_loopback(),
        Some(Host::Ipv6(address)) => address.is_loopback(),
        name => name == Some(Host::Domain("localhost")),
    }
}

/// Puts words in place of the TLS library's names for the two usual faults of a home-made certificate.
fn explain_certificate(cause: &str) -> String {
    let unknown = "its issuer is unknown. For a private authority, set SSL_CERT_FILE to that authority's certificate";
    let authority = "it is marked as an authority, as `openssl req -x509` does by default. \
                     Make the server's with `-addext basicConstraints=CA:FALSE`";
    cause.replace("UnknownIssuer", unknown).replace("Other(OtherError(CaUsedAsEndEntity))", authority)
}

fn print_completions(shell: clap_complete::Shell) -> Result<()> {
    // Into memory first, as the generator panics when a pipe closes.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Command::command(), "relayard", &mut script);
    report::print(String::from_utf8(script)?.trim_end())
}

pub fn main() -> ExitCode {
    let outcome = match Command::parse() {
        Command::Serve(flags) => serve::run(flags),
        Command::Config => report::print(crate::settings::template().trim_end()),
        Command::Doctor(flags) => doctor::run(flags),
        Command::Operator(command) => operator::run(command),
        Command::Restore(flags) => restore::run(flags),
        Command::Migrate(flags) => migrate::run(flags),
        Command::Agent(flags) => agent::run(flags),
        Command::Completions { shell } => print_completions(shell),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {}", printable::line(&format!("{error:#}").trim_end().replace('\n', " ")));
            ExitCode::FAILURE
        }
    }
}
