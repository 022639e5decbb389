//! Every row of the route tables, tried with no credentials and as another agent. A new operation is tried as soon
//! as it is in a spec, and fails here until it is refused or is listed below as open on purpose.

use relayard::server::{BodyRule, Operation, route_tables};
use relayard_specs::examples::fill;
use serde_json::{Value, json};

use crate::support::{Reply, TestServer};

const NEED_NO_CREDENTIALS: [&str; 6] =
    ["getHealth", "getLive", "getReady", "getHealthDetails", "getOpenAPISpec", "connectWebSocket"];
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
            BodyRule::Json { .. } => {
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

#[tokio::test]
async fn the_admin_api_takes_its_token_alone_and_is_not_on_the_public_port() {
    let server = TestServer::start().await;
    let [mut agent] = server.agents();
    let token = std::fs::read_to_string(server.settings.data.join("admin.token")).unwrap();
    for operation in operations("admin") {
        let (method, path) = (operation.method.as_str(), path_with(operation, &json!({"publicKey": agent.key})));
        agent.url = server.admin_url();
        Reply::to(agent.unsigned(method, &path)).await.refused(401, "unauthorized");
        Reply::to(agent.unsigned(method, &path).bearer_auth("")).await.refused(401, "unauthorized");
        agent.call(method, &path, "").await.refused(401, "unauthorized");
        agent.url = format!("http://{}", server.address());
        Reply::to(agent.unsigned(method, &path).bearer_auth(token.trim())).await.refused(404, "not_found");
    }
    assert_eq!(server.status().await.suspended_agents, 0);
}
