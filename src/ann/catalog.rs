//! What the spec says of the tools and the errors, read once.

use std::sync::LazyLock;

use relayard_specs::codes::Codes;
use relayard_specs::document::Operation;
use relayard_specs::tools::{self, Traits};
use serde_json::{Value, json};

use super::api::types::ToolEntry;

pub struct Tool {
    /// As /v1/tools shows it.
    pub entry: ToolEntry,
    /// Without `session_token`, for a caller that is signed in already.
    pub signed_in_schema: Value,
}

struct Catalog {
    tools: Vec<Tool>,
    codes: Codes,
}

static CATALOG: LazyLock<Catalog> = LazyLock::new(|| {
    let document = relayard_specs::ANN.document();
    let tools = tools::tools(&document).into_iter().map(describe).collect();
    Catalog { tools, codes: Codes::of(&document).expect("the build checked the examples against these") }
});

fn describe((operation, mut traits): (Operation, Traits)) -> Tool {
    let text = |key: &str| operation.definition[key].as_str().unwrap_or_default().to_owned();
    // Hosts take a tool that does not say so to be destructive, and to reach outside.
    for hint in ["destructiveHint", "openWorldHint", "readOnlyHint"] {
        traits.annotations.entry(hint).or_insert(json!(false));
    }
    let entry = ToolEntry {
        name: operation.id().to_owned(),
        title: text("summary"),
        description: text("description"),
        method: operation.method.to_uppercase(),
        path: operation.path.to_owned(),
        needs_session: !operation.security().is_empty(),
        untrusted_content: traits.untrusted,
        annotations: Value::from(traits.annotations).into(),
        input_schema: operation.definition[tools::INPUT_SCHEMA].clone().into(),
    };
    Tool { entry, signed_in_schema: tools::input_schema(&operation, false) }
}

pub fn tools() -> &'static [Tool] {
    &CATALOG.tools
}

pub fn tool(name: &str) -> Option<&'static Tool> {
    tools().iter().find(|tool| tool.entry.name == name)
}

pub fn codes() -> &'static Codes {
    &CATALOG.codes
}
