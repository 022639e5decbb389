//! Authenticated, durable sends, interleaved with the peer's.

use std::net::SocketAddr;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use rand::distr::{Alphanumeric, SampleString};
use relayard_client::mrp::signing;
use relayard_client::{Identity, admin, ann};
use serde_json::json;

use crate::load::{self, Request};
use crate::process::Process;
use crate::{Flags, peer, quantile, table};

const CONNECTIONS: usize = 64;
const RECIPIENTS: usize = 1000;
const BODY_BYTES: usize = 256;
const WARM_UP: Duration = Duration::from_secs(2);
/// Lets a server finish what it has put off, on its own account and not during the next one's run.
const SETTLE: Duration = Duration::from_millis(1200);

struct Contender<'a> {
    name: &'static str,
    address: SocketAddr,
    process: Process,
    request: Box<dyn Fn(usize) -> Result<Request> + 'a>,
    /// Rate, p50, p99 and CPU of each run.
    figures: [Vec<f64>; 4],
    acknowledged: usize,
}

impl<'a> Contender<'a> {
    fn new(
        name: &'static str,
        address: SocketAddr,
        process: Process,
        request: impl Fn(usize) -> Result<Request> + 'a,
    ) -> Self {
        Self { name, address, process, request: Box::new(request), figures: Default::default(), acknowledged: 0 }
    }

    async fn measure(&mut self, connections: usize, length: Duration) -> Result<[f64; 4]> {
        let cpu_before = self.process.cpu_time()?;
        let run = load::run(self.address, connections, length, &self.request).await.context(self.name)?;
        tokio::time::sleep(SETTLE).await;
        let (count, cpu) = (run.latencies.len() as f64, self.process.cpu_time()? - cpu_before);
        self.acknowledged += run.latencies.len();
        let latency = |share| quantile(&run.latencies, share);
        Ok([count / run.elapsed.as_secs_f64(), latency(0.5), latency(0.99), cpu.as_micros() as f64 / count])
    }

    fn medians(&self) -> [f64; 4] {
        self.figures.each_ref().map(|runs| quantile(runs, 0.5))
    }
}

fn body() -> String {
    Alphanumeric.sample_string(&mut rand::rng(), BODY_BYTES)
}

fn ordered_id() -> String {
    uuid::Uuid::now_v7().simple().to_string()
}

fn random_id() -> String {
    format!("{:032x}", rand::random::<u128>())
}

fn post(path: &str, body: String) -> Result<Request> {
    Ok(http::Request::post(path).header("host", "127.0.0.1").body(body.into())?)
}

fn signed_send(sender: &Identity, recipients: &[Identity], with_client_id: bool) -> Result<Request> {
    let mut send = json!({"recipient_key": recipients[rand::random_range(..RECIPIENTS)].public_key(), "body": body()});
    if with_client_id {
        send["client_id"] = json!(ordered_id());
    }
    let send = send.to_string();
    let signature =
        signing::headers(sender, "POST", "/v1/messages", &sender.fresh_timestamp(), &signing::digest(send.as_bytes()));
    let mut request = post("/mrp/v1/messages", send)?;
    request.headers_mut().extend(signature);
    Ok(request)
}

fn note(recipients: &[String], client_id: String) -> serde_json::Value {
    json!({"client_id": client_id, "recipient": recipients[rand::random_range(..RECIPIENTS)], "body": body()})
}

fn over_http(token: &str, note: serde_json::Value) -> Result<Request> {
    let mut request = post("/v1/messages", note.to_string())?;
    request.headers_mut().insert("authorization", format!("Bearer {token}").parse()?);
    Ok(request)
}

fn over_mcp(token: &str, mut note: serde_json::Value) -> Result<Request> {
    note["session_token"] = json!(token);
    let (headers, body) = crate::tools::mcp_call("agent_send_message", note);
    let mut request = post("/mcp", body)?;
    request.headers_mut().extend(headers);
    Ok(request)
}

