//! Stored responses and compaction.

use serde_json::{Value, json};

use super::each;
use crate::support::{DAY, Model, eventually};

#[tokio::test]
async fn a_chain_survives_a_restart_is_its_owners_alone_and_expires() {
    let (mut model, mut server, ada) = Model::with_server("", "").await;
    let first = model.saying("One.", ada.respond(json!({"input": "A.", "instructions": "Not carried."}))).await.0.ok();
    let path = format!("/v1/responses/{}", first["id"].as_str().unwrap());
    server.restart().await;
    assert_eq!(ada.call("GET", &path).await.ok(), first);
    let next = json!({"previous_response_id": first["id"], "input": "B."});
    assert_eq!(
        each(&model.saying("Two.", ada.respond(next.clone())).await.1["messages"], "content"),
        json!(["A.", "One.", "B."])
    );
    let reference = json!({"input": [{"type": "item_reference", "id": first["output"][0]["id"]}, {"role": "user", "content": "C."}], "store": false});
    assert_eq!(
        each(&model.saying("Two.", ada.respond(reference.clone())).await.1["messages"], "content"),
        json!(["One.", "C."])
    );

    for other in [
        json!({"principal": "bob"}),
        json!({"principal": "ada", "tenant": "t"}),
        json!({"principal": "ada", "workspace": "w"}),
    ] {
        let other = server.caller(other).await;
        assert_eq!(other.respond(next.clone()).await.fault().1, "previous_response_not_found");
        assert_eq!(other.respond(reference.clone()).await.fault().2, "input[0].id");
        assert_eq!([other.call("GET", &path).await.status, other.call("DELETE", &path).await.status], [404; 2]);
    }
    server.caller(json!({"principal": "ada"})).await.call("GET", &path).await.ok();
    server.clock.advance(30 * DAY);
    assert_eq!(ada.call("GET", &path).await.status, 404);
    eventually("its space is free", async || {
        server.clock.advance(1);
        server.status().await.stored_bytes == 0
    })
    .await;
}

#[tokio::test]
async fn storage_grows_with_a_turns_own_items_and_not_at_all_without_store() {
    let (mut model, mut server, ada) = Model::with_server("", "").await;
    let (mut previous, mut sizes) = (Value::Null, Vec::new());
    for _ in 0..6 {
        previous = model
            .saying("Yes.", ada.respond(json!({"input": "kept ".repeat(200), "previous_response_id": previous})))
            .await
            .0
            .ok()["id"]
            .take();
        sizes.push(server.status().await.stored_bytes);
    }
    assert_eq!(sizes[5] - sizes[4], sizes[2] - sizes[1]);
    model
        .saying("fleeting", ada.respond(json!({"input": "fleeting", "store": false, "previous_response_id": previous})))
        .await
        .0
        .ok();
    server.stop().await;
    assert!(server.has_stored("kept kept") && !server.has_stored("fleeting") && !server.has_stored(&ada.token));
}

#[tokio::test]
async fn compaction_is_the_models_summary_sealed_for_its_owner() {
    let (mut model, server, ada) = Model::with_server("", "").await;
    let input = json!([{"role": "system", "content": "Stay."}, {"role": "user", "content": "My cat is Miso."}]);
    let (reply, asked) = model
        .saying("Cat: Miso.", ada.post("/v1/responses/compact", json!({"model": "omega-agent", "input": input})))
        .await;
    assert!(asked.to_string().contains("My cat is Miso.") && !reply.json.to_string().contains("Miso"));
    let next = json!({"input": reply.ok()["output"]});
    let shown = each(&model.saying("Hi.", ada.respond(next.clone())).await.1["messages"], "content");
    assert_eq!(shown, json!(["Stay.", "This is a summary of our conversation so far:\nCat: Miso."]));
    assert_eq!(
        server.caller(json!({"principal": "bob"})).await.respond(next).await.fault().2,
        "input[0].encrypted_content"
    );
}
