//! Reaching PostgreSQL, and the functions of its own that queries use.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, bail, ensure};
use diesel::prelude::*;
use diesel::sql_types::{Array, BigInt, SingleValue, Text};
use diesel_async::AsyncPgConnection;
use diesel_async::async_connection_wrapper::AsyncConnectionWrapper;
use tokio_postgres::config::{Host, SslMode};
use tokio_postgres::tls::MakeTlsConnect;
use tokio_postgres::{Client, Config, Socket};
use tokio_postgres_rustls::MakeRustlsConnect;

use super::pipeline::Pipeline;
use crate::error::{Error, Result};

const PATIENCE: Duration = Duration::from_secs(10);
/// Every query goes by an index, so one plan does for all its runs, and must not be one that suits only an empty table.
/// A node that freezes must not hold its locks for ever.
const SESSION: &str = "SET synchronous_commit = on; SET plan_cache_mode = force_generic_plan; SET jit = off; \
    SET enable_seqscan = off; SET enable_hashjoin = off; SET enable_mergejoin = off; \
    SET idle_in_transaction_session_timeout = '30s'";

pub type PgConnection = AsyncConnectionWrapper<AsyncPgConnection>;
pub type Driver = tokio_postgres::Connection<Socket, <MakeRustlsConnect as MakeTlsConnect<Socket>>::Stream>;

define_sql_function!(fn unnest<T: SingleValue + 'static>(items: Array<T>) -> T);
define_sql_function!(fn pg_advisory_xact_lock(number: BigInt) -> Text);
define_sql_function!(fn pg_notify(channel: Text, payload: Text) -> Text);

/// Has no `Debug`, since it holds a password.
#[derive(Clone)]
pub struct Postgres {
    config: Box<Config>,
    tls: MakeRustlsConnect,
}

fn is_local(host: &Host) -> bool {
    match host {
        Host::Tcp(name) => name == "localhost" || name.parse().is_ok_and(|ip: std::net::IpAddr| ip.is_loopback()),
        #[cfg(unix)]
        Host::Unix(_) => true,
    }
}

impl Postgres {
    /// TLS is always verified, and is the default for any other host. No error repeats the URL.
    pub fn at(url: &str) -> anyhow::Result<Self> {
        let (base, query) = url.split_once('?').unwrap_or((url, ""));
        ensure!(
            base.starts_with("postgres://") || base.starts_with("postgresql://"),
            "database must be like postgres://user:password@host/name"
        );
        let (mut mode, mut roots, mut rest) = (None, None, Vec::new());
        for pair in query.split('&').filter(|pair| !pair.is_empty()) {
            match form_urlencoded::parse(pair.as_bytes()).next() {
                Some((name, value)) if name == "sslmode" => mode = Some(value),
                Some((name, value)) if name == "sslrootcert" => {
                    roots = (value != "system").then(|| PathBuf::from(&*value));
                }
                _ => rest.push(pair),
            }
        }
        let mut config: Config = format!("{base}?{}", rest.join("&")).parse().context("in database")?;
        let is_encrypted = match mode.as_deref() {
            None => roots.is_some() || !config.get_hosts().iter().all(is_local),
            Some("disable") => false,
            Some("require" | "verify-ca" | "verify-full") => true,
            Some(_) => bail!("the database's sslmode must be verify-full or disable"),
        };
        config.ssl_mode(if is_encrypted { SslMode::Require } else { SslMode::Disable }).application_name("relayard");
        config.connect_timeout(PATIENCE).tcp_user_timeout(PATIENCE);
        config.keepalives_idle(PATIENCE).keepalives_interval(PATIENCE / 2);
        let tls = if is_encrypted { crate::trust::verifying(roots.as_deref())? } else { crate::trust::nobody() };
        Ok(Self { config: config.into(), tls: MakeRustlsConnect::new(tls) })
    }

    pub(super) async fn connect(&self) -> Result<(Client, Driver)> {
        let connected = tokio::time::timeout(PATIENCE, self.config.connect(self.tls.clone())).await;
        connected.map_err(|_| Error::storage("PostgreSQL did not answer in time"))?.map_err(failure)
    }

    pub async fn probe(&self) -> Result<()> {
        self.connect().await.map(drop)
    }

    /// With the task that drives it, which ends when the connection is lost.
    pub(super) async fn open(&self) -> Result<(PgConnection, tokio::task::AbortHandle)> {
        let (client, driver) = self.connect().await?;
        let driver = tokio::spawn(driver).abort_handle();
        client.batch_execute(SESSION).await.map_err(failure)?;
        Ok((AsyncPgConnection::try_from(client).await.map_err(Error::storage)?.into(), driver))
    }
}

/// Its own words leave the cause out.
pub(super) fn failure(error: tokio_postgres::Error) -> Error {
    Error::storage(format!("{:#}", anyhow::Error::from(error)))
}

pub(super) fn lock(pipeline: &mut Pipeline, numbers: impl IntoIterator<Item = i64>) {
    // In sorted order, so that two writers cannot each hold what the other waits for.
    let sorted = Vec::from_iter(BTreeSet::from_iter(numbers));
    if !sorted.is_empty() {
        pipeline.execute(diesel::select(pg_advisory_xact_lock(unnest::<BigInt, _>(sorted))));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_this_machine_goes_without_tls_by_default() {
        let mode = |url| Postgres::at(url).map(|postgres| postgres.config.get_ssl_mode());
        for url in ["postgres://localhost/a", "postgresql://u@[::1]:1/a", "postgres://db.example?sslmode=disable"] {
            assert_eq!(mode(url).unwrap(), SslMode::Disable, "{url}");
        }
        for url in ["postgres://db.example/a", "postgres://127.0.0.1/a?sslmode=verify-full&user=u"] {
            assert_eq!(mode(url).unwrap(), SslMode::Require, "{url}");
        }
        for url in ["mysql://u:secret@h", "postgres://u:secret@h?sslmode=prefer", "postgres://u:secret@h:port"] {
            assert!(!format!("{:#}", mode(url).unwrap_err()).contains("secret"), "{url}");
        }
    }
}
