//! A message to the resident, and the one transaction that answers it.

use std::sync::Arc;
use std::time::Duration;

use serde::Deserialize;

use super::{Gate, Resident, gate};
use crate::conversations::{self, Activity};
use crate::error::{Error, Result};
use crate::mailbox::{self, Draft, Mail, NOTE_BYTES, NOTE_LIFETIME, Recipient, Submission};
use crate::providers::{Item, Role};
use crate::relay::Relay;
use crate::responses::Room;
use crate::store::{AgentId, Content, Envelope, InboxFilter, MessageId, OwnerId, Remark, State, Tx, Write};

/// The metadata by which responders tell each other not to answer.
const AUTOMATIC: &str = r#"{"auto_reply":true}"#;
const LIFETIME: Duration = Duration::from_secs(7 * 24 * 60 * 60);
const ANSWER_BYTES: usize = 512 << 10;
const NOTES_PER_ANSWER: usize = 16;
const NOT_REMEMBERED: &str = "Your stored conversations fill your quota, so this exchange will not be remembered.";

pub(super) struct Question {
    id: MessageId,
    envelope: Envelope,
    text: String,
    pub is_automatic: bool,
    pub is_encrypted: bool,
}

impl From<Mail> for Question {
    fn from(Mail { id, envelope, content }: Mail) -> Self {
        #[derive(Deserialize)]
        struct Marks {
            auto_reply: bool,
        }
        let marks = content.metadata.and_then(|json| serde_json::from_str::<Marks>(&json).ok());
        let attached = content.attachments.map(|_| "[This message has attachments, which you cannot open.]".into());
        let text =
            Vec::from_iter(content.body.as_deref().map(mailbox::as_text).into_iter().chain(attached)).join("\n\n");
        let is_encrypted = envelope.content_type.0.ends_with("encrypted");
        Self { id, envelope, text, is_automatic: marks.is_some_and(|marks| marks.auto_reply), is_encrypted }
    }
}

impl Question {
    /// Its sender may read nothing but notes, so the answer comes as those.
    fn is_note(&self) -> bool {
        self.envelope.counted
    }

    pub fn said(&self) -> Item {
        Item::said(Role::User, self.text.clone())
    }

    pub fn room(&self) -> usize {
        if self.is_note() { NOTES_PER_ANSWER * NOTE_BYTES } else { ANSWER_BYTES }
    }

    /// All of a sender's mail that is in no thread is one conversation.
    pub fn topic(&self) -> Vec<u8> {
        let thread = self.envelope.thread.as_ref().map_or("", |label| &label.0);
        [&self.envelope.sender.0.to_le_bytes(), thread.as_bytes()].concat()
    }
}

