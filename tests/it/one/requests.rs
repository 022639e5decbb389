//! What a request may hold, and what the model is then asked.

use serde_json::{Value, json};

use super::{calling, each, function};
use crate::support::{Model, Reply};

#[tokio::test]
async fn a_refusal_names_its_field_and_calls_no_model() {
    let (model, _server, ada) = Model::with_server("", "").await;
    let user = |part: Value| json!({"input": [{"role": "user", "content": [part]}]});
    let result = |output: String| json!({"type": "function_call_output", "call_id": "c", "output": output});
    let call = json!({"type": "function_call", "call_id": "c", "name": "f", "arguments": "{}"});
    for (mut body, param) in [
        (json!({"model": "echo"}), "model"),
        (json!({"input": null}), "input"),
        (json!({"input": 5}), "input"),
        (json!({"input": [{"type": "echo"}]}), "input[0].type"),
        (json!({"input": [{"content": "echo"}]}), "input[0].type"),
        (json!({"input": [{"role": "echo", "content": "x"}]}), "input[0].role"),
        (json!({"input": [{"type": "message", "role": "user"}]}), "input[0].content"),
        (json!({"input": [{"type": "compaction_trigger"}]}), "input[0].type"),
        (json!({"input": [{"type": "compaction", "encrypted_content": "echo"}]}), "input[0].encrypted_content"),
        (json!({"input": [{"id": "echo"}]}), "input[0].id"),
        (json!({"input": [result("echo".into())]}), "input[0].call_id"),
        (json!({"input": [call]}), "input"),
        (json!({"input": [call, result("x".repeat(65_537))]}), "input[1].output"),
        (user(json!({"type": "input_text"})), "input[0].content[0].text"),
        (user(json!({"type": "input_image", "image_url": "http://echo.test/a.png"})), "input[0].content[0].image_url"),
        (user(json!({"type": "input_file", "file_url": "http://echo.test/a.pdf"})), "input[0].content[0].file_url"),
        (user(json!({"type": "input_file", "file_data": "/w=="})), "input[0].content[0].file_data"),
        (json!({"tools": [function("echo echo")]}), "tools[0].name"),
        (json!({"tools": [function("echo"), function("echo")]}), "tools[1].name"),
        (json!({"tools": vec![function("f"); 129]}), "tools"),
        (
            json!({"tools": [{"type": "function", "name": "f", "parameters": {"title": "x".repeat(65_536)}}]}),
            "tools[0].parameters",
        ),
        (json!({"tools": [{"type": "web_search"}], "tool_choice": "required"}), "tool_choice"),
        (json!({"tools": [{"type": "web_search"}], "tool_choice": {"type": "web_search"}}), "tool_choice.type"),
        (json!({"tool_choice": {"type": "function", "name": "echo"}}), "tool_choice.name"),
        (json!({"text": {"format": {"type": "json_object"}}}), "text.format.type"),
        (json!({"reasoning": {"effort": "echo"}}), "reasoning.effort"),
        (json!({"max_output_tokens": 15}), "max_output_tokens"),
        (json!({"metadata": {"key": 1}}), "metadata.key"),
        (json!({"background": true}), "background"),
        (json!({"top_logprobs": 1}), "top_logprobs"),
        (json!({"prompt": "echo"}), "prompt"),
        (json!({"previous_response_id": "echo"}), "previous_response_id"),
    ] {
        body.as_object_mut().unwrap().entry("input").or_insert(json!("Hi."));
        let reply = ada.respond(body).await;
        assert_eq!((reply.status, reply.fault().2), (400, param), "{reply:?}");
        assert!(
            !reply.json.to_string().contains("echo") && !reply.json.to_string().contains(reply.header("x-request-id"))
        );
    }
    assert!(model.is_idle());
}

#[tokio::test]
async fn a_history_becomes_the_messages_that_chat_templates_take() {
    let (mut model, _server, ada) = Model::with_server("max_output_tokens = 500", "").await;
    let call = |id| json!({"type": "function_call", "call_id": id, "name": "f", "arguments": "{}"});
    let result = |id| json!({"type": "function_call_output", "call_id": id, "output": "ok"});
    let parts = json!([
        {"type": "input_image", "image_url": "data:image/png;base64,AAEC\n"},
        {"type": "input_file", "filename": "a.txt", "file_data": "aGk="},
        {"type": "input_file", "filename": "a.pdf", "file_data": "data:application/pdf;base64,JVBERi0x"},
    ]);
    let input = json!([
        {"role": "developer", "content": "Two."}, {"role": "user", "content": parts}, {"role": "system", "content": "Three."},
        {"type": "reasoning", "summary": [], "content": []}, call("a"), call("b"), result("a"), result("b"),
    ]);
    let body = json!({"instructions": "One.", "input": input, "max_output_tokens": 128_000, "temperature": 0.5, "reasoning": {"effort": "low"}});
    let (reply, asked) = model.saying("Done.", ada.respond(body)).await;
    assert_eq!(reply.ok()["usage"]["total_tokens"], 100);
    let messages = &asked["messages"];
    assert_eq!(each(messages, "role"), json!(["system", "user", "assistant", "tool", "tool"]));
    assert_eq!(
        (&messages[0]["content"], each(&messages[2]["tool_calls"], "id")),
        (&json!("One.\n\nTwo.\n\nThree."), json!(["a", "b"]))
    );
    let shown = &messages[1]["content"];
    assert_eq!(shown[0]["image_url"]["url"], "data:image/png;base64,AAEC");
    assert_eq!((&shown[1]["text"], &shown[2]["file"]["filename"]), (&json!("The file a.txt:\nhi"), &json!("a.pdf")));
    let settings =
        ["model", "stream", "max_tokens", "temperature", "reasoning_effort", "top_p"].map(|name| &asked[name]);
    assert_eq!(json!(settings), json!(["tiny", false, 500, 0.5, "low", null]));
}

