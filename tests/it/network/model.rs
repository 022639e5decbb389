//! Random operations through MRP and ANN, checked against a list of letters, and each reply against its contract.

use std::collections::BTreeSet;
use std::path::PathBuf;

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use relayard_client::Identity;
use relayard_conformance::Judge;
use serde_json::{Value, json};

use crate::support::{Agent, DAY, HOUR, Member, Reply, TestServer, text};

const PEOPLE: usize = 4;

struct Person {
    agent: Agent,
    old_key: Option<String>,
    /// Once anybody has been shown it.
    id: Option<String>,
    session: Option<Member>,
    is_registered: bool,
    has_profile: bool,
    is_suspended: bool,
    is_closed: bool,
    blocks: BTreeSet<usize>,
}

struct Letter {
    id: String,
    from: usize,
    from_key: String,
    to: usize,
    body: Value,
    /// How an ANN sender named its recipient.
    ann_name: Option<String>,
    expires_at: u64,
    is_delivered: bool,
    is_noticed: bool,
}

impl Letter {
    /// `None` if it does not fit ANN.
    fn as_text(&self) -> Option<String> {
        Some(self.body.as_str().map_or(self.body.to_string(), str::to_owned)).filter(|text| text.len() <= 4096)
    }
}

struct World {
    server: TestServer,
    judges: [Judge; 2],
    people: [Person; PEOPLE],
    letters: Vec<Letter>,
    now: u64,
}

fn judged(judge: &Judge, operation: &str, sent: String, reply: Reply) -> Reply {
    let verdict = judge.check(operation, sent.into(), reply.status, reply.headers.clone(), reply.bytes.clone());
    verdict.unwrap_or_else(|fault| panic!("{operation}: {fault:#}"));
    reply
}

impl World {
    async fn new() -> Self {
        let server = TestServer::with("limit_scale = 100").await;
        let reference = std::env::var_os("TEST_REFERENCE").map(PathBuf::from);
        let people = server.agents().map(|agent| Person {
            agent,
            old_key: None,
            id: None,
            session: None,
            is_registered: false,
            has_profile: false,
            is_suspended: false,
            is_closed: false,
            blocks: BTreeSet::new(),
        });
        let judges =
            [relayard_specs::MRP, relayard_specs::ANN].map(|spec| Judge::new(spec, reference.as_deref()).unwrap());
        Self { server, judges, people, letters: Vec::new(), now: 0 }
    }

    async fn mrp(&mut self, me: usize, operation: &str, (method, target): (&str, &str), body: Value) -> Reply {
        let (person, body) = (&mut self.people[me], if body.is_null() { String::new() } else { body.to_string() });
        person.has_profile |= !person.is_suspended;
        let target = target.replace("{own}", &person.agent.key);
        judged(&self.judges[0], operation, body.clone(), person.agent.call(method, &target, body).await)
    }

    async fn member(&mut self, me: usize) -> Member {
        let person = &mut self.people[me];
        if person.session.is_none() {
            let registered = self.server.post("/v1/register", json!({"public_key": person.agent.key})).await.ok();
            assert_eq!(registered["created"], !std::mem::replace(&mut person.is_registered, true));
            assert_eq!(registered["agent_id"], *person.id.get_or_insert(text(&registered["agent_id"])));
            person.session = Some(self.server.join(&person.agent.identity).await);
        }
        person.session.clone().unwrap()
    }

    async fn ann(&mut self, me: usize, operation: &str, path: &str, body: Value) -> Reply {
        let reply = self.member(me).await.post(path, body.clone()).await;
        judged(&self.judges[1], operation, body.to_string(), reply)
    }

    fn refuses(&self, to: usize, from: usize) -> bool {
        self.people[to].is_closed || self.people[to].blocks.contains(&from)
    }

    fn record(&mut self, reply: Reply, (from, to): (usize, usize), body: Value, ann_name: Option<String>) {
        let (id, from_key) = (text(&reply.ok()["message_id"]), self.people[from].agent.key.clone());
        let (expires_at, is_delivered, is_noticed) = (self.now + DAY, false, false);
        self.letters.push(Letter { id, from, from_key, to, body, ann_name, expires_at, is_delivered, is_noticed });
    }

