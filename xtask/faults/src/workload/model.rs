//! A model whose answer is a mark too, so that it can be followed like anything else that is stored.

use anyhow::Result;
use relayard_conformance::model::{Answer, serve};
use serde_json::{Value, json};

use crate::mark::{Mark, Role};

/// Returns its base URL.
pub async fn start() -> Result<String> {
    Ok(serve(complete).await? + "/v1")
}

pub fn answer_to(question: Mark) -> Mark {
    Mark { author: Role::Model, ..question }
}

fn complete(_: &str, body: &[u8]) -> Answer {
    let words = Mark::all_in(body).pop().map_or("Noted.".into(), |question| answer_to(question).text());
    let completion = |field: &str| json!({"choices": [{field: {"content": words}, "finish_reason": "stop"}]});
    match serde_json::from_slice::<Value>(body).is_ok_and(|request| request["stream"] == true) {
        true => (200, "text/event-stream", format!("data: {}\n\ndata: [DONE]\n\n", completion("delta"))),
        false => (200, "application/json", completion("message").to_string()),
    }
}
