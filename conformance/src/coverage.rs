//! Fails a run in which some documented operation or status was never seen.

use relayard_specs::document::operations;

use crate::report::{Report, Verdict};
use crate::target::Target;

pub fn check(target: &Target, report: &mut Report) {
    let (reached, excused) = (target.reached.borrow(), target.excused.borrow());
    for operation in operations(&target.document) {
        let key = |status: u16| (operation.id().to_owned(), status);
        let unseen = operation.responses().map(|(status, _)| status).filter(|status| !reached.contains(&key(*status)));
        let (skipped, missed): (Vec<u16>, Vec<u16>) = unseen.partition(|status| excused.contains(&key(*status)));
        let verdict = match (&missed[..], &skipped[..]) {
            ([], []) => Verdict::Passed,
            ([], _) => Verdict::Skipped(format!("only skipped cases reach {skipped:?}")),
            _ => Verdict::Failed(format!("no case reached {missed:?}")),
        };
        report.record(target.spec.name, &format!("{} shows every documented status", operation.id()), verdict);
    }
}
