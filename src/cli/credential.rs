//! `relayard credential`, through the running server's admin API.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow};
use relayard_client::admin::types::{Credential, ErrorResponse, IssuedCredential, NewCredential};
use relayard_client::admin::{self, Client};

#[derive(clap::Args)]
pub struct Flags {
    /// The running server's data directory
    #[arg(long, global = true, value_name = "DIR", env = "RELAYARD_DATA", default_value = "relayard-data")]
    data: PathBuf,
    #[command(subcommand)]
    action: Action,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Print a new credential's token, or grant a Nostr key
    Create(Creation),
    /// List the credentials, without their tokens
    List {
        /// Print JSON in place of a table
        #[arg(long)]
        json: bool,
    },
    /// Print a new token for a credential. The old one stops working at once
    Rotate { id: i64 },
    /// Revoke a credential or a grant, at once and for ever
    Revoke { id: i64 },
}

#[derive(clap::Args)]
struct Creation {
    /// Whose it is. Credentials with the same principal, tenant and workspace share what they store
    #[arg(long)]
    principal: String,
    #[arg(long, default_value = "default")]
    tenant: String,
    #[arg(long, default_value = "default")]
    workspace: String,
    /// May be repeated [default: all three]
    #[arg(long, value_parser = ["responses", "mcp", "conversation_history_read"])]
    scope: Vec<String>,
    /// Grant this Nostr key in place of making a token
    #[arg(long, value_name = "HEX")]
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

pub fn run(Flags { data, action }: Flags) -> Result<()> {
    let (url, token) = crate::data_dir::admin_access(&data)?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    match runtime.block_on(act(&admin::client(&url, &token)?, action))? {
        Some(output) => writeln!(std::io::stdout(), "{output}").context("cannot print"),
        None => Ok(()),
    }
}

fn explain(error: relayard_generated::Error<ErrorResponse>) -> anyhow::Error {
    match error {
        relayard_generated::Error::ErrorResponse(reply) => anyhow!(reply.into_inner().error.message),
        relayard_generated::Error::CommunicationError(_) => {
            anyhow!("cannot reach the server. Is `relayard serve` running on this data directory?")
        }
        other => anyhow!("{other}"),
    }
}

/// Returns what goes to standard output.
async fn act(admin: &Client, action: Action) -> Result<Option<String>> {
    let issued = |IssuedCredential { credential, token }| {
        eprintln!("Credential {}, revision {}, for {}.", credential.id, credential.revision, credential.principal);
        token
    };
    Ok(match action {
        Action::Create(Creation {
            principal,
            tenant,
            workspace,
            scope,
            nostr_key,
            expires_in,
            requests_per_minute,
            sockets,
            daily_tokens,
        }) => {
            let scopes = scope.iter().map(|name| name.parse()).collect::<Result<_, _>>()?;
            let body = NewCredential {
                principal,
                tenant,
                workspace,
                scopes,
                nostr_key,
                expires_in,
                requests_per_minute,
                sockets,
                daily_tokens,
            };
            issued(admin.create_credential().body(body).send().await.map_err(explain)?.into_inner())
        }
        Action::Rotate { id } => issued(admin.rotate_credential().id(id).send().await.map_err(explain)?.into_inner()),
        Action::Revoke { id } => {
            let credential = admin.revoke_credential().id(id).send().await.map_err(explain)?;
            eprintln!("Credential {id}, for {}, is revoked.", credential.principal);
            None
        }
        Action::List { json } => {
            let mut all = Vec::<Credential>::new();
            while let page =
                admin.list_credentials().after(all.last().map_or(0, |last| last.id)).send().await.map_err(explain)?
                && !page.credentials.is_empty()
            {
                all.extend(page.into_inner().credentials);
            }
            Some(if json { serde_json::to_string_pretty(&all)? } else { table(all) })
        }
    })
}

fn table(credentials: Vec<Credential>) -> String {
    let mut table = comfy_table::Table::new();
    table.set_header(["id", "principal", "tenant", "workspace", "scopes", "kind", "ends"]);
    for one in credentials {
        let scopes = Vec::from_iter(one.scopes.iter().map(ToString::to_string)).join(" ");
        let kind = one.nostr_key.map_or(format!("token, revision {}", one.revision), |key| format!("Nostr {key:.16}"));
        let ends =
            if one.revoked { "revoked".into() } else { one.expires_at.map_or("never".into(), |time| time.to_string()) };
        table.add_row([one.id.to_string(), one.principal, one.tenant, one.workspace, scopes, kind, ends]);
    }
    table.to_string()
}
