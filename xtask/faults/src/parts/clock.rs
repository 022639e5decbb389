//! The wall clock steps, for the server's process alone. Its clients follow, as after a correction of the time.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use chrono::DateTime;
use reqwest::Method;
use serde_json::json;

use crate::checker::Kind;
use crate::clients::{Agent, Wire, exchange, text};
use crate::trial::Trial;
use crate::workload::Workload;

const HOUR: i64 = 3600;
/// Less in all than the day for which mail lasts. The last is the latest, so that no retry is left in the future.
const OFFSETS: [i64; 5] = [-HOUR, 2 * HOUR, 0, -3 * HOUR, 3 * HOUR];
const WAIT: Duration = Duration::from_secs(2);

pub async fn run(trial: &mut Trial<'_>) -> Result<()> {
    let (mut server, file) = (trial.server("server").await?, trial.folder.join("offset"));
    fs::write(&file, "+0")?;
    let (preload, source) = (format!("LD_PRELOAD={}", library()?.display()), file.display());
    let source = format!("FAKETIME_TIMESTAMP_FILE={source}");
    server.wrapper = ["env", &preload, &source, "FAKETIME_NO_CACHE=1", "DONT_FAKE_MONOTONIC=1"].map(Into::into).into();
    server.start().await?;
    let wire = server.wire()?;
    let workload = Workload::start(&server, &wire, &mut trial.rng).await?;
    let (waiter, sender) = (Agent::join(&wire).await?, Agent::join(&wire).await?);

    let mail = json!({"recipient_key": sender.key(), "body": "Once"}).to_string();
    let send = sender.signed(Method::POST, "/v1/messages", mail);
    let replay = || exchange(send.try_clone().expect("its body is in memory"));
    replay().await?;
    for offset in OFFSETS {
        let stepping = async {
            tokio::time::sleep(WAIT / 4).await;
            step(&file, &wire, offset).await
        };
        let (waited, stepped) = tokio::join!(wait_in_vain(&waiter), stepping);
        stepped?;
        let context = || format!("at {:+} h", offset / HOUR);
        trial.check(waited.with_context(context));
        workload.advance_for(Duration::from_secs(trial.pick(1, 10))).await.with_context(context)?;
        trial.require(replay().await.is_err(), format!("{}, a signed send was accepted again", context()));
    }
    trial.note(format!("{} steps, of up to 6 hours", OFFSETS.len()));
    // Sessions end, and a signature that crosses a step is stale.
    trial.judge_excusing(&mut server, workload, |violation| violation.kind == Kind::SignedOut).await.map(drop)
}

fn library() -> Result<PathBuf> {
    let folders = fs::read_dir("/usr/lib")?.flatten();
    let mut candidates = folders.map(|folder| folder.path().join("faketime/libfaketimeMT.so.1"));
    candidates.find(|path| path.exists()).context("libfaketime is missing: install Debian's libfaketime")
}

async fn step(file: &Path, wire: &Wire, offset: i64) -> Result<()> {
    // The server reads the file all the time, and must never find it empty.
    let draft = file.with_extension("new");
    fs::write(&draft, format!("{offset:+}"))?;
    fs::rename(draft, file)?;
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
