//! Several providers, their keys and queues, and Anthropic's dialect.

use serde_json::{Value, json};

use super::{each, function, last_response};
use crate::support::{Model, chunk};

#[tokio::test]
async fn the_next_provider_is_tried_only_before_the_first_output() {
    let mut second = Model::start().await;
    let (mut first, _server, ada) =
        Model::with_server(&format!("[[one.providers]]\nurl = '{}'\nmodel = 'spare'", second.url), "").await;
    let fall_back = async {
        first.next().await.reply(401, json!({"error": "sk-secret"}));
        second.next().await.say(json!({"content": "Here."}))
    };
    let (reply, asked) = tokio::join!(ada.respond(json!({"input": "Hi."})), fall_back);
    assert_eq!((&reply.ok()["output"][0]["content"][0]["text"], &asked["model"]), (&json!("Here."), &json!("spare")));

    let cut = async { first.next().await.stream().send(chunk(json!({"content": "half"}), None)) };
    assert_eq!(
        last_response(&tokio::join!(ada.respond(json!({"input": "Hi.", "stream": true})), cut).0)["status"],
        "failed"
    );
    assert!(second.is_idle());

    let fail = async {
        drop(first.next().await);
        second.next().await.reply(500, json!({"error": "sk-secret"}))
    };
    let reply = tokio::join!(ada.respond(json!({"input": "Hi."})), fail).0;
    assert!(
        reply.status == 500 && !["sk-secret", "127.0.0.1"].iter().any(|leak| format!("{reply:?}").contains(leak)),
        "{reply:?}"
    );
}

#[tokio::test]
async fn a_full_queue_says_when_to_come_back() {
    let (mut model, _server, ada) = Model::with_server("concurrency = 1\nqueue = 0", "").await;
    let second = async {
        let held = model.next().await;
        let reply = ada.respond(json!({"input": "Two."})).await;
        assert_eq!((reply.fault(), reply.header("retry-after")), ((503, "model_busy", ""), "1"));
        held.say(json!({"content": "Hi."}));
    };
    tokio::join!(ada.respond(json!({"input": "One."})), second).0.ok();
    model.saying("Hi.", ada.respond(json!({"input": "Three."}))).await.0.ok();
}

#[tokio::test]
async fn anthropic_streams_a_call_and_gets_its_signed_thinking_back() {
    let key = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&key, "\u{feff}sk-key\r\n").unwrap();
    let (mut model, _server, ada) =
        Model::with_server(&format!("kind = 'anthropic'\nkey_file = {:?}", key.path()), "").await;
    let change = |index, delta: Value| json!({"type": "content_block_delta", "index": index, "delta": delta});
    let events = [
        json!({"type": "message_start", "message": {"type": "message", "content": [], "usage": {"input_tokens": 5, "cache_read_input_tokens": 2}}}),
        json!({"type": "ping"}),
        change(0, json!({"type": "thinking_delta", "thinking": "Hmm."})),
        change(0, json!({"type": "signature_delta", "signature": "sig"})),
        json!({"type": "content_block_start", "index": 1, "content_block": {"type": "tool_use", "id": "toolu_1", "name": "f", "input": {}}}),
        change(1, json!({"type": "input_json_delta", "partial_json": "{\"city\":"})),
        change(1, json!({"type": "input_json_delta", "partial_json": "\"Oslo\"}"})),
        json!({"type": "message_delta", "delta": {"stop_reason": "tool_use"}, "usage": {"output_tokens": 9}}),
        json!({"type": "message_stop"}),
    ];
    let feed = async {
        let call = model.next().await;
        assert_eq!(
            (call.request.uri().path(), &call.request.headers()["x-api-key"]),
            ("/v1/messages", &"sk-key".parse().unwrap())
        );
        call.stream().send(String::from_iter(
            events.iter().map(|event| format!("event: {}\ndata: {event}\n\n", event["type"].as_str().unwrap())),
        ));
    };
    let body = json!({"instructions": "Be brief.", "input": "Weather?", "tools": [function("f")], "stream": true, "store": false});
    let response = last_response(&tokio::join!(ada.respond(body), feed).0);
    assert_eq!(
        (each(&response["output"], "type"), &response["usage"]["total_tokens"]),
        (json!(["reasoning", "function_call"]), &json!(16))
    );

    let result = json!({"type": "function_call_output", "call_id": "toolu_1", "output": "Rain."});
    let input = json!([{"role": "user", "content": "Weather?"}, response["output"][0], response["output"][1], result]);
    let whole =
        json!({"type": "message", "content": [{"type": "text", "text": "It rains."}], "stop_reason": "end_turn"});
    let (reply, asked) = tokio::join!(ada.respond(json!({"instructions": "Be brief.", "input": input})), async {
        model.next().await.reply(200, whole)
    });
    assert_eq!(
        (&reply.ok()["output"][0]["content"][0]["text"], &asked["system"]),
        (&json!("It rains."), &json!("Be brief."))
    );
    let said = json!([{"type": "thinking", "thinking": "Hmm.", "signature": "sig"}, {"type": "tool_use", "id": "toolu_1", "name": "f", "input": {"city": "Oslo"}}]);
    assert_eq!(
        (&asked["messages"][1]["content"], &asked["messages"][2]["content"][0]["tool_use_id"]),
        (&said, &json!("toolu_1"))
    );
}
