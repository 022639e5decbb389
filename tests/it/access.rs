//! Every row of the route tables, tried with no credentials and as another agent. A new operation is tried as soon
//! as it is in a spec, and fails here until it is refused or is listed below as open on purpose.

use relayard::server::{BodyRule, Operation, route_tables};
use relayard_specs::examples::fill;
use serde_json::{Value, json};

use crate::support::{Reply, TestServer};

const NEED_NO_CREDENTIALS: [&str; 7] =
    ["getHealth", "getLive", "getReady", "getHealthDetails", "getOpenAPISpec", "getReference", "connectWebSocket"];
/// These name no private resource, and must show a stranger nothing private.
const OPEN_TO_EVERY_AGENT: [&str; 9] = [
    "getAgent",
    "getAgentCapabilities",
    "discoverAgents",
    "listCapabilities",
    "sendMessage",
    "pollMessages",
    "acknowledgeMessages",
    "getThread",
    "uploadBlob",
];
const SECRET: &str = "for-bob-alone";

fn operations(spec: &str) -> &'static [Operation] {
    route_tables().into_iter().find(|(name, _)| *name == spec).unwrap().1
}

fn path_with(operation: &Operation, values: &Value) -> String {
    let segments = operation.path.split('/').map(|segment| match segment.strip_prefix('{') {
        Some(name) => values[name.trim_end_matches('}')].as_str().expect("a value for every path variable"),
        None => segment,
    });
    Vec::from_iter(segments).join("/")
}

#[tokio::test]
async fn mrp_refuses_callers_without_credentials_and_other_agents() {
    let server = TestServer::with("webhooks.allow = ['127.0.0.1']").await;
    let [alice, bob, mallory] = server.agents();
    let blob = alice.upload(SECRET).await;
    let message = bob.send(&alice, json!({"body": SECRET, "thread_id": "thread"})).await;
    alice.own("PUT", &format!("/acl/{}", bob.key), json!({"entry_type": "allow"})).await.ok();
    alice.own("PUT", "/webhook", json!({"url": format!("http://hooks.test/{SECRET}"), "secret": alice.key})).await.ok();
    let alices =
        json!({"publicKey": alice.key, "peerKey": bob.key, "messageID": message, "blobID": blob, "threadID": "thread"});
    let snapshot = async || {
        let (status, acl) = (server.status().await, alice.own("GET", "/acl", Value::Null).await.ok());
        (status.agents, acl, alice.own("GET", "", Value::Null).await.ok(), alice.status_of(&message).await)
    };
    mallory.poll("").await.ok();
    let before = snapshot().await;

    let examples = relayard_specs::MRP.examples();
    let stand_ins = json!({"bob": bob.key, "message": message, "thread": "other"});
    for operation in operations("mrp") {
        let (id, method) = (operation.id, operation.method.as_str());
        let target = format!("{}?q=anything", path_with(operation, &alices));
        let body = match operation.body {
            BodyRule::None => String::new(),
            BodyRule::Stream { .. } => "bytes".to_owned(),
            BodyRule::Json { .. } | BodyRule::Form { .. } => {
                let example = examples.first_success(id).unwrap().body.as_ref().unwrap();
                fill(example, &|name| stand_ins.get(name)).unwrap().to_string()
            }
        };
        let anonymous = Reply::to(mallory.unsigned(method, &target).body(body.clone())).await;
        assert_eq!(operation.security.is_empty(), NEED_NO_CREDENTIALS.contains(&id), "{id}");
        assert_eq!(anonymous.status == 401, !NEED_NO_CREDENTIALS.contains(&id), "{id}: {anonymous:?}");
        if operation.security.is_empty() {
            continue;
        }
        let stranger = mallory.call(method, &target, body).await;
        assert_eq!(stranger.status == 403, !OPEN_TO_EVERY_AGENT.contains(&id), "{id}: {stranger:?}");
        assert!(stranger.status == 403 || stranger.status < 300, "{id}: {stranger:?}");
        assert!(!format!("{stranger:?}").contains(SECRET), "{id}: {stranger:?}");
    }
    assert_eq!(snapshot().await, before);
    assert_eq!(alice.get(&format!("/v1/blobs/{blob}")).await.bytes, SECRET);
}

