//! One caller offers ten times the load that the server can take, without waiting for replies.
//!
//! A third of its requests are turns with thousands of words to index. They cost the server far more than the caller,
//! so that one machine can hold both.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use futures_util::future::join_all;
use serde_json::json;
use tokio::task::JoinSet;

use crate::clients::{Agent, Failure, HOG, Outcome, Owner, Wire};
use crate::trial::Trial;

const FACTOR: f64 = 10.0;
/// Enough to keep the server busy, when each waits for its reply.
const CALLERS: usize = 16;
const MOST_IN_FLIGHT: usize = 8192;
const LONGEST_WAIT: Duration = Duration::from_secs(10);
const MOST_MIB: f64 = 256.0;

pub async fn run(trial: &mut Trial<'_>) -> Result<()> {
    let mut server = trial.server("server").await?;
    let workload = trial.begin(&mut server).await?;
    let wire = Wire::new(server.address, HOG)?;
    let words = String::from_iter((0..6000).map(|word| format!("{word:x} ")));
    let hog = Arc::new(Hog { agent: Agent::join(&wire).await?, owner: server.owner("hog", &wire).await?, words });

    let capacity = hog.capacity(Duration::from_secs(trial.pick(3, 10))).await?;
    let duration = Duration::from_secs(trial.pick(6, 30));
    let (outcomes, longest) = tokio::join!(hog.flood(FACTOR * capacity, duration), workload.advance_for(duration));

    let (mut served, mut shed, mut others) = (0, 0, BTreeMap::<&Failure, usize>::new());
    for outcome in &outcomes {
        match outcome {
            Ok(()) => served += 1,
            Err(failure) if failure.is_shed() => shed += 1,
            Err(failure) => *others.entry(failure).or_default() += 1,
        }
    }
    let offered = outcomes.len() as f64 / duration.as_secs_f64();
    trial.note(format!(
        "it serves {capacity:.0} of these requests a second, and was offered {offered:.0} for {duration:?}"
    ));
    trial.note(format!("{served} were served and {shed} shed with Retry-After"));
    trial.require(offered >= 0.9 * FACTOR * capacity, "the load fell short of ten times");
    trial.require(shed > 0, "nothing was shed");
    trial.require(served > 0, "nothing was served");
    for (failure, count) in others {
        trial.require(false, format!("{count} were neither served nor shed: {failure}"));
    }
    if let Some(longest) = trial.check(longest) {
        trial.note(format!("other callers each wrote within {longest:.1?}"));
        trial.require(longest <= LONGEST_WAIT, format!("other callers waited more than {LONGEST_WAIT:?}"));
    }
    trial.require_bounded_memory(&server, MOST_MIB)?;
    workload.advance().await?;
    trial.judge(&mut server, workload).await.map(drop)
}

struct Hog {
    agent: Agent,
    owner: Owner,
    words: String,
}

impl Hog {
    /// They take turns among the three contracts.
    async fn request(&self, number: usize) -> Outcome<()> {
        let (agent, body) = (&self.agent, &self.words[..1024]);
        let client_id = relayard_client::new_client_id();
        match number % 3 {
            0 => drop(self.owner.say(&self.words, None).await?),
            1 => drop(agent.post("/v1/messages", &json!({"recipient_key": agent.key(), "body": body})).await?),
            _ => drop(
                agent
                    .ann("/v1/messages", &json!({"client_id": client_id, "recipient": agent.id, "body": body}))
                    .await?,
            ),
        }
        Ok(())
    }

    /// Requests served in a second. Each is repeated until it is, so that shedding does not change the mixture.
    async fn capacity(&self, duration: Duration) -> Result<f64> {
        let began = Instant::now();
        let caller = async |first: usize| {
            let mut served = 0;
            while began.elapsed() < duration {
                match self.request(first + served).await {
                    Ok(()) => served += 1,
                    Err(_) => tokio::time::sleep(Duration::from_millis(20)).await,
                }
            }
            served
        };
        let served: usize = join_all((0..CALLERS).map(caller)).await.into_iter().sum();
        ensure!(served > 0, "none of the hog's requests is served");
        Ok(served as f64 / began.elapsed().as_secs_f64())
    }

    async fn flood(self: &Arc<Self>, per_second: f64, duration: Duration) -> Vec<Outcome<()>> {
        let (began, mut in_flight, mut outcomes) = (Instant::now(), JoinSet::new(), Vec::new());
        while began.elapsed() < duration {
            tokio::time::sleep(Duration::from_millis(5)).await;
            outcomes.extend(std::iter::from_fn(|| in_flight.try_join_next()).flatten());
            let due = (began.elapsed().min(duration).as_secs_f64() * per_second) as usize;
            for number in outcomes.len() + in_flight.len()..due.min(outcomes.len() + MOST_IN_FLIGHT) {
                let hog = self.clone();
                in_flight.spawn(async move { hog.request(number).await });
            }
        }
        outcomes.extend(in_flight.join_all().await);
        outcomes
    }
}