    fn waiting(&mut self, me: usize) -> impl Iterator<Item = &mut Letter> {
        let now = self.now;
        self.letters.iter_mut().filter(move |letter| letter.to == me && !letter.is_delivered && now < letter.expires_at)
    }

    async fn send_on_mrp(&mut self, me: usize, to: usize, body: Value, by_old_key: bool) {
        let old_key = self.people[to].old_key.clone().filter(|_| by_old_key);
        let key = old_key.as_ref().unwrap_or(&self.people[to].agent.key);
        let fields = json!({"recipient_key": key, "body": body, "expires_in": DAY});
        let reply = self.mrp(me, "sendMessage", ("POST", "/v1/messages"), fields).await;
        match () {
            _ if old_key.is_some() => reply.invalid("recipient_key"),
            _ if self.refuses(to, me) => _ = reply.refused(403, "acl_denied"),
            _ => self.record(reply, (me, to), body, None),
        }
    }

    async fn send_on_ann(&mut self, me: usize, to: usize, body: String, naming: u8) {
        let Person { agent, id, old_key, .. } = &self.people[to];
        let name = [id.clone(), old_key.clone(), None][naming as usize].clone().unwrap_or(agent.key.clone());
        let fields = json!({"client_id": body, "recipient": name, "body": body});
        let reply = self.ann(me, "agent_send_message", "/v1/messages", fields).await;
        let other = &self.people[to];
        let is_active = (other.is_registered || other.has_profile) && !other.is_suspended;
        if is_active && !self.refuses(to, me) && other.old_key.as_ref() != Some(&name) {
            self.record(reply, (me, to), json!(body), Some(name));
        } else {
            reply.failed(400, "unknown_recipient");
        }
    }

    async fn poll_on_mrp(&mut self, me: usize, limit: usize) {
        let page =
            self.mrp(me, "pollMessages", ("GET", &format!("/v1/messages?limit={limit}")), Value::Null).await.ok();
        let seen = |one: &Value| json!([one["message_id"], one["sender_key"], one["body"]]);
        let expected = self.waiting(me).take(limit).map(|letter| {
            letter.is_delivered = true;
            json!([letter.id, letter.from_key, letter.body])
        });
        assert_eq!(Vec::from_iter(page["messages"].as_array().unwrap().iter().map(seen)), Vec::from_iter(expected));
    }

    async fn read_on_ann(&mut self, me: usize, acknowledging: usize) {
        let taken = self.waiting(me).filter(|letter| !letter.is_noticed).take(acknowledging).map(|letter| {
            (letter.is_noticed, letter.is_delivered) = (true, letter.as_text().is_some());
            letter.id.clone()
        });
        let ack = Value::from_iter(taken);
        let read = self.ann(me, "agent_get_inbox", "/v1/inbox", json!({"ack": ack})).await.ok();
        let left = self.waiting(me).filter(|letter| !letter.is_noticed).take(20);
        let left = Vec::from_iter(left.map(|letter| (letter.id.clone(), letter.from, letter.as_text())));
        let shown = read["messages"].as_array().unwrap();
        assert_eq!((&read["acknowledged"], shown.len()), (&ack, left.len()));
        for (shown, (id, from, body)) in shown.iter().zip(left) {
            assert_eq!(shown["id"], id);
            assert_eq!(shown["sender"], *self.people[from].id.get_or_insert(text(&shown["sender"])));
            match body {
                Some(body) => assert_eq!(shown["body"], body),
                None => assert!(text(&shown["body"]).contains(&format!("GET /v1/messages/{id}"))),
            }
        }
    }

    /// Both contracts must tell its sender the same.
    async fn check_delivery(&mut self, index: usize) {
        let Letter { id, from, is_delivered, ann_name, body, .. } = &self.letters[index];
        let (me, is_delivered, target) = (*from, *is_delivered, format!("/v1/messages/{id}/status"));
        if let Some(name) = ann_name {
            let retry = json!({"client_id": body, "recipient": name, "body": body});
            let sent = self.ann(me, "agent_send_message", "/v1/messages", retry).await.ok();
            assert_eq!((&sent["duplicate"], &sent["acknowledged"]), (&json!(true), &json!(is_delivered)));
        }
        let status = self.mrp(me, "getMessageStatus", ("GET", &target), Value::Null).await.ok();
        assert_eq!(status["status"], if is_delivered { "delivered" } else { "sent" });
    }

