//! Bearer secrets, by their digests.

use diesel::prelude::*;

use super::schema::tokens;
use super::signatures::SWEEP_ROWS;
use super::{AgentId, ConnectionId, Db, Digest, TokenKind, Tx};
use crate::clock::Time;
use crate::error::Result;

#[derive(Clone, Debug, Queryable, Insertable)]
#[diesel(table_name = tokens, treat_none_as_default_value = false)]
pub struct Token {
    pub digest: Digest,
    pub kind: TokenKind,
    pub agent: AgentId,
    pub connection: Option<ConnectionId>,
    pub read_only: bool,
    /// The one URL at which an access token works.
    pub resource: Option<String>,
    pub expires_at: Time,
}

impl Token {
    pub fn new(kind: TokenKind, secret: &str, agent: AgentId, expires_at: Time) -> Self {
        Self { digest: Digest::of(secret), kind, agent, connection: None, read_only: false, resource: None, expires_at }
    }
}

impl Db<'_> {
    /// Unless it has expired.
    pub fn token(&mut self, kind: TokenKind, digest: Digest) -> Result<Option<Token>> {
        let query = tokens::table.find(digest).filter(tokens::kind.eq(kind).and(tokens::expires_at.gt(self.now)));
        Ok(run!(self.connection, |c| query.get_result(c)).optional()?)
    }

    /// The agent's sessions, apart from the `kept` that end last.
    pub fn surplus_sessions(&mut self, agent: AgentId, kept: i64) -> Result<Vec<Digest>> {
        let theirs = tokens::table.filter(tokens::agent.eq(agent).and(tokens::kind.eq(TokenKind::Session)));
        let query = theirs.order(tokens::expires_at.desc()).offset(kept).limit(SWEEP_ROWS).select(tokens::digest);
        Ok(run!(self.connection, |c| query.load(c))?)
    }

    pub fn expired_tokens(&mut self) -> Result<Vec<Digest>> {
        let query = tokens::table.filter(tokens::expires_at.le(self.now)).select(tokens::digest).limit(SWEEP_ROWS);
        Ok(run!(self.connection, |c| query.load(c))?)
    }
}

impl Tx<'_> {
    pub fn insert_token(&mut self, token: &Token) -> Result<()> {
        run!(self.changing(), |c| diesel::insert_into(tokens::table).values(token).execute(c))?;
        Ok(())
    }

    pub fn delete_tokens(&mut self, digests: &[Digest]) -> Result<()> {
        run!(self.changing(), |c| diesel::delete(tokens::table.filter(tokens::digest.eq_any(digests))).execute(c))?;
        Ok(())
    }

    pub fn delete_tokens_of(&mut self, agent: AgentId, kinds: &[TokenKind]) -> Result<()> {
        let theirs = tokens::table.filter(tokens::agent.eq(agent).and(tokens::kind.eq_any(kinds)));
        run!(self.changing(), |c| diesel::delete(theirs).execute(c))?;
        Ok(())
    }
}
