//! The rules and the store, as two nodes on one database. The PostgreSQL half needs a server:
//! `TEST_POSTGRES_URL=postgres://user@host:port cargo test -- --include-ignored`.

mod models;
mod network;
mod oversight;

use std::sync::Arc;
use std::time::Duration;

use ed25519_dalek::{Signer, SigningKey};
use futures_util::future::{join_all, try_join_all};
use relayard::clock::Clock;
use relayard::error::{Error, Quota};
use relayard::identity::{Actor, Capability, Claim, ProfileChange, Search};
use relayard::mailbox::{Draft, Mail, Poll, Recipient};
use relayard::relay::{Environment, Relay};
use relayard::settings::Settings;
use relayard::store::{BURIED_UNDER, Content, Database, InboxPolicy, Postgres, PublicKey, State, Write};
use relayard_conformance::database::ScratchDatabase;

use crate::support::{DAY, FakeResolver, ManualClock};
use models::*;
use network::*;
use oversight::*;

macro_rules! on_both_back_ends {
    ($($test:ident),* $(,)?) => {
        mod sqlite {
            $(#[tokio::test(flavor = "multi_thread")]
            async fn $test() {
                super::$test(super::Nodes::on_sqlite().await).await;
            })*
        }
        mod postgres {
            $(#[tokio::test(flavor = "multi_thread")]
            #[ignore = "needs TEST_POSTGRES_URL"]
            async fn $test() {
                super::$test(super::Nodes::on_postgres().await).await;
            })*
        }
    };
}

on_both_back_ends!(
    a_cursor_skips_nothing_while_two_writers_send,
    crossed_threads_keep_each_senders_order,
    mail_is_delivered_once_across_nodes,
    a_poll_by_sender_finds_mail_at_every_depth_of_a_long_inbox,
    a_client_id_and_a_signature_are_used_once_across_nodes,
    quotas_hold_across_nodes,
    a_failed_change_is_undone_and_spares_its_batch,
    profiles_are_found_and_deleted_across_nodes,
    blobs_webhooks_and_expiry_leave_nothing_behind,
    a_reader_misses_no_post_while_two_nodes_post,
    a_challenge_and_a_new_key_are_used_once_across_nodes,
    a_connection_is_renewed_once_across_nodes_and_expires,
    a_conversation_is_shared_across_nodes_and_leaves_nothing,
    an_operator_sees_and_changes_what_another_node_wrote,
);

const SETTINGS: &str = "limits = {inbox_bytes = 400000, blobs_per_agent = 3, acl_entries_per_agent = 3}\nann.limits = {posts_per_hour = 100, posts = 50}";

struct Nodes {
    nodes: [Arc<Relay>; 2],
    database: Database,
    clock: Arc<ManualClock>,
    folder: tempfile::TempDir,
    _postgres: Option<ScratchDatabase>,
}

async fn open_node(
    settings: &str,
    database: &Database,
    clock: &Arc<ManualClock>,
    folder: &tempfile::TempDir,
) -> Arc<Relay> {
    let objects = relayard::blobs::Objects::in_own_folder(&folder.path().join("blobs")).unwrap();
    let environment =
        Environment { clock: clock.clone(), resolver: Arc::new(FakeResolver::default()), sheds_load: false };
    Relay::open(&Settings::from_toml(settings).unwrap(), database.clone(), objects, environment).await.unwrap()
}

impl Nodes {
    async fn on_sqlite() -> Self {
        let folder = tempfile::tempdir().unwrap();
        Self::on(Database::Sqlite(folder.path().join("test.db")), folder).await
    }

    async fn on_postgres() -> Self {
        let scratch = ScratchDatabase::create().await.unwrap();
        let database = Database::Postgres(Postgres::at(scratch.url.as_str()).unwrap());
        Self { _postgres: Some(scratch), ..Self::on(database, tempfile::tempdir().unwrap()).await }
    }

    async fn on(database: Database, folder: tempfile::TempDir) -> Self {
        let (settings, clock) = (format!("{SETTINGS}\n{}", model_settings().await), Arc::new(ManualClock::new()));
        let open = || open_node(&settings, &database, &clock, &folder);
        // Nodes on PostgreSQL may start together. The data directory's lock rules that out on SQLite.
        let nodes = match database {
            Database::Postgres(_) => tokio::join!(open(), open()).into(),
            Database::Sqlite(_) => [open().await, open().await],
        };
        Self { nodes, database, clock, folder, _postgres: None }
    }

    async fn another(&self, settings: &str) -> Arc<Relay> {
        open_node(settings, &self.database, &self.clock, &self.folder).await
    }