    async fn toggle_block(&mut self, me: usize, other: usize) {
        let (entry, person) = (format!("/acl/{}", self.people[other].agent.key), &mut self.people[me]);
        if person.blocks.insert(other) {
            person.agent.own("PUT", &entry, json!({"entry_type": "block"})).await.ok();
        } else {
            person.agent.own("DELETE", &entry, Value::Null).await.ok();
            person.blocks.remove(&other);
        }
        person.has_profile = true;
    }

    async fn rotate(&mut self, me: usize) {
        let new = Identity::generate();
        self.member(me).await.rotate(&new).await.ok();
        let person = &mut self.people[me];
        (person.old_key, person.agent, person.session) =
            (Some(person.agent.key.clone()), person.agent.with_identity(new), None);
    }

    async fn delete(&mut self, me: usize) {
        self.mrp(me, "deleteAgent", ("DELETE", "/v1/agents/{own}"), Value::Null).await.ok();
        let person = &mut self.people[me];
        (person.is_registered, person.has_profile, person.is_closed, person.session) = (false, false, false, None);
        person.blocks.clear();
        self.letters.retain(|letter| letter.to != me);
    }

    /// A suspended agent is refused on both contracts, and is then let off.
    async fn reinstate(&mut self, me: usize) {
        self.mrp(me, "pollMessages", ("GET", "/v1/messages"), Value::Null).await.refused(403, "agent_suspended");
        let person = &mut self.people[me];
        if let Some(member) = &person.session {
            member.inbox(json!({})).await.failed(401, "unknown_or_disabled_agent");
        }
        self.server.unsuspend(&person.agent.key).await;
        person.is_suspended = false;
    }

    async fn step(&mut self, random: &mut StdRng, step: usize) {
        let (me, other) = (random.random_range(0..PEOPLE), random.random_range(0..PEOPLE));
        if self.people[me].is_suspended {
            return self.reinstate(me).await;
        }
        match random.random_range(0..40) {
            0..9 => {
                let bodies = [
                    json!(format!("\"{step}\"")),
                    json!({"n": step}),
                    json!("é".repeat(2048)),
                    json!("é".repeat(2049)),
                ];
                self.send_on_mrp(me, other, bodies.choose(random).unwrap().clone(), random.random_bool(0.1)).await;
            }
            9..18 => self.send_on_ann(me, other, format!("n{step}"), random.random_range(0..3)).await,
            18..22 => self.poll_on_mrp(me, random.random_range(1..4)).await,
            22..28 => self.read_on_ann(me, random.random_range(0..3)).await,
            28..33 => {
                let is_live =
                    |index: &usize| self.letters[*index].from == me && self.now < self.letters[*index].expires_at;
                if let Some(index) = Vec::from_iter((0..self.letters.len()).filter(is_live)).choose(random) {
                    self.check_delivery(*index).await;
                }
            }
            33 | 34 if me != other => self.toggle_block(me, other).await,
            35 => {
                self.people[me].is_closed = random.random_bool(0.4);
                let policy = json!({"inbox_policy": if self.people[me].is_closed { "closed" } else { "blocklist" }});
                self.mrp(me, "updateAgent", ("PATCH", "/v1/agents/{own}"), policy).await.ok();
            }
            36 => self.rotate(me).await,
            37 => self.delete(me).await,
            38 => {
                self.server.suspend(&self.people[me].agent.key).await;
                self.people[me].is_suspended = true;
            }
            _ => {
                self.server.clock.advance(13 * HOUR);
                self.now += 13 * HOUR;
                self.people.iter_mut().for_each(|person| person.session = None);
            }
        }
    }
}

#[tokio::test]
async fn both_contracts_show_one_mailbox() {
    for seed in 0..4 {
        let (mut random, mut world) = (StdRng::seed_from_u64(seed), World::new().await);
        for step in 0..300 {
            println!("seed {seed}, step {step}");
            world.step(&mut random, step).await;
        }
        assert!(world.letters.iter().any(|letter| letter.is_delivered), "the run proved nothing");
    }
}
