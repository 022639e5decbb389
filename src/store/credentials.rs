//! Who may use the model, and how much each has.

use diesel::prelude::*;

use super::schema::{credentials, owners, token_use};
use super::{Db, Digest, Holder, OwnerId, Tx};
use crate::clock::Time;
use crate::error::Result;

#[derive(Clone, Debug, Queryable, Selectable, Insertable)]
#[diesel(table_name = owners)]
pub struct Owner {
    pub principal: String,
    pub tenant: String,
    pub workspace: String,
}

#[derive(Clone, Copy, Debug, Queryable, Selectable, Insertable, AsChangeset)]
#[diesel(table_name = credentials, treat_none_as_default_value = false)]
pub struct Credential {
    pub owner: OwnerId,
    pub holder: Holder,
    pub digest: Digest,
    pub revision: i64,
    pub scopes: i32,
    pub created_at: Time,
    pub expires_at: Option<Time>,
    pub revoked: bool,
    pub requests_per_minute: Option<i64>,
    pub sockets: Option<i64>,
    pub daily_tokens: Option<i64>,
}

impl Db<'_> {
    pub fn credential(&mut self, id: i64) -> Result<Option<Credential>> {
        let query = credentials::table.find(id);
        Ok(run!(self.connection, |c| query.select(Credential::as_select()).get_result(c)).optional()?)
    }

    /// The newest that has not been revoked.
    pub fn credential_with(&mut self, holder: Holder, digest: Digest) -> Result<Option<(i64, Credential)>> {
        let live =
            credentials::digest.eq(digest).and(credentials::holder.eq(holder)).and(credentials::revoked.eq(false));
        let query = credentials::table.filter(live).order(credentials::id.desc());
        Ok(run!(self.connection, |c| query.select((credentials::id, Credential::as_select())).first(c)).optional()?)
    }

    pub fn credentials_after(&mut self, after: i64, limit: i64) -> Result<Vec<(i64, Credential)>> {
        let query = credentials::table.filter(credentials::id.gt(after)).order(credentials::id).limit(limit);
        Ok(run!(self.connection, |c| query.select((credentials::id, Credential::as_select())).load(c))?)
    }

    pub fn owner(&mut self, id: OwnerId) -> Result<Owner> {
        Ok(run!(self.connection, |c| owners::table.find(id).select(Owner::as_select()).get_result(c))?)
    }

    pub fn owner_id(&mut self, owner: &Owner) -> Result<Option<OwnerId>> {
        let place = owners::tenant.eq(&owner.tenant).and(owners::workspace.eq(&owner.workspace));
        let query = owners::table.filter(owners::principal.eq(&owner.principal).and(place)).select(owners::id);
        Ok(run!(self.connection, |c| query.get_result(c)).optional()?)
    }

    pub fn tokens_used_on(&mut self, day: Time) -> Result<Vec<(i64, i64)>> {
        let query = token_use::table.filter(token_use::day.eq(day)).select((token_use::spender, token_use::tokens));
        Ok(run!(self.connection, |c| query.load(c))?)
    }
}

impl Tx<'_> {
    pub fn ensure_owner(&mut self, owner: &Owner) -> Result<OwnerId> {
        run!(self.changing(), |c| diesel::insert_into(owners::table)
            .values(owner)
            .on_conflict_do_nothing()
            .execute(c))?;
        Ok(self.owner_id(owner)?.ok_or(diesel::NotFound)?)
    }

    pub fn insert_credential(&mut self, credential: &Credential) -> Result<i64> {
        let insert = diesel::insert_into(credentials::table).values(credential).returning(credentials::id);
        Ok(run!(self.changing(), |c| insert.get_result(c))?)
    }

    pub fn save_credential(&mut self, id: i64, credential: &Credential) -> Result<()> {
        run!(self.changing(), |c| diesel::update(credentials::table.find(id)).set(credential).execute(c))?;
        Ok(())
    }

    pub fn add_token_use(&mut self, on: Time, by: i64, more: i64) -> Result<()> {
        use token_use::{day, spender, tokens};
        let insert = diesel::insert_into(token_use::table).values((day.eq(on), spender.eq(by), tokens.eq(more)));
        run!(self.changing(), |c| insert
            .on_conflict((day, spender))
            .do_update()
            .set(tokens.eq(tokens + more))
            .execute(c))?;
        Ok(())
    }
}
