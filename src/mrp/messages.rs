use std::time::Duration;

use relayard_generated::wire::RawJson;

use super::api::types::{
    AckMode, AckRequest, AckResponse, AttachmentRef, DeliveryStatus, ErrorCode, Message, MessageStatus,
    PollMessagesResponse, SendMessageRequest, SendMessageResponse, SendMessageResponseStatus,
};
use super::api::{self, MessagesApi};
use super::proof::MrpAuth;
use super::{Error, Mrp, Result, parse_key, stored_json};
use crate::error as rules;
use crate::http::Invalid;
use crate::identity::Actor;
use crate::mailbox::{Draft, Mail, Page, Poll, Recipient};
use crate::relay::Relay;
use crate::store::{Blob, Content, State};

const BODY_BYTES: usize = 1 << 20;

impl MessagesApi for Mrp {
    async fn send_message(&self, caller: MrpAuth, body: SendMessageRequest) -> Result<SendMessageResponse> {
        self.send(caller.actor(), body).await
    }

    async fn poll_messages(&self, caller: MrpAuth, params: api::PollMessagesParams) -> Result<PollMessagesResponse> {
        let poll = Poll {
            state: match params.status {
                DeliveryStatus::Sent => State::Waiting,
                DeliveryStatus::Delivered => State::Delivered,
                DeliveryStatus::Expired => State::Expired,
            },
            sender: params.sender_key.map(|key| parse_key("sender_key", &key)).transpose()?,
            in_reply_to: params.in_reply_to,
            cursor: params.cursor,
            limit: params.limit,
            deliver: params.ack == AckMode::Auto,
            wait: Duration::from_secs(params.wait_seconds.unsigned_abs()),
        };
        self.page(self.relay.poll_messages(caller.actor(), poll).await?)
    }

    async fn acknowledge_messages(&self, caller: MrpAuth, body: AckRequest) -> Result<AckResponse> {
        let (acknowledged, unknown) = self.relay.acknowledge_messages(caller.actor(), body.message_ids).await?;
        Ok(AckResponse { acknowledged, unknown })
    }

    async fn get_message(&self, caller: MrpAuth, params: api::GetMessageParams) -> Result<Message> {
        Ok(message(&self.relay, self.relay.get_message(caller.actor(), &params.message_id).await?)?)
    }

    async fn get_message_status(&self, caller: MrpAuth, params: api::GetMessageStatusParams) -> Result<MessageStatus> {
        let envelope = self.relay.get_envelope(caller.actor(), &params.message_id).await?;
        Ok(MessageStatus {
            status: status(envelope.state),
            created_at: envelope.created_at.into(),
            delivered_at: envelope.delivered_at.map(Into::into),
            expires_at: envelope.expires_at.into(),
        })
    }

    async fn get_thread(&self, caller: MrpAuth, params: api::GetThreadParams) -> Result<PollMessagesResponse> {
        self.page(
            self.relay.get_thread(caller.actor(), params.thread_id, params.cursor.as_deref(), params.limit).await?,
        )
    }
}

