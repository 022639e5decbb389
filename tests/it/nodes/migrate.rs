//! `relayard migrate`, by the real binary.

use relayard_conformance::database::ScratchDatabase;
use serde_json::{Value, json};
use tokio::process::Command;

use super::s3::S3;
use super::{agent_of, relayard, start_node};
use crate::support::{Model, TestServer, eventually, soon, text};

const AWKWARD: &str = "nul\0 \\u0000 \\x00 'é' \"😀\"";

/// What it said, on success or on failure.
async fn migrate(mut command: Command, from: &TestServer, to: &ScratchDatabase, blobs: &str) -> Result<String, String> {
    command.args(["migrate", "--database", to.url.as_str(), "--blobs", blobs, "--data"]).arg(&from.settings.data);
    let output = soon(command.output()).await.unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    if output.status.success() { Ok(said) } else { Err(said) }
}

#[tokio::test]
#[ignore = "needs TEST_POSTGRES_URL"]
async fn everything_reads_the_same_and_goes_on_working_afterwards() {
    let mut model = Model::start().await;
    let settings = format!("one.providers = [{{url = '{}', model = 'tiny'}}]", model.url);
    let mut server = TestServer::on_sqlite(&settings).await;
    let ([alice, bob], [carol, dave]) = (server.agents(), server.members().await);
    let ada = server.caller(json!({"principal": "ada"})).await;

    let capabilities = json!([{"name": AWKWARD, "description": AWKWARD, "tags": [AWKWARD]}]);
    let profile = json!({"display_name": AWKWARD, "visibility": "public", "capabilities": capabilities});
    alice.own("PATCH", "", profile).await.ok();
    alice.own("PUT", &format!("/acl/{}", carol.identity.public_key()), json!({"entry_type": "block"})).await.ok();
    let blob = alice.upload("bytes\0").await;
    let letter = json!({"body": AWKWARD, "thread_id": AWKWARD, "content_type": AWKWARD, "client_id": AWKWARD,
        "metadata": {AWKWARD: AWKWARD}, "attachments": [{"blob_id": blob, "filename": AWKWARD}]});
    let sent = alice.send(&bob, letter.clone()).await;
    alice.send(&bob, json!({"body": "second"})).await;
    let cursor = text(&bob.poll("ack=manual&limit=1").await.ok()["next_cursor"]);
    for (id, recipient) in [("private", &*dave.id), ("post", "public")] {
        carol.post("/v1/messages", json!({"client_id": id, "recipient": recipient, "body": AWKWARD})).await.ok();
    }
    let turn = model.saying(AWKWARD, ada.converse(json!({"input": format!("needle {AWKWARD}")}))).await.0;
    let (conversation, response) = (turn.header("x-conversation-id").to_owned(), text(&turn.ok()["id"]));
    let origin_bound = server.app("https://app.example/callback").await;
    let (app, tokens) = (origin_bound.id.clone(), origin_bound.link(&dave).await);
    // The newest of its kind, so only the sequence remembers that its id was given out.
    let deleted = alice.upload("deleted").await;
    alice.call("DELETE", &format!("/v1/blobs/{deleted}"), "").await.ok();
    let used = alice.request("GET", "/v1/messages", "");
    crate::support::Reply::to(used.try_clone().unwrap()).await.ok();

    let read_all = async || -> Vec<Value> {
        vec![
            bob.poll("ack=manual").await.ok(),
            bob.poll(&format!("ack=manual&cursor={cursor}")).await.bodies(),
            bob.get("/v1/discover?name=nul").await.ok()["agents"][0]["display_name"].take(),
            alice.own("GET", "/acl", Value::Null).await.ok(),
            bob.get(&format!("/v1/blobs/{blob}")).await.text().into(),
            dave.waiting().await,
            ada.call("GET", &format!("/v1/conversations/{conversation}/messages")).await.ok(),
            ada.call("GET", "/v1/conversations?query=needle").await.ok(),
            ada.call("GET", &format!("/v1/responses/{response}")).await.ok(),
        ]
    };
    let (before, calls) = (read_all().await, server.calls().await.len());
    assert_eq!(before[1..3], [json!(["second"]), json!(AWKWARD)]);
    server.stop().await;

    let (database, folder) = (ScratchDatabase::create().await.unwrap(), tempfile::tempdir().unwrap());
    let blobs = folder.path().to_str().unwrap();
    let said = migrate(relayard(), &server, &database, blobs).await.unwrap();
    assert!(said.contains("and 1 blobs"), "{said}");
    (server.settings.database, server.settings.blobs) = (Some(database.url.to_string()), Some(blobs.into()));
    server.settings.data = folder.path().join("new-data");
    server.resume().await;

    assert_eq!(server.calls().await.len(), calls);
    assert_eq!(read_all().await, before);
    assert_eq!(crate::support::Reply::to(used).await.status, 409);
    assert_eq!(alice.send(&bob, letter).await, sent);
    assert_ne!(alice.upload("new").await, deleted);
    alice.send(&bob, json!({"body": "third"})).await;
    assert_eq!(bob.poll("").await.bodies(), json!([AWKWARD, "second", "third"]));
    let [erin] = server.members().await;
    assert!(![&carol.id, &dave.id].contains(&&erin.id));
    erin.send("public", "hello").await;
    let renewal =
        [("grant_type", "refresh_token"), ("client_id", &app), ("refresh_token", &text(&tokens["refresh_token"]))];
    server.post_form("/oauth/token", &renewal).await.ok();
    assert!(server.caller(json!({"principal": "new"})).await.id > ada.id);
    let next = ada.converse(json!({"input": "More.", "previous_response_id": response}));
    let (reply, asked) = model.saying("Yes.", next).await;
    assert_eq!(reply.header("x-conversation-id"), conversation);
    assert!(asked["messages"].as_array().unwrap().iter().any(|message| message["content"] == AWKWARD), "{asked}");
    assert!(server.calls().await.len() > calls);
}

