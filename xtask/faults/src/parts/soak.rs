//! Steady load, under which nothing that the server holds may keep growing.

use std::fs;
use std::time::Duration;

use anyhow::Result;

use crate::trial::Trial;

const MIB: f64 = (1 << 20) as f64;
/// The server remembers signatures for five minutes, and its caches fill meanwhile.
const LEVELLING_SECONDS: usize = 6 * 60;
const SHORTEST_FOR_MEMORY_SECONDS: usize = 8 * 60;
/// The size to which the server cuts its log back.
const MOST_LOG_MIB: f64 = 64.0;

pub async fn run(trial: &mut Trial<'_>) -> Result<()> {
    let seconds = trial.flags.soak_seconds.unwrap_or(trial.pick(20, 600)) as usize;
    let mut server = trial.server("server").await?;
    let workload = trial.begin(&mut server).await?;
    let process = server.process()?;
    let (mut memory, mut descriptors, mut log) = (Vec::new(), Vec::new(), Vec::new());
    for _ in 0..seconds {
        tokio::time::sleep(Duration::from_secs(1)).await;
        memory.push(process.resident_mib()?);
        descriptors.push(process.descriptors()? as f64);
        log.push(fs::metadata(server.write_ahead_log())?.len() as f64 / MIB);
    }
    workload.advance().await?;

    let longest_log = log.iter().copied().fold(0.0, f64::max);
    trial.note(format!("in {seconds} s the log was at most {longest_log:.1} MiB"));
    trial.require(longest_log <= MOST_LOG_MIB, format!("the log passed {MOST_LOG_MIB} MiB"));
    if seconds >= SHORTEST_FOR_MEMORY_SECONDS {
        stays_flat(trial, "descriptors", &descriptors[LEVELLING_SECONDS..], 8.0);
        stays_flat(trial, "MiB of memory", &memory[LEVELLING_SECONDS..], 2.0);
        stays_flat(trial, "MiB of log", &log[LEVELLING_SECONDS..], 4.0);
    } else {
        stays_flat(trial, "descriptors", &descriptors, 8.0);
        trial.note(format!("the growth of memory and the log is not judged in under {SHORTEST_FOR_MEMORY_SECONDS} s"));
    }
    trial.judge(&mut server, workload).await.map(drop)
}

/// Compares the medians of the first and last thirds.
fn stays_flat(trial: &mut Trial<'_>, what: &str, samples: &[f64], slack: f64) {
    let third = samples.len() / 3;
    let [early, late] = [&samples[..third], &samples[samples.len() - third..]].map(|samples| {
        let mut sorted = samples.to_vec();
        sorted.sort_by(f64::total_cmp);
        sorted[third / 2]
    });
    trial.note(format!("{early:.1} {what}, and later {late:.1}"));
    trial.require(late <= early + slack, format!("it grew by more than {slack} {what}"));
}
