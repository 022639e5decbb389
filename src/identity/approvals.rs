//! A private network, on which only the agents that the operator has approved may act.

use super::accounts;
use super::lifecycle::refresh_reach;
use crate::error::Result;
use crate::relay::Relay;
use crate::settings::Admission;
use crate::signals::Event;
use crate::store::{Account, AgentId, Db, Tx, Write};

const PER_PAGE: i64 = 1000;

/// Says whether the network is private. With no choice it stays as it was, so that a forgotten setting opens nothing.
pub(crate) fn install(tx: &mut Tx, choice: Option<Admission>) -> Result<bool> {
    let was_private = tx.is_private()?;
    let is_private = choice.map_or(was_private, |choice| choice == Admission::Private);
    if is_private != was_private {
        tx.set_private(is_private)?;
        tx.unapproved_and_reachable()?.into_iter().try_for_each(|agent| refresh_reach(tx, agent))?;
    }
    Ok(is_private)
}

impl Relay {
    pub async fn set_approved(&self, agents: Vec<AgentId>, approved: bool) -> Result<Vec<Account>> {
        let write = Write::default().touching(agents.iter().copied());
        let set = move |tx: &mut Tx, agent| {
            let before = accounts::existing(tx, agent)?;
            tx.set_approved(agent, approved)?;
            if accounts::existing(tx, agent)?.admitted != before.admitted {
                refresh_reach(tx, agent)?;
                tx.announce(Event::Standing(agent, before.key));
            }
            Ok(before)
        };
        self.store.write(write, move |tx| agents.iter().map(|agent| set(tx, *agent)).collect()).await
    }

    pub async fn list_approved(&self, after: AgentId) -> Result<Vec<Account>> {
        let list = move |db: &mut Db| {
            db.approved_after(after, PER_PAGE)?.into_iter().map(|id| accounts::existing(db, id)).collect()
        };
        self.store.read(list).await
    }
}
