//! From a send to its push on a socket, at a steady rate, beside what one fsync takes.

use std::fs::File;
use std::os::unix::fs::FileExt;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};

use crate::Flags;
use crate::ledger::Ledger;
use crate::load::{self, CONNECTIONS, PER_SECOND, RECIPIENTS};
use crate::report::{AtMost, Comparison, Table, figure, median, milliseconds_since, quantile};
use crate::requests::Contract::{self, Ann, Mrp};
use crate::requests::any_of;
use crate::server::Server;
use crate::socket::{Socket, tool_call};

const ALLOWED_MILLISECONDS: f64 = 2.0;

/// Each rewrites one page of a file that does not grow, as a commit does in a log that is being reused.
fn time_fsyncs(flags: &Flags) -> Result<Vec<f64>> {
    const PAGES: usize = 500;
    let (folder, page) = (flags.scratch()?, rand::random::<[u8; 4096]>());
    let file = File::create(folder.path().join("log"))?;
    file.write_all_at(&vec![1; PAGES * page.len()], 0)?;
    file.sync_all()?;
    let time = |number| {
        file.write_all_at(&page, (number * page.len()) as u64)?;
        let began = Instant::now();
        file.sync_all()?;
        Ok(milliseconds_since(began))
    };
    (0..PAGES).map(time).collect()
}

/// ANN may offer a message again while its acknowledgement is under way, so a repeat is no fault here.
async fn receive(ledger: &Ledger, contract: Contract, number: usize, mut socket: Socket) -> Result<()> {
    let record = |mail: &Value| ledger.receive(number, mail["body"].as_str().context("a message has no text")?);
    loop {
        let ack = if contract == Ann {
            let frame = socket.until("messages").await?;
            let page = frame["messages"].as_array().context("a frame has no messages")?;
            let ids = page.iter().map(|mail| record(mail).map(|_| &mail["id"])).collect::<Result<Vec<_>>>()?;
            tool_call("agent_get_inbox", json!({"ack": ids}))
        } else {
            let mail = &socket.until("message").await?["message"];
            ensure!(record(mail)?, "{} came twice", mail["message_id"]);
            json!({"type": "ack", "message_id": mail["message_id"]})
        };
        socket.send(&ack).await?;
    }
}

/// The p50, p99 and CPU of each run.
async fn measure(flags: &Flags, contract: Contract) -> Result<[Vec<f64>; 3]> {
    let (server, ledger) = (Server::start(flags, "").await?, Ledger::default());
    let (senders, agents) = (server.agents(contract, CONNECTIONS).await?, server.agents(contract, RECIPIENTS).await?);
    let open = async |number| Ok((number, Socket::signed_in(server.pool.address, contract, &agents[number]).await?));
    let sockets = load::each(RECIPIENTS, open).await?;
    let send = async || {
        let number = rand::random_range(..RECIPIENTS);
        server.pool.time(any_of(&senders).send(contract, &agents[number], ledger.body_for(number))?).await
    };
    let runs = async {
        load::open(1, &send).await?;
        ledger.settle().await?;
        let [mut p50, mut p99, mut cpu] = [vec![], vec![], vec![]];
        for round in 1..=flags.runs {
            eprintln!("run {round} of {}: {}", flags.runs, contract.name());
            let before = server.process.cpu_time()?;
            load::open(flags.seconds, &send).await?;
            let latencies = ledger.settle().await?;
            let spent = server.process.cpu_time()? - before;
            cpu.push(spent.as_micros() as f64 / latencies.len() as f64);
            p50.push(median(&latencies));
            p99.push(quantile(&latencies, 0.99));
        }
        Ok([p50, p99, cpu])
    };
    load::beside(sockets.into_iter().map(|(number, socket)| receive(&ledger, contract, number, socket)), runs).await
}

pub async fn run(flags: &Flags) -> Result<Vec<Comparison>> {
    let title = format!("send to push, {PER_SECOND} a second");
    let (mut table, mut comparisons) = (Table::new(&[&title, "p50 ms", "p99 ms", "CPU µs each"]), Vec::new());
    let fsyncs = time_fsyncs(flags)?;
    for contract in [Ann, Mrp].into_iter().filter(|contract| flags.picks(contract.name())) {
        let figures = measure(flags, contract).await?;
        table.row(contract.name(), figures.iter().map(|runs| figure(median(runs))));
        let ([_, p99, _], target) = (figures, AtMost(median(&fsyncs) + ALLOWED_MILLISECONDS));
        comparisons.push(Comparison::new(format!("{} send to push, p99", contract.name()), p99, " ms", Some(target)));
    }
    table.row("one fsync", [median(&fsyncs), quantile(&fsyncs, 0.99), f64::NAN].map(figure));
    table.print();
    Ok(comparisons)
}
