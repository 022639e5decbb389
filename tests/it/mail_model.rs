//! Random sends, polls, acknowledgements and waits, checked against a list.

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use crate::support::{Agent, DAY, TestServer, eventually};

struct Letter {
    id: String,
    from: usize,
    to: usize,
    thread: Option<&'static str>,
    answers: Option<&'static str>,
    expires_at: u64,
    delivered: bool,
}

impl Letter {
    fn status(&self, now: u64) -> Option<&'static str> {
        match (self.delivered, now < self.expires_at) {
            (true, live) => live.then_some("delivered"),
            (false, true) => Some("sent"),
            (false, false) => (now < self.expires_at + 7 * DAY).then_some("expired"),
        }
    }
}

/// The ids on every page.
async fn all_pages(agent: &Agent, target: &str) -> Vec<String> {
    let (mut ids, mut cursor) = (Vec::new(), String::new());
    loop {
        let page = agent.get(&format!("{target}&cursor={cursor}")).await.ok();
        ids.extend(
            page["messages"].as_array().unwrap().iter().map(|one| one["message_id"].as_str().unwrap().to_owned()),
        );
        assert_eq!(page["has_more"], !page["next_cursor"].is_null());
        let Value::String(next) = &page["next_cursor"] else { return ids };
        cursor.clone_from(next);
    }
}

#[tokio::test]
async fn the_mailbox_behaves_as_a_list_does() {
    for seed in 0..3 {
        let mut random = StdRng::seed_from_u64(seed);
        let server = TestServer::with("limit_scale = 100").await;
        let agents: [Agent; 3] = server.agents();
        let (mut letters, mut now) = (Vec::<Letter>::new(), 0);
        for step in 0..250 {
            let (me, other, limit) = (random.random_range(0..3), random.random_range(0..3), random.random_range(1..6));
            let [thread, answers] = [(); 2].map(|()| *[None, Some("a"), Some("b")].choose(&mut random).unwrap());
            match random.random_range(0..10) {
                0..4 => {
                    let lifetime = *[1, DAY, 3 * DAY, 30 * DAY].choose(&mut random).unwrap();
                    let fields =
                        json!({"body": step, "thread_id": thread, "in_reply_to": answers, "expires_in": lifetime});
                    let id = agents[me].send(&agents[other], fields).await;
                    letters.push(Letter {
                        id,
                        from: me,
                        to: other,
                        thread,
                        answers,
                        expires_at: now + lifetime,
                        delivered: false,
                    });
                }
                4..7 => {
                    let status = *["sent", "delivered", "expired"].choose(&mut random).unwrap();
                    let (sender, ack) =
                        (random.random_bool(0.3).then_some(other), *["auto", "manual"].choose(&mut random).unwrap());
                    let sender_key = sender.map_or("", |sender| &agents[sender].key);
                    let filters =
                        format!("status={status}&sender_key={sender_key}&in_reply_to={}", answers.unwrap_or_default());
                    let mut expected = Vec::new();
                    for letter in
                        letters.iter_mut().filter(|letter| letter.to == me && letter.status(now) == Some(status))
                    {
                        if sender.is_none_or(|sender| letter.from == sender)
                            && (answers.is_none() || letter.answers == answers)
                        {
                            expected.push(letter.id.clone());
                            letter.delivered |= status == "sent" && ack == "auto";
                        }
                    }
                    let found =
                        all_pages(&agents[me], &format!("/v1/messages?limit={limit}&ack={ack}&{filters}")).await;
                    assert_eq!(found, expected, "seed {seed}, step {step}");
                }
                7 => {
                    let mine =
                        |letter: &&Letter| [letter.from, letter.to].contains(&me) && letter.status(now).is_some();
                    let expected = letters
                        .iter()
                        .filter(mine)
                        .filter(|letter| letter.thread == Some("a"))
                        .map(|letter| letter.id.clone());
                    let found = all_pages(&agents[me], &format!("/v1/messages/threads/a?limit={limit}")).await;
                    assert_eq!(found, Vec::from_iter(expected), "seed {seed}, step {step}");
                }
                8 if !letters.is_empty() => {
                    let index = random.random_range(0..letters.len());
                    let letter = &mut letters[index];
                    let known = letter.to == me && now < letter.expires_at;
                    let reply = agents[me].ack(&[&letter.id, &letter.id]).await;
                    assert_eq!(reply["unknown"] == json!([]), known, "seed {seed}, step {step}");
                    letter.delivered |= known;
                }
                _ => {
                    let seconds = *[1, DAY, 2 * DAY].choose(&mut random).unwrap();
                    server.clock.advance(seconds);
                    now += seconds;
                }
            }
        }
        server.clock.advance(30 * DAY);
        eventually("every byte is accounted for", async || server.status().await.stored_bytes == 0).await;
    }
}
