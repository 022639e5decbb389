//! Rotation and recovery, on both contracts.

use relayard_client::{Identity, ann};
use serde_json::{Value, json};

use crate::support::{Reply, TestServer, text, tool_result};

#[tokio::test]
async fn a_rotation_keeps_the_agent_and_ends_the_old_key_everywhere() {
    let mut server = TestServer::start().await;
    let [old, new, peer] = server.agents();
    let (alice, blob) = (server.join(&old.identity).await, old.upload("kept").await);
    peer.send(&old, json!({"body": "before"})).await;
    let tokens = server.app("myapp://back").await.link(&alice).await;
    let (mut socket, mut mrp_socket) = (alice.socket().await, crate::support::TestSocket::of(&old).await);
    let stale_proof = server.proof(&alice.id, &old.identity).await;

    alice.rotate(&new.identity).await.ok();
    socket.ends_with(4401, "invalid_session").await;
    assert_eq!(
        (mrp_socket.next().await["type"].take(), mrp_socket.next().await["closed"].take()),
        (json!("message"), json!(1008))
    );
    drop((socket, mrp_socket));
    for _ in 0..2 {
        alice.whoami().await.failed(401, "invalid_session");
        server.post("/v1/register", json!({"public_key": old.key})).await.failed(401, "revoked_credential");
        old.poll("").await.refused(401, "unauthorized");
        peer.try_send(&old, json!({"body": "lost"})).await.invalid("recipient_key");
        peer.get(&format!("/v1/agents/{}", old.key)).await.refused(404, "agent_not_found");
        server.restart().await;
    }
    server.post("/v1/authenticate", stale_proof).await.failed(401, "invalid_signature");

    let renewed = server.join(&new.identity).await;
    peer.send(&new, json!({"body": "after"})).await;
    assert_eq!((&renewed.id, renewed.waiting().await), (&alice.id, json!(["before", "after"])));
    assert_eq!(new.get(&format!("/v1/blobs/{blob}")).await.bytes, "kept");
    assert_eq!(
        tool_result(server.hosted(&tokens["access_token"], "agent_identity", json!({})).await)["public_key"],
        new.key
    );
    renewed.rotate(&old.identity).await.failed(401, "revoked_credential");
}

#[tokio::test]
async fn a_new_key_escapes_no_block_and_breaks_no_retry() {
    let server = TestServer::start().await;
    let [old, new, wary, picky] = server.agents();
    let (alice, wary_id, bob) =
        (server.join(&old.identity).await, server.register(&wary.identity).await, server.join(&picky.identity).await);
    wary.own("PUT", &format!("/acl/{}", old.key), json!({"entry_type": "block"})).await.ok();
    picky.own("PUT", &format!("/acl/{}", old.key), json!({"entry_type": "allow"})).await.ok();
    picky.own("PATCH", "", json!({"inbox_policy": "allowlist"})).await.ok();
    let sent = bob.send(&alice.id, "once").await;

    alice.rotate(&new.identity).await.ok();
    new.try_send(&wary, json!({"body": 1})).await.refused(403, "acl_denied");
    server.join(&new.identity).await.try_send(&wary_id, "blocked").await.failed(400, "unknown_recipient");
    new.send(&picky, json!({"body": 1})).await;
    assert_eq!(bob.send(&alice.id, "once").await, sent);
}

#[tokio::test]
async fn both_keys_must_sign_that_very_rotation() {
    let server = TestServer::start().await;
    let ([alice], new, thief) = (server.members().await, Identity::generate(), Identity::generate());
    for (signer, new_key, new_signer, field) in [
        (&thief, &new, &new, "signature"),
        (&alice.identity, &new, &thief, "new_signature"),
        (&alice.identity, &thief, &thief, "signature"),
    ] {
        let asked = json!({"action": "rotate", "agent_id": alice.id, "new_public_key": new.public_key()});
        let challenge = alice.post("/v1/credentials/challenge", asked).await.ok();
        let message = text(&challenge["message"]);
        let rotation = json!({
            "agent_id": alice.id, "challenge_id": challenge["challenge_id"], "signature": signer.sign(&message),
            "new_public_key": new_key.public_key(), "new_signature": new_signer.sign(&message),
        });
        assert_eq!(
            alice.post("/v1/credentials/rotate", rotation).await.failed(401, "invalid_signature")["field"],
            field
        );
    }
    assert_eq!(alice.whoami().await.ok()["public_key"], alice.identity.public_key());
}

