//! Sends on PostgreSQL, beside pgbench inserting the same rows in batches of the same size. Each has the server's core.

mod cluster;

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use relayard_conformance::process::output_of;

use crate::Flags;
use crate::contest::Contest;
use crate::cores;
use crate::load::{CONNECTIONS, RECIPIENTS};
use crate::report::{AtLeast, Comparison};
use crate::requests::Contract::Ann;
use crate::requests::{BODY_BYTES, any_of, text};
use crate::server::Server;
use cluster::Cluster;

/// Each is a row of the table, and a database.
const OURS: &str = "relayard";
const THEIRS: &str = "pgbench";

async fn create_tables(cluster: &Cluster) -> Result<()> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../migrations/postgres");
    let mut migrations = Vec::from_iter(std::fs::read_dir(folder)?.flatten().map(|each| each.path().join("up.sql")));
    migrations.sort();
    for migration in migrations {
        cluster.query(THEIRS, &std::fs::read_to_string(migration)?).await?;
    }
    Ok(())
}

/// One client, as the server has one writer. Each row is given its batch's latency.
async fn insert_batches(cluster: &Cluster, batch: usize, length: Duration) -> Result<Vec<f64>> {
    let folder = tempfile::tempdir_in(&cluster.folder)?;
    let mut pgbench = cores::on_server_core(&cluster.programs.join("pgbench"));
    pgbench.args(["--no-vacuum", "--protocol=prepared", "--log", "--time", &length.as_secs().to_string()]);
    pgbench.arg("--file").arg(Path::new(env!("CARGO_MANIFEST_DIR")).join("src/postgres/batch.sql"));
    for (name, value) in [("batch", batch), ("recipients", RECIPIENTS), ("body_bytes", BODY_BYTES)] {
        pgbench.arg(format!("--define={name}={value}"));
    }
    output_of(pgbench.arg(cluster.url_of(THEIRS)).current_dir(&folder)).await?;

    let (log, mut latencies) = (std::fs::read_dir(&folder)?.next().context("pgbench wrote no log")??, Vec::new());
    for line in std::fs::read_to_string(log.path())?.lines() {
        let microseconds: f64 = line.split(' ').nth(2).context("pgbench's log has no latency")?.parse()?;
        latencies.extend(std::iter::repeat_n(microseconds / 1000.0, batch));
    }
    Ok(latencies)
}

async fn count_statements(cluster: &Cluster) -> Result<f64> {
    let ours = format!("SELECT oid FROM pg_database WHERE datname = '{OURS}'");
    let sql = format!("SELECT coalesce(sum(calls), 0) FROM pg_stat_statements WHERE dbid = ({ours})");
    Ok(cluster.query("postgres", &sql).await?.parse()?)
}

pub async fn run(flags: &Flags) -> Result<Vec<Comparison>> {
    let Some(cluster) = &Cluster::start(flags).await? else { return Ok(Vec::new()) };
    for database in [OURS, THEIRS] {
        cluster.query("postgres", &format!("CREATE DATABASE {database}")).await?;
    }
    create_tables(cluster).await?;
    let (blobs, mut ours) = (flags.scratch()?, None);
    if flags.picks(OURS) {
        let server =
            Server::start(flags, &format!("database = '{}'\nblobs = {:?}", cluster.url_of(OURS), blobs.path())).await?;
        ours = Some((server.agents(Ann, CONNECTIONS).await?, server.agents(Ann, RECIPIENTS).await?, server));
    }

    let mut contest = Contest::new(flags);
    if let Some((senders, recipients, server)) = &ours {
        contest.enter_http(OURS, server.process, &server.pool, |own| {
            senders[own].send(Ann, any_of(recipients), text(BODY_BYTES))
        });
    }
    contest.enter(THEIRS, None, async |batch, length| insert_batches(cluster, batch, length).await);
    let mut statements = -count_statements(cluster).await?;
    contest.run("256-byte ANN sends on PostgreSQL").await?;
    statements += count_statements(cluster).await?;

    let (inserted, rows) =
        (contest.done(|name| name == THEIRS), cluster.query(THEIRS, "SELECT count(*) FROM receipts").await?);
    ensure!(rows == inserted.to_string(), "pgbench logged {inserted} rows, and {rows} are stored");
    let mut comparisons =
        Vec::from_iter(contest.compare("sends on PostgreSQL, to pgbench's inserts", OURS, THEIRS, Some(AtLeast(0.5))));
    if let Some((.., server)) = &ours {
        let sent = contest.done(|name| name == OURS);
        server.check_stored(sent).await?;
        comparisons.push(Comparison::new("statements for each send", vec![statements / sent as f64], "", None));
    }
    Ok(comparisons)
}
