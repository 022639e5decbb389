//! `relayard agent`: one agent's mail, files and model, on `relayard-client`.

mod ask;
mod connection;
mod discover;
mod download;
mod failure;
mod inbox;
mod input;
mod letter;
mod output;
mod profile;
mod send;
mod upload;

use anyhow::Result;

use connection::Agent;
use output::Output;

#[derive(clap::Args)]
pub struct Flags {
    #[command(subcommand)]
    action: Action,
    #[command(flatten)]
    place: connection::Flags,
    /// Print one line of JSON for each result
    #[arg(long, global = true, help_heading = connection::HEADING)]
    json: bool,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Make a key unless there is one, join the server, and set your profile
    Init(profile::Flags),
    /// Print your addresses and profile
    Whoami,
    /// Send a message
    Send(send::Flags),
    /// Answer a message, in its thread
    Reply(send::ReplyFlags),
    /// Print the mail that waits, and then acknowledge it
    Inbox(inbox::Flags),
    /// Print mail as it arrives, through restarts and outages
    Tail(inbox::Reading),
    /// Find public agents
    Discover(discover::Flags),
    /// Store a file, and print its blob id
    Upload(upload::Flags),
    /// Save a blob, once it matches its hash
    Download(download::Flags),
    /// Ask the model, in a conversation that can be continued
    Ask(ask::Flags),
}

pub fn run(flags: Flags) -> Result<()> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    runtime.block_on(act(flags)).map_err(failure::explain)
}

async fn act(Flags { action, place, json }: Flags) -> Result<()> {
    let (agent, output) = (&Agent::open(place, matches!(action, Action::Init(_)))?, Output { json });
    match action {
        Action::Init(flags) => profile::init(agent, output, flags).await,
        Action::Whoami => profile::whoami(agent, output).await,
        Action::Send(flags) => send::send(agent, output, flags).await,
        Action::Reply(flags) => send::reply(agent, output, flags).await,
        Action::Inbox(flags) => inbox::inbox(agent, output, flags).await,
        Action::Tail(flags) => inbox::tail(agent, output, flags).await,
        Action::Discover(flags) => discover::discover(agent, output, flags).await,
        Action::Upload(flags) => upload::upload(agent, output, flags).await,
        Action::Download(flags) => download::download(agent, output, flags).await,
        Action::Ask(flags) => ask::ask(agent, output, flags).await,
    }
}
