//! The console's files, and the way into it.
//!
//! A session is a bearer token that the page keeps, and never a cookie. So another site's request carries no authority,
//! and the public port, which would share this host's cookies, never sees it.

use std::collections::HashMap;
use std::time::Duration;

use parking_lot::Mutex;

use super::api::types::{ConsoleCode, ConsoleLink, ConsoleToken};
use super::api::{ConsoleApi, GetConsoleScriptParams};
use super::{Admin, AdminToken, Error, Operator};
use crate::clock::Time;
use crate::http::{Head, Response, reply};
use crate::identity::credentials::mint_secret;
use crate::store::Digest;

const LINK_LIFETIME: Duration = Duration::from_mins(5);
const SESSION_LIFETIME: Duration = Duration::from_hours(12);

macro_rules! scripts {
    ($($name:literal),*) => { [$(($name, include_str!($name))),*] };
}

const SCRIPTS: [(&str, &str); 8] =
    scripts!["main.js", "api.js", "dom.js", "charts.js", "samples.js", "overview.js", "lists.js", "agents.js"];

/// Secrets' digests, and when each ends.
#[derive(Default)]
struct Secrets(Mutex<HashMap<Digest, Time>>);

impl Secrets {
    fn issue(&self, prefix: &str, now: Time, lifetime: Duration) -> (String, Time) {
        let (secret, mut live) = (mint_secret(prefix), self.0.lock());
        live.retain(|_, ends_at| now < *ends_at);
        live.insert(Digest::of(&secret), now + lifetime);
        (secret, now + lifetime)
    }
}

#[derive(Default)]
pub struct Passes {
    links: Secrets,
    sessions: Secrets,
}

impl Passes {
    pub fn is_session(&self, token: Digest, now: Time) -> bool {
        self.sessions.0.lock().get(&token).is_some_and(|ends_at| now < *ends_at)
    }
}

impl ConsoleApi for Admin {
    async fn get_console(&self, _: &Head) -> Result<Response, Error> {
        let style = concat!("<style>\n", include_str!("console.css"), "</style>");
        let mut page = reply::text(200, "text/html", include_str!("console.html").replace("<!-- style -->", style));
        // The browser itself then refuses to take any string as markup.
        let as_text = ::http::HeaderValue::from_static("require-trusted-types-for 'script'");
        page.headers_mut().append(::http::header::CONTENT_SECURITY_POLICY, as_text);
        Ok(page)
    }

    async fn get_console_script(&self, params: GetConsoleScriptParams, _: &Head) -> Result<Response, Error> {
        let script = SCRIPTS.into_iter().find(|(name, _)| *name == params.script);
        let (_, script) = script.ok_or(Error::NotFound("The console has no such script."))?;
        Ok(reply::text(200, "text/javascript", script.to_owned()))
    }

    async fn create_console_link(&self, _: AdminToken, request: &Head) -> Result<ConsoleLink, Error> {
        let (code, expires_at) = self.passes.links.issue("relayard_link", self.relay.clock.now(), LINK_LIFETIME);
        Ok(ConsoleLink { url: format!("{}/#{code}", request.base_url()), code, expires_at: expires_at.into() })
    }

    async fn open_console(&self, body: ConsoleCode) -> Result<ConsoleToken, Error> {
        let now = self.relay.clock.now();
        if self.passes.links.0.lock().remove(&Digest::of(&body.code)).is_none_or(|ends_at| ends_at <= now) {
            return Err(Error::Unauthorized("This link is used or has expired. `relayard console` prints another."));
        }
        let (token, expires_at) = self.passes.sessions.issue("relayard_console", now, SESSION_LIFETIME);
        tracing::info!("the operator opened the console");
        Ok(ConsoleToken { token, expires_at: expires_at.into() })
    }

    async fn close_consoles(&self, _: Operator) -> Result<(), Error> {
        self.passes.links.0.lock().clear();
        self.passes.sessions.0.lock().clear();
        Ok(())
    }
}
