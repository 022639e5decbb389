//! `relayard calls`.

use anyhow::Result;
use relayard_client::admin::Client;
use relayard_client::admin::types::Call;

use super::{explain, gather};
use crate::cli::report::{Report, time};

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(long, value_name = "N", default_value_t = 50, value_parser = super::above_zero)]
    limit: usize,
    /// Count today's reads of the public documents instead
    #[arg(long)]
    documents: bool,
}

fn row(call: Call) -> [String; 8] {
    let [agent, client] = [call.agent_id, call.client].map(|text| text.unwrap_or("-".into()));
    let address = call.country.map_or(call.address.clone(), |country| format!("{} {country}", call.address));
    let milliseconds = format!("{:.1}", call.duration_us as f64 / 1000.0);
    [time(call.at), call.entrance, call.tool, call.result, milliseconds, agent, address, client]
}

pub async fn list(admin: &Client, Arguments { limit, documents }: Arguments) -> Result<Report> {
    if documents {
        let mut reads = admin.list_document_reads().send().await.map_err(explain)?.into_inner().reads;
        reads.truncate(limit);
        let rows = reads.iter().cloned().map(|one| [one.reads.to_string(), one.path, one.user_agent]);
        return Ok(Report::of(&reads).table(["reads", "path", "user agent"], rows));
    }
    let calls = gather(limit, 1000, async |last: Option<&Call>, limit| {
        let request = last.into_iter().fold(admin.list_calls(), |request, last| request.before(last.number));
        Ok(request.limit(limit).send().await.map_err(explain)?.into_inner().calls)
    });
    let (calls, header) = (calls.await?, ["at", "entrance", "tool", "result", "ms", "agent", "address", "client"]);
    Ok(Report::of(&calls).table(header, calls.into_iter().map(row)))
}
