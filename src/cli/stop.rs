//! Ctrl-C and SIGTERM. Once they are caught here, neither ends the process by itself again.

use anyhow::{Result, bail};

/// Drops `work` if a signal comes first. That removes its partial files, which the signal alone would leave.
pub async fn interruptible<T>(work: impl Future<Output = T>) -> Result<T> {
    let stop = signal()?;
    tokio::select! {
        outcome = work => Ok(outcome),
        () = stop => bail!("interrupted, so nothing was saved"),
    }
}

#[cfg(unix)]
pub fn signal() -> Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{self, SignalKind};
    let (mut terminate, mut interrupt) =
        (unix::signal(SignalKind::terminate())?, unix::signal(SignalKind::interrupt())?);
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
pub fn signal() -> Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}
