//! MRP's operations.

use std::io::Cursor;

use anyhow::Result;
use bytes::Bytes;
use relayard_client::Identity;
use serde_json::{Value, json};

use super::call::{Call, call};
use super::store::{Once, Store, field, profile, timed};
use super::suite::Suite;
use crate::requests::Contract::Mrp;
use crate::requests::{BODY_BYTES, letter, text};
use crate::server::Agent;
use crate::{blobs, load, search};

/// With its quotes, 1 MiB.
const LARGEST_BODY: usize = (1 << 20) - 2;
const LONGEST_ACCESS_LIST: usize = 10_000;

/// `mock` is a URL for webhooks, which are never called.
pub async fn time(suite: &mut Suite<'_>, mock: &str) {
    time_sending(suite).await;
    time_reading(suite).await;
    time_profiles(suite).await;
    time_discovery(suite).await;
    time_access_lists(suite).await;
    time_webhooks(suite, mock).await;
    time_blobs(suite).await;
}

async fn newcomer_with_mail(store: &Store, count: usize, bytes: usize) -> Result<(Agent, Vec<String>)> {
    let agent = store.server.agent(Mrp).await?;
    let ids = store.write_to(&agent, count, bytes).await?;
    Ok((agent, ids))
}

async fn time_sending(suite: &mut Suite<'_>) {
    for (row, bytes) in [("send 256 bytes", BODY_BYTES), ("send 1 MiB", LARGEST_BODY)] {
        suite.operation(row, "sendMessage", async |store| Ok(call().body(letter(store.anyone(), text(bytes))))).await;
        suite
            .command(row, text(bytes).as_bytes(), async |store| {
                Ok((store.alice.identity.clone(), format!("send -- {}", store.anyone())))
            })
            .await;
    }
    let row = "reply in a thread of the long inbox";
    suite
        .operation(row, "sendMessage", async |store| {
            let mut reply = letter(store.busy.key(), text(BODY_BYTES));
            (reply["thread_id"], reply["in_reply_to"]) = (json!("thread3"), json!("original"));
            Ok(call().body(reply))
        })
        .await;
    suite
        .command(row, text(BODY_BYTES).as_bytes(), async |store| {
            Ok((
                store.alice.identity.clone(),
                format!("reply {}", store.write_to(&store.busy, 1, BODY_BYTES).await?[0]),
            ))
        })
        .await;
    suite.time_connecting("open a socket").await;
    suite.through_client("open a socket", async |store| timed(store.mrp.subscribe()).await).await;
}

async fn time_reading(suite: &mut Suite<'_>) {
    let of_busy = |words: &'static str| async move |store: &Store| Ok((store.busy.identity.clone(), words.to_owned()));
    let peek = |store: &Store, mut filter: Value| {
        filter["ack"] = json!("manual");
        call().by(&store.busy).with(filter)
    };
    suite.operation("poll an empty inbox", "pollMessages", async |_| Ok(call())).await;
    suite.command_of_alice("poll an empty inbox", "inbox", b"").await;
    let row = "look at 100 of the long inbox";
    suite
        .operation(row, "pollMessages", async |store| Ok(peek(store, json!({"limit": 100})).finding("messages")))
        .await;
    suite.command(row, b"", of_busy("inbox --peek -n 100")).await;
    suite.command("tail the first of the long inbox", b"", of_busy("tail --peek -n 1")).await;
    suite
        .operation("poll the long inbox by sender", "pollMessages", async |store| {
            Ok(peek(store, json!({"sender_key": store.anyone()})))
        })
        .await;
    for (row, filter) in [
        ("for replies", json!({"in_reply_to": "original", "limit": 10})),
        ("for expired mail", json!({"status": "expired"})),
    ] {
        suite
            .operation(&format!("poll the long inbox {row}"), "pollMessages", async |store| {
                Ok(peek(store, filter.clone()))
            })
            .await;
    }
    let row = "read 50 of a thread";
    suite
        .operation(row, "getThread", async |store| {
            Ok(call().by(&store.busy).with(json!({"threadID": "thread3"})).finding("messages"))
        })
        .await;
    suite.command(row, b"", of_busy("inbox --thread thread3 -n 50")).await;

    // As many are added as are taken, so that it stays long.
    let row = "collect 50 of the long inbox";
    suite
        .operation(row, "pollMessages", async |store| {
            store.write_to(&store.busy, 50, BODY_BYTES).await?;
            Ok(call().by(&store.busy).finding("messages"))
        })
        .await;
    suite
        .command(row, b"", async |store| {
            store.write_to(&store.busy, 50, BODY_BYTES).await?;
            of_busy("inbox -n 50")(store).await
        })
        .await;
    let row = "collect 4 of 1 MiB";
    suite
        .operation(row, "pollMessages", async |store| {
            Ok(call().by(&newcomer_with_mail(store, 4, LARGEST_BODY).await?.0).finding("messages"))
        })
        .await;
    suite
        .command(row, b"", async |store| {
            Ok((newcomer_with_mail(store, 4, LARGEST_BODY).await?.0.identity, "inbox".into()))
        })
        .await;

    for count in [1, 100] {
        suite
            .operation(&format!("acknowledge {count}"), "acknowledgeMessages", async |store| {
                let (agent, ids) = newcomer_with_mail(store, count, BODY_BYTES).await?;
                Ok(call().by(&agent).body(json!({"message_ids": ids})).finding("acknowledged"))
            })
            .await;
    }
    let reads = [
        ("read a message", "getMessage", BODY_BYTES),
        ("read a message of 1 MiB", "getMessage", LARGEST_BODY),
        ("read a message's status", "getMessageStatus", BODY_BYTES),
    ];
    for (row, id, bytes) in reads {
        suite
            .operation(row, id, async |store| {
                Ok(call().with(json!({"messageID": newcomer_with_mail(store, 1, bytes).await?.1[0]})))
            })
            .await;
    }
}

