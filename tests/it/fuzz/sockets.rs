//! Frames. A socket answers each in its contract's form, or closes in order, and never falls silent.

use futures_util::SinkExt;
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::frame::Frame;
use tokio_tungstenite::tungstenite::protocol::frame::coding::{Data, OpCode};

use super::{Mutator, is_server_fault, letter, server_with, turn};
use crate::support::TestSocket;

/// A frame that is sent after each spoiled one, and how to tell its answer.
struct Marker(Value, fn(&Value) -> bool);

fn spoiled(mutator: &mut Mutator, valid: &Value) -> Message {
    let kind = if mutator.below(20) == 0 { Data::Binary } else { Data::Text };
    // Raw, since the text may not be UTF-8.
    Message::Frame(Frame::message(mutator.json(valid), OpCode::Data(kind), true))
}

/// Says whether the socket is still open.
async fn survives(socket: &mut TestSocket, frame: Message, Marker(marker, is_answer): &Marker) -> bool {
    socket.0.feed(frame).await.unwrap();
    socket.send(marker.clone()).await;
    loop {
        let frame = socket.next().await;
        if let Some(code) = frame["closed"].as_u64() {
            assert!([1002, 1003, 1007, 1008, 1009, 4400, 4401].contains(&code), "{frame}");
            return false;
        }
        let code = if frame["error"].is_object() { &frame["error"]["code"] } else { &frame["code"] };
        assert!(frame["type"].is_string() && frame["error"].is_null() != code.is_string(), "{frame}");
        assert!(!is_server_fault(code) && frame["status"].as_u64() < Some(500), "{frame}");
        if is_answer(&frame) {
            return true;
        }
    }
}

async fn try_frames(mutator: &mut Mutator, open: impl AsyncFn() -> TestSocket, valid: &[Value], marker: &Marker) {
    let mut socket = open().await;
    while mutator.next_round() {
        let valid = mutator.pick(valid);
        if !survives(&mut socket, spoiled(mutator, valid), marker).await {
            socket = open().await;
        }
    }
}

async fn try_greetings(url: &str, greeting: impl Fn() -> Value, marker: &Marker) {
    let mut mutator = Mutator::new();
    while mutator.next_round() {
        survives(&mut TestSocket::open(url).await, spoiled(&mut mutator, &greeting()), marker).await;
    }
    assert!(survives(&mut TestSocket::open(url).await, greeting().to_string().into(), marker).await);
}

#[tokio::test]
async fn on_mrp() {
    let (server, _) = server_with("").await;
    let [alice, bob] = server.agents();
    let mut send = letter(&bob.key);
    (send["type"], send["request_id"]) = (json!("send"), json!("r"));
    let ack = json!({"type": "ack", "message_id": bob.send(&alice, json!({"body": 1})).await});
    let marker = Marker(json!({"type": "send", "request_id": "marker"}), |frame| frame["request_id"] == "marker");
    let valid = [send, ack, json!({"type": "ping"})];
    try_frames(&mut Mutator::new(), async || TestSocket::of(&alice).await, &valid, &marker).await;
    try_greetings(&alice.url, || TestSocket::auth_frame(&alice), &marker).await;
}

#[tokio::test]
async fn on_ann() {
    let (server, _) = server_with("").await;
    let [alice, bob] = server.members().await;
    let call = |id, tool, arguments| json!({"v": 1, "call": {"request_id": id, "tool": tool, "arguments": arguments}});
    let valid = [
        call("r", "agent_send_message", json!({"client_id": "a", "recipient": bob.id, "body": "Hi"})),
        call("r", "agent_get_inbox", json!({"ack": [bob.send(&alice.id, "note").await], "wait_seconds": 0})),
    ];
    let marker = Marker(call("marker", "none", json!({})), |frame| frame["request_id"] == "marker");
    try_frames(&mut Mutator::new(), async || alice.socket().await, &valid, &marker).await;
    try_greetings(&server.origin(), || json!({"v": 1, "session_token": alice.token}), &marker).await;
}

#[tokio::test]
async fn on_one() {
    let (_server, ada) = server_with("").await;
    let mut create = turn();
    (create["type"], create["generate"]) = (json!("response.create"), json!(true));
    let valid = [create, json!({"type": "openagents:session.configure", "system": {"os": "linux"}})];
    let marker = Marker(json!({"type": "response.create", "input": "Hi.", "previous_response_id": "none"}), |frame| {
        frame["error"]["code"] == "previous_response_not_found"
    });
    try_frames(&mut Mutator::new(), async || ada.socket().await.unwrap(), &valid, &marker).await;
}

#[tokio::test]
async fn on_one_text_that_is_not_utf8_is_an_error_and_no_normal_close() {
    let (_server, ada) = server_with("").await;
    let mut socket = ada.socket().await.unwrap();
    socket.0.send(Message::Frame(Frame::message(vec![0xd6], OpCode::Data(Data::Text), true))).await.unwrap();
    assert_eq!([&socket.next().await["status"], &socket.next().await["closed"]], [400, 1002]);
}
