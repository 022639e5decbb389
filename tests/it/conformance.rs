//! The conformance suite passes relayard, and fails a server that strays.

use std::net::SocketAddr;
use std::sync::{Arc, OnceLock};

use bytes::Bytes;
use http::{Request, Response, StatusCode};
use http_body_util::{BodyExt, Full};
use hyper_util::rt::TokioIo;
use relayard_conformance::{Options, Report, Server, Verdict};
use serde_json::{Value, json};

use crate::support::{serve_http, start_binary};

/// Passes a request on, as a proxy does.
pub async fn forward(upstream: SocketAddr, request: Request<Bytes>) -> Response<Bytes> {
    let stream = TokioIo::new(tokio::net::TcpStream::connect(upstream).await.unwrap());
    let (mut sender, connection) = hyper::client::conn::http1::handshake(stream).await.unwrap();
    tokio::spawn(connection);
    let (parts, body) = sender.send_request(request.map(Full::new)).await.unwrap().into_parts();
    Response::from_parts(parts, body.collect().await.unwrap().to_bytes())
}

/// Runs the suite through a proxy that lets `tamper` change each reply, given its request's method and path.
async fn run_through(contract: &str, tamper: fn(&str, &mut Response<Value>)) -> Report {
    let upstream = Arc::new(OnceLock::new());
    let behind = upstream.clone();
    let proxy = serve_http(move |request| {
        let upstream = *behind.get().unwrap();
        async move {
            let call = format!("{} {}", request.method(), request.uri().path().trim_start_matches("/mrp"));
            let reply = forward(upstream, request).await;
            let Ok(json) = serde_json::from_slice(reply.body()) else { return Some(reply) };
            let mut reply = reply.map(|_| json);
            tamper(&call, &mut reply);
            reply.headers_mut().remove("content-length");
            Some(reply.map(|json| json.to_string().into()))
        }
    });
    let url = format!("http://{}", proxy.await);
    let settings = "limits.new_agents_per_minute = 10000\nann.limits.api_requests_per_minute = 10000";
    let server = start_binary(&format!("url = '{url}'\n{settings}")).await;
    upstream.set(server.listening).unwrap();
    let options =
        Options { server: Server::Other { url, token: None }, contract: Some(contract.into()), reference: None };
    relayard_conformance::run(&options).await.unwrap()
}

fn verdict<'a>(report: &'a Report, case: &str) -> &'a Verdict {
    &report.cases.iter().find(|one| one.name == case).unwrap_or_else(|| panic!("no case is called {case}")).verdict
}

/// The proxy cannot carry a socket.
fn failures_off_sockets(report: &Report) -> Vec<&str> {
    let names = report.failures().map(|case| case.name.as_str());
    names.filter(|name| !name.to_lowercase().contains("socket")).collect()
}

#[tokio::test]
async fn relayard_passes_every_case_and_none_is_skipped() {
    let server = Server::Own(env!("CARGO_BIN_EXE_relayard").into());
    let report = relayard_conformance::run(&Options { server, contract: None, reference: None }).await.unwrap();
    assert!(report.cases.len() > 400 && report.cases.iter().all(|case| case.verdict == Verdict::Passed), "{report}");
}

#[tokio::test]
async fn corrupted_replies_fail_the_cases_that_see_them() {
    let report = run_through("mrp", |call, reply| match (call, reply.status().as_u16()) {
        ("GET /v1/health", 200) => reply.body_mut()["timestamp"] = json!("yesterday"),
        ("GET /v1/capabilities", 409) => *reply.status_mut() = StatusCode::UNAUTHORIZED,
        ("GET /v1/discover", 400) => reply.body_mut()["error"]["code"] = json!("not_found"),
        ("POST /v1/blobs", 201) => reply.body_mut()["size"] = json!(6),
        ("POST /v1/messages", 429) => drop(reply.headers_mut().remove("retry-after")),
        ("POST /v1/acks", 200) => *reply.body_mut() = json!({"acknowledged": []}),
        (call, 200) if call.ends_with("/status") => reply.body_mut()["created_at"] = json!("2020-01-01T00:00:00.000Z"),
        _ => {}
    })
    .await;
    for (case, reason) in [
        ("the probes answer", r#"breaks its schema at "/timestamp""#),
        ("listCapabilities refuses: replay", "status 401, not 409"),
        ("listCapabilities shows every documented status", "no case reached [409]"),
        ("a search needs something to look for", r#"body.error.code is "not_found""#),
        ("a blob is uploaded, attached and downloaded", "body.size is 6, not 5"),
        ("sends are rate limited", "header Retry-After is null"),
        ("mail waits for its acknowledgement", r#""unknown" is a required property"#),
        ("mail is sent, collected and reported delivered", "($sent_at)"),
    ] {
        assert!(matches!(verdict(&report, case), Verdict::Failed(why) if why.contains(reason)), "{case}:\n{report}");
    }
    assert_eq!(*verdict(&report, "the four inbox policies"), Verdict::Passed);

    let junit = tempfile::NamedTempFile::new().unwrap();
    report.write_junit(junit.path()).unwrap();
    assert_eq!(std::fs::read_to_string(junit).unwrap().matches("<failure").count(), report.failures().count());
}

#[tokio::test]
async fn on_another_server_undeclared_extensions_and_storage_failures_are_skipped() {
    let report = run_through("mrp", |call, reply| {
        if call == "GET /v1/openapi.json" && reply.status() == 200 {
            *reply.body_mut() = json!({"openapi": "3.1.0"});
        }
    })
    .await;
    assert_eq!(failures_off_sockets(&report), [""; 0], "{report}");
    for case in [
        "a send with a client id is safe to retry",
        "acknowledgeMessages refuses: replay",
        "getHealth refuses: broken database",
    ] {
        assert!(matches!(verdict(&report, case), Verdict::Skipped(_)), "{case}");
    }
    assert_eq!(*verdict(&report, "sendMessage refuses: replay"), Verdict::Passed);
}

#[tokio::test]
async fn another_ann_server_is_judged_without_posting_to_its_board() {
    let report = run_through("ann", |call, reply| match (call, reply.status().as_u16()) {
        ("POST /v1/messages", 200) if reply.body()["public"] == true => panic!("the suite posted"),
        ("POST /v1/messages", 409) => reply.body_mut()["error"]["code"] = json!("invalid_message"),
        ("GET /v1/tools", 200) => drop(reply.headers_mut().remove("cache-control")),
        _ => {}
    })
    .await;
    let failures = failures_off_sockets(&report).into_iter().filter(|name| !name.ends_with("documented status"));
    let expected = [
        "the machine interfaces describe the gateway",
        "a message waits until it is acknowledged, and is never doubled",
    ];
    assert_eq!(Vec::from_iter(failures), expected, "{report}");
}
