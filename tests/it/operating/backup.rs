//! Backups of a running server, and restoring them.

use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;
use std::os::unix::fs::PermissionsExt;
use std::process::Stdio;

use futures_util::future::join_all;
use serde_json::json;

use crate::documents::code_block;
use crate::support::{Agent, Shell, TestServer, eventually, soon, text};

/// Starts the server again, on what the shell has restored.
async fn move_to_restored(server: &mut TestServer, shell: &Shell) {
    server.stop().await;
    server.settings.data = shell.path("restored");
    server.resume().await;
}

/// A new blob and a message that attaches it, whose body is the blob's content.
async fn send_with_blob(from: &Agent, to: &Agent, content: &str) {
    let blob = from.upload(content.to_owned()).await;
    from.send(to, json!({"body": content, "attachments": [{"blob_id": blob}]})).await;
}

#[tokio::test]
async fn a_backup_under_load_has_all_that_was_acknowledged_and_every_blob_that_it_names() {
    let mut server = TestServer::on_sqlite("limit_scale = 1000").await;
    let (shell, [bob, senders @ ..], [member]) = (Shell::beside(&server), server.agents::<5>(), server.members().await);
    let (acknowledged, is_done) = (RefCell::new(BTreeSet::new()), Cell::new(false));
    let load = senders.iter().map(async |sender| {
        while !is_done.get() {
            let content = format!("{:x}", rand::random::<u64>());
            send_with_blob(sender, &bob, &content).await;
            acknowledged.borrow_mut().insert(content);
        }
    });
    let backup = async {
        eventually("there is mail", async || acknowledged.borrow().len() >= 20).await;
        let before = acknowledged.borrow().clone();
        shell.ok(&code_block("docs/operating.md", "sh", "relayard backup")).await;
        is_done.set(true);
        before
    };
    let (_, before) = tokio::join!(join_all(load), backup);
    assert!(acknowledged.borrow().len() > before.len() + senders.len());
    shell.ok("mkdir plain; cd plain; tar xf ../relay.tar; sha256sum --quiet -c SHA256SUMS").await;
    for name in ["relay.tar", "restored", "restored/blobs", "restored/relayard.db"] {
        assert_eq!(shell.path(name).metadata().unwrap().permissions().mode() & 0o077, 0, "{name}");
    }

    move_to_restored(&mut server, &shell).await;
    let mut restored = BTreeSet::new();
    while let page = bob.poll("limit=100").await.ok()["messages"].take()
        && page != json!([])
    {
        for message in page.as_array().unwrap() {
            let blob = bob.get(&format!("/v1/blobs/{}", text(&message["attachments"][0]["blob_id"]))).await;
            assert_eq!(blob.text(), message["body"]);
            restored.insert(text(&message["body"]));
        }
    }
    assert!(restored.is_superset(&before) && restored.is_subset(&acknowledged.borrow()));
    assert_eq!(member.whoami().await.ok()["agent_id"], member.id);
    assert!(server.calls().await.iter().any(|call| call.tool == "agent_register"));
}

#[tokio::test]
async fn a_blob_that_is_deleted_during_a_backup_is_still_in_it() {
    let server = TestServer::on_sqlite("").await;
    let (shell, [alice]) = (Shell::new(), server.agents());
    // More than the connection's buffers hold, so that the server stalls before the next blob.
    alice.upload(vec![7; 32 << 20]).await;
    let doomed = alice.upload("doomed").await;
    let backup = server.to_admin("POST", "/v1/backup").bearer_auth(server.token("admin")).send().await.unwrap();
    alice.call("DELETE", &format!("/v1/blobs/{doomed}"), "").await.ok();
    for _ in 0..20 {
        server.clock.advance(1);
        server.status().await;
    }
    assert_eq!(server.blob_files().len(), 2);
    std::fs::write(shell.path("relay.tar"), backup.bytes().await.unwrap()).unwrap();
    assert_eq!(shell.json("relayard restore --check relay.tar").await["blobs"], 2);
    eventually("the object goes after all", async || {
        server.clock.advance(1);
        server.blob_files().len() == 1
    })
    .await;
}

#[tokio::test]
async fn ids_and_cursors_from_after_the_backup_mean_nothing_else_once_it_is_restored() {
    let mut server = TestServer::on_sqlite("").await;
    let (shell, [alice]) = (Shell::beside(&server), server.agents());
    alice.poll("").await.ok();
    shell.ok("relayard backup relay.tar; relayard restore --data restored relay.tar").await;
    let [lost] = server.members().await;
    let lost_message = alice.send(&alice, json!({"body": "lost"})).await;
    alice.send(&alice, json!({"body": "lost too"})).await;
    let cursor = text(&alice.poll("limit=1").await.ok()["next_cursor"]);

    move_to_restored(&mut server, &shell).await;
    let [new] = server.members().await;
    assert_ne!(new.id, lost.id);
    assert_ne!(alice.send(&alice, json!({"body": "new"})).await, lost_message);
    assert_eq!(alice.poll(&format!("cursor={cursor}")).await.bodies(), json!(["new"]));
}

