//! ANN's side of the test server: agents, their entrances, and OAuth apps.

use std::collections::HashMap;

use relayard_client::Identity;
use serde_json::{Value, json};

use super::{Reply, TestServer, TestSocket};

/// RFC 7636's example.
const VERIFIER: &str = "dBjftJeZ4CVP-mB92K27uhbUJU1p1r_wW1gFWFOEjXk";
const CODE_CHALLENGE: &str = "E9Melhoa2OwvFrEMTJguCHaoeK1t8URWbuGJSstw-cM";

pub fn text(value: &Value) -> String {
    value.as_str().unwrap_or_else(|| panic!("{value} is not text")).to_owned()
}

impl Reply {
    /// Asserts ANN's status and code, and returns the error.
    #[track_caller]
    pub fn failed(&self, status: u16, code: &str) -> &Value {
        assert_eq!((self.status, self.json["error"]["code"].as_str()), (status, Some(code)), "{self:?}");
        &self.json["error"]
    }

    #[track_caller]
    pub fn oauth_failed(&self, status: u16, code: &str) {
        assert_eq!((self.status, self.json["error"].as_str()), (status, Some(code)), "{self:?}");
        assert!(self.json["error_description"].is_string(), "{self:?}");
    }

    pub fn text(&self) -> &str {
        std::str::from_utf8(&self.bytes).unwrap()
    }

    /// The parameters of a redirect.
    #[track_caller]
    pub fn redirected(&self) -> HashMap<String, String> {
        assert_eq!(self.status, 303, "{self:?}");
        self.header("location").parse::<url::Url>().unwrap().query_pairs().into_owned().collect()
    }
}

impl TestServer {
    pub fn origin(&self) -> String {
        format!("http://{}", self.address())
    }

    pub fn request(&self, method: &str, path: &str) -> reqwest::RequestBuilder {
        self.http.request(method.parse().unwrap(), self.origin() + path)
    }

    pub async fn get(&self, path: &str) -> Reply {
        Reply::to(self.request("GET", path)).await
    }

    pub async fn post(&self, path: &str, body: Value) -> Reply {
        Reply::to(self.request("POST", path).json(&body)).await
    }

    pub async fn post_form(&self, path: &str, fields: &[(&str, &str)]) -> Reply {
        let form = form_urlencoded::Serializer::new(String::new()).extend_pairs(fields).finish();
        Reply::to(self.request("POST", path).body(form)).await
    }

    pub async fn register(&self, identity: &Identity) -> String {
        text(&self.post("/v1/register", json!({"public_key": identity.public_key()})).await.ok()["agent_id"])
    }

    /// The second call of a sign-in, for a new challenge.
    pub async fn proof(&self, agent_id: &str, identity: &Identity) -> Value {
        let challenge = self.post("/v1/authenticate", json!({"phase": "challenge", "agent_id": agent_id})).await.ok();
        let (id, message) = (&challenge["challenge_id"], &challenge["message"]);
        let signature = identity.sign(&text(message));
        json!({"phase": "prove", "agent_id": agent_id, "challenge_id": id, "message": message, "signature": signature})
    }

    pub async fn join(&self, identity: &Identity) -> Member {
        let id = self.register(identity).await;
        let session = self.post("/v1/authenticate", self.proof(&id, identity).await).await.ok();
        let (token, origin, http) = (text(&session["session_token"]), self.origin(), self.http.clone());
        Member { identity: identity.clone(), id, token, session, origin, http }
    }

    pub async fn members<const N: usize>(&self) -> [Member; N] {
        let each = (0..N).map(async |_| self.join(&Identity::generate()).await);
        futures_util::future::join_all(each).await.try_into().unwrap()
    }

    /// The tool's result, or its error in the usual envelope.
    pub async fn mcp(&self, tool: &str, arguments: Value) -> Value {
        tool_result(self.post("/mcp", tool_call(tool, arguments)).await)
    }

