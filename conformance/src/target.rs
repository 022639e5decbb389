//! The server under test, and what it says it supports.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};
use relayard_specs::Spec;
use relayard_specs::document::{self, EXTENSION, Operation, walk};
use relayard_specs::examples::Examples;
use serde_json::Value;
use tokio::process::Command;

use crate::local::LocalServer;

/// The whole suite comes from one address, and would otherwise wait for the next minute.
const USUAL: &str = "ann.limits.api_requests_per_minute = 10000";
const SMALL_QUOTAS: &str = "
    read_timeout_seconds = 1
    [limits]
    inbox_bytes = 8192
    acl_entries_per_agent = 1
    unverified_per_address = 4
    new_agents_per_minute = 20";

/// The suite's own servers.
pub struct Own {
    binary: PathBuf,
    model_url: String,
    pub usual: LocalServer,
    /// With limits that are quick to reach.
    pub small: LocalServer,
}

impl Own {
    pub async fn start(binary: &Path) -> Result<Self> {
        let model_url = crate::model::start().await?;
        let (usual, small) =
            (launch(binary, &model_url, USUAL).await?, launch(binary, &model_url, SMALL_QUOTAS).await?);
        Ok(Self { binary: binary.to_owned(), model_url, usual, small })
    }
}

async fn launch(binary: &Path, model_url: &str, settings: &str) -> Result<LocalServer> {
    let model = format!("one.providers = [{{url = '{model_url}', model = 'stand-in'}}]\n");
    let model = if settings.contains("one.providers") { "" } else { &model };
    LocalServer::start(Command::new(binary), tempfile::tempdir()?, &format!("{model}{settings}")).await
}

/// Where a case runs.
pub struct Stage {
    /// Unless it is one that all cases share.
    pub server: Option<LocalServer>,
    pub base_url: String,
}

pub struct Target {
    pub spec: Spec,
    pub document: Value,
    pub examples: Examples,
    /// The document that the contract's authors publish, when the run checks against it.
    pub published: Option<Value>,
    pub base_url: String,
    pub admin_token: Option<String>,
    /// For One, on another server.
    pub credential: Option<String>,
    pub own: Option<Own>,
    pub http: reqwest::Client,
    /// The document that the server serves; null if it has none.
    served: Value,
    /// Each operation and status that a reply has shown.
    pub reached: RefCell<BTreeSet<(String, u16)>>,
    /// Each that a skipped case would have.
    pub excused: RefCell<BTreeSet<(String, u16)>>,
}

impl Target {
    pub async fn own(spec: Spec, own: Own) -> Result<Self> {
        let target = Self::other(spec, own.usual.url_of(spec.name), Some(own.usual.admin_token.clone())).await?;
        Ok(Self { own: Some(own), ..target })
    }

    pub async fn other(spec: Spec, url: &str, token: Option<String>) -> Result<Self> {
        let http = reqwest::Client::builder().redirect(reqwest::redirect::Policy::none());
        let http = http.http1_only().timeout(Duration::from_secs(90)).build()?;
        let admin_token = token.clone().filter(|_| spec.name == "admin");
        let document = spec.document();
        let path = document::operation(&document, "getOpenAPISpec").context("a spec serves itself")?.path;
        let fetch = async |base_url: &str| -> Result<Option<Value>> {
            let mut request = http.get(format!("{base_url}{path}"));
            if let Some(token) = &admin_token {
                request = request.bearer_auth(token.trim());
            }
            let reply = request.send().await.with_context(|| format!("cannot reach {url}"))?;
            Ok(if reply.status().is_success() { reply.json().await.ok() } else { None })
        };
        let given = url.trim_end_matches('/').to_owned();
        let mounted = format!("{given}/{}", spec.name);
        let (base_url, served) = match fetch(&given).await? {
            Some(served) => (given, served),
            None => fetch(&mounted).await?.map_or((given, Value::Null), |served| (mounted, served)),
        };
        Ok(Self {
            spec,
            document,
            examples: spec.examples(),
            published: None,
            base_url,
            admin_token,
            credential: token,
            own: None,
            http,
            served,
            reached: RefCell::default(),
            excused: RefCell::default(),
        })
    }

    pub fn has_document(&self) -> bool {
        !self.served.is_null()
    }

    /// Where to run a case: the usual place, or with `settings` a new server, which lives as long as the result.
    pub async fn stage(&self, settings: Option<&str>) -> Result<Stage> {
        let Some(settings) = settings else { return Ok(Stage { server: None, base_url: self.base_url.clone() }) };
        let own = self.own.as_ref().context("only the suite's own server has settings")?;
        let server = launch(&own.binary, &own.model_url, settings).await?;
        let base_url = server.url_of(self.spec.name).to_owned();
        Ok(Stage { server: Some(server), base_url })
    }

    /// A credential for One. On the suite's own servers each is a new principal's.
    pub async fn credential(&self, stage: &Stage, scopes: &[&str]) -> Result<String> {
        match stage.server.as_ref().or(self.own.as_ref().map(|own| &own.usual)) {
            Some(server) => server.credential(&format!("{:x}", rand::random::<u64>()), scopes).await,
            None => self.credential.clone().context("One needs --token"),
        }
    }

    pub fn operation(&self, id: &str) -> Result<Operation<'_>> {
        document::operation(&self.document, id).with_context(|| format!("no operation is called {id}"))
    }

    pub fn declares(&self, extension: &str) -> bool {
        let mut declared = false;
        walk(&self.served, &mut |value| declared |= value[EXTENSION] == extension);
        declared
    }

    /// Whether the published contract, or the server's own document, gives the operation this status.
    pub fn is_bound_to(&self, operation: &Operation, status: u16) -> bool {
        let ours = [operation.definition, operation.response(status).unwrap_or(&Value::Null)];
        ours.iter().all(|part| part.get(EXTENSION).is_none())
            || document::operation(&self.served, operation.id()).is_some_and(|theirs| theirs.response(status).is_some())
    }

    pub fn excuse(&self, operation: &str, status: u16) {
        self.excused.borrow_mut().insert((operation.to_owned(), status));
    }
}
