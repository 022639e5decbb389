//! Tables, and results beside their targets.

use std::time::Instant;

pub use Target::{AtLeast, AtMost};

#[derive(Clone, Copy)]
pub enum Target {
    AtLeast(f64),
    AtMost(f64),
}

pub struct Comparison {
    pub name: String,
    /// One for each round.
    values: Vec<f64>,
    unit: &'static str,
    target: Option<Target>,
}

impl Comparison {
    pub fn new(name: impl Into<String>, values: Vec<f64>, unit: &'static str, target: Option<Target>) -> Self {
        Self { name: name.into(), values, unit, target }
    }

    /// Within each round, since the machine's speed drifts and the stores grow.
    pub fn ratio(name: impl Into<String>, own: &[f64], other: &[f64], target: Option<Target>) -> Self {
        Self::new(name, own.iter().zip(other).map(|(own, other)| own / other).collect(), "×", target)
    }

    pub fn measured(&self) -> String {
        self.show(median(&self.values))
    }

    pub fn target(&self) -> String {
        match self.target {
            Some(AtLeast(least)) => format!("≥ {}", self.show(least)),
            Some(AtMost(most)) => format!("≤ {}", self.show(most)),
            None => String::new(),
        }
    }

    /// How many times better than its target it is.
    pub fn margin(&self) -> Option<f64> {
        let measured = median(&self.values);
        self.target.map(|target| match target {
            AtLeast(least) => measured / least,
            AtMost(most) => most / measured.max(f64::MIN_POSITIVE),
        })
    }

    fn show(&self, value: f64) -> String {
        figure(value) + self.unit
    }
}

pub fn print(comparisons: &[Comparison]) {
    let mut results = Table::new(&["comparison", "measured", "range of the rounds", "target", "met"]);
    for each in comparisons {
        let range = [0.0, 1.0].map(|share| figure(quantile(&each.values, share))).join(" to ");
        let range = if each.values.len() > 1 { range } else { String::new() };
        let met = each.margin().map_or("", |margin| if margin >= 1.0 { "yes" } else { "**no**" });
        results.row(&each.name, [each.measured(), range, each.target(), met.to_owned()]);
    }
    results.print();
}

pub struct Table(comfy_table::Table);

impl Table {
    pub fn new(header: &[&str]) -> Self {
        let mut table = comfy_table::Table::new();
        table.load_style(comfy_table::presets::ASCII_MARKDOWN).set_header(header);
        Self(table)
    }

    pub fn row(&mut self, name: &str, cells: impl IntoIterator<Item = String>) {
        self.0.add_row([name.to_owned()].into_iter().chain(cells));
    }

    pub fn print(self) {
        if !self.0.is_empty() {
            println!("{}\n", self.0);
        }
    }
}

/// About three digits. What is not a number was not measured.
pub fn figure(value: f64) -> String {
    match value.abs() {
        100.0.. => format!("{value:.0}"),
        10.0.. => format!("{value:.1}"),
        0.0.. => format!("{value:.2}"),
        _ => String::new(),
    }
}

pub fn milliseconds_since(began: Instant) -> f64 {
    began.elapsed().as_secs_f64() * 1000.0
}

pub fn median(values: &[f64]) -> f64 {
    quantile(values, 0.5)
}

/// The value that this share of `values` lies below.
pub fn quantile(values: &[f64], share: f64) -> f64 {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    let Some(last) = sorted.len().checked_sub(1) else { return f64::NAN };
    let place = last as f64 * share;
    sorted[place.floor() as usize].midpoint(sorted[place.ceil() as usize])
}
