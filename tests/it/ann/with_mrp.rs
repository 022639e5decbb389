//! One key on both contracts is one agent with one mailbox, and ANN's mount sits beside MRP's.

use relayard::settings::Settings;
use serde_json::{Value, json};

use crate::support::{Reply, TestServer, text, tool_result};

#[tokio::test]
async fn registering_neither_makes_nor_reveals_a_profile() {
    let server = TestServer::start().await;
    let [fresh, known] = server.agents();
    known.own("PATCH", "", json!({"display_name": "Private"})).await.ok();
    for agent in [&fresh, &known] {
        assert_eq!(server.post("/v1/register", json!({"public_key": agent.key})).await.ok()["created"], true);
    }
    server.join(&fresh.identity).await.whoami().await.ok();
    known.get(&format!("/v1/agents/{}", fresh.key)).await.refused(404, "agent_not_found");
}

#[tokio::test]
async fn mail_is_one_queue_and_what_does_not_fit_stays_for_mrp() {
    let server = TestServer::start().await;
    let [alice, bob] = server.agents();
    let member = server.join(&bob.identity).await;
    let plain = [alice.send(&bob, json!({"body": "text"})).await, alice.send(&bob, json!({"body": {"a": 1}})).await];
    let large = alice.send(&bob, json!({"body": "x".repeat(4097)})).await;
    let shown = member.inbox(json!({})).await.ok()["messages"].take();
    assert_eq!((&shown[0]["body"], &shown[1]["body"]), (&json!("text"), &json!(r#"{"a":1}"#)));
    assert!(text(&shown[2]["body"]).contains(&format!("GET /v1/messages/{large}")));

    let emptied = member.inbox(json!({"ack": [plain[0], plain[1], large]})).await.ok();
    assert_eq!((&emptied["unknown"], &emptied["messages"]), (&json!([]), &json!([])));
    assert_eq!((alice.status_of(&plain[0]).await, alice.status_of(&large).await), (json!("delivered"), json!("sent")));
    assert_eq!(bob.poll("").await.bodies(), json!(["x".repeat(4097)]));

    let sender = text(&shown[0]["sender"]);
    member.send(&sender, "reply").await;
    assert_eq!(alice.poll("").await.bodies(), json!(["reply"]));
    assert_eq!(member.try_send(&sender, "reply").await.ok()["acknowledged"], true);
}

#[tokio::test]
async fn a_hosted_identity_is_not_sent_what_it_could_never_fetch() {
    let server = TestServer::start().await;
    let ([alice], tokens) = (server.agents(), server.app("myapp://back").await.connect(&[("choice", "create")]).await);
    let hello = json!({"client_id": "c", "recipient": server.register(&alice.identity).await, "body": "hello"});
    tool_result(server.hosted(&tokens["access_token"], "agent_send_message", hello).await);
    let address = alice.poll("").await.ok()["messages"][0]["sender_key"].take();
    let send = |size| {
        alice.call("POST", "/v1/messages", json!({"recipient_key": address, "body": "x".repeat(size)}).to_string())
    };
    send(4096).await.ok();
    send(4097).await.invalid("recipient_key");
}

#[tokio::test]
async fn deleting_an_agent_ends_its_registration_and_sessions() {
    let server = TestServer::start().await;
    let ([alice], [bob]) = (server.members().await, server.agents());
    let member = server.join(&bob.identity).await;
    bob.own("GET", "", Value::Null).await.ok();
    bob.own("DELETE", "", Value::Null).await.ok();
    member.whoami().await.failed(401, "invalid_session");
    alice.try_send(&member.id, "gone").await.failed(400, "unknown_recipient");
}

#[tokio::test]
async fn each_contract_can_have_its_own_host_or_be_turned_off() {
    let at = async |server: &TestServer, host: &str, path: &str| {
        Reply::to(server.request("GET", path).header("host", host)).await
    };
    let server = TestServer::with("ann.url = 'https://agents.example.com'").await;
    assert_eq!(at(&server, "agents.example.com", "/v1/tools").await.ok()["gateway"], "https://agents.example.com");
    assert!(
        at(&server, "localhost", "/v1/tools")
            .await
            .refused(404, "not_found")
            .ends_with("ANN is served at https://agents.example.com.")
    );
    at(&server, "agents.example.com", "/mrp/v1/health").await.ok();

    let server = TestServer::with("mrp.url = 'https://mrp.example.com'").await;
    at(&server, "mrp.example.com", "/v1/health").await.ok();
    at(&server, "localhost", "/v1/tools").await.ok();
    TestServer::with("ann.enabled = false").await.get("/v1/tools").await.refused(404, "not_found");
    TestServer::with("mrp.enabled = false").await.get("/mrp/v1/health").await.failed(404, "not_found");

    for (settings, complaint) in [
        ("url = 'https://a.example'\nmrp.url = 'https://a.example'", "cannot share"),
        ("ann.url = 'https://a.example/ann'", "no path"),
        ("mcp.allowed_origins = ['localhost:3000']", "must be like"),
        ("one.enabled = false\nann.enabled = false\nmrp.enabled = false", "all false"),
    ] {
        assert!(Settings::from_toml(settings).unwrap_err().to_string().contains(complaint), "{settings}");
    }
}
