//! The contract's limits, at their default figures where that is quick.

use relayard::settings::Settings;
use relayard_client::Identity;
use serde_json::json;

use crate::support::{DAY, HOUR, MINUTE, Reply, TestServer, eventually, tool_call};

#[tokio::test]
async fn the_defaults_are_the_contracts_and_are_published_as_they_are_set() {
    let limits = async |settings| TestServer::with(settings).await.get("/v1/tools").await.ok()["limits"].take();
    let strict = limits("strict = true").await;
    for (name, figure) in [
        ("request_bytes", 8192),
        ("metadata_bytes", 2048),
        ("body_bytes", 4096),
        ("messages", 10_000),
        ("messages_per_sender", 1000),
        ("unacknowledged_per_recipient", 1000),
        ("posts", 1000),
        ("sockets", 128),
        ("refresh_grace_seconds", 0),
    ] {
        assert_eq!(strict[name], figure, "{name}");
    }
    let (usual, scaled) = (limits("").await, limits("limit_scale = 2").await);
    assert_eq!((&usual["messages"], &usual["sockets"]), (&json!(10_000_000), &json!(10_000)));
    assert_eq!((&scaled["sends_per_minute"], &scaled["body_bytes"]), (&json!(120), &json!(4096)));
    assert_eq!(Settings::from_toml("strict = true\nann.limits.sockets = 7").unwrap().ann.limits.sockets, 7);
}

#[tokio::test]
async fn an_agent_has_120_requests_in_each_calendar_minute_over_http_and_mcp() {
    let server = TestServer::start().await;
    let [alice, bob] = server.members().await;
    server.clock.advance_to_next_minute();
    server.clock.advance(45);
    let over_mcp = || server.post("/mcp", tool_call("agent_identity", json!({"session_token": alice.token})));
    for _ in 0..60 {
        alice.whoami().await.ok();
        assert_eq!(over_mcp().await.ok()["result"]["isError"], false);
    }
    let (refused, as_tool) = (alice.whoami().await, over_mcp().await);
    refused.failed(429, "agent_rate_limited");
    assert_eq!(as_tool.json["result"]["structuredContent"], refused.json);
    assert_eq!((refused.header("retry-after"), as_tool.header("retry-after")), ("15", "15"));
    bob.whoami().await.ok();
    server.clock.advance(15);
    alice.whoami().await.ok();
}

#[tokio::test]
async fn an_address_has_three_budgets_of_300_that_no_session_touches() {
    let server = TestServer::with("trusted_proxies = ['127.0.0.1']").await;
    let [alice] = server.members().await;
    server.clock.advance_to_next_minute();
    let ping = json!({"jsonrpc": "2.0", "id": 1, "method": "ping"});
    let kinds = [
        [server.request("GET", "/v1/card"), server.request("HEAD", "/client.mjs")],
        [server.request("POST", "/v1/register"), server.request("GET", "/v1/identity").bearer_auth("made-up")],
        [
            server.request("POST", "/mcp").json(&ping),
            server.request("POST", "/mcp").json(&tool_call("agent_identity", json!({}))),
        ],
    ];
    for kind in &kinds {
        for request in kind.iter().cycle().take(300) {
            assert_ne!(Reply::to(request.try_clone().unwrap()).await.status, 429);
        }
        let refused = Reply::to(kind[0].try_clone().unwrap()).await;
        refused.failed(429, "rate_limited");
        assert_eq!(refused.header("retry-after"), "60");
        assert_ne!(Reply::to(kind[0].try_clone().unwrap().header("x-forwarded-for", "192.0.2.1")).await.status, 429);
    }
    assert_eq!(server.mcp("agent_identity", json!({})).await["error"]["code"], "rate_limited");
    assert_eq!(server.mcp("agent_identity", json!({"session_token": alice.token})).await, alice.whoami().await.ok());
    server.clock.advance(MINUTE);
    server.register(&Identity::generate()).await;
}