/// At the bound of every field that has one.
fn largest_profile() -> Value {
    let capability = |_| {
        let tags = Vec::from_iter((0..10).map(|_| text(64)));
        json!({"name": text(128), "description": search::words(400)[..1024], "tags": tags})
    };
    let metadata = serde_json::Map::from_iter((0..16).map(|number| (number.to_string(), json!(text(256)))));
    json!({"display_name": text(256), "visibility": "public", "metadata": metadata, "capabilities": Vec::from_iter((0..20).map(capability))})
}

async fn time_profiles(suite: &mut Suite<'_>) {
    suite
        .operation("change a profile", "updateAgent", async |_| Ok(call().body(profile(rand::random_range(..100)))))
        .await;
    suite
        .command("change a profile", b"", async |store| {
            Ok((store.alice.identity.clone(), format!("init --name {}", text(8))))
        })
        .await;
    suite
        .operation("change the largest profile", "updateAgent", async |store| {
            Ok(call().by(&store.senders[0]).body(largest_profile()))
        })
        .await;
    for (row, id) in [("read a profile", "getAgent"), ("read capabilities", "getAgentCapabilities")] {
        suite.operation(row, id, async |store| Ok(call().with(json!({"publicKey": store.anyone()})))).await;
    }
    suite
        .operation("delete an agent with 10 messages", "deleteAgent", async |store| {
            let (agent, _) = newcomer_with_mail(store, 10, BODY_BYTES).await?;
            call().by(&agent).body(profile(0)).make(store, Mrp, "updateAgent").await?;
            Ok(call().by(&agent))
        })
        .await;
}

async fn time_discovery(suite: &mut Suite<'_>) {
    let searches = [
        ("100 by a tag that all have", json!({"tag": ["common"], "limit": 100}), "--tag common -n 100"),
        ("by a rare tag", json!({"tag": ["group3"]}), "--tag group3 -n 20"),
        ("by words", json!({"q": "translates kind13"}), "translates kind13 -n 20"),
        ("by part of a name", json!({"name": "42"}), "--name 42 -n 20"),
    ];
    for (how, query, words) in searches {
        let row = format!("discover {how}");
        suite.operation(&row, "discoverAgents", async |_| Ok(call().with(query.clone()).finding("agents"))).await;
        suite.command_of_alice(&row, &format!("discover {words}"), b"").await;
    }
    for (how, query) in [
        ("two tags that none share", json!({"tag": ["half0", "half1"]})),
        ("a name that none has", json!({"name": "nobody"})),
    ] {
        suite
            .operation(&format!("discover by {how}"), "discoverAgents", async |_| Ok(call().with(query.clone())))
            .await;
    }
    suite.operation("list tags", "listCapabilities", async |_| Ok(call())).await;
}

