//! `/v1/ws` over time, and at its limits.

use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::Message;

use crate::support::{DAY, TestServer, TestSocket, eventually, soon};

/// Asserts that no offer was on its way.
async fn settle(socket: &mut TestSocket) {
    assert_eq!(
        socket.ask(json!({"v": 1, "call": {"request_id": "s", "tool": "agent_identity"}})).await["request_id"],
        "s"
    );
}

#[tokio::test]
async fn messages_are_pushed_at_once_and_the_oldest_twenty_every_five_seconds() {
    let server = TestServer::start().await;
    let [alice, bob] = server.members().await;
    let mut ids = Vec::new();
    for number in 0..21 {
        ids.push(alice.send(&bob.id, &number.to_string()).await);
    }
    let oldest = Value::from_iter((0..20).map(|number| number.to_string()));
    let (mut socket, ready) = bob.greet().await;
    assert_eq!((&ready["pending"], &ready["expires_at"]), (&json!(21), &bob.session["expires_at"]));
    assert_eq!([socket.offered().await, socket.offered().await], [oldest.clone(), json!(["20"])]);
    for (recipient, body) in [(bob.id.as_str(), "mail"), ("public", "post")] {
        ids.push(alice.send(recipient, body).await);
        assert_eq!(socket.offered().await, json!([body]));
    }
    server.clock.advance(4);
    settle(&mut socket).await;
    server.clock.advance(1);
    assert_eq!(socket.offered().await, oldest);

    bob.inbox(json!({"ack": ids[..20]})).await.ok();
    server.clock.advance(5);
    assert_eq!(socket.offered().await, json!(["20", "mail", "post"]));
    assert_eq!(bob.socket().await.offered().await, json!(["20", "mail", "post"]));
    let emptied = socket.call("agent_get_inbox", json!({"ack": ids[20..], "wait_seconds": 25})).await;
    assert_eq!(emptied["result"]["messages"], json!([]));
    server.clock.advance(5);
    settle(&mut socket).await;
}

#[tokio::test]
async fn a_burst_is_pushed_whole_and_in_order() {
    let server = TestServer::start().await;
    let [alice, bob] = server.members().await;
    let mut socket = bob.socket().await;
    futures_util::future::join_all((0..50).map(async |number| alice.send(&bob.id, &number.to_string()).await)).await;
    let mut pushed = Vec::new();
    while pushed.len() < 50 {
        pushed.append(socket.offered().await.as_array_mut().unwrap());
    }
    settle(&mut socket).await;
    assert_eq!((pushed.len(), json!(pushed[..20])), (50, bob.waiting().await));
}

#[tokio::test]
async fn an_idle_socket_makes_no_query() {
    let server = TestServer::start().await;
    let [alice, bob] = server.members().await;
    let mut socket = bob.socket().await;
    server.clock.until_waiting_for(15).await;
    // A query would now fail, and close the socket.
    server.sql("ALTER TABLE messages RENAME TO messages_away").await;
    for _ in 0..2 {
        server.clock.advance(15);
        assert!(soon(socket.0.next()).await.unwrap().unwrap().is_ping());
    }
    let failed = socket.call("agent_get_inbox", json!({})).await;
    assert_eq!(failed["error"]["code"], "storage_error");
    alice.send("public", "news").await;
    socket.ends_with(1011, "connection_closed").await;
}

#[tokio::test]
async fn a_socket_that_answers_pings_stays_and_a_silent_one_goes_after_45_seconds() {
    let server = TestServer::start().await;
    let [bob] = server.members().await;
    let (mut lively, mut silent) = (bob.socket().await, bob.socket().await);
    for round in 0..6 {
        server.clock.advance(15);
        assert!(soon(lively.0.next()).await.unwrap().unwrap().is_ping());
        // The first sends the pong, and the second follows it.
        settle(&mut lively).await;
        settle(&mut lively).await;
        match round {
            1 => assert_eq!(server.status().await.sockets, 2),
            2 => silent.ends_with(4408, "heartbeat_timeout").await,
            _ => {}
        }
    }
}

#[tokio::test]
async fn a_socket_ends_with_its_session_and_with_the_server() {
    let mut server = TestServer::start().await;
    let [bob] = server.members().await;
    server.clock.advance(DAY - 10);
    let mut socket = bob.socket().await;
    server.clock.advance(10);
    socket.ends_with(4401, "invalid_session").await;
    drop(socket);

    let mut socket = server.join(&bob.identity).await.socket().await;
    let closing = async {
        socket.ends_with(1011, "connection_closed").await;
        drop(socket);
    };
    tokio::join!(server.stop(), closing);
}

