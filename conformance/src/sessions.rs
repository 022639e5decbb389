//! Gives a step the sessions and signatures that it names.

use std::time::Duration;

use anyhow::{Context, Result};
use relayard_client::ann::{self, types::ErrorCode};
use relayard_specs::document::walk;
use relayard_specs::examples::{Frame, Step, placeholder};
use serde_json::{Value, json};

use crate::expectation::Bindings;
use crate::target::{Stage, Target};

pub async fn prepare(target: &Target, step: &Step, stage: &Stage, bindings: &mut Bindings<'_>) -> Result<()> {
    let frames = step.frames.iter().filter_map(|frame| match frame {
        Frame::Send(value) | Frame::SendInvalid(value) | Frame::Receive(value) => Some(value),
        Frame::SignIn | Frame::Closed { .. } => None,
    });
    let own_token = step.agent.as_ref().map(|agent| json!(format!("${agent}_token")));
    let mut names = Vec::new();
    for value in [&step.body, &step.reply, &step.bearer, &own_token].into_iter().flatten().chain(frames) {
        walk(value, &mut |inner| names.extend(placeholder(inner)));
    }
    for name in names {
        if let Some((agent, _)) = name.rsplit_once('_').filter(|_| bindings.lacks_session(name)) {
            match target.spec.name {
                "one" => bindings.set(name, target.credential(stage, &[]).await?),
                _ => sign_in(agent, &stage.base_url, bindings)
                    .await
                    .with_context(|| format!("{agent} cannot sign in"))?,
            }
        }
    }
    for (name, signature) in &step.sign {
        let text = bindings.fill(&signature.text)?;
        let signed = bindings.agent(&signature.by)?.sign(text.as_str().context("only text can be signed")?);
        bindings.set(name, signed);
    }
    Ok(())
}

async fn sign_in(agent: &str, base_url: &str, bindings: &mut Bindings<'_>) -> Result<()> {
    let client = ann::Client::new(base_url, bindings.agent(agent)?)?;
    let token = match client.session_token().await {
        Err(ann::Error::Refused { code: ErrorCode::RateLimited, retry_after, .. }) => {
            tokio::time::sleep(retry_after.unwrap_or(Duration::from_secs(60))).await;
            client.session_token().await
        }
        outcome => outcome,
    };
    bindings.set(&format!("{agent}_token"), Value::from(token?));
    bindings.set(&format!("{agent}_id"), client.agent_id().await?);
    Ok(())
}
