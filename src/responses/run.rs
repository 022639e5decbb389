//! Takes a turn through the providers. It works only while it is polled, so a reader that stalls holds up the model
//! and not memory, and dropping it cancels the call.

use std::sync::Arc;

use futures_util::future::BoxFuture;
use serde::de::IgnoredAny;

use super::assembler::Assembler;
use super::context::Context;
use super::forcing::Forcing;
use super::{Event, Input, Keep, Outcome, Remembered, ResponseId, Status, Turn};
use crate::access::{Caller, Scope};
use crate::clock::Time;
use crate::error::{Error, Result, TurnFault};
use crate::providers::{Choice, Delta, Finish, Item, Part, Prompt, Role, Upstream, Usage};
use crate::relay::Relay;
use crate::store::{Remark, ThreadId};

/// How often a window is halved, when a server finds too long what our estimate let through.
const MOST_HALVINGS: u32 = 4;

pub struct Run {
    pub id: ResponseId,
    pub created_at: Time,
    pub(super) relay: Arc<Relay>,
    pub(super) caller: Caller,
    pub(super) turn: Turn,
    pub(super) context: Context,
    assembler: Assembler,
    call: Option<Call>,
    /// The provider that is being tried.
    provider: usize,
    halvings: u32,
    forcing: Option<Forcing>,
    has_forced: bool,
    /// Whether the caller has been given any output, after which nothing can be tried again.
    has_sent: bool,
    usage: Usage,
    access_ends: Option<BoxFuture<'static, Error>>,
}

struct Call {
    upstream: Upstream,
    estimated_input: usize,
    usage: Usage,
    finish: Option<Finish>,
}

impl Relay {
    pub fn check_has_model(&self) -> Result<()> {
        if self.models.providers.is_empty() { Err(TurnFault::NoModel.into()) } else { Ok(()) }
    }

    /// Checks the turn and gathers its context. In a conversation, what the user said is on disk once this returns.
    pub async fn begin_turn(self: &Arc<Self>, caller: Caller, id: ResponseId, mut turn: Turn) -> Result<Run> {
        caller.require(&[Scope::Responses])?;
        self.check_has_model()?;
        self.check_token_budget(&caller)?;
        let (previous, input) = (std::mem::take(&mut turn.previous), std::mem::take(&mut turn.input));
        // What a reference or a compaction brings back was not said in this turn.
        let said = input.iter().filter_map(|input| if let Input::Item(item) = input { Some(item) } else { None });
        let remarks = turn.remarks(&caller, said);
        let context = self.gather(&caller, previous, input, turn.truncate, &turn.keep).await?;
        if !turn.is_warm_up && context.items.is_empty() && turn.instructions.is_none() {
            return Err(TurnFault::NoInput.into());
        }
        if !turn.is_warm_up && context.has_unanswered_call() {
            return Err(TurnFault::UnansweredCall.into());
        }
        let relay = self.clone();
        let mut run = Run {
            id,
            created_at: self.clock.now(),
            relay: self.clone(),
            assembler: Assembler::new(turn.room, &context.items),
            access_ends: Some(Box::pin(async move { relay.until_access_ends(&caller).await })),
            caller,
            turn,
            context,
            call: None,
            provider: 0,
            halvings: 0,
            forcing: None,
            has_forced: false,
            has_sent: false,
            usage: Usage::default(),
        };
        if let Keep::Conversation { .. } = run.turn.keep {
            let own = Some(self.models.conversation_instructions.clone()).filter(|own| !own.is_empty());
            run.turn.instructions =
                own.into_iter().chain(run.turn.instructions.take()).reduce(|own, given| format!("{own}\n\n{given}"));
            run.save(&run.outcome(Status::Unfinished), remarks).await?;
        }
        Ok(run)
    }
}

impl Turn {
    fn remarks<'a>(&self, caller: &Caller, items: impl DoubleEndedIterator<Item = &'a Item>) -> Vec<Remark> {
        if let Keep::Conversation { .. } = self.keep {
            crate::conversations::remarks_in(caller.owner(), items)
        } else {
            Vec::new()
        }
    }
}

impl Run {
    pub fn is_streamed(&self) -> bool {
        self.turn.stream
    }

    pub fn conversation(&self) -> Option<ThreadId> {
        self.context.thread.filter(|_| matches!(self.turn.keep, Keep::Conversation { .. }))
    }

