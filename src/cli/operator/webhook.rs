//! `relayard webhook`.

use anyhow::Result;
use relayard_client::admin::Client;
use relayard_client::admin::types::WebhookAttempt;

use super::{explain, gather};
use crate::cli::report::{Report, time};

#[derive(clap::Subcommand)]
pub enum Action {
    /// List attempts, newest first
    Attempts {
        /// Only those at this agent's webhook
        #[arg(long, value_name = "KEY_OR_ID", allow_hyphen_values = true, value_parser = super::not_empty)]
        agent: Option<String>,
        /// Only the failures
        #[arg(long)]
        failed: bool,
        #[arg(long, value_name = "N", default_value_t = 50, value_parser = super::above_zero)]
        limit: usize,
    },
    /// Try an attempt's message again now, and enable its webhook if failures had disabled it
    Retry { id: i64 },
}

fn row(attempt: WebhookAttempt) -> [String; 6] {
    let next = if attempt.waiting && attempt.next_at.is_none() { "given up".into() } else { time(attempt.next_at) };
    let result = attempt.failure.unwrap_or("delivered".into());
    [attempt.id.to_string(), time(attempt.at), attempt.agent_id, attempt.number.to_string(), next, result]
}

pub async fn act(admin: &Client, action: Action) -> Result<Report> {
    Ok(match action {
        Action::Attempts { agent, failed, limit } => {
            let attempts = gather(limit, 1000, async |last: Option<&WebhookAttempt>, limit| {
                let request = admin.list_webhook_attempts().failed(failed).limit(limit);
                let request = agent.iter().fold(request, |request, agent| request.agent(agent));
                let request = last.into_iter().fold(request, |request, last| request.before(last.id));
                Ok(request.send().await.map_err(explain)?.into_inner().attempts)
            });
            let (attempts, header) = (attempts.await?, ["id", "at", "agent", "try", "next", "result"]);
            Report::of(&attempts).table(header, attempts.into_iter().map(row))
        }
        Action::Retry { id } => {
            let attempt = admin.retry_webhook_attempt().id(id).send().await.map_err(explain)?.into_inner();
            Report::of(&attempt).note(format!("{} is queued for {}.", attempt.message_id, attempt.agent_id))
        }
    })
}
