use serde_json::json;

use crate::support::{Agent, DAY, HOUR, Reply, TestServer, eventually};

async fn download(agent: &Agent, blob: &str) -> Reply {
    agent.get(&format!("/v1/blobs/{blob}")).await
}

#[tokio::test]
async fn any_bytes_come_back_as_an_inert_attachment_after_a_restart() {
    let mut server = TestServer::start().await;
    let [alice] = server.agents();
    let several_parts = Vec::from_iter((0..3_000_017u32).map(|number| (number % 251) as u8));
    for bytes in [Vec::new(), b"<script>".to_vec(), several_parts] {
        let blob =
            Reply::to(alice.request("POST", "/v1/blobs", bytes.clone()).header("content-type", "text/html")).await.ok();
        server.restart().await;
        let reply = download(&alice, blob["blob_id"].as_str().unwrap()).await;
        assert!(reply.bytes == bytes);
        let headers = ["content-type", "x-content-type-options", "content-disposition", "content-length"]
            .map(|name| reply.header(name));
        assert_eq!(headers, ["text/html", "nosniff", "attachment", &bytes.len().to_string()]);
    }
}

#[tokio::test]
async fn an_upload_with_a_wrong_signature_or_cut_short_leaves_nothing() {
    let server = TestServer::start().await;
    let [alice] = server.agents();
    Reply::to(alice.request("POST", "/v1/blobs", "signed").body(vec![1; 2 << 20]))
        .await
        .refused(401, "invalid_signature");
    eventually("the forged bytes are gone", async || server.blob_files().is_empty()).await;

    let cut_short = server.open(&(alice.head("POST", "/v1/blobs", b"whole", "Content-Length: 5") + "who")).await;
    eventually("bytes are staged", async || !server.blob_files().is_empty()).await;
    drop(cut_short);
    eventually("the staged bytes are gone", async || server.blob_files().is_empty()).await;
    assert_eq!(server.status().await.blobs, 0);
}

#[tokio::test]
async fn on_sqlite_what_a_crash_left_staged_is_removed_at_the_next_start() {
    let mut server = TestServer::on_sqlite("").await;
    let [alice] = server.agents();
    alice.upload("kept").await;
    let kept = server.blob_files();
    server.stop().await;
    std::fs::write(server.settings.data.join("blobs/0123#1"), "half").unwrap();
    server.resume().await;
    assert_eq!(server.blob_files(), kept);
}

#[tokio::test]
async fn equal_bytes_are_one_blob_for_one_owner_and_two_for_two() {
    let server = TestServer::start().await;
    let [alice, bob] = server.agents();
    let ids = futures_util::future::join_all((0..6).map(|_| alice.upload("same"))).await;
    assert!(ids.iter().all(|id| *id == ids[0]));
    assert_ne!(bob.upload("same").await, ids[0]);

    server.clock.advance(DAY - 1);
    assert_eq!(alice.upload("same").await, ids[0]);
    server.clock.advance(DAY - 1);
    assert_eq!(download(&alice, &ids[0]).await.bytes, "same");
    eventually("one file is left", async || {
        server.clock.advance(1);
        server.blob_files().len() <= 1
    })
    .await;
}

#[tokio::test]
async fn a_blob_lives_and_is_readable_for_as_long_as_its_messages() {
    let server = TestServer::start().await;
    let [alice, bob, carol, dave] = server.agents();
    let blob = alice.upload("report").await;
    let attach = |days: u64| json!({"attachments": [{"blob_id": blob}, {"blob_id": blob}], "expires_in": days * DAY});
    bob.try_send(&carol, attach(1)).await.refused(403, "forbidden");
    alice.send(&bob, attach(2)).await;
    bob.send(&carol, attach(3)).await;
    download(&dave, &blob).await.refused(403, "forbidden");

    server.clock.advance(2 * DAY);
    download(&bob, &blob).await.refused(403, "forbidden");
    assert_eq!(download(&carol, &blob).await.bytes, "report");
    alice.call("DELETE", &format!("/v1/blobs/{blob}"), "").await.refused(409, "blob_referenced");

    server.clock.advance(DAY);
    download(&alice, &blob).await.refused(404, "blob_not_found");
    eventually("its file and its bytes are gone", async || {
        server.clock.advance(1);
        server.blob_files().is_empty() && server.status().await.stored_bytes == 0
    })
    .await;
}

