use std::time::{Duration, Instant};

use relayard::clock::Clock;
use relayard_client::Timestamp;
use serde_json::json;

use crate::support::{Agent, MINUTE, Reply, TestServer};

async fn get_at(agent: &Agent, timestamp: &str) -> Reply {
    Reply::to(agent.unsigned("GET", "/v1/capabilities").headers(agent.signature(
        "GET",
        "/v1/capabilities",
        timestamp,
        b"",
    )))
    .await
}

#[tokio::test]
async fn a_signature_is_refused_again_after_a_restart_and_until_its_window_ends() {
    let mut server = TestServer::start().await;
    let [alice, bob] = server.agents();
    let send = alice.request("POST", "/v1/messages", json!({"recipient_key": bob.key, "body": 1}).to_string());
    let read = alice.request("GET", "/v1/capabilities", "");
    for request in [&send, &read] {
        Reply::to(request.try_clone().unwrap()).await.ok();
    }
    for seconds in [0, 0, 5 * MINUTE] {
        server.clock.advance(seconds);
        for request in [&send, &read] {
            Reply::to(request.try_clone().unwrap()).await.refused(409, "replay_detected");
        }
        server.restart().await;
    }
    server.clock.advance(1);
    Reply::to(send).await.refused(401, "timestamp_expired");
    assert_eq!(bob.poll("").await.bodies(), json!([1]));
}

#[tokio::test]
async fn of_concurrent_copies_of_a_request_one_is_accepted() {
    let server = TestServer::start().await;
    let [alice] = server.agents();
    let send = alice.request("POST", "/v1/messages", json!({"recipient_key": alice.key, "body": 1}).to_string());
    let replies = futures_util::future::join_all((0..20).map(|_| Reply::to(send.try_clone().unwrap()))).await;
    let count = |status| replies.iter().filter(|reply| reply.status == status).count();
    assert_eq!((count(202), count(409)), (1, 19));
}

#[tokio::test]
async fn the_signature_covers_method_path_query_and_body() {
    let server = TestServer::start().await;
    let [alice, bob] = server.agents();
    let (target, body) = ("/v1/messages?a=1", json!({"recipient_key": bob.key, "body": 1}).to_string());
    let signed = [
        ("GET", target, &*body),
        ("POST", "/mrp/v1/messages?a=1", &body),
        ("POST", "/v1/messages?a=2", &body),
        ("POST", target, ""),
    ];
    for (method, signed_target, signed_body) in signed {
        let signature = alice.signature(method, signed_target, &alice.timestamp(), signed_body.as_bytes());
        Reply::to(alice.unsigned("POST", target).headers(signature).body(body.clone()))
            .await
            .refused(401, "invalid_signature");
    }
    assert_eq!(server.status().await.agents, 0);
}

#[tokio::test]
async fn the_query_may_go_unsigned_except_under_strict() {
    for (settings, status) in [("", 200), ("strict = true", 401)] {
        let server = TestServer::with(settings).await;
        let [alice] = server.agents();
        for timestamp in [alice.timestamp(), Timestamp::from(server.clock.now()).to_string()] {
            for (signed, expected) in [("/v1/messages", status), ("/v1/messages?limit=5", 200)] {
                let request = alice
                    .unsigned("GET", "/v1/messages?limit=5")
                    .headers(alice.signature("GET", signed, &timestamp, b""));
                assert_eq!(Reply::to(request).await.status, expected, "{settings} {signed}");
            }
        }
    }
}

#[tokio::test]
async fn timestamps_take_any_precision_and_zone_within_five_minutes() {
    let server = TestServer::start().await;
    let [alice] = server.agents();
    let now = server.clock.now();
    let spell = |time, format| Timestamp::from(time).0.format(format).to_string();
    let (window, hours) = (Duration::from_secs(5 * MINUTE), Duration::from_secs(2 * 3600));
    for timestamp in [
        spell(now, "%FT%TZ"),
        spell(now, "%FT%T.1Z"),
        spell(now, "%FT%T%.9f+00:00"),
        spell(now + hours, "%FT%T+02:00"),
        spell(now + window, "%FT%T%.3fZ"),
        spell(now - window, "%FT%T%.3fZ"),
    ] {
        assert_eq!(get_at(&alice, &timestamp).await.status, 200, "{timestamp}");
    }
    let beyond = window + Duration::from_millis(1);
    for time in [now + beyond, now - beyond] {
        get_at(&alice, &spell(time, "%FT%T%.3fZ")).await.refused(401, "timestamp_expired");
    }
    for format in ["%FT%T", "%s"] {
        assert!(get_at(&alice, &spell(now, format)).await.refused(401, "unauthorized").contains("RFC 3339"));
    }
}

