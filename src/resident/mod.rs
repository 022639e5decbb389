//! The resident agent, which answers mail with the model. Its inbox is its queue: a message waits there until its answer
//! commits, in one transaction with its acknowledgement and the conversation.

mod answer;
mod dispatch;
mod gate;
mod reply;

pub(crate) use dispatch::run;
pub(crate) use gate::Gate;

use crate::error::Result;
use crate::identity::{self, Actor, Capability, Description};
use crate::relay::Relay;
use crate::settings::Settings;
use crate::store::{Lock, Store, Write};

const TAGS: [&str; 3] = ["assistant", "model", "resident"];

#[derive(Clone)]
pub(crate) struct Resident {
    actor: Actor,
    instructions: String,
    answers_in_a_row: i64,
}

#[derive(serde::Serialize)]
pub struct Addresses {
    pub agent_id: String,
    pub public_key: String,
}

impl Resident {
    pub async fn install(all: &Settings, store: &Store) -> Result<Option<Self>> {
        let settings = &all.resident;
        let capability = Capability {
            name: "chat".into(),
            description: settings.description.clone(),
            tags: TAGS.map(str::to_owned).into(),
            ..Capability::default()
        };
        let description = settings.enabled.then(|| Description {
            public: true,
            display_name: Some(settings.name.clone()),
            capabilities: vec![capability],
            ..Description::default()
        });
        // Nodes that start together take turns.
        let write = Write::default().locking(Lock::Installation);
        let actor = store.write(write, move |tx| identity::resident::install(tx, description.as_ref())).await?;
        Ok(actor.map(|actor| Self {
            actor,
            instructions: settings.instructions.clone(),
            answers_in_a_row: crate::limits::scale(settings.answers_in_a_row, all.limit_scale) as i64,
        }))
    }
}

impl Relay {
    pub fn resident_addresses(&self) -> Option<Addresses> {
        let actor = self.resident.as_ref()?.actor;
        Some(Addresses { agent_id: self.agent_name(actor.agent()), public_key: actor.key().to_string() })
    }
}
