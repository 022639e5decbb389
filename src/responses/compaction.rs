//! Summarising a context, and sealing items so that only their owner can give them back.

use std::sync::Arc;

use super::{Input, Previous, ResponseId, Status, Turn};
use crate::access::{Caller, Scope};
use crate::error::{Result, TurnFault};
use crate::providers::{Item, Part, Role, Usage, tokens_in};
use crate::relay::Relay;

const TASK: &str = "Summarise this conversation for an assistant that will continue it without seeing it. Keep the goals, \
    facts, names, figures, decisions, results of tools and open questions. Write only the summary.";
const SUMMARY_TOKENS: usize = 2048;
/// Small enough to come back in a request, sealed.
const SUMMARY_BYTES: usize = 128 << 10;

/// As text, so that a model with no tools or sight can read it, and is not drawn into answering it.
fn transcript(items: &[Item]) -> String {
    let line = |item: &Item| match item {
        Item::Message { role: Role::User, parts, .. } => format!("User: {}\n\n", Part::join(parts)),
        Item::Message { role: Role::Assistant, parts, .. } => format!("Assistant: {}\n\n", Part::join(parts)),
        Item::Call { name, arguments, .. } => format!("Assistant calls {name}: {arguments}\n\n"),
        Item::Result { parts, .. } => format!("Result: {}\n\n", Part::join(parts)),
        Item::Message { .. } | Item::Reasoning { .. } => String::new(),
    };
    items.iter().map(line).collect()
}

/// The longest start of `text` that has about this many tokens.
fn within(text: &str, tokens: usize) -> &str {
    let mut part = &text[..text.floor_char_boundary(tokens * 4)];
    while tokens_in(part) > tokens {
        part = &part[..part.floor_char_boundary(part.len() * 3 / 4)];
    }
    part
}

impl Relay {
    pub fn seal_items(&self, caller: &Caller, items: &[Item]) -> String {
        self.sealer.encrypt(&caller.owner().0.to_le_bytes(), &serde_json::to_vec(items).expect("items serialise"))
    }

    pub(super) fn unseal_items(&self, caller: &Caller, text: &str) -> Option<Vec<Item>> {
        serde_json::from_slice(&self.sealer.decrypt(&caller.owner().0.to_le_bytes(), text)?).ok()
    }

    /// System text is kept whole. A context that is too long for the model is summarised a part at a time.
    pub async fn compact(
        self: &Arc<Self>,
        caller: Caller,
        instructions: Option<String>,
        previous: Previous,
        input: Vec<Input>,
    ) -> Result<(String, Usage)> {
        caller.require(&[Scope::Responses])?;
        self.check_has_model()?;
        let context = self.gather(&caller, previous, input, false, &super::Keep::Nothing).await?;
        let (text, window) = (transcript(&context.items), self.models.providers[0].context_window);
        if text.is_empty() {
            return Err(TurnFault::NoInput.into());
        }
        let task = instructions.map_or(TASK.to_owned(), |given| {
            format!("{TASK}\n\nThat assistant's instructions are:\n{}", within(&given, window / 8))
        });
        let (mut rest, mut summary, mut usage) = (text.as_str(), String::new(), Usage::default());
        while !rest.is_empty() {
            let part = within(rest, (window / 2).max(16));
            rest = &rest[part.len()..];
            let earlier = if summary.is_empty() { summary } else { format!("Summary of its start: {summary}\n\n") };
            let turn = Turn {
                instructions: Some(task.clone()),
                input: vec![Input::Item(Item::said(Role::User, format!("{earlier}{part}\nWrite the summary now.")))],
                max_output_tokens: Some(SUMMARY_TOKENS.min(window / 8).max(16) as i64),
                room: SUMMARY_BYTES,
                ..Turn::default()
            };
            let outcome = self.begin_turn(caller, ResponseId::new(self.clock.now()), turn).await?.finish().await?;
            (summary, usage) = (outcome.text(), usage.combine(outcome.usage, u32::saturating_add));
            if summary.trim().is_empty() || outcome.status == Status::Filtered {
                return Err(TurnFault::Model("The model gave no summary.").into());
            }
        }
        let summary = Item::said(Role::User, format!("This is a summary of our conversation so far:\n{summary}"));
        let kept = Vec::from_iter(context.items.into_iter().filter(Item::is_system).chain([summary]));
        Ok((self.seal_items(&caller, &kept), usage))
    }
}

impl super::Outcome {
    /// All that the model said in words.
    pub fn text(&self) -> String {
        let said = |item: &Item| {
            if let Item::Message { parts, .. } = item { Some(Part::join(parts).into_owned()) } else { None }
        };
        Vec::from_iter(self.output.iter().filter_map(said)).join("\n\n")
    }
}
