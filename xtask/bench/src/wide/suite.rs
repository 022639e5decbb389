//! Times one contract's operations, a call at a time, on each store in turn.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use anyhow::Result;
use futures_util::future::LocalBoxFuture;
use relayard_client::Identity;
use relayard_specs::document::operations;

use super::call::{self, Call, Entrance, call, document_of};
use super::store::{Store, timed};
use crate::Flags;
use crate::report::{Table, figure, median};
use crate::requests::Contract;
use crate::socket::Socket;

pub const ALLOWED_SLOWDOWN: f64 = 2.0;
const MOST_CALLS: usize = 21;
const FEWEST_CALLS: usize = 7;
/// A slow operation gets fewer calls.
const TIME_EACH: Duration = Duration::from_millis(250);

/// Boxed, so that the timing is compiled once and not for each row.
trait Step<T> {
    fn on<'a>(&'a self, store: &'a Store) -> LocalBoxFuture<'a, Result<T>>;
}

impl<T, F: AsyncFn(&Store) -> Result<T>> Step<T> for F {
    fn on<'a>(&'a self, store: &'a Store) -> LocalBoxFuture<'a, Result<T>> {
        Box::pin(async move { self(store).await })
    }
}

/// The medians on the smaller store and the larger.
type Cell = Option<[f64; 2]>;

pub struct Suite<'a> {
    pub flags: &'a Flags,
    stores: &'a [Store; 2],
    contract: Contract,
    rows: Vec<(String, [Cell; Entrance::NAMES.len()])>,
    covered: HashSet<&'static str>,
    failures: Vec<String>,
}

impl<'a> Suite<'a> {
    pub fn new(flags: &'a Flags, stores: &'a [Store; 2], contract: Contract) -> Self {
        Self { flags, stores, contract, rows: Vec::new(), covered: HashSet::new(), failures: Vec::new() }
    }

    /// Times an operation on each entrance that it has. `prepare` runs before every call, and is not timed.
    pub async fn operation(&mut self, row: &str, id: &'static str, prepare: impl AsyncFn(&Store) -> Result<Call>) {
        self.time_calls(row, id, None, &prepare).await;
    }

    /// For an operation whose other entrances need more than its arguments.
    pub async fn over_http(&mut self, row: &str, id: &'static str, prepare: impl AsyncFn(&Store) -> Result<Call>) {
        self.time_calls(row, id, Some(&[Entrance::Http]), &prepare).await;
    }

    /// `time` makes one call, and gives its milliseconds.
    pub async fn through_client(&mut self, row: &str, time: impl AsyncFn(&Store) -> Result<f64>) {
        self.time(row, Entrance::Client, &time).await;
    }

    /// `prepare` gives the agent and the words after `relayard agent`.
    pub async fn command(
        &mut self,
        row: &str,
        input: &[u8],
        prepare: impl AsyncFn(&Store) -> Result<(Identity, String)>,
    ) {
        let (flags, prepare): (_, &dyn Step<_>) = (self.flags, &prepare);
        let time = async |store: &Store| {
            let (agent, words) = prepare.on(store).await?;
            store.command(flags, &agent, &words, input).await
        };
        self.time(row, Entrance::CommandLine, &time).await;
    }

    pub async fn command_of_alice(&mut self, row: &str, words: &str, input: &[u8]) {
        self.command(row, input, async |store| Ok((store.alice.identity.clone(), words.to_owned()))).await;
    }

    pub async fn time_connecting(&mut self, row: &str) {
        let contract = self.contract;
        let connect = async |store: &Store| {
            let agent = if contract == Contract::One { &store.owner } else { &store.alice };
            timed(Socket::signed_in(store.server.pool.address, contract, agent)).await
        };
        self.covered.insert("connectWebSocket");
        self.time(row, Entrance::Socket, &connect).await;
    }

    /// Whatever else can be fetched with no arguments.
    pub async fn time_documents(&mut self) {
        for operation in operations(document_of(self.contract)) {
            if operation.method == "get"
                && operation.parameters().count() == 0
                && !self.covered.contains(operation.id())
            {
                self.operation(&format!("get `{}`", operation.path), operation.id(), async |_| Ok(call())).await;
            }
        }
    }

    async fn time_calls(&mut self, row: &str, id: &'static str, only: Option<&[Entrance]>, prepare: &dyn Step<Call>) {
        let contract = self.contract;
        let operation = match call::operation(contract, id) {
            Ok(operation) => operation,
            Err(error) => return self.failures.push(error.to_string()),
        };
        self.covered.insert(id);
        for &entrance in only.unwrap_or(Entrance::all_of(&operation)) {
            let time = async |store: &Store| prepare.on(store).await?.time(store, contract, operation, entrance).await;
            self.time(row, entrance, &time).await;
        }
    }

    async fn time(&mut self, row: &str, entrance: Entrance, step: &dyn Step<f64>) {
        let name = format!("{}: {row}", self.contract.name());
        if !self.flags.picks(&name) {
            return;
        }
        let place = self.rows.iter().position(|(other, _)| other == row).unwrap_or_else(|| {
            eprintln!("{name}");
            self.rows.push((row.to_owned(), Default::default()));
            self.rows.len() - 1
        });
        let (began, mut times) = (Instant::now(), [Vec::new(), Vec::new()]);
        while times[0].len() < if began.elapsed() < TIME_EACH { MOST_CALLS } else { FEWEST_CALLS } {
            for (store, times) in self.stores.iter().zip(&mut times) {
                match step.on(store).await {
                    Ok(milliseconds) => times.push(milliseconds),
                    Err(error) => {
                        return self
                            .failures
                            .push(format!("{name}, {}: {error:#}", Entrance::NAMES[entrance as usize]));
                    }
                }
            }
        }
        self.rows[place].1[entrance as usize] = Some(times.map(|times| median(&times)));
    }

    pub fn slowdowns(&self) -> impl Iterator<Item = f64> {
        self.rows.iter().flat_map(|(_, cells)| cells).flatten().map(|[smaller, larger]| larger / smaller)
    }

    /// The calls that failed, and the operations in the specs that have no row.
    pub fn faults(&self) -> impl Iterator<Item = String> {
        let missing = operations(document_of(self.contract)).filter(|operation| !self.covered.contains(operation.id()));
        let missing = missing.map(|operation| format!("{}: no row times {}", self.contract.name(), operation.id()));
        self.failures.iter().cloned().chain(missing)
    }

    pub fn print(&self) {
        let show = |[smaller, larger]: [f64; 2]| {
            let cell = format!("{} / {}, {:.1}×", figure(smaller), figure(larger), larger / smaller);
            if larger / smaller > ALLOWED_SLOWDOWN { format!("**{cell}**") } else { cell }
        };
        let mut table = Table::new(&[&[self.contract.name()], &Entrance::NAMES[..]].concat());
        for (row, cells) in &self.rows {
            table.row(row, cells.map(|cell| cell.map(show).unwrap_or_default()));
        }
        table.print();
    }
}