pub async fn run(flags: &Flags) -> Result<()> {
    let (server, ntfy) = (flags.start_server().await?, peer::start(flags).await?);
    let identities = |count| Vec::from_iter(std::iter::repeat_with(Identity::generate).take(count));
    let (senders, recipients) = (&identities(CONNECTIONS), &identities(RECIPIENTS));
    let address = server.listening;
    let process = Process::of(&server.process)?;

    let (gateway, mut tokens, mut ids) =
        (ann::Client::new(&server.ann_url, Identity::generate())?, Vec::new(), Vec::new());
    for sender in senders {
        tokens.push(gateway.with_identity(sender.clone()).session_token().await?);
    }
    for recipient in recipients {
        ids.push(gateway.with_identity(recipient.clone()).register(None).await?.agent_id);
    }
    let mut contenders = vec![
        Contender::new("ANN", address, process, |own| over_http(&tokens[own], note(&ids, ordered_id()))),
        Contender::new("ANN, over MCP", address, process, |own| over_mcp(&tokens[own], note(&ids, ordered_id()))),
        Contender::new("ANN, random client ids", address, process, |own| {
            over_http(&tokens[own], note(&ids, random_id()))
        }),
        Contender::new("MRP", address, process, |own| signed_send(&senders[own], recipients, false)),
        Contender::new("MRP, with client_id", address, process, |own| signed_send(&senders[own], recipients, true)),
    ];
    let ours = contenders.len();
    if let Some(ntfy) = &ntfy {
        let publish = |_| post(&format!("/topic{}", rand::random_range(..RECIPIENTS)), body());
        contenders.push(Contender::new("ntfy, tuned", ntfy.address, Process::of(&ntfy.process)?, publish));
    }

    for contender in &mut contenders {
        contender.measure(CONNECTIONS, WARM_UP).await?;
    }
    for run in 1..=flags.runs {
        for contender in &mut contenders {
            let figures = contender.measure(CONNECTIONS, Duration::from_secs(flags.seconds)).await?;
            eprintln!("run {run} of {}: {}, {:.0} a second", flags.runs, contender.name, figures[0]);
            contender.figures.iter_mut().zip(figures).for_each(|(runs, figure)| runs.push(figure));
        }
    }

    let peer_rates = contenders.get(ours).map(|peer| peer.figures[0].clone());
    let mut results = table(&[
        "256-byte sends",
        "a second",
        "ratio",
        "lowest ratio",
        "p50 ms",
        "p99 ms",
        "CPU µs each",
        "p50 ms, 1 connection",
    ]);
    for contender in &mut contenders {
        let ([rate, p50, p99, cpu], alone) = (contender.medians(), contender.measure(1, WARM_UP).await?[1]);
        // Within each round, since the peer slows as its store grows.
        let ratios = peer_rates
            .as_ref()
            .map(|theirs| Vec::from_iter(contender.figures[0].iter().zip(theirs).map(|(own, peer)| own / peer)));
        let ratio = |share| ratios.as_ref().map_or("-".into(), |ratios| format!("{:.1}", quantile(ratios, share)));
        let figures = [
            format!("{rate:.0}"),
            ratio(0.5),
            ratio(0.0),
            format!("{p50:.1}"),
            format!("{p99:.1}"),
            format!("{cpu:.0}"),
            format!("{alone:.2}"),
        ];
        results.add_row([contender.name.to_owned()].into_iter().chain(figures));
    }
    println!("{results}\n");

    let acknowledged: usize = contenders[..ours].iter().map(|contender| contender.acknowledged).sum();
    let stored = admin::client(&server.admin_url, &server.admin_token)?.get_status().send().await?.messages;
    ensure!(stored == acknowledged as i64, "{acknowledged} sends were acknowledged, and {stored} are stored");
    println!("All {stored} acknowledged sends are stored. The server now holds {:.1} MiB.\n", process.resident_mib()?);
    if ntfy.is_none() {
        println!("ntfy is not installed, so there is no ratio. To get it: {}\n", peer::HOW_TO_INSTALL);
    }
    Ok(())
}
