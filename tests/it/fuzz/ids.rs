//! Cursors and ids, in each place that takes one.

use serde_json::{Value, json};

use super::{Envelope, Mutator, escaped, server_with};
use crate::support::text;

/// A target with `{}` in it, and what belongs there.
type Place = (String, String);

fn fill(mutator: &mut Mutator, places: &[Place]) -> String {
    let ((target, own), (_, other)) = (mutator.pick(places), mutator.pick(places));
    // A valid one of another kind has a valid seal.
    let filling = if mutator.below(8) == 0 { other.clone().into_bytes() } else { mutator.bytes(own) };
    let in_path = String::from_utf8_lossy(&filling);
    target.replace("{}", &escaped(if target.contains('?') { &filling } else { in_path.as_bytes() }))
}

/// Dropshot refuses it before any contract sees it, and so in its own words.
#[tokio::test]
async fn a_path_that_is_not_utf8_gets_a_plain_400() {
    let (server, _) = server_with("").await;
    for path in ["/mrp/v1/blobs/%80", "/one/v1/responses/%80", "/v1/connections/%80"] {
        let reply = server.get(path).await;
        assert_eq!((reply.status, &reply.json["message"]), (400, &json!("invalid path encoding")));
    }
}

#[tokio::test]
async fn on_mrp() {
    let ((server, _), mut mutator) = (server_with("").await, Mutator::new());
    let [alice, bob] = server.agents();
    let mut message = String::new();
    for agent in [&alice, &bob] {
        agent.own("PATCH", "", json!({"display_name": "Al", "visibility": "public"})).await.ok();
        message = agent.send(&alice, json!({"body": 1, "thread_id": "t"})).await;
    }
    let mut places = Vec::from_iter(
        [
            ("/v1/messages/{}/status", message.clone()),
            ("/v1/messages/{}", message.clone()),
            ("/v1/messages/threads/{}", "t".into()),
            ("/v1/messages?ack=manual&in_reply_to={}", message),
            ("/v1/messages?ack=manual&sender_key={}", bob.key.clone()),
            ("/v1/messages?ack=manual&limit={}", "10".into()),
            ("/v1/blobs/{}", alice.upload("bytes").await),
            ("/v1/agents/{}", bob.key.clone()),
            ("/v1/discover?name=al&active_since={}", alice.timestamp()),
            ("/v1/discover?name={}", "a name".into()),
            ("/v1/discover?q={}", "some words".into()),
        ]
        .map(|(target, valid)| (target.to_owned(), valid)),
    );
    for list in ["/v1/messages?ack=manual&limit=1", "/v1/messages/threads/t?limit=1", "/v1/discover?name=al&limit=1"] {
        places.push((format!("{list}&cursor={{}}"), text(&alice.get(list).await.ok()["next_cursor"])));
    }
    for (target, valid) in &places {
        alice.get(&target.replace("{}", &escaped(valid.as_bytes()))).await.ok();
    }
    while mutator.next_round() {
        Envelope::Mrp.check(&alice.get(&fill(&mut mutator, &places)).await);
    }
}

#[tokio::test]
async fn on_one() {
    let ((_server, ada), mut mutator) = (server_with("").await, Mutator::new());
    ada.converse(json!({"input": "Hi."})).await.ok();
    let turn = ada.converse(json!({"input": "Hi."})).await;
    let conversation = turn.header("x-conversation-id").to_owned();
    let mut places = vec![
        ("/v1/conversations/{}/messages".to_owned(), conversation.clone()),
        ("/v1/responses/{}".into(), text(&turn.ok()["id"])),
        ("/v1/conversations?query={}".into(), "some words".into()),
    ];
    let messages = format!("/v1/conversations/{conversation}/messages?limit=1");
    for list in ["/v1/conversations?limit=1", "/v1/conversations?limit=1&query=hi", &messages] {
        places.push((format!("{list}&cursor={{}}"), text(&ada.call("GET", list).await.ok()["nextCursor"])));
    }
    while mutator.next_round() {
        Envelope::One.check(&ada.call("GET", &fill(&mut mutator, &places)).await);
    }
}

#[tokio::test]
async fn on_ann() {
    let ((server, _), mut mutator) = (server_with("").await, Mutator::new());
    let [alice, bob] = server.members().await;
    let (note, post) = (bob.send(&alice.id, "note").await, bob.send("public", "post").await);
    let calls: [(&str, Value); 5] = [
        ("/v1/inbox", json!({"ack": [note, post]})),
        ("/v1/public", json!({"before": post})),
        ("/v1/messages", json!({"client_id": "a", "recipient": bob.id, "body": "Hi"})),
        ("/v1/authenticate", server.proof(&alice.id, &alice.identity).await),
        ("/v1/credentials/challenge", json!({"action": "link_code", "agent_id": alice.id})),
    ];
    for (path, valid) in &calls {
        alice.post(path, valid.clone()).await.ok();
    }
    while mutator.next_round() {
        let (path, valid) = mutator.pick(&calls);
        Envelope::Ann.check(&alice.post(path, mutator.value(valid)).await);
    }
}
