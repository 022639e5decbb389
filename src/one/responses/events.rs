//! A turn's events, as Open Responses streams them.

use super::output::{Writer, output_part, summary_part};
use crate::one::Error;
use crate::one::api::types::*;
use crate::providers::{Item, Part};
use crate::responses::{Event, Outcome, Status};

/// An event, with its type.
pub type Named = (String, StreamEvent);

pub struct Narrator {
    writer: Writer,
    request_id: String,
    /// A socket's client takes an error as the end of its turn, and would charge the last event to the next.
    is_socket: bool,
    sequence_number: i64,
    /// The open item's id, and the item as it began.
    open: Option<(String, Item)>,
    events: Vec<Named>,
}

macro_rules! emit {
    ($this:ident, $variant:ident($model:ident { $($fields:tt)* }), $kind:expr) => {{
        let event = $model { type_: $kind, sequence_number: $this.sequence_number, $($fields)* };
        $this.sequence_number += 1;
        $this.events.push((event.type_.to_string(), StreamEvent::$variant(event)));
    }};
}

/// The error of a turn that failed before it had anything to show. That is refused whole, in place of a stream.
pub fn early_failure(events: &mut [Event]) -> Option<Error> {
    if let [Event::Ended(_, error)] = events { error.take().map(Error::from) } else { None }
}

impl Narrator {
    pub fn new(writer: Writer, request_id: String, is_socket: bool) -> Self {
        let mut narrator = Self { writer, request_id, is_socket, sequence_number: 0, open: None, events: Vec::new() };
        narrator.snapshot(ResponseEventType::ResponseCreated);
        narrator.snapshot(ResponseEventType::ResponseInProgress);
        narrator
    }

    /// The first call gives the opening events too.
    pub fn tell(&mut self, events: Vec<Event>) -> Vec<Named> {
        for event in events {
            match event {
                Event::Added(item) => self.added(item),
                Event::Delta(delta) => self.delta(delta),
                Event::Done { item, is_cut } => self.done(&item, is_cut),
                Event::Ended(outcome, error) => self.ended(&outcome, error.map(Error::from)),
            }
        }
        std::mem::take(&mut self.events)
    }

    fn snapshot(&mut self, kind: ResponseEventType) {
        emit!(self, ResponseEvent(ResponseEvent { response: self.writer.response.clone() }), kind);
    }

    fn added(&mut self, item: Item) {
        let place = self.writer.response.output.len();
        let (output_index, item_id) = (place as i64, self.writer.item_id(&item, place));
        let shown = self.writer.item(&item, place, ItemStatus::InProgress);
        emit!(self, ItemEvent(ItemEvent { output_index, item: shown }), ItemEventType::ResponseOutputItemAdded);
        self.open = Some((item_id.clone(), item.clone()));
        match &item {
            Item::Message { parts, .. } => emit!(
                self,
                PartEvent(PartEvent { item_id, output_index, content_index: 0, part: output_part(&parts[0]) }),
                PartEventType::ResponseContentPartAdded
            ),
            Item::Reasoning { .. } => emit!(
                self,
                SummaryPartEvent(SummaryPartEvent { item_id, output_index, summary_index: 0, part: summary_part("") }),
                SummaryPartEventType::ResponseReasoningSummaryPartAdded
            ),
            Item::Call { .. } | Item::Result { .. } => {}
        }
    }

