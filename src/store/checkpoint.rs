//! Copies SQLite's log into the database while commits go on. The writer pauses only for what they added meanwhile.

use diesel::connection::SimpleConnection;
use diesel::sqlite::WalCheckpointMode;
use tokio::sync::watch;

use super::connection::Connection;
use super::pool::Pool;
use crate::error::Result;

/// A checkpoint's own syncs are spread over this many commits. Small commits so get short checkpoints, which hold few
/// requests up, and large ones a long log, in which one checkpoint writes a page that many of them changed.
const DUE_COMMITS: u32 = 48;
const FEWEST_PAGES: u32 = 384;
const MOST_PAGES: u32 = 8192;
/// Past this, readers have kept the log from starting again, and the writer waits a little for them.
const OVERDUE_PAGES: u32 = 2 * MOST_PAGES;
/// How much more it must grow before another try.
const RETRY_PAGES: u32 = 512;

/// Since it last started again.
#[derive(Clone, Copy, Default)]
struct Log {
    pages: u32,
    commits: u32,
}

impl Log {
    fn is_due(self) -> bool {
        self.pages >= if self.commits >= DUE_COMMITS { FEWEST_PAGES } else { MOST_PAGES }
    }
}

#[derive(Clone, Default)]
pub struct LogLength(watch::Sender<Log>);

impl LogLength {
    /// After each commit.
    pub fn report(&self, pages: u32) {
        self.0.send_if_modified(|log| {
            let commits = if pages > log.pages { log.commits + 1 } else { 1 };
            std::mem::replace(log, Log { pages, commits }).is_due() || log.is_due()
        });
    }
}

async fn checkpoint(pool: &Pool, mode: WalCheckpointMode) -> Result<()> {
    let work = move |connection: &mut Connection| {
        if let Connection::Sqlite(connection) = connection {
            connection.batch_execute("PRAGMA busy_timeout = 20")?;
            connection.wal_checkpoint(None, mode)?;
        }
        Ok(())
    };
    pool.with(work).await
}

pub async fn run(own: &Pool, writer: &Pool, length: &LogLength) {
    let (mut log, mut tried_at) = (length.0.subscribe(), 0);
    loop {
        let is_due = |log: &Log| log.is_due() && !(tried_at..tried_at + RETRY_PAGES).contains(&log.pages);
        let Ok(seen) = log.wait_for(|log| is_due(log) || log.pages < tried_at).await.map(|log| *log) else {
            return;
        };
        if !is_due(&seen) {
            tried_at = 0;
            continue;
        }
        let round = async {
            checkpoint(own, WalCheckpointMode::Passive).await?;
            if log.borrow().pages > seen.pages + FEWEST_PAGES {
                checkpoint(own, WalCheckpointMode::Passive).await?;
            }
            let _paused = writer.hold().await?;
            let mode = if seen.pages < OVERDUE_PAGES { WalCheckpointMode::Passive } else { WalCheckpointMode::Restart };
            checkpoint(own, mode).await
        };
        if let Err(error) = round.await {
            tracing::error!(%error, "a checkpoint failed, so the write-ahead log grows");
        }
        tried_at = log.borrow().pages;
    }
}
