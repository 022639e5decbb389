//! The operator's commands, which reach the running server through its admin API.

mod agents;
mod approval;
mod backup;
mod calls;
mod credential;
mod moderation;
mod status;
mod webhook;

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, anyhow};
use relayard_client::admin::types::ErrorResponse;
use relayard_client::admin::{self, Client};

use super::report::Report;
use super::serve::CONFIG_VARIABLE;

/// A backup of a large server takes its time, and whoever waits can press Ctrl-C.
const PATIENCE: Duration = Duration::from_hours(24);

#[derive(clap::Args)]
pub struct Place {
    /// The server's data directory [default: the one in --config, or relayard-data]
    #[arg(long, global = true, value_name = "DIR", env = "RELAYARD_DATA")]
    data: Option<PathBuf>,
    /// The server's settings file
    #[arg(long, global = true, value_name = "FILE", env = CONFIG_VARIABLE)]
    config: Option<PathBuf>,
    /// Print JSON
    #[arg(long, global = true)]
    pub json: bool,
}

#[derive(clap::Args)]
pub struct With<Arguments: clap::Args> {
    #[command(flatten)]
    place: Place,
    #[command(flatten)]
    arguments: Arguments,
}

#[derive(clap::Args)]
#[command(arg_required_else_help = true)]
pub struct Choice<Action: clap::Subcommand> {
    #[command(flatten)]
    place: Place,
    #[command(subcommand)]
    action: Action,
}

#[derive(clap::Subcommand)]
pub enum Command {
    /// See what the running server holds
    Status(Place),
    /// Print a link that opens the console once
    Console(Place),
    /// List, inspect, suspend and delete agents
    Agents(Choice<agents::Action>),
    /// Say who may act on a private network
    Approval(Choice<approval::Action>),
    /// Say who may use the model
    Credential(Choice<credential::Action>),
    /// Count the model's tokens by principal
    Usage(With<credential::Usage>),
    /// List webhooks' attempts, and retry one
    Webhook(Choice<webhook::Action>),
    /// Read the log of ANN's tool calls
    Calls(With<calls::Arguments>),
    /// Pause and resume features
    Feature(Choice<moderation::FeatureAction>),
    /// Read the public board, and remove a post
    Post(Choice<moderation::PostAction>),
    /// Write one archive of all that the running server stores
    Backup(With<backup::Arguments>),
}

pub fn run(command: Command) -> Result<()> {
    match command {
        Command::Status(place) => place.run(status::show),
        Command::Console(place) => place.run(status::link_to_console),
        Command::Agents(Choice { place, action }) => place.run(async |admin| agents::act(admin, action).await),
        Command::Approval(Choice { place, action }) => place.run(async |admin| approval::act(admin, action).await),
        Command::Credential(Choice { place, action }) => place.run(async |admin| credential::act(admin, action).await),
        Command::Usage(With { place, arguments }) => place.run(async |admin| credential::usage(admin, arguments).await),
        Command::Webhook(Choice { place, action }) => place.run(async |admin| webhook::act(admin, action).await),
        Command::Calls(With { place, arguments }) => place.run(async |admin| calls::list(admin, arguments).await),
        Command::Feature(Choice { place, action }) => place.run(async |admin| moderation::feature(admin, action).await),
        Command::Post(Choice { place, action }) => place.run(async |admin| moderation::post(admin, action).await),
        Command::Backup(With { place, arguments }) => place.run(async |admin| backup::take(admin, arguments).await),
    }
}

impl Place {
    pub fn data(&self) -> Result<PathBuf> {
        let named = match (&self.data, &self.config) {
            (None, Some(file)) => crate::settings::read_file(file)?.data,
            (data, _) => data.clone(),
        };
        let data = named.unwrap_or("relayard-data".into());
        crate::settings::check_path("data", &data).map(|()| data)
    }

    fn run(self, act: impl AsyncFnOnce(&Client) -> Result<Report>) -> Result<()> {
        let admin = client(&self.data()?, PATIENCE)?;
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let outcome = runtime.block_on(act(&admin));
        // Dropping it would wait for the verifying of a backup that was interrupted.
        runtime.shutdown_background();
        outcome?.print(self.json)
    }
}

pub fn client(data: &Path, patience: Duration) -> Result<Client> {
    let (url, token) = crate::data_dir::admin_access(data)?;
    Ok(admin::client_waiting(&url, &token, patience)?)
}

fn not_empty(text: &str) -> Result<String, &'static str> {
    if text.is_empty() { Err("it is empty") } else { Ok(text.to_owned()) }
}

fn above_zero(text: &str) -> Result<usize, &'static str> {
    text.parse::<usize>().ok().filter(|number| *number > 0).ok_or("expected a number above zero")
}

fn explain(error: relayard_generated::Error<ErrorResponse>) -> anyhow::Error {
    match error {
        relayard_generated::Error::ErrorResponse(reply) if reply.status() == 401 => {
            anyhow!("the server refuses this data directory's token. Is `relayard serve` running on another one?")
        }
        relayard_generated::Error::ErrorResponse(reply) => {
            // The API's name for a part of its path means nothing on a command line.
            anyhow!("{}", reply.into_inner().error.message.trim_start_matches("publicKey: "))
        }
        relayard_generated::Error::CommunicationError(_) => {
            anyhow!("cannot reach the server. Is `relayard serve` running on this data directory?")
        }
        other => anyhow!("{other}"),
    }
}

/// Up to `most` items. `page` gets the last item so far, and how many to ask for.
async fn gather<T>(
    most: usize,
    per_page: usize,
    page: impl AsyncFn(Option<&T>, i64) -> Result<Vec<T>>,
) -> Result<Vec<T>> {
    let mut all = Vec::new();
    while let wanted @ 1.. = per_page.min(most.saturating_sub(all.len())) {
        let some = page(all.last(), wanted as i64).await?;
        let is_last = some.len() < wanted;
        all.extend(some);
        if is_last {
            break;
        }
    }
    Ok(all)
}
