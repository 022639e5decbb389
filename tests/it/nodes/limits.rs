//! What is spent on one node counts on the other.

use relayard::clock::Clock;
use serde_json::json;

use super::{Roaming, pair, with_peer};
use crate::support::{DAY, Model, TestServer, eventually};

#[tokio::test]
#[ignore = "needs TEST_POSTGRES_URL"]
async fn a_rate_that_is_used_up_on_one_node_is_used_up_on_the_other() {
    let [here, there] = pair("limits.sends_per_minute = 3\nann.limits.sends_per_minute = 3").await;
    here.clock.advance_to_next_minute();
    let ([alice], [bob, carol]) = (here.agents(), here.members().await);
    let ada = here.caller(json!({"principal": "ada", "requests_per_minute": 3})).await;
    for number in 0..3 {
        alice.send(&alice, json!({"body": number})).await;
        bob.send(&carol.id, &format!("note{number}")).await;
        ada.call("GET", "/v1/conversations").await.ok();
    }
    // Asking would spend the limits. Counts are told in order, so a later one shows that those have arrived.
    let marker = here.caller(json!({"principal": "marker", "requests_per_minute": 1_000_000})).await;
    let mut spent = 0;
    #[allow(clippy::explicit_counter_loop, reason = "the closure counts too")]
    for _ in 0..2 {
        marker.call("GET", "/v1/conversations").await.ok();
        spent += 1;
        eventually("the other node has heard", async || {
            let reply = marker.at(&there).call("GET", "/v1/conversations").await;
            spent += 1;
            reply.header("x-ratelimit-remaining") == (1_000_000 - spent).to_string()
        })
        .await;
    }
    let statuses = async || {
        let on_mrp = alice.at(&there).try_send(&alice, json!({"body": 3})).await;
        let on_ann = bob.at(&there).try_send(&carol.id, "late").await;
        [on_mrp.status, on_ann.status, ada.at(&there).call("GET", "/v1/conversations").await.status]
    };
    assert_eq!(statuses().await, [429; 3]);
    here.clock.advance(60);
    assert_eq!(statuses().await.map(|status| status / 100), [2; 3]);
}

#[tokio::test]
#[ignore = "needs TEST_POSTGRES_URL"]
async fn a_days_tokens_add_up_across_nodes() {
    let mut model = Model::start().await;
    let settings = format!("limit_scale = 1000\none.providers = [{{url = '{}', model = 'tiny'}}]", model.url);
    let [here, there] = with_peer(TestServer::on_postgres(&settings).await).await;
    here.clock.advance(DAY - here.clock.now().unix_seconds() as u64 % DAY);
    let ada = here.caller(json!({"principal": "ada", "daily_tokens": 150})).await;
    for node in [&here, &there] {
        model.saying("Hi.", ada.at(node).respond(json!({"input": "Hi."}))).await.0.ok();
    }
    for node in [&here, &there] {
        // Within the budget, this turn is refused for another reason, and so spends nothing.
        let idle_turn = json!({"input": [{"type": "function_call_output", "call_id": "none", "output": ""}]});
        eventually("the node has added the other's tokens", async || {
            here.clock.advance(1);
            ada.at(node).respond(idle_turn.clone()).await.fault().1 == "token_budget_exceeded"
        })
        .await;
    }
    assert_eq!(here.count("token_use WHERE tokens = 200").await, 1);
}
