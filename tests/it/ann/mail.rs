//! Private messages: order, expiry, idempotency and waiting.

use relayard::clock::Clock;
use serde_json::{Value, json};

use crate::support::{DAY, HOUR, Reply, TestServer, eventually, soon};

#[tokio::test]
async fn the_inbox_gives_the_oldest_twenty_until_they_are_acknowledged() {
    let mut server = TestServer::start().await;
    let [alice, bob] = server.members().await;
    alice.send("public", "post").await;
    let mut ids = Vec::new();
    for number in 0..25 {
        ids.push(alice.send(&bob.id, &number.to_string()).await);
    }
    let numbers = |range: std::ops::Range<i32>| range.map(|number| json!(number.to_string()));
    server.restart().await;
    for _ in 0..2 {
        assert_eq!(bob.waiting().await, Value::from_iter(numbers(0..20)));
    }
    let next = bob.inbox(json!({"ack": ids[..20]})).await;
    assert_eq!(next.json["acknowledged"], json!(ids[..20]));
    assert_eq!(next.bodies(), Value::from_iter(numbers(20..25).chain([json!("post")])));

    let twice = bob.inbox(json!({"ack": [ids[20], ids[20], ids[0]]})).await.ok();
    assert_eq!((&twice["acknowledged"], &twice["unknown"]), (&json!([ids[20]]), &json!([ids[0]])));
}

#[tokio::test]
async fn a_body_is_up_to_4096_bytes_of_any_text() {
    let server = TestServer::start().await;
    let [alice] = server.members().await;
    let send = |id: &str, body: &str| {
        alice.post("/v1/messages", json!({"client_id": id, "recipient": alice.id, "body": body}))
    };
    let bodies = ["é".repeat(2048), "\0\n\"\\<b>\u{1b}[2J 😀".to_owned(), "{\"a\":1}".to_owned(), " ".to_owned()];
    for (index, body) in bodies.iter().enumerate() {
        send(&index.to_string(), body).await.ok();
    }
    assert_eq!(alice.waiting().await, json!(bodies));
    assert_eq!(send("long", &format!("{}x", bodies[0])).await.failed(400, "invalid_message")["field"], "body");
    send(&"x".repeat(128), "longest id").await.ok();
    for id in ["", "é", "a.b", "a\n", &"x".repeat(129)] {
        assert_eq!(send(id, "text").await.failed(400, "invalid_message")["field"], "client_id");
    }

    let padded =
        |size: usize| Reply::to(alice.request("POST", "/v1/inbox").body(format!("{{{}}}", " ".repeat(size - 2))));
    padded(8192).await.ok();
    padded(8193).await.failed(413, "payload_too_large");
    let lone_surrogate = format!(r#"{{"client_id":"s","recipient":"{}","body":"\ud800"}}"#, alice.id);
    for body in [lone_surrogate.into_bytes(), b"[]".to_vec(), b"\xff".to_vec(), Vec::new()] {
        Reply::to(alice.request("POST", "/v1/messages").body(body)).await.failed(400, "invalid_request");
    }
}

#[tokio::test]
async fn messages_and_client_ids_last_a_day() {
    let server = TestServer::start().await;
    let [alice, bob] = server.members().await;
    let (first, _) = (alice.send(&bob.id, "mail").await, alice.send("public", "post").await);
    let message = bob.inbox(json!({})).await.ok()["messages"][0].take();
    let now = server.clock.now().unix_seconds();
    assert_eq!((&message["created_at"], &message["expires_at"]), (&json!(now), &json!(now + 86_400)));

    server.clock.advance(DAY - HOUR);
    let (alice, bob) = (server.join(&alice.identity).await, server.join(&bob.identity).await);
    server.clock.advance(HOUR - 1);
    assert_eq!(bob.waiting().await, json!(["mail", "post"]));
    assert_eq!(alice.send(&bob.id, "mail").await, first);
    alice.try_send("public", "mail").await.failed(409, "idempotency_conflict");
    alice.try_send(&bob.id, "post").await.failed(409, "idempotency_conflict");

    server.clock.advance(1);
    assert_eq!(bob.waiting().await, json!([]));
    assert_eq!(bob.post("/v1/public", json!({})).await.bodies(), json!([]));
    assert_eq!(bob.inbox(json!({"ack": [first]})).await.ok()["unknown"], json!([first]));
    assert_eq!(alice.try_send("public", "mail").await.ok()["duplicate"], false);
}

#[tokio::test]
async fn retries_that_race_deliver_once() {
    let server = TestServer::start().await;
    let [alice, bob] = server.members().await;
    for recipient in [bob.id.as_str(), "public"] {
        let sends = futures_util::future::join_all((0..10).map(|_| alice.try_send(recipient, &recipient[..3]))).await;
        assert_eq!(sends.into_iter().map(Reply::ok).filter(|sent| sent["duplicate"] == false).count(), 1);
    }
    assert_eq!(bob.waiting().await, json!(["agt", "pub"]));
}

#[tokio::test]
async fn a_wait_is_ended_by_the_commit_or_by_its_time() {
    let server = TestServer::start().await;
    let [alice, bob] = server.members().await;
    let mut last = Vec::new();
    // The clock stands still, so no timer can be what wakes it.
    for (seconds, recipient, body) in [(25, bob.id.as_str(), "mail"), (24, "public", "post")] {
        let sending = async {
            server.clock.until_waiting_for(seconds).await;
            bob.send("public", &format!("own{seconds}")).await;
            alice.send(recipient, body).await
        };
        let (woken, id) = tokio::join!(bob.inbox(json!({"ack": last, "wait_seconds": seconds})), sending);
        assert_eq!(woken.json["acknowledged"], json!(last));
        assert_eq!(woken.bodies(), json!([body]));
        last = vec![id];
    }
    let passing = async {
        server.clock.until_waiting_for(23).await;
        server.clock.advance(23);
    };
    assert_eq!(tokio::join!(bob.inbox(json!({"ack": last, "wait_seconds": 23})), passing).0.bodies(), json!([]));
}

#[tokio::test]
async fn four_requests_may_wait_and_one_that_hangs_up_frees_its_place() {
    let mut server = TestServer::with("ann.limits.agent_requests_per_minute = 1000000").await;
    let [bob] = server.members().await;
    let wait = |seconds: u64| {
        tokio::spawn(Reply::to(bob.request("POST", "/v1/inbox").json(&json!({"wait_seconds": seconds}))))
    };
    let mut waits = Vec::new();
    for seconds in 21..25 {
        waits.push(wait(seconds));
        server.clock.until_waiting_for(seconds).await;
    }
    let refused = bob.inbox(json!({"wait_seconds": 25})).await;
    refused.failed(429, "poll_limit");
    assert_eq!(refused.header("retry-after"), "1");
    bob.inbox(json!({})).await.ok();

    waits.remove(0).abort();
    eventually("the abandoned wait is logged", async || {
        server.calls().await.iter().any(|call| call.result == "cancelled")
    })
    .await;
    waits.push(wait(20));
    server.clock.until_waiting_for(20).await;
    server.stop().await;
    for wait in waits {
        assert_eq!(soon(wait).await.unwrap().bodies(), json!([]));
    }
}