    fn delta(&mut self, delta: String) {
        let Some((item_id, item)) = &self.open else { return };
        let (item_id, output_index) = (item_id.clone(), self.writer.response.output.len() as i64);
        match item {
            Item::Call { .. } => emit!(
                self,
                ResponseFunctionCallArgumentsDelta(ArgumentsDeltaEvent { item_id, output_index, delta }),
                ArgumentsDeltaEventType::ResponseFunctionCallArgumentsDelta
            ),
            Item::Reasoning { .. } => emit!(
                self,
                ResponseReasoningSummaryTextDelta(SummaryDeltaEvent { item_id, output_index, summary_index: 0, delta }),
                SummaryDeltaEventType::ResponseReasoningSummaryTextDelta
            ),
            Item::Message { parts, .. } if matches!(parts[0], Part::Refusal(_)) => emit!(
                self,
                ResponseRefusalDelta(RefusalDeltaEvent { item_id, output_index, content_index: 0, delta }),
                RefusalDeltaEventType::ResponseRefusalDelta
            ),
            _ => emit!(
                self,
                ResponseOutputTextDelta(TextDeltaEvent {
                    item_id,
                    output_index,
                    content_index: 0,
                    delta,
                    logprobs: vec![]
                }),
                TextDeltaEventType::ResponseOutputTextDelta
            ),
        }
    }

    fn done(&mut self, item: &Item, is_cut: bool) {
        let Some((id, _)) = self.open.take() else { return };
        let place = self.writer.response.output.len();
        let (output_index, item_id) = (place as i64, id.clone());
        match item {
            Item::Call { name, arguments, .. } => emit!(
                self,
                ResponseFunctionCallArgumentsDone(ArgumentsDoneEvent {
                    item_id,
                    output_index,
                    name: name.clone(),
                    arguments: arguments.clone()
                }),
                ArgumentsDoneEventType::ResponseFunctionCallArgumentsDone
            ),
            Item::Reasoning { text, .. } => {
                emit!(
                    self,
                    ResponseReasoningSummaryTextDone(SummaryDoneEvent {
                        item_id,
                        output_index,
                        summary_index: 0,
                        text: text.clone()
                    }),
                    SummaryDoneEventType::ResponseReasoningSummaryTextDone
                );
                emit!(
                    self,
                    SummaryPartEvent(SummaryPartEvent {
                        item_id: id,
                        output_index,
                        summary_index: 0,
                        part: summary_part(text)
                    }),
                    SummaryPartEventType::ResponseReasoningSummaryPartDone
                );
            }
            Item::Message { parts, .. } | Item::Result { parts, .. } => {
                let text = Part::join(parts).into_owned();
                match parts[0] {
                    Part::Refusal(_) => emit!(
                        self,
                        ResponseRefusalDone(RefusalDoneEvent {
                            item_id,
                            output_index,
                            content_index: 0,
                            refusal: text
                        }),
                        RefusalDoneEventType::ResponseRefusalDone
                    ),
                    _ => emit!(
                        self,
                        ResponseOutputTextDone(TextDoneEvent {
                            item_id,
                            output_index,
                            content_index: 0,
                            text,
                            logprobs: vec![]
                        }),
                        TextDoneEventType::ResponseOutputTextDone
                    ),
                }
                emit!(
                    self,
                    PartEvent(PartEvent { item_id: id, output_index, content_index: 0, part: output_part(&parts[0]) }),
                    PartEventType::ResponseContentPartDone
                );
            }
        }
        let item = self.writer.item(item, place, if is_cut { ItemStatus::Incomplete } else { ItemStatus::Completed });
        self.writer.response.output.push(item.clone());
        emit!(self, ItemEvent(ItemEvent { output_index, item }), ItemEventType::ResponseOutputItemDone);
    }

    fn ended(&mut self, outcome: &Outcome, error: Option<Error>) {
        self.writer.conclude(outcome);
        if let Some(error) = error.map(|error| error.detail(&self.request_id)) {
            self.writer.response.error =
                Some(ResponseError { code: error.code.clone(), message: error.message.clone() });
            if !self.is_socket {
                emit!(self, Error(ErrorEvent { error }), ErrorEventType::Error);
            }
        }
        self.snapshot(match outcome.status {
            Status::Completed => ResponseEventType::ResponseCompleted,
            Status::Truncated | Status::Filtered => ResponseEventType::ResponseIncomplete,
            Status::Failed | Status::Unfinished => ResponseEventType::ResponseFailed,
        });
    }
}
