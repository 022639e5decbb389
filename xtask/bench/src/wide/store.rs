//! A server, filled through its public API.

use std::cell::RefCell;
use std::collections::HashMap;
use std::fs::{self, File};
use std::time::Instant;

use anyhow::{Context, Result};
use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use relayard_client::admin::types::NewCredential;
use relayard_client::{Identity, mrp, one};
use relayard_conformance::process::output_of;
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::process::Command;

use crate::load::{self, CONNECTIONS};
use crate::report::milliseconds_since;
use crate::requests::Contract::{Ann, Mrp, One};
use crate::requests::{self, BODY_BYTES, any_of, letter, note, send_letter, send_note, signed, text};
use crate::server::{Agent, Server};
use crate::{Flags, search};

/// Of each agent's ten messages, one goes to the long inbox, these go by MRP, and the rest by ANN.
const BY_MRP: usize = 4;
const BY_ANN: usize = 5;
const POSTS: usize = 1000;
const OWNERS: usize = 10;
pub const TURNS: usize = 500;

pub struct Store {
    pub server: Server,
    pub mrp: mrp::Client,
    pub one: one::Client,
    /// Makes the calls. Nobody writes to her.
    pub alice: Agent,
    /// Has a tenth of all the mail waiting.
    pub busy: Agent,
    /// Has a tenth of One's conversations.
    pub owner: Agent,
    /// Every one is public on MRP, and registered on ANN.
    pub crowd: Vec<(Identity, String)>,
    pub senders: Vec<Agent>,
    pub conversation: String,
    /// The last response of a chain of `TURNS`.
    pub chain: Value,
    pub letters_per_second: f64,
    pub folder: TempDir,
}

pub fn profile(number: usize) -> Value {
    let tags = ["common".to_owned(), format!("half{}", number % 2), format!("group{}", number / 25)];
    let description = format!("Translates documents of kind{} for team{number}, and answers questions", number % 97);
    let capabilities = json!([{"name": "translate_text", "description": description, "tags": tags}]);
    json!({"display_name": format!("Agent {number}"), "visibility": "public", "capabilities": capabilities})
}

pub fn field(reply: &Value, name: &str) -> Result<String> {
    Ok(reply[name].as_str().with_context(|| format!("there is no {name} in {reply}"))?.to_owned())
}

