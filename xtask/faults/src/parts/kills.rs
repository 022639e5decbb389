//! SIGKILL at random moments: during the first migration, during start-up, and under load.

use std::fs;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use rand::RngExt;
use tokio::time::sleep;

use crate::clients::Failure;
use crate::rig::Server;
use crate::trial::Trial;

pub async fn run(trial: &mut Trial<'_>) -> Result<()> {
    let kills = trial.flags.kills.unwrap_or(trial.pick(20, 200));
    let (in_migration, in_start_up) = (kills.div_ceil(10), kills.div_ceil(5));
    let under_load = kills - in_migration - in_start_up;
    kill_migrations(trial, in_migration).await?;

    let mut server = trial.server("server").await?;
    let workload = trial.begin(&mut server).await?;
    let (mut start_up, mut early) = (Duration::ZERO, 0);
    for round in 0..under_load {
        sleep(Duration::from_millis(trial.rng.random_range(0..600))).await;
        server.kill().await?;
        // Spread over the run. One that comes too late does not count, and the next is aimed earlier.
        while early < in_start_up * round / (under_load - 1) {
            server.spawn()?;
            sleep(start_up.mul_f64(trial.rng.random())).await;
            if server.is_up().await {
                start_up /= 2;
            } else {
                early += 1;
            }
            server.kill().await?;
        }
        start_up = server.start().await?;
    }
    let cut = workload.failures(|failure| matches!(failure, Failure::Cut(_)));
    trial.note(format!("{in_migration} kills in migration, {early} in start-up and {under_load} under load"));
    trial.note(format!("they cut {cut} requests and sockets"));
    trial.require(cut > 0, "no kill met a request");
    workload.advance().await?;
    trial.judge(&mut server, workload).await.map(drop)
}

/// Each is on a new folder, once the log has reached a random share of what a whole first start writes to it.
async fn kill_migrations(trial: &mut Trial<'_>, kills: u32) -> Result<()> {
    let logged = |server: &Server| fs::metadata(server.write_ahead_log()).map_or(0, |log| log.len());
    let mut server = trial.server("migrating").await?;
    server.start().await?;
    let whole = logged(&server);
    server.kill().await?;
    ensure!(whole > 1, "a first start wrote no log, so no kill can be aimed at it");
    let mut hits = 0;
    for _ in 0..kills * 20 {
        fs::remove_dir_all(server.data())?;
        let (aim, began) = (trial.rng.random_range(1..whole), Instant::now());
        server.spawn()?;
        while logged(&server) < aim && began.elapsed() < Duration::from_secs(10) {
            // The runtime's timers are too coarse for this.
            std::thread::sleep(Duration::from_micros(50));
        }
        server.kill().await?;
        if (aim..whole).contains(&logged(&server)) {
            trial.begin(&mut server).await.context("after a kill in migration")?;
            server.kill().await?;
            hits += 1;
        }
        if hits == kills {
            break;
        }
    }
    trial.require(hits == kills, format!("only {hits} of {kills} kills came during the migration"));
    Ok(())
}
