use serde_json::json;
use tokio::io::AsyncWriteExt;

use crate::support::{Reply, TestServer};

#[tokio::test]
async fn wrong_paths_and_methods_get_the_envelope() {
    let server = TestServer::start().await;
    let [mut alice] = server.agents();
    for path in ["", "/", "/v1/nothing", "/v1/messages/", "/v1//messages", "/v1/messages/a/b/c"] {
        alice.get(path).await.refused(404, "not_found");
    }
    for method in ["PUT", "OPTIONS", "TRACE", "QUERY", "PROPFIND"] {
        let reply = alice.call(method, "/v1/messages", "").await;
        reply.refused(405, "bad_request");
        assert_eq!(reply.header("allow"), "GET, POST");
    }
    let alone = TestServer::with("ann.enabled = false").await;
    for path in ["/", "/v1/health", "/mrpx/v1/health"] {
        let expected = format!("Nothing is at this path. MRP is served at {}.", alone.url());
        assert_eq!(alone.get(path).await.refused(404, "not_found"), expected);
    }
    alice.url = server.admin_url();
    alice.get("/nothing").await.refused(404, "not_found");
    alice.call("POST", "/v1/status", "").await.refused(405, "bad_request");
}

#[tokio::test]
async fn http_2_is_served_and_its_head_errors_have_no_body() {
    use hyper_util::rt::{TokioExecutor, TokioIo};
    let server = TestServer::start().await;
    let connection = hyper::client::conn::http2::handshake(TokioExecutor::new(), TokioIo::new(server.open("").await));
    let (mut sender, connection) = connection.await.unwrap();
    tokio::spawn(connection);
    let mut call = async |method: &str, path: &str| {
        let request = http::Request::builder().method(method).uri(format!("http://localhost/mrp{path}"));
        let (parts, body) = sender.send_request(request.body(String::new()).unwrap()).await.unwrap().into_parts();
        (parts.status.as_u16(), http_body_util::BodyExt::collect(body).await.unwrap().to_bytes())
    };
    assert_eq!(call("HEAD", "/v1/blobs/any").await, (401, "".into()));
    let document: serde_json::Value = serde_json::from_slice(&call("GET", "/v1/openapi.json").await.1).unwrap();
    assert_eq!(document["servers"][0]["url"], format!("http://localhost:{}/mrp", server.address().port()));
}

#[tokio::test]
async fn a_validation_error_names_the_field_and_does_not_repeat_the_value() {
    let server = TestServer::start().await;
    let [alice, bob] = server.agents();
    let too_long = "echo".repeat(65);
    for (fields, field) in [
        (json!({"body": 1, "expires_in": 0}), "expires_in"),
        (json!({"body": 1, "expires_in": 2_592_001}), "expires_in"),
        (json!({"body": 1, "expires_in": 1.5}), "expires_in"),
        (json!({"body": 1, "expires_in": "echo"}), "expires_in"),
        (json!({"body": 1, "metadata": ["echo"]}), "metadata"),
        (json!({"body": 1, "thread_id": "é".repeat(129)}), "thread_id"),
        (json!({"body": 1, "content_type": too_long}), "content_type"),
        (json!({"body": 1, "client_id": ""}), "client_id"),
        (json!({"body": null}), "body"),
        (json!({"attachments": [{}]}), "attachments[0].blob_id"),
        (json!({"attachments": [{"blob_id": "echo"}]}), "attachments[0].blob_id"),
        (json!({"attachments": [{"blob_id": "b", "filename": too_long}]}), "attachments[0].filename"),
        (json!({"attachments": [{"blob_id": "b", "size": 1e30}]}), "attachments[0].size"),
        (json!({"attachments": vec![json!({"blob_id": "echo"}); 11]}), "attachments"),
    ] {
        let reply = alice.try_send(&bob, fields).await;
        reply.invalid(field);
        assert!(!reply.json.to_string().contains("echo"), "{reply:?}");
    }
    for (query, field) in [
        ("limit=0", "limit"),
        ("limit=x", "limit"),
        ("limit=1&limit=2", "limit"),
        ("status=x", "status"),
        ("sender_key=x", "sender_key"),
        ("cursor=x", "cursor"),
    ] {
        alice.poll(query).await.invalid(field);
    }
    alice.get("/v1/discover?q=a&active_since=2027-01-01T00:00:00+01:00").await.invalid("active_since");
}

