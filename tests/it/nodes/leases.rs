//! Work that one node at a time does.

use relayard::clock::Clock;
use serde_json::json;

use super::{Roaming, pair, with_peer};
use crate::support::{Agent, DAY, Model, TestServer, eventually};

#[tokio::test]
#[ignore = "needs TEST_POSTGRES_URL"]
async fn a_node_that_stops_hands_its_leases_on_at_once() {
    let [mut first, second] = pair("").await;
    let [alice] = first.agents();
    alice.upload("brief").await;
    let holder = &first.postgres.as_ref().unwrap().query("SELECT DISTINCT holder FROM leases").await.unwrap();
    assert_eq!(holder.len(), 1);
    first.stop().await;
    // The clock stands still, so they have not merely lapsed.
    let taken = format!("leases WHERE holder <> {}", holder[0]);
    eventually("the other node holds them", async || second.count(&taken).await == 2).await;
    second.clock.advance(DAY);
    eventually("it has removed the blob", async || {
        second.clock.advance(1);
        first.blob_files().is_empty()
    })
    .await;
}

#[tokio::test]
#[ignore = "needs TEST_POSTGRES_URL"]
async fn the_lease_of_a_node_that_died_is_taken_only_once_it_lapses() {
    let mut node = TestServer::on_postgres("").await;
    node.stop().await;
    let until = node.clock.now().0 + 9000;
    node.sql(&format!("DELETE FROM leases; INSERT INTO leases VALUES ('expiry', 7, {until})")).await;
    node.resume().await;
    eventually("it has taken the free one", async || node.count("leases").await == 2).await;
    assert_eq!(node.count("leases WHERE holder = 7").await, 1);
    node.clock.advance(9);
    eventually("it has taken the other", async || node.count("leases WHERE holder = 7").await == 0).await;
}

/// Two nodes with a resident, an agent that may ask it, and the resident as a recipient.
async fn with_resident(model: &Model) -> ([TestServer; 2], Agent, Agent) {
    let settings = format!(
        "limit_scale = 1000\nresident.enabled = true\none.providers = [{{url = '{}', model = 'tiny'}}]",
        model.url
    );
    let nodes = with_peer(TestServer::on_postgres(&settings).await).await;
    let [alice, mut resident] = nodes[0].agents();
    nodes[0].caller(json!({"agent": alice.key})).await;
    resident.key = nodes[0].status().await.resident.unwrap().public_key;
    assert_eq!(nodes[1].status().await.resident.unwrap().public_key, resident.key);
    (nodes, alice, resident)
}

#[tokio::test]
#[ignore = "needs TEST_POSTGRES_URL"]
async fn the_resident_asks_the_model_once_and_goes_on_when_its_node_stops() {
    let mut model = Model::start().await;
    let ([mut first, second], alice, resident) = with_resident(&model).await;
    for (node, answer) in [(&first, "ONE"), (&second, "TWO")] {
        alice.at(node).send(&resident, json!({"body": "Well?"})).await;
        model.next().await.say(json!({"content": answer}));
        assert_eq!(alice.at(node).poll("wait_seconds=60").await.bodies(), json!([answer]));
    }
    alice.send(&resident, json!({"body": "Last"})).await;
    let cut_off = model.next().await;
    assert!(cut_off.json.to_string().contains("Last") && model.is_idle());
    first.stop().await;
    model.next().await.say(json!({"content": "THREE"}));
    assert_eq!(alice.at(&second).poll("wait_seconds=60").await.bodies(), json!(["THREE"]));
}

#[tokio::test]
#[ignore = "needs TEST_POSTGRES_URL"]
async fn the_resident_answers_once_even_while_two_nodes_overlap() {
    let mut model = Model::start().await;
    let ([first, _second], alice, resident) = with_resident(&model).await;
    alice.send(&resident, json!({"body": "one"})).await;
    let slow = model.next().await;
    eventually("the other node asks too", async || {
        first.sql("UPDATE leases SET expires_at = 0 WHERE name = 'resident'").await;
        !model.is_idle()
    })
    .await;
    let marker = alice.send(&resident, json!({"body": "two"})).await;
    for call in [slow, model.next().await] {
        call.say(json!({"content": "ONE"}));
    }
    // Each node turns to the next question only once it is done with the first.
    for call in [model.next().await, model.next().await] {
        call.say(json!({"content": "TWO"}));
    }
    eventually("both are handled", async || alice.status_of(&marker).await == "delivered").await;
    assert_eq!(alice.poll("").await.bodies(), json!(["ONE", "TWO"]));
}

/// Otherwise two nodes could each lock one lease's row, and wait for the other's.
#[tokio::test]
#[ignore = "needs TEST_POSTGRES_URL"]
async fn claims_take_turns_before_they_lock_any_lease() {
    let node = TestServer::on_postgres("").await;
    let hold = format!("SELECT pg_advisory_lock({}); SELECT pg_sleep(60)", relayard::store::Lock::Leases.number());
    let waiting = "pg_stat_activity WHERE datname = current_database() AND wait_event = 'advisory' \
        AND application_name = 'relayard'";
    tokio::select! {
        () = node.sql(&hold) => panic!("no claim waited"),
        () = eventually("a claim waits", async || node.count(waiting).await == 1) => {}
    }
}
