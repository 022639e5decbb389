//! The tools are the same on every entrance. xtask/interop adds WebMCP, in a real browser.

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use relayard_specs::tools::{INPUT_SCHEMA, SESSION_ARGUMENT, tools};
use serde_json::{Value, json};

use crate::support::{Reply, TestServer};

const MARK: &str = "zq-sent";

/// A new challenge and a first send differ from the next, so those fields are left out.
fn lasting(mut reply: Value) -> Value {
    reply
        .as_object_mut()
        .unwrap()
        .retain(|name, _| !["challenge_id", "message", "duplicate", "created"].contains(&name.as_str()));
    reply
}

#[tokio::test]
async fn any_arguments_give_the_same_answer_everywhere_and_no_error_repeats_them() {
    let server = TestServer::with("limit_scale = 1000").await;
    let ([alice], document) = (server.members().await, relayard_specs::ANN.document());
    let (mut socket, mut random) = (alice.socket().await, StdRng::seed_from_u64(12));
    let nested = (0..105).fold(json!(MARK), |inner, _| json!([inner]));
    let wrong = [
        json!(MARK),
        json!(format!("agt_{MARK}")),
        json!(format!("{MARK} !")),
        json!(MARK.repeat(700)),
        json!(MARK.repeat(1200)),
        json!({MARK: MARK}),
        json!(vec![MARK; 21]),
        json!([MARK, 7]),
        json!(""),
        json!(null),
        json!(-1),
        json!(1.5),
        json!(51),
        nested,
    ];
    let mut codes = std::collections::BTreeSet::new();
    for step in 0..800 {
        let (tool, _) = tools(&document).swap_remove(random.random_range(0..6));
        let right = json!({
            "public_key": alice.identity.public_key(), "metadata": {}, "phase": "challenge", "agent_id": alice.id,
            "client_id": format!("c{step}"), "recipient": alice.id, "body": "text", "ack": [], "wait_seconds": 0, "limit": 5.0,
        });
        let mut arguments = json!({});
        for name in
            tool.definition[INPUT_SCHEMA]["properties"].as_object().unwrap().keys().map(String::as_str).chain([MARK])
        {
            match (random.random_range(0..10), right.get(name)) {
                _ if name == SESSION_ARGUMENT || tool.method == "get" => {}
                (0..2, _) if name != MARK || random.random_bool(0.3) => {
                    arguments[name] = wrong.choose(&mut random).unwrap().clone()
                }
                (..9, Some(value)) => arguments[name] = value.clone(),
                _ => {}
            }
        }
        let over_http = Reply::to(alice.request(&tool.method.to_uppercase(), tool.path).json(&arguments)).await;
        let mut frame = socket.call(tool.id(), arguments.clone()).await;
        let over_socket = frame.get("result").cloned().unwrap_or_else(|| json!({"error": frame["error"].take()}));
        if !tool.security().is_empty() {
            arguments[SESSION_ARGUMENT] = json!(alice.token);
        }
        let over_mcp = server.mcp(tool.id(), arguments.clone()).await;

        let expected = lasting(over_http.json.clone());
        assert_eq!([lasting(over_mcp), lasting(over_socket)], [expected.clone(), expected.clone()], "{arguments:.300}");
        assert_eq!(over_http.status == 200, expected.get("error").is_none());
        assert!(over_http.status == 200 || !over_http.text().contains(MARK), "{over_http:?}");
        codes.insert(expected["error"]["code"].as_str().unwrap_or("ok").to_owned());
    }
    let expected = "invalid_inbox_request invalid_message invalid_metadata invalid_public_key invalid_request ok \
        payload_too_large unknown_or_disabled_agent unknown_recipient";
    assert_eq!(Vec::from_iter(codes).join(" "), expected);
}

#[tokio::test]
async fn session_errors_are_the_same_over_http_and_mcp() {
    let server = TestServer::start().await;
    assert_eq!(server.mcp("agent_get_inbox", json!({})).await, server.post("/v1/inbox", json!({})).await.json);
    let wrong = Reply::to(server.request("POST", "/v1/inbox").bearer_auth(MARK)).await;
    wrong.failed(401, "invalid_session");
    assert_eq!(server.mcp("agent_get_inbox", json!({"session_token": MARK})).await, wrong.json);
    assert_eq!(server.mcp("agent_get_inbox", json!({"session_token": 7})).await["error"]["field"], "session_token");
    assert_eq!(server.mcp("agent_get_inbox", json!([])).await["error"]["code"], "invalid_request");
}
