use serde_json::{Value, json};

use super::each;
use crate::support::{Caller, DAY, Model, Reply, chunk, eventually, serve_http};

/// Returns the conversation's id.
async fn append(caller: &Caller, conversation: Option<&str>, text: &str) -> String {
    let mut arguments = json!({"role": "user", "text": text});
    conversation.inspect(|id| arguments["conversation_id"] = json!(id));
    caller.tool("append_to_conversation", arguments).await["result"]["structuredContent"]["conversationId"]
        .as_str()
        .unwrap()
        .to_owned()
}

async fn get(caller: &Caller, path: &str, query: &[(&str, &str)]) -> Reply {
    Reply::to(caller.request("GET", path).query(query)).await
}

async fn search(caller: &Caller, query: &str) -> Value {
    get(caller, "/v1/conversations", &[("query", query)]).await.ok()["data"].take()
}

#[tokio::test]
async fn what_the_user_said_survives_a_failed_or_cancelled_turn() {
    let (mut model, _server, ada) = Model::with_server("", "one.conversation_instructions = 'Be Sam.'").await;
    let fail = async { model.next().await.reply(500, json!({})) };
    let (reply, asked) = tokio::join!(ada.converse(json!({"input": "Lost?", "instructions": "Be brief."})), fail);
    assert_eq!((reply.status, &asked["messages"][0]["content"]), (500, &json!("Be Sam.\n\nBe brief.")));
    let messages =
        ada.call("GET", &format!("/v1/conversations/{}/messages", reply.header("x-conversation-id"))).await.ok();
    assert_eq!(each(&messages["data"], "text"), json!(["Lost?"]));

    let pipe = tokio::select! {
        reply = ada.converse(json!({"input": "Hung up.", "stream": true})) => panic!("{reply:?}"),
        call = model.next() => call.stream(),
    };
    pipe.send(chunk(json!({"content": "half"}), None));
    pipe.closed().await;
    assert_eq!(each(&search(&ada, "hung").await, "title"), json!(["Hung up."]));
}

#[tokio::test]
async fn pages_are_complete_and_their_cursors_fit_only_their_own_list() {
    let (_model, server, ada) = Model::with_server("", "").await;
    let bob = server.caller(json!({"principal": "ada", "workspace": "other"})).await;
    let (long, other) = (append(&ada, None, &"é".repeat(5000)).await, append(&ada, None, "two").await);
    append(&ada, Some(&long), "second").await;
    let path = |id: &str| format!("/v1/conversations/{id}/messages");
    let page = get(&ada, &path(&long), &[("limit", "1")]).await.ok();
    assert_eq!(
        (&page["data"][0]["text"], &page["data"][0]["truncated"], &page["hasMore"]),
        (&json!("é".repeat(4096)), &json!(true), &json!(true))
    );
    let cursor = [("cursor", page["nextCursor"].as_str().unwrap())];
    let rest = get(&ada, &path(&long), &cursor).await.ok();
    assert_eq!((each(&rest["data"], "text"), &rest["nextCursor"]), (json!(["second"]), &Value::Null));
    for elsewhere in [path(&other), "/v1/conversations".into()] {
        assert_eq!(get(&ada, &elsewhere, &cursor).await.fault().2, "cursor");
    }
    assert_eq!(get(&bob, &path(&long), &cursor).await.json, get(&bob, &path("conversation_none"), &[]).await.json);
    assert_eq!([search(&bob, "").await, search(&bob, "second").await], [json!([]), json!([])]);
    assert_eq!(get(&ada, "/v1/conversations", &[("query", &"é".repeat(257))]).await.fault().2, "query");

    for number in 0..23 {
        append(&ada, None, &format!("common {number}")).await;
    }
    let client = relayard_client::one::Client::new(&ada.url, &ada.token).unwrap();
    for (query, count) in [("", 25), ("common", 23)] {
        let found: Vec<_> = futures_util::TryStreamExt::try_collect(client.conversations(query)).await.unwrap();
        assert_eq!(
            (
                found.len(),
                std::collections::HashSet::<_>::from_iter(found.iter().map(|one| &one.conversation_id)).len()
            ),
            (count, count)
        );
    }
}

#[tokio::test]
async fn search_takes_any_script_and_no_syntax() {
    let (_model, _server, ada) = Model::with_server("", "").await;
    let needle = format!("needles {} The needle is here.", "hay ".repeat(400));
    for text in [
        "Red apple pie",
        "An apple, not red",
        "明日は東京に行きます",
        "京の東",
        "서울에서 만나요",
        "STRASSE Café",
        "GitHub에서 Ada’s",
        &needle,
    ] {
        append(&ada, None, text).await;
    }
    for (query, titles) in [
        ("red apple", json!(["Red apple pie", "An apple, not red"])),
        ("東京", json!(["明日は東京に行きます"])),
        ("github", json!(["GitHub에서 Ada’s"])),
        ("ada", json!(["GitHub에서 Ada’s"])),
        ("서울", json!(["서울에서 만나요"])),
        ("straße CAFE\u{301}", json!(["STRASSE Café"])),
        ("\"pie* OR -(", json!(["Red apple pie"])),
        ("%_\0'", json!([])),
    ] {
        assert_eq!(each(&search(&ada, query).await, "title"), titles, "{query}");
    }
    let kinds = |found: Value| {
        Value::from_iter(found.as_array().unwrap().iter().map(|one| one["excerpts"][0]["matchKind"].clone()))
    };
    assert_eq!(
        (kinds(search(&ada, "red apple").await), &kinds(search(&ada, " ").await)[0]),
        (json!(["phrase", "lexical"]), &json!("recent"))
    );
    let excerpt = &search(&ada, "needle").await[0]["excerpts"][0];
    assert!(excerpt["text"].as_str().unwrap().contains("needle is") && excerpt["truncated"] == true);
}

