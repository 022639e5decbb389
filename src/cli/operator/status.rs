//! `relayard status` and `relayard console`.

use anyhow::Result;
use relayard_client::admin::Client;

use super::explain;
use crate::cli::report::{Report, bytes, time};

pub async fn show(admin: &Client) -> Result<Report> {
    let status = admin.get_status().send().await.map_err(explain)?.into_inner();
    let features = admin.list_features().send().await.map_err(explain)?.into_inner().features;
    let paused =
        Vec::from_iter(features.iter().filter(|feature| feature.paused).map(|feature| feature.name.to_string()));
    let facts = [
        ("version", status.version.clone()),
        ("started", time(status.started_at)),
        ("network", if status.private { "private" } else { "open" }.into()),
        ("paused", if paused.is_empty() { "nothing".into() } else { paused.join(", ") }),
        ("agents", format!("{}, and {} suspended", status.agents, status.suspended_agents)),
        ("sockets", status.sockets.to_string()),
        ("messages", format!("{}, of which {} waiting", status.messages, status.waiting_messages)),
        ("webhook queue", status.queued_deliveries.to_string()),
        ("blobs", status.blobs.to_string()),
        ("stored", bytes(status.stored_bytes)),
    ];
    let resident = status.resident.as_ref().map(|resident| ("resident", resident.agent_id.clone()));
    Ok(Report::of(&status).facts(facts.into_iter().chain(resident)))
}

pub async fn link_to_console(admin: &Client) -> Result<Report> {
    let link = admin.create_console_link().send().await.map_err(explain)?.into_inner();
    Ok(Report::of(&link).text(Some(link.url)).note("Open it in a browser. It works once, within five minutes."))
}
