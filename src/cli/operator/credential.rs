//! `relayard credential` and `relayard usage`.

use anyhow::Result;
use relayard_client::admin::Client;
use relayard_client::admin::types::{Credential, IssuedCredential, NewCredential, TokenUse};

use super::{explain, gather};
use crate::cli::report::{Report, time};

#[derive(clap::Subcommand)]
pub enum Action {
    /// Print a new credential's token, or grant the model to an agent or a Nostr key
    Create(Creation),
    /// List the credentials, without their tokens
    List,
    /// Print a new token for a credential. The old one stops working at once
    Rotate { id: i64 },
    /// Revoke a credential or a grant, at once and for ever
    Revoke { id: i64 },
}

#[derive(clap::Args)]
pub struct Creation {
    /// Whose it is. Credentials with the same principal, tenant and workspace share what they store [default for an agent: its id]
    #[arg(long, required_unless_present = "agent", value_parser = super::not_empty)]
    principal: Option<String>,
    #[arg(long, default_value = "default", value_parser = super::not_empty)]
    tenant: String,
    #[arg(long, default_value = "default", value_parser = super::not_empty)]
    workspace: String,
    /// May be repeated [default: all three]
    #[arg(long, value_parser = ["responses", "mcp", "conversation_history_read"])]
    scope: Vec<String>,
    /// Grant the agent with this public key or id in place of making a token
    #[arg(long, value_name = "KEY_OR_ID", allow_hyphen_values = true, conflicts_with = "nostr_key")]
    #[arg(value_parser = super::not_empty)]
    agent: Option<String>,
    /// Grant this Nostr key in place of making a token
    #[arg(long, value_name = "HEX", value_parser = super::not_empty)]
    nostr_key: Option<String>,
    /// [default: never]
    #[arg(long, value_name = "SECONDS")]
    expires_in: Option<i64>,
    /// In place of the server's setting
    #[arg(long, value_name = "N")]
    requests_per_minute: Option<i64>,
    /// In place of the server's setting
    #[arg(long, value_name = "N")]
    sockets: Option<i64>,
    /// Input and output together, by UTC days [default: no limit]
    #[arg(long, value_name = "N")]
    daily_tokens: Option<i64>,
}

#[derive(clap::Args)]
pub struct Usage {
    /// By UTC, ending with today
    #[arg(long, value_name = "N", default_value_t = 30)]
    days: i64,
}

pub async fn usage(admin: &Client, Usage { days }: Usage) -> Result<Report> {
    let all = admin.list_token_use().days(days).send().await.map_err(explain)?.into_inner().principals;
    let row = |one: TokenUse| [one.principal, one.tenant, one.workspace, one.today.to_string(), one.tokens.to_string()];
    let header = ["principal", "tenant", "workspace", "today", &format!("{days} days")];
    Ok(Report::of(&all).table(header, all.into_iter().map(row)))
}

pub async fn act(admin: &Client, action: Action) -> Result<Report> {
    let issued = |issued: IssuedCredential| {
        let Credential { id, revision, principal, .. } = &issued.credential;
        Report::of(&issued).note(format!("Credential {id}, revision {revision}, for {principal}.")).text(issued.token)
    };
    Ok(match action {
        Action::Create(Creation {
            principal,
            tenant,
            workspace,
            scope,
            agent,
            nostr_key,
            expires_in,
            requests_per_minute,
            sockets,
            daily_tokens,
        }) => {
            let scopes = scope.iter().map(|name| name.parse()).collect::<Result<_, _>>()?;
            let earlier = if agent.is_some() || nostr_key.is_some() { list(admin).await? } else { Vec::new() };
            let body = NewCredential {
                principal,
                tenant,
                workspace,
                scopes,
                agent,
                nostr_key,
                expires_in,
                requests_per_minute,
                sockets,
                daily_tokens,
            };
            let made = admin.create_credential().body(body).send().await.map_err(explain)?.into_inner();
            let new = &made.credential;
            let replaced = earlier
                .iter()
                .find(|old| !old.revoked && old.agent_id == new.agent_id && old.nostr_key == new.nostr_key);
            match replaced {
                Some(old) => issued(made).note(format!(
                    "It replaces credential {}, and keeps none of its scopes or budgets ({}).",
                    old.id,
                    budgets(old)
                )),
                None => issued(made),
            }
        }
        Action::Rotate { id } => issued(admin.rotate_credential().id(id).send().await.map_err(explain)?.into_inner()),
        Action::Revoke { id } => {
            let credential = admin.revoke_credential().id(id).send().await.map_err(explain)?.into_inner();
            Report::of(&credential).note(format!("Credential {id}, for {}, is revoked.", credential.principal))
        }
        Action::List => {
            let all = list(admin).await?;
            let header = ["id", "principal", "tenant", "workspace", "scopes", "kind", "ends", "budgets"];
            Report::of(&all).table(header, all.into_iter().map(row))
        }
    })
}

async fn list(admin: &Client) -> Result<Vec<Credential>> {
    let all = gather(usize::MAX, 1000, async |last: Option<&Credential>, _| {
        let request = admin.list_credentials().after(last.map_or(0, |last| last.id));
        Ok(request.send().await.map_err(explain)?.into_inner().credentials)
    });
    all.await
}

fn budgets(one: &Credential) -> String {
    let all =
        [(one.daily_tokens, "tokens/day"), (one.requests_per_minute, "requests/minute"), (one.sockets, "sockets")];
    let own = Vec::from_iter(all.into_iter().filter_map(|(most, unit)| Some(format!("{} {unit}", most?))));
    if own.is_empty() { "default".into() } else { own.join(", ") }
}

fn row(one: Credential) -> [String; 8] {
    let budgets = budgets(&one);
    let scopes = Vec::from_iter(one.scopes.iter().map(ToString::to_string)).join(" ");
    let grantee = one.agent_id.or(one.nostr_key.map(|key| format!("Nostr {key:.16}")));
    let kind = grantee.unwrap_or(format!("token, revision {}", one.revision));
    let ends = if one.revoked { "revoked".into() } else { one.expires_at.map_or("never".into(), time) };
    [one.id.to_string(), one.principal, one.tenant, one.workspace, scopes, kind, ends, budgets]
}
