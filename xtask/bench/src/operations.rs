//! Each of MRP's features through the Rust client, one call at a time, on a store that is already full.

use std::io::Cursor;

use anyhow::{Context, Result};
use futures_util::{StreamExt, TryStreamExt, stream};
use relayard_client::Identity;
use relayard_client::mrp::types::{
    AckMode, AclEntryCreate, AclEntryType, AgentUpdate, DeliveryStatus, SendMessageRequest,
};
use relayard_client::mrp::{Client, message};
use serde_json::json;

use crate::{Flags, table, time_calls};

const MESSAGES_PER_AGENT: usize = 10;

fn profile(number: usize) -> Result<AgentUpdate> {
    let tags = ["common".to_owned(), format!("half{}", number % 2), format!("group{}", number / 50)];
    let description = format!("Translates documents of kind{} for team{number}, and answers questions", number % 97);
    let capabilities = json!([{"name": "translate_text", "description": description, "tags": tags}]);
    Ok(serde_json::from_value(
        json!({"display_name": format!("Agent {number}"), "visibility": "public", "capabilities": capabilities}),
    )?)
}

fn text(to: &Client, bytes: usize) -> SendMessageRequest {
    message(to.public_key(), json!("x".repeat(bytes - 2)))
}

/// Every agent is public, and all the mail waits in one inbox.
async fn fill(first: &Client, agents: usize) -> Result<()> {
    let each = stream::iter(0..agents).map(async |number| {
        let agent = first.with_identity(Identity::generate());
        agent.api().update_agent().public_key(agent.public_key()).body(profile(number)?).send().await?;
        for _ in 0..MESSAGES_PER_AGENT {
            agent
                .send(SendMessageRequest { thread_id: Some(format!("thread{}", number % 10)), ..text(first, 256) })
                .await?;
        }
        anyhow::Ok(())
    });
    each.buffer_unordered(64).try_collect().await
}

pub async fn run(flags: &Flags) -> Result<()> {
    let server = flags.start_server().await?;
    let busy = Client::new(&server.mrp_url, Identity::generate())?;
    let [alice, bob, carol] = [(); 3].map(|()| busy.with_identity(Identity::generate()));
    eprintln!("storing {} agents and {} messages", flags.agents, flags.agents * MESSAGES_PER_AGENT);
    fill(&busy, flags.agents).await?;

    let mut results = table(&["operation", "p50 ms", "slowest ms"]);
    macro_rules! time {
        ($name:literal, $call:expr) => {{
            let [median, slowest] = time_calls(async || anyhow::Ok($call.await?)).await.context($name)?;
            results.add_row([$name.to_owned(), median, slowest]);
        }};
    }
    let (api, key) = (alice.api(), alice.public_key());
    let peek = || busy.api().poll_messages().ack(AckMode::Manual);
    let sent = alice.send(text(&busy, 256)).await?.message_id;
    let blob = alice.upload(Cursor::new(vec![0; 1024]), "text/plain").await?.blob_id;
    let mut pushed = carol.subscribe().await?;

    time!("readiness probe", api.get_ready().send());
    time!("send 256 bytes", alice.send(text(&busy, 256)));
    time!("send 1 MiB", alice.send(text(&bob, 1 << 20)));
    time!("send 256 bytes, until pushed", async { tokio::try_join!(alice.send(text(&carol, 256)), pushed.try_next()) });
    time!("poll an empty inbox", api.poll_messages().send());
    time!("poll 50 of the long inbox", busy.api().poll_messages().send());
    time!("poll one of 1 MiB", bob.api().poll_messages().limit(1).send());
    time!("poll the long inbox by sender", peek().sender_key(key).send());
    time!("poll the long inbox for replies", peek().in_reply_to(&sent).send());
    time!("poll the long inbox for expired mail", peek().status(DeliveryStatus::Expired).send());
    time!("read 50 of a thread", busy.api().get_thread().thread_id("thread3").send());
    time!("read a message", api.get_message().message_id(&sent).send());
    time!("acknowledge", busy.ack([&sent]));
    time!(
        "change a profile",
        api.update_agent().public_key(key).body(profile(rand::random_range(..flags.agents))?).send()
    );
    time!("read a profile", api.get_agent().public_key(key).send());
    let block = AclEntryCreate { entry_type: AclEntryType::Block };
    time!(
        "block a peer",
        api.set_acl_entry().public_key(key).peer_key(Identity::generate().public_key()).body(block.clone()).send()
    );
    time!("discover by a tag that all have", api.discover_agents().tag(vec!["common".into()]).send());
    time!("discover by a rare tag", api.discover_agents().tag(vec!["group3".into()]).send());
    time!(
        "discover by two tags that none share",
        api.discover_agents().tag(vec!["half0".into(), "half1".into()]).send()
    );
    time!("discover by words", api.discover_agents().q("translates kind13").send());
    time!("discover by part of a name", api.discover_agents().name("ent 42").send());
    time!("list tags", api.list_capabilities().send());
    time!("upload 1 KiB", alice.upload(Cursor::new(rand::random::<[u8; 1024]>()), "text/plain"));
    time!("download 1 KiB", alice.download(&blob, tokio::io::sink()));
    println!("{results}\n");
    Ok(())
}
