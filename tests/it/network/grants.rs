//! An agent's ANN session on One.

use relayard_client::Identity;
use serde_json::json;

use crate::support::{DAY, Model, Reply};

#[tokio::test]
async fn a_granted_agent_is_its_own_principal_whatever_its_key() {
    let (mut model, server, operator) = Model::with_server("", "").await;
    let [alice, bob] = server.members().await;
    let as_alice = operator.with_token(&alice.token);
    assert_eq!(as_alice.respond(json!({"input": "Hi"})).await.fault(), (403, "key_not_granted", ""));
    server.caller(json!({"agent": alice.identity.public_key()})).await;
    server.caller(json!({"agent": bob.id})).await;
    let granted = server.admin().list_credentials().send().await.unwrap().into_inner().credentials;
    assert_eq!((&granted[1].principal, &granted[1].agent_id), (&alice.id, &Some(alice.id.clone())));

    model.saying("Hello", as_alice.converse(json!({"input": "Hi"}))).await.0.ok();
    assert_eq!(as_alice.post("/v1/voice-grants", json!({})).await.fault().0, 403);
    let new = Identity::generate();
    alice.rotate(&new).await.ok();
    assert_eq!(as_alice.call("GET", "/v1/conversations").await.fault().0, 401);
    for (token, count) in [(&server.join(&new).await.token, 1), (&bob.token, 0), (&operator.token, 0)] {
        let listed = operator.with_token(token).call("GET", "/v1/conversations").await.ok();
        assert_eq!(listed["data"].as_array().unwrap().len(), count);
    }
    Reply::to(server.request("GET", "/v1/identity").bearer_auth(&operator.token)).await.failed(401, "invalid_session");
}

#[tokio::test]
async fn its_socket_ends_with_its_grant_its_standing_or_its_session() {
    let (_model, server, operator) = Model::with_server("", "").await;
    let members = server.members::<3>().await;
    server.clock.advance(DAY - 60);
    for (way, member) in members.iter().enumerate() {
        let grant = server.caller(json!({"agent": member.id})).await;
        let mut socket = operator.with_token(&member.token).socket().await.unwrap();
        match way {
            0 => _ = server.admin().revoke_credential().id(grant.id).send().await.unwrap(),
            1 => server.suspend(&member.id).await,
            _ => server.clock.advance(60),
        }
        assert_eq!(socket.next().await["error"]["code"], "invalid_credential");
        assert_eq!(socket.next().await["closed"], 1008);
    }
}