#[tokio::test]
async fn a_damaged_archive_or_a_folder_in_use_is_refused_and_nothing_is_written() {
    let server = TestServer::on_sqlite("").await;
    let (shell, [alice]) = (Shell::beside(&server), server.agents());
    send_with_blob(&alice, &alice, "precious").await;
    shell.ok("relayard backup good.tar; mkdir parts; tar xf good.tar -C parts").await;
    let repack =
        "cd parts; sha256sum relayard.db calls.db > SHA256SUMS; tar cf ../bad.tar SHA256SUMS relayard.db calls.db";
    for (damage, cause) in [
        ("head -c 20000 good.tar > bad.tar", "cut short"),
        ("head -c -2048 good.tar > bad.tar", "is missing"),
        ("sed s/precious/Precious/ good.tar > bad.tar", "does not match its checksum"),
        ("echo hello > bad.tar", "not a relayard backup"),
        ("gzip < good.tar > bad.tar", "decompress it"),
        ("cp good.tar bad.tar; touch extra; tar rf bad.tar extra", "does not belong"),
        (repack, "names a blob that it lacks"),
    ] {
        shell.ok(damage).await;
        let said = shell.error("relayard restore --data restored bad.tar").await;
        assert!(said.contains(cause), "{damage}: {said}");
        assert_eq!(shell.ok("ls restored 2>/dev/null | grep -v lock || true").await, "", "{damage}");
    }
    for (name, cause) in [("-", "standard output"), ("new.tar.gz", "plain tar"), ("new/", "names a folder")] {
        assert!(shell.error(&format!("relayard backup {name}")).await.contains(cause), "{name}");
    }
    for (data, shown) in [("plain", "--data plain\n"), ("'$odd'", "--data '$odd'\n")] {
        assert!(shell.ok(&format!("relayard restore --data {data} good.tar 2>&1")).await.ends_with(shown), "{data}");
    }
    // As an interrupted restore leaves it.
    shell.ok("mkdir -p restored/restore.tmp/blobs; relayard restore --data restored good.tar").await;
    assert!(!shell.path("restored/restore.tmp").exists());
    for script in ["restore good.tar", "restore --data restored good.tar", "backup good.tar"] {
        assert!(shell.error(&format!("relayard {script}")).await.contains("nothing is overwritten"), "{script}");
    }

    std::fs::write(&server.blob_files()[0], "Precious").unwrap();
    assert!(shell.error("relayard backup new.tar").await.contains("does not match its checksum"));
    std::fs::remove_file(&server.blob_files()[0]).unwrap();
    shell.error("relayard backup new.tar").await;
    assert_eq!(shell.ok("ls | grep -c 'new\\|partial' || true").await, "0\n");
}

#[tokio::test]
async fn an_interrupted_backup_leaves_no_file() {
    for signal in ["INT", "TERM"] {
        let (shell, silent) = (Shell::new(), tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap());
        let address = silent.local_addr().unwrap();
        shell.ok(&format!("mkdir data; echo http://{address} > data/admin.url; echo token > data/admin.token")).await;
        let mut command = shell.command("exec relayard backup --data data relay.tar");
        let backup = command.stderr(Stdio::piped()).spawn().unwrap();
        let _connection = soon(silent.accept()).await.unwrap();
        assert!(shell.ok("ls").await.contains(".partial"));

        shell.ok(&format!("kill -s {signal} {}", backup.id().unwrap())).await;
        let output = soon(backup.wait_with_output()).await.unwrap();
        assert_eq!(String::from_utf8_lossy(&output.stderr), "error: interrupted, so nothing was saved\n");
        assert_eq!(output.status.code(), Some(1));
        assert_eq!(shell.ok("ls").await, "data\n");
    }
}

#[tokio::test]
#[ignore = "needs util-linux's script"]
async fn a_terminal_gets_a_progress_bar() {
    let server = TestServer::on_sqlite("").await;
    let on_terminal = "TERM=xterm script -qc 'stty cols 100 rows 24; relayard backup relay.tar' /dev/null";
    let shown = Shell::beside(&server).ok(on_terminal).await;
    assert!(shown.contains("Saving") && shown.contains("KiB/") && shown.contains("Wrote and verified"), "{shown:?}");
}
