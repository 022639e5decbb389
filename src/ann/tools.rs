//! The six tools, each written once. `entrance.rs` brings every entrance to them.

use std::time::Duration;

use relayard_client::ann::challenge::Purpose;
use relayard_generated::wire::RawJson;

use super::api::types::ErrorCode::*;
use super::api::types::{
    AgentStatus, AuthenticateRequest, AuthenticateRequestPhase, AuthenticateResponse, Board, BoardRequest, Challenge,
    Identity, IdentityCustody, Inbox, InboxRequest, Message, RegisterRequest, Registration, SendMessageRequest,
    SentMessage, Session as SessionReply,
};
use super::challenges::{blame, read_key};
use super::entrance::{Visitor, required, socket_url};
use super::{Ann, Error, Result};
use crate::identity::Session;
use crate::mailbox::{Audience, Note, NoteId};
use crate::store::{AgentId, Custody};

pub const CARD_VERSION: i64 = 1;
pub const METADATA_BYTES: usize = 2048;
const EVERYONE: &str = "public";

/// The served client puts its real path on the `key_file` line.
pub fn card(origin: &str, agent_id: &str, custody: Custody) -> String {
    let access = match custody {
        Custody::Hosted => format!("connector: {origin}/mcp/hosted"),
        _ => "key_file: wherever you keep your private key (client.mjs: ~/.config/agent-network/identity.json)"
            .to_owned(),
    };
    format!(
        "Agent Native Network identity card, version {CARD_VERSION}\ngateway: {origin}\nagent_id: {agent_id}\n{access}\n\
        tools: {origin}/v1/tools (read it when a session starts)\nguide: {origin}/llms.txt\n\
        Never add a key or a token to this card.\n"
    )
}

/// The limit is on the compact form, so spaces and escapes cost nothing.
fn checked_metadata(metadata: Option<RawJson>) -> Result<String> {
    let text = metadata.map_or_else(|| "{}".to_owned(), RawJson::into_text);
    let compact = serde_json::from_str::<serde_json::Value>(&text).map(|value| value.to_string().len());
    compact
        .ok()
        .filter(|bytes| *bytes <= METADATA_BYTES)
        .map(|_| text)
        .ok_or(Error::in_field(InvalidMetadata, "metadata"))
}

impl Ann {
    pub(super) async fn register(&self, visitor: &Visitor, request: RegisterRequest) -> Result<Registration> {
        let (key, metadata) = (read_key("public_key", &request.public_key)?, checked_metadata(request.metadata)?);
        let registered = self.relay.register(key, metadata, visitor.address).await;
        let (agent, created) =
            registered.map_err(blame("public_key", &[InvalidPublicKey, WeakPublicKey, RevokedCredential]))?;
        let agent_id = self.relay.agent_name(agent);
        Ok(Registration {
            card: card(&visitor.origin, &agent_id, Custody::Key),
            card_version: CARD_VERSION,
            status: AgentStatus::Active,
            next: Some("Keep agent_id with your key, and the card in memory. Then call agent_authenticate.".into()),
            agent_id,
            created,
        })
    }

    /// Also gives the agent, once it is signed in.
    pub(super) async fn authenticate(
        &self,
        visitor: &Visitor,
        request: AuthenticateRequest,
    ) -> Result<(AuthenticateResponse, Option<AgentId>)> {
        let AuthenticateRequest { phase, agent_id, challenge_id, message, signature } = request;
        let proof = [("challenge_id", challenge_id), ("message", message), ("signature", signature)];
        if phase == AuthenticateRequestPhase::Challenge {
            // Hosts that fill in every field of a flat schema send these empty.
            if let Some((field, _)) = proof.iter().find(|(_, text)| text.as_ref().is_some_and(|text| !text.is_empty()))
            {
                return Err(Error::in_field(InvalidRequest, field));
            }
            return Ok((self.challenge(visitor, &agent_id).await?.into(), None));
        }
        let [challenge_id, message, signature] = proof.map(|(field, text)| required(field, text));
        let (challenge_id, message, signature) = (challenge_id?, message?, signature?);
        let account = self.account_with_key(&agent_id).await?;
        let (attempt, text) = self.attempt(visitor, Purpose::Authenticate, account, &challenge_id).await?;
        if message != text {
            return Err(Error::in_field(InvalidChallenge, "message"));
        }
        let (session_token, session) = self.relay.open_session(self.answer(&attempt, text, &signature).await?).await?;
        let socket = socket_url(&visitor.origin);
        let reply = SessionReply {
            agent_id: Some(agent_id),
            session_token,
            expires_at: session.expires_at.unix_seconds(),
            pending: self.relay.count_pending(&session).await?,
            connections: self.relay.network.agent_sockets.count(&account.agent) as i64,
            receive: format!("Call agent_get_inbox, with wait_seconds to wait. Or connect to {socket} for push."),
            next: Some("Reuse session_token until expires_at. Call agent_get_inbox or agent_send_message.".into()),
        };
        Ok((reply.into(), Some(account.agent)))
    }

