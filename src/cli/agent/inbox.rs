//! `inbox` and `tail`. They read on MRP, which shows all private mail whole.

use std::collections::HashSet;
use std::future::ready;
use std::pin::pin;

use anyhow::{Context, Result};
use futures_util::{Stream, StreamExt, TryStreamExt};
use relayard_client::mrp::types::{DeliveryStatus, Message};

use super::output::note;
use super::{Agent, Output, letter};

/// As many as one page holds, and one acknowledgement.
const BATCH: usize = 100;

#[derive(clap::Args)]
pub struct Reading {
    /// Acknowledge nothing, so the mail goes on waiting
    #[arg(long)]
    peek: bool,
    /// Stop after this many messages
    #[arg(long, short = 'n', value_name = "N")]
    count: Option<usize>,
}

#[derive(clap::Args)]
pub struct Flags {
    #[command(flatten)]
    reading: Reading,
    /// If nothing waits, wait up to this long for mail
    #[arg(long, value_name = "SECONDS", group = "source", value_parser = 0..=60)]
    wait: Option<i64>,
    /// Print the mail that you have already acknowledged
    #[arg(long, group = "source")]
    delivered: bool,
    /// Print both sides of a thread, and acknowledge nothing
    #[arg(long, value_name = "ID", group = "source")]
    thread: Option<String>,
    /// Print the public board, newest first
    #[arg(long, group = "source")]
    board: bool,
}

pub async fn inbox(agent: &Agent, output: Output, flags: Flags) -> Result<()> {
    let Flags { reading: Reading { peek, count }, wait, delivered, thread, board } = flags;
    let count = count.unwrap_or(usize::MAX);
    let printed = if board {
        let posts = agent.ann.board().take(count).err_into();
        posts.try_fold(0, |printed, post| ready(letter::print_post(output, &post).map(|()| printed + 1))).await?
    } else if let Some(thread) = thread {
        print(output, agent.mrp.thread(&thread).take(count), async |_| Ok(())).await?
    } else {
        let status = if delivered { DeliveryStatus::Delivered } else { DeliveryStatus::Sent };
        let mail = agent.mrp.mail(|poll| poll.status(status).limit(BATCH as i64).wait_seconds(wait.unwrap_or(0)));
        let acknowledge = async |ids| if peek || delivered { Ok(()) } else { agent.mrp.ack(ids).await.map(drop) };
        print(output, mail.take(count), acknowledge).await?
    };
    if printed == 0 && !output.json {
        note("No messages.");
    }
    Ok(())
}

pub async fn tail(agent: &Agent, output: Output, Reading { peek, count }: Reading) -> Result<()> {
    let mail = agent.mrp.subscribe().await?;
    note(&format!("Waiting for mail to {}.", agent.mrp.public_key()));
    // What is not acknowledged comes again on each connection.
    let mut seen = HashSet::new();
    let mail = mail.try_filter(|message| ready(!peek || seen.insert(message.message_id.clone())));
    let acknowledge = async |ids: Vec<_>| if peek { Ok(()) } else { agent.mrp.ack_patiently(&ids).await.map(drop) };
    print(output, mail.take(count.unwrap_or(usize::MAX)), acknowledge).await.map(drop)
}

/// Acknowledges a batch only when all of it is printed. Returns how many there were.
async fn print(
    output: Output,
    mail: impl Stream<Item = Result<Message, relayard_client::Error>>,
    acknowledge: impl AsyncFn(Vec<String>) -> Result<(), relayard_client::Error>,
) -> Result<usize> {
    let (mut batches, mut printed) = (pin!(mail.try_ready_chunks(BATCH)), 0);
    while let Some(batch) = batches.try_next().await.map_err(|error| error.1)? {
        batch.iter().try_for_each(|message| letter::print(output, message))?;
        printed += batch.len();
        let ids = batch.into_iter().map(|message| message.message_id).collect();
        acknowledge(ids).await.context("what was printed may come again")?;
    }
    Ok(printed)
}
