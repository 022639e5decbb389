//! Responses from a model that answers at once, interleaved with the peer's, and the cost of a streamed delta.

use anyhow::{Result, ensure};
use serde_json::json;

use crate::contest::Contest;
use crate::model::{self, AT_LENGTH, DELTAS, WORD};
use crate::report::{AtLeast, AtMost, Comparison};
use crate::requests::{self, BODY_BYTES, Contract, text};
use crate::server::Server;
use crate::{Flags, load, peer};

const PATH: &str = "/one/v1/responses";

fn row(name: &str, store: bool) -> String {
    format!("{name}, store: {store}")
}

pub async fn run(flags: &Flags) -> Result<Vec<Comparison>> {
    let (upstream, settings) = model::start().await?;
    let (server, peer) = (Server::start(flags, &settings).await?, peer::agentic_api(flags, &upstream).await?);
    let token = &server.agent(Contract::One).await?.token;
    let (streamed, whole_answer) = (format!("relayard, streaming {DELTAS} deltas"), WORD.repeat(DELTAS));

    let mut contest = Contest::new(flags);
    for store in [false, true] {
        let turn = move || json!({"model": "omega-agent", "input": text(BODY_BYTES), "store": store});
        contest.enter_http(&row("relayard", store), server.process, &server.pool, move |_| {
            requests::post(token, PATH, &turn())
        });
        if let Some(peer) = &peer {
            contest.enter_http(&row("agentic-api", store), peer.process, &peer.pool, move |_| {
                requests::plain("POST", "/v1/responses", turn().to_string())
            });
        }
    }
    contest.enter(&streamed, Some(server.process), async |connections, length| {
        let turn = json!({"model": "omega-agent", "input": AT_LENGTH, "store": false, "stream": true});
        load::closed(connections, length, async |_| {
            let reply = server.pool.call(requests::post(token, PATH, &turn)?).await?;
            let last = str::from_utf8(&reply.body)?.rsplit_once("event: response.completed");
            ensure!(last.is_some_and(|(_, event)| event.contains(&whole_answer)), "a stream lost some of its answer");
            Ok(reply.milliseconds)
        })
        .await
    });
    contest.run("responses").await?;

    let (kept, bytes) =
        (contest.done(|name| name == row("relayard", true)), server.status().await?.stored_bytes as usize);
    ensure!(bytes >= kept * BODY_BYTES && (kept > 0 || bytes == 0), "{kept} stored responses take {bytes} bytes");

    let beside_peer = [(false, 2.0), (true, 10.0)].map(|(store, least)| {
        let title = format!("responses with store: {store}, to agentic-api's");
        contest.compare(&title, &row("relayard", store), &row("agentic-api", store), Some(AtLeast(least)))
    });
    // The turn's own cost is shared among its deltas.
    let per_delta = contest.figures(&streamed, |run| run.cpu_microseconds / DELTAS as f64);
    let per_delta = per_delta.map(|runs| Comparison::new("CPU for a streamed delta", runs, " µs", Some(AtMost(5.0))));
    Ok(beside_peer.into_iter().chain([per_delta]).flatten().collect())
}
