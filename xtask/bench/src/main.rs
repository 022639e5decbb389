//! Measures the release server beside its peer, in one run. docs/performance.md has the method.

mod contest;
mod load;
mod memory;
mod operations;
mod peer;
mod process;
mod responses;
mod search;
mod sends;
mod tools;

use std::path::PathBuf;

use anyhow::Result;
use clap::{Parser, ValueEnum};
use relayard_conformance::local::LocalServer;

#[derive(Parser)]
#[command(bin_name = "cargo xtask bench")]
struct Flags {
    /// What to measure [default: all]
    parts: Vec<Part>,
    /// Interleaved runs of each kind of send
    #[arg(long, default_value_t = 6, value_parser = clap::value_parser!(u32).range(1..))]
    runs: u32,
    /// The length of each
    #[arg(long, default_value_t = 5)]
    seconds: u64,
    /// The public agents, and ten times as many messages, in the store on which MRP's operations are timed
    #[arg(long, default_value_t = 10_000)]
    agents: usize,
    /// The owners, of 10,000 messages each, in the store that is searched
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..))]
    owners: u32,
    /// The ntfy binary [default: target/peers/bin/ntfy, or the one on PATH]
    #[arg(long, value_name = "FILE")]
    ntfy: Option<PathBuf>,
    /// The relayard binary
    #[arg(long, value_name = "FILE")]
    server: PathBuf,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Part {
    Sends,
    Memory,
    Operations,
    Tools,
    Responses,
    Search,
}

impl Flags {
    /// Beside the binary, since the system's temporary folder may be in memory.
    fn scratch(&self) -> Result<tempfile::TempDir> {
        Ok(tempfile::tempdir_in(self.server.parent().unwrap_or(&self.server))?)
    }

    /// Default settings, apart from the limits.
    async fn start_server(&self) -> Result<LocalServer> {
        self.start_server_with("").await
    }

    async fn start_server_with(&self, settings: &str) -> Result<LocalServer> {
        let settings = format!("limit_scale = 1000000\n{settings}");
        LocalServer::start(process::on_server_core(&self.server), self.scratch()?, &settings).await
    }
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let flags = Flags::parse();
    process::move_to_load_core()?;
    let wanted = |part| flags.parts.is_empty() || flags.parts.contains(&part);
    if wanted(Part::Sends) {
        sends::run(&flags).await?;
    }
    if wanted(Part::Memory) {
        memory::run(&flags).await?;
    }
    if wanted(Part::Operations) {
        operations::run(&flags).await?;
    }
    if wanted(Part::Tools) {
        tools::run(&flags).await?;
    }
    if wanted(Part::Responses) {
        responses::run(&flags).await?;
    }
    if wanted(Part::Search) {
        search::run(&flags).await?;
    }
    Ok(())
}

fn table(header: &[&str]) -> comfy_table::Table {
    let mut table = comfy_table::Table::new();
    table.load_style(comfy_table::presets::ASCII_MARKDOWN).set_header(header);
    table
}

/// The median and the longest of some calls, in milliseconds.
async fn time_calls<T, E: Into<anyhow::Error>>(mut call: impl AsyncFnMut() -> Result<T, E>) -> Result<[String; 2]> {
    let mut times = Vec::new();
    for _ in 0..50 {
        let began = std::time::Instant::now();
        call().await.map_err(Into::into)?;
        times.push(began.elapsed().as_secs_f64() * 1000.0);
    }
    Ok([0.5, 1.0].map(|share| format!("{:.2}", quantile(&times, share))))
}

/// The value that this share of `values` lies below.
fn quantile(values: &[f64], share: f64) -> f64 {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    let place = (sorted.len() - 1) as f64 * share;
    sorted[place.floor() as usize].midpoint(sorted[place.ceil() as usize])
}
