//! Registration, challenges and sessions.

use relayard::clock::Clock;
use relayard_client::Identity;
use serde_json::{Value, json};

use crate::support::{DAY, Reply, TestServer, text};

#[tokio::test]
async fn a_challenge_is_six_exact_lines_for_the_origin_that_was_used() {
    let server = TestServer::start().await;
    let (id, port) = (server.register(&Identity::generate()).await, server.address().port());
    for (host, origin) in [("localhost:1", format!("http://localhost:{port}")), ("evil.example", server.origin())] {
        let ask = server.request("POST", "/v1/authenticate").header("host", host);
        let challenge = Reply::to(ask.json(&json!({"phase": "challenge", "agent_id": id}))).await.ok();
        let (challenge_id, expires) = (text(&challenge["challenge_id"]), server.clock.now().unix_seconds() + 120);
        let expected = format!(
            "agent-native-network/v0.1\norigin:{origin}\naction:authenticate\nsubject:{id}\nchallenge:{challenge_id}\nexpires:{expires}"
        );
        assert_eq!((&challenge["message"], &challenge["expires_at"]), (&json!(expected), &json!(expires)));
    }
}

#[tokio::test]
async fn a_challenge_lasts_two_minutes_whatever_strangers_ask_for() {
    let (server, key) = (TestServer::start().await, Identity::generate());
    let id = server.register(&key).await;
    let (first, second) = (server.proof(&id, &key).await, server.proof(&id, &key).await);
    for _ in 0..100 {
        server
            .post("/v1/authenticate", server.proof(&id, &Identity::generate()).await)
            .await
            .failed(401, "invalid_signature");
    }
    server.clock.advance(119);
    server.post("/v1/authenticate", first).await.ok();
    server.clock.advance(1);
    server.post("/v1/authenticate", second).await.failed(401, "invalid_challenge");
}

#[tokio::test]
async fn any_attempt_spends_a_challenge_and_only_one_of_several_wins() {
    let (server, key) = (TestServer::start().await, Identity::generate());
    let id = server.register(&key).await;
    for (field, value, code) in
        [("signature", "not base64", "invalid_signature"), ("message", "other", "invalid_challenge")]
    {
        let proof = server.proof(&id, &key).await;
        let mut spoiled = proof.clone();
        spoiled[field] = json!(value);
        assert_eq!(server.post("/v1/authenticate", spoiled).await.failed(401, code)["field"], field);
        server.post("/v1/authenticate", proof).await.failed(401, "invalid_challenge");
    }
    let proof = server.proof(&id, &key).await;
    let replies = futures_util::future::join_all((0..8).map(|_| server.post("/v1/authenticate", proof.clone()))).await;
    assert_eq!(replies.iter().filter(|reply| reply.status == 200).count(), 1);
}

#[tokio::test]
async fn sessions_last_a_day_and_outlive_a_restart_as_digests() {
    let mut server = TestServer::start().await;
    let [alice] = server.members().await;
    assert_eq!(alice.session["expires_at"], server.clock.now().unix_seconds() + 86_400);
    let proof = server.proof(&alice.id, &alice.identity).await;
    let second = text(&server.post("/v1/authenticate", proof.clone()).await.ok()["session_token"]);

    server.restart().await;
    server.post("/v1/authenticate", proof).await.failed(401, "invalid_challenge");
    assert!(!server.has_stored(&alice.token[36..]) && !server.has_stored(&second[36..]));
    server.clock.advance(DAY - 1);
    alice.whoami().await.ok();
    server.clock.advance(1);
    alice.whoami().await.failed(401, "invalid_session");
}

#[tokio::test]
async fn a_sign_in_counts_what_waits_and_records_the_proof() {
    let server = TestServer::start().await;
    let [alice, bob] = server.members().await;
    let (created_at, _socket) = (server.clock.now().unix_seconds(), bob.socket().await);
    let (read, _) = (alice.send(&bob.id, "read").await, alice.send(&bob.id, "unread").await);
    let (seen, _, _) =
        (alice.send("public", "seen").await, alice.send("public", "new").await, bob.send("public", "own").await);
    bob.inbox(json!({"ack": [read, seen]})).await.ok();
    server.clock.advance(3);

    let again = server.join(&bob.identity).await;
    assert_eq!((&again.session["pending"], &again.session["connections"]), (&json!(2), &json!(1)));
    let identity = bob.whoami().await.ok();
    assert_eq!((&identity["created_at"], &identity["last_verified_at"]), (&json!(created_at), &json!(created_at + 3)));
    assert_eq!((&identity["metadata"], &identity["custody"]), (&json!({}), &json!("key")));
    let card = text(&identity["card"]);
    assert!([&bob.id, &server.origin()].iter().all(|part| card.contains(*part)), "{card}");
    assert!(!card.contains(bob.identity.public_key()) && !card.contains(&bob.token), "{card}");
}

