//! The metrics count what happened, and their page lists them all.

use std::collections::BTreeSet;

use serde_json::json;

use super::{WEBHOOKS, attempt, hook};
use crate::documents::code_block;
use crate::support::{DAY, Model, Reply, Shell, TestServer, TestSocket, eventually};

fn requests(contract: &str, operation: &str, status: u16) -> String {
    format!(r#"requests_total{{contract="{contract}",operation="{operation}",status="{status}"}}"#)
}

#[tokio::test]
async fn requests_are_counted_by_operation_and_callers_can_add_no_series() {
    let server = TestServer::start().await;
    let [alice] = server.agents();
    let stray = async |name: &str| {
        alice.get(&format!("/v1/messages/{name}?{name}")).await;
        alice.get(&format!("/{name}")).await;
        server.post("/mcp", crate::support::tool_call(name, json!({}))).await;
        server.calls().await;
        server.metrics().await
    };
    stray("first").await;
    let (before, after) = (stray("second").await, stray("third").await);
    assert!(before.lines().count() == after.lines().count() && !after.contains("third"), "{after}");
    for series in [
        &requests("mrp", "getMessage", 404),
        &requests("mrp", "none", 404),
        r#"request_duration_seconds_count{contract="mrp",operation="getMessage"}"#,
    ] {
        assert_eq!(server.metric(series).await, Some(3.0), "{series}: {after}");
    }

    let poll = server.open(&alice.head("GET", "/v1/messages?wait_seconds=20", b"", "Accept: */*")).await;
    server.clock.until_waiting_for(20).await;
    drop(poll);
    let abandoned = requests("mrp", "pollMessages", 499);
    eventually("the hang-up is counted", async || server.metric(&abandoned).await == Some(1.0)).await;
}

#[tokio::test]
async fn only_mail_that_was_never_delivered_counts_as_expired_unread() {
    let server = TestServer::start().await;
    let [alice, bob] = server.members().await;
    let read = alice.send(&bob.id, "read").await;
    for body in ["unread", "unread", "also-unread"] {
        alice.send(&bob.id, body).await;
    }
    bob.inbox(json!({"ack": [read]})).await.ok();
    assert_eq!(server.metric("mail_accepted_total").await, Some(3.0));
    eventually("the backlog is counted", async || server.metric("waiting_messages").await == Some(2.0)).await;
    assert_eq!(server.metric("mail_expired_unread_total").await, Some(0.0));
    server.clock.advance(DAY);
    eventually("the mail expires", async || server.metric("mail_expired_unread_total").await != Some(0.0)).await;
    assert_eq!(server.metric("mail_expired_unread_total").await, Some(2.0));
}

#[tokio::test]
async fn they_are_still_served_while_the_database_fails() {
    let server = TestServer::start().await;
    for (statement, up) in [("ALTER TABLE agents RENAME TO away", 0.0), ("ALTER TABLE away RENAME TO agents", 1.0)] {
        server.sql(statement).await;
        eventually("the change is seen", async || server.metric("database_up").await == Some(up)).await;
    }
}

#[tokio::test]
#[ignore = "needs curl"]
async fn the_page_lists_every_metric_and_its_command_reads_them() {
    let (mut model, server, ada) = Model::with_server("", WEBHOOKS).await;
    let ([alice], [_member]) = (server.agents(), server.members().await);
    let (mut receiver, _socket) = (hook(&alice).await, TestSocket::of(&alice).await);
    alice.send(&alice, json!({"body": 1})).await;
    receiver.next().await.answer(200);
    attempt(&server, 1).await;
    model.saying("Hi.", ada.respond(json!({"input": "Hi."}))).await.0.ok();
    tokio::join!(ada.respond(json!({"input": "Hi."})), async { model.next().await.reply(500, json!({})) });
    server.calls().await;

    let served = Shell::beside(&server).ok(&code_block("docs/monitoring.md", "sh", "/metrics")).await;
    for line in [
        r#"model_tokens_total{direction="input"} 70"#,
        r#"model_failures_total{provider="1"} 1"#,
        r#"sockets{contract="mrp"} 1"#,
        r#"tool_calls_total{entrance="http",result="ok",tool="agent_authenticate"} 2"#,
    ] {
        assert!(served.contains(&format!("relayard_{line}\n")), "{line}: {served}");
    }
    let served = served.lines().filter_map(|line| line.strip_prefix("# TYPE ")?.split(' ').next());
    let rows = include_str!("../../../docs/monitoring.md").lines().filter_map(|line| line.split('`').nth(1));
    // The tests of TLS read its own.
    let listed =
        rows.filter(|name| name.starts_with("relayard_") && !name.contains(['(', ' ']) && !name.contains("_tls_"));
    assert_eq!(BTreeSet::from_iter(served), BTreeSet::from_iter(listed));
}

#[tokio::test]
async fn a_scraper_without_a_token_is_asked_for_the_weakest() {
    let server = TestServer::start().await;
    let reply = Reply::to(server.to_admin("GET", "/metrics")).await;
    assert!(reply.status == 401 && reply.text().contains("metrics.token"), "{}", reply.text());
}
