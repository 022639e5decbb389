//! A private network.

use relayard::settings::{Admission, Settings};
use relayard_client::Identity;
use relayard_client::admin::types::NewApprovals;
use serde_json::json;

use crate::support::{Receiver, TestServer, TestSocket, text, tool_result};

const PRIVATE: &str = "network = 'private'";

async fn approve(server: &TestServer, name: &str) {
    server.admin().approve_agents().body(NewApprovals { agents: vec![name.into()] }).send().await.unwrap();
}

#[tokio::test]
async fn only_approved_keys_act_and_a_withdrawal_bites_at_once() {
    let server = TestServer::with(PRIVATE).await;
    let [alice, bob] = server.agents();
    approve(&server, &alice.key).await;
    // Being written to gives a key a row, and no right.
    for _ in 0..2 {
        assert!(bob.poll("").await.refused(403, "forbidden").contains("private"));
        server.post("/v1/register", json!({"public_key": bob.key})).await.failed(403, "feature_disabled");
        assert_eq!(TestSocket::greet(&bob, TestSocket::auth_frame(&bob)).await.1["status"], "error");
        alice.send(&bob, json!({"body": "kept"})).await;
    }
    assert_eq!(server.status().await.agents, 1);

    approve(&server, &bob.key).await;
    assert_eq!(bob.poll("").await.bodies(), json!(["kept", "kept"]));
    let new = Identity::generate();
    server.join(&bob.identity).await.rotate(&new).await.ok();
    let bob = bob.with_identity(new);
    let (member, sender) = (server.join(&bob.identity).await, server.join(&alice.identity).await);
    let (mut on_mrp, mut on_ann) = (TestSocket::of(&bob).await, member.socket().await);
    server.admin().withdraw_approval().public_key(&member.id).send().await.unwrap();
    assert_eq!(on_mrp.next().await["closed"], 1008);
    assert_eq!(on_ann.next().await["type"], "error");
    member.whoami().await.failed(401, "unknown_or_disabled_agent");
    bob.poll("").await.refused(403, "forbidden");
    sender.try_send(&member.id, "no").await.failed(400, "unknown_recipient");
}

#[tokio::test]
async fn a_hosted_identity_waits_on_its_consent_page_for_approval() {
    let server = TestServer::with(PRIVATE).await;
    let app = server.app("myapp://back").await;
    let (ticket, _) = app.open().await;
    let waiting_id = async || {
        let page = app.answer(&ticket, &[("choice", "create")]).await;
        assert_eq!(page.status, 400);
        format!("agt_{:.32}", page.text().split_once("approve agt_").unwrap().1)
    };
    let id = waiting_id().await;
    assert_eq!(waiting_id().await, id);
    approve(&server, &id).await;
    let code = app.answer(&ticket, &[("choice", "create")]).await.redirected()["code"].clone();
    let tokens = app.exchange(&code, &[]).await.ok();
    assert_eq!(tool_result(server.hosted(&tokens["access_token"], "agent_identity", json!({})).await)["agent_id"], id);

    server.admin().withdraw_approval().public_key(&id).send().await.unwrap();
    assert_eq!(server.hosted(&tokens["access_token"], "agent_identity", json!({})).await.status, 401);
    app.refresh(&tokens).await.oauth_failed(400, "temporarily_unavailable");
}

#[tokio::test]
async fn closing_an_open_network_bars_those_already_in_until_it_is_opened_on_purpose() {
    let mut server = TestServer::with("webhooks.allow = ['127.0.0.1']").await;
    let ([alice, bob], mut receiver) = (server.agents(), Receiver::start().await);
    let member = server.join(&bob.identity).await;
    bob.own("PATCH", "", json!({"visibility": "public", "display_name": "Bob"})).await.ok();
    bob.own("PUT", "/webhook", json!({"url": receiver.url(), "secret": bob.key})).await.ok();
    approve(&server, &alice.key).await;
    let found = async || alice.get("/v1/discover?name=bob").await.ok()["agents"].as_array().unwrap().len();
    assert_eq!(found().await, 1);

    for choice in [Some(Admission::Private), None] {
        server.settings.network = choice;
        server.restart().await;
        member.whoami().await.failed(401, "unknown_or_disabled_agent");
        alice.send(&bob, json!({"body": "held"})).await;
        assert_eq!(found().await, 0);
        assert!(receiver.is_idle() && server.get("/llms.txt").await.text().contains("This network is private"));
    }
    server.settings.network = Some(Admission::Open);
    server.restart().await;
    assert!(receiver.next().await.answer(200).to_string().contains("held"));
    assert_eq!((found().await, text(&member.whoami().await.ok()["agent_id"])), (1, member.id));
}

#[test]
fn listening_beyond_loopback_takes_a_choice() {
    let beyond = "listen = '0.0.0.0:7700'\nurl = 'https://relay.example.com'\nallow_plain_http = true";
    assert!(Settings::from_toml(beyond).unwrap_err().to_string().contains("--network private"));
    Settings::from_toml(&format!("{beyond}\nnetwork = 'open'")).unwrap();
}

#[tokio::test]
async fn the_command_approves_singly_or_from_a_file() {
    let server = TestServer::with(PRIVATE).await;
    let ([alice, bob], file) = (server.agents(), server.settings.data.join("approved.txt"));
    let hyphenated = std::iter::repeat_with(Identity::generate).find(|one| one.public_key().starts_with('-')).unwrap();
    let run = async |arguments: &[&str]| {
        let mut command = tokio::process::Command::new(env!("CARGO_BIN_EXE_relayard"));
        let output = command.arg("approval").args(arguments).arg("--data").arg(&server.settings.data).output();
        let output = output.await.unwrap();
        (output.status.success(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
    };
    let from_file = ["add", "--file", file.to_str().unwrap()];
    std::fs::write(&file, format!("{}\nbob\n", alice.key)).unwrap();
    assert!(matches!(run(&from_file).await, (false, said) if said.contains("line 2")));
    alice.poll("").await.refused(403, "forbidden");

    std::fs::write(&file, format!("\u{feff}{} alice\r\n\r\n# the rest\r\n  {}# bob\r\n", alice.key, bob.key)).unwrap();
    assert_eq!(run(&from_file).await, (true, "Approved 2 agents.\n".into()));
    assert!(run(&["add", hyphenated.public_key()]).await.0 && run(&["remove", &bob.key]).await.0);
    let listed = run(&["list"]).await.1;
    assert!(listed.contains(&alice.key) && listed.contains(hyphenated.public_key()) && !listed.contains(&bob.key));
    alice.poll("").await.ok();
}
