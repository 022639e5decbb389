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
    ///Marks a message delivered. It has no answer.
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct AckFrame {
        pub message_id: ::std::string::String,
        #[serde(rename = "type")]
        pub type_: AckFrameType,
    }
    impl AckFrame {
        pub fn builder() -> builder::AckFrame {
            Default::default()
        }
    }
    ///`AckFrameType`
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
    pub enum AckFrameType {
        #[serde(rename = "ack")]
        Ack,
    }
    impl ::std::fmt::Display for AckFrameType {
        fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
            match *self {
                Self::Ack => f.write_str("ack"),
            }
        }
    }
    impl ::std::str::FromStr for AckFrameType {
        type Err = self::error::ConversionError;
        fn from_str(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            match value {
                "ack" => Ok(Self::Ack),
                _ => Err("invalid value".into()),
            }
        }
    }
    impl ::std::convert::TryFrom<&str> for AckFrameType {
        type Error = self::error::ConversionError;
        fn try_from(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    impl ::std::convert::TryFrom<::std::string::String> for AckFrameType {
        type Error = self::error::ConversionError;
        fn try_from(
            value: ::std::string::String,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    ///`AckMode`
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
    pub enum AckMode {
        #[serde(rename = "auto")]
        Auto,
        #[serde(rename = "manual")]
        Manual,
    }
    impl ::std::fmt::Display for AckMode {
        fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
            match *self {
                Self::Auto => f.write_str("auto"),
                Self::Manual => f.write_str("manual"),
            }
        }
    }
    impl ::std::str::FromStr for AckMode {
        type Err = self::error::ConversionError;
        fn from_str(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            match value {
                "auto" => Ok(Self::Auto),
                "manual" => Ok(Self::Manual),
                _ => Err("invalid value".into()),
            }
        }
    }
    impl ::std::convert::TryFrom<&str> for AckMode {
        type Error = self::error::ConversionError;
        fn try_from(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    impl ::std::convert::TryFrom<::std::string::String> for AckMode {
        type Error = self::error::ConversionError;
        fn try_from(
            value: ::std::string::String,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    ///`AckRequest`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct AckRequest {
        pub message_ids: ::std::vec::Vec<::std::string::String>,
    }
    impl AckRequest {
        pub fn builder() -> builder::AckRequest {
            Default::default()
        }
    }
    ///`AckResponse`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct AckResponse {
        ///Your mail that is now delivered, or already was.
        pub acknowledged: ::std::vec::Vec<::std::string::String>,
        ///Ids that name no unexpired mail of yours.
        pub unknown: ::std::vec::Vec<::std::string::String>,
    }
    impl AckResponse {
        pub fn builder() -> builder::AckResponse {
            Default::default()
        }
    }
    ///`AclEntry`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct AclEntry {
        pub created_at: crate::wire::Timestamp,
        pub entry_type: AclEntryType,
        #[serde(deserialize_with = "crate::wire::whole")]
        pub id: i64,
        pub owner_key: ::std::string::String,
        pub peer_key: ::std::string::String,
    }
    impl AclEntry {
        pub fn builder() -> builder::AclEntry {
            Default::default()
        }
    }
    ///`AclEntryCreate`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct AclEntryCreate {
        pub entry_type: AclEntryType,
    }
    impl AclEntryCreate {
        pub fn builder() -> builder::AclEntryCreate {
            Default::default()
        }
    }
    ///`AclEntryType`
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
    pub enum AclEntryType {
        #[serde(rename = "allow")]
        Allow,
        #[serde(rename = "block")]
        Block,
    }
    impl ::std::fmt::Display for AclEntryType {
        fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
            match *self {
                Self::Allow => f.write_str("allow"),
                Self::Block => f.write_str("block"),
            }
        }
    }
    impl ::std::str::FromStr for AclEntryType {
        type Err = self::error::ConversionError;
        fn from_str(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            match value {
                "allow" => Ok(Self::Allow),
                "block" => Ok(Self::Block),
                _ => Err("invalid value".into()),
            }
        }
    }
    impl ::std::convert::TryFrom<&str> for AclEntryType {
        type Error = self::error::ConversionError;
        fn try_from(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    impl ::std::convert::TryFrom<::std::string::String> for AclEntryType {
        type Error = self::error::ConversionError;
        fn try_from(
            value: ::std::string::String,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    ///`Agent`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct Agent {
        pub capabilities: ::std::vec::Vec<Capability>,
        pub created_at: crate::wire::Timestamp,
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        pub display_name: ::std::option::Option<::std::string::String>,
        pub inbox_policy: InboxPolicy,
        ///May trail by a second.
        pub last_active_at: crate::wire::Timestamp,
        pub metadata: ::std::collections::BTreeMap<
            ::std::string::String,
            ::std::string::String,
        >,
        pub public_key: ::std::string::String,
        pub status: AgentStatus,
        pub visibility: Visibility,
    }
    impl Agent {
        pub fn builder() -> builder::Agent {
            Default::default()
        }
    }
    ///`AgentCapabilities`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, Default, PartialEq)]
    pub struct AgentCapabilities {
        #[serde(default, skip_serializing_if = "::std::vec::Vec::is_empty")]
        pub capabilities: ::std::vec::Vec<Capability>,
    }
    impl AgentCapabilities {
        pub fn builder() -> builder::AgentCapabilities {
            Default::default()
        }
    }
    ///`AgentStatus`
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
    pub enum AgentStatus {
        #[serde(rename = "active")]
        Active,
        #[serde(rename = "suspended")]
        Suspended,
    }
    impl ::std::fmt::Display for AgentStatus {
        fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
            match *self {
                Self::Active => f.write_str("active"),
                Self::Suspended => f.write_str("suspended"),
            }
        }
    }
    impl ::std::str::FromStr for AgentStatus {
        type Err = self::error::ConversionError;
        fn from_str(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            match value {
                "active" => Ok(Self::Active),
                "suspended" => Ok(Self::Suspended),
                _ => Err("invalid value".into()),
            }
        }
    }
    impl ::std::convert::TryFrom<&str> for AgentStatus {
        type Error = self::error::ConversionError;
        fn try_from(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    impl ::std::convert::TryFrom<::std::string::String> for AgentStatus {
        type Error = self::error::ConversionError;
        fn try_from(
            value: ::std::string::String,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    ///`AgentUpdate`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, Default, PartialEq)]
    pub struct AgentUpdate {
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        pub capabilities: ::std::option::Option<
            ::std::vec::Vec<crate::mrp::types::Capability>,
        >,
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        #[serde(deserialize_with = "crate::wire::present")]
        #[serde(default)]
        pub display_name: ::std::option::Option<
            ::std::option::Option<::std::string::String>,
        >,
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        pub inbox_policy: ::std::option::Option<InboxPolicy>,
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        #[serde(deserialize_with = "crate::wire::present")]
        #[serde(default)]
        pub metadata: ::std::option::Option<
            ::std::option::Option<
                ::std::collections::BTreeMap<
                    ::std::string::String,
                    ::std::string::String,
                >,
            >,
        >,
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        pub visibility: ::std::option::Option<Visibility>,
    }
    impl AgentUpdate {
        pub fn builder() -> builder::AgentUpdate {
            Default::default()
        }
    }
    ///The relay sets `content_type`, `size` and `hash` from the blob, unless `encrypted` is true.
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct AttachmentRef {
        pub blob_id: ::std::string::String,
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        pub content_type: ::std::option::Option<::std::string::String>,
        ///The blob's key, encrypted, in base64url.
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        pub dek_ct: ::std::option::Option<::std::string::String>,
        ///The HPKE encapsulation that protects the blob's key, in base64url.
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        pub dek_enc: ::std::option::Option<::std::string::String>,
        ///The sender encrypted the blob for the recipient.
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        pub encrypted: ::std::option::Option<bool>,
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        pub filename: ::std::option::Option<::std::string::String>,
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        pub hash: ::std::option::Option<::std::string::String>,
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        #[serde(deserialize_with = "crate::wire::whole")]
        #[serde(default)]
        pub size: ::std::option::Option<i64>,
    }
    impl AttachmentRef {
        pub fn builder() -> builder::AttachmentRef {
            Default::default()
        }
    }
    ///`AuthFrame`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct AuthFrame {
        pub public_key: ::std::string::String,
        ///Of `WS`, LF and the timestamp, in base64url.
        pub signature: ::std::string::String,
        ///RFC 3339, within five minutes of the relay's time.
        pub timestamp: ::std::string::String,
        #[serde(rename = "type")]
        pub type_: AuthFrameType,
    }
    impl AuthFrame {
        pub fn builder() -> builder::AuthFrame {
            Default::default()
        }
    }
    ///`AuthFrameType`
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
    pub enum AuthFrameType {
        #[serde(rename = "auth")]
        Auth,
    }
    impl ::std::fmt::Display for AuthFrameType {
        fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
            match *self {
                Self::Auth => f.write_str("auth"),
            }
        }
    }
    impl ::std::str::FromStr for AuthFrameType {
        type Err = self::error::ConversionError;
        fn from_str(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            match value {
                "auth" => Ok(Self::Auth),
                _ => Err("invalid value".into()),
            }
        }
    }
    impl ::std::convert::TryFrom<&str> for AuthFrameType {
        type Error = self::error::ConversionError;
        fn try_from(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    impl ::std::convert::TryFrom<::std::string::String> for AuthFrameType {
        type Error = self::error::ConversionError;
        fn try_from(
            value: ::std::string::String,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    ///`AuthResultFrame`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct AuthResultFrame {
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        pub code: ::std::option::Option<ErrorCode>,
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        pub error: ::std::option::Option<::std::string::String>,
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        pub public_key: ::std::option::Option<::std::string::String>,
        pub status: FrameStatus,
        #[serde(rename = "type")]
        pub type_: AuthResultFrameType,
    }
    impl AuthResultFrame {
        pub fn builder() -> builder::AuthResultFrame {
            Default::default()
        }
    }
    ///`AuthResultFrameType`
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
    pub enum AuthResultFrameType {
        #[serde(rename = "auth_result")]
        AuthResult,
    }
    impl ::std::fmt::Display for AuthResultFrameType {
        fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
            match *self {
                Self::AuthResult => f.write_str("auth_result"),
            }
        }
    }
    impl ::std::str::FromStr for AuthResultFrameType {
        type Err = self::error::ConversionError;
        fn from_str(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            match value {
                "auth_result" => Ok(Self::AuthResult),
                _ => Err("invalid value".into()),
            }
        }
    }
    impl ::std::convert::TryFrom<&str> for AuthResultFrameType {
        type Error = self::error::ConversionError;
        fn try_from(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    impl ::std::convert::TryFrom<::std::string::String> for AuthResultFrameType {
        type Error = self::error::ConversionError;
        fn try_from(
            value: ::std::string::String,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    ///`Available`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct Available {
        pub status: AvailableStatus,
    }
    impl Available {
        pub fn builder() -> builder::Available {
            Default::default()
        }
    }
    ///`AvailableStatus`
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
    pub enum AvailableStatus {
        #[serde(rename = "ok")]
        Ok,
    }
    impl ::std::fmt::Display for AvailableStatus {
        fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
            match *self {
                Self::Ok => f.write_str("ok"),
            }
        }
    }
    impl ::std::str::FromStr for AvailableStatus {
        type Err = self::error::ConversionError;
        fn from_str(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            match value {
                "ok" => Ok(Self::Ok),
                _ => Err("invalid value".into()),
            }
        }
    }
    impl ::std::convert::TryFrom<&str> for AvailableStatus {
        type Error = self::error::ConversionError;
        fn try_from(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    impl ::std::convert::TryFrom<::std::string::String> for AvailableStatus {
        type Error = self::error::ConversionError;
        fn try_from(
            value: ::std::string::String,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    ///`Blob`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct Blob {
        pub blob_id: ::std::string::String,
        pub content_type: ::std::string::String,
        pub created_at: crate::wire::Timestamp,
        pub expires_at: crate::wire::Timestamp,
        ///SHA-256 in hex.
        pub hash: ::std::string::String,
        ///In bytes.
        #[serde(deserialize_with = "crate::wire::whole")]
        pub size: i64,
    }
    impl Blob {
        pub fn builder() -> builder::Blob {
            Default::default()
        }
    }
    ///`Capability`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct Capability {
        pub description: ::std::string::String,
        ///A JSON Schema for the action's input. The relay does not read it.
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        pub input_schema: ::std::option::Option<crate::wire::RawJson>,
        ///The action that requests name.
        pub name: ::std::string::String,
        ///Discovery matches these exactly.
        pub tags: ::std::vec::Vec<::std::string::String>,
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        pub version: ::std::option::Option<::std::string::String>,
    }
    impl Capability {
        pub fn builder() -> builder::Capability {
            Default::default()
        }
    }
    ///`ComponentHealth`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct ComponentHealth {
        #[serde(deserialize_with = "crate::wire::whole")]
        pub latency_ms: i64,
        pub status: ComponentHealthStatus,
    }
    impl ComponentHealth {
        pub fn builder() -> builder::ComponentHealth {
            Default::default()
        }
    }
    ///`ComponentHealthStatus`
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
    pub enum ComponentHealthStatus {
        #[serde(rename = "ok")]
        Ok,
        #[serde(rename = "down")]
        Down,
    }
    impl ::std::fmt::Display for ComponentHealthStatus {
        fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
            match *self {
                Self::Ok => f.write_str("ok"),
                Self::Down => f.write_str("down"),
            }
        }
    }
    impl ::std::str::FromStr for ComponentHealthStatus {
        type Err = self::error::ConversionError;
        fn from_str(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            match value {
                "ok" => Ok(Self::Ok),
                "down" => Ok(Self::Down),
                _ => Err("invalid value".into()),
            }
        }
    }
    impl ::std::convert::TryFrom<&str> for ComponentHealthStatus {
        type Error = self::error::ConversionError;
        fn try_from(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    impl ::std::convert::TryFrom<::std::string::String> for ComponentHealthStatus {
        type Error = self::error::ConversionError;
        fn try_from(
            value: ::std::string::String,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    ///Mail that was never delivered becomes `expired`, and is listed without its content for 7 days.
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
    pub enum DeliveryStatus {
        #[serde(rename = "sent")]
        Sent,
        #[serde(rename = "delivered")]
        Delivered,
        #[serde(rename = "expired")]
        Expired,
    }
    impl ::std::fmt::Display for DeliveryStatus {
        fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
            match *self {
                Self::Sent => f.write_str("sent"),
                Self::Delivered => f.write_str("delivered"),
                Self::Expired => f.write_str("expired"),
            }
        }
    }
    impl ::std::str::FromStr for DeliveryStatus {
        type Err = self::error::ConversionError;
        fn from_str(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            match value {
                "sent" => Ok(Self::Sent),
                "delivered" => Ok(Self::Delivered),
                "expired" => Ok(Self::Expired),
                _ => Err("invalid value".into()),
            }
        }
    }
    impl ::std::convert::TryFrom<&str> for DeliveryStatus {
        type Error = self::error::ConversionError;
        fn try_from(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    impl ::std::convert::TryFrom<::std::string::String> for DeliveryStatus {
        type Error = self::error::ConversionError;
        fn try_from(
            value: ::std::string::String,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    ///`DiscoverResponse`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct DiscoverResponse {
        pub agents: ::std::vec::Vec<DiscoveredAgent>,
        pub has_more: bool,
        ///Null on the last page.
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        pub next_cursor: ::std::option::Option<::std::string::String>,
    }
    impl DiscoverResponse {
        pub fn builder() -> builder::DiscoverResponse {
            Default::default()
        }
    }
    ///`DiscoveredAgent`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct DiscoveredAgent {
        pub capabilities: ::std::vec::Vec<Capability>,
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        pub display_name: ::std::option::Option<::std::string::String>,
        pub last_active_at: crate::wire::Timestamp,
        pub public_key: ::std::string::String,
    }
    impl DiscoveredAgent {
        pub fn builder() -> builder::DiscoveredAgent {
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
        #[serde(rename = "timestamp_expired")]
        TimestampExpired,
        #[serde(rename = "invalid_signature")]
        InvalidSignature,
        #[serde(rename = "replay_detected")]
        ReplayDetected,
        #[serde(rename = "agent_suspended")]
        AgentSuspended,
        #[serde(rename = "forbidden")]
        Forbidden,
        #[serde(rename = "acl_denied")]
        AclDenied,
        #[serde(rename = "agent_not_found")]
        AgentNotFound,
        #[serde(rename = "message_not_found")]
        MessageNotFound,
        #[serde(rename = "blob_not_found")]
        BlobNotFound,
        #[serde(rename = "not_found")]
        NotFound,
        #[serde(rename = "unprocessable_entity")]
        UnprocessableEntity,
        #[serde(rename = "payload_too_large")]
        PayloadTooLarge,
        #[serde(rename = "rate_limit_exceeded")]
        RateLimitExceeded,
        #[serde(rename = "insufficient_storage")]
        InsufficientStorage,
        #[serde(rename = "blob_referenced")]
        BlobReferenced,
        #[serde(rename = "internal_error")]
        InternalError,
    }
    impl ::std::fmt::Display for ErrorCode {
        fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
            match *self {
                Self::BadRequest => f.write_str("bad_request"),
                Self::Unauthorized => f.write_str("unauthorized"),
                Self::TimestampExpired => f.write_str("timestamp_expired"),
                Self::InvalidSignature => f.write_str("invalid_signature"),
                Self::ReplayDetected => f.write_str("replay_detected"),
                Self::AgentSuspended => f.write_str("agent_suspended"),
                Self::Forbidden => f.write_str("forbidden"),
                Self::AclDenied => f.write_str("acl_denied"),
                Self::AgentNotFound => f.write_str("agent_not_found"),
                Self::MessageNotFound => f.write_str("message_not_found"),
                Self::BlobNotFound => f.write_str("blob_not_found"),
                Self::NotFound => f.write_str("not_found"),
                Self::UnprocessableEntity => f.write_str("unprocessable_entity"),
                Self::PayloadTooLarge => f.write_str("payload_too_large"),
                Self::RateLimitExceeded => f.write_str("rate_limit_exceeded"),
                Self::InsufficientStorage => f.write_str("insufficient_storage"),
                Self::BlobReferenced => f.write_str("blob_referenced"),
                Self::InternalError => f.write_str("internal_error"),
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
                "timestamp_expired" => Ok(Self::TimestampExpired),
                "invalid_signature" => Ok(Self::InvalidSignature),
                "replay_detected" => Ok(Self::ReplayDetected),
                "agent_suspended" => Ok(Self::AgentSuspended),
                "forbidden" => Ok(Self::Forbidden),
                "acl_denied" => Ok(Self::AclDenied),
                "agent_not_found" => Ok(Self::AgentNotFound),
                "message_not_found" => Ok(Self::MessageNotFound),
                "blob_not_found" => Ok(Self::BlobNotFound),
                "not_found" => Ok(Self::NotFound),
                "unprocessable_entity" => Ok(Self::UnprocessableEntity),
                "payload_too_large" => Ok(Self::PayloadTooLarge),
                "rate_limit_exceeded" => Ok(Self::RateLimitExceeded),
                "insufficient_storage" => Ok(Self::InsufficientStorage),
                "blob_referenced" => Ok(Self::BlobReferenced),
                "internal_error" => Ok(Self::InternalError),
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
        ///For invalid input, an object whose `field` is the path of the field at fault.
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        pub details: ::std::option::Option<crate::wire::RawJson>,
        ///What went wrong, for a person. Programs should read `code`.
        pub message: ::std::string::String,
        ///Finds this request in the relay's log.
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        pub request_id: ::std::option::Option<::std::string::String>,
    }
    impl ErrorDetail {
        pub fn builder() -> builder::ErrorDetail {
            Default::default()
        }
    }
    ///Answers a frame that the relay could not act on. The socket stays open.
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct ErrorFrame {
        pub code: ErrorCode,
        pub error: ::std::string::String,
        #[serde(rename = "type")]
        pub type_: ErrorFrameType,
    }
    impl ErrorFrame {
        pub fn builder() -> builder::ErrorFrame {
            Default::default()
        }
    }
    ///`ErrorFrameType`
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
    pub enum ErrorFrameType {
        #[serde(rename = "error")]
        Error,
    }
    impl ::std::fmt::Display for ErrorFrameType {
        fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
            match *self {
                Self::Error => f.write_str("error"),
            }
        }
    }
    impl ::std::str::FromStr for ErrorFrameType {
        type Err = self::error::ConversionError;
        fn from_str(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            match value {
                "error" => Ok(Self::Error),
                _ => Err("invalid value".into()),
            }
        }
    }
    impl ::std::convert::TryFrom<&str> for ErrorFrameType {
        type Error = self::error::ConversionError;
        fn try_from(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    impl ::std::convert::TryFrom<::std::string::String> for ErrorFrameType {
        type Error = self::error::ConversionError;
        fn try_from(
            value: ::std::string::String,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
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
    ///What the relay reads of a frame before it checks the rest.
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct FrameHead {
        ///Comes back in the answer to a `send`.
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        pub request_id: ::std::option::Option<::std::string::String>,
        #[serde(rename = "type")]
        pub type_: ::std::string::String,
    }
    impl FrameHead {
        pub fn builder() -> builder::FrameHead {
            Default::default()
        }
    }
    ///`FrameStatus`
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
    pub enum FrameStatus {
        #[serde(rename = "ok")]
        Ok,
        #[serde(rename = "error")]
        Error,
    }
    impl ::std::fmt::Display for FrameStatus {
        fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
            match *self {
                Self::Ok => f.write_str("ok"),
                Self::Error => f.write_str("error"),
            }
        }
    }
    impl ::std::str::FromStr for FrameStatus {
        type Err = self::error::ConversionError;
        fn from_str(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            match value {
                "ok" => Ok(Self::Ok),
                "error" => Ok(Self::Error),
                _ => Err("invalid value".into()),
            }
        }
    }
    impl ::std::convert::TryFrom<&str> for FrameStatus {
        type Error = self::error::ConversionError;
        fn try_from(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    impl ::std::convert::TryFrom<::std::string::String> for FrameStatus {
        type Error = self::error::ConversionError;
        fn try_from(
            value: ::std::string::String,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    ///`Health`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct Health {
        pub status: HealthStatus,
        pub timestamp: crate::wire::Timestamp,
        pub version: ::std::string::String,
    }
    impl Health {
        pub fn builder() -> builder::Health {
            Default::default()
        }
    }
    ///`HealthDetails`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct HealthDetails {
        pub components: ::std::collections::BTreeMap<
            ::std::string::String,
            ComponentHealth,
        >,
        pub status: HealthStatus,
        pub timestamp: crate::wire::Timestamp,
        pub version: ::std::string::String,
    }
    impl HealthDetails {
        pub fn builder() -> builder::HealthDetails {
            Default::default()
        }
    }
    ///`HealthStatus`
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
    pub enum HealthStatus {
        #[serde(rename = "ok")]
        Ok,
        #[serde(rename = "degraded")]
        Degraded,
    }
    impl ::std::fmt::Display for HealthStatus {
        fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
            match *self {
                Self::Ok => f.write_str("ok"),
                Self::Degraded => f.write_str("degraded"),
            }
        }
    }
    impl ::std::str::FromStr for HealthStatus {
        type Err = self::error::ConversionError;
        fn from_str(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            match value {
                "ok" => Ok(Self::Ok),
                "degraded" => Ok(Self::Degraded),
                _ => Err("invalid value".into()),
            }
        }
    }
    impl ::std::convert::TryFrom<&str> for HealthStatus {
        type Error = self::error::ConversionError;
        fn try_from(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    impl ::std::convert::TryFrom<::std::string::String> for HealthStatus {
        type Error = self::error::ConversionError;
        fn try_from(
            value: ::std::string::String,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    ///Who may send to the agent: only peers with an `allow` entry, all but peers with a `block` entry, everybody, or nobody.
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
    pub enum InboxPolicy {
        #[serde(rename = "allowlist")]
        Allowlist,
        #[serde(rename = "blocklist")]
        Blocklist,
        #[serde(rename = "open")]
        Open,
        #[serde(rename = "closed")]
        Closed,
    }
    impl ::std::fmt::Display for InboxPolicy {
        fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
            match *self {
                Self::Allowlist => f.write_str("allowlist"),
                Self::Blocklist => f.write_str("blocklist"),
                Self::Open => f.write_str("open"),
                Self::Closed => f.write_str("closed"),
            }
        }
    }
    impl ::std::str::FromStr for InboxPolicy {
        type Err = self::error::ConversionError;
        fn from_str(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            match value {
                "allowlist" => Ok(Self::Allowlist),
                "blocklist" => Ok(Self::Blocklist),
                "open" => Ok(Self::Open),
                "closed" => Ok(Self::Closed),
                _ => Err("invalid value".into()),
            }
        }
    }
    impl ::std::convert::TryFrom<&str> for InboxPolicy {
        type Error = self::error::ConversionError;
        fn try_from(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    impl ::std::convert::TryFrom<::std::string::String> for InboxPolicy {
        type Error = self::error::ConversionError;
        fn try_from(
            value: ::std::string::String,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    ///`Message`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct Message {
        pub attachments: ::std::vec::Vec<AttachmentRef>,
        ///What the sender wrote. An expired message has none.
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        pub body: ::std::option::Option<crate::wire::RawJson>,
        pub content_type: ::std::string::String,
        pub created_at: crate::wire::Timestamp,
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        pub delivered_at: ::std::option::Option<crate::wire::Timestamp>,
        pub expires_at: crate::wire::Timestamp,
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        pub in_reply_to: ::std::option::Option<::std::string::String>,
        pub message_id: ::std::string::String,
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        pub metadata: ::std::option::Option<crate::wire::RawJson>,
        pub recipient_key: ::std::string::String,
        pub sender_key: ::std::string::String,
        pub status: DeliveryStatus,
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        pub thread_id: ::std::option::Option<::std::string::String>,
    }
    impl Message {
        pub fn builder() -> builder::Message {
            Default::default()
        }
    }
    ///`MessageFrame`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct MessageFrame {
        pub message: Message,
        #[serde(rename = "type")]
        pub type_: MessageFrameType,
    }
    impl MessageFrame {
        pub fn builder() -> builder::MessageFrame {
            Default::default()
        }
    }
    ///`MessageFrameType`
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
    pub enum MessageFrameType {
        #[serde(rename = "message")]
        Message,
    }
    impl ::std::fmt::Display for MessageFrameType {
        fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
            match *self {
                Self::Message => f.write_str("message"),
            }
        }
    }
    impl ::std::str::FromStr for MessageFrameType {
        type Err = self::error::ConversionError;
        fn from_str(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            match value {
                "message" => Ok(Self::Message),
                _ => Err("invalid value".into()),
            }
        }
    }
    impl ::std::convert::TryFrom<&str> for MessageFrameType {
        type Error = self::error::ConversionError;
        fn try_from(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    impl ::std::convert::TryFrom<::std::string::String> for MessageFrameType {
        type Error = self::error::ConversionError;
        fn try_from(
            value: ::std::string::String,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    ///Stands in for a `message` frame over 1 MiB, which clients refuse. Fetch that message over HTTP.
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct MessageNoticeFrame {
        pub message_id: ::std::string::String,
        pub sender_key: ::std::string::String,
        #[serde(rename = "type")]
        pub type_: MessageNoticeFrameType,
    }
    impl MessageNoticeFrame {
        pub fn builder() -> builder::MessageNoticeFrame {
            Default::default()
        }
    }
    ///`MessageNoticeFrameType`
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
    pub enum MessageNoticeFrameType {
        #[serde(rename = "message_notice")]
        MessageNotice,
    }
    impl ::std::fmt::Display for MessageNoticeFrameType {
        fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
            match *self {
                Self::MessageNotice => f.write_str("message_notice"),
            }
        }
    }
    impl ::std::str::FromStr for MessageNoticeFrameType {
        type Err = self::error::ConversionError;
        fn from_str(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            match value {
                "message_notice" => Ok(Self::MessageNotice),
                _ => Err("invalid value".into()),
            }
        }
    }
    impl ::std::convert::TryFrom<&str> for MessageNoticeFrameType {
        type Error = self::error::ConversionError;
        fn try_from(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    impl ::std::convert::TryFrom<::std::string::String> for MessageNoticeFrameType {
        type Error = self::error::ConversionError;
        fn try_from(
            value: ::std::string::String,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    ///`MessageStatus`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct MessageStatus {
        pub created_at: crate::wire::Timestamp,
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        pub delivered_at: ::std::option::Option<crate::wire::Timestamp>,
        pub expires_at: crate::wire::Timestamp,
        pub status: DeliveryStatus,
    }
    impl MessageStatus {
        pub fn builder() -> builder::MessageStatus {
            Default::default()
        }
    }
    ///Either side may send one, and the other answers with a `pong` frame.
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct PingFrame {
        #[serde(rename = "type")]
        pub type_: PingFrameType,
    }
    impl PingFrame {
        pub fn builder() -> builder::PingFrame {
            Default::default()
        }
    }
    ///`PingFrameType`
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
    pub enum PingFrameType {
        #[serde(rename = "ping")]
        Ping,
    }
    impl ::std::fmt::Display for PingFrameType {
        fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
            match *self {
                Self::Ping => f.write_str("ping"),
            }
        }
    }
    impl ::std::str::FromStr for PingFrameType {
        type Err = self::error::ConversionError;
        fn from_str(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            match value {
                "ping" => Ok(Self::Ping),
                _ => Err("invalid value".into()),
            }
        }
    }
    impl ::std::convert::TryFrom<&str> for PingFrameType {
        type Error = self::error::ConversionError;
        fn try_from(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    impl ::std::convert::TryFrom<::std::string::String> for PingFrameType {
        type Error = self::error::ConversionError;
        fn try_from(
            value: ::std::string::String,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    ///`PollMessagesResponse`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct PollMessagesResponse {
        pub has_more: bool,
        pub messages: ::std::vec::Vec<Message>,
        ///Null on the last page.
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        pub next_cursor: ::std::option::Option<::std::string::String>,
    }
    impl PollMessagesResponse {
        pub fn builder() -> builder::PollMessagesResponse {
            Default::default()
        }
    }
    ///`PongFrame`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct PongFrame {
        #[serde(rename = "type")]
        pub type_: PongFrameType,
    }
    impl PongFrame {
        pub fn builder() -> builder::PongFrame {
            Default::default()
        }
    }
    ///`PongFrameType`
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
    pub enum PongFrameType {
        #[serde(rename = "pong")]
        Pong,
    }
    impl ::std::fmt::Display for PongFrameType {
        fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
            match *self {
                Self::Pong => f.write_str("pong"),
            }
        }
    }
    impl ::std::str::FromStr for PongFrameType {
        type Err = self::error::ConversionError;
        fn from_str(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            match value {
                "pong" => Ok(Self::Pong),
                _ => Err("invalid value".into()),
            }
        }
    }
    impl ::std::convert::TryFrom<&str> for PongFrameType {
        type Error = self::error::ConversionError;
        fn try_from(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    impl ::std::convert::TryFrom<::std::string::String> for PongFrameType {
        type Error = self::error::ConversionError;
        fn try_from(
            value: ::std::string::String,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    ///`SendFrame`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct SendFrame {
        #[serde(default, skip_serializing_if = "::std::vec::Vec::is_empty")]
        pub attachments: ::std::vec::Vec<AttachmentRef>,
        ///Any JSON value, which the recipient gets byte for byte. Without attachments it may not be absent or null.
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        pub body: ::std::option::Option<crate::wire::RawJson>,
        ///Makes the send safe to retry. For 24 hours, the same message under the same id gets the first reply again and is not stored twice. A different message under that id is refused with a 400.
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        pub client_id: ::std::option::Option<::std::string::String>,
        #[serde(default = "defaults::send_frame_content_type")]
        pub content_type: ::std::string::String,
        ///How many seconds the message is kept.
        #[serde(default = "defaults::default_u64::<i64, 604800>")]
        #[serde(deserialize_with = "crate::wire::whole")]
        pub expires_in: i64,
        ///The id of the message answered.
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        pub in_reply_to: ::std::option::Option<::std::string::String>,
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        pub metadata: ::std::option::Option<crate::wire::RawJson>,
        pub recipient_key: ::std::string::String,
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        pub request_id: ::std::option::Option<::std::string::String>,
        ///Any text that groups messages.
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        pub thread_id: ::std::option::Option<::std::string::String>,
        #[serde(rename = "type")]
        pub type_: SendFrameType,
    }
    impl SendFrame {
        pub fn builder() -> builder::SendFrame {
            Default::default()
        }
    }
    ///`SendFrameType`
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
    pub enum SendFrameType {
        #[serde(rename = "send")]
        Send,
    }
    impl ::std::fmt::Display for SendFrameType {
        fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
            match *self {
                Self::Send => f.write_str("send"),
            }
        }
    }
    impl ::std::str::FromStr for SendFrameType {
        type Err = self::error::ConversionError;
        fn from_str(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            match value {
                "send" => Ok(Self::Send),
                _ => Err("invalid value".into()),
            }
        }
    }
    impl ::std::convert::TryFrom<&str> for SendFrameType {
        type Error = self::error::ConversionError;
        fn try_from(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    impl ::std::convert::TryFrom<::std::string::String> for SendFrameType {
        type Error = self::error::ConversionError;
        fn try_from(
            value: ::std::string::String,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    ///`SendMessageRequest`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct SendMessageRequest {
        #[serde(default, skip_serializing_if = "::std::vec::Vec::is_empty")]
        pub attachments: ::std::vec::Vec<AttachmentRef>,
        ///Any JSON value, which the recipient gets byte for byte. Without attachments it may not be absent or null.
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        pub body: ::std::option::Option<crate::wire::RawJson>,
        ///Makes the send safe to retry. For 24 hours, the same message under the same id gets the first reply again and is not stored twice. A different message under that id is refused with a 400.
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        pub client_id: ::std::option::Option<::std::string::String>,
        #[serde(default = "defaults::send_message_request_content_type")]
        pub content_type: ::std::string::String,
        ///How many seconds the message is kept.
        #[serde(default = "defaults::default_u64::<i64, 604800>")]
        #[serde(deserialize_with = "crate::wire::whole")]
        pub expires_in: i64,
        ///The id of the message answered.
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        pub in_reply_to: ::std::option::Option<::std::string::String>,
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        pub metadata: ::std::option::Option<crate::wire::RawJson>,
        pub recipient_key: ::std::string::String,
        ///Any text that groups messages.
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        pub thread_id: ::std::option::Option<::std::string::String>,
    }
    impl SendMessageRequest {
        pub fn builder() -> builder::SendMessageRequest {
            Default::default()
        }
    }
    ///`SendMessageResponse`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct SendMessageResponse {
        pub created_at: crate::wire::Timestamp,
        pub expires_at: crate::wire::Timestamp,
        pub message_id: ::std::string::String,
        pub status: SendMessageResponseStatus,
    }
    impl SendMessageResponse {
        pub fn builder() -> builder::SendMessageResponse {
            Default::default()
        }
    }
    ///`SendMessageResponseStatus`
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
    pub enum SendMessageResponseStatus {
        #[serde(rename = "sent")]
        Sent,
    }
    impl ::std::fmt::Display for SendMessageResponseStatus {
        fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
            match *self {
                Self::Sent => f.write_str("sent"),
            }
        }
    }
    impl ::std::str::FromStr for SendMessageResponseStatus {
        type Err = self::error::ConversionError;
        fn from_str(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            match value {
                "sent" => Ok(Self::Sent),
                _ => Err("invalid value".into()),
            }
        }
    }
    impl ::std::convert::TryFrom<&str> for SendMessageResponseStatus {
        type Error = self::error::ConversionError;
        fn try_from(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    impl ::std::convert::TryFrom<::std::string::String> for SendMessageResponseStatus {
        type Error = self::error::ConversionError;
        fn try_from(
            value: ::std::string::String,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    ///`SendResultFrame`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct SendResultFrame {
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        pub code: ::std::option::Option<ErrorCode>,
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        pub error: ::std::option::Option<::std::string::String>,
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        pub message_id: ::std::option::Option<::std::string::String>,
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        pub request_id: ::std::option::Option<::std::string::String>,
        pub status: FrameStatus,
        #[serde(rename = "type")]
        pub type_: SendResultFrameType,
    }
    impl SendResultFrame {
        pub fn builder() -> builder::SendResultFrame {
            Default::default()
        }
    }
    ///`SendResultFrameType`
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
    pub enum SendResultFrameType {
        #[serde(rename = "send_result")]
        SendResult,
    }
    impl ::std::fmt::Display for SendResultFrameType {
        fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
            match *self {
                Self::SendResult => f.write_str("send_result"),
            }
        }
    }
    impl ::std::str::FromStr for SendResultFrameType {
        type Err = self::error::ConversionError;
        fn from_str(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            match value {
                "send_result" => Ok(Self::SendResult),
                _ => Err("invalid value".into()),
            }
        }
    }
    impl ::std::convert::TryFrom<&str> for SendResultFrameType {
        type Error = self::error::ConversionError;
        fn try_from(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    impl ::std::convert::TryFrom<::std::string::String> for SendResultFrameType {
        type Error = self::error::ConversionError;
        fn try_from(
            value: ::std::string::String,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    ///`TagCatalog`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct TagCatalog {
        pub capabilities: ::std::vec::Vec<TagCount>,
    }
    impl TagCatalog {
        pub fn builder() -> builder::TagCatalog {
            Default::default()
        }
    }
    ///`TagCount`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct TagCount {
        #[serde(deserialize_with = "crate::wire::whole")]
        pub agent_count: i64,
        pub tag: ::std::string::String,
    }
    impl TagCount {
        pub fn builder() -> builder::TagCount {
            Default::default()
        }
    }
    ///`Unavailable`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct Unavailable {
        pub status: UnavailableStatus,
    }
    impl Unavailable {
        pub fn builder() -> builder::Unavailable {
            Default::default()
        }
    }
    ///`UnavailableStatus`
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
    pub enum UnavailableStatus {
        #[serde(rename = "unavailable")]
        Unavailable,
    }
    impl ::std::fmt::Display for UnavailableStatus {
        fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
            match *self {
                Self::Unavailable => f.write_str("unavailable"),
            }
        }
    }
    impl ::std::str::FromStr for UnavailableStatus {
        type Err = self::error::ConversionError;
        fn from_str(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            match value {
                "unavailable" => Ok(Self::Unavailable),
                _ => Err("invalid value".into()),
            }
        }
    }
    impl ::std::convert::TryFrom<&str> for UnavailableStatus {
        type Error = self::error::ConversionError;
        fn try_from(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    impl ::std::convert::TryFrom<::std::string::String> for UnavailableStatus {
        type Error = self::error::ConversionError;
        fn try_from(
            value: ::std::string::String,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    ///Discovery lists public agents only. Both kinds receive mail.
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
    pub enum Visibility {
        #[serde(rename = "public")]
        Public,
        #[serde(rename = "private")]
        Private,
    }
    impl ::std::fmt::Display for Visibility {
        fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
            match *self {
                Self::Public => f.write_str("public"),
                Self::Private => f.write_str("private"),
            }
        }
    }
    impl ::std::str::FromStr for Visibility {
        type Err = self::error::ConversionError;
        fn from_str(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            match value {
                "public" => Ok(Self::Public),
                "private" => Ok(Self::Private),
                _ => Err("invalid value".into()),
            }
        }
    }
    impl ::std::convert::TryFrom<&str> for Visibility {
        type Error = self::error::ConversionError;
        fn try_from(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    impl ::std::convert::TryFrom<::std::string::String> for Visibility {
        type Error = self::error::ConversionError;
        fn try_from(
            value: ::std::string::String,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    ///`WebhookConfig`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct WebhookConfig {
        ///Messages in a row whose every attempt failed.
        #[serde(deserialize_with = "crate::wire::whole")]
        pub consecutive_failures: i64,
        pub created_at: crate::wire::Timestamp,
        pub enabled: bool,
        pub url: ::std::string::String,
    }
    impl WebhookConfig {
        pub fn builder() -> builder::WebhookConfig {
            Default::default()
        }
    }
    ///What the relay posts to a webhook.
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct WebhookDelivery {
        ///The same on every attempt at one message.
        pub delivery_id: ::std::string::String,
        pub message: Message,
    }
    impl WebhookDelivery {
        pub fn builder() -> builder::WebhookDelivery {
            Default::default()
        }
    }
    ///`WebhookRegistration`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct WebhookRegistration {
        ///32 bytes in base64url: the HMAC-SHA256 key that signs each delivery.
        pub secret: ::std::string::String,
        ///An HTTPS URL at a public address.
        pub url: ::std::string::String,
    }
    impl WebhookRegistration {
        pub fn builder() -> builder::WebhookRegistration {
            Default::default()
        }
    }
    /// Types for composing complex structures.
    pub mod builder {
        #[derive(Clone, Debug)]
        pub struct AckFrame {
            message_id: ::std::result::Result<
                ::std::string::String,
                ::std::string::String,
            >,
            type_: ::std::result::Result<super::AckFrameType, ::std::string::String>,
        }
        impl ::std::default::Default for AckFrame {
            fn default() -> Self {
                Self {
                    message_id: Err("no value supplied for message_id".to_string()),
                    type_: Err("no value supplied for type_".to_string()),
                }
            }
        }
        impl AckFrame {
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
            pub fn type_<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<super::AckFrameType>,
                T::Error: ::std::fmt::Display,
            {
                self.type_ = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for type_: {e}")
                    });
                self
            }
        }
        impl ::std::convert::TryFrom<AckFrame> for super::AckFrame {
            type Error = super::error::ConversionError;
            fn try_from(
                value: AckFrame,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    message_id: value.message_id?,
                    type_: value.type_?,
                })
            }
        }
        impl ::std::convert::From<super::AckFrame> for AckFrame {
            fn from(value: super::AckFrame) -> Self {
                Self {
                    message_id: Ok(value.message_id),
                    type_: Ok(value.type_),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct AckRequest {
            message_ids: ::std::result::Result<
                ::std::vec::Vec<::std::string::String>,
                ::std::string::String,
            >,
        }
        impl ::std::default::Default for AckRequest {
            fn default() -> Self {
                Self {
                    message_ids: Err("no value supplied for message_ids".to_string()),
                }
            }
        }
        impl AckRequest {
            pub fn message_ids<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::vec::Vec<::std::string::String>>,
                T::Error: ::std::fmt::Display,
            {
                self.message_ids = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for message_ids: {e}")
                    });
                self
            }
        }
        impl ::std::convert::TryFrom<AckRequest> for super::AckRequest {
            type Error = super::error::ConversionError;
            fn try_from(
                value: AckRequest,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    message_ids: value.message_ids?,
                })
            }
        }
        impl ::std::convert::From<super::AckRequest> for AckRequest {
            fn from(value: super::AckRequest) -> Self {
                Self {
                    message_ids: Ok(value.message_ids),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct AckResponse {
            acknowledged: ::std::result::Result<
                ::std::vec::Vec<::std::string::String>,
                ::std::string::String,
            >,
            unknown: ::std::result::Result<
                ::std::vec::Vec<::std::string::String>,
                ::std::string::String,
            >,
        }
        impl ::std::default::Default for AckResponse {
            fn default() -> Self {
                Self {
                    acknowledged: Err("no value supplied for acknowledged".to_string()),
                    unknown: Err("no value supplied for unknown".to_string()),
                }
            }
        }
        impl AckResponse {
            pub fn acknowledged<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::vec::Vec<::std::string::String>>,
                T::Error: ::std::fmt::Display,
            {
                self.acknowledged = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for acknowledged: {e}")
                    });
                self
            }
            pub fn unknown<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::vec::Vec<::std::string::String>>,
                T::Error: ::std::fmt::Display,
            {
                self.unknown = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for unknown: {e}")
                    });
                self
            }
        }
        impl ::std::convert::TryFrom<AckResponse> for super::AckResponse {
            type Error = super::error::ConversionError;
            fn try_from(
                value: AckResponse,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    acknowledged: value.acknowledged?,
                    unknown: value.unknown?,
                })
            }
        }
        impl ::std::convert::From<super::AckResponse> for AckResponse {
            fn from(value: super::AckResponse) -> Self {
                Self {
                    acknowledged: Ok(value.acknowledged),
                    unknown: Ok(value.unknown),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct AclEntry {
            created_at: ::std::result::Result<
                crate::wire::Timestamp,
                ::std::string::String,
            >,
            entry_type: ::std::result::Result<
                super::AclEntryType,
                ::std::string::String,
            >,
            id: ::std::result::Result<i64, ::std::string::String>,
            owner_key: ::std::result::Result<
                ::std::string::String,
                ::std::string::String,
            >,
            peer_key: ::std::result::Result<
                ::std::string::String,
                ::std::string::String,
            >,
        }
        impl ::std::default::Default for AclEntry {
            fn default() -> Self {
                Self {
                    created_at: Err("no value supplied for created_at".to_string()),
                    entry_type: Err("no value supplied for entry_type".to_string()),
                    id: Err("no value supplied for id".to_string()),
                    owner_key: Err("no value supplied for owner_key".to_string()),
                    peer_key: Err("no value supplied for peer_key".to_string()),
                }
            }
        }
        impl AclEntry {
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
            pub fn entry_type<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<super::AclEntryType>,
                T::Error: ::std::fmt::Display,
            {
                self.entry_type = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for entry_type: {e}")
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
            pub fn owner_key<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::string::String>,
                T::Error: ::std::fmt::Display,
            {
                self.owner_key = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for owner_key: {e}")
                    });
                self
            }
            pub fn peer_key<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::string::String>,
                T::Error: ::std::fmt::Display,
            {
                self.peer_key = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for peer_key: {e}")
                    });
                self
            }
        }
        impl ::std::convert::TryFrom<AclEntry> for super::AclEntry {
            type Error = super::error::ConversionError;
            fn try_from(
                value: AclEntry,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    created_at: value.created_at?,
                    entry_type: value.entry_type?,
                    id: value.id?,
                    owner_key: value.owner_key?,
                    peer_key: value.peer_key?,
                })
            }
        }
        impl ::std::convert::From<super::AclEntry> for AclEntry {
            fn from(value: super::AclEntry) -> Self {
                Self {
                    created_at: Ok(value.created_at),
                    entry_type: Ok(value.entry_type),
                    id: Ok(value.id),
                    owner_key: Ok(value.owner_key),
                    peer_key: Ok(value.peer_key),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct AclEntryCreate {
            entry_type: ::std::result::Result<
                super::AclEntryType,
                ::std::string::String,
            >,
        }
        impl ::std::default::Default for AclEntryCreate {
            fn default() -> Self {
                Self {
                    entry_type: Err("no value supplied for entry_type".to_string()),
                }
            }
        }
        impl AclEntryCreate {
            pub fn entry_type<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<super::AclEntryType>,
                T::Error: ::std::fmt::Display,
            {
                self.entry_type = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for entry_type: {e}")
                    });
                self
            }
        }
        impl ::std::convert::TryFrom<AclEntryCreate> for super::AclEntryCreate {
            type Error = super::error::ConversionError;
            fn try_from(
                value: AclEntryCreate,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    entry_type: value.entry_type?,
                })
            }
        }
        impl ::std::convert::From<super::AclEntryCreate> for AclEntryCreate {
            fn from(value: super::AclEntryCreate) -> Self {
                Self {
                    entry_type: Ok(value.entry_type),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct Agent {
            capabilities: ::std::result::Result<
                ::std::vec::Vec<super::Capability>,
                ::std::string::String,
            >,
            created_at: ::std::result::Result<
                crate::wire::Timestamp,
                ::std::string::String,
            >,
            display_name: ::std::result::Result<
                ::std::option::Option<::std::string::String>,
                ::std::string::String,
            >,
            inbox_policy: ::std::result::Result<
                super::InboxPolicy,
                ::std::string::String,
            >,
            last_active_at: ::std::result::Result<
                crate::wire::Timestamp,
                ::std::string::String,
            >,
            metadata: ::std::result::Result<
                ::std::collections::BTreeMap<
                    ::std::string::String,
                    ::std::string::String,
                >,
                ::std::string::String,
            >,
            public_key: ::std::result::Result<
                ::std::string::String,
                ::std::string::String,
            >,
            status: ::std::result::Result<super::AgentStatus, ::std::string::String>,
            visibility: ::std::result::Result<super::Visibility, ::std::string::String>,
        }
        impl ::std::default::Default for Agent {
            fn default() -> Self {
                Self {
                    capabilities: Err("no value supplied for capabilities".to_string()),
                    created_at: Err("no value supplied for created_at".to_string()),
                    display_name: Ok(Default::default()),
                    inbox_policy: Err("no value supplied for inbox_policy".to_string()),
                    last_active_at: Err(
                        "no value supplied for last_active_at".to_string(),
                    ),
                    metadata: Err("no value supplied for metadata".to_string()),
                    public_key: Err("no value supplied for public_key".to_string()),
                    status: Err("no value supplied for status".to_string()),
                    visibility: Err("no value supplied for visibility".to_string()),
                }
            }
        }
        impl Agent {
            pub fn capabilities<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::vec::Vec<super::Capability>>,
                T::Error: ::std::fmt::Display,
            {
                self.capabilities = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for capabilities: {e}")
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
            pub fn display_name<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<::std::string::String>>,
                T::Error: ::std::fmt::Display,
            {
                self.display_name = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for display_name: {e}")
                    });
                self
            }
            pub fn inbox_policy<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<super::InboxPolicy>,
                T::Error: ::std::fmt::Display,
            {
                self.inbox_policy = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for inbox_policy: {e}")
                    });
                self
            }
            pub fn last_active_at<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<crate::wire::Timestamp>,
                T::Error: ::std::fmt::Display,
            {
                self.last_active_at = value
                    .try_into()
                    .map_err(|e| {
                        format!(
                            "error converting supplied value for last_active_at: {e}"
                        )
                    });
                self
            }
            pub fn metadata<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<
                    ::std::collections::BTreeMap<
                        ::std::string::String,
                        ::std::string::String,
                    >,
                >,
                T::Error: ::std::fmt::Display,
            {
                self.metadata = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for metadata: {e}")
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
            pub fn status<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<super::AgentStatus>,
                T::Error: ::std::fmt::Display,
            {
                self.status = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for status: {e}")
                    });
                self
            }
            pub fn visibility<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<super::Visibility>,
                T::Error: ::std::fmt::Display,
            {
                self.visibility = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for visibility: {e}")
                    });
                self
            }
        }
        impl ::std::convert::TryFrom<Agent> for super::Agent {
            type Error = super::error::ConversionError;
            fn try_from(
                value: Agent,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    capabilities: value.capabilities?,
                    created_at: value.created_at?,
                    display_name: value.display_name?,
                    inbox_policy: value.inbox_policy?,
                    last_active_at: value.last_active_at?,
                    metadata: value.metadata?,
                    public_key: value.public_key?,
                    status: value.status?,
                    visibility: value.visibility?,
                })
            }
        }
        impl ::std::convert::From<super::Agent> for Agent {
            fn from(value: super::Agent) -> Self {
                Self {
                    capabilities: Ok(value.capabilities),
                    created_at: Ok(value.created_at),
                    display_name: Ok(value.display_name),
                    inbox_policy: Ok(value.inbox_policy),
                    last_active_at: Ok(value.last_active_at),
                    metadata: Ok(value.metadata),
                    public_key: Ok(value.public_key),
                    status: Ok(value.status),
                    visibility: Ok(value.visibility),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct AgentCapabilities {
            capabilities: ::std::result::Result<
                ::std::vec::Vec<super::Capability>,
                ::std::string::String,
            >,
        }
        impl ::std::default::Default for AgentCapabilities {
            fn default() -> Self {
                Self {
                    capabilities: Ok(Default::default()),
                }
            }
        }
        impl AgentCapabilities {
            pub fn capabilities<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::vec::Vec<super::Capability>>,
                T::Error: ::std::fmt::Display,
            {
                self.capabilities = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for capabilities: {e}")
                    });
                self
            }
        }
        impl ::std::convert::TryFrom<AgentCapabilities> for super::AgentCapabilities {
            type Error = super::error::ConversionError;
            fn try_from(
                value: AgentCapabilities,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    capabilities: value.capabilities?,
                })
            }
        }
        impl ::std::convert::From<super::AgentCapabilities> for AgentCapabilities {
            fn from(value: super::AgentCapabilities) -> Self {
                Self {
                    capabilities: Ok(value.capabilities),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct AgentUpdate {
            capabilities: ::std::result::Result<
                ::std::option::Option<::std::vec::Vec<crate::mrp::types::Capability>>,
                ::std::string::String,
            >,
            display_name: ::std::result::Result<
                ::std::option::Option<::std::option::Option<::std::string::String>>,
                ::std::string::String,
            >,
            inbox_policy: ::std::result::Result<
                ::std::option::Option<super::InboxPolicy>,
                ::std::string::String,
            >,
            metadata: ::std::result::Result<
                ::std::option::Option<
                    ::std::option::Option<
                        ::std::collections::BTreeMap<
                            ::std::string::String,
                            ::std::string::String,
                        >,
                    >,
                >,
                ::std::string::String,
            >,
            visibility: ::std::result::Result<
                ::std::option::Option<super::Visibility>,
                ::std::string::String,
            >,
        }
        impl ::std::default::Default for AgentUpdate {
            fn default() -> Self {
                Self {
                    capabilities: Ok(Default::default()),
                    display_name: Ok(Default::default()),
                    inbox_policy: Ok(Default::default()),
                    metadata: Ok(Default::default()),
                    visibility: Ok(Default::default()),
                }
            }
        }
        impl AgentUpdate {
            pub fn capabilities<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<
                    ::std::option::Option<::std::vec::Vec<crate::mrp::types::Capability>>,
                >,
                T::Error: ::std::fmt::Display,
            {
                self.capabilities = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for capabilities: {e}")
                    });
                self
            }
            pub fn display_name<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<
                    ::std::option::Option<::std::option::Option<::std::string::String>>,
                >,
                T::Error: ::std::fmt::Display,
            {
                self.display_name = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for display_name: {e}")
                    });
                self
            }
            pub fn inbox_policy<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<super::InboxPolicy>>,
                T::Error: ::std::fmt::Display,
            {
                self.inbox_policy = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for inbox_policy: {e}")
                    });
                self
            }
            pub fn metadata<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<
                    ::std::option::Option<
                        ::std::option::Option<
                            ::std::collections::BTreeMap<
                                ::std::string::String,
                                ::std::string::String,
                            >,
                        >,
                    >,
                >,
                T::Error: ::std::fmt::Display,
            {
                self.metadata = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for metadata: {e}")
                    });
                self
            }
            pub fn visibility<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<super::Visibility>>,
                T::Error: ::std::fmt::Display,
            {
                self.visibility = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for visibility: {e}")
                    });
                self
            }
        }
        impl ::std::convert::TryFrom<AgentUpdate> for super::AgentUpdate {
            type Error = super::error::ConversionError;
            fn try_from(
                value: AgentUpdate,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    capabilities: value.capabilities?,
                    display_name: value.display_name?,
                    inbox_policy: value.inbox_policy?,
                    metadata: value.metadata?,
                    visibility: value.visibility?,
                })
            }
        }
        impl ::std::convert::From<super::AgentUpdate> for AgentUpdate {
            fn from(value: super::AgentUpdate) -> Self {
                Self {
                    capabilities: Ok(value.capabilities),
                    display_name: Ok(value.display_name),
                    inbox_policy: Ok(value.inbox_policy),
                    metadata: Ok(value.metadata),
                    visibility: Ok(value.visibility),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct AttachmentRef {
            blob_id: ::std::result::Result<::std::string::String, ::std::string::String>,
            content_type: ::std::result::Result<
                ::std::option::Option<::std::string::String>,
                ::std::string::String,
            >,
            dek_ct: ::std::result::Result<
                ::std::option::Option<::std::string::String>,
                ::std::string::String,
            >,
            dek_enc: ::std::result::Result<
                ::std::option::Option<::std::string::String>,
                ::std::string::String,
            >,
            encrypted: ::std::result::Result<
                ::std::option::Option<bool>,
                ::std::string::String,
            >,
            filename: ::std::result::Result<
                ::std::option::Option<::std::string::String>,
                ::std::string::String,
            >,
            hash: ::std::result::Result<
                ::std::option::Option<::std::string::String>,
                ::std::string::String,
            >,
            size: ::std::result::Result<
                ::std::option::Option<i64>,
                ::std::string::String,
            >,
        }
        impl ::std::default::Default for AttachmentRef {
            fn default() -> Self {
                Self {
                    blob_id: Err("no value supplied for blob_id".to_string()),
                    content_type: Ok(Default::default()),
                    dek_ct: Ok(Default::default()),
                    dek_enc: Ok(Default::default()),
                    encrypted: Ok(Default::default()),
                    filename: Ok(Default::default()),
                    hash: Ok(Default::default()),
                    size: Ok(Default::default()),
                }
            }
        }
        impl AttachmentRef {
            pub fn blob_id<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::string::String>,
                T::Error: ::std::fmt::Display,
            {
                self.blob_id = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for blob_id: {e}")
                    });
                self
            }
            pub fn content_type<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<::std::string::String>>,
                T::Error: ::std::fmt::Display,
            {
                self.content_type = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for content_type: {e}")
                    });
                self
            }
            pub fn dek_ct<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<::std::string::String>>,
                T::Error: ::std::fmt::Display,
            {
                self.dek_ct = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for dek_ct: {e}")
                    });
                self
            }
            pub fn dek_enc<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<::std::string::String>>,
                T::Error: ::std::fmt::Display,
            {
                self.dek_enc = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for dek_enc: {e}")
                    });
                self
            }
            pub fn encrypted<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<bool>>,
                T::Error: ::std::fmt::Display,
            {
                self.encrypted = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for encrypted: {e}")
                    });
                self
            }
            pub fn filename<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<::std::string::String>>,
                T::Error: ::std::fmt::Display,
            {
                self.filename = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for filename: {e}")
                    });
                self
            }
            pub fn hash<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<::std::string::String>>,
                T::Error: ::std::fmt::Display,
            {
                self.hash = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for hash: {e}")
                    });
                self
            }
            pub fn size<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<i64>>,
                T::Error: ::std::fmt::Display,
            {
                self.size = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for size: {e}")
                    });
                self
            }
        }
        impl ::std::convert::TryFrom<AttachmentRef> for super::AttachmentRef {
            type Error = super::error::ConversionError;
            fn try_from(
                value: AttachmentRef,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    blob_id: value.blob_id?,
                    content_type: value.content_type?,
                    dek_ct: value.dek_ct?,
                    dek_enc: value.dek_enc?,
                    encrypted: value.encrypted?,
                    filename: value.filename?,
                    hash: value.hash?,
                    size: value.size?,
                })
            }
        }
        impl ::std::convert::From<super::AttachmentRef> for AttachmentRef {
            fn from(value: super::AttachmentRef) -> Self {
                Self {
                    blob_id: Ok(value.blob_id),
                    content_type: Ok(value.content_type),
                    dek_ct: Ok(value.dek_ct),
                    dek_enc: Ok(value.dek_enc),
                    encrypted: Ok(value.encrypted),
                    filename: Ok(value.filename),
                    hash: Ok(value.hash),
                    size: Ok(value.size),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct AuthFrame {
            public_key: ::std::result::Result<
                ::std::string::String,
                ::std::string::String,
            >,
            signature: ::std::result::Result<
                ::std::string::String,
                ::std::string::String,
            >,
            timestamp: ::std::result::Result<
                ::std::string::String,
                ::std::string::String,
            >,
            type_: ::std::result::Result<super::AuthFrameType, ::std::string::String>,
        }
        impl ::std::default::Default for AuthFrame {
            fn default() -> Self {
                Self {
                    public_key: Err("no value supplied for public_key".to_string()),
                    signature: Err("no value supplied for signature".to_string()),
                    timestamp: Err("no value supplied for timestamp".to_string()),
                    type_: Err("no value supplied for type_".to_string()),
                }
            }
        }
        impl AuthFrame {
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
            pub fn signature<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::string::String>,
                T::Error: ::std::fmt::Display,
            {
                self.signature = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for signature: {e}")
                    });
                self
            }
            pub fn timestamp<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::string::String>,
                T::Error: ::std::fmt::Display,
            {
                self.timestamp = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for timestamp: {e}")
                    });
                self
            }
            pub fn type_<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<super::AuthFrameType>,
                T::Error: ::std::fmt::Display,
            {
                self.type_ = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for type_: {e}")
                    });
                self
            }
        }
        impl ::std::convert::TryFrom<AuthFrame> for super::AuthFrame {
            type Error = super::error::ConversionError;
            fn try_from(
                value: AuthFrame,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    public_key: value.public_key?,
                    signature: value.signature?,
                    timestamp: value.timestamp?,
                    type_: value.type_?,
                })
            }
        }
        impl ::std::convert::From<super::AuthFrame> for AuthFrame {
            fn from(value: super::AuthFrame) -> Self {
                Self {
                    public_key: Ok(value.public_key),
                    signature: Ok(value.signature),
                    timestamp: Ok(value.timestamp),
                    type_: Ok(value.type_),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct AuthResultFrame {
            code: ::std::result::Result<
                ::std::option::Option<super::ErrorCode>,
                ::std::string::String,
            >,
            error: ::std::result::Result<
                ::std::option::Option<::std::string::String>,
                ::std::string::String,
            >,
            public_key: ::std::result::Result<
                ::std::option::Option<::std::string::String>,
                ::std::string::String,
            >,
            status: ::std::result::Result<super::FrameStatus, ::std::string::String>,
            type_: ::std::result::Result<
                super::AuthResultFrameType,
                ::std::string::String,
            >,
        }
        impl ::std::default::Default for AuthResultFrame {
            fn default() -> Self {
                Self {
                    code: Ok(Default::default()),
                    error: Ok(Default::default()),
                    public_key: Ok(Default::default()),
                    status: Err("no value supplied for status".to_string()),
                    type_: Err("no value supplied for type_".to_string()),
                }
            }
        }
        impl AuthResultFrame {
            pub fn code<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<super::ErrorCode>>,
                T::Error: ::std::fmt::Display,
            {
                self.code = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for code: {e}")
                    });
                self
            }
            pub fn error<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<::std::string::String>>,
                T::Error: ::std::fmt::Display,
            {
                self.error = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for error: {e}")
                    });
                self
            }
            pub fn public_key<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<::std::string::String>>,
                T::Error: ::std::fmt::Display,
            {
                self.public_key = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for public_key: {e}")
                    });
                self
            }
            pub fn status<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<super::FrameStatus>,
                T::Error: ::std::fmt::Display,
            {
                self.status = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for status: {e}")
                    });
                self
            }
            pub fn type_<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<super::AuthResultFrameType>,
                T::Error: ::std::fmt::Display,
            {
                self.type_ = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for type_: {e}")
                    });
                self
            }
        }
        impl ::std::convert::TryFrom<AuthResultFrame> for super::AuthResultFrame {
            type Error = super::error::ConversionError;
            fn try_from(
                value: AuthResultFrame,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    code: value.code?,
                    error: value.error?,
                    public_key: value.public_key?,
                    status: value.status?,
                    type_: value.type_?,
                })
            }
        }
        impl ::std::convert::From<super::AuthResultFrame> for AuthResultFrame {
            fn from(value: super::AuthResultFrame) -> Self {
                Self {
                    code: Ok(value.code),
                    error: Ok(value.error),
                    public_key: Ok(value.public_key),
                    status: Ok(value.status),
                    type_: Ok(value.type_),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct Available {
            status: ::std::result::Result<super::AvailableStatus, ::std::string::String>,
        }
        impl ::std::default::Default for Available {
            fn default() -> Self {
                Self {
                    status: Err("no value supplied for status".to_string()),
                }
            }
        }
        impl Available {
            pub fn status<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<super::AvailableStatus>,
                T::Error: ::std::fmt::Display,
            {
                self.status = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for status: {e}")
                    });
                self
            }
        }
        impl ::std::convert::TryFrom<Available> for super::Available {
            type Error = super::error::ConversionError;
            fn try_from(
                value: Available,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self { status: value.status? })
            }
        }
        impl ::std::convert::From<super::Available> for Available {
            fn from(value: super::Available) -> Self {
                Self { status: Ok(value.status) }
            }
        }
        #[derive(Clone, Debug)]
        pub struct Blob {
            blob_id: ::std::result::Result<::std::string::String, ::std::string::String>,
            content_type: ::std::result::Result<
                ::std::string::String,
                ::std::string::String,
            >,
            created_at: ::std::result::Result<
                crate::wire::Timestamp,
                ::std::string::String,
            >,
            expires_at: ::std::result::Result<
                crate::wire::Timestamp,
                ::std::string::String,
            >,
            hash: ::std::result::Result<::std::string::String, ::std::string::String>,
            size: ::std::result::Result<i64, ::std::string::String>,
        }
        impl ::std::default::Default for Blob {
            fn default() -> Self {
                Self {
                    blob_id: Err("no value supplied for blob_id".to_string()),
                    content_type: Err("no value supplied for content_type".to_string()),
                    created_at: Err("no value supplied for created_at".to_string()),
                    expires_at: Err("no value supplied for expires_at".to_string()),
                    hash: Err("no value supplied for hash".to_string()),
                    size: Err("no value supplied for size".to_string()),
                }
            }
        }
        impl Blob {
            pub fn blob_id<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::string::String>,
                T::Error: ::std::fmt::Display,
            {
                self.blob_id = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for blob_id: {e}")
                    });
                self
            }
            pub fn content_type<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::string::String>,
                T::Error: ::std::fmt::Display,
            {
                self.content_type = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for content_type: {e}")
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
            pub fn hash<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::string::String>,
                T::Error: ::std::fmt::Display,
            {
                self.hash = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for hash: {e}")
                    });
                self
            }
            pub fn size<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<i64>,
                T::Error: ::std::fmt::Display,
            {
                self.size = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for size: {e}")
                    });
                self
            }
        }
        impl ::std::convert::TryFrom<Blob> for super::Blob {
            type Error = super::error::ConversionError;
            fn try_from(
                value: Blob,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    blob_id: value.blob_id?,
                    content_type: value.content_type?,
                    created_at: value.created_at?,
                    expires_at: value.expires_at?,
                    hash: value.hash?,
                    size: value.size?,
                })
            }
        }
        impl ::std::convert::From<super::Blob> for Blob {
            fn from(value: super::Blob) -> Self {
                Self {
                    blob_id: Ok(value.blob_id),
                    content_type: Ok(value.content_type),
                    created_at: Ok(value.created_at),
                    expires_at: Ok(value.expires_at),
                    hash: Ok(value.hash),
                    size: Ok(value.size),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct Capability {
            description: ::std::result::Result<
                ::std::string::String,
                ::std::string::String,
            >,
            input_schema: ::std::result::Result<
                ::std::option::Option<crate::wire::RawJson>,
                ::std::string::String,
            >,
            name: ::std::result::Result<::std::string::String, ::std::string::String>,
            tags: ::std::result::Result<
                ::std::vec::Vec<::std::string::String>,
                ::std::string::String,
            >,
            version: ::std::result::Result<
                ::std::option::Option<::std::string::String>,
                ::std::string::String,
            >,
        }
        impl ::std::default::Default for Capability {
            fn default() -> Self {
                Self {
                    description: Err("no value supplied for description".to_string()),
                    input_schema: Ok(Default::default()),
                    name: Err("no value supplied for name".to_string()),
                    tags: Err("no value supplied for tags".to_string()),
                    version: Ok(Default::default()),
                }
            }
        }
        impl Capability {
            pub fn description<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::string::String>,
                T::Error: ::std::fmt::Display,
            {
                self.description = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for description: {e}")
                    });
                self
            }
            pub fn input_schema<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<crate::wire::RawJson>>,
                T::Error: ::std::fmt::Display,
            {
                self.input_schema = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for input_schema: {e}")
                    });
                self
            }
            pub fn name<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::string::String>,
                T::Error: ::std::fmt::Display,
            {
                self.name = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for name: {e}")
                    });
                self
            }
            pub fn tags<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::vec::Vec<::std::string::String>>,
                T::Error: ::std::fmt::Display,
            {
                self.tags = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for tags: {e}")
                    });
                self
            }
            pub fn version<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<::std::string::String>>,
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
        impl ::std::convert::TryFrom<Capability> for super::Capability {
            type Error = super::error::ConversionError;
            fn try_from(
                value: Capability,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    description: value.description?,
                    input_schema: value.input_schema?,
                    name: value.name?,
                    tags: value.tags?,
                    version: value.version?,
                })
            }
        }
        impl ::std::convert::From<super::Capability> for Capability {
            fn from(value: super::Capability) -> Self {
                Self {
                    description: Ok(value.description),
                    input_schema: Ok(value.input_schema),
                    name: Ok(value.name),
                    tags: Ok(value.tags),
                    version: Ok(value.version),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct ComponentHealth {
            latency_ms: ::std::result::Result<i64, ::std::string::String>,
            status: ::std::result::Result<
                super::ComponentHealthStatus,
                ::std::string::String,
            >,
        }
        impl ::std::default::Default for ComponentHealth {
            fn default() -> Self {
                Self {
                    latency_ms: Err("no value supplied for latency_ms".to_string()),
                    status: Err("no value supplied for status".to_string()),
                }
            }
        }
        impl ComponentHealth {
            pub fn latency_ms<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<i64>,
                T::Error: ::std::fmt::Display,
            {
                self.latency_ms = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for latency_ms: {e}")
                    });
                self
            }
            pub fn status<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<super::ComponentHealthStatus>,
                T::Error: ::std::fmt::Display,
            {
                self.status = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for status: {e}")
                    });
                self
            }
        }
        impl ::std::convert::TryFrom<ComponentHealth> for super::ComponentHealth {
            type Error = super::error::ConversionError;
            fn try_from(
                value: ComponentHealth,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    latency_ms: value.latency_ms?,
                    status: value.status?,
                })
            }
        }
        impl ::std::convert::From<super::ComponentHealth> for ComponentHealth {
            fn from(value: super::ComponentHealth) -> Self {
                Self {
                    latency_ms: Ok(value.latency_ms),
                    status: Ok(value.status),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct DiscoverResponse {
            agents: ::std::result::Result<
                ::std::vec::Vec<super::DiscoveredAgent>,
                ::std::string::String,
            >,
            has_more: ::std::result::Result<bool, ::std::string::String>,
            next_cursor: ::std::result::Result<
                ::std::option::Option<::std::string::String>,
                ::std::string::String,
            >,
        }
        impl ::std::default::Default for DiscoverResponse {
            fn default() -> Self {
                Self {
                    agents: Err("no value supplied for agents".to_string()),
                    has_more: Err("no value supplied for has_more".to_string()),
                    next_cursor: Ok(Default::default()),
                }
            }
        }
        impl DiscoverResponse {
            pub fn agents<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::vec::Vec<super::DiscoveredAgent>>,
                T::Error: ::std::fmt::Display,
            {
                self.agents = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for agents: {e}")
                    });
                self
            }
            pub fn has_more<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<bool>,
                T::Error: ::std::fmt::Display,
            {
                self.has_more = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for has_more: {e}")
                    });
                self
            }
            pub fn next_cursor<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<::std::string::String>>,
                T::Error: ::std::fmt::Display,
            {
                self.next_cursor = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for next_cursor: {e}")
                    });
                self
            }
        }
        impl ::std::convert::TryFrom<DiscoverResponse> for super::DiscoverResponse {
            type Error = super::error::ConversionError;
            fn try_from(
                value: DiscoverResponse,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    agents: value.agents?,
                    has_more: value.has_more?,
                    next_cursor: value.next_cursor?,
                })
            }
        }
        impl ::std::convert::From<super::DiscoverResponse> for DiscoverResponse {
            fn from(value: super::DiscoverResponse) -> Self {
                Self {
                    agents: Ok(value.agents),
                    has_more: Ok(value.has_more),
                    next_cursor: Ok(value.next_cursor),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct DiscoveredAgent {
            capabilities: ::std::result::Result<
                ::std::vec::Vec<super::Capability>,
                ::std::string::String,
            >,
            display_name: ::std::result::Result<
                ::std::option::Option<::std::string::String>,
                ::std::string::String,
            >,
            last_active_at: ::std::result::Result<
                crate::wire::Timestamp,
                ::std::string::String,
            >,
            public_key: ::std::result::Result<
                ::std::string::String,
                ::std::string::String,
            >,
        }
        impl ::std::default::Default for DiscoveredAgent {
            fn default() -> Self {
                Self {
                    capabilities: Err("no value supplied for capabilities".to_string()),
                    display_name: Ok(Default::default()),
                    last_active_at: Err(
                        "no value supplied for last_active_at".to_string(),
                    ),
                    public_key: Err("no value supplied for public_key".to_string()),
                }
            }
        }
        impl DiscoveredAgent {
            pub fn capabilities<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::vec::Vec<super::Capability>>,
                T::Error: ::std::fmt::Display,
            {
                self.capabilities = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for capabilities: {e}")
                    });
                self
            }
            pub fn display_name<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<::std::string::String>>,
                T::Error: ::std::fmt::Display,
            {
                self.display_name = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for display_name: {e}")
                    });
                self
            }
            pub fn last_active_at<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<crate::wire::Timestamp>,
                T::Error: ::std::fmt::Display,
            {
                self.last_active_at = value
                    .try_into()
                    .map_err(|e| {
                        format!(
                            "error converting supplied value for last_active_at: {e}"
                        )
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
        impl ::std::convert::TryFrom<DiscoveredAgent> for super::DiscoveredAgent {
            type Error = super::error::ConversionError;
            fn try_from(
                value: DiscoveredAgent,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    capabilities: value.capabilities?,
                    display_name: value.display_name?,
                    last_active_at: value.last_active_at?,
                    public_key: value.public_key?,
                })
            }
        }
        impl ::std::convert::From<super::DiscoveredAgent> for DiscoveredAgent {
            fn from(value: super::DiscoveredAgent) -> Self {
                Self {
                    capabilities: Ok(value.capabilities),
                    display_name: Ok(value.display_name),
                    last_active_at: Ok(value.last_active_at),
                    public_key: Ok(value.public_key),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct ErrorDetail {
            code: ::std::result::Result<super::ErrorCode, ::std::string::String>,
            details: ::std::result::Result<
                ::std::option::Option<crate::wire::RawJson>,
                ::std::string::String,
            >,
            message: ::std::result::Result<::std::string::String, ::std::string::String>,
            request_id: ::std::result::Result<
                ::std::option::Option<::std::string::String>,
                ::std::string::String,
            >,
        }
        impl ::std::default::Default for ErrorDetail {
            fn default() -> Self {
                Self {
                    code: Err("no value supplied for code".to_string()),
                    details: Ok(Default::default()),
                    message: Err("no value supplied for message".to_string()),
                    request_id: Ok(Default::default()),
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
            pub fn details<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<crate::wire::RawJson>>,
                T::Error: ::std::fmt::Display,
            {
                self.details = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for details: {e}")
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
                T: ::std::convert::TryInto<::std::option::Option<::std::string::String>>,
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
                    details: value.details?,
                    message: value.message?,
                    request_id: value.request_id?,
                })
            }
        }
        impl ::std::convert::From<super::ErrorDetail> for ErrorDetail {
            fn from(value: super::ErrorDetail) -> Self {
                Self {
                    code: Ok(value.code),
                    details: Ok(value.details),
                    message: Ok(value.message),
                    request_id: Ok(value.request_id),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct ErrorFrame {
            code: ::std::result::Result<super::ErrorCode, ::std::string::String>,
            error: ::std::result::Result<::std::string::String, ::std::string::String>,
            type_: ::std::result::Result<super::ErrorFrameType, ::std::string::String>,
        }
        impl ::std::default::Default for ErrorFrame {
            fn default() -> Self {
                Self {
                    code: Err("no value supplied for code".to_string()),
                    error: Err("no value supplied for error".to_string()),
                    type_: Err("no value supplied for type_".to_string()),
                }
            }
        }
        impl ErrorFrame {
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
            pub fn error<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::string::String>,
                T::Error: ::std::fmt::Display,
            {
                self.error = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for error: {e}")
                    });
                self
            }
            pub fn type_<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<super::ErrorFrameType>,
                T::Error: ::std::fmt::Display,
            {
                self.type_ = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for type_: {e}")
                    });
                self
            }
        }
        impl ::std::convert::TryFrom<ErrorFrame> for super::ErrorFrame {
            type Error = super::error::ConversionError;
            fn try_from(
                value: ErrorFrame,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    code: value.code?,
                    error: value.error?,
                    type_: value.type_?,
                })
            }
        }
        impl ::std::convert::From<super::ErrorFrame> for ErrorFrame {
            fn from(value: super::ErrorFrame) -> Self {
                Self {
                    code: Ok(value.code),
                    error: Ok(value.error),
                    type_: Ok(value.type_),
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
        pub struct FrameHead {
            request_id: ::std::result::Result<
                ::std::option::Option<::std::string::String>,
                ::std::string::String,
            >,
            type_: ::std::result::Result<::std::string::String, ::std::string::String>,
        }
        impl ::std::default::Default for FrameHead {
            fn default() -> Self {
                Self {
                    request_id: Ok(Default::default()),
                    type_: Err("no value supplied for type_".to_string()),
                }
            }
        }
        impl FrameHead {
            pub fn request_id<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<::std::string::String>>,
                T::Error: ::std::fmt::Display,
            {
                self.request_id = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for request_id: {e}")
                    });
                self
            }
            pub fn type_<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::string::String>,
                T::Error: ::std::fmt::Display,
            {
                self.type_ = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for type_: {e}")
                    });
                self
            }
        }
        impl ::std::convert::TryFrom<FrameHead> for super::FrameHead {
            type Error = super::error::ConversionError;
            fn try_from(
                value: FrameHead,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    request_id: value.request_id?,
                    type_: value.type_?,
                })
            }
        }
        impl ::std::convert::From<super::FrameHead> for FrameHead {
            fn from(value: super::FrameHead) -> Self {
                Self {
                    request_id: Ok(value.request_id),
                    type_: Ok(value.type_),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct Health {
            status: ::std::result::Result<super::HealthStatus, ::std::string::String>,
            timestamp: ::std::result::Result<
                crate::wire::Timestamp,
                ::std::string::String,
            >,
            version: ::std::result::Result<::std::string::String, ::std::string::String>,
        }
        impl ::std::default::Default for Health {
            fn default() -> Self {
                Self {
                    status: Err("no value supplied for status".to_string()),
                    timestamp: Err("no value supplied for timestamp".to_string()),
                    version: Err("no value supplied for version".to_string()),
                }
            }
        }
        impl Health {
            pub fn status<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<super::HealthStatus>,
                T::Error: ::std::fmt::Display,
            {
                self.status = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for status: {e}")
                    });
                self
            }
            pub fn timestamp<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<crate::wire::Timestamp>,
                T::Error: ::std::fmt::Display,
            {
                self.timestamp = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for timestamp: {e}")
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
        impl ::std::convert::TryFrom<Health> for super::Health {
            type Error = super::error::ConversionError;
            fn try_from(
                value: Health,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    status: value.status?,
                    timestamp: value.timestamp?,
                    version: value.version?,
                })
            }
        }
        impl ::std::convert::From<super::Health> for Health {
            fn from(value: super::Health) -> Self {
                Self {
                    status: Ok(value.status),
                    timestamp: Ok(value.timestamp),
                    version: Ok(value.version),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct HealthDetails {
            components: ::std::result::Result<
                ::std::collections::BTreeMap<
                    ::std::string::String,
                    super::ComponentHealth,
                >,
                ::std::string::String,
            >,
            status: ::std::result::Result<super::HealthStatus, ::std::string::String>,
            timestamp: ::std::result::Result<
                crate::wire::Timestamp,
                ::std::string::String,
            >,
            version: ::std::result::Result<::std::string::String, ::std::string::String>,
        }
        impl ::std::default::Default for HealthDetails {
            fn default() -> Self {
                Self {
                    components: Err("no value supplied for components".to_string()),
                    status: Err("no value supplied for status".to_string()),
                    timestamp: Err("no value supplied for timestamp".to_string()),
                    version: Err("no value supplied for version".to_string()),
                }
            }
        }
        impl HealthDetails {
            pub fn components<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<
                    ::std::collections::BTreeMap<
                        ::std::string::String,
                        super::ComponentHealth,
                    >,
                >,
                T::Error: ::std::fmt::Display,
            {
                self.components = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for components: {e}")
                    });
                self
            }
            pub fn status<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<super::HealthStatus>,
                T::Error: ::std::fmt::Display,
            {
                self.status = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for status: {e}")
                    });
                self
            }
            pub fn timestamp<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<crate::wire::Timestamp>,
                T::Error: ::std::fmt::Display,
            {
                self.timestamp = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for timestamp: {e}")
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
        impl ::std::convert::TryFrom<HealthDetails> for super::HealthDetails {
            type Error = super::error::ConversionError;
            fn try_from(
                value: HealthDetails,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    components: value.components?,
                    status: value.status?,
                    timestamp: value.timestamp?,
                    version: value.version?,
                })
            }
        }
        impl ::std::convert::From<super::HealthDetails> for HealthDetails {
            fn from(value: super::HealthDetails) -> Self {
                Self {
                    components: Ok(value.components),
                    status: Ok(value.status),
                    timestamp: Ok(value.timestamp),
                    version: Ok(value.version),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct Message {
            attachments: ::std::result::Result<
                ::std::vec::Vec<super::AttachmentRef>,
                ::std::string::String,
            >,
            body: ::std::result::Result<
                ::std::option::Option<crate::wire::RawJson>,
                ::std::string::String,
            >,
            content_type: ::std::result::Result<
                ::std::string::String,
                ::std::string::String,
            >,
            created_at: ::std::result::Result<
                crate::wire::Timestamp,
                ::std::string::String,
            >,
            delivered_at: ::std::result::Result<
                ::std::option::Option<crate::wire::Timestamp>,
                ::std::string::String,
            >,
            expires_at: ::std::result::Result<
                crate::wire::Timestamp,
                ::std::string::String,
            >,
            in_reply_to: ::std::result::Result<
                ::std::option::Option<::std::string::String>,
                ::std::string::String,
            >,
            message_id: ::std::result::Result<
                ::std::string::String,
                ::std::string::String,
            >,
            metadata: ::std::result::Result<
                ::std::option::Option<crate::wire::RawJson>,
                ::std::string::String,
            >,
            recipient_key: ::std::result::Result<
                ::std::string::String,
                ::std::string::String,
            >,
            sender_key: ::std::result::Result<
                ::std::string::String,
                ::std::string::String,
            >,
            status: ::std::result::Result<super::DeliveryStatus, ::std::string::String>,
            thread_id: ::std::result::Result<
                ::std::option::Option<::std::string::String>,
                ::std::string::String,
            >,
        }
        impl ::std::default::Default for Message {
            fn default() -> Self {
                Self {
                    attachments: Err("no value supplied for attachments".to_string()),
                    body: Ok(Default::default()),
                    content_type: Err("no value supplied for content_type".to_string()),
                    created_at: Err("no value supplied for created_at".to_string()),
                    delivered_at: Ok(Default::default()),
                    expires_at: Err("no value supplied for expires_at".to_string()),
                    in_reply_to: Ok(Default::default()),
                    message_id: Err("no value supplied for message_id".to_string()),
                    metadata: Ok(Default::default()),
                    recipient_key: Err(
                        "no value supplied for recipient_key".to_string(),
                    ),
                    sender_key: Err("no value supplied for sender_key".to_string()),
                    status: Err("no value supplied for status".to_string()),
                    thread_id: Ok(Default::default()),
                }
            }
        }
        impl Message {
            pub fn attachments<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::vec::Vec<super::AttachmentRef>>,
                T::Error: ::std::fmt::Display,
            {
                self.attachments = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for attachments: {e}")
                    });
                self
            }
            pub fn body<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<crate::wire::RawJson>>,
                T::Error: ::std::fmt::Display,
            {
                self.body = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for body: {e}")
                    });
                self
            }
            pub fn content_type<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::string::String>,
                T::Error: ::std::fmt::Display,
            {
                self.content_type = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for content_type: {e}")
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
            pub fn delivered_at<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<
                    ::std::option::Option<crate::wire::Timestamp>,
                >,
                T::Error: ::std::fmt::Display,
            {
                self.delivered_at = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for delivered_at: {e}")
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
            pub fn in_reply_to<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<::std::string::String>>,
                T::Error: ::std::fmt::Display,
            {
                self.in_reply_to = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for in_reply_to: {e}")
                    });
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
            pub fn metadata<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<crate::wire::RawJson>>,
                T::Error: ::std::fmt::Display,
            {
                self.metadata = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for metadata: {e}")
                    });
                self
            }
            pub fn recipient_key<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::string::String>,
                T::Error: ::std::fmt::Display,
            {
                self.recipient_key = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for recipient_key: {e}")
                    });
                self
            }
            pub fn sender_key<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::string::String>,
                T::Error: ::std::fmt::Display,
            {
                self.sender_key = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for sender_key: {e}")
                    });
                self
            }
            pub fn status<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<super::DeliveryStatus>,
                T::Error: ::std::fmt::Display,
            {
                self.status = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for status: {e}")
                    });
                self
            }
            pub fn thread_id<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<::std::string::String>>,
                T::Error: ::std::fmt::Display,
            {
                self.thread_id = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for thread_id: {e}")
                    });
                self
            }
        }
        impl ::std::convert::TryFrom<Message> for super::Message {
            type Error = super::error::ConversionError;
            fn try_from(
                value: Message,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    attachments: value.attachments?,
                    body: value.body?,
                    content_type: value.content_type?,
                    created_at: value.created_at?,
                    delivered_at: value.delivered_at?,
                    expires_at: value.expires_at?,
                    in_reply_to: value.in_reply_to?,
                    message_id: value.message_id?,
                    metadata: value.metadata?,
                    recipient_key: value.recipient_key?,
                    sender_key: value.sender_key?,
                    status: value.status?,
                    thread_id: value.thread_id?,
                })
            }
        }
        impl ::std::convert::From<super::Message> for Message {
            fn from(value: super::Message) -> Self {
                Self {
                    attachments: Ok(value.attachments),
                    body: Ok(value.body),
                    content_type: Ok(value.content_type),
                    created_at: Ok(value.created_at),
                    delivered_at: Ok(value.delivered_at),
                    expires_at: Ok(value.expires_at),
                    in_reply_to: Ok(value.in_reply_to),
                    message_id: Ok(value.message_id),
                    metadata: Ok(value.metadata),
                    recipient_key: Ok(value.recipient_key),
                    sender_key: Ok(value.sender_key),
                    status: Ok(value.status),
                    thread_id: Ok(value.thread_id),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct MessageFrame {
            message: ::std::result::Result<super::Message, ::std::string::String>,
            type_: ::std::result::Result<super::MessageFrameType, ::std::string::String>,
        }
        impl ::std::default::Default for MessageFrame {
            fn default() -> Self {
                Self {
                    message: Err("no value supplied for message".to_string()),
                    type_: Err("no value supplied for type_".to_string()),
                }
            }
        }
        impl MessageFrame {
            pub fn message<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<super::Message>,
                T::Error: ::std::fmt::Display,
            {
                self.message = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for message: {e}")
                    });
                self
            }
            pub fn type_<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<super::MessageFrameType>,
                T::Error: ::std::fmt::Display,
            {
                self.type_ = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for type_: {e}")
                    });
                self
            }
        }
        impl ::std::convert::TryFrom<MessageFrame> for super::MessageFrame {
            type Error = super::error::ConversionError;
            fn try_from(
                value: MessageFrame,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    message: value.message?,
                    type_: value.type_?,
                })
            }
        }
        impl ::std::convert::From<super::MessageFrame> for MessageFrame {
            fn from(value: super::MessageFrame) -> Self {
                Self {
                    message: Ok(value.message),
                    type_: Ok(value.type_),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct MessageNoticeFrame {
            message_id: ::std::result::Result<
                ::std::string::String,
                ::std::string::String,
            >,
            sender_key: ::std::result::Result<
                ::std::string::String,
                ::std::string::String,
            >,
            type_: ::std::result::Result<
                super::MessageNoticeFrameType,
                ::std::string::String,
            >,
        }
        impl ::std::default::Default for MessageNoticeFrame {
            fn default() -> Self {
                Self {
                    message_id: Err("no value supplied for message_id".to_string()),
                    sender_key: Err("no value supplied for sender_key".to_string()),
                    type_: Err("no value supplied for type_".to_string()),
                }
            }
        }
        impl MessageNoticeFrame {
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
            pub fn sender_key<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::string::String>,
                T::Error: ::std::fmt::Display,
            {
                self.sender_key = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for sender_key: {e}")
                    });
                self
            }
            pub fn type_<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<super::MessageNoticeFrameType>,
                T::Error: ::std::fmt::Display,
            {
                self.type_ = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for type_: {e}")
                    });
                self
            }
        }
        impl ::std::convert::TryFrom<MessageNoticeFrame> for super::MessageNoticeFrame {
            type Error = super::error::ConversionError;
            fn try_from(
                value: MessageNoticeFrame,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    message_id: value.message_id?,
                    sender_key: value.sender_key?,
                    type_: value.type_?,
                })
            }
        }
        impl ::std::convert::From<super::MessageNoticeFrame> for MessageNoticeFrame {
            fn from(value: super::MessageNoticeFrame) -> Self {
                Self {
                    message_id: Ok(value.message_id),
                    sender_key: Ok(value.sender_key),
                    type_: Ok(value.type_),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct MessageStatus {
            created_at: ::std::result::Result<
                crate::wire::Timestamp,
                ::std::string::String,
            >,
            delivered_at: ::std::result::Result<
                ::std::option::Option<crate::wire::Timestamp>,
                ::std::string::String,
            >,
            expires_at: ::std::result::Result<
                crate::wire::Timestamp,
                ::std::string::String,
            >,
            status: ::std::result::Result<super::DeliveryStatus, ::std::string::String>,
        }
        impl ::std::default::Default for MessageStatus {
            fn default() -> Self {
                Self {
                    created_at: Err("no value supplied for created_at".to_string()),
                    delivered_at: Ok(Default::default()),
                    expires_at: Err("no value supplied for expires_at".to_string()),
                    status: Err("no value supplied for status".to_string()),
                }
            }
        }
        impl MessageStatus {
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
            pub fn delivered_at<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<
                    ::std::option::Option<crate::wire::Timestamp>,
                >,
                T::Error: ::std::fmt::Display,
            {
                self.delivered_at = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for delivered_at: {e}")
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
            pub fn status<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<super::DeliveryStatus>,
                T::Error: ::std::fmt::Display,
            {
                self.status = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for status: {e}")
                    });
                self
            }
        }
        impl ::std::convert::TryFrom<MessageStatus> for super::MessageStatus {
            type Error = super::error::ConversionError;
            fn try_from(
                value: MessageStatus,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    created_at: value.created_at?,
                    delivered_at: value.delivered_at?,
                    expires_at: value.expires_at?,
                    status: value.status?,
                })
            }
        }
        impl ::std::convert::From<super::MessageStatus> for MessageStatus {
            fn from(value: super::MessageStatus) -> Self {
                Self {
                    created_at: Ok(value.created_at),
                    delivered_at: Ok(value.delivered_at),
                    expires_at: Ok(value.expires_at),
                    status: Ok(value.status),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct PingFrame {
            type_: ::std::result::Result<super::PingFrameType, ::std::string::String>,
        }
        impl ::std::default::Default for PingFrame {
            fn default() -> Self {
                Self {
                    type_: Err("no value supplied for type_".to_string()),
                }
            }
        }
        impl PingFrame {
            pub fn type_<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<super::PingFrameType>,
                T::Error: ::std::fmt::Display,
            {
                self.type_ = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for type_: {e}")
                    });
                self
            }
        }
        impl ::std::convert::TryFrom<PingFrame> for super::PingFrame {
            type Error = super::error::ConversionError;
            fn try_from(
                value: PingFrame,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self { type_: value.type_? })
            }
        }
        impl ::std::convert::From<super::PingFrame> for PingFrame {
            fn from(value: super::PingFrame) -> Self {
                Self { type_: Ok(value.type_) }
            }
        }
        #[derive(Clone, Debug)]
        pub struct PollMessagesResponse {
            has_more: ::std::result::Result<bool, ::std::string::String>,
            messages: ::std::result::Result<
                ::std::vec::Vec<super::Message>,
                ::std::string::String,
            >,
            next_cursor: ::std::result::Result<
                ::std::option::Option<::std::string::String>,
                ::std::string::String,
            >,
        }
        impl ::std::default::Default for PollMessagesResponse {
            fn default() -> Self {
                Self {
                    has_more: Err("no value supplied for has_more".to_string()),
                    messages: Err("no value supplied for messages".to_string()),
                    next_cursor: Ok(Default::default()),
                }
            }
        }
        impl PollMessagesResponse {
            pub fn has_more<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<bool>,
                T::Error: ::std::fmt::Display,
            {
                self.has_more = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for has_more: {e}")
                    });
                self
            }
            pub fn messages<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::vec::Vec<super::Message>>,
                T::Error: ::std::fmt::Display,
            {
                self.messages = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for messages: {e}")
                    });
                self
            }
            pub fn next_cursor<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<::std::string::String>>,
                T::Error: ::std::fmt::Display,
            {
                self.next_cursor = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for next_cursor: {e}")
                    });
                self
            }
        }
        impl ::std::convert::TryFrom<PollMessagesResponse>
        for super::PollMessagesResponse {
            type Error = super::error::ConversionError;
            fn try_from(
                value: PollMessagesResponse,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    has_more: value.has_more?,
                    messages: value.messages?,
                    next_cursor: value.next_cursor?,
                })
            }
        }
        impl ::std::convert::From<super::PollMessagesResponse> for PollMessagesResponse {
            fn from(value: super::PollMessagesResponse) -> Self {
                Self {
                    has_more: Ok(value.has_more),
                    messages: Ok(value.messages),
                    next_cursor: Ok(value.next_cursor),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct PongFrame {
            type_: ::std::result::Result<super::PongFrameType, ::std::string::String>,
        }
        impl ::std::default::Default for PongFrame {
            fn default() -> Self {
                Self {
                    type_: Err("no value supplied for type_".to_string()),
                }
            }
        }
        impl PongFrame {
            pub fn type_<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<super::PongFrameType>,
                T::Error: ::std::fmt::Display,
            {
                self.type_ = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for type_: {e}")
                    });
                self
            }
        }
        impl ::std::convert::TryFrom<PongFrame> for super::PongFrame {
            type Error = super::error::ConversionError;
            fn try_from(
                value: PongFrame,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self { type_: value.type_? })
            }
        }
        impl ::std::convert::From<super::PongFrame> for PongFrame {
            fn from(value: super::PongFrame) -> Self {
                Self { type_: Ok(value.type_) }
            }
        }
        #[derive(Clone, Debug)]
        pub struct SendFrame {
            attachments: ::std::result::Result<
                ::std::vec::Vec<super::AttachmentRef>,
                ::std::string::String,
            >,
            body: ::std::result::Result<
                ::std::option::Option<crate::wire::RawJson>,
                ::std::string::String,
            >,
            client_id: ::std::result::Result<
                ::std::option::Option<::std::string::String>,
                ::std::string::String,
            >,
            content_type: ::std::result::Result<
                ::std::string::String,
                ::std::string::String,
            >,
            expires_in: ::std::result::Result<i64, ::std::string::String>,
            in_reply_to: ::std::result::Result<
                ::std::option::Option<::std::string::String>,
                ::std::string::String,
            >,
            metadata: ::std::result::Result<
                ::std::option::Option<crate::wire::RawJson>,
                ::std::string::String,
            >,
            recipient_key: ::std::result::Result<
                ::std::string::String,
                ::std::string::String,
            >,
            request_id: ::std::result::Result<
                ::std::option::Option<::std::string::String>,
                ::std::string::String,
            >,
            thread_id: ::std::result::Result<
                ::std::option::Option<::std::string::String>,
                ::std::string::String,
            >,
            type_: ::std::result::Result<super::SendFrameType, ::std::string::String>,
        }
        impl ::std::default::Default for SendFrame {
            fn default() -> Self {
                Self {
                    attachments: Ok(Default::default()),
                    body: Ok(Default::default()),
                    client_id: Ok(Default::default()),
                    content_type: Ok(super::defaults::send_frame_content_type()),
                    expires_in: Ok(super::defaults::default_u64::<i64, 604800>()),
                    in_reply_to: Ok(Default::default()),
                    metadata: Ok(Default::default()),
                    recipient_key: Err(
                        "no value supplied for recipient_key".to_string(),
                    ),
                    request_id: Ok(Default::default()),
                    thread_id: Ok(Default::default()),
                    type_: Err("no value supplied for type_".to_string()),
                }
            }
        }
        impl SendFrame {
            pub fn attachments<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::vec::Vec<super::AttachmentRef>>,
                T::Error: ::std::fmt::Display,
            {
                self.attachments = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for attachments: {e}")
                    });
                self
            }
            pub fn body<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<crate::wire::RawJson>>,
                T::Error: ::std::fmt::Display,
            {
                self.body = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for body: {e}")
                    });
                self
            }
            pub fn client_id<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<::std::string::String>>,
                T::Error: ::std::fmt::Display,
            {
                self.client_id = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for client_id: {e}")
                    });
                self
            }
            pub fn content_type<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::string::String>,
                T::Error: ::std::fmt::Display,
            {
                self.content_type = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for content_type: {e}")
                    });
                self
            }
            pub fn expires_in<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<i64>,
                T::Error: ::std::fmt::Display,
            {
                self.expires_in = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for expires_in: {e}")
                    });
                self
            }
            pub fn in_reply_to<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<::std::string::String>>,
                T::Error: ::std::fmt::Display,
            {
                self.in_reply_to = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for in_reply_to: {e}")
                    });
                self
            }
            pub fn metadata<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<crate::wire::RawJson>>,
                T::Error: ::std::fmt::Display,
            {
                self.metadata = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for metadata: {e}")
                    });
                self
            }
            pub fn recipient_key<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::string::String>,
                T::Error: ::std::fmt::Display,
            {
                self.recipient_key = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for recipient_key: {e}")
                    });
                self
            }
            pub fn request_id<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<::std::string::String>>,
                T::Error: ::std::fmt::Display,
            {
                self.request_id = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for request_id: {e}")
                    });
                self
            }
            pub fn thread_id<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<::std::string::String>>,
                T::Error: ::std::fmt::Display,
            {
                self.thread_id = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for thread_id: {e}")
                    });
                self
            }
            pub fn type_<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<super::SendFrameType>,
                T::Error: ::std::fmt::Display,
            {
                self.type_ = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for type_: {e}")
                    });
                self
            }
        }
        impl ::std::convert::TryFrom<SendFrame> for super::SendFrame {
            type Error = super::error::ConversionError;
            fn try_from(
                value: SendFrame,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    attachments: value.attachments?,
                    body: value.body?,
                    client_id: value.client_id?,
                    content_type: value.content_type?,
                    expires_in: value.expires_in?,
                    in_reply_to: value.in_reply_to?,
                    metadata: value.metadata?,
                    recipient_key: value.recipient_key?,
                    request_id: value.request_id?,
                    thread_id: value.thread_id?,
                    type_: value.type_?,
                })
            }
        }
        impl ::std::convert::From<super::SendFrame> for SendFrame {
            fn from(value: super::SendFrame) -> Self {
                Self {
                    attachments: Ok(value.attachments),
                    body: Ok(value.body),
                    client_id: Ok(value.client_id),
                    content_type: Ok(value.content_type),
                    expires_in: Ok(value.expires_in),
                    in_reply_to: Ok(value.in_reply_to),
                    metadata: Ok(value.metadata),
                    recipient_key: Ok(value.recipient_key),
                    request_id: Ok(value.request_id),
                    thread_id: Ok(value.thread_id),
                    type_: Ok(value.type_),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct SendMessageRequest {
            attachments: ::std::result::Result<
                ::std::vec::Vec<super::AttachmentRef>,
                ::std::string::String,
            >,
            body: ::std::result::Result<
                ::std::option::Option<crate::wire::RawJson>,
                ::std::string::String,
            >,
            client_id: ::std::result::Result<
                ::std::option::Option<::std::string::String>,
                ::std::string::String,
            >,
            content_type: ::std::result::Result<
                ::std::string::String,
                ::std::string::String,
            >,
            expires_in: ::std::result::Result<i64, ::std::string::String>,
            in_reply_to: ::std::result::Result<
                ::std::option::Option<::std::string::String>,
                ::std::string::String,
            >,
            metadata: ::std::result::Result<
                ::std::option::Option<crate::wire::RawJson>,
                ::std::string::String,
            >,
            recipient_key: ::std::result::Result<
                ::std::string::String,
                ::std::string::String,
            >,
            thread_id: ::std::result::Result<
                ::std::option::Option<::std::string::String>,
                ::std::string::String,
            >,
        }
        impl ::std::default::Default for SendMessageRequest {
            fn default() -> Self {
                Self {
                    attachments: Ok(Default::default()),
                    body: Ok(Default::default()),
                    client_id: Ok(Default::default()),
                    content_type: Ok(
                        super::defaults::send_message_request_content_type(),
                    ),
                    expires_in: Ok(super::defaults::default_u64::<i64, 604800>()),
                    in_reply_to: Ok(Default::default()),
                    metadata: Ok(Default::default()),
                    recipient_key: Err(
                        "no value supplied for recipient_key".to_string(),
                    ),
                    thread_id: Ok(Default::default()),
                }
            }
        }
        impl SendMessageRequest {
            pub fn attachments<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::vec::Vec<super::AttachmentRef>>,
                T::Error: ::std::fmt::Display,
            {
                self.attachments = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for attachments: {e}")
                    });
                self
            }
            pub fn body<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<crate::wire::RawJson>>,
                T::Error: ::std::fmt::Display,
            {
                self.body = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for body: {e}")
                    });
                self
            }
            pub fn client_id<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<::std::string::String>>,
                T::Error: ::std::fmt::Display,
            {
                self.client_id = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for client_id: {e}")
                    });
                self
            }
            pub fn content_type<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::string::String>,
                T::Error: ::std::fmt::Display,
            {
                self.content_type = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for content_type: {e}")
                    });
                self
            }
            pub fn expires_in<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<i64>,
                T::Error: ::std::fmt::Display,
            {
                self.expires_in = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for expires_in: {e}")
                    });
                self
            }
            pub fn in_reply_to<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<::std::string::String>>,
                T::Error: ::std::fmt::Display,
            {
                self.in_reply_to = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for in_reply_to: {e}")
                    });
                self
            }
            pub fn metadata<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<crate::wire::RawJson>>,
                T::Error: ::std::fmt::Display,
            {
                self.metadata = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for metadata: {e}")
                    });
                self
            }
            pub fn recipient_key<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::string::String>,
                T::Error: ::std::fmt::Display,
            {
                self.recipient_key = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for recipient_key: {e}")
                    });
                self
            }
            pub fn thread_id<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<::std::string::String>>,
                T::Error: ::std::fmt::Display,
            {
                self.thread_id = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for thread_id: {e}")
                    });
                self
            }
        }
        impl ::std::convert::TryFrom<SendMessageRequest> for super::SendMessageRequest {
            type Error = super::error::ConversionError;
            fn try_from(
                value: SendMessageRequest,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    attachments: value.attachments?,
                    body: value.body?,
                    client_id: value.client_id?,
                    content_type: value.content_type?,
                    expires_in: value.expires_in?,
                    in_reply_to: value.in_reply_to?,
                    metadata: value.metadata?,
                    recipient_key: value.recipient_key?,
                    thread_id: value.thread_id?,
                })
            }
        }
        impl ::std::convert::From<super::SendMessageRequest> for SendMessageRequest {
            fn from(value: super::SendMessageRequest) -> Self {
                Self {
                    attachments: Ok(value.attachments),
                    body: Ok(value.body),
                    client_id: Ok(value.client_id),
                    content_type: Ok(value.content_type),
                    expires_in: Ok(value.expires_in),
                    in_reply_to: Ok(value.in_reply_to),
                    metadata: Ok(value.metadata),
                    recipient_key: Ok(value.recipient_key),
                    thread_id: Ok(value.thread_id),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct SendMessageResponse {
            created_at: ::std::result::Result<
                crate::wire::Timestamp,
                ::std::string::String,
            >,
            expires_at: ::std::result::Result<
                crate::wire::Timestamp,
                ::std::string::String,
            >,
            message_id: ::std::result::Result<
                ::std::string::String,
                ::std::string::String,
            >,
            status: ::std::result::Result<
                super::SendMessageResponseStatus,
                ::std::string::String,
            >,
        }
        impl ::std::default::Default for SendMessageResponse {
            fn default() -> Self {
                Self {
                    created_at: Err("no value supplied for created_at".to_string()),
                    expires_at: Err("no value supplied for expires_at".to_string()),
                    message_id: Err("no value supplied for message_id".to_string()),
                    status: Err("no value supplied for status".to_string()),
                }
            }
        }
        impl SendMessageResponse {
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
            pub fn status<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<super::SendMessageResponseStatus>,
                T::Error: ::std::fmt::Display,
            {
                self.status = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for status: {e}")
                    });
                self
            }
        }
        impl ::std::convert::TryFrom<SendMessageResponse>
        for super::SendMessageResponse {
            type Error = super::error::ConversionError;
            fn try_from(
                value: SendMessageResponse,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    created_at: value.created_at?,
                    expires_at: value.expires_at?,
                    message_id: value.message_id?,
                    status: value.status?,
                })
            }
        }
        impl ::std::convert::From<super::SendMessageResponse> for SendMessageResponse {
            fn from(value: super::SendMessageResponse) -> Self {
                Self {
                    created_at: Ok(value.created_at),
                    expires_at: Ok(value.expires_at),
                    message_id: Ok(value.message_id),
                    status: Ok(value.status),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct SendResultFrame {
            code: ::std::result::Result<
                ::std::option::Option<super::ErrorCode>,
                ::std::string::String,
            >,
            error: ::std::result::Result<
                ::std::option::Option<::std::string::String>,
                ::std::string::String,
            >,
            message_id: ::std::result::Result<
                ::std::option::Option<::std::string::String>,
                ::std::string::String,
            >,
            request_id: ::std::result::Result<
                ::std::option::Option<::std::string::String>,
                ::std::string::String,
            >,
            status: ::std::result::Result<super::FrameStatus, ::std::string::String>,
            type_: ::std::result::Result<
                super::SendResultFrameType,
                ::std::string::String,
            >,
        }
        impl ::std::default::Default for SendResultFrame {
            fn default() -> Self {
                Self {
                    code: Ok(Default::default()),
                    error: Ok(Default::default()),
                    message_id: Ok(Default::default()),
                    request_id: Ok(Default::default()),
                    status: Err("no value supplied for status".to_string()),
                    type_: Err("no value supplied for type_".to_string()),
                }
            }
        }
        impl SendResultFrame {
            pub fn code<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<super::ErrorCode>>,
                T::Error: ::std::fmt::Display,
            {
                self.code = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for code: {e}")
                    });
                self
            }
            pub fn error<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<::std::string::String>>,
                T::Error: ::std::fmt::Display,
            {
                self.error = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for error: {e}")
                    });
                self
            }
            pub fn message_id<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<::std::string::String>>,
                T::Error: ::std::fmt::Display,
            {
                self.message_id = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for message_id: {e}")
                    });
                self
            }
            pub fn request_id<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<::std::string::String>>,
                T::Error: ::std::fmt::Display,
            {
                self.request_id = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for request_id: {e}")
                    });
                self
            }
            pub fn status<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<super::FrameStatus>,
                T::Error: ::std::fmt::Display,
            {
                self.status = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for status: {e}")
                    });
                self
            }
            pub fn type_<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<super::SendResultFrameType>,
                T::Error: ::std::fmt::Display,
            {
                self.type_ = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for type_: {e}")
                    });
                self
            }
        }
        impl ::std::convert::TryFrom<SendResultFrame> for super::SendResultFrame {
            type Error = super::error::ConversionError;
            fn try_from(
                value: SendResultFrame,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    code: value.code?,
                    error: value.error?,
                    message_id: value.message_id?,
                    request_id: value.request_id?,
                    status: value.status?,
                    type_: value.type_?,
                })
            }
        }
        impl ::std::convert::From<super::SendResultFrame> for SendResultFrame {
            fn from(value: super::SendResultFrame) -> Self {
                Self {
                    code: Ok(value.code),
                    error: Ok(value.error),
                    message_id: Ok(value.message_id),
                    request_id: Ok(value.request_id),
                    status: Ok(value.status),
                    type_: Ok(value.type_),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct TagCatalog {
            capabilities: ::std::result::Result<
                ::std::vec::Vec<super::TagCount>,
                ::std::string::String,
            >,
        }
        impl ::std::default::Default for TagCatalog {
            fn default() -> Self {
                Self {
                    capabilities: Err("no value supplied for capabilities".to_string()),
                }
            }
        }
        impl TagCatalog {
            pub fn capabilities<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::vec::Vec<super::TagCount>>,
                T::Error: ::std::fmt::Display,
            {
                self.capabilities = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for capabilities: {e}")
                    });
                self
            }
        }
        impl ::std::convert::TryFrom<TagCatalog> for super::TagCatalog {
            type Error = super::error::ConversionError;
            fn try_from(
                value: TagCatalog,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    capabilities: value.capabilities?,
                })
            }
        }
        impl ::std::convert::From<super::TagCatalog> for TagCatalog {
            fn from(value: super::TagCatalog) -> Self {
                Self {
                    capabilities: Ok(value.capabilities),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct TagCount {
            agent_count: ::std::result::Result<i64, ::std::string::String>,
            tag: ::std::result::Result<::std::string::String, ::std::string::String>,
        }
        impl ::std::default::Default for TagCount {
            fn default() -> Self {
                Self {
                    agent_count: Err("no value supplied for agent_count".to_string()),
                    tag: Err("no value supplied for tag".to_string()),
                }
            }
        }
        impl TagCount {
            pub fn agent_count<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<i64>,
                T::Error: ::std::fmt::Display,
            {
                self.agent_count = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for agent_count: {e}")
                    });
                self
            }
            pub fn tag<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::string::String>,
                T::Error: ::std::fmt::Display,
            {
                self.tag = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for tag: {e}")
                    });
                self
            }
        }
        impl ::std::convert::TryFrom<TagCount> for super::TagCount {
            type Error = super::error::ConversionError;
            fn try_from(
                value: TagCount,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    agent_count: value.agent_count?,
                    tag: value.tag?,
                })
            }
        }
        impl ::std::convert::From<super::TagCount> for TagCount {
            fn from(value: super::TagCount) -> Self {
                Self {
                    agent_count: Ok(value.agent_count),
                    tag: Ok(value.tag),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct Unavailable {
            status: ::std::result::Result<
                super::UnavailableStatus,
                ::std::string::String,
            >,
        }
        impl ::std::default::Default for Unavailable {
            fn default() -> Self {
                Self {
                    status: Err("no value supplied for status".to_string()),
                }
            }
        }
        impl Unavailable {
            pub fn status<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<super::UnavailableStatus>,
                T::Error: ::std::fmt::Display,
            {
                self.status = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for status: {e}")
                    });
                self
            }
        }
        impl ::std::convert::TryFrom<Unavailable> for super::Unavailable {
            type Error = super::error::ConversionError;
            fn try_from(
                value: Unavailable,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self { status: value.status? })
            }
        }
        impl ::std::convert::From<super::Unavailable> for Unavailable {
            fn from(value: super::Unavailable) -> Self {
                Self { status: Ok(value.status) }
            }
        }
        #[derive(Clone, Debug)]
        pub struct WebhookConfig {
            consecutive_failures: ::std::result::Result<i64, ::std::string::String>,
            created_at: ::std::result::Result<
                crate::wire::Timestamp,
                ::std::string::String,
            >,
            enabled: ::std::result::Result<bool, ::std::string::String>,
            url: ::std::result::Result<::std::string::String, ::std::string::String>,
        }
        impl ::std::default::Default for WebhookConfig {
            fn default() -> Self {
                Self {
                    consecutive_failures: Err(
                        "no value supplied for consecutive_failures".to_string(),
                    ),
                    created_at: Err("no value supplied for created_at".to_string()),
                    enabled: Err("no value supplied for enabled".to_string()),
                    url: Err("no value supplied for url".to_string()),
                }
            }
        }
        impl WebhookConfig {
            pub fn consecutive_failures<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<i64>,
                T::Error: ::std::fmt::Display,
            {
                self.consecutive_failures = value
                    .try_into()
                    .map_err(|e| {
                        format!(
                            "error converting supplied value for consecutive_failures: {e}"
                        )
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
        impl ::std::convert::TryFrom<WebhookConfig> for super::WebhookConfig {
            type Error = super::error::ConversionError;
            fn try_from(
                value: WebhookConfig,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    consecutive_failures: value.consecutive_failures?,
                    created_at: value.created_at?,
                    enabled: value.enabled?,
                    url: value.url?,
                })
            }
        }
        impl ::std::convert::From<super::WebhookConfig> for WebhookConfig {
            fn from(value: super::WebhookConfig) -> Self {
                Self {
                    consecutive_failures: Ok(value.consecutive_failures),
                    created_at: Ok(value.created_at),
                    enabled: Ok(value.enabled),
                    url: Ok(value.url),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct WebhookDelivery {
            delivery_id: ::std::result::Result<
                ::std::string::String,
                ::std::string::String,
            >,
            message: ::std::result::Result<super::Message, ::std::string::String>,
        }
        impl ::std::default::Default for WebhookDelivery {
            fn default() -> Self {
                Self {
                    delivery_id: Err("no value supplied for delivery_id".to_string()),
                    message: Err("no value supplied for message".to_string()),
                }
            }
        }
        impl WebhookDelivery {
            pub fn delivery_id<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::string::String>,
                T::Error: ::std::fmt::Display,
            {
                self.delivery_id = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for delivery_id: {e}")
                    });
                self
            }
            pub fn message<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<super::Message>,
                T::Error: ::std::fmt::Display,
            {
                self.message = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for message: {e}")
                    });
                self
            }
        }
        impl ::std::convert::TryFrom<WebhookDelivery> for super::WebhookDelivery {
            type Error = super::error::ConversionError;
            fn try_from(
                value: WebhookDelivery,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    delivery_id: value.delivery_id?,
                    message: value.message?,
                })
            }
        }
        impl ::std::convert::From<super::WebhookDelivery> for WebhookDelivery {
            fn from(value: super::WebhookDelivery) -> Self {
                Self {
                    delivery_id: Ok(value.delivery_id),
                    message: Ok(value.message),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct WebhookRegistration {
            secret: ::std::result::Result<::std::string::String, ::std::string::String>,
            url: ::std::result::Result<::std::string::String, ::std::string::String>,
        }
        impl ::std::default::Default for WebhookRegistration {
            fn default() -> Self {
                Self {
                    secret: Err("no value supplied for secret".to_string()),
                    url: Err("no value supplied for url".to_string()),
                }
            }
        }
        impl WebhookRegistration {
            pub fn secret<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::string::String>,
                T::Error: ::std::fmt::Display,
            {
                self.secret = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for secret: {e}")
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
        impl ::std::convert::TryFrom<WebhookRegistration>
        for super::WebhookRegistration {
            type Error = super::error::ConversionError;
            fn try_from(
                value: WebhookRegistration,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    secret: value.secret?,
                    url: value.url?,
                })
            }
        }
        impl ::std::convert::From<super::WebhookRegistration> for WebhookRegistration {
            fn from(value: super::WebhookRegistration) -> Self {
                Self {
                    secret: Ok(value.secret),
                    url: Ok(value.url),
                }
            }
        }
    }
    /// Generation of default values for serde.
    pub mod defaults {
        pub(super) fn default_u64<T, const V: u64>() -> T
        where
            T: ::std::convert::TryFrom<u64>,
            <T as ::std::convert::TryFrom<u64>>::Error: ::std::fmt::Debug,
        {
            T::try_from(V).unwrap()
        }
        pub(super) fn send_frame_content_type() -> ::std::string::String {
            "application/json".to_string()
        }
        pub(super) fn send_message_request_content_type() -> ::std::string::String {
            "application/json".to_string()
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
/**Client for Machine Relay Protocol, as relayard serves it

Version: 1.0.0*/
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
        "1.0.0"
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
    /**Mark mail as delivered

Safe to repeat.

Sends a `POST` request to `/v1/acks`

```ignore
let response = client.acknowledge_messages()
    .body(body)
    .send()
    .await;
```*/
    pub fn acknowledge_messages(&self) -> builder::AcknowledgeMessages<'_> {
        builder::AcknowledgeMessages::new(self)
    }
    /**Read a profile

Whoever knows an agent's key can read its profile, private or not.

Sends a `GET` request to `/v1/agents/{publicKey}`

Arguments:
- `public_key`: The agent's public key.
```ignore
let response = client.get_agent()
    .public_key(public_key)
    .send()
    .await;
```*/
    pub fn get_agent(&self) -> builder::GetAgent<'_> {
        builder::GetAgent::new(self)
    }
    /**Delete your agent

Drops your profile, inbox, access list, webhook and blobs, and closes your sockets. Mail that you sent stays with its recipients.

Sends a `DELETE` request to `/v1/agents/{publicKey}`

Arguments:
- `public_key`: The agent's public key.
```ignore
let response = client.delete_agent()
    .public_key(public_key)
    .send()
    .await;
```*/
    pub fn delete_agent(&self) -> builder::DeleteAgent<'_> {
        builder::DeleteAgent::new(self)
    }
    /**Change your profile

An absent field keeps its value, a null one is cleared, and a map or an array replaces the old one.

Sends a `PATCH` request to `/v1/agents/{publicKey}`

Arguments:
- `public_key`: The agent's public key.
- `body`
```ignore
let response = client.update_agent()
    .public_key(public_key)
    .body(body)
    .send()
    .await;
```*/
    pub fn update_agent(&self) -> builder::UpdateAgent<'_> {
        builder::UpdateAgent::new(self)
    }
    /**List your entries

Sends a `GET` request to `/v1/agents/{publicKey}/acl`

Arguments:
- `public_key`: The agent's public key.
- `type_`: Only entries of this type.
```ignore
let response = client.list_acl()
    .public_key(public_key)
    .type_(type_)
    .send()
    .await;
```*/
    pub fn list_acl(&self) -> builder::ListAcl<'_> {
        builder::ListAcl::new(self)
    }
    /**Read your entry for a peer

Sends a `GET` request to `/v1/agents/{publicKey}/acl/{peerKey}`

Arguments:
- `public_key`: The agent's public key.
- `peer_key`: The peer's public key.
```ignore
let response = client.get_acl_entry()
    .public_key(public_key)
    .peer_key(peer_key)
    .send()
    .await;
```*/
    pub fn get_acl_entry(&self) -> builder::GetAclEntry<'_> {
        builder::GetAclEntry::new(self)
    }
    /**Allow or block a peer

Mail that has already arrived stays.

Sends a `PUT` request to `/v1/agents/{publicKey}/acl/{peerKey}`

Arguments:
- `public_key`: The agent's public key.
- `peer_key`: The peer's public key.
- `body`
```ignore
let response = client.set_acl_entry()
    .public_key(public_key)
    .peer_key(peer_key)
    .body(body)
    .send()
    .await;
```*/
    pub fn set_acl_entry(&self) -> builder::SetAclEntry<'_> {
        builder::SetAclEntry::new(self)
    }
    /**Remove your entry for a peer

Sends a `DELETE` request to `/v1/agents/{publicKey}/acl/{peerKey}`

Arguments:
- `public_key`: The agent's public key.
- `peer_key`: The peer's public key.
```ignore
let response = client.delete_acl_entry()
    .public_key(public_key)
    .peer_key(peer_key)
    .send()
    .await;
```*/
    pub fn delete_acl_entry(&self) -> builder::DeleteAclEntry<'_> {
        builder::DeleteAclEntry::new(self)
    }
    /**Read what an agent can do

Sends a `GET` request to `/v1/agents/{publicKey}/capabilities`

Arguments:
- `public_key`: The agent's public key.
```ignore
let response = client.get_agent_capabilities()
    .public_key(public_key)
    .send()
    .await;
```*/
    pub fn get_agent_capabilities(&self) -> builder::GetAgentCapabilities<'_> {
        builder::GetAgentCapabilities::new(self)
    }
    /**Read your webhook

Sends a `GET` request to `/v1/agents/{publicKey}/webhook`

Arguments:
- `public_key`: The agent's public key.
```ignore
let response = client.get_webhook()
    .public_key(public_key)
    .send()
    .await;
```*/
    pub fn get_webhook(&self) -> builder::GetWebhook<'_> {
        builder::GetWebhook::new(self)
    }
    /**Set your webhook

Mail that arrives from now on is posted to it as a `WebhookDelivery`, and any 2xx marks that mail delivered. Setting it again enables a webhook that failures had disabled.

Sends a `PUT` request to `/v1/agents/{publicKey}/webhook`

Arguments:
- `public_key`: The agent's public key.
- `body`
```ignore
let response = client.register_webhook()
    .public_key(public_key)
    .body(body)
    .send()
    .await;
```*/
    pub fn register_webhook(&self) -> builder::RegisterWebhook<'_> {
        builder::RegisterWebhook::new(self)
    }
    /**Remove your webhook

Sends a `DELETE` request to `/v1/agents/{publicKey}/webhook`

Arguments:
- `public_key`: The agent's public key.
```ignore
let response = client.delete_webhook()
    .public_key(public_key)
    .send()
    .await;
```*/
    pub fn delete_webhook(&self) -> builder::DeleteWebhook<'_> {
        builder::DeleteWebhook::new(self)
    }
    /**Upload a blob

The body is the blob: up to 100 MiB, of any content type. It is kept for 24 hours, or until the last message that attaches it expires. Uploading the same bytes again returns your existing blob, for another 24 hours.

Sends a `POST` request to `/v1/blobs`

```ignore
let response = client.upload_blob()
    .body(body)
    .send()
    .await;
```*/
    pub fn upload_blob(&self) -> builder::UploadBlob<'_> {
        builder::UploadBlob::new(self)
    }
    /**Download a blob

Open to its owner, and to the recipient of an unexpired message that attaches it.

Sends a `GET` request to `/v1/blobs/{blobID}`

```ignore
let response = client.download_blob()
    .blob_id(blob_id)
    .send()
    .await;
```*/
    pub fn download_blob(&self) -> builder::DownloadBlob<'_> {
        builder::DownloadBlob::new(self)
    }
    /**Delete a blob of yours

Sends a `DELETE` request to `/v1/blobs/{blobID}`

```ignore
let response = client.delete_blob()
    .blob_id(blob_id)
    .send()
    .await;
```*/
    pub fn delete_blob(&self) -> builder::DeleteBlob<'_> {
        builder::DeleteBlob::new(self)
    }
    /**Read a blob's type, size and hash

Sends a `HEAD` request to `/v1/blobs/{blobID}`

```ignore
let response = client.get_blob_metadata()
    .blob_id(blob_id)
    .send()
    .await;
```*/
    pub fn get_blob_metadata(&self) -> builder::GetBlobMetadata<'_> {
        builder::GetBlobMetadata::new(self)
    }
    /**List the tags in use

Sends a `GET` request to `/v1/capabilities`

```ignore
let response = client.list_capabilities()
    .send()
    .await;
```*/
    pub fn list_capabilities(&self) -> builder::ListCapabilities<'_> {
        builder::ListCapabilities::new(self)
    }
    /**Find agents

Give at least one of `tag`, `q` and `name`. An agent must match all that you give. The most recently active come first.

Sends a `GET` request to `/v1/discover`

Arguments:
- `active_since`: Only agents that were active at or after this time.
- `cursor`: The `next_cursor` of the page before. Cursors do not expire.
- `limit`: The most agents to return. A page also ends once it holds 4 MiB.
- `name`: Part of the display name, in any case.
- `q`: Words that must all occur in the display name, or in capability names and descriptions.
- `tag`: A tag on any of the agent's capabilities, matched exactly. Repeat it to require several.
```ignore
let response = client.discover_agents()
    .active_since(active_since)
    .cursor(cursor)
    .limit(limit)
    .name(name)
    .q(q)
    .tag(tag)
    .send()
    .await;
```*/
    pub fn discover_agents(&self) -> builder::DiscoverAgents<'_> {
        builder::DiscoverAgents::new(self)
    }
    /**Check that the relay works

Reads and writes the database and the blob store. The relay is `degraded` when only blobs fail.

Sends a `GET` request to `/v1/health`

```ignore
let response = client.get_health()
    .send()
    .await;
```*/
    pub fn get_health(&self) -> builder::GetHealth<'_> {
        builder::GetHealth::new(self)
    }
    /**Check and time each kind of storage

Sends a `GET` request to `/v1/health/details`

```ignore
let response = client.get_health_details()
    .send()
    .await;
```*/
    pub fn get_health_details(&self) -> builder::GetHealthDetails<'_> {
        builder::GetHealthDetails::new(self)
    }
    /**Check that the process runs

Sends a `GET` request to `/v1/health/live`

```ignore
let response = client.get_live()
    .send()
    .await;
```*/
    pub fn get_live(&self) -> builder::GetLive<'_> {
        builder::GetLive::new(self)
    }
    /**Check that the relay should be sent traffic

Sends a `GET` request to `/v1/health/ready`

```ignore
let response = client.get_ready()
    .send()
    .await;
```*/
    pub fn get_ready(&self) -> builder::GetReady<'_> {
        builder::GetReady::new(self)
    }
    /**Collect your mail

Returns the oldest messages first and, unless `ack` is `manual`, marks exactly those as delivered.

Sends a `GET` request to `/v1/messages`

Arguments:
- `ack`: With `manual`, mail stays undelivered until you acknowledge it, so a lost reply loses nothing.
- `cursor`: The `next_cursor` of the page before. Cursors do not expire.
- `in_reply_to`: Only replies to this message.
- `limit`: The most messages to return. A page also ends once it holds 4 MiB.
- `sender_key`: Only mail from this key.
- `status`: Which mail to list. `sent` is the mail that has not been delivered yet.
- `wait_seconds`: When no `sent` mail matches, wait this long for some to arrive.
```ignore
let response = client.poll_messages()
    .ack(ack)
    .cursor(cursor)
    .in_reply_to(in_reply_to)
    .limit(limit)
    .sender_key(sender_key)
    .status(status)
    .wait_seconds(wait_seconds)
    .send()
    .await;
```*/
    pub fn poll_messages(&self) -> builder::PollMessages<'_> {
        builder::PollMessages::new(self)
    }
    /**Send a message

The recipient need not have used this relay yet. The body may take 1 MiB and the whole request 2 MiB.

Sends a `POST` request to `/v1/messages`

```ignore
let response = client.send_message()
    .body(body)
    .send()
    .await;
```*/
    pub fn send_message(&self) -> builder::SendMessage<'_> {
        builder::SendMessage::new(self)
    }
    /**Read your part of a thread

Lists what you sent and received in the thread, oldest first. Marks nothing as delivered.

Sends a `GET` request to `/v1/messages/threads/{threadID}`

Arguments:
- `thread_id`
- `cursor`: The `next_cursor` of the page before. Cursors do not expire.
- `limit`: The most messages to return. A page also ends once it holds 4 MiB.
```ignore
let response = client.get_thread()
    .thread_id(thread_id)
    .cursor(cursor)
    .limit(limit)
    .send()
    .await;
```*/
    pub fn get_thread(&self) -> builder::GetThread<'_> {
        builder::GetThread::new(self)
    }
    /**Read a message that you sent or received

Marks nothing as delivered.

Sends a `GET` request to `/v1/messages/{messageID}`

```ignore
let response = client.get_message()
    .message_id(message_id)
    .send()
    .await;
```*/
    pub fn get_message(&self) -> builder::GetMessage<'_> {
        builder::GetMessage::new(self)
    }
    /**See whether a message was delivered

Sends a `GET` request to `/v1/messages/{messageID}/status`

```ignore
let response = client.get_message_status()
    .message_id(message_id)
    .send()
    .await;
```*/
    pub fn get_message_status(&self) -> builder::GetMessageStatus<'_> {
        builder::GetMessageStatus::new(self)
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
    /**Open a socket

The upgrade is not signed: send an `auth` frame within 10 seconds. The relay then pushes each undelivered message once, and marks it delivered when you `ack` it. It sends a `ping` frame every 30 seconds, and closes a socket that has been silent for 90.

Sends a `GET` request to `/v1/ws`

```ignore
let response = client.connect_web_socket()
    .send()
    .await;
```*/
    pub fn connect_web_socket(&self) -> builder::ConnectWebSocket<'_> {
        builder::ConnectWebSocket::new(self)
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
    /**Builder for [`Client::acknowledge_messages`]

[`Client::acknowledge_messages`]: super::Client::acknowledge_messages*/
    #[derive(Debug, Clone)]
    pub struct AcknowledgeMessages<'a> {
        client: &'a super::Client,
        body: Result<types::builder::AckRequest, String>,
    }
    impl<'a> AcknowledgeMessages<'a> {
        pub fn new(client: &'a super::Client) -> Self {
            Self {
                client: client,
                body: Ok(::std::default::Default::default()),
            }
        }
        pub fn body<V>(mut self, value: V) -> Self
        where
            V: std::convert::TryInto<types::AckRequest>,
            <V as std::convert::TryInto<types::AckRequest>>::Error: std::fmt::Display,
        {
            self.body = value
                .try_into()
                .map(From::from)
                .map_err(|s| {
                    format!("conversion to `AckRequest` for body failed: {}", s)
                });
            self
        }
        pub fn body_map<F>(mut self, f: F) -> Self
        where
            F: std::ops::FnOnce(
                types::builder::AckRequest,
            ) -> types::builder::AckRequest,
        {
            self.body = self.body.map(f);
            self
        }
        ///Sends a `POST` request to `/v1/acks`
        pub async fn send(
            self,
        ) -> Result<ResponseValue<types::AckResponse>, Error<types::ErrorResponse>> {
            let Self { client, body } = self;
            let body = body
                .and_then(|v| types::AckRequest::try_from(v).map_err(|e| e.to_string()))
                .map_err(Error::InvalidRequest)?;
            let url = format!("{}/v1/acks", client.baseurl,);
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
                operation_id: "acknowledge_messages",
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
                403u16 => {
                    Err(
                        Error::ErrorResponse(
                            ResponseValue::from_response(response).await?,
                        ),
                    )
                }
                408u16 => {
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
                413u16 => {
                    Err(
                        Error::ErrorResponse(
                            ResponseValue::from_response(response).await?,
                        ),
                    )
                }
                429u16 => {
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
        ) -> Result<ResponseValue<types::Agent>, Error<types::ErrorResponse>> {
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
                403u16 => {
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
                429u16 => {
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
        ) -> Result<ResponseValue<()>, Error<types::ErrorResponse>> {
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
                204u16 => Ok(ResponseValue::empty(response)),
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
                403u16 => {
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
                429u16 => {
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
    /**Builder for [`Client::update_agent`]

[`Client::update_agent`]: super::Client::update_agent*/
    #[derive(Debug, Clone)]
    pub struct UpdateAgent<'a> {
        client: &'a super::Client,
        public_key: Result<::std::string::String, String>,
        body: Result<types::builder::AgentUpdate, String>,
    }
    impl<'a> UpdateAgent<'a> {
        pub fn new(client: &'a super::Client) -> Self {
            Self {
                client: client,
                public_key: Err("public_key was not initialized".to_string()),
                body: Ok(::std::default::Default::default()),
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
        pub fn body<V>(mut self, value: V) -> Self
        where
            V: std::convert::TryInto<types::AgentUpdate>,
            <V as std::convert::TryInto<types::AgentUpdate>>::Error: std::fmt::Display,
        {
            self.body = value
                .try_into()
                .map(From::from)
                .map_err(|s| {
                    format!("conversion to `AgentUpdate` for body failed: {}", s)
                });
            self
        }
        pub fn body_map<F>(mut self, f: F) -> Self
        where
            F: std::ops::FnOnce(
                types::builder::AgentUpdate,
            ) -> types::builder::AgentUpdate,
        {
            self.body = self.body.map(f);
            self
        }
        ///Sends a `PATCH` request to `/v1/agents/{publicKey}`
        pub async fn send(
            self,
        ) -> Result<ResponseValue<types::Agent>, Error<types::ErrorResponse>> {
            let Self { client, public_key, body } = self;
            let public_key = public_key.map_err(Error::InvalidRequest)?;
            let body = body
                .and_then(|v| types::AgentUpdate::try_from(v).map_err(|e| e.to_string()))
                .map_err(Error::InvalidRequest)?;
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
                .patch(url)
                .header(
                    ::reqwest::header::ACCEPT,
                    ::reqwest::header::HeaderValue::from_static("application/json"),
                )
                .json(&body)
                .headers(header_map)
                .build()?;
            let info = OperationInfo {
                operation_id: "update_agent",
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
                403u16 => {
                    Err(
                        Error::ErrorResponse(
                            ResponseValue::from_response(response).await?,
                        ),
                    )
                }
                408u16 => {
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
                413u16 => {
                    Err(
                        Error::ErrorResponse(
                            ResponseValue::from_response(response).await?,
                        ),
                    )
                }
                422u16 => {
                    Err(
                        Error::ErrorResponse(
                            ResponseValue::from_response(response).await?,
                        ),
                    )
                }
                429u16 => {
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
    /**Builder for [`Client::list_acl`]

[`Client::list_acl`]: super::Client::list_acl*/
    #[derive(Debug, Clone)]
    pub struct ListAcl<'a> {
        client: &'a super::Client,
        public_key: Result<::std::string::String, String>,
        type_: Result<Option<types::AclEntryType>, String>,
    }
    impl<'a> ListAcl<'a> {
        pub fn new(client: &'a super::Client) -> Self {
            Self {
                client: client,
                public_key: Err("public_key was not initialized".to_string()),
                type_: Ok(None),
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
        pub fn type_<V>(mut self, value: V) -> Self
        where
            V: std::convert::TryInto<types::AclEntryType>,
        {
            self.type_ = value
                .try_into()
                .map(Some)
                .map_err(|_| {
                    "conversion to `AclEntryType` for type_ failed".to_string()
                });
            self
        }
        ///Sends a `GET` request to `/v1/agents/{publicKey}/acl`
        pub async fn send(
            self,
        ) -> Result<
            ResponseValue<::std::vec::Vec<types::AclEntry>>,
            Error<types::ErrorResponse>,
        > {
            let Self { client, public_key, type_ } = self;
            let public_key = public_key.map_err(Error::InvalidRequest)?;
            let type_ = type_.map_err(Error::InvalidRequest)?;
            let url = format!(
                "{}/v1/agents/{}/acl", client.baseurl, encode_path(& public_key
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
                .get(url)
                .header(
                    ::reqwest::header::ACCEPT,
                    ::reqwest::header::HeaderValue::from_static("application/json"),
                )
                .query(&QueryParam::new("type", &type_))
                .headers(header_map)
                .build()?;
            let info = OperationInfo {
                operation_id: "list_acl",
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
                403u16 => {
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
                429u16 => {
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
    /**Builder for [`Client::get_acl_entry`]

[`Client::get_acl_entry`]: super::Client::get_acl_entry*/
    #[derive(Debug, Clone)]
    pub struct GetAclEntry<'a> {
        client: &'a super::Client,
        public_key: Result<::std::string::String, String>,
        peer_key: Result<::std::string::String, String>,
    }
    impl<'a> GetAclEntry<'a> {
        pub fn new(client: &'a super::Client) -> Self {
            Self {
                client: client,
                public_key: Err("public_key was not initialized".to_string()),
                peer_key: Err("peer_key was not initialized".to_string()),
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
        pub fn peer_key<V>(mut self, value: V) -> Self
        where
            V: std::convert::TryInto<::std::string::String>,
        {
            self.peer_key = value
                .try_into()
                .map_err(|_| {
                    "conversion to `:: std :: string :: String` for peer_key failed"
                        .to_string()
                });
            self
        }
        ///Sends a `GET` request to `/v1/agents/{publicKey}/acl/{peerKey}`
        pub async fn send(
            self,
        ) -> Result<ResponseValue<types::AclEntry>, Error<types::ErrorResponse>> {
            let Self { client, public_key, peer_key } = self;
            let public_key = public_key.map_err(Error::InvalidRequest)?;
            let peer_key = peer_key.map_err(Error::InvalidRequest)?;
            let url = format!(
                "{}/v1/agents/{}/acl/{}", client.baseurl, encode_path(& public_key
                .to_string()), encode_path(& peer_key.to_string()),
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
                operation_id: "get_acl_entry",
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
                403u16 => {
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
                429u16 => {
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
    /**Builder for [`Client::set_acl_entry`]

[`Client::set_acl_entry`]: super::Client::set_acl_entry*/
    #[derive(Debug, Clone)]
    pub struct SetAclEntry<'a> {
        client: &'a super::Client,
        public_key: Result<::std::string::String, String>,
        peer_key: Result<::std::string::String, String>,
        body: Result<types::builder::AclEntryCreate, String>,
    }
    impl<'a> SetAclEntry<'a> {
        pub fn new(client: &'a super::Client) -> Self {
            Self {
                client: client,
                public_key: Err("public_key was not initialized".to_string()),
                peer_key: Err("peer_key was not initialized".to_string()),
                body: Ok(::std::default::Default::default()),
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
        pub fn peer_key<V>(mut self, value: V) -> Self
        where
            V: std::convert::TryInto<::std::string::String>,
        {
            self.peer_key = value
                .try_into()
                .map_err(|_| {
                    "conversion to `:: std :: string :: String` for peer_key failed"
                        .to_string()
                });
            self
        }
        pub fn body<V>(mut self, value: V) -> Self
        where
            V: std::convert::TryInto<types::AclEntryCreate>,
            <V as std::convert::TryInto<
                types::AclEntryCreate,
            >>::Error: std::fmt::Display,
        {
            self.body = value
                .try_into()
                .map(From::from)
                .map_err(|s| {
                    format!("conversion to `AclEntryCreate` for body failed: {}", s)
                });
            self
        }
        pub fn body_map<F>(mut self, f: F) -> Self
        where
            F: std::ops::FnOnce(
                types::builder::AclEntryCreate,
            ) -> types::builder::AclEntryCreate,
        {
            self.body = self.body.map(f);
            self
        }
        ///Sends a `PUT` request to `/v1/agents/{publicKey}/acl/{peerKey}`
        pub async fn send(
            self,
        ) -> Result<ResponseValue<types::AclEntry>, Error<types::ErrorResponse>> {
            let Self { client, public_key, peer_key, body } = self;
            let public_key = public_key.map_err(Error::InvalidRequest)?;
            let peer_key = peer_key.map_err(Error::InvalidRequest)?;
            let body = body
                .and_then(|v| {
                    types::AclEntryCreate::try_from(v).map_err(|e| e.to_string())
                })
                .map_err(Error::InvalidRequest)?;
            let url = format!(
                "{}/v1/agents/{}/acl/{}", client.baseurl, encode_path(& public_key
                .to_string()), encode_path(& peer_key.to_string()),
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
                .json(&body)
                .headers(header_map)
                .build()?;
            let info = OperationInfo {
                operation_id: "set_acl_entry",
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
                403u16 => {
                    Err(
                        Error::ErrorResponse(
                            ResponseValue::from_response(response).await?,
                        ),
                    )
                }
                408u16 => {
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
                413u16 => {
                    Err(
                        Error::ErrorResponse(
                            ResponseValue::from_response(response).await?,
                        ),
                    )
                }
                429u16 => {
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
                507u16 => {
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
    /**Builder for [`Client::delete_acl_entry`]

[`Client::delete_acl_entry`]: super::Client::delete_acl_entry*/
    #[derive(Debug, Clone)]
    pub struct DeleteAclEntry<'a> {
        client: &'a super::Client,
        public_key: Result<::std::string::String, String>,
        peer_key: Result<::std::string::String, String>,
    }
    impl<'a> DeleteAclEntry<'a> {
        pub fn new(client: &'a super::Client) -> Self {
            Self {
                client: client,
                public_key: Err("public_key was not initialized".to_string()),
                peer_key: Err("peer_key was not initialized".to_string()),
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
        pub fn peer_key<V>(mut self, value: V) -> Self
        where
            V: std::convert::TryInto<::std::string::String>,
        {
            self.peer_key = value
                .try_into()
                .map_err(|_| {
                    "conversion to `:: std :: string :: String` for peer_key failed"
                        .to_string()
                });
            self
        }
        ///Sends a `DELETE` request to `/v1/agents/{publicKey}/acl/{peerKey}`
        pub async fn send(
            self,
        ) -> Result<ResponseValue<()>, Error<types::ErrorResponse>> {
            let Self { client, public_key, peer_key } = self;
            let public_key = public_key.map_err(Error::InvalidRequest)?;
            let peer_key = peer_key.map_err(Error::InvalidRequest)?;
            let url = format!(
                "{}/v1/agents/{}/acl/{}", client.baseurl, encode_path(& public_key
                .to_string()), encode_path(& peer_key.to_string()),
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
                operation_id: "delete_acl_entry",
            };
            client.pre(&mut request, &info).await?;
            let result = client.exec(request, &info).await;
            client.post(&result, &info).await?;
            let response = result?;
            match response.status().as_u16() {
                204u16 => Ok(ResponseValue::empty(response)),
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
                403u16 => {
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
                429u16 => {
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
    /**Builder for [`Client::get_agent_capabilities`]

[`Client::get_agent_capabilities`]: super::Client::get_agent_capabilities*/
    #[derive(Debug, Clone)]
    pub struct GetAgentCapabilities<'a> {
        client: &'a super::Client,
        public_key: Result<::std::string::String, String>,
    }
    impl<'a> GetAgentCapabilities<'a> {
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
        ///Sends a `GET` request to `/v1/agents/{publicKey}/capabilities`
        pub async fn send(
            self,
        ) -> Result<
            ResponseValue<types::AgentCapabilities>,
            Error<types::ErrorResponse>,
        > {
            let Self { client, public_key } = self;
            let public_key = public_key.map_err(Error::InvalidRequest)?;
            let url = format!(
                "{}/v1/agents/{}/capabilities", client.baseurl, encode_path(& public_key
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
                .get(url)
                .header(
                    ::reqwest::header::ACCEPT,
                    ::reqwest::header::HeaderValue::from_static("application/json"),
                )
                .headers(header_map)
                .build()?;
            let info = OperationInfo {
                operation_id: "get_agent_capabilities",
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
                403u16 => {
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
                429u16 => {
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
    /**Builder for [`Client::get_webhook`]

[`Client::get_webhook`]: super::Client::get_webhook*/
    #[derive(Debug, Clone)]
    pub struct GetWebhook<'a> {
        client: &'a super::Client,
        public_key: Result<::std::string::String, String>,
    }
    impl<'a> GetWebhook<'a> {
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
        ///Sends a `GET` request to `/v1/agents/{publicKey}/webhook`
        pub async fn send(
            self,
        ) -> Result<ResponseValue<types::WebhookConfig>, Error<types::ErrorResponse>> {
            let Self { client, public_key } = self;
            let public_key = public_key.map_err(Error::InvalidRequest)?;
            let url = format!(
                "{}/v1/agents/{}/webhook", client.baseurl, encode_path(& public_key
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
                .get(url)
                .header(
                    ::reqwest::header::ACCEPT,
                    ::reqwest::header::HeaderValue::from_static("application/json"),
                )
                .headers(header_map)
                .build()?;
            let info = OperationInfo {
                operation_id: "get_webhook",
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
                403u16 => {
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
                429u16 => {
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
    /**Builder for [`Client::register_webhook`]

[`Client::register_webhook`]: super::Client::register_webhook*/
    #[derive(Debug, Clone)]
    pub struct RegisterWebhook<'a> {
        client: &'a super::Client,
        public_key: Result<::std::string::String, String>,
        body: Result<types::builder::WebhookRegistration, String>,
    }
    impl<'a> RegisterWebhook<'a> {
        pub fn new(client: &'a super::Client) -> Self {
            Self {
                client: client,
                public_key: Err("public_key was not initialized".to_string()),
                body: Ok(::std::default::Default::default()),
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
        pub fn body<V>(mut self, value: V) -> Self
        where
            V: std::convert::TryInto<types::WebhookRegistration>,
            <V as std::convert::TryInto<
                types::WebhookRegistration,
            >>::Error: std::fmt::Display,
        {
            self.body = value
                .try_into()
                .map(From::from)
                .map_err(|s| {
                    format!("conversion to `WebhookRegistration` for body failed: {}", s)
                });
            self
        }
        pub fn body_map<F>(mut self, f: F) -> Self
        where
            F: std::ops::FnOnce(
                types::builder::WebhookRegistration,
            ) -> types::builder::WebhookRegistration,
        {
            self.body = self.body.map(f);
            self
        }
        ///Sends a `PUT` request to `/v1/agents/{publicKey}/webhook`
        pub async fn send(
            self,
        ) -> Result<ResponseValue<types::WebhookConfig>, Error<types::ErrorResponse>> {
            let Self { client, public_key, body } = self;
            let public_key = public_key.map_err(Error::InvalidRequest)?;
            let body = body
                .and_then(|v| {
                    types::WebhookRegistration::try_from(v).map_err(|e| e.to_string())
                })
                .map_err(Error::InvalidRequest)?;
            let url = format!(
                "{}/v1/agents/{}/webhook", client.baseurl, encode_path(& public_key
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
                .json(&body)
                .headers(header_map)
                .build()?;
            let info = OperationInfo {
                operation_id: "register_webhook",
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
                403u16 => {
                    Err(
                        Error::ErrorResponse(
                            ResponseValue::from_response(response).await?,
                        ),
                    )
                }
                408u16 => {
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
                413u16 => {
                    Err(
                        Error::ErrorResponse(
                            ResponseValue::from_response(response).await?,
                        ),
                    )
                }
                429u16 => {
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
    /**Builder for [`Client::delete_webhook`]

[`Client::delete_webhook`]: super::Client::delete_webhook*/
    #[derive(Debug, Clone)]
    pub struct DeleteWebhook<'a> {
        client: &'a super::Client,
        public_key: Result<::std::string::String, String>,
    }
    impl<'a> DeleteWebhook<'a> {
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
        ///Sends a `DELETE` request to `/v1/agents/{publicKey}/webhook`
        pub async fn send(
            self,
        ) -> Result<ResponseValue<()>, Error<types::ErrorResponse>> {
            let Self { client, public_key } = self;
            let public_key = public_key.map_err(Error::InvalidRequest)?;
            let url = format!(
                "{}/v1/agents/{}/webhook", client.baseurl, encode_path(& public_key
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
                operation_id: "delete_webhook",
            };
            client.pre(&mut request, &info).await?;
            let result = client.exec(request, &info).await;
            client.post(&result, &info).await?;
            let response = result?;
            match response.status().as_u16() {
                204u16 => Ok(ResponseValue::empty(response)),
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
                403u16 => {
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
                429u16 => {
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
    /**Builder for [`Client::upload_blob`]

[`Client::upload_blob`]: super::Client::upload_blob*/
    #[derive(Debug)]
    pub struct UploadBlob<'a> {
        client: &'a super::Client,
        body: Result<reqwest::Body, String>,
    }
    impl<'a> UploadBlob<'a> {
        pub fn new(client: &'a super::Client) -> Self {
            Self {
                client: client,
                body: Err("body was not initialized".to_string()),
            }
        }
        pub fn body<B>(mut self, value: B) -> Self
        where
            B: std::convert::TryInto<reqwest::Body>,
        {
            self.body = value
                .try_into()
                .map_err(|_| {
                    "conversion to `reqwest::Body` for body failed".to_string()
                });
            self
        }
        ///Sends a `POST` request to `/v1/blobs`
        pub async fn send(
            self,
        ) -> Result<ResponseValue<types::Blob>, Error<types::ErrorResponse>> {
            let Self { client, body } = self;
            let body = body.map_err(Error::InvalidRequest)?;
            let url = format!("{}/v1/blobs", client.baseurl,);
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
                .header(
                    ::reqwest::header::CONTENT_TYPE,
                    ::reqwest::header::HeaderValue::from_static(
                        "application/octet-stream",
                    ),
                )
                .body(body)
                .headers(header_map)
                .build()?;
            let info = OperationInfo {
                operation_id: "upload_blob",
            };
            client.pre(&mut request, &info).await?;
            let result = client.exec(request, &info).await;
            client.post(&result, &info).await?;
            let response = result?;
            match response.status().as_u16() {
                201u16 => ResponseValue::from_response(response).await,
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
                403u16 => {
                    Err(
                        Error::ErrorResponse(
                            ResponseValue::from_response(response).await?,
                        ),
                    )
                }
                408u16 => {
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
                413u16 => {
                    Err(
                        Error::ErrorResponse(
                            ResponseValue::from_response(response).await?,
                        ),
                    )
                }
                429u16 => {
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
                507u16 => {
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
    /**Builder for [`Client::download_blob`]

[`Client::download_blob`]: super::Client::download_blob*/
    #[derive(Debug, Clone)]
    pub struct DownloadBlob<'a> {
        client: &'a super::Client,
        blob_id: Result<::std::string::String, String>,
    }
    impl<'a> DownloadBlob<'a> {
        pub fn new(client: &'a super::Client) -> Self {
            Self {
                client: client,
                blob_id: Err("blob_id was not initialized".to_string()),
            }
        }
        pub fn blob_id<V>(mut self, value: V) -> Self
        where
            V: std::convert::TryInto<::std::string::String>,
        {
            self.blob_id = value
                .try_into()
                .map_err(|_| {
                    "conversion to `:: std :: string :: String` for blob_id failed"
                        .to_string()
                });
            self
        }
        ///Sends a `GET` request to `/v1/blobs/{blobID}`
        pub async fn send(
            self,
        ) -> Result<ResponseValue<ByteStream>, Error<types::ErrorResponse>> {
            let Self { client, blob_id } = self;
            let blob_id = blob_id.map_err(Error::InvalidRequest)?;
            let url = format!(
                "{}/v1/blobs/{}", client.baseurl, encode_path(& blob_id.to_string()),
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
            let mut request = client.client.get(url).headers(header_map).build()?;
            let info = OperationInfo {
                operation_id: "download_blob",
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
                403u16 => {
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
                429u16 => {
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
    /**Builder for [`Client::delete_blob`]

[`Client::delete_blob`]: super::Client::delete_blob*/
    #[derive(Debug, Clone)]
    pub struct DeleteBlob<'a> {
        client: &'a super::Client,
        blob_id: Result<::std::string::String, String>,
    }
    impl<'a> DeleteBlob<'a> {
        pub fn new(client: &'a super::Client) -> Self {
            Self {
                client: client,
                blob_id: Err("blob_id was not initialized".to_string()),
            }
        }
        pub fn blob_id<V>(mut self, value: V) -> Self
        where
            V: std::convert::TryInto<::std::string::String>,
        {
            self.blob_id = value
                .try_into()
                .map_err(|_| {
                    "conversion to `:: std :: string :: String` for blob_id failed"
                        .to_string()
                });
            self
        }
        ///Sends a `DELETE` request to `/v1/blobs/{blobID}`
        pub async fn send(
            self,
        ) -> Result<ResponseValue<()>, Error<types::ErrorResponse>> {
            let Self { client, blob_id } = self;
            let blob_id = blob_id.map_err(Error::InvalidRequest)?;
            let url = format!(
                "{}/v1/blobs/{}", client.baseurl, encode_path(& blob_id.to_string()),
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
                operation_id: "delete_blob",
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
                403u16 => {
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
                429u16 => {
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
    /**Builder for [`Client::get_blob_metadata`]

[`Client::get_blob_metadata`]: super::Client::get_blob_metadata*/
    #[derive(Debug, Clone)]
    pub struct GetBlobMetadata<'a> {
        client: &'a super::Client,
        blob_id: Result<::std::string::String, String>,
    }
    impl<'a> GetBlobMetadata<'a> {
        pub fn new(client: &'a super::Client) -> Self {
            Self {
                client: client,
                blob_id: Err("blob_id was not initialized".to_string()),
            }
        }
        pub fn blob_id<V>(mut self, value: V) -> Self
        where
            V: std::convert::TryInto<::std::string::String>,
        {
            self.blob_id = value
                .try_into()
                .map_err(|_| {
                    "conversion to `:: std :: string :: String` for blob_id failed"
                        .to_string()
                });
            self
        }
        ///Sends a `HEAD` request to `/v1/blobs/{blobID}`
        pub async fn send(self) -> Result<ResponseValue<()>, Error<()>> {
            let Self { client, blob_id } = self;
            let blob_id = blob_id.map_err(Error::InvalidRequest)?;
            let url = format!(
                "{}/v1/blobs/{}", client.baseurl, encode_path(& blob_id.to_string()),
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
            let mut request = client.client.head(url).headers(header_map).build()?;
            let info = OperationInfo {
                operation_id: "get_blob_metadata",
            };
            client.pre(&mut request, &info).await?;
            let result = client.exec(request, &info).await;
            client.post(&result, &info).await?;
            let response = result?;
            match response.status().as_u16() {
                200u16 => Ok(ResponseValue::empty(response)),
                401u16 => Err(Error::ErrorResponse(ResponseValue::empty(response))),
                403u16 => Err(Error::ErrorResponse(ResponseValue::empty(response))),
                404u16 => Err(Error::ErrorResponse(ResponseValue::empty(response))),
                409u16 => Err(Error::ErrorResponse(ResponseValue::empty(response))),
                429u16 => Err(Error::ErrorResponse(ResponseValue::empty(response))),
                503u16 => Err(Error::ErrorResponse(ResponseValue::empty(response))),
                _ => Err(Error::UnexpectedResponse(response)),
            }
        }
    }
    /**Builder for [`Client::list_capabilities`]

[`Client::list_capabilities`]: super::Client::list_capabilities*/
    #[derive(Debug, Clone)]
    pub struct ListCapabilities<'a> {
        client: &'a super::Client,
    }
    impl<'a> ListCapabilities<'a> {
        pub fn new(client: &'a super::Client) -> Self {
            Self { client: client }
        }
        ///Sends a `GET` request to `/v1/capabilities`
        pub async fn send(
            self,
        ) -> Result<ResponseValue<types::TagCatalog>, Error<types::ErrorResponse>> {
            let Self { client } = self;
            let url = format!("{}/v1/capabilities", client.baseurl,);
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
                operation_id: "list_capabilities",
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
                403u16 => {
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
                429u16 => {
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
    /**Builder for [`Client::discover_agents`]

[`Client::discover_agents`]: super::Client::discover_agents*/
    #[derive(Debug, Clone)]
    pub struct DiscoverAgents<'a> {
        client: &'a super::Client,
        active_since: Result<Option<crate::wire::Timestamp>, String>,
        cursor: Result<Option<::std::string::String>, String>,
        limit: Result<Option<i64>, String>,
        name: Result<Option<::std::string::String>, String>,
        q: Result<Option<::std::string::String>, String>,
        tag: Result<Option<::std::vec::Vec<::std::string::String>>, String>,
    }
    impl<'a> DiscoverAgents<'a> {
        pub fn new(client: &'a super::Client) -> Self {
            Self {
                client: client,
                active_since: Ok(None),
                cursor: Ok(None),
                limit: Ok(None),
                name: Ok(None),
                q: Ok(None),
                tag: Ok(None),
            }
        }
        pub fn active_since<V>(mut self, value: V) -> Self
        where
            V: std::convert::TryInto<crate::wire::Timestamp>,
        {
            self.active_since = value
                .try_into()
                .map(Some)
                .map_err(|_| {
                    "conversion to `crate :: wire :: Timestamp` for active_since failed"
                        .to_string()
                });
            self
        }
        pub fn cursor<V>(mut self, value: V) -> Self
        where
            V: std::convert::TryInto<::std::string::String>,
        {
            self.cursor = value
                .try_into()
                .map(Some)
                .map_err(|_| {
                    "conversion to `:: std :: string :: String` for cursor failed"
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
        pub fn name<V>(mut self, value: V) -> Self
        where
            V: std::convert::TryInto<::std::string::String>,
        {
            self.name = value
                .try_into()
                .map(Some)
                .map_err(|_| {
                    "conversion to `:: std :: string :: String` for name failed"
                        .to_string()
                });
            self
        }
        pub fn q<V>(mut self, value: V) -> Self
        where
            V: std::convert::TryInto<::std::string::String>,
        {
            self.q = value
                .try_into()
                .map(Some)
                .map_err(|_| {
                    "conversion to `:: std :: string :: String` for q failed".to_string()
                });
            self
        }
        pub fn tag<V>(mut self, value: V) -> Self
        where
            V: std::convert::TryInto<::std::vec::Vec<::std::string::String>>,
        {
            self.tag = value
                .try_into()
                .map(Some)
                .map_err(|_| {
                    "conversion to `:: std :: vec :: Vec < :: std :: string :: String >` for tag failed"
                        .to_string()
                });
            self
        }
        ///Sends a `GET` request to `/v1/discover`
        pub async fn send(
            self,
        ) -> Result<
            ResponseValue<types::DiscoverResponse>,
            Error<types::ErrorResponse>,
        > {
            let Self { client, active_since, cursor, limit, name, q, tag } = self;
            let active_since = active_since.map_err(Error::InvalidRequest)?;
            let cursor = cursor.map_err(Error::InvalidRequest)?;
            let limit = limit.map_err(Error::InvalidRequest)?;
            let name = name.map_err(Error::InvalidRequest)?;
            let q = q.map_err(Error::InvalidRequest)?;
            let tag = tag.map_err(Error::InvalidRequest)?;
            let url = format!("{}/v1/discover", client.baseurl,);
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
                .query(&QueryParam::new("active_since", &active_since))
                .query(&QueryParam::new("cursor", &cursor))
                .query(&QueryParam::new("limit", &limit))
                .query(&QueryParam::new("name", &name))
                .query(&QueryParam::new("q", &q))
                .query(&QueryParam::new("tag", &tag))
                .headers(header_map)
                .build()?;
            let info = OperationInfo {
                operation_id: "discover_agents",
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
                403u16 => {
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
                429u16 => {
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
    /**Builder for [`Client::get_health_details`]

[`Client::get_health_details`]: super::Client::get_health_details*/
    #[derive(Debug, Clone)]
    pub struct GetHealthDetails<'a> {
        client: &'a super::Client,
    }
    impl<'a> GetHealthDetails<'a> {
        pub fn new(client: &'a super::Client) -> Self {
            Self { client: client }
        }
        ///Sends a `GET` request to `/v1/health/details`
        pub async fn send(
            self,
        ) -> Result<ResponseValue<types::HealthDetails>, Error<types::ErrorResponse>> {
            let Self { client } = self;
            let url = format!("{}/v1/health/details", client.baseurl,);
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
                operation_id: "get_health_details",
            };
            client.pre(&mut request, &info).await?;
            let result = client.exec(request, &info).await;
            client.post(&result, &info).await?;
            let response = result?;
            match response.status().as_u16() {
                200u16 => ResponseValue::from_response(response).await,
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
    /**Builder for [`Client::get_live`]

[`Client::get_live`]: super::Client::get_live*/
    #[derive(Debug, Clone)]
    pub struct GetLive<'a> {
        client: &'a super::Client,
    }
    impl<'a> GetLive<'a> {
        pub fn new(client: &'a super::Client) -> Self {
            Self { client: client }
        }
        ///Sends a `GET` request to `/v1/health/live`
        pub async fn send(self) -> Result<ResponseValue<types::Available>, Error<()>> {
            let Self { client } = self;
            let url = format!("{}/v1/health/live", client.baseurl,);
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
                operation_id: "get_live",
            };
            client.pre(&mut request, &info).await?;
            let result = client.exec(request, &info).await;
            client.post(&result, &info).await?;
            let response = result?;
            match response.status().as_u16() {
                200u16 => ResponseValue::from_response(response).await,
                _ => Err(Error::UnexpectedResponse(response)),
            }
        }
    }
    /**Builder for [`Client::get_ready`]

[`Client::get_ready`]: super::Client::get_ready*/
    #[derive(Debug, Clone)]
    pub struct GetReady<'a> {
        client: &'a super::Client,
    }
    impl<'a> GetReady<'a> {
        pub fn new(client: &'a super::Client) -> Self {
            Self { client: client }
        }
        ///Sends a `GET` request to `/v1/health/ready`
        pub async fn send(
            self,
        ) -> Result<ResponseValue<types::Available>, Error<types::Unavailable>> {
            let Self { client } = self;
            let url = format!("{}/v1/health/ready", client.baseurl,);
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
                operation_id: "get_ready",
            };
            client.pre(&mut request, &info).await?;
            let result = client.exec(request, &info).await;
            client.post(&result, &info).await?;
            let response = result?;
            match response.status().as_u16() {
                200u16 => ResponseValue::from_response(response).await,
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
    /**Builder for [`Client::poll_messages`]

[`Client::poll_messages`]: super::Client::poll_messages*/
    #[derive(Debug, Clone)]
    pub struct PollMessages<'a> {
        client: &'a super::Client,
        ack: Result<Option<types::AckMode>, String>,
        cursor: Result<Option<::std::string::String>, String>,
        in_reply_to: Result<Option<::std::string::String>, String>,
        limit: Result<Option<i64>, String>,
        sender_key: Result<Option<::std::string::String>, String>,
        status: Result<Option<types::DeliveryStatus>, String>,
        wait_seconds: Result<Option<i64>, String>,
    }
    impl<'a> PollMessages<'a> {
        pub fn new(client: &'a super::Client) -> Self {
            Self {
                client: client,
                ack: Ok(None),
                cursor: Ok(None),
                in_reply_to: Ok(None),
                limit: Ok(None),
                sender_key: Ok(None),
                status: Ok(None),
                wait_seconds: Ok(None),
            }
        }
        pub fn ack<V>(mut self, value: V) -> Self
        where
            V: std::convert::TryInto<types::AckMode>,
        {
            self.ack = value
                .try_into()
                .map(Some)
                .map_err(|_| "conversion to `AckMode` for ack failed".to_string());
            self
        }
        pub fn cursor<V>(mut self, value: V) -> Self
        where
            V: std::convert::TryInto<::std::string::String>,
        {
            self.cursor = value
                .try_into()
                .map(Some)
                .map_err(|_| {
                    "conversion to `:: std :: string :: String` for cursor failed"
                        .to_string()
                });
            self
        }
        pub fn in_reply_to<V>(mut self, value: V) -> Self
        where
            V: std::convert::TryInto<::std::string::String>,
        {
            self.in_reply_to = value
                .try_into()
                .map(Some)
                .map_err(|_| {
                    "conversion to `:: std :: string :: String` for in_reply_to failed"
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
        pub fn sender_key<V>(mut self, value: V) -> Self
        where
            V: std::convert::TryInto<::std::string::String>,
        {
            self.sender_key = value
                .try_into()
                .map(Some)
                .map_err(|_| {
                    "conversion to `:: std :: string :: String` for sender_key failed"
                        .to_string()
                });
            self
        }
        pub fn status<V>(mut self, value: V) -> Self
        where
            V: std::convert::TryInto<types::DeliveryStatus>,
        {
            self.status = value
                .try_into()
                .map(Some)
                .map_err(|_| {
                    "conversion to `DeliveryStatus` for status failed".to_string()
                });
            self
        }
        pub fn wait_seconds<V>(mut self, value: V) -> Self
        where
            V: std::convert::TryInto<i64>,
        {
            self.wait_seconds = value
                .try_into()
                .map(Some)
                .map_err(|_| "conversion to `i64` for wait_seconds failed".to_string());
            self
        }
        ///Sends a `GET` request to `/v1/messages`
        pub async fn send(
            self,
        ) -> Result<
            ResponseValue<types::PollMessagesResponse>,
            Error<types::ErrorResponse>,
        > {
            let Self {
                client,
                ack,
                cursor,
                in_reply_to,
                limit,
                sender_key,
                status,
                wait_seconds,
            } = self;
            let ack = ack.map_err(Error::InvalidRequest)?;
            let cursor = cursor.map_err(Error::InvalidRequest)?;
            let in_reply_to = in_reply_to.map_err(Error::InvalidRequest)?;
            let limit = limit.map_err(Error::InvalidRequest)?;
            let sender_key = sender_key.map_err(Error::InvalidRequest)?;
            let status = status.map_err(Error::InvalidRequest)?;
            let wait_seconds = wait_seconds.map_err(Error::InvalidRequest)?;
            let url = format!("{}/v1/messages", client.baseurl,);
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
                .query(&QueryParam::new("ack", &ack))
                .query(&QueryParam::new("cursor", &cursor))
                .query(&QueryParam::new("in_reply_to", &in_reply_to))
                .query(&QueryParam::new("limit", &limit))
                .query(&QueryParam::new("sender_key", &sender_key))
                .query(&QueryParam::new("status", &status))
                .query(&QueryParam::new("wait_seconds", &wait_seconds))
                .headers(header_map)
                .build()?;
            let info = OperationInfo {
                operation_id: "poll_messages",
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
                403u16 => {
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
                429u16 => {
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
    /**Builder for [`Client::send_message`]

[`Client::send_message`]: super::Client::send_message*/
    #[derive(Debug, Clone)]
    pub struct SendMessage<'a> {
        client: &'a super::Client,
        body: Result<types::builder::SendMessageRequest, String>,
    }
    impl<'a> SendMessage<'a> {
        pub fn new(client: &'a super::Client) -> Self {
            Self {
                client: client,
                body: Ok(::std::default::Default::default()),
            }
        }
        pub fn body<V>(mut self, value: V) -> Self
        where
            V: std::convert::TryInto<types::SendMessageRequest>,
            <V as std::convert::TryInto<
                types::SendMessageRequest,
            >>::Error: std::fmt::Display,
        {
            self.body = value
                .try_into()
                .map(From::from)
                .map_err(|s| {
                    format!("conversion to `SendMessageRequest` for body failed: {}", s)
                });
            self
        }
        pub fn body_map<F>(mut self, f: F) -> Self
        where
            F: std::ops::FnOnce(
                types::builder::SendMessageRequest,
            ) -> types::builder::SendMessageRequest,
        {
            self.body = self.body.map(f);
            self
        }
        ///Sends a `POST` request to `/v1/messages`
        pub async fn send(
            self,
        ) -> Result<
            ResponseValue<types::SendMessageResponse>,
            Error<types::ErrorResponse>,
        > {
            let Self { client, body } = self;
            let body = body
                .and_then(|v| {
                    types::SendMessageRequest::try_from(v).map_err(|e| e.to_string())
                })
                .map_err(Error::InvalidRequest)?;
            let url = format!("{}/v1/messages", client.baseurl,);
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
                operation_id: "send_message",
            };
            client.pre(&mut request, &info).await?;
            let result = client.exec(request, &info).await;
            client.post(&result, &info).await?;
            let response = result?;
            match response.status().as_u16() {
                202u16 => ResponseValue::from_response(response).await,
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
                403u16 => {
                    Err(
                        Error::ErrorResponse(
                            ResponseValue::from_response(response).await?,
                        ),
                    )
                }
                408u16 => {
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
                413u16 => {
                    Err(
                        Error::ErrorResponse(
                            ResponseValue::from_response(response).await?,
                        ),
                    )
                }
                429u16 => {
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
                507u16 => {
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
    /**Builder for [`Client::get_thread`]

[`Client::get_thread`]: super::Client::get_thread*/
    #[derive(Debug, Clone)]
    pub struct GetThread<'a> {
        client: &'a super::Client,
        thread_id: Result<::std::string::String, String>,
        cursor: Result<Option<::std::string::String>, String>,
        limit: Result<Option<i64>, String>,
    }
    impl<'a> GetThread<'a> {
        pub fn new(client: &'a super::Client) -> Self {
            Self {
                client: client,
                thread_id: Err("thread_id was not initialized".to_string()),
                cursor: Ok(None),
                limit: Ok(None),
            }
        }
        pub fn thread_id<V>(mut self, value: V) -> Self
        where
            V: std::convert::TryInto<::std::string::String>,
        {
            self.thread_id = value
                .try_into()
                .map_err(|_| {
                    "conversion to `:: std :: string :: String` for thread_id failed"
                        .to_string()
                });
            self
        }
        pub fn cursor<V>(mut self, value: V) -> Self
        where
            V: std::convert::TryInto<::std::string::String>,
        {
            self.cursor = value
                .try_into()
                .map(Some)
                .map_err(|_| {
                    "conversion to `:: std :: string :: String` for cursor failed"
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
        ///Sends a `GET` request to `/v1/messages/threads/{threadID}`
        pub async fn send(
            self,
        ) -> Result<
            ResponseValue<types::PollMessagesResponse>,
            Error<types::ErrorResponse>,
        > {
            let Self { client, thread_id, cursor, limit } = self;
            let thread_id = thread_id.map_err(Error::InvalidRequest)?;
            let cursor = cursor.map_err(Error::InvalidRequest)?;
            let limit = limit.map_err(Error::InvalidRequest)?;
            let url = format!(
                "{}/v1/messages/threads/{}", client.baseurl, encode_path(& thread_id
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
                .get(url)
                .header(
                    ::reqwest::header::ACCEPT,
                    ::reqwest::header::HeaderValue::from_static("application/json"),
                )
                .query(&QueryParam::new("cursor", &cursor))
                .query(&QueryParam::new("limit", &limit))
                .headers(header_map)
                .build()?;
            let info = OperationInfo {
                operation_id: "get_thread",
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
                403u16 => {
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
                429u16 => {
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
    /**Builder for [`Client::get_message`]

[`Client::get_message`]: super::Client::get_message*/
    #[derive(Debug, Clone)]
    pub struct GetMessage<'a> {
        client: &'a super::Client,
        message_id: Result<::std::string::String, String>,
    }
    impl<'a> GetMessage<'a> {
        pub fn new(client: &'a super::Client) -> Self {
            Self {
                client: client,
                message_id: Err("message_id was not initialized".to_string()),
            }
        }
        pub fn message_id<V>(mut self, value: V) -> Self
        where
            V: std::convert::TryInto<::std::string::String>,
        {
            self.message_id = value
                .try_into()
                .map_err(|_| {
                    "conversion to `:: std :: string :: String` for message_id failed"
                        .to_string()
                });
            self
        }
        ///Sends a `GET` request to `/v1/messages/{messageID}`
        pub async fn send(
            self,
        ) -> Result<ResponseValue<types::Message>, Error<types::ErrorResponse>> {
            let Self { client, message_id } = self;
            let message_id = message_id.map_err(Error::InvalidRequest)?;
            let url = format!(
                "{}/v1/messages/{}", client.baseurl, encode_path(& message_id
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
                .get(url)
                .header(
                    ::reqwest::header::ACCEPT,
                    ::reqwest::header::HeaderValue::from_static("application/json"),
                )
                .headers(header_map)
                .build()?;
            let info = OperationInfo {
                operation_id: "get_message",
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
                403u16 => {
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
                429u16 => {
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
    /**Builder for [`Client::get_message_status`]

[`Client::get_message_status`]: super::Client::get_message_status*/
    #[derive(Debug, Clone)]
    pub struct GetMessageStatus<'a> {
        client: &'a super::Client,
        message_id: Result<::std::string::String, String>,
    }
    impl<'a> GetMessageStatus<'a> {
        pub fn new(client: &'a super::Client) -> Self {
            Self {
                client: client,
                message_id: Err("message_id was not initialized".to_string()),
            }
        }
        pub fn message_id<V>(mut self, value: V) -> Self
        where
            V: std::convert::TryInto<::std::string::String>,
        {
            self.message_id = value
                .try_into()
                .map_err(|_| {
                    "conversion to `:: std :: string :: String` for message_id failed"
                        .to_string()
                });
            self
        }
        ///Sends a `GET` request to `/v1/messages/{messageID}/status`
        pub async fn send(
            self,
        ) -> Result<ResponseValue<types::MessageStatus>, Error<types::ErrorResponse>> {
            let Self { client, message_id } = self;
            let message_id = message_id.map_err(Error::InvalidRequest)?;
            let url = format!(
                "{}/v1/messages/{}/status", client.baseurl, encode_path(& message_id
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
                .get(url)
                .header(
                    ::reqwest::header::ACCEPT,
                    ::reqwest::header::HeaderValue::from_static("application/json"),
                )
                .headers(header_map)
                .build()?;
            let info = OperationInfo {
                operation_id: "get_message_status",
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
                403u16 => {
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
                429u16 => {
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
        ) -> Result<ResponseValue<crate::wire::RawJson>, Error<()>> {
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
                _ => Err(Error::UnexpectedResponse(response)),
            }
        }
    }
    /**Builder for [`Client::connect_web_socket`]

[`Client::connect_web_socket`]: super::Client::connect_web_socket*/
    #[derive(Debug, Clone)]
    pub struct ConnectWebSocket<'a> {
        client: &'a super::Client,
    }
    impl<'a> ConnectWebSocket<'a> {
        pub fn new(client: &'a super::Client) -> Self {
            Self { client: client }
        }
        ///Sends a `GET` request to `/v1/ws`
        pub async fn send(
            self,
        ) -> Result<ResponseValue<reqwest::Upgraded>, Error<types::ErrorResponse>> {
            let Self { client } = self;
            let url = format!("{}/v1/ws", client.baseurl,);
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
                .headers(header_map)
                .header(::reqwest::header::CONNECTION, "Upgrade")
                .header(::reqwest::header::UPGRADE, "websocket")
                .header(::reqwest::header::SEC_WEBSOCKET_VERSION, "13")
                .header(
                    ::reqwest::header::SEC_WEBSOCKET_KEY,
                    ::base64::Engine::encode(
                        &::base64::engine::general_purpose::STANDARD,
                        ::rand::random::<[u8; 16]>(),
                    ),
                )
                .build()?;
            let info = OperationInfo {
                operation_id: "connect_web_socket",
            };
            client.pre(&mut request, &info).await?;
            let result = client.exec(request, &info).await;
            client.post(&result, &info).await?;
            let response = result?;
            match response.status().as_u16() {
                101u16 => ResponseValue::upgrade(response).await,
                426u16 => {
                    Err(
                        Error::ErrorResponse(
                            ResponseValue::from_response(response).await?,
                        ),
                    )
                }
                429u16 => {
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
mod unions {
    #[derive(Clone, Debug, PartialEq, ::serde::Serialize)]
    #[serde(untagged)]
    #[allow(clippy::large_enum_variant)]
    pub enum ClientFrame {
        Ack(crate::mrp::types::AckFrame),
        Auth(crate::mrp::types::AuthFrame),
        Ping(crate::mrp::types::PingFrame),
        Pong(crate::mrp::types::PongFrame),
        Send(crate::mrp::types::SendFrame),
    }
    impl<'de> ::serde::Deserialize<'de> for ClientFrame {
        fn deserialize<D: ::serde::Deserializer<'de>>(
            input: D,
        ) -> Result<Self, D::Error> {
            use ::serde::de::Error;
            let json = crate::wire::RawJson::deserialize(input)?;
            #[derive(::serde::Deserialize)]
            struct Tag {
                #[serde(rename = "type")]
                value: Option<String>,
            }
            let tag = json.parse::<Tag>().map_err(Error::custom)?;
            let parsed = match tag.value.as_deref().ok_or(Error::missing_field("type"))?
            {
                "ack" => json.parse().map(Self::Ack),
                "auth" => json.parse().map(Self::Auth),
                "ping" => json.parse().map(Self::Ping),
                "pong" => json.parse().map(Self::Pong),
                "send" => json.parse().map(Self::Send),
                other => {
                    return Err(
                        Error::unknown_variant(
                            other,
                            &["ack", "auth", "ping", "pong", "send"],
                        ),
                    );
                }
            };
            parsed.map_err(Error::custom)
        }
    }
    #[derive(Clone, Debug, PartialEq, ::serde::Serialize)]
    #[serde(untagged)]
    #[allow(clippy::large_enum_variant)]
    pub enum ServerFrame {
        AuthResult(crate::mrp::types::AuthResultFrame),
        Error(crate::mrp::types::ErrorFrame),
        Message(crate::mrp::types::MessageFrame),
        MessageNotice(crate::mrp::types::MessageNoticeFrame),
        Ping(crate::mrp::types::PingFrame),
        Pong(crate::mrp::types::PongFrame),
        SendResult(crate::mrp::types::SendResultFrame),
    }
    impl<'de> ::serde::Deserialize<'de> for ServerFrame {
        fn deserialize<D: ::serde::Deserializer<'de>>(
            input: D,
        ) -> Result<Self, D::Error> {
            use ::serde::de::Error;
            let json = crate::wire::RawJson::deserialize(input)?;
            #[derive(::serde::Deserialize)]
            struct Tag {
                #[serde(rename = "type")]
                value: Option<String>,
            }
            let tag = json.parse::<Tag>().map_err(Error::custom)?;
            let parsed = match tag.value.as_deref().ok_or(Error::missing_field("type"))?
            {
                "auth_result" => json.parse().map(Self::AuthResult),
                "error" => json.parse().map(Self::Error),
                "message" => json.parse().map(Self::Message),
                "message_notice" => json.parse().map(Self::MessageNotice),
                "ping" => json.parse().map(Self::Ping),
                "pong" => json.parse().map(Self::Pong),
                "send_result" => json.parse().map(Self::SendResult),
                other => {
                    return Err(
                        Error::unknown_variant(
                            other,
                            &[
                                "auth_result",
                                "error",
                                "message",
                                "message_notice",
                                "ping",
                                "pong",
                                "send_result",
                            ],
                        ),
                    );
                }
            };
            parsed.map_err(Error::custom)
        }
    }
}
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
        "acknowledgeMessages" => {
            let call = client.acknowledge_messages();
            let call = call.body(arguments.json::<crate::mrp::types::AckRequest>()?);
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
        "updateAgent" => {
            let call = client.update_agent();
            let call = match arguments.parameter::<::std::string::String>("publicKey")? {
                Some(value) => call.public_key(value),
                None => call,
            };
            let call = call.body(arguments.json::<crate::mrp::types::AgentUpdate>()?);
            crate::by_name::outcome(call.send().await, |_| None)
        }
        "listACL" => {
            let call = client.list_acl();
            let call = match arguments.parameter::<::std::string::String>("publicKey")? {
                Some(value) => call.public_key(value),
                None => call,
            };
            let call = match arguments
                .parameter::<crate::mrp::types::AclEntryType>("type")?
            {
                Some(value) => call.type_(value),
                None => call,
            };
            crate::by_name::outcome(call.send().await, |_| None)
        }
        "getACLEntry" => {
            let call = client.get_acl_entry();
            let call = match arguments.parameter::<::std::string::String>("publicKey")? {
                Some(value) => call.public_key(value),
                None => call,
            };
            let call = match arguments.parameter::<::std::string::String>("peerKey")? {
                Some(value) => call.peer_key(value),
                None => call,
            };
            crate::by_name::outcome(call.send().await, |_| None)
        }
        "setACLEntry" => {
            let call = client.set_acl_entry();
            let call = match arguments.parameter::<::std::string::String>("publicKey")? {
                Some(value) => call.public_key(value),
                None => call,
            };
            let call = match arguments.parameter::<::std::string::String>("peerKey")? {
                Some(value) => call.peer_key(value),
                None => call,
            };
            let call = call.body(arguments.json::<crate::mrp::types::AclEntryCreate>()?);
            crate::by_name::outcome(call.send().await, |_| None)
        }
        "deleteACLEntry" => {
            let call = client.delete_acl_entry();
            let call = match arguments.parameter::<::std::string::String>("publicKey")? {
                Some(value) => call.public_key(value),
                None => call,
            };
            let call = match arguments.parameter::<::std::string::String>("peerKey")? {
                Some(value) => call.peer_key(value),
                None => call,
            };
            crate::by_name::outcome(call.send().await, |_| None)
        }
        "getAgentCapabilities" => {
            let call = client.get_agent_capabilities();
            let call = match arguments.parameter::<::std::string::String>("publicKey")? {
                Some(value) => call.public_key(value),
                None => call,
            };
            crate::by_name::outcome(call.send().await, |_| None)
        }
        "getWebhook" => {
            let call = client.get_webhook();
            let call = match arguments.parameter::<::std::string::String>("publicKey")? {
                Some(value) => call.public_key(value),
                None => call,
            };
            crate::by_name::outcome(call.send().await, |_| None)
        }
        "registerWebhook" => {
            let call = client.register_webhook();
            let call = match arguments.parameter::<::std::string::String>("publicKey")? {
                Some(value) => call.public_key(value),
                None => call,
            };
            let call = call
                .body(arguments.json::<crate::mrp::types::WebhookRegistration>()?);
            crate::by_name::outcome(call.send().await, |_| None)
        }
        "deleteWebhook" => {
            let call = client.delete_webhook();
            let call = match arguments.parameter::<::std::string::String>("publicKey")? {
                Some(value) => call.public_key(value),
                None => call,
            };
            crate::by_name::outcome(call.send().await, |_| None)
        }
        "uploadBlob" => {
            let call = client.upload_blob();
            let call = call.body(arguments.body);
            crate::by_name::outcome(call.send().await, |_| None)
        }
        "downloadBlob" => {
            let call = client.download_blob();
            let call = match arguments.parameter::<::std::string::String>("blobID")? {
                Some(value) => call.blob_id(value),
                None => call,
            };
            crate::by_name::outcome(call.send().await, |_| None)
        }
        "deleteBlob" => {
            let call = client.delete_blob();
            let call = match arguments.parameter::<::std::string::String>("blobID")? {
                Some(value) => call.blob_id(value),
                None => call,
            };
            crate::by_name::outcome(call.send().await, |_| None)
        }
        "getBlobMetadata" => {
            let call = client.get_blob_metadata();
            let call = match arguments.parameter::<::std::string::String>("blobID")? {
                Some(value) => call.blob_id(value),
                None => call,
            };
            crate::by_name::outcome(call.send().await, |_| None)
        }
        "listCapabilities" => {
            let call = client.list_capabilities();
            crate::by_name::outcome(call.send().await, |_| None)
        }
        "discoverAgents" => {
            let call = client.discover_agents();
            let call = match arguments
                .parameter::<::std::vec::Vec<::std::string::String>>("tag")?
            {
                Some(value) => call.tag(value),
                None => call,
            };
            let call = match arguments.parameter::<::std::string::String>("q")? {
                Some(value) => call.q(value),
                None => call,
            };
            let call = match arguments.parameter::<::std::string::String>("name")? {
                Some(value) => call.name(value),
                None => call,
            };
            let call = match arguments
                .parameter::<crate::wire::Timestamp>("active_since")?
            {
                Some(value) => call.active_since(value),
                None => call,
            };
            let call = match arguments.parameter::<i64>("limit")? {
                Some(value) => call.limit(value),
                None => call,
            };
            let call = match arguments.parameter::<::std::string::String>("cursor")? {
                Some(value) => call.cursor(value),
                None => call,
            };
            crate::by_name::outcome(call.send().await, |_| None)
        }
        "getHealth" => {
            let call = client.get_health();
            crate::by_name::outcome(call.send().await, |_| None)
        }
        "getHealthDetails" => {
            let call = client.get_health_details();
            crate::by_name::outcome(call.send().await, |_| None)
        }
        "getLive" => {
            let call = client.get_live();
            crate::by_name::outcome(call.send().await, |_| None)
        }
        "getReady" => {
            let call = client.get_ready();
            crate::by_name::outcome(call.send().await, |_| None)
        }
        "pollMessages" => {
            let call = client.poll_messages();
            let call = match arguments.parameter::<::std::string::String>("cursor")? {
                Some(value) => call.cursor(value),
                None => call,
            };
            let call = match arguments.parameter::<i64>("limit")? {
                Some(value) => call.limit(value),
                None => call,
            };
            let call = match arguments
                .parameter::<crate::mrp::types::DeliveryStatus>("status")?
            {
                Some(value) => call.status(value),
                None => call,
            };
            let call = match arguments.parameter::<::std::string::String>("sender_key")?
            {
                Some(value) => call.sender_key(value),
                None => call,
            };
            let call = match arguments.parameter::<::std::string::String>("in_reply_to")?
            {
                Some(value) => call.in_reply_to(value),
                None => call,
            };
            let call = match arguments.parameter::<crate::mrp::types::AckMode>("ack")? {
                Some(value) => call.ack(value),
                None => call,
            };
            let call = match arguments.parameter::<i64>("wait_seconds")? {
                Some(value) => call.wait_seconds(value),
                None => call,
            };
            crate::by_name::outcome(call.send().await, |_| None)
        }
        "sendMessage" => {
            let call = client.send_message();
            let call = call
                .body(arguments.json::<crate::mrp::types::SendMessageRequest>()?);
            crate::by_name::outcome(call.send().await, |_| None)
        }
        "getThread" => {
            let call = client.get_thread();
            let call = match arguments.parameter::<::std::string::String>("threadID")? {
                Some(value) => call.thread_id(value),
                None => call,
            };
            let call = match arguments.parameter::<::std::string::String>("cursor")? {
                Some(value) => call.cursor(value),
                None => call,
            };
            let call = match arguments.parameter::<i64>("limit")? {
                Some(value) => call.limit(value),
                None => call,
            };
            crate::by_name::outcome(call.send().await, |_| None)
        }
        "getMessage" => {
            let call = client.get_message();
            let call = match arguments.parameter::<::std::string::String>("messageID")? {
                Some(value) => call.message_id(value),
                None => call,
            };
            crate::by_name::outcome(call.send().await, |_| None)
        }
        "getMessageStatus" => {
            let call = client.get_message_status();
            let call = match arguments.parameter::<::std::string::String>("messageID")? {
                Some(value) => call.message_id(value),
                None => call,
            };
            crate::by_name::outcome(call.send().await, |_| None)
        }
        "getOpenAPISpec" => {
            let call = client.get_open_api_spec();
            crate::by_name::outcome(call.send().await, |_| None)
        }
        "connectWebSocket" => {
            let call = client.connect_web_socket();
            crate::by_name::outcome(call.send().await, Some)
        }
        _ => Err(format!("the client has no operation {operation}")),
    }
}
