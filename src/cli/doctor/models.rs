//! Each model provider, asked for a few tokens as a turn would ask it.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, anyhow};

use super::{Findings, Verdict};
use crate::clock::{Clock, SystemClock};
use crate::error::TurnFault;
use crate::providers::{Choice, Embedder, Item, Prompt, Provider, Role};
use crate::settings::{self, Settings};
use crate::store::OwnerId;

/// A local server may first have to load its model.
const PATIENCE: Duration = Duration::from_secs(60);

pub async fn examine(settings: &Settings, findings: &mut Findings) {
    match settings.one.providers().and_then(|entries| Ok((entries, Provider::all(settings)?))) {
        Err(error) => findings.fail("model", &error),
        Ok((entries, _)) if entries.is_empty() => {
            findings.add(
                Verdict::Skip,
                "model",
                "these settings name none. For One's responses, give --model-url and --model here and to `serve`",
            );
        }
        Ok((entries, providers)) => {
            for (number, (entry, provider)) in (1..).zip(entries.iter().zip(providers)) {
                findings.check(&format!("model {number}"), try_provider(entry, Arc::new(provider)).await);
            }
        }
    }
    if let Some(embedder) = Embedder::of(&settings.one).transpose() {
        findings.check("embeddings", async { try_embedder(embedder?).await }.await);
    }
}

async fn try_provider(entry: &settings::Provider, provider: Arc<Provider>) -> Result<String> {
    let clock: &dyn Clock = &SystemClock;
    let prompt = Prompt {
        system: "",
        items: &[&Item::said(Role::User, "Say OK.".into())],
        tools: &[],
        choice: Choice::Auto,
        parallel: false,
        format: None,
        sampling: &Default::default(),
        max_output_tokens: 16,
        stream: false,
    };
    let ask = async { provider.call(&prompt, OwnerId(0), clock).await?.next(clock).await };
    // Its password or its query may hold a key.
    let named = format!("{} at {}{}", entry.model, entry.url.origin().ascii_serialization(), entry.url.path());
    match clock.within(PATIENCE, ask).await {
        Some(Ok(_)) => Ok(format!("{named} answers")),
        Some(Err(TurnFault::Model(words))) => {
            Err(anyhow!("{named}: {words} Check its URL (most end in /v1), the model's name and the key"))
        }
        Some(Err(_)) => Err(anyhow!("{named} is busy or out of quota. Try again, or look at its account")),
        None => Err(anyhow!("{named} did not answer within a minute. Check that its server is running")),
    }
}

async fn try_embedder(embedder: Embedder) -> Result<String> {
    const ADVICE: &str = "check one.embeddings_url, one.embeddings_model and the key";
    let vectors = embedder.embed(&["OK"], PATIENCE).await.context(ADVICE)?;
    let vectors = vectors.with_context(|| format!("it refused a word; {ADVICE}"))?;
    Ok(format!("it gives vectors of {} dimensions", vectors[0].len()))
}
