//! Finds a sender's next message, and asks the model about it.

use std::sync::Arc;
use std::time::Duration;

use super::Resident;
use super::reply::{self, Answer, Question};
use crate::access::{Caller, Scope};
use crate::error::{Error, Limit, Result, TurnFault};
use crate::mailbox;
use crate::providers::{Item, Role};
use crate::relay::Relay;
use crate::responses::{Input, ResponseId, Turn};
use crate::store::{AgentId, Db, InboxFilter, OwnerId, State, Utterance};

/// Of a thread, the model is shown these last messages, or as many as its window takes.
const HISTORY: i64 = 100;
const RETRY_SECONDS: [u64; 3] = [2, 10, 60];

fn history(db: &mut Db, owner: OwnerId, topic: &[u8]) -> Result<Vec<Item>> {
    let Some((thread, _)) = db.thread_on(owner, topic)? else { return Ok(Vec::new()) };
    let item = |said: Utterance| Item::said(if said.by_user { Role::User } else { Role::Assistant }, said.words.0);
    Ok(db.last_utterances(thread, HISTORY)?.into_iter().rev().map(item).collect())
}

impl Resident {
    /// Says whether there was one.
    pub(super) async fn answer_next(&self, relay: &Arc<Relay>, sender: AgentId) -> Result<bool> {
        let recipient = self.actor.agent();
        let next = move |db: &mut Db| {
            let filter = InboxFilter { sender: Some(sender), ..InboxFilter::first(1, recipient) };
            let Some(stored) = db.inbox(&filter, State::Waiting)?.pop() else { return Ok(None) };
            let mail = if db.is_barred(recipient)? { None } else { mailbox::open(db, &stored)? };
            let is_active = db.account(sender)?.is_some_and(|account| account.is_active());
            Ok(mail.map(|mail| (Question::from(mail), is_active)))
        };
        let Some((question, is_active)) = relay.store.read(next).await? else { return Ok(false) };
        let grant = relay.grant_of(sender).await?.filter(|caller| caller.has(&[Scope::Responses]));
        let answer = match grant.filter(|_| is_active && !question.is_automatic) {
            None => Answer::None,
            Some(_) if question.is_encrypted => Answer::Notice("The resident agent cannot read encrypted mail."),
            Some(caller) => self.answer(relay, caller, &question).await?,
        };
        let reply = Arc::new(reply::prepare(relay, self, question, answer));
        super::dispatch::persist(relay, || reply.clone().commit(relay)).await;
        relay.note_activity(&self.actor);
        Ok(true)
    }

    async fn answer(&self, relay: &Arc<Relay>, caller: Caller, question: &Question) -> Result<Answer> {
        let mut retries = RETRY_SECONDS.into_iter().map(Duration::from_secs);
        loop {
            let pause = match self.ask(relay, caller, question).await {
                Ok(text) if text.trim().is_empty() => return Ok(Answer::Notice("The model gave no answer.")),
                Ok(text) => return Ok(Answer::Text(caller.owner(), text)),
                Err(Error::Limited { limit: Limit::DailyTokens, .. }) => {
                    return Ok(Answer::Notice("You have used your tokens for the day, which ends at 00:00 UTC."));
                }
                Err(Error::Limited { retry_after, .. }) => retry_after,
                Err(Error::Turn(TurnFault::Overflow)) => {
                    return Ok(Answer::Notice("The message is too long for the model."));
                }
                Err(Error::Turn(_)) => match retries.next() {
                    Some(pause) => pause,
                    None => return Ok(Answer::Notice("The model failed to answer. Send the message again later.")),
                },
                // The grant has ended, or another has replaced it.
                Err(Error::Denied(_)) => return Ok(Answer::Later),
                Err(error) => return Err(error),
            };
            relay.clock.sleep(pause).await;
        }
    }

    async fn ask(&self, relay: &Arc<Relay>, caller: Caller, question: &Question) -> Result<String> {
        relay.confirm_caller(&caller).await?;
        relay.charge_request(&caller).granted()?;
        let (owner, topic) = (caller.owner(), question.topic());
        let earlier = relay.store.read(move |db| history(db, owner, &topic)).await?;
        let turn = Turn {
            instructions: Some(self.instructions.clone()),
            input: earlier.into_iter().chain([question.said()]).map(Input::Item).collect(),
            truncate: true,
            room: question.room(),
            ..Turn::default()
        };
        Ok(relay.begin_turn(caller, ResponseId::new(relay.clock.now()), turn).await?.finish().await?.text())
    }
}