#[tokio::test]
#[ignore = "needs TEST_POSTGRES_URL"]
async fn a_running_server_a_corrupt_blob_and_a_used_target_are_refused() {
    let (mut server, database) = (TestServer::on_sqlite("").await, ScratchDatabase::create().await.unwrap());
    let ([alice], folder) = (server.agents(), tempfile::tempdir().unwrap());
    let blobs = folder.path().to_str().unwrap();
    alice.upload("bytes").await;
    let refusal = migrate(relayard(), &server, &database, blobs).await.unwrap_err();
    assert!(refusal.contains("another relayard is using"), "{refusal}");
    server.stop().await;

    let file = &server.blob_files()[0];
    std::fs::write(file, "wrong").unwrap();
    let refusal = migrate(relayard(), &server, &database, blobs).await.unwrap_err();
    assert!(refusal.contains("do not match its hash"), "{refusal}");
    assert_eq!(database.query("SELECT count(*) FROM agents").await.unwrap(), ["0"]);

    std::fs::write(file, "bytes").unwrap();
    migrate(relayard(), &server, &database, blobs).await.unwrap();
    let refusal = migrate(relayard(), &server, &database, blobs).await.unwrap_err();
    assert!(refusal.contains("holds an installation already"), "{refusal}");
}

/// It would go on sealing ids with the key that the copy replaces.
#[tokio::test]
#[ignore = "needs TEST_POSTGRES_URL"]
async fn an_empty_target_is_refused_while_a_node_runs_on_it() {
    let (mut source, mut node) = (TestServer::on_sqlite("").await, TestServer::on_postgres("").await);
    source.stop().await;
    eventually("it is at work", async || node.count("leases").await == 2).await;
    let (database, blobs) = (node.postgres.clone().unwrap(), node.settings.blobs.clone().unwrap());
    let refusal = migrate(relayard(), &source, &database, &blobs).await.unwrap_err();
    assert!(refusal.contains("is running on the database"), "{refusal}");
    node.stop().await;
    drop(node);
    eventually("it is taken", async || migrate(relayard(), &source, &database, &blobs).await.is_ok()).await;
}

#[tokio::test]
#[ignore = "needs TEST_POSTGRES_URL and TEST_S3_URL"]
async fn blobs_move_into_s3() {
    let (mut server, database) = (TestServer::on_sqlite("").await, ScratchDatabase::create().await.unwrap());
    let (s3, [alice], contents) = (S3::new().await, server.agents(), [vec![], vec![7; 6 << 20]]);
    let blobs = [alice.upload(contents[0].clone()).await, alice.upload(contents[1].clone()).await];
    server.stop().await;
    migrate(s3.relayard(), &server, &database, &s3.place()).await.unwrap();
    let node = start_node(s3.relayard(), database.url.as_str(), &s3.place()).await.unwrap();
    let alice = agent_of(&node).with_identity(alice.identity);
    for (blob, bytes) in blobs.iter().zip(contents) {
        let copy = alice.get(&format!("/v1/blobs/{blob}")).await;
        assert!(copy.status == 200 && copy.bytes == bytes);
    }
}
