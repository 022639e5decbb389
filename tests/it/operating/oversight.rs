//! What the admin API's lists show, and what its actions do.

use serde_json::{Value, json};

use super::{WEBHOOKS, attempt, hook};
use crate::support::{DAY, HOUR, Model, TestServer, TestSocket, text};

fn column(rows: &Value, field: &str) -> Value {
    rows.as_array().unwrap().iter().map(|row| row[field].clone()).collect()
}

#[tokio::test]
async fn agents_are_listed_in_pages_and_a_key_that_was_only_written_to_is_not() {
    let server = TestServer::start().await;
    let [alice, stranger] = server.agents();
    alice.own("PATCH", "", json!({"display_name": "Alice"})).await.ok();
    alice.send(&stranger, json!({"body": 1})).await;
    let key = relayard_client::Identity::generate();
    server.post("/v1/register", json!({"public_key": key.public_key(), "metadata": {"name": "Bob"}})).await.ok();

    let list = async |query: &str| server.operate("GET", &format!("/v1/agents?{query}")).await.ok()["agents"].take();
    let all = list("").await;
    assert_eq!((column(&all, "name"), column(&all, "contracts")), (json!(["Bob", "Alice"]), json!([["ann"], ["mrp"]])));
    assert_eq!(list("limit=1").await, json!([all[0]]));
    assert_eq!(column(&list(&format!("before={}", text(&all[0]["agent_id"]))).await, "name"), json!(["Alice"]));
    server.suspend(&stranger.key).await;
    assert_eq!(column(&list("suspended=true").await, "public_key"), json!([stranger.key]));
}

#[tokio::test]
async fn deleting_an_agent_takes_what_it_holds_and_ends_its_sessions() {
    let server = TestServer::start().await;
    let [member] = server.members().await;
    let [alice] = server.agents();
    let bob = alice.with_identity(member.identity.clone());
    bob.upload("bytes").await;
    bob.send(&alice, json!({"body": "kept"})).await;
    let mut socket = TestSocket::of(&bob).await;
    alice.send(&bob, json!({"body": "lost"})).await;
    socket.next().await;

    let path = format!("/v1/agents/{}", member.id);
    let held =
        |details: Value| json!([details["waiting_messages"], details["blob_bytes"], details["agent"]["contracts"]]);
    assert_eq!(held(server.operate("GET", &path).await.ok()), json!([1, 5, ["ann", "mrp"]]));
    assert_eq!(held(server.operate("DELETE", &path).await.ok()), json!([0, 0, []]));
    while socket.next().await.get("closed").is_none() {}
    assert_eq!(member.whoami().await.status, 401);
    assert_eq!((bob.poll("").await.bodies(), alice.poll("").await.bodies()), (json!([]), json!(["kept"])));
}

#[tokio::test]
async fn a_retry_delivers_mail_that_the_server_had_given_up_on_through_a_disabled_webhook() {
    let server = TestServer::with(WEBHOOKS).await;
    let [alice, bob] = server.agents();
    let mut receiver = hook(&bob).await;
    server.sql("UPDATE webhooks SET failures = 9").await;
    let message = alice.send(&bob, json!({"body": 1})).await;
    for number in 1..=6 {
        receiver.next().await.answer(500);
        assert_eq!(attempt(&server, number).await["next_at"].is_null(), number == 6);
        server.clock.advance(2 * HOUR);
    }
    let is_enabled = async || bob.own("GET", "/webhook", Value::Null).await.ok()["enabled"] == true;
    let last = attempt(&server, 6).await;
    assert_eq!((&last["failure"], is_enabled().await), (&json!("it answered 500 Internal Server Error"), false));

    let retry = format!("/v1/webhook-attempts/{}/retry", last["id"]);
    server.operate("POST", &retry).await.ok();
    assert_eq!(receiver.next().await.answer(200)["message"]["message_id"], message);
    assert_eq!((&attempt(&server, 7).await["failure"], is_enabled().await), (&Value::Null, true));
    assert!(server.operate("POST", &retry).await.refused(409, "conflict").contains("no longer waits"));
    let failed = server.operate("GET", &format!("/v1/webhook-attempts?failed=true&limit=2&agent={}", bob.key)).await;
    assert_eq!(column(&failed.ok()["attempts"], "number"), json!([6, 5]));
    assert_eq!(server.metric("webhook_attempts_total{outcome=\"failed\"}").await, Some(6.0));
}

#[tokio::test]
async fn a_pause_holds_at_once_and_after_a_restart_and_its_end_wakes_readers() {
    let mut server = TestServer::start().await;
    let [alice, bob] = server.members().await;
    alice.send("public", "early").await;
    for feature in ["board", "registration"] {
        server.operate("PUT", &format!("/v1/features/{feature}/pause")).await.ok();
    }
    for _ in 0..2 {
        assert_eq!(alice.try_send("public", "late").await.json["error"]["code"], "feature_disabled");
        let paused = server.get("/.well-known/agent-network.json").await.ok()["paused"].take();
        assert_eq!((paused, bob.waiting().await), (json!(["registration", "board"]), json!([])));
        server.restart().await;
    }
    let resume = async {
        server.clock.until_waiting_for(20).await;
        server.operate("DELETE", "/v1/features/board/pause").await.ok()
    };
    let (woken, features) = tokio::join!(bob.inbox(json!({"wait_seconds": 20})), resume);
    assert_eq!(
        (woken.bodies(), column(&features["features"], "paused")),
        (json!(["early"]), json!([true, false, false]))
    );
}

#[tokio::test]
async fn a_removed_post_leaves_every_inbox_and_still_counts_against_its_sender() {
    let server = TestServer::with("ann.limits.posts_per_hour = 2").await;
    let [alice, bob] = server.members().await;
    alice.send("public", "kind").await;
    let post = alice.send("public", "rude").await;
    assert_eq!(server.operate("DELETE", &format!("/v1/posts/{post}")).await.ok()["body"], "rude");
    assert_eq!(bob.waiting().await, json!(["kind"]));
    assert_eq!(column(&server.operate("GET", "/v1/posts").await.ok()["posts"], "body"), json!(["kind"]));
    assert_eq!(alice.try_send("public", "ruder").await.status, 429);
}

#[tokio::test]
async fn token_use_adds_up_a_principals_credentials_over_the_days_asked_for() {
    let (mut model, server, ada) = Model::with_server("", "").await;
    let [also_ada, bob] =
        [server.caller(json!({"principal": "ada"})).await, server.caller(json!({"principal": "bob"})).await];
    for (caller, days_later) in [(&bob, 0), (&ada, 1), (&ada, 0), (&also_ada, 0)] {
        model.saying("Hi.", caller.respond(json!({"input": "Hi."}))).await.0.ok();
        server.clock.advance(days_later * DAY);
    }
    let used = async |days: u32| {
        let rows = server.operate("GET", &format!("/v1/token-use?days={days}")).await.ok()["principals"].take();
        json!(["principal", "today", "tokens"].map(|field| column(&rows, field)))
    };
    assert_eq!(used(2).await, json!([["ada", "bob"], [200, 0], [300, 100]]));
    assert_eq!(used(1).await, json!([["ada"], [200], [200]]));
}
