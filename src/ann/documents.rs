//! What the gateway says of itself, from the spec and the live settings.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use headers_accept::Accept;
use mediatype::media_type;
use relayard_generated::wire::RawJson;
use serde_json::json;
use sha2::{Digest, Sha256};
use url::{Host, Url};

use super::api::DocumentsApi;
use super::api::types::{
    ApiCatalog, AuthorizationServer, CatalogEntry, CatalogLink, Manifest, ProtectedResource, ToolIndex,
};
use super::entrance::{REQUEST_BYTES, socket_url};
use super::oauth::{self, GRANT_TYPES, HOSTED_PATH, SCOPES, names};
use super::tools::{CARD_VERSION, METADATA_BYTES, card};
use super::{Ann, Result, catalog, templates};
use crate::connections::{ACCESS_LIFETIME, REFRESH_LIFETIME};
use crate::http::{self, Head};
use crate::identity::{CHALLENGE_LIFETIME, SESSION_LIFETIME};
use crate::mailbox::{NOTE_BYTES, NOTE_LIFETIME, NOTES_PER_READ};
use crate::store::Custody;

const NAME: &str = "Agent Native Network";
const CLIENT: &str = include_str!("assets/client.mjs");
static CLIENT_SHA256: LazyLock<String> = LazyLock::new(|| hex::encode(Sha256::digest(CLIENT)));

fn urls<const N: usize>(origin: &str, paths: [(&str, &str); N]) -> BTreeMap<String, String> {
    paths.into_iter().map(|(name, path)| (name.to_owned(), format!("{origin}{path}"))).collect()
}

fn links(origin: &str) -> BTreeMap<String, String> {
    let paths = [
        ("guide", "/llms.txt"),
        ("credentials", "/credentials.md"),
        ("tools", "/v1/tools"),
        ("card", "/v1/card"),
        ("openapi", "/openapi.json"),
        ("manifest", "/.well-known/agent-network.json"),
        ("api_catalog", "/.well-known/api-catalog"),
        ("client", "/client.mjs"),
    ];
    urls(origin, paths).into_iter().chain([("client_sha256".to_owned(), CLIENT_SHA256.clone())]).collect()
}

/// The client's first argument, and the flag that it needs beside an origin that is neither HTTPS nor loopback.
fn client_target(origin: &str) -> String {
    let is_loopback = |url: Url| match url.host() {
        Some(Host::Ipv4(address)) => address.is_loopback(),
        _ => matches!(url.host_str(), Some("localhost" | "[::1]")),
    };
    let is_safe = origin.starts_with("https:") || origin.parse().is_ok_and(is_loopback);
    if is_safe { origin.to_owned() } else { format!("{origin} --allow-http") }
}

fn quickstart(origin: &str) -> Vec<String> {
    let commands = ["register", "send public \"Hello, everyone\"", "inbox --wait 25"];
    let commands = commands.map(|command| format!("node client.mjs {} {command}", client_target(origin)));
    [format!("curl -fsSO {origin}/client.mjs")].into_iter().chain(commands).collect()
}

impl Ann {
    fn limits(&self) -> BTreeMap<String, i64> {
        let fixed = [
            ("request_bytes", REQUEST_BYTES as u64),
            ("metadata_bytes", METADATA_BYTES as u64),
            ("body_bytes", NOTE_BYTES as u64),
            ("messages_per_read", NOTES_PER_READ as u64),
            ("challenge_seconds", CHALLENGE_LIFETIME.as_secs()),
            ("session_seconds", SESSION_LIFETIME.as_secs()),
            ("message_seconds", NOTE_LIFETIME.as_secs()),
            ("access_token_seconds", ACCESS_LIFETIME.as_secs()),
            ("refresh_token_seconds", REFRESH_LIFETIME.as_secs()),
            ("refresh_grace_seconds", self.relay.network.refresh_grace.as_secs()),
        ];
        let mut limits: BTreeMap<String, i64> =
            serde_json::from_value(json!(self.relay.network.limits)).expect("numbers");
        limits.extend(fixed.map(|(name, limit)| (name.to_owned(), limit as i64)));
        limits
    }

    fn paused(&self) -> Vec<String> {
        serde_json::from_value(json!(self.relay.paused_features())).expect("names")
    }

    fn fill(&self, template: &str, request: &Head) -> String {
        let origin = request.base_url();
        let mut codes = Vec::from_iter(&catalog::codes().codes);
        codes.sort_by_key(|(name, code)| (code.status.is_none(), code.status, code.close, *name));
        let codes = codes
            .iter()
            .map(|(name, code)| json!({"name": name, "status": code.status, "close": code.close, "next": code.next}));
        let tools = catalog::tools().iter().map(|tool| &tool.entry);
        let context = json!({
            "origin": origin,
            "socket": socket_url(&origin),
            "target": client_target(&origin),
            "quickstart": quickstart(&origin),
            "limits": self.limits(),
            "paused": self.paused(),
            "strict": self.relay.strict,
            "private": self.relay.is_private,
            "resident": self.relay.resident_addresses(),
            "tools": Vec::from_iter(tools),
            "codes": Vec::from_iter(codes),
            "version": crate::VERSION,
        });
        templates::render(template, context)
    }
}