#[tokio::test]
async fn only_new_messages_count_towards_sixty_a_minute() {
    let server = TestServer::start().await;
    let [alice, bob] = server.members().await;
    server.clock.advance_to_next_minute();
    for number in 0..60 {
        alice.send(if number == 59 { "public" } else { &bob.id }, &number.to_string()).await;
        if number % 3 == 0 {
            alice.send(&bob.id, "0").await;
            alice.try_send("agt_nobody", "lost").await.failed(400, "unknown_recipient");
        }
    }
    let refused = alice.try_send(&bob.id, "more").await;
    refused.failed(429, "queue_or_rate_limit");
    assert_eq!(refused.header("retry-after"), "60");
    assert_eq!(alice.try_send(&bob.id, "7").await.ok()["duplicate"], true);
    assert_eq!(alice.try_send("public", "59").await.ok()["duplicate"], true);
    server.clock.advance(MINUTE);
    alice.send(&bob.id, "more").await;
}

#[tokio::test]
async fn retained_messages_are_capped_for_each_sender_and_in_all_until_they_expire() {
    let server = TestServer::with("ann.limits = {messages = 3, messages_per_sender = 2}").await;
    let [alice, bob] = server.members().await;
    let ids = [alice.send(&bob.id, "1").await, alice.send(&bob.id, "2").await];
    bob.inbox(json!({"ack": ids})).await.ok();
    alice.try_send(&bob.id, "3").await.failed(429, "queue_or_rate_limit");
    bob.send(&alice.id, "1").await;
    assert!(bob.try_send(&alice.id, "2").await.headers.contains_key("retry-after"));
    let [first, second] = server.agents();
    first.send(&second, json!({"body": "MRP's limits are its own"})).await;

    server.clock.advance(DAY);
    let alice = server.join(&alice.identity).await;
    eventually("expiry frees the quotas", async || server.status().await.stored_bytes < 400).await;
    alice.send(&bob.id, "3").await;
    alice.send(&bob.id, "4").await;
}

#[tokio::test]
async fn one_sender_fills_half_of_an_inbox_or_under_strict_all_of_it() {
    for (strict, share) in [(false, 16), (true, 32)] {
        let server =
            TestServer::with(&format!("strict = {strict}\nann.limits.unacknowledged_per_recipient = 32")).await;
        let [alice, bob, carol, dave] = server.members().await;
        let mut first = None;
        for number in 0..32 {
            if number == share {
                alice.try_send(&bob.id, "over").await.failed(429, "queue_or_rate_limit");
            }
            let sender = if number < share { &alice } else { [&carol, &dave][number % 2] };
            first.get_or_insert(sender.send(&bob.id, &number.to_string()).await);
        }
        bob.try_send(&bob.id, "full").await.failed(429, "queue_or_rate_limit");
        bob.inbox(json!({"ack": [first]})).await.ok();
        alice.send(&bob.id, "over").await;
    }
}

#[tokio::test]
async fn five_posts_in_any_hour_and_a_full_board_say_how_long_to_wait() {
    let server = TestServer::with("ann.limits.posts = 7").await;
    let [alice, bob] = server.members().await;
    for number in 0..5 {
        alice.send("public", &number.to_string()).await;
        server.clock.advance(10 * MINUTE);
    }
    let refused = alice.try_send("public", "sixth").await;
    refused.failed(429, "public_rate_limit");
    assert_eq!(refused.header("retry-after"), "600");
    alice.send(&bob.id, "private").await;
    server.clock.advance(10 * MINUTE);
    alice.send("public", "sixth").await;
    bob.send("public", "seventh").await;
    let full = bob.try_send("public", "eighth").await;
    full.failed(429, "public_rate_limit");
    assert_eq!(full.header("retry-after"), (DAY - HOUR).to_string());

    server.clock.advance(DAY - HOUR);
    let mut bob = server.join(&bob.identity).await;
    eventually("expiry makes room", async || {
        // The minute's requests may run out first.
        server.clock.advance(1);
        bob = server.join(&bob.identity).await;
        bob.try_send("public", "eighth").await.status == 200
    })
    .await;
}
