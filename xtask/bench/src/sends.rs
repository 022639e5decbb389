//! Authenticated, durable sends, interleaved with the peers'.

use std::net::SocketAddr;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use relayard_client::new_client_id;
use serde_json::json;
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};
use tokio::sync::Mutex;

use crate::contest::Contest;
use crate::load::{self, CONNECTIONS, RECIPIENTS};
use crate::report::{AtLeast, Comparison, milliseconds_since};
use crate::requests::Contract::Ann;
use crate::requests::{self, BODY_BYTES, any_of, send_letter, send_note, text};
use crate::server::Server;
use crate::{Flags, peer, pool};

const NTFY: &str = "ntfy";
const REDIS: &str = "Redis";

async fn add_to_streams(address: SocketAddr, connections: usize, length: Duration) -> Result<Vec<f64>> {
    let streams =
        load::each(connections, async |_| Ok(Mutex::new(BufReader::new(pool::connect(address).await?)))).await?;
    load::closed(connections, length, async |own| {
        let command = format!("XADD s:{} * b {}\r\n", rand::random_range(..RECIPIENTS), text(BODY_BYTES));
        let (mut stream, mut reply, began) = (streams[own].lock().await, String::new(), Instant::now());
        stream.write_all(command.as_bytes()).await?;
        // The length of the entry's id, and then the id.
        stream.read_line(&mut reply).await?;
        ensure!(reply.starts_with('$'), "Redis answered {reply:?}");
        stream.read_line(&mut reply).await?;
        Ok(milliseconds_since(began))
    })
    .await
}

pub async fn run(flags: &Flags) -> Result<Vec<Comparison>> {
    let (server, ntfy, redis) = (Server::start(flags, "").await?, peer::ntfy(flags).await?, peer::redis(flags).await?);
    let (senders, recipients) = (server.agents(Ann, CONNECTIONS).await?, server.agents(Ann, RECIPIENTS).await?);
    let note = || requests::note(&any_of(&recipients).id, text(BODY_BYTES));
    let letter = || requests::letter(any_of(&recipients).key(), text(BODY_BYTES));
    let with = |mut send: serde_json::Value, field: &str, value: String| {
        send[field] = json!(value);
        send
    };

    let (mut contest, process, pool) = (Contest::new(flags), server.process, &server.pool);
    contest.enter_http("ANN", process, pool, |own| send_note(&senders[own].token, &note()));
    contest.enter_http("ANN, over MCP", process, pool, |own| {
        requests::mcp("/mcp", "agent_send_message", with(note(), "session_token", senders[own].token.clone()))
    });
    contest.enter_http("ANN, random client ids", process, pool, |own| {
        send_note(&senders[own].token, &with(note(), "client_id", format!("{:032x}", rand::random::<u128>())))
    });
    contest.enter_http("MRP", process, pool, |own| send_letter(&senders[own].identity, &letter()));
    contest.enter_http("MRP, with client_id", process, pool, |own| {
        send_letter(&senders[own].identity, &with(letter(), "client_id", new_client_id()))
    });
    if let Some(ntfy) = &ntfy {
        contest.enter_http(NTFY, ntfy.process, &ntfy.pool, |_| {
            requests::plain("POST", &format!("/topic{}", rand::random_range(..RECIPIENTS)), text(BODY_BYTES))
        });
    }
    if let Some(redis) = &redis {
        contest.enter(REDIS, Some(redis.process), async |connections, length| {
            add_to_streams(redis.pool.address, connections, length).await
        });
    }
    contest.run("256-byte sends").await?;
    server.check_stored(contest.done(|name| ![NTFY, REDIS].contains(&name))).await?;

    let comparisons = [
        contest.compare("ANN sends, to tuned ntfy's", "ANN", NTFY, Some(AtLeast(4.0))),
        contest.compare("MRP signed sends, to tuned ntfy's", "MRP", NTFY, Some(AtLeast(2.0))),
        contest.compare("ANN sends over MCP, to tuned ntfy's", "ANN, over MCP", NTFY, None),
        contest.compare("ANN sends, to Redis with appendfsync always", "ANN", REDIS, None),
    ];
    Ok(comparisons.into_iter().flatten().collect())
}