impl Mrp {
    /// A send, from HTTP or from a socket.
    pub(super) async fn send(&self, sender: &Actor, mut request: SendMessageRequest) -> Result<SendMessageResponse> {
        let recipient = parse_key("recipient_key", &request.recipient_key)?;
        let body = request.body.map(RawJson::into_text);
        if body.is_none() && request.attachments.is_empty() {
            return Err(Invalid::field("body", "a message needs a body or an attachment").into());
        }
        if body.as_ref().is_some_and(|body| body.len() > BODY_BYTES) {
            let reason = format!("the value is over {BODY_BYTES} bytes of JSON; attach a blob instead");
            return Err(Error::new(413, ErrorCode::PayloadTooLarge, reason).about("body".into()));
        }
        let draft = Draft {
            recipient: Recipient::Key(recipient),
            content_type: request.content_type,
            content: Content {
                client_id: None,
                body,
                metadata: request.metadata.map(RawJson::into_text),
                attachments: stored(&request.attachments),
            },
            blobs: Vec::new(),
            thread: request.thread_id,
            in_reply_to: request.in_reply_to,
            lifetime: Duration::from_secs(request.expires_in.unsigned_abs()),
            counted: false,
            client_id: None,
        };
        let mut draft = draft.with_client_id(request.client_id);
        let receipt = match self.fill_attachments(sender, &mut request.attachments).await {
            Ok(blobs) => {
                (draft.blobs, draft.content.attachments) = (blobs, stored(&request.attachments));
                self.relay.send_message(sender, draft).await.map_err(|error| send_error(error, "attachments".into()))?
            }
            // A blob may have gone out of reach since the send that this one repeats.
            Err(error) => self.relay.earlier_send(sender, draft.client_id).await?.ok_or(error)?,
        };
        Ok(SendMessageResponse {
            message_id: self.relay.message_name(receipt.message),
            status: SendMessageResponseStatus::Sent,
            created_at: receipt.created_at.into(),
            expires_at: receipt.expires_at.into(),
        })
    }

    /// Puts what the relay knows of each blob in place of what the sender says, unless that describes the plaintext.
    async fn fill_attachments(&self, sender: &Actor, attachments: &mut [AttachmentRef]) -> Result<Vec<Blob>> {
        let mut blobs = Vec::new();
        for (index, attachment) in attachments.iter_mut().enumerate() {
            let blob = self.relay.get_blob(sender, &attachment.blob_id).await;
            let blob = blob.map_err(|error| send_error(error, format!("attachments[{index}].blob_id")))?;
            if attachment.encrypted != Some(true) {
                attachment.content_type = Some(blob.content_type.clone());
                attachment.size = Some(blob.size);
                attachment.hash = Some(hex::encode(&blob.hash));
            }
            blobs.push(blob);
        }
        Ok(blobs)
    }

    fn page(&self, page: Page<Mail>) -> Result<PollMessagesResponse> {
        let messages = page.items.into_iter().map(|mail| message(&self.relay, mail)).collect::<rules::Result<_>>()?;
        Ok(PollMessagesResponse { messages, has_more: page.next_cursor.is_some(), next_cursor: page.next_cursor })
    }
}

fn stored(attachments: &[AttachmentRef]) -> Option<String> {
    (!attachments.is_empty()).then(|| serde_json::to_string(attachments).expect("models serialise"))
}

/// A send has no 404, so a missing blob or a replaced key is a fault in its request. `field` names the blob.
fn send_error(error: rules::Error, field: String) -> Error {
    match error {
        rules::Error::NotFound(_) => Invalid::field(field, "no blob has this id").into(),
        rules::Error::Denied(_) => Invalid::field("recipient_key", "its agent has replaced this key").into(),
        rules::Error::NotYours => Error::from(error).about(field),
        other => other.into(),
    }
}

fn status(state: State) -> DeliveryStatus {
    match state {
        State::Waiting => DeliveryStatus::Sent,
        State::Delivered => DeliveryStatus::Delivered,
        State::Expired => DeliveryStatus::Expired,
    }
}

pub(super) fn message(relay: &Relay, Mail { id, envelope, content }: Mail) -> rules::Result<Message> {
    let attachments = content.attachments.map(|json| serde_json::from_str(&json)).transpose();
    Ok(Message {
        message_id: relay.message_name(id),
        sender_key: envelope.sender_key.to_string(),
        recipient_key: envelope.recipient_key.to_string(),
        thread_id: envelope.thread.map(|label| label.0),
        in_reply_to: envelope.in_reply_to.map(|label| label.0),
        content_type: envelope.content_type.0,
        body: content.body.map(stored_json).transpose()?,
        attachments: attachments.map_err(rules::Error::storage)?.unwrap_or_default(),
        metadata: content.metadata.map(stored_json).transpose()?,
        status: status(envelope.state),
        created_at: envelope.created_at.into(),
        expires_at: envelope.expires_at.into(),
        delivered_at: envelope.delivered_at.map(Into::into),
    })
}
