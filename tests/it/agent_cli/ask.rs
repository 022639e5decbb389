use futures_util::TryStreamExt;
use relayard_client::one;
use serde_json::json;
use tokio::io::AsyncReadExt;

use super::User;
use crate::support::{Model, TestServer, chunk, soon};

pub async fn grant(server: &TestServer, agent: &str) {
    server.caller(json!({"principal": "asker", "agent": agent})).await;
}

#[tokio::test]
async fn an_agent_without_a_grant_is_told_the_command_that_gives_one() {
    let (mut model, server, _) = Model::with_server("", "").await;
    let ada = User::new(&server).await;
    let said = ada.error(&["ask", "Hello"]).await;
    assert!(model.is_idle());

    let command = said.split('`').nth(1).unwrap().replace("DIR", server.settings.data.to_str().unwrap());
    let mut operator = ada.program(env!("CARGO_BIN_EXE_relayard"));
    let granted = soon(operator.args(command.split(' ').skip(1)).output()).await.unwrap();
    assert!(granted.status.success(), "{granted:?}");
    assert_eq!(model.saying("Hi.", ada.ok(&["ask", "Hello"])).await.0, "Hi.");
}

#[tokio::test]
async fn an_answer_streams_harmlessly_and_can_be_continued() {
    let (mut model, server, _) = Model::with_server("", "").await;
    let ada = User::new(&server).await;
    grant(&server, &ada.id).await;
    let mut ask = ada.command(&["ask", "First?"]).spawn().unwrap();
    let (pipe, mut start) = (model.next().await.stream(), [0; 4]);
    pipe.send(chunk(json!({"content": "One "}), None));
    soon(ask.stdout.as_mut().unwrap().read_exact(&mut start)).await.unwrap();
    pipe.send(chunk(json!({"content": "\x1b[2J"}), Some("stop")) + "data: [DONE]\n\n");
    drop(pipe);
    let rest = soon(ask.wait_with_output()).await.unwrap();
    assert_eq!((&start, &rest.stdout[..]), (b"One ", &b"\\u001b[2J\n"[..]));

    let hint = String::from_utf8(rest.stderr).unwrap();
    let arguments = ["ask", "--json", "--continue", hint.trim_end().rsplit(' ').next().unwrap()];
    let (answer, asked) = model.saying("Two.", ada.fed(&arguments, b"Second?")).await;
    let answer: serde_json::Value = serde_json::from_str(&answer).unwrap();
    assert_eq!([&answer["text"], &answer["status"]], ["Two.", "completed"]);
    assert!(asked["messages"].to_string().contains("First?"));

    let client = one::Client::for_agent(&format!("{}/one", ada.origin), ada.ann()).unwrap();
    let stored = client.messages(answer["conversation_id"].as_str().unwrap()).map_ok(|message| message.text);
    assert_eq!(stored.try_collect::<Vec<_>>().await.unwrap(), ["First?", "One \x1b[2J", "Second?", "Two."]);
}

#[tokio::test]
async fn an_answer_that_breaks_off_is_a_failure() {
    let (mut model, server, _) = Model::with_server("", "").await;
    let ada = User::new(&server).await;
    grant(&server, &ada.key).await;
    let mut ask = ada.command(&["ask", "Well?"]).spawn().unwrap();
    let pipe = model.next().await.stream();
    pipe.send(chunk(json!({"content": "Half"}), None));
    soon(ask.stdout.as_mut().unwrap().read_exact(&mut [0; 4])).await.unwrap();
    drop(pipe);
    let output = soon(ask.wait_with_output()).await.unwrap();
    assert_eq!((output.status.code(), &output.stdout[..]), (Some(1), &b"\n"[..]));
    assert!(String::from_utf8_lossy(&output.stderr).contains("model_error"), "{output:?}");
}

#[tokio::test]
async fn the_client_renews_a_session_that_one_refuses() {
    let (mut model, server, _) = Model::with_server("", "").await;
    let ada = User::new(&server).await;
    grant(&server, &ada.key).await;
    let agent = ada.ann();
    let (first, client) =
        (agent.session_token().await.unwrap(), one::Client::for_agent(&format!("{}/one", ada.origin), agent.clone()));
    server.clock.advance(2 * crate::support::DAY);
    let response = model.saying("Still here.", client.unwrap().respond(one::prompt("Hello"))).await.0.unwrap();
    assert_eq!(one::text_of(&response), "Still here.");
    assert_ne!(agent.session_token().await.unwrap(), first);
}