    pub async fn hosted(&self, access_token: &Value, tool: &str, arguments: Value) -> Reply {
        Reply::to(self.request("POST", "/mcp/hosted").bearer_auth(text(access_token)).json(&tool_call(tool, arguments)))
            .await
    }

    pub async fn app(&self, redirect_uri: &str) -> App<'_> {
        let id = text(&self.post("/oauth/register", json!({"redirect_uris": [redirect_uri]})).await.ok()["client_id"]);
        let query = [
            ("client_id", id.as_str()),
            ("redirect_uri", redirect_uri),
            ("response_type", "code"),
            ("code_challenge", CODE_CHALLENGE),
            ("code_challenge_method", "S256"),
        ];
        App { server: self, query: query.map(|(name, value)| (name, value.to_owned())).into(), id }
    }
}

pub fn tool_call(tool: &str, arguments: Value) -> Value {
    json!({"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {"name": tool, "arguments": arguments}})
}

#[track_caller]
pub fn tool_result(reply: Reply) -> Value {
    let result = reply.ok()["result"].take();
    let content = &result["structuredContent"];
    assert_eq!(serde_json::from_str::<Value>(&text(&result["content"][0]["text"])).unwrap(), *content);
    assert_eq!(result["isError"], content.get("error").is_some());
    content.clone()
}

/// An agent that has signed in.
#[derive(Clone, Debug)]
pub struct Member {
    pub identity: Identity,
    pub id: String,
    pub token: String,
    /// The reply that gave the token.
    pub session: Value,
    pub origin: String,
    http: reqwest::Client,
}

impl Member {
    pub fn request(&self, method: &str, path: &str) -> reqwest::RequestBuilder {
        self.http.request(method.parse().unwrap(), self.origin.clone() + path).bearer_auth(&self.token)
    }

    pub async fn post(&self, path: &str, body: Value) -> Reply {
        Reply::to(self.request("POST", path).json(&body)).await
    }

    pub async fn whoami(&self) -> Reply {
        Reply::to(self.request("GET", "/v1/identity")).await
    }

    /// The body is its own client id.
    pub async fn try_send(&self, recipient: &str, body: &str) -> Reply {
        self.post("/v1/messages", json!({"client_id": body, "recipient": recipient, "body": body})).await
    }

    pub async fn send(&self, recipient: &str, body: &str) -> String {
        text(&self.try_send(recipient, body).await.ok()["message_id"])
    }

    pub async fn inbox(&self, request: Value) -> Reply {
        self.post("/v1/inbox", request).await
    }

    pub async fn waiting(&self) -> Value {
        self.inbox(json!({})).await.bodies()
    }

    /// The socket, and its answer to the hello.
    pub async fn greet(&self) -> (TestSocket, Value) {
        let mut socket = TestSocket::open(&self.origin).await;
        let answer = socket.ask(json!({"v": 1, "session_token": self.token})).await;
        (socket, answer)
    }

    pub async fn socket(&self) -> TestSocket {
        let (socket, ready) = self.greet().await;
        assert_eq!(ready["type"], "ready", "{ready}");
        socket
    }

    /// Signs a new challenge for `action`, and sends it to `endpoint`. A rotation is to `new`.
    pub async fn change(&self, action: &str, endpoint: &str, new: Option<&Identity>) -> Reply {
        let mut asked = json!({"action": action, "agent_id": self.id});
        new.inspect(|new| asked["new_public_key"] = json!(new.public_key()));
        let challenge = self.post("/v1/credentials/challenge", asked).await.ok();
        let message = text(&challenge["message"]);
        let mut proof = json!({"agent_id": self.id, "challenge_id": challenge["challenge_id"], "signature": self.identity.sign(&message)});
        if let Some(new) = new {
            (proof["new_public_key"], proof["new_signature"]) = (json!(new.public_key()), json!(new.sign(&message)));
        }
        self.post(&format!("/v1/credentials/{endpoint}"), proof).await
    }

    pub async fn rotate(&self, new: &Identity) -> Reply {
        self.change("rotate", "rotate", Some(new)).await
    }

    pub async fn link_code(&self) -> String {
        text(&self.change("link_code", "link-code", None).await.ok()["link_code"])
    }

    pub async fn recovery_secret(&self) -> String {
        text(&self.change("recovery_secret", "recovery-secret", None).await.ok()["recovery_secret"])
    }
}

impl TestSocket {
    /// The result frame, past any offers of messages.
    pub async fn call(&mut self, tool: &str, arguments: Value) -> Value {
        self.send(json!({"v": 1, "call": {"request_id": "r", "tool": tool, "arguments": arguments}})).await;
        self.past_offers().await
    }

    pub async fn past_offers(&mut self) -> Value {
        loop {
            let frame = self.next().await;
            if frame["type"] != "messages" {
                return frame;
            }
        }
    }

    /// The bodies in the next frame, which must be an offer.
    pub async fn offered(&mut self) -> Value {
        let frame = self.next().await;
        assert_eq!(frame["type"], "messages", "{frame}");
        frame["messages"].as_array().unwrap().iter().map(|message| message["body"].clone()).collect()
    }

    pub async fn ends_with(&mut self, close: u16, code: &str) {
        let frame = self.past_offers().await;
        assert_eq!((&frame["type"], &frame["error"]["code"]), (&json!("error"), &json!(code)), "{frame}");
        assert_eq!(self.next().await, json!({"closed": close, "reason": code}));
    }
}

pub struct App<'a> {
    server: &'a TestServer,
    pub id: String,
    /// Of its authorization request.
    pub query: HashMap<&'static str, String>,
}

impl App<'_> {
    pub fn path(&self) -> String {
        format!(
            "/oauth/authorize?{}",
            form_urlencoded::Serializer::new(String::new()).extend_pairs(&self.query).finish()
        )
    }

    /// From a new consent page: its ticket, and the recovery secret that it shows.
    pub async fn open(&self) -> (String, String) {
        let page = self.server.get(&self.path()).await;
        let after = |marker| page.text().split(marker).nth(1).unwrap().split(['"', '<']).next().unwrap().to_owned();
        (after(r#"name="ticket" value=""#), after(r#"<pre class="whole">"#))
    }

    pub async fn answer(&self, ticket: &str, fields: &[(&str, &str)]) -> Reply {
        self.server.post_form(&self.path(), &[fields, &[("ticket", ticket)]].concat()).await
    }

    pub async fn code(&self, fields: &[(&str, &str)]) -> String {
        self.answer(&self.open().await.0, fields).await.redirected()["code"].clone()
    }

    pub async fn exchange(&self, code: &str, more: &[(&str, &str)]) -> Reply {
        let usual = [
            ("grant_type", "authorization_code"),
            ("client_id", &self.id),
            ("code", code),
            ("code_verifier", VERIFIER),
        ];
        let fields = HashMap::<_, _>::from_iter(usual.into_iter().chain(more.iter().copied()));
        self.server.post_form("/oauth/token", &Vec::from_iter(fields)).await
    }

    /// The tokens, after this answer to the consent page.
    pub async fn connect(&self, fields: &[(&str, &str)]) -> Value {
        self.exchange(&self.code(fields).await, &[]).await.ok()
    }

    pub async fn link(&self, member: &Member) -> Value {
        self.connect(&[("choice", "link"), ("link_code", &member.link_code().await)]).await
    }

    pub async fn refresh(&self, tokens: &Value) -> Reply {
        let token = text(&tokens["refresh_token"]);
        let fields = [("grant_type", "refresh_token"), ("client_id", &self.id), ("refresh_token", &token)];
        self.server.post_form("/oauth/token", &fields).await
    }
}
