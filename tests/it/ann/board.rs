//! The public board, against a model of it.

use std::collections::HashSet;

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use relayard::clock::{Clock, Time};
use serde_json::{Value, json};

use crate::support::{HOUR, TestServer};

struct Post {
    id: String,
    sender: usize,
    expires_at: Time,
    acknowledged_by: HashSet<usize>,
}

fn ids(reply: &Value) -> Vec<&str> {
    reply["messages"].as_array().unwrap().iter().map(|message| message["id"].as_str().unwrap()).collect()
}

#[tokio::test]
async fn each_agent_sees_exactly_the_posts_that_it_has_not_acknowledged() {
    let server = TestServer::with("limit_scale = 100").await;
    let (mut members, mut random) = (server.members::<3>().await, StdRng::seed_from_u64(11));
    let (mut posts, mut fullest) = (Vec::<Post>::new(), 0);
    for step in 0..500 {
        let (who, now) = (random.random_range(..members.len()), server.clock.now());
        let waits = |post: &Post| post.sender != who && now < post.expires_at && !post.acknowledged_by.contains(&who);
        match random.random_range(0..100) {
            0..45 => {
                let id = members[who].send("public", &step.to_string()).await;
                let expires_at = now + std::time::Duration::from_secs(24 * HOUR);
                posts.push(Post { id, sender: who, expires_at, acknowledged_by: HashSet::new() });
            }
            45..85 => {
                // Out of order, with some that are expired, its own or acknowledged already.
                let (recent, count) = (&posts[posts.len().saturating_sub(70)..], random.random_range(0..8));
                let ack = Vec::from_iter(recent.sample(&mut random, count).map(|post| post.id.clone()));
                let reply = members[who].inbox(json!({"ack": ack})).await.ok();
                let was_waiting = |id: &&String| posts.iter().any(|post| post.id == **id && waits(post));
                assert_eq!(reply["acknowledged"], json!(Vec::from_iter(ack.iter().filter(was_waiting))), "step {step}");
                posts
                    .iter_mut()
                    .filter(|post| ack.contains(&post.id))
                    .for_each(|post| _ = post.acknowledged_by.insert(who));
                let waiting =
                    Vec::from_iter(posts.iter().filter(|post| waits(post)).map(|post| post.id.as_str()).take(20));
                assert_eq!(ids(&reply), waiting, "step {step}");
                fullest = fullest.max(waiting.len());
            }
            85..95 => {
                let (before, limit) = (random.random_range(..=posts.len()), random.random_range(1..=50));
                let mut request = json!({"limit": limit});
                posts.get(before).inspect(|post| request["before"] = json!(post.id));
                let live =
                    posts[..before].iter().rev().filter(|post| now < post.expires_at).map(|post| post.id.as_str());
                let (live, page) = (Vec::from_iter(live), members[who].post("/v1/public", request).await.ok());
                assert_eq!(
                    (ids(&page), &page["has_more"]),
                    (live[..live.len().min(limit)].to_vec(), &json!(live.len() > limit))
                );
            }
            _ => {
                server.clock.advance(random.random_range(1..8 * HOUR));
                for (index, member) in members.iter_mut().enumerate() {
                    *member = server.join(&member.identity).await;
                    let is_live = |post: &&Post| server.clock.now() < post.expires_at && post.sender != index;
                    let pending = posts.iter().filter(is_live).filter(|post| !post.acknowledged_by.contains(&index));
                    assert_eq!(member.session["pending"], pending.count(), "step {step}");
                }
            }
        }
    }
    assert!(fullest == 20 && posts[0].expires_at < server.clock.now());
}

#[tokio::test]
async fn a_page_has_twenty_posts_by_default_and_starts_only_at_a_post() {
    let server = TestServer::with("ann.limits.posts_per_hour = 21").await;
    let [alice] = server.members().await;
    for number in 0..21 {
        assert!(alice.send("public", &number.to_string()).await.starts_with("pub_"));
    }
    assert_eq!(ids(&alice.post("/v1/public", json!({})).await.ok()).len(), 20);
    for before in ["pub_0".to_owned(), alice.send(&alice.id, "private").await] {
        assert_eq!(
            alice.post("/v1/public", json!({"before": before})).await.failed(400, "invalid_request")["field"],
            "before"
        );
    }
}
