//! Copies SQLite's log into the database while commits go on. The writer pauses only for what they added meanwhile.

use diesel::connection::SimpleConnection;
use diesel::sqlite::WalCheckpointMode;
use tokio::sync::watch;

use super::connection::Connection;
use super::pool::Pool;
use crate::error::Result;

/// A long log lets one checkpoint write a page that many commits changed.
const DUE_PAGES: u32 = 8192;
/// Past this, readers have kept the log from starting again, and the writer waits a little for them.
const OVERDUE_PAGES: u32 = 2 * DUE_PAGES;
/// How much more it must grow before another try.
const RETRY_PAGES: u32 = 512;

/// The log's pages, after each commit.
#[derive(Clone, Default)]
pub struct LogLength(watch::Sender<u32>);

impl LogLength {
    pub fn report(&self, pages: u32) {
        self.0.send_if_modified(|known| std::mem::replace(known, pages).max(pages) >= DUE_PAGES);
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
    let (mut pages, mut tried_at) = (length.0.subscribe(), 0);
    loop {
        let is_due = |pages: &u32| *pages >= DUE_PAGES && !(tried_at..tried_at + RETRY_PAGES).contains(pages);
        let Ok(seen) = pages.wait_for(|pages| is_due(pages) || *pages < tried_at).await.map(|pages| *pages) else {
            return;
        };
        if !is_due(&seen) {
            tried_at = 0;
            continue;
        }
        let round = async {
            checkpoint(own, WalCheckpointMode::Passive).await?;
            checkpoint(own, WalCheckpointMode::Passive).await?;
            let _paused = writer.hold().await?;
            let mode = if seen < OVERDUE_PAGES { WalCheckpointMode::Passive } else { WalCheckpointMode::Restart };
            checkpoint(own, mode).await
        };
        if let Err(error) = round.await {
            tracing::error!(%error, "a checkpoint failed, so the write-ahead log grows");
        }
        tried_at = *pages.borrow();
    }
}
