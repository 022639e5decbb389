//! A PostgreSQL database for one test, on the server that `TEST_POSTGRES_URL` names.

use anyhow::{Context, Result};
use reqwest::Url;
use tokio_postgres::{NoTls, SimpleQueryMessage};

/// Whether `TEST_ON_POSTGRES` asks that servers which would use SQLite get a database each instead.
pub fn is_postgres_wanted() -> bool {
    std::env::var_os("TEST_ON_POSTGRES").is_some_and(|value| !value.is_empty() && value != "0")
}

/// It is dropped when this is.
pub struct ScratchDatabase {
    pub url: Url,
    name: String,
}

impl ScratchDatabase {
    pub async fn create() -> Result<Self> {
        let server = std::env::var("TEST_POSTGRES_URL").context("TEST_POSTGRES_URL must name a PostgreSQL server")?;
        let (mut url, name) = (Url::parse(&server)?, format!("relayard_test_{:x}", rand::random::<u64>()));
        query(&url, "postgres", &format!("CREATE DATABASE {name}")).await?;
        url.set_path(&name);
        Ok(Self { url, name })
    }

    /// The first column of each row, as text.
    pub async fn query(&self, sql: &str) -> Result<Vec<String>> {
        query(&self.url, &self.name, sql).await
    }

    /// It stops the caller's runtime, so it must not wait for a lock that a server on that runtime holds.
    pub fn query_blocking(&self, sql: &str) -> Result<Vec<String>> {
        std::thread::scope(|scope| scope.spawn(|| on_own_runtime(self.query(sql))).join())
            .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }
}

impl Drop for ScratchDatabase {
    fn drop(&mut self) {
        let (url, sql) = (self.url.clone(), format!("DROP DATABASE {} WITH (FORCE)", self.name));
        let (done, outcome) = std::sync::mpsc::channel();
        std::thread::spawn(move || done.send(on_own_runtime(query(&url, "postgres", &sql))));
        // PostgreSQL first waits for every client that is signing in, and one may be on the runtime that this stops.
        let _ = outcome.recv_timeout(std::time::Duration::from_millis(200));
    }
}

async fn query(server: &Url, database: &str, sql: &str) -> Result<Vec<String>> {
    let mut config: tokio_postgres::Config = server.as_str().parse()?;
    let (client, driver) = config.dbname(database).connect(NoTls).await.context("cannot reach TEST_POSTGRES_URL")?;
    tokio::spawn(driver);
    let first_column = |message| match message {
        SimpleQueryMessage::Row(row) => Some(row.get(0).unwrap_or_default().to_owned()),
        _ => None,
    };
    Ok(client.simple_query(sql).await.with_context(|| sql.to_owned())?.into_iter().filter_map(first_column).collect())
}

fn on_own_runtime<T>(work: impl Future<Output = Result<T>>) -> Result<T> {
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(work)
}
