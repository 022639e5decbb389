//! On PostgreSQL a statement costs a round trip. So a transaction takes its locks and reads what all its sends need in
//! one, runs them against that, and writes their rows in another. Whatever else they do goes to the database as usual.

use std::collections::{BTreeMap, HashMap};

use diesel::prelude::*;
use diesel::sql_types::{Array, BigInt, Binary, Text};

use super::connection::Connection;
use super::pipeline::Pipeline;
use super::schema::{contents, messages, receipts};
use super::statement::{AroundArrays, numbers};
use super::usage::ReadAhead;
use super::{AgentId, Content, Destination, Envelope, Label, Mailbox, MessageId, News, Receipt, Tx, news, postgres};
use crate::error::Result;
use crate::signals::Event;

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
    /// SQLite has one writer at a time and no round trips, so it needs neither locks nor a batch.
    pub(super) fn begin<'a>(
        &mut self,
        locks: impl Iterator<Item = i64>,
        sends: impl Iterator<Item = &'a Sending>,
    ) -> Result<()> {
        let Connection::Postgres(connection) = &*self.connection else { return Ok(()) };
        let (sends, mut ids) = (Vec::from_iter(sends), Vec::<(i64, i64)>::new());
        let (mut receipts, mut destinations, mut ahead) = (Vec::new(), Vec::new(), ReadAhead::default());
        let mut pipeline = Pipeline::on(connection);
        postgres::lock(&mut pipeline, locks);
        if sends.is_empty() {
            return pipeline.run();
        }
        pipeline.load(diesel::select((nextval("messages_id_seq"), generate_series(1, sends.len() as i64))), &mut ids);
        load_receipts(&mut pipeline, &sends, &mut receipts);
        Destination::load_all(
            &mut pipeline,
            Vec::from_iter(sends.iter().map(|send| send.recipient)),
            &mut destinations,
        );
        ahead.load(&mut pipeline, Vec::from_iter(sends.iter().map(|send| send.sender)));
        pipeline.run()?;
        self.usage = ahead.into();
        self.batch = Some(Box::new(Batch {
            destinations: destinations.into_iter().map(|one| (one.account.agent, one)).collect(),
            receipts: HashMap::from_iter(receipts),
            free_ids: ids.into_iter().rev().map(|(id, _)| id).collect(),
            ..Batch::default()
        }));
        Ok(())
    }

    /// After this, other queries see what the sends so far have written.
    pub fn end_batch(&mut self) -> Result<()> {
        let (Some(batch), Connection::Postgres(connection)) = (self.batch.take(), &*self.connection) else {
            return Ok(());
        };
        let mut pipeline = Pipeline::on(connection);
        batch.save(&mut pipeline);
        pipeline.run()
    }

    /// Writes all that is still in memory, and tells other nodes of `events`.
    pub(super) fn finish(&mut self, events: &[Event]) -> Result<()> {
        let (batch, usage) = (self.batch.take(), std::mem::take(&mut self.usage));
        let Connection::Postgres(connection) = &*self.connection else { return usage.save(self) };
        let mut pipeline = Pipeline::on(connection);
        if let Some(batch) = batch {
            batch.save(&mut pipeline);
        }
        news::tell(&mut pipeline, self.node, events.iter().copied().map(News::Event));
        usage.save_in(&mut pipeline);
        pipeline.run()
    }
}

impl Batch {
    fn save(&self, pipeline: &mut Pipeline) {
        if !self.new_messages.is_empty() {
            insert_messages(pipeline, &self.new_messages);
            save_receipts(pipeline, self);
            save_counters(pipeline, &self.new_counters);
        }
    }
}

fn load_receipts<'a>(
    pipeline: &mut Pipeline<'a>,
    sends: &[&Sending],
    found: &'a mut Vec<(ReceiptKey, (Receipt, Vec<u8>))>,
) {
    let keys = sends.iter().filter_map(|send| Some((send.client_id.clone()?, send.sender)));
    let (client_ids, senders): (Vec<_>, Vec<_>) = keys.unzip();
    if !senders.is_empty() {
        let query = AroundArrays::<_, ((BigInt, Binary), ((BigInt, BigInt, BigInt), Binary))>::new(
            "SELECT sender, client_id, message, created_at, expires_at, fingerprint FROM unnest(",
            (client_ids.into_sql::<Array<Binary>>(), senders.into_sql::<Array<BigInt>>()),
            ") AS wanted (client_id, sender) JOIN receipts USING (client_id, sender)",
        );
        pipeline.load(query, found);
    }
}

fn insert_messages(pipeline: &mut Pipeline, rows: &[(MessageId, Envelope, Content)]) {
    let envelopes = insert_all!(messages, rows, |(id, row, _)| {
        id: id, recipient: row.recipient, position: row.position, sender: row.sender,
        sender_position: row.sender_position, recipient_key: row.recipient_key, sender_key: row.sender_key,
        state: row.state, size: row.size, counted: row.counted, metered: row.metered, buried: row.buried,
        fit: row.fit, content_type: &row.content_type, thread: &row.thread, in_reply_to: &row.in_reply_to,
        created_at: row.created_at, expires_at: row.expires_at, delivered_at: row.delivered_at, sweep_at: row.sweep_at,
    });
    pipeline.execute(envelopes);
    let texts = insert_all!(contents, rows, |(id, _, row)| {
        message: id, client_id: &row.client_id, body: &row.body, metadata: &row.metadata, attachments: &row.attachments,
    });
    pipeline.execute(texts);
}

fn save_receipts(pipeline: &mut Pipeline, batch: &Batch) {
    let rows = Vec::from_iter(batch.new_receipts.iter().filter_map(|key| batch.receipts.get_key_value(key)));
    if !rows.is_empty() {
        let insert = insert_all!(receipts, rows, |((sender, client_id), (receipt, fingerprint))| {
            sender: sender, client_id: client_id, fingerprint: fingerprint, message: receipt.message,
            created_at: receipt.created_at, expires_at: receipt.expires_at,
        });
        pipeline.execute(insert);
    }
}

fn save_counters(pipeline: &mut Pipeline, rows: &BTreeMap<AgentId, Mailbox>) {
    let column = |of: fn(&Mailbox) -> i64| numbers(rows.values().map(of));
    let waiting = (column(|row| row.waiting.bytes), column(|row| row.waiting.messages));
    let unmetered = (column(|row| row.unmetered.bytes), column(|row| row.unmetered.messages));
    let update = AroundArrays::<_>::new(
        "UPDATE mailboxes SET (last_position, waiting_bytes, waiting_messages, unmetered_bytes, unmetered_messages) \
         = (a, b, c, d, e) FROM unnest(",
        (column(|row| row.agent.0), column(|row| row.last_position), waiting, unmetered),
        ") AS new (id, a, b, c, d, e) WHERE agent = id",
    );
    pipeline.execute(update);
}
