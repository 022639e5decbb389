//! `relayard-client` on ANN.

use futures_util::{StreamExt, TryStreamExt};
use relayard_client::Identity;
use relayard_client::ann::types::ErrorCode;
use relayard_client::ann::{Client, Error, PUBLIC, message};

use crate::conformance::forward;
use crate::support::{DAY, TestServer, serve_http, soon};

fn client(server: &TestServer) -> Client {
    Client::new(&format!("{}/", server.origin()), Identity::generate()).unwrap()
}

#[tokio::test]
async fn it_signs_in_once_and_again_when_the_session_ends() {
    let server = TestServer::start().await;
    let alice = client(&server);
    let sign_ins = async || server.calls().await.iter().filter(|call| call.tool == "agent_register").count();
    for expected in [1, 2] {
        futures_util::future::try_join_all((0..5).map(|_| alice.identity())).await.unwrap();
        assert_eq!(sign_ins().await, expected);
        server.clock.advance(DAY);
    }
    let Err(Error::Refused { code, field, .. }) = alice.send(message("agt_nobody", "lost")).await else { panic!() };
    assert_eq!((code, field.as_deref()), (ErrorCode::UnknownRecipient, Some("recipient")));
    assert!(!format!("{alice:?}").contains(&alice.session_token().await.unwrap()));
}

#[tokio::test]
async fn it_signs_no_challenge_for_another_origin_or_that_has_expired() {
    let server = TestServer::with("url = 'https://real.example'").await;
    let upstream = server.address();
    let relaying = serve_http(move |request| async move { Some(forward(upstream, request).await) }).await;
    let deceived = Client::new(&format!("http://{relaying}"), Identity::generate()).unwrap();
    assert!(matches!(deceived.identity().await, Err(Error::UnsafeChallenge(why)) if why.contains("origin")));
    assert_eq!(server.calls().await.len(), 2);

    let server = TestServer::start().await;
    server.clock.set_back(121);
    assert!(matches!(client(&server).identity().await, Err(Error::UnsafeChallenge(why)) if why.contains("expired")));
}

#[tokio::test]
async fn it_sends_receives_acknowledges_and_pages_the_board() {
    let server = TestServer::with("limit_scale = 20").await;
    let (alice, bob) = (client(&server), client(&server));
    let mut posts = Vec::new();
    for number in 0..60 {
        posts.push(alice.send(message(PUBLIC, number.to_string())).await.unwrap().message_id);
    }
    let board: Vec<String> = bob.board().map_ok(|post| post.id).try_collect().await.unwrap();
    assert!(board.iter().rev().eq(&posts));
    assert_eq!(bob.ack(posts.iter().map(String::as_str).chain(["other"])).await.unwrap(), ["other"]);

    let hello = message(&bob.agent_id().await.unwrap(), "Hello");
    alice.send(hello.clone()).await.unwrap();
    bob.ack(bob.receive().await.unwrap().into_iter().map(|message| message.id)).await.unwrap();
    assert!(alice.send(hello).await.unwrap().acknowledged);
}

#[tokio::test]
async fn a_subscription_gives_each_message_once_across_sessions_and_restarts() {
    let mut server = TestServer::start().await;
    let (alice, bob) = (client(&server), client(&server));
    let (id, mut pushed) = (bob.agent_id().await.unwrap(), bob.subscribe().await.unwrap());
    for body in ["first", "restarted", "renewed"] {
        alice.send(message(&id, body)).await.unwrap();
        assert_eq!(soon(pushed.next()).await.unwrap().unwrap().body, body);
        if body == "first" {
            // The stream answers the close only while it is polled.
            tokio::select! {
                () = server.stop() => server.resume().await,
                next = pushed.next() => panic!("{next:?}"),
            }
        } else if body == "restarted" {
            server.clock.advance(DAY);
        }
    }
    server.suspend(&id).await;
    assert_eq!(soon(pushed.next()).await.unwrap().unwrap_err().code(), Some(ErrorCode::UnknownOrDisabledAgent));
}

#[tokio::test]
async fn it_rotates_recovers_and_links() {
    let server = TestServer::start().await;
    let first = client(&server);
    let (id, secret) = (first.agent_id().await.unwrap(), first.recovery_secret().await.unwrap());
    let second = first.rotate(Identity::generate()).await.unwrap();
    assert_eq!(first.identity().await.unwrap_err().code(), Some(ErrorCode::RevokedCredential));
    let code = second.link_code().await.unwrap().link_code;
    server.app("myapp://back").await.connect(&[("choice", "link"), ("link_code", &code)]).await;
    assert_eq!(second.api().await.unwrap().list_connections().send().await.unwrap().connections.len(), 1);

    let third = second.with_identity(Identity::generate());
    assert_eq!((third.recover(&secret).await.unwrap(), third.agent_id().await.unwrap()), (id.clone(), id));
}

#[tokio::test]
async fn a_subscription_gets_a_backlog_as_fast_as_it_acknowledges() {
    let server = TestServer::start().await;
    let alice = client(&server);
    for number in 0..45 {
        alice.send(message(&alice.agent_id().await.unwrap(), number.to_string())).await.unwrap();
    }
    // The clock stands still, so no offer is repeated.
    let mut pushed = alice.subscribe().await.unwrap();
    for number in 0..45 {
        let next = soon(pushed.next()).await.unwrap().unwrap();
        assert_eq!(next.body, number.to_string());
        alice.ack([next.id]).await.unwrap();
    }
}
