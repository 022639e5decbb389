//! The holder of a credential, on One.

use reqwest::Method;
use serde_json::{Value, json};

use super::{Failure, Outcome, Wire, exchange, json, pages, text};

#[derive(Clone)]
pub struct Owner {
    pub wire: Wire,
    pub token: String,
}

pub struct Turn {
    pub conversation: String,
    pub response: String,
}

impl Owner {
    /// Says `words` in a new conversation, or after the `previous` response.
    pub async fn say(&self, words: &str, previous: Option<&str>) -> Outcome<Turn> {
        let body = json!({"model": "omega-agent", "input": words, "previous_response_id": previous});
        let request = self.wire.request(Method::POST, "/one/v1/sarah/responses").bearer_auth(&self.token).json(&body);
        let (headers, body) = exchange(request).await?;
        let response: Value = serde_json::from_slice(&body).map_err(Failure::cut)?;
        if response["status"] != "completed" {
            return Err(Failure::Declined(text(&response["error"]["code"]).to_owned()));
        }
        let conversation = headers.get("x-conversation-id").and_then(|id| id.to_str().ok()).unwrap_or_default();
        Ok(Turn { conversation: conversation.to_owned(), response: text(&response["id"]).to_owned() })
    }

    pub async fn conversations(&self) -> Outcome<Vec<String>> {
        let summaries = self.list("/one/v1/conversations?limit=10").await?;
        Ok(summaries.iter().map(|summary| text(&summary["conversationId"]).to_owned()).collect())
    }

    /// What was said in it, oldest first.
    pub async fn read(&self, conversation: &str) -> Outcome<Vec<String>> {
        let messages = self.list(&format!("/one/v1/conversations/{conversation}/messages?limit=50")).await?;
        Ok(messages.iter().map(|message| text(&message["text"]).to_owned()).collect())
    }

    async fn list(&self, path: &str) -> Outcome<Vec<Value>> {
        let get = async |path: &str| json(self.wire.request(Method::GET, path).bearer_auth(&self.token)).await;
        pages(path, ["data", "nextCursor"], get).await
    }
}