#[tokio::test]
async fn a_form_gives_the_same_turn_as_json() {
    let (mut model, _server, ada) = Model::with_server("", "").await;
    let body = json!({"input": "[1] is a note & 2", "instructions": "12", "tools": [function("f")], "tool_choice": "none", "store": false, "top_p": 0.5});
    let (_, from_json) = model.saying("Hi.", ada.respond(body.clone())).await;
    let pairs = body
        .as_object()
        .unwrap()
        .iter()
        .map(|(name, value)| (name, value.as_str().map_or(value.to_string(), Into::into)));
    let form = form_urlencoded::Serializer::new(String::new()).extend_pairs(pairs).finish();
    let post = |text: String| {
        Reply::to(
            ada.request("POST", "/v1/responses").header("content-type", "application/x-www-form-urlencoded").body(text),
        )
    };
    for text in [form, format!("\u{feff}{body}\r\n")] {
        let (reply, asked) = model.saying("Hi.", post(text)).await;
        assert_eq!((&reply.ok()["store"], &asked), (&json!(false), &from_json));
    }
    assert_eq!(post("input=a&promt=b".into()).await.fault(), (400, "unknown_parameter", "promt"));
}

#[tokio::test]
async fn real_clients_habits_are_taken_except_under_strict() {
    let (mut model, _lenient, ada) = Model::with_server("", "").await;
    let (_unused, _strict, bob) = Model::with_server("", "strict = true").await;
    let replayed = json!({"type": "message", "role": "assistant", "phase": null, "content": [{"type": "output_text", "text": "a", "logprobs": null}]});
    for (mut body, param) in [
        (json!({"input": [{"role": "user", "content": "Hi."}]}), "input[0].type"),
        (json!({"input": [replayed]}), "input[0].phase"),
        (json!({"client_metadata": {}}), "client_metadata"),
        (json!({"user": "u"}), "user"),
        (json!({"tools": [function("getWeather")]}), "tools[0].name"),
        (json!({"tools": [{"type": "web_search"}]}), "tools[0]"),
    ] {
        body.as_object_mut().unwrap().entry("input").or_insert(json!("Hi."));
        model.saying("Hi.", ada.respond(body.clone())).await.0.ok();
        assert_eq!(bob.respond(body).await.fault().2, param);
    }
    let tools = json!([{"type": "namespace", "name": "maps", "tools": [function("find")]}, {"type": "web_search"}]);
    let (reply, asked) =
        model.during(calling(&["maps__find"]), ada.respond(json!({"input": "Hi.", "tools": tools}))).await;
    let call = &reply.ok()["output"][0];
    assert_eq!(
        json!([call["namespace"], call["name"], asked["tools"].as_array().unwrap().len()]),
        json!(["maps", "find", 1])
    );
}

#[tokio::test]
async fn structured_output_is_asked_for_and_must_be_json() {
    let (mut model, _server, ada) = Model::with_server("", "").await;
    let body = json!({"input": "Hi.", "text": {"format": {"type": "json_schema", "name": "n", "schema": {"type": "object"}, "strict": true}}});
    let (reply, asked) = model.saying("{}", ada.respond(body.clone())).await;
    assert_eq!(
        asked["response_format"],
        json!({"type": "json_schema", "json_schema": {"name": "n", "schema": {"type": "object"}, "strict": true}})
    );
    assert_eq!(
        reply.ok()["text"]["format"],
        json!({"type": "json_schema", "name": "n", "description": null, "schema": null, "strict": true})
    );
    assert_eq!(model.saying("Sure!", ada.respond(body)).await.0.fault(), (500, "model_error", ""));
}

#[tokio::test]
async fn an_overflow_is_refused_unless_old_turns_may_go() {
    let (mut model, _server, ada) = Model::with_server("context_window = 400", "").await;
    let said = |role, text: &str| json!({"role": role, "content": text});
    let input = json!([
        said("system", "Stay."),
        said("user", &"old ".repeat(500)),
        said("assistant", "Yes."),
        said("user", "New.")
    ]);
    assert_eq!(ada.respond(json!({"input": input})).await.fault(), (400, "context_length_exceeded", "input"));
    let (_, asked) = model.saying("Hi.", ada.respond(json!({"input": input, "truncation": "auto"}))).await;
    assert_eq!(each(&asked["messages"], "content"), json!(["Stay.", "Yes.", "New."]));
    let refuse = async { model.next().await.reply(400, json!({"error": {"type": "exceed_context_size_error"}})) };
    assert_eq!(tokio::join!(ada.respond(json!({"input": "Hi."})), refuse).0.fault().1, "context_length_exceeded");
}
