//! Stored responses. Each holds its own turn's items and names the one before, so storage grows with what is new.

use serde::{Deserialize, Serialize};

use super::context::MOST_BYTES;
use super::{Keep, Outcome, ResponseId, Run, Status};
use crate::access::{Caller, Scope};
use crate::conversations;
use crate::error::{Error, Quota, Resource, Result, TurnFault};
use crate::providers::Item;
use crate::relay::Relay;
use crate::store::{Db, OwnerId, Remark, StoredTurn, Thread, ThreadId, Tx, Write};

/// Its field names are part of the database's format.
#[derive(Serialize, Deserialize)]
pub(super) struct Record<Items = Vec<Item>, Ending = Outcome> {
    pub input: Items,
    pub outcome: Ending,
}

pub struct StoredResponse {
    pub echo: String,
    pub outcome: Outcome,
}

/// How many bytes may be stored.
#[derive(Clone, Copy)]
pub(crate) struct Room {
    in_all: i64,
    for_each_owner: i64,
}

impl Room {
    pub fn of(settings: &crate::settings::Settings) -> Self {
        let scaled = |bytes| crate::limits::scale(bytes, settings.limit_scale) as i64;
        Self {
            in_all: scaled(settings.limits.total_bytes),
            for_each_owner: scaled(settings.one.limits.bytes_per_owner),
        }
    }

    pub fn check(self, tx: &mut Tx, owner: OwnerId, bytes: usize) -> Result<()> {
        if tx.owned_bytes(owner)? + bytes as i64 > self.for_each_owner {
            return Err(Error::Full(Quota::Owner));
        }
        if tx.stored_load()?.bytes + bytes as i64 > self.in_all { Err(Error::Full(Quota::Total)) } else { Ok(()) }
    }
}

fn parse(turn: &StoredTurn) -> Result<Record> {
    serde_json::from_str(&turn.items).map_err(Error::storage)
}

fn find(db: &mut Db, owner: OwnerId, id: ResponseId) -> Result<Option<(Thread, StoredTurn)>> {
    let Some(turn) = db.stored_turn(&id.0)? else { return Ok(None) };
    Ok(db.owned_thread(owner, turn.thread)?.map(|thread| (thread, turn)))
}

/// With the bytes that were read for it. A conversation's is found only `with_conversations`.
pub(super) fn outcome_of(
    db: &mut Db,
    owner: OwnerId,
    id: ResponseId,
    with_conversations: bool,
) -> Result<Option<(Outcome, usize)>> {
    let Some((_, turn)) = find(db, owner, id)?.filter(|(thread, _)| with_conversations || !thread.conversation) else {
        return Ok(None);
    };
    let record: Record<serde::de::IgnoredAny> = serde_json::from_str(&turn.items).map_err(Error::storage)?;
    Ok(Some((record.outcome, turn.items.len())))
}

/// All that led to this response, and its own output. A chain with a gap is not found.
pub(super) fn history(
    db: &mut Db,
    owner: OwnerId,
    id: ResponseId,
    truncate: bool,
    fits: impl Fn(&Thread) -> bool,
) -> Result<(ThreadId, Vec<Item>)> {
    let (_, mut turn) = find(db, owner, id)?.filter(|(thread, _)| fits(thread)).ok_or(TurnFault::UnknownPrevious)?;
    let (thread, mut records, mut bytes) = (turn.thread, vec![parse(&turn)?], turn.items.len());
    while let Some(parent) = turn.parent.filter(|_| bytes <= MOST_BYTES || !truncate) {
        turn = db.stored_turn(&parent)?.filter(|turn| turn.thread == thread).ok_or(TurnFault::UnknownPrevious)?;
        bytes += turn.items.len();
        if bytes > 2 * MOST_BYTES && !truncate {
            return Err(TurnFault::Overflow.into());
        }
        records.push(parse(&turn)?);
    }
    Ok((
        thread,
        records.into_iter().rev().flat_map(|record| record.input.into_iter().chain(record.outcome.output)).collect(),
    ))
}

impl Run {
    /// A conversation's turn is saved twice: with its input before the model is called, and with its output after.
    pub(super) async fn save(&mut self, outcome: &Outcome, remarks: Vec<Remark>) -> Result<()> {
        let (models, input) = (&self.relay.models, &self.context.items[self.context.input_from..]);
        let (echo, retention, is_conversation) = match &self.turn.keep {
            Keep::Nothing => return Ok(()),
            Keep::Response { echo } => (echo.clone(), models.response_retention, false),
            Keep::Conversation { echo } => (echo.clone(), models.conversation_retention, true),
        };
        let (owner, is_ending) = (self.caller.owner(), is_conversation && outcome.status != Status::Unfinished);
        let items = serde_json::to_string(&Record { input, outcome }).expect("items serialise");
        let (id, parent, earlier) = (self.id, self.context.parent.map(|parent| parent.0.to_vec()), self.context.thread);
        let (bytes, room) = (items.len() + echo.len(), models.room);

        let save = move |tx: &mut Tx| {
            // A conversation's turn was admitted with its input.
            if !is_ending {
                room.check(tx, owner, bytes)?;
            }
            let thread = match earlier {
                None => None,
                Some(id) => {
                    let thread = tx.owned_thread(owner, id)?;
                    Some((
                        id,
                        thread.ok_or(if is_ending {
                            Error::NotFound(Resource::Conversation)
                        } else {
                            TurnFault::UnknownPrevious.into()
                        })?,
                    ))
                }
            };
            let activity =
                conversations::Activity { owner, is_conversation, voice: false, retention, remarks: &remarks };
            let thread = activity.record(tx, thread)?;
            if is_ending {
                tx.delete_turn(owner, &id.0)?;
            }
            tx.insert_turn(owner, &id.0, &StoredTurn { thread, parent: parent.clone(), items: items.clone() }, &echo)
                .map(|()| thread)
        };
        self.context.thread =
            Some(self.relay.store.write(Write::default().owned_by([owner]).carrying(bytes), save).await?);
        Ok(())
    }
}

impl Relay {
    pub async fn get_response(&self, caller: &Caller, id: Option<ResponseId>) -> Result<(ResponseId, StoredResponse)> {
        caller.require(&[Scope::Responses])?;
        let (caller, id) = (*caller, id.ok_or(Error::NotFound(Resource::Response))?);
        let read = move |db: &mut Db| {
            let (outcome, _) = outcome_of(db, caller.owner(), id, caller.has(conversations::TO_READ))?
                .ok_or(Error::NotFound(Resource::Response))?;
            Ok((id, StoredResponse { echo: db.echo_of(&id.0)?, outcome }))
        };
        self.store.read(read).await
    }

    pub async fn delete_response(&self, caller: &Caller, id: Option<ResponseId>) -> Result<()> {
        caller.require(&[Scope::Responses])?;
        let (owner, id) = (caller.owner(), id.ok_or(Error::NotFound(Resource::Response))?);
        let delete = move |tx: &mut Tx| match find(tx, owner, id)?.ok_or(Error::NotFound(Resource::Response))? {
            (thread, _) if thread.conversation => Err(TurnFault::InConversation.into()),
            _ => tx.delete_turn(owner, &id.0),
        };
        self.store.write(Write::default().owned_by([owner]), delete).await
    }
}