    /// The next events, which end with [`Event::Ended`]. Unless the turn is streamed, that is the only one.
    pub async fn next(&mut self) -> Option<Vec<Event>> {
        let mut access_ends = self.access_ends.take()?;
        let step = tokio::select! {
            biased;
            refusal = &mut access_ends => Err(refusal),
            step = self.advance() => step,
        };
        let (mut status, mut error) = match step {
            Ok(None) => {
                (self.access_ends, self.has_sent) = (Some(access_ends), true);
                return Some(self.assembler.take_events());
            }
            Ok(Some(status)) => (status, None),
            Err(error) => (Status::Failed, Some(error)),
        };
        self.end_call();
        if status == Status::Failed && !self.has_sent {
            self.start_over();
        }
        self.assembler.close(status != Status::Completed);
        let mut outcome = self.outcome(status.clone());
        if (error.is_none() || self.conversation().is_some())
            && let Err(unsaved) = self.save(&outcome, self.turn.remarks(&self.caller, outcome.output.iter())).await
        {
            (status, error) = (Status::Failed, error.or(Some(unsaved)));
        }
        outcome.status = status;
        let mut events = if self.turn.stream { self.assembler.take_events() } else { Vec::new() };
        events.push(Event::Ended(outcome, error));
        Some(events)
    }

    /// Runs a turn that is not streamed.
    pub async fn finish(&mut self) -> Result<Outcome> {
        match self.next().await.and_then(|mut events| events.pop()) {
            Some(Event::Ended(outcome, error)) => error.map_or(Ok(outcome), Err),
            _ => unreachable!("a turn that is not streamed has one event"),
        }
    }

    /// For the next turn on a socket.
    pub fn remember(mut self) -> Remembered {
        let mut items = std::mem::take(&mut self.context.items);
        items.append(&mut self.assembler.output);
        Remembered {
            id: self.id,
            items,
            thread: self.context.thread.filter(|_| self.turn.keep.is_conversation().is_some()),
        }
    }

    fn outcome(&self, status: Status) -> Outcome {
        Outcome { status, output: self.assembler.output.clone(), usage: self.usage, ended_at: self.relay.clock.now() }
    }

    /// Works until there are events to send, or the turn has its status.
    async fn advance(&mut self) -> Result<Option<Status>> {
        if self.turn.is_warm_up {
            return Ok(Some(Status::Completed));
        }
        loop {
            match self.read().await {
                Ok(Some(finish)) => {
                    if let Some(status) = self.conclude(finish)? {
                        return Ok(Some(status));
                    }
                }
                Ok(None) if self.turn.stream && self.assembler.has_events() => return Ok(None),
                Ok(None) => {}
                Err(fault) => self.fall_back(fault)?,
            }
        }
    }

    /// Takes what the model has said since, and says why it stopped if it has.
    async fn read(&mut self) -> Result<Option<Finish>, TurnFault> {
        if self.call.is_none() {
            self.call = Some(self.ask().await?);
        }
        let Some(call) = &mut self.call else { return Ok(None) };
        for delta in call.upstream.next(&*self.relay.clock).await? {
            match (delta, &mut self.forcing) {
                (Delta::Usage(usage), _) => call.usage = call.usage.combine(usage, u32::max),
                (Delta::Finish(finish), _) => call.finish = Some(finish),
                (Delta::End, _) => {
                    return call.finish.map(Some).ok_or(TurnFault::Model("The model's answer was cut short."));
                }
                (Delta::Text(text), Some(forcing)) => forcing.answer += &text,
                (_, Some(_)) => {}
                (delta, None) => self.assembler.add(delta, &self.turn.tools, &self.turn.calls),
            }
        }
        Ok(self.assembler.is_full.then_some(Finish::Length))
    }

    async fn ask(&mut self) -> Result<Call, TurnFault> {
        let (provider, turn, forcing) =
            (&self.relay.models.providers[self.provider], &self.turn, self.forcing.as_ref());
        let mut system = self.context.system_text(turn.instructions.as_deref());
        if let Some(forcing) = forcing {
            system = format!("{system}\n\n{}", forcing.instructions).trim_start().to_owned();
        }
        let fixed = crate::providers::tokens_in(&system) + turn.tools.iter().map(|tool| tool.tokens()).sum::<usize>();
        let wanted =
            turn.max_output_tokens.map_or(provider.max_output_tokens, |asked| asked.min(provider.max_output_tokens));
        let (window, reserved) = (provider.context_window, (wanted as usize).min(provider.context_window / 4));
        let most = || (window - reserved).saturating_sub(fixed).min(self.context.shown(None).1) >> self.halvings;
        let (items, tokens) = self.context.shown(turn.truncate.then(most));
        let left = window.checked_sub(fixed + tokens).filter(|left| *left > 0).ok_or(TurnFault::Overflow)?;
        let prompt = Prompt {
            system: &system,
            items: &items,
            tools: &turn.tools,
            choice: if forcing.is_some() { Choice::None } else { turn.calls.choice(&turn.tools) },
            parallel: turn.calls.most > 1,
            format: forcing.map(|forcing| &forcing.format).or(turn.format.as_ref()),
            sampling: &turn.sampling,
            max_output_tokens: wanted.min(left as i64),
            stream: turn.stream && forcing.is_none(),
        };
        let upstream = provider.call(&prompt, self.caller.owner(), &*self.relay.clock).await?;
        Ok(Call { upstream, estimated_input: fixed + tokens, usage: Usage::default(), finish: None })
    }

