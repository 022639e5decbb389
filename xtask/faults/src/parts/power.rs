//! A kill leaves the page cache whole, and a power cut does not. So each reply must follow its sync.

use std::fs;
use std::time::Duration;

use anyhow::Result;

use crate::rig::Tracer;
use crate::trace::{self, Action};
use crate::trial::Trial;
use crate::workload::Workload;

type Paths = fn(&str) -> bool;

const SYNCED: [(&str, Paths); 3] = [
    ("the log", trace::is_log),
    ("blobs", |path| path.contains("/blobs/")),
    ("their folder", |path| path.ends_with("/blobs")),
];

pub async fn run(trial: &mut Trial<'_>) -> Result<()> {
    let mut server = trial.server("server").await?;
    server.start().await?;
    let tracer = Tracer::attach(server.process()?, &trial.folder, trace::OPTIONS).await?;
    let log = fs::read(server.write_ahead_log())?;
    let mut workload = Workload::start(&server, &server.wire()?, &mut trial.rng).await?;
    workload.advance_for(Duration::from_secs(trial.pick(5, 15))).await?;
    workload.stop().await?;
    let calls = trace::parse(&tracer.detach().await?);
    let history = trial.judge(&mut server, workload).await?;

    let early = trace::check(&calls, &log, &history);
    if let Some(first) = early.first() {
        trial.require(false, format!("{} writes are not proved safe: {first}", early.len()));
    }
    // The same trace without these syncs must fail, or it proved nothing about them.
    for (what, is_one) in SYNCED {
        let mut rest = calls.clone();
        rest.retain(|call| !matches!(&call.action, Action::Sync(path) if is_one(path)));
        let exposed = trace::check(&rest, &log, &history).len().saturating_sub(early.len());
        trial.note(format!("{} syncs of {what} preceded the replies for {exposed} writes", calls.len() - rest.len()));
        trial.require(exposed > 0, format!("no reply depended on a sync of {what}"));
    }
    Ok(())
}
