//! The statements that the hot paths really run on SQLite, and how it plans them.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use diesel::connection::{Instrumentation, InstrumentationEvent, set_default_instrumentation};
use diesel::prelude::*;
use diesel::sql_types::{Nullable, Text};
use parking_lot::Mutex;
use serde_json::json;

use crate::support::{DAY, Model, TestServer, eventually, text};

/// By the name of the temporary folder that their database is in. Other tests share the process.
static STATEMENTS: Mutex<BTreeMap<String, BTreeSet<String>>> = Mutex::new(BTreeMap::new());

/// A step that does not grow with the data: a part of its statement, and a part of the step.
const BOUNDED: &[(&str, &str)] = &[
    ("", "SCAN CONSTANT ROW"),
    // It has one row.
    ("", "SCAN installation"),
    // It reads the first few, in the order of their key.
    ("FROM `posts` ORDER BY `posts`.`id` LIMIT", "SCAN posts"),
    // It stops at its limit, and passes over only the uploads under way.
    ("`discards`.`due_at` <= ?) LIMIT", "SCAN discards"),
    // It sorts only what has expired since the last sweep.
    ("(`messages`.`sweep_at` > ?) AND (`messages`.`sweep_at` <= ?)", "TEMP B-TREE FOR ORDER BY"),
    // A search sorts its matches only if there are at most 1,000.
    ("`profiles`.`agent` IN (", "TEMP B-TREE FOR ORDER BY"),
];

#[derive(QueryableByName)]
struct Step {
    #[diesel(sql_type = Text)]
    detail: String,
}

fn folder_name(data: &Path) -> String {
    data.parent().and_then(Path::file_name).unwrap_or_default().to_string_lossy().into_owned()
}

fn recorder() -> Option<Box<dyn Instrumentation>> {
    let mut folder = String::new();
    Some(Box::new(move |event: InstrumentationEvent<'_>| match event {
        InstrumentationEvent::StartEstablishConnection { url, .. } => {
            folder = url.strip_suffix("/relayard.db").map(|data| folder_name(data.as_ref())).unwrap_or_default();
        }
        InstrumentationEvent::StartQuery { query, .. } => {
            if let Some(statements) = STATEMENTS.lock().get_mut(&folder) {
                statements.extend(query.to_string().split(" -- binds").next().map(str::to_owned));
            }
        }
        _ => {}
    }))
}

async fn take_the_hot_paths(server: &TestServer, model: &mut Model) {
    let ([alice, bob], [carol, dave]) = (server.agents(), server.members().await);
    let blob = alice.upload("bytes").await;
    let letter = json!({"body": 1, "client_id": "a", "thread_id": "t", "attachments": [{"blob_id": blob}]});
    let sent = alice.send(&bob, letter.clone()).await;
    alice.send(&bob, letter).await;
    bob.send(&alice, json!({"body": 2, "in_reply_to": sent})).await;
    let filters = [format!("sender_key={}", alice.key), format!("in_reply_to={sent}")];
    for query in ["ack=manual", &filters[0], &filters[1], "", "status=delivered", "status=expired"] {
        bob.poll(query).await.ok();
    }
    bob.ack(&[&alice.send(&bob, json!({"body": 3})).await]).await;
    for path in [format!("messages/{sent}/status"), "messages/threads/t".into(), format!("blobs/{blob}")] {
        bob.get(&format!("/v1/{path}")).await.ok();
    }

    let notes = [carol.send(&dave.id, "private").await, carol.send("public", "post").await];
    dave.waiting().await;
    dave.inbox(json!({"ack": notes})).await.ok();
    dave.post("/v1/public", json!({})).await.ok();

    let capabilities = json!([{"name": "translate", "description": "Any text", "tags": ["a", "b"]}]);
    alice
        .own("PATCH", "", json!({"display_name": "Al", "visibility": "public", "capabilities": capabilities}))
        .await
        .ok();
    // As if 1,024 more agents had the tag `a`.
    server.sql(&format!("INSERT INTO terms VALUES (CAST('ta' AS BLOB), 9, x'{}')", "ff".repeat(128))).await;
    for query in ["tag=a", "tag=a&tag=b", "q=translate", "name=al"] {
        assert_eq!(bob.get(&format!("/v1/discover?{query}")).await.ok()["agents"][0]["public_key"], alice.key);
    }

    let ada = server.caller(json!({"principal": "ada"})).await;
    model.saying("Hi.", ada.converse(json!({"input": "Hi."}))).await.0.ok();
    let first = text(&model.saying("Hi.", ada.respond(json!({"input": "Hi."}))).await.0.ok()["id"]);
    model.saying("Hi.", ada.respond(json!({"input": "More.", "previous_response_id": first}))).await.0.ok();
    ada.call("GET", &format!("/v1/responses/{first}")).await.ok();

    server.clock.advance(400 * DAY);
    let mut watcher = server.open_sqlite("relayard.db");
    watcher.set_instrumentation(|_: InstrumentationEvent<'_>| {});
    for table in ["messages", "receipts", "blobs", "discards", "posts", "tokens", "threads", "signatures"] {
        let is_empty = diesel::dsl::sql::<diesel::sql_types::Bool>(&format!("NOT EXISTS (SELECT 1 FROM {table})"));
        eventually(&format!("{table} is swept"), async || {
            server.clock.advance(1);
            diesel::select(is_empty.clone()).get_result(&mut watcher).unwrap()
        })
        .await;
    }
}

/// Each step that reads or sorts more as the data grows, with its statement.
fn costly_steps(server: &TestServer, statements: &BTreeSet<String>) -> Vec<String> {
    let (mut database, mut costly) = (server.open_sqlite("relayard.db"), Vec::new());
    for sql in statements.iter().filter(|sql| !sql.trim_start().starts_with("PRAGMA")) {
        // The server's plans do not depend on the values that are bound.
        let explain = diesel::sql_query(format!("EXPLAIN QUERY PLAN {sql}")).into_boxed();
        let explain = sql.matches('?').fold(explain, |query, _| query.bind::<Nullable<Text>, _>(None::<String>));
        for Step { detail } in explain.load(&mut database).unwrap() {
            let is_costly = ["SCAN ", "TEMP B-TREE", "AUTOMATIC"].iter().any(|sign| detail.contains(sign));
            if is_costly && !BOUNDED.iter().any(|(within, step)| sql.contains(within) && detail.contains(step)) {
                costly.push(format!("{detail}: {sql}"));
            }
        }
    }
    costly
}

#[tokio::test]
async fn on_sqlite_no_hot_path_scans_or_sorts_a_table_that_grows() {
    set_default_instrumentation(recorder).unwrap();
    let mut model = Model::start().await;
    let mut server =
        TestServer::on_sqlite(&format!("one.providers = [{{url = '{}', model = 'tiny'}}]", model.url)).await;
    let folder = folder_name(&server.settings.data);
    STATEMENTS.lock().insert(folder.clone(), BTreeSet::new());
    take_the_hot_paths(&server, &mut model).await;
    server.stop().await;
    let statements = STATEMENTS.lock().remove(&folder).unwrap();
    let costly = costly_steps(&server, &statements);
    assert!(costly.is_empty(), "{}", costly.join("\n\n"));

    // It does notice a missing index.
    let mut found = 0;
    for index in ["messages_by_inbox", "messages_by_sweep", "profiles_by_activity", "tokens_by_expiry"] {
        server.sql(&format!("DROP INDEX {index}")).await;
        let before = std::mem::replace(&mut found, costly_steps(&server, &statements).len());
        assert!(found > before, "nothing missed {index}");
    }
}
