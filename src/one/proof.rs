//! The proofs for One's three security requirements.

use http::header::AUTHORIZATION;

use super::{Error, One, Result};
use crate::access::{Caller, NostrRequest, Scope, TOKEN_PREFIX, VOICE_PREFIX};
use crate::error::{self as rules, Denial};
use crate::http::{Head, Proof};
use crate::identity::SESSION_PREFIX;
use crate::limits::Allowance;

#[derive(Clone, Copy, PartialEq)]
enum Scheme {
    Credential,
    Nostr,
    OpenAuth,
    Voice,
}

macro_rules! proof {
    ($name:ident: $($scheme:ident),*) => {
        pub struct $name(Caller);

        impl std::ops::Deref for $name {
            type Target = Caller;

            fn deref(&self) -> &Caller {
                &self.0
            }
        }

        impl Proof<One> for $name {
            async fn establish(one: &One, head: &Head, body: &[u8]) -> Result<Self> {
                one.authenticate(&[$(Scheme::$scheme),*], head, body).await.map(Self)
            }

            fn charge(&self, one: &One) -> Option<Allowance> {
                Some(one.relay.charge_request(&self.0))
            }
        }
    };
}

proof!(OneApiCredential: Credential);
proof!(AnyCaller: Credential, Nostr, OpenAuth);
proof!(McpBearer: Credential, OpenAuth, Voice);
pub type OneApiCredentialOrNostrHttpAuthOrOpenAgentsAccessToken = AnyCaller;

/// A granted agent's session serves wherever a credential does.
fn is_session(token: &str) -> bool {
    token.split_once('_').is_some_and(|(prefix, _)| prefix == SESSION_PREFIX)
}

impl One {
    async fn authenticate(&self, schemes: &[Scheme], head: &Head, body: &[u8]) -> Result<Caller> {
        let is_gateway = schemes.contains(&Scheme::Voice);
        // Before any charge, or any page could spend its visitor's budget.
        if is_gateway && !crate::mcp::is_origin_allowed(head, &self.allowed_origins) {
            return Err(Error::new(403, "invalid_origin", "Pages on this origin may not call the gateway."));
        }
        let missing = || Error::new(401, "missing_credential", "Send a credential in the Authorization header.");
        let (name, token) = head.header(AUTHORIZATION).and_then(|header| header.split_once(' ')).ok_or_else(missing)?;
        let (relay, token) = (&self.relay, token.trim());
        let scheme = match token {
            _ if name.eq_ignore_ascii_case("nostr") => Scheme::Nostr,
            _ if !name.eq_ignore_ascii_case("bearer") => return Err(missing()),
            _ if token.starts_with(TOKEN_PREFIX) || is_session(token) => Scheme::Credential,
            _ if token.starts_with(VOICE_PREFIX) => Scheme::Voice,
            _ => Scheme::OpenAuth,
        };
        let admitted = match scheme {
            _ if !schemes.contains(&scheme) => Err(Denial::InvalidCredential.into()),
            Scheme::Credential if is_session(token) => Box::pin(relay.admit_session(token, head.address)).await,
            Scheme::Credential => relay.admit_token(token).await,
            Scheme::Voice => relay.admit_voice(token).await,
            Scheme::OpenAuth => Box::pin(relay.admit_openauth(token)).await,
            Scheme::Nostr => {
                let urls = self.signable_urls(head);
                relay
                    .admit_nostr(NostrRequest { event: token, method: head.method().as_str(), urls: &urls, body })
                    .await
            }
        };
        if let Err(rules::Error::Denied(_)) = admitted {
            relay.meters.failed_signatures.charge(head.address.into(), relay.clock.now()).granted()?;
        }
        let caller = admitted?;
        caller.require(if is_gateway { &[Scope::Mcp] } else { &[] })?;
        Ok(caller)
    }

    fn signable_urls(&self, head: &Head) -> Vec<String> {
        let query = head.query().map_or_else(String::new, |query| format!("?{query}"));
        let others = self.settings.nostr_base_urls.iter().map(|url| url.as_str().trim_end_matches('/').to_owned());
        others.chain([head.base_url()]).map(|base| format!("{base}{}{query}", head.path())).collect()
    }
}
