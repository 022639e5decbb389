//! The clients that poll or listen. Each now and then loses a reply or a connection, with mail in it.

use std::collections::{HashSet, VecDeque};

use serde_json::{Value, json};

use super::cast::Client;
use crate::clients::{Outcome, items, text};
use crate::history::{Event, Via};
use crate::mark::Role;

const REPLIES_PER_LOSS: u32 = 16;
const FRAMES_PER_HANG_UP: u32 = 150;
/// Long enough for more mail to gather than fits in one of ANN's frames.
const LONGEST_ABSENCE_MILLISECONDS: u64 = 2000;

impl Client {
    pub async fn receive(mut self) {
        loop {
            let outcome = match self.role {
                Role::AnnPoller => self.poll_ann().await,
                Role::AnnListener => self.listen_to_ann().await,
                Role::MrpListener => self.listen_to_mrp().await,
                _ => self.poll_mrp().await,
            };
            if let Err(failure) = outcome {
                self.back_off(failure).await;
            }
        }
    }

    fn see_all(&self, messages: &Value) -> Vec<String> {
        items(messages).iter().map(|message| self.cast.see(message, self.role, Via::Delivery)).collect()
    }

    fn confirm(&self, ids: impl IntoIterator<Item = impl Into<String>>) {
        ids.into_iter().for_each(|id| self.cast.record(Event::Acknowledged { id: id.into() }));
    }

    async fn poll_ann(&mut self) -> Outcome<()> {
        let mut handled = Vec::new();
        loop {
            let inbox = self.agent().ann("/v1/inbox", &json!({"ack": handled, "wait_seconds": 5})).await?;
            if self.one_in(REPLIES_PER_LOSS) {
                return Ok(());
            }
            self.confirm(items(&inbox["acknowledged"]).iter().map(text));
            handled = self.see_all(&inbox["messages"]);
            self.pause(100).await;
        }
    }

    async fn poll_mrp(&mut self) -> Outcome<()> {
        self.pause(100).await;
        let is_plain = self.role == Role::PlainPoller;
        let query = if is_plain { "" } else { "?ack=manual&wait_seconds=5" };
        let page = self.agent().get(&format!("/v1/messages{query}")).await?;
        if self.one_in(REPLIES_PER_LOSS) {
            return Ok(());
        }
        let ids = self.see_all(&page["messages"]);
        if !is_plain && !ids.is_empty() {
            self.agent().post("/v1/acks", &json!({"message_ids": ids})).await?;
        }
        self.confirm(ids);
        Ok(())
    }

    /// An offer may cross its acknowledgement on the way, so these are not held to be final.
    async fn listen_to_ann(&mut self) -> Outcome<()> {
        let (mut socket, mut handled) = (self.agent().ann_socket().await?, HashSet::new());
        // As if it were handling the first offer, while new mail arrives behind the rest of its backlog.
        self.pause(500).await;
        loop {
            let frame = socket.next().await?;
            if self.one_in(FRAMES_PER_HANG_UP) {
                break;
            }
            let mut ids = self.see_all(&frame.get("result").unwrap_or(&frame)["messages"]);
            ids.retain(|id| handled.insert(id.clone()));
            if !ids.is_empty() {
                socket.call("agent_get_inbox", json!({"ack": ids})).await?;
            }
        }
        drop(socket);
        self.pause(LONGEST_ABSENCE_MILLISECONDS).await;
        Ok(())
    }

    /// A pong means that the acknowledgement before its ping is on disk.
    async fn listen_to_mrp(&mut self) -> Outcome<()> {
        let (mut socket, mut unconfirmed) = (self.agent().mrp_socket().await?, VecDeque::new());
        loop {
            let frame = socket.next().await?;
            if self.one_in(FRAMES_PER_HANG_UP) {
                break;
            } else if frame["type"] == "pong" {
                self.confirm(unconfirmed.pop_front());
            } else {
                let id = self.cast.see(&frame["message"], self.role, Via::Delivery);
                socket.send(json!({"type": "ack", "message_id": id})).await?;
                socket.send(json!({"type": "ping"})).await?;
                unconfirmed.push_back(id);
            }
        }
        drop(socket);
        self.pause(LONGEST_ABSENCE_MILLISECONDS).await;
        Ok(())
    }
}
