//! A contract's examples, as scenarios that can be replayed.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use crate::codes::Codes;
use crate::document::{Operation, json_content, resolve};

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Examples {
    pub placeholders: Placeholders,
    pub refusals: Vec<Refusal>,
    pub scenarios: Vec<Scenario>,
}

/// The `$name` stand-ins, each with the sample that the served document shows.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Placeholders {
    /// A fresh key for each scenario.
    pub agents: Map<String, Value>,
    /// `NAME_id` and `NAME_token`: what the agent NAME gets when the suite registers it and signs it in.
    pub sessions: Map<String, Value>,
    /// The sample with a random ending.
    pub unique: Map<String, Value>,
    /// Taken from the first reply that has one.
    pub learned: Map<String, Value>,
    /// Any value of the sample's type.
    pub free: Map<String, Value>,
}

impl Placeholders {
    pub fn sample(&self, name: &str) -> Option<&Value> {
        [&self.agents, &self.sessions, &self.unique, &self.learned, &self.free]
            .into_iter()
            .find_map(|kind| kind.get(name))
    }
}

/// The name in `value`, if it is a placeholder.
pub fn placeholder(value: &Value) -> Option<&str> {
    value.as_str()?.strip_prefix('$')
}

/// Replaces the placeholders in `value`, or returns the name of one that `lookup` lacks.
pub fn fill<'a>(value: &Value, lookup: &impl Fn(&str) -> Option<&'a Value>) -> Result<Value, String> {
    if let Some(name) = placeholder(value) {
        return lookup(name).cloned().ok_or_else(|| name.to_owned());
    }
    match value {
        Value::Array(items) => items.iter().map(|item| fill(item, lookup)).collect(),
        Value::Object(fields) => fields.iter().map(|(name, field)| Ok((name.clone(), fill(field, lookup)?))).collect(),
        other => Ok(other.clone()),
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scenario {
    pub name: String,
    /// The extension that the server must declare.
    pub needs: Option<String>,
    pub condition: Option<Condition>,
    /// Runs it on a server of its own, with this TOML.
    pub settings: Option<String>,
    pub steps: Vec<Step>,
}

/// A state that the suite can bring about only on a server that it started.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq)]
#[serde(rename_all = "snake_case")]
pub enum Condition {
    /// The contract leaves the answer open, and this is relayard's.
    Relayard,
    SmallQuotas,
    BrokenDatabase,
    BrokenBlobStore,
    /// A new server, with one post on its board and one message whose webhook fails.
    InUse,
}

/// One request and what its reply must hold.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Step {
    /// Publishes the step in the OpenAPI document, under this name.
    pub example: Option<String>,
    /// The agent that signs, or whose session is sent.
    #[serde(rename = "as")]
    pub agent: Option<String>,
    /// A token to send instead.
    pub bearer: Option<Value>,
    /// Gives these placeholders an agent's signature of a text.
    #[serde(default)]
    pub sign: BTreeMap<String, Signature>,
    #[serde(default)]
    pub send_headers: BTreeMap<String, String>,
    /// Breaks the database for this step alone.
    #[serde(default)]
    pub without_database: bool,
    /// The operation id.
    pub call: String,
    /// Path and query parameters.
    #[serde(default)]
    pub with: Map<String, Value>,
    pub body: Option<Value>,
    pub upload: Option<Upload>,
    /// Bypasses the generated client, whose types cannot express this request.
    #[serde(default)]
    pub raw: bool,
    /// Sends the request up to this many times, until a limit refuses it.
    pub repeat: Option<u32>,
    /// Asks again until the reply is as expected, for at most this long.
    pub within_seconds: Option<u64>,
    pub expect: u16,
    #[serde(default)]
    pub headers: Map<String, Value>,
    /// The body. Its objects may have more fields, and null also matches an absent one.
    pub reply: Option<Value>,
    /// An event that the reply, as a stream, must hold.
    pub event: Option<Value>,
    /// Lets the reply's arrays have more items.
    #[serde(default)]
    pub among_others: bool,
    pub refused: Option<Refused>,
    /// Texts that the body or the Location header must hold.
    #[serde(default)]
    pub contains: Vec<String>,
    /// Gives these placeholders the word that follows a text there.
    #[serde(default)]
    pub find: BTreeMap<String, String>,
    /// What passes over the socket that this step opens.
    #[serde(default)]
    pub frames: Vec<Frame>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Signature {
    pub by: String,
    pub text: Value,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Upload {
    pub text: String,
    pub content_type: Option<String>,
    /// Makes each repetition's bytes differ.
    #[serde(default)]
    pub numbered: bool,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Frame {
    SignIn,
    Send(Value),
    /// A frame that breaks the schema on purpose. A string is sent as it is.
    SendInvalid(Value),
    Receive(Value),
    Closed {
        code: u16,
        reason: String,
    },
}

/// An error reply. Only `code` binds servers other than relayard.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Refused {
    pub code: String,
    pub message: Option<String>,
    pub field: Option<String>,
}

impl Refused {
    /// The error in the shape that `response` documents.
    pub fn body(&self, document: &Value, response: &Value) -> Value {
        let Some((_, envelope)) = json_content(response) else { return json!("$page") };
        let inner = resolve(document, &resolve(document, envelope)["properties"]["error"]);
        if inner.is_null() {
            return json!({"jsonrpc": "2.0", "id": null, "error": present(json!({"code": -32000, "message": self.message}))});
        }
        if inner["properties"].get("param").is_some() {
            let kind = document["x-relayard-error-types"][&self.code].as_str().unwrap_or("invalid_request");
            let message = self.message.as_deref().unwrap_or("$text");
            return json!({"error": {"type": kind, "code": self.code, "message": message, "param": self.field}});
        }
        if inner["type"] == "string" {
            return present(json!({"error": self.code, "error_description": self.message}));
        }
        let error = match Codes::of(document) {
            Some(codes) => {
                let next = self.message.as_deref().or_else(|| codes.advice(&self.code, self.field.as_deref()));
                json!({"code": self.code, "field": self.field, "next": next})
            }
            None => {
                let details = self.field.as_ref().map(|field| json!({"field": field}));
                json!({"code": self.code, "message": self.message, "details": details, "request_id": "$request"})
            }
        };
        json!({"error": present(error)})
    }
}

fn present(mut object: Value) -> Value {
    object.as_object_mut().into_iter().for_each(|fields| fields.retain(|_, field| !field.is_null()));
    object
}

/// An error that many operations share.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Refusal {
    pub provoke: Provocation,
    pub applies: Applies,
    /// Narrows it to the operations with these tags. It then overrides an earlier refusal of its kind.
    #[serde(default)]
    pub tags: Vec<String>,
    /// Provokes it on a server of its own, with this TOML.
    pub settings: Option<String>,
    pub status: u16,
    /// The response, from `components`, for an operation that does not list the status.
    pub response: String,
    pub refused: Refused,
}

#[derive(Clone, Copy, Debug, Deserialize, Serialize, PartialEq, Eq)]
#[serde(rename_all = "snake_case")]
pub enum Provocation {
    NoCredentials,
    WrongCredentials,
    StaleTimestamp,
    Replay,
    Suspension,
    LackingScope,
    CrowdedAddress,
    /// By repeating the request.
    SpentBudget,
    BrokenDatabase,
    BadKey,
    MalformedJson,
    StalledBody,
    OversizedBody,
}

impl Provocation {
    pub fn name(self) -> String {
        json!(self).as_str().unwrap_or_default().to_owned()
    }
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Applies {
    Secured,
    KeyInPath,
    Body,
    JsonBody,
    /// To operations that list `response` themselves.
    Documented,
    /// To operations that list the status.
    Listed,
}

impl Refusal {
    pub fn applies_to(&self, operation: &Operation) -> bool {
        if !self.tags.is_empty() && !self.tags.iter().any(|tag| Some(tag.as_str()) == operation.tag()) {
            return false;
        }
        match self.applies {
            Applies::Listed => operation.response(self.status).is_some(),
            Applies::Secured => !operation.security().is_empty(),
            Applies::KeyInPath => operation.path.contains("{publicKey}"),
            Applies::Body => operation.request_body().is_some(),
            Applies::JsonBody => operation.json_request_schema().is_some(),
            Applies::Documented => {
                let shared = &operation.document["components"]["responses"][&self.response];
                operation.response(self.status).is_some_and(|own| own["description"] == shared["description"])
            }
        }
    }

    /// The error that `operation` gives.
    pub fn refused_by(&self, operation: &Operation) -> Refused {
        let mut refused = self.refused.clone();
        if let Some(limit) = operation.max_body_bytes() {
            refused.message = refused.message.map(|message| message.replace("{limit}", &limit.to_string()));
        }
        refused
    }
}

impl Examples {
    /// The refusals that apply to `operation`, by name.
    pub fn refusals_of(&self, operation: &Operation) -> BTreeMap<String, &Refusal> {
        let applicable = self.refusals.iter().filter(|refusal| refusal.applies_to(operation));
        applicable.map(|refusal| (refusal.provoke.name(), refusal)).collect()
    }

    /// The first step in which `operation` succeeds.
    pub fn first_success(&self, operation: &str) -> Option<&Step> {
        let mut steps = self.scenarios.iter().flat_map(|scenario| &scenario.steps);
        steps.find(|step| step.call == operation && step.expect < 400)
    }
}
