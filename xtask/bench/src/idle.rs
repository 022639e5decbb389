//! What connections cost while nothing happens on them. Each kind has a new server, which has no freed memory to reuse.

use std::time::{Duration, Instant};

use anyhow::{Result, bail, ensure};
use futures_util::future::LocalBoxFuture;
use relayard_conformance::process::Process;
use tokio::time::sleep;

use crate::load::{self, CONNECTIONS};
use crate::report::{AtMost, Comparison, Table, figure};
use crate::requests::Contract::{self, Ann, Mrp, One};
use crate::server::Server;
use crate::socket::Socket;
use crate::{Flags, model, peer};

const IDLE: usize = 10_000;
/// It holds a whole round of each contract's pings.
const SOCKETS_WATCHED: Duration = Duration::from_secs(30);
/// It ends before the first poll does: asking again is a request like any other.
const POLLS_WATCHED: Duration = Duration::from_secs(10);
const SETTLE: Duration = Duration::from_secs(2);

struct Cost {
    before_mib: f64,
    kib_each: f64,
    cpu_percent: f64,
}

/// Measures `process` while it holds `connections`, each of which fails if it ends.
async fn watch(
    process: Process,
    before_mib: f64,
    connections: Vec<LocalBoxFuture<'_, Result<()>>>,
    length: Duration,
) -> Result<Cost> {
    let count = connections.len();
    load::beside(connections, async {
        while process.descriptors()? < count {
            sleep(Duration::from_millis(200)).await;
        }
        sleep(SETTLE).await;
        let (cpu_before, began) = (process.cpu_time()?, Instant::now());
        sleep(length).await;
        let cpu_percent = 100.0 * (process.cpu_time()? - cpu_before).div_duration_f64(began.elapsed());
        Ok(Cost { before_mib, kib_each: (process.resident_mib()? - before_mib) * 1024.0 / count as f64, cpu_percent })
    })
    .await
}

async fn watch_sockets(flags: &Flags, process: Process, open: impl AsyncFn(usize) -> Result<Socket>) -> Result<Cost> {
    let before = process.resident_mib()?;
    let hold = |mut socket: Socket| Box::pin(async move { socket.until("no frame's type").await.map(drop) }) as _;
    let sockets = load::each(flags.scaled(IDLE), open).await?.into_iter().map(hold).collect();
    watch(process, before, sockets, SOCKETS_WATCHED.mul_f64(flags.scale.min(1.0))).await
}

async fn sockets(flags: &Flags, contract: Contract) -> Result<Cost> {
    // Without a model, One takes no socket.
    let server = Server::start(flags, &model::start().await?.1).await?;
    let agents = server.agents(contract, flags.scaled(IDLE)).await?;
    watch_sockets(flags, server.process, async |own| {
        Socket::signed_in(server.pool.address, contract, &agents[own]).await
    })
    .await
}

async fn polls(flags: &Flags, contract: Contract) -> Result<Cost> {
    let server = &Server::start(flags, "").await?;
    let (agents, before) = (server.agents(contract, flags.scaled(IDLE)).await?, server.process.resident_mib()?);
    let polls = agents.iter().enumerate().map(|(number, agent)| {
        Box::pin(async move {
            // All at once, they would overflow the listener's queue.
            sleep(Duration::from_millis(20) * (number / CONNECTIONS) as u32).await;
            server.pool.call(agent.long_poll(contract, &[])?).await?;
            bail!("a poll ended before the measurement did")
        }) as _
    });
    watch(server.process, before, polls.collect(), POLLS_WATCHED.mul_f64(flags.scale.min(1.0))).await
}

pub async fn run(flags: &Flags) -> Result<Vec<Comparison>> {
    let (count, limit) = (flags.scaled(IDLE), rlimit::Resource::NOFILE.get()?.0 as usize);
    ensure!(
        limit > count + 500,
        "{count} connections need more than {limit} open files: raise `ulimit -Hn`, or lower --scale"
    );
    let mut table = Table::new(&[&format!("{count} idle"), "MiB before", "KiB each", "% CPU in all"]);
    let mut record = |name: &str, cost: &Cost| {
        eprintln!("{name}: {} KiB each", figure(cost.kib_each));
        table.row(name, [cost.before_mib, cost.kib_each, cost.cpu_percent].map(figure));
    };

    let (mut theirs, mut comparisons, mut busiest) = (None, Vec::new(), None);
    if flags.picks("ntfy sockets")
        && let Some(ntfy) = peer::ntfy(flags).await?
    {
        let subscribe = async |own| Socket::open(ntfy.pool.address, &format!("/topic{own}/ws"), None).await;
        record("ntfy sockets", theirs.insert(watch_sockets(flags, ntfy.process, subscribe).await?));
    }
    for (contract, kind) in
        [(Ann, "sockets"), (Mrp, "sockets"), (One, "sockets"), (Ann, "long polls"), (Mrp, "long polls")]
    {
        let name = format!("{} {kind}", contract.name());
        if flags.picks(&name) {
            let cost = if kind == "sockets" { sockets(flags, contract).await? } else { polls(flags, contract).await? };
            record(&name, &cost);
            busiest = Some(cost.cpu_percent.max(busiest.unwrap_or_default()));
            comparisons.extend(theirs.as_ref().map(|theirs| {
                let title = format!("memory of idle {name}, to ntfy's sockets");
                Comparison::ratio(title, &[cost.kib_each], &[theirs.kib_each], Some(AtMost(1.0 / 3.0)))
            }));
        }
    }
    table.print();
    let title = format!("CPU for {count} idle connections, the costliest kind");
    comparisons.extend(busiest.map(|percent| Comparison::new(title, vec![percent], "%", Some(AtMost(1.0)))));
    Ok(comparisons)
}
