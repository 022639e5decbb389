//! Blobs in S3, and in a folder that the nodes share.

use std::time::{Duration, SystemTime};

use relayard_conformance::database::ScratchDatabase;
use tokio::io::AsyncWriteExt;

use super::s3::S3;
use super::{Roaming, agent_of, pair, start_node};
use crate::support::{HOUR, Reply, eventually};

const PART: usize = 5 << 20;

#[tokio::test]
#[ignore = "needs TEST_POSTGRES_URL and TEST_S3_URL"]
async fn blobs_of_any_size_go_through_s3_from_one_node_to_another() {
    let (s3, database) = (S3::new().await, ScratchDatabase::create().await.unwrap());
    let start = async || start_node(s3.relayard(), database.url.as_str(), &s3.place()).await.unwrap();
    let (here, there) = tokio::join!(start(), start());
    let alice = agent_of(&here);
    let (far_alice, mut paths) = (agent_of(&there).with_identity(alice.identity.clone()), Vec::new());
    for size in [0, 5, PART, 2 * PART + 1] {
        // Its period does not divide a part, so parts in the wrong order would show.
        let mut bytes = Vec::from_iter(0..251).repeat(size / 251 + 1);
        bytes.truncate(size);
        let path = format!("/v1/blobs/{}", alice.upload(bytes.clone()).await);
        let copy = far_alice.get(&path).await;
        assert!(copy.status == 200 && copy.bytes == bytes, "{size} bytes came back as {}", copy.bytes.len());
        paths.push(path);
    }
    assert_eq!((s3.objects().await, s3.unfinished_uploads().await), (4, 0));
    for path in paths {
        far_alice.call("DELETE", &path, "").await.ok();
    }
    eventually("the objects are gone", async || s3.objects().await == 0).await;
    alice.get("/v1/health/ready").await.ok();
}

#[tokio::test]
#[ignore = "needs TEST_POSTGRES_URL and TEST_S3_URL"]
async fn an_abandoned_forged_or_repeated_upload_leaves_nothing_in_s3() {
    let (s3, database) = (S3::new().await, ScratchDatabase::create().await.unwrap());
    let node = start_node(s3.relayard(), database.url.as_str(), &s3.place()).await.unwrap();
    let (alice, bytes) = (agent_of(&node), vec![7; 2 * PART]);
    let mut abandoned = tokio::net::TcpStream::connect(node.listening).await.unwrap();
    let head = alice.head("POST", "/v1/blobs", &bytes, &format!("Content-Length: {}", bytes.len()));
    abandoned.write_all(&[head.as_bytes(), &bytes[1..]].concat()).await.unwrap();
    eventually("it has begun", async || s3.unfinished_uploads().await == 1).await;
    drop(abandoned);

    Reply::to(alice.request("POST", "/v1/blobs", "signed").body(bytes)).await.refused(401, "invalid_signature");
    assert_eq!(alice.upload("same").await, alice.upload("same").await);
    eventually("all three are aborted", async || s3.unfinished_uploads().await == 0).await;
    assert_eq!(s3.objects().await, 1);
}

#[tokio::test]
#[ignore = "needs TEST_POSTGRES_URL and TEST_S3_URL"]
async fn a_wrong_s3_key_fails_uploads_and_readiness() {
    let (s3, database) = (S3::new().await, ScratchDatabase::create().await.unwrap());
    let mut command = s3.relayard();
    command.env("AWS_SECRET_ACCESS_KEY", "mistyped-secret");
    let node = start_node(command, database.url.as_str(), &s3.place()).await.unwrap();
    let alice = agent_of(&node);
    assert_eq!(alice.call("POST", "/v1/blobs", "bytes").await.status / 100, 5);
    assert_eq!(alice.get("/v1/health/ready").await.status, 503);
    let log = node.log().unwrap();
    assert!(log.contains("403") && !log.contains("mistyped-secret"), "{log}");
}

#[tokio::test]
#[ignore = "needs TEST_POSTGRES_URL"]
async fn a_node_that_starts_removes_only_long_abandoned_uploads_from_a_shared_folder() {
    let [here, mut there] = pair("").await;
    let [alice] = here.agents();
    let blob = alice.upload("kept").await;
    let [old, recent] = ["old#1", "recent#1"].map(|name| here.settings.data.join("blobs").join(name));
    std::fs::write(&recent, "half").unwrap();
    std::fs::File::create(&old).unwrap().set_modified(SystemTime::now() - Duration::from_secs(4 * HOUR)).unwrap();
    there.restart().await;
    assert_eq!((old.exists(), recent.exists()), (false, true));
    assert_eq!(alice.at(&there).get(&format!("/v1/blobs/{blob}")).await.bytes, "kept");
}
