use futures_util::{StreamExt, stream};
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use relayard::clock::Clock;
use relayard_client::Timestamp;
use serde_json::{Value, json};

use crate::support::{Agent, TestServer, eventually};

async fn publish(agent: &Agent, name: &str, capabilities: Value) {
    agent
        .own("PATCH", "", json!({"display_name": name, "visibility": "public", "capabilities": capabilities}))
        .await
        .ok();
}

/// The display names on every page.
async fn find(agent: &Agent, query: &[(&str, &str)]) -> Vec<String> {
    let query = form_urlencoded::Serializer::new(String::new()).extend_pairs(query).finish();
    let (mut names, mut cursor) = (Vec::new(), String::new());
    loop {
        let page = agent.get(&format!("/v1/discover?{query}&cursor={cursor}")).await.ok();
        names.extend(
            page["agents"].as_array().unwrap().iter().map(|one| one["display_name"].as_str().unwrap().to_owned()),
        );
        let Value::String(next) = &page["next_cursor"] else { return names };
        cursor.clone_from(next);
    }
}

#[tokio::test]
async fn a_search_is_plain_text_in_any_case_and_script() {
    let server = TestServer::start().await;
    let [alice, bob] = server.agents();
    let name = r#"Straße 100% "Élan"_\ ΣΟΦΟΣ İzmir"#;
    let capabilities = json!([
        {"name": "code_review", "description": "Reviews Rust, and 翻译文档", "tags": ["Code", "a b"]},
        {"name": "lint", "description": "x".repeat(1024), "tags": ["lint", "Code"]},
    ]);
    publish(&alice, name, capabilities).await;
    publish(&bob, "Strasbourg 1000", json!([])).await;
    let long_word = "x".repeat(1024);
    let hits = [
        ("name", "STRASSE"),
        ("name", "%"),
        ("name", "0% \"e\u{301}"),
        ("name", "_\\"),
        ("name", "σοφος"),
        ("q", "izmir"),
        ("q", "review LINT"),
        ("q", "élan, rust!"),
        ("q", "翻译"),
        ("q", &long_word),
        ("tag", "a b"),
    ];
    for pair in hits {
        assert_eq!(find(&bob, &[pair]).await, [name], "{pair:?}");
    }
    let misses = [
        ("name", "S_r"),
        ("name", "Str%1"),
        ("name", "'"),
        ("name", "\0"),
        ("q", "rev"),
        ("q", "rust OR go"),
        ("q", "*"),
        ("tag", "code"),
    ];
    for pair in misses {
        assert_eq!(find(&bob, &[pair]).await, [""; 0], "{pair:?}");
    }
    assert_eq!(find(&bob, &[("tag", "a b"), ("tag", "lint")]).await, [name]);
    let catalog =
        json!([{"tag": "Code", "agent_count": 1}, {"tag": "a b", "agent_count": 1}, {"tag": "lint", "agent_count": 1}]);
    assert_eq!(bob.get("/v1/capabilities").await.ok()["capabilities"], catalog);
    let many_words = Vec::from_iter((0..33).map(|number| format!("w{number}"))).join("+");
    assert!(bob.get(&format!("/v1/discover?q={many_words}")).await.refused(400, "bad_request").contains("at most 32"));
}

#[tokio::test]
async fn any_request_moves_an_agent_up_and_into_active_since() {
    let server = TestServer::start().await;
    let [alice, bob, carol] = server.agents();
    for (agent, name) in [(&alice, "agent a"), (&bob, "agent b")] {
        publish(agent, name, json!([])).await;
        server.clock.advance(10);
    }
    assert_eq!(find(&carol, &[("q", "agent")]).await, ["agent b", "agent a"]);
    alice.poll("").await.ok();
    let since = Timestamp::from(server.clock.now()).to_string();
    server.clock.advance(1);
    eventually("the poll counts", async || find(&carol, &[("q", "agent")]).await == ["agent a", "agent b"]).await;
    assert_eq!(find(&carol, &[("q", "agent"), ("active_since", &since)]).await, ["agent a"]);
}

#[tokio::test]
async fn the_index_agrees_with_a_scan_as_profiles_change() {
    let mut random = StdRng::seed_from_u64(4);
    let server = TestServer::start().await;
    let ([seeker], agents) = (server.agents(), server.agents::<8>());
    // The public profiles, the most recently changed last.
    let mut public: Vec<(usize, String, [&str; 2])> = Vec::new();
    let letters =
        |random: &mut StdRng, count| String::from_iter((0..count).map(|_| *['a', 'b'].choose(random).unwrap()));
    for _ in 0..100 {
        server.clock.advance(1);
        let index = random.random_range(0..agents.len());
        let (name, tags) = (letters(&mut random, 6), [(); 2].map(|()| *["x", "y", "z"].choose(&mut random).unwrap()));
        public.retain(|(other, ..)| *other != index);
        match random.random_range(0..6) {
            0 => drop(agents[index].own("PATCH", "", json!({"visibility": "private"})).await.ok()),
            1 => drop(agents[index].own("DELETE", "", Value::Null).await.ok()),
            _ => {
                publish(&agents[index], &name, json!([{"name": "n", "description": "", "tags": tags}])).await;
                public.push((index, name, tags));
            }
        }
        let length = random.random_range(1..6);
        let (part, tag) = (letters(&mut random, length), tags[0]);
        let tagged = Vec::from_iter(
            public.iter().rev().filter(|(_, _, tags)| tags.contains(&tag)).map(|(_, name, _)| name.clone()),
        );
        let catalog = seeker.get("/v1/capabilities").await.ok();
        let count = catalog["capabilities"].as_array().unwrap().iter().find(|entry| entry["tag"] == tag);
        assert_eq!(count.map(|entry| entry["agent_count"].clone()), (!tagged.is_empty()).then(|| json!(tagged.len())));
        let expected = Vec::from_iter(tagged.into_iter().filter(|name| name.contains(&part)));
        assert_eq!(find(&seeker, &[("tag", tag), ("name", &part), ("limit", "2")]).await, expected);
    }
}

#[tokio::test]
async fn a_term_that_most_agents_have_pages_through_them_all_once() {
    let server = TestServer::with("limit_scale = 10").await;
    let [seeker] = server.agents();
    let enrol = async |number: usize| {
        let ([agent], tag) = (server.agents(), if number < 1010 { "common" } else { "other" });
        publish(&agent, &number.to_string(), json!([{"name": "", "description": "", "tags": [tag]}])).await;
    };
    // The others are the most recently active, so the first page has to look past them.
    stream::iter(0..1150).for_each_concurrent(16, enrol).await;
    assert_eq!(find(&seeker, &[("tag", "common"), ("tag", "other")]).await, [""; 0]);
    let mut numbers = Vec::from_iter(
        find(&seeker, &[("tag", "common"), ("limit", "100")]).await.iter().map(|name| name.parse::<usize>().unwrap()),
    );
    numbers.sort_unstable();
    assert_eq!(numbers, Vec::from_iter(0..1010));
}
