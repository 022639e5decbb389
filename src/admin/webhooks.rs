use super::api::types::{WebhookAttempt, WebhookAttemptList};
use super::api::{ListWebhookAttemptsParams, RetryWebhookAttemptParams, WebhooksApi};
use super::{Admin, Error, Operator};
use crate::store::AttemptFilter;
use crate::webhooks::{AttemptRecord, Retry};

impl Admin {
    fn attempt(&self, AttemptRecord { id, attempt, waiting, next_at }: AttemptRecord) -> WebhookAttempt {
        WebhookAttempt {
            id,
            at: attempt.at.into(),
            agent_id: self.relay.agent_name(attempt.agent),
            message_id: self.relay.message_name(attempt.message),
            number: attempt.number,
            failure: attempt.failure.map(|cause| cause.0),
            waiting,
            next_at: next_at.map(Into::into),
        }
    }
}

impl WebhooksApi for Admin {
    async fn list_webhook_attempts(
        &self,
        _: Operator,
        params: ListWebhookAttemptsParams,
    ) -> Result<WebhookAttemptList, Error> {
        let agent = match &params.agent {
            Some(name) => Some(self.known_agent("agent", name).await?),
            None => None,
        };
        let (before, limit) = (params.before.unwrap_or(i64::MAX), params.limit);
        let filter = AttemptFilter { agent, only_failed: params.failed, before, limit };
        let attempts = self.relay.list_webhook_attempts(filter).await?;
        Ok(WebhookAttemptList { attempts: attempts.into_iter().map(|record| self.attempt(record)).collect() })
    }

    async fn retry_webhook_attempt(
        &self,
        _: Operator,
        params: RetryWebhookAttemptParams,
    ) -> Result<WebhookAttempt, Error> {
        match self.relay.retry_webhook_attempt(params.id).await? {
            Retry::Queued(record) => {
                tracing::info!(attempt = record.id, "the operator retried a webhook");
                Ok(self.attempt(record))
            }
            Retry::Unknown => Err(Error::NotFound("No attempt on record has this id.")),
            Retry::NotWaiting => Err(Error::Conflict("The message no longer waits: it was delivered, or it expired.")),
            Retry::Barred => {
                Err(Error::Conflict("The recipient is suspended or not approved, so its webhook is paused."))
            }
        }
    }
}