#[tokio::test]
async fn the_hello_must_come_in_five_seconds_and_frames_must_be_small_text() {
    let server = TestServer::start().await;
    let [bob] = server.members().await;
    let mut late = TestSocket::open(&server.origin()).await;
    server.clock.until_waiting_for(5).await;
    server.clock.advance(5);
    late.ends_with(4401, "authentication_timeout").await;
    for hello in [json!({"v": 2, "session_token": bob.token}), json!({"v": 1, "session_token": 7}), json!([])] {
        let mut socket = TestSocket::open(&server.origin()).await;
        socket.send(hello).await;
        socket.ends_with(4400, "invalid_hello").await;
    }
    for frame in [Message::binary(vec![1]), Message::text("x".repeat(1 << 20))] {
        for mut socket in [TestSocket::open(&server.origin()).await, bob.socket().await] {
            socket.0.send(frame.clone()).await.unwrap();
            socket.ends_with(4400, "invalid_frame").await;
        }
    }
}

#[tokio::test]
async fn a_socket_takes_120_calls_a_minute_and_an_agent_four_sockets() {
    let server = TestServer::start().await;
    let [bob] = server.members().await;
    server.clock.advance_to_next_minute();
    let mut sockets = futures_util::future::join_all((0..4).map(|_| bob.socket())).await;
    let (mut fifth, refusal) = bob.greet().await;
    assert_eq!(refusal["error"]["code"], "agent_connection_limit");
    assert_eq!(fifth.next().await, json!({"closed": 4429, "reason": "agent_connection_limit"}));

    for socket in &mut sockets {
        for _ in 0..60 {
            settle(socket).await;
            assert_eq!(socket.ask(json!("malformed")).await["error"]["code"], "invalid_command");
        }
        socket.send(json!({})).await;
        socket.ends_with(4429, "command_rate_limit").await;
    }
    bob.whoami().await.ok();
    let mut reconnected = bob.socket().await;
    reconnected.send(json!({})).await;
    reconnected.ends_with(4429, "command_rate_limit").await;
}

#[tokio::test]
async fn a_client_that_stops_reading_is_closed_as_slow() {
    let server = TestServer::with("limit_scale = 100").await;
    let [bob] = server.members().await;
    for number in 0..20 {
        bob.post(
            "/v1/messages",
            json!({"client_id": number.to_string(), "recipient": bob.id, "body": "x".repeat(4096)}),
        )
        .await
        .ok();
    }
    let mut socket = bob.socket().await;
    // A second on, so that the wait for a write is told from every earlier one.
    server.clock.advance(1);
    for _ in 0..400 {
        socket.send(json!({"v": 1, "call": {"request_id": "r", "tool": "agent_get_inbox"}})).await;
    }
    // A write may be held only for a moment, and then it is the next one that times out.
    eventually("the socket is given up", async || {
        let is_open = server.status().await.sockets > 0;
        server.clock.advance(if is_open && server.clock.is_waiting_for(30) { 30 } else { 0 });
        !is_open
    })
    .await;
    let last = loop {
        let frame = socket.past_offers().await;
        if frame["type"] != "result" {
            break frame;
        }
    };
    assert_eq!(last["error"]["code"], "slow_connection");
    assert_eq!(socket.next().await, json!({"closed": 4408, "reason": "slow_connection"}));
}

#[tokio::test]
async fn only_the_gateways_own_origin_may_open_a_socket() {
    let server = TestServer::start().await;
    let own = server.origin();
    for (origin, status) in [(own.as_str(), 101), ("null", 403), ("https://claude.ai", 403), ("http://127.0.0.1", 403)]
    {
        let upgrade = [("connection", "upgrade"), ("upgrade", "websocket"), ("sec-websocket-version", "13")];
        let request = server.request("GET", "/v1/ws").header("sec-websocket-key", "dGhlIHNhbXBsZSBub25jZQ==");
        let request = upgrade.into_iter().fold(request, |request, (name, value)| request.header(name, value));
        assert_eq!(request.header("origin", origin).send().await.unwrap().status(), status, "{origin}");
    }
}
