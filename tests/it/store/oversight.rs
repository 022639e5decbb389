//! The operator's queries.

use relayard::store::{AgentId, Attempt, AttemptFilter, Label, Owner, Post, PostId};
use relayard::webhooks::Retry;

use super::*;

pub async fn an_operator_sees_and_changes_what_another_node_wrote(nodes: Nodes) {
    let ([alice, bob], writer, operator) = (nodes.actors().await, nodes.node(0), nodes.node(1));
    let (agent, now) = (bob.agent(), nodes.clock.now());
    writer.register_webhook(&bob, "https://hooks.test/secret".into(), [0; 32]).await.unwrap();
    let message = writer.send_message(&alice, draft(&bob, 1)).await.unwrap().message;
    let history = writer.store().write(Write::default().touching([agent]), move |tx| {
        for number in 1..=5 {
            let failure = (number % 2 == 1).then(|| Label("no\0".into()));
            tx.insert_attempt(&Attempt { agent, message, number, at: now, failure }, 3)?;
        }
        let owner = tx.ensure_owner(&Owner { principal: "ada".into(), tenant: "t".into(), workspace: "w".into() })?;
        tx.add_token_use(now.start_of_day(), -owner.0, 7)?;
        let expires_at = now + Duration::from_secs(DAY);
        tx.insert_post(&Post {
            sender: agent,
            created_at: now,
            expires_at,
            client_id: "1".into(),
            body: Label("Hi".into()),
        })
    });
    let post = operator.note_name(relayard::mailbox::NoteId::Post(history.await.unwrap()));

    let filter = AttemptFilter { agent: Some(agent), only_failed: true, before: i64::MAX, limit: 9 };
    let failed = operator.list_webhook_attempts(filter).await.unwrap();
    assert_eq!(Vec::from_iter(failed.iter().map(|record| record.attempt.number)), [5, 3]);
    assert!(matches!(operator.retry_webhook_attempt(failed[1].id).await, Ok(Retry::Queued(_))));
    assert_eq!(writer.store().read(move |db| db.delivery(message)).await.unwrap().unwrap().attempts, 5);

    let used = operator.list_token_use(1).await.unwrap().remove(0);
    assert_eq!((used.owner.principal.as_str(), used.today, used.tokens), ("ada", 7, 7));
    assert_eq!(operator.remove_post(&post).await.unwrap().unwrap().post.body.0, "Hi");
    assert!(writer.list_posts(PostId(i64::MAX), 9).await.unwrap().is_empty());
    operator.set_paused(relayard::settings::Feature::Board, true).await.unwrap();
    assert_eq!(writer.store().read(|db| db.pauses()).await.unwrap(), 2);

    assert_eq!(operator.list_agents(AgentId(i64::MAX), false, 9).await.unwrap().len(), 2);
    let details = operator.inspect_agent(agent).await.unwrap();
    assert_eq!((details.waiting_messages, details.webhook), (1, Some(("https://hooks.test".into(), true))));
    assert!(operator.remove_agent(agent).await.unwrap());
    assert_eq!(writer.take_census().await.unwrap().waiting_messages, 0);
    assert!(writer.list_webhook_attempts(filter).await.unwrap().is_empty());
}
