//! The generated route tables' rows, and matching against them.

use http::Method;

use super::{Refusal, Schema};

pub struct Operation {
    pub id: &'static str,
    pub method: Method,
    pub path: &'static str,
    /// The schemes that each admit a caller.
    pub security: &'static [&'static str],
    pub statuses: &'static [u16],
    pub rate: Option<&'static str>,
    /// Whether pages on any origin may call it. If it is a GET, HEAD works too.
    pub cors: bool,
    /// An object with a property for each parameter.
    pub parameters: Schema,
    pub body: BodyRule,
}

pub enum BodyRule {
    /// Whatever is sent is ignored.
    None,
    Json {
        max_bytes: u64,
        schema: Schema,
        /// No body is then `{}`.
        optional: bool,
        /// Whether it may be a form instead.
        or_form: bool,
    },
    Form {
        max_bytes: u64,
        schema: Schema,
    },
    Stream {
        max_bytes: u64,
    },
}

fn variable(segment: &str) -> Option<&str> {
    segment.strip_prefix('{')?.strip_suffix('}')
}

impl Operation {
    fn takes(&self, method: &Method) -> bool {
        self.method == method || (self.cors && self.method == Method::GET && method == Method::HEAD)
    }

    /// How well the still percent-encoded `path` fits, if at all. A literal beats a variable, the earlier the more.
    fn fit(&self, path: &str) -> Option<u64> {
        let (mut given, mut score) = (path.split('/'), 0);
        for wanted in self.path.split('/') {
            let (segment, literal) = (given.next()?, variable(wanted).is_none());
            if if literal { segment != wanted } else { segment.is_empty() } {
                return None;
            }
            score = score << 1 | u64::from(literal);
        }
        given.next().is_none().then_some(score)
    }

    /// The variables' names, and their segments in `path`.
    pub fn variables<'a>(&self, path: &'a str) -> impl Iterator<Item = (&'static str, &'a str)> {
        self.path.split('/').zip(path.split('/')).filter_map(|(wanted, segment)| Some((variable(wanted)?, segment)))
    }
}

pub fn has_path(operations: &[Operation], path: &str) -> bool {
    operations.iter().any(|operation| operation.fit(path).is_some())
}

/// The index of the operation for this request.
pub fn find<'a>(operations: &'a [Operation], method: &Method, path: &str) -> Result<usize, Refusal> {
    // A path with no variables fits best, and most requests have one.
    if let Some(index) = operations.iter().position(|operation| operation.path == path && operation.takes(method)) {
        return Ok(index);
    }
    let with_method = operations.iter().enumerate().filter(|(_, operation)| operation.takes(method));
    if let Some((_, index)) = with_method.filter_map(|(index, operation)| Some((operation.fit(path)?, index))).max() {
        return Ok(index);
    }
    let fitting = operations.iter().filter(|operation| operation.fit(path).is_some());
    let methods =
        |operation: &'a Operation| [&operation.method, &Method::HEAD].into_iter().filter(|one| operation.takes(one));
    let allowed = std::collections::BTreeSet::from_iter(fitting.flat_map(methods).map(Method::as_str));
    Err(match allowed.is_empty() {
        true => Refusal::NotFound { elsewhere: None },
        false => Refusal::MethodNotAllowed { allowed: Vec::from_iter(allowed).join(", ") },
    })
}