#[tokio::test]
async fn metadata_is_measured_in_its_compact_form_and_kept_exactly() {
    let server = TestServer::start().await;
    let register = async |key: &Identity, metadata: String| {
        let body = format!(r#"{{"public_key": "{}", "metadata": {metadata}}}"#, key.public_key());
        Reply::to(server.request("POST", "/v1/register").body(body)).await
    };
    // As Python writes it: 1,020 two-byte letters, and eight bytes around them.
    let (key, full) = (Identity::generate(), format!(r#"{{ "a": "{}" }}"#, r"\u00e9".repeat(1020)));
    register(&key, full.replace("\"a\"", "\"ab\"")).await.failed(400, "invalid_metadata");
    register(&key, "null".into()).await.failed(400, "invalid_metadata");
    register(&key, full).await.ok();

    let key = Identity::generate();
    register(&key, r#"{"z":12345678901234567890123,"a":1}"#.into()).await.ok();
    assert!(server.join(&key).await.whoami().await.text().contains(r#"{"z":12345678901234567890123,"a":1}"#));
}

#[tokio::test]
async fn only_a_whole_usable_key_registers() {
    let server = TestServer::start().await;
    let honest = Identity::generate().public_key().to_owned();
    let no_point = "AgAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA";
    for key in [format!("{honest}="), honest[1..].to_owned(), no_point.to_owned(), format!("{}B", &honest[..42])] {
        server.post("/v1/register", json!({"public_key": key})).await.failed(400, "invalid_public_key");
    }
    server.post("/v1/register", json!({"public_key": "A".repeat(43)})).await.failed(400, "weak_public_key");

    let same = || server.post("/v1/register", json!({"public_key": honest}));
    let replies = futures_util::future::join_all((0..8).map(|_| same())).await;
    let replies: Vec<Value> = replies.into_iter().map(Reply::ok).collect();
    assert!(replies.iter().all(|reply| reply["agent_id"] == replies[0]["agent_id"]));
    assert_eq!(replies.iter().filter(|reply| reply["created"] == true).count(), 1);
}

#[tokio::test]
async fn a_token_counts_only_as_a_bearer_header() {
    let server = TestServer::start().await;
    let [alice] = server.members().await;
    server.get(&format!("/v1/identity?session_token={}", alice.token)).await.failed(401, "missing_session");
    let in_body = server.post("/v1/inbox", json!({"session_token": alice.token})).await;
    assert_eq!(in_body.failed(400, "invalid_request")["field"], "session_token");
    Reply::to(server.request("GET", "/v1/identity").header("authorization", format!("bearer  {}", alice.token)))
        .await
        .ok();
}

#[tokio::test]
async fn a_suspended_agent_can_neither_act_nor_be_written_to() {
    let server = TestServer::start().await;
    let [alice, bob] = server.members().await;
    alice.send(&bob.id, "before").await;
    let mut socket = bob.socket().await;
    server.suspend(&bob.id).await;
    socket.ends_with(4401, "invalid_session").await;
    bob.whoami().await.failed(401, "unknown_or_disabled_agent");
    for (path, body) in [
        ("/v1/authenticate", json!({"phase": "challenge", "agent_id": bob.id})),
        ("/v1/register", json!({"public_key": bob.identity.public_key()})),
    ] {
        server.post(path, body).await.failed(401, "unknown_or_disabled_agent");
    }
    alice.try_send(&bob.id, "during").await.failed(400, "unknown_recipient");
    assert_eq!(alice.try_send(&bob.id, "before").await.ok()["duplicate"], true);
    server.unsuspend(bob.identity.public_key()).await;
    assert_eq!(bob.waiting().await, json!(["before"]));
}

#[tokio::test]
async fn a_session_beyond_the_cap_ends_the_oldest_and_a_socket_signs_in_at_its_addresss_cost() {
    let server = TestServer::with("ann.limits = {sessions_per_agent = 2, api_requests_per_minute = 9}").await;
    server.clock.advance_to_next_minute();
    let [first] = server.members().await;
    let mut later = Vec::new();
    for _ in 0..2 {
        first.whoami().await.ok();
        server.clock.advance(1);
        later.push(server.join(&first.identity).await);
    }
    server.clock.advance(60);
    first.whoami().await.failed(401, "invalid_session");
    let mut socket = later[0].socket().await;
    for number in 2..10 {
        let frame = socket.call("agent_authenticate", json!({"phase": "challenge", "agent_id": first.id})).await;
        assert_eq!(frame["error"]["code"] == "rate_limited", number == 9, "{frame}");
    }
}
