//! Checks one of our specs against a contract that is published as a guide: its paths, its tools and its error table.

use relayard_specs::codes::Codes;
use relayard_specs::document::{self, operations};
use serde_json::Value;

/// Each path, tool or code in `guide` that `ours` lacks or changes.
pub fn gaps(guide: &str, ours: &Value) -> Vec<String> {
    let mut gaps = Vec::new();
    let is_in_path = |character: char| character.is_ascii_alphanumeric() || "/._-".contains(character);
    let words = guide.split([' ', '(', '\n']).map(|word| word.split(|one| !is_in_path(one)).next().unwrap_or_default());
    for path in words.map(|word| word.trim_end_matches('.')).filter(|word| word.starts_with('/')) {
        if !operations(ours).any(|operation| operation.path == path || operation.path.starts_with(&format!("{path}/")))
        {
            gaps.push(format!("{path} is missing"));
        }
    }
    let (cells, codes) = (Vec::from_iter(guide.split('|').map(str::trim)), Codes::of(ours));
    let mut rows = 0;
    for pair in cells.windows(2) {
        let statuses: Result<Vec<u16>, _> = pair[1].split(", ").map(str::parse).collect();
        if let Ok(statuses) = statuses {
            rows += 1;
            let status_of = |code| codes.as_ref()?.codes.get(code)?.status;
            let wrong =
                pair[0].split(", ").filter(|code| status_of(*code).is_none_or(|status| !statuses.contains(&status)));
            gaps.extend(wrong.map(|code| format!("{code} does not have the status {}", pair[1])));
        } else if pair[0].starts_with("agent_") && pair[1].contains(" /") {
            rows += 1;
            let route =
                document::operation(ours, pair[0]).map(|tool| format!("{} {}", tool.method.to_uppercase(), tool.path));
            gaps.extend((route.as_deref() != Some(pair[1])).then(|| format!("{} is not {}", pair[0], pair[1])));
        }
    }
    gaps.extend((rows == 0).then(|| "the guide has no table of tools or errors".to_owned()));
    gaps
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kind_of_drift_is_a_gap() {
        let ours = relayard_specs::ANN.document();
        let guide = "Read [it](/v1/tools). | agent_identity | GET /v1/identity | | poll_limit, rate_limited | 429 |";
        assert_eq!(gaps(guide, &ours), [""; 0]);
        for (from, to, complaint) in [
            ("/v1/tools", "/v1/kit", "/v1/kit is missing"),
            ("GET", "POST", "agent_identity is not POST /v1/identity"),
            ("poll_limit", "poll_cap", "poll_cap does not have the status 429"),
            (", rate_limited | 429", " | 400", "poll_limit does not have the status 400"),
            ("|", "", "the guide has no table of tools or errors"),
        ] {
            assert_eq!(gaps(&guide.replace(from, to), &ours), [complaint]);
        }
    }
}
