//! One owner's searches, in a store that is mostly other owners'.

use std::time::Instant;

use anyhow::{Context, Result};
use futures_util::future::try_join_all;
use relayard_client::one;
use serde_json::{Value, json};

use crate::{Flags, quantile, table};

const CONVERSATIONS: usize = 500;
const MESSAGES_EACH: usize = 20;
const VOCABULARY: f64 = 30_000.0;

/// Words are as uneven as a language's: the nth is about n times rarer than the first.
fn words(count: usize) -> String {
    Vec::from_iter((0..count).map(|_| format!("w{}", VOCABULARY.powf(rand::random()) as u32))).join(" ")
}

/// Batches are of the oldest revision of MCP, and take one call after another.
async fn converse(http: &reqwest::Client, url: &str, token: &str) -> Result<()> {
    let call = |mut arguments: Value| {
        (arguments["role"], arguments["text"]) = (json!("user"), json!(words(12)));
        json!({"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {"name": "append_to_conversation", "arguments": arguments}})
    };
    let post = async |body: Value| {
        http.post(url).bearer_auth(token).json(&body).send().await?.error_for_status()?.json::<Value>().await
    };
    let first = post(call(json!({}))).await?;
    let id = first["result"]["structuredContent"]["conversationId"].as_str().context("it was not stored")?;
    post((1..MESSAGES_EACH).map(|_| call(json!({"conversation_id": id}))).collect()).await?;
    Ok(())
}

pub async fn run(flags: &Flags) -> Result<()> {
    let (server, http, began) = (flags.start_server().await?, reqwest::Client::new(), Instant::now());
    let (url, mut token) = (format!("{}/mcp", server.one_url), String::new());
    for owner in 0..flags.owners {
        token = server.credential(&owner.to_string(), &[]).await?;
        try_join_all((0..CONVERSATIONS).map(|_| converse(&http, &url, &token))).await?;
    }
    let stored = flags.owners as usize * CONVERSATIONS * MESSAGES_EACH;
    println!("{stored} messages were appended, {:.0} a second.\n", stored as f64 / began.elapsed().as_secs_f64());

    let (client, mut results) = (one::Client::new(&server.one_url, &token)?, table(&["query", "p50 ms", "p99 ms"]));
    for (name, count) in [("none", 0), ("1 word", 1), ("3 words", 3), ("12 words", 12), ("60 words", 60)] {
        let mut times = Vec::new();
        for _ in 0..300 {
            let (query, began) = (words(count), Instant::now());
            client.api().list_sarah_conversations().query(query).send().await?;
            times.push(began.elapsed().as_secs_f64() * 1000.0);
        }
        results.add_row(
            [name.to_owned()].into_iter().chain([0.5, 0.99].map(|share| format!("{:.1}", quantile(&times, share)))),
        );
    }
    println!("{results}\n");
    Ok(())
}
