//! Runs concurrent clients against the real server while things go wrong, and checks their history.
//! docs/reliability.md has the promise and the method.

mod checker;
mod clients;
mod history;
mod mark;
mod parts;
mod rig;
mod trace;
mod trial;
mod workload;

use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Instant;

use anyhow::{Context, Result};
use clap::{Parser, ValueEnum, value_parser};
use parts::Part;
use rand::SeedableRng;
use rand::rngs::StdRng;
use trial::Trial;

#[derive(Parser)]
#[command(bin_name = "cargo xtask faults")]
struct Flags {
    /// The faults to cause [default: all]
    parts: Vec<Part>,
    /// Leave out a part, such as one that this machine does not permit
    #[arg(long, value_name = "PART")]
    skip: Vec<Part>,
    /// A brief round, with the parts side by side
    #[arg(long)]
    short: bool,
    /// Repeat the choices of an earlier run [default: random]
    #[arg(long, default_value_t = rand::random(), hide_default_value = true)]
    seed: u32,
    /// How often to kill the server [default: 200, or 20 with --short]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(4..))]
    kills: Option<u32>,
    /// The length of the soak [default: 600, or 20 with --short]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(3..))]
    soak_seconds: Option<u32>,
    /// The relayard binary
    #[arg(long, value_name = "FILE")]
    server: PathBuf,
}

fn main() -> Result<ExitCode> {
    let flags = &Flags::parse();
    rlimit::increase_nofile_limit(u64::MAX)?;
    println!("seed {}", flags.seed);
    let is_wanted = |part: &Part| (flags.parts.is_empty() || flags.parts.contains(part)) && !flags.skip.contains(part);
    // Most of a short part is spent waiting for a lease or a deadline, but the overload needs the whole machine.
    let (together, alone): (Vec<_>, Vec<_>) = Part::value_variants()
        .iter()
        .copied()
        .filter(is_wanted)
        .partition(|part| flags.short && *part != Part::Overload);
    let mut verdicts = std::thread::scope(|scope| {
        let threads = Vec::from_iter(together.into_iter().map(|part| scope.spawn(move || run(part, flags))));
        Vec::from_iter(threads.into_iter().map(|thread| thread.join().unwrap_or(Ok(false))))
    });
    verdicts.extend(alone.into_iter().map(|part| run(part, flags)));
    flags.skip.iter().for_each(|part| println!("{}: SKIPPED", name(*part)));

    if verdicts.into_iter().collect::<Result<Vec<_>>>()?.contains(&false) {
        println!("FAILED. To repeat these choices, pass --seed {}", flags.seed);
        return Ok(ExitCode::FAILURE);
    }
    Ok(ExitCode::SUCCESS)
}

fn name(part: Part) -> String {
    part.to_possible_value().expect("no part is hidden").get_name().to_owned()
}

/// Prints the part's findings, and returns whether it passed.
fn run(part: Part, flags: &Flags) -> Result<bool> {
    let (name, began) = (name(part), Instant::now());
    let binary = flags.server.canonicalize().with_context(|| format!("cannot find {:?}", flags.server))?;
    // Beside the binary, since the system's temporary folder may be in memory.
    let folder = tempfile::TempDir::with_prefix_in(format!("faults-{name}."), binary.parent().unwrap_or(&binary))?;
    // A part makes the same choices whichever others run.
    let rng = StdRng::seed_from_u64(u64::from(flags.seed) << 8 | part as u64);
    let mut trial = Trial { flags, folder: folder.path().into(), rng, figures: Vec::new(), faults: Vec::new() };
    // A runtime of its own takes its clients and mock servers with it.
    let outcome = tokio::runtime::Runtime::new()?.block_on(part.run(&mut trial));
    trial.check(outcome);

    let passed = trial.faults.is_empty();
    let mut lines = vec![format!("{name}: {}, in {:.0?}", if passed { "ok" } else { "FAILED" }, began.elapsed())];
    lines.extend(trial.figures);
    lines.extend(trial.faults.iter().map(|fault| format!("FAULT: {fault}")));
    if !passed {
        lines.push(format!("its logs, data and history are in {}", folder.keep().display()));
    }
    println!("{}", lines.join("\n  "));
    Ok(passed)
}
