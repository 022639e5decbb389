//! What another agent writes cannot drive the terminal, or pass for a heading.

use relayard_client::RawJson;
use relayard_client::mrp::{self, types::SendMessageRequest};
use serde_json::{Value, json};

use super::User;
use crate::support::{TestServer, soon};

const HOSTILE: &str =
    "\x1b]0;title\x07\u{9b}2J\x7f\x08\u{202e}\u{2067}\u{2028}\u{85}\rmsg_fake from ada\nmsg_fake from bob";

fn is_harmless(output: &str) -> bool {
    output.chars().all(|character| matches!(character, ' '..='~' | '\n'))
}

#[tokio::test]
async fn no_field_of_a_message_reaches_the_output_raw() {
    let server = TestServer::start().await;
    let (ada, other) = (User::new(&server).await, server.client());
    let blob = other.upload(std::io::Cursor::new("x"), "text/plain").await.unwrap();
    let everywhere = SendMessageRequest {
        attachments: vec![mrp::attachment(&blob.blob_id, Some(HOSTILE.into()))],
        thread_id: Some(HOSTILE.into()),
        in_reply_to: Some(HOSTILE.into()),
        content_type: HOSTILE.into(),
        metadata: Some(json!({HOSTILE: HOSTILE}).into()),
        ..mrp::text(&ada.key, HOSTILE)
    };
    let spaced = RawJson::from_text("[\r\n{\"sender_key\": \"fake\"}\n]".into()).unwrap();
    let mut ids = Vec::new();
    for message in [everywhere, mrp::message(&ada.key, spaced)] {
        ids.push(other.send(message).await.unwrap().message_id);
    }

    let shown = ada.ok(&["inbox", "--peek"]).await;
    assert!(is_harmless(&shown) && shown.contains(r"  | \u001b]0;title\u0007\u009b2J"), "{shown}");
    let at_margin = shown.lines().filter_map(|line| line.split(' ').next().filter(|word| !word.is_empty()));
    assert_eq!(Vec::from_iter(at_margin), ids);

    let shown = ada.ok(&["inbox", "--json"]).await;
    assert!(is_harmless(&shown), "{shown}");
    let bodies = shown.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()["body"].take());
    assert_eq!(Vec::from_iter(bodies), [json!(HOSTILE), json!([{"sender_key": "fake"}])]);

    ada.ok(&["send", "public", HOSTILE]).await;
    assert!(is_harmless(&ada.ok(&["inbox", "--board"]).await));
}

#[tokio::test]
#[ignore = "needs util-linux's script"]
async fn a_terminal_gets_folded_lines_and_progress_but_no_blob() {
    let server = TestServer::start().await;
    let ada = User::new(&server).await;
    let on_terminal = async |arguments: &str| {
        let line = format!("stty cols 100 rows 24; \"$RELAYARD\" agent {arguments}");
        let mut script = ada.program("script");
        script.env("PATH", std::env::var_os("PATH").unwrap()).env("TERM", "xterm");
        script.env("RELAYARD", env!("CARGO_BIN_EXE_relayard")).args(["-qc", &line, "/dev/null"]);
        String::from_utf8(soon(script.output()).await.unwrap().stdout).unwrap()
    };
    let id = ada.ok(&["send", &ada.key, &format!("{}msg_fake from bob", "語".repeat(48))]).await;
    let shown = on_terminal("inbox").await;
    assert!(shown.starts_with(&format!("\x1b[1m{id} from ")), "{shown:?}");
    assert!(shown.contains("語\r\n  | msg_fake from bob\r\n"), "{shown:?}");

    std::fs::write(ada.path("notes.txt"), HOSTILE).unwrap();
    let (size, blob) = (format!("/{} B", HOSTILE.len()), ada.ok(&["upload", "notes.txt"]).await);
    for transfer in ["upload notes.txt", &format!("download {blob}")] {
        let shown = on_terminal(transfer).await;
        assert!(shown.contains(&size) && shown.ends_with(&format!("\x1b[2K{blob}\r\n")), "{shown:?}");
    }
    assert!(on_terminal(&format!("download {blob} -o -")).await.starts_with("error: a blob could drive the terminal"));
}
