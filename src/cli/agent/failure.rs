//! An error, as one harmless line that names its cause.

use anyhow::{Error, anyhow};
use relayard_client::printable;

use super::output::ReaderLeft;

/// What a shell reports for a program that SIGPIPE ended.
const CLOSED_PIPE: i32 = 141;

pub fn explain(error: Error) -> Error {
    if error.is::<ReaderLeft>() {
        std::process::exit(CLOSED_PIPE);
    }
    anyhow!(printable::line(&causes(&error)))
}

/// The layers of an HTTP failure say nothing that its address and its last cause do not.
pub fn causes(error: &Error) -> String {
    let mut causes = Vec::new();
    for cause in error.chain() {
        if let Some(http) = cause.downcast_ref::<reqwest::Error>() {
            causes.extend(http.url().map(|url| url.origin().ascii_serialization()));
            causes.push(error.root_cause().to_string());
            break;
        }
        causes.push(cause.to_string());
    }
    crate::cli::explain_certificate(&causes.join(": "))
}
