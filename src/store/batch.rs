//! On PostgreSQL a statement costs a round trip. So a transaction reads what all its sends need at once, runs them
//! against that, and writes their rows at once. Whatever else they do goes to the database as usual.

use std::collections::{BTreeMap, HashMap};

use diesel::prelude::*;
use diesel::sql_types::{Array, BigInt, Binary, Text};

use super::connection::Connection;
use super::postgres::PgConnection;
use super::schema::{contents, messages, receipts};
use super::statement::{AroundArrays, numbers};
use super::{AgentId, Content, Destination, Envelope, Label, Mailbox, MessageId, Receipt, Tx};
use crate::error::Result;

define_sql_function!(fn generate_series(first: BigInt, last: BigInt) -> BigInt);
define_sql_function!(fn nextval(sequence: Text) -> BigInt);

/// What a send will read.
#[derive(Clone, Debug)]
pub struct Sending {
    pub sender: AgentId,
    pub recipient: AgentId,
    pub client_id: Option<Label>,
}

type ReceiptKey = (AgentId, Label);

#[derive(Default)]
pub struct Batch {
    pub destinations: HashMap<AgentId, Destination>,
    /// Those of the sends' client ids that have one, with its fingerprint.
    pub receipts: HashMap<ReceiptKey, (Receipt, Vec<u8>)>,
    /// One for each send, the last first.
    pub free_ids: Vec<i64>,
    pub new_messages: Vec<(MessageId, Envelope, Content)>,
    pub new_receipts: Vec<ReceiptKey>,
    pub new_counters: BTreeMap<AgentId, Mailbox>,
}

impl Tx<'_> {
    pub(super) fn begin_batch<'a>(&mut self, sends: impl Iterator<Item = &'a Sending>) -> Result<()> {
        let Connection::Postgres(connection) = &mut *self.connection else { return Ok(()) };
        let sends = Vec::from_iter(sends);
        if sends.is_empty() {
            return Ok(());
        }
        let ids = diesel::select((nextval("messages_id_seq"), generate_series(1, sends.len() as i64)));
        let free_ids = ids.load::<(i64, i64)>(connection)?.into_iter().rev().map(|(id, _)| id).collect();
        let receipts = load_receipts(connection, &sends)?;
        let destinations = self.destinations(Vec::from_iter(sends.iter().map(|send| send.recipient)))?;
        self.load_sent(Vec::from_iter(sends.iter().map(|send| send.sender)))?;
        self.batch = Some(Box::new(Batch { destinations, receipts, free_ids, ..Batch::default() }));
        Ok(())
    }

    /// After this, other queries see what the sends so far have written.
    pub fn end_batch(&mut self) -> Result<()> {
        let batch = self.batch.take().filter(|batch| !batch.new_messages.is_empty());
        let (Some(batch), Connection::Postgres(connection)) = (batch, &mut *self.connection) else { return Ok(()) };
        insert_messages(connection, &batch.new_messages)?;
        save_receipts(connection, &batch)?;
        save_counters(connection, &batch.new_counters)
    }
}

fn load_receipts(connection: &mut PgConnection, sends: &[&Sending]) -> Result<HashMap<ReceiptKey, (Receipt, Vec<u8>)>> {
    let keys = sends.iter().filter_map(|send| Some((send.client_id.as_ref()?, send.sender)));
    let (client_ids, senders): (Vec<_>, Vec<_>) = keys.unzip();
    if senders.is_empty() {
        return Ok(HashMap::new());
    }
    let query = AroundArrays::<_, ((BigInt, Binary), ((BigInt, BigInt, BigInt), Binary))>::new(
        "SELECT sender, client_id, message, created_at, expires_at, fingerprint FROM unnest(",
        (client_ids.into_sql::<Array<Binary>>(), senders.into_sql::<Array<BigInt>>()),
        ") AS wanted (client_id, sender) JOIN receipts USING (client_id, sender)",
    );
    Ok(HashMap::from_iter(query.load::<(ReceiptKey, (Receipt, Vec<u8>))>(connection)?))
}

fn insert_messages(connection: &mut PgConnection, rows: &[(MessageId, Envelope, Content)]) -> Result<()> {
    let envelopes = insert_all!(messages, rows, |(id, row, _)| {
        id: id, recipient: row.recipient, position: row.position, sender: row.sender,
        sender_position: row.sender_position, recipient_key: row.recipient_key, sender_key: row.sender_key,
        state: row.state, size: row.size, counted: row.counted, metered: row.metered, fit: row.fit,
        content_type: &row.content_type, thread: &row.thread, in_reply_to: &row.in_reply_to,
        created_at: row.created_at, expires_at: row.expires_at, delivered_at: row.delivered_at, sweep_at: row.sweep_at,
    });
    envelopes.execute(connection)?;
    let texts = insert_all!(contents, rows, |(id, _, row)| {
        message: id, client_id: &row.client_id, body: &row.body, metadata: &row.metadata, attachments: &row.attachments,
    });
    texts.execute(connection)?;
    Ok(())
}

fn save_receipts(connection: &mut PgConnection, batch: &Batch) -> Result<()> {
    let rows = Vec::from_iter(batch.new_receipts.iter().filter_map(|key| batch.receipts.get_key_value(key)));
    if !rows.is_empty() {
        let insert = insert_all!(receipts, rows, |((sender, client_id), (receipt, fingerprint))| {
            sender: sender, client_id: client_id, fingerprint: fingerprint, message: receipt.message,
            created_at: receipt.created_at, expires_at: receipt.expires_at,
        });
        insert.execute(connection)?;
    }
    Ok(())
}

fn save_counters(connection: &mut PgConnection, rows: &BTreeMap<AgentId, Mailbox>) -> Result<()> {
    let column = |of: fn(&Mailbox) -> i64| numbers(rows.values().map(of));
    let waiting = (column(|row| row.waiting.bytes), column(|row| row.waiting.messages));
    let unmetered = (column(|row| row.unmetered.bytes), column(|row| row.unmetered.messages));
    let update = AroundArrays::<_>::new(
        "UPDATE mailboxes SET (last_position, waiting_bytes, waiting_messages, unmetered_bytes, unmetered_messages) \
         = (a, b, c, d, e) FROM unnest(",
        (column(|row| row.agent.0), column(|row| row.last_position), waiting, unmetered),
        ") AS new (id, a, b, c, d, e) WHERE agent = id",
    );
    update.execute(connection)?;
    Ok(())
}
