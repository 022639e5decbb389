use relayard::clock::Clock;
use relayard_client::Timestamp;
use serde_json::{Value, json};

use crate::support::{TestServer, TestSocket, eventually};

fn public_profile() -> Value {
    json!({"display_name": "Alice", "visibility": "public", "metadata": {"a": "1"}, "capabilities": [{"name": "n", "description": "d", "tags": ["t"]}]})
}

#[tokio::test]
async fn a_patch_keeps_what_is_absent_clears_null_and_replaces_maps() {
    let server = TestServer::start().await;
    let [alice] = server.agents();
    let mut expected = alice.own("PATCH", "", public_profile()).await.ok();
    for (patch, field, value) in [
        (json!({"status": "suspended"}), "status", json!("active")),
        (json!({"metadata": {"b": "\0"}}), "metadata", json!({"b": "\0"})),
        (json!({"metadata": null}), "metadata", json!({})),
        (json!({"display_name": "é".repeat(256)}), "display_name", json!("é".repeat(256))),
        (json!({"display_name": null}), "display_name", json!(null)),
        (json!({"capabilities": []}), "capabilities", json!([])),
    ] {
        expected[field] = value;
        assert_eq!(alice.own("PATCH", "", patch).await.ok(), expected);
    }
    let too_many = Value::from_iter((0..17).map(|number| (number.to_string(), "")));
    for patch in
        [json!({"display_name": "é".repeat(257)}), json!({"metadata": too_many}), json!({"capabilities": [{}]})]
    {
        alice.own("PATCH", "", patch).await.refused(422, "unprocessable_entity");
    }
    alice.own("PATCH", "", json!({"metadata": {"a": 1}})).await.invalid("metadata.a");
    assert_eq!(alice.own("GET", "", Value::Null).await.ok(), expected);
}

#[tokio::test]
async fn mail_makes_no_profile_and_activity_survives_a_restart() {
    let mut server = TestServer::start().await;
    let [alice, bob] = server.agents();
    let bobs = format!("/v1/agents/{}", bob.key);
    alice.send(&bob, json!({"body": 1})).await;
    alice.get(&bobs).await.refused(404, "agent_not_found");
    assert_eq!(bob.poll("").await.bodies(), json!([1]));
    server.clock.advance(100);
    bob.poll("").await.ok();
    let active_at = Timestamp::from(server.clock.now()).to_string();
    assert_eq!(alice.get(&bobs).await.ok()["last_active_at"], active_at);
    server.restart().await;
    server.clock.advance(100);
    assert_eq!(alice.get(&bobs).await.ok()["last_active_at"], active_at);
}

#[tokio::test]
async fn deletion_drops_all_that_an_agent_has_and_lifts_no_block() {
    let server = TestServer::with("limit_scale = 100").await;
    let [alice, bob, carol] = server.agents();
    alice.own("PATCH", "", public_profile()).await.ok();
    // More than one transaction deletes.
    futures_util::future::join_all((0..300).map(|_| bob.send(&alice, json!({"body": 1})))).await;
    let blob = alice.upload("bytes").await;
    alice.send(&bob, json!({"body": "farewell", "attachments": [{"blob_id": blob}]})).await;
    alice.own("PUT", &format!("/acl/{}", bob.key), json!({"entry_type": "block"})).await.ok();
    alice.own("PUT", "/webhook", json!({"url": "https://hooks.test/", "secret": alice.key})).await.ok();
    alice.own("PATCH", "", json!({"inbox_policy": "closed"})).await.ok();
    carol.own("PUT", &format!("/acl/{}", alice.key), json!({"entry_type": "block"})).await.ok();
    let mut socket = TestSocket::of(&alice).await;

    alice.own("DELETE", "", Value::Null).await.ok();
    while socket.next().await["closed"] != 1008 {}
    assert_eq!(bob.get("/v1/capabilities").await.ok(), json!({"capabilities": []}));
    bob.get(&format!("/v1/blobs/{blob}")).await.refused(404, "blob_not_found");
    assert_eq!(bob.poll("").await.bodies(), json!(["farewell"]));
    let status = server.status().await;
    assert_eq!((status.agents, status.messages, status.blobs), (2, 1, 0));
    server.clock.advance(1);
    eventually("the blob's file is gone", async || server.blob_files().is_empty()).await;

    let reborn = alice.own("GET", "", Value::Null).await.ok();
    assert_eq!((&reborn["display_name"], &reborn["inbox_policy"]), (&json!(null), &json!("blocklist")));
    assert_eq!(alice.own("GET", "/acl", Value::Null).await.ok(), json!([]));
    alice.own("GET", "/webhook", Value::Null).await.refused(404, "not_found");
    alice.try_send(&carol, json!({"body": 1})).await.refused(403, "acl_denied");
}

#[tokio::test]
async fn suspension_bites_at_once_hides_the_agent_and_keeps_its_mail() {
    let mut server = TestServer::start().await;
    let [alice, bob, unseen] = server.agents();
    alice.own("PATCH", "", public_profile()).await.ok();
    let mut socket = TestSocket::of(&alice).await;
    let listed = async || bob.get("/v1/discover?tag=t").await.ok()["agents"].as_array().unwrap().len();

    server.suspend(&alice.key).await;
    server.suspend(&unseen.key).await;
    assert_eq!(socket.next().await["closed"], 1008);
    drop(socket);
    for _ in 0..2 {
        alice.own("DELETE", "", Value::Null).await.refused(403, "agent_suspended");
        unseen.poll("").await.refused(403, "agent_suspended");
        assert_eq!(TestSocket::greet(&alice, TestSocket::auth_frame(&alice)).await.1["code"], "agent_suspended");
        assert_eq!(bob.get(&format!("/v1/agents/{}", alice.key)).await.ok()["status"], "suspended");
        assert_eq!(listed().await, 0);
        server.restart().await;
    }
    bob.send(&alice, json!({"body": "kept"})).await;
    server.unsuspend(&alice.key).await;
    assert_eq!(alice.poll("").await.bodies(), json!(["kept"]));
    assert_eq!(listed().await, 1);
}

#[tokio::test]
async fn a_block_is_not_retroactive_and_an_entry_keeps_its_id() {
    let server = TestServer::start().await;
    let [alice, bob] = server.agents();
    let entry = format!("/acl/{}", alice.key);
    let allowed = bob.own("PUT", &entry, json!({"entry_type": "allow"})).await.ok();
    alice.send(&bob, json!({"body": "early"})).await;
    assert_eq!(bob.own("PUT", &entry, json!({"entry_type": "block"})).await.ok()["id"], allowed["id"]);
    alice.try_send(&bob, json!({"body": "late"})).await.refused(403, "acl_denied");
    assert_eq!(bob.poll("").await.bodies(), json!(["early"]));
    bob.own("PUT", "/acl/nobody", json!({"entry_type": "block"})).await.invalid("peerKey");
}
