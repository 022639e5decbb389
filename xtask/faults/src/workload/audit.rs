//! After the faults, each recipient reads all that it has, and a stranger asks for the same things.

use std::collections::HashMap;

use anyhow::Result;

use super::cast::Cast;
use crate::clients::{Failure, Outcome};
use crate::history::{Event, Sighting, Via};
use crate::mark::Mark;
use crate::mark::Role::{self, Stranger};

/// The stranger asks for one message in this many.
const SAMPLE: usize = 10;

pub async fn run(cast: &Cast) -> Result<()> {
    mail(cast).await?;
    blobs(cast).await?;
    conversations(cast).await
}

async fn mail(cast: &Cast) -> Result<()> {
    for (&role, agent) in &cast.agents {
        let messages = [agent.mail("delivered").await?, agent.mail("sent").await?].concat();
        let ids = Vec::from_iter(messages.iter().map(|message| cast.see(message, role, Via::Audit)));
        for id in ids.iter().step_by(SAMPLE) {
            if let Some(message) = found(cast.agents[&Stranger].get(&format!("/v1/messages/{id}")).await)? {
                cast.see(&message, Stranger, Via::Audit);
            }
        }
    }
    Ok(())
}

async fn blobs(cast: &Cast) -> Result<()> {
    let (mut recipients, mut uploads) = (HashMap::new(), Vec::new());
    for event in cast.history.lock().iter() {
        match event {
            Event::Offered { mark, to, .. } if mark.author == Role::Blob => drop(recipients.insert(*mark, *to)),
            Event::Accepted { mark, id } => uploads.extend(recipients.remove(mark).map(|to| (id.clone(), to))),
            _ => {}
        }
    }
    for (id, to) in uploads {
        for by in [to, Stranger] {
            if let Some(bytes) = found(cast.agents[&by].download(&id).await)? {
                cast.record(Event::Seen(Sighting::of(&bytes, &id, by, Via::Audit)));
            }
        }
    }
    Ok(())
}

async fn conversations(cast: &Cast) -> Result<()> {
    let ids = [cast.talker.conversations().await?, cast.stranger.conversations().await?].concat();
    for (by, owner) in [(Role::Talker, &cast.talker), (Stranger, &cast.stranger)] {
        let mut conversations = Vec::new();
        for id in &ids {
            conversations.extend(found(owner.read(id).await)?.map(|said| (id, said)));
        }
        // They are listed by the clock. Only the order within each is promised.
        conversations.sort_by_key(|(_, said)| Some(Mark::first_in(said.first()?.as_bytes())?.number));
        for (id, said) in conversations {
            said.iter().for_each(|words| cast.record(Event::Seen(Sighting::of(words.as_bytes(), id, by, Via::Audit))));
        }
    }
    Ok(())
}

fn found<T>(outcome: Outcome<T>) -> Outcome<Option<T>> {
    match outcome {
        Err(Failure::Refused { status: 403 | 404, .. }) => Ok(None),
        other => other.map(Some),
    }
}
