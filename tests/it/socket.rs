use futures_util::SinkExt;
use relayard::clock::Clock;
use serde_json::json;
use tokio_tungstenite::tungstenite::Message;

use crate::support::{TestServer, TestSocket, eventually};

#[tokio::test]
async fn each_socket_gets_the_backlog_then_new_mail_once_and_only_an_ack_delivers() {
    let server = TestServer::with("limit_scale = 10").await;
    let [alice, bob] = server.agents();
    let mut ids = Vec::new();
    for number in 0..120 {
        ids.push(alice.send(&bob, json!({"body": number})).await);
    }
    let mut sockets = [TestSocket::of(&bob).await, TestSocket::of(&bob).await];
    ids.push(alice.send(&bob, json!({"body": 120})).await);
    for socket in &mut sockets {
        for id in &ids {
            assert_eq!(socket.next().await["message"]["message_id"], *id);
        }
        socket.settle().await;
    }
    for id in ids.iter().skip(1).chain([&"msg_unknown".to_owned()]) {
        sockets[0].send(json!({"type": "ack", "message_id": id})).await;
    }
    sockets[0].settle().await;
    assert_eq!(bob.poll("ack=manual").await.bodies(), json!([0]));
    assert_eq!(TestSocket::of(&bob).await.next().await["message"]["body"], 0);
}

#[tokio::test]
async fn an_ack_counts_although_the_socket_closes_straight_after_it() {
    let server = TestServer::start().await;
    let [alice, bob] = server.agents();
    let id = alice.send(&bob, json!({"body": 1})).await;
    let mut strangers = TestSocket::of(&alice).await;
    strangers.send(json!({"type": "ack", "message_id": id})).await;
    strangers.settle().await;
    assert_eq!(alice.status_of(&id).await, "sent");

    let mut socket = TestSocket::of(&bob).await;
    socket.send(json!({"type": "ack", "message_id": id})).await;
    socket.0.close(None).await.unwrap();
    eventually("it is delivered", async || alice.status_of(&id).await == "delivered").await;
}

#[tokio::test]
async fn sign_in_is_refused_in_its_result() {
    let server = TestServer::start().await;
    let [alice, bob] = server.agents();
    let used = TestSocket::auth_frame(&alice);
    let (mut first, _second) = (TestSocket::greet(&alice, used.clone()).await.0, TestSocket::of(&alice).await);
    let mut forged = TestSocket::auth_frame(&bob);
    forged["public_key"] = json!(alice.key);
    for (frame, code) in [
        (used, "replay_detected"),
        (forged, "invalid_signature"),
        (json!({"type": "ping"}), "unauthorized"),
        (TestSocket::auth_frame(&alice), "rate_limit_exceeded"),
    ] {
        let (mut socket, result) = TestSocket::greet(&alice, frame).await;
        assert_eq!([&result["type"], &result["status"], &result["code"]], ["auth_result", "error", code]);
        assert!(result["error"].is_string());
        assert_eq!(socket.next().await["closed"], 1008);
    }
    first.settle().await;
    drop(first);
    eventually("its place is free", async || server.status().await.sockets == 1).await;
    TestSocket::of(&alice).await;
}

#[tokio::test]
async fn a_socket_has_ten_seconds_to_sign_in() {
    let server = TestServer::start().await;
    let mut socket = TestSocket::open(&server.url()).await;
    server.clock.until_waiting_for(10).await;
    server.clock.advance(10);
    assert_eq!(socket.next().await["status"], "error");
}

