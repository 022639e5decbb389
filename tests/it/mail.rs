use futures_util::future::join_all;
use serde_json::{Value, json};

use crate::support::{DAY, TestServer, eventually};

#[tokio::test]
async fn a_body_comes_back_byte_for_byte_after_a_restart() {
    let mut server = TestServer::start().await;
    let [alice, bob] = server.agents();
    let bodies = [
        "{}",
        r#""""#,
        "0",
        "false",
        "1e999",
        "123456789012345678901234567890.10",
        "{ \"b\" :1,\n\"a\":[ ], \"b\": 2}",
        r#""\ud800 \u0000 é""#,
    ];
    for body in bodies {
        let request = format!(r#"{{"recipient_key":"{}","body":{body},"metadata":{{"n":1e999}}}}"#, bob.key);
        alice.call("POST", "/v1/messages", request).await.ok();
    }
    server.restart().await;
    for body in bodies {
        let page = String::from_utf8(bob.poll("limit=1").await.bytes.into()).unwrap();
        assert!(page.contains(&format!(r#""body":{body},"#)) && page.contains(r#""metadata":{"n":1e999}"#), "{page}");
    }
}

#[tokio::test]
async fn a_body_may_take_one_mebibyte_and_a_page_ends_at_four() {
    let server = TestServer::start().await;
    let [alice, bob] = server.agents();
    let text = |bytes: usize| json!({"body": "x".repeat(bytes - 2)});
    alice.try_send(&bob, text((1 << 20) + 1)).await.refused(413, "payload_too_large");
    for _ in 0..5 {
        alice.send(&bob, text(1 << 20)).await;
    }
    for (count, more) in [(4, true), (1, false)] {
        let page = bob.poll("").await.ok();
        assert_eq!((page["messages"].as_array().unwrap().len(), &page["has_more"]), (count, &json!(more)));
    }
}

#[tokio::test]
async fn concurrent_polls_share_the_mail_out_once() {
    let server = TestServer::with("limit_scale = 10").await;
    let [alice, bob] = server.agents();
    join_all((0..60).map(|number| alice.send(&bob, json!({"body": number})))).await;
    let pages = join_all((0..20).map(async |_| bob.poll("limit=4").await.bodies())).await;
    let mut numbers: Vec<u64> =
        pages.iter().flat_map(|page| page.as_array().unwrap()).flat_map(Value::as_u64).collect();
    numbers.sort_unstable();
    assert_eq!(numbers, Vec::from_iter(0..60));
}

#[tokio::test]
async fn a_thread_id_is_any_text_and_reading_marks_nothing() {
    let server = TestServer::start().await;
    let [alice, bob] = server.agents();
    for (thread, encoded) in [("a b/c", "a%20b%2Fc"), ("status", "status"), ("1+1%", "1+1%25"), ("né\0", "n%C3%A9%00")]
    {
        let id = alice.send(&bob, json!({"body": thread, "thread_id": thread})).await;
        bob.send(&bob, json!({"body": "note", "thread_id": thread})).await;
        assert_eq!(bob.get(&format!("/v1/messages/threads/{encoded}")).await.bodies(), json!([thread, "note"]));
        bob.get(&format!("/v1/messages/{id}")).await.ok();
        assert_eq!(bob.status_of(&id).await, "sent");
    }
}

#[tokio::test]
async fn a_cursor_serves_its_owner_alone_and_outlasts_a_restart() {
    let mut server = TestServer::start().await;
    let [alice, bob] = server.agents();
    for number in 0..2 {
        alice.send(&bob, json!({"body": number})).await;
    }
    let query = format!("cursor={}", bob.poll("limit=1&ack=manual").await.ok()["next_cursor"].as_str().unwrap());
    alice.poll(&query).await.invalid("cursor");
    server.restart().await;
    assert_eq!(bob.poll(&query).await.bodies(), json!([1]));
}

#[tokio::test]
async fn undelivered_mail_leaves_a_bare_record_for_a_week_and_delivered_mail_none() {
    let server = TestServer::start().await;
    let [alice, bob] = server.agents();
    let read = alice.send(&bob, json!({"body": "read", "expires_in": 60})).await;
    bob.poll("").await.ok();
    let unread = alice.send(&bob, json!({"body": "unread", "metadata": {"a": 1}, "expires_in": 60})).await;
    server.clock.advance(59);
    assert_eq!([alice.status_of(&read).await, alice.status_of(&unread).await], ["delivered", "sent"]);

    server.clock.advance(1);
    alice.get(&format!("/v1/messages/{read}")).await.refused(404, "message_not_found");
    assert_eq!(bob.ack(&[&unread]).await["unknown"], json!([unread]));
    eventually("the space is freed", async || server.status().await.stored_bytes == 0).await;
    server.clock.advance(7 * DAY - 1);
    let record = bob.poll("status=expired").await.ok()["messages"][0].take();
    assert_eq!((&record["message_id"], record.get("body"), record.get("metadata")), (&json!(unread), None, None));

    server.clock.advance(1);
    assert_eq!(bob.poll("status=expired").await.bodies(), json!([]));
    alice.get(&format!("/v1/messages/{unread}/status")).await.refused(404, "message_not_found");
}

#[tokio::test]
async fn a_client_id_holds_for_a_day_whatever_becomes_of_its_message() {
    let mut server = TestServer::start().await;
    let [alice, bob, carol] = server.agents();
    let once = json!({"body": 1, "client_id": "a", "expires_in": 60});
    let replies = join_all((0..5).map(async |_| alice.try_send(&bob, once.clone()).await.ok())).await;
    assert!(replies.iter().all(|reply| *reply == replies[0]));
    assert_eq!(bob.poll("").await.bodies(), json!([1]));
    alice.try_send(&carol, once.clone()).await.invalid("client_id");
    assert_ne!(carol.send(&bob, once.clone()).await, replies[0]["message_id"]);

    bob.own("PATCH", "", json!({"inbox_policy": "closed"})).await.ok();
    server.restart().await;
    server.clock.advance(DAY - 1);
    assert_eq!(alice.try_send(&bob, once.clone()).await.ok(), replies[0]);
    server.clock.advance(1);
    assert_ne!(alice.send(&carol, once).await, replies[0]["message_id"]);
}

#[tokio::test]
async fn a_waiting_poll_is_woken_by_matching_mail_alone() {
    let server = TestServer::start().await;
    let [alice, bob, carol] = server.agents();
    let query = format!("wait_seconds=45&sender_key={}", alice.key);
    let (page, ()) = tokio::join!(bob.poll(&query), async {
        server.clock.until_waiting_for(45).await;
        carol.send(&bob, json!({"body": "other"})).await;
        alice.send(&bob, json!({"body": "awaited"})).await;
    });
    assert_eq!(page.bodies(), json!(["awaited"]));
}

#[tokio::test]
async fn a_wait_ends_empty_at_its_deadline_on_suspension_and_on_shutdown() {
    let mut server = TestServer::start().await;
    let [alice, bob] = server.agents();
    let (at_deadline, ()) = tokio::join!(alice.poll("wait_seconds=45"), async {
        server.clock.until_waiting_for(45).await;
        server.clock.advance(45);
    });
    let (on_suspension, ()) = tokio::join!(bob.poll("wait_seconds=46"), async {
        server.clock.until_waiting_for(46).await;
        server.suspend(&bob.key).await;
    });
    let (on_shutdown, ()) = tokio::join!(alice.poll("wait_seconds=47"), async {
        server.clock.until_waiting_for(47).await;
        server.stop().await;
    });
    for page in [at_deadline, on_suspension, on_shutdown] {
        assert_eq!(page.ok(), json!({"messages": [], "has_more": false, "next_cursor": null}));
    }
}

#[tokio::test]
async fn a_poll_whose_caller_has_gone_takes_no_mail() {
    let server = TestServer::start().await;
    let [alice, bob] = server.agents();
    let mut abandoned = server.open(&bob.head("GET", "/v1/messages?wait_seconds=45", b"", "Accept: */*")).await;
    server.clock.until_waiting_for(45).await;
    tokio::io::AsyncWriteExt::shutdown(&mut abandoned).await.unwrap();
    assert_eq!(tokio::io::AsyncReadExt::read(&mut abandoned, &mut [0]).await.unwrap(), 0);
    alice.send(&bob, json!({"body": 1})).await;
    assert_eq!(bob.poll("").await.bodies(), json!([1]));
}
