//! MCP's transport and revisions. xtask/interop has the official judges.

use serde_json::{Value, json};

use crate::support::{Reply, TestServer, tool_call};

fn request(method: &str, params: Value) -> Value {
    json!({"jsonrpc": "2.0", "id": "a", "method": method, "params": params})
}

fn meta(revision: &str) -> Value {
    json!({"io.modelcontextprotocol/protocolVersion": revision, "io.modelcontextprotocol/clientCapabilities": {}})
}

async fn send(server: &TestServer, headers: &[(&str, &str)], body: impl ToString) -> Reply {
    let request = server.request("POST", "/mcp").body(body.to_string());
    Reply::to(headers.iter().fold(request, |request, (name, value)| request.header(*name, *value))).await
}

fn fault(reply: &Reply) -> (u16, Option<i64>) {
    (reply.status, reply.json["error"]["code"].as_i64())
}

#[tokio::test]
async fn the_handshake_settles_on_a_revision_that_has_one() {
    let server = TestServer::start().await;
    for (offered, settled) in [
        ("2025-03-26", "2025-03-26"),
        ("2025-06-18", "2025-06-18"),
        ("2025-11-25", "2025-11-25"),
        ("2026-07-28", "2025-11-25"),
        ("2024-11-05", "2025-11-25"),
    ] {
        let reply = send(
            &server,
            &[("mcp-protocol-version", offered)],
            request("initialize", json!({"protocolVersion": offered})),
        )
        .await;
        assert!(!reply.headers.contains_key("mcp-session-id"));
        assert_eq!(reply.ok()["result"]["protocolVersion"], settled);
    }
    assert_eq!(
        send(&server, &[], request("ping", json!({}))).await.ok(),
        json!({"jsonrpc": "2.0", "id": "a", "result": {}})
    );
    assert_eq!(fault(&send(&server, &[], request("prompts/list", json!({}))).await), (200, Some(-32601)));
    let old = send(&server, &[("mcp-protocol-version", "2024-11-05")], request("ping", json!({}))).await;
    assert_eq!(fault(&old), (400, Some(-32022)));
    for method in ["GET", "DELETE"] {
        Reply::to(server.request(method, "/mcp")).await.failed(405, "method_not_allowed");
    }
}

#[tokio::test]
async fn a_stateless_request_must_agree_with_its_headers() {
    let server = TestServer::start().await;
    let call = |meta: Value| request("tools/call", json!({"name": "agent_identity", "_meta": meta}));
    let (version, method) = (("mcp-protocol-version", "2026-07-28"), ("mcp-method", "tools/call"));
    let name = ("mcp-name", "=?base64?YWdlbnRfaWRlbnRpdHk=?=");
    for (headers, meta, code) in [
        (vec![version, method, name], json!({"io.modelcontextprotocol/protocolVersion": "2026-07-28"}), -32602),
        (vec![version, method, name], json!(null), -32602),
        (vec![method, name], meta("2026-07-28"), -32020),
        (vec![("mcp-protocol-version", "2099-01-01"), method, name], meta("2099-01-01"), -32022),
        (vec![version, ("mcp-method", "tools/list"), name], meta("2026-07-28"), -32020),
        (vec![version, method], meta("2026-07-28"), -32020),
        (vec![version, method, ("mcp-name", "agent_register")], meta("2026-07-28"), -32020),
    ] {
        assert_eq!(fault(&send(&server, &headers, call(meta)).await), (400, Some(code)), "{headers:?}");
    }
    let result = send(&server, &[version, method, name], call(meta("2026-07-28"))).await.ok()["result"].take();
    assert_eq!((&result["resultType"], &result["isError"]), (&json!("complete"), &json!(true)));
    assert_eq!(result["_meta"]["io.modelcontextprotocol/serverInfo"]["name"], "relayard");
}

