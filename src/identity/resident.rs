//! The resident agent's identity. It is made once, so its addresses outlast being turned off.

use std::net::Ipv4Addr;

use super::lifecycle::refresh_reach;
use super::{Actor, Description, accounts};
use crate::error::Result;
use crate::store::{Custody, InboxPolicy, Tx};

/// Without a `description` it is off: unlisted, and closed to mail.
pub(crate) fn install(tx: &mut Tx, description: Option<&Description>) -> Result<Option<Actor>> {
    let agent = match (tx.resident()?, description) {
        (Some(agent), _) => agent,
        (None, Some(_)) => accounts::insert_keyless(tx, Custody::Resident, "{}")?,
        (None, None) => return Ok(None),
    };
    let json = description.unwrap_or(&Description::default()).to_json();
    tx.set_approved(agent, true)?;
    tx.ensure_profile(agent, &json)?;
    tx.set_description(agent, &json)?;
    tx.set_policy(agent, if description.is_some() { InboxPolicy::Open } else { InboxPolicy::Closed })?;
    refresh_reach(tx, agent)?;
    let account = tx.account(agent)?.filter(|_| description.is_some());
    Ok(account.map(|account| Actor::of(&account, Ipv4Addr::LOCALHOST.into(), None)))
}
