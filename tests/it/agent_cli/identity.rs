use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use futures_util::future::join_all;
use relayard_client::Identity;
use serde_json::{Value, json};

use super::User;
use crate::support::TestServer;

fn seed_of(identity: &Identity) -> String {
    BASE64_URL_SAFE_NO_PAD.encode(identity.seed())
}

#[tokio::test]
async fn init_makes_one_private_key_however_often_it_runs() {
    let server = TestServer::start().await;
    let ada = User::without_key(&server);
    assert!(ada.error(&["whoami"]).await.ends_with("identity.json. Run `relayard agent init` first"));
    let made = join_all((0..4).map(|_| ada.json(&["init"]))).await;
    assert!(made.iter().all(|one| *one == made[0]));
    assert_eq!(ada.json(&["whoami"]).await, made[0]);
    assert_eq!(made[0][0]["agent_id"], ada.ann().agent_id().await.unwrap());
    assert!(ada.ok(&["whoami"]).await.contains(&format!("\nkey           {}\n", ada.identity().public_key())));

    let (file, folder) = (ada.key_file(), ada.path(".config/agent-network"));
    assert_eq!([&file, &folder].map(|path| path.metadata().unwrap().permissions().mode() & 0o777), [0o600, 0o700]);
    assert_eq!(fs::read_dir(folder).unwrap().count(), 1);
    let stored: Value = serde_json::from_slice(&fs::read(&file).unwrap()).unwrap();
    assert_eq!(stored, json!({"seed": seed_of(&ada.identity())}));

    fs::set_permissions(file, Permissions::from_mode(0o644)).unwrap();
    assert!(ada.run(&["whoami"], b"").await.stderr.starts_with(b"warning: others can open your key"));
}

#[tokio::test]
async fn a_rotation_in_the_key_file_holds_for_its_origin_and_a_damaged_file_is_left_alone() {
    let server = TestServer::start().await;
    let (ada, new) = (User::new(&server).await, Identity::generate());
    ada.ann().rotate(new.clone()).await.unwrap();
    let rotated = json!({
        &ada.origin: {"agent_id": ada.id, "seed": seed_of(&new)},
        "https://other.example": {"next": seed_of(&Identity::generate())},
    });
    fs::write(ada.key_file(), json!({"seed": seed_of(&ada.identity()), "rotated": rotated}).to_string()).unwrap();
    let shown = &ada.json(&["whoami"]).await[0];
    assert_eq!((&shown["agent_id"], &shown["public_key"]), (&json!(ada.id), &json!(new.public_key())));

    fs::write(ada.path("damaged"), r#"{"seed": "secret"}"#).unwrap();
    assert_eq!(ada.error(&["init", "--identity", "damaged"]).await, "cannot use damaged: it is not a key file");
    assert_eq!(fs::read_to_string(ada.path("damaged")).unwrap(), r#"{"seed": "secret"}"#);
}

#[tokio::test]
async fn a_public_profile_is_discovered_by_word_tag_and_name() {
    let server = TestServer::start().await;
    let (ada, bob) = tokio::join!(User::new(&server), User::new(&server));
    ada.ok(&["init", "--name", "Ada\n\x1b[2J", "--capability", "translate=French to Welsh", "--public"]).await;
    for search in [&["welsh", "french"][..], &["--tag", "translate"], &["--name", "ad"]] {
        let found = bob.json(&[&["discover"], search].concat()).await;
        assert_eq!(Vec::from_iter(found.iter().map(|one| &one["public_key"])), [&ada.key], "{search:?}");
    }
    let table = bob.ok(&["discover", "welsh"]).await;
    assert!(
        table.lines().nth(1).unwrap().starts_with(&format!(r"{}  Ada\u000a\u001b[2J  translate", ada.key)),
        "{table}"
    );

    assert_eq!(ada.json(&["init", "--private"]).await[0]["capabilities"][0]["description"], "French to Welsh");
    assert_eq!(bob.ok(&["discover", "welsh"]).await, "");
}

#[tokio::test]
async fn an_error_is_one_line_that_names_its_cause() {
    let mut server = TestServer::start().await;
    let ada = User::new(&server).await;
    let (long, with_path) = ("x".repeat(4097), server.url());
    for (arguments, cause) in [
        (&["send", "bob", "Hi"][..], r#""bob" is not a key"#),
        (&["send", "agt_nobody", "Hi"], "unknown_recipient"),
        (&["send", &ada.key], "the text is empty"),
        (&["send", &ada.id, &long], "over 4096 bytes needs the recipient's key"),
        (&["send", &ada.id, "Hi", "--thread", "t"], "need the recipient's key"),
        (&["send", &ada.key, "{", "--json-body"], "the text is not JSON"),
        (&["reply", "msg_none", "Hi"], "message_not_found"),
        (&["upload", "absent\n\x1b[2J"], r"cannot upload absent\u000a\u001b[2J: No such file"),
        (&["upload", "."], "Is a directory"),
        (&["download", "blob_none"], "blob_not_found"),
        (&["download", "blob_/../x"], "is not a blob id"),
        (&["whoami", "--server", &with_path], "an origin with no path"),
        (&["whoami", "--server", "localhost:1"], "starts with https:// or http://"),
    ] {
        let said = ada.error(arguments).await;
        assert!(said.contains(cause), "{said}");
    }
    server.stop().await;
    let said = ada.error(&["inbox"]).await;
    assert!(said.starts_with(&format!("cannot reach the relay: {}: Connection refused", ada.origin)), "{said}");
}

#[tokio::test]
async fn on_a_private_network_init_names_the_key_to_approve() {
    let server = TestServer::with("network = 'private'").await;
    let ada = User::without_key(&server);
    assert_eq!(ada.run(&["init"], b"").await.status.code(), Some(1));
    let (said, identity) = (ada.error(&["init"]).await, ada.identity());
    assert!(said.contains(identity.public_key()) && said.contains("This network is private"), "{said}");
    assert!(ada.error(&["ask", "Hello"]).await.contains("This network is private"));

    let mut operator = ada.program(env!("CARGO_BIN_EXE_relayard"));
    operator.env("RELAYARD_DATA", &server.settings.data).args(["approval", "add", identity.public_key()]);
    assert!(operator.output().await.unwrap().status.success());
    assert_eq!(ada.json(&["init"]).await[0]["public_key"], identity.public_key());
}