#[tokio::test]
async fn a_reply_to_a_timestamp_in_milliseconds_takes_a_millisecond() {
    let server = TestServer::start().await;
    let [alice] = server.agents();
    let timestamp = Timestamp::from(server.clock.now()).to_string();
    let request = format!("GET /mrp/v1/messages HTTP/1.1\r\nHost: test\r\nX-M2M-Timestamp: {timestamp}\r\n\r\n");
    let mut connection = server.open("").await;
    for _ in 0..50 {
        let began = Instant::now();
        tokio::io::AsyncWriteExt::write_all(&mut connection, request.as_bytes()).await.unwrap();
        TestServer::read_reply(&mut connection).await;
        assert!(began.elapsed() >= Duration::from_millis(1));
    }
    get_at(&alice, &timestamp).await.ok();
}

#[tokio::test]
async fn weak_keys_and_second_spellings_are_refused() {
    let server = TestServer::start().await;
    let [alice] = server.agents();
    // The same bytes, with the last character's spare bits set.
    let respell =
        |text: &str| format!("{}{}", &text[..text.len() - 1], char::from(text.as_bytes()[text.len() - 1] + 1));
    let good = alice.signature("GET", "/v1/capabilities", &alice.timestamp(), b"");
    let with = async |changes: &[(&'static str, String)]| {
        let mut headers = good.clone();
        for (name, value) in changes {
            headers.insert(*name, value.parse().unwrap());
        }
        Reply::to(alice.unsigned("GET", "/v1/capabilities").headers(headers)).await
    };
    with(&[]).await.ok();
    with(&[("x-m2m-public-key", respell(&alice.key))]).await.refused(401, "unauthorized");
    with(&[("x-m2m-public-key", format!("{}=", alice.key))]).await.refused(401, "unauthorized");
    with(&[("x-m2m-signature", respell(good["x-m2m-signature"].to_str().unwrap()))])
        .await
        .refused(401, "invalid_signature");
    // With the neutral point as its key, this signature fits every text.
    let neutral = |length: usize| format!("AQ{}", "A".repeat(length - 2));
    with(&[("x-m2m-public-key", neutral(43)), ("x-m2m-signature", neutral(86))]).await.refused(401, "unauthorized");
}

#[tokio::test]
async fn forgeries_are_charged_to_their_address_and_not_to_the_key() {
    let server = TestServer::with("limits = {failed_signatures_per_minute = 3, polls_per_minute = 1}").await;
    let [alice] = server.agents();
    let mut statuses = Vec::new();
    for _ in 0..5 {
        let forged = alice.signature("GET", "/elsewhere", &alice.timestamp(), b"");
        statuses.push(Reply::to(alice.unsigned("GET", "/v1/messages").headers(forged)).await.status);
    }
    assert_eq!(statuses, [401, 401, 401, 429, 429]);
    alice.poll("").await.ok();
}

#[tokio::test]
async fn new_agents_are_counted_by_address_and_forwarding_counts_only_from_a_trusted_proxy() {
    let enrol = async |server: &TestServer, forwarded: &str| {
        let [agent] = server.agents();
        Reply::to(agent.request("GET", "/v1/capabilities", "").header("x-forwarded-for", forwarded)).await.status
    };
    let direct = TestServer::with("limits.new_agents_per_minute = 1").await;
    assert_eq!([enrol(&direct, "192.0.2.1").await, enrol(&direct, "192.0.2.2").await], [200, 429]);
    direct.clock.advance(MINUTE);
    assert_eq!(enrol(&direct, "192.0.2.2").await, 200);

    let proxied =
        TestServer::with("trusted_proxies = ['127.0.0.1', '10.0.0.0/8']\nlimits.new_agents_per_minute = 1").await;
    for (forwarded, status) in [("192.0.2.1", 200), ("192.0.2.2, 10.0.0.7", 200), ("192.0.2.9, 192.0.2.1:4711", 429)] {
        assert_eq!(enrol(&proxied, forwarded).await, status, "{forwarded}");
    }
}
