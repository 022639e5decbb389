use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use hmac::{Hmac, KeyInit, Mac};
use relayard::clock::Clock;
use serde_json::{Value, json};

use crate::support::{Agent, HOUR, Receiver, Reply, TestServer, eventually};

const LOOPBACK: &str = "limit_scale = 10\nwebhooks.allow = ['127.0.0.1']";
/// The bytes 0 to 31.
const SECRET: &str = "AAECAwQFBgcICQoLDA0ODxAREhMUFRYXGBkaGxwdHh8";

async fn register(agent: &Agent, url: &str) -> Reply {
    agent.own("PUT", "/webhook", json!({"url": url, "secret": SECRET})).await
}

async fn webhook(agent: &Agent) -> Value {
    agent.own("GET", "/webhook", Value::Null).await.ok()
}

async fn hooked(server: &TestServer) -> ([Agent; 2], Receiver) {
    let (agents, receiver) = (server.agents(), Receiver::start().await);
    register(&agents[1], &receiver.url()).await.ok();
    (agents, receiver)
}

/// A webhook's mail goes one message at a time, so once a later message is delivered, the attempts before it are on record.
async fn settle(sender: &Agent, recipient: &Agent, receiver: &mut Receiver) {
    let id = sender.send(recipient, json!({"body": "marker"})).await;
    assert_eq!(receiver.next().await.answer(200)["message"]["body"], "marker");
    eventually("the marker is delivered", async || sender.status_of(&id).await == "delivered").await;
}

#[tokio::test]
async fn mail_is_posted_in_order_signed_both_ways_and_delivered_by_a_2xx() {
    let server = TestServer::with(LOOPBACK).await;
    let ([alice, bob], mut receiver) = hooked(&server).await;
    for number in 0..5 {
        alice.send(&bob, json!({"body": number})).await;
    }
    for number in 0..5 {
        let call = receiver.next().await;
        let header = |name: &str| call.request.headers()[name].to_str().unwrap();
        let sign = |prefix: String| {
            let mac = Hmac::<sha2::Sha256>::new_from_slice(&Vec::from_iter(0..32)).unwrap();
            mac.chain_update(prefix).chain_update(call.request.body()).finalize().into_bytes()
        };
        assert_eq!(header("x-m2m-webhook-signature"), hex::encode(sign(String::new())));
        let standard = sign(format!("{}.{}.", header("webhook-id"), server.clock.now().unix_seconds()));
        assert_eq!(header("webhook-signature"), format!("v1,{}", BASE64_STANDARD.encode(standard)));
        assert_eq!(call.json["delivery_id"], header("x-m2m-delivery-id"));
        assert_eq!(call.json["message"]["created_at"], header("x-m2m-webhook-timestamp"));
        assert_eq!(call.answer(204)["message"]["body"], number);
    }
    settle(&alice, &bob, &mut receiver).await;
    assert_eq!(bob.poll("").await.bodies(), json!([]));
}

#[tokio::test]
async fn failures_are_retried_on_schedule_across_restarts_and_the_mail_stays_pollable() {
    let mut server = TestServer::with(LOOPBACK).await;
    let ([alice, bob], mut receiver) = hooked(&server).await;
    alice.send(&bob, json!({"body": "stubborn"})).await;
    let first = receiver.next().await.answer(500);
    for delay in [5, 30, 120, 600, 3600] {
        settle(&alice, &bob, &mut receiver).await;
        server.restart().await;
        server.clock.advance(delay - 1);
        settle(&alice, &bob, &mut receiver).await;
        server.clock.advance(1 + delay / 5);
        assert_eq!(receiver.next().await.answer(404), first);
    }
    eventually("it has failed for good", async || webhook(&bob).await["consecutive_failures"] == 1).await;
    assert_eq!(server.status().await.queued_deliveries, 0);
    assert_eq!(bob.poll("").await.bodies(), json!(["stubborn"]));
    settle(&alice, &bob, &mut receiver).await;
    assert_eq!(webhook(&bob).await["consecutive_failures"], 0);
}

/// Lets every queued message use up its attempts. The clock moves only between them, or their leases would lapse.
async fn exhaust(server: &TestServer) {
    eventually("the queue is empty", async || {
        if server.count(&format!("webhooks WHERE due_at <= {}", server.clock.now().0)).await == 0 {
            server.clock.advance(2 * HOUR);
        }
        server.status().await.queued_deliveries == 0
    })
    .await;
}

#[tokio::test]
async fn ten_lost_messages_in_a_row_disable_a_webhook_until_it_is_set_again() {
    let server = TestServer::with(LOOPBACK).await;
    let [alice, bob] = server.agents();
    register(&bob, "https://unknown.test/").await.ok();
    for (messages, failures, enabled) in [(9, 9, true), (2, 10, false)] {
        for _ in 0..messages {
            alice.send(&bob, json!({"body": 1, "expires_in": 2_592_000})).await;
        }
        exhaust(&server).await;
        let state = webhook(&bob).await;
        assert_eq!((&state["consecutive_failures"], &state["enabled"]), (&json!(failures), &json!(enabled)));
    }
    alice.send(&bob, json!({"body": 1})).await;
    assert_eq!(server.status().await.queued_deliveries, 0);

    let mut receiver = Receiver::start().await;
    assert_eq!(register(&bob, &receiver.url()).await.ok()["enabled"], true);
    settle(&alice, &bob, &mut receiver).await;
}

