//! Streams, and upstreams that misbehave within them.

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use super::{each, events_of, function, last_response};
use crate::support::{Caller, Model, chunk, soon};

fn streamed() -> Value {
    json!({"input": "Go.", "stream": true, "store": false, "tools": [function("f")]})
}

/// Reads on until the stream has shown `wanted`.
async fn read_until(response: &mut reqwest::Response, wanted: &str) {
    let mut seen = Vec::new();
    while !String::from_utf8_lossy(&seen).contains(wanted) {
        seen.extend(
            soon(response.chunk()).await.unwrap().unwrap_or_else(|| panic!("{}", String::from_utf8_lossy(&seen))),
        );
    }
}

async fn open(ada: &Caller) -> reqwest::Response {
    ada.request("POST", "/v1/responses").json(&streamed()).send().await.unwrap()
}

#[tokio::test]
async fn any_upstream_stream_in_any_chunks_gives_valid_events_that_add_up() {
    let (mut model, _server, ada) = Model::with_server("", "").await;
    let mut random = StdRng::seed_from_u64(6);
    for _ in 0..150 {
        let (mut script, mut text, mut calls) = (String::new(), String::new(), Vec::new());
        let mut unfinished = Vec::<(usize, &str)>::new();
        for _ in 0..random.random_range(1..12) {
            let word = *["a", "é\"", "日本\n.", "😀"].choose(&mut random).unwrap();
            let delta = match random.random_range(0..6) {
                0 => json!({"reasoning_content": word}),
                1 => json!({"refusal": word}),
                2 => {
                    unfinished.push((calls.len(), r#""}"#));
                    calls.push(format!(r#"{{"city":"{}"}}"#, calls.len()));
                    let function = json!({"name": "f", "arguments": format!(r#"{{"city":"{}"#, calls.len() - 1)});
                    json!({"tool_calls": [{"index": calls.len() - 1, "id": "same", "function": function}]})
                }
                3 if !unfinished.is_empty() => {
                    let (index, rest) = unfinished.swap_remove(random.random_range(0..unfinished.len()));
                    json!({"tool_calls": [{"index": index, "function": {"arguments": rest}}]})
                }
                _ => {
                    text += word;
                    json!({"content": word})
                }
            };
            script += [": comment\n\n", "", "\n"].choose(&mut random).unwrap();
            script += &chunk(delta, None);
        }
        script.extend(unfinished.iter().map(|(index, rest)| {
            chunk(json!({"tool_calls": [{"index": index, "function": {"arguments": rest}}]}), None)
        }));
        script += &(chunk(json!({}), Some("stop")) + "data: [DONE]\n\n");
        let mut bytes =
            bytes::Bytes::from(if random.random_bool(0.3) { script.replace('\n', "\r\n") } else { script.clone() });
        let feed = async {
            let pipe = model.next().await.stream();
            while !bytes.is_empty() {
                pipe.send(bytes.split_to(random.random_range(1..=bytes.len().min(200))));
            }
        };
        let response = last_response(&tokio::join!(ada.respond(streamed()), feed).0);
        let output = response["output"].as_array().unwrap();
        assert_eq!(response["status"], "completed", "{script}");
        assert_eq!(
            String::from_iter(output.iter().filter_map(|item| item["content"][0]["text"].as_str())),
            text,
            "{script}"
        );
        assert_eq!(Vec::from_iter(output.iter().filter_map(|item| item["arguments"].as_str())), calls, "{script}");
        assert_eq!(
            std::collections::HashSet::<&str>::from_iter(output.iter().filter_map(|item| item["call_id"].as_str()))
                .len(),
            calls.len()
        );
    }
}

#[tokio::test]
async fn a_delta_is_forwarded_as_it_arrives_and_hanging_up_cancels_the_call() {
    let (mut model, _server, ada) = Model::with_server("", "").await;
    let begin = async {
        let pipe = model.next().await.stream();
        pipe.send(chunk(json!({"content": "first"}), None));
        pipe
    };
    let (mut response, pipe) = tokio::join!(open(&ada), begin);
    read_until(&mut response, "first").await;
    pipe.send(chunk(json!({"content": "second"}), None));
    read_until(&mut response, "second").await;
    drop(response);
    pipe.closed().await;

    let pipe = tokio::select! {
        reply = ada.respond(json!({"input": "Go."})) => panic!("{reply:?}"),
        call = model.next() => call.open(200, "application/json"),
    };
    pipe.closed().await;
}

#[tokio::test]
async fn an_upstream_that_breaks_off_never_completes() {
    let (mut model, _server, ada) = Model::with_server("", "").await;
    for ending in [
        "",
        "data: [DONE]\n\n",
        "data: {\"choi",
        "data: <html>\n\n",
        "data: {\"error\":\"key sk-secret at 10.0.0.1\"}\n\n",
    ] {
        let feed = async { model.next().await.stream().send(chunk(json!({"content": "half"}), None) + ending) };
        let reply = tokio::join!(ada.respond(streamed()), feed).0;
        assert!(!format!("{reply:?}").contains("sk-secret"));
        if reply.status == 500 {
            assert_eq!(reply.fault().1, "model_error");
            continue;
        }
        let events = events_of(&reply);
        assert_eq!(each(&json!(events[events.len() - 2..]), "type"), json!(["error", "response.failed"]), "{ending}");
        assert_eq!(last_response(&reply)["output"][0]["status"], "incomplete");
    }
}

#[tokio::test]
async fn a_silent_model_gets_comments_sent_for_it_and_then_fails() {
    let (mut model, server, ada) = Model::with_server("stall_seconds = 45", "").await;
    let wait = async {
        let pipe = model.next().await.stream();
        server.clock.until_waiting_for(10).await;
        server.clock.advance(10);
        pipe
    };
    let (mut response, pipe) = tokio::join!(open(&ada), wait);
    pipe.send(chunk(json!({"content": "half"}), None));
    read_until(&mut response, "half").await;
    server.clock.until_waiting_for(45).await;
    server.clock.advance(10);
    read_until(&mut response, ": waiting").await;
    server.clock.advance(35);
    read_until(&mut response, "response.failed").await;
    pipe.closed().await;
}

#[tokio::test]
async fn a_long_answer_is_merged_and_only_one_past_a_frame_is_cut() {
    let (mut model, _server, ada) = Model::with_server("", "").await;
    for (word, count, finish, status) in [
        ("word ", 30_000, "stop", "completed"),
        (&"x".repeat(1000), 600, "stop", "incomplete"),
        ("a", 1, "length", "incomplete"),
    ] {
        let script = chunk(json!({"content": word}), None).repeat(count) + &chunk(json!({}), Some(finish));
        let feed = async { model.next().await.stream().send(script) };
        let response = last_response(&tokio::join!(ada.respond(streamed()), feed).0);
        let item = &response["output"][0];
        assert_eq!([&response["status"], &item["status"]], [status; 2]);
        assert_eq!(item["content"][0]["text"] == word.repeat(count), count != 600);
        assert_eq!(response["incomplete_details"]["reason"] == "max_output_tokens", status == "incomplete");
    }
}
