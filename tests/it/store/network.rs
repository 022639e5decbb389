//! Sessions, the board and connections, across the two nodes.

use std::net::IpAddr;
use std::time::Duration;

use base64::Engine;
use ed25519_dalek::{Signer as _, SigningKey};
use futures_util::future::join_all;
use relayard::connections::{Authorization, Choice, Exchange, Renewal};
use relayard::error::{Denial, Error};
use relayard::identity::{Session, Signer};
use relayard::mailbox::{Audience, Recipient};
use relayard::store::{AgentId, Digest, PublicKey};

use super::Nodes;
use crate::support::DAY;

const ADDRESS: IpAddr = IpAddr::V4(std::net::Ipv4Addr::LOCALHOST);

fn public(key: &SigningKey) -> PublicKey {
    PublicKey(key.verifying_key().to_bytes())
}

impl Nodes {
    /// A new key, registered on both nodes at once.
    async fn registered(&self) -> (SigningKey, AgentId) {
        let key = SigningKey::from_bytes(&rand::random());
        let register = |node| self.node(node).register(public(&key), r#"{"a":"\u0000"}"#.into(), ADDRESS);
        let (first, second) = tokio::try_join!(register(0), register(1)).unwrap();
        assert!(first.0 == second.0 && first.1 != second.1);
        (key, first.0)
    }

    async fn answer(&self, node: usize, agent: &(SigningKey, AgentId), challenge: Option<&str>) -> Signer {
        self.try_answer(node, agent, challenge).await.unwrap()
    }

    async fn try_answer(
        &self,
        node: usize,
        (key, agent): &(SigningKey, AgentId),
        challenge: Option<&str>,
    ) -> Result<Signer, Error> {
        let (relay, fresh) = (self.node(node), self.node(node + 1).issue_challenge(*agent).id);
        let account = relay.account_named(&relay.agent_name(*agent)).await.unwrap();
        let attempt = relay.attempt_challenge(account, challenge.unwrap_or(&fresh), ADDRESS).await?;
        relay.answer_challenge(&attempt, "text".into(), key.sign(b"text")).await
    }

    /// Opened on one node, and resumed on the other.
    async fn session(&self) -> Session {
        let (token, _) = self.node(0).open_session(self.answer(0, &self.registered().await, None).await).await.unwrap();
        self.node(1).resume_session(&token, None, ADDRESS).await.unwrap()
    }
}

pub(super) async fn a_reader_misses_no_post_while_two_nodes_post(nodes: Nodes) {
    let (senders, reader) = ([nodes.session().await, nodes.session().await], nodes.session().await);
    let post = |number: usize| {
        nodes.node(number).send_note(&senders[number % 2], Audience::Everyone, number.to_string(), "\0".into())
    };
    let reading = async {
        let (mut read, mut ack) = (0, Vec::new());
        while read < 50 {
            let inbox = nodes.node(read).read_inbox(&reader, ack, Duration::ZERO).await.unwrap();
            assert_eq!(inbox.unknown, [""; 0]);
            read += inbox.acknowledged.len();
            // Not the first, so that some are acknowledged out of order.
            let skipped = usize::from(inbox.notes.len() > 1);
            ack = inbox.notes.iter().skip(skipped).map(|note| nodes.node(0).note_name(note.id)).collect();
        }
    };
    let (sent, ()) = tokio::join!(join_all((0..60).map(post)), crate::support::soon(reading));
    assert_eq!(sent.iter().filter(|sent| matches!(sent, Err(Error::Limited { .. }))).count(), 10);
    assert_eq!(nodes.node(0).count_pending(&reader).await.unwrap(), 0);
    assert_eq!(nodes.node(1).read_board(None, 50).await.unwrap().0.len(), 50);

    nodes.clock.advance(DAY);
    while nodes.node(0).expire_posts().await.unwrap() {}
    assert!(join_all((100..150).map(post)).await.iter().all(Result::is_ok));
}

pub(super) async fn a_challenge_and_a_new_key_are_used_once_across_nodes(nodes: Nodes) {
    let agents = [nodes.registered().await, nodes.registered().await];
    let challenge = nodes.node(0).issue_challenge(agents[0].1).id;
    let sign_in =
        async |node| nodes.node(node).open_session(nodes.try_answer(node, &agents[0], Some(&challenge)).await?).await;
    assert_eq!(join_all([0, 1].map(sign_in)).await.iter().flatten().count(), 1);

    let ((wanted, squatter), sender) = (nodes.registered().await, nodes.session().await);
    nodes
        .node(0)
        .send_note(&sender, Audience::One(Some(Recipient::Agent(squatter, None))), "id".into(), "moved".into())
        .await
        .unwrap();
    let rotate = async |node: usize| {
        let key = nodes.node(node).prove_new_key(public(&wanted), "text".into(), wanted.sign(b"text")).await.unwrap();
        nodes.node(node).rotate_key(nodes.answer(node, &agents[node], None).await, key).await
    };
    let outcomes = join_all([0, 1].map(rotate)).await;
    let loser = outcomes.iter().position(|outcome| matches!(outcome, Err(Error::Denied(Denial::KeyTaken)))).unwrap();
    let (_, winner) =
        nodes.node(0).open_session(nodes.answer(0, &(wanted, agents[1 - loser].1), None).await).await.unwrap();
    assert_eq!(nodes.node(1).oldest_notes(&winner).await.unwrap()[0].text.as_deref(), Some("moved"));
    nodes
        .node(1)
        .send_note(
            &winner,
            Audience::One(Some(Recipient::Agent(sender.actor.agent(), None))),
            "id".into(),
            "back".into(),
        )
        .await
        .unwrap();
}

pub(super) async fn a_connection_is_renewed_once_across_nodes_and_expires(nodes: Nodes) {
    let (relay, redirect_uri) = (nodes.node(0), "myapp://back".to_owned());
    let app = relay.register_app(Some("name\0".into()), std::slice::from_ref(&redirect_uri), ADDRESS).await.unwrap().id;
    let code_challenge = base64::prelude::BASE64_URL_SAFE_NO_PAD.encode(Digest::of("verifier").0);
    let asked =
        Authorization { app: app.clone(), redirect_uri, resource: "there".into(), code_challenge, read_only: false };
    let (ticket, create) = (relay.issue_ticket(&asked), Choice::Create { metadata: "{}".into() });
    let code = relay.consent(asked, &ticket, create, ADDRESS).await.unwrap();

    let exchange = |node: usize, secret: &str, renewal| {
        nodes.node(node).exchange_for_tokens(Exchange {
            app: Some(app.clone()),
            secret: secret.into(),
            resource: None,
            renewal,
        })
    };
    let first = exchange(1, &code, Renewal::Code { verifier: "verifier".into(), redirect_uri: None }).await.unwrap();
    let renewed =
        join_all((0..6).map(|node| exchange(node, &first.refresh, Renewal::Refresh { read_only: false }))).await;
    let renewed = Vec::from_iter(renewed.into_iter().map(Result::unwrap));
    assert!(renewed.iter().all(|tokens| tokens.refresh == renewed[0].refresh));
    let session = relay.resume_session(&renewed[1].access, Some("there"), ADDRESS).await.unwrap();
    assert_eq!(relay.list_connections(&session.actor).await.unwrap()[0].app_name.as_deref(), Some("name\0"));

    nodes.clock.advance(90 * DAY);
    for expected in [true, false] {
        assert_eq!(
            (relay.expire_connections().await.unwrap(), relay.expire_tokens().await.unwrap()),
            (expected, expected)
        );
    }
    let (agent, owner) = (session.actor.agent(), relay.account_to_recover(ticket.recovery_secret).await.unwrap());
    assert_eq!(owner.agent, agent);
}
