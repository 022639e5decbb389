//! Sends at a steady rate, with and without the removal of much mail that expires at one moment.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use serde_json::json;

use super::store::Store;
use crate::Flags;
use crate::load::{self, PER_SECOND};
use crate::report::{AtMost, Comparison, Table, figure, median, quantile};
use crate::requests::{BODY_BYTES, any_of, letter, note, send_letter, send_note, text};

const EXPIRING: usize = 500_000;
/// The mail must all be in before it expires, so this much more time is allowed than it should take.
const MARGIN: f64 = 1.4;
const STALLED_SECONDS: usize = 10;

pub async fn measure(flags: &Flags, store: &Store) -> Result<Comparison> {
    let (server, count) = (&store.server, flags.scaled(EXPIRING));
    let stored_bytes = async || anyhow::Ok(server.status().await?.stored_bytes);
    let send = async || {
        server
            .pool
            .time(send_note(&any_of(&store.senders).token, &note(&any_of(&store.crowd).1, text(BODY_BYTES)))?)
            .await
    };

    eprintln!("sending with nothing to expire");
    load::open(1, &send).await?;
    let (earlier, calm) = (stored_bytes().await?, load::open(flags.seconds * u64::from(flags.runs), &send).await?);
    let lasting = stored_bytes().await?;
    let bytes_each = (lasting - earlier) / calm.len() as i64;

    let wait = Duration::from_secs_f64(MARGIN * count as f64 / store.letters_per_second + 3.0);
    let deadline = Instant::now() + wait;
    eprintln!("storing {count} messages that expire in {} s", wait.as_secs());
    load::each(count, async |_| {
        let (mut letter, left) = (letter(store.anyone(), text(BODY_BYTES)), deadline.duration_since(Instant::now()));
        ensure!(!left.is_zero(), "the mail began to expire before it was all stored; is the machine busy?");
        letter["expires_in"] = json!(left.as_secs() + 1);
        server.pool.time(send_letter(&any_of(&store.crowd).0, &letter)?).await
    })
    .await?;
    tokio::time::sleep_until(deadline.into()).await;

    // The status counts every row, so it is read between the seconds of load, and never during them.
    let (mut sweeping, mut left) = (Vec::new(), Vec::new());
    while left.last().is_none_or(|bytes| *bytes > 0) {
        sweeping.extend(load::open(1, &send).await?);
        left.push(stored_bytes().await? - lasting - bytes_each * sweeping.len() as i64);
        let has_stalled = left.iter().rev().nth(STALLED_SECONDS).is_some_and(|before| Some(before) <= left.last());
        ensure!(!has_stalled, "the expired mail is not being removed");
    }

    let mut table = Table::new(&[&format!("ANN sends, {PER_SECOND} a second"), "p50 ms", "p99 ms", "slowest ms"]);
    let during = format!("while {count} messages are removed, in {} s", deadline.elapsed().as_secs());
    for (name, times) in [("with no background work", &calm), (&during, &sweeping)] {
        table.row(name, [median(times), quantile(times, 0.99), quantile(times, 1.0)].map(figure));
    }
    table.print();
    let [with, without] = [sweeping, calm].map(|times| [quantile(&times, 0.99)]);
    Ok(Comparison::ratio(
        format!("p99 while {count} messages expire, to p99 without"),
        &with,
        &without,
        Some(AtMost(2.0)),
    ))
}
