use futures_util::SinkExt;
use serde_json::{Value, json};

use super::each;
use crate::support::{HOUR, Model, TestSocket, chunk};

fn turn(input: &str) -> Value {
    json!({"type": "response.create", "input": input, "store": false})
}

async fn until(socket: &mut TestSocket, kind: &str) -> Value {
    loop {
        let frame = socket.next().await;
        if frame["type"] == kind {
            return frame;
        }
        assert!(frame["type"].as_str().is_some_and(|kind| kind.starts_with("response.")), "{frame}");
    }
}

#[tokio::test]
async fn editors_open_as_they_do_and_bad_frames_leave_the_socket_open() {
    let (mut model, _server, ada) = Model::with_server("", "").await;
    let mut socket = ada.socket().await.unwrap();
    socket.send(json!({"type": "openagents:session.configure", "system": {"os": "linux"}})).await;
    assert_eq!(
        socket.ask(json!({"type": "response.create", "input": "Hi.", "tools": [{}]})).await["error"]["param"],
        "tools[0].type"
    );
    for frame in ["{".into(), "[]".into(), vec![1].into()] {
        socket.0.send(frame).await.unwrap();
        assert_eq!(socket.next().await["status"], 400);
    }
    socket
        .send(json!({"type": "response.create", "input": "Kept.", "generate": false, "stream": true, "store": false}))
        .await;
    let warm_up = until(&mut socket, "response.completed").await["response"].take();
    assert!(warm_up["output"] == json!([]) && model.is_idle());
    socket
        .send(
            json!({"type": "response.create", "input": "Next.", "previous_response_id": warm_up["id"], "store": false}),
        )
        .await;
    let (_, asked) = model.saying("Hi.", until(&mut socket, "response.completed")).await;
    assert_eq!(each(&asked["messages"], "content"), json!(["Kept.", "Next."]));
}

#[tokio::test]
async fn turns_run_in_order_and_hanging_up_cancels_them() {
    let (mut model, _server, ada) = Model::with_server("", "").await;
    let mut socket = ada.socket().await.unwrap();
    for input in ["One.", "Two.", "Never."] {
        socket.send(turn(input)).await;
    }
    model.next().await.stream().send(chunk(json!({"content": "cut"}), None));
    assert_eq!(until(&mut socket, "response.failed").await["response"]["error"]["code"], "model_error");
    let second = model.next().await;
    assert_eq!(second.json["messages"][0]["content"], "Two.");
    let pipe = second.stream();
    drop(socket);
    pipe.closed().await;
    assert_eq!(
        model.saying("Hi.", ada.respond(json!({"input": "Later."}))).await.1["messages"][0]["content"],
        "Later."
    );
}

#[tokio::test]
async fn a_socket_ends_with_its_credential_or_its_hour() {
    let (mut model, server, ada) = Model::with_server("", "one.limits.sockets = 2").await;
    let (mut idle, mut busy) = (ada.socket().await.unwrap(), ada.socket().await.unwrap());
    assert_eq!(ada.socket().await.err(), Some(429));
    busy.send(turn("Go.")).await;
    let pipe = model.next().await.stream();
    let token = server.admin().rotate_credential().id(ada.id).send().await.unwrap().into_inner().token.unwrap();
    for socket in [&mut idle, &mut busy] {
        assert_eq!(socket.next().await["status"], 401);
        assert_eq!(socket.next().await["closed"], 1008);
    }
    pipe.closed().await;
    let mut socket = ada.with_token(&token).socket().await.unwrap();
    socket.ask(json!({})).await;
    server.clock.advance(HOUR);
    assert_eq!(socket.next().await["error"]["code"], "websocket_connection_limit_reached");
}