async fn time_access_lists(suite: &mut Suite<'_>) {
    let block = |peer: &str| call().with(json!({"peerKey": peer})).body(json!({"entry_type": "block"}));
    let blocked = async |store: &Store, by: &Agent| {
        let peer = Identity::generate();
        block(peer.public_key()).by(by).make(store, Mrp, "setACLEntry").await?;
        Ok(call().by(by).with(json!({"peerKey": peer.public_key()})))
    };
    suite.operation("block a peer", "setACLEntry", async |store| Ok(block(store.anyone()))).await;
    for (row, id) in [("read an access entry", "getACLEntry"), ("delete an access entry", "deleteACLEntry")] {
        suite.operation(row, id, async |store| blocked(store, &store.alice).await).await;
    }
    // It has no pages, so it is as long on both stores.
    let (entries, filled) = (suite.flags.scaled(LONGEST_ACCESS_LIST), Once::new());
    suite
        .operation(&format!("list {entries} access entries"), "listACL", async |store| {
            let owner = &store.senders[1];
            filled.on(store, load::each(entries, async |_| blocked(store, owner).await.map(drop))).await?;
            Ok(call().by(owner))
        })
        .await;
}

async fn time_webhooks(suite: &mut Suite<'_>, url: &str) {
    // Any 32 bytes in base64url make a secret.
    let set = |store: &Store| call().by(&store.senders[2]).body(json!({"url": url, "secret": store.anyone()}));
    suite.operation("set a webhook", "registerWebhook", async |store| Ok(set(store))).await;
    for (row, id) in [("read a webhook", "getWebhook"), ("delete a webhook", "deleteWebhook")] {
        suite
            .operation(row, id, async |store| {
                set(store).make(store, Mrp, "registerWebhook").await?;
                Ok(call().by(&store.senders[2]))
            })
            .await;
    }
}

/// A new owner's, since the same owner's would be the same blob.
async fn new_blob(store: &Store, bytes: &Bytes) -> Result<(Agent, String)> {
    let owner = store.server.agent(Mrp).await?;
    let blob = call().by(&owner).bytes(bytes.clone()).make(store, Mrp, "uploadBlob").await?.json()?;
    Ok((owner, field(&blob, "blob_id")?))
}

fn of_blob((owner, id): (Agent, String)) -> Call {
    call().by(&owner).with(json!({"blobID": id}))
}

async fn time_blobs(suite: &mut Suite<'_>) {
    let (small, largest) = (Bytes::from(text(1024)), blobs::largest(suite.flags));
    for (size, bytes) in [("1 KiB".to_owned(), &small), (format!("{} MiB", largest.len() >> 20), &largest)] {
        let row = format!("upload {size}");
        suite
            .over_http(&row, "uploadBlob", async |store| {
                Ok(call().by(&store.server.agent(Mrp).await?).bytes(bytes.clone()))
            })
            .await;
        suite
            .through_client(&row, async |store| {
                timed(store.mrp.with_identity(Identity::generate()).upload(Cursor::new(bytes.clone()), "text/plain"))
                    .await
            })
            .await;
        suite.command(&row, bytes, async |_| Ok((Identity::generate(), "upload input".into()))).await;

        let (row, stored) = (format!("download {size}"), Once::new());
        let blob = async |store: &Store| stored.on(store, new_blob(store, bytes)).await;
        suite.over_http(&row, "downloadBlob", async |store| Ok(of_blob(blob(store).await?))).await;
        suite
            .through_client(&row, async |store| {
                let (owner, id) = blob(store).await?;
                timed(store.mrp.with_identity(owner.identity).download(&id, tokio::io::sink())).await
            })
            .await;
        suite
            .command(&row, b"", async |store| {
                let (owner, id) = blob(store).await?;
                Ok((owner.identity, format!("download {id} --output blob --force")))
            })
            .await;
    }
    for (row, id) in [("read a blob's metadata", "getBlobMetadata"), ("delete a blob", "deleteBlob")] {
        suite.operation(row, id, async |store| Ok(of_blob(new_blob(store, &small).await?))).await;
    }
}
