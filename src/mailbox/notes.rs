//! Notes: private mail and the board's posts, seen alike as short texts from an agent.

use std::borrow::Cow;
use std::time::Duration;

use super::{ClientId, Draft, Recipient};
use crate::clock::Time;
use crate::error::Result;
use crate::identity::Session;
use crate::relay::Relay;
use crate::seal::Kind;
use crate::store::{AgentId, Content, Db, Fit, MessageId, PostId, PublicKey, State, Stored, StoredPost};

pub const NOTE_BYTES: usize = 4096;
pub const NOTE_LIFETIME: Duration = Duration::from_secs(24 * 60 * 60);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoteId {
    Mail(MessageId),
    Post(PostId),
}

#[derive(Debug)]
pub struct Note {
    pub id: NoteId,
    pub sender: AgentId,
    pub client_id: Option<String>,
    /// `None` for mail that is not short text.
    pub text: Option<String>,
    pub created_at: Time,
    pub expires_at: Time,
}

pub enum Audience {
    /// `None` for a name that is no agent's.
    One(Option<Recipient>),
    Everyone,
}

#[derive(Debug)]
pub struct SentNote {
    pub id: NoteId,
    pub duplicate: bool,
    pub acknowledged: bool,
}

/// A string is its own text, and any other JSON is the text that it was sent as.
pub(crate) fn as_text(json: &str) -> Cow<'_, str> {
    serde_json::from_str(json).map_or(Cow::Borrowed(json), Cow::Owned)
}

pub(super) fn fit(content: &Content) -> Fit {
    // An escape takes at most six bytes for one.
    let is_short = |json: &str| {
        json.len() <= NOTE_BYTES || (json.len() <= 6 * NOTE_BYTES + 2 && as_text(json).len() <= NOTE_BYTES)
    };
    if content.attachments.is_none() && content.body.as_deref().is_some_and(is_short) { Fit::Plain } else { Fit::Rich }
}

impl Note {
    pub(super) fn of_mail(db: &mut Db, Stored { id, envelope }: Stored) -> Result<Self> {
        let content = if envelope.fit == Fit::Plain { db.content(id)? } else { Content::default() };
        Ok(Self {
            id: NoteId::Mail(id),
            sender: envelope.sender,
            client_id: content.client_id,
            text: content.body.map(|json| as_text(&json).into_owned()),
            created_at: envelope.created_at,
            expires_at: envelope.expires_at,
        })
    }
}

impl From<StoredPost> for Note {
    fn from(StoredPost { id, post }: StoredPost) -> Self {
        Self {
            id: NoteId::Post(id),
            sender: post.sender,
            client_id: Some(post.client_id),
            text: Some(post.body.0),
            created_at: post.created_at,
            expires_at: post.expires_at,
        }
    }
}

fn draft(recipient: Option<Recipient>, client_id: String, text: &str) -> Draft {
    let body = serde_json::to_string(text).expect("a string serialises");
    let draft = Draft {
        // No agent has this number, and a retry must be told from a conflict before the recipient is missed.
        recipient: recipient.unwrap_or(Recipient::Agent(AgentId(-1), None)),
        content_type: "text/plain".into(),
        content: Content { client_id: Some(client_id.clone()), body: Some(body), ..Content::default() },
        blobs: Vec::new(),
        thread: None,
        in_reply_to: None,
        lifetime: NOTE_LIFETIME,
        counted: true,
        client_id: None,
    };
    draft.with_client_id(Some(client_id))
}

impl Relay {
    pub fn note_name(&self, id: NoteId) -> String {
        match id {
            NoteId::Mail(id) => self.message_name(id),
            NoteId::Post(id) => format!("pub_{}", self.sealer.seal(Kind::Post, id.0, 0)),
        }
    }

    pub fn post_id(&self, name: &str) -> Option<PostId> {
        self.sealer.open(Kind::Post, name.strip_prefix("pub_")?).map(|(id, _)| PostId(id))
    }

    pub(super) fn note_id(&self, name: &str) -> Option<NoteId> {
        self.post_id(name).map(NoteId::Post).or_else(|| self.message_id(name).ok().map(NoteId::Mail))
    }

    /// The agent with this id or key. A key that was never seen makes none.
    pub async fn recipient_named(&self, name: &str) -> Result<Option<Recipient>> {
        Ok(match PublicKey::parse(name) {
            Some(key) => self.standing(key).await?.map(|standing| Recipient::Agent(standing.agent, Some(key))),
            None => self.agent_id(name).map(|agent| Recipient::Agent(agent, None)),
        })
    }

    /// Only a note that is new, and is accepted, counts against the sender's minute.
    pub async fn send_note(
        &self,
        session: &Session,
        to: Audience,
        client_id: String,
        text: String,
    ) -> Result<SentNote> {
        session.check_may_write()?;
        let (sender, budget, now) = (&session.actor, &self.network.sends, self.clock.now());
        let as_post = || ClientId::new(client_id.clone(), [Some(text.as_bytes())]);
        let is_public = matches!(to, Audience::Everyone);
        let (receipt, duplicate) = match budget.charge(sender.agent(), now).granted() {
            Ok(()) => {
                let sent = match to {
                    Audience::One(recipient) => self.submit(sender, draft(recipient, client_id, &text)).await,
                    Audience::Everyone => self.post(sender, as_post(), client_id, text).await,
                };
                if !matches!(sent, Ok((_, false))) {
                    budget.refund(sender.agent(), now);
                }
                sent?
            }
            Err(spent) => {
                let once = match to {
                    Audience::One(recipient) => draft(recipient, client_id, &text).client_id,
                    Audience::Everyone => Some(as_post()),
                };
                (self.earlier_send(sender, once).await?.ok_or(spent)?, true)
            }
        };
        if is_public {
            return Ok(SentNote { id: NoteId::Post(PostId(receipt.message.0)), duplicate, acknowledged: false });
        }
        let stored = if duplicate { self.store.read(move |db| db.message(receipt.message)).await? } else { None };
        let acknowledged = stored.is_some_and(|stored| stored.envelope.state == State::Delivered);
        Ok(SentNote { id: NoteId::Mail(receipt.message), duplicate, acknowledged })
    }
}
