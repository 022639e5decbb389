//! The verdicts, as a table and as JUnit XML.

use std::fmt;
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::Result;
use quick_junit::{NonSuccessKind, TestCase, TestCaseStatus, TestSuite};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    Passed,
    Failed(String),
    Skipped(String),
}

#[derive(Debug)]
pub struct Case {
    pub contract: &'static str,
    pub name: String,
    pub verdict: Verdict,
    duration: Duration,
}

#[derive(Debug, Default)]
pub struct Report {
    pub cases: Vec<Case>,
}

impl Report {
    /// Runs a case, whose error is its failure.
    pub(crate) async fn add(
        &mut self,
        contract: &'static str,
        name: &str,
        case: impl Future<Output = Result<Verdict>>,
    ) -> Verdict {
        let began = Instant::now();
        let verdict = case.await.unwrap_or_else(|error| Verdict::Failed(format!("{error:#}")));
        self.cases.push(Case { contract, name: name.to_owned(), verdict: verdict.clone(), duration: began.elapsed() });
        verdict
    }

    pub(crate) fn record(&mut self, contract: &'static str, name: &str, verdict: Verdict) {
        self.cases.push(Case { contract, name: name.to_owned(), verdict, duration: Duration::ZERO });
    }

    pub fn failures(&self) -> impl Iterator<Item = &Case> {
        self.cases.iter().filter(|case| matches!(case.verdict, Verdict::Failed(_)))
    }

    pub fn write_junit(&self, file: &Path) -> Result<()> {
        let mut report = quick_junit::Report::new("conformance");
        for cases in self.cases.chunk_by(|one, next| one.contract == next.contract) {
            let mut suite = TestSuite::new(cases[0].contract);
            suite.add_test_cases(cases.iter().map(Case::junit));
            report.add_test_suite(suite);
        }
        if let Some(folder) = file.parent() {
            std::fs::create_dir_all(folder)?;
        }
        Ok(std::fs::write(file, report.to_string()?)?)
    }
}

impl Case {
    fn junit(&self) -> TestCase {
        let mut status = match self.verdict {
            Verdict::Passed => TestCaseStatus::success(),
            Verdict::Failed(_) => TestCaseStatus::non_success(NonSuccessKind::Failure),
            Verdict::Skipped(_) => TestCaseStatus::skipped(),
        };
        if let Verdict::Failed(reason) | Verdict::Skipped(reason) = &self.verdict {
            status.set_message(reason);
        }
        let mut case = TestCase::new(&self.name, status);
        case.set_classname(self.contract).set_time(self.duration);
        case
    }
}

impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let width = self.cases.iter().map(|case| case.name.len()).max().unwrap_or(0);
        writeln!(out, "{:8}  {:width$}  result", "contract", "case")?;
        let mut passed = 0;
        for case in &self.cases {
            let result = match &case.verdict {
                Verdict::Passed => "ok".to_owned(),
                Verdict::Failed(reason) => format!("FAILED: {reason}"),
                Verdict::Skipped(reason) => format!("skipped: {reason}"),
            };
            passed += usize::from(case.verdict == Verdict::Passed);
            // A reason may quote the server, which must not drive the terminal.
            writeln!(out, "{:8}  {:width$}  {}", case.contract, case.name, result.replace(char::is_control, " "))?;
        }
        let failed = self.failures().count();
        writeln!(out, "\n{passed} passed, {failed} failed, {} skipped", self.cases.len() - passed - failed)
    }
}
