//! Apps that act for an agent, by OAuth: their registration, a person's consent, and their tokens.

mod apps;
mod consent;
mod tokens;

pub use apps::redirect_for;
pub use consent::{Authorization, Choice, Ticket};
pub use tokens::{ACCESS_LIFETIME, Exchange, IssuedTokens, REFRESH_LIFETIME, Renewal};

use crate::error::{Error, Resource, Result};
use crate::identity::Actor;
use crate::relay::Relay;
use crate::seal::Kind;
use crate::signals::Event;
use crate::store::{AgentId, ConnectionId, Db, Grant, Tx, Write};

pub struct Connection {
    pub id: ConnectionId,
    pub app_name: Option<String>,
    pub grant: Grant,
}

fn list(db: &mut Db, agent: AgentId) -> Result<Vec<Connection>> {
    let grants = db.grants_of(agent)?;
    let describe = |(id, grant): (ConnectionId, Grant)| {
        Ok(Connection { id, app_name: db.app(&grant.app)?.and_then(|app| Some(app.name?.0)), grant })
    };
    grants.into_iter().map(describe).collect()
}

fn revoke(tx: &mut Tx, agent: AgentId, id: ConnectionId) -> Result<()> {
    tx.announce(Event::Revoked(agent));
    tx.delete_grant(agent, id)
}

impl Relay {
    pub fn connection_name(&self, id: ConnectionId) -> String {
        format!("con_{}", self.sealer.seal(Kind::Connection, id.0, 0))
    }

    pub async fn list_connections(&self, actor: &Actor) -> Result<Vec<Connection>> {
        let agent = actor.agent();
        self.store.read(move |db| list(db, agent)).await
    }

    /// Returns those that remain.
    pub async fn revoke_connection(&self, actor: &Actor, name: &str) -> Result<Vec<Connection>> {
        let id = name.strip_prefix("con_").and_then(|sealed| self.sealer.open(Kind::Connection, sealed));
        let (agent, id) = (actor.agent(), ConnectionId(id.ok_or(Error::NotFound(Resource::Connection))?.0));
        let change = move |tx: &mut Tx| {
            tx.grant(id)?.filter(|grant| grant.agent == agent).ok_or(Error::NotFound(Resource::Connection))?;
            revoke(tx, agent, id)?;
            list(tx, agent)
        };
        self.store.write(actor.write(), change).await
    }

    /// Forgets some apps and connections that have lapsed, and says whether there were any.
    pub async fn expire_connections(&self) -> Result<bool> {
        let (apps, grants) = self.store.read(|db| db.expired_grants()).await?;
        if apps.is_empty() && grants.is_empty() {
            return Ok(false);
        }
        self.store.write(Write::default(), move |tx| tx.delete_expired_grants(&apps, &grants)).await.map(|()| true)
    }
}
