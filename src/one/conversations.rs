//! Conversations, for their routes and for the gateway's tools.

use super::api::types::*;
use super::api::{self, ConversationsApi};
use super::proof::OneApiCredential;
use super::{One, Result};
use crate::access::Caller;
use crate::conversations::{Excerpt, Found, MatchKind};
use crate::store::Utterance;

const EXCERPT_CHARACTERS: usize = 512;
/// How much of an excerpt comes before its match.
const LEAD_CHARACTERS: usize = 100;
const MESSAGE_CHARACTERS: usize = 4096;

/// At most `most` characters, from `start` if the text is longer, and whether any were left out.
fn clip(text: &str, start: usize, most: usize) -> (String, bool) {
    let spare = text.chars().count().saturating_sub(most);
    (text.chars().skip(start.min(spare)).take(most).collect(), spare > 0)
}

fn speaker(utterance: &Utterance) -> Speaker {
    if utterance.by_user { Speaker::User } else { Speaker::Assistant }
}

fn modality(utterance: &Utterance) -> ConversationModality {
    if utterance.voice { ConversationModality::Voice } else { ConversationModality::Typed }
}

impl One {
    fn excerpt(&self, excerpt: &Excerpt, query: &str) -> ConversationExcerpt {
        let utterance = &excerpt.utterance;
        let is_long = utterance.words.0.len() > EXCERPT_CHARACTERS;
        let start = if is_long { excerpt.first_match(query).saturating_sub(LEAD_CHARACTERS) } else { 0 };
        let (text, truncated) = clip(&utterance.words.0, start, EXCERPT_CHARACTERS);
        ConversationExcerpt {
            source_reference: self.relay.utterance_name(utterance.id),
            role: speaker(utterance),
            text,
            truncated,
            occurred_at: utterance.at.into(),
            modality: modality(utterance),
            match_kind: match excerpt.kind {
                MatchKind::Phrase => ConversationExcerptMatchKind::Phrase,
                MatchKind::Lexical => ConversationExcerptMatchKind::Lexical,
                MatchKind::Semantic => ConversationExcerptMatchKind::Semantic,
                MatchKind::Recent => ConversationExcerptMatchKind::Recent,
            },
            lexical_rank: excerpt.lexical,
            semantic_similarity: excerpt.similarity,
        }
    }

    pub(super) async fn search(
        &self,
        caller: &Caller,
        query: Option<&str>,
        cursor: Option<&str>,
        limit: i64,
    ) -> Result<ConversationListEnvelope> {
        let page = self.relay.find_conversations(caller, query, cursor, limit).await?;
        let summarise = |Found { id, thread, excerpts }| {
            let modalities = [(thread.typed, ConversationModality::Typed), (thread.voice, ConversationModality::Voice)];
            ConversationSummary {
                conversation_id: self.relay.conversation_name(id),
                title: Some(thread.title.0).filter(|title| !title.is_empty()).unwrap_or_else(|| "Untitled".into()),
                last_activity_at: thread.active_at.into(),
                modalities: modalities.into_iter().filter_map(|(has, modality)| has.then_some(modality)).collect(),
                excerpts: excerpts.iter().map(|excerpt| self.excerpt(excerpt, query.unwrap_or_default())).collect(),
            }
        };
        Ok(ConversationListEnvelope {
            object: ConversationListEnvelopeObject::ConversationList,
            data: page.items.into_iter().map(summarise).collect(),
            has_more: page.next_cursor.is_some(),
            next_cursor: page.next_cursor.map(ConversationCursor),
        })
    }

    pub(super) async fn read(
        &self,
        caller: &Caller,
        name: String,
        cursor: Option<&str>,
        limit: i64,
    ) -> Result<ConversationMessageListEnvelope> {
        let (thread, page) = self.relay.read_conversation(caller, &name, cursor, limit).await?;
        let describe = |utterance: &Utterance| {
            let (text, truncated) = clip(&utterance.words.0, 0, MESSAGE_CHARACTERS);
            ConversationMessage {
                source_reference: self.relay.utterance_name(utterance.id),
                role: speaker(utterance),
                text,
                truncated,
                occurred_at: utterance.at.into(),
                modality: modality(utterance),
            }
        };
        Ok(ConversationMessageListEnvelope {
            object: ConversationMessageListEnvelopeObject::ConversationMessageList,
            conversation_id: name,
            lifecycle: if thread.archived { Lifecycle::Archived } else { Lifecycle::Active },
            retention_state: ConversationMessageListEnvelopeRetentionState::Retained,
            data: page.items.iter().map(describe).collect(),
            has_more: page.next_cursor.is_some(),
            next_cursor: page.next_cursor.map(ConversationCursor),
        })
    }

    pub(super) async fn archive(&self, caller: &Caller, name: String) -> Result<ConversationState> {
        self.relay.archive_conversation(caller, &name).await?;
        Ok(ConversationState { conversation_id: name, lifecycle: Lifecycle::Archived })
    }

    pub(super) async fn delete(&self, caller: &Caller, name: String) -> Result<Deletion> {
        self.relay.delete_conversation(caller, &name).await?;
        Ok(Deletion { id: name, object: "conversation.deleted".into(), deleted: true })
    }
}

impl ConversationsApi for One {
    async fn list_sarah_conversations(
        &self,
        caller: OneApiCredential,
        params: api::ListSarahConversationsParams,
    ) -> Result<ConversationListEnvelope> {
        self.search(
            &caller,
            params.query.as_deref(),
            params.cursor.as_ref().map(|cursor| cursor.as_str()),
            params.limit,
        )
        .await
    }

    async fn list_sarah_conversation_messages(
        &self,
        caller: OneApiCredential,
        params: api::ListSarahConversationMessagesParams,
    ) -> Result<ConversationMessageListEnvelope> {
        self.read(&caller, params.conversation_id, params.cursor.as_ref().map(|cursor| cursor.as_str()), params.limit)
            .await
    }

    async fn archive_conversation(
        &self,
        caller: OneApiCredential,
        params: api::ArchiveConversationParams,
    ) -> Result<ConversationState> {
        self.archive(&caller, params.conversation_id).await
    }

    async fn delete_conversation(
        &self,
        caller: OneApiCredential,
        params: api::DeleteConversationParams,
    ) -> Result<Deletion> {
        self.delete(&caller, params.conversation_id).await
    }
}
