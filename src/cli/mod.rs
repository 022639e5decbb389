//! The command line.

mod credential;
mod serve;

use std::process::ExitCode;

use clap::Parser;

#[derive(Parser)]
#[command(name = "relayard", version, about)]
enum Command {
    /// Run the server
    Serve(serve::Flags),
    /// Say who may use the model, on a running server
    Credential(credential::Flags),
}

pub fn main() -> ExitCode {
    let outcome = match Command::parse() {
        Command::Serve(flags) => serve::run(flags),
        Command::Credential(flags) => credential::run(flags),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
