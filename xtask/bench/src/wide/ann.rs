//! ANN's six tools.

use anyhow::Result;
use relayard_client::Identity;
use relayard_specs::document::items;
use serde_json::{Value, json};

use super::call::call;
use super::store::{Store, timed};
use super::suite::Suite;
use crate::requests::Contract::Ann;
use crate::requests::{BODY_BYTES, any_of, note, text};

const LARGEST_BODY: usize = 4096;
const LARGEST_METADATA: usize = 2000;
const PAGE: usize = 20;

/// Acknowledges all that waits for Alice, which is the board.
async fn catch_up(store: &Store) -> Result<()> {
    let mut handled = Vec::new();
    loop {
        let page = call().body(json!({"ack": handled})).make(store, Ann, "agent_get_inbox").await?.json()?;
        handled = items(&page["messages"]).map(|message| message["id"].clone()).collect();
        if handled.is_empty() {
            return Ok(());
        }
    }
}

fn challenge(store: &Store) -> Value {
    json!({"phase": "challenge", "agent_id": store.alice.id})
}

pub async fn time(suite: &mut Suite<'_>) {
    for (row, metadata) in
        [("register", json!({})), ("register with 2 KB of metadata", json!({"about": text(LARGEST_METADATA)}))]
    {
        let request = || json!({"public_key": Identity::generate().public_key(), "metadata": metadata});
        suite.operation(row, "agent_register", async |_| Ok(call().body(request()))).await;
    }
    suite.command("register", b"", async |_| Ok((Identity::generate(), "init".into()))).await;
    suite.operation("ask for a challenge", "agent_authenticate", async |store| Ok(call().body(challenge(store)))).await;
    suite.operation("sign in", "agent_authenticate", async |store| {
        let offer = call().body(challenge(store)).make(store, Ann, "agent_authenticate").await?.json()?;
        let (id, message) = (&offer["challenge_id"], &offer["message"]);
        let signature = store.alice.identity.sign(message.as_str().unwrap_or_default());
        Ok(call().body(json!({"phase": "prove", "agent_id": store.alice.id, "challenge_id": id, "message": message, "signature": signature})))
    }).await;
    suite.operation("see who you are", "agent_identity", async |_| Ok(call())).await;
    suite.command_of_alice("see who you are", "whoami", b"").await;

    suite
        .operation("read an empty inbox", "agent_get_inbox", async |store| {
            catch_up(store).await?;
            Ok(call().body(json!({})))
        })
        .await;
    suite.time_connecting("open a socket").await;
    suite.through_client("open a socket", async |store| timed(store.alice.ann.subscribe()).await).await;
    suite
        .operation("read 20 of the long inbox", "agent_get_inbox", async |store| {
            Ok(call().by(&store.busy).body(json!({})).finding("messages"))
        })
        .await;
    for (row, count) in [("acknowledge 1 of the long inbox", 1), ("acknowledge 20 of the long inbox", PAGE)] {
        suite
            .operation(row, "agent_get_inbox", async |store| {
                let ids = store.write_to(&store.busy, count, BODY_BYTES).await?;
                Ok(call().by(&store.busy).body(json!({"ack": ids})).finding("acknowledged"))
            })
            .await;
    }
    suite
        .operation("read 20 of 4 KiB", "agent_get_inbox", async |store| {
            let reader = store.server.agent(Ann).await?;
            store.write_to(&reader, PAGE, LARGEST_BODY).await?;
            Ok(call().by(&reader).body(json!({})).finding("messages"))
        })
        .await;
    suite
        .operation("read 50 of the board", "agent_get_public_messages", async |_| {
            Ok(call().body(json!({"limit": 50})).finding("messages"))
        })
        .await;
    suite.command_of_alice("read 50 of the board", "inbox --board -n 50", b"").await;

    for (size, bytes) in [("256 bytes", BODY_BYTES), ("4 KiB", LARGEST_BODY)] {
        let (row, input) = (format!("send {size}"), text(bytes));
        suite
            .operation(&row, "agent_send_message", async |store| {
                Ok(call().body(note(&any_of(&store.crowd).1, text(bytes))))
            })
            .await;
        suite
            .command(&row, input.as_bytes(), async |store| {
                Ok((store.alice.identity.clone(), format!("send {}", any_of(&store.crowd).1)))
            })
            .await;
        let row = format!("post {size}");
        suite.operation(&row, "agent_send_message", async |_| Ok(call().body(note("public", text(bytes))))).await;
        suite.command_of_alice(&row, "send public", input.as_bytes()).await;
    }
    suite
        .operation("send to the long inbox", "agent_send_message", async |store| {
            Ok(call().body(note(&store.busy.id, text(BODY_BYTES))))
        })
        .await;
    let repeated = note("public", text(BODY_BYTES));
    suite.operation("repeat a send", "agent_send_message", async |_| Ok(call().body(repeated.clone()))).await;
    suite
        .operation("call a tool with no session", "callMcp", async |store| {
            Ok(call().tool("agent_authenticate", challenge(store)))
        })
        .await;
}
