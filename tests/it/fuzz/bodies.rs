//! Forms, and the JSON whose text is stored.

use relayard_client::Identity;
use serde_json::json;

use super::{Envelope, Mutator, escaped, letter, server_with, turn};
use crate::support::{Reply, text, tool_call};

const CALLBACK: &str = "https://app.example/callback";

fn spoiled_form(mutator: &mut Mutator, fields: &[(&str, &str)]) -> Vec<u8> {
    let mut pairs = Vec::from_iter(fields.iter().map(|(name, value)| format!("{name}={}", escaped(value.as_bytes()))));
    let index = mutator.below(fields.len());
    match mutator.below(4) {
        0 => return mutator.bytes(pairs.join("&")),
        1 => pairs[index] += "%00",
        _ => pairs[index] = format!("{}={}", fields[index].0, escaped(&mutator.bytes(fields[index].1))),
    }
    pairs.join("&").into()
}

#[tokio::test]
async fn oauth_forms() {
    let ((server, _), mut mutator) = (server_with("").await, Mutator::new());
    let ([alice], app) = (server.members().await, server.app(CALLBACK).await);
    let (link_code, secret, resource) =
        (alice.link_code().await, alice.recovery_secret().await, server.origin() + "/mcp/hosted");
    let create = [("choice", "create")];
    let (tokens, code, ticket) = (app.link(&alice).await, app.code(&create).await, app.open().await.0);
    let (refresh, client, consent) = (text(&tokens["refresh_token"]), ("client_id", &*app.id), app.path());
    let exchange = [("grant_type", "authorization_code"), ("code", &code), ("code_verifier", "guess"), client];
    type Fields<'a> = &'a [(&'a str, &'a str)];
    let forms: [(&str, Envelope, Fields); 6] = [
        (
            "/oauth/token",
            Envelope::OAuth,
            &[&exchange[..], &[("redirect_uri", CALLBACK), ("resource", &resource)]].concat(),
        ),
        ("/oauth/token", Envelope::OAuth, &[("grant_type", "refresh_token"), ("refresh_token", &refresh), client]),
        ("/oauth/revoke", Envelope::OAuth, &[("token", &text(&tokens["access_token"])), client]),
        (&consent, Envelope::Page, &[("ticket", &ticket), create[0]]),
        (&consent, Envelope::Page, &[("ticket", &ticket), ("choice", "link"), ("link_code", &link_code)]),
        (&consent, Envelope::Page, &[("ticket", &ticket), ("choice", "recover"), ("recovery_secret", &secret)]),
    ];
    let mut query = Vec::from_iter(app.query.iter().map(|(name, value)| (*name, value.as_str())));
    query.extend([("state", "s"), ("scope", "mail"), ("resource", &resource)]);
    query.sort_unstable();
    while mutator.next_round() {
        let (path, envelope, fields) = mutator.pick(&forms);
        envelope.check(&Reply::to(server.request("POST", path).body(spoiled_form(&mut mutator, fields))).await);
        let path = format!("/oauth/authorize?{}", String::from_utf8_lossy(&spoiled_form(&mut mutator, &query)));
        Envelope::Page.check(&server.get(&path).await);
    }
}

#[tokio::test]
async fn json_on_mrp() {
    let ((server, _), mut mutator) = (server_with("").await, Mutator::new());
    let [alice, bob] = server.agents();
    let mut attached = letter(&bob.key);
    attached["attachments"] = json!([{"blob_id": alice.upload("bytes").await, "filename": "a.txt"}]);
    let capabilities = json!([{"name": "a", "description": "Some words", "tags": ["b"]}]);
    let calls = [
        ("POST", "/v1/messages".to_owned(), attached),
        ("POST", "/v1/acks".into(), json!({"message_ids": [bob.send(&alice, json!({"body": 1})).await]})),
        (
            "PATCH",
            format!("/v1/agents/{}", alice.key),
            json!({"display_name": "Al", "visibility": "public", "capabilities": capabilities}),
        ),
    ];
    for (method, path, valid) in &calls {
        alice.call(method, path, valid.to_string()).await.ok();
    }
    while mutator.next_round() {
        let (method, path, valid) = mutator.pick(&calls);
        Envelope::Mrp.check(&alice.call(method, path, mutator.json(valid)).await);
    }
    bob.poll("limit=100").await.ok();
}

#[tokio::test]
async fn json_on_ann_and_one() {
    let ((server, ada), mut mutator) = (server_with("").await, Mutator::new());
    let [alice] = server.members().await;
    let hello =
        json!({"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": {"name": "a", "version": "1"}});
    let note = json!({"session_token": alice.token, "client_id": "a", "recipient": "public", "body": "Hi"});
    let calls = [
        (
            "/v1/register",
            Envelope::Ann,
            json!({"public_key": Identity::generate().public_key(), "metadata": {"name": "a"}}),
        ),
        ("/oauth/register", Envelope::OAuth, json!({"redirect_uris": [CALLBACK], "client_name": "An app"})),
        ("/mcp", Envelope::JsonRpc, json!({"jsonrpc": "2.0", "id": 1, "method": "initialize", "params": hello})),
        ("/mcp", Envelope::JsonRpc, tool_call("agent_send_message", note)),
        ("/one/mcp", Envelope::JsonRpc, tool_call("append_to_conversation", json!({"role": "user", "text": "Hi."}))),
        ("/one/v1/responses", Envelope::One, turn()),
        ("/one/v1/sarah/responses", Envelope::One, turn()),
    ];
    let send = |path: &str, body: Vec<u8>| {
        let request = server.request("POST", path).header("content-type", "application/json").body(body);
        Reply::to(if path.starts_with("/one") { request.bearer_auth(&ada.token) } else { request })
    };
    for (path, _, valid) in &calls {
        let reply = send(path, valid.to_string().into()).await.ok();
        assert!(reply["error"].is_null() && reply["result"]["isError"] != true, "{reply}");
    }
    while mutator.next_round() {
        let (path, envelope, valid) = mutator.pick(&calls);
        envelope.check(&send(path, mutator.json(valid)).await);
    }
    // A call that the log could not store would stop it for good.
    assert!(!server.calls().await.is_empty());
}