#[tokio::test]
async fn malformed_messages_and_unknown_tools_are_protocol_errors() {
    let server = TestServer::start().await;
    assert_eq!(fault(&send(&server, &[], "{").await), (400, Some(-32700)));
    for body in
        ["7", "[]", r#"{"jsonrpc":"2.0","id":null,"method":"ping"}"#, r#"{"jsonrpc":"1.0","id":1,"method":"ping"}"#]
    {
        assert_eq!(fault(&send(&server, &[], body).await), (400, Some(-32600)), "{body}");
    }
    let huge_id =
        send(&server, &[], "\u{feff} {\"jsonrpc\":\"2.0\",\"id\":123456789012345678901,\"method\":\"ping\"}").await;
    assert!(huge_id.text().contains(r#""id":123456789012345678901,"#), "{huge_id:?}");
    let unknown = server.post("/mcp", tool_call("agent_zq", json!({}))).await;
    assert_eq!(
        (fault(&unknown), &unknown.json["error"]["data"]["error"]["code"]),
        ((200, Some(-32602)), &json!("unknown_tool"))
    );
    assert!(!unknown.text().contains("zq"));
    let response = send(&server, &[], json!({"jsonrpc": "2.0", "id": 1, "result": {}})).await;
    assert_eq!((response.status, response.text()), (202, ""));
}

#[tokio::test]
async fn only_the_oldest_revision_has_batches() {
    let server = TestServer::start().await;
    let [alice] = server.members().await;
    let note = |body| {
        tool_call(
            "agent_send_message",
            json!({"client_id": body, "recipient": alice.id, "body": body, "session_token": alice.token}),
        )
    };
    let notification = json!({"jsonrpc": "2.0", "method": "notifications/initialized"});
    let batch = json!([note("1"), notification, note("2"), 7]);
    assert_eq!(fault(&send(&server, &[("mcp-protocol-version", "2025-06-18")], &batch).await), (400, Some(-32600)));
    assert_eq!(fault(&send(&server, &[], json!(vec![note("3"); 33])).await), (400, Some(-32600)));
    let answers = send(&server, &[], &batch).await.ok();
    assert_eq!((answers.as_array().unwrap().len(), &answers[2]["error"]["code"]), (3, &json!(-32600)));
    assert_eq!(alice.waiting().await, json!(["1", "2"]));
    assert_eq!(send(&server, &[], json!([notification])).await.status, 202);
}

#[tokio::test]
async fn only_listed_origins_may_call() {
    let server = TestServer::with("mcp.allowed_origins = ['http://localhost:6274']").await;
    let own = server.origin();
    for (origin, status) in
        [(own.as_str(), 200), ("http://localhost:6274", 200), ("https://claude.ai", 403), ("null", 403)]
    {
        assert_eq!(send(&server, &[("origin", origin)], request("ping", json!({}))).await.status, status, "{origin}");
    }
    let rebound = [("host", "evil.example"), ("origin", "http://evil.example")];
    send(&server, &rebound, request("ping", json!({}))).await.failed(403, "invalid_origin");
    let by_default =
        send(&TestServer::start().await, &[("origin", "https://claude.ai")], request("ping", json!({}))).await;
    assert_eq!(by_default.status, 200);
}

#[tokio::test]
async fn tool_schemas_are_the_specs_in_the_form_that_hosts_accept() {
    let server = TestServer::start().await;
    let listed = server.post("/mcp", request("tools/list", json!({}))).await.ok()["result"]["tools"].take();
    let (index, document) = (server.get("/v1/tools").await.ok(), server.get("/openapi.json").await.ok());
    for (number, tool) in listed.as_array().unwrap().iter().enumerate() {
        let (schema, entry) = (&tool["inputSchema"], &index["tools"][number]);
        let operation = relayard_specs::document::operation(&document, tool["name"].as_str().unwrap()).unwrap();
        assert_eq!([&operation.definition["x-tool-input-schema"], &entry["input_schema"]], [schema, schema]);
        assert!(jsonschema::draft202012::meta::is_valid(schema) && schema["type"] == "object");
        assert!(
            ["oneOf", "anyOf", "allOf", "$ref", "\"x-"].iter().all(|word| !schema.to_string().contains(word)),
            "{schema}"
        );
        assert!(schema["properties"].as_object().unwrap().values().all(|property| property["type"].is_string()));
        let takes_token = schema["required"].as_array().unwrap().contains(&json!("session_token"));
        assert_eq!((takes_token, &entry["needs_session"]), (number >= 2, &json!(number >= 2)));
    }
    assert_eq!(listed.as_array().unwrap().len(), 6);
}

#[tokio::test]
async fn a_batch_pays_for_each_message_and_waits_once() {
    let server = TestServer::with("ann.limits.mcp_requests_per_minute = 3").await;
    let [alice] = server.members().await;
    let (wait, list) = (
        tool_call("agent_get_inbox", json!({"session_token": alice.token, "wait_seconds": 25})),
        request("tools/list", json!({})),
    );
    send(&server, &[], json!([wait, list, list, list, list])).await.failed(429, "rate_limited");
    let passing = async {
        server.clock.until_waiting_for(25).await;
        server.clock.advance(25);
    };
    assert_eq!(tokio::join!(send(&server, &[], json!([wait, wait])), passing).0.ok()[1]["result"]["isError"], false);
}

#[tokio::test]
async fn a_repeated_argument_is_refused_as_it_is_over_http() {
    let server = TestServer::start().await;
    let [alice] = server.members().await;
    let fields = r#""client_id":"c","recipient":"public","body":"a","body":"b""#;
    let over_http = Reply::to(alice.request("POST", "/v1/messages").body(format!("{{{fields}}}"))).await;
    over_http.failed(400, "invalid_request");
    let call = tool_call("agent_send_message", json!({"session_token": alice.token, "REST": 0})).to_string();
    assert_eq!(
        send(&server, &[], call.replace(r#""REST":0"#, fields)).await.ok()["result"]["structuredContent"],
        over_http.json
    );
}
