//! Measures the release server beside its peers, in one run. docs/performance.md has the method.

mod blobs;
mod chart;
mod contest;
mod cores;
mod delivery;
mod idle;
mod ledger;
mod load;
mod model;
mod peer;
mod pool;
mod postgres;
mod push;
mod report;
mod requests;
mod responses;
mod search;
mod sends;
mod server;
mod socket;
mod wide;

use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use clap::{Parser, ValueEnum};

use report::Comparison;

#[derive(Parser)]
#[command(bin_name = "cargo xtask bench")]
struct Flags {
    /// What to measure [default: all but search]
    parts: Vec<Part>,
    /// Only these rows, named in lower case with hyphens, such as `ann,ntfy`. A last `*` stands for the rest of a name
    #[arg(long, value_name = "ROWS", value_delimiter = ',')]
    only: Vec<String>,
    /// Interleaved runs of each contender
    #[arg(long, default_value_t = 6, value_parser = clap::value_parser!(u32).range(1..))]
    runs: u32,
    /// The length of each
    #[arg(long, default_value_t = 5, value_parser = clap::value_parser!(u64).range(1..))]
    seconds: u64,
    /// Multiplies the stores, the idle connections and the largest blob, for a quick trial
    #[arg(long, default_value_t = 1.0)]
    scale: f64,
    /// Draw this run's results beside their targets, as SVG
    #[arg(long, value_name = "FILE")]
    chart: Option<PathBuf>,
    /// The relayard binary
    #[arg(long, value_name = "FILE")]
    server: PathBuf,
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
enum Part {
    /// Durable sends, beside ntfy and Redis
    Sends,
    /// Send, receive and acknowledge, within each contract and across them
    Delivery,
    /// From a send to its push on a socket, beside one fsync
    Push,
    /// Responses beside agentic-api, and streamed deltas
    Responses,
    /// 10,000 idle sockets or long polls, beside ntfy
    Idle,
    /// The largest blob, up beside SHA-256 and down beside nginx
    Blobs,
    /// Every operation on every entrance, on a large store and a tenth of it, and expiry under load
    Wide,
    /// Sends on PostgreSQL, beside pgbench
    Postgres,
    /// Searches among a million messages of conversations
    Search,
}

impl Part {
    async fn run(self, flags: &Flags) -> Result<Vec<Comparison>> {
        match self {
            Self::Sends => sends::run(flags).await,
            Self::Delivery => delivery::run(flags).await,
            Self::Push => push::run(flags).await,
            Self::Responses => responses::run(flags).await,
            Self::Idle => idle::run(flags).await,
            Self::Blobs => blobs::run(flags).await,
            Self::Wide => wide::run(flags).await,
            Self::Postgres => postgres::run(flags).await,
            Self::Search => search::run(flags).await,
        }
    }
}

impl Flags {
    /// Beside the binary, since the system's temporary folder may be in memory.
    fn scratch(&self) -> Result<tempfile::TempDir> {
        let folder = self.server.parent().unwrap_or(&self.server);
        tempfile::tempdir_in(folder).with_context(|| format!("cannot make a folder in {folder:?}"))
    }

    fn scaled(&self, count: usize) -> usize {
        ((count as f64 * self.scale) as usize).max(1)
    }

    fn picks(&self, row: &str) -> bool {
        let words = row.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
        let name = Vec::from_iter(words).join("-").to_lowercase();
        let matches =
            |wanted: &String| wanted.strip_suffix('*').map_or(name == *wanted, |start| name.starts_with(start));
        self.only.is_empty() || self.only.iter().any(matches)
    }
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let flags = Flags::parse();
    ensure!(flags.scale > 0.0 && flags.scale.is_finite(), "--scale must be above zero");
    cores::move_to_load_core()?;
    rlimit::increase_nofile_limit(u64::MAX)?;

    let wanted = |part: &&Part| flags.parts.contains(part) || flags.parts.is_empty() && **part != Part::Search;
    let (mut all, mut failed) = (Vec::new(), Vec::new());
    for part in Part::value_variants().iter().filter(wanted) {
        println!("## {part:?}\n");
        let began = Instant::now();
        // A failure does not cost the parts after it.
        match Box::pin(part.run(&flags)).await {
            Ok(comparisons) => {
                report::print(&comparisons);
                all.extend(comparisons);
            }
            Err(error) => {
                println!("It failed: {error:#}\n");
                failed.push(part);
            }
        }
        eprintln!("{part:?} took {} s", began.elapsed().as_secs());
    }
    if let Some(file) = &flags.chart {
        std::fs::write(file, chart::draw(&all)?).with_context(|| format!("cannot write {file:?}"))?;
    }
    ensure!(failed.is_empty(), "these parts failed: {failed:?}");
    Ok(())
}
