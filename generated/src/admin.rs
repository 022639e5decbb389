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
        #[serde(rename = "unavailable")]
        Unavailable,
    }
    impl ::std::fmt::Display for ErrorCode {
        fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
            match *self {
                Self::BadRequest => f.write_str("bad_request"),
                Self::Unauthorized => f.write_str("unauthorized"),
                Self::NotFound => f.write_str("not_found"),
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
        "getOpenAPISpec" => {
            let call = client.get_open_api_spec();
            crate::by_name::outcome(call.send().await, |_| None)
        }
        "getStatus" => {
            let call = client.get_status();
            crate::by_name::outcome(call.send().await, |_| None)
        }
        _ => Err(format!("the client has no operation {operation}")),
    }
}
