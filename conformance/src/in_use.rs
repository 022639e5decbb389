//! Gives an operator something to act on, which the admin API cannot make by itself.

use anyhow::{Context, Result};
use relayard_client::mrp::types::WebhookRegistration;
use relayard_client::{Identity, ann, mrp};

use crate::target::{Stage, Target};

pub async fn stage(target: &Target) -> Result<Stage> {
    let stage = target.stage(Some("webhooks.allow = ['127.0.0.1']")).await?;
    let server = stage.server.as_ref().context("settings give a stage its own server")?;
    ann::Client::new(&server.ann_url, Identity::generate())?.send(ann::message("public", "Hello, everyone")).await?;

    let agent = mrp::Client::new(&server.mrp_url, Identity::generate())?;
    // The server is its own receiver, and has nothing at this path.
    let webhook = serde_json::json!({"url": format!("{}/hook", server.mrp_url), "secret": agent.public_key()});
    let webhook: WebhookRegistration = serde_json::from_value(webhook)?;
    agent.api().register_webhook().public_key(agent.public_key()).body(webhook).send().await?;
    agent.send(mrp::text(agent.public_key(), "Hello")).await?;
    Ok(stage)
}
