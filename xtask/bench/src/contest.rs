//! Interleaved runs of several kinds of request, beside a peer's.

use std::net::SocketAddr;
use std::time::Duration;

use anyhow::{Context, Result};

use crate::load::{self, Request};
use crate::process::Process;
use crate::{Flags, quantile, table};

pub const CONNECTIONS: usize = 64;
const WARM_UP: Duration = Duration::from_secs(2);
/// Lets a server finish what it has put off, on its own account and not during the next one's run.
const SETTLE: Duration = Duration::from_millis(1200);

pub struct Contender<'a> {
    name: &'static str,
    address: SocketAddr,
    process: Process,
    request: Box<dyn Fn(usize) -> Result<Request> + 'a>,
    /// Rate, p50, p99 and CPU of each run.
    figures: [Vec<f64>; 4],
    pub acknowledged: usize,
}

impl<'a> Contender<'a> {
    pub fn new(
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

/// Prints a table. Ratios are to the contender that follows the first `ours`, if there is one.
pub async fn run(flags: &Flags, title: &str, contenders: &mut [Contender<'_>], ours: usize) -> Result<()> {
    for contender in &mut *contenders {
        contender.measure(CONNECTIONS, WARM_UP).await?;
    }
    for run in 1..=flags.runs {
        for contender in &mut *contenders {
            let figures = contender.measure(CONNECTIONS, Duration::from_secs(flags.seconds)).await?;
            eprintln!("run {run} of {}: {}, {:.0} a second", flags.runs, contender.name, figures[0]);
            contender.figures.iter_mut().zip(figures).for_each(|(runs, figure)| runs.push(figure));
        }
    }

    let peer_rates = contenders.get(ours).map(|peer| peer.figures[0].clone());
    let mut results =
        table(&[title, "a second", "ratio", "lowest ratio", "p50 ms", "p99 ms", "CPU µs each", "p50 ms, 1 connection"]);
    for contender in &mut *contenders {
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
    Ok(())
}
