//! Interleaved runs of several kinds of work, each as fast as it will go.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use futures_util::future::LocalBoxFuture;
use relayard_conformance::process::Process;

use crate::Flags;
use crate::load::{self, CONNECTIONS};
use crate::pool::{Pool, Request};
use crate::report::{Comparison, Table, Target, figure, median, quantile};

const BRIEFLY: Duration = Duration::from_secs(1);
/// Lets a server finish what it has put off, on its own account and not during the next one's run.
const SETTLE: Duration = Duration::from_millis(1200);

/// Works on this many connections for this long, and gives the latency of each piece of work.
trait Work {
    fn run(&self, connections: usize, length: Duration) -> LocalBoxFuture<'_, Result<Vec<f64>>>;
}

impl<F: AsyncFn(usize, Duration) -> Result<Vec<f64>>> Work for F {
    fn run(&self, connections: usize, length: Duration) -> LocalBoxFuture<'_, Result<Vec<f64>>> {
        Box::pin(self(connections, length))
    }
}

#[derive(Clone, Copy)]
pub struct Run {
    pub rate: f64,
    p50: f64,
    p99: f64,
    pub cpu_microseconds: f64,
}

struct Contender<'a> {
    name: String,
    process: Option<Process>,
    work: Box<dyn Work + 'a>,
    runs: Vec<Run>,
    done: usize,
}

pub struct Contest<'a> {
    flags: &'a Flags,
    contenders: Vec<Contender<'a>>,
}

impl Contender<'_> {
    async fn measure(&mut self, connections: usize, length: Duration) -> Result<(Run, f64)> {
        let cpu_time =
            |process: Option<Process>| process.map_or(Ok(f64::NAN), |own| anyhow::Ok(own.cpu_time()?.as_secs_f64()));
        let (cpu_before, own_before, began) = (cpu_time(self.process)?, Process::own().cpu_time()?, Instant::now());
        let latencies = self.work.run(connections, length).await.with_context(|| self.name.clone())?;
        let (count, elapsed) = (latencies.len() as f64, began.elapsed());
        let load_share = (Process::own().cpu_time()? - own_before).div_duration_f64(elapsed);
        self.done += latencies.len();
        tokio::time::sleep(SETTLE).await;
        let run = Run {
            rate: count / elapsed.as_secs_f64(),
            p50: median(&latencies),
            p99: quantile(&latencies, 0.99),
            cpu_microseconds: (cpu_time(self.process)? - cpu_before) * 1e6 / count,
        };
        Ok((run, load_share))
    }
}

impl<'a> Contest<'a> {
    pub fn new(flags: &'a Flags) -> Self {
        Self { flags, contenders: Vec::new() }
    }

    /// `process` is the one whose CPU and memory count.
    pub fn enter(
        &mut self,
        name: &str,
        process: Option<Process>,
        work: impl AsyncFn(usize, Duration) -> Result<Vec<f64>> + 'a,
    ) {
        if self.flags.picks(name) {
            self.contenders.push(Contender { name: name.into(), process, work: Box::new(work), runs: vec![], done: 0 });
        }
    }

    /// `request` is given the number of its connection.
    pub fn enter_http(
        &mut self,
        name: &str,
        process: Process,
        pool: &'a Pool,
        request: impl Fn(usize) -> Result<Request> + 'a,
    ) {
        self.enter(name, Some(process), async move |connections, length| {
            load::closed(connections, length, async |own| pool.time(request(own)?).await).await
        });
    }

    /// Prints a table of medians.
    pub async fn run(&mut self, title: &str) -> Result<()> {
        ensure!(!self.contenders.is_empty(), "--only names none of this part's rows");
        let Flags { runs, seconds, .. } = *self.flags;
        for contender in &mut self.contenders {
            contender.measure(CONNECTIONS, BRIEFLY).await?;
        }
        for round in 1..=runs {
            for contender in &mut self.contenders {
                let (run, load_share) = contender.measure(CONNECTIONS, Duration::from_secs(seconds)).await?;
                // Near 100%, it is the load that sets the rate.
                let (name, busy) = (&contender.name, load_share * 100.0);
                eprintln!("run {round} of {runs}: {name}, {:.0} a second, load generator {busy:.0}% busy", run.rate);
                contender.runs.push(run);
            }
        }

        let mut table =
            Table::new(&[title, "a second", "p50 ms", "p99 ms", "CPU µs each", "MiB", "p50 ms, 1 connection"]);
        for contender in &mut self.contenders {
            let alone = contender.work.run(1, BRIEFLY).await?;
            contender.done += alone.len();
            let of = |pick: fn(&Run) -> f64| median(&Vec::from_iter(contender.runs.iter().map(pick)));
            let memory = contender.process.map_or(Ok(f64::NAN), Process::resident_mib)?;
            let (rate, cpu) = (of(|run| run.rate), of(|run| run.cpu_microseconds));
            table.row(
                &contender.name,
                [rate, of(|run| run.p50), of(|run| run.p99), cpu, memory, median(&alone)].map(figure),
            );
        }
        table.print();
        Ok(())
    }

    /// One figure of each round, if this contender ran.
    pub fn figures(&self, name: &str, pick: impl Fn(&Run) -> f64) -> Option<Vec<f64>> {
        Some(self.contenders.iter().find(|contender| contender.name == name)?.runs.iter().map(pick).collect())
    }

    pub fn compare(&self, title: &str, own: &str, other: &str, target: Option<Target>) -> Option<Comparison> {
        let rates = |name| self.figures(name, |run| run.rate);
        Some(Comparison::ratio(title, &rates(own)?, &rates(other)?, target))
    }

    /// All the work that was done by the contenders with these names.
    pub fn done(&self, is_counted: impl Fn(&str) -> bool) -> usize {
        self.contenders.iter().filter(|contender| is_counted(&contender.name)).map(|contender| contender.done).sum()
    }
}
