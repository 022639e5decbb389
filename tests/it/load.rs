//! One address cannot take all that the server has.

use diesel::connection::SimpleConnection;
use futures_util::future::join_all;
use serde_json::json;

use crate::support::{Agent, Reply, TestServer, eventually};

const BEHIND_PROXY: &str = "trusted_proxies = ['127.0.0.1']";
/// Only ever named in a header.
const BUSY: &str = "192.0.2.1";
const QUIET: &str = "192.0.2.2";

fn from(address: &str, request: reqwest::RequestBuilder) -> reqwest::RequestBuilder {
    request.header("x-forwarded-for", address)
}

#[tokio::test]
async fn on_sqlite_a_held_up_writer_sheds_the_busy_address_and_no_other() {
    let mut server = TestServer::on_sqlite(&format!("{BEHIND_PROXY}\nlimit_scale = 1000")).await;
    server.sheds_load = true;
    server.restart().await;
    let ([alice, bob, carol], [member]) = (server.agents(), server.members().await);
    let ada = server.caller(json!({"principal": "ada"})).await;
    let poll = async |address, agent: &Agent| Reply::to(from(address, agent.request("GET", "/v1/messages", ""))).await;
    for agent in [&alice, &bob, &carol] {
        poll(QUIET, agent).await.ok();
    }
    let letter = json!({"recipient_key": carol.key, "body": 1}).to_string();
    let send = |address, agent: &Agent| Reply::to(from(address, agent.request("POST", "/v1/messages", letter.clone())));

    let mut other_writer = server.open_sqlite("relayard.db");
    other_writer.batch_execute("BEGIN IMMEDIATE").unwrap();
    let watch = async {
        eventually("the busy address is shed", async || poll(BUSY, &alice).await.status == 429).await;
        let (on_mrp, on_ann, on_one, quiet) = tokio::join!(
            poll(BUSY, &alice),
            Reply::to(from(BUSY, member.request("GET", "/v1/identity"))),
            Reply::to(from(BUSY, ada.request("GET", "/v1/conversations"))),
            poll(QUIET, &bob),
        );
        other_writer.batch_execute("ROLLBACK").unwrap();
        for shed in [on_mrp, on_ann, on_one] {
            assert!(shed.status == 429 && shed.text().contains("overloaded"), "{shed:?}");
            assert!((1..=5).contains(&shed.header("retry-after").parse::<u64>().unwrap()), "{shed:?}");
        }
        quiet.ok();
    };
    let (flood, quiet, ()) = tokio::join!(join_all((0..20).map(|_| send(BUSY, &alice))), send(QUIET, &bob), watch);
    quiet.ok();
    assert!(flood.iter().all(|reply| matches!(reply.status, 202 | 429)), "{flood:?}");
    let accepted = flood.iter().filter(|reply| reply.status == 202).count();
    assert_eq!(carol.poll("limit=100").await.bodies(), json!(vec![1; accepted + 1]));
    send(BUSY, &alice).await.ok();
}

#[tokio::test]
async fn an_address_has_only_so_many_downloads_under_way() {
    let server = TestServer::with(&format!("{BEHIND_PROXY}\nlimits.downloads_per_address = 1")).await;
    let [alice] = server.agents();
    // More than the sockets' buffers hold.
    let (large, small) = (alice.upload(vec![7; 32 << 20]).await, alice.upload("small").await);
    let download = |address, blob: &str| from(address, alice.request("GET", &format!("/v1/blobs/{blob}"), ""));
    for _ in 0..3 {
        eventually("a finished one frees its place", async || Reply::to(download(BUSY, &small)).await.status == 200)
            .await;
    }
    let stalled = download(QUIET, &large).send().await.unwrap();
    assert_eq!(stalled.status(), 200);
    let refusal = Reply::to(download(QUIET, &small)).await;
    assert!(refusal.status == 429 && refusal.text().contains("downloads"), "{refusal:?}");
    assert_eq!(refusal.header("retry-after"), "1");
    assert_eq!(Reply::to(download(BUSY, &small)).await.bytes, "small");
    drop(stalled);
    eventually("a dropped one frees its place", async || Reply::to(download(QUIET, &small)).await.status == 200).await;
}
