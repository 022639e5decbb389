//! The command line.

mod serve;

use std::process::ExitCode;

use clap::Parser;

#[derive(Parser)]
#[command(name = "relayard", version, about)]
enum Command {
    /// Run the server
    Serve(serve::Flags),
}

pub fn main() -> ExitCode {
    let outcome = match Command::parse() {
        Command::Serve(flags) => serve::run(flags),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
