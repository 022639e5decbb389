//! OAuth's apps, and their connections to agents.

use diesel::prelude::*;

use super::schema::{apps, connections, tokens};
use super::signatures::SWEEP_ROWS;
use super::{AgentId, ConnectionId, Db, Digest, Label, TokenKind, Tx};
use crate::clock::Time;
use crate::error::Result;

#[derive(Clone, Debug, Queryable, Insertable)]
#[diesel(table_name = apps, treat_none_as_default_value = false)]
pub struct App {
    pub id: String,
    pub name: Option<Label>,
    /// Separated by spaces, which none holds.
    pub redirect_uris: String,
    pub expires_at: Time,
}

/// What a connection may do, and the one secret that renews it.
#[derive(Clone, Debug, Queryable, Selectable, Insertable, AsChangeset)]
#[diesel(table_name = connections)]
pub struct Grant {
    pub agent: AgentId,
    pub app: String,
    pub redirect_uri: String,
    pub resource: String,
    pub code_challenge: String,
    pub read_only: bool,
    /// Zero until the code is exchanged.
    pub generation: i64,
    pub digest: Digest,
    /// With the previous secret, it gives the current one.
    pub salt: Vec<u8>,
    pub created_at: Time,
    pub renewed_at: Time,
    pub expires_at: Time,
}

impl Db<'_> {
    pub fn app(&mut self, id: &str) -> Result<Option<App>> {
        let query = apps::table.find(id).filter(apps::expires_at.gt(self.now));
        Ok(run!(self.connection, |c| query.get_result(c)).optional()?)
    }

    pub fn grant(&mut self, id: ConnectionId) -> Result<Option<Grant>> {
        let query = connections::table.find(id).filter(connections::expires_at.gt(self.now));
        Ok(run!(self.connection, |c| query.select(Grant::as_select()).get_result(c)).optional()?)
    }

    pub fn grants_of(&mut self, agent: AgentId) -> Result<Vec<(ConnectionId, Grant)>> {
        let theirs = connections::agent.eq(agent).and(connections::expires_at.gt(self.now));
        let query = connections::table.filter(theirs).order(connections::id);
        Ok(run!(self.connection, |c| query.select((connections::id, Grant::as_select())).load(c))?)
    }

    pub fn expired_grants(&mut self) -> Result<(Vec<String>, Vec<ConnectionId>)> {
        let apps = apps::table.filter(apps::expires_at.le(self.now)).select(apps::id).limit(SWEEP_ROWS);
        let grants = connections::table.filter(connections::expires_at.le(self.now)).select(connections::id);
        Ok(run!(self.connection, |c| (apps.load(c)?, grants.limit(SWEEP_ROWS).load(c)?)))
    }
}

impl Tx<'_> {
    pub fn insert_app(&mut self, app: &App) -> Result<()> {
        run!(self.changing(), |c| diesel::insert_into(apps::table).values(app).execute(c))?;
        Ok(())
    }

    pub fn keep_app_until(&mut self, id: &str, until: Time) -> Result<()> {
        let update = diesel::update(apps::table.find(id).filter(apps::expires_at.lt(until)));
        run!(self.changing(), |c| update.set(apps::expires_at.eq(until)).execute(c))?;
        Ok(())
    }

    pub fn insert_grant(&mut self, grant: &Grant) -> Result<ConnectionId> {
        let insert = diesel::insert_into(connections::table).values(grant).returning(connections::id);
        Ok(run!(self.changing(), |c| insert.get_result(c))?)
    }

    pub fn save_grant(&mut self, id: ConnectionId, grant: &Grant) -> Result<()> {
        run!(self.changing(), |c| diesel::update(connections::table.find(id)).set(grant).execute(c))?;
        Ok(())
    }

    /// With its access tokens.
    pub fn delete_grant(&mut self, agent: AgentId, id: ConnectionId) -> Result<()> {
        let access = tokens::agent.eq(agent).and(tokens::kind.eq(TokenKind::Access)).and(tokens::connection.eq(id));
        run!(self.changing(), |c| {
            diesel::delete(connections::table.find(id)).execute(c)?;
            diesel::delete(tokens::table.filter(access)).execute(c)?;
        });
        Ok(())
    }

    pub fn delete_expired_grants(&mut self, app_ids: &[String], grant_ids: &[ConnectionId]) -> Result<()> {
        let apps = apps::table.filter(apps::id.eq_any(app_ids).and(apps::expires_at.le(self.now)));
        let grants = connections::id.eq_any(grant_ids).and(connections::expires_at.le(self.now));
        run!(self.changing(), |c| {
            diesel::delete(apps).execute(c)?;
            diesel::delete(connections::table.filter(grants)).execute(c)?;
        });
        Ok(())
    }
}