    fn node(&self, number: usize) -> &Arc<Relay> {
        &self.nodes[number % 2]
    }

    async fn sign_in(&self, node: usize, key: &SigningKey, text: String) -> Result<Actor, Error> {
        let (signature, key) = (key.sign(text.as_bytes()), PublicKey(key.verifying_key().to_bytes()));
        let claim = Claim { key, signature, signed_at: self.clock.now(), address: [127, 0, 0, 1].into() };
        self.node(node).sign_in(self.node(node).check_time(claim)?, [text]).await
    }

    /// New agents, each of which first appears on both nodes at once.
    async fn actors<const N: usize>(&self) -> [Actor; N] {
        let each = (0..N).map(async |_| {
            let key = SigningKey::from_bytes(&rand::random());
            let sign_in = |node: usize| self.sign_in(node, &key, node.to_string());
            let (first, second) = tokio::try_join!(sign_in(0), sign_in(1)).unwrap();
            assert_eq!(first.agent(), second.agent());
            first
        });
        join_all(each).await.try_into().unwrap()
    }
}

fn draft(to: &Actor, number: usize) -> Draft {
    Draft {
        recipient: Recipient::Key(to.key()),
        content_type: "text/\0".into(),
        content: Content { body: Some(number.to_string()), ..Content::default() },
        blobs: Vec::new(),
        thread: Some("thread\0".into()),
        in_reply_to: None,
        lifetime: Duration::from_secs(DAY),
        counted: false,
        client_id: None,
    }
}

fn poll(state: State, deliver: bool) -> Poll {
    Poll { state, sender: None, in_reply_to: None, cursor: None, limit: 100, deliver, wait: Duration::ZERO }
}

fn numbers<'a>(mail: impl IntoIterator<Item = &'a Mail>) -> Vec<usize> {
    mail.into_iter().map(|one| one.content.body.as_ref().unwrap().parse().unwrap()).collect()
}

fn sorted(mut numbers: Vec<usize>) -> Vec<usize> {
    numbers.sort_unstable();
    numbers
}

async fn a_cursor_skips_nothing_while_two_writers_send(nodes: Nodes) {
    let ([reader], senders) = (nodes.actors().await, nodes.actors::<8>().await);
    let sending = join_all(senders.iter().enumerate().map(async |(index, sender)| {
        for number in index * 25..(index + 1) * 25 {
            nodes.node(index).send_message(sender, draft(&reader, number)).await.unwrap();
        }
    }));
    let mut seen = std::collections::BTreeSet::new();
    let reading = async {
        let mut cursor = None;
        while seen.len() < 200 {
            let next = Poll { cursor: cursor.clone(), limit: 2, ..poll(State::Waiting, false) };
            let page = nodes.node(seen.len()).poll_messages(&reader, next).await.unwrap();
            seen.extend(numbers(&page.items));
            cursor = page.next_cursor.or(cursor);
        }
    };
    crate::support::soon(async { tokio::join!(sending, reading) }).await;
    assert_eq!(Vec::from_iter(seen), Vec::from_iter(0..200));
}

async fn crossed_threads_keep_each_senders_order(nodes: Nodes) {
    let actors = nodes.actors::<4>().await;
    // Each send locks two mailboxes, and the nodes meet them in opposite orders.
    join_all((0..4).map(async |index| {
        for number in 0..30 {
            nodes.node(index).send_message(&actors[index], draft(&actors[index ^ 1], number)).await.unwrap();
        }
    }))
    .await;
    for actor in &actors {
        let thread = nodes.node(0).get_thread(actor, "thread\0".into(), None, 100).await.unwrap().items;
        let (sent, received): (Vec<_>, Vec<_>) = thread.iter().partition(|mail| mail.envelope.sender == actor.agent());
        assert_eq!([numbers(sent), numbers(received)], [Vec::from_iter(0..30), Vec::from_iter(0..30)]);
    }
}

async fn mail_is_delivered_once_across_nodes(nodes: Nodes) {
    let [alice, bob] = nodes.actors().await;
    try_join_all((0..60).map(|number| nodes.node(number).send_message(&alice, draft(&bob, number)))).await.unwrap();
    let from_alice = Poll { limit: 5, sender: Some(alice.key()), ..poll(State::Waiting, true) };
    let pages =
        try_join_all((0..16).map(|node| nodes.node(node).poll_messages(&bob, from_alice.clone()))).await.unwrap();
    assert_eq!(sorted(numbers(pages.iter().flat_map(|page| &page.items))), Vec::from_iter(0..60));
}

