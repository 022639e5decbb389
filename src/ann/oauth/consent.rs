//! The consent page, and the way back to the app.

use http::header::{LOCATION, ORIGIN};
use serde_json::json;
use url::Url;

use super::{asks_read_only, canonical_resource, resource};
use crate::ann::api::ShowConsentParams;
use crate::ann::api::types::{ConsentForm, ConsentFormChoice, ErrorCode, OauthErrorCode};
use crate::ann::{Ann, Error, Result, templates};
use crate::connections::{Authorization, Choice, Ticket, redirect_for};
use crate::http::{Head, Response, reply};
use crate::settings::Feature;

/// A request from a known app, with a redirect URI that it registered.
struct Request<'a> {
    head: &'a Head,
    app_name: Option<String>,
    redirect: Url,
    state: Option<String>,
    asked: Authorization,
}

pub fn error_page(error: &Error) -> Response {
    let problem = match (error.oauth, error.code) {
        (None, ErrorCode::InvalidRequest) => "The request is malformed. Start again from the app.",
        (None, ErrorCode::InvalidOrigin) => "This form was sent from another site, so nothing was done.",
        (None, ErrorCode::StorageError) => "The database failed. Try again later.",
        _ => error.advice(),
    };
    reply::text(error.status(), "text/html", templates::render("refusal.html", json!({"problem": problem})))
}

/// What the app must be told is wrong with its request, if anything.
fn fault_in(params: &ShowConsentParams, head: &Head) -> Option<(OauthErrorCode, &'static str)> {
    let is_digest =
        |text: &str| text.len() == 43 && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte));
    if params.response_type.as_deref() != Some("code") {
        Some((OauthErrorCode::UnsupportedResponseType, "response_type must be code."))
    } else if params.code_challenge_method.as_deref() != Some("S256")
        || !params.code_challenge.as_deref().is_some_and(is_digest)
    {
        Some((
            OauthErrorCode::InvalidRequest,
            "code_challenge must be 43 base64url characters with no padding, and code_challenge_method exactly S256.",
        ))
    } else if params.resource.as_deref().is_some_and(|asked| canonical_resource(asked) != resource(head)) {
        Some((OauthErrorCode::InvalidTarget, "resource must be the URL of /mcp/hosted."))
    } else {
        None
    }
}

impl Request<'_> {
    /// A 303, since a 307 would send the form on to the app.
    fn back(&self, answer: &[(&str, &str)]) -> Response {
        let (mut url, mut response) = (self.redirect.clone(), reply::empty(303, ()));
        let state = self.state.as_deref().map(|state| ("state", state));
        url.query_pairs_mut().extend_pairs(answer).extend_pairs(state).append_pair("iss", &self.head.base_url());
        reply::set_header(&mut response, LOCATION, url.as_str());
        response
    }

    fn refuse(&self, (code, description): (OauthErrorCode, &str)) -> Response {
        self.back(&[("error", &code.to_string()), ("error_description", description)])
    }

    fn destination(&self) -> String {
        match self.redirect.scheme() {
            "http" => "a program on this computer".to_owned(),
            "https" => self.redirect.host_str().unwrap_or_default().to_owned(),
            scheme => format!("the app that opens {scheme}: links on this device"),
        }
    }
}

