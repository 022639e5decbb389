//! Compares a reply with an example, and keeps what the reply teaches about placeholders.

use std::collections::BTreeMap;
use std::mem::discriminant;

use anyhow::{Context, Result, anyhow, bail, ensure};
use relayard_client::Identity;
use relayard_specs::examples::{Placeholders, fill, placeholder};
use serde_json::{Map, Value, json};

/// The placeholders' values in one scenario.
#[derive(Clone)]
pub struct Bindings<'a> {
    declared: &'a Placeholders,
    agents: BTreeMap<String, Identity>,
    values: Map<String, Value>,
}

impl<'a> Bindings<'a> {
    pub fn fresh(declared: &'a Placeholders) -> Self {
        let agents = BTreeMap::from_iter(declared.agents.keys().map(|name| (name.clone(), Identity::generate())));
        let mut values =
            Map::from_iter(agents.iter().map(|(name, identity)| (name.clone(), json!(identity.public_key()))));
        for (name, sample) in &declared.unique {
            values.insert(
                name.clone(),
                json!(format!("{}-{:08x}", sample.as_str().unwrap_or_default(), rand::random::<u32>())),
            );
        }
        Self { declared, agents, values }
    }

    /// For a request out of its scenario, which has taught it nothing.
    pub fn with_samples(mut self) -> Self {
        self.values.extend(self.declared.learned.clone());
        self
    }

    pub fn agent(&self, name: &str) -> Result<Identity> {
        self.agents.get(name).cloned().with_context(|| format!("no agent is called {name}"))
    }

    pub fn lacks_session(&self, name: &str) -> bool {
        self.declared.sessions.contains_key(name) && !self.values.contains_key(name)
    }

    pub fn set(&mut self, name: &str, value: impl Into<Value>) {
        self.values.insert(name.to_owned(), value.into());
    }

    pub fn fill(&self, value: &Value) -> Result<Value> {
        fill(value, &|name| self.values.get(name)).map_err(|name| anyhow!("no earlier reply has given ${name}"))
    }

    /// Objects may have more fields than `expected`; with `among_others`, arrays may have more items.
    pub fn compare(&mut self, path: &str, expected: &Value, actual: &Value, among_others: bool) -> Result<()> {
        if let Some(name) = placeholder(expected) {
            return self.compare_placeholder(path, name, actual);
        }
        match (expected, actual) {
            (Value::Object(fields), Value::Object(_)) => fields.iter().try_for_each(|(name, field)| {
                self.compare(&format!("{path}.{name}"), field, &actual[name], among_others)
            }),
            (Value::Array(wanted), Value::Array(found)) if among_others => wanted.iter().try_for_each(|item| {
                let present = found.iter().any(|other| self.clone().compare(path, item, other, true).is_ok());
                present.then_some(()).with_context(|| format!("{path} has no item like {item}"))
            }),
            (Value::Array(wanted), Value::Array(found)) => {
                ensure!(wanted.len() == found.len(), "{path} has {} items, not {}", found.len(), wanted.len());
                let mut pairs = wanted.iter().zip(found).enumerate();
                pairs.try_for_each(|(index, (item, other))| {
                    self.compare(&format!("{path}[{index}]"), item, other, false)
                })
            }
            _ if expected == actual => Ok(()),
            _ => bail!("{path} is {actual}, not {expected}"),
        }
    }

    fn compare_placeholder(&mut self, path: &str, name: &str, actual: &Value) -> Result<()> {
        if let Some(known) = self.values.get(name) {
            ensure!(known == actual, "{path} is {actual}, not {known} (${name})");
            return Ok(());
        }
        let sample = self.declared.sample(name).with_context(|| format!("no placeholder is called {name}"))?;
        ensure!(discriminant(sample) == discriminant(actual), "{path} is {actual}, which is not like {sample}");
        if self.declared.learned.contains_key(name) {
            self.values.insert(name.to_owned(), actual.clone());
        }
        Ok(())
    }

    /// Whether `expected` is, or stands for, a number.
    pub fn is_numeric(&self, expected: &Value) -> bool {
        placeholder(expected).and_then(|name| self.declared.sample(name)).unwrap_or(expected).is_number()
    }
}