#[tokio::test]
async fn meaning_joins_the_ranking_and_deletion_or_age_leaves_nothing() {
    let embeddings = serve_http(|request| async move {
        let asked: Value = serde_json::from_slice(request.body()).unwrap();
        let is_feline = |text: &Value| ["cat", "kitten"].iter().any(|word| text.as_str().unwrap().contains(word));
        let embed =
            |(index, text)| json!({"index": index, "embedding": if is_feline(text) { [1.0, 0.1] } else { [0.0, 1.0] }});
        Some(http::Response::new(
            json!({"data": Value::from_iter(asked["input"].as_array().unwrap().iter().enumerate().map(embed))})
                .to_string()
                .into(),
        ))
    });
    let settings = format!("one.embeddings_url = 'http://{}/v1'\none.embeddings_model = 'e'", embeddings.await);
    let (mut model, server, ada) = Model::with_server("", &settings).await;
    let (reply, _) = model.saying("Noted.", ada.converse(json!({"input": "My cat sleeps."}))).await;
    let (path, taxes) = (
        format!("/v1/conversations/{}", reply.header("x-conversation-id")),
        append(&ada, None, "Taxes are due.").await,
    );
    eventually("it has a vector", async || {
        server.clock.advance(1);
        search(&ada, "kitten").await[0]["excerpts"][0]["matchKind"] == "semantic"
    })
    .await;
    assert_eq!(each(&search(&ada, "kitten").await, "title"), json!(["My cat sleeps."]));

    ada.call("POST", &format!("{path}/archive")).await.ok();
    assert_eq!(
        (search(&ada, "cat").await, &ada.call("GET", &format!("{path}/messages")).await.ok()["lifecycle"]),
        (json!([]), &json!("archived"))
    );
    ada.call("DELETE", &path).await.ok();
    assert_eq!(ada.respond(json!({"input": "Hi.", "previous_response_id": reply.json["id"]})).await.status, 400);
    server.clock.advance(365 * DAY);
    assert_eq!(ada.call("GET", &format!("/v1/conversations/{taxes}/messages")).await.status, 404);
    eventually("its space is free", async || {
        server.clock.advance(1);
        server.status().await.stored_bytes == 0
    })
    .await;
    for table in ["postings", "vectors", "utterances", "responses", "threads"] {
        assert_eq!(server.count(table).await, 0, "{table}");
    }
}

#[tokio::test]
async fn an_old_phrase_beats_a_hundred_newer_matches() {
    let (_model, _server, ada) = Model::with_server("", "").await;
    append(&ada, None, "new york").await;
    futures_util::future::join_all((0..110).map(|_| append(&ada, None, "york is not new"))).await;
    assert_eq!(search(&ada, "new york").await[0]["title"], "new york");
}

#[tokio::test]
async fn a_conversations_responses_keep_its_scopes_and_are_not_said_twice() {
    let (mut model, server, ada) = Model::with_server("", "").await;
    let first = model.saying("One.", ada.converse(json!({"input": "A."}))).await.0.ok();
    let narrow = server.caller(json!({"principal": "ada", "scopes": ["responses"]})).await;
    let (path, reference) =
        (format!("/v1/responses/{}", first["id"].as_str().unwrap()), json!({"id": first["output"][0]["id"]}));
    assert_eq!([ada.call("GET", &path).await.status, narrow.call("GET", &path).await.status], [200, 404]);
    assert_eq!(narrow.respond(json!({"input": [reference]})).await.status, 400);
    for (caller, store) in [(&narrow, false), (&ada, true)] {
        let reply = caller.respond(json!({"input": "B.", "previous_response_id": first["id"], "store": store})).await;
        assert_eq!(reply.fault().1, "previous_response_not_found");
    }
    let (reply, _) =
        model.saying("Two.", ada.converse(json!({"input": [reference, {"role": "user", "content": "B."}]}))).await;
    let messages = ada.call("GET", &format!("/v1/conversations/{}/messages", reply.header("x-conversation-id"))).await;
    assert_eq!(each(&messages.ok()["data"], "text"), json!(["B.", "Two."]));
}

#[tokio::test]
async fn an_owner_fills_only_its_own_quota_and_deleting_frees_it() {
    let (_model, server, ada) = Model::with_server("", "one.limits.bytes_per_owner = 100000").await;
    let words = String::from_iter((0..5000).map(|number| format!("w{number} ")));
    let full = append(&ada, None, &words).await;
    append(&ada, Some(&full), &words).await;
    let refusal = ada.tool("append_to_conversation", json!({"role": "user", "text": "More."})).await;
    assert_eq!(refusal["result"]["structuredContent"]["error"]["code"], "storage_quota_exceeded");
    append(&server.caller(json!({"principal": "bob"})).await, None, &words).await;
    ada.call("DELETE", &format!("/v1/conversations/{full}")).await.ok();
    append(&ada, None, &words).await;
}