impl DocumentsApi for Ann {
    async fn get_home(&self, request: &Head) -> Result<(&'static str, String)> {
        let offered = [media_type!(TEXT / HTML), media_type!(TEXT / MARKDOWN)];
        let accept = request.header(::http::header::ACCEPT).and_then(|header| header.parse::<Accept>().ok());
        Ok(match accept.is_some_and(|accept| accept.negotiate(&offered) == Some(&offered[1])) {
            true => ("text/markdown", self.fill("guide.md", request)),
            false => ("text/html", self.fill("home.html", request)),
        })
    }

    async fn get_guide(&self, request: &Head) -> Result<String> {
        Ok(self.fill("guide.md", request))
    }

    async fn get_full_guide(&self, request: &Head) -> Result<String> {
        self.get_guide(request).await
    }

    async fn get_markdown_guide(&self, request: &Head) -> Result<String> {
        self.get_guide(request).await
    }

    async fn get_credentials_guide(&self, request: &Head) -> Result<String> {
        Ok(self.fill("credentials.md", request))
    }

    async fn get_card_template(&self, request: &Head) -> Result<String> {
        Ok(card(&request.base_url(), "YOUR_AGENT_ID", Custody::Key))
    }

    async fn get_client(&self, _: &Head) -> Result<String> {
        Ok(CLIENT.to_owned())
    }

    async fn get_home_script(&self, _: &Head) -> Result<String> {
        Ok(include_str!("assets/home.js").to_owned())
    }

    async fn get_tool_index(&self, request: &Head) -> Result<ToolIndex> {
        let gateway = request.base_url();
        Ok(ToolIndex {
            name: NAME.into(),
            card_version: CARD_VERSION,
            tools: catalog::tools().iter().map(|tool| tool.entry.clone()).collect(),
            limits: self.limits(),
            quickstart: quickstart(&gateway),
            docs: links(&gateway),
            gateway,
        })
    }

    async fn get_reference(&self, _: &Head) -> Result<http::Response> {
        let mut page = http::reference_page(relayard_specs::ANN);
        http::reply::set_header(&mut page, ::http::header::CACHE_CONTROL, "public, max-age=300");
        Ok(page)
    }

    async fn get_open_api_spec(&self, request: &Head) -> Result<RawJson> {
        let live = json!({"x-relayard-limits": self.limits(), "x-relayard-strict": self.relay.strict});
        Ok(http::served_document(relayard_specs::ANN, request, live))
    }

    async fn get_manifest(&self, request: &Head) -> Result<Manifest> {
        let gateway = request.base_url();
        let mut interfaces =
            urls(&gateway, [("http", "/v1"), ("mcp", "/mcp"), ("hosted_mcp", HOSTED_PATH), ("webmcp", "/")]);
        interfaces.insert("websocket".to_owned(), socket_url(&gateway));
        Ok(Manifest {
            name: NAME.into(),
            protocol: relayard_client::ann::challenge::PROTOCOL.into(),
            mcp_revisions: names(crate::mcp::REVISIONS),
            tools: catalog::tools().iter().map(|tool| tool.entry.name.clone()).collect(),
            paused: self.paused(),
            limits: self.limits(),
            docs: links(&gateway),
            interfaces,
            gateway,
        })
    }

    async fn get_api_catalog(&self, request: &Head) -> Result<ApiCatalog> {
        let origin = request.base_url();
        let link =
            |path, media_type: &str| vec![CatalogLink { href: format!("{origin}{path}"), type_: media_type.into() }];
        let entry = CatalogEntry {
            anchor: format!("{origin}/v1"),
            service_desc: link("/openapi.json", "application/json"),
            service_doc: link("/llms.txt", "text/plain"),
            service_meta: link("/v1/tools", "application/json"),
        };
        Ok(ApiCatalog { linkset: vec![entry] })
    }

    async fn get_authorization_server(&self, request: &Head) -> Result<AuthorizationServer> {
        let issuer = request.base_url();
        Ok(AuthorizationServer {
            authorization_endpoint: format!("{issuer}/oauth/authorize"),
            token_endpoint: format!("{issuer}/oauth/token"),
            registration_endpoint: format!("{issuer}/oauth/register"),
            revocation_endpoint: format!("{issuer}/oauth/revoke"),
            response_types_supported: names(["code"]),
            grant_types_supported: names(GRANT_TYPES),
            code_challenge_methods_supported: names(["S256"]),
            scopes_supported: names(SCOPES),
            token_endpoint_auth_methods_supported: names(["none"]),
            revocation_endpoint_auth_methods_supported: names(["none"]),
            authorization_response_iss_parameter_supported: true,
            issuer,
        })
    }

    async fn get_protected_resource(&self, request: &Head) -> Result<ProtectedResource> {
        Ok(ProtectedResource {
            resource: oauth::resource(request),
            authorization_servers: vec![request.base_url()],
            scopes_supported: names(SCOPES),
            bearer_methods_supported: names(["header"]),
            resource_documentation: request.base_url() + "/credentials.md",
        })
    }
}
