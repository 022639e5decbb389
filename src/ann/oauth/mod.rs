//! The OAuth 2.1 server for /mcp/hosted: registration, tokens, and errors in OAuth's own form.

mod consent;

use http::header::WWW_AUTHENTICATE;

use super::api::types::{
    ClientRequest, ConsentForm, ErrorCode, OauthError, OauthErrorCode, RegisteredClient, RevocationRequest,
    TokenRequest, Tokens,
};
use super::api::{OauthApi, ShowConsentParams};
use super::{Ann, Error, Result};
use crate::connections::{ACCESS_LIFETIME, Exchange, Renewal};
use crate::http::{Head, Response, reply};

pub const HOSTED_PATH: &str = "/mcp/hosted";
pub const SCOPES: [&str; 2] = ["read", "write"];
pub const GRANT_TYPES: [&str; 2] = ["authorization_code", "refresh_token"];

pub fn resource(head: &Head) -> String {
    head.base_url() + HOSTED_PATH
}

pub fn scope(read_only: bool) -> &'static str {
    if read_only { "read" } else { "read write" }
}

/// Apps ask for scopes of their own habit, such as `offline_access`, so only ours count.
fn asks_read_only(scope: Option<&str>) -> bool {
    let asks = |wanted| scope.unwrap_or_default().split(' ').any(|one| one == wanted);
    asks("read") && !asks("write")
}

/// One spelling of a URL, as apps differ in case and in a final slash.
fn canonical_resource(text: &str) -> String {
    url::Url::parse(text).map_or_else(|_| text.to_owned(), |url| url.as_str().trim_end_matches('/').to_owned())
}

pub fn names<const N: usize>(names: [&str; N]) -> Vec<String> {
    names.map(str::to_owned).into()
}

impl OauthApi for Ann {
    async fn register_client(&self, body: ClientRequest, request: &Head) -> Result<RegisteredClient> {
        let app = self.relay.register_app(body.client_name.clone(), &body.redirect_uris, request.address).await?;
        Ok(RegisteredClient {
            client_id: app.id,
            client_id_issued_at: self.relay.clock.now().unix_seconds(),
            client_name: body.client_name,
            redirect_uris: body.redirect_uris,
            grant_types: names(GRANT_TYPES),
            response_types: names(["code"]),
            token_endpoint_auth_method: "none".into(),
        })
    }

    async fn show_consent(&self, params: ShowConsentParams, request: &Head) -> Result<Response> {
        self.show_consent_page(params, request).await
    }

    async fn answer_consent(&self, params: ShowConsentParams, body: ConsentForm, request: &Head) -> Result<Response> {
        self.take_consent(params, body, request).await
    }

    /// Many connectors share an address, so a valid request is charged to its connection instead.
    async fn request_tokens(&self, body: TokenRequest, request: &Head) -> Result<Tokens> {
        self.or_spend(self.exchange(body).await, &self.budgets.api, request.address)
    }

    async fn revoke_token(&self, body: RevocationRequest) -> Result<()> {
        Ok(self.relay.revoke_by_token(&body.token).await?)
    }
}

impl Ann {
    async fn exchange(&self, body: TokenRequest) -> Result<Tokens> {
        let missing = |description| Error::oauth(OauthErrorCode::InvalidRequest, description);
        let (secret, renewal) = match body.grant_type.as_str() {
            "authorization_code" => {
                let verifier = body.code_verifier.ok_or(missing("code_verifier is required."))?;
                (
                    body.code.ok_or(missing("code is required."))?,
                    Renewal::Code { verifier, redirect_uri: body.redirect_uri },
                )
            }
            "refresh_token" => {
                let renewal = Renewal::Refresh { read_only: asks_read_only(body.scope.as_deref()) };
                (body.refresh_token.ok_or(missing("refresh_token is required."))?, renewal)
            }
            _ => {
                let description = "grant_type must be authorization_code or refresh_token.";
                return Err(Error::oauth(OauthErrorCode::UnsupportedGrantType, description));
            }
        };
        let exchange = Exchange {
            app: body.client_id,
            secret,
            resource: body.resource.as_deref().map(canonical_resource),
            renewal,
        };
        let issued = self.relay.exchange_for_tokens(exchange).await?;
        Ok(Tokens {
            access_token: issued.access,
            token_type: "Bearer".into(),
            expires_in: ACCESS_LIFETIME.as_secs() as i64,
            refresh_token: issued.refresh,
            scope: scope(issued.read_only).into(),
        })
    }
}

/// The error as the endpoint at this path words it, unless that is in ANN's own envelope.
pub fn render(error: &Error, head: &Head) -> Option<Response> {
    let (malformed, expected) = match head.path() {
        HOSTED_PATH => return unauthorized(error, head),
        "/oauth/authorize" => return Some(consent::error_page(error)),
        "/oauth/register" => (
            OauthErrorCode::InvalidClientMetadata,
            "Send a JSON object with redirect_uris, an array of 1 to 10 URIs, and any client_name in 200 characters.",
        ),
        "/oauth/token" => {
            (OauthErrorCode::InvalidRequest, "Send a URL-encoded form with grant_type, and each field once.")
        }
        "/oauth/revoke" => (OauthErrorCode::InvalidRequest, "Send a URL-encoded form with token."),
        _ => return None,
    };
    let (status, code, description) = match (error.oauth, error.status()) {
        (Some(code), _) => (400, code, error.advice()),
        (None, 400) => (400, malformed, expected),
        // An app throws its tokens away on `invalid_grant`, and a suspension may be lifted.
        (None, 401) => (400, OauthErrorCode::TemporarilyUnavailable, "The operator has disabled this identity."),
        (None, 429) => (429, OauthErrorCode::TemporarilyUnavailable, error.advice()),
        (None, 500) => (500, OauthErrorCode::ServerError, "The database failed. Try again later."),
        (None, status) => (status, OauthErrorCode::InvalidRequest, error.advice()),
    };
    Some(reply::json(status, OauthError { error: code, error_description: Some(description.to_owned()) }))
}

/// Connectors learn where to sign in from this reply, and some first ask with GET.
fn unauthorized(error: &Error, head: &Head) -> Option<Response> {
    let has_token = head.bearer_token().is_some();
    if error.status() != 401 && (has_token || error.code != ErrorCode::MethodNotAllowed) {
        return None;
    }
    let description = "Send an access token for this resource. WWW-Authenticate says where to get one.";
    let mut response = reply::json(
        401,
        OauthError { error: OauthErrorCode::InvalidToken, error_description: Some(description.into()) },
    );
    let metadata = format!("{}/.well-known/oauth-protected-resource{HOSTED_PATH}", head.base_url());
    let fault = if has_token { ", error=\"invalid_token\"" } else { "" };
    reply::set_header(&mut response, WWW_AUTHENTICATE, format!("Bearer resource_metadata=\"{metadata}\"{fault}"));
    Some(response)
}