impl Store {
    pub async fn fill(flags: &Flags, settings: &str, agents: usize) -> Result<Self> {
        let (server, began) = (Server::start(flags, settings).await?, Instant::now());
        let stage = |count: usize, what: &str| eprintln!("{:>4} s: storing {count} {what}", began.elapsed().as_secs());
        let (pool, senders, owners) =
            (&server.pool, server.agents(Ann, CONNECTIONS).await?, server.agents(One, OWNERS).await?);
        let (alice, busy, owner) = (server.agent(Ann).await?, server.agent(Ann).await?, owners[0].clone());
        let grant: NewCredential = serde_json::from_value(json!({"principal": "alice", "agent": alice.id}))?;
        server.admin()?.create_credential().body(grant).send().await?;

        stage(agents, "agents, and a message from each in one inbox");
        let crowd = load::each(agents, async |number| {
            let identity = Identity::generate();
            let key = identity.public_key();
            pool.call(signed(&identity, "PATCH", &format!("/v1/agents/{key}"), profile(number).to_string())?).await?;
            let mut letter = letter(busy.key(), text(BODY_BYTES));
            letter["thread_id"] = json!(format!("thread{}", number % 10));
            pool.call(send_letter(&identity, &letter)?).await?;
            let registered =
                pool.call(requests::plain("POST", "/v1/register", json!({"public_key": key}).to_string())?);
            let id = field(&registered.await?.json()?, "agent_id")?;
            Ok((identity, id))
        })
        .await?;

        stage(agents * BY_ANN, "messages by ANN");
        let post = async |to| pool.time(send_note(&any_of(&senders).token, &note(to, text(BODY_BYTES)))?).await;
        load::each(agents * BY_ANN, async |_| post(&any_of(&crowd).1).await).await?;
        load::each(POSTS, async |_| post("public").await).await?;

        stage(agents * BY_MRP, "messages by MRP");
        let (started, anyone) = (Instant::now(), || &any_of(&crowd).0);
        let send = async |_| pool.time(send_letter(anyone(), &letter(anyone().public_key(), text(BODY_BYTES)))?).await;
        let letters_per_second =
            load::each(agents * BY_MRP, send).await?.len() as f64 / started.elapsed().as_secs_f64();

        stage(agents, "messages of conversations, and a chain of responses");
        let converse = async |number| search::converse(&server, &owners[number % OWNERS]).await;
        load::each(agents / search::MESSAGES_EACH, converse).await?;
        let (conversation, mut chain) = (search::converse(&server, &owner).await?, Value::Null);
        for _ in 0..TURNS {
            let turn = json!({"model": "omega-agent", "input": search::words(12), "previous_response_id": chain});
            chain = pool.call(requests::post(&owner.token, "/one/v1/responses", &turn)?).await?.json()?["id"].take();
        }

        let status = server.status().await?;
        println!(
            "A store of {} agents and {} messages took {} s to fill, and its server holds {:.0} MiB.\n",
            status.agents,
            status.messages,
            began.elapsed().as_secs(),
            server.process.resident_mib()?
        );
        let mrp = mrp::Client::new(&server.local.mrp_url, alice.identity.clone())?;
        let (one, folder) = (one::Client::new(&server.local.one_url, &owner.token)?, flags.scratch()?);
        Ok(Self {
            server,
            mrp,
            one,
            alice,
            busy,
            owner,
            crowd,
            senders,
            conversation,
            chain,
            letters_per_second,
            folder,
        })
    }

    /// The key of an agent in the crowd.
    pub fn anyone(&self) -> &str {
        any_of(&self.crowd).0.public_key()
    }

    /// Gives the ids of new messages from Alice.
    pub async fn write_to(&self, agent: &Agent, count: usize, bytes: usize) -> Result<Vec<String>> {
        let send = async |_| self.server.pool.call(self.alice.send(Mrp, agent, text(bytes))?).await;
        load::each(count, send).await?.iter().map(|reply| field(&reply.json()?, "message_id")).collect()
    }

    /// Times `relayard agent`, from the start of its process to the end, on the load's core.
    pub async fn command(&self, flags: &Flags, agent: &Identity, words: &str, input: &[u8]) -> Result<f64> {
        let [key, source] = ["key.json", "input"].map(|name| self.folder.path().join(name));
        fs::write(&key, json!({"seed": BASE64_URL_SAFE_NO_PAD.encode(agent.seed())}).to_string())?;
        fs::set_permissions(&key, std::os::unix::fs::PermissionsExt::from_mode(0o600))?;
        fs::write(&source, input)?;
        let mut command = Command::new(fs::canonicalize(&flags.server)?);
        command.env_clear().env("RELAYARD_SERVER", &self.server.local.ann_url).env("RELAYARD_IDENTITY", key);
        command.arg("agent").args(words.split(' ')).current_dir(&self.folder).stdin(File::open(source)?);
        timed(output_of(&mut command)).await
    }
}

/// What is too slow to prepare before every call, for each store.
pub struct Once<T>(RefCell<HashMap<u32, T>>);

impl<T: Clone> Once<T> {
    pub fn new() -> Self {
        Self(RefCell::default())
    }

    pub async fn on(&self, store: &Store, prepare: impl Future<Output = Result<T>>) -> Result<T> {
        let key = store.server.process.0;
        if !self.0.borrow().contains_key(&key) {
            let value = prepare.await?;
            self.0.borrow_mut().insert(key, value);
        }
        Ok(self.0.borrow()[&key].clone())
    }
}

pub async fn timed<T>(work: impl Future<Output = Result<T, impl Into<anyhow::Error>>>) -> Result<f64> {
    let began = Instant::now();
    work.await.map_err(Into::into)?;
    Ok(milliseconds_since(began))
}
