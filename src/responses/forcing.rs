//! Getting a required call from a model that did not make one, by asking for it as structured output.

use relayard_generated::wire::RawJson;
use serde::Deserialize;
use serde_json::json;

use crate::providers::{Delta, Format, Tool};

pub struct Forcing {
    pub instructions: String,
    pub format: Format,
    /// If only one tool may be called, the answer is its arguments alone.
    only: Option<String>,
    pub answer: String,
}

impl Forcing {
    pub fn new(tools: &[&Tool]) -> Self {
        let describe =
            |tool: &&Tool| format!("\n- {}: {}", tool.flat_name(), tool.description.as_deref().unwrap_or_default());
        let alternative = |tool: &&Tool| {
            let (name, arguments) = (json!({"enum": [tool.flat_name()], "type": "string"}), tool.parameters.text());
            format!(
                r#"{{"type":"object","properties":{{"name":{name},"arguments":{arguments}}},"required":["name","arguments"],"additionalProperties":false}}"#
            )
        };
        let (task, schema, only) = match tools {
            [only] => {
                ("the JSON arguments for this function", only.parameters.clone(), Some(only.flat_name().into_owned()))
            }
            _ => {
                let choices = Vec::from_iter(tools.iter().map(alternative)).join(",");
                let whole = format!(
                    r#"{{"type":"object","properties":{{"call":{{"anyOf":[{choices}]}}}},"required":["call"],"additionalProperties":false}}"#
                );
                ("JSON that calls one of these functions", RawJson::from_text(whole).expect("its parts are JSON"), None)
            }
        };
        Self {
            instructions: format!("Answer with nothing but {task}:{}", String::from_iter(tools.iter().map(describe))),
            format: Format { name: "function_call".into(), description: None, schema, strict: false },
            only,
            answer: String::new(),
        }
    }

    pub fn into_call(self) -> Option<Delta> {
        #[derive(Deserialize)]
        struct Answer {
            call: Call,
        }
        #[derive(Deserialize)]
        struct Call {
            name: String,
            arguments: RawJson,
        }
        let Call { name, arguments } = match self.only {
            Some(name) => Call { name, arguments: serde_json::from_str(&self.answer).ok()? },
            None => serde_json::from_str::<Answer>(&self.answer).ok()?.call,
        };
        arguments.text().starts_with('{').then(|| Delta::Call {
            slot: 0,
            id: String::new(),
            name,
            arguments: arguments.into_text(),
        })
    }
}
