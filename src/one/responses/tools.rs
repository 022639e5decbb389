//! A request's tools, and the rules that its `tool_choice` makes.

use serde_json::json;

use super::{TOOL_SCHEMA_BYTES, TOOLS};
use crate::one::api::types::*;
use crate::one::{Error, Result};
use crate::providers::Tool;
use crate::responses::CallRules;

pub fn translate(given: Vec<ToolParam>) -> Result<Vec<Tool>> {
    let mut tools = Vec::<Tool>::new();
    let mut add = |path: String, namespace: Option<String>, function: FunctionToolParam| {
        let FunctionToolParam { name, description, parameters, strict, .. } = function;
        let parameters = parameters.unwrap_or_else(|| json!({"type": "object", "properties": {}}).into());
        let tool = Tool { namespace, name, description, parameters, strict };
        if tool.parameters.text().len() > TOOL_SCHEMA_BYTES {
            return Err(Error::invalid(
                path + ".parameters",
                format!("the value is longer than {TOOL_SCHEMA_BYTES} bytes"),
            ));
        }
        if tools.iter().any(|other| other.flat_name() == tool.flat_name()) {
            return Err(Error::invalid(path + ".name", "another function has this name"));
        }
        tools.push(tool);
        if tools.len() > TOOLS {
            Err(Error::invalid("tools", format!("there are more than {TOOLS} functions")))
        } else {
            Ok(())
        }
    };
    for (place, tool) in given.into_iter().enumerate() {
        match tool {
            ToolParam::Function(function) => add(format!("tools[{place}]"), None, function)?,
            ToolParam::Namespace(group) => {
                for (inner, function) in group.tools.into_iter().enumerate() {
                    add(format!("tools[{place}].tools[{inner}]"), Some(group.name.clone()), function)?;
                }
            }
            ToolParam::HostedTool(_) => {}
        }
    }
    Ok(tools)
}

pub fn echo(tool: &Tool) -> FunctionTool {
    FunctionTool {
        type_: FunctionToolType::Function,
        name: tool.flat_name().into_owned(),
        description: tool.description.clone(),
        parameters: Some(tool.parameters.clone()),
        strict: tool.strict,
    }
}

/// With the choice as a response echoes it.
pub fn rules(choice: Option<ToolChoice>, tools: &[Tool]) -> Result<(CallRules, ToolChoice)> {
    let place_of = |name: &str, path: String| {
        let place = tools
            .iter()
            .position(|tool| tool.flat_name() == name)
            .or_else(|| tools.iter().position(|tool| tool.name == name));
        place.ok_or_else(|| Error::invalid(path, "no function in tools has this name"))
    };
    let mut choice = choice.unwrap_or(ToolChoice::Mode(ToolMode::Auto));
    let (allowed, mode) = match &mut choice {
        ToolChoice::Mode(mode) => (None, *mode),
        ToolChoice::Named(NamedTools::Function(one)) => {
            (Some(vec![place_of(&one.name, "tool_choice.name".into())?]), ToolMode::Required)
        }
        ToolChoice::Named(NamedTools::AllowedTools(some)) => {
            let places = some
                .tools
                .iter()
                .enumerate()
                .map(|(place, one)| place_of(&one.name, format!("tool_choice.tools[{place}].name")));
            (Some(places.collect::<Result<_>>()?), *some.mode.get_or_insert(ToolMode::Auto))
        }
    };
    if mode == ToolMode::Required && tools.is_empty() {
        return Err(Error::invalid("tool_choice", "a call is required, and tools has no function"));
    }
    let allowed = if mode == ToolMode::None { Some(Vec::new()) } else { allowed };
    Ok((CallRules { allowed, required: mode == ToolMode::Required, ..CallRules::default() }, choice))
}
