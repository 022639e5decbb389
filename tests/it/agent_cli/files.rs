use std::fs;

use relayard_client::mrp::{self, types::SendMessageRequest};
use serde_json::json;

use super::User;
use super::mail::losing;
use crate::support::{Shell, TestServer, soon};

fn files_of(user: &User) -> Vec<String> {
    let names = fs::read_dir(&user.home).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
    names.filter(|name| name != ".config").collect()
}

#[tokio::test]
async fn an_attachment_arrives_whole_and_overwrites_nothing_unasked() {
    let server = TestServer::start().await;
    let (ada, bob) = tokio::join!(User::new(&server), User::new(&server));
    let bytes = Vec::from_iter((0..700_000u32).map(|number| (number % 253) as u8));
    fs::write(ada.path("chart.png"), &bytes).unwrap();
    ada.ok(&["send", &bob.key, "--attach", ada.path("chart.png").to_str().unwrap()]).await;

    let attached = &bob.json(&["inbox", "--peek"]).await[0]["attachments"][0];
    let blob = attached["blob_id"].as_str().unwrap();
    assert_eq!(attached["content_type"], "image/png");
    assert!(bob.ok(&["inbox"]).await.ends_with(&format!("\n  attachment: {blob} (683.59 KiB) chart.png")));
    assert!(bob.run(&["download", blob, "-o", "-"], b"").await.stdout == bytes);

    fs::write(bob.path("mine"), "mine").unwrap();
    assert_eq!(
        bob.error(&["download", blob, "-o", "mine"]).await,
        "mine exists. Choose another --output, or add --force"
    );
    std::os::unix::fs::symlink("mine", bob.path("link")).unwrap();
    assert_eq!(bob.error(&["download", blob, "-o", "link", "-f"]).await, "cannot save link: it is not a regular file");
    assert_eq!(fs::read(bob.path("mine")).unwrap(), b"mine");
    let saved = bob.json(&["download", blob, "-o", "mine", "--force"]).await;
    assert_eq!(saved, [json!({"blob_id": blob, "path": "mine", "size": 700_000})]);
    assert!(fs::read(bob.path("mine")).unwrap() == bytes);
}

#[tokio::test]
async fn a_senders_file_name_is_never_a_path() {
    let server = TestServer::start().await;
    let (ada, bob) = tokio::join!(User::new(&server), User::new(&server));
    let blob = ada.fed(&["upload", "-"], b"bytes").await;
    let attachments = vec![mrp::attachment(&blob, Some(bob.path("planted").display().to_string()))];
    ada.mrp().send(SendMessageRequest { attachments, ..mrp::text(&bob.key, "Look.") }).await.unwrap();
    assert_eq!(bob.ok(&["download", &blob]).await, blob);
    assert_eq!((files_of(&bob), fs::read(bob.path(&blob)).unwrap()), (vec![blob], b"bytes".to_vec()));
}

#[tokio::test]
async fn transfers_are_retried_and_a_damaged_blob_leaves_nothing() {
    let server = TestServer::start().await;
    let ada = User::new(&server).await;
    let blob = ada.fed(&["upload", "-", "--mrp-url", &losing(&server, 2).await], b"right").await;
    assert_eq!(ada.ok(&["download", &blob, "-o", "-", "--mrp-url", &losing(&server, 2).await]).await, "right");
    ada.ok(&["send", &ada.key, "--blob", &blob]).await;
    assert_eq!(ada.json(&["inbox"]).await[0]["attachments"][0]["size"], 5);

    for file in server.blob_files() {
        fs::write(file, "wrong").unwrap();
    }
    fs::write(ada.path("mine"), "mine").unwrap();
    for path in ["-", "new", "mine"] {
        assert!(ada.error(&["download", &blob, "-fo", path]).await.ends_with("the blob does not match its hash"));
    }
    assert_eq!((files_of(&ada), fs::read(ada.path("mine")).unwrap()), (vec!["mine".into()], b"mine".to_vec()));

    fs::File::create(ada.path("huge")).unwrap().set_len((100 << 20) + 1).unwrap();
    assert_eq!(ada.error(&["upload", "huge"]).await, "cannot upload huge: it is over 100 MiB");
}

#[tokio::test]
async fn an_interrupted_download_leaves_no_file() {
    let server = TestServer::start().await;
    let ada = User::new(&server).await;
    for signal in ["INT", "TERM"] {
        let silent = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = format!("http://{}", silent.local_addr().unwrap());
        let download = ada.command(&["download", "blob_1", "--mrp-url", &url]).spawn().unwrap();
        let _connection = soon(silent.accept()).await.unwrap();
        assert_eq!(files_of(&ada).len(), 1);

        Shell::new().ok(&format!("kill -s {signal} {}", download.id().unwrap())).await;
        assert_eq!(soon(download.wait_with_output()).await.unwrap().status.code(), Some(1));
        assert!(files_of(&ada).is_empty());
    }
}
