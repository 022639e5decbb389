//! `tool_choice` holds, whatever the model does.

use serde_json::json;

use super::{calling, each, function, last_response};
use crate::support::Model;

#[tokio::test]
async fn a_forbidden_call_is_never_emitted() {
    let (mut model, _server, ada) = Model::with_server("", "").await;
    let only_b = json!({"type": "function", "name": "b"});
    for (mut body, emitted) in [
        (json!({}), json!(["a", "b", "a"])),
        (json!({"tool_choice": only_b}), json!(["b"])),
        (json!({"tool_choice": {"type": "allowed_tools", "tools": [only_b]}}), json!(["b"])),
        (json!({"parallel_tool_calls": false}), json!(["a"])),
        (json!({"max_tool_calls": 2}), json!(["a", "b"])),
    ] {
        (body["input"], body["tools"], body["stream"]) =
            (json!("Go."), json!([function("a"), function("b")]), json!(true));
        let (reply, asked) = model.during(calling(&["a", "invented", "b", "a"]), ada.respond(body)).await;
        assert_eq!(
            (each(&last_response(&reply)["output"], "name"), asked["tools"].as_array().unwrap().len()),
            (emitted, 2)
        );
    }
    let body = json!({"input": "Go.", "tools": [function("a")], "tool_choice": "none"});
    assert_eq!(model.during(calling(&["a"]), ada.respond(body)).await.0.fault(), (500, "model_error", ""));
}

#[tokio::test]
async fn a_missing_call_is_asked_for_once_as_json() {
    let (mut model, _server, ada) = Model::with_server("", "").await;
    for (tools, answer, name) in [
        (json!([function("a")]), r#"{"city":"Oslo"}"#, Some("a")),
        (json!([function("a"), function("b")]), r#"{"call":{"name":"b","arguments":{"city":"Oslo"}}}"#, Some("b")),
        (json!([function("a"), function("b")]), r#"{"call":{"name":"c","arguments":{}}}"#, None),
        (json!([function("a")]), "Still no.", None),
    ] {
        let script = async {
            model.next().await.say(json!({"content": "I would rather talk."}));
            model.next().await.say(json!({"content": answer}))
        };
        let (reply, asked) = tokio::join!(
            ada.respond(json!({"input": "Go.", "tools": tools, "tool_choice": "required", "stream": true})),
            script
        );
        assert_eq!(asked["response_format"]["type"], "json_schema");
        let Some(name) = name else {
            assert_eq!(reply.fault(), (500, "model_error", ""));
            continue;
        };
        let response = last_response(&reply);
        assert_eq!(
            (each(&response["output"], "name"), &response["output"][0]["arguments"]),
            (json!([name]), &json!(r#"{"city":"Oslo"}"#))
        );
        assert_eq!(response["usage"]["total_tokens"], 200);
    }
    assert!(model.is_idle());
}
