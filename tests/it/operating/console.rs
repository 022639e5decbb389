//! The way into the console, and what it can be shown. xtask/interop drives the page itself.

use serde_json::json;

use super::{WEBHOOKS, attempt};
use crate::support::{HOUR, MINUTE, Model, Receiver, Reply, TestServer};

#[tokio::test]
async fn a_link_works_once_and_in_time_and_a_session_ends() {
    let server = TestServer::start().await;
    let works =
        async |token: &str| Reply::to(server.to_admin("GET", "/v1/status").bearer_auth(token)).await.status == 200;
    let (timely, late) = (server.console_link().await, server.console_link().await);
    server.clock.advance(5 * MINUTE - 1);
    let (first, second) = tokio::join!(server.open_console(&timely), server.open_console(&timely));
    assert_eq!(first.status + second.status, 200 + 401);
    assert!(!first.headers.contains_key("set-cookie") && !second.headers.contains_key("set-cookie"));
    server.clock.advance(1);
    server.open_console(&late).await.refused(401, "unauthorized");

    let session = server.console_session().await;
    server.open_console(&session).await.refused(401, "unauthorized");
    server.clock.advance(12 * HOUR - 1);
    assert!(works(&session).await);
    server.clock.advance(1);
    assert!(!works(&session).await);

    let (session, unused) = (server.console_session().await, server.console_link().await);
    Reply::to(server.to_admin("DELETE", "/v1/console/sessions").bearer_auth(&session)).await.ok();
    assert!(!works(&session).await);
    server.open_console(&unused).await.refused(401, "unauthorized");
}

#[tokio::test]
async fn nothing_that_a_session_can_read_holds_private_text() {
    let (mut model, server, ada) = Model::with_server("", WEBHOOKS).await;
    let ([alice, bob], [carol], mut receiver) = (server.agents(), server.members().await, Receiver::start().await);
    bob.own("PUT", "/webhook", json!({"url": format!("{}/hidden?hidden", receiver.url()), "secret": bob.key}))
        .await
        .ok();
    alice.send(&bob, json!({"body": "hidden", "thread_id": "hidden", "metadata": {"hidden": "hidden"}})).await;
    carol.send(&carol.id, "hidden").await;
    model.saying("hidden", ada.converse(json!({"input": "hidden"}))).await.0.ok();
    drop(receiver.next().await);
    attempt(&server, 1).await;

    let (session, [.., (_, operations)]) = (server.console_session().await, relayard::server::route_tables());
    for operation in operations.iter().filter(|operation| operation.method == "GET" && !operation.security.is_empty()) {
        let path = operation.path.replace("{publicKey}", &bob.key);
        let reply = Reply::to(server.to_admin("GET", &path).bearer_auth(&session)).await;
        assert!(reply.status == 200 && !reply.text().contains("hidden"), "{path}: {reply:?}");
    }
}
