use relayard::clock::Clock;
use serde_json::json;

use crate::support::{Agent, TestServer, TestSocket, eventually};

/// Sends messages that each count as 1,000 bytes until one is refused. Returns how many were not, and the reason.
async fn fill(sender: &Agent, recipient: &Agent) -> (usize, String) {
    let envelope = 256 + "application/json".len() + 2;
    for count in 0..100 {
        let reply = sender.try_send(recipient, json!({"body": "x".repeat(1000 - envelope), "expires_in": 3600})).await;
        if reply.status != 202 {
            return (count, reply.refused(507, "insufficient_storage").to_owned());
        }
    }
    panic!("nothing was refused");
}

#[tokio::test]
async fn sends_are_limited_in_a_sliding_minute_over_http_and_sockets_together() {
    let server = TestServer::start().await;
    let [alice, bob] = server.agents();
    let resets_at = (server.clock.now().0 + 60_999) / 1000;
    for (seconds, sends) in [(0, 0..10), (40, 10..30)] {
        server.clock.advance(seconds);
        for count in sends {
            let reply = alice.try_send(&bob, json!({"body": 1})).await;
            let headers = ["limit", "remaining", "reset"]
                .map(|name| reply.header(&format!("x-ratelimit-{name}")).parse::<i64>().unwrap());
            assert_eq!((reply.status, headers), (202, [30, 29 - count, resets_at]));
        }
    }
    let refused = alice.try_send(&bob, json!({"body": 1})).await;
    refused.refused(429, "rate_limit_exceeded");
    assert_eq!([refused.header("retry-after"), refused.header("x-ratelimit-remaining")], ["20", "0"]);
    let over_socket =
        TestSocket::of(&alice).await.ask(json!({"type": "send", "recipient_key": bob.key, "body": 1})).await;
    assert_eq!(over_socket["code"], "rate_limit_exceeded");

    alice.own("DELETE", "", json!(null)).await.ok();
    alice.try_send(&bob, json!({"body": 1})).await.refused(429, "rate_limit_exceeded");
    assert_eq!(alice.poll("").await.header("x-ratelimit-remaining"), "119");
    bob.send(&alice, json!({"body": 1})).await;
    server.clock.advance(20);
    assert_eq!(alice.try_send(&bob, json!({"body": 1})).await.header("x-ratelimit-remaining"), "9");
}

#[tokio::test]
async fn the_limit_scale_multiplies_limits_and_no_bound_of_a_schema() {
    let server = TestServer::with("limit_scale = 2.5").await;
    let [alice] = server.agents();
    assert_eq!(alice.poll("").await.header("x-ratelimit-limit"), "300");
    assert_eq!(alice.get("/v1/openapi.json").await.ok()["x-relayard-limits"]["sockets_per_agent"], 5);
    alice.poll("limit=101").await.invalid("limit");
}

#[tokio::test]
async fn no_other_sender_fills_more_than_half_of_an_inbox() {
    let server = TestServer::with("limits = {inbox_bytes = 32000, sends_per_minute = 1000}").await;
    let [alice, bob, carol, dave] = server.agents();
    for round in 0..3 {
        assert_eq!(fill(&alice, &bob).await, (16, "Your undelivered mail fills half of the recipient's inbox.".into()));
        // The first sixteenth of the inbox counts towards every sender's half.
        assert_eq!(fill(&carol, &bob).await.0, 14);
        assert_eq!(fill(&dave, &bob).await, (2, "The recipient's inbox is full.".into()));
        if round == 0 {
            bob.poll("").await.ok();
        } else {
            server.clock.advance(3600);
            eventually("the mail has expired", async || server.status().await.stored_bytes == 0).await;
        }
    }
    assert_eq!(fill(&bob, &bob).await.0, 32);
}

#[tokio::test]
async fn one_sender_cannot_fill_the_relay_with_mail_that_is_read() {
    let server = TestServer::with("limits.sent_bytes_per_agent = 5000").await;
    let [alice, bob, carol] = server.agents();
    assert_eq!(fill(&alice, &bob).await.0, 5);
    bob.poll("").await.ok();
    assert!(fill(&alice, &carol).await.1.starts_with("Your unexpired mail fills your quota"));
    assert_eq!(fill(&carol, &bob).await.0, 5);
    bob.own("DELETE", "", json!(null)).await.ok();
    assert_eq!(fill(&alice, &carol).await.0, 5);
}

#[tokio::test]
async fn changes_to_large_public_profiles_are_limited_and_other_changes_are_not() {
    let server = TestServer::with("limits.large_profile_changes_per_minute = 1").await;
    let [alice, bob] = server.agents();
    let capabilities = vec![json!({"name": "n", "description": "x".repeat(1024), "tags": []}); 5];
    let large = json!({"visibility": "public", "capabilities": capabilities});
    for _ in 0..2 {
        alice.own("PATCH", "", large.clone()).await.ok();
    }
    bob.own("PATCH", "", large).await.refused(429, "rate_limit_exceeded");
    bob.own("PATCH", "", json!({"capabilities": capabilities})).await.ok();
    alice.own("PATCH", "", json!({"inbox_policy": "closed"})).await.ok();
}

#[tokio::test]
async fn under_strict_one_sender_may_fill_an_inbox() {
    let server = TestServer::with("strict = true\nlimits.inbox_bytes = 8000").await;
    let [alice, bob] = server.agents();
    assert_eq!(fill(&alice, &bob).await.0, 8);
}

#[tokio::test]
async fn mail_and_blobs_share_the_total_across_a_restart() {
    let mut server = TestServer::with("limits.total_bytes = 5000").await;
    let [alice, bob] = server.agents();
    let blob = alice.upload(vec![0; 2000]).await;
    assert_eq!(fill(&alice, &bob).await, (3, "The relay's storage is full.".into()));
    server.restart().await;
    bob.call("POST", "/v1/blobs", "x").await.refused(507, "insufficient_storage");
    alice.call("DELETE", &format!("/v1/blobs/{blob}"), "").await.ok();
    assert_eq!(fill(&bob, &alice).await.0, 2);
}
