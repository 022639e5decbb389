//! A store that really loses acknowledged writes: its folder is put back as it was earlier.

use std::fs;

use anyhow::Result;
use tokio::process::Command;

use crate::checker::{self, Kind};
use crate::mark::Role;
use crate::rig;
use crate::trial::Trial;

pub async fn run(trial: &mut Trial<'_>) -> Result<()> {
    let mut server = trial.server("server").await?;
    let mut workload = trial.begin(&mut server).await?;
    let (process, earlier) = (server.process()?, trial.folder.join("earlier"));
    process.signal("STOP")?;
    rig::output_of(Command::new("cp").arg("-a").arg(server.data()).arg(&earlier)).await?;
    process.signal("CONT")?;
    // A writer's first reply from now on may be for a write that was copied, and its second may be for a repeat.
    for _ in 0..3 {
        workload.advance().await?;
    }
    workload.stop().await?;

    server.kill().await?;
    fs::remove_dir_all(server.data())?;
    fs::rename(earlier, server.data())?;
    server.start().await?;
    let violations = checker::check(&workload.audit().await?);
    let lost = Vec::from_iter(violations.iter().filter(|found| found.kind == Kind::Lost).filter_map(|lost| lost.mark));
    trial.note(format!("the checker found {} lost writes", lost.len()));
    for author in Role::authors() {
        trial.require(lost.iter().any(|mark| mark.author == author), format!("it missed the loss of {author:?}'s"));
    }
    Ok(())
}
