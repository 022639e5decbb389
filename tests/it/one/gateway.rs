use serde_json::json;

use super::each;
use crate::support::{Caller, Model, Reply};

const TOOLS: [&str; 7] = [
    "search_conversations",
    "read_conversation",
    "append_to_conversation",
    "archive_conversation",
    "delete_conversation",
    "ask_model",
    "invented",
];

async fn voice_of(caller: &Caller) -> Caller {
    caller.with_token(caller.post("/v1/voice-grants", json!({})).await.ok()["token"].as_str().unwrap())
}

#[tokio::test]
async fn exactly_the_listed_tools_run() {
    let (_model, server, ada) = Model::with_server("", "").await;
    let scoped = async |scopes| server.caller(json!({"principal": "ada", "scopes": scopes})).await;
    for (caller, listed) in [
        (voice_of(&ada).await, &[0, 1, 2, 5][..]),
        (scoped(json!(["mcp"])).await, &[]),
        (scoped(json!(["mcp", "conversation_history_read"])).await, &[0, 1]),
        (scoped(json!(["mcp", "responses"])).await, &[2, 5]),
        (ada, &[0, 1, 2, 3, 4, 5]),
    ] {
        let tools = caller.post("/api/mcp", json!({"jsonrpc": "2.0", "id": 1, "method": "tools/list"})).await.ok()["result"]["tools"].take();
        assert_eq!(each(&tools, "name"), json!(Vec::from_iter(listed.iter().map(|place| TOOLS[*place]))));
        assert!(!tools.to_string().contains("x-relayard") && !tools.to_string().contains("components"));
        for (place, name) in TOOLS.iter().enumerate() {
            let answer = caller.tool(name, json!({"unknown": 1})).await;
            assert_eq!(
                (answer["result"]["isError"] == true, answer["error"]["code"] == -32602),
                (listed.contains(&place), !listed.contains(&place))
            );
        }
    }
}

#[tokio::test]
async fn a_voice_grant_records_voice_and_ends_with_its_time_or_its_credential() {
    let (mut model, server, ada) = Model::with_server("", "").await;
    let (reply, _) = model.saying("Hi.", ada.converse(json!({"input": "Typed."}))).await;
    let voice = voice_of(&ada).await;
    voice
        .tool(
            "append_to_conversation",
            json!({"conversation_id": reply.header("x-conversation-id"), "role": "user", "text": "Spoken."}),
        )
        .await;
    assert_eq!(ada.call("GET", "/v1/conversations").await.ok()["data"][0]["modalities"], json!(["typed", "voice"]));
    assert_eq!(
        model.saying("Four.", voice.tool("ask_model", json!({"prompt": "2+2?"}))).await.0["result"]["structuredContent"]
            ["text"],
        "Four."
    );
    assert_eq!(
        [voice.respond(json!({"input": "Hi."})).await.status, voice.post("/v1/voice-grants", json!({})).await.status],
        [401; 2]
    );
    assert_eq!(Reply::to(voice.request("POST", "/mcp").header("origin", "https://other.example")).await.status, 403);

    server.clock.advance(300);
    let later = voice_of(&ada).await;
    server.admin().rotate_credential().id(ada.id).send().await.unwrap();
    for ended in [voice, later] {
        let reply = ended.post("/mcp", json!({})).await;
        assert!(
            reply.status == 401
                && reply.json["jsonrpc"] == "2.0"
                && reply.header("www-authenticate").contains("resource_metadata")
        );
    }
}
