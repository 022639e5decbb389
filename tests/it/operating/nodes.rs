//! What differs for an operator on PostgreSQL.

use super::doctor::{assert_has, findings};
use crate::support::{Shell, TestServer, eventually};

#[tokio::test]
#[ignore = "needs TEST_POSTGRES_URL"]
async fn a_pause_reaches_the_other_node_and_a_backup_points_to_pg_dump() {
    let server = TestServer::on_postgres("").await;
    let (peer, shell) = (server.peer().await, Shell::beside(&server));
    for (change, is_paused) in [("relayard feature pause board", true), ("relayard feature resume board", false)] {
        shell.ok(change).await;
        eventually(change, async || {
            peer.operate("GET", "/v1/features").await.ok()["features"][1]["paused"] == is_paused
        })
        .await;
    }
    assert!(shell.error("relayard backup relay.tar").await.contains("pg_dump"));
    assert_eq!(shell.ok("ls").await, "relayard-data\n");
}

#[tokio::test]
#[ignore = "needs TEST_POSTGRES_URL"]
async fn the_doctor_tries_the_shared_stores_before_a_start() {
    let (database, shell) = (relayard_conformance::database::ScratchDatabase::create().await.unwrap(), Shell::new());
    let flags = "--listen 127.0.0.1:0 --admin-listen 127.0.0.1:0 --blobs blobs --database";
    let found = findings(&shell, &format!("{flags} {}", database.url)).await;
    assert_has(&found, "ok database", "");
    assert_has(&found, "ok blobs", "");
    assert_has(&findings(&shell, &format!("{flags} {}_absent", database.url)).await, "fail database", "does not exist");
}