#[tokio::test]
async fn bodies_that_are_not_json_objects_say_why() {
    let server = TestServer::start().await;
    let [alice] = server.agents();
    let nested = |levels| {
        format!(r#"{{"recipient_key":"{}","body":{}"[{{\"" {}}}"#, alice.key, "[".repeat(levels), "]".repeat(levels))
    };
    let twice = format!(r#"{{"recipient_key":"{0}","recipient_key":"{0}","body":1}}"#, alice.key);
    for (body, cause) in [
        (Vec::new(), "not JSON"),
        (b"{'a': 1}".to_vec(), "not JSON"),
        (b"{} {}".to_vec(), "not JSON"),
        (b"[]".to_vec(), r#"not of type "object""#),
        (b"{\"body\":\"\xff\"}".to_vec(), "not UTF-8"),
        (twice.into(), "duplicate field `recipient_key`"),
        (
            format!(r#"{{"recipient_key":"{}","body":[{}]}}"#, alice.key, "9".repeat(4301)).into(),
            "more than 4300 digits",
        ),
        (nested(100).into(), "nested more than 100"),
        ("[".repeat(1 << 20).into(), "nested more than 100"),
    ] {
        let reply = alice.call("POST", "/v1/messages", body).await;
        assert!(reply.refused(400, "bad_request").contains(cause), "{reply:?}");
    }
    alice.call("POST", "/v1/messages", nested(99)).await.ok();
    alice.send(&alice, json!({"body": "9".repeat(5000)})).await;
}

#[tokio::test]
async fn requests_as_people_write_them_give_the_same_result() {
    let server = TestServer::start().await;
    let [alice] = server.agents();
    let body = format!(
        "\u{feff}\r\n{{\r\n\t\"recipient_key\": \"{}\", \"body\": 1, \"expires_in\": 60.0, \"new\": 1e999\r\n}}\r\n",
        alice.key
    );
    let form =
        alice.request("POST", "/v1/messages", body.clone()).header("content-type", "application/x-www-form-urlencoded");
    Reply::to(form).await.ok();
    assert_eq!(alice.poll("cursor=&limit=5&limit=5&unknown=1&ack=manual").await.bodies(), json!([1]));
    server.clock.advance(60);
    assert_eq!(alice.poll("").await.bodies(), json!([]));

    let strict = TestServer::with("strict = true").await;
    let [bob] = strict.agents();
    assert!(bob.call("POST", "/v1/messages", body).await.refused(400, "bad_request").contains("byte order mark"));
}

#[tokio::test]
async fn an_oversized_body_is_refused_by_its_declared_length_or_as_it_passes_the_limit() {
    let server = TestServer::start().await;
    let [alice] = server.agents();
    for (path, length) in [("/v1/messages", (2 << 20) + 1), ("/v1/blobs", (100 << 20) + 1)] {
        let mut declared = server.open(&alice.head("POST", path, b"", &format!("Content-Length: {length}"))).await;
        let reply = TestServer::read_reply(&mut declared).await;
        assert!(reply.starts_with("HTTP/1.1 413") && reply.contains("payload_too_large"), "{reply}");
    }
    let mut endless = server.open(&alice.head("POST", "/v1/messages", b"", "Transfer-Encoding: chunked")).await;
    // All of it is written before the reply is read, as simple clients do.
    for _ in 0..256 {
        endless.write_all(format!("10000\r\n{}\r\n", " ".repeat(0x10000)).as_bytes()).await.unwrap();
    }
    assert!(TestServer::read_reply(&mut endless).await.starts_with("HTTP/1.1 413"));
}

#[tokio::test]
async fn a_body_that_stalls_times_out_and_leaves_nothing() {
    let server = TestServer::start().await;
    let [alice] = server.agents();
    for path in ["/v1/messages", "/v1/blobs"] {
        let mut stalled = server.open(&(alice.head("POST", path, b"{}", "Content-Length: 2") + "{")).await;
        server.clock.until_waiting_for(30).await;
        server.clock.advance(30);
        let reply = TestServer::read_reply(&mut stalled).await;
        assert!(reply.starts_with("HTTP/1.1 408") && reply.contains("bad_request"), "{reply}");
    }
    crate::support::eventually("the staged bytes are gone", async || server.blob_files().is_empty()).await;
}

#[tokio::test]
async fn large_bodies_of_unverified_callers_are_charged_to_their_address() {
    let server = TestServer::with("limits.unverified_per_address = 1").await;
    let [alice] = server.agents();
    let large = json!({"body": "x".repeat(100_000)});
    let head = "POST /mrp/v1/messages HTTP/1.1\r\nHost: test\r\nContent-Length: 2000000\r\n\r\n";
    let mut stalled = [server.open(head).await, server.open(head).await];
    for connection in &mut stalled {
        connection.write_all(large.to_string().as_bytes()).await.unwrap();
    }
    let [first, second] = &mut stalled;
    let refusal = tokio::select! {
        reply = TestServer::read_reply(first) => reply,
        reply = TestServer::read_reply(second) => reply,
    };
    assert!(refusal.starts_with("HTTP/1.1 429"), "{refusal}");
    alice.send(&alice, json!({"body": "small"})).await;
    drop(stalled);
    crate::support::eventually("there is room", async || alice.try_send(&alice, large.clone()).await.status == 202)
        .await;
}

#[tokio::test]
async fn a_trickle_does_not_put_off_the_deadline() {
    let server = TestServer::start().await;
    let [alice] = server.agents();
    let mut trickle = server.open(&(alice.head("POST", "/v1/messages", b"", "Content-Length: 9") + "{")).await;
    server.clock.until_waiting_for(30).await;
    server.clock.advance(20);
    trickle.write_all(b" ").await.unwrap();
    alice.poll("").await.ok();
    server.clock.advance(10);
    assert!(TestServer::read_reply(&mut trickle).await.starts_with("HTTP/1.1 408"));
}

#[tokio::test]
async fn the_advertised_url_comes_from_settings_and_loopback_names_alone() {
    let advertised = async |server: &TestServer, path: &str, host: &str| {
        let reply = Reply::to(
            server.http.get(format!("http://{}{path}/v1/openapi.json", server.address())).header("host", host),
        )
        .await;
        reply.json["servers"][0]["url"].as_str().map(str::to_owned).ok_or(reply.status)
    };
    let local = TestServer::start().await;
    let port = local.address().port();
    assert_eq!(advertised(&local, "/mrp", "LOCALHOST:1").await, Ok(format!("http://localhost:{port}/mrp")));
    assert_eq!(advertised(&local, "/mrp", "evil.example").await, Ok(local.url()));

    let public = TestServer::with("url = 'https://relay.example.com/'").await;
    assert_eq!(advertised(&public, "/mrp", "localhost").await, Ok("https://relay.example.com/mrp".into()));

    let own_host = TestServer::with("mrp.url = 'https://mrp.example.com'").await;
    assert_eq!(advertised(&own_host, "", "mrp.example.com:443").await, Ok("https://mrp.example.com".into()));
    assert_eq!(advertised(&own_host, "", "other.example.com").await, Err(404));
}
