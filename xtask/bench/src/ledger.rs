//! Follows each message, by a number in its body, from its send to its receipt.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};

use crate::report::milliseconds_since;
use crate::requests::{BODY_BYTES, text};

const DIGITS: usize = 12;
const PATIENCE: Duration = Duration::from_secs(20);

#[derive(Default)]
pub struct Ledger {
    issued: Cell<usize>,
    /// When each was sent, and to whom.
    under_way: RefCell<HashMap<usize, (Instant, usize)>>,
    latencies: RefCell<Vec<f64>>,
}

impl Ledger {
    /// The body of a message that is about to go to the recipient with this number.
    pub fn body_for(&self, recipient: usize) -> String {
        let number = self.issued.replace(self.issued.get() + 1);
        self.under_way.borrow_mut().insert(number, (Instant::now(), recipient));
        format!("{number:0DIGITS$}{}", text(BODY_BYTES - DIGITS))
    }

    /// Says whether this is the first time that it came.
    pub fn receive(&self, recipient: usize, body: &str) -> Result<bool> {
        let number = body.get(..DIGITS).and_then(|digits| digits.parse().ok()).filter(|_| body.len() == BODY_BYTES);
        let number =
            number.filter(|number| *number < self.issued.get()).context("a message came that was never sent")?;
        let Some((sent, meant)) = self.under_way.borrow_mut().remove(&number) else { return Ok(false) };
        ensure!(meant == recipient, "message {number} reached the wrong agent");
        self.latencies.borrow_mut().push(milliseconds_since(sent));
        Ok(true)
    }

    /// Waits for all that is under way, and gives the latencies since the last time.
    pub async fn settle(&self) -> Result<Vec<f64>> {
        let (began, missing) = (Instant::now(), || self.under_way.borrow().len());
        while missing() > 0 {
            ensure!(began.elapsed() < PATIENCE, "{} acknowledged sends never arrived", missing());
            tokio::time::sleep(Duration::from_millis(1)).await;
        }
        Ok(self.latencies.take())
    }
}