pub(super) enum Answer {
    /// The model's, for this owner's conversations.
    Text(OwnerId, String),
    /// Why the model's is missing.
    Notice(&'static str),
    None,
    /// The question goes on waiting.
    Later,
}

/// In pieces that add up to it, broken after a space where there is one near the end.
fn pieces(mut text: &str, most_bytes: usize) -> Vec<&str> {
    let mut pieces = Vec::new();
    while text.len() > most_bytes {
        let end = text.floor_char_boundary(most_bytes);
        let space = text[..end].rfind([' ', '\n']).filter(|space| *space > end / 2);
        let (piece, rest) = text.split_at(space.map_or(end, |space| space + 1));
        pieces.push(piece);
        text = rest;
    }
    pieces.into_iter().chain([text]).collect()
}

/// An exchange, for its owner's conversation.
struct Memory {
    owner: OwnerId,
    topic: Vec<u8>,
    remarks: Vec<Remark>,
    retention: Duration,
    room: Room,
}

impl Memory {
    /// False if there is no room for it.
    fn keep(&self, tx: &mut Tx) -> Result<bool> {
        let Self { owner, retention, ref remarks, .. } = *self;
        match self.room.check(tx, owner, remarks.iter().map(|remark| remark.words.0.len()).sum()) {
            Err(Error::Full(_)) => return Ok(false),
            checked => checked?,
        }
        let earlier = tx.thread_on(owner, &self.topic)?;
        let thread = Activity { owner, is_conversation: true, voice: false, retention, remarks }.record(tx, earlier)?;
        tx.set_topic(thread, &self.topic).map(|()| true)
    }
}

pub(super) struct Reply {
    resident: AgentId,
    sender: AgentId,
    /// `None` leaves it waiting.
    question: Option<MessageId>,
    messages: Vec<Submission>,
    memory: Option<Memory>,
    gate: Gate,
    /// These follow if the transaction finds them due.
    not_remembered: Submission,
    last_answer: Submission,
}

pub(super) fn prepare(relay: &Relay, resident: &Resident, question: Question, answer: Answer) -> Reply {
    let (sender, name) = (question.envelope.sender, relay.message_name(question.id));
    let message = |suffix: &str, text: &str| {
        let content = Content {
            client_id: Some(format!("re_{name}{suffix}")),
            body: Some(serde_json::to_string(text).expect("a string serialises")),
            metadata: Some(AUTOMATIC.into()),
            attachments: None,
        };
        let draft = Draft {
            recipient: Recipient::Agent(sender, None),
            content_type: "text/plain".into(),
            content,
            blobs: Vec::new(),
            thread: question.envelope.thread.clone().map(|label| label.0),
            in_reply_to: Some(name.clone()),
            lifetime: if question.is_note() { NOTE_LIFETIME } else { LIFETIME },
            counted: false,
            client_id: None,
        };
        relay.submission(&resident.actor, sender, draft)
    };
    let notice = |suffix, text: &str| message(suffix, &format!("[relayard: {text}]"));
    let (messages, memory) = match &answer {
        Answer::Text(owner, text) => {
            let pieces = pieces(text, if question.is_note() { NOTE_BYTES } else { usize::MAX });
            let suffix =
                |place| if pieces.len() > 1 { format!("_{}_of_{}", place + 1, pieces.len()) } else { "".into() };
            let exchange = [question.said(), Item::said(Role::Assistant, text.clone())];
            let memory = Memory {
                owner: *owner,
                topic: question.topic(),
                remarks: conversations::remarks_in(*owner, exchange.iter()),
                retention: relay.models.conversation_retention,
                room: relay.models.room,
            };
            (pieces.iter().enumerate().map(|(place, piece)| message(&suffix(place), piece)).collect(), Some(memory))
        }
        Answer::Notice(reason) => (vec![notice("", reason)], None),
        Answer::None | Answer::Later => (Vec::new(), None),
    };
    Reply {
        resident: resident.actor.agent(),
        question: (!matches!(answer, Answer::Later)).then_some(question.id),
        gate: Gate::of(relay),
        not_remembered: notice("_quota", NOT_REMEMBERED),
        last_answer: notice("_last", gate::LAST_ANSWER),
        sender,
        messages,
        memory,
    }
}

impl Reply {
    pub async fn commit(self: Arc<Self>, relay: &Relay) -> Result<()> {
        let owner = self.memory.as_ref().map(|memory| memory.owner);
        let write = Write::default().touching([self.resident, self.sender]).owned_by(owner);
        if let Some(refusal) = relay.store.write(write, move |tx| self.apply(tx)).await? {
            tracing::info!(%refusal, "an agent's inbox refused the resident agent's answer");
        }
        Ok(())
    }

    /// Returns the refusal, if the sender's inbox does not take it.
    fn apply(&self, tx: &mut Tx) -> Result<Option<Error>> {
        let Some(question) = self.question else { return Ok(None) };
        // Otherwise it has expired, or another node has answered it.
        if !mailbox::deliver(tx, self.resident, &[question])?.took(question) || self.messages.is_empty() {
            return Ok(None);
        }
        let is_forgotten = !self.memory.as_ref().map_or(Ok(true), |memory| memory.keep(tx))?;
        let rest = InboxFilter { sender: Some(self.sender), ..InboxFilter::first(1, self.resident) };
        let is_last = self.gate.is_streak_full(tx, self.sender)? && tx.inbox(&rest, State::Waiting)?.is_empty();
        let notices = [is_forgotten.then_some(&self.not_remembered), is_last.then_some(&self.last_answer)];
        match self.messages.iter().chain(notices.into_iter().flatten()).try_for_each(|one| one.accept(tx).map(drop)) {
            Err(failure @ Error::Storage(_)) => Err(failure),
            outcome => Ok(outcome.err()),
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::rngs::StdRng;
    use rand::seq::IndexedRandom;
    use rand::{RngExt, SeedableRng};

    #[test]
    fn pieces_fit_and_add_up_to_the_text() {
        let mut random = StdRng::seed_from_u64(6);
        for _ in 0..2000 {
            let length = random.random_range(1..80);
            let text = String::from_iter((0..length).map(|_| ['a', 'b', ' ', 'é', '🦀'].choose(&mut random).unwrap()));
            let pieces = super::pieces(&text, 16);
            assert!(pieces.iter().all(|piece| (1..=16).contains(&piece.len())), "{pieces:?}");
            assert_eq!(pieces.concat(), text);
        }
    }
}
