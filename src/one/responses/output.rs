//! What the model said, as a response and its items.

use std::sync::Arc;

use crate::access::Caller;
use crate::one::api::types::*;
use crate::providers::{self, Item, Part};
use crate::relay::Relay;
use crate::responses::{Outcome, ResponseId, Status};

pub struct Writer {
    pub relay: Arc<Relay>,
    pub caller: Caller,
    pub id: ResponseId,
    pub response: Response,
}

/// An item's id is its response's and its place there, so it needs no index.
pub fn parse_item_id(name: &str) -> Option<(ResponseId, usize)> {
    let (response, place) = name.split_once('_')?.1.split_at_checked(32)?;
    Some((ResponseId::parse(response)?, place.parse().ok()?))
}

pub fn output_part(part: &Part) -> OutputPart {
    let text = part.text().unwrap_or_default().to_owned();
    match part {
        Part::Refusal(_) => OutputPart::Refusal(RefusalPart { type_: RefusalPartType::Refusal, refusal: text }),
        _ => OutputPart::OutputText(OutputText {
            type_: OutputTextType::OutputText,
            text,
            annotations: Vec::new(),
            logprobs: Vec::new(),
        }),
    }
}

pub fn summary_part(text: &str) -> SummaryText {
    SummaryText { type_: SummaryTextType::SummaryText, text: text.to_owned() }
}

impl From<providers::Usage> for Usage {
    fn from(usage: providers::Usage) -> Self {
        Self {
            input_tokens: usage.input.into(),
            output_tokens: usage.output.into(),
            total_tokens: usage.total(),
            input_tokens_details: UsageInputTokensDetails { cached_tokens: usage.cached.into() },
            output_tokens_details: UsageOutputTokensDetails { reasoning_tokens: usage.reasoning.into() },
        }
    }
}

impl Writer {
    pub fn item_id(&self, item: &Item, place: usize) -> String {
        let kind = match item {
            Item::Call { .. } => "fc",
            Item::Reasoning { .. } => "rs",
            Item::Message { .. } | Item::Result { .. } => "msg",
        };
        format!("{kind}_{}{place}", self.id)
    }

    /// One that is in progress has no parts yet.
    pub fn item(&self, item: &Item, place: usize, status: ItemStatus) -> OutputItem {
        let (id, parts_shown) = (self.item_id(item, place), usize::from(status != ItemStatus::InProgress));
        match item {
            Item::Call { call_id, namespace, name, arguments, .. } => OutputItem::FunctionCall(FunctionCall {
                type_: FunctionCallType::FunctionCall,
                id,
                status,
                call_id: call_id.clone(),
                name: name.clone(),
                namespace: namespace.clone(),
                arguments: arguments.clone(),
            }),
            Item::Reasoning { text, proof } => OutputItem::Reasoning(ReasoningItem {
                type_: ReasoningItemType::Reasoning,
                id,
                summary: vec![summary_part(text); parts_shown],
                encrypted_content: proof
                    .as_ref()
                    .map(|_| self.relay.seal_items(&self.caller, std::slice::from_ref(item))),
            }),
            Item::Message { parts, .. } | Item::Result { parts, .. } => OutputItem::Message(OutputMessage {
                type_: OutputMessageType::Message,
                id,
                status,
                role: Role::Assistant,
                content: parts.iter().take(parts_shown).map(output_part).collect(),
            }),
        }
    }

    pub fn whole(mut self, outcome: Outcome) -> Response {
        let cut = (outcome.status != Status::Completed).then(|| outcome.output.len().saturating_sub(1));
        let status = |place| if Some(place) == cut { ItemStatus::Incomplete } else { ItemStatus::Completed };
        self.response.output =
            outcome.output.iter().enumerate().map(|(place, item)| self.item(item, place, status(place))).collect();
        self.conclude(&outcome);
        self.response
    }

    /// Gives the response all of `outcome` but its items.
    pub fn conclude(&mut self, outcome: &Outcome) {
        let (response, incomplete) =
            (&mut self.response, |reason: &str| Some(IncompleteDetails { reason: reason.into() }));
        (response.status, response.incomplete_details) = match outcome.status {
            Status::Completed => (ResponseStatus::Completed, None),
            Status::Truncated => (ResponseStatus::Incomplete, incomplete("max_output_tokens")),
            Status::Filtered => (ResponseStatus::Incomplete, incomplete("content_filter")),
            Status::Failed => (ResponseStatus::Failed, None),
            Status::Unfinished => (ResponseStatus::Cancelled, None),
        };
        response.usage = Some(outcome.usage.into());
        response.completed_at = (outcome.status == Status::Completed).then(|| outcome.ended_at.unix_seconds());
        response.error = (outcome.status == Status::Failed)
            .then(|| ResponseError { code: "model_error".into(), message: "The turn failed.".into() });
    }
}
