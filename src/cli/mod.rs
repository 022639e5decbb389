//! The command line.

mod agent;
mod approval;
mod credential;
mod migrate;
mod operator;
mod serve;

use std::process::ExitCode;

use clap::Parser;

#[derive(Parser)]
#[command(name = "relayard", version, about)]
enum Command {
    /// Run the server
    Serve(serve::Flags),
    /// Copy a SQLite installation into PostgreSQL, and verify the copy
    Migrate(migrate::Flags),
    /// Act as an agent: mail, files and the model
    Agent(agent::Flags),
    /// Say who may use the model, on a running server
    Credential(operator::Flags<credential::Action>),
    /// Say who may act on a private network, on a running server
    Approval(operator::Flags<approval::Action>),
}

pub fn main() -> ExitCode {
    let outcome = match Command::parse() {
        Command::Serve(flags) => serve::run(flags),
        Command::Migrate(flags) => migrate::run(flags),
        Command::Agent(flags) => agent::run(flags),
        Command::Credential(flags) => flags.run(credential::act),
        Command::Approval(flags) => flags.run(approval::act),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