impl Ann {
    /// The inner error is a reply that sends the person back to the app.
    async fn read_request<'a>(
        &self,
        params: ShowConsentParams,
        head: &'a Head,
    ) -> Result<Result<Request<'a>, Response>> {
        let fault = fault_in(&params, head);
        let app = self.relay.get_app(params.client_id.unwrap_or_default()).await?;
        let unregistered = "The app asks to be answered at an address that it did not register.";
        let redirect = redirect_for(&app, params.redirect_uri.as_deref());
        let redirect = redirect.ok_or(Error::oauth(OauthErrorCode::InvalidRedirectUri, unregistered))?;
        let asked = Authorization {
            redirect_uri: params.redirect_uri.unwrap_or(app.redirect_uris),
            app: app.id,
            resource: resource(head),
            code_challenge: params.code_challenge.unwrap_or_default(),
            read_only: asks_read_only(params.scope.as_deref()),
        };
        let request = Request { head, app_name: app.name.map(|name| name.0), redirect, state: params.state, asked };
        Ok(match fault {
            Some(fault) => Err(request.refuse(fault)),
            None => Ok(request),
        })
    }

    fn consent_page(
        &self,
        status: u16,
        request: &Request,
        ticket: &Ticket,
        retry: Option<(&ConsentForm, &str)>,
    ) -> Response {
        let context = json!({
            "origin": request.head.base_url(),
            "query": request.head.query(),
            "app": request.app_name.as_deref().map(str::trim).filter(|name| !name.is_empty()),
            "destination": request.destination(),
            "redirect_uri": request.redirect,
            "asks_read_only": request.asked.read_only,
            "may_create": self.relay.is_running(Feature::HostedSignup),
            "ticket": ticket.text,
            "recovery_secret": ticket.recovery_secret,
            "choice": retry.map(|(form, _)| form.choice),
            "read_only": retry.is_some_and(|(form, _)| form.read_only),
            "problem": retry.map(|(_, problem)| problem),
        });
        reply::text(status, "text/html", templates::render("consent.html", context))
    }

    pub(super) async fn show_consent_page(&self, params: ShowConsentParams, head: &Head) -> Result<Response> {
        let page = |request: Request| self.consent_page(200, &request, &self.relay.issue_ticket(&request.asked), None);
        Ok(self.read_request(params, head).await?.map_or_else(|back| back, page))
    }

    pub(super) async fn take_consent(
        &self,
        params: ShowConsentParams,
        form: ConsentForm,
        head: &Head,
    ) -> Result<Response> {
        if head.headers().get(ORIGIN).is_some_and(|origin| *origin != head.base_url()) {
            return Err(ErrorCode::InvalidOrigin.into());
        }
        let request = match self.read_request(params, head).await? {
            Ok(request) => request,
            Err(back) => return Ok(back),
        };
        let choice = match form.choice {
            ConsentFormChoice::Deny => {
                return Ok(request.refuse((OauthErrorCode::AccessDenied, "The person declined.")));
            }
            ConsentFormChoice::Link => Choice::Link { code: form.link_code.clone().unwrap_or_default() },
            ConsentFormChoice::Recover => Choice::Recover { secret: form.recovery_secret.clone().unwrap_or_default() },
            ConsentFormChoice::Create => {
                let name = form.name.as_deref().map(str::trim).filter(|name| !name.is_empty());
                Choice::Create { metadata: name.map_or(json!({}), |name| json!({"name": name})).to_string() }
            }
        };
        let Some(ticket) = self.relay.open_ticket(&request.asked, &form.ticket) else {
            let problem = "That page had expired, so nothing was done. This one has a new recovery secret.";
            return Ok(self.consent_page(
                400,
                &request,
                &self.relay.issue_ticket(&request.asked),
                Some((&form, problem)),
            ));
        };
        let asked = Authorization { read_only: request.asked.read_only || form.read_only, ..request.asked.clone() };
        let refusal = match self.relay.consent(asked, &ticket, choice, head.address).await {
            Ok(code) => return Ok(request.back(&[("code", &code)])),
            Err(refusal) => refusal,
        };
        use crate::error::{Denial, Error as Rule};
        let problem = match (refusal, form.choice) {
            (Rule::Denied(Denial::InvalidCredential), ConsentFormChoice::Link) => {
                "That link code is wrong, used or more than ten minutes old.".to_owned()
            }
            (Rule::Denied(Denial::InvalidCredential), _) => {
                "That recovery secret is wrong, or has been used.".to_owned()
            }
            (Rule::Denied(Denial::Unapproved(agent)), _) => format!(
                "This network is private. Ask its operator to approve {}, and then press the same button again. \
                If that takes over an hour, recover the identity with its secret.",
                self.relay.agent_name(agent)
            ),
            (Rule::Denied(Denial::UnknownAgent), _) => "The operator has disabled that identity.".to_owned(),
            (refusal @ (Rule::Storage(_) | Rule::Limited { .. }), _) => return Err(refusal.into()),
            (refusal, _) => Error::from(refusal).advice().to_owned(),
        };
        Ok(self.consent_page(400, &request, &ticket, Some((&form, &problem))))
    }
}
