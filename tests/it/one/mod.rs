mod access;
mod client;
mod conversations;
mod gateway;
mod providers;
mod requests;
mod socket;
mod storage;
mod streams;
mod tools;

use std::sync::LazyLock;

use serde_json::{Value, json};

use crate::support::Reply;

fn function(name: &str) -> Value {
    json!({"type": "function", "name": name, "parameters": {"type": "object", "properties": {"city": {"type": "string"}}}})
}

/// A model's message that calls these.
fn calling(names: &[&str]) -> Value {
    let call = |(index, name)| json!({"index": index, "id": format!("call_{index}"), "function": {"name": name, "arguments": "{}"}});
    json!({"tool_calls": Value::from_iter(names.iter().enumerate().map(call))})
}

/// One field of each item.
pub fn each(list: &Value, field: &str) -> Value {
    list.as_array().unwrap().iter().map(|item| item[field].clone()).collect()
}

/// A whole stream's events, once they are shown to be valid, in order, and to add up to the last response.
#[track_caller]
pub fn events_of(reply: &Reply) -> Vec<Value> {
    static SCHEMA: LazyLock<jsonschema::Validator> = LazyLock::new(|| {
        let (document, mut schema) =
            (relayard_specs::ONE.document(), json!({"$ref": "#/components/schemas/StreamEvent"}));
        schema = relayard_specs::document::standalone(&document, &schema);
        jsonschema::draft202012::new(&schema).unwrap()
    });
    let text = std::str::from_utf8(&reply.bytes).unwrap();
    let frames = text.strip_suffix("data: [DONE]\n\n").unwrap_or_else(|| panic!("{reply:?}")).split_terminator("\n\n");
    let (mut events, mut items, mut open) = (Vec::new(), Vec::new(), None::<(Value, String)>);
    for frame in frames.filter(|frame| !frame.starts_with(':')) {
        let (name, data) = frame.strip_prefix("event: ").unwrap().split_once("\ndata: ").unwrap();
        let event: Value = serde_json::from_str(data).unwrap();
        assert!(frame.len() <= 524_288 && SCHEMA.is_valid(&event), "{frame:.500}");
        assert_eq!((&event["type"], &event["sequence_number"]), (&json!(name), &json!(events.len())));
        assert!(event.get("output_index").is_none_or(|index| *index == items.len()), "{event}");
        assert!(event.get("item_id").is_none_or(|id| *id == open.as_ref().unwrap().0), "{event}");
        match name {
            "response.output_item.added" => {
                assert!(open.replace((event["item"]["id"].clone(), String::new())).is_none())
            }
            "response.output_item.done" => {
                let (item, (id, deltas)) = (&event["item"], open.take().unwrap());
                let part = &item["content"][0];
                let texts = [&item["arguments"], &item["summary"][0]["text"], &part["text"], &part["refusal"]];
                assert_eq!((&item["id"], texts.into_iter().find_map(Value::as_str)), (&id, Some(&*deltas)));
                items.push(item.clone());
            }
            _ if name.ends_with(".delta") => open.as_mut().unwrap().1 += event["delta"].as_str().unwrap(),
            _ => {}
        }
        events.push(event);
    }
    assert!(events.len() <= 8192 && open.is_none() && events[0]["type"] == "response.created");
    assert_eq!(events.last().unwrap()["response"]["output"], json!(items));
    events
}

#[track_caller]
fn last_response(reply: &Reply) -> Value {
    events_of(reply).pop().unwrap()["response"].take()
}