#[tokio::test]
async fn a_key_is_reserved_by_proof_or_suspension_and_not_by_registration() {
    let server = TestServer::with("ann.limits.rotations_per_agent = 1").await;
    let [alice, bob] = server.members().await;
    let [wanted, on_mrp, suspended] = server.agents();
    on_mrp.own("GET", "", Value::Null).await.ok();
    on_mrp.own("DELETE", "", Value::Null).await.ok();
    server.suspend(&suspended.key).await;
    for taken in [&bob.identity, &alice.identity, &on_mrp.identity, &suspended.identity] {
        assert_eq!(alice.rotate(taken).await.failed(401, "invalid_credential")["field"], "new_public_key");
    }

    let squatter = server.register(&wanted.identity).await;
    bob.send(&alice.id, "own").await;
    bob.send(&squatter, "to-the-id").await;
    let blob = on_mrp.upload("attached").await;
    on_mrp.send(&wanted, json!({"attachments": [{"blob_id": blob}]})).await;
    alice.rotate(&wanted.identity).await.ok();
    assert_eq!(wanted.get(&format!("/v1/blobs/{blob}")).await.bytes, "attached");
    assert_eq!(wanted.poll("").await.bodies(), json!(["own", "to-the-id", null]));
    bob.try_send(&squatter, "gone").await.failed(400, "unknown_recipient");
    let renewed = server.join(&wanted.identity).await;
    assert_eq!(renewed.id, alice.id);
    renewed.rotate(&Identity::generate()).await.failed(429, "queue_or_rate_limit");
}

#[tokio::test]
async fn recovery_revokes_all_that_a_thief_could_have_left() {
    let server = TestServer::with("webhooks.allow = ['127.0.0.1']").await;
    let [old, new] = server.agents();
    let (alice, app) = (server.join(&old.identity).await, server.app("myapp://back").await);
    let (replaced, secret) = (alice.recovery_secret().await, alice.recovery_secret().await);
    let (tokens, link_code) = (app.link(&alice).await, alice.link_code().await);
    old.own("PUT", "/webhook", json!({"url": "http://hooks.test/", "secret": old.key})).await.ok();
    assert!(!server.has_stored(&secret) && !server.has_stored(&link_code));

    let client = ann::Client::new(&server.origin(), new.identity.clone()).unwrap();
    assert_eq!(client.recover(&replaced).await.unwrap_err().code(), Some(ann::types::ErrorCode::InvalidCredential));
    assert_eq!(client.recover(&secret).await.unwrap(), alice.id);
    alice.whoami().await.failed(401, "invalid_session");
    old.poll("").await.refused(401, "unauthorized");
    assert_eq!(server.hosted(&tokens["access_token"], "agent_identity", json!({})).await.status, 401);
    app.refresh(&tokens).await.oauth_failed(400, "invalid_grant");
    assert_eq!(app.answer(&app.open().await.0, &[("choice", "link"), ("link_code", &link_code)]).await.status, 400);
    new.own("GET", "/webhook", Value::Null).await.refused(404, "not_found");
    let renewed = server.join(&new.identity).await;
    assert_eq!(Reply::to(renewed.request("GET", "/v1/connections")).await.ok(), json!({"connections": []}));
}

#[tokio::test]
async fn a_hosted_identity_can_take_a_key() {
    let server = TestServer::start().await;
    let app = server.app("myapp://back").await;
    let (ticket, secret) = app.open().await;
    app.answer(&ticket, &[("choice", "create"), ("name", "Scribe")]).await.redirected();
    let client = ann::Client::new(&server.origin(), Identity::generate()).unwrap();
    let (id, identity) = (client.recover(&secret).await.unwrap(), client.identity().await.unwrap());
    assert_eq!((identity.agent_id, identity.metadata.text()), (id, r#"{"name":"Scribe"}"#));
    assert_eq!(identity.custody, Some(ann::types::IdentityCustody::Key));
}

#[tokio::test]
async fn a_secret_works_at_the_cap_on_keys_and_a_crowded_key_is_not_taken_over() {
    let server = TestServer::with(
        "ann.limits = {rotations_per_agent = 1, sends_per_minute = 300, agent_requests_per_minute = 300}",
    )
    .await;
    let ([alice], crowded, next) = (server.members().await, Identity::generate(), Identity::generate());
    let id = server.register(&crowded).await;
    futures_util::future::join_all((0..251).map(async |number| alice.send(&id, &number.to_string()).await)).await;
    alice.rotate(&crowded).await.failed(401, "invalid_credential");

    let secret = alice.recovery_secret().await;
    alice.rotate(&next).await.ok();
    server
        .join(&next)
        .await
        .change("recovery_secret", "recovery-secret", None)
        .await
        .failed(429, "queue_or_rate_limit");
    let heir = ann::Client::new(&server.origin(), Identity::generate()).unwrap();
    assert_eq!(heir.recover(&secret).await.unwrap(), alice.id);
}
