//! Every operation on every entrance, on a large store and on a tenth of it.

mod ann;
mod call;
mod credentials;
mod expiry;
mod mrp;
mod one;
mod store;
mod suite;

use anyhow::{Result, ensure};

use crate::report::{AtMost, Comparison};
use crate::requests::Contract;
use crate::{Flags, model};
use store::Store;
use suite::{ALLOWED_SLOWDOWN, Suite};

const AGENTS: usize = 100_000;

pub async fn run(flags: &Flags) -> Result<Vec<Comparison>> {
    let ((mock, settings), agents) = (model::start().await?, flags.scaled(AGENTS).max(1000));
    let settings = settings + "\nwebhooks.allow = ['127.0.0.1']";
    let stores = [Store::fill(flags, &settings, agents / 10).await?, Store::fill(flags, &settings, agents).await?];
    println!("Each cell is the median in ms on the smaller store, that on the larger, and their ratio.\n");

    let mut suites = [Contract::Mrp, Contract::Ann, Contract::One].map(|contract| Suite::new(flags, &stores, contract));
    let [on_mrp, on_ann, on_one] = &mut suites;
    mrp::time(on_mrp, &mock).await;
    ann::time(on_ann).await;
    credentials::time(on_ann).await;
    one::time(on_one).await;
    for suite in &mut suites {
        suite.time_documents().await;
        suite.print();
    }

    let mut comparisons = Vec::new();
    if let Some(worst) = suites.iter().flat_map(Suite::slowdowns).max_by(f64::total_cmp) {
        let title = "the worst slowdown on ten times the store";
        comparisons.push(Comparison::new(title, vec![worst], "×", Some(AtMost(ALLOWED_SLOWDOWN))));
    }
    if flags.picks("expiry") {
        comparisons.push(expiry::measure(flags, &stores[1]).await?);
    }
    let faults = Vec::from_iter(suites.iter().flat_map(Suite::faults));
    ensure!(faults.is_empty(), "\n- {}", faults.join("\n- "));
    Ok(comparisons)
}