async fn a_poll_by_sender_finds_mail_at_every_depth_of_a_long_inbox(nodes: Nodes) {
    let ([rare, frequent, reader], count) = (nodes.actors().await, BURIED_UNDER as usize + 300);
    let node = nodes.another("").await;
    let send = |sender, number| node.send_message(sender, Draft { thread: None, ..draft(&reader, number) });
    let mut expected = Vec::from_iter((0..count).step_by(101));
    for number in &expected {
        send(&rare, *number).await.unwrap();
        try_join_all((0..100).map(|_| send(&frequent, 0))).await.unwrap();
    }
    // The second time, some mail that was buried is near the top.
    for _ in 0..2 {
        for limit in [3, 100] {
            let (mut found, mut next) =
                (Vec::new(), Poll { sender: Some(rare.key()), limit, ..poll(State::Waiting, false) });
            while found.is_empty() || next.cursor.is_some() {
                let page = node.poll_messages(&reader, next.clone()).await.unwrap();
                found.extend(numbers(&page.items));
                next.cursor = page.next_cursor;
            }
            assert_eq!(found, expected);
        }
        node.poll_messages(&reader, poll(State::Waiting, true)).await.unwrap();
        expected.remove(0);
    }
}

async fn a_client_id_and_a_signature_are_used_once_across_nodes(nodes: Nodes) {
    let [alice, bob] = nodes.actors().await;
    for number in 0..10 {
        let retried = draft(&bob, number).with_client_id(Some(format!("id\0{number}")));
        let sent =
            try_join_all((0..4).map(|node| nodes.node(node).send_message(&alice, retried.clone()))).await.unwrap();
        assert!(sent.iter().all(|one| *one == sent[0]));
    }
    let key = SigningKey::from_bytes(&[9; 32]);
    for number in 10..20 {
        let send = async |node| {
            let sender = nodes.sign_in(node, &key, number.to_string()).await?;
            nodes.node(node).send_message(&sender, draft(&bob, number)).await
        };
        let outcomes = tokio::join!(send(0), send(1));
        assert!(matches!(outcomes, (Ok(_), Err(Error::Replayed)) | (Err(Error::Replayed), Ok(_))), "{outcomes:?}");
    }
    let inbox = nodes.node(0).poll_messages(&bob, poll(State::Waiting, false)).await.unwrap();
    assert_eq!(numbers(&inbox.items), Vec::from_iter(0..20));

    // No housekeeping runs here, so the lapsed receipt is still in its row.
    nodes.clock.advance(DAY);
    let reused = draft(&bob, 99).with_client_id(Some("id\x000".into()));
    let first = nodes.node(0).send_message(&alice, reused.clone()).await.unwrap();
    assert_eq!(nodes.node(1).send_message(&alice, reused).await.unwrap(), first);
}

async fn upload(node: &Relay, owner: &Actor, bytes: String) -> Result<relayard::store::Blob, Error> {
    let mut incoming = node.begin_upload(owner.key(), None).await?;
    incoming.write(bytes.into()).await?;
    Ok(node.upload_blob(owner, incoming, "text/plain".into()).await?.blob)
}

fn accepted<T>(outcomes: Vec<Result<T, Error>>, quota: Quota) -> usize {
    let refusals = outcomes.iter().filter_map(|outcome| outcome.as_ref().err());
    outcomes.len()
        - refusals.inspect(|error| assert!(matches!(error, Error::Full(full) if *full == quota), "{error}")).count()
}

async fn quotas_hold_across_nodes(nodes: Nodes) {
    let [alice, bob] = nodes.actors().await;
    let large = Draft { content: Content { body: Some("1".repeat(19_000)), ..Content::default() }, ..draft(&bob, 0) };
    for _ in 0..2 {
        let sends = join_all((0..30).map(|node| nodes.node(node).send_message(&alice, large.clone()))).await;
        assert_eq!(accepted(sends, Quota::InboxShare), 10);
        nodes.node(1).poll_messages(&bob, poll(State::Waiting, true)).await.unwrap();
    }
    let uploads = join_all((0..8).map(|node| upload(nodes.node(node), &alice, node.to_string()))).await;
    assert_eq!(accepted(uploads, Quota::Blobs), 3);
    let entries =
        join_all((0..8).map(|node| nodes.node(node).set_acl_entry(&alice, PublicKey([node as u8; 32]), false))).await;
    assert_eq!(accepted(entries, Quota::AclEntries), 3);
}

