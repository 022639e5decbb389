//! What is done through one node shows on the other.

use relayard_client::Identity;
use serde_json::json;

use super::{LISTENERS, Roaming, pair, until_both_hear};
use crate::support::{Reply, TestServer, TestSocket, eventually};

/// Runs `work` until one run of it falls wholly between the loss of the listening connections and their return.
async fn while_deaf(node: &TestServer, mut work: impl AsyncFnMut()) {
    eventually("it is done before they reconnect", async || {
        until_both_hear(node).await;
        node.sql(&format!("SELECT pg_terminate_backend(pid) FROM {LISTENERS}")).await;
        eventually("they are cut off", async || node.count(LISTENERS).await == 0).await;
        work().await;
        node.count(LISTENERS).await == 0
    })
    .await;
}

async fn mail_wakes_every_kind_of_waiter(is_deaf: bool) {
    let [here, there] = pair("limit_scale = 100").await;
    let ([alice, bob, carol], [dave, erin]) = (here.agents(), there.members().await);
    let (mut on_mrp, mut on_ann) = (TestSocket::of(&carol.at(&there)).await, erin.socket().await);
    on_mrp.settle().await;
    let [sender] = here.members().await;
    let send = async || {
        let (body, id) = (json!({"body": "news"}), format!("id{}", rand::random::<u32>()));
        let note = |to: &str| json!({"client_id": id.clone() + to, "recipient": to, "body": "news"});
        let (_, _, first, second) = tokio::join!(
            alice.send(&bob, body.clone()),
            alice.send(&carol, body.clone()),
            sender.post("/v1/messages", note(&dave.id)),
            sender.post("/v1/messages", note(&erin.id)),
        );
        first.ok();
        second.ok();
    };
    let send_once_they_wait = async {
        tokio::join!(here.clock.until_waiting_for(23), here.clock.until_waiting_for(24));
        if is_deaf { while_deaf(&here, send).await } else { send().await }
    };
    // The clock stands still, so only news can end these.
    let far_bob = bob.at(&there);
    let (poll, inbox, ()) =
        tokio::join!(far_bob.poll("wait_seconds=23"), dave.inbox(json!({"wait_seconds": 24})), send_once_they_wait);
    assert_eq!([&poll.bodies()[0], &inbox.bodies()[0], &on_ann.offered().await[0]], ["news"; 3]);
    let pushed = on_mrp.next().await;
    assert!(pushed["type"] == "message" && pushed.to_string().contains("news"), "{pushed}");
}

#[tokio::test]
#[ignore = "needs TEST_POSTGRES_URL"]
async fn mail_wakes_polls_and_sockets_on_another_node() {
    mail_wakes_every_kind_of_waiter(false).await;
}

#[tokio::test]
#[ignore = "needs TEST_POSTGRES_URL"]
async fn a_node_that_could_not_hear_catches_up() {
    mail_wakes_every_kind_of_waiter(true).await;
}

#[tokio::test]
#[ignore = "needs TEST_POSTGRES_URL"]
async fn a_signed_read_or_write_is_taken_by_one_node_only() {
    let [here, there] = pair("").await;
    let [alice, bob] = here.agents();
    let (far_alice, send) = (alice.at(&there), json!({"recipient_key": bob.key, "body": 1}).to_string());
    for (method, target, body) in
        [("POST", "/v1/messages", &*send), ("GET", "/v1/messages", ""), ("POST", "/v1/blobs", "bytes")]
    {
        for is_at_once in [false, true] {
            let signature = alice.signature(method, target, &alice.timestamp(), body.as_bytes());
            let [first, second] = [&alice, &far_alice].map(|agent| {
                Reply::to(agent.unsigned(method, target).headers(signature.clone()).body(body.to_owned()))
            });
            let mut replies: [Reply; 2] =
                if is_at_once { tokio::join!(first, second).into() } else { [first.await, second.await] };
            replies.sort_by_key(|reply| reply.status);
            assert!(replies[0].status < 300 && replies[1].status == 409, "{method} {target}: {replies:?}");
        }
    }
    assert_eq!(bob.poll("").await.bodies(), json!([1, 1]));

    let frame = TestSocket::auth_frame(&alice);
    assert_eq!(TestSocket::greet(&alice, frame.clone()).await.1["status"], "ok");
    assert_eq!(TestSocket::greet(&far_alice, frame).await.1["status"], "error");
}

#[tokio::test]
#[ignore = "needs TEST_POSTGRES_URL"]
async fn revocation_and_suspension_end_sockets_and_pass_caches_on_another_node() {
    let [here, there] = pair("").await;
    let ([alice], [bob]) = (there.agents(), there.members().await);
    let (mut on_mrp, mut on_ann) = (TestSocket::of(&alice).await, bob.socket().await);
    let ada = here.caller(json!({"principal": "ada"})).await.at(&there);
    ada.call("GET", "/v1/conversations").await.ok();

    here.suspend(&alice.key).await;
    assert_eq!((on_mrp.next().await["closed"].take(), alice.poll("").await.status), (json!(1008), 403));
    here.unsuspend(&alice.key).await;
    eventually("it is reinstated", async || alice.poll("").await.status == 200).await;

    bob.at(&here).rotate(&Identity::generate()).await.ok();
    on_ann.ends_with(4401, "invalid_session").await;
    bob.whoami().await.failed(401, "invalid_session");

    here.admin().revoke_credential().id(ada.id).send().await.unwrap();
    eventually("it is revoked", async || ada.call("GET", "/v1/conversations").await.status == 401).await;
}

#[tokio::test]
#[ignore = "needs TEST_POSTGRES_URL"]
async fn a_node_that_cannot_hear_believes_no_cache() {
    let [here, there] = pair("limit_scale = 100").await;
    let admin = here.admin();
    while_deaf(&here, async || {
        let (ada, [alice]) = (here.caller(json!({"principal": "ada"})).await.at(&there), there.agents());
        let statuses = async || {
            let (on_one, on_mrp) = tokio::join!(ada.call("GET", "/v1/conversations"), alice.poll(""));
            [on_one.status, on_mrp.status]
        };
        assert_eq!([statuses().await, statuses().await], [[200; 2]; 2]);
        let (revoked, ()) = tokio::join!(admin.revoke_credential().id(ada.id).send(), here.suspend(&alice.key));
        revoked.unwrap();
        let after = statuses().await;
        assert!(after == [401, 403] || here.count(LISTENERS).await > 0, "{after:?}");
    })
    .await;
}
