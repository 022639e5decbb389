//! Ctrl-C, SIGTERM and SIGHUP. Once they are caught here, none ends the process by itself again.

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

/// Renewal hooks and log rotation send it, and expect a server to go on.
#[cfg(unix)]
pub fn outlive_hangups() -> Result<()> {
    let mut hangups = tokio::signal::unix::signal(tokio::signal::unix::SignalKind::hangup())?;
    tokio::spawn(async move {
        while hangups.recv().await.is_some() {
            tracing::info!("ignoring SIGHUP: certificates are read again by themselves, and settings take a restart");
        }
    });
    Ok(())
}