#[tokio::test]
async fn bad_frames_are_answered_and_leave_the_socket_open() {
    let server = TestServer::start().await;
    let [alice] = server.agents();
    let mut socket = TestSocket::of(&alice).await;
    for frame in [
        Message::text("{"),
        Message::text("[]"),
        Message::text(r#"{"type":"ack"}"#),
        Message::text(r#"{"type":"x"}"#),
        Message::binary(vec![1]),
    ] {
        socket.0.send(frame).await.unwrap();
        let answer = socket.next().await;
        assert_eq!([&answer["type"], &answer["code"]], ["error", "bad_request"]);
    }
    let result = socket
        .ask(json!({"type": "send", "request_id": "r", "recipient_key": alice.key, "body": 1, "expires_in": 0}))
        .await;
    assert_eq!([&result["request_id"], &result["status"]], ["r", "error"]);
    assert!(result["error"].as_str().unwrap().starts_with("expires_in"));
    let deep = (0..100).fold(json!(1), |inner, _| json!([inner]));
    let result =
        socket.ask(json!({"type": "send", "request_id": "deep", "recipient_key": alice.key, "body": deep})).await;
    assert_eq!([&result["request_id"], &result["status"]], ["deep", "error"]);
    socket.settle().await;

    // The head of a text frame of 3 MiB.
    tokio::io::AsyncWriteExt::write_all(socket.0.get_mut(), &[0x81, 0xff, 0, 0, 0, 0, 0, 0x30, 0, 0, 0, 0, 0, 0])
        .await
        .unwrap();
    assert_eq!(socket.next().await["closed"], 1009);
}

#[tokio::test]
async fn a_message_too_large_to_push_is_announced_and_left_for_a_poll() {
    let server = TestServer::start().await;
    let [alice, bob] = server.agents();
    let mut socket = TestSocket::of(&bob).await;
    let large = alice.send(&bob, json!({"body": "x".repeat((1 << 20) - 2)})).await;
    alice.send(&bob, json!({"body": "small"})).await;
    assert_eq!(socket.next().await, json!({"type": "message_notice", "message_id": large, "sender_key": alice.key}));
    assert_eq!(socket.next().await["message"]["body"], "small");
    assert_eq!(bob.poll("").await.ok()["messages"][0]["message_id"], large);
}

#[tokio::test]
async fn the_relay_pings_and_closes_a_socket_after_ninety_silent_seconds() {
    let server = TestServer::start().await;
    let [alice] = server.agents();
    let mut socket = TestSocket::of(&alice).await;
    server.clock.until_waiting_for(90).await;
    server.clock.advance(89);
    assert_eq!(socket.next().await, json!({"type": "ping"}));
    socket.send(json!({"type": "pong"})).await;
    socket.settle().await;
    server.clock.until_waiting_for(90).await;
    server.clock.advance(90);
    eventually("the socket is closed", async || server.status().await.sockets == 0).await;
}

#[tokio::test]
async fn pings_alone_count_as_activity_once_in_two_minutes() {
    let server = TestServer::start().await;
    let [alice, bob] = server.agents();
    let (mut socket, began) = (TestSocket::of(&alice).await, server.clock.now());
    server.clock.until_waiting_for(90).await;
    for seconds_counted in [0, 0, 0, 0, 0, 120, 120] {
        server.clock.advance(20);
        socket.send(json!({"type": "ping"})).await;
        while socket.next().await["type"] != "pong" {}
        let active_at =
            relayard_generated::wire::Timestamp::from(began + std::time::Duration::from_secs(seconds_counted));
        assert_eq!(bob.get(&format!("/v1/agents/{}", alice.key)).await.ok()["last_active_at"], json!(active_at));
    }
}

#[tokio::test]
async fn a_reader_that_stalls_delays_nobody_and_is_dropped_even_if_it_keeps_writing() {
    let server = TestServer::start().await;
    let [alice, bob, carol] = server.agents();
    let (mut stalled, mut healthy) = (TestSocket::of(&bob).await, TestSocket::of(&carol).await);
    let first = alice.send(&bob, json!({"body": 0})).await;
    for _ in 0..25 {
        alice.send(&bob, json!({"body": "x".repeat(1_000_000)})).await;
    }
    alice.send(&carol, json!({"body": "prompt"})).await;
    assert_eq!(healthy.next().await["message"]["body"], "prompt");
    drop(healthy);

    stalled.send(json!({"type": "ack", "message_id": first})).await;
    eventually("its ack counts", async || alice.status_of(&first).await == "delivered").await;
    eventually("it is dropped", async || {
        let _ = stalled.0.send(Message::Pong(Default::default())).await;
        server.clock.advance(5);
        server.status().await.sockets == 0
    })
    .await;
    assert_eq!(bob.poll("limit=1").await.ok()["has_more"], true);
}

#[tokio::test]
async fn a_shutdown_closes_sockets_as_going_away() {
    let mut server = TestServer::start().await;
    let [alice] = server.agents();
    let mut socket = TestSocket::of(&alice).await;
    let (close, ()) = tokio::join!(async move { socket.next().await }, server.stop());
    assert_eq!(close["closed"], 1001);
}
