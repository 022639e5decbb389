//! Credentials, responses and conversations on two nodes.

use futures_util::future::try_join_all;
use relayard::access::{CredentialDraft, Scope};
use relayard::clock::Clock;
use relayard::providers::{Item, Role};
use relayard::responses::{Input, Keep, Previous, ResponseId, Turn};
use relayard::store::Owner;
use serde_json::{Value, json};

use super::Nodes;
use crate::support::DAY;

/// Settings that name a model, and an endpoint that gives every text the same vector.
pub async fn model_settings() -> String {
    let embed = |_: &str, body: &[u8]| {
        let count = serde_json::from_slice::<Value>(body).unwrap()["input"].as_array().unwrap().len();
        let data = Value::from_iter((0..count).map(|index| json!({"index": index, "embedding": [1.0]})));
        (200, "application/json", json!({"data": data}).to_string())
    };
    let (chat, embeddings) =
        (relayard_conformance::model::start().await.unwrap(), relayard_conformance::model::serve(embed).await.unwrap());
    format!("one = {{model_url = '{chat}', model = 'm', embeddings_url = '{embeddings}', embeddings_model = 'e'}}")
}

pub async fn a_conversation_is_shared_across_nodes_and_leaves_nothing(nodes: Nodes) {
    let draft = CredentialDraft {
        owner: Owner { principal: "ada".into(), tenant: "t".into(), workspace: "w".into() },
        scopes: Scope::ALL.into(),
        grantee: None,
        lifetime: None,
        requests_per_minute: None,
        sockets: None,
        daily_tokens: None,
    };
    let made = try_join_all((0..2).map(|number| nodes.node(number).create_credential(draft.clone()))).await.unwrap();
    let token = nodes.node(1).rotate_credential(made[0].0.id).await.unwrap().1;
    let ada = nodes.node(0).admit_token(&token).await.unwrap();
    assert_eq!(ada.owner(), made[1].0.credential.owner);

    let (mut previous, mut name) = (Previous::None, String::new());
    for number in 0..2 {
        let (id, input) =
            (ResponseId::new(nodes.clock.now()), vec![Input::Item(Item::said(Role::User, "Hi\0 there".into()))]);
        let turn =
            Turn { previous, input, keep: Keep::Conversation { echo: "{}".into() }, room: 4096, ..Turn::default() };
        let mut run = nodes.node(number).begin_turn(ada, id, turn).await.unwrap();
        run.finish().await.unwrap();
        assert_eq!(nodes.node(number + 1).get_response(&ada, Some(id)).await.unwrap().1.outcome.text(), "Hello there.");
        (previous, name) = (Previous::Stored(Some(id)), nodes.node(0).conversation_name(run.conversation().unwrap()));
    }
    let append = |number| nodes.node(number).append_to_conversation(&ada, Some(&name), true, format!("note {number}"));
    try_join_all((0..40).map(append)).await.unwrap();
    assert_eq!(nodes.node(1).read_conversation(&ada, &name, None, 50).await.unwrap().1.items.len(), 44);
    while nodes.node(0).embed_some().await.unwrap() {}
    for query in ["", "note 7", "unrelated"] {
        assert_eq!(
            nodes.node(1).find_conversations(&ada, Some(query), None, 10).await.unwrap().items.len(),
            1,
            "{query}"
        );
    }
    nodes.clock.advance(365 * DAY);
    while nodes.node(1).expire_threads().await.unwrap() {}
    assert_eq!(nodes.node(0).take_census().await.unwrap().stored_bytes, 0);
}
