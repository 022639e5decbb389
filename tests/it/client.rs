//! `relayard-client`, against the real server.

use std::io::Cursor;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use futures_util::{StreamExt, TryStreamExt};
use relayard_client::mrp::types::{AgentUpdate, DeliveryStatus, ErrorCode, Message, SendMessageRequest, Visibility};
use relayard_client::mrp::{Client, message};
use relayard_client::{Error, Identity};
use serde_json::json;

use crate::conformance::forward;
use crate::support::{TestServer, serve_http, soon};

fn number(message: &Message) -> usize {
    message.body.as_ref().unwrap().parse().unwrap()
}

#[tokio::test]
async fn lost_replies_neither_double_a_send_nor_lose_a_message() {
    let server = TestServer::start().await;
    let (upstream, lose) = (server.address(), Arc::new(AtomicBool::new(false)));
    let lossy = serve_http(move |request| {
        let lose = !lose.fetch_not(Ordering::SeqCst);
        async move { Some(forward(upstream, request).await).filter(|_| !lose) }
    });
    let alice = Client::new(&format!("http://{}/mrp/", lossy.await), Identity::generate()).unwrap();
    let sent = alice.send(message(alice.public_key(), json!(7))).await.unwrap();
    for _ in 0..2 {
        assert_eq!(Vec::from_iter(alice.receive().await.unwrap().iter().map(number)), [7]);
    }
    assert_eq!(alice.ack([&sent.message_id]).await.unwrap().acknowledged, [sent.message_id]);
    assert_eq!(server.status().await.messages, 1);
}

#[tokio::test]
async fn lists_are_streams_over_all_their_pages() {
    let server = TestServer::with("limit_scale = 10").await;
    let (alice, bob) = (server.client(), server.client());
    for count in 0..120 {
        let fields = SendMessageRequest { thread_id: Some("a/b c".into()), ..message(bob.public_key(), json!(count)) };
        alice.send(fields).await.unwrap();
    }
    let thread: Vec<Message> = alice.thread("a/b c").try_collect().await.unwrap();
    assert_eq!(Vec::from_iter(thread.iter().map(number)), Vec::from_iter(0..120));
    for _ in 0..2 {
        assert_eq!(bob.mail(|poll| poll.limit(7)).count().await, 120);
    }
    assert_eq!(bob.ack(thread.into_iter().map(|one| one.message_id)).await.unwrap().acknowledged.len(), 120);
    assert_eq!(bob.mail(|poll| poll.status(DeliveryStatus::Delivered)).count().await, 120);

    for agent in [&alice, &bob] {
        let update = AgentUpdate {
            display_name: Some(Some("Same name".into())),
            visibility: Some(Visibility::Public),
            ..Default::default()
        };
        agent.api().update_agent().public_key(agent.public_key()).body(update).send().await.unwrap();
    }
    assert_eq!(alice.discover(|search| search.name("same n").limit(1)).try_collect::<Vec<_>>().await.unwrap().len(), 2);
}

#[tokio::test]
async fn blobs_stream_both_ways_and_a_damaged_one_is_noticed() {
    let server = TestServer::start().await;
    let alice = server.client();
    let bytes = Vec::from_iter((0..1_500_000u32).map(|number| (number % 253) as u8));
    let blob = alice.upload(Cursor::new(bytes.clone()), "image/png").await.unwrap();
    assert_eq!((blob.size, blob.content_type.as_str()), (1_500_000, "image/png"));
    let mut copy = Vec::new();
    assert_eq!(alice.download(&blob.blob_id, &mut copy).await.unwrap(), 1_500_000);
    assert!(copy == bytes);

    std::fs::write(&server.blob_files()[0], vec![0; bytes.len()]).unwrap();
    assert!(matches!(alice.download(&blob.blob_id, tokio::io::sink()).await, Err(Error::InvalidReply(_))));
}

#[tokio::test]
async fn a_subscription_outlives_a_restart_and_ends_on_suspension() {
    let mut server = TestServer::start().await;
    let (alice, bob) = (server.client(), server.client());
    let mut pushed = bob.subscribe().await.unwrap();
    let too_large_to_push = json!("x".repeat((1 << 20) - 2));
    alice.send(message(bob.public_key(), too_large_to_push.clone())).await.unwrap();
    let first = soon(pushed.try_next()).await.unwrap().unwrap();
    assert!(first.body == Some(too_large_to_push.into()));
    bob.ack([first.message_id]).await.unwrap();

    let (second, ()) = tokio::join!(soon(pushed.try_next()), async {
        server.restart().await;
        alice.send(message(bob.public_key(), json!(2))).await.unwrap();
    });
    assert_eq!(number(&second.unwrap().unwrap()), 2);

    server.suspend(bob.public_key()).await;
    assert_eq!(soon(pushed.try_next()).await.unwrap_err().code(), Some(ErrorCode::AgentSuspended));
    assert!(pushed.next().await.is_none());
}

#[tokio::test]
async fn a_refusal_has_its_code_and_the_time_to_wait() {
    let server = TestServer::with("limits.sends_per_minute = 1").await;
    let alice = server.client();
    alice.send(message(alice.public_key(), json!(1))).await.unwrap();
    let Err(Error::Refused { code, retry_after, .. }) = alice.send(message(alice.public_key(), json!(2))).await else {
        panic!("the second send was not refused");
    };
    assert_eq!((code, retry_after.map(|wait| wait.as_secs())), (ErrorCode::RateLimitExceeded, Some(60)));
}
