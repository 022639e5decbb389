//! ANN's changes of key, and its OAuth. Most steps spend what the one before gave, so each call starts afresh.

use anyhow::{Context, Result};
use relayard_client::Identity;
use serde_json::{Value, json};

use super::call::{Call, call};
use super::store::{Store, field};
use super::suite::Suite;
use crate::requests::Contract::Ann;
use crate::server::Agent;

/// Nothing follows the redirect.
const CALLBACK: &str = "http://127.0.0.1/callback";
/// The example of RFC 7636.
const VERIFIER: &str = "dBjftJeZ4CVP-mB92K27uhbUJU1p1r_wW1gFWFOEjXk";
const CHALLENGE: &str = "E9Melhoa2OwvFrEMTJguCHaoeK1t8URWbuGJSstw-cM";

/// A challenge's id and its text.
async fn challenge(store: &Store, request: Value) -> Result<(String, String)> {
    let offer = call().body(request).make(store, Ann, "requestCredentialChallenge").await?.json()?;
    Ok((field(&offer, "challenge_id")?, field(&offer, "message")?))
}

async fn proof(store: &Store, agent: &Agent, action: &str) -> Result<Call> {
    let (id, text) = challenge(store, json!({"action": action, "agent_id": agent.id})).await?;
    Ok(call().body(json!({"agent_id": agent.id, "challenge_id": id, "signature": agent.identity.sign(&text)})))
}

fn app() -> Call {
    call().body(json!({"client_name": "Bench", "redirect_uris": [CALLBACK]}))
}

async fn authorization_request(store: &Store) -> Result<Value> {
    let id = field(&app().make(store, Ann, "registerClient").await?.json()?, "client_id")?;
    Ok(
        json!({"client_id": id, "redirect_uri": CALLBACK, "response_type": "code", "code_challenge": CHALLENGE, "code_challenge_method": "S256"}),
    )
}

fn after<'a>(text: &'a str, marker: &str) -> Result<&'a str> {
    let rest = text.split_once(marker).with_context(|| format!("there is no {marker}"))?.1;
    Ok(rest.split(['"', '&']).next().unwrap_or(rest))
}

/// It links the app to a new agent, which it gives too.
async fn consent(store: &Store, request: &Value) -> Result<(Agent, Call)> {
    let (agent, page) =
        (store.server.agent(Ann).await?, call().with(request.clone()).make(store, Ann, "showConsent").await?);
    let (ticket, code) =
        (after(str::from_utf8(&page.body)?, r#"name="ticket" value=""#)?, agent.ann.link_code().await?.link_code);
    Ok((agent, call().with(request.clone()).body(json!({"choice": "link", "ticket": ticket, "link_code": code}))))
}

async fn exchange(store: &Store) -> Result<(Agent, Value)> {
    let request = authorization_request(store).await?;
    let (agent, answer) = consent(store, &request).await?;
    let headers = answer.make(store, Ann, "answerConsent").await?.headers;
    let code = after(headers.get("location").context("there is no redirect")?.to_str()?, "code=")?;
    let app = &request["client_id"];
    Ok((
        agent,
        json!({"grant_type": "authorization_code", "client_id": app, "code": code, "code_verifier": VERIFIER, "redirect_uri": CALLBACK}),
    ))
}

/// A connected agent, and its app's tokens and id.
async fn connect(store: &Store) -> Result<(Agent, Value)> {
    let (agent, exchange) = exchange(store).await?;
    let mut tokens = call().body(exchange.clone()).make(store, Ann, "requestTokens").await?.json()?;
    tokens["client_id"] = exchange["client_id"].clone();
    Ok((agent, tokens))
}

pub async fn time(suite: &mut Suite<'_>) {
    suite
        .operation("ask for a credential's challenge", "requestCredentialChallenge", async |store| {
            Ok(call().body(json!({"action": "link_code", "agent_id": store.alice.id})))
        })
        .await;
    suite
        .operation("issue a link code", "issueLinkCode", async |store| proof(store, &store.alice, "link_code").await)
        .await;
    suite
        .operation("issue a recovery secret", "issueRecoverySecret", async |store| {
            proof(store, &store.alice, "recovery_secret").await
        })
        .await;
    suite
        .operation("rotate a key", "rotateKey", async |store| {
            let (agent, new) = (store.server.agent(Ann).await?, Identity::generate());
            let (id, text) =
                challenge(store, json!({"action": "rotate", "agent_id": agent.id, "new_public_key": new.public_key()}))
                    .await?;
            Ok(call().body(json!({
                "agent_id": agent.id, "challenge_id": id, "signature": agent.identity.sign(&text),
                "new_public_key": new.public_key(), "new_signature": new.sign(&text),
            })))
        })
        .await;
    suite.operation("recover an identity", "recoverIdentity", async |store| {
        let (secret, new) = (store.server.agent(Ann).await?.ann.recovery_secret().await?, Identity::generate());
        let key = new.public_key();
        let (id, text) = challenge(store, json!({"action": "recover", "recovery_secret": secret, "new_public_key": key})).await?;
        Ok(call().body(json!({"recovery_secret": secret, "challenge_id": id, "new_public_key": key, "new_signature": new.sign(&text)})))
    }).await;

    suite.operation("register an app", "registerClient", async |_| Ok(app())).await;
    suite
        .operation("show the consent page", "showConsent", async |store| {
            Ok(call().with(authorization_request(store).await?))
        })
        .await;
    suite
        .operation("consent", "answerConsent", async |store| {
            Ok(consent(store, &authorization_request(store).await?).await?.1)
        })
        .await;
    suite.operation("exchange a code", "requestTokens", async |store| Ok(call().body(exchange(store).await?.1))).await;
    suite.operation("refresh a token", "requestTokens", async |store| {
        let (_, tokens) = connect(store).await?;
        Ok(call().body(json!({"grant_type": "refresh_token", "client_id": tokens["client_id"], "refresh_token": tokens["refresh_token"]})))
    }).await;
    suite
        .operation("revoke a token", "revokeToken", async |store| {
            let (_, tokens) = connect(store).await?;
            Ok(call().body(json!({"client_id": tokens["client_id"], "token": tokens["refresh_token"]})))
        })
        .await;
    suite
        .operation("read an inbox as a connected app", "callHostedMcp", async |store| {
            let (agent, tokens) = connect(store).await?;
            Ok(call().by(&Agent { token: field(&tokens, "access_token")?, ..agent }).tool("agent_get_inbox", json!({})))
        })
        .await;
    suite
        .operation("list connections", "listConnections", async |store| {
            Ok(call().by(&connect(store).await?.0).finding("connections"))
        })
        .await;
    suite
        .operation("revoke a connection", "revokeConnection", async |store| {
            let (agent, _) = connect(store).await?;
            let listed = call().by(&agent).make(store, Ann, "listConnections").await?.json()?;
            Ok(call().by(&agent).with(json!({"connectionID": listed["connections"][0]["id"]})))
        })
        .await;
}
