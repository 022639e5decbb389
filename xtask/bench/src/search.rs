//! One owner's searches, in a store that is mostly other owners'.

use std::time::Instant;

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};

use crate::report::{Comparison, Table, figure, quantile};
use crate::requests::{self, Contract};
use crate::server::{Agent, Server};
use crate::{Flags, load};

const OWNERS: usize = 100;
const CONVERSATIONS_EACH: usize = 500;
pub const MESSAGES_EACH: usize = 20;
const VOCABULARY: f64 = 30_000.0;

/// Words are as uneven as a language's: the nth is about n times rarer than the first.
pub fn words(count: usize) -> String {
    Vec::from_iter((0..count).map(|_| format!("w{}", VOCABULARY.powf(rand::random()) as u32))).join(" ")
}

/// Stores a conversation, and gives its id. Batches are of the oldest revision of MCP, and take one call after another.
pub async fn converse(server: &Server, owner: &Agent) -> Result<String> {
    let append = |mut arguments: Value| {
        (arguments["role"], arguments["text"]) = (json!("user"), json!(words(12)));
        json!({"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {"name": "append_to_conversation", "arguments": arguments}})
    };
    let post = async |body| server.pool.call(requests::post(&owner.token, "/one/mcp", &body)?).await?.json();
    let first = post(append(json!({}))).await?;
    let id = first["result"]["structuredContent"]["conversationId"].as_str().context("it was not stored")?;
    let rest = post((1..MESSAGES_EACH).map(|_| append(json!({"conversation_id": id}))).collect()).await?;
    ensure!(
        (0..MESSAGES_EACH - 1).all(|number| rest[number]["result"]["isError"] == false),
        "an append failed: {rest}"
    );
    Ok(id.to_owned())
}

pub async fn run(flags: &Flags) -> Result<Vec<Comparison>> {
    let (server, began) = (Server::start(flags, "").await?, Instant::now());
    let owners = server.agents(Contract::One, flags.scaled(OWNERS)).await?;
    let fill = async |number| converse(&server, &owners[number / CONVERSATIONS_EACH]).await;
    let stored = load::each(owners.len() * CONVERSATIONS_EACH, fill).await?.len() * MESSAGES_EACH;
    println!("{stored} messages were appended, {:.0} a second.\n", stored as f64 / began.elapsed().as_secs_f64());

    let mut table = Table::new(&["query", "p50 ms", "p99 ms"]);
    for (name, count) in [("none", 0), ("1 word", 1), ("3 words", 3), ("12 words", 12), ("60 words", 60)] {
        let mut times = Vec::new();
        for _ in 0..300 {
            let path = format!("/one/v1/conversations?query={}", words(count).replace(' ', "+"));
            times.push(
                server.pool.time(requests::with_token(&owners[0].token, requests::plain("GET", &path, "")?)?).await?,
            );
        }
        table.row(name, [0.5, 0.99].map(|share| figure(quantile(&times, share))));
    }
    table.print();
    Ok(Vec::new())
}