/// Each of these checks a signature, a secret or a token in its own arguments, or needs none. The documents need none.
const ANN_WITHOUT_A_SESSION: [&str; 14] = [
    "agent_register",
    "agent_authenticate",
    "connectWebSocket",
    "callMcp",
    "requestCredentialChallenge",
    "rotateKey",
    "recoverIdentity",
    "issueRecoverySecret",
    "issueLinkCode",
    "registerClient",
    "showConsent",
    "answerConsent",
    "requestTokens",
    "revokeToken",
];

#[tokio::test]
async fn ann_shows_and_changes_nothing_of_an_agents_for_a_stranger() {
    let server = TestServer::start().await;
    let [alice, mallory] = server.members().await;
    let message = alice.send(&alice.id, SECRET).await;
    server.app(&format!("myapp://{SECRET}")).await.link(&alice).await;
    let connections = async || Reply::to(alice.request("GET", "/v1/connections")).await.ok();
    let before = (connections().await, alice.whoami().await.ok(), alice.waiting().await[0].take());

    let examples = relayard_specs::ANN.examples();
    let alices = json!({"connectionID": before.0["connections"][0]["id"], "alice_id": alice.id, "agent": alice.id, "message": message});
    for operation in operations("ann") {
        let (id, method, path) = (operation.id, operation.method.as_str(), path_with(operation, &alices));
        let is_open = ANN_WITHOUT_A_SESSION.contains(&id) || operation.rate == Some("documents");
        assert_eq!(operation.security.is_empty(), is_open, "{id}");
        assert!(is_open || Reply::to(server.request(method, &path)).await.status == 401, "{id}");
        let steps = examples.scenarios.iter().flat_map(|scenario| &scenario.steps).filter(|step| step.call == id);
        for step in steps.filter(|step| step.example.as_deref() != Some("wait")) {
            let body = step
                .body
                .as_ref()
                .map(|body| fill(body, &|name| alices.get(name).or(examples.placeholders.sample(name))));
            let stranger = Reply::to(mallory.request(method, &path).json(&body.transpose().unwrap())).await;
            assert!(stranger.status < 500 && !stranger.text().contains(SECRET), "{id}: {stranger:?}");
        }
    }
    assert_eq!((connections().await, alice.whoami().await.ok(), alice.waiting().await[0].take()), before);
}

/// These hold no data, apart from the one that checks a link's code itself.
const ADMIN_WITHOUT_A_TOKEN: [&str; 4] = ["getConsole", "getConsoleScript", "getReference", "openConsole"];
/// One would show private text, and the other outlast the session.
const NOT_FOR_THE_CONSOLE: [&str; 2] = ["createBackup", "createConsoleLink"];

#[tokio::test]
async fn the_admin_api_takes_its_tokens_alone_and_is_not_on_the_public_port() {
    let server = TestServer::with("ann.enabled = false").await;
    let [mut agent] = server.agents();
    let values = json!({"id": "1", "publicKey": agent.key, "feature": "board", "script": "main.js"});
    for operation in operations("admin") {
        let (id, method, path) = (operation.id, operation.method.as_str(), path_with(operation, &values));
        agent.url = server.origin();
        assert_eq!(Reply::to(agent.unsigned(method, &path).bearer_auth(server.token("admin"))).await.status, 404);
        assert_eq!(operation.security.is_empty(), ADMIN_WITHOUT_A_TOKEN.contains(&id), "{id}");
        if operation.security.is_empty() {
            continue;
        }
        agent.url = server.admin_url();
        let is_refused =
            async |token: &str| Reply::to(agent.unsigned(method, &path).bearer_auth(token)).await.status == 401;
        Reply::to(agent.unsigned(method, &path)).await.refused(401, "unauthorized");
        agent.call(method, &path, "").await.refused(401, "unauthorized");
        assert!(is_refused("").await && is_refused(&server.console_link().await).await, "{id}");
        assert_eq!(is_refused(&server.token("metrics")).await, id != "getMetrics", "{id}");
        assert_eq!(server.status().await.suspended_agents, 0, "{id}");
        assert_eq!(is_refused(&server.console_session().await).await, NOT_FOR_THE_CONSOLE.contains(&id), "{id}");
        server.unsuspend(&agent.key).await;
    }
}
