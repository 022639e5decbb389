//! `ask`.

use anyhow::{Result, bail};
use relayard_client::one::types::CreateRequest;
use relayard_client::one::{self, Error};
use serde_json::json;

use super::output::{cannot_print, note, piece};
use super::{Agent, Output, input};

#[derive(clap::Args)]
pub struct Flags {
    /// `-` reads standard input, as does no question
    question: Option<String>,
    /// Go on from this answer, in its conversation
    #[arg(long = "continue", short = 'c', value_name = "RESPONSE_ID")]
    previous: Option<String>,
    /// How to answer, for this turn
    #[arg(long, value_name = "TEXT")]
    instructions: Option<String>,
}

pub async fn ask(agent: &Agent, output: Output, Flags { question, previous, instructions }: Flags) -> Result<()> {
    let request = CreateRequest { previous_response_id: previous, instructions, ..one::prompt(input::text(question)?) };
    let (conversation_id, events) = match agent.one()?.converse_streaming(request).await {
        Err(Error::Refused { code, .. }) if code == "key_not_granted" => bail!(
            "this agent may not use the model yet. The operator grants it with \
             `relayard credential create --data DIR --principal NAME --agent {}`",
            agent.ann.agent_id().await?
        ),
        outcome => outcome?,
    };
    let mut text = String::new();
    let outcome = one::follow(events, |words| {
        text += words;
        if output.json { Ok(()) } else { piece(words) }
    });
    let outcome = outcome.await;
    // Before any error, which then has a line of its own.
    if !output.json && !text.is_empty() && !text.ends_with('\n') {
        piece("\n").map_err(cannot_print)?;
    }
    let response = match outcome {
        Err(Error::Io(error)) => return Err(cannot_print(error)),
        outcome => outcome?,
    };
    if output.json {
        let value = json!({
            "text": text, "response_id": response.id, "conversation_id": conversation_id,
            "status": response.status, "usage": response.usage,
        });
        return output.result(&value, "");
    }
    if let Some(details) = response.incomplete_details {
        note(&format!("warning: the answer was cut short ({}).", details.reason));
    }
    note(&format!("To go on, add --continue {}", response.id));
    Ok(())
}
