//! Send, receive and acknowledge, within each contract and across them, beside sends that nobody collects.

use anyhow::{Result, ensure};
use serde::Deserialize;

use crate::Flags;
use crate::contest::Contest;
use crate::ledger::Ledger;
use crate::load::{self, CONNECTIONS, RECIPIENTS};
use crate::report::{AtLeast, AtMost, Comparison};
use crate::requests::Contract::{self, Ann, Mrp};
use crate::requests::{BODY_BYTES, any_of, text};
use crate::server::{Agent, Server};

#[derive(Deserialize)]
struct Page {
    messages: Vec<Mail>,
}

#[derive(Deserialize)]
struct Mail {
    #[serde(alias = "message_id")]
    id: String,
    body: String,
}

/// An acknowledgement that did not hold would bring its message back at once, and so fail too.
async fn receive(server: &Server, ledger: &Ledger, contract: Contract, number: usize, agent: &Agent) -> Result<()> {
    let mut handled = Vec::new();
    loop {
        let reply = server.pool.call(agent.long_poll(contract, &handled)?).await?;
        handled.clear();
        for mail in serde_json::from_slice::<Page>(&reply.body)?.messages {
            ensure!(ledger.receive(number, &mail.body)?, "{} came twice", mail.id);
            handled.push(mail.id);
        }
    }
}

fn route(from: Contract, to: Contract) -> String {
    format!("{} to {}", from.name(), to.name())
}

/// Each pair of routes does the same sends and the same receipts, so only the crossing differs.
fn crossing(contest: &Contest) -> Option<Comparison> {
    let times = |from, to| contest.figures(&route(from, to), |run| 1.0 / run.rate);
    let both =
        |first: Vec<f64>, second: Vec<f64>| Vec::from_iter(first.iter().zip(second).map(|(one, other)| one + other));
    let (across, within) = (both(times(Ann, Mrp)?, times(Mrp, Ann)?), both(times(Ann, Ann)?, times(Mrp, Mrp)?));
    Some(Comparison::ratio("time across contracts, to time within them", &across, &within, Some(AtMost(1.1))))
}

pub async fn run(flags: &Flags) -> Result<Vec<Comparison>> {
    let (server, ledger) = (&Server::start(flags, "").await?, &Ledger::default());
    let (senders, absent) = (&server.agents(Ann, CONNECTIONS).await?, &server.agents(Ann, RECIPIENTS).await?);
    let mut receivers = Vec::new();
    for contract in [Ann, Mrp] {
        receivers.extend(server.agents(contract, RECIPIENTS).await?.into_iter().map(|agent| (contract, agent)));
    }
    let receivers = &receivers;

    let mut contest = Contest::new(flags);
    for from in [Ann, Mrp] {
        contest.enter_http(&format!("{} sends alone", from.name()), server.process, &server.pool, move |own| {
            senders[own].send(from, any_of(absent), text(BODY_BYTES))
        });
        for (to, first) in [(Ann, 0), (Mrp, RECIPIENTS)] {
            contest.enter(&route(from, to), Some(server.process), async move |connections, length| {
                let send = async |own: usize| {
                    let number = first + rand::random_range(..RECIPIENTS);
                    server.pool.time(senders[own].send(from, &receivers[number].1, ledger.body_for(number))?).await
                };
                load::closed(connections, length, send).await?;
                ledger.settle().await
            });
        }
    }
    let waiting = receivers.iter().enumerate();
    let waiting = waiting.map(|(number, (contract, agent))| receive(server, ledger, *contract, number, agent));
    load::beside(waiting, contest.run("256-byte messages")).await?;
    println!("All {} messages to waiting agents were received once.\n", contest.done(|name| name.contains(" to ")));

    let within = [Ann, Mrp].map(|own| {
        let (title, sends) =
            (format!("{} end to end, to its sends", own.name()), format!("{} sends alone", own.name()));
        contest.compare(&title, &route(own, own), &sends, Some(AtLeast(0.5)))
    });
    Ok(within.into_iter().chain([crossing(&contest)]).flatten().collect())
}
