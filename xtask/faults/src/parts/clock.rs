//! The wall clock steps, for the server's process alone. Its clients follow, as after a correction of the time.

use std::fs::{self, File};
use std::os::unix::fs::FileExt;
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use chrono::DateTime;
use reqwest::Method;
use serde_json::json;
use tokio::process::Command;

use crate::checker::Kind;
use crate::clients::{Agent, Wire, exchange, text};
use crate::rig::{self, Server};
use crate::trial::Trial;
use crate::workload::Workload;

const HOUR: i64 = 3600;
/// Less in all than the day for which mail lasts. The last is the latest, so that no retry is left in the future.
const OFFSETS: [i64; 5] = [-HOUR, 2 * HOUR, 0, -3 * HOUR, 3 * HOUR];
const WAIT: Duration = Duration::from_secs(2);

pub async fn run(trial: &mut Trial<'_>) -> Result<()> {
    let mut server = trial.server("server").await?;
    let file = mislead(&mut server, &trial.folder).await?;
    server.start().await?;
    let wire = server.wire()?;
    let workload = Workload::start(&server, &wire, &mut trial.rng).await?;
    let (waiter, sender) = (Agent::join(&wire).await?, Agent::join(&wire).await?);

    let mail = json!({"recipient_key": sender.key(), "body": "Once"}).to_string();
    let send = sender.signed(Method::POST, "/v1/messages", mail);
    let replay = || exchange(send.try_clone().expect("its body is in memory"));
    replay().await?;
    let mut replayed_at = Vec::new();
    for offset in OFFSETS {
        let stepping = async {
            tokio::time::sleep(WAIT / 4).await;
            step(&file, &wire, offset).await
        };
        let (waited, stepped) = tokio::join!(wait_in_vain(&waiter), stepping);
        stepped?;
        let context = || format!("at {:+} h", offset / HOUR);
        trial.check(waited.with_context(context));
        workload.advance_for(Duration::from_secs(trial.pick(2, 10))).await.with_context(context)?;
        replayed_at.extend(replay().await.is_ok().then_some(offset / HOUR));
    }
    trial.require(replayed_at.is_empty(), format!("a signed send was accepted again, at {replayed_at:?} h"));
    trial.note(format!("{} steps, of up to 6 hours", OFFSETS.len()));
    // Sessions end, and a signature that crosses a step is stale.
    trial.judge_excusing(&mut server, workload, |violation| violation.kind == Kind::SignedOut).await.map(drop)
}

/// Returns the file that sets the server's clock.
async fn mislead(server: &mut Server, folder: &Path) -> Result<File> {
    let [source, library, offset] = ["clock.c", "clock.so", "offset"].map(|name| folder.join(name));
    fs::write(&source, include_str!("clock.c"))?;
    rig::output_of(Command::new("cc").args(["-shared", "-fPIC", "-o"]).args([&library, &source])).await?;
    let (preload, setting) =
        (format!("LD_PRELOAD={}", library.display()), format!("CLOCK_OFFSET_FILE={}", offset.display()));
    server.wrapper = vec!["env".into(), preload.into(), setting.into()];
    let file = File::create(offset)?;
    file.set_len(size_of::<i64>() as u64)?;
    Ok(file)
}

async fn step(file: &File, wire: &Wire, offset: i64) -> Result<()> {
    file.write_all_at(&offset.to_ne_bytes(), 0)?;
    wire.set_clock(offset);
    let shown = DateTime::parse_from_rfc3339(text(&wire.health("").await?["timestamp"]))?;
    ensure!((shown.to_utc() - wire.now()).num_minutes() == 0, "the server's clock did not step: it shows {shown}");
    Ok(())
}

/// A step back must not stretch a wait that is under way.
async fn wait_in_vain(agent: &Agent) -> Result<()> {
    let began = Instant::now();
    agent.get(&format!("/v1/messages?wait_seconds={}", WAIT.as_secs())).await.context("a wait failed")?;
    ensure!(began.elapsed() < 4 * WAIT, "a wait of {WAIT:?} took {:?}", began.elapsed());
    Ok(())
}
