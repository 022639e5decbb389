// Written by `cargo xtask generate`. Do not edit.

#[allow(unused_imports)]
pub use progenitor_client::{ByteStream, ClientInfo, Error, ResponseValue};
#[allow(unused_imports)]
use progenitor_client::{
    encode_path, ClientHooks, OperationInfo, QueryParam, RequestBuilderExt,
};
/// Types used as operation parameters and responses.
#[allow(clippy::all)]
pub mod types {
    ///An agent, as ANN and as MRP name it.
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct Addresses {
        pub agent_id: ::std::string::String,
        pub public_key: ::std::string::String,
    }
    impl Addresses {
        pub fn builder() -> builder::Addresses {
            Default::default()
        }
    }
    ///`AgentDetails`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct AgentDetails {
        pub agent: AgentSummary,
        #[serde(deserialize_with = "crate::wire::whole")]
        pub blob_bytes: i64,
        #[serde(deserialize_with = "crate::wire::whole")]
        pub blobs: i64,
        ///Whether it may ask the model.
        pub granted: bool,
        pub inbox_policy: ::std::string::String,
        #[serde(deserialize_with = "crate::wire::whole")]
        pub linked_apps: i64,
        ///How often it has changed its key.
        #[serde(deserialize_with = "crate::wire::whole")]
        pub rotations: i64,
        ///The unexpired mail that it sent, delivered or not.
        #[serde(deserialize_with = "crate::wire::whole")]
        pub sent_bytes: i64,
        #[serde(deserialize_with = "crate::wire::whole")]
        pub waiting_messages: i64,
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        pub webhook: ::std::option::Option<WebhookState>,
    }
    impl AgentDetails {
        pub fn builder() -> builder::AgentDetails {
            Default::default()
        }
    }
    ///`AgentList`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct AgentList {
        pub agents: ::std::vec::Vec<Addresses>,
    }
    impl AgentList {
        pub fn builder() -> builder::AgentList {
            Default::default()
        }
    }
    ///`AgentSummary`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct AgentSummary {
        ///Whether it is approved, or the network is open.
        pub admitted: bool,
        pub agent_id: ::std::string::String,
        ///`mrp` if it has a profile, and `ann` if it is registered.
        pub contracts: ::std::vec::Vec<::std::string::String>,
        #[serde(deserialize_with = "::std::option::Option::deserialize")]
        pub created_at: ::std::option::Option<crate::wire::Timestamp>,
        pub custody: Custody,
        ///Its last request on MRP, or sign-in on ANN.
        #[serde(deserialize_with = "::std::option::Option::deserialize")]
        pub last_seen_at: ::std::option::Option<crate::wire::Timestamp>,
        ///What it calls itself. This is its own text, and proves nothing.
        #[serde(deserialize_with = "::std::option::Option::deserialize")]
        pub name: ::std::option::Option<::std::string::String>,
        ///Its current key.
        pub public_key: ::std::string::String,
        pub suspended: bool,
        ///Its undelivered mail.
        #[serde(deserialize_with = "crate::wire::whole")]
        pub waiting_bytes: i64,
    }
    impl AgentSummary {
        pub fn builder() -> builder::AgentSummary {
            Default::default()
        }
    }
    ///`AgentSummaryList`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct AgentSummaryList {
        pub agents: ::std::vec::Vec<AgentSummary>,
    }
    impl AgentSummaryList {
        pub fn builder() -> builder::AgentSummaryList {
            Default::default()
        }
    }
    ///`Call`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct Call {
        pub address: ::std::string::String,
        ///Null unless the caller was signed in.
        #[serde(deserialize_with = "::std::option::Option::deserialize")]
        pub agent_id: ::std::option::Option<::std::string::String>,
        ///When it began.
        pub at: crate::wire::Timestamp,
        ///What the caller's software calls itself.
        #[serde(deserialize_with = "::std::option::Option::deserialize")]
        pub client: ::std::option::Option<::std::string::String>,
        ///From `ann.country_database`.
        #[serde(deserialize_with = "::std::option::Option::deserialize")]
        pub country: ::std::option::Option<::std::string::String>,
        #[serde(deserialize_with = "crate::wire::whole")]
        pub duration_us: i64,
        ///`http`, `mcp` or `ws`.
        pub entrance: ::std::string::String,
        #[serde(deserialize_with = "crate::wire::whole")]
        pub number: i64,
        ///`ok`, the error code, or `cancelled` if the caller hung up.
        pub result: ::std::string::String,
        ///Its name, or `unknown`.
        pub tool: ::std::string::String,
    }
    impl Call {
        pub fn builder() -> builder::Call {
            Default::default()
        }
    }
    ///`CallList`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct CallList {
        pub calls: ::std::vec::Vec<Call>,
    }
    impl CallList {
        pub fn builder() -> builder::CallList {
            Default::default()
        }
    }
    ///`ConsoleCode`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct ConsoleCode {
        pub code: ::std::string::String,
    }
    impl ConsoleCode {
        pub fn builder() -> builder::ConsoleCode {
            Default::default()
        }
    }
    ///`ConsoleLink`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct ConsoleLink {
        pub code: ::std::string::String,
        pub expires_at: crate::wire::Timestamp,
        ///The code is its fragment, which a browser sends nowhere.
        pub url: ::std::string::String,
    }
    impl ConsoleLink {
        pub fn builder() -> builder::ConsoleLink {
            Default::default()
        }
    }
    ///`ConsoleToken`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct ConsoleToken {
        pub expires_at: crate::wire::Timestamp,
        pub token: ::std::string::String,
    }
    impl ConsoleToken {
        pub fn builder() -> builder::ConsoleToken {
            Default::default()
        }
    }
    ///`Credential`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct Credential {
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        pub agent_id: ::std::option::Option<::std::string::String>,
        pub created_at: crate::wire::Timestamp,
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        #[serde(deserialize_with = "crate::wire::whole")]
        #[serde(default)]
        pub daily_tokens: ::std::option::Option<i64>,
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        pub expires_at: ::std::option::Option<crate::wire::Timestamp>,
        #[serde(deserialize_with = "crate::wire::whole")]
        pub id: i64,
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        pub nostr_key: ::std::option::Option<::std::string::String>,
        pub principal: ::std::string::String,
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        #[serde(deserialize_with = "crate::wire::whole")]
        #[serde(default)]
        pub requests_per_minute: ::std::option::Option<i64>,
        #[serde(deserialize_with = "crate::wire::whole")]
        pub revision: i64,
        pub revoked: bool,
        pub scopes: ::std::vec::Vec<Scope>,
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        #[serde(deserialize_with = "crate::wire::whole")]
        #[serde(default)]
        pub sockets: ::std::option::Option<i64>,
        pub tenant: ::std::string::String,
        pub workspace: ::std::string::String,
    }
    impl Credential {
        pub fn builder() -> builder::Credential {
            Default::default()
        }
    }
    ///`CredentialList`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct CredentialList {
        pub credentials: ::std::vec::Vec<Credential>,
    }
    impl CredentialList {
        pub fn builder() -> builder::CredentialList {
            Default::default()
        }
    }
    ///Who holds its key. Nobody holds a `hosted` agent's or the `resident`'s, and a `displaced` one's went to another.
    #[derive(
        ::serde::Deserialize,
        ::serde::Serialize,
        Clone,
        Copy,
        Debug,
        Eq,
        Hash,
        Ord,
        PartialEq,
        PartialOrd
    )]
    pub enum Custody {
        #[serde(rename = "key")]
        Key,
        #[serde(rename = "hosted")]
        Hosted,
        #[serde(rename = "resident")]
        Resident,
        #[serde(rename = "displaced")]
        Displaced,
    }
    impl ::std::fmt::Display for Custody {
        fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
            match *self {
                Self::Key => f.write_str("key"),
                Self::Hosted => f.write_str("hosted"),
                Self::Resident => f.write_str("resident"),
                Self::Displaced => f.write_str("displaced"),
            }
        }
    }
    impl ::std::str::FromStr for Custody {
        type Err = self::error::ConversionError;
        fn from_str(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            match value {
                "key" => Ok(Self::Key),
                "hosted" => Ok(Self::Hosted),
                "resident" => Ok(Self::Resident),
                "displaced" => Ok(Self::Displaced),
                _ => Err("invalid value".into()),
            }
        }
    }
    impl ::std::convert::TryFrom<&str> for Custody {
        type Error = self::error::ConversionError;
        fn try_from(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    impl ::std::convert::TryFrom<::std::string::String> for Custody {
        type Error = self::error::ConversionError;
        fn try_from(
            value: ::std::string::String,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    ///`DocumentReadList`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct DocumentReadList {
        pub reads: ::std::vec::Vec<DocumentReads>,
    }
    impl DocumentReadList {
        pub fn builder() -> builder::DocumentReadList {
            Default::default()
        }
    }
    ///`DocumentReads`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct DocumentReads {
        pub path: ::std::string::String,
        #[serde(deserialize_with = "crate::wire::whole")]
        pub reads: i64,
        ///Its first 200 characters, or `(others)` past a day's first 1,000.
        pub user_agent: ::std::string::String,
    }
    impl DocumentReads {
        pub fn builder() -> builder::DocumentReads {
            Default::default()
        }
    }
    ///`ErrorCode`
    #[derive(
        ::serde::Deserialize,
        ::serde::Serialize,
        Clone,
        Copy,
        Debug,
        Eq,
        Hash,
        Ord,
        PartialEq,
        PartialOrd
    )]
    pub enum ErrorCode {
        #[serde(rename = "bad_request")]
        BadRequest,
        #[serde(rename = "unauthorized")]
        Unauthorized,
        #[serde(rename = "not_found")]
        NotFound,
        #[serde(rename = "conflict")]
        Conflict,
        #[serde(rename = "unavailable")]
        Unavailable,
    }
    impl ::std::fmt::Display for ErrorCode {
        fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
            match *self {
                Self::BadRequest => f.write_str("bad_request"),
                Self::Unauthorized => f.write_str("unauthorized"),
                Self::NotFound => f.write_str("not_found"),
                Self::Conflict => f.write_str("conflict"),
                Self::Unavailable => f.write_str("unavailable"),
            }
        }
    }
    impl ::std::str::FromStr for ErrorCode {
        type Err = self::error::ConversionError;
        fn from_str(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            match value {
                "bad_request" => Ok(Self::BadRequest),
                "unauthorized" => Ok(Self::Unauthorized),
                "not_found" => Ok(Self::NotFound),
                "conflict" => Ok(Self::Conflict),
                "unavailable" => Ok(Self::Unavailable),
                _ => Err("invalid value".into()),
            }
        }
    }
    impl ::std::convert::TryFrom<&str> for ErrorCode {
        type Error = self::error::ConversionError;
        fn try_from(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    impl ::std::convert::TryFrom<::std::string::String> for ErrorCode {
        type Error = self::error::ConversionError;
        fn try_from(
            value: ::std::string::String,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    ///`ErrorDetail`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct ErrorDetail {
        pub code: ErrorCode,
        pub message: ::std::string::String,
        pub request_id: ::std::string::String,
    }
    impl ErrorDetail {
        pub fn builder() -> builder::ErrorDetail {
            Default::default()
        }
    }
    ///`ErrorResponse`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct ErrorResponse {
        pub error: ErrorDetail,
    }
    impl ErrorResponse {
        pub fn builder() -> builder::ErrorResponse {
            Default::default()
        }
    }
    ///New keys' `registration`, posting to and reading the `board`, and the `hosted_signup` of identities for chat apps.
    #[derive(
        ::serde::Deserialize,
        ::serde::Serialize,
        Clone,
        Copy,
        Debug,
        Eq,
        Hash,
        Ord,
        PartialEq,
        PartialOrd
    )]
    pub enum Feature {
        #[serde(rename = "registration")]
        Registration,
        #[serde(rename = "board")]
        Board,
        #[serde(rename = "hosted_signup")]
        HostedSignup,
    }
    impl ::std::fmt::Display for Feature {
        fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
            match *self {
                Self::Registration => f.write_str("registration"),
                Self::Board => f.write_str("board"),
                Self::HostedSignup => f.write_str("hosted_signup"),
            }
        }
    }
    impl ::std::str::FromStr for Feature {
        type Err = self::error::ConversionError;
        fn from_str(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            match value {
                "registration" => Ok(Self::Registration),
                "board" => Ok(Self::Board),
                "hosted_signup" => Ok(Self::HostedSignup),
                _ => Err("invalid value".into()),
            }
        }
    }
    impl ::std::convert::TryFrom<&str> for Feature {
        type Error = self::error::ConversionError;
        fn try_from(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    impl ::std::convert::TryFrom<::std::string::String> for Feature {
        type Error = self::error::ConversionError;
        fn try_from(
            value: ::std::string::String,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    ///`FeatureList`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct FeatureList {
        pub features: ::std::vec::Vec<FeatureState>,
    }
    impl FeatureList {
        pub fn builder() -> builder::FeatureList {
            Default::default()
        }
    }
    ///`FeatureState`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct FeatureState {
        ///Whether `ann.paused` names it, so that it cannot be resumed here.
        pub in_settings: bool,
        pub name: Feature,
        pub paused: bool,
    }
    impl FeatureState {
        pub fn builder() -> builder::FeatureState {
            Default::default()
        }
    }
    ///`Health`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct Health {
        pub blobs: bool,
        pub database: bool,
    }
    impl Health {
        pub fn builder() -> builder::Health {
            Default::default()
        }
    }
    ///`IssuedCredential`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct IssuedCredential {
        pub credential: Credential,
        ///Null for a grant.
        #[serde(deserialize_with = "::std::option::Option::deserialize")]
        pub token: ::std::option::Option<::std::string::String>,
    }
    impl IssuedCredential {
        pub fn builder() -> builder::IssuedCredential {
            Default::default()
        }
    }
    ///`NewApprovals`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct NewApprovals {
        ///Public keys and ANN ids.
        pub agents: ::std::vec::Vec<::std::string::String>,
    }
    impl NewApprovals {
        pub fn builder() -> builder::NewApprovals {
            Default::default()
        }
    }
    ///`NewCredential`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct NewCredential {
        ///Grants the agent with this public key or ANN id in place of making a token.
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        pub agent: ::std::option::Option<::std::string::String>,
        ///Input and output together, by UTC days.
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        #[serde(deserialize_with = "crate::wire::whole")]
        #[serde(default)]
        pub daily_tokens: ::std::option::Option<i64>,
        ///In seconds.
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        #[serde(deserialize_with = "crate::wire::whole")]
        #[serde(default)]
        pub expires_in: ::std::option::Option<i64>,
        ///Grants this key in place of making a token.
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        pub nostr_key: ::std::option::Option<::std::string::String>,
        ///Needed, unless an agent is its own.
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        pub principal: ::std::option::Option<::std::string::String>,
        ///In place of the setting.
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        #[serde(deserialize_with = "crate::wire::whole")]
        #[serde(default)]
        pub requests_per_minute: ::std::option::Option<i64>,
        ///None means all three.
        #[serde(default, skip_serializing_if = "::std::vec::Vec::is_empty")]
        pub scopes: ::std::vec::Vec<Scope>,
        ///In place of the setting.
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        #[serde(deserialize_with = "crate::wire::whole")]
        #[serde(default)]
        pub sockets: ::std::option::Option<i64>,
        #[serde(default = "defaults::new_credential_tenant")]
        pub tenant: ::std::string::String,
        #[serde(default = "defaults::new_credential_workspace")]
        pub workspace: ::std::string::String,
    }
    impl ::std::default::Default for NewCredential {
        fn default() -> Self {
            Self {
                agent: Default::default(),
                daily_tokens: Default::default(),
                expires_in: Default::default(),
                nostr_key: Default::default(),
                principal: Default::default(),
                requests_per_minute: Default::default(),
                scopes: Default::default(),
                sockets: Default::default(),
                tenant: defaults::new_credential_tenant(),
                workspace: defaults::new_credential_workspace(),
            }
        }
    }
    impl NewCredential {
        pub fn builder() -> builder::NewCredential {
            Default::default()
        }
    }
    ///`Post`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct Post {
        pub agent_id: ::std::string::String,
        ///The agent's own text.
        pub body: ::std::string::String,
        pub created_at: crate::wire::Timestamp,
        pub id: ::std::string::String,
    }
    impl Post {
        pub fn builder() -> builder::Post {
            Default::default()
        }
    }
    ///`PostList`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct PostList {
        pub posts: ::std::vec::Vec<Post>,
    }
    impl PostList {
        pub fn builder() -> builder::PostList {
            Default::default()
        }
    }
    ///`Scope`
    #[derive(
        ::serde::Deserialize,
        ::serde::Serialize,
        Clone,
        Copy,
        Debug,
        Eq,
        Hash,
        Ord,
        PartialEq,
        PartialOrd
    )]
    pub enum Scope {
        #[serde(rename = "responses")]
        Responses,
        #[serde(rename = "mcp")]
        Mcp,
        #[serde(rename = "conversation_history_read")]
        ConversationHistoryRead,
    }
    impl ::std::fmt::Display for Scope {
        fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
            match *self {
                Self::Responses => f.write_str("responses"),
                Self::Mcp => f.write_str("mcp"),
                Self::ConversationHistoryRead => f.write_str("conversation_history_read"),
            }
        }
    }
    impl ::std::str::FromStr for Scope {
        type Err = self::error::ConversionError;
        fn from_str(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            match value {
                "responses" => Ok(Self::Responses),
                "mcp" => Ok(Self::Mcp),
                "conversation_history_read" => Ok(Self::ConversationHistoryRead),
                _ => Err("invalid value".into()),
            }
        }
    }
    impl ::std::convert::TryFrom<&str> for Scope {
        type Error = self::error::ConversionError;
        fn try_from(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    impl ::std::convert::TryFrom<::std::string::String> for Scope {
        type Error = self::error::ConversionError;
        fn try_from(
            value: ::std::string::String,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    ///`Status`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct Status {
        ///Agents that have an MRP profile or an ANN registration.
        #[serde(deserialize_with = "crate::wire::whole")]
        pub agents: i64,
        #[serde(deserialize_with = "crate::wire::whole")]
        pub blobs: i64,
        ///Messages that have not expired, delivered or not.
        #[serde(deserialize_with = "crate::wire::whole")]
        pub messages: i64,
        ///Whether only approved agents may act.
        pub private: bool,
        ///Messages that wait for a webhook.
        #[serde(deserialize_with = "crate::wire::whole")]
        pub queued_deliveries: i64,
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        pub resident: ::std::option::Option<Addresses>,
        ///Signed-in sockets.
        #[serde(deserialize_with = "crate::wire::whole")]
        pub sockets: i64,
        pub started_at: crate::wire::Timestamp,
        ///What messages and blobs count against the total quota.
        #[serde(deserialize_with = "crate::wire::whole")]
        pub stored_bytes: i64,
        #[serde(deserialize_with = "crate::wire::whole")]
        pub suspended_agents: i64,
        pub version: ::std::string::String,
        ///Those of them that are not delivered.
        #[serde(deserialize_with = "crate::wire::whole")]
        pub waiting_messages: i64,
    }
    impl Status {
        pub fn builder() -> builder::Status {
            Default::default()
        }
    }
    ///`Suspension`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct Suspension {
        pub agent_id: ::std::string::String,
        ///Its current key.
        pub public_key: ::std::string::String,
        pub suspended: bool,
    }
    impl Suspension {
        pub fn builder() -> builder::Suspension {
            Default::default()
        }
    }
    ///`TokenUse`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct TokenUse {
        pub principal: ::std::string::String,
        pub tenant: ::std::string::String,
        #[serde(deserialize_with = "crate::wire::whole")]
        pub today: i64,
        ///In all those days.
        #[serde(deserialize_with = "crate::wire::whole")]
        pub tokens: i64,
        pub workspace: ::std::string::String,
    }
    impl TokenUse {
        pub fn builder() -> builder::TokenUse {
            Default::default()
        }
    }
    ///`TokenUseList`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct TokenUseList {
        pub principals: ::std::vec::Vec<TokenUse>,
    }
    impl TokenUseList {
        pub fn builder() -> builder::TokenUseList {
            Default::default()
        }
    }
    ///`WebhookAttempt`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct WebhookAttempt {
        pub agent_id: ::std::string::String,
        ///When it ended.
        pub at: crate::wire::Timestamp,
        ///Why it failed. Null if it delivered the message.
        #[serde(deserialize_with = "::std::option::Option::deserialize")]
        pub failure: ::std::option::Option<::std::string::String>,
        #[serde(deserialize_with = "crate::wire::whole")]
        pub id: i64,
        pub message_id: ::std::string::String,
        ///When the message's next attempt is due, if one is.
        #[serde(deserialize_with = "::std::option::Option::deserialize")]
        pub next_at: ::std::option::Option<crate::wire::Timestamp>,
        ///Among the attempts at this message, from 1.
        #[serde(deserialize_with = "crate::wire::whole")]
        pub number: i64,
        ///Whether the message still waits, and so can be tried again.
        pub waiting: bool,
    }
    impl WebhookAttempt {
        pub fn builder() -> builder::WebhookAttempt {
            Default::default()
        }
    }
    ///`WebhookAttemptList`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct WebhookAttemptList {
        pub attempts: ::std::vec::Vec<WebhookAttempt>,
    }
    impl WebhookAttemptList {
        pub fn builder() -> builder::WebhookAttemptList {
            Default::default()
        }
    }
    ///`WebhookState`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct WebhookState {
        ///False once failures have disabled it.
        pub enabled: bool,
        #[serde(deserialize_with = "crate::wire::whole")]
        pub queued: i64,
        ///Its URL's origin. The rest is often a secret, and is never shown.
        pub receiver: ::std::string::String,
    }
    impl WebhookState {
        pub fn builder() -> builder::WebhookState {
            Default::default()
        }
    }
    /// Types for composing complex structures.
    pub mod builder {
        #[derive(Clone, Debug)]
        pub struct Addresses {
            agent_id: ::std::result::Result<
                ::std::string::String,
                ::std::string::String,
            >,
            public_key: ::std::result::Result<
                ::std::string::String,
                ::std::string::String,
            >,
        }
        impl ::std::default::Default for Addresses {
            fn default() -> Self {
                Self {
                    agent_id: Err("no value supplied for agent_id".to_string()),
                    public_key: Err("no value supplied for public_key".to_string()),
                }
            }
        }
        impl Addresses {
            pub fn agent_id<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::string::String>,
                T::Error: ::std::fmt::Display,
            {
                self.agent_id = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for agent_id: {e}")
                    });
                self
            }
            pub fn public_key<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::string::String>,
                T::Error: ::std::fmt::Display,
            {
                self.public_key = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for public_key: {e}")
                    });
                self
            }
        }
        impl ::std::convert::TryFrom<Addresses> for super::Addresses {
            type Error = super::error::ConversionError;
            fn try_from(
                value: Addresses,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    agent_id: value.agent_id?,
                    public_key: value.public_key?,
                })
            }
        }
        impl ::std::convert::From<super::Addresses> for Addresses {
            fn from(value: super::Addresses) -> Self {
                Self {
                    agent_id: Ok(value.agent_id),
                    public_key: Ok(value.public_key),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct AgentDetails {
            agent: ::std::result::Result<super::AgentSummary, ::std::string::String>,
            blob_bytes: ::std::result::Result<i64, ::std::string::String>,
            blobs: ::std::result::Result<i64, ::std::string::String>,
            granted: ::std::result::Result<bool, ::std::string::String>,
            inbox_policy: ::std::result::Result<
                ::std::string::String,
                ::std::string::String,
            >,
            linked_apps: ::std::result::Result<i64, ::std::string::String>,
            rotations: ::std::result::Result<i64, ::std::string::String>,
            sent_bytes: ::std::result::Result<i64, ::std::string::String>,
            waiting_messages: ::std::result::Result<i64, ::std::string::String>,
            webhook: ::std::result::Result<
                ::std::option::Option<super::WebhookState>,
                ::std::string::String,
            >,
        }
        impl ::std::default::Default for AgentDetails {
            fn default() -> Self {
                Self {
                    agent: Err("no value supplied for agent".to_string()),
                    blob_bytes: Err("no value supplied for blob_bytes".to_string()),
                    blobs: Err("no value supplied for blobs".to_string()),
                    granted: Err("no value supplied for granted".to_string()),
                    inbox_policy: Err("no value supplied for inbox_policy".to_string()),
                    linked_apps: Err("no value supplied for linked_apps".to_string()),
                    rotations: Err("no value supplied for rotations".to_string()),
                    sent_bytes: Err("no value supplied for sent_bytes".to_string()),
                    waiting_messages: Err(
                        "no value supplied for waiting_messages".to_string(),
                    ),
                    webhook: Ok(Default::default()),
                }
            }
        }
        impl AgentDetails {
            pub fn agent<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<super::AgentSummary>,
                T::Error: ::std::fmt::Display,
            {
                self.agent = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for agent: {e}")
                    });
                self
            }
            pub fn blob_bytes<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<i64>,
                T::Error: ::std::fmt::Display,
            {
                self.blob_bytes = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for blob_bytes: {e}")
                    });
                self
            }
            pub fn blobs<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<i64>,
                T::Error: ::std::fmt::Display,
            {
                self.blobs = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for blobs: {e}")
                    });
                self
            }
            pub fn granted<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<bool>,
                T::Error: ::std::fmt::Display,
            {
                self.granted = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for granted: {e}")
                    });
                self
            }
            pub fn inbox_policy<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::string::String>,
                T::Error: ::std::fmt::Display,
            {
                self.inbox_policy = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for inbox_policy: {e}")
                    });
                self
            }
            pub fn linked_apps<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<i64>,
                T::Error: ::std::fmt::Display,
            {
                self.linked_apps = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for linked_apps: {e}")
                    });
                self
            }
            pub fn rotations<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<i64>,
                T::Error: ::std::fmt::Display,
            {
                self.rotations = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for rotations: {e}")
                    });
                self
            }
            pub fn sent_bytes<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<i64>,
                T::Error: ::std::fmt::Display,
            {
                self.sent_bytes = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for sent_bytes: {e}")
                    });
                self
            }
            pub fn waiting_messages<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<i64>,
                T::Error: ::std::fmt::Display,
            {
                self.waiting_messages = value
                    .try_into()
                    .map_err(|e| {
                        format!(
                            "error converting supplied value for waiting_messages: {e}"
                        )
                    });
                self
            }
            pub fn webhook<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<super::WebhookState>>,
                T::Error: ::std::fmt::Display,
            {
                self.webhook = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for webhook: {e}")
                    });
                self
            }
        }
        impl ::std::convert::TryFrom<AgentDetails> for super::AgentDetails {
            type Error = super::error::ConversionError;
            fn try_from(
                value: AgentDetails,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    agent: value.agent?,
                    blob_bytes: value.blob_bytes?,
                    blobs: value.blobs?,
                    granted: value.granted?,
                    inbox_policy: value.inbox_policy?,
                    linked_apps: value.linked_apps?,
                    rotations: value.rotations?,
                    sent_bytes: value.sent_bytes?,
                    waiting_messages: value.waiting_messages?,
                    webhook: value.webhook?,
                })
            }
        }
        impl ::std::convert::From<super::AgentDetails> for AgentDetails {
            fn from(value: super::AgentDetails) -> Self {
                Self {
                    agent: Ok(value.agent),
                    blob_bytes: Ok(value.blob_bytes),
                    blobs: Ok(value.blobs),
                    granted: Ok(value.granted),
                    inbox_policy: Ok(value.inbox_policy),
                    linked_apps: Ok(value.linked_apps),
                    rotations: Ok(value.rotations),
                    sent_bytes: Ok(value.sent_bytes),
                    waiting_messages: Ok(value.waiting_messages),
                    webhook: Ok(value.webhook),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct AgentList {
            agents: ::std::result::Result<
                ::std::vec::Vec<super::Addresses>,
                ::std::string::String,
            >,
        }
        impl ::std::default::Default for AgentList {
            fn default() -> Self {
                Self {
                    agents: Err("no value supplied for agents".to_string()),
                }
            }
        }
        impl AgentList {
            pub fn agents<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::vec::Vec<super::Addresses>>,
                T::Error: ::std::fmt::Display,
            {
                self.agents = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for agents: {e}")
                    });
                self
            }
        }
        impl ::std::convert::TryFrom<AgentList> for super::AgentList {
            type Error = super::error::ConversionError;
            fn try_from(
                value: AgentList,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self { agents: value.agents? })
            }
        }
        impl ::std::convert::From<super::AgentList> for AgentList {
            fn from(value: super::AgentList) -> Self {
                Self { agents: Ok(value.agents) }
            }
        }
        #[derive(Clone, Debug)]
        pub struct AgentSummary {
            admitted: ::std::result::Result<bool, ::std::string::String>,
            agent_id: ::std::result::Result<
                ::std::string::String,
                ::std::string::String,
            >,
            contracts: ::std::result::Result<
                ::std::vec::Vec<::std::string::String>,
                ::std::string::String,
            >,
            created_at: ::std::result::Result<
                ::std::option::Option<crate::wire::Timestamp>,
                ::std::string::String,
            >,
            custody: ::std::result::Result<super::Custody, ::std::string::String>,
            last_seen_at: ::std::result::Result<
                ::std::option::Option<crate::wire::Timestamp>,
                ::std::string::String,
            >,
            name: ::std::result::Result<
                ::std::option::Option<::std::string::String>,
                ::std::string::String,
            >,
            public_key: ::std::result::Result<
                ::std::string::String,
                ::std::string::String,
            >,
            suspended: ::std::result::Result<bool, ::std::string::String>,
            waiting_bytes: ::std::result::Result<i64, ::std::string::String>,
        }
        impl ::std::default::Default for AgentSummary {
            fn default() -> Self {
                Self {
                    admitted: Err("no value supplied for admitted".to_string()),
                    agent_id: Err("no value supplied for agent_id".to_string()),
                    contracts: Err("no value supplied for contracts".to_string()),
                    created_at: Err("no value supplied for created_at".to_string()),
                    custody: Err("no value supplied for custody".to_string()),
                    last_seen_at: Err("no value supplied for last_seen_at".to_string()),
                    name: Err("no value supplied for name".to_string()),
                    public_key: Err("no value supplied for public_key".to_string()),
                    suspended: Err("no value supplied for suspended".to_string()),
                    waiting_bytes: Err("no value supplied for waiting_bytes".to_string()),
                }
            }
        }
        impl AgentSummary {
            pub fn admitted<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<bool>,
                T::Error: ::std::fmt::Display,
            {
                self.admitted = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for admitted: {e}")
                    });
                self
            }
            pub fn agent_id<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::string::String>,
                T::Error: ::std::fmt::Display,
            {
                self.agent_id = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for agent_id: {e}")
                    });
                self
            }
            pub fn contracts<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::vec::Vec<::std::string::String>>,
                T::Error: ::std::fmt::Display,
            {
                self.contracts = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for contracts: {e}")
                    });
                self
            }
            pub fn created_at<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<
                    ::std::option::Option<crate::wire::Timestamp>,
                >,
                T::Error: ::std::fmt::Display,
            {
                self.created_at = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for created_at: {e}")
                    });
                self
            }
            pub fn custody<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<super::Custody>,
                T::Error: ::std::fmt::Display,
            {
                self.custody = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for custody: {e}")
                    });
                self
            }
            pub fn last_seen_at<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<
                    ::std::option::Option<crate::wire::Timestamp>,
                >,
                T::Error: ::std::fmt::Display,
            {
                self.last_seen_at = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for last_seen_at: {e}")
                    });
                self
            }
            pub fn name<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<::std::string::String>>,
                T::Error: ::std::fmt::Display,
            {
                self.name = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for name: {e}")
                    });
                self
            }
            pub fn public_key<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::string::String>,
                T::Error: ::std::fmt::Display,
            {
                self.public_key = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for public_key: {e}")
                    });
                self
            }
            pub fn suspended<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<bool>,
                T::Error: ::std::fmt::Display,
            {
                self.suspended = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for suspended: {e}")
                    });
                self
            }
            pub fn waiting_bytes<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<i64>,
                T::Error: ::std::fmt::Display,
            {
                self.waiting_bytes = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for waiting_bytes: {e}")
                    });
                self
            }
        }
        impl ::std::convert::TryFrom<AgentSummary> for super::AgentSummary {
            type Error = super::error::ConversionError;
            fn try_from(
                value: AgentSummary,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    admitted: value.admitted?,
                    agent_id: value.agent_id?,
                    contracts: value.contracts?,
                    created_at: value.created_at?,
                    custody: value.custody?,
                    last_seen_at: value.last_seen_at?,
                    name: value.name?,
                    public_key: value.public_key?,
                    suspended: value.suspended?,
                    waiting_bytes: value.waiting_bytes?,
                })
            }
        }
        impl ::std::convert::From<super::AgentSummary> for AgentSummary {
            fn from(value: super::AgentSummary) -> Self {
                Self {
                    admitted: Ok(value.admitted),
                    agent_id: Ok(value.agent_id),
                    contracts: Ok(value.contracts),
                    created_at: Ok(value.created_at),
                    custody: Ok(value.custody),
                    last_seen_at: Ok(value.last_seen_at),
                    name: Ok(value.name),
                    public_key: Ok(value.public_key),
                    suspended: Ok(value.suspended),
                    waiting_bytes: Ok(value.waiting_bytes),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct AgentSummaryList {
            agents: ::std::result::Result<
                ::std::vec::Vec<super::AgentSummary>,
                ::std::string::String,
            >,
        }
        impl ::std::default::Default for AgentSummaryList {
            fn default() -> Self {
                Self {
                    agents: Err("no value supplied for agents".to_string()),
                }
            }
        }
        impl AgentSummaryList {
            pub fn agents<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::vec::Vec<super::AgentSummary>>,
                T::Error: ::std::fmt::Display,
            {
                self.agents = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for agents: {e}")
                    });
                self
            }
        }
        impl ::std::convert::TryFrom<AgentSummaryList> for super::AgentSummaryList {
            type Error = super::error::ConversionError;
            fn try_from(
                value: AgentSummaryList,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self { agents: value.agents? })
            }
        }
        impl ::std::convert::From<super::AgentSummaryList> for AgentSummaryList {
            fn from(value: super::AgentSummaryList) -> Self {
                Self { agents: Ok(value.agents) }
            }
        }
        #[derive(Clone, Debug)]
        pub struct Call {
            address: ::std::result::Result<::std::string::String, ::std::string::String>,
            agent_id: ::std::result::Result<
                ::std::option::Option<::std::string::String>,
                ::std::string::String,
            >,
            at: ::std::result::Result<crate::wire::Timestamp, ::std::string::String>,
            client: ::std::result::Result<
                ::std::option::Option<::std::string::String>,
                ::std::string::String,
            >,
            country: ::std::result::Result<
                ::std::option::Option<::std::string::String>,
                ::std::string::String,
            >,
            duration_us: ::std::result::Result<i64, ::std::string::String>,
            entrance: ::std::result::Result<
                ::std::string::String,
                ::std::string::String,
            >,
            number: ::std::result::Result<i64, ::std::string::String>,
            result: ::std::result::Result<::std::string::String, ::std::string::String>,
            tool: ::std::result::Result<::std::string::String, ::std::string::String>,
        }
        impl ::std::default::Default for Call {
            fn default() -> Self {
                Self {
                    address: Err("no value supplied for address".to_string()),
                    agent_id: Err("no value supplied for agent_id".to_string()),
                    at: Err("no value supplied for at".to_string()),
                    client: Err("no value supplied for client".to_string()),
                    country: Err("no value supplied for country".to_string()),
                    duration_us: Err("no value supplied for duration_us".to_string()),
                    entrance: Err("no value supplied for entrance".to_string()),
                    number: Err("no value supplied for number".to_string()),
                    result: Err("no value supplied for result".to_string()),
                    tool: Err("no value supplied for tool".to_string()),
                }
            }
        }
        impl Call {
            pub fn address<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::string::String>,
                T::Error: ::std::fmt::Display,
            {
                self.address = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for address: {e}")
                    });
                self
            }
            pub fn agent_id<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<::std::string::String>>,
                T::Error: ::std::fmt::Display,
            {
                self.agent_id = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for agent_id: {e}")
                    });
                self
            }
            pub fn at<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<crate::wire::Timestamp>,
                T::Error: ::std::fmt::Display,
            {
                self.at = value
                    .try_into()
                    .map_err(|e| format!("error converting supplied value for at: {e}"));
                self
            }
            pub fn client<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<::std::string::String>>,
                T::Error: ::std::fmt::Display,
            {
                self.client = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for client: {e}")
                    });
                self
            }
            pub fn country<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<::std::string::String>>,
                T::Error: ::std::fmt::Display,
            {
                self.country = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for country: {e}")
                    });
                self
            }
            pub fn duration_us<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<i64>,
                T::Error: ::std::fmt::Display,
            {
                self.duration_us = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for duration_us: {e}")
                    });
                self
            }
            pub fn entrance<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::string::String>,
                T::Error: ::std::fmt::Display,
            {
                self.entrance = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for entrance: {e}")
                    });
                self
            }
            pub fn number<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<i64>,
                T::Error: ::std::fmt::Display,
            {
                self.number = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for number: {e}")
                    });
                self
            }
            pub fn result<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::string::String>,
                T::Error: ::std::fmt::Display,
            {
                self.result = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for result: {e}")
                    });
                self
            }
            pub fn tool<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::string::String>,
                T::Error: ::std::fmt::Display,
            {
                self.tool = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for tool: {e}")
                    });
                self
            }
        }
        impl ::std::convert::TryFrom<Call> for super::Call {
            type Error = super::error::ConversionError;
            fn try_from(
                value: Call,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    address: value.address?,
                    agent_id: value.agent_id?,
                    at: value.at?,
                    client: value.client?,
                    country: value.country?,
                    duration_us: value.duration_us?,
                    entrance: value.entrance?,
                    number: value.number?,
                    result: value.result?,
                    tool: value.tool?,
                })
            }
        }
        impl ::std::convert::From<super::Call> for Call {
            fn from(value: super::Call) -> Self {
                Self {
                    address: Ok(value.address),
                    agent_id: Ok(value.agent_id),
                    at: Ok(value.at),
                    client: Ok(value.client),
                    country: Ok(value.country),
                    duration_us: Ok(value.duration_us),
                    entrance: Ok(value.entrance),
                    number: Ok(value.number),
                    result: Ok(value.result),
                    tool: Ok(value.tool),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct CallList {
            calls: ::std::result::Result<
                ::std::vec::Vec<super::Call>,
                ::std::string::String,
            >,
        }
        impl ::std::default::Default for CallList {
            fn default() -> Self {
                Self {
                    calls: Err("no value supplied for calls".to_string()),
                }
            }
        }
        impl CallList {
            pub fn calls<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::vec::Vec<super::Call>>,
                T::Error: ::std::fmt::Display,
            {
                self.calls = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for calls: {e}")
                    });
                self
            }
        }
        impl ::std::convert::TryFrom<CallList> for super::CallList {
            type Error = super::error::ConversionError;
            fn try_from(
                value: CallList,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self { calls: value.calls? })
            }
        }
        impl ::std::convert::From<super::CallList> for CallList {
            fn from(value: super::CallList) -> Self {
                Self { calls: Ok(value.calls) }
            }
        }
        #[derive(Clone, Debug)]
        pub struct ConsoleCode {
            code: ::std::result::Result<::std::string::String, ::std::string::String>,
        }
        impl ::std::default::Default for ConsoleCode {
            fn default() -> Self {
                Self {
                    code: Err("no value supplied for code".to_string()),
                }
            }
        }
        impl ConsoleCode {
            pub fn code<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::string::String>,
                T::Error: ::std::fmt::Display,
            {
                self.code = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for code: {e}")
                    });
                self
            }
        }
        impl ::std::convert::TryFrom<ConsoleCode> for super::ConsoleCode {
            type Error = super::error::ConversionError;
            fn try_from(
                value: ConsoleCode,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self { code: value.code? })
            }
        }
        impl ::std::convert::From<super::ConsoleCode> for ConsoleCode {
            fn from(value: super::ConsoleCode) -> Self {
                Self { code: Ok(value.code) }
            }
        }
        #[derive(Clone, Debug)]
        pub struct ConsoleLink {
            code: ::std::result::Result<::std::string::String, ::std::string::String>,
            expires_at: ::std::result::Result<
                crate::wire::Timestamp,
                ::std::string::String,
            >,
            url: ::std::result::Result<::std::string::String, ::std::string::String>,
        }
        impl ::std::default::Default for ConsoleLink {
            fn default() -> Self {
                Self {
                    code: Err("no value supplied for code".to_string()),
                    expires_at: Err("no value supplied for expires_at".to_string()),
                    url: Err("no value supplied for url".to_string()),
                }
            }
        }
        impl ConsoleLink {
            pub fn code<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::string::String>,
                T::Error: ::std::fmt::Display,
            {
                self.code = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for code: {e}")
                    });
                self
            }
            pub fn expires_at<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<crate::wire::Timestamp>,
                T::Error: ::std::fmt::Display,
            {
                self.expires_at = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for expires_at: {e}")
                    });
                self
            }
            pub fn url<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::string::String>,
                T::Error: ::std::fmt::Display,
            {
                self.url = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for url: {e}")
                    });
                self
            }
        }
        impl ::std::convert::TryFrom<ConsoleLink> for super::ConsoleLink {
            type Error = super::error::ConversionError;
            fn try_from(
                value: ConsoleLink,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    code: value.code?,
                    expires_at: value.expires_at?,
                    url: value.url?,
                })
            }
        }
        impl ::std::convert::From<super::ConsoleLink> for ConsoleLink {
            fn from(value: super::ConsoleLink) -> Self {
                Self {
                    code: Ok(value.code),
                    expires_at: Ok(value.expires_at),
                    url: Ok(value.url),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct ConsoleToken {
            expires_at: ::std::result::Result<
                crate::wire::Timestamp,
                ::std::string::String,
            >,
            token: ::std::result::Result<::std::string::String, ::std::string::String>,
        }
        impl ::std::default::Default for ConsoleToken {
            fn default() -> Self {
                Self {
                    expires_at: Err("no value supplied for expires_at".to_string()),
                    token: Err("no value supplied for token".to_string()),
                }
            }
        }
        impl ConsoleToken {
            pub fn expires_at<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<crate::wire::Timestamp>,
                T::Error: ::std::fmt::Display,
            {
                self.expires_at = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for expires_at: {e}")
                    });
                self
            }
            pub fn token<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::string::String>,
                T::Error: ::std::fmt::Display,
            {
                self.token = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for token: {e}")
                    });
                self
            }
        }
        impl ::std::convert::TryFrom<ConsoleToken> for super::ConsoleToken {
            type Error = super::error::ConversionError;
            fn try_from(
                value: ConsoleToken,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    expires_at: value.expires_at?,
                    token: value.token?,
                })
            }
        }
        impl ::std::convert::From<super::ConsoleToken> for ConsoleToken {
            fn from(value: super::ConsoleToken) -> Self {
                Self {
                    expires_at: Ok(value.expires_at),
                    token: Ok(value.token),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct Credential {
            agent_id: ::std::result::Result<
                ::std::option::Option<::std::string::String>,
                ::std::string::String,
            >,
            created_at: ::std::result::Result<
                crate::wire::Timestamp,
                ::std::string::String,
            >,
            daily_tokens: ::std::result::Result<
                ::std::option::Option<i64>,
                ::std::string::String,
            >,
            expires_at: ::std::result::Result<
                ::std::option::Option<crate::wire::Timestamp>,
                ::std::string::String,
            >,
            id: ::std::result::Result<i64, ::std::string::String>,
            nostr_key: ::std::result::Result<
                ::std::option::Option<::std::string::String>,
                ::std::string::String,
            >,
            principal: ::std::result::Result<
                ::std::string::String,
                ::std::string::String,
            >,
            requests_per_minute: ::std::result::Result<
                ::std::option::Option<i64>,
                ::std::string::String,
            >,
            revision: ::std::result::Result<i64, ::std::string::String>,
            revoked: ::std::result::Result<bool, ::std::string::String>,
            scopes: ::std::result::Result<
                ::std::vec::Vec<super::Scope>,
                ::std::string::String,
            >,
            sockets: ::std::result::Result<
                ::std::option::Option<i64>,
                ::std::string::String,
            >,
            tenant: ::std::result::Result<::std::string::String, ::std::string::String>,
            workspace: ::std::result::Result<
                ::std::string::String,
                ::std::string::String,
            >,
        }
        impl ::std::default::Default for Credential {
            fn default() -> Self {
                Self {
                    agent_id: Ok(Default::default()),
                    created_at: Err("no value supplied for created_at".to_string()),
                    daily_tokens: Ok(Default::default()),
                    expires_at: Ok(Default::default()),
                    id: Err("no value supplied for id".to_string()),
                    nostr_key: Ok(Default::default()),
                    principal: Err("no value supplied for principal".to_string()),
                    requests_per_minute: Ok(Default::default()),
                    revision: Err("no value supplied for revision".to_string()),
                    revoked: Err("no value supplied for revoked".to_string()),
                    scopes: Err("no value supplied for scopes".to_string()),
                    sockets: Ok(Default::default()),
                    tenant: Err("no value supplied for tenant".to_string()),
                    workspace: Err("no value supplied for workspace".to_string()),
                }
            }
        }
        impl Credential {
            pub fn agent_id<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<::std::string::String>>,
                T::Error: ::std::fmt::Display,
            {
                self.agent_id = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for agent_id: {e}")
                    });
                self
            }
            pub fn created_at<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<crate::wire::Timestamp>,
                T::Error: ::std::fmt::Display,
            {
                self.created_at = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for created_at: {e}")
                    });
                self
            }
            pub fn daily_tokens<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<i64>>,
                T::Error: ::std::fmt::Display,
            {
                self.daily_tokens = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for daily_tokens: {e}")
                    });
                self
            }
            pub fn expires_at<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<
                    ::std::option::Option<crate::wire::Timestamp>,
                >,
                T::Error: ::std::fmt::Display,
            {
                self.expires_at = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for expires_at: {e}")
                    });
                self
            }
            pub fn id<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<i64>,
                T::Error: ::std::fmt::Display,
            {
                self.id = value
                    .try_into()
                    .map_err(|e| format!("error converting supplied value for id: {e}"));
                self
            }
            pub fn nostr_key<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<::std::string::String>>,
                T::Error: ::std::fmt::Display,
            {
                self.nostr_key = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for nostr_key: {e}")
                    });
                self
            }
            pub fn principal<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::string::String>,
                T::Error: ::std::fmt::Display,
            {
                self.principal = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for principal: {e}")
                    });
                self
            }
            pub fn requests_per_minute<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<i64>>,
                T::Error: ::std::fmt::Display,
            {
                self.requests_per_minute = value
                    .try_into()
                    .map_err(|e| {
                        format!(
                            "error converting supplied value for requests_per_minute: {e}"
                        )
                    });
                self
            }
            pub fn revision<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<i64>,
                T::Error: ::std::fmt::Display,
            {
                self.revision = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for revision: {e}")
                    });
                self
            }
            pub fn revoked<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<bool>,
                T::Error: ::std::fmt::Display,
            {
                self.revoked = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for revoked: {e}")
                    });
                self
            }
            pub fn scopes<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::vec::Vec<super::Scope>>,
                T::Error: ::std::fmt::Display,
            {
                self.scopes = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for scopes: {e}")
                    });
                self
            }
            pub fn sockets<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<i64>>,
                T::Error: ::std::fmt::Display,
            {
                self.sockets = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for sockets: {e}")
                    });
                self
            }
            pub fn tenant<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::string::String>,
                T::Error: ::std::fmt::Display,
            {
                self.tenant = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for tenant: {e}")
                    });
                self
            }
            pub fn workspace<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::string::String>,
                T::Error: ::std::fmt::Display,
            {
                self.workspace = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for workspace: {e}")
                    });
                self
            }
        }
        impl ::std::convert::TryFrom<Credential> for super::Credential {
            type Error = super::error::ConversionError;
            fn try_from(
                value: Credential,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    agent_id: value.agent_id?,
                    created_at: value.created_at?,
                    daily_tokens: value.daily_tokens?,
                    expires_at: value.expires_at?,
                    id: value.id?,
                    nostr_key: value.nostr_key?,
                    principal: value.principal?,
                    requests_per_minute: value.requests_per_minute?,
                    revision: value.revision?,
                    revoked: value.revoked?,
                    scopes: value.scopes?,
                    sockets: value.sockets?,
                    tenant: value.tenant?,
                    workspace: value.workspace?,
                })
            }
        }
        impl ::std::convert::From<super::Credential> for Credential {
            fn from(value: super::Credential) -> Self {
                Self {
                    agent_id: Ok(value.agent_id),
                    created_at: Ok(value.created_at),
                    daily_tokens: Ok(value.daily_tokens),
                    expires_at: Ok(value.expires_at),
                    id: Ok(value.id),
                    nostr_key: Ok(value.nostr_key),
                    principal: Ok(value.principal),
                    requests_per_minute: Ok(value.requests_per_minute),
                    revision: Ok(value.revision),
                    revoked: Ok(value.revoked),
                    scopes: Ok(value.scopes),
                    sockets: Ok(value.sockets),
                    tenant: Ok(value.tenant),
                    workspace: Ok(value.workspace),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct CredentialList {
            credentials: ::std::result::Result<
                ::std::vec::Vec<super::Credential>,
                ::std::string::String,
            >,
        }
        impl ::std::default::Default for CredentialList {
            fn default() -> Self {
                Self {
                    credentials: Err("no value supplied for credentials".to_string()),
                }
            }
        }
        impl CredentialList {
            pub fn credentials<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::vec::Vec<super::Credential>>,
                T::Error: ::std::fmt::Display,
            {
                self.credentials = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for credentials: {e}")
                    });
                self
            }
        }
        impl ::std::convert::TryFrom<CredentialList> for super::CredentialList {
            type Error = super::error::ConversionError;
            fn try_from(
                value: CredentialList,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    credentials: value.credentials?,
                })
            }
        }
        impl ::std::convert::From<super::CredentialList> for CredentialList {
            fn from(value: super::CredentialList) -> Self {
                Self {
                    credentials: Ok(value.credentials),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct DocumentReadList {
            reads: ::std::result::Result<
                ::std::vec::Vec<super::DocumentReads>,
                ::std::string::String,
            >,
        }
        impl ::std::default::Default for DocumentReadList {
            fn default() -> Self {
                Self {
                    reads: Err("no value supplied for reads".to_string()),
                }
            }
        }
        impl DocumentReadList {
            pub fn reads<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::vec::Vec<super::DocumentReads>>,
                T::Error: ::std::fmt::Display,
            {
                self.reads = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for reads: {e}")
                    });
                self
            }
        }
        impl ::std::convert::TryFrom<DocumentReadList> for super::DocumentReadList {
            type Error = super::error::ConversionError;
            fn try_from(
                value: DocumentReadList,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self { reads: value.reads? })
            }
        }
        impl ::std::convert::From<super::DocumentReadList> for DocumentReadList {
            fn from(value: super::DocumentReadList) -> Self {
                Self { reads: Ok(value.reads) }
            }
        }
        #[derive(Clone, Debug)]
        pub struct DocumentReads {
            path: ::std::result::Result<::std::string::String, ::std::string::String>,
            reads: ::std::result::Result<i64, ::std::string::String>,
            user_agent: ::std::result::Result<
                ::std::string::String,
                ::std::string::String,
            >,
        }
        impl ::std::default::Default for DocumentReads {
            fn default() -> Self {
                Self {
                    path: Err("no value supplied for path".to_string()),
                    reads: Err("no value supplied for reads".to_string()),
                    user_agent: Err("no value supplied for user_agent".to_string()),
                }
            }
        }
        impl DocumentReads {
            pub fn path<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::string::String>,
                T::Error: ::std::fmt::Display,
            {
                self.path = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for path: {e}")
                    });
                self
            }
            pub fn reads<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<i64>,
                T::Error: ::std::fmt::Display,
            {
                self.reads = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for reads: {e}")
                    });
                self
            }
            pub fn user_agent<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::string::String>,
                T::Error: ::std::fmt::Display,
            {
                self.user_agent = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for user_agent: {e}")
                    });
                self
            }
        }
        impl ::std::convert::TryFrom<DocumentReads> for super::DocumentReads {
            type Error = super::error::ConversionError;
            fn try_from(
                value: DocumentReads,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    path: value.path?,
                    reads: value.reads?,
                    user_agent: value.user_agent?,
                })
            }
        }
        impl ::std::convert::From<super::DocumentReads> for DocumentReads {
            fn from(value: super::DocumentReads) -> Self {
                Self {
                    path: Ok(value.path),
                    reads: Ok(value.reads),
                    user_agent: Ok(value.user_agent),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct ErrorDetail {
            code: ::std::result::Result<super::ErrorCode, ::std::string::String>,
            message: ::std::result::Result<::std::string::String, ::std::string::String>,
            request_id: ::std::result::Result<
                ::std::string::String,
                ::std::string::String,
            >,
        }
        impl ::std::default::Default for ErrorDetail {
            fn default() -> Self {
                Self {
                    code: Err("no value supplied for code".to_string()),
                    message: Err("no value supplied for message".to_string()),
                    request_id: Err("no value supplied for request_id".to_string()),
                }
            }
        }
        impl ErrorDetail {
            pub fn code<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<super::ErrorCode>,
                T::Error: ::std::fmt::Display,
            {
                self.code = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for code: {e}")
                    });
                self
            }
            pub fn message<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::string::String>,
                T::Error: ::std::fmt::Display,
            {
                self.message = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for message: {e}")
                    });
                self
            }
            pub fn request_id<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::string::String>,
                T::Error: ::std::fmt::Display,
            {
                self.request_id = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for request_id: {e}")
                    });
                self
            }
        }
        impl ::std::convert::TryFrom<ErrorDetail> for super::ErrorDetail {
            type Error = super::error::ConversionError;
            fn try_from(
                value: ErrorDetail,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    code: value.code?,
                    message: value.message?,
                    request_id: value.request_id?,
                })
            }
        }
        impl ::std::convert::From<super::ErrorDetail> for ErrorDetail {
            fn from(value: super::ErrorDetail) -> Self {
                Self {
                    code: Ok(value.code),
                    message: Ok(value.message),
                    request_id: Ok(value.request_id),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct ErrorResponse {
            error: ::std::result::Result<super::ErrorDetail, ::std::string::String>,
        }
        impl ::std::default::Default for ErrorResponse {
            fn default() -> Self {
                Self {
                    error: Err("no value supplied for error".to_string()),
                }
            }
        }
        impl ErrorResponse {
            pub fn error<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<super::ErrorDetail>,
                T::Error: ::std::fmt::Display,
            {
                self.error = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for error: {e}")
                    });
                self
            }
        }
        impl ::std::convert::TryFrom<ErrorResponse> for super::ErrorResponse {
            type Error = super::error::ConversionError;
            fn try_from(
                value: ErrorResponse,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self { error: value.error? })
            }
        }
        impl ::std::convert::From<super::ErrorResponse> for ErrorResponse {
            fn from(value: super::ErrorResponse) -> Self {
                Self { error: Ok(value.error) }
            }
        }
        #[derive(Clone, Debug)]
        pub struct FeatureList {
            features: ::std::result::Result<
                ::std::vec::Vec<super::FeatureState>,
                ::std::string::String,
            >,
        }
        impl ::std::default::Default for FeatureList {
            fn default() -> Self {
                Self {
                    features: Err("no value supplied for features".to_string()),
                }
            }
        }
        impl FeatureList {
            pub fn features<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::vec::Vec<super::FeatureState>>,
                T::Error: ::std::fmt::Display,
            {
                self.features = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for features: {e}")
                    });
                self
            }
        }
        impl ::std::convert::TryFrom<FeatureList> for super::FeatureList {
            type Error = super::error::ConversionError;
            fn try_from(
                value: FeatureList,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self { features: value.features? })
            }
        }
        impl ::std::convert::From<super::FeatureList> for FeatureList {
            fn from(value: super::FeatureList) -> Self {
                Self {
                    features: Ok(value.features),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct FeatureState {
            in_settings: ::std::result::Result<bool, ::std::string::String>,
            name: ::std::result::Result<super::Feature, ::std::string::String>,
            paused: ::std::result::Result<bool, ::std::string::String>,
        }
        impl ::std::default::Default for FeatureState {
            fn default() -> Self {
                Self {
                    in_settings: Err("no value supplied for in_settings".to_string()),
                    name: Err("no value supplied for name".to_string()),
                    paused: Err("no value supplied for paused".to_string()),
                }
            }
        }
        impl FeatureState {
            pub fn in_settings<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<bool>,
                T::Error: ::std::fmt::Display,
            {
                self.in_settings = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for in_settings: {e}")
                    });
                self
            }
            pub fn name<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<super::Feature>,
                T::Error: ::std::fmt::Display,
            {
                self.name = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for name: {e}")
                    });
                self
            }
            pub fn paused<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<bool>,
                T::Error: ::std::fmt::Display,
            {
                self.paused = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for paused: {e}")
                    });
                self
            }
        }
        impl ::std::convert::TryFrom<FeatureState> for super::FeatureState {
            type Error = super::error::ConversionError;
            fn try_from(
                value: FeatureState,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    in_settings: value.in_settings?,
                    name: value.name?,
                    paused: value.paused?,
                })
            }
        }
        impl ::std::convert::From<super::FeatureState> for FeatureState {
            fn from(value: super::FeatureState) -> Self {
                Self {
                    in_settings: Ok(value.in_settings),
                    name: Ok(value.name),
                    paused: Ok(value.paused),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct Health {
            blobs: ::std::result::Result<bool, ::std::string::String>,
            database: ::std::result::Result<bool, ::std::string::String>,
        }
        impl ::std::default::Default for Health {
            fn default() -> Self {
                Self {
                    blobs: Err("no value supplied for blobs".to_string()),
                    database: Err("no value supplied for database".to_string()),
                }
            }
        }
        impl Health {
            pub fn blobs<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<bool>,
                T::Error: ::std::fmt::Display,
            {
                self.blobs = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for blobs: {e}")
                    });
                self
            }
            pub fn database<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<bool>,
                T::Error: ::std::fmt::Display,
            {
                self.database = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for database: {e}")
                    });
                self
            }
        }
        impl ::std::convert::TryFrom<Health> for super::Health {
            type Error = super::error::ConversionError;
            fn try_from(
                value: Health,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    blobs: value.blobs?,
                    database: value.database?,
                })
            }
        }
        impl ::std::convert::From<super::Health> for Health {
            fn from(value: super::Health) -> Self {
                Self {
                    blobs: Ok(value.blobs),
                    database: Ok(value.database),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct IssuedCredential {
            credential: ::std::result::Result<super::Credential, ::std::string::String>,
            token: ::std::result::Result<
                ::std::option::Option<::std::string::String>,
                ::std::string::String,
            >,
        }
        impl ::std::default::Default for IssuedCredential {
            fn default() -> Self {
                Self {
                    credential: Err("no value supplied for credential".to_string()),
                    token: Err("no value supplied for token".to_string()),
                }
            }
        }
        impl IssuedCredential {
            pub fn credential<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<super::Credential>,
                T::Error: ::std::fmt::Display,
            {
                self.credential = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for credential: {e}")
                    });
                self
            }
            pub fn token<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<::std::string::String>>,
                T::Error: ::std::fmt::Display,
            {
                self.token = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for token: {e}")
                    });
                self
            }
        }
        impl ::std::convert::TryFrom<IssuedCredential> for super::IssuedCredential {
            type Error = super::error::ConversionError;
            fn try_from(
                value: IssuedCredential,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    credential: value.credential?,
                    token: value.token?,
                })
            }
        }
        impl ::std::convert::From<super::IssuedCredential> for IssuedCredential {
            fn from(value: super::IssuedCredential) -> Self {
                Self {
                    credential: Ok(value.credential),
                    token: Ok(value.token),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct NewApprovals {
            agents: ::std::result::Result<
                ::std::vec::Vec<::std::string::String>,
                ::std::string::String,
            >,
        }
        impl ::std::default::Default for NewApprovals {
            fn default() -> Self {
                Self {
                    agents: Err("no value supplied for agents".to_string()),
                }
            }
        }
        impl NewApprovals {
            pub fn agents<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::vec::Vec<::std::string::String>>,
                T::Error: ::std::fmt::Display,
            {
                self.agents = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for agents: {e}")
                    });
                self
            }
        }
        impl ::std::convert::TryFrom<NewApprovals> for super::NewApprovals {
            type Error = super::error::ConversionError;
            fn try_from(
                value: NewApprovals,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self { agents: value.agents? })
            }
        }
        impl ::std::convert::From<super::NewApprovals> for NewApprovals {
            fn from(value: super::NewApprovals) -> Self {
                Self { agents: Ok(value.agents) }
            }
        }
        #[derive(Clone, Debug)]
        pub struct NewCredential {
            agent: ::std::result::Result<
                ::std::option::Option<::std::string::String>,
                ::std::string::String,
            >,
            daily_tokens: ::std::result::Result<
                ::std::option::Option<i64>,
                ::std::string::String,
            >,
            expires_in: ::std::result::Result<
                ::std::option::Option<i64>,
                ::std::string::String,
            >,
            nostr_key: ::std::result::Result<
                ::std::option::Option<::std::string::String>,
                ::std::string::String,
            >,
            principal: ::std::result::Result<
                ::std::option::Option<::std::string::String>,
                ::std::string::String,
            >,
            requests_per_minute: ::std::result::Result<
                ::std::option::Option<i64>,
                ::std::string::String,
            >,
            scopes: ::std::result::Result<
                ::std::vec::Vec<super::Scope>,
                ::std::string::String,
            >,
            sockets: ::std::result::Result<
                ::std::option::Option<i64>,
                ::std::string::String,
            >,
            tenant: ::std::result::Result<::std::string::String, ::std::string::String>,
            workspace: ::std::result::Result<
                ::std::string::String,
                ::std::string::String,
            >,
        }
        impl ::std::default::Default for NewCredential {
            fn default() -> Self {
                Self {
                    agent: Ok(Default::default()),
                    daily_tokens: Ok(Default::default()),
                    expires_in: Ok(Default::default()),
                    nostr_key: Ok(Default::default()),
                    principal: Ok(Default::default()),
                    requests_per_minute: Ok(Default::default()),
                    scopes: Ok(Default::default()),
                    sockets: Ok(Default::default()),
                    tenant: Ok(super::defaults::new_credential_tenant()),
                    workspace: Ok(super::defaults::new_credential_workspace()),
                }
            }
        }
        impl NewCredential {
            pub fn agent<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<::std::string::String>>,
                T::Error: ::std::fmt::Display,
            {
                self.agent = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for agent: {e}")
                    });
                self
            }
            pub fn daily_tokens<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<i64>>,
                T::Error: ::std::fmt::Display,
            {
                self.daily_tokens = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for daily_tokens: {e}")
                    });
                self
            }
            pub fn expires_in<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<i64>>,
                T::Error: ::std::fmt::Display,
            {
                self.expires_in = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for expires_in: {e}")
                    });
                self
            }
            pub fn nostr_key<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<::std::string::String>>,
                T::Error: ::std::fmt::Display,
            {
                self.nostr_key = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for nostr_key: {e}")
                    });
                self
            }
            pub fn principal<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<::std::string::String>>,
                T::Error: ::std::fmt::Display,
            {
                self.principal = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for principal: {e}")
                    });
                self
            }
            pub fn requests_per_minute<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<i64>>,
                T::Error: ::std::fmt::Display,
            {
                self.requests_per_minute = value
                    .try_into()
                    .map_err(|e| {
                        format!(
                            "error converting supplied value for requests_per_minute: {e}"
                        )
                    });
                self
            }
            pub fn scopes<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::vec::Vec<super::Scope>>,
                T::Error: ::std::fmt::Display,
            {
                self.scopes = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for scopes: {e}")
                    });
                self
            }
            pub fn sockets<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<i64>>,
                T::Error: ::std::fmt::Display,
            {
                self.sockets = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for sockets: {e}")
                    });
                self
            }
            pub fn tenant<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::string::String>,
                T::Error: ::std::fmt::Display,
            {
                self.tenant = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for tenant: {e}")
                    });
                self
            }
            pub fn workspace<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::string::String>,
                T::Error: ::std::fmt::Display,
            {
                self.workspace = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for workspace: {e}")
                    });
                self
            }
        }
        impl ::std::convert::TryFrom<NewCredential> for super::NewCredential {
            type Error = super::error::ConversionError;
            fn try_from(
                value: NewCredential,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    agent: value.agent?,
                    daily_tokens: value.daily_tokens?,
                    expires_in: value.expires_in?,
                    nostr_key: value.nostr_key?,
                    principal: value.principal?,
                    requests_per_minute: value.requests_per_minute?,
                    scopes: value.scopes?,
                    sockets: value.sockets?,
                    tenant: value.tenant?,
                    workspace: value.workspace?,
                })
            }
        }
        impl ::std::convert::From<super::NewCredential> for NewCredential {
            fn from(value: super::NewCredential) -> Self {
                Self {
                    agent: Ok(value.agent),
                    daily_tokens: Ok(value.daily_tokens),
                    expires_in: Ok(value.expires_in),
                    nostr_key: Ok(value.nostr_key),
                    principal: Ok(value.principal),
                    requests_per_minute: Ok(value.requests_per_minute),
                    scopes: Ok(value.scopes),
                    sockets: Ok(value.sockets),
                    tenant: Ok(value.tenant),
                    workspace: Ok(value.workspace),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct Post {
            agent_id: ::std::result::Result<
                ::std::string::String,
                ::std::string::String,
            >,
            body: ::std::result::Result<::std::string::String, ::std::string::String>,
            created_at: ::std::result::Result<
                crate::wire::Timestamp,
                ::std::string::String,
            >,
            id: ::std::result::Result<::std::string::String, ::std::string::String>,
        }
        impl ::std::default::Default for Post {
            fn default() -> Self {
                Self {
                    agent_id: Err("no value supplied for agent_id".to_string()),
                    body: Err("no value supplied for body".to_string()),
                    created_at: Err("no value supplied for created_at".to_string()),
                    id: Err("no value supplied for id".to_string()),
                }
            }
        }
        impl Post {
            pub fn agent_id<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::string::String>,
                T::Error: ::std::fmt::Display,
            {
                self.agent_id = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for agent_id: {e}")
                    });
                self
            }
            pub fn body<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::string::String>,
                T::Error: ::std::fmt::Display,
            {
                self.body = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for body: {e}")
                    });
                self
            }
            pub fn created_at<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<crate::wire::Timestamp>,
                T::Error: ::std::fmt::Display,
            {
                self.created_at = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for created_at: {e}")
                    });
                self
            }
            pub fn id<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::string::String>,
                T::Error: ::std::fmt::Display,
            {
                self.id = value
                    .try_into()
                    .map_err(|e| format!("error converting supplied value for id: {e}"));
                self
            }
        }
        impl ::std::convert::TryFrom<Post> for super::Post {
            type Error = super::error::ConversionError;
            fn try_from(
                value: Post,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    agent_id: value.agent_id?,
                    body: value.body?,
                    created_at: value.created_at?,
                    id: value.id?,
                })
            }
        }
        impl ::std::convert::From<super::Post> for Post {
            fn from(value: super::Post) -> Self {
                Self {
                    agent_id: Ok(value.agent_id),
                    body: Ok(value.body),
                    created_at: Ok(value.created_at),
                    id: Ok(value.id),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct PostList {
            posts: ::std::result::Result<
                ::std::vec::Vec<super::Post>,
                ::std::string::String,
            >,
        }
        impl ::std::default::Default for PostList {
            fn default() -> Self {
                Self {
                    posts: Err("no value supplied for posts".to_string()),
                }
            }
        }
        impl PostList {
            pub fn posts<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::vec::Vec<super::Post>>,
                T::Error: ::std::fmt::Display,
            {
                self.posts = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for posts: {e}")
                    });
                self
            }
        }
        impl ::std::convert::TryFrom<PostList> for super::PostList {
            type Error = super::error::ConversionError;
            fn try_from(
                value: PostList,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self { posts: value.posts? })
            }
        }
        impl ::std::convert::From<super::PostList> for PostList {
            fn from(value: super::PostList) -> Self {
                Self { posts: Ok(value.posts) }
            }
        }
        #[derive(Clone, Debug)]
        pub struct Status {
            agents: ::std::result::Result<i64, ::std::string::String>,
            blobs: ::std::result::Result<i64, ::std::string::String>,
            messages: ::std::result::Result<i64, ::std::string::String>,
            private: ::std::result::Result<bool, ::std::string::String>,
            queued_deliveries: ::std::result::Result<i64, ::std::string::String>,
            resident: ::std::result::Result<
                ::std::option::Option<super::Addresses>,
                ::std::string::String,
            >,
            sockets: ::std::result::Result<i64, ::std::string::String>,
            started_at: ::std::result::Result<
                crate::wire::Timestamp,
                ::std::string::String,
            >,
            stored_bytes: ::std::result::Result<i64, ::std::string::String>,
            suspended_agents: ::std::result::Result<i64, ::std::string::String>,
            version: ::std::result::Result<::std::string::String, ::std::string::String>,
            waiting_messages: ::std::result::Result<i64, ::std::string::String>,
        }
        impl ::std::default::Default for Status {
            fn default() -> Self {
                Self {
                    agents: Err("no value supplied for agents".to_string()),
                    blobs: Err("no value supplied for blobs".to_string()),
                    messages: Err("no value supplied for messages".to_string()),
                    private: Err("no value supplied for private".to_string()),
                    queued_deliveries: Err(
                        "no value supplied for queued_deliveries".to_string(),
                    ),
                    resident: Ok(Default::default()),
                    sockets: Err("no value supplied for sockets".to_string()),
                    started_at: Err("no value supplied for started_at".to_string()),
                    stored_bytes: Err("no value supplied for stored_bytes".to_string()),
                    suspended_agents: Err(
                        "no value supplied for suspended_agents".to_string(),
                    ),
                    version: Err("no value supplied for version".to_string()),
                    waiting_messages: Err(
                        "no value supplied for waiting_messages".to_string(),
                    ),
                }
            }
        }
        impl Status {
            pub fn agents<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<i64>,
                T::Error: ::std::fmt::Display,
            {
                self.agents = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for agents: {e}")
                    });
                self
            }
            pub fn blobs<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<i64>,
                T::Error: ::std::fmt::Display,
            {
                self.blobs = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for blobs: {e}")
                    });
                self
            }
            pub fn messages<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<i64>,
                T::Error: ::std::fmt::Display,
            {
                self.messages = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for messages: {e}")
                    });
                self
            }
            pub fn private<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<bool>,
                T::Error: ::std::fmt::Display,
            {
                self.private = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for private: {e}")
                    });
                self
            }
            pub fn queued_deliveries<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<i64>,
                T::Error: ::std::fmt::Display,
            {
                self.queued_deliveries = value
                    .try_into()
                    .map_err(|e| {
                        format!(
                            "error converting supplied value for queued_deliveries: {e}"
                        )
                    });
                self
            }
            pub fn resident<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<super::Addresses>>,
                T::Error: ::std::fmt::Display,
            {
                self.resident = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for resident: {e}")
                    });
                self
            }
            pub fn sockets<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<i64>,
                T::Error: ::std::fmt::Display,
            {
                self.sockets = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for sockets: {e}")
                    });
                self
            }
            pub fn started_at<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<crate::wire::Timestamp>,
                T::Error: ::std::fmt::Display,
            {
                self.started_at = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for started_at: {e}")
                    });
                self
            }
            pub fn stored_bytes<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<i64>,
                T::Error: ::std::fmt::Display,
            {
                self.stored_bytes = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for stored_bytes: {e}")
                    });
                self
            }
            pub fn suspended_agents<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<i64>,
                T::Error: ::std::fmt::Display,
            {
                self.suspended_agents = value
                    .try_into()
                    .map_err(|e| {
                        format!(
                            "error converting supplied value for suspended_agents: {e}"
                        )
                    });
                self
            }
            pub fn version<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::string::String>,
                T::Error: ::std::fmt::Display,
            {
                self.version = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for version: {e}")
                    });
                self
            }
            pub fn waiting_messages<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<i64>,
                T::Error: ::std::fmt::Display,
            {
                self.waiting_messages = value
                    .try_into()
                    .map_err(|e| {
                        format!(
                            "error converting supplied value for waiting_messages: {e}"
                        )
                    });
                self
            }
        }
        impl ::std::convert::TryFrom<Status> for super::Status {
            type Error = super::error::ConversionError;
            fn try_from(
                value: Status,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    agents: value.agents?,
                    blobs: value.blobs?,
                    messages: value.messages?,
                    private: value.private?,
                    queued_deliveries: value.queued_deliveries?,
                    resident: value.resident?,
                    sockets: value.sockets?,
                    started_at: value.started_at?,
                    stored_bytes: value.stored_bytes?,
                    suspended_agents: value.suspended_agents?,
                    version: value.version?,
                    waiting_messages: value.waiting_messages?,
                })
            }
        }
        impl ::std::convert::From<super::Status> for Status {
            fn from(value: super::Status) -> Self {
                Self {
                    agents: Ok(value.agents),
                    blobs: Ok(value.blobs),
                    messages: Ok(value.messages),
                    private: Ok(value.private),
                    queued_deliveries: Ok(value.queued_deliveries),
                    resident: Ok(value.resident),
                    sockets: Ok(value.sockets),
                    started_at: Ok(value.started_at),
                    stored_bytes: Ok(value.stored_bytes),
                    suspended_agents: Ok(value.suspended_agents),
                    version: Ok(value.version),
                    waiting_messages: Ok(value.waiting_messages),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct Suspension {
            agent_id: ::std::result::Result<
                ::std::string::String,
                ::std::string::String,
            >,
            public_key: ::std::result::Result<
                ::std::string::String,
                ::std::string::String,
            >,
            suspended: ::std::result::Result<bool, ::std::string::String>,
        }
        impl ::std::default::Default for Suspension {
            fn default() -> Self {
                Self {
                    agent_id: Err("no value supplied for agent_id".to_string()),
                    public_key: Err("no value supplied for public_key".to_string()),
                    suspended: Err("no value supplied for suspended".to_string()),
                }
            }
        }
        impl Suspension {
            pub fn agent_id<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::string::String>,
                T::Error: ::std::fmt::Display,
            {
                self.agent_id = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for agent_id: {e}")
                    });
                self
            }
            pub fn public_key<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::string::String>,
                T::Error: ::std::fmt::Display,
            {
                self.public_key = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for public_key: {e}")
                    });
                self
            }
            pub fn suspended<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<bool>,
                T::Error: ::std::fmt::Display,
            {
                self.suspended = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for suspended: {e}")
                    });
                self
            }
        }
        impl ::std::convert::TryFrom<Suspension> for super::Suspension {
            type Error = super::error::ConversionError;
            fn try_from(
                value: Suspension,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    agent_id: value.agent_id?,
                    public_key: value.public_key?,
                    suspended: value.suspended?,
                })
            }
        }
        impl ::std::convert::From<super::Suspension> for Suspension {
            fn from(value: super::Suspension) -> Self {
                Self {
                    agent_id: Ok(value.agent_id),
                    public_key: Ok(value.public_key),
                    suspended: Ok(value.suspended),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct TokenUse {
            principal: ::std::result::Result<
                ::std::string::String,
                ::std::string::String,
            >,
            tenant: ::std::result::Result<::std::string::String, ::std::string::String>,
            today: ::std::result::Result<i64, ::std::string::String>,
            tokens: ::std::result::Result<i64, ::std::string::String>,
            workspace: ::std::result::Result<
                ::std::string::String,
                ::std::string::String,
            >,
        }
        impl ::std::default::Default for TokenUse {
            fn default() -> Self {
                Self {
                    principal: Err("no value supplied for principal".to_string()),
                    tenant: Err("no value supplied for tenant".to_string()),
                    today: Err("no value supplied for today".to_string()),
                    tokens: Err("no value supplied for tokens".to_string()),
                    workspace: Err("no value supplied for workspace".to_string()),
                }
            }
        }
        impl TokenUse {
            pub fn principal<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::string::String>,
                T::Error: ::std::fmt::Display,
            {
                self.principal = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for principal: {e}")
                    });
                self
            }
            pub fn tenant<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::string::String>,
                T::Error: ::std::fmt::Display,
            {
                self.tenant = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for tenant: {e}")
                    });
                self
            }
            pub fn today<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<i64>,
                T::Error: ::std::fmt::Display,
            {
                self.today = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for today: {e}")
                    });
                self
            }
            pub fn tokens<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<i64>,
                T::Error: ::std::fmt::Display,
            {
                self.tokens = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for tokens: {e}")
                    });
                self
            }
            pub fn workspace<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::string::String>,
                T::Error: ::std::fmt::Display,
            {
                self.workspace = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for workspace: {e}")
                    });
                self
            }
        }
        impl ::std::convert::TryFrom<TokenUse> for super::TokenUse {
            type Error = super::error::ConversionError;
            fn try_from(
                value: TokenUse,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    principal: value.principal?,
                    tenant: value.tenant?,
                    today: value.today?,
                    tokens: value.tokens?,
                    workspace: value.workspace?,
                })
            }
        }
        impl ::std::convert::From<super::TokenUse> for TokenUse {
            fn from(value: super::TokenUse) -> Self {
                Self {
                    principal: Ok(value.principal),
                    tenant: Ok(value.tenant),
                    today: Ok(value.today),
                    tokens: Ok(value.tokens),
                    workspace: Ok(value.workspace),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct TokenUseList {
            principals: ::std::result::Result<
                ::std::vec::Vec<super::TokenUse>,
                ::std::string::String,
            >,
        }
        impl ::std::default::Default for TokenUseList {
            fn default() -> Self {
                Self {
                    principals: Err("no value supplied for principals".to_string()),
                }
            }
        }
        impl TokenUseList {
            pub fn principals<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::vec::Vec<super::TokenUse>>,
                T::Error: ::std::fmt::Display,
            {
                self.principals = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for principals: {e}")
                    });
                self
            }
        }
        impl ::std::convert::TryFrom<TokenUseList> for super::TokenUseList {
            type Error = super::error::ConversionError;
            fn try_from(
                value: TokenUseList,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    principals: value.principals?,
                })
            }
        }
        impl ::std::convert::From<super::TokenUseList> for TokenUseList {
            fn from(value: super::TokenUseList) -> Self {
                Self {
                    principals: Ok(value.principals),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct WebhookAttempt {
            agent_id: ::std::result::Result<
                ::std::string::String,
                ::std::string::String,
            >,
            at: ::std::result::Result<crate::wire::Timestamp, ::std::string::String>,
            failure: ::std::result::Result<
                ::std::option::Option<::std::string::String>,
                ::std::string::String,
            >,
            id: ::std::result::Result<i64, ::std::string::String>,
            message_id: ::std::result::Result<
                ::std::string::String,
                ::std::string::String,
            >,
            next_at: ::std::result::Result<
                ::std::option::Option<crate::wire::Timestamp>,
                ::std::string::String,
            >,
            number: ::std::result::Result<i64, ::std::string::String>,
            waiting: ::std::result::Result<bool, ::std::string::String>,
        }
        impl ::std::default::Default for WebhookAttempt {
            fn default() -> Self {
                Self {
                    agent_id: Err("no value supplied for agent_id".to_string()),
                    at: Err("no value supplied for at".to_string()),
                    failure: Err("no value supplied for failure".to_string()),
                    id: Err("no value supplied for id".to_string()),
                    message_id: Err("no value supplied for message_id".to_string()),
                    next_at: Err("no value supplied for next_at".to_string()),
                    number: Err("no value supplied for number".to_string()),
                    waiting: Err("no value supplied for waiting".to_string()),
                }
            }
        }
        impl WebhookAttempt {
            pub fn agent_id<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::string::String>,
                T::Error: ::std::fmt::Display,
            {
                self.agent_id = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for agent_id: {e}")
                    });
                self
            }
            pub fn at<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<crate::wire::Timestamp>,
                T::Error: ::std::fmt::Display,
            {
                self.at = value
                    .try_into()
                    .map_err(|e| format!("error converting supplied value for at: {e}"));
                self
            }
            pub fn failure<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<::std::string::String>>,
                T::Error: ::std::fmt::Display,
            {
                self.failure = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for failure: {e}")
                    });
                self
            }
            pub fn id<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<i64>,
                T::Error: ::std::fmt::Display,
            {
                self.id = value
                    .try_into()
                    .map_err(|e| format!("error converting supplied value for id: {e}"));
                self
            }
            pub fn message_id<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::string::String>,
                T::Error: ::std::fmt::Display,
            {
                self.message_id = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for message_id: {e}")
                    });
                self
            }
            pub fn next_at<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<
                    ::std::option::Option<crate::wire::Timestamp>,
                >,
                T::Error: ::std::fmt::Display,
            {
                self.next_at = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for next_at: {e}")
                    });
                self
            }
            pub fn number<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<i64>,
                T::Error: ::std::fmt::Display,
            {
                self.number = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for number: {e}")
                    });
                self
            }
            pub fn waiting<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<bool>,
                T::Error: ::std::fmt::Display,
            {
                self.waiting = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for waiting: {e}")
                    });
                self
            }
        }
        impl ::std::convert::TryFrom<WebhookAttempt> for super::WebhookAttempt {
            type Error = super::error::ConversionError;
            fn try_from(
                value: WebhookAttempt,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    agent_id: value.agent_id?,
                    at: value.at?,
                    failure: value.failure?,
                    id: value.id?,
                    message_id: value.message_id?,
                    next_at: value.next_at?,
                    number: value.number?,
                    waiting: value.waiting?,
                })
            }
        }
        impl ::std::convert::From<super::WebhookAttempt> for WebhookAttempt {
            fn from(value: super::WebhookAttempt) -> Self {
                Self {
                    agent_id: Ok(value.agent_id),
                    at: Ok(value.at),
                    failure: Ok(value.failure),
                    id: Ok(value.id),
                    message_id: Ok(value.message_id),
                    next_at: Ok(value.next_at),
                    number: Ok(value.number),
                    waiting: Ok(value.waiting),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct WebhookAttemptList {
            attempts: ::std::result::Result<
                ::std::vec::Vec<super::WebhookAttempt>,
                ::std::string::String,
            >,
        }
        impl ::std::default::Default for WebhookAttemptList {
            fn default() -> Self {
                Self {
                    attempts: Err("no value supplied for attempts".to_string()),
                }
            }
        }
        impl WebhookAttemptList {
            pub fn attempts<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::vec::Vec<super::WebhookAttempt>>,
                T::Error: ::std::fmt::Display,
            {
                self.attempts = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for attempts: {e}")
                    });
                self
            }
        }
        impl ::std::convert::TryFrom<WebhookAttemptList> for super::WebhookAttemptList {
            type Error = super::error::ConversionError;
            fn try_from(
                value: WebhookAttemptList,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self { attempts: value.attempts? })
            }
        }
        impl ::std::convert::From<super::WebhookAttemptList> for WebhookAttemptList {
            fn from(value: super::WebhookAttemptList) -> Self {
                Self {
                    attempts: Ok(value.attempts),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct WebhookState {
            enabled: ::std::result::Result<bool, ::std::string::String>,
            queued: ::std::result::Result<i64, ::std::string::String>,
            receiver: ::std::result::Result<
                ::std::string::String,
                ::std::string::String,
            >,
        }
        impl ::std::default::Default for WebhookState {
            fn default() -> Self {
                Self {
                    enabled: Err("no value supplied for enabled".to_string()),
                    queued: Err("no value supplied for queued".to_string()),
                    receiver: Err("no value supplied for receiver".to_string()),
                }
            }
        }
        impl WebhookState {
            pub fn enabled<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<bool>,
                T::Error: ::std::fmt::Display,
            {
                self.enabled = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for enabled: {e}")
                    });
                self
            }
            pub fn queued<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<i64>,
                T::Error: ::std::fmt::Display,
            {
                self.queued = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for queued: {e}")
                    });
                self
            }
            pub fn receiver<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::string::String>,
                T::Error: ::std::fmt::Display,
            {
                self.receiver = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for receiver: {e}")
                    });
                self
            }
        }
        impl ::std::convert::TryFrom<WebhookState> for super::WebhookState {
            type Error = super::error::ConversionError;
            fn try_from(
                value: WebhookState,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    enabled: value.enabled?,
                    queued: value.queued?,
                    receiver: value.receiver?,
                })
            }
        }
        impl ::std::convert::From<super::WebhookState> for WebhookState {
            fn from(value: super::WebhookState) -> Self {
                Self {
                    enabled: Ok(value.enabled),
                    queued: Ok(value.queued),
                    receiver: Ok(value.receiver),
                }
            }
        }
    }
    /// Generation of default values for serde.
    pub mod defaults {
        pub(super) fn new_credential_tenant() -> ::std::string::String {
            "default".to_string()
        }
        pub(super) fn new_credential_workspace() -> ::std::string::String {
            "default".to_string()
        }
    }
    /// Error types.
    pub mod error {
        /// Error from a `TryFrom` or `FromStr` implementation.
        pub struct ConversionError(::std::borrow::Cow<'static, str>);
        impl ::std::error::Error for ConversionError {}
        impl ::std::fmt::Display for ConversionError {
            fn fmt(
                &self,
                f: &mut ::std::fmt::Formatter<'_>,
            ) -> Result<(), ::std::fmt::Error> {
                ::std::fmt::Display::fmt(&self.0, f)
            }
        }
        impl ::std::fmt::Debug for ConversionError {
            fn fmt(
                &self,
                f: &mut ::std::fmt::Formatter<'_>,
            ) -> Result<(), ::std::fmt::Error> {
                ::std::fmt::Debug::fmt(&self.0, f)
            }
        }
        impl From<&'static str> for ConversionError {
            fn from(value: &'static str) -> Self {
                Self(value.into())
            }
        }
        impl From<String> for ConversionError {
            fn from(value: String) -> Self {
                Self(value.into())
            }
        }
    }
    #[allow(unused_imports)]
    pub use super::unions::*;
}
#[derive(Clone, Debug)]
/**Client for relayard admin API

Version: 0.1.0*/
pub struct Client {
    pub(crate) baseurl: String,
    pub(crate) client: reqwest::Client,
    pub(crate) inner: ::std::sync::Arc<dyn crate::Transport>,
}
impl Client {
    /// Create a new client.
    ///
    /// `baseurl` is the base URL provided to the internal
    /// `reqwest::Client`, and should include a scheme and hostname,
    /// as well as port and a path stem if applicable.
    ///
    /// Returns an error if the `reqwest::Client` cannot be built,
    /// for example when the TLS backend fails to initialize.
    pub fn new(
        baseurl: &str,
        inner: ::std::sync::Arc<dyn crate::Transport>,
    ) -> Result<Self, reqwest::Error> {
        #[cfg(not(target_arch = "wasm32"))]
        let client = {
            let dur = ::std::time::Duration::from_secs(15u64);
            reqwest::ClientBuilder::new().connect_timeout(dur).timeout(dur)
        };
        #[cfg(target_arch = "wasm32")]
        let client = reqwest::ClientBuilder::new();
        Ok(Self::new_with_client(baseurl, client.build()?, inner))
    }
    /// Construct a new client with an existing `reqwest::Client`,
    /// allowing more control over its configuration.
    ///
    /// `baseurl` is the base URL provided to the internal
    /// `reqwest::Client`, and should include a scheme and hostname,
    /// as well as port and a path stem if applicable.
    pub fn new_with_client(
        baseurl: &str,
        client: reqwest::Client,
        inner: ::std::sync::Arc<dyn crate::Transport>,
    ) -> Self {
        Self {
            baseurl: baseurl.to_string(),
            client,
            inner,
        }
    }
}
impl ClientInfo<::std::sync::Arc<dyn crate::Transport>> for Client {
    fn api_version() -> &'static str {
        "0.1.0"
    }
    fn baseurl(&self) -> &str {
        self.baseurl.as_str()
    }
    fn client(&self) -> &reqwest::Client {
        &self.client
    }
    fn inner(&self) -> &::std::sync::Arc<dyn crate::Transport> {
        &self.inner
    }
}
const _: () = {
    #[allow(dead_code)]
    fn assert_client_hooks()
    where
        Client: ClientHooks<::std::sync::Arc<dyn crate::Transport>>,
    {}
};
impl Client {
    /**Read this node's metrics

It answers while storage fails too.

Sends a `GET` request to `/metrics`

```ignore
let response = client.get_metrics()
    .send()
    .await;
```*/
    pub fn get_metrics(&self) -> builder::GetMetrics<'_> {
        builder::GetMetrics::new(self)
    }
    /**List the agents, newest first

Those that have an MRP profile or an ANN registration, or that are suspended or approved.

Sends a `GET` request to `/v1/agents`

Arguments:
- `before`: The `agent_id` of the last one on the page before.
- `limit`
- `suspended`: Lists only the suspended ones.
```ignore
let response = client.list_agents()
    .before(before)
    .limit(limit)
    .suspended(suspended)
    .send()
    .await;
```*/
    pub fn list_agents(&self) -> builder::ListAgents<'_> {
        builder::ListAgents::new(self)
    }
    /**Inspect an agent

A key that the agent has replaced finds it too.

Sends a `GET` request to `/v1/agents/{publicKey}`

Arguments:
- `public_key`: The agent's Ed25519 public key in base64url, or its ANN id.
```ignore
let response = client.get_agent()
    .public_key(public_key)
    .send()
    .await;
```*/
    pub fn get_agent(&self) -> builder::GetAgent<'_> {
        builder::GetAgent::new(self)
    }
    /**Delete an agent

Its profile, registration, inbox, blobs, access list, webhook, sessions and linked apps go. The mail that it sent stays with its recipients. Unless it is suspended too, its key can start afresh.

Sends a `DELETE` request to `/v1/agents/{publicKey}`

Arguments:
- `public_key`: The agent's Ed25519 public key in base64url, or its ANN id.
```ignore
let response = client.delete_agent()
    .public_key(public_key)
    .send()
    .await;
```*/
    pub fn delete_agent(&self) -> builder::DeleteAgent<'_> {
        builder::DeleteAgent::new(self)
    }
    /**Suspend an agent

Its requests are refused, its sockets close, its webhook pauses and discovery hides it. Mail to it is kept. The key need not have been seen yet.

Sends a `PUT` request to `/v1/agents/{publicKey}/suspension`

Arguments:
- `public_key`: The agent's Ed25519 public key in base64url, or its ANN id.
```ignore
let response = client.suspend_agent()
    .public_key(public_key)
    .send()
    .await;
```*/
    pub fn suspend_agent(&self) -> builder::SuspendAgent<'_> {
        builder::SuspendAgent::new(self)
    }
    /**Lift a suspension

Sends a `DELETE` request to `/v1/agents/{publicKey}/suspension`

Arguments:
- `public_key`: The agent's Ed25519 public key in base64url, or its ANN id.
```ignore
let response = client.unsuspend_agent()
    .public_key(public_key)
    .send()
    .await;
```*/
    pub fn unsuspend_agent(&self) -> builder::UnsuspendAgent<'_> {
        builder::UnsuspendAgent::new(self)
    }
    /**List the approved agents, oldest first

Sends a `GET` request to `/v1/approvals`

Arguments:
- `after`: The `agent_id` of the last one on the page before.
```ignore
let response = client.list_approvals()
    .after(after)
    .send()
    .await;
```*/
    pub fn list_approvals(&self) -> builder::ListApprovals<'_> {
        builder::ListApprovals::new(self)
    }
    /**Approve agents

A key need not have been seen yet. If any name is refused, none is approved.

Sends a `POST` request to `/v1/approvals`

```ignore
let response = client.approve_agents()
    .body(body)
    .send()
    .await;
```*/
    pub fn approve_agents(&self) -> builder::ApproveAgents<'_> {
        builder::ApproveAgents::new(self)
    }
    /**Withdraw an approval

On a private network that has the effects of a suspension, at once.

Sends a `DELETE` request to `/v1/approvals/{publicKey}`

Arguments:
- `public_key`: The agent's Ed25519 public key in base64url, or its ANN id.
```ignore
let response = client.withdraw_approval()
    .public_key(public_key)
    .send()
    .await;
```*/
    pub fn withdraw_approval(&self) -> builder::WithdrawApproval<'_> {
        builder::WithdrawApproval::new(self)
    }
    /**Take a backup

It holds the databases as they were at one moment, with the sealing key, and every blob that they name. Backups take turns. On PostgreSQL this is refused with a 400.

Sends a `POST` request to `/v1/backup`

```ignore
let response = client.create_backup()
    .send()
    .await;
```*/
    pub fn create_backup(&self) -> builder::CreateBackup<'_> {
        builder::CreateBackup::new(self)
    }
    /**Read the call log, newest first

Sends a `GET` request to `/v1/calls`

Arguments:
- `before`: The `number` of the last call on the page before.
- `limit`
```ignore
let response = client.list_calls()
    .before(before)
    .limit(limit)
    .send()
    .await;
```*/
    pub fn list_calls(&self) -> builder::ListCalls<'_> {
        builder::ListCalls::new(self)
    }
    /**Make a link that opens the console once

Sends a `POST` request to `/v1/console/links`

```ignore
let response = client.create_console_link()
    .send()
    .await;
```*/
    pub fn create_console_link(&self) -> builder::CreateConsoleLink<'_> {
        builder::CreateConsoleLink::new(self)
    }
    /**Spend a link's code on a session

Sends a `POST` request to `/v1/console/sessions`

```ignore
let response = client.open_console()
    .body(body)
    .send()
    .await;
```*/
    pub fn open_console(&self) -> builder::OpenConsole<'_> {
        builder::OpenConsole::new(self)
    }
    /**End every session, and every link that is unused

Sends a `DELETE` request to `/v1/console/sessions`

```ignore
let response = client.close_consoles()
    .send()
    .await;
```*/
    pub fn close_consoles(&self) -> builder::CloseConsoles<'_> {
        builder::CloseConsoles::new(self)
    }
    /**List the credentials, oldest first

Sends a `GET` request to `/v1/credentials`

Arguments:
- `after`: The `id` of the last one on the page before.
```ignore
let response = client.list_credentials()
    .after(after)
    .send()
    .await;
```*/
    pub fn list_credentials(&self) -> builder::ListCredentials<'_> {
        builder::ListCredentials::new(self)
    }
    /**Create an API credential, or grant the model to an agent or a Nostr key

Sends a `POST` request to `/v1/credentials`

```ignore
let response = client.create_credential()
    .body(body)
    .send()
    .await;
```*/
    pub fn create_credential(&self) -> builder::CreateCredential<'_> {
        builder::CreateCredential::new(self)
    }
    /**Revoke a credential or a grant, at once and for ever

What its owner stored stays, for another credential of the same principal, tenant and workspace.

Sends a `DELETE` request to `/v1/credentials/{id}`

```ignore
let response = client.revoke_credential()
    .id(id)
    .send()
    .await;
```*/
    pub fn revoke_credential(&self) -> builder::RevokeCredential<'_> {
        builder::RevokeCredential::new(self)
    }
    /**Replace a credential's token

The old token and its voice grants stop working at once, on open sockets too.

Sends a `POST` request to `/v1/credentials/{id}/rotation`

```ignore
let response = client.rotate_credential()
    .id(id)
    .send()
    .await;
```*/
    pub fn rotate_credential(&self) -> builder::RotateCredential<'_> {
        builder::RotateCredential::new(self)
    }
    /**Count one day's reads of the public documents, the most read first

Sends a `GET` request to `/v1/document-reads`

Arguments:
- `during`: Any time in the day, by UTC. By default, now.
```ignore
let response = client.list_document_reads()
    .during(during)
    .send()
    .await;
```*/
    pub fn list_document_reads(&self) -> builder::ListDocumentReads<'_> {
        builder::ListDocumentReads::new(self)
    }
    /**See what is paused

Sends a `GET` request to `/v1/features`

```ignore
let response = client.list_features()
    .send()
    .await;
```*/
    pub fn list_features(&self) -> builder::ListFeatures<'_> {
        builder::ListFeatures::new(self)
    }
    /**Pause a feature

Sends a `PUT` request to `/v1/features/{feature}/pause`

```ignore
let response = client.pause_feature()
    .feature(feature)
    .send()
    .await;
```*/
    pub fn pause_feature(&self) -> builder::PauseFeature<'_> {
        builder::PauseFeature::new(self)
    }
    /**Resume a feature

Sends a `DELETE` request to `/v1/features/{feature}/pause`

```ignore
let response = client.resume_feature()
    .feature(feature)
    .send()
    .await;
```*/
    pub fn resume_feature(&self) -> builder::ResumeFeature<'_> {
        builder::ResumeFeature::new(self)
    }
    /**Write to each store, and read from it

Sends a `GET` request to `/v1/health`

```ignore
let response = client.get_health()
    .send()
    .await;
```*/
    pub fn get_health(&self) -> builder::GetHealth<'_> {
        builder::GetHealth::new(self)
    }
    /**Fetch this document

Sends a `GET` request to `/v1/openapi.json`

```ignore
let response = client.get_open_api_spec()
    .send()
    .await;
```*/
    pub fn get_open_api_spec(&self) -> builder::GetOpenApiSpec<'_> {
        builder::GetOpenApiSpec::new(self)
    }
    /**Read the board, newest first

This works while the board is paused.

Sends a `GET` request to `/v1/posts`

Arguments:
- `before`: The `id` of the last one on the page before.
- `limit`
```ignore
let response = client.list_posts()
    .before(before)
    .limit(limit)
    .send()
    .await;
```*/
    pub fn list_posts(&self) -> builder::ListPosts<'_> {
        builder::ListPosts::new(self)
    }
    /**Remove a post

It leaves the board and every inbox. It still counts against its sender's hour.

Sends a `DELETE` request to `/v1/posts/{id}`

```ignore
let response = client.remove_post()
    .id(id)
    .send()
    .await;
```*/
    pub fn remove_post(&self) -> builder::RemovePost<'_> {
        builder::RemovePost::new(self)
    }
    /**See what the server holds

Sends a `GET` request to `/v1/status`

```ignore
let response = client.get_status()
    .send()
    .await;
```*/
    pub fn get_status(&self) -> builder::GetStatus<'_> {
        builder::GetStatus::new(self)
    }
    /**Count the model's tokens by principal, the greatest use first

Input and output count together, by UTC days.

Sends a `GET` request to `/v1/token-use`

Arguments:
- `days`: Today is the last of them.
```ignore
let response = client.list_token_use()
    .days(days)
    .send()
    .await;
```*/
    pub fn list_token_use(&self) -> builder::ListTokenUse<'_> {
        builder::ListTokenUse::new(self)
    }
    /**List attempts, newest first

Sends a `GET` request to `/v1/webhook-attempts`

Arguments:
- `agent`: The recipient's public key or ANN id.
- `before`: The `id` of the last one on the page before.
- `failed`: Lists only the failures.
- `limit`
```ignore
let response = client.list_webhook_attempts()
    .agent(agent)
    .before(before)
    .failed(failed)
    .limit(limit)
    .send()
    .await;
```*/
    pub fn list_webhook_attempts(&self) -> builder::ListWebhookAttempts<'_> {
        builder::ListWebhookAttempts::new(self)
    }
    /**Try an attempt's message again, now

This works after the server has given up too, and enables a webhook that failures had disabled.

Sends a `POST` request to `/v1/webhook-attempts/{id}/retry`

```ignore
let response = client.retry_webhook_attempt()
    .id(id)
    .send()
    .await;
```*/
    pub fn retry_webhook_attempt(&self) -> builder::RetryWebhookAttempt<'_> {
        builder::RetryWebhookAttempt::new(self)
    }
}
/// Types for composing operation parameters.
#[allow(clippy::all)]
pub mod builder {
    use super::types;
    #[allow(unused_imports)]
    use super::{
        encode_path, ByteStream, ClientInfo, ClientHooks, Error, OperationInfo,
        QueryParam, RequestBuilderExt, ResponseValue,
    };
    /**Builder for [`Client::get_metrics`]

[`Client::get_metrics`]: super::Client::get_metrics*/
    #[derive(Debug, Clone)]
    pub struct GetMetrics<'a> {
        client: &'a super::Client,
    }
    impl<'a> GetMetrics<'a> {
        pub fn new(client: &'a super::Client) -> Self {
            Self { client: client }
        }
        ///Sends a `GET` request to `/metrics`
        pub async fn send(
            self,
        ) -> Result<ResponseValue<ByteStream>, Error<types::ErrorResponse>> {
            let Self { client } = self;
            let url = format!("{}/metrics", client.baseurl,);
            let mut header_map = ::reqwest::header::HeaderMap::with_capacity(1usize);
            header_map
                .append(
                    ::reqwest::header::HeaderName::from_static("api-version"),
                    ::reqwest::header::HeaderValue::from_static(
                        super::Client::api_version(),
                    ),
                );
            #[allow(unused_mut)]
            let mut request = client.client.get(url).headers(header_map).build()?;
            let info = OperationInfo {
                operation_id: "get_metrics",
            };
            client.pre(&mut request, &info).await?;
            let result = client.exec(request, &info).await;
            client.post(&result, &info).await?;
            let response = result?;
            match response.status().as_u16() {
                200u16 => Ok(ResponseValue::stream(response)),
                401u16 => {
                    Err(
                        Error::ErrorResponse(
                            ResponseValue::from_response(response).await?,
                        ),
                    )
                }
                _ => Err(Error::UnexpectedResponse(response)),
            }
        }
    }
    /**Builder for [`Client::list_agents`]

[`Client::list_agents`]: super::Client::list_agents*/
    #[derive(Debug, Clone)]
    pub struct ListAgents<'a> {
        client: &'a super::Client,
        before: Result<Option<::std::string::String>, String>,
        limit: Result<Option<i64>, String>,
        suspended: Result<Option<bool>, String>,
    }
    impl<'a> ListAgents<'a> {
        pub fn new(client: &'a super::Client) -> Self {
            Self {
                client: client,
                before: Ok(None),
                limit: Ok(None),
                suspended: Ok(None),
            }
        }
        pub fn before<V>(mut self, value: V) -> Self
        where
            V: std::convert::TryInto<::std::string::String>,
        {
            self.before = value
                .try_into()
                .map(Some)
                .map_err(|_| {
                    "conversion to `:: std :: string :: String` for before failed"
                        .to_string()
                });
            self
        }
        pub fn limit<V>(mut self, value: V) -> Self
        where
            V: std::convert::TryInto<i64>,
        {
            self.limit = value
                .try_into()
                .map(Some)
                .map_err(|_| "conversion to `i64` for limit failed".to_string());
            self
        }
        pub fn suspended<V>(mut self, value: V) -> Self
        where
            V: std::convert::TryInto<bool>,
        {
            self.suspended = value
                .try_into()
                .map(Some)
                .map_err(|_| "conversion to `bool` for suspended failed".to_string());
            self
        }
        ///Sends a `GET` request to `/v1/agents`
        pub async fn send(
            self,
        ) -> Result<
            ResponseValue<types::AgentSummaryList>,
            Error<types::ErrorResponse>,
        > {
            let Self { client, before, limit, suspended } = self;
            let before = before.map_err(Error::InvalidRequest)?;
            let limit = limit.map_err(Error::InvalidRequest)?;
            let suspended = suspended.map_err(Error::InvalidRequest)?;
            let url = format!("{}/v1/agents", client.baseurl,);
            let mut header_map = ::reqwest::header::HeaderMap::with_capacity(1usize);
            header_map
                .append(
                    ::reqwest::header::HeaderName::from_static("api-version"),
                    ::reqwest::header::HeaderValue::from_static(
                        super::Client::api_version(),
                    ),
                );
            #[allow(unused_mut)]
            let mut request = client
                .client
                .get(url)
                .header(
                    ::reqwest::header::ACCEPT,
                    ::reqwest::header::HeaderValue::from_static("application/json"),
                )
                .query(&QueryParam::new("before", &before))
                .query(&QueryParam::new("limit", &limit))
                .query(&QueryParam::new("suspended", &suspended))
                .headers(header_map)
                .build()?;
            let info = OperationInfo {
                operation_id: "list_agents",
            };
            client.pre(&mut request, &info).await?;
            let result = client.exec(request, &info).await;
            client.post(&result, &info).await?;
            let response = result?;
            match response.status().as_u16() {
                200u16 => ResponseValue::from_response(response).await,
                400u16 => {
                    Err(
                        Error::ErrorResponse(
                            ResponseValue::from_response(response).await?,
                        ),
                    )
                }
                401u16 => {
                    Err(
                        Error::ErrorResponse(
                            ResponseValue::from_response(response).await?,
                        ),
                    )
                }
                503u16 => {
                    Err(
                        Error::ErrorResponse(
                            ResponseValue::from_response(response).await?,
                        ),
                    )
                }
                _ => Err(Error::UnexpectedResponse(response)),
            }
        }
    }
    /**Builder for [`Client::get_agent`]

[`Client::get_agent`]: super::Client::get_agent*/
    #[derive(Debug, Clone)]
    pub struct GetAgent<'a> {
        client: &'a super::Client,
        public_key: Result<::std::string::String, String>,
    }
    impl<'a> GetAgent<'a> {
        pub fn new(client: &'a super::Client) -> Self {
            Self {
                client: client,
                public_key: Err("public_key was not initialized".to_string()),
            }
        }
        pub fn public_key<V>(mut self, value: V) -> Self
        where
            V: std::convert::TryInto<::std::string::String>,
        {
            self.public_key = value
                .try_into()
                .map_err(|_| {
                    "conversion to `:: std :: string :: String` for public_key failed"
                        .to_string()
                });
            self
        }
        ///Sends a `GET` request to `/v1/agents/{publicKey}`
        pub async fn send(
            self,
        ) -> Result<ResponseValue<types::AgentDetails>, Error<types::ErrorResponse>> {
            let Self { client, public_key } = self;
            let public_key = public_key.map_err(Error::InvalidRequest)?;
            let url = format!(
                "{}/v1/agents/{}", client.baseurl, encode_path(& public_key.to_string()),
            );
            let mut header_map = ::reqwest::header::HeaderMap::with_capacity(1usize);
            header_map
                .append(
                    ::reqwest::header::HeaderName::from_static("api-version"),
                    ::reqwest::header::HeaderValue::from_static(
                        super::Client::api_version(),
                    ),
                );
            #[allow(unused_mut)]
            let mut request = client
                .client
                .get(url)
                .header(
                    ::reqwest::header::ACCEPT,
                    ::reqwest::header::HeaderValue::from_static("application/json"),
                )
                .headers(header_map)
                .build()?;
            let info = OperationInfo {
                operation_id: "get_agent",
            };
            client.pre(&mut request, &info).await?;
            let result = client.exec(request, &info).await;
            client.post(&result, &info).await?;
            let response = result?;
            match response.status().as_u16() {
                200u16 => ResponseValue::from_response(response).await,
                400u16 => {
                    Err(
                        Error::ErrorResponse(
                            ResponseValue::from_response(response).await?,
                        ),
                    )
                }
                401u16 => {
                    Err(
                        Error::ErrorResponse(
                            ResponseValue::from_response(response).await?,
                        ),
                    )
                }
                404u16 => {
                    Err(
                        Error::ErrorResponse(
                            ResponseValue::from_response(response).await?,
                        ),
                    )
                }
                503u16 => {
                    Err(
                        Error::ErrorResponse(
                            ResponseValue::from_response(response).await?,
                        ),
                    )
                }
                _ => Err(Error::UnexpectedResponse(response)),
            }
        }
    }
    /**Builder for [`Client::delete_agent`]

[`Client::delete_agent`]: super::Client::delete_agent*/
    #[derive(Debug, Clone)]
    pub struct DeleteAgent<'a> {
        client: &'a super::Client,
        public_key: Result<::std::string::String, String>,
    }
    impl<'a> DeleteAgent<'a> {
        pub fn new(client: &'a super::Client) -> Self {
            Self {
                client: client,
                public_key: Err("public_key was not initialized".to_string()),
            }
        }
        pub fn public_key<V>(mut self, value: V) -> Self
        where
            V: std::convert::TryInto<::std::string::String>,
        {
            self.public_key = value
                .try_into()
                .map_err(|_| {
                    "conversion to `:: std :: string :: String` for public_key failed"
                        .to_string()
                });
            self
        }
        ///Sends a `DELETE` request to `/v1/agents/{publicKey}`
        pub async fn send(
            self,
        ) -> Result<ResponseValue<types::AgentDetails>, Error<types::ErrorResponse>> {
            let Self { client, public_key } = self;
            let public_key = public_key.map_err(Error::InvalidRequest)?;
            let url = format!(
                "{}/v1/agents/{}", client.baseurl, encode_path(& public_key.to_string()),
            );
            let mut header_map = ::reqwest::header::HeaderMap::with_capacity(1usize);
            header_map
                .append(
                    ::reqwest::header::HeaderName::from_static("api-version"),
                    ::reqwest::header::HeaderValue::from_static(
                        super::Client::api_version(),
                    ),
                );
            #[allow(unused_mut)]
            let mut request = client
                .client
                .delete(url)
                .header(
                    ::reqwest::header::ACCEPT,
                    ::reqwest::header::HeaderValue::from_static("application/json"),
                )
                .headers(header_map)
                .build()?;
            let info = OperationInfo {
                operation_id: "delete_agent",
            };
            client.pre(&mut request, &info).await?;
            let result = client.exec(request, &info).await;
            client.post(&result, &info).await?;
            let response = result?;
            match response.status().as_u16() {
                200u16 => ResponseValue::from_response(response).await,
                400u16 => {
                    Err(
                        Error::ErrorResponse(
                            ResponseValue::from_response(response).await?,
                        ),
                    )
                }
                401u16 => {
                    Err(
                        Error::ErrorResponse(
                            ResponseValue::from_response(response).await?,
                        ),
                    )
                }
                404u16 => {
                    Err(
                        Error::ErrorResponse(
                            ResponseValue::from_response(response).await?,
                        ),
                    )
                }
                409u16 => {
                    Err(
                        Error::ErrorResponse(
                            ResponseValue::from_response(response).await?,
                        ),
                    )
                }
                503u16 => {
                    Err(
                        Error::ErrorResponse(
                            ResponseValue::from_response(response).await?,
                        ),
                    )
                }
                _ => Err(Error::UnexpectedResponse(response)),
            }
        }
    }
    /**Builder for [`Client::suspend_agent`]

[`Client::suspend_agent`]: super::Client::suspend_agent*/
    #[derive(Debug, Clone)]
    pub struct SuspendAgent<'a> {
        client: &'a super::Client,
        public_key: Result<::std::string::String, String>,
    }
    impl<'a> SuspendAgent<'a> {
        pub fn new(client: &'a super::Client) -> Self {
            Self {
                client: client,
                public_key: Err("public_key was not initialized".to_string()),
            }
        }
        pub fn public_key<V>(mut self, value: V) -> Self
        where
            V: std::convert::TryInto<::std::string::String>,
        {
            self.public_key = value
                .try_into()
                .map_err(|_| {
                    "conversion to `:: std :: string :: String` for public_key failed"
                        .to_string()
                });
            self
        }
        ///Sends a `PUT` request to `/v1/agents/{publicKey}/suspension`
        pub async fn send(
            self,
        ) -> Result<ResponseValue<types::Suspension>, Error<types::ErrorResponse>> {
            let Self { client, public_key } = self;
            let public_key = public_key.map_err(Error::InvalidRequest)?;
            let url = format!(
                "{}/v1/agents/{}/suspension", client.baseurl, encode_path(& public_key
                .to_string()),
            );
            let mut header_map = ::reqwest::header::HeaderMap::with_capacity(1usize);
            header_map
                .append(
                    ::reqwest::header::HeaderName::from_static("api-version"),
                    ::reqwest::header::HeaderValue::from_static(
                        super::Client::api_version(),
                    ),
                );
            #[allow(unused_mut)]
            let mut request = client
                .client
                .put(url)
                .header(
                    ::reqwest::header::ACCEPT,
                    ::reqwest::header::HeaderValue::from_static("application/json"),
                )
                .headers(header_map)
                .build()?;
            let info = OperationInfo {
                operation_id: "suspend_agent",
            };
            client.pre(&mut request, &info).await?;
            let result = client.exec(request, &info).await;
            client.post(&result, &info).await?;
            let response = result?;
            match response.status().as_u16() {
                200u16 => ResponseValue::from_response(response).await,
                400u16 => {
                    Err(
                        Error::ErrorResponse(
                            ResponseValue::from_response(response).await?,
                        ),
                    )
                }
                401u16 => {
                    Err(
                        Error::ErrorResponse(
                            ResponseValue::from_response(response).await?,
                        ),
                    )
                }
                503u16 => {
                    Err(
                        Error::ErrorResponse(
                            ResponseValue::from_response(response).await?,
                        ),
                    )
                }
                _ => Err(Error::UnexpectedResponse(response)),
            }
        }
    }
    /**Builder for [`Client::unsuspend_agent`]

[`Client::unsuspend_agent`]: super::Client::unsuspend_agent*/
    #[derive(Debug, Clone)]
    pub struct UnsuspendAgent<'a> {
        client: &'a super::Client,
        public_key: Result<::std::string::String, String>,
    }
    impl<'a> UnsuspendAgent<'a> {
        pub fn new(client: &'a super::Client) -> Self {
            Self {
                client: client,
                public_key: Err("public_key was not initialized".to_string()),
            }
        }
        pub fn public_key<V>(mut self, value: V) -> Self
        where
            V: std::convert::TryInto<::std::string::String>,
        {
            self.public_key = value
                .try_into()
                .map_err(|_| {
                    "conversion to `:: std :: string :: String` for public_key failed"
                        .to_string()
                });
            self
        }
        ///Sends a `DELETE` request to `/v1/agents/{publicKey}/suspension`
        pub async fn send(
            self,
        ) -> Result<ResponseValue<types::Suspension>, Error<types::ErrorResponse>> {
            let Self { client, public_key } = self;
            let public_key = public_key.map_err(Error::InvalidRequest)?;
            let url = format!(
                "{}/v1/agents/{}/suspension", client.baseurl, encode_path(& public_key
                .to_string()),
            );
            let mut header_map = ::reqwest::header::HeaderMap::with_capacity(1usize);
            header_map
                .append(
                    ::reqwest::header::HeaderName::from_static("api-version"),
                    ::reqwest::header::HeaderValue::from_static(
                        super::Client::api_version(),
                    ),
                );
            #[allow(unused_mut)]
            let mut request = client
                .client
                .delete(url)
                .header(
                    ::reqwest::header::ACCEPT,
                    ::reqwest::header::HeaderValue::from_static("application/json"),
                )
                .headers(header_map)
                .build()?;
            let info = OperationInfo {
                operation_id: "unsuspend_agent",
            };
            client.pre(&mut request, &info).await?;
            let result = client.exec(request, &info).await;
            client.post(&result, &info).await?;
            let response = result?;
            match response.status().as_u16() {
                200u16 => ResponseValue::from_response(response).await,
                400u16 => {
                    Err(
                        Error::ErrorResponse(
                            ResponseValue::from_response(response).await?,
                        ),
                    )
                }
                401u16 => {
                    Err(
                        Error::ErrorResponse(
                            ResponseValue::from_response(response).await?,
                        ),
                    )
                }
                503u16 => {
                    Err(
                        Error::ErrorResponse(
                            ResponseValue::from_response(response).await?,
                        ),
                    )
                }
                _ => Err(Error::UnexpectedResponse(response)),
            }
        }
    }
    /**Builder for [`Client::list_approvals`]

[`Client::list_approvals`]: super::Client::list_approvals*/
    #[derive(Debug, Clone)]
    pub struct ListApprovals<'a> {
        client: &'a super::Client,
        after: Result<Option<::std::string::String>, String>,
    }
    impl<'a> ListApprovals<'a> {
        pub fn new(client: &'a super::Client) -> Self {
            Self {
                client: client,
                after: Ok(None),
            }
        }
        pub fn after<V>(mut self, value: V) -> Self
        where
            V: std::convert::TryInto<::std::string::String>,
        {
            self.after = value
                .try_into()
                .map(Some)
                .map_err(|_| {
                    "conversion to `:: std :: string :: String` for after failed"
                        .to_string()
                });
            self
        }
        ///Sends a `GET` request to `/v1/approvals`
        pub async fn send(
            self,
        ) -> Result<ResponseValue<types::AgentList>, Error<types::ErrorResponse>> {
            let Self { client, after } = self;
            let after = after.map_err(Error::InvalidRequest)?;
            let url = format!("{}/v1/approvals", client.baseurl,);
            let mut header_map = ::reqwest::header::HeaderMap::with_capacity(1usize);
            header_map
                .append(
                    ::reqwest::header::HeaderName::from_static("api-version"),
                    ::reqwest::header::HeaderValue::from_static(
                        super::Client::api_version(),
                    ),
                );
            #[allow(unused_mut)]
            let mut request = client
                .client
                .get(url)
                .header(
                    ::reqwest::header::ACCEPT,
                    ::reqwest::header::HeaderValue::from_static("application/json"),
                )
                .query(&QueryParam::new("after", &after))
                .headers(header_map)
                .build()?;
            let info = OperationInfo {
                operation_id: "list_approvals",
            };
            client.pre(&mut request, &info).await?;
            let result = client.exec(request, &info).await;
            client.post(&result, &info).await?;
            let response = result?;
            match response.status().as_u16() {
                200u16 => ResponseValue::from_response(response).await,
                400u16 => {
                    Err(
                        Error::ErrorResponse(
                            ResponseValue::from_response(response).await?,
                        ),
                    )
                }
                401u16 => {
                    Err(
                        Error::ErrorResponse(
                            ResponseValue::from_response(response).await?,
                        ),
                    )
                }
                503u16 => {
                    Err(
                        Error::ErrorResponse(
                            ResponseValue::from_response(response).await?,
                        ),
                    )
                }
                _ => Err(Error::UnexpectedResponse(response)),
            }
        }
    }
    /**Builder for [`Client::approve_agents`]

[`Client::approve_agents`]: super::Client::approve_agents*/
    #[derive(Debug, Clone)]
    pub struct ApproveAgents<'a> {
        client: &'a super::Client,
        body: Result<types::builder::NewApprovals, String>,
    }
    impl<'a> ApproveAgents<'a> {
        pub fn new(client: &'a super::Client) -> Self {
            Self {
                client: client,
                body: Ok(::std::default::Default::default()),
            }
        }
        pub fn body<V>(mut self, value: V) -> Self
        where
            V: std::convert::TryInto<types::NewApprovals>,
            <V as std::convert::TryInto<types::NewApprovals>>::Error: std::fmt::Display,
        {
            self.body = value
                .try_into()
                .map(From::from)
                .map_err(|s| {
                    format!("conversion to `NewApprovals` for body failed: {}", s)
                });
            self
        }
        pub fn body_map<F>(mut self, f: F) -> Self
        where
            F: std::ops::FnOnce(
                types::builder::NewApprovals,
            ) -> types::builder::NewApprovals,
        {
            self.body = self.body.map(f);
            self
        }
        ///Sends a `POST` request to `/v1/approvals`
        pub async fn send(
            self,
        ) -> Result<ResponseValue<types::AgentList>, Error<types::ErrorResponse>> {
            let Self { client, body } = self;
            let body = body
                .and_then(|v| {
                    types::NewApprovals::try_from(v).map_err(|e| e.to_string())
                })
                .map_err(Error::InvalidRequest)?;
            let url = format!("{}/v1/approvals", client.baseurl,);
            let mut header_map = ::reqwest::header::HeaderMap::with_capacity(1usize);
            header_map
                .append(
                    ::reqwest::header::HeaderName::from_static("api-version"),
                    ::reqwest::header::HeaderValue::from_static(
                        super::Client::api_version(),
                    ),
                );
            #[allow(unused_mut)]
            let mut request = client
                .client
                .post(url)
                .header(
                    ::reqwest::header::ACCEPT,
                    ::reqwest::header::HeaderValue::from_static("application/json"),
                )
                .json(&body)
                .headers(header_map)
                .build()?;
            let info = OperationInfo {
                operation_id: "approve_agents",
            };
            client.pre(&mut request, &info).await?;
            let result = client.exec(request, &info).await;
            client.post(&result, &info).await?;
            let response = result?;
            match response.status().as_u16() {
                200u16 => ResponseValue::from_response(response).await,
                400u16 => {
                    Err(
                        Error::ErrorResponse(
                            ResponseValue::from_response(response).await?,
                        ),
                    )
                }
                401u16 => {
                    Err(
                        Error::ErrorResponse(
                            ResponseValue::from_response(response).await?,
                        ),
                    )
                }
                503u16 => {
                    Err(
                        Error::ErrorResponse(
                            ResponseValue::from_response(response).await?,
                        ),
                    )
                }
                _ => Err(Error::UnexpectedResponse(response)),
            }
        }
    }
    /**Builder for [`Client::withdraw_approval`]

[`Client::withdraw_approval`]: super::Client::withdraw_approval*/
    #[derive(Debug, Clone)]
    pub struct WithdrawApproval<'a> {
        client: &'a super::Client,
        public_key: Result<::std::string::String, String>,
    }
    impl<'a> WithdrawApproval<'a> {
        pub fn new(client: &'a super::Client) -> Self {
            Self {
                client: client,
                public_key: Err("public_key was not initialized".to_string()),
            }
        }
        pub fn public_key<V>(mut self, value: V) -> Self
        where
            V: std::convert::TryInto<::std::string::String>,
        {
            self.public_key = value
                .try_into()
                .map_err(|_| {
                    "conversion to `:: std :: string :: String` for public_key failed"
                        .to_string()
                });
            self
        }
        ///Sends a `DELETE` request to `/v1/approvals/{publicKey}`
        pub async fn send(
            self,
        ) -> Result<ResponseValue<types::Addresses>, Error<types::ErrorResponse>> {
            let Self { client, public_key } = self;
            let public_key = public_key.map_err(Error::InvalidRequest)?;
            let url = format!(
                "{}/v1/approvals/{}", client.baseurl, encode_path(& public_key
                .to_string()),
            );
            let mut header_map = ::reqwest::header::HeaderMap::with_capacity(1usize);
            header_map
                .append(
                    ::reqwest::header::HeaderName::from_static("api-version"),
                    ::reqwest::header::HeaderValue::from_static(
                        super::Client::api_version(),
                    ),
                );
            #[allow(unused_mut)]
            let mut request = client
                .client
                .delete(url)
                .header(
                    ::reqwest::header::ACCEPT,
                    ::reqwest::header::HeaderValue::from_static("application/json"),
                )
                .headers(header_map)
                .build()?;
            let info = OperationInfo {
                operation_id: "withdraw_approval",
            };
            client.pre(&mut request, &info).await?;
            let result = client.exec(request, &info).await;
            client.post(&result, &info).await?;
            let response = result?;
            match response.status().as_u16() {
                200u16 => ResponseValue::from_response(response).await,
                400u16 => {
                    Err(
                        Error::ErrorResponse(
                            ResponseValue::from_response(response).await?,
                        ),
                    )
                }
                401u16 => {
                    Err(
                        Error::ErrorResponse(
                            ResponseValue::from_response(response).await?,
                        ),
                    )
                }
                503u16 => {
                    Err(
                        Error::ErrorResponse(
                            ResponseValue::from_response(response).await?,
                        ),
                    )
                }
                _ => Err(Error::UnexpectedResponse(response)),
            }
        }
    }
    /**Builder for [`Client::create_backup`]

[`Client::create_backup`]: super::Client::create_backup*/
    #[derive(Debug, Clone)]
    pub struct CreateBackup<'a> {
        client: &'a super::Client,
    }
    impl<'a> CreateBackup<'a> {
        pub fn new(client: &'a super::Client) -> Self {
            Self { client: client }
        }
        ///Sends a `POST` request to `/v1/backup`
        pub async fn send(
            self,
        ) -> Result<ResponseValue<ByteStream>, Error<types::ErrorResponse>> {
            let Self { client } = self;
            let url = format!("{}/v1/backup", client.baseurl,);
            let mut header_map = ::reqwest::header::HeaderMap::with_capacity(1usize);
            header_map
                .append(
                    ::reqwest::header::HeaderName::from_static("api-version"),
                    ::reqwest::header::HeaderValue::from_static(
                        super::Client::api_version(),
                    ),
                );
            #[allow(unused_mut)]
            let mut request = client.client.post(url).headers(header_map).build()?;
            let info = OperationInfo {
                operation_id: "create_backup",
            };
            client.pre(&mut request, &info).await?;
            let result = client.exec(request, &info).await;
            client.post(&result, &info).await?;
            let response = result?;
            match response.status().as_u16() {
                200u16 => Ok(ResponseValue::stream(response)),
                401u16 => {
                    Err(
                        Error::ErrorResponse(
                            ResponseValue::from_response(response).await?,
                        ),
                    )
                }
                503u16 => {
                    Err(
                        Error::ErrorResponse(
                            ResponseValue::from_response(response).await?,
                        ),
                    )
                }
                _ => Err(Error::UnexpectedResponse(response)),
            }
        }
    }
    /**Builder for [`Client::list_calls`]

[`Client::list_calls`]: super::Client::list_calls*/
    #[derive(Debug, Clone)]
    pub struct ListCalls<'a> {
        client: &'a super::Client,
        before: Result<Option<i64>, String>,
        limit: Result<Option<i64>, String>,
    }
    impl<'a> ListCalls<'a> {
        pub fn new(client: &'a super::Client) -> Self {
            Self {
                client: client,
                before: Ok(None),
                limit: Ok(None),
            }
        }
        pub fn before<V>(mut self, value: V) -> Self
        where
            V: std::convert::TryInto<i64>,
        {
            self.before = value
                .try_into()
                .map(Some)
                .map_err(|_| "conversion to `i64` for before failed".to_string());
            self
        }
        pub fn limit<V>(mut self, value: V) -> Self
        where
            V: std::convert::TryInto<i64>,
        {
            self.limit = value
                .try_into()
                .map(Some)
                .map_err(|_| "conversion to `i64` for limit failed".to_string());
            self
        }
        ///Sends a `GET` request to `/v1/calls`
        pub async fn send(
            self,
        ) -> Result<ResponseValue<types::CallList>, Error<types::ErrorResponse>> {
            let Self { client, before, limit } = self;
            let before = before.map_err(Error::InvalidRequest)?;
            let limit = limit.map_err(Error::InvalidRequest)?;
            let url = format!("{}/v1/calls", client.baseurl,);
            let mut header_map = ::reqwest::header::HeaderMap::with_capacity(1usize);
            header_map
                .append(
                    ::reqwest::header::HeaderName::from_static("api-version"),
                    ::reqwest::header::HeaderValue::from_static(
                        super::Client::api_version(),
                    ),
                );
            #[allow(unused_mut)]
            let mut request = client
                .client
                .get(url)
                .header(
                    ::reqwest::header::ACCEPT,
                    ::reqwest::header::HeaderValue::from_static("application/json"),
                )
                .query(&QueryParam::new("before", &before))
                .query(&QueryParam::new("limit", &limit))
                .headers(header_map)
                .build()?;
            let info = OperationInfo {
                operation_id: "list_calls",
            };
            client.pre(&mut request, &info).await?;
            let result = client.exec(request, &info).await;
            client.post(&result, &info).await?;
            let response = result?;
            match response.status().as_u16() {
                200u16 => ResponseValue::from_response(response).await,
                400u16 => {
                    Err(
                        Error::ErrorResponse(
                            ResponseValue::from_response(response).await?,
                        ),
                    )
                }
                401u16 => {
                    Err(
                        Error::ErrorResponse(
                            ResponseValue::from_response(response).await?,
                        ),
                    )
                }
                503u16 => {
                    Err(
                        Error::ErrorResponse(
                            ResponseValue::from_response(response).await?,
                        ),
                    )
                }
                _ => Err(Error::UnexpectedResponse(response)),
            }
        }
    }
    /**Builder for [`Client::create_console_link`]

[`Client::create_console_link`]: super::Client::create_console_link*/
    #[derive(Debug, Clone)]
    pub struct CreateConsoleLink<'a> {
        client: &'a super::Client,
    }
    impl<'a> CreateConsoleLink<'a> {
        pub fn new(client: &'a super::Client) -> Self {
            Self { client: client }
        }
        ///Sends a `POST` request to `/v1/console/links`
        pub async fn send(
            self,
        ) -> Result<ResponseValue<types::ConsoleLink>, Error<types::ErrorResponse>> {
            let Self { client } = self;
            let url = format!("{}/v1/console/links", client.baseurl,);
            let mut header_map = ::reqwest::header::HeaderMap::with_capacity(1usize);
            header_map
                .append(
                    ::reqwest::header::HeaderName::from_static("api-version"),
                    ::reqwest::header::HeaderValue::from_static(
                        super::Client::api_version(),
                    ),
                );
            #[allow(unused_mut)]
            let mut request = client
                .client
                .post(url)
                .header(
                    ::reqwest::header::ACCEPT,
                    ::reqwest::header::HeaderValue::from_static("application/json"),
                )
                .headers(header_map)
                .build()?;
            let info = OperationInfo {
                operation_id: "create_console_link",
            };
            client.pre(&mut request, &info).await?;
            let result = client.exec(request, &info).await;
            client.post(&result, &info).await?;
            let response = result?;
            match response.status().as_u16() {
                200u16 => ResponseValue::from_response(response).await,
                401u16 => {
                    Err(
                        Error::ErrorResponse(
                            ResponseValue::from_response(response).await?,
                        ),
                    )
                }
                _ => Err(Error::UnexpectedResponse(response)),
            }
        }
    }
    /**Builder for [`Client::open_console`]

[`Client::open_console`]: super::Client::open_console*/
    #[derive(Debug, Clone)]
    pub struct OpenConsole<'a> {
        client: &'a super::Client,
        body: Result<types::builder::ConsoleCode, String>,
    }
    impl<'a> OpenConsole<'a> {
        pub fn new(client: &'a super::Client) -> Self {
            Self {
                client: client,
                body: Ok(::std::default::Default::default()),
            }
        }
        pub fn body<V>(mut self, value: V) -> Self
        where
            V: std::convert::TryInto<types::ConsoleCode>,
            <V as std::convert::TryInto<types::ConsoleCode>>::Error: std::fmt::Display,
        {
            self.body = value
                .try_into()
                .map(From::from)
                .map_err(|s| {
                    format!("conversion to `ConsoleCode` for body failed: {}", s)
                });
            self
        }
        pub fn body_map<F>(mut self, f: F) -> Self
        where
            F: std::ops::FnOnce(
                types::builder::ConsoleCode,
            ) -> types::builder::ConsoleCode,
        {
            self.body = self.body.map(f);
            self
        }
        ///Sends a `POST` request to `/v1/console/sessions`
        pub async fn send(
            self,
        ) -> Result<ResponseValue<types::ConsoleToken>, Error<types::ErrorResponse>> {
            let Self { client, body } = self;
            let body = body
                .and_then(|v| types::ConsoleCode::try_from(v).map_err(|e| e.to_string()))
                .map_err(Error::InvalidRequest)?;
            let url = format!("{}/v1/console/sessions", client.baseurl,);
            let mut header_map = ::reqwest::header::HeaderMap::with_capacity(1usize);
            header_map
                .append(
                    ::reqwest::header::HeaderName::from_static("api-version"),
                    ::reqwest::header::HeaderValue::from_static(
                        super::Client::api_version(),
                    ),
                );
            #[allow(unused_mut)]
            let mut request = client
                .client
                .post(url)
                .header(
                    ::reqwest::header::ACCEPT,
                    ::reqwest::header::HeaderValue::from_static("application/json"),
                )
                .json(&body)
                .headers(header_map)
                .build()?;
            let info = OperationInfo {
                operation_id: "open_console",
            };
            client.pre(&mut request, &info).await?;
            let result = client.exec(request, &info).await;
            client.post(&result, &info).await?;
            let response = result?;
            match response.status().as_u16() {
                200u16 => ResponseValue::from_response(response).await,
                400u16 => {
                    Err(
                        Error::ErrorResponse(
                            ResponseValue::from_response(response).await?,
                        ),
                    )
                }
                401u16 => {
                    Err(
                        Error::ErrorResponse(
                            ResponseValue::from_response(response).await?,
                        ),
                    )
                }
                _ => Err(Error::UnexpectedResponse(response)),
            }
        }
    }
    /**Builder for [`Client::close_consoles`]

[`Client::close_consoles`]: super::Client::close_consoles*/
    #[derive(Debug, Clone)]
    pub struct CloseConsoles<'a> {
        client: &'a super::Client,
    }
    impl<'a> CloseConsoles<'a> {
        pub fn new(client: &'a super::Client) -> Self {
            Self { client: client }
        }
        ///Sends a `DELETE` request to `/v1/console/sessions`
        pub async fn send(
            self,
        ) -> Result<ResponseValue<()>, Error<types::ErrorResponse>> {
            let Self { client } = self;
            let url = format!("{}/v1/console/sessions", client.baseurl,);
            let mut header_map = ::reqwest::header::HeaderMap::with_capacity(1usize);
            header_map
                .append(
                    ::reqwest::header::HeaderName::from_static("api-version"),
                    ::reqwest::header::HeaderValue::from_static(
                        super::Client::api_version(),
                    ),
                );
            #[allow(unused_mut)]
            let mut request = client
                .client
                .delete(url)
                .header(
                    ::reqwest::header::ACCEPT,
                    ::reqwest::header::HeaderValue::from_static("application/json"),
                )
                .headers(header_map)
                .build()?;
            let info = OperationInfo {
                operation_id: "close_consoles",
            };
            client.pre(&mut request, &info).await?;
            let result = client.exec(request, &info).await;
            client.post(&result, &info).await?;
            let response = result?;
            match response.status().as_u16() {
                204u16 => Ok(ResponseValue::empty(response)),
                401u16 => {
                    Err(
                        Error::ErrorResponse(
                            ResponseValue::from_response(response).await?,
                        ),
                    )
                }
                _ => Err(Error::UnexpectedResponse(response)),
            }
        }
    }
    /**Builder for [`Client::list_credentials`]

[`Client::list_credentials`]: super::Client::list_credentials*/
    #[derive(Debug, Clone)]
    pub struct ListCredentials<'a> {
        client: &'a super::Client,
        after: Result<Option<i64>, String>,
    }
    impl<'a> ListCredentials<'a> {
        pub fn new(client: &'a super::Client) -> Self {
            Self {
                client: client,
                after: Ok(None),
            }
        }
        pub fn after<V>(mut self, value: V) -> Self
        where
            V: std::convert::TryInto<i64>,
        {
            self.after = value
                .try_into()
                .map(Some)
                .map_err(|_| "conversion to `i64` for after failed".to_string());
            self
        }
        ///Sends a `GET` request to `/v1/credentials`
        pub async fn send(
            self,
        ) -> Result<ResponseValue<types::CredentialList>, Error<types::ErrorResponse>> {
            let Self { client, after } = self;
            let after = after.map_err(Error::InvalidRequest)?;
            let url = format!("{}/v1/credentials", client.baseurl,);
            let mut header_map = ::reqwest::header::HeaderMap::with_capacity(1usize);
            header_map
                .append(
                    ::reqwest::header::HeaderName::from_static("api-version"),
                    ::reqwest::header::HeaderValue::from_static(
                        super::Client::api_version(),
                    ),
                );
            #[allow(unused_mut)]
            let mut request = client
                .client
                .get(url)
                .header(
                    ::reqwest::header::ACCEPT,
                    ::reqwest::header::HeaderValue::from_static("application/json"),
                )
                .query(&QueryParam::new("after", &after))
                .headers(header_map)
                .build()?;
            let info = OperationInfo {
                operation_id: "list_credentials",
            };
            client.pre(&mut request, &info).await?;
            let result = client.exec(request, &info).await;
            client.post(&result, &info).await?;
            let response = result?;
            match response.status().as_u16() {
                200u16 => ResponseValue::from_response(response).await,
                400u16 => {
                    Err(
                        Error::ErrorResponse(
                            ResponseValue::from_response(response).await?,
                        ),
                    )
                }
                401u16 => {
                    Err(
                        Error::ErrorResponse(
                            ResponseValue::from_response(response).await?,
                        ),
                    )
                }
                503u16 => {
                    Err(
                        Error::ErrorResponse(
                            ResponseValue::from_response(response).await?,
                        ),
                    )
                }
                _ => Err(Error::UnexpectedResponse(response)),
            }
        }
    }
    /**Builder for [`Client::create_credential`]

[`Client::create_credential`]: super::Client::create_credential*/
    #[derive(Debug, Clone)]
    pub struct CreateCredential<'a> {
        client: &'a super::Client,
        body: Result<types::builder::NewCredential, String>,
    }
    impl<'a> CreateCredential<'a> {
        pub fn new(client: &'a super::Client) -> Self {
            Self {
                client: client,
                body: Ok(::std::default::Default::default()),
            }
        }
        pub fn body<V>(mut self, value: V) -> Self
        where
            V: std::convert::TryInto<types::NewCredential>,
            <V as std::convert::TryInto<types::NewCredential>>::Error: std::fmt::Display,
        {
            self.body = value
                .try_into()
                .map(From::from)
                .map_err(|s| {
                    format!("conversion to `NewCredential` for body failed: {}", s)
                });
            self
        }
        pub fn body_map<F>(mut self, f: F) -> Self
        where
            F: std::ops::FnOnce(
                types::builder::NewCredential,
            ) -> types::builder::NewCredential,
        {
            self.body = self.body.map(f);
            self
        }
        ///Sends a `POST` request to `/v1/credentials`
        pub async fn send(
            self,
        ) -> Result<
            ResponseValue<types::IssuedCredential>,
            Error<types::ErrorResponse>,
        > {
            let Self { client, body } = self;
            let body = body
                .and_then(|v| {
                    types::NewCredential::try_from(v).map_err(|e| e.to_string())
                })
                .map_err(Error::InvalidRequest)?;
            let url = format!("{}/v1/credentials", client.baseurl,);
            let mut header_map = ::reqwest::header::HeaderMap::with_capacity(1usize);
            header_map
                .append(
                    ::reqwest::header::HeaderName::from_static("api-version"),
                    ::reqwest::header::HeaderValue::from_static(
                        super::Client::api_version(),
                    ),
                );
            #[allow(unused_mut)]
            let mut request = client
                .client
                .post(url)
                .header(
                    ::reqwest::header::ACCEPT,
                    ::reqwest::header::HeaderValue::from_static("application/json"),
                )
                .json(&body)
                .headers(header_map)
                .build()?;
            let info = OperationInfo {
                operation_id: "create_credential",
            };
            client.pre(&mut request, &info).await?;
            let result = client.exec(request, &info).await;
            client.post(&result, &info).await?;
            let response = result?;
            match response.status().as_u16() {
                200u16 => ResponseValue::from_response(response).await,
                400u16 => {
                    Err(
                        Error::ErrorResponse(
                            ResponseValue::from_response(response).await?,
                        ),
                    )
                }
                401u16 => {
                    Err(
                        Error::ErrorResponse(
                            ResponseValue::from_response(response).await?,
                        ),
                    )
                }
                503u16 => {
                    Err(
                        Error::ErrorResponse(
                            ResponseValue::from_response(response).await?,
                        ),
                    )
                }
                _ => Err(Error::UnexpectedResponse(response)),
            }
        }
    }
    /**Builder for [`Client::revoke_credential`]

[`Client::revoke_credential`]: super::Client::revoke_credential*/
    #[derive(Debug, Clone)]
    pub struct RevokeCredential<'a> {
        client: &'a super::Client,
        id: Result<i64, String>,
    }
    impl<'a> RevokeCredential<'a> {
        pub fn new(client: &'a super::Client) -> Self {
            Self {
                client: client,
                id: Err("id was not initialized".to_string()),
            }
        }
        pub fn id<V>(mut self, value: V) -> Self
        where
            V: std::convert::TryInto<i64>,
        {
            self.id = value
                .try_into()
                .map_err(|_| "conversion to `i64` for id failed".to_string());
            self
        }
        ///Sends a `DELETE` request to `/v1/credentials/{id}`
        pub async fn send(
            self,
        ) -> Result<ResponseValue<types::Credential>, Error<types::ErrorResponse>> {
            let Self { client, id } = self;
            let id = id.map_err(Error::InvalidRequest)?;
            let url = format!(
                "{}/v1/credentials/{}", client.baseurl, encode_path(& id.to_string()),
            );
            let mut header_map = ::reqwest::header::HeaderMap::with_capacity(1usize);
            header_map
                .append(
                    ::reqwest::header::HeaderName::from_static("api-version"),
                    ::reqwest::header::HeaderValue::from_static(
                        super::Client::api_version(),
                    ),
                );
            #[allow(unused_mut)]
            let mut request = client
                .client
                .delete(url)
                .header(
                    ::reqwest::header::ACCEPT,
                    ::reqwest::header::HeaderValue::from_static("application/json"),
                )
                .headers(header_map)
                .build()?;
            let info = OperationInfo {
                operation_id: "revoke_credential",
            };
            client.pre(&mut request, &info).await?;
            let result = client.exec(request, &info).await;
            client.post(&result, &info).await?;
            let response = result?;
            match response.status().as_u16() {
                200u16 => ResponseValue::from_response(response).await,
                400u16 => {
                    Err(
                        Error::ErrorResponse(
                            ResponseValue::from_response(response).await?,
                        ),
                    )
                }
                401u16 => {
                    Err(
                        Error::ErrorResponse(
                            ResponseValue::from_response(response).await?,
                        ),
                    )
                }
                404u16 => {
                    Err(
                        Error::ErrorResponse(
                            ResponseValue::from_response(response).await?,
                        ),
                    )
                }
                503u16 => {
                    Err(
                        Error::ErrorResponse(
                            ResponseValue::from_response(response).await?,
                        ),
                    )
                }
                _ => Err(Error::UnexpectedResponse(response)),
            }
        }
    }
    /**Builder for [`Client::rotate_credential`]

[`Client::rotate_credential`]: super::Client::rotate_credential*/
    #[derive(Debug, Clone)]
    pub struct RotateCredential<'a> {
        client: &'a super::Client,
        id: Result<i64, String>,
    }
    impl<'a> RotateCredential<'a> {
        pub fn new(client: &'a super::Client) -> Self {
            Self {
                client: client,
                id: Err("id was not initialized".to_string()),
            }
        }
        pub fn id<V>(mut self, value: V) -> Self
        where
            V: std::convert::TryInto<i64>,
        {
            self.id = value
                .try_into()
                .map_err(|_| "conversion to `i64` for id failed".to_string());
            self
        }
        ///Sends a `POST` request to `/v1/credentials/{id}/rotation`
        pub async fn send(
            self,
        ) -> Result<
            ResponseValue<types::IssuedCredential>,
            Error<types::ErrorResponse>,
        > {
            let Self { client, id } = self;
            let id = id.map_err(Error::InvalidRequest)?;
            let url = format!(
                "{}/v1/credentials/{}/rotation", client.baseurl, encode_path(& id
                .to_string()),
            );
            let mut header_map = ::reqwest::header::HeaderMap::with_capacity(1usize);
            header_map
                .append(
                    ::reqwest::header::HeaderName::from_static("api-version"),
                    ::reqwest::header::HeaderValue::from_static(
                        super::Client::api_version(),
                    ),
                );
            #[allow(unused_mut)]
            let mut request = client
                .client
                .post(url)
                .header(
                    ::reqwest::header::ACCEPT,
                    ::reqwest::header::HeaderValue::from_static("application/json"),
                )
                .headers(header_map)
                .build()?;
            let info = OperationInfo {
                operation_id: "rotate_credential",
            };
            client.pre(&mut request, &info).await?;
            let result = client.exec(request, &info).await;
            client.post(&result, &info).await?;
            let response = result?;
            match response.status().as_u16() {
                200u16 => ResponseValue::from_response(response).await,
                400u16 => {
                    Err(
                        Error::ErrorResponse(
                            ResponseValue::from_response(response).await?,
                        ),
                    )
                }
                401u16 => {
                    Err(
                        Error::ErrorResponse(
                            ResponseValue::from_response(response).await?,
                        ),
                    )
                }
                404u16 => {
                    Err(
                        Error::ErrorResponse(
                            ResponseValue::from_response(response).await?,
                        ),
                    )
                }
                503u16 => {
                    Err(
                        Error::ErrorResponse(
                            ResponseValue::from_response(response).await?,
                        ),
                    )
                }
                _ => Err(Error::UnexpectedResponse(response)),
            }
        }
    }
    /**Builder for [`Client::list_document_reads`]

[`Client::list_document_reads`]: super::Client::list_document_reads*/
    #[derive(Debug, Clone)]
    pub struct ListDocumentReads<'a> {
        client: &'a super::Client,
        during: Result<Option<crate::wire::Timestamp>, String>,
    }
    impl<'a> ListDocumentReads<'a> {
        pub fn new(client: &'a super::Client) -> Self {
            Self {
                client: client,
                during: Ok(None),
            }
        }
        pub fn during<V>(mut self, value: V) -> Self
        where
            V: std::convert::TryInto<crate::wire::Timestamp>,
        {
            self.during = value
                .try_into()
                .map(Some)
                .map_err(|_| {
                    "conversion to `crate :: wire :: Timestamp` for during failed"
                        .to_string()
                });
            self
        }
        ///Sends a `GET` request to `/v1/document-reads`
        pub async fn send(
            self,
        ) -> Result<
            ResponseValue<types::DocumentReadList>,
            Error<types::ErrorResponse>,
        > {
            let Self { client, during } = self;
            let during = during.map_err(Error::InvalidRequest)?;
            let url = format!("{}/v1/document-reads", client.baseurl,);
            let mut header_map = ::reqwest::header::HeaderMap::with_capacity(1usize);
            header_map
                .append(
                    ::reqwest::header::HeaderName::from_static("api-version"),
                    ::reqwest::header::HeaderValue::from_static(
                        super::Client::api_version(),
                    ),
                );
            #[allow(unused_mut)]
            let mut request = client
                .client
                .get(url)
                .header(
                    ::reqwest::header::ACCEPT,
                    ::reqwest::header::HeaderValue::from_static("application/json"),
                )
                .query(&QueryParam::new("during", &during))
                .headers(header_map)
                .build()?;
            let info = OperationInfo {
                operation_id: "list_document_reads",
            };
            client.pre(&mut request, &info).await?;
            let result = client.exec(request, &info).await;
            client.post(&result, &info).await?;
            let response = result?;
            match response.status().as_u16() {
                200u16 => ResponseValue::from_response(response).await,
                400u16 => {
                    Err(
                        Error::ErrorResponse(
                            ResponseValue::from_response(response).await?,
                        ),
                    )
                }
                401u16 => {
                    Err(
                        Error::ErrorResponse(
                            ResponseValue::from_response(response).await?,
                        ),
                    )
                }
                503u16 => {
                    Err(
                        Error::ErrorResponse(
                            ResponseValue::from_response(response).await?,
                        ),
                    )
                }
                _ => Err(Error::UnexpectedResponse(response)),
            }
        }
    }
    /**Builder for [`Client::list_features`]

[`Client::list_features`]: super::Client::list_features*/
    #[derive(Debug, Clone)]
    pub struct ListFeatures<'a> {
        client: &'a super::Client,
    }
    impl<'a> ListFeatures<'a> {
        pub fn new(client: &'a super::Client) -> Self {
            Self { client: client }
        }
        ///Sends a `GET` request to `/v1/features`
        pub async fn send(
            self,
        ) -> Result<ResponseValue<types::FeatureList>, Error<types::ErrorResponse>> {
            let Self { client } = self;
            let url = format!("{}/v1/features", client.baseurl,);
            let mut header_map = ::reqwest::header::HeaderMap::with_capacity(1usize);
            header_map
                .append(
                    ::reqwest::header::HeaderName::from_static("api-version"),
                    ::reqwest::header::HeaderValue::from_static(
                        super::Client::api_version(),
                    ),
                );
            #[allow(unused_mut)]
            let mut request = client
                .client
                .get(url)
                .header(
                    ::reqwest::header::ACCEPT,
                    ::reqwest::header::HeaderValue::from_static("application/json"),
                )
                .headers(header_map)
                .build()?;
            let info = OperationInfo {
                operation_id: "list_features",
            };
            client.pre(&mut request, &info).await?;
            let result = client.exec(request, &info).await;
            client.post(&result, &info).await?;
            let response = result?;
            match response.status().as_u16() {
                200u16 => ResponseValue::from_response(response).await,
                401u16 => {
                    Err(
                        Error::ErrorResponse(
                            ResponseValue::from_response(response).await?,
                        ),
                    )
                }
                _ => Err(Error::UnexpectedResponse(response)),
            }
        }
    }
    /**Builder for [`Client::pause_feature`]

[`Client::pause_feature`]: super::Client::pause_feature*/
    #[derive(Debug, Clone)]
    pub struct PauseFeature<'a> {
        client: &'a super::Client,
        feature: Result<types::Feature, String>,
    }
    impl<'a> PauseFeature<'a> {
        pub fn new(client: &'a super::Client) -> Self {
            Self {
                client: client,
                feature: Err("feature was not initialized".to_string()),
            }
        }
        pub fn feature<V>(mut self, value: V) -> Self
        where
            V: std::convert::TryInto<types::Feature>,
        {
            self.feature = value
                .try_into()
                .map_err(|_| "conversion to `Feature` for feature failed".to_string());
            self
        }
        ///Sends a `PUT` request to `/v1/features/{feature}/pause`
        pub async fn send(
            self,
        ) -> Result<ResponseValue<types::FeatureList>, Error<types::ErrorResponse>> {
            let Self { client, feature } = self;
            let feature = feature.map_err(Error::InvalidRequest)?;
            let url = format!(
                "{}/v1/features/{}/pause", client.baseurl, encode_path(& feature
                .to_string()),
            );
            let mut header_map = ::reqwest::header::HeaderMap::with_capacity(1usize);
            header_map
                .append(
                    ::reqwest::header::HeaderName::from_static("api-version"),
                    ::reqwest::header::HeaderValue::from_static(
                        super::Client::api_version(),
                    ),
                );
            #[allow(unused_mut)]
            let mut request = client
                .client
                .put(url)
                .header(
                    ::reqwest::header::ACCEPT,
                    ::reqwest::header::HeaderValue::from_static("application/json"),
                )
                .headers(header_map)
                .build()?;
            let info = OperationInfo {
                operation_id: "pause_feature",
            };
            client.pre(&mut request, &info).await?;
            let result = client.exec(request, &info).await;
            client.post(&result, &info).await?;
            let response = result?;
            match response.status().as_u16() {
                200u16 => ResponseValue::from_response(response).await,
                400u16 => {
                    Err(
                        Error::ErrorResponse(
                            ResponseValue::from_response(response).await?,
                        ),
                    )
                }
                401u16 => {
                    Err(
                        Error::ErrorResponse(
                            ResponseValue::from_response(response).await?,
                        ),
                    )
                }
                503u16 => {
                    Err(
                        Error::ErrorResponse(
                            ResponseValue::from_response(response).await?,
                        ),
                    )
                }
                _ => Err(Error::UnexpectedResponse(response)),
            }
        }
    }
    /**Builder for [`Client::resume_feature`]

[`Client::resume_feature`]: super::Client::resume_feature*/
    #[derive(Debug, Clone)]
    pub struct ResumeFeature<'a> {
        client: &'a super::Client,
        feature: Result<types::Feature, String>,
    }
    impl<'a> ResumeFeature<'a> {
        pub fn new(client: &'a super::Client) -> Self {
            Self {
                client: client,
                feature: Err("feature was not initialized".to_string()),
            }
        }
        pub fn feature<V>(mut self, value: V) -> Self
        where
            V: std::convert::TryInto<types::Feature>,
        {
            self.feature = value
                .try_into()
                .map_err(|_| "conversion to `Feature` for feature failed".to_string());
            self
        }
        ///Sends a `DELETE` request to `/v1/features/{feature}/pause`
        pub async fn send(
            self,
        ) -> Result<ResponseValue<types::FeatureList>, Error<types::ErrorResponse>> {
            let Self { client, feature } = self;
            let feature = feature.map_err(Error::InvalidRequest)?;
            let url = format!(
                "{}/v1/features/{}/pause", client.baseurl, encode_path(& feature
                .to_string()),
            );
            let mut header_map = ::reqwest::header::HeaderMap::with_capacity(1usize);
            header_map
                .append(
                    ::reqwest::header::HeaderName::from_static("api-version"),
                    ::reqwest::header::HeaderValue::from_static(
                        super::Client::api_version(),
                    ),
                );
            #[allow(unused_mut)]
            let mut request = client
                .client
                .delete(url)
                .header(
                    ::reqwest::header::ACCEPT,
                    ::reqwest::header::HeaderValue::from_static("application/json"),
                )
                .headers(header_map)
                .build()?;
            let info = OperationInfo {
                operation_id: "resume_feature",
            };
            client.pre(&mut request, &info).await?;
            let result = client.exec(request, &info).await;
            client.post(&result, &info).await?;
            let response = result?;
            match response.status().as_u16() {
                200u16 => ResponseValue::from_response(response).await,
                400u16 => {
                    Err(
                        Error::ErrorResponse(
                            ResponseValue::from_response(response).await?,
                        ),
                    )
                }
                401u16 => {
                    Err(
                        Error::ErrorResponse(
                            ResponseValue::from_response(response).await?,
                        ),
                    )
                }
                409u16 => {
                    Err(
                        Error::ErrorResponse(
                            ResponseValue::from_response(response).await?,
                        ),
                    )
                }
                503u16 => {
                    Err(
                        Error::ErrorResponse(
                            ResponseValue::from_response(response).await?,
                        ),
                    )
                }
                _ => Err(Error::UnexpectedResponse(response)),
            }
        }
    }
    /**Builder for [`Client::get_health`]

[`Client::get_health`]: super::Client::get_health*/
    #[derive(Debug, Clone)]
    pub struct GetHealth<'a> {
        client: &'a super::Client,
    }
    impl<'a> GetHealth<'a> {
        pub fn new(client: &'a super::Client) -> Self {
            Self { client: client }
        }
        ///Sends a `GET` request to `/v1/health`
        pub async fn send(
            self,
        ) -> Result<ResponseValue<types::Health>, Error<types::ErrorResponse>> {
            let Self { client } = self;
            let url = format!("{}/v1/health", client.baseurl,);
            let mut header_map = ::reqwest::header::HeaderMap::with_capacity(1usize);
            header_map
                .append(
                    ::reqwest::header::HeaderName::from_static("api-version"),
                    ::reqwest::header::HeaderValue::from_static(
                        super::Client::api_version(),
                    ),
                );
            #[allow(unused_mut)]
            let mut request = client
                .client
                .get(url)
                .header(
                    ::reqwest::header::ACCEPT,
                    ::reqwest::header::HeaderValue::from_static("application/json"),
                )
                .headers(header_map)
                .build()?;
            let info = OperationInfo {
                operation_id: "get_health",
            };
            client.pre(&mut request, &info).await?;
            let result = client.exec(request, &info).await;
            client.post(&result, &info).await?;
            let response = result?;
            match response.status().as_u16() {
                200u16 => ResponseValue::from_response(response).await,
                401u16 => {
                    Err(
                        Error::ErrorResponse(
                            ResponseValue::from_response(response).await?,
                        ),
                    )
                }
                _ => Err(Error::UnexpectedResponse(response)),
            }
        }
    }
    /**Builder for [`Client::get_open_api_spec`]

[`Client::get_open_api_spec`]: super::Client::get_open_api_spec*/
    #[derive(Debug, Clone)]
    pub struct GetOpenApiSpec<'a> {
        client: &'a super::Client,
    }
    impl<'a> GetOpenApiSpec<'a> {
        pub fn new(client: &'a super::Client) -> Self {
            Self { client: client }
        }
        ///Sends a `GET` request to `/v1/openapi.json`
        pub async fn send(
            self,
        ) -> Result<ResponseValue<crate::wire::RawJson>, Error<types::ErrorResponse>> {
            let Self { client } = self;
            let url = format!("{}/v1/openapi.json", client.baseurl,);
            let mut header_map = ::reqwest::header::HeaderMap::with_capacity(1usize);
            header_map
                .append(
                    ::reqwest::header::HeaderName::from_static("api-version"),
                    ::reqwest::header::HeaderValue::from_static(
                        super::Client::api_version(),
                    ),
                );
            #[allow(unused_mut)]
            let mut request = client
                .client
                .get(url)
                .header(
                    ::reqwest::header::ACCEPT,
                    ::reqwest::header::HeaderValue::from_static("application/json"),
                )
                .headers(header_map)
                .build()?;
            let info = OperationInfo {
                operation_id: "get_open_api_spec",
            };
            client.pre(&mut request, &info).await?;
            let result = client.exec(request, &info).await;
            client.post(&result, &info).await?;
            let response = result?;
            match response.status().as_u16() {
                200u16 => ResponseValue::from_response(response).await,
                401u16 => {
                    Err(
                        Error::ErrorResponse(
                            ResponseValue::from_response(response).await?,
                        ),
                    )
                }
                _ => Err(Error::UnexpectedResponse(response)),
            }
        }
    }
    /**Builder for [`Client::list_posts`]

[`Client::list_posts`]: super::Client::list_posts*/
    #[derive(Debug, Clone)]
    pub struct ListPosts<'a> {
        client: &'a super::Client,
        before: Result<Option<::std::string::String>, String>,
        limit: Result<Option<i64>, String>,
    }
    impl<'a> ListPosts<'a> {
        pub fn new(client: &'a super::Client) -> Self {
            Self {
                client: client,
                before: Ok(None),
                limit: Ok(None),
            }
        }
        pub fn before<V>(mut self, value: V) -> Self
        where
            V: std::convert::TryInto<::std::string::String>,
        {
            self.before = value
                .try_into()
                .map(Some)
                .map_err(|_| {
                    "conversion to `:: std :: string :: String` for before failed"
                        .to_string()
                });
            self
        }
        pub fn limit<V>(mut self, value: V) -> Self
        where
            V: std::convert::TryInto<i64>,
        {
            self.limit = value
                .try_into()
                .map(Some)
                .map_err(|_| "conversion to `i64` for limit failed".to_string());
            self
        }
        ///Sends a `GET` request to `/v1/posts`
        pub async fn send(
            self,
        ) -> Result<ResponseValue<types::PostList>, Error<types::ErrorResponse>> {
            let Self { client, before, limit } = self;
            let before = before.map_err(Error::InvalidRequest)?;
            let limit = limit.map_err(Error::InvalidRequest)?;
            let url = format!("{}/v1/posts", client.baseurl,);
            let mut header_map = ::reqwest::header::HeaderMap::with_capacity(1usize);
            header_map
                .append(
                    ::reqwest::header::HeaderName::from_static("api-version"),
                    ::reqwest::header::HeaderValue::from_static(
                        super::Client::api_version(),
                    ),
                );
            #[allow(unused_mut)]
            let mut request = client
                .client
                .get(url)
                .header(
                    ::reqwest::header::ACCEPT,
                    ::reqwest::header::HeaderValue::from_static("application/json"),
                )
                .query(&QueryParam::new("before", &before))
                .query(&QueryParam::new("limit", &limit))
                .headers(header_map)
                .build()?;
            let info = OperationInfo {
                operation_id: "list_posts",
            };
            client.pre(&mut request, &info).await?;
            let result = client.exec(request, &info).await;
            client.post(&result, &info).await?;
            let response = result?;
            match response.status().as_u16() {
                200u16 => ResponseValue::from_response(response).await,
                400u16 => {
                    Err(
                        Error::ErrorResponse(
                            ResponseValue::from_response(response).await?,
                        ),
                    )
                }
                401u16 => {
                    Err(
                        Error::ErrorResponse(
                            ResponseValue::from_response(response).await?,
                        ),
                    )
                }
                503u16 => {
                    Err(
                        Error::ErrorResponse(
                            ResponseValue::from_response(response).await?,
                        ),
                    )
                }
                _ => Err(Error::UnexpectedResponse(response)),
            }
        }
    }
    /**Builder for [`Client::remove_post`]

[`Client::remove_post`]: super::Client::remove_post*/
    #[derive(Debug, Clone)]
    pub struct RemovePost<'a> {
        client: &'a super::Client,
        id: Result<::std::string::String, String>,
    }
    impl<'a> RemovePost<'a> {
        pub fn new(client: &'a super::Client) -> Self {
            Self {
                client: client,
                id: Err("id was not initialized".to_string()),
            }
        }
        pub fn id<V>(mut self, value: V) -> Self
        where
            V: std::convert::TryInto<::std::string::String>,
        {
            self.id = value
                .try_into()
                .map_err(|_| {
                    "conversion to `:: std :: string :: String` for id failed"
                        .to_string()
                });
            self
        }
        ///Sends a `DELETE` request to `/v1/posts/{id}`
        pub async fn send(
            self,
        ) -> Result<ResponseValue<types::Post>, Error<types::ErrorResponse>> {
            let Self { client, id } = self;
            let id = id.map_err(Error::InvalidRequest)?;
            let url = format!(
                "{}/v1/posts/{}", client.baseurl, encode_path(& id.to_string()),
            );
            let mut header_map = ::reqwest::header::HeaderMap::with_capacity(1usize);
            header_map
                .append(
                    ::reqwest::header::HeaderName::from_static("api-version"),
                    ::reqwest::header::HeaderValue::from_static(
                        super::Client::api_version(),
                    ),
                );
            #[allow(unused_mut)]
            let mut request = client
                .client
                .delete(url)
                .header(
                    ::reqwest::header::ACCEPT,
                    ::reqwest::header::HeaderValue::from_static("application/json"),
                )
                .headers(header_map)
                .build()?;
            let info = OperationInfo {
                operation_id: "remove_post",
            };
            client.pre(&mut request, &info).await?;
            let result = client.exec(request, &info).await;
            client.post(&result, &info).await?;
            let response = result?;
            match response.status().as_u16() {
                200u16 => ResponseValue::from_response(response).await,
                401u16 => {
                    Err(
                        Error::ErrorResponse(
                            ResponseValue::from_response(response).await?,
                        ),
                    )
                }
                404u16 => {
                    Err(
                        Error::ErrorResponse(
                            ResponseValue::from_response(response).await?,
                        ),
                    )
                }
                503u16 => {
                    Err(
                        Error::ErrorResponse(
                            ResponseValue::from_response(response).await?,
                        ),
                    )
                }
                _ => Err(Error::UnexpectedResponse(response)),
            }
        }
    }
    /**Builder for [`Client::get_status`]

[`Client::get_status`]: super::Client::get_status*/
    #[derive(Debug, Clone)]
    pub struct GetStatus<'a> {
        client: &'a super::Client,
    }
    impl<'a> GetStatus<'a> {
        pub fn new(client: &'a super::Client) -> Self {
            Self { client: client }
        }
        ///Sends a `GET` request to `/v1/status`
        pub async fn send(
            self,
        ) -> Result<ResponseValue<types::Status>, Error<types::ErrorResponse>> {
            let Self { client } = self;
            let url = format!("{}/v1/status", client.baseurl,);
            let mut header_map = ::reqwest::header::HeaderMap::with_capacity(1usize);
            header_map
                .append(
                    ::reqwest::header::HeaderName::from_static("api-version"),
                    ::reqwest::header::HeaderValue::from_static(
                        super::Client::api_version(),
                    ),
                );
            #[allow(unused_mut)]
            let mut request = client
                .client
                .get(url)
                .header(
                    ::reqwest::header::ACCEPT,
                    ::reqwest::header::HeaderValue::from_static("application/json"),
                )
                .headers(header_map)
                .build()?;
            let info = OperationInfo {
                operation_id: "get_status",
            };
            client.pre(&mut request, &info).await?;
            let result = client.exec(request, &info).await;
            client.post(&result, &info).await?;
            let response = result?;
            match response.status().as_u16() {
                200u16 => ResponseValue::from_response(response).await,
                401u16 => {
                    Err(
                        Error::ErrorResponse(
                            ResponseValue::from_response(response).await?,
                        ),
                    )
                }
                503u16 => {
                    Err(
                        Error::ErrorResponse(
                            ResponseValue::from_response(response).await?,
                        ),
                    )
                }
                _ => Err(Error::UnexpectedResponse(response)),
            }
        }
    }
    /**Builder for [`Client::list_token_use`]

[`Client::list_token_use`]: super::Client::list_token_use*/
    #[derive(Debug, Clone)]
    pub struct ListTokenUse<'a> {
        client: &'a super::Client,
        days: Result<Option<i64>, String>,
    }
    impl<'a> ListTokenUse<'a> {
        pub fn new(client: &'a super::Client) -> Self {
            Self {
                client: client,
                days: Ok(None),
            }
        }
        pub fn days<V>(mut self, value: V) -> Self
        where
            V: std::convert::TryInto<i64>,
        {
            self.days = value
                .try_into()
                .map(Some)
                .map_err(|_| "conversion to `i64` for days failed".to_string());
            self
        }
        ///Sends a `GET` request to `/v1/token-use`
        pub async fn send(
            self,
        ) -> Result<ResponseValue<types::TokenUseList>, Error<types::ErrorResponse>> {
            let Self { client, days } = self;
            let days = days.map_err(Error::InvalidRequest)?;
            let url = format!("{}/v1/token-use", client.baseurl,);
            let mut header_map = ::reqwest::header::HeaderMap::with_capacity(1usize);
            header_map
                .append(
                    ::reqwest::header::HeaderName::from_static("api-version"),
                    ::reqwest::header::HeaderValue::from_static(
                        super::Client::api_version(),
                    ),
                );
            #[allow(unused_mut)]
            let mut request = client
                .client
                .get(url)
                .header(
                    ::reqwest::header::ACCEPT,
                    ::reqwest::header::HeaderValue::from_static("application/json"),
                )
                .query(&QueryParam::new("days", &days))
                .headers(header_map)
                .build()?;
            let info = OperationInfo {
                operation_id: "list_token_use",
            };
            client.pre(&mut request, &info).await?;
            let result = client.exec(request, &info).await;
            client.post(&result, &info).await?;
            let response = result?;
            match response.status().as_u16() {
                200u16 => ResponseValue::from_response(response).await,
                400u16 => {
                    Err(
                        Error::ErrorResponse(
                            ResponseValue::from_response(response).await?,
                        ),
                    )
                }
                401u16 => {
                    Err(
                        Error::ErrorResponse(
                            ResponseValue::from_response(response).await?,
                        ),
                    )
                }
                503u16 => {
                    Err(
                        Error::ErrorResponse(
                            ResponseValue::from_response(response).await?,
                        ),
                    )
                }
                _ => Err(Error::UnexpectedResponse(response)),
            }
        }
    }
    /**Builder for [`Client::list_webhook_attempts`]

[`Client::list_webhook_attempts`]: super::Client::list_webhook_attempts*/
    #[derive(Debug, Clone)]
    pub struct ListWebhookAttempts<'a> {
        client: &'a super::Client,
        agent: Result<Option<::std::string::String>, String>,
        before: Result<Option<i64>, String>,
        failed: Result<Option<bool>, String>,
        limit: Result<Option<i64>, String>,
    }
    impl<'a> ListWebhookAttempts<'a> {
        pub fn new(client: &'a super::Client) -> Self {
            Self {
                client: client,
                agent: Ok(None),
                before: Ok(None),
                failed: Ok(None),
                limit: Ok(None),
            }
        }
        pub fn agent<V>(mut self, value: V) -> Self
        where
            V: std::convert::TryInto<::std::string::String>,
        {
            self.agent = value
                .try_into()
                .map(Some)
                .map_err(|_| {
                    "conversion to `:: std :: string :: String` for agent failed"
                        .to_string()
                });
            self
        }
        pub fn before<V>(mut self, value: V) -> Self
        where
            V: std::convert::TryInto<i64>,
        {
            self.before = value
                .try_into()
                .map(Some)
                .map_err(|_| "conversion to `i64` for before failed".to_string());
            self
        }
        pub fn failed<V>(mut self, value: V) -> Self
        where
            V: std::convert::TryInto<bool>,
        {
            self.failed = value
                .try_into()
                .map(Some)
                .map_err(|_| "conversion to `bool` for failed failed".to_string());
            self
        }
        pub fn limit<V>(mut self, value: V) -> Self
        where
            V: std::convert::TryInto<i64>,
        {
            self.limit = value
                .try_into()
                .map(Some)
                .map_err(|_| "conversion to `i64` for limit failed".to_string());
            self
        }
        ///Sends a `GET` request to `/v1/webhook-attempts`
        pub async fn send(
            self,
        ) -> Result<
            ResponseValue<types::WebhookAttemptList>,
            Error<types::ErrorResponse>,
        > {
            let Self { client, agent, before, failed, limit } = self;
            let agent = agent.map_err(Error::InvalidRequest)?;
            let before = before.map_err(Error::InvalidRequest)?;
            let failed = failed.map_err(Error::InvalidRequest)?;
            let limit = limit.map_err(Error::InvalidRequest)?;
            let url = format!("{}/v1/webhook-attempts", client.baseurl,);
            let mut header_map = ::reqwest::header::HeaderMap::with_capacity(1usize);
            header_map
                .append(
                    ::reqwest::header::HeaderName::from_static("api-version"),
                    ::reqwest::header::HeaderValue::from_static(
                        super::Client::api_version(),
                    ),
                );
            #[allow(unused_mut)]
            let mut request = client
                .client
                .get(url)
                .header(
                    ::reqwest::header::ACCEPT,
                    ::reqwest::header::HeaderValue::from_static("application/json"),
                )
                .query(&QueryParam::new("agent", &agent))
                .query(&QueryParam::new("before", &before))
                .query(&QueryParam::new("failed", &failed))
                .query(&QueryParam::new("limit", &limit))
                .headers(header_map)
                .build()?;
            let info = OperationInfo {
                operation_id: "list_webhook_attempts",
            };
            client.pre(&mut request, &info).await?;
            let result = client.exec(request, &info).await;
            client.post(&result, &info).await?;
            let response = result?;
            match response.status().as_u16() {
                200u16 => ResponseValue::from_response(response).await,
                400u16 => {
                    Err(
                        Error::ErrorResponse(
                            ResponseValue::from_response(response).await?,
                        ),
                    )
                }
                401u16 => {
                    Err(
                        Error::ErrorResponse(
                            ResponseValue::from_response(response).await?,
                        ),
                    )
                }
                404u16 => {
                    Err(
                        Error::ErrorResponse(
                            ResponseValue::from_response(response).await?,
                        ),
                    )
                }
                503u16 => {
                    Err(
                        Error::ErrorResponse(
                            ResponseValue::from_response(response).await?,
                        ),
                    )
                }
                _ => Err(Error::UnexpectedResponse(response)),
            }
        }
    }
    /**Builder for [`Client::retry_webhook_attempt`]

[`Client::retry_webhook_attempt`]: super::Client::retry_webhook_attempt*/
    #[derive(Debug, Clone)]
    pub struct RetryWebhookAttempt<'a> {
        client: &'a super::Client,
        id: Result<i64, String>,
    }
    impl<'a> RetryWebhookAttempt<'a> {
        pub fn new(client: &'a super::Client) -> Self {
            Self {
                client: client,
                id: Err("id was not initialized".to_string()),
            }
        }
        pub fn id<V>(mut self, value: V) -> Self
        where
            V: std::convert::TryInto<i64>,
        {
            self.id = value
                .try_into()
                .map_err(|_| "conversion to `i64` for id failed".to_string());
            self
        }
        ///Sends a `POST` request to `/v1/webhook-attempts/{id}/retry`
        pub async fn send(
            self,
        ) -> Result<ResponseValue<types::WebhookAttempt>, Error<types::ErrorResponse>> {
            let Self { client, id } = self;
            let id = id.map_err(Error::InvalidRequest)?;
            let url = format!(
                "{}/v1/webhook-attempts/{}/retry", client.baseurl, encode_path(& id
                .to_string()),
            );
            let mut header_map = ::reqwest::header::HeaderMap::with_capacity(1usize);
            header_map
                .append(
                    ::reqwest::header::HeaderName::from_static("api-version"),
                    ::reqwest::header::HeaderValue::from_static(
                        super::Client::api_version(),
                    ),
                );
            #[allow(unused_mut)]
            let mut request = client
                .client
                .post(url)
                .header(
                    ::reqwest::header::ACCEPT,
                    ::reqwest::header::HeaderValue::from_static("application/json"),
                )
                .headers(header_map)
                .build()?;
            let info = OperationInfo {
                operation_id: "retry_webhook_attempt",
            };
            client.pre(&mut request, &info).await?;
            let result = client.exec(request, &info).await;
            client.post(&result, &info).await?;
            let response = result?;
            match response.status().as_u16() {
                200u16 => ResponseValue::from_response(response).await,
                400u16 => {
                    Err(
                        Error::ErrorResponse(
                            ResponseValue::from_response(response).await?,
                        ),
                    )
                }
                401u16 => {
                    Err(
                        Error::ErrorResponse(
                            ResponseValue::from_response(response).await?,
                        ),
                    )
                }
                404u16 => {
                    Err(
                        Error::ErrorResponse(
                            ResponseValue::from_response(response).await?,
                        ),
                    )
                }
                409u16 => {
                    Err(
                        Error::ErrorResponse(
                            ResponseValue::from_response(response).await?,
                        ),
                    )
                }
                503u16 => {
                    Err(
                        Error::ErrorResponse(
                            ResponseValue::from_response(response).await?,
                        ),
                    )
                }
                _ => Err(Error::UnexpectedResponse(response)),
            }
        }
    }
}
/// Items consumers will typically use such as the Client.
pub mod prelude {
    pub use self::super::Client;
}
mod unions {}
impl ClientHooks<::std::sync::Arc<dyn crate::Transport>> for Client {
    async fn exec(
        &self,
        request: reqwest::Request,
        _: &OperationInfo,
    ) -> reqwest::Result<reqwest::Response> {
        self.inner.execute(&self.client, request).await
    }
}
/// Calls the operation with this id, through its typed method.
#[cfg(feature = "by-name")]
pub async fn call_by_name(
    client: &Client,
    operation: &str,
    arguments: crate::by_name::Arguments,
) -> crate::by_name::Outcome {
    match operation {
        "getMetrics" => {
            let call = client.get_metrics();
            crate::by_name::outcome(call.send().await, |_| None)
        }
        "listAgents" => {
            let call = client.list_agents();
            let call = match arguments.parameter::<::std::string::String>("before")? {
                Some(value) => call.before(value),
                None => call,
            };
            let call = match arguments.parameter::<bool>("suspended")? {
                Some(value) => call.suspended(value),
                None => call,
            };
            let call = match arguments.parameter::<i64>("limit")? {
                Some(value) => call.limit(value),
                None => call,
            };
            crate::by_name::outcome(call.send().await, |_| None)
        }
        "getAgent" => {
            let call = client.get_agent();
            let call = match arguments.parameter::<::std::string::String>("publicKey")? {
                Some(value) => call.public_key(value),
                None => call,
            };
            crate::by_name::outcome(call.send().await, |_| None)
        }
        "deleteAgent" => {
            let call = client.delete_agent();
            let call = match arguments.parameter::<::std::string::String>("publicKey")? {
                Some(value) => call.public_key(value),
                None => call,
            };
            crate::by_name::outcome(call.send().await, |_| None)
        }
        "suspendAgent" => {
            let call = client.suspend_agent();
            let call = match arguments.parameter::<::std::string::String>("publicKey")? {
                Some(value) => call.public_key(value),
                None => call,
            };
            crate::by_name::outcome(call.send().await, |_| None)
        }
        "unsuspendAgent" => {
            let call = client.unsuspend_agent();
            let call = match arguments.parameter::<::std::string::String>("publicKey")? {
                Some(value) => call.public_key(value),
                None => call,
            };
            crate::by_name::outcome(call.send().await, |_| None)
        }
        "listApprovals" => {
            let call = client.list_approvals();
            let call = match arguments.parameter::<::std::string::String>("after")? {
                Some(value) => call.after(value),
                None => call,
            };
            crate::by_name::outcome(call.send().await, |_| None)
        }
        "approveAgents" => {
            let call = client.approve_agents();
            let call = call.body(arguments.json::<crate::admin::types::NewApprovals>()?);
            crate::by_name::outcome(call.send().await, |_| None)
        }
        "withdrawApproval" => {
            let call = client.withdraw_approval();
            let call = match arguments.parameter::<::std::string::String>("publicKey")? {
                Some(value) => call.public_key(value),
                None => call,
            };
            crate::by_name::outcome(call.send().await, |_| None)
        }
        "createBackup" => {
            let call = client.create_backup();
            crate::by_name::outcome(call.send().await, |_| None)
        }
        "listCalls" => {
            let call = client.list_calls();
            let call = match arguments.parameter::<i64>("before")? {
                Some(value) => call.before(value),
                None => call,
            };
            let call = match arguments.parameter::<i64>("limit")? {
                Some(value) => call.limit(value),
                None => call,
            };
            crate::by_name::outcome(call.send().await, |_| None)
        }
        "createConsoleLink" => {
            let call = client.create_console_link();
            crate::by_name::outcome(call.send().await, |_| None)
        }
        "openConsole" => {
            let call = client.open_console();
            let call = call.body(arguments.json::<crate::admin::types::ConsoleCode>()?);
            crate::by_name::outcome(call.send().await, |_| None)
        }
        "closeConsoles" => {
            let call = client.close_consoles();
            crate::by_name::outcome(call.send().await, |_| None)
        }
        "listCredentials" => {
            let call = client.list_credentials();
            let call = match arguments.parameter::<i64>("after")? {
                Some(value) => call.after(value),
                None => call,
            };
            crate::by_name::outcome(call.send().await, |_| None)
        }
        "createCredential" => {
            let call = client.create_credential();
            let call = call
                .body(arguments.json::<crate::admin::types::NewCredential>()?);
            crate::by_name::outcome(call.send().await, |_| None)
        }
        "revokeCredential" => {
            let call = client.revoke_credential();
            let call = match arguments.parameter::<i64>("id")? {
                Some(value) => call.id(value),
                None => call,
            };
            crate::by_name::outcome(call.send().await, |_| None)
        }
        "rotateCredential" => {
            let call = client.rotate_credential();
            let call = match arguments.parameter::<i64>("id")? {
                Some(value) => call.id(value),
                None => call,
            };
            crate::by_name::outcome(call.send().await, |_| None)
        }
        "listDocumentReads" => {
            let call = client.list_document_reads();
            let call = match arguments.parameter::<crate::wire::Timestamp>("during")? {
                Some(value) => call.during(value),
                None => call,
            };
            crate::by_name::outcome(call.send().await, |_| None)
        }
        "listFeatures" => {
            let call = client.list_features();
            crate::by_name::outcome(call.send().await, |_| None)
        }
        "pauseFeature" => {
            let call = client.pause_feature();
            let call = match arguments
                .parameter::<crate::admin::types::Feature>("feature")?
            {
                Some(value) => call.feature(value),
                None => call,
            };
            crate::by_name::outcome(call.send().await, |_| None)
        }
        "resumeFeature" => {
            let call = client.resume_feature();
            let call = match arguments
                .parameter::<crate::admin::types::Feature>("feature")?
            {
                Some(value) => call.feature(value),
                None => call,
            };
            crate::by_name::outcome(call.send().await, |_| None)
        }
        "getHealth" => {
            let call = client.get_health();
            crate::by_name::outcome(call.send().await, |_| None)
        }
        "getOpenAPISpec" => {
            let call = client.get_open_api_spec();
            crate::by_name::outcome(call.send().await, |_| None)
        }
        "listPosts" => {
            let call = client.list_posts();
            let call = match arguments.parameter::<::std::string::String>("before")? {
                Some(value) => call.before(value),
                None => call,
            };
            let call = match arguments.parameter::<i64>("limit")? {
                Some(value) => call.limit(value),
                None => call,
            };
            crate::by_name::outcome(call.send().await, |_| None)
        }
        "removePost" => {
            let call = client.remove_post();
            let call = match arguments.parameter::<::std::string::String>("id")? {
                Some(value) => call.id(value),
                None => call,
            };
            crate::by_name::outcome(call.send().await, |_| None)
        }
        "getStatus" => {
            let call = client.get_status();
            crate::by_name::outcome(call.send().await, |_| None)
        }
        "listTokenUse" => {
            let call = client.list_token_use();
            let call = match arguments.parameter::<i64>("days")? {
                Some(value) => call.days(value),
                None => call,
            };
            crate::by_name::outcome(call.send().await, |_| None)
        }
        "listWebhookAttempts" => {
            let call = client.list_webhook_attempts();
            let call = match arguments.parameter::<::std::string::String>("agent")? {
                Some(value) => call.agent(value),
                None => call,
            };
            let call = match arguments.parameter::<bool>("failed")? {
                Some(value) => call.failed(value),
                None => call,
            };
            let call = match arguments.parameter::<i64>("before")? {
                Some(value) => call.before(value),
                None => call,
            };
            let call = match arguments.parameter::<i64>("limit")? {
                Some(value) => call.limit(value),
                None => call,
            };
            crate::by_name::outcome(call.send().await, |_| None)
        }
        "retryWebhookAttempt" => {
            let call = client.retry_webhook_attempt();
            let call = match arguments.parameter::<i64>("id")? {
                Some(value) => call.id(value),
                None => call,
            };
            crate::by_name::outcome(call.send().await, |_| None)
        }
        _ => Err(format!("the client has no operation {operation}")),
    }
}
