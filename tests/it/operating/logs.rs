//! The log's two formats.

use serde_json::{Value, json};

use crate::documents::code_block;
use crate::support::{Reply, start_binary};

/// Makes a credential on a server with these settings, and returns the request's id and the log.
async fn log_of_a_change(settings: &str) -> (String, String) {
    let server = start_binary(settings).await;
    let request =
        reqwest::Client::builder().no_proxy().build().unwrap().post(format!("{}/v1/credentials", server.admin_url));
    let reply = Reply::to(request.bearer_auth(&server.admin_token).json(&json!({"principal": "ada"}))).await;
    let log = server.log().unwrap();
    assert!(!log.contains(reply.json["token"].as_str().unwrap()));
    (reply.header("x-request-id").to_owned(), log)
}

#[tokio::test]
async fn json_lines_are_as_documented_and_each_names_its_request_once() {
    let (id, log) = log_of_a_change("log_format = 'json'\nlog_level = 'debug'").await;
    let lines = Vec::from_iter(log.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()));
    let mut documented: Value = serde_json::from_str(&code_block("docs/monitoring.md", "json", "")).unwrap();
    lines[0]["time"].as_str().unwrap().parse::<relayard_client::Timestamp>().unwrap();
    (documented["time"], documented["request_id"]) = (lines[0]["time"].clone(), json!(id));
    assert_eq!(lines[0], documented);
    assert_eq!([&lines[1]["operation"], &lines[1]["status"]], [&json!("createCredential"), &json!(200)]);
    assert_eq!(lines[1]["contract"], "admin");
    assert!(log.lines().all(|line| line.matches(&id).count() == 1), "{log}");
}

#[tokio::test]
async fn text_lines_hold_the_same_fields() {
    let (id, log) = log_of_a_change("").await;
    assert!(
        log.ends_with(&format!("Z  INFO the operator made a credential credential=1 request_id=\"{id}\"")),
        "{log}"
    );
}
