//! Facts about the whole database.

use diesel::dsl::exists;
use diesel::prelude::*;

use super::schema::{agents, blobs, deliveries, installation, messages, profiles, registrations};
use super::{Db, State, Tx};
use crate::error::{Error, Result};

#[derive(Debug, PartialEq, Eq)]
pub struct Census {
    pub agents: i64,
    pub suspended_agents: i64,
    pub messages: i64,
    pub waiting_messages: i64,
    pub blobs: i64,
    pub stored_bytes: i64,
    pub queued_deliveries: i64,
}

impl Db<'_> {
    pub fn seal_key(&mut self) -> Result<[u8; 16]> {
        let key: Vec<u8> = run!(self.connection, |c| installation::table.select(installation::seal_key).first(c))?;
        key[..].try_into().map_err(Error::storage)
    }

    pub fn is_private(&mut self) -> Result<bool> {
        Ok(run!(self.connection, |c| installation::table.select(installation::is_private).first(c))?)
    }

    pub fn census(&mut self) -> Result<Census> {
        let (now, stored_bytes) = (self.now, self.committed_load()?.bytes);
        let has_profile = exists(profiles::table.filter(profiles::agent.eq(agents::id)));
        let is_registered = exists(registrations::table.filter(registrations::agent.eq(agents::id)));
        let unexpired = messages::table.filter(messages::expires_at.gt(now));
        Ok(run!(self.connection, |c| Census {
            agents: agents::table.filter(has_profile.or(is_registered)).count().get_result(c)?,
            suspended_agents: agents::table.filter(agents::suspended).count().get_result(c)?,
            messages: unexpired.count().get_result(c)?,
            waiting_messages: unexpired.filter(messages::state.eq(State::Waiting)).count().get_result(c)?,
            blobs: blobs::table.filter(blobs::expires_at.gt(now)).count().get_result(c)?,
            queued_deliveries: deliveries::table.count().get_result(c)?,
            stored_bytes,
        }))
    }
}

impl Tx<'_> {
    /// Makes the installation's row, the first time.
    pub(super) fn install(&mut self) -> Result<()> {
        use installation::{id, is_private, posts, probes, seal_key, stored_bytes, stored_messages};
        let key: [u8; 16] = rand::random();
        let counts = (stored_bytes.eq(0), stored_messages.eq(0), posts.eq(0), probes.eq(0));
        let row = (id.eq(1), seal_key.eq(&key[..]), is_private.eq(false), counts);
        let insert = diesel::insert_into(installation::table).values(row).on_conflict_do_nothing();
        run!(self.changing(), |c| insert.execute(c))?;
        Ok(())
    }

    pub fn set_private(&mut self, is_private: bool) -> Result<()> {
        let update = diesel::update(installation::table).set(installation::is_private.eq(is_private));
        run!(self.changing(), |c| update.execute(c))?;
        Ok(())
    }

    /// Changes something harmless, to show that a commit can reach the disk.
    pub fn probe(&mut self) -> Result<()> {
        let count = diesel::update(installation::table).set(installation::probes.eq(installation::probes + 1));
        run!(self.changing(), |c| count.execute(c))?;
        Ok(())
    }
}
