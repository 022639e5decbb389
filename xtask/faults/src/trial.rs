//! One part's run: its folder, its randomness and its findings.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::path::PathBuf;

use anyhow::Result;
use rand::rngs::StdRng;

use crate::checker::{self, Kind, Violation};
use crate::history::Event;
use crate::mark::Role;
use crate::rig::Server;
use crate::workload::{Workload, model};

pub struct Trial<'a> {
    pub flags: &'a crate::Flags,
    pub folder: PathBuf,
    pub rng: StdRng,
    pub figures: Vec<String>,
    pub faults: Vec<String>,
}

impl Trial<'_> {
    /// The first in a short round, and otherwise the second.
    pub fn pick<T>(&self, short: T, full: T) -> T {
        if self.flags.short { short } else { full }
    }

    pub fn note(&mut self, figure: impl Display) {
        self.figures.push(figure.to_string());
    }

    /// A fault after which the part can go on.
    pub fn require(&mut self, holds: bool, fault: impl Display) {
        if !holds {
            self.faults.push(fault.to_string());
        }
    }

    /// The same, for a step that can fail.
    pub fn check<T>(&mut self, step: Result<T>) -> Option<T> {
        step.inspect_err(|error| self.faults.push(format!("{error:#}"))).ok()
    }

    pub fn require_bounded_memory(&mut self, server: &Server, most_mib: f64) -> Result<()> {
        let peak = server.process()?.peak_mib()?;
        self.note(format!("memory peaked at {peak:.0} MiB"));
        self.require(peak <= most_mib, format!("memory passed {most_mib} MiB"));
        Ok(())
    }

    /// A server with a folder of this name, and a model. It does not run yet.
    pub async fn server(&self, name: &str) -> Result<Server> {
        Server::new(&self.flags.server.canonicalize()?, self.folder.join(name), &model::start().await?)
    }

    /// Starts `server`, and the workload on it.
    pub async fn begin(&mut self, server: &mut Server) -> Result<Workload> {
        server.start().await?;
        Workload::start(server, &server.wire()?, &mut self.rng).await
    }

    /// Ends the workload, and holds its history to the promise.
    pub async fn judge(&mut self, server: &mut Server, workload: Workload) -> Result<Vec<Event>> {
        self.judge_excusing(server, workload, |_| false).await
    }

    pub async fn judge_excusing(
        &mut self,
        server: &mut Server,
        mut workload: Workload,
        is_excused: fn(&Violation) -> bool,
    ) -> Result<Vec<Event>> {
        server.check_alive()?;
        self.check(workload.stop().await);
        let history = workload.audit().await?;
        let lines = String::from_iter(history.iter().map(|event| format!("{event:?}\n")));
        std::fs::write(self.folder.join("history"), lines)?;
        let accepted = history.iter().filter(|event| matches!(event, Event::Accepted { .. })).count();
        let failed = history.iter().filter(|event| matches!(event, Event::Failed { .. })).count();
        self.note(format!("{accepted} accepted writes checked, among {failed} failed attempts"));

        let mut kinds: BTreeMap<(Kind, Role), Vec<Violation>> = BTreeMap::new();
        for violation in checker::check(&history).into_iter().filter(|violation| !is_excused(violation)) {
            kinds.entry((violation.kind, violation.by)).or_default().push(violation);
        }
        for ((kind, by), violations) in kinds {
            let Violation { mark, detail, .. } = &violations[0];
            let subject = mark.map_or("a request".into(), |mark| format!("{mark:?}"));
            self.faults.push(format!("{} {kind:?} at {by:?}, such as {subject}: {detail}", violations.len()));
        }
        server.check_alive().map(|()| history)
    }
}
