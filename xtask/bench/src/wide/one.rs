//! One's operations and its gateway's tools, over a model that answers at once.

use anyhow::Result;
use relayard_client::one;
use serde_json::{Value, json};

use super::call::call;
use super::store::{Store, TURNS, timed};
use super::suite::Suite;
use crate::model::{AT_LENGTH, DELTAS};
use crate::requests::Contract::One;
use crate::search::{converse, words};

/// With the rest of its request, just within 512 KiB.
const LARGEST_INPUT: usize = 500 << 10;
const GATEWAY: &str = "callMcpGateway";

fn turn(input: &str, store: bool) -> Value {
    json!({"model": "omega-agent", "input": input, "store": store})
}

async fn new_conversation(store: &Store) -> Result<Value> {
    Ok(json!({"conversation_id": converse(&store.server, &store.owner).await?}))
}

pub async fn time(suite: &mut Suite<'_>) {
    time_conversations(suite).await;
    let (short, mut long) = (words(12), words(LARGEST_INPUT / 3));
    long.truncate(LARGEST_INPUT);
    for (size, input) in [("12 words", &short), ("500 KiB", &long)] {
        time_turns(suite, size, input).await;
    }

    let row = format!("continue a chain of {TURNS} turns");
    suite
        .operation(&row, "createOmegaResponse", async |store| {
            let mut next = turn(&short, true);
            next["previous_response_id"] = store.chain.clone();
            Ok(call().body(next))
        })
        .await;
    let row = format!("stream {DELTAS} deltas");
    let streamed = json!({"model": "omega-agent", "input": AT_LENGTH, "stream": true});
    suite.over_http(&row, "createOmegaResponse", async |_| Ok(call().body(streamed.clone()))).await;
    suite
        .through_client(&row, async |store| {
            timed(async { one::follow(store.one.stream(one::prompt(AT_LENGTH)).await?, |_| Ok(())).await }).await
        })
        .await;
    suite.command_of_alice(&row, "ask", AT_LENGTH.as_bytes()).await;

    suite
        .operation("read the chain's last response", "getResponse", async |store| {
            Ok(call().with(json!({"response_id": store.chain})))
        })
        .await;
    suite
        .operation("delete a response", "deleteResponse", async |store| {
            let response = call().body(turn(&short, true)).make(store, One, "createOmegaResponse").await?.json()?;
            Ok(call().with(json!({"response_id": response["id"]})))
        })
        .await;
    suite.time_connecting("open a socket").await;
    suite.operation("make a voice grant", "createVoiceGrant", async |_| Ok(call().body(json!({})))).await;
}

async fn time_turns(suite: &mut Suite<'_>, size: &str, input: &str) {
    let row = format!("respond to {size}");
    suite.operation(&row, "createOmegaResponse", async |_| Ok(call().body(turn(input, false)))).await;
    suite.operation(&row, GATEWAY, async |_| Ok(call().tool("ask_model", json!({"prompt": input})))).await;
    suite
        .operation(&format!("respond to {size}, and store it"), "createOmegaResponse", async |_| {
            Ok(call().body(turn(input, true)))
        })
        .await;
    let plain = json!({"model": "omega-agent", "input": input});
    suite.operation(&format!("compact {size}"), "compactOmegaResponse", async |_| Ok(call().body(plain.clone()))).await;
    let row = format!("converse with {size}");
    suite.operation(&row, "createSarahResponse", async |_| Ok(call().body(plain.clone()))).await;
    suite.command_of_alice(&row, "ask", input.as_bytes()).await;
    suite
        .operation(&format!("append {size}"), GATEWAY, async |_| {
            Ok(call().tool("append_to_conversation", json!({"role": "user", "text": input})))
        })
        .await;
}

async fn time_conversations(suite: &mut Suite<'_>) {
    let searches = [
        ("list conversations", json!({})),
        ("search for a common word", json!({"query": "w1"})),
        ("search for 3 rarer words", json!({"query": "w40 w300 w2000"})),
        ("search for 60 words", json!({"query": words(60)})),
    ];
    for (row, query) in searches {
        suite.operation(row, "listSarahConversations", async |_| Ok(call().with(query.clone()))).await;
        suite.operation(row, GATEWAY, async |_| Ok(call().tool("search_conversations", query.clone()))).await;
    }
    for alias in ["callApiMcpGateway", "callVersionedMcpGateway", "callVersionedApiMcpGateway"] {
        suite
            .operation(&format!("list conversations by `{alias}`"), alias, async |_| {
                Ok(call().tool("search_conversations", json!({})))
            })
            .await;
    }

    let (row, old) = ("read a conversation of 20", |store: &Store| json!({"conversation_id": store.conversation}));
    suite
        .operation(row, "listSarahConversationMessages", async |store| Ok(call().with(old(store)).finding("data")))
        .await;
    suite.operation(row, GATEWAY, async |store| Ok(call().tool("read_conversation", old(store)))).await;
    let changes = [
        ("archive a conversation", "archiveConversation", "archive_conversation"),
        ("delete a conversation of 20", "deleteConversation", "delete_conversation"),
    ];
    for (row, id, tool) in changes {
        suite.operation(row, id, async |store| Ok(call().with(new_conversation(store).await?))).await;
        suite.operation(row, GATEWAY, async |store| Ok(call().tool(tool, new_conversation(store).await?))).await;
    }
}
