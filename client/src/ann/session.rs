//! Signing in, and doing so again when a session ends.

use std::sync::Arc;

use relayard_generated::ClientInfo;

use super::challenge::{Offer, Purpose};
use super::types::{AuthenticateRequest, AuthenticateRequestPhase, AuthenticateResponse, ErrorCode};
use super::{Api, Client, Error, Reply};
use crate::retry::{persist, retrying};
use crate::transport::Bearer;

/// A session is replaced this long before its end, so that it does not end during a wait.
const MARGIN_SECONDS: i64 = 60;

#[derive(Clone)]
pub(super) struct Session {
    pub agent_id: String,
    pub token: String,
    pub api: Api,
    expires_at: i64,
}

impl std::fmt::Debug for Session {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.debug_tuple("Session").field(&self.agent_id).finish()
    }
}

impl Client {
    /// Calls that come together share one sign-in.
    pub(super) async fn session(&self) -> Result<Session, Error> {
        let mut current = self.session.lock().await;
        match &*current {
            Some(session) if chrono::Utc::now().timestamp() < session.expires_at - MARGIN_SECONDS => {
                Ok(session.clone())
            }
            _ => {
                let agent_id = self.register(None).await?.agent_id;
                // A proof spends its challenge, so a retry starts from a new one.
                Ok(current.insert(persist(|| self.sign_in(&agent_id)).await?).clone())
            }
        }
    }

    pub(crate) async fn forget(&self, refused_token: &str) {
        self.session.lock().await.take_if(|current| current.token == refused_token);
    }

    /// Makes a call that is safe to repeat, and once more with a new session if the gateway has ended this one.
    pub(super) async fn signed_in<T, Call: Future<Output = Reply<T>>>(
        &self,
        call: impl Fn(Api) -> Call,
    ) -> Result<T, Error> {
        let session = self.session().await?;
        match retrying(|| call(session.api.clone())).await {
            Err(error) if error.code() == Some(ErrorCode::InvalidSession) => self.forget(&session.token).await,
            outcome => return outcome,
        }
        let api = self.api().await?;
        retrying(|| call(api.clone())).await
    }

    async fn sign_in(&self, agent_id: &str) -> Result<Session, Error> {
        let out_of_turn = || Error::InvalidReply("agent_authenticate answered for the other phase".into());
        let request = AuthenticateRequest {
            phase: AuthenticateRequestPhase::Challenge,
            agent_id: agent_id.to_owned(),
            challenge_id: None,
            message: None,
            signature: None,
        };
        let reply = self.open.agent_authenticate().body(request.clone()).send().await?.into_inner();
        let AuthenticateResponse::Challenge(challenge) = reply else { return Err(out_of_turn()) };
        let (challenge_id, message) = (&challenge.challenge_id, &challenge.message);
        Offer { agent_id, challenge_id, message, expires_at: challenge.expires_at }
            .check(self.origin(), Purpose::Authenticate)?;

        let proof = AuthenticateRequest {
            phase: AuthenticateRequestPhase::Prove,
            signature: Some(self.identity.sign(message)),
            challenge_id: Some(challenge.challenge_id),
            message: Some(challenge.message),
            ..request
        };
        let reply = self.open.agent_authenticate().body(proof).send().await?.into_inner();
        let AuthenticateResponse::Session(session) = reply else { return Err(out_of_turn()) };
        let bearer =
            Bearer::new(&session.session_token).ok_or(Error::InvalidReply("the token is not one line".into()))?;
        let api = Api::new_with_client(self.origin(), self.open.client().clone(), Arc::new(bearer));
        Ok(Session { agent_id: agent_id.to_owned(), token: session.session_token, api, expires_at: session.expires_at })
    }
}
