//! What the operator can see of calls, and what it cannot.

use serde_json::json;

use crate::support::{DAY, Reply, TestServer, eventually, tool_call};

/// A database in MaxMind's format in which every IPv4 address is in New Zealand.
fn country_database() -> Vec<u8> {
    let string = |text: &str| [&[0x40 | text.len() as u8], text.as_bytes()].concat();
    let map = |fields: &[(&str, Vec<u8>)]| {
        let entries = fields.iter().flat_map(|(name, value)| [string(name), value.clone()].concat());
        Vec::from_iter([0xe0 | fields.len() as u8].into_iter().chain(entries))
    };
    let (short, long) = (|number| vec![0xa1, number], |number| vec![0xc1, number]);
    let metadata = map(&[
        ("node_count", long(1)),
        ("record_size", short(24)),
        ("ip_version", short(4)),
        ("database_type", string("Test")),
        ("languages", vec![0, 4]),
        ("binary_format_major_version", short(2)),
        ("binary_format_minor_version", short(0)),
        ("build_epoch", vec![1, 2, 1]),
        ("description", map(&[])),
    ]);
    // One node, both of whose branches point just past the sixteen zeros that end the tree.
    let tree = [vec![0, 0, 17, 0, 0, 17], vec![0; 16]].concat();
    [tree, map(&[("country", map(&[("iso_code", string("NZ"))]))]), b"\xab\xcd\xefMaxMind.com".to_vec(), metadata]
        .concat()
}

#[tokio::test]
async fn every_tool_call_is_one_row_with_nothing_that_was_sent() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, country_database()).unwrap();
    let mut server = TestServer::with(&format!("ann.country_database = {:?}", file.path())).await;
    let [alice] = server.members().await;
    let send = json!({"client_id": "zq-id", "recipient": alice.id, "body": "zq-body"});
    Reply::to(
        alice
            .request("POST", "/v1/messages")
            .json(&send)
            .header("x-agent-client", "my-agent/1.2")
            .header("user-agent", "other"),
    )
    .await
    .ok();
    let unsigned = server.request("GET", "/v1/identity").header("x-agent-client", "zq bad name");
    Reply::to(unsigned.header("user-agent", "curl/8.1 (zq)")).await.failed(401, "missing_session");
    let mut call = tool_call("agent_get_inbox", json!({"session_token": alice.token, "ack": ["zq-ack"]}));
    call["params"]["_meta"] = json!({"io.modelcontextprotocol/clientInfo": {"name": "Some Host\u{1b}"}});
    Reply::to(server.request("POST", "/mcp").json(&call).header("user-agent", "other")).await.ok();
    server.post("/mcp", tool_call("zq-tool", json!({}))).await.ok();
    server.post("/mcp", json!({"jsonrpc": "2.0", "id": 1, "method": "tools/list"})).await.ok();
    alice.socket().await.call("agent_get_inbox", json!({"wait_seconds": 99})).await;

    server.restart().await;
    let calls = server.calls().await;
    let rows = calls.iter().rev().map(|call| {
        let signed_in = call.agent_id.as_ref().map(|id| *id == alice.id);
        (call.entrance.as_str(), call.tool.as_str(), signed_in, call.result.as_str(), call.client.as_deref())
    });
    let expected = [
        ("http", "agent_register", None, "ok", None),
        ("http", "agent_authenticate", None, "ok", None),
        ("http", "agent_authenticate", Some(true), "ok", None),
        ("http", "agent_send_message", Some(true), "ok", Some("my-agent/1.2")),
        ("http", "agent_identity", None, "missing_session", Some("curl/8.1")),
        ("mcp", "agent_get_inbox", Some(true), "ok", Some("Some-Host")),
        ("mcp", "unknown", None, "unknown_tool", None),
        ("ws", "agent_get_inbox", Some(true), "invalid_inbox_request", None),
    ];
    assert_eq!(Vec::from_iter(rows), expected);
    assert!(
        calls
            .iter()
            .all(|call| call.address == "127.0.0.1" && call.country.as_deref() == Some("NZ") && call.duration_us > 0)
    );
    for secret in ["zq-", alice.identity.public_key(), &alice.token[36..]] {
        assert!(!server.files_hold("calls.db", secret), "{secret}");
    }
    assert!(server.files_hold("calls.db", "my-agent/1.2") && server.has_stored("zq-body"));
}

#[tokio::test]
async fn rows_are_kept_for_thirty_days_and_up_to_a_cap() {
    let server = TestServer::with("ann.call_log_rows = 3").await;
    let count_becomes =
        async |count| eventually("the log is trimmed", async || server.calls().await.len() == count).await;
    for _ in 0..5 {
        server.get("/v1/identity").await;
    }
    server.calls().await;
    server.clock.advance(30 * DAY - 1);
    count_becomes(3).await;
    server.post("/v1/inbox", json!({})).await;
    server.calls().await;
    server.clock.advance(1);
    count_becomes(1).await;
    assert_eq!(server.calls().await[0].tool, "agent_get_inbox");
}

#[tokio::test]
async fn calls_go_on_while_the_log_fails_and_are_written_once_it_works() {
    let server = TestServer::start().await;
    server.sql_on("calls.db", "ALTER TABLE calls RENAME TO calls_away").await;
    let [alice] = server.members().await;
    assert!(server.admin().list_calls().send().await.is_err());
    alice.whoami().await.ok();
    server.sql_on("calls.db", "ALTER TABLE calls_away RENAME TO calls").await;
    assert_eq!(server.calls().await.len(), 4);
}

#[tokio::test]
async fn reads_of_the_documents_are_counted_by_user_agent() {
    let server = TestServer::start().await;
    for (path, user_agent) in [("/llms.txt", "crawler/1"), ("/v1/tools", "other"), ("/llms.txt", "crawler/1")] {
        Reply::to(server.request("GET", path).header("user-agent", user_agent)).await.ok();
        server.calls().await;
    }
    let reads = server.admin().list_document_reads().send().await.unwrap().into_inner().reads;
    let reads = Vec::from_iter(reads.iter().map(|row| (row.path.as_str(), row.user_agent.as_str(), row.reads)));
    assert_eq!(reads, [("/llms.txt", "crawler/1", 2), ("/v1/tools", "other", 1)]);
}

#[tokio::test]
async fn a_flood_leaves_a_bounded_number_of_rows_and_a_client_name_is_at_most_48_characters() {
    let server = TestServer::with("ann.limits.api_requests_per_minute = 2").await;
    for length in [48, 49, 1, 1, 1, 1, 1] {
        Reply::to(server.request("GET", "/v1/identity").header("x-agent-client", "x".repeat(length))).await;
    }
    let calls = server.calls().await;
    let rows =
        Vec::from_iter(calls.iter().rev().map(|call| (call.result.as_str(), call.client.as_ref().map(String::len))));
    assert_eq!(
        rows,
        [
            ("missing_session", Some(48)),
            ("missing_session", None),
            ("rate_limited", Some(1)),
            ("rate_limited", Some(1))
        ]
    );
}
