//! The faults. Each part fails if the promise is broken, and also if its fault did not bite.

mod clock;
mod cluster;
mod descriptors;
mod disk;
mod kills;
mod overload;
mod power;
mod rollback;
mod soak;
mod stalls;

use anyhow::Result;

use crate::trial::Trial;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Part {
    /// Lose acknowledged writes on purpose, to show that the checker notices
    Rollback,
    /// Kill the server under load, while it starts and while it migrates
    Kills,
    /// Prove from its system calls that it syncs before it replies
    Power,
    /// Fill its disk
    FullDisk,
    /// Fail its writes, syncs and reads
    IoErrors,
    /// Step its clock both ways
    Clock,
    /// Stall uploads, readers and idle connections
    Stalls,
    /// Use up its descriptors
    Descriptors,
    /// Offer ten times the load that it can serve
    Overload,
    /// Watch its memory, descriptors and log under steady load
    Soak,
    /// Kill three nodes in turn, and restart their PostgreSQL
    Cluster,
}

impl Part {
    pub async fn run(self, trial: &mut Trial<'_>) -> Result<()> {
        match self {
            Self::Rollback => rollback::run(trial).await,
            Self::Kills => kills::run(trial).await,
            Self::Power => power::run(trial).await,
            Self::FullDisk => disk::fill(trial).await,
            Self::IoErrors => disk::fail(trial).await,
            Self::Clock => clock::run(trial).await,
            Self::Stalls => stalls::run(trial).await,
            Self::Descriptors => descriptors::run(trial).await,
            Self::Overload => overload::run(trial).await,
            Self::Soak => soak::run(trial).await,
            Self::Cluster => cluster::run(trial).await,
        }
    }
}
