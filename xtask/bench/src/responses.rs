//! Responses from a model that answers at once, interleaved with the peer's.

use anyhow::{Result, ensure};
use relayard_conformance::model::{self, Answer};
use serde_json::json;

use crate::contest::{self, Contender};
use crate::load::Request;
use crate::process::Process;
use crate::{Flags, peer};

const SAID: &str = "Paris is the capital of France, and its largest city.";

/// relayard asks for a chat completion, and the peer for a response. It shares the load's core, so it does little.
fn answer(path: &str, _: &[u8]) -> Answer {
    let id = rand::random::<u128>();
    let text = match path.ends_with("completions") {
        true => format!(
            r#"{{"id":"chatcmpl-{id:x}","object":"chat.completion","created":1,"model":"m","choices":[{{"index":0,"message":{{"role":"assistant","content":"{SAID}"}},"finish_reason":"stop"}}],"usage":{{"prompt_tokens":60,"completion_tokens":12,"total_tokens":72}}}}"#
        ),
        false => format!(
            r#"{{"id":"resp_{id:x}","object":"response","created_at":1,"model":"m","status":"completed","data":[],"output":[{{"type":"message","id":"msg_{id:x}","status":"completed","role":"assistant","content":[{{"type":"output_text","text":"{SAID}","annotations":[]}}]}}],"usage":{{"input_tokens":60,"output_tokens":12,"total_tokens":72}}}}"#
        ),
    };
    (200, "application/json", text)
}

fn request(path: &str, token: Option<&str>, store: bool) -> Result<Request> {
    let body = json!({"model": "omega-agent", "input": crate::sends::body(), "store": store});
    let mut request = http::Request::post(path).header("host", "127.0.0.1").header("content-type", "application/json");
    if let Some(token) = token {
        request = request.header("authorization", format!("Bearer {token}"));
    }
    Ok(request.body(body.to_string().into())?)
}

pub async fn run(flags: &Flags) -> Result<()> {
    let upstream = model::serve(answer).await?;
    let server = flags.start_server_with(&format!("one = {{model_url = '{upstream}/v1', model = 'm'}}")).await?;
    let (token, gateway) = (server.credential("bench", &[]).await?, peer::start_gateway(flags, &upstream).await?);
    for store in [false, true] {
        let ours = |_| request("/one/v1/responses", Some(&token), store);
        let mut contenders = vec![Contender::new("relayard", server.listening, Process::of(&server.process)?, ours)];
        if let Some(gateway) = &gateway {
            let theirs = move |_| request("/v1/responses", None, store);
            contenders.push(Contender::new("agentic-api", gateway.address, Process::of(&gateway.process)?, theirs));
        }
        contest::run(flags, &format!("store: {store}"), &mut contenders, 1).await?;
        let admin = relayard_client::admin::client(&server.admin_url, &server.admin_token)?;
        let each = admin.get_status().send().await?.stored_bytes / contenders[0].acknowledged as i64;
        ensure!((each > 0) == store, "a response took {each} bytes");
    }
    if gateway.is_none() {
        println!("agentic-api is not installed, so there is no ratio. To get it: {}\n", peer::HOW_TO_INSTALL_GATEWAY);
    }
    Ok(())
}
