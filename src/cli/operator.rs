//! What the operator's commands share: finding the running server, and wording its refusals.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow};
use relayard_client::admin::types::ErrorResponse;
use relayard_client::admin::{self, Client};

#[derive(clap::Args)]
pub struct Flags<Action: clap::Subcommand> {
    /// The running server's data directory
    #[arg(long, global = true, value_name = "DIR", env = "RELAYARD_DATA", default_value = "relayard-data")]
    data: PathBuf,
    #[command(subcommand)]
    action: Action,
}

impl<Action: clap::Subcommand> Flags<Action> {
    /// `act` returns what goes to standard output.
    pub fn run(self, act: impl AsyncFnOnce(&Client, Action) -> Result<Option<String>>) -> Result<()> {
        let (url, token) = crate::data_dir::admin_access(&self.data)?;
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        match runtime.block_on(act(&admin::client(&url, &token)?, self.action))? {
            Some(output) => writeln!(std::io::stdout(), "{output}").context("cannot print"),
            None => Ok(()),
        }
    }
}

pub fn explain(error: relayard_generated::Error<ErrorResponse>) -> anyhow::Error {
    match error {
        relayard_generated::Error::ErrorResponse(reply) => anyhow!(reply.into_inner().error.message),
        relayard_generated::Error::CommunicationError(_) => {
            anyhow!("cannot reach the server. Is `relayard serve` running on this data directory?")
        }
        other => anyhow!("{other}"),
    }
}