    /// Charges the call under way, by an estimate where its server has not counted.
    fn end_call(&mut self) {
        let Some(Call { upstream, estimated_input, mut usage, finish }) = self.call.take() else { return };
        if usage.input == 0 {
            usage.input = estimated_input as u32;
        }
        if usage.output == 0 || finish.is_none() {
            usage.output = usage.output.max(self.assembler.bytes_generated.div_ceil(4) as u32);
        }
        self.relay.spend_tokens(&self.caller, usage.total());
        for (direction, tokens) in [("input", usage.input), ("output", usage.output)] {
            self.relay.metrics.model_tokens.with_label_values(&[direction]).inc_by(tokens.into());
        }
        self.usage = self.usage.combine(usage, u32::saturating_add);
        if finish.is_some() {
            upstream.release();
        }
    }

    fn start_over(&mut self) {
        self.end_call();
        self.assembler = Assembler::new(self.turn.room, &self.context.items);
    }

    fn fall_back(&mut self, fault: TurnFault) -> Result<(), TurnFault> {
        if fault != TurnFault::Overflow {
            self.relay.models.providers[self.provider].log_failure(fault);
            self.relay.metrics.model_failures.with_label_values(&[(self.provider + 1).to_string()]).inc();
        }
        if self.has_sent {
            return Err(fault);
        }
        self.start_over();
        if fault == TurnFault::Overflow && self.turn.truncate && self.halvings < MOST_HALVINGS {
            self.halvings += 1;
            return Ok(());
        }
        (self.provider, self.halvings, self.forcing) = (self.provider + 1, 0, None);
        if self.provider < self.relay.models.providers.len() { Ok(()) } else { Err(fault) }
    }

    /// `None` if the model must be asked again.
    fn conclude(&mut self, finish: Finish) -> Result<Option<Status>, TurnFault> {
        const NO_CALL: TurnFault = TurnFault::Model("The model did not make the call that tool_choice requires.");
        self.end_call();
        let Turn { tools, calls: rules, format, .. } = &self.turn;
        if let Some(forcing) = self.forcing.take() {
            self.assembler.add(forcing.into_call().ok_or(NO_CALL)?, tools, rules);
        }
        // A model that talks until it is cut off has not made its call either.
        let lacks_call = rules.required && self.assembler.calls == 0 && !self.assembler.has_waiting_call();
        if !lacks_call {
            self.assembler.finish(finish != Finish::Stop, tools, rules);
        }
        if rules.required && self.assembler.calls == 0 {
            if self.has_sent || std::mem::replace(&mut self.has_forced, true) {
                return Err(NO_CALL);
            }
            self.forcing = Some(Forcing::new(&Vec::from_iter(rules.permitted(tools))));
            self.start_over();
            return Ok(None);
        }
        match finish {
            _ if self.assembler.is_full => return Ok(Some(Status::Truncated)),
            Finish::Length => return Ok(Some(Status::Truncated)),
            Finish::Filtered => return Ok(Some(Status::Filtered)),
            Finish::Stop => {}
        }
        if self.assembler.output.iter().all(|item| matches!(item, Item::Reasoning { .. })) {
            if self.assembler.has_dropped_a_call() {
                return Err(TurnFault::Model("The model made only calls that the request does not allow."));
            }
            self.assembler.say_nothing();
        }
        let is_not_json = |item: &Item| match item {
            Item::Message { role: Role::Assistant, parts, .. } => {
                matches!(&parts[..], [Part::Text(text)] if serde_json::from_str::<IgnoredAny>(text).is_err())
            }
            _ => false,
        };
        if format.is_some() && self.assembler.calls == 0 && self.assembler.output.iter().any(is_not_json) {
            return Err(TurnFault::Model("The model's answer is not the JSON that text.format asks for."));
        }
        Ok(Some(Status::Completed))
    }
}

impl Drop for Run {
    fn drop(&mut self) {
        self.end_call();
    }
}
