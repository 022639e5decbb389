//! The clients that write: mail by every entrance, blobs, and turns of conversations.

use bytes::Bytes;
use rand::RngExt;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};

use super::cast::Client;
use super::model;
use crate::clients::{Outcome, Socket, text};
use crate::history::{Event, content};
use crate::mark::{Mark, Role};

/// More than the server writes at once.
const LARGE_BLOB_BYTES: usize = 1200 << 10;

enum Parcel {
    /// The fields of a send.
    Mail(Value),
    Blob(Bytes),
}

impl Client {
    /// Each message is accepted before the next is offered, so their numbers are the order that must hold.
    pub async fn send(mut self) {
        let (cast, mut socket) = (self.cast.clone(), None);
        let is_uploader = self.role == Role::Uploader;
        let receivers: &[Role] = if is_uploader { &Role::MRP_RECEIVERS } else { &Role::RECEIVERS };
        for number in (1..).take_while(|_| !cast.stopping.is_cancelled()) {
            let (mark, to) =
                (Mark { author: self.role, number }, *receivers.choose(&mut self.rng).expect("a receiver"));
            let (body, recipient) = (self.words(mark), &cast.agents[&to]);
            let mut fields = json!({"client_id": format!("{number:08}"), "body": body});
            match self.role {
                Role::AnnSender | Role::McpSender | Role::AnnSocketSender => fields["recipient"] = json!(recipient.id),
                _ => fields["recipient_key"] = recipient.key().into(),
            }
            if is_uploader {
                fields["attachments"] = json!([{"blob_id": self.upload(number, to).await}]);
            }
            cast.record(Event::Offered { mark, to, content: content(body.as_bytes()) });
            self.store(mark, &Parcel::Mail(fields), &mut socket).await;
            self.pause(if is_uploader { 300 } else { 80 }).await;
        }
    }

    async fn upload(&mut self, number: u32, to: Role) -> String {
        let mark = Mark { author: Role::Blob, number };
        let size = if number % 32 == 2 { LARGE_BLOB_BYTES } else { self.rng.random_range(0..32 << 10) };
        let pattern: [u8; 31] = self.rng.random();
        // The mark comes last, so that a file which holds it is whole.
        let bytes = [pattern.repeat(size / pattern.len()), mark.text().into_bytes()].concat();
        self.cast.record(Event::Offered { mark, to, content: content(&bytes) });
        self.store(mark, &Parcel::Blob(bytes.into()), &mut None).await
    }

    /// Tries until it is accepted, and now and then once more, as a client does whose reply was lost.
    async fn store(&mut self, mark: Mark, parcel: &Parcel, socket: &mut Option<Socket>) -> String {
        let mut repeat = self.one_in(8);
        loop {
            match self.attempt(mark, parcel, socket).await {
                Ok(id) => {
                    self.cast.record(Event::Accepted { mark, id: id.clone() });
                    if !std::mem::take(&mut repeat) {
                        return id;
                    }
                }
                Err(failure) => self.back_off(failure).await,
            }
        }
    }

    /// A socket is kept only if the attempt succeeds.
    async fn attempt(&self, mark: Mark, parcel: &Parcel, kept: &mut Option<Socket>) -> Outcome<String> {
        let agent = self.agent();
        let mut fields = match parcel {
            // The content type takes the mark into the blob's record too.
            Parcel::Blob(bytes) => return agent.upload(bytes.clone(), &format!("application/{}", mark.text())).await,
            Parcel::Mail(fields) => fields.clone(),
        };
        let reply = match self.role {
            Role::AnnSender => agent.ann("/v1/messages", &fields).await?,
            Role::McpSender => agent.mcp("agent_send_message", fields).await?,
            Role::AnnSocketSender => {
                let mut socket = if let Some(socket) = kept.take() { socket } else { agent.ann_socket().await? };
                socket.call("agent_send_message", fields).await?;
                let mut frame = socket.next().await?;
                *kept = Some(socket);
                frame["result"].take()
            }
            Role::MrpSocketSender => {
                let mut socket = if let Some(socket) = kept.take() { socket } else { agent.mrp_socket().await? };
                (fields["type"], fields["request_id"]) = ("send".into(), "send".into());
                socket.send(fields).await?;
                let frame = socket.next().await?;
                *kept = Some(socket);
                frame
            }
            _ => agent.post("/v1/messages", &fields).await?,
        };
        Ok(text(&reply["message_id"]).to_owned())
    }

    /// A turn is not idempotent, so one that fails is not repeated, and ends its conversation.
    pub async fn talk(mut self) {
        let (cast, mut previous) = (self.cast.clone(), None::<String>);
        for number in (1..).take_while(|_| !cast.stopping.is_cancelled()) {
            let question = Mark { author: Role::Talker, number };
            let (words, answer) = (self.words(question), model::answer_to(question));
            cast.record(Event::Offered { mark: question, to: self.role, content: content(words.as_bytes()) });
            cast.record(Event::Offered { mark: answer, to: self.role, content: content(answer.text().as_bytes()) });
            match cast.talker.say(&words, previous.take().as_deref()).await {
                Ok(turn) => {
                    for mark in [question, answer] {
                        cast.record(Event::Accepted { mark, id: turn.conversation.clone() });
                    }
                    previous = Some(turn.response).filter(|_| !self.one_in(8));
                }
                Err(failure) => self.back_off(failure).await,
            }
            self.pause(200).await;
        }
    }

    /// Short enough to lie in one page of the database, where a trace can find its mark.
    fn words(&mut self, mark: Mark) -> String {
        mark.text() + &" naïve words".repeat(self.rng.random_range(0..40))
    }
}
