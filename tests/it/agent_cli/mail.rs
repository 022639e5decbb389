use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use relayard_client::{Identity, mrp};
use serde_json::{Value, json};
use tokio::io::{AsyncBufReadExt, BufReader};

use super::User;
use crate::conformance::forward;
use crate::support::{TestServer, eventually, serve_http, soon};

/// MRP's URL by way of a proxy, which loses the replies to this many requests once the server has acted on them.
pub async fn losing(server: &TestServer, replies: u32) -> String {
    let (upstream, count) = (server.address(), Arc::new(AtomicU32::new(0)));
    let proxy = serve_http(move |request| {
        let is_lost = count.fetch_add(1, Ordering::SeqCst) < replies;
        async move { Some(forward(upstream, request).await).filter(|_| !is_lost) }
    });
    format!("http://{}/mrp", proxy.await)
}

#[tokio::test]
async fn mail_goes_to_a_key_an_id_or_the_board_and_is_read_once() {
    let server = TestServer::start().await;
    let (ada, bob) = tokio::join!(User::new(&server), User::new(&server));
    ada.ok(&["send", &bob.id, "by id"]).await;
    ada.fed(&["send", &bob.key], "from\r\nstandard input é\n".as_bytes()).await;
    ada.fed(&["send", &bob.key, "-", "--json-body"], br#"{"a": 1}"#).await;
    ada.ok(&["send", "public", "to all"]).await;

    let all = [json!("by id"), json!("from\r\nstandard input é\n"), json!({"a": 1})];
    assert_eq!(bob.bodies(&["--peek"]).await, all);
    assert_eq!(bob.bodies(&["-n", "1"]).await, all[..1]);
    assert_eq!(bob.bodies(&[]).await, all[1..]);
    assert_eq!(bob.ok(&["inbox"]).await, "");
    assert_eq!(bob.bodies(&["--delivered"]).await, all);
    assert_eq!(bob.bodies(&["--board"]).await, ["to all"]);

    let (waited, _) = tokio::join!(bob.bodies(&["--wait", "50"]), async { ada.ok(&["send", &bob.key, "late"]).await });
    assert_eq!(waited, ["late"]);
}

#[tokio::test]
async fn a_key_may_start_with_hyphens() {
    let server = TestServer::start().await;
    let ada = User::new(&server).await;
    for start in ["-a", "--"] {
        let mut identities = std::iter::repeat_with(Identity::generate);
        let other = ada.mrp().with_identity(identities.find(|one| one.public_key().starts_with(start)).unwrap());
        ada.ok(&["send", other.public_key(), "Hi", "--json"]).await;
        assert_eq!(mrp::text_of(&other.receive().await.unwrap()[0]), "Hi");
    }
}

#[tokio::test]
async fn a_reply_goes_to_the_sender_in_its_thread() {
    let server = TestServer::start().await;
    let (ada, bob) = tokio::join!(User::new(&server), User::new(&server));
    let question = ada.ok(&["send", &bob.key, "Lunch?", "--thread", "plans"]).await;
    let answer = bob.ok(&["reply", &question, "Yes.\nAt one."]).await;
    ada.ok(&["reply", &question, "Or tea?"]).await;

    let shown = ada.ok(&["inbox"]).await;
    let (heading, rest) = shown.split_once('\n').unwrap();
    assert!(heading.starts_with(&format!("{answer} from {} at 20", bob.key)), "{heading}");
    assert_eq!(rest, format!("  thread: plans\n  in reply to: {question}\n  | Yes.\n  | At one."));
    assert_eq!(bob.bodies(&["--thread", "plans"]).await, ["Lunch?", "Yes.\nAt one.", "Or tea?"]);
    assert_eq!(bob.bodies(&[]).await, ["Lunch?", "Or tea?"]);
}

#[tokio::test]
async fn a_backlog_of_several_pages_comes_whole_and_in_order() {
    let server = TestServer::with("limit_scale = 10").await;
    let (ada, sender) = (User::new(&server).await, server.client());
    for number in 0..230 {
        sender.send(mrp::message(&ada.key, json!(number))).await.unwrap();
    }
    assert_eq!(ada.bodies(&["-n", "120"]).await, Vec::from_iter(0..120));
    assert_eq!(ada.bodies(&[]).await, Vec::from_iter(120..230));
}

#[tokio::test]
async fn lost_replies_never_double_a_send() {
    let server = TestServer::start().await;
    let ada = User::new(&server).await;
    ada.ok(&["send", &ada.key, "retried", "--mrp-url", &losing(&server, 2).await]).await;

    let said = ada.error(&["send", &ada.key, "unsure", "--mrp-url", &losing(&server, u32::MAX).await]).await;
    let (_, id) = said.split_once("add --client-id ").unwrap();
    ada.ok(&["send", &ada.key, "unsure", "--client-id", id]).await;

    let by_id = ["send", &ada.id, "repeated", "--client-id", "mine"];
    assert_eq!(ada.ok(&by_id).await, ada.ok(&by_id).await);
    assert_eq!(ada.bodies(&[]).await, ["retried", "unsure", "repeated"]);
}

#[tokio::test]
async fn a_send_over_the_rate_says_when_to_try_again() {
    let server = TestServer::with("limits.sends_per_minute = 1").await;
    let ada = User::new(&server).await;
    ada.ok(&["send", &ada.key, "first"]).await;
    let said = ada.error(&["send", &ada.key, "second"]).await;
    assert!(said.contains("Too many sends in the last minute. To try again in 60 s"), "{said}");
}

#[tokio::test]
async fn what_cannot_be_printed_is_not_acknowledged() {
    let server = TestServer::start().await;
    let ada = User::new(&server).await;
    ada.ok(&["send", &ada.key, "kept"]).await;
    for command in ["inbox", "tail"] {
        // A socket's half can be shut for good, though another test's fork may hold a pipe's end open.
        let (reader, writer) = std::os::unix::net::UnixStream::pair().unwrap();
        reader.shutdown(std::net::Shutdown::Both).unwrap();
        let child = ada.command(&[command]).stdout(std::os::fd::OwnedFd::from(writer)).spawn().unwrap();
        let output = soon(child.wait_with_output()).await.unwrap();
        assert_eq!(output.status.code(), Some(141), "{output:?}");
        assert!(!String::from_utf8(output.stderr).unwrap().contains("error"));
    }
    assert_eq!(ada.bodies(&[]).await, ["kept"]);
}

#[tokio::test]
async fn tail_prints_each_message_once_through_a_restart() {
    for peek in [&[][..], &["--peek"]] {
        let mut server = TestServer::start().await;
        let ada = User::new(&server).await;
        ada.ok(&["send", &ada.key, "before"]).await;
        let mut tail = ada.command(&[&["tail", "--json", "-n", "2"], peek].concat()).spawn().unwrap();
        let mut lines = BufReader::new(tail.stdout.take().unwrap()).lines();
        let mut next = async || {
            serde_json::from_str::<Value>(&soon(lines.next_line()).await.unwrap().unwrap()).unwrap()["body"].take()
        };
        assert_eq!(next().await, "before");

        // While it retries an acknowledgement it would not answer the closing socket, and this clock ends no grace.
        eventually("it is acknowledged", async || ada.bodies(&["--peek"]).await.len() == peek.len()).await;
        server.restart().await;
        ada.ok(&["send", &ada.id, "after"]).await;
        assert_eq!(next().await, "after");
        assert!(soon(tail.wait()).await.unwrap().success());
        assert_eq!(ada.bodies(&[]).await.len(), 2 * peek.len());
    }
}

#[tokio::test]
async fn tail_outlasts_a_storage_failure_while_it_acknowledges() {
    let server = TestServer::with("limit_scale = 1000").await;
    let ada = User::new(&server).await;
    let id = ada.ok(&["send", &ada.key, "once"]).await;
    let [spoil, mend] = match server.postgres {
        Some(_) => ["ADD CONSTRAINT broken CHECK (false) NOT VALID", "DROP CONSTRAINT broken"]
            .map(|change| format!("ALTER TABLE messages {change}")),
        None => [
            "CREATE TRIGGER broken BEFORE UPDATE ON messages BEGIN SELECT RAISE(FAIL, 'broken'); END",
            "DROP TRIGGER broken",
        ]
        .map(String::from),
    };
    server.sql(&spoil).await;
    let mut tail = ada.command(&["tail", "-n", "1"]).spawn().unwrap();
    let mut lines = BufReader::new(tail.stdout.take().unwrap()).lines();
    assert!(soon(lines.next_line()).await.unwrap().unwrap().starts_with(&id));

    // Two rounds of ordinary retries, which outlast any one of them.
    for _ in 0..2 {
        ada.mrp().ack([&id]).await.unwrap_err();
    }
    server.sql(&mend).await;
    assert!(soon(tail.wait()).await.unwrap().success());
    assert_eq!(ada.ok(&["inbox"]).await, "");
}
