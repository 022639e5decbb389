//! What a model's server answers. The caller gets a valid response or stream, or the contract's model error.

use serde_json::{Value, json};

use super::{Mutator, UNLIMITED, turn};
use crate::one::{each, events_of};
use crate::support::Model;

fn stream_of(events: &[Vec<u8>]) -> Vec<u8> {
    events.iter().flat_map(|event| [b"data: ", &event[..], b"\n\n"].concat()).collect()
}

fn spoiled_stream(mutator: &mut Mutator, valid: &[Value], end: &[Vec<u8>]) -> Vec<u8> {
    let mut events = Vec::from_iter(valid.iter().map(|event| event.to_string().into_bytes()).chain(end.to_vec()));
    let (one, other) = (mutator.below(valid.len()), mutator.below(events.len()));
    match mutator.below(8) {
        0 => return mutator.bytes(stream_of(&events)),
        1 => events.swap(one, other),
        2 => events.insert(other, events[one].clone()),
        3 => drop(events.remove(one)),
        _ => events[one] = mutator.json(&valid[one]),
    }
    stream_of(&events)
}

async fn try_answers(provider: &str, events: &[Value], end: &[Vec<u8>], whole: Value) {
    let ((mut model, _server, ada), mut mutator) = (Model::with_server(provider, UNLIMITED).await, Mutator::new());
    let mut completed = 0;
    while mutator.next_round() {
        let (is_stream, mut request) = (mutator.below(4) > 0, turn());
        request["stream"] = json!(is_stream);
        let (media_type, body) = match is_stream {
            true => ("text/event-stream", spoiled_stream(&mut mutator, events, end)),
            false => ("application/json", mutator.json(&whole)),
        };
        let chunk_bytes = *mutator.pick(&[7, 100, 1 << 20]);
        let answer = async {
            loop {
                let pipe = model.next().await.open(200, media_type);
                body.chunks(chunk_bytes).for_each(|chunk| pipe.send(chunk.to_vec()));
            }
        };
        let reply = tokio::select! {
            reply = ada.respond(request) => reply,
            () = answer => unreachable!("it answers for ever"),
        };
        let response = match (reply.status, is_stream) {
            (200, true) => events_of(&reply).pop().unwrap()["response"].take(),
            (200, false) => reply.json,
            _ => {
                assert_eq!(reply.fault(), (500, "model_error", ""), "{reply:?}");
                continue;
            }
        };
        assert!(response["error"].is_null() || response["error"]["code"] == "model_error", "{response}");
        if response["status"] == "completed" {
            let stored = ada.call("GET", &format!("/v1/responses/{}", response["id"].as_str().unwrap())).await.ok();
            assert_eq!(each(&stored["output"], "id"), each(&response["output"], "id"));
            completed += 1;
        }
    }
    assert!(completed > 0, "no answer got through, so the valid one may not be valid");
}

#[tokio::test]
async fn chat_completions() {
    let change = |delta: Value| json!({"choices": [{"delta": delta}]});
    let call = |index, arguments| json!({"index": index, "id": format!("call_{index}"), "function": {"name": "f", "arguments": arguments}});
    let usage = json!({"prompt_tokens": 7, "completion_tokens": 3, "prompt_tokens_details": {"cached_tokens": 2},
        "completion_tokens_details": {"reasoning_tokens": 1}});
    let events = [
        change(json!({"reasoning_content": "Hmm."})),
        change(json!({"content": "Él"})),
        change(json!({"refusal": "No."})),
        change(json!({"tool_calls": [call(0, "{\"a\":")]})),
        change(json!({"tool_calls": [{"index": 0, "function": {"arguments": "1}"}}, call(1, "{}")]})),
        json!({"choices": [{"delta": {}, "finish_reason": "tool_calls"}]}),
        json!({"choices": [], "usage": usage}),
    ];
    let message = json!({"content": "Él", "reasoning": "Hmm.", "tool_calls": [call(0, "{}")]});
    let whole = json!({"choices": [{"message": message, "finish_reason": "stop"}], "usage": usage});
    try_answers("", &events, &["[DONE]".into()], whole).await;
}

#[tokio::test]
async fn anthropic_messages() {
    let change = |index, delta: Value| json!({"type": "content_block_delta", "index": index, "delta": delta});
    let usage =
        json!({"input_tokens": 5, "cache_read_input_tokens": 2, "cache_creation_input_tokens": 1, "output_tokens": 1});
    let call = json!({"type": "tool_use", "id": "toolu_1", "name": "f", "input": {}});
    let events = [
        json!({"type": "message_start", "message": {"type": "message", "content": [], "usage": usage}}),
        change(0, json!({"type": "thinking_delta", "thinking": "Hmm."})),
        change(0, json!({"type": "signature_delta", "signature": "sig"})),
        change(1, json!({"type": "text_delta", "text": "Él"})),
        json!({"type": "content_block_start", "index": 2, "content_block": call}),
        change(2, json!({"type": "input_json_delta", "partial_json": "{\"a\":"})),
        change(2, json!({"type": "input_json_delta", "partial_json": "1}"})),
        json!({"type": "message_delta", "delta": {"stop_reason": "tool_use"}, "usage": {"output_tokens": 9}}),
        json!({"type": "message_stop"}),
    ];
    let content = json!([{"type": "redacted_thinking", "data": "x"}, {"type": "text", "text": "Él"}, call]);
    let whole = json!({"type": "message", "content": content, "stop_reason": "end_turn", "usage": usage});
    try_answers("kind = 'anthropic'", &events, &[], whole).await;
}