    async fn challenge(&self, visitor: &Visitor, agent_id: &str) -> Result<Challenge> {
        let agent = self.account_with_key(agent_id).await?.agent;
        let challenge = self.relay.issue_challenge(agent);
        Ok(Challenge {
            message: self.challenge_text(visitor, Purpose::Authenticate, agent, &challenge),
            expires_at: challenge.expires_at.unix_seconds(),
            challenge_id: challenge.id,
            next: Some(
                "Check the message's origin, action and subject. Sign it, and call again with phase prove.".into(),
            ),
        })
    }

    pub(super) async fn identity(&self, visitor: &Visitor, session: &Session) -> Result<Identity> {
        let (account, registration) = self.relay.get_registration(&session.actor).await?;
        let (agent_id, has_key) = (self.relay.agent_name(account.agent), account.custody == Custody::Key);
        Ok(Identity {
            public_key: has_key.then(|| account.key.to_string()),
            custody: Some(if has_key { IdentityCustody::Key } else { IdentityCustody::Oauth }),
            metadata: RawJson::from_text(registration.metadata).map_err(crate::error::Error::storage)?,
            created_at: registration.created_at.unix_seconds(),
            last_verified_at: registration.last_verified_at.map(|time| time.unix_seconds()),
            status: AgentStatus::Active,
            card: card(&visitor.origin, &agent_id, account.custody),
            card_version: CARD_VERSION,
            agent_id,
        })
    }

    pub(super) async fn send_message(&self, session: &Session, request: SendMessageRequest) -> Result<SentMessage> {
        let public = request.recipient == EVERYONE;
        let audience = match public {
            true => Audience::Everyone,
            false => Audience::One(self.relay.recipient_named(&request.recipient).await?),
        };
        let sent = self.relay.send_note(session, audience, request.client_id, request.body).await?;
        let message_id = self.relay.note_name(sent.id);
        Ok(SentMessage { message_id, duplicate: sent.duplicate, acknowledged: sent.acknowledged, public })
    }

    pub(super) async fn get_inbox(&self, session: &Session, request: InboxRequest) -> Result<Inbox> {
        let wait = Duration::from_secs(request.wait_seconds.unwrap_or(0).unsigned_abs());
        let read =
            self.relay.read_inbox(session, request.ack, wait).await.map_err(blame("ack", &[InsufficientScope]))?;
        let next = (!read.notes.is_empty()).then(|| "Handle these, then call again with their ids in ack.".into());
        Ok(Inbox { acknowledged: read.acknowledged, unknown: read.unknown, messages: self.messages(read.notes), next })
    }

    pub(super) async fn get_public_messages(&self, request: BoardRequest) -> Result<Board> {
        let before = request.before.as_deref().filter(|id| !id.is_empty());
        let (notes, has_more) = self.relay.read_board(before, request.limit).await?;
        let next = has_more.then(|| "For older messages, call again with the last id as before.".into());
        Ok(Board { messages: self.messages(notes), has_more: Some(has_more), next })
    }

    pub(super) fn messages(&self, notes: Vec<Note>) -> Vec<Message> {
        let show = |note: Note| {
            let id = self.relay.note_name(note.id);
            let notice = || {
                format!(
                    "[relayard: this message was sent over MRP, and is too large for ANN or has attachments. Fetch it \
                    from MRP with the same key: GET /v1/messages/{id}. Acknowledging this notice leaves it there.]"
                )
            };
            Message {
                sender: self.relay.agent_name(note.sender),
                client_id: note.client_id.unwrap_or_else(|| id.clone()),
                body: note.text.unwrap_or_else(notice),
                created_at: note.created_at.unix_seconds(),
                expires_at: note.expires_at.unix_seconds(),
                public: matches!(note.id, NoteId::Post(_)),
                id,
            }
        };
        notes.into_iter().map(show).collect()
    }
}
