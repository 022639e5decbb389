//! What an operator does: the admin API, the commands, backups, monitoring and deployment.
#![cfg(unix)]

mod backup;
mod certificates;
mod commands;
mod console;
mod doctor;
mod logs;
mod metrics;
mod nginx;
mod nodes;
mod oversight;
mod reference;
mod settings_file;
mod tls;

use serde_json::{Value, json};

use crate::support::{Agent, Receiver, TestServer, eventually};

const WEBHOOKS: &str = "limit_scale = 10\nwebhooks.allow = ['127.0.0.1']";

async fn hook(agent: &Agent) -> Receiver {
    let receiver = Receiver::start().await;
    agent.own("PUT", "/webhook", json!({"url": receiver.url(), "secret": agent.key})).await.ok();
    receiver
}

/// The newest attempt, once it is the `number`th at its message.
async fn attempt(server: &TestServer, number: u64) -> Value {
    let newest = async || server.operate("GET", "/v1/webhook-attempts").await.ok()["attempts"].get(0).cloned();
    eventually("the attempt is on record", async || newest().await.is_some_and(|one| one["number"] == number)).await;
    newest().await.unwrap()
}
