//! Which apps there are, and where each may be sent.

use std::net::IpAddr;
use std::time::Duration;

use url::{Host, Url};

use crate::error::{Denial, Error, Result};
use crate::relay::Relay;
use crate::store::{App, Label, Write};

/// Anybody may register, so a registration that leads to no connection does not stay.
const UNUSED_LIFETIME: Duration = Duration::from_secs(24 * 60 * 60);
/// A browser would run or show these itself, or send the code in the clear.
const REFUSED_SCHEMES: [&str; 13] = [
    "javascript",
    "vbscript",
    "data",
    "blob",
    "file",
    "filesystem",
    "about",
    "view-source",
    "chrome",
    "jar",
    "ftp",
    "ws",
    "wss",
];

fn is_loopback(url: &Url) -> bool {
    let is_local = match url.host() {
        Some(Host::Domain(name)) => name == "localhost",
        Some(Host::Ipv4(address)) => address == std::net::Ipv4Addr::LOCALHOST,
        Some(Host::Ipv6(address)) => address.is_loopback(),
        None => false,
    };
    is_local && url.scheme() == "http"
}

fn parse_redirect(text: &str) -> Option<Url> {
    // The parser would drop such characters without a word.
    let url = Url::parse(text).ok().filter(|_| !text.contains(|one: char| one.is_whitespace() || one.is_control()))?;
    let is_plain = url.fragment().is_none() && url.username().is_empty() && url.password().is_none();
    let is_safe = !REFUSED_SCHEMES.contains(&url.scheme()) && (url.scheme() != "http" || is_loopback(&url));
    (is_plain && is_safe).then_some(url)
}

/// Where to send the app's answer. A native app listens on whichever loopback port is free, so that may differ.
pub fn redirect_for(app: &App, asked: Option<&str>) -> Option<Url> {
    let registered = Vec::from_iter(app.redirect_uris.split(' '));
    let asked = asked.or(Some(registered[0]).filter(|_| registered.len() == 1))?;
    let portless = |text: &str| {
        let mut url = parse_redirect(text).filter(is_loopback)?;
        url.set_port(None).ok().map(|()| url)
    };
    let matches = |known: &&str| *known == asked || portless(known).is_some_and(|known| Some(known) == portless(asked));
    parse_redirect(asked).filter(|_| registered.iter().any(matches))
}

impl Relay {
    pub async fn register_app(&self, name: Option<String>, redirect_uris: &[String], address: IpAddr) -> Result<App> {
        if !redirect_uris.iter().all(|uri| parse_redirect(uri).is_some()) {
            return Err(Error::ForbiddenUrl(
                "Each redirect URI must be HTTPS, HTTP on loopback or the app's own scheme, with no user and no fragment.",
            ));
        }
        self.network.new_apps.charge(address.into(), self.clock.now()).granted()?;
        let app = App {
            id: format!("app_{}", hex::encode(rand::random::<[u8; 16]>())),
            name: name.map(Label),
            redirect_uris: redirect_uris.join(" "),
            expires_at: self.clock.now() + UNUSED_LIFETIME,
        };
        self.store.write(Write::default(), move |tx| tx.insert_app(&app).map(|()| app.clone())).await
    }

    pub async fn get_app(&self, id: String) -> Result<App> {
        // PostgreSQL's text cannot hold every string.
        let id = Some(id).filter(|id| !id.contains('\0')).ok_or(Denial::UnknownApp)?;
        Ok(self.store.read(move |db| db.app(&id)).await?.ok_or(Denial::UnknownApp)?)
    }
}
