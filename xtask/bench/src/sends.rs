//! Authenticated, durable sends, interleaved with the peer's.

use anyhow::{Result, ensure};
use rand::distr::{Alphanumeric, SampleString};
use relayard_client::mrp::signing;
use relayard_client::{Identity, admin, ann};
use serde_json::json;

use crate::contest::{self, CONNECTIONS, Contender};
use crate::load::Request;
use crate::process::Process;
use crate::{Flags, peer};

const RECIPIENTS: usize = 1000;
const BODY_BYTES: usize = 256;

pub fn body() -> String {
    Alphanumeric.sample_string(&mut rand::rng(), BODY_BYTES)
}

fn ordered_id() -> String {
    uuid::Uuid::now_v7().simple().to_string()
}

fn random_id() -> String {
    format!("{:032x}", rand::random::<u128>())
}

fn post(path: &str, body: String) -> Result<Request> {
    Ok(http::Request::post(path).header("host", "127.0.0.1").body(body.into())?)
}

fn signed_send(sender: &Identity, recipients: &[Identity], with_client_id: bool) -> Result<Request> {
    let mut send = json!({"recipient_key": recipients[rand::random_range(..RECIPIENTS)].public_key(), "body": body()});
    if with_client_id {
        send["client_id"] = json!(ordered_id());
    }
    let send = send.to_string();
    let signature =
        signing::headers(sender, "POST", "/v1/messages", &sender.fresh_timestamp(), &signing::digest(send.as_bytes()));
    let mut request = post("/mrp/v1/messages", send)?;
    request.headers_mut().extend(signature);
    Ok(request)
}

fn note(recipients: &[String], client_id: String) -> serde_json::Value {
    json!({"client_id": client_id, "recipient": recipients[rand::random_range(..RECIPIENTS)], "body": body()})
}

fn over_http(token: &str, note: serde_json::Value) -> Result<Request> {
    let mut request = post("/v1/messages", note.to_string())?;
    request.headers_mut().insert("authorization", format!("Bearer {token}").parse()?);
    Ok(request)
}

fn over_mcp(token: &str, mut note: serde_json::Value) -> Result<Request> {
    note["session_token"] = json!(token);
    let (headers, body) = crate::tools::mcp_call("agent_send_message", note);
    let mut request = post("/mcp", body)?;
    request.headers_mut().extend(headers);
    Ok(request)
}

pub async fn run(flags: &Flags) -> Result<()> {
    let (server, ntfy) = (flags.start_server().await?, peer::start(flags).await?);
    let identities = |count| Vec::from_iter(std::iter::repeat_with(Identity::generate).take(count));
    let (senders, recipients) = (&identities(CONNECTIONS), &identities(RECIPIENTS));
    let address = server.listening;
    let process = Process::of(&server.process)?;

    let (gateway, mut tokens, mut ids) =
        (ann::Client::new(&server.ann_url, Identity::generate())?, Vec::new(), Vec::new());
    for sender in senders {
        tokens.push(gateway.with_identity(sender.clone()).session_token().await?);
    }
    for recipient in recipients {
        ids.push(gateway.with_identity(recipient.clone()).register(None).await?.agent_id);
    }
    let mut contenders = vec![
        Contender::new("ANN", address, process, |own| over_http(&tokens[own], note(&ids, ordered_id()))),
        Contender::new("ANN, over MCP", address, process, |own| over_mcp(&tokens[own], note(&ids, ordered_id()))),
        Contender::new("ANN, random client ids", address, process, |own| {
            over_http(&tokens[own], note(&ids, random_id()))
        }),
        Contender::new("MRP", address, process, |own| signed_send(&senders[own], recipients, false)),
        Contender::new("MRP, with client_id", address, process, |own| signed_send(&senders[own], recipients, true)),
    ];
    let ours = contenders.len();
    if let Some(ntfy) = &ntfy {
        let publish = |_| post(&format!("/topic{}", rand::random_range(..RECIPIENTS)), body());
        contenders.push(Contender::new("ntfy, tuned", ntfy.address, Process::of(&ntfy.process)?, publish));
    }

    contest::run(flags, "256-byte sends", &mut contenders, ours).await?;

    let acknowledged: usize = contenders[..ours].iter().map(|contender| contender.acknowledged).sum();
    let stored = admin::client(&server.admin_url, &server.admin_token)?.get_status().send().await?.messages;
    ensure!(stored == acknowledged as i64, "{acknowledged} sends were acknowledged, and {stored} are stored");
    println!("All {stored} acknowledged sends are stored. The server now holds {:.1} MiB.\n", process.resident_mib()?);
    if ntfy.is_none() {
        println!("ntfy is not installed, so there is no ratio. To get it: {}\n", peer::HOW_TO_INSTALL);
    }
    Ok(())
}
