//! Each example's `main` only reads its arguments, and calls the `run` that is run here.

#[allow(dead_code)]
#[path = "../../../client/examples/echo.rs"]
mod echo;
#[allow(dead_code)]
#[path = "../../../client/examples/hand_off.rs"]
mod hand_off;
#[allow(dead_code)]
#[path = "../../../client/examples/streamed_answer.rs"]
mod streamed_answer;

use relayard_client::{Identity, mrp};

use super::ask::grant;
use super::{User, origin_of};
use crate::support::{Model, TestServer};

#[tokio::test]
async fn the_echo_agent_answers_messages_and_not_replies() {
    let server = TestServer::start().await;
    let (ada, identity) = (User::new(&server).await, Identity::generate());
    let talk = async {
        let first = ada.mrp().send(mrp::text(identity.public_key(), "one")).await.unwrap().message_id;
        let echoed = ada.json(&["tail", "-n", "1"]).await.remove(0);
        assert_eq!([&echoed["body"], &echoed["in_reply_to"]], ["one", &first]);
        ada.ok(&["reply", echoed["message_id"].as_str().unwrap(), "a reply"]).await;
        ada.ok(&["send", identity.public_key(), "two"]).await;
        assert_eq!(ada.bodies(&["--wait", "50"]).await, ["two"]);
    };
    tokio::select! {
        ended = echo::run(&ada.origin, identity.clone()) => panic!("{ended:?}"),
        () = talk => {}
    }
}

#[tokio::test]
async fn the_hand_off_copies_a_file() {
    let (server, folder) = (TestServer::start().await, tempfile::tempdir().unwrap());
    let [original, copy] = ["original", "copy"].map(|name| folder.path().join(name));
    std::fs::write(&original, b"\0bytes\xff").unwrap();
    hand_off::run(&origin_of(&server), &original, &copy).await.unwrap();
    assert_eq!(std::fs::read(copy).unwrap(), b"\0bytes\xff");
}

#[tokio::test]
async fn the_streamed_answer_is_printed() {
    let (mut model, server, _) = Model::with_server("", "").await;
    let (ada, mut output) = (User::new(&server).await, Vec::new());
    grant(&server, &ada.key).await;
    model.saying("Because.", streamed_answer::run(&ada.origin, ada.identity(), "Why?", &mut output)).await.0.unwrap();
    assert_eq!(String::from_utf8(output).unwrap(), "Because.\n(100 tokens)\n");
}