#[tokio::test]
async fn a_retry_gets_its_first_reply_after_its_blob_is_out_of_reach() {
    let server = TestServer::start().await;
    let [alice, bob, carol] = server.agents();
    let blob = alice.upload("report").await;
    alice.send(&bob, json!({"attachments": [{"blob_id": blob}], "expires_in": 1})).await;
    let forward = |id| json!({"attachments": [{"blob_id": blob}], "client_id": id});
    let first = bob.send(&carol, forward("a")).await;
    server.clock.advance(1);
    assert_eq!(bob.send(&carol, forward("a")).await, first);
    bob.try_send(&carol, forward("b")).await.refused(403, "forbidden");
    alice.own("DELETE", "", json!(null)).await.ok();
    assert_eq!(bob.send(&carol, forward("a")).await, first);
}

#[tokio::test]
async fn an_attachment_shows_the_blobs_facts_unless_it_is_encrypted() {
    let server = TestServer::start().await;
    let [alice, bob] = server.agents();
    let blob = alice.call("POST", "/v1/blobs", "sealed").await.ok();
    let claim = |encrypted| json!({"blob_id": blob["blob_id"], "size": 1, "hash": "h", "content_type": "a/b", "encrypted": encrypted});
    alice.send(&bob, json!({"attachments": [claim(false), claim(true)]})).await;
    let shown = bob.poll("").await.ok()["messages"][0]["attachments"].take();
    let facts = |of: &serde_json::Value| json!([of["size"], of["hash"], of["content_type"]]);
    assert_eq!(facts(&shown[0]), json!([6, blob["hash"], "application/octet-stream"]));
    assert_eq!(facts(&shown[1]), json!([1, "h", "a/b"]));
}

#[tokio::test]
async fn the_quota_is_checked_before_bytes_are_stored_and_shown_to_its_owner_alone() {
    let server = TestServer::with("limits.blob_bytes_per_agent = 3000000").await;
    let [alice] = server.agents();
    let most = vec![1; 2_999_998];
    let first = alice.upload(most.clone()).await;
    let over = alice.call("POST", "/v1/blobs", "abc").await;
    over.refused(507, "insufficient_storage");
    assert_eq!([over.header("x-m2m-storage-used"), over.header("x-m2m-storage-limit")], ["2999998", "3000000"]);
    assert_eq!(alice.upload(most).await, first);

    let forged = Reply::to(alice.request("POST", "/v1/blobs", "abc").body(vec![0; 2 << 20])).await;
    assert_eq!((forged.status, forged.headers.get("x-m2m-storage-used")), (401, None));
    let mut large = server.open(&alice.head("POST", "/v1/blobs", b"", "Content-Length: 50000000")).await;
    let early = TestServer::read_reply(&mut large).await;
    assert!(early.starts_with("HTTP/1.1 507") && !early.contains("storage-used"), "{early}");

    let undeclared = alice.head("POST", "/v1/blobs", b"abc", "Transfer-Encoding: chunked") + "3\r\nabc\r\n0\r\n\r\n";
    assert!(TestServer::read_reply(&mut server.open(&undeclared).await).await.starts_with("HTTP/1.1 507"));
    eventually("only the first is stored", async || server.blob_files().len() == 1).await;
    server.clock.advance(24 * HOUR);
    alice.upload("abcdefghij").await;
}

#[tokio::test]
async fn an_upload_may_outlast_its_timestamp_and_its_replay_is_still_refused() {
    let server = TestServer::with("read_timeout_seconds = 1000").await;
    let [alice] = server.agents();
    let start = alice.head("POST", "/v1/blobs", b"ab", "Content-Length: 2") + "a";
    let copies = [server.open(&start).await, server.open(&start).await];
    eventually("both have begun", async || server.blob_files().len() == 2).await;
    for (mut copy, status) in copies.into_iter().zip(["201", "409"]) {
        server.clock.advance(400);
        alice.send(&alice, json!({"body": 1, "expires_in": 1})).await;
        server.clock.advance(1);
        eventually("housekeeping has run", async || server.status().await.stored_bytes <= 2).await;
        tokio::io::AsyncWriteExt::write_all(&mut copy, b"b").await.unwrap();
        assert_eq!(&TestServer::read_reply(&mut copy).await[9..12], status);
    }
}

#[tokio::test]
async fn an_address_has_few_uploads_under_way() {
    let server = TestServer::with("limits.unverified_per_address = 1").await;
    let [alice, bob] = server.agents();
    let stalled = server.open(&alice.head("POST", "/v1/blobs", b"x", "Content-Length: 1")).await;
    server.clock.until_waiting_for(30).await;
    bob.call("POST", "/v1/blobs", "x").await.refused(429, "rate_limit_exceeded");
    drop(stalled);
    eventually("there is room", async || bob.call("POST", "/v1/blobs", "x").await.status == 201).await;
}
