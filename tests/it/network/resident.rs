//! The agent that answers mail with the model.

use serde_json::{Value, json};

use crate::support::{Agent, DAY, MINUTE, Member, Model, TestServer, eventually, text};

struct Home {
    model: Model,
    server: TestServer,
    id: String,
    key: String,
}

impl Home {
    async fn with(settings: &str) -> Self {
        let (model, server, _) = Model::with_server("", &format!("[resident]\nenabled = true\n{settings}")).await;
        let resident = server.status().await.resident.unwrap();
        Self { model, server, id: resident.agent_id, key: resident.public_key }
    }

    async fn granted_agent(&self, mut grant: Value) -> (Agent, Member) {
        let [agent] = self.server.agents();
        grant["agent"] = json!(agent.key);
        self.server.caller(grant).await;
        (agent.clone(), self.server.join(&agent.identity).await)
    }

    async fn write(&self, from: &Agent, mut fields: Value) -> String {
        fields["recipient_key"] = json!(self.key);
        text(&from.call("POST", "/v1/messages", fields.to_string()).await.ok()["message_id"])
    }

    /// Returns what the model was shown.
    async fn say(&mut self, answer: &str) -> Value {
        let asked = self.model.next().await.say(json!({"content": answer}));
        asked["messages"].as_array().unwrap().iter().map(|message| message["content"].clone()).collect()
    }
}

async fn next_mail(agent: &Agent) -> Value {
    agent.poll("wait_seconds=60").await.ok()["messages"].take()
}

async fn until_handled(agent: &Agent, message: &str) {
    eventually("the resident has handled it", async || agent.status_of(message).await == "delivered").await;
}

