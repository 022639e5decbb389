//! Who may call, and how much.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use k256::schnorr::SigningKey;
use k256::schnorr::signature::hazmat::PrehashSigner;
use relayard::clock::Clock;
use relayard::server::route_tables;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::support::{DAY, Model, Reply};

#[tokio::test]
async fn every_route_but_the_documents_refuses_a_revoked_or_expired_credential() {
    let (_model, server, ada) = Model::with_server("", "").await;
    let brief = server.caller(json!({"principal": "bob", "expires_in": 60})).await;
    for caller in [&ada, &brief] {
        caller.call("GET", "/v1/models").await.ok();
    }
    server.admin().revoke_credential().id(ada.id).send().await.unwrap();
    server.clock.advance(60);
    for operation in route_tables().into_iter().find(|(name, _)| *name == "one").unwrap().1 {
        let is_document =
            ["getOpenAPISpec", "getReference"].contains(&operation.id) || operation.path.contains(".well-known");
        for caller in [&ada, &brief] {
            let reply = caller.call(operation.method.as_str(), operation.path).await;
            assert_eq!(reply.status, if is_document { 200 } else { 401 }, "{}", operation.id);
            assert!(is_document || reply.header("www-authenticate").starts_with("Bearer"));
        }
    }
}

#[tokio::test]
async fn requests_and_tokens_are_counted_for_each_credential() {
    let (mut model, mut server, ada) = Model::with_server("", "").await;
    let slow = server.caller(json!({"principal": "ada", "requests_per_minute": 1})).await;
    assert_eq!(ada.call("GET", "/v1/models").await.header("x-ratelimit-remaining"), "599");
    assert_eq!(slow.call("GET", "/v1/models").await.header("x-ratelimit-limit"), "1");
    assert_eq!(slow.call("GET", "/v1/conversations").await.fault(), (429, "rate_limit_exceeded", ""));
    server.clock.advance_to_next_minute();
    slow.call("GET", "/v1/models").await.ok();

    server.clock.advance(DAY - server.clock.now().unix_seconds() as u64 % DAY);
    let (thrifty, hello) = (
        server.caller(json!({"principal": "ada", "daily_tokens": 150})).await,
        json!({"input": "Hi.", "store": false}),
    );
    for _ in 0..2 {
        model.saying("Hi.", thrifty.respond(hello.clone())).await.0.ok();
    }
    server.restart().await;
    let reply = thrifty.respond(hello.clone()).await;
    assert_eq!((reply.fault(), reply.header("retry-after")), ((429, "token_budget_exceeded", ""), "86400"));
    server.clock.advance(DAY);
    model.saying("Hi.", thrifty.respond(hello)).await.0.ok();
}

#[tokio::test]
async fn a_nostr_event_must_be_granted_fresh_unused_and_for_this_request() {
    let (mut model, mut server, ada) =
        Model::with_server("", "one.nostr_base_urls = ['https://api.example.com']").await;
    let (key, body, url) =
        (SigningKey::from_slice(&[7; 32]).unwrap(), r#"{"input":"Hi."}"#, format!("{}/v1/responses", ada.url));
    let (public_key, now) = (hex::encode(key.verifying_key().to_bytes()), server.clock.now().unix_seconds());
    let sign = |at: i64, url: &str, method: &str, body: &str| {
        let tags = json!([["u", url], ["method", method], ["payload", hex::encode(Sha256::digest(body))]]);
        let id = Sha256::digest(json!([0, public_key, at, 27235, tags, ""]).to_string());
        let signature = hex::encode(key.sign_prehash(&id).unwrap().to_bytes());
        json!({"id": hex::encode(id), "pubkey": public_key, "created_at": at, "kind": 27235, "tags": tags, "content": "", "sig": signature})
    };
    let send = |event: &Value| {
        Reply::to(
            ada.http
                .post(&url)
                .header("authorization", format!("Nostr {}", BASE64_STANDARD.encode(event.to_string())))
                .body(body),
        )
    };
    let good = sign(now + 60, &url, "POST", body);
    assert_eq!(send(&good).await.fault().1, "key_not_granted");
    let grant = server.caller(json!({"principal": "nia", "nostr_key": public_key})).await;
    model.saying("Hi.", send(&good)).await.0.ok();
    model.saying("Hi.", send(&sign(now, "https://api.example.com/v1/responses", "POST", body))).await.0.ok();
    server.restart().await;
    let mut forged = sign(now - 1, &url, "POST", body);
    forged["sig"] = sign(now - 2, &url, "POST", body)["sig"].take();
    for (event, cause) in [
        (good, "has been used"),
        (forged, "signature is wrong"),
        (sign(now - 61, &url, "POST", body), "60 seconds"),
        (sign(now, "https://other.example.com/v1/responses", "POST", body), "u tag"),
        (sign(now, &url, "GET", body), "method tag"),
        (sign(now, &url, "POST", "{}"), "payload tag"),
    ] {
        let reply = send(&event).await;
        assert!(reply.status == 401 && reply.json.to_string().contains(cause), "{reply:?}");
    }
    server.admin().revoke_credential().id(grant.id).send().await.unwrap();
    assert_eq!(send(&sign(now, &url, "POST", body)).await.status, 403);
}

#[tokio::test]
async fn the_credential_command_works_on_a_running_server() {
    let server = crate::support::start_binary("").await;
    let run = async |words: &str| {
        let mut command = tokio::process::Command::new(env!("CARGO_BIN_EXE_relayard"));
        let output =
            command.arg("credential").args(words.split(' ')).arg("--data").arg(server.data()).output().await.unwrap();
        String::from_utf8(if output.status.success() { output.stdout } else { output.stderr }).unwrap()
    };
    let status = async |token: &str| {
        Reply::to(reqwest::Client::new().get(format!("{}/v1/conversations", server.one_url)).bearer_auth(token.trim()))
            .await
            .status
    };
    let first = run("create --principal ada").await;
    assert_eq!((first.lines().count(), status(&first).await), (1, 200));
    let second = run("rotate 1").await;
    assert_eq!([status(&first).await, status(&second).await], [401, 200]);
    assert_eq!((run("revoke 1").await.as_str(), status(&second).await), ("", 401));
    assert!(run("list").await.contains("revoked") && run("list --json").await.contains("\"revision\": 2"));
    assert!(run("rotate 1").await.starts_with("error: No such credential"));
}
