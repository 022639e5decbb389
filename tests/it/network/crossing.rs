//! Mail from one contract reaches every way of receiving on the other.

use relayard_client::Identity;
use serde_json::{Value, json};

use crate::support::{Receiver, TestServer, TestSocket, eventually, text};

#[tokio::test]
async fn mrp_mail_reaches_an_ann_wait_socket_and_tool() {
    let server = TestServer::start().await;
    let ([alice], [bob]) = (server.agents(), server.members().await);
    let to_bob = alice.with_identity(bob.identity.clone());
    let send = async {
        server.clock.until_waiting_for(25).await;
        alice.send(&to_bob, json!({"body": "one"})).await
    };
    let (woken, first) = tokio::join!(bob.inbox(json!({"wait_seconds": 25})), send);
    assert_eq!(woken.bodies(), json!(["one"]));

    let mut socket = bob.socket().await;
    assert_eq!(socket.offered().await, json!(["one"]));
    alice
        .call("POST", "/v1/messages", format!(r#"{{"recipient_key":"{}","body":{{"n": 1e999}}}}"#, to_bob.key))
        .await
        .ok();
    assert_eq!(socket.offered().await, json!([r#"{"n": 1e999}"#]));

    let read = server.mcp("agent_get_inbox", json!({"session_token": bob.token, "ack": [first]})).await;
    assert_eq!((&read["acknowledged"], read["messages"].as_array().unwrap().len()), (&json!([first]), 1));
    assert_eq!(alice.status_of(&first).await, "delivered");
    alice.get(&format!("/v1/agents/{}", to_bob.key)).await.refused(404, "agent_not_found");
}

#[tokio::test]
async fn ann_mail_to_a_key_reaches_an_mrp_socket_and_webhook() {
    let server = TestServer::with("webhooks.allow = ['127.0.0.1']").await;
    let ([alice], [bob, carol], mut receiver) = (server.members().await, server.agents(), Receiver::start().await);
    alice.try_send(&bob.key, "early").await.failed(400, "unknown_recipient");
    let mut socket = TestSocket::of(&bob).await;
    alice.send(&bob.key, "pushed").await;
    let frame = socket.next().await.to_string();
    for part in [r#""body":"pushed""#, r#""content_type":"text/plain""#, alice.identity.public_key()] {
        assert!(frame.contains(part), "{frame}");
    }

    carol.own("PUT", "/webhook", json!({"url": receiver.url(), "secret": carol.key})).await.ok();
    alice.send(&carol.key, "hooked").await;
    assert!(receiver.next().await.answer(200).to_string().contains(r#""body":"hooked""#));
    let is_acknowledged = async || alice.try_send(&carol.key, "hooked").await.ok()["acknowledged"] == true;
    eventually("the delivery shows as acknowledged", is_acknowledged).await;
    assert_eq!(server.post("/v1/register", json!({"public_key": carol.key})).await.ok()["created"], true);
}

#[tokio::test]
async fn mail_entries_and_blobs_stay_through_a_rotation_and_the_old_key_gets_nothing() {
    let server = TestServer::start().await;
    let ([old, friend, pest], [sender]) = (server.agents(), server.members().await);
    let (blob, new) = (old.upload("kept").await, old.with_identity(Identity::generate()));
    old.own("PUT", &format!("/acl/{}", pest.key), json!({"entry_type": "block"})).await.ok();
    friend.own("PUT", &format!("/acl/{}", old.key), json!({"entry_type": "block"})).await.ok();
    let (member, before) = (server.join(&old.identity).await, sender.send(&old.key, "before").await);
    member.rotate(&new.identity).await.ok();

    sender.try_send(&old.key, "after").await.failed(400, "unknown_recipient");
    friend.try_send(&old, json!({"body": "after"})).await.invalid("recipient_key");
    old.poll("").await.refused(401, "unauthorized");
    // A retry is of the same message, by any of the agent's names.
    for name in [&old.key, &new.key, &member.id] {
        assert_eq!(sender.send(name, "before").await, before);
    }
    assert_eq!(new.poll("").await.bodies(), json!(["before"]));
    assert_eq!(new.get(&format!("/v1/blobs/{blob}")).await.bytes, "kept");
    pest.try_send(&new, json!({"body": "x"})).await.refused(403, "acl_denied");
    new.try_send(&friend, json!({"body": "x"})).await.refused(403, "acl_denied");

    let entry = format!("/acl/{}", new.key);
    assert_eq!(text(&friend.own("GET", &entry, Value::Null).await.ok()["entry_type"]), "block");
    friend.own("PUT", &entry, json!({"entry_type": "allow"})).await.ok();
    new.send(&friend, json!({"body": "x"})).await;
    friend.own("DELETE", &format!("/acl/{}", old.key), Value::Null).await.ok();
    friend.own("GET", &entry, Value::Null).await.refused(404, "not_found");
}