#[tokio::test]
async fn it_is_found_and_answers_in_the_thread_with_that_threads_history() {
    let mut home = Home::with("instructions = 'Be brief.'").await;
    let ((alice, member), (bob, _)) = (home.granted_agent(json!({})).await, home.granted_agent(json!({})).await);
    assert_eq!(alice.get("/v1/discover?tag=model").await.ok()["agents"][0]["public_key"], home.key);
    assert!(home.server.get("/llms.txt").await.text().contains(&home.id));

    for (from, thread, question, shown) in [
        (&alice, "a", "one", json!(["Be brief.", "one"])),
        (&alice, "b", "two", json!(["Be brief.", "two"])),
        (&bob, "a", "three", json!(["Be brief.", "three"])),
        (&alice, "a", "four", json!(["Be brief.", "one", "ONE", "four"])),
    ] {
        let asked = home.write(from, json!({"body": question, "thread_id": thread})).await;
        assert_eq!(home.say(&question.to_uppercase()).await, shown);
        let mail = next_mail(from).await;
        let fields = ["body", "thread_id", "in_reply_to", "sender_key"].map(|field| text(&mail[0][field]));
        assert_eq!(fields, [question.to_uppercase(), thread.into(), asked.clone(), home.key.clone()]);
        assert_eq!(from.status_of(&asked).await, "delivered");
    }

    let on_one = home.server.caller(json!({"principal": "other"})).await.with_token(&member.token);
    let found = on_one.call("GET", "/v1/conversations?query=four").await.ok()["data"].take();
    assert_eq!((found.as_array().unwrap().len(), &found[0]["title"]), (1, &json!("one")));
    on_one.call("DELETE", &format!("/v1/conversations/{}", text(&found[0]["conversationId"]))).await.ok();
    home.write(&alice, json!({"body": {"n": 5}, "thread_id": "a"})).await;
    assert_eq!(home.say("5").await, json!(["Be brief.", r#"{"n":5}"#]));
}

#[tokio::test]
async fn on_ann_it_remembers_and_a_long_answer_comes_in_notes() {
    let mut home = Home::with("").await;
    let ((_, alice), long) = (home.granted_agent(json!({})).await, "wörd ".repeat(1500));
    alice.send("public", "everyone").await;
    let asked = alice.send(&home.id, "first").await;
    home.say(&long).await;
    let notes = alice.inbox(json!({"wait_seconds": 25})).await.ok()["messages"].take();
    let notes = notes.as_array().unwrap();
    assert_eq!(String::from_iter(notes.iter().map(|note| text(&note["body"]))), long);
    assert_eq!((&notes[2]["client_id"], &notes[2]["sender"]), (&json!(format!("re_{asked}_3_of_3")), &json!(home.id)));
    alice.send(&home.key, "second").await;
    assert_eq!(home.say("Done").await.as_array().unwrap()[1..], [json!("first"), json!(long), json!("second")]);
}

#[tokio::test]
async fn it_answers_only_within_a_grant_and_its_budget() {
    let mut home = Home::with("").await;
    let ([stranger], [visitor]) = (home.server.agents(), home.server.members().await);
    let unasked = json!({"recipient_key": home.key, "body": "Hi"}).to_string();
    assert!(stranger.call("POST", "/v1/messages", unasked).await.refused(403, "acl_denied").contains("granted"));
    visitor.try_send(&home.id, "Hi").await.failed(400, "unknown_recipient");
    let (_, reader) = home.granted_agent(json!({"scopes": ["mcp"]})).await;
    reader.try_send(&home.id, "Hi").await.failed(400, "unknown_recipient");

    let (alice, _) = home.granted_agent(json!({"daily_tokens": 100})).await;
    home.write(&alice, json!({"body": "one"})).await;
    home.say("Yes").await;
    next_mail(&alice).await;
    home.write(&alice, json!({"body": "two"})).await;
    assert!(text(&next_mail(&alice).await[0]["body"]).contains("tokens for the day"));

    home.server.clock.advance(DAY);
    let asked = home.write(&alice, json!({"body": "three"})).await;
    let call = home.model.next().await.open(200, "application/json");
    let grant = home.server.admin().list_credentials().send().await.unwrap().credentials.last().unwrap().id;
    home.server.admin().revoke_credential().id(grant).send().await.unwrap();
    call.closed().await;
    until_handled(&alice, &asked).await;
    assert_eq!((alice.poll("").await.bodies(), home.model.is_idle()), (json!([]), true));
}

#[tokio::test]
async fn an_exchange_with_another_responder_ends_however_slow_that_is() {
    let mut home = Home::with("answers_in_a_row = 3").await;
    let (echo, _) = home.granted_agent(json!({})).await;
    let marked = home.write(&echo, json!({"body": "Away", "metadata": {"auto_reply": true}})).await;
    until_handled(&echo, &marked).await;
    for expected in [1, 2] {
        home.server.clock.advance(DAY - 1);
        home.write(&echo, json!({"body": "echo"})).await;
        home.say("echo").await;
        let mail = next_mail(&echo).await;
        assert_eq!((mail.as_array().unwrap().len(), &mail[0]["metadata"]["auto_reply"]), (expected, &json!(true)));
    }
    let unanswered = home.write(&echo, json!({"body": "echo"})).await;
    assert_eq!((echo.status_of(&unanswered).await, echo.poll("").await.bodies()), (json!("delivered"), json!([])));
    let again = json!({"recipient_key": home.key, "body": "echo"}).to_string();
    assert!(echo.call("POST", "/v1/messages", again).await.refused(403, "acl_denied").contains("broken off"));
    assert!(home.model.is_idle());

    home.server.clock.advance(10 * MINUTE);
    home.write(&echo, json!({"body": "A new start"})).await;
    home.say("Welcome").await;
    assert_eq!(next_mail(&echo).await[0]["body"], "Welcome");
}

#[tokio::test]
async fn a_restart_mid_answer_neither_drops_nor_doubles_it() {
    let mut home = Home::with("").await;
    let ((alice, _), (bob, _)) = (home.granted_agent(json!({})).await, home.granted_agent(json!({})).await);
    let asked = [home.write(&alice, json!({"body": "one"})).await, home.write(&alice, json!({"body": "two"})).await];
    let _stalled = home.model.next().await;
    home.write(&bob, json!({"body": "Not held up"})).await;
    home.say("No").await;
    next_mail(&bob).await;

    home.server.restart().await;
    assert_eq!(home.say("ONE").await.as_array().unwrap()[1..], [json!("one")]);
    assert_eq!(home.say("TWO").await.as_array().unwrap()[1..], [json!("one"), json!("ONE"), json!("two")]);
    until_handled(&alice, &asked[1]).await;
    home.server.restart().await;
    home.write(&alice, json!({"body": "three"})).await;
    assert_eq!(home.say("THREE").await.as_array().unwrap().len(), 6);
    assert_eq!(alice.poll("limit=2").await.bodies(), json!(["ONE", "TWO"]));
    assert_eq!(next_mail(&alice).await[0]["body"], "THREE");
}

#[tokio::test]
async fn what_the_model_cannot_answer_gets_a_notice() {
    let mut home = Home::with("").await;
    let (alice, _) = home.granted_agent(json!({})).await;
    home.write(&alice, json!({"body": "x".repeat(200_000)})).await;
    assert!(text(&next_mail(&alice).await[0]["body"]).contains("too long"));
    home.write(&alice, json!({"body": {"ct": "…"}, "content_type": "application/x-m2m-encrypted"})).await;
    assert!(text(&next_mail(&alice).await[0]["body"]).contains("encrypted"));

    home.write(&alice, json!({"body": "Hi"})).await;
    for pause in [2, 10, 60] {
        home.model.next().await.reply(500, json!({"error": "a secret"}));
        home.server.clock.until_waiting_for(pause).await;
        home.server.clock.advance(pause);
    }
    home.model.next().await.reply(500, json!({"error": "a secret"}));
    assert!(text(&next_mail(&alice).await[0]["body"]).starts_with("[relayard: The model failed"));
}

#[tokio::test]
async fn turned_off_it_takes_no_mail_and_it_keeps_its_addresses() {
    let mut home = Home::with("").await;
    let (alice, member) = home.granted_agent(json!({})).await;
    home.server.settings.resident.enabled = false;
    home.server.restart().await;
    member.try_send(&home.id, "Hi").await.failed(400, "unknown_recipient");
    assert_eq!(alice.get("/v1/discover?tag=model").await.ok()["agents"], json!([]));
    home.server.settings.resident.enabled = true;
    home.server.restart().await;
    let resident = home.server.status().await.resident.unwrap();
    assert_eq!((&resident.agent_id, &resident.public_key), (&home.id, &home.key));
    member.send(&home.id, "Hi").await;
    home.say("Back").await;
    assert!(relayard::settings::Settings::from_toml("resident.enabled = true").is_err());
}