#[tokio::test]
async fn a_slow_receiver_delays_nobody_else_and_gets_ten_seconds() {
    let server = TestServer::with(LOOPBACK).await;
    let ([alice, slow], mut slow_receiver) = hooked(&server).await;
    let ([_, quick], mut quick_receiver) = hooked(&server).await;
    for number in 0..50 {
        alice.send(&slow, json!({"body": number})).await;
    }
    let _unanswered = slow_receiver.next().await;
    settle(&alice, &quick, &mut quick_receiver).await;
    assert!(slow_receiver.is_idle());
    server.clock.advance(10);
    assert_eq!(slow_receiver.next().await.json["message"]["body"], 1);
}

#[tokio::test]
async fn a_slow_receiver_behind_many_webhooks_takes_only_its_share_of_attempts() {
    let server = TestServer::with(LOOPBACK).await;
    let (([alice, quick], mut quick_receiver), mut slow_receiver) = (hooked(&server).await, Receiver::start().await);
    for agent in server.agents::<70>() {
        register(&agent, &slow_receiver.url()).await.ok();
        alice.send(&agent, json!({"body": 1})).await;
    }
    let mut unanswered = Vec::new();
    for _ in 0..64 {
        unanswered.push(slow_receiver.next().await);
    }
    settle(&alice, &quick, &mut quick_receiver).await;
    assert!(slow_receiver.is_idle());

    unanswered.into_iter().for_each(|call| drop(call.answer(200)));
    eventually("they are on record", async || server.status().await.queued_deliveries == 6).await;
    server.clock.advance(1);
    for _ in 0..6 {
        slow_receiver.next().await.answer(200);
    }
}

#[tokio::test]
async fn an_attempt_that_a_shutdown_cuts_off_is_made_again() {
    let mut server = TestServer::with(LOOPBACK).await;
    let ([alice, bob], mut receiver) = hooked(&server).await;
    alice.send(&bob, json!({"body": 1})).await;
    let cut_off = receiver.next().await;
    server.restart().await;
    assert_eq!(receiver.next().await.json, cut_off.json);
}

#[tokio::test]
async fn mail_that_was_polled_or_is_for_a_suspended_agent_is_not_posted() {
    let server = TestServer::with(LOOPBACK).await;
    let ([alice, bob], mut receiver) = hooked(&server).await;
    alice.send(&bob, json!({"body": "polled"})).await;
    receiver.next().await.answer(503);
    bob.poll("").await.ok();
    server.suspend(&bob.key).await;
    alice.send(&bob, json!({"body": "held"})).await;

    let ([_, other], mut other_receiver) = hooked(&server).await;
    settle(&alice, &other, &mut other_receiver).await;
    assert!(receiver.is_idle());
    server.clock.advance(HOUR);
    server.unsuspend(&bob.key).await;
    assert_eq!(receiver.next().await.answer(200)["message"]["body"], "held");
}

#[tokio::test]
async fn a_redirect_is_a_failure_and_is_not_followed() {
    let server = TestServer::with(LOOPBACK).await;
    let (([alice, bob], mut receiver), elsewhere) = (hooked(&server).await, Receiver::start().await);
    let id = alice.send(&bob, json!({"body": 1})).await;
    receiver.next().await.answer_with(http::Response::builder().status(307).header("location", elsewhere.url()));
    settle(&alice, &bob, &mut receiver).await;
    assert!(elsewhere.is_idle());
    assert_eq!(alice.status_of(&id).await, "sent");
}

#[tokio::test]
async fn by_default_neither_an_address_nor_a_name_reaches_loopback() {
    let server = TestServer::start().await;
    let [alice, bob] = server.agents();
    let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    listener.set_nonblocking(true).unwrap();
    let port = listener.local_addr().unwrap().port();
    for url in [
        format!("https://127.0.0.1:{port}/"),
        format!("https://localhost:{port}/"),
        "http://hooks.test/".into(),
        "hooks.test".into(),
    ] {
        register(&bob, &url).await.invalid("url");
    }
    server.resolver.0.lock().insert("inside.test".into(), [127, 0, 0, 1].into());
    register(&bob, &format!("https://inside.test:{port}/")).await.ok();
    alice.send(&bob, json!({"body": 1, "expires_in": 2_592_000})).await;
    exhaust(&server).await;
    assert_eq!(webhook(&bob).await["consecutive_failures"], 1);
    assert_eq!(listener.accept().unwrap_err().kind(), std::io::ErrorKind::WouldBlock);
}

#[tokio::test]
async fn a_name_is_reached_while_its_address_is_listed() {
    let mut server = TestServer::with(LOOPBACK).await;
    let ([alice, bob], mut receiver) = hooked(&server).await;
    server.resolver.0.lock().insert("inside.test".into(), receiver.address.ip());
    register(&bob, &format!("http://inside.test:{}/", receiver.address.port())).await.ok();
    settle(&alice, &bob, &mut receiver).await;

    server.settings.webhooks.allow = vec!["127.0.0.2".parse().unwrap()];
    server.restart().await;
    alice.send(&bob, json!({"body": 1, "expires_in": 2_592_000})).await;
    exhaust(&server).await;
    assert!(receiver.is_idle());
}