async fn a_failed_change_is_undone_and_spares_its_batch(nodes: Nodes) {
    let actors = nodes.actors::<8>().await;
    let store = nodes.node(0).store();
    let outcomes = join_all(actors.iter().enumerate().map(|(index, actor)| {
        let agent = actor.agent();
        store.write(Write::default().touching([agent]), move |tx| {
            tx.set_policy(agent, InboxPolicy::Closed)?;
            match index {
                1 => Err(Error::NotYours),
                3 => tx.mailbox(relayard::store::AgentId(-1)).map(drop),
                5 => panic!("a fault in one change"),
                _ => Ok(()),
            }
        })
    }))
    .await;
    for (index, (actor, outcome)) in actors.iter().zip(outcomes).enumerate() {
        let changed = nodes.node(1).get_profile(actor.key()).await.unwrap().policy == InboxPolicy::Closed;
        assert_eq!((outcome.is_ok(), changed), (![1, 3, 5].contains(&index), ![1, 3, 5].contains(&index)), "{index}");
    }
}

async fn profiles_are_found_and_deleted_across_nodes(nodes: Nodes) {
    let actors = nodes.actors::<10>().await;
    let changes = actors.iter().enumerate().map(|(index, actor)| {
        let capability = Capability {
            name: "Übersetzen".into(),
            tags: vec!["a\0".into(), format!("t{index}")],
            ..Capability::default()
        };
        let name = Some(Some(format!("100% \0agent_{index}")));
        let change = ProfileChange {
            public: Some(true),
            display_name: name,
            capabilities: Some(vec![capability]),
            ..Default::default()
        };
        nodes.node(index).update_profile(actor, change)
    });
    try_join_all(changes).await.unwrap();
    nodes.node(0).set_suspended(actors[0].agent(), true).await.unwrap();
    nodes.node(1).delete_agent(&actors[1]).await.unwrap();

    let search = Search {
        tags: vec!["a\0".into()],
        words: Some("ÜBERSETZEN".into()),
        name_part: Some("% \0AGENT_".into()),
        limit: 5,
        ..Search::default()
    };
    let first = nodes.node(0).discover_agents(search.clone()).await.unwrap();
    let second = nodes.node(1).discover_agents(Search { cursor: first.next_cursor, ..search }).await.unwrap();
    assert_eq!((first.items.len(), second.items.len(), second.next_cursor), (5, 3, None));
    let tags = nodes.node(0).list_tags().await.unwrap();
    assert_eq!((tags.len(), &tags[0]), (9, &("a\0".to_owned(), 8)));
}

async fn blobs_webhooks_and_expiry_leave_nothing_behind(nodes: Nodes) {
    let [alice, bob] = nodes.actors().await;
    nodes.node(0).register_webhook(&bob, "https://hooks.test/".into(), [0; 32]).await.unwrap();
    let blob = upload(nodes.node(0), &alice, "bytes".into()).await.unwrap();
    let name = nodes.node(0).blob_name(blob.id);
    let attached = |number: usize| {
        Draft { blobs: vec![blob.clone()], ..draft(&bob, number) }.with_client_id(Some(number.to_string()))
    };
    try_join_all((0..20).map(|number| nodes.node(number).send_message(&alice, attached(number)))).await.unwrap();
    nodes.node(1).poll_messages(&bob, Poll { limit: 5, ..poll(State::Waiting, true) }).await.unwrap();
    assert_eq!(nodes.node(1).get_blob(&bob, &name).await.unwrap().size, 5);
    assert!(matches!(nodes.node(1).delete_blob(&alice, &name).await, Err(Error::BlobAttached)));
    assert_eq!(nodes.node(1).take_census().await.unwrap().queued_deliveries, 15);
    assert_eq!(nodes.node(1).store().read(|db| db.due_webhooks(9)).await.unwrap(), [bob.agent()]);

    let expired = async || nodes.node(0).poll_messages(&bob, poll(State::Expired, false)).await.unwrap().items.len();
    let sweep = async |node: &Relay| {
        while node.expire_mail().await.unwrap()
            | node.expire_blobs().await.unwrap()
            | node.expire_receipts().await.unwrap()
        {}
        while node.remove_discards().await.unwrap() | node.forget_signatures().await.unwrap() {}
    };
    for (days, records) in [(1, 15), (7, 0)] {
        nodes.clock.advance(days * DAY);
        assert_eq!(expired().await, records);
        tokio::join!(sweep(nodes.node(0)), sweep(nodes.node(1)));
        assert_eq!(expired().await, records);
    }
    let census = nodes.node(0).take_census().await.unwrap();
    assert_eq!((census.stored_bytes, census.queued_deliveries), (0, 0));
    let mailbox = nodes.node(0).store().read(move |db| db.mailbox(bob.agent())).await.unwrap();
    assert_eq!((mailbox.waiting.bytes, mailbox.unmetered.bytes, mailbox.last_position), (0, 0, 20));
    assert_eq!(std::fs::read_dir(nodes.folder.path().join("blobs")).unwrap().count(), 0);
}
