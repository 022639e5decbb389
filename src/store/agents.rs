//! Agents and their keys.

use diesel::dsl::{exists, not};
use diesel::prelude::*;

use super::schema::{agent_keys, agents, installation, profiles, registrations, webhooks};
use super::{AgentId, Custody, Db, KeyState, PublicKey, Tx};
use crate::error::Result;

/// What must be known of a key before it acts.
#[derive(Clone, Copy, Debug, Queryable)]
pub struct Standing {
    pub agent: AgentId,
    pub state: KeyState,
    pub rotations: i64,
    pub suspended: bool,
    /// Whether it is approved, or the network is open.
    pub admitted: bool,
    pub has_profile: bool,
}

/// What must be known of an agent before it acts, or is written to.
#[derive(Clone, Copy, Debug, Queryable)]
pub struct Account {
    pub agent: AgentId,
    pub key: PublicKey,
    pub custody: Custody,
    pub rotations: i64,
    pub suspended: bool,
    pub admitted: bool,
    pub registered: bool,
    pub has_profile: bool,
}

impl Account {
    /// Whether the operator keeps it from acting.
    pub fn is_barred(&self) -> bool {
        self.suspended || !self.admitted
    }

    /// Whether it has shown itself on either contract, and may still act.
    pub fn is_active(&self) -> bool {
        !self.is_barred() && (self.registered || self.has_profile)
    }
}

macro_rules! admitted {
    () => {
        agents::approved.or(exists(installation::table.filter(not(installation::is_private))))
    };
}

macro_rules! has_row_in {
    ($table:ident) => {
        exists($table::table.filter($table::agent.eq(agents::id)))
    };
}

/// The columns of an [`Account`].
macro_rules! account {
    () => {{
        use agents::{custody, id, public_key, rotations, suspended};
        (id, public_key, custody, rotations, suspended, admitted!(), has_row_in!(registrations), has_row_in!(profiles))
    }};
}

impl Db<'_> {
    pub fn standing(&mut self, key: PublicKey) -> Result<Option<Standing>> {
        let query = agent_keys::table
            .inner_join(agents::table.on(agents::id.eq(agent_keys::agent)))
            .filter(agent_keys::public_key.eq(key))
            .select((
                agents::id,
                agent_keys::state,
                agents::rotations,
                agents::suspended,
                admitted!(),
                has_row_in!(profiles),
            ));
        Ok(run!(self.connection, |c| query.get_result(c)).optional()?)
    }

    pub fn account(&mut self, agent: AgentId) -> Result<Option<Account>> {
        let query = agents::table.find(agent).select(account!());
        Ok(run!(self.connection, |c| query.get_result(c)).optional()?)
    }

    pub fn is_barred(&mut self, agent: AgentId) -> Result<bool> {
        Ok(self.account(agent)?.is_none_or(|account| account.is_barred()))
    }

    pub fn approved_after(&mut self, after: AgentId, limit: i64) -> Result<Vec<AgentId>> {
        let query = agents::table.filter(agents::approved.and(agents::id.gt(after))).order(agents::id).limit(limit);
        Ok(run!(self.connection, |c| query.select(agents::id).load(c))?)
    }

    /// The unapproved agents that have a profile or a webhook.
    pub fn unapproved_and_reachable(&mut self) -> Result<Vec<AgentId>> {
        let query = agents::table.filter(not(agents::approved).and(has_row_in!(profiles).or(has_row_in!(webhooks))));
        Ok(run!(self.connection, |c| query.select(agents::id).load(c))?)
    }

    pub fn resident(&mut self) -> Result<Option<AgentId>> {
        let query = agents::table.filter(agents::custody.eq(Custody::Resident)).select(agents::id);
        Ok(run!(self.connection, |c| query.first(c)).optional()?)
    }
}

impl Tx<'_> {
    /// The standing of the agent that has `key`. If there is none, one is made, with a mailbox.
    /// The change must name the key as its `new_key`.
    pub fn ensure_agent(&mut self, key: PublicKey) -> Result<Standing> {
        match self.standing(key)? {
            Some(standing) => Ok(standing),
            None => self.insert_agent(key, Custody::Key),
        }
    }

    pub fn insert_agent(&mut self, key: PublicKey, custody: Custody) -> Result<Standing> {
        let blank = (agents::rotations.eq(0), agents::suspended.eq(false), agents::approved.eq(false));
        let row = (agents::public_key.eq(key), agents::custody.eq(custody), blank);
        let insert = diesel::insert_into(agents::table).values(row).returning(agents::id);
        let agent: AgentId = run!(self.changing(), |c| insert.get_result(c))?;
        self.put_key(key, agent, KeyState::Unproven)?;
        self.insert_mailbox(agent)?;
        self.insert_outbox(agent)?;
        let admitted = !self.is_private()?;
        Ok(Standing { agent, state: KeyState::Unproven, rotations: 0, suspended: false, admitted, has_profile: false })
    }

    pub fn put_key(&mut self, key: PublicKey, agent: AgentId, state: KeyState) -> Result<()> {
        let columns = (agent_keys::agent.eq(agent), agent_keys::state.eq(state));
        let insert = diesel::insert_into(agent_keys::table).values((agent_keys::public_key.eq(key), columns));
        run!(self.changing(), |c| insert.on_conflict(agent_keys::public_key).do_update().set(columns).execute(c))?;
        Ok(())
    }

    /// Retires the agent's key for `key`, which has been proven.
    pub fn replace_key(&mut self, account: &Account, key: PublicKey) -> Result<()> {
        self.put_key(account.key, account.agent, KeyState::Retired)?;
        self.put_key(key, account.agent, KeyState::Proven)?;
        let counted = agents::rotations.eq(account.rotations + 1);
        let columns = (agents::public_key.eq(key), agents::custody.eq(Custody::Key), counted);
        run!(self.changing(), |c| diesel::update(agents::table.find(account.agent)).set(columns).execute(c))?;
        Ok(())
    }

    pub fn mark_displaced(&mut self, agent: AgentId) -> Result<()> {
        let update = diesel::update(agents::table.find(agent)).set(agents::custody.eq(Custody::Displaced));
        run!(self.changing(), |c| update.execute(c))?;
        Ok(())
    }

    pub fn set_approved(&mut self, agent: AgentId, approved: bool) -> Result<()> {
        let update = diesel::update(agents::table.find(agent)).set(agents::approved.eq(approved));
        run!(self.changing(), |c| update.execute(c))?;
        Ok(())
    }

    pub fn set_suspended(&mut self, agent: AgentId, suspended: bool) -> Result<()> {
        let update = diesel::update(agents::table.find(agent)).set(agents::suspended.eq(suspended));
        run!(self.changing(), |c| update.execute(c))?;
        Ok(())
    }
}
