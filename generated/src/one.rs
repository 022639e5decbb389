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
    ///`AllowedTools`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct AllowedTools {
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        pub mode: ::std::option::Option<ToolMode>,
        pub tools: ::std::vec::Vec<FunctionChoice>,
        #[serde(rename = "type")]
        pub type_: AllowedToolsType,
    }
    impl AllowedTools {
        pub fn builder() -> builder::AllowedTools {
            Default::default()
        }
    }
    ///`AllowedToolsType`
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
    pub enum AllowedToolsType {
        #[serde(rename = "allowed_tools")]
        AllowedTools,
    }
    impl ::std::fmt::Display for AllowedToolsType {
        fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
            match *self {
                Self::AllowedTools => f.write_str("allowed_tools"),
            }
        }
    }
    impl ::std::str::FromStr for AllowedToolsType {
        type Err = self::error::ConversionError;
        fn from_str(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            match value {
                "allowed_tools" => Ok(Self::AllowedTools),
                _ => Err("invalid value".into()),
            }
        }
    }
    impl ::std::convert::TryFrom<&str> for AllowedToolsType {
        type Error = self::error::ConversionError;
        fn try_from(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    impl ::std::convert::TryFrom<::std::string::String> for AllowedToolsType {
        type Error = self::error::ConversionError;
        fn try_from(
            value: ::std::string::String,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    ///`Answer`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct Answer {
        pub text: ::std::string::String,
        pub truncated: bool,
        pub usage: Usage,
    }
    impl Answer {
        pub fn builder() -> builder::Answer {
            Default::default()
        }
    }
    ///Record one message in a conversation, without calling the model.
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct AppendInput {
        ///Leave it out to start a conversation.
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        pub conversation_id: ::std::option::Option<::std::string::String>,
        pub role: AppendInputRole,
        pub text: ::std::string::String,
    }
    impl AppendInput {
        pub fn builder() -> builder::AppendInput {
            Default::default()
        }
    }
    ///`AppendInputRole`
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
    pub enum AppendInputRole {
        #[serde(rename = "user")]
        User,
        #[serde(rename = "assistant")]
        Assistant,
    }
    impl ::std::fmt::Display for AppendInputRole {
        fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
            match *self {
                Self::User => f.write_str("user"),
                Self::Assistant => f.write_str("assistant"),
            }
        }
    }
    impl ::std::str::FromStr for AppendInputRole {
        type Err = self::error::ConversionError;
        fn from_str(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            match value {
                "user" => Ok(Self::User),
                "assistant" => Ok(Self::Assistant),
                _ => Err("invalid value".into()),
            }
        }
    }
    impl ::std::convert::TryFrom<&str> for AppendInputRole {
        type Error = self::error::ConversionError;
        fn try_from(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    impl ::std::convert::TryFrom<::std::string::String> for AppendInputRole {
        type Error = self::error::ConversionError;
        fn try_from(
            value: ::std::string::String,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    ///`Appended`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct Appended {
        #[serde(rename = "conversationId")]
        pub conversation_id: ::std::string::String,
    }
    impl Appended {
        pub fn builder() -> builder::Appended {
            Default::default()
        }
    }
    ///Leave a conversation out of lists and searches. It can still be read.
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct ArchiveInput {
        pub conversation_id: ::std::string::String,
    }
    impl ArchiveInput {
        pub fn builder() -> builder::ArchiveInput {
            Default::default()
        }
    }
    ///`ArgumentsDeltaEvent`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct ArgumentsDeltaEvent {
        pub delta: ::std::string::String,
        pub item_id: ::std::string::String,
        #[serde(deserialize_with = "crate::wire::whole")]
        pub output_index: i64,
        #[serde(deserialize_with = "crate::wire::whole")]
        pub sequence_number: i64,
        #[serde(rename = "type")]
        pub type_: ArgumentsDeltaEventType,
    }
    impl ArgumentsDeltaEvent {
        pub fn builder() -> builder::ArgumentsDeltaEvent {
            Default::default()
        }
    }
    ///`ArgumentsDeltaEventType`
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
    pub enum ArgumentsDeltaEventType {
        #[serde(rename = "response.function_call_arguments.delta")]
        ResponseFunctionCallArgumentsDelta,
    }
    impl ::std::fmt::Display for ArgumentsDeltaEventType {
        fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
            match *self {
                Self::ResponseFunctionCallArgumentsDelta => {
                    f.write_str("response.function_call_arguments.delta")
                }
            }
        }
    }
    impl ::std::str::FromStr for ArgumentsDeltaEventType {
        type Err = self::error::ConversionError;
        fn from_str(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            match value {
                "response.function_call_arguments.delta" => {
                    Ok(Self::ResponseFunctionCallArgumentsDelta)
                }
                _ => Err("invalid value".into()),
            }
        }
    }
    impl ::std::convert::TryFrom<&str> for ArgumentsDeltaEventType {
        type Error = self::error::ConversionError;
        fn try_from(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    impl ::std::convert::TryFrom<::std::string::String> for ArgumentsDeltaEventType {
        type Error = self::error::ConversionError;
        fn try_from(
            value: ::std::string::String,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    ///`ArgumentsDoneEvent`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct ArgumentsDoneEvent {
        pub arguments: ::std::string::String,
        pub item_id: ::std::string::String,
        pub name: ::std::string::String,
        #[serde(deserialize_with = "crate::wire::whole")]
        pub output_index: i64,
        #[serde(deserialize_with = "crate::wire::whole")]
        pub sequence_number: i64,
        #[serde(rename = "type")]
        pub type_: ArgumentsDoneEventType,
    }
    impl ArgumentsDoneEvent {
        pub fn builder() -> builder::ArgumentsDoneEvent {
            Default::default()
        }
    }
    ///`ArgumentsDoneEventType`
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
    pub enum ArgumentsDoneEventType {
        #[serde(rename = "response.function_call_arguments.done")]
        ResponseFunctionCallArgumentsDone,
    }
    impl ::std::fmt::Display for ArgumentsDoneEventType {
        fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
            match *self {
                Self::ResponseFunctionCallArgumentsDone => {
                    f.write_str("response.function_call_arguments.done")
                }
            }
        }
    }
    impl ::std::str::FromStr for ArgumentsDoneEventType {
        type Err = self::error::ConversionError;
        fn from_str(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            match value {
                "response.function_call_arguments.done" => {
                    Ok(Self::ResponseFunctionCallArgumentsDone)
                }
                _ => Err("invalid value".into()),
            }
        }
    }
    impl ::std::convert::TryFrom<&str> for ArgumentsDoneEventType {
        type Error = self::error::ConversionError;
        fn try_from(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    impl ::std::convert::TryFrom<::std::string::String> for ArgumentsDoneEventType {
        type Error = self::error::ConversionError;
        fn try_from(
            value: ::std::string::String,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    ///Ask the model one question. Nothing is stored.
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct AskInput {
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        pub instructions: ::std::option::Option<::std::string::String>,
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        #[serde(deserialize_with = "crate::wire::whole")]
        #[serde(default)]
        pub max_output_tokens: ::std::option::Option<i64>,
        pub prompt: ::std::string::String,
    }
    impl AskInput {
        pub fn builder() -> builder::AskInput {
            Default::default()
        }
    }
    ///`CompactRequest`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct CompactRequest {
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        pub input: ::std::option::Option<crate::one::unions::Input>,
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        pub instructions: ::std::option::Option<::std::string::String>,
        ///`omega-agent`.
        pub model: ::std::string::String,
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        pub previous_response_id: ::std::option::Option<::std::string::String>,
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        pub prompt_cache_key: ::std::option::Option<::std::string::String>,
    }
    impl CompactRequest {
        pub fn builder() -> builder::CompactRequest {
            Default::default()
        }
    }
    ///`CompactResponse`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct CompactResponse {
        #[serde(deserialize_with = "crate::wire::whole")]
        pub created_at: i64,
        pub id: ::std::string::String,
        pub object: CompactResponseObject,
        pub output: ::std::vec::Vec<crate::one::unions::OutputItem>,
        pub usage: Usage,
    }
    impl CompactResponse {
        pub fn builder() -> builder::CompactResponse {
            Default::default()
        }
    }
    ///`CompactResponseObject`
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
    pub enum CompactResponseObject {
        #[serde(rename = "response.compaction")]
        ResponseCompaction,
    }
    impl ::std::fmt::Display for CompactResponseObject {
        fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
            match *self {
                Self::ResponseCompaction => f.write_str("response.compaction"),
            }
        }
    }
    impl ::std::str::FromStr for CompactResponseObject {
        type Err = self::error::ConversionError;
        fn from_str(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            match value {
                "response.compaction" => Ok(Self::ResponseCompaction),
                _ => Err("invalid value".into()),
            }
        }
    }
    impl ::std::convert::TryFrom<&str> for CompactResponseObject {
        type Error = self::error::ConversionError;
        fn try_from(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    impl ::std::convert::TryFrom<::std::string::String> for CompactResponseObject {
        type Error = self::error::ConversionError;
        fn try_from(
            value: ::std::string::String,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    ///`CompactionItem`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct CompactionItem {
        pub encrypted_content: ::std::string::String,
        pub id: ::std::string::String,
        #[serde(rename = "type")]
        pub type_: CompactionItemType,
    }
    impl CompactionItem {
        pub fn builder() -> builder::CompactionItem {
            Default::default()
        }
    }
    ///`CompactionItemType`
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
    pub enum CompactionItemType {
        #[serde(rename = "compaction")]
        Compaction,
    }
    impl ::std::fmt::Display for CompactionItemType {
        fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
            match *self {
                Self::Compaction => f.write_str("compaction"),
            }
        }
    }
    impl ::std::str::FromStr for CompactionItemType {
        type Err = self::error::ConversionError;
        fn from_str(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            match value {
                "compaction" => Ok(Self::Compaction),
                _ => Err("invalid value".into()),
            }
        }
    }
    impl ::std::convert::TryFrom<&str> for CompactionItemType {
        type Error = self::error::ConversionError;
        fn try_from(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    impl ::std::convert::TryFrom<::std::string::String> for CompactionItemType {
        type Error = self::error::ConversionError;
        fn try_from(
            value: ::std::string::String,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    ///It is refused, with a pointer to /v1/responses/compact.
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct CompactionTrigger {
        #[serde(rename = "type")]
        pub type_: CompactionTriggerType,
    }
    impl CompactionTrigger {
        pub fn builder() -> builder::CompactionTrigger {
            Default::default()
        }
    }
    ///`CompactionTriggerType`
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
    pub enum CompactionTriggerType {
        #[serde(rename = "compaction_trigger")]
        CompactionTrigger,
    }
    impl ::std::fmt::Display for CompactionTriggerType {
        fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
            match *self {
                Self::CompactionTrigger => f.write_str("compaction_trigger"),
            }
        }
    }
    impl ::std::str::FromStr for CompactionTriggerType {
        type Err = self::error::ConversionError;
        fn from_str(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            match value {
                "compaction_trigger" => Ok(Self::CompactionTrigger),
                _ => Err("invalid value".into()),
            }
        }
    }
    impl ::std::convert::TryFrom<&str> for CompactionTriggerType {
        type Error = self::error::ConversionError;
        fn try_from(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    impl ::std::convert::TryFrom<::std::string::String> for CompactionTriggerType {
        type Error = self::error::ConversionError;
        fn try_from(
            value: ::std::string::String,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    ///It works only for the owner and the list that gave it.
    #[derive(
        ::serde::Deserialize,
        ::serde::Serialize,
        Clone,
        Debug,
        Eq,
        Hash,
        Ord,
        PartialEq,
        PartialOrd
    )]
    #[serde(transparent)]
    pub struct ConversationCursor(pub ::std::string::String);
    impl ::std::ops::Deref for ConversationCursor {
        type Target = ::std::string::String;
        fn deref(&self) -> &::std::string::String {
            &self.0
        }
    }
    impl ::std::convert::From<ConversationCursor> for ::std::string::String {
        fn from(value: ConversationCursor) -> Self {
            value.0
        }
    }
    impl ::std::convert::From<::std::string::String> for ConversationCursor {
        fn from(value: ::std::string::String) -> Self {
            Self(value)
        }
    }
    impl ::std::fmt::Display for ConversationCursor {
        fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
            self.0.fmt(f)
        }
    }
    impl ::std::str::FromStr for ConversationCursor {
        type Err = ::std::convert::Infallible;
        fn from_str(value: &str) -> ::std::result::Result<Self, Self::Err> {
            Ok(Self(value.to_string()))
        }
    }
    ///`ConversationExcerpt`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct ConversationExcerpt {
        ///The share of the query's words that it holds, rare ones weighing more.
        #[serde(rename = "lexicalRank")]
        pub lexical_rank: f64,
        #[serde(rename = "matchKind")]
        pub match_kind: ConversationExcerptMatchKind,
        pub modality: ConversationModality,
        #[serde(rename = "occurredAt")]
        pub occurred_at: crate::wire::Timestamp,
        pub role: Speaker,
        #[serde(
            rename = "semanticSimilarity",
            skip_serializing_if = "::std::option::Option::is_none"
        )]
        pub semantic_similarity: ::std::option::Option<f64>,
        #[serde(rename = "sourceReference")]
        pub source_reference: ::std::string::String,
        pub text: ::std::string::String,
        pub truncated: bool,
    }
    impl ConversationExcerpt {
        pub fn builder() -> builder::ConversationExcerpt {
            Default::default()
        }
    }
    ///`ConversationExcerptMatchKind`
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
    pub enum ConversationExcerptMatchKind {
        #[serde(rename = "phrase")]
        Phrase,
        #[serde(rename = "lexical")]
        Lexical,
        #[serde(rename = "semantic")]
        Semantic,
        #[serde(rename = "recent")]
        Recent,
    }
    impl ::std::fmt::Display for ConversationExcerptMatchKind {
        fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
            match *self {
                Self::Phrase => f.write_str("phrase"),
                Self::Lexical => f.write_str("lexical"),
                Self::Semantic => f.write_str("semantic"),
                Self::Recent => f.write_str("recent"),
            }
        }
    }
    impl ::std::str::FromStr for ConversationExcerptMatchKind {
        type Err = self::error::ConversionError;
        fn from_str(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            match value {
                "phrase" => Ok(Self::Phrase),
                "lexical" => Ok(Self::Lexical),
                "semantic" => Ok(Self::Semantic),
                "recent" => Ok(Self::Recent),
                _ => Err("invalid value".into()),
            }
        }
    }
    impl ::std::convert::TryFrom<&str> for ConversationExcerptMatchKind {
        type Error = self::error::ConversionError;
        fn try_from(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    impl ::std::convert::TryFrom<::std::string::String>
    for ConversationExcerptMatchKind {
        type Error = self::error::ConversionError;
        fn try_from(
            value: ::std::string::String,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    ///`ConversationListEnvelope`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct ConversationListEnvelope {
        pub data: ::std::vec::Vec<ConversationSummary>,
        #[serde(rename = "hasMore")]
        pub has_more: bool,
        #[serde(
            rename = "nextCursor",
            deserialize_with = "::std::option::Option::deserialize"
        )]
        pub next_cursor: ::std::option::Option<ConversationCursor>,
        pub object: ConversationListEnvelopeObject,
    }
    impl ConversationListEnvelope {
        pub fn builder() -> builder::ConversationListEnvelope {
            Default::default()
        }
    }
    ///`ConversationListEnvelopeObject`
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
    pub enum ConversationListEnvelopeObject {
        #[serde(rename = "conversation.list")]
        ConversationList,
    }
    impl ::std::fmt::Display for ConversationListEnvelopeObject {
        fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
            match *self {
                Self::ConversationList => f.write_str("conversation.list"),
            }
        }
    }
    impl ::std::str::FromStr for ConversationListEnvelopeObject {
        type Err = self::error::ConversionError;
        fn from_str(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            match value {
                "conversation.list" => Ok(Self::ConversationList),
                _ => Err("invalid value".into()),
            }
        }
    }
    impl ::std::convert::TryFrom<&str> for ConversationListEnvelopeObject {
        type Error = self::error::ConversionError;
        fn try_from(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    impl ::std::convert::TryFrom<::std::string::String>
    for ConversationListEnvelopeObject {
        type Error = self::error::ConversionError;
        fn try_from(
            value: ::std::string::String,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    ///`ConversationMessage`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct ConversationMessage {
        pub modality: ConversationModality,
        #[serde(rename = "occurredAt")]
        pub occurred_at: crate::wire::Timestamp,
        pub role: Speaker,
        #[serde(rename = "sourceReference")]
        pub source_reference: ::std::string::String,
        pub text: ::std::string::String,
        pub truncated: bool,
    }
    impl ConversationMessage {
        pub fn builder() -> builder::ConversationMessage {
            Default::default()
        }
    }
    ///`ConversationMessageListEnvelope`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct ConversationMessageListEnvelope {
        #[serde(rename = "conversationId")]
        pub conversation_id: ::std::string::String,
        pub data: ::std::vec::Vec<ConversationMessage>,
        #[serde(rename = "hasMore")]
        pub has_more: bool,
        pub lifecycle: Lifecycle,
        #[serde(
            rename = "nextCursor",
            deserialize_with = "::std::option::Option::deserialize"
        )]
        pub next_cursor: ::std::option::Option<ConversationCursor>,
        pub object: ConversationMessageListEnvelopeObject,
        #[serde(rename = "retentionState")]
        pub retention_state: ConversationMessageListEnvelopeRetentionState,
    }
    impl ConversationMessageListEnvelope {
        pub fn builder() -> builder::ConversationMessageListEnvelope {
            Default::default()
        }
    }
    ///`ConversationMessageListEnvelopeObject`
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
    pub enum ConversationMessageListEnvelopeObject {
        #[serde(rename = "conversation.message.list")]
        ConversationMessageList,
    }
    impl ::std::fmt::Display for ConversationMessageListEnvelopeObject {
        fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
            match *self {
                Self::ConversationMessageList => f.write_str("conversation.message.list"),
            }
        }
    }
    impl ::std::str::FromStr for ConversationMessageListEnvelopeObject {
        type Err = self::error::ConversionError;
        fn from_str(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            match value {
                "conversation.message.list" => Ok(Self::ConversationMessageList),
                _ => Err("invalid value".into()),
            }
        }
    }
    impl ::std::convert::TryFrom<&str> for ConversationMessageListEnvelopeObject {
        type Error = self::error::ConversionError;
        fn try_from(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    impl ::std::convert::TryFrom<::std::string::String>
    for ConversationMessageListEnvelopeObject {
        type Error = self::error::ConversionError;
        fn try_from(
            value: ::std::string::String,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    ///`ConversationMessageListEnvelopeRetentionState`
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
    pub enum ConversationMessageListEnvelopeRetentionState {
        #[serde(rename = "retained")]
        Retained,
    }
    impl ::std::fmt::Display for ConversationMessageListEnvelopeRetentionState {
        fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
            match *self {
                Self::Retained => f.write_str("retained"),
            }
        }
    }
    impl ::std::str::FromStr for ConversationMessageListEnvelopeRetentionState {
        type Err = self::error::ConversionError;
        fn from_str(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            match value {
                "retained" => Ok(Self::Retained),
                _ => Err("invalid value".into()),
            }
        }
    }
    impl ::std::convert::TryFrom<&str>
    for ConversationMessageListEnvelopeRetentionState {
        type Error = self::error::ConversionError;
        fn try_from(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    impl ::std::convert::TryFrom<::std::string::String>
    for ConversationMessageListEnvelopeRetentionState {
        type Error = self::error::ConversionError;
        fn try_from(
            value: ::std::string::String,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    ///`ConversationModality`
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
    pub enum ConversationModality {
        #[serde(rename = "typed")]
        Typed,
        #[serde(rename = "voice")]
        Voice,
    }
    impl ::std::fmt::Display for ConversationModality {
        fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
            match *self {
                Self::Typed => f.write_str("typed"),
                Self::Voice => f.write_str("voice"),
            }
        }
    }
    impl ::std::str::FromStr for ConversationModality {
        type Err = self::error::ConversionError;
        fn from_str(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            match value {
                "typed" => Ok(Self::Typed),
                "voice" => Ok(Self::Voice),
                _ => Err("invalid value".into()),
            }
        }
    }
    impl ::std::convert::TryFrom<&str> for ConversationModality {
        type Error = self::error::ConversionError;
        fn try_from(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    impl ::std::convert::TryFrom<::std::string::String> for ConversationModality {
        type Error = self::error::ConversionError;
        fn try_from(
            value: ::std::string::String,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    ///`ConversationState`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct ConversationState {
        #[serde(rename = "conversationId")]
        pub conversation_id: ::std::string::String,
        pub lifecycle: Lifecycle,
    }
    impl ConversationState {
        pub fn builder() -> builder::ConversationState {
            Default::default()
        }
    }
    ///`ConversationSummary`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct ConversationSummary {
        #[serde(rename = "conversationId")]
        pub conversation_id: ::std::string::String,
        pub excerpts: ::std::vec::Vec<ConversationExcerpt>,
        #[serde(rename = "lastActivityAt")]
        pub last_activity_at: crate::wire::Timestamp,
        pub modalities: ::std::vec::Vec<ConversationModality>,
        ///The start of the first thing that was said.
        pub title: ::std::string::String,
    }
    impl ConversationSummary {
        pub fn builder() -> builder::ConversationSummary {
            Default::default()
        }
    }
    ///`CreateRequest`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct CreateRequest {
        ///Only false is supported.
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        pub background: ::std::option::Option<bool>,
        ///It is ignored.
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        pub client_metadata: ::std::option::Option<crate::wire::RawJson>,
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        pub frequency_penalty: ::std::option::Option<f64>,
        #[serde(default, skip_serializing_if = "::std::vec::Vec::is_empty")]
        pub include: ::std::vec::Vec<Include>,
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        pub input: ::std::option::Option<crate::one::unions::Input>,
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        pub instructions: ::std::option::Option<::std::string::String>,
        ///More than the model allows is lowered.
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        #[serde(deserialize_with = "crate::wire::whole")]
        #[serde(default)]
        pub max_output_tokens: ::std::option::Option<i64>,
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        #[serde(deserialize_with = "crate::wire::whole")]
        #[serde(default)]
        pub max_tool_calls: ::std::option::Option<i64>,
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        pub metadata: ::std::option::Option<
            ::std::collections::BTreeMap<::std::string::String, ::std::string::String>,
        >,
        ///`omega-agent`.
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        pub model: ::std::option::Option<::std::string::String>,
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        pub parallel_tool_calls: ::std::option::Option<bool>,
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        pub presence_penalty: ::std::option::Option<f64>,
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        pub previous_response_id: ::std::option::Option<::std::string::String>,
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        pub prompt_cache_key: ::std::option::Option<::std::string::String>,
        ///It is ignored.
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        pub prompt_cache_retention: ::std::option::Option<crate::wire::RawJson>,
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        pub reasoning: ::std::option::Option<Reasoning>,
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        pub safety_identifier: ::std::option::Option<::std::string::String>,
        ///It has no effect.
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        pub service_tier: ::std::option::Option<CreateRequestServiceTier>,
        #[serde(default = "defaults::default_bool::<true>")]
        pub store: bool,
        #[serde(default)]
        pub stream: bool,
        ///It has no effect.
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        pub stream_options: ::std::option::Option<crate::wire::RawJson>,
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        pub temperature: ::std::option::Option<f64>,
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        pub text: ::std::option::Option<TextParam>,
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        pub tool_choice: ::std::option::Option<crate::one::unions::ToolChoice>,
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        pub tools: ::std::option::Option<::std::vec::Vec<crate::one::unions::ToolParam>>,
        ///Only 0 is supported.
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        #[serde(deserialize_with = "crate::wire::whole")]
        #[serde(default)]
        pub top_logprobs: ::std::option::Option<i64>,
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        pub top_p: ::std::option::Option<f64>,
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        pub truncation: ::std::option::Option<Truncation>,
        ///It is ignored.
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        pub user: ::std::option::Option<crate::wire::RawJson>,
    }
    impl ::std::default::Default for CreateRequest {
        fn default() -> Self {
            Self {
                background: Default::default(),
                client_metadata: Default::default(),
                frequency_penalty: Default::default(),
                include: Default::default(),
                input: Default::default(),
                instructions: Default::default(),
                max_output_tokens: Default::default(),
                max_tool_calls: Default::default(),
                metadata: Default::default(),
                model: Default::default(),
                parallel_tool_calls: Default::default(),
                presence_penalty: Default::default(),
                previous_response_id: Default::default(),
                prompt_cache_key: Default::default(),
                prompt_cache_retention: Default::default(),
                reasoning: Default::default(),
                safety_identifier: Default::default(),
                service_tier: Default::default(),
                store: defaults::default_bool::<true>(),
                stream: Default::default(),
                stream_options: Default::default(),
                temperature: Default::default(),
                text: Default::default(),
                tool_choice: Default::default(),
                tools: Default::default(),
                top_logprobs: Default::default(),
                top_p: Default::default(),
                truncation: Default::default(),
                user: Default::default(),
            }
        }
    }
    impl CreateRequest {
        pub fn builder() -> builder::CreateRequest {
            Default::default()
        }
    }
    ///It has no effect.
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
    pub enum CreateRequestServiceTier {
        #[serde(rename = "auto")]
        Auto,
        #[serde(rename = "default")]
        Default,
        #[serde(rename = "flex")]
        Flex,
        #[serde(rename = "priority")]
        Priority,
    }
    impl ::std::fmt::Display for CreateRequestServiceTier {
        fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
            match *self {
                Self::Auto => f.write_str("auto"),
                Self::Default => f.write_str("default"),
                Self::Flex => f.write_str("flex"),
                Self::Priority => f.write_str("priority"),
            }
        }
    }
    impl ::std::str::FromStr for CreateRequestServiceTier {
        type Err = self::error::ConversionError;
        fn from_str(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            match value {
                "auto" => Ok(Self::Auto),
                "default" => Ok(Self::Default),
                "flex" => Ok(Self::Flex),
                "priority" => Ok(Self::Priority),
                _ => Err("invalid value".into()),
            }
        }
    }
    impl ::std::convert::TryFrom<&str> for CreateRequestServiceTier {
        type Error = self::error::ConversionError;
        fn try_from(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    impl ::std::convert::TryFrom<::std::string::String> for CreateRequestServiceTier {
        type Error = self::error::ConversionError;
        fn try_from(
            value: ::std::string::String,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    ///Delete a conversation for ever.
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct DeleteInput {
        pub conversation_id: ::std::string::String,
    }
    impl DeleteInput {
        pub fn builder() -> builder::DeleteInput {
            Default::default()
        }
    }
    ///`Deletion`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct Deletion {
        pub deleted: bool,
        pub id: ::std::string::String,
        pub object: ::std::string::String,
    }
    impl Deletion {
        pub fn builder() -> builder::Deletion {
            Default::default()
        }
    }
    ///`Effort`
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
    pub enum Effort {
        #[serde(rename = "none")]
        None,
        #[serde(rename = "low")]
        Low,
        #[serde(rename = "medium")]
        Medium,
        #[serde(rename = "high")]
        High,
        #[serde(rename = "xhigh")]
        Xhigh,
    }
    impl ::std::fmt::Display for Effort {
        fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
            match *self {
                Self::None => f.write_str("none"),
                Self::Low => f.write_str("low"),
                Self::Medium => f.write_str("medium"),
                Self::High => f.write_str("high"),
                Self::Xhigh => f.write_str("xhigh"),
            }
        }
    }
    impl ::std::str::FromStr for Effort {
        type Err = self::error::ConversionError;
        fn from_str(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            match value {
                "none" => Ok(Self::None),
                "low" => Ok(Self::Low),
                "medium" => Ok(Self::Medium),
                "high" => Ok(Self::High),
                "xhigh" => Ok(Self::Xhigh),
                _ => Err("invalid value".into()),
            }
        }
    }
    impl ::std::convert::TryFrom<&str> for Effort {
        type Error = self::error::ConversionError;
        fn try_from(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    impl ::std::convert::TryFrom<::std::string::String> for Effort {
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
        pub code: ::std::string::String,
        pub message: ::std::string::String,
        #[serde(deserialize_with = "::std::option::Option::deserialize")]
        pub param: ::std::option::Option<::std::string::String>,
        ///`invalid_request`, `not_found`, `too_many_requests`, `server_error` or `model_error`.
        #[serde(rename = "type")]
        pub type_: ::std::string::String,
    }
    impl ErrorDetail {
        pub fn builder() -> builder::ErrorDetail {
            Default::default()
        }
    }
    ///`ErrorEnvelope`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct ErrorEnvelope {
        pub error: ErrorDetail,
    }
    impl ErrorEnvelope {
        pub fn builder() -> builder::ErrorEnvelope {
            Default::default()
        }
    }
    ///`ErrorEvent`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct ErrorEvent {
        pub error: ErrorDetail,
        #[serde(deserialize_with = "crate::wire::whole")]
        pub sequence_number: i64,
        #[serde(rename = "type")]
        pub type_: ErrorEventType,
    }
    impl ErrorEvent {
        pub fn builder() -> builder::ErrorEvent {
            Default::default()
        }
    }
    ///`ErrorEventType`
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
    pub enum ErrorEventType {
        #[serde(rename = "error")]
        Error,
    }
    impl ::std::fmt::Display for ErrorEventType {
        fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
            match *self {
                Self::Error => f.write_str("error"),
            }
        }
    }
    impl ::std::str::FromStr for ErrorEventType {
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
    impl ::std::convert::TryFrom<&str> for ErrorEventType {
        type Error = self::error::ConversionError;
        fn try_from(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    impl ::std::convert::TryFrom<::std::string::String> for ErrorEventType {
        type Error = self::error::ConversionError;
        fn try_from(
            value: ::std::string::String,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    ///`FunctionCall`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct FunctionCall {
        pub arguments: ::std::string::String,
        pub call_id: ::std::string::String,
        pub id: ::std::string::String,
        pub name: ::std::string::String,
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        pub namespace: ::std::option::Option<::std::string::String>,
        pub status: ItemStatus,
        #[serde(rename = "type")]
        pub type_: FunctionCallType,
    }
    impl FunctionCall {
        pub fn builder() -> builder::FunctionCall {
            Default::default()
        }
    }
    ///`FunctionCallType`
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
    pub enum FunctionCallType {
        #[serde(rename = "function_call")]
        FunctionCall,
    }
    impl ::std::fmt::Display for FunctionCallType {
        fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
            match *self {
                Self::FunctionCall => f.write_str("function_call"),
            }
        }
    }
    impl ::std::str::FromStr for FunctionCallType {
        type Err = self::error::ConversionError;
        fn from_str(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            match value {
                "function_call" => Ok(Self::FunctionCall),
                _ => Err("invalid value".into()),
            }
        }
    }
    impl ::std::convert::TryFrom<&str> for FunctionCallType {
        type Error = self::error::ConversionError;
        fn try_from(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    impl ::std::convert::TryFrom<::std::string::String> for FunctionCallType {
        type Error = self::error::ConversionError;
        fn try_from(
            value: ::std::string::String,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    ///`FunctionChoice`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct FunctionChoice {
        pub name: ::std::string::String,
        #[serde(rename = "type")]
        pub type_: FunctionChoiceType,
    }
    impl FunctionChoice {
        pub fn builder() -> builder::FunctionChoice {
            Default::default()
        }
    }
    ///`FunctionChoiceType`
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
    pub enum FunctionChoiceType {
        #[serde(rename = "function")]
        Function,
    }
    impl ::std::fmt::Display for FunctionChoiceType {
        fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
            match *self {
                Self::Function => f.write_str("function"),
            }
        }
    }
    impl ::std::str::FromStr for FunctionChoiceType {
        type Err = self::error::ConversionError;
        fn from_str(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            match value {
                "function" => Ok(Self::Function),
                _ => Err("invalid value".into()),
            }
        }
    }
    impl ::std::convert::TryFrom<&str> for FunctionChoiceType {
        type Error = self::error::ConversionError;
        fn try_from(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    impl ::std::convert::TryFrom<::std::string::String> for FunctionChoiceType {
        type Error = self::error::ConversionError;
        fn try_from(
            value: ::std::string::String,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    ///`FunctionTool`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct FunctionTool {
        #[serde(deserialize_with = "::std::option::Option::deserialize")]
        pub description: ::std::option::Option<::std::string::String>,
        pub name: ::std::string::String,
        #[serde(deserialize_with = "::std::option::Option::deserialize")]
        pub parameters: ::std::option::Option<crate::wire::RawJson>,
        #[serde(deserialize_with = "::std::option::Option::deserialize")]
        pub strict: ::std::option::Option<bool>,
        #[serde(rename = "type")]
        pub type_: FunctionToolType,
    }
    impl FunctionTool {
        pub fn builder() -> builder::FunctionTool {
            Default::default()
        }
    }
    ///`FunctionToolParam`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct FunctionToolParam {
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        pub description: ::std::option::Option<::std::string::String>,
        pub name: ::std::string::String,
        ///A JSON Schema of at most 65536 bytes.
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        pub parameters: ::std::option::Option<crate::wire::RawJson>,
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        pub strict: ::std::option::Option<bool>,
        #[serde(rename = "type")]
        pub type_: FunctionToolParamType,
    }
    impl FunctionToolParam {
        pub fn builder() -> builder::FunctionToolParam {
            Default::default()
        }
    }
    ///`FunctionToolParamType`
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
    pub enum FunctionToolParamType {
        #[serde(rename = "function")]
        Function,
    }
    impl ::std::fmt::Display for FunctionToolParamType {
        fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
            match *self {
                Self::Function => f.write_str("function"),
            }
        }
    }
    impl ::std::str::FromStr for FunctionToolParamType {
        type Err = self::error::ConversionError;
        fn from_str(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            match value {
                "function" => Ok(Self::Function),
                _ => Err("invalid value".into()),
            }
        }
    }
    impl ::std::convert::TryFrom<&str> for FunctionToolParamType {
        type Error = self::error::ConversionError;
        fn try_from(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    impl ::std::convert::TryFrom<::std::string::String> for FunctionToolParamType {
        type Error = self::error::ConversionError;
        fn try_from(
            value: ::std::string::String,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    ///`FunctionToolType`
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
    pub enum FunctionToolType {
        #[serde(rename = "function")]
        Function,
    }
    impl ::std::fmt::Display for FunctionToolType {
        fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
            match *self {
                Self::Function => f.write_str("function"),
            }
        }
    }
    impl ::std::str::FromStr for FunctionToolType {
        type Err = self::error::ConversionError;
        fn from_str(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            match value {
                "function" => Ok(Self::Function),
                _ => Err("invalid value".into()),
            }
        }
    }
    impl ::std::convert::TryFrom<&str> for FunctionToolType {
        type Error = self::error::ConversionError;
        fn try_from(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    impl ::std::convert::TryFrom<::std::string::String> for FunctionToolType {
        type Error = self::error::ConversionError;
        fn try_from(
            value: ::std::string::String,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    ///It is neither offered to the model nor echoed.
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct HostedTool {
        #[serde(rename = "type")]
        pub type_: ::std::string::String,
    }
    impl HostedTool {
        pub fn builder() -> builder::HostedTool {
            Default::default()
        }
    }
    ///`Include`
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
    pub enum Include {
        #[serde(rename = "reasoning.encrypted_content")]
        ReasoningEncryptedContent,
        #[serde(rename = "message.output_text.logprobs")]
        MessageOutputTextLogprobs,
    }
    impl ::std::fmt::Display for Include {
        fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
            match *self {
                Self::ReasoningEncryptedContent => {
                    f.write_str("reasoning.encrypted_content")
                }
                Self::MessageOutputTextLogprobs => {
                    f.write_str("message.output_text.logprobs")
                }
            }
        }
    }
    impl ::std::str::FromStr for Include {
        type Err = self::error::ConversionError;
        fn from_str(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            match value {
                "reasoning.encrypted_content" => Ok(Self::ReasoningEncryptedContent),
                "message.output_text.logprobs" => Ok(Self::MessageOutputTextLogprobs),
                _ => Err("invalid value".into()),
            }
        }
    }
    impl ::std::convert::TryFrom<&str> for Include {
        type Error = self::error::ConversionError;
        fn try_from(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    impl ::std::convert::TryFrom<::std::string::String> for Include {
        type Error = self::error::ConversionError;
        fn try_from(
            value: ::std::string::String,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    ///`IncompleteDetails`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct IncompleteDetails {
        ///`max_output_tokens`, which covers the limit on size too, or `content_filter`.
        pub reason: ::std::string::String,
    }
    impl IncompleteDetails {
        pub fn builder() -> builder::IncompleteDetails {
            Default::default()
        }
    }
    ///`InputCall`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct InputCall {
        pub arguments: ::std::string::String,
        pub call_id: ::std::string::String,
        pub name: ::std::string::String,
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        pub namespace: ::std::option::Option<::std::string::String>,
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        pub status: ::std::option::Option<::std::string::String>,
        #[serde(rename = "type")]
        pub type_: InputCallType,
    }
    impl InputCall {
        pub fn builder() -> builder::InputCall {
            Default::default()
        }
    }
    ///`InputCallOutput`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct InputCallOutput {
        pub call_id: ::std::string::String,
        pub output: crate::one::unions::Content,
        #[serde(rename = "type")]
        pub type_: InputCallOutputType,
    }
    impl InputCallOutput {
        pub fn builder() -> builder::InputCallOutput {
            Default::default()
        }
    }
    ///`InputCallOutputType`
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
    pub enum InputCallOutputType {
        #[serde(rename = "function_call_output")]
        FunctionCallOutput,
    }
    impl ::std::fmt::Display for InputCallOutputType {
        fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
            match *self {
                Self::FunctionCallOutput => f.write_str("function_call_output"),
            }
        }
    }
    impl ::std::str::FromStr for InputCallOutputType {
        type Err = self::error::ConversionError;
        fn from_str(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            match value {
                "function_call_output" => Ok(Self::FunctionCallOutput),
                _ => Err("invalid value".into()),
            }
        }
    }
    impl ::std::convert::TryFrom<&str> for InputCallOutputType {
        type Error = self::error::ConversionError;
        fn try_from(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    impl ::std::convert::TryFrom<::std::string::String> for InputCallOutputType {
        type Error = self::error::ConversionError;
        fn try_from(
            value: ::std::string::String,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    ///`InputCallType`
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
    pub enum InputCallType {
        #[serde(rename = "function_call")]
        FunctionCall,
    }
    impl ::std::fmt::Display for InputCallType {
        fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
            match *self {
                Self::FunctionCall => f.write_str("function_call"),
            }
        }
    }
    impl ::std::str::FromStr for InputCallType {
        type Err = self::error::ConversionError;
        fn from_str(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            match value {
                "function_call" => Ok(Self::FunctionCall),
                _ => Err("invalid value".into()),
            }
        }
    }
    impl ::std::convert::TryFrom<&str> for InputCallType {
        type Error = self::error::ConversionError;
        fn try_from(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    impl ::std::convert::TryFrom<::std::string::String> for InputCallType {
        type Error = self::error::ConversionError;
        fn try_from(
            value: ::std::string::String,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    ///`InputCompaction`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct InputCompaction {
        pub encrypted_content: ::std::string::String,
        #[serde(rename = "type")]
        pub type_: InputCompactionType,
    }
    impl InputCompaction {
        pub fn builder() -> builder::InputCompaction {
            Default::default()
        }
    }
    ///`InputCompactionType`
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
    pub enum InputCompactionType {
        #[serde(rename = "compaction")]
        Compaction,
    }
    impl ::std::fmt::Display for InputCompactionType {
        fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
            match *self {
                Self::Compaction => f.write_str("compaction"),
            }
        }
    }
    impl ::std::str::FromStr for InputCompactionType {
        type Err = self::error::ConversionError;
        fn from_str(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            match value {
                "compaction" => Ok(Self::Compaction),
                _ => Err("invalid value".into()),
            }
        }
    }
    impl ::std::convert::TryFrom<&str> for InputCompactionType {
        type Error = self::error::ConversionError;
        fn try_from(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    impl ::std::convert::TryFrom<::std::string::String> for InputCompactionType {
        type Error = self::error::ConversionError;
        fn try_from(
            value: ::std::string::String,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    ///`InputFile`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct InputFile {
        ///A PDF or UTF-8 text, in base64 or as a `data:` URL.
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        pub file_data: ::std::option::Option<::std::string::String>,
        ///It is refused.
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        pub file_url: ::std::option::Option<::std::string::String>,
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        pub filename: ::std::option::Option<::std::string::String>,
        #[serde(rename = "type")]
        pub type_: InputFileType,
    }
    impl InputFile {
        pub fn builder() -> builder::InputFile {
            Default::default()
        }
    }
    ///`InputFileType`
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
    pub enum InputFileType {
        #[serde(rename = "input_file")]
        InputFile,
    }
    impl ::std::fmt::Display for InputFileType {
        fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
            match *self {
                Self::InputFile => f.write_str("input_file"),
            }
        }
    }
    impl ::std::str::FromStr for InputFileType {
        type Err = self::error::ConversionError;
        fn from_str(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            match value {
                "input_file" => Ok(Self::InputFile),
                _ => Err("invalid value".into()),
            }
        }
    }
    impl ::std::convert::TryFrom<&str> for InputFileType {
        type Error = self::error::ConversionError;
        fn try_from(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    impl ::std::convert::TryFrom<::std::string::String> for InputFileType {
        type Error = self::error::ConversionError;
        fn try_from(
            value: ::std::string::String,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    ///`InputImage`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct InputImage {
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        pub detail: ::std::option::Option<::std::string::String>,
        ///A `data:` URL in base64. No other URL is ever fetched or passed on.
        pub image_url: ::std::string::String,
        #[serde(rename = "type")]
        pub type_: InputImageType,
    }
    impl InputImage {
        pub fn builder() -> builder::InputImage {
            Default::default()
        }
    }
    ///`InputImageType`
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
    pub enum InputImageType {
        #[serde(rename = "input_image")]
        InputImage,
    }
    impl ::std::fmt::Display for InputImageType {
        fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
            match *self {
                Self::InputImage => f.write_str("input_image"),
            }
        }
    }
    impl ::std::str::FromStr for InputImageType {
        type Err = self::error::ConversionError;
        fn from_str(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            match value {
                "input_image" => Ok(Self::InputImage),
                _ => Err("invalid value".into()),
            }
        }
    }
    impl ::std::convert::TryFrom<&str> for InputImageType {
        type Error = self::error::ConversionError;
        fn try_from(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    impl ::std::convert::TryFrom<::std::string::String> for InputImageType {
        type Error = self::error::ConversionError;
        fn try_from(
            value: ::std::string::String,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    ///`InputMessage`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct InputMessage {
        pub content: crate::one::unions::Content,
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        pub phase: ::std::option::Option<Phase>,
        pub role: Role,
        #[serde(rename = "type", skip_serializing_if = "::std::option::Option::is_none")]
        pub type_: ::std::option::Option<InputMessageType>,
    }
    impl InputMessage {
        pub fn builder() -> builder::InputMessage {
            Default::default()
        }
    }
    ///`InputMessageType`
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
    pub enum InputMessageType {
        #[serde(rename = "message")]
        Message,
    }
    impl ::std::fmt::Display for InputMessageType {
        fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
            match *self {
                Self::Message => f.write_str("message"),
            }
        }
    }
    impl ::std::str::FromStr for InputMessageType {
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
    impl ::std::convert::TryFrom<&str> for InputMessageType {
        type Error = self::error::ConversionError;
        fn try_from(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    impl ::std::convert::TryFrom<::std::string::String> for InputMessageType {
        type Error = self::error::ConversionError;
        fn try_from(
            value: ::std::string::String,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    ///Only one that has our own `encrypted_content` reaches the model.
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct InputReasoning {
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        pub encrypted_content: ::std::option::Option<::std::string::String>,
        pub summary: ::std::vec::Vec<crate::wire::RawJson>,
        #[serde(rename = "type")]
        pub type_: InputReasoningType,
    }
    impl InputReasoning {
        pub fn builder() -> builder::InputReasoning {
            Default::default()
        }
    }
    ///`InputReasoningType`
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
    pub enum InputReasoningType {
        #[serde(rename = "reasoning")]
        Reasoning,
    }
    impl ::std::fmt::Display for InputReasoningType {
        fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
            match *self {
                Self::Reasoning => f.write_str("reasoning"),
            }
        }
    }
    impl ::std::str::FromStr for InputReasoningType {
        type Err = self::error::ConversionError;
        fn from_str(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            match value {
                "reasoning" => Ok(Self::Reasoning),
                _ => Err("invalid value".into()),
            }
        }
    }
    impl ::std::convert::TryFrom<&str> for InputReasoningType {
        type Error = self::error::ConversionError;
        fn try_from(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    impl ::std::convert::TryFrom<::std::string::String> for InputReasoningType {
        type Error = self::error::ConversionError;
        fn try_from(
            value: ::std::string::String,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    ///`InputText`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct InputText {
        pub text: ::std::string::String,
        #[serde(rename = "type")]
        pub type_: InputTextType,
    }
    impl InputText {
        pub fn builder() -> builder::InputText {
            Default::default()
        }
    }
    ///`InputTextType`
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
    pub enum InputTextType {
        #[serde(rename = "input_text")]
        InputText,
        #[serde(rename = "output_text")]
        OutputText,
    }
    impl ::std::fmt::Display for InputTextType {
        fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
            match *self {
                Self::InputText => f.write_str("input_text"),
                Self::OutputText => f.write_str("output_text"),
            }
        }
    }
    impl ::std::str::FromStr for InputTextType {
        type Err = self::error::ConversionError;
        fn from_str(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            match value {
                "input_text" => Ok(Self::InputText),
                "output_text" => Ok(Self::OutputText),
                _ => Err("invalid value".into()),
            }
        }
    }
    impl ::std::convert::TryFrom<&str> for InputTextType {
        type Error = self::error::ConversionError;
        fn try_from(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    impl ::std::convert::TryFrom<::std::string::String> for InputTextType {
        type Error = self::error::ConversionError;
        fn try_from(
            value: ::std::string::String,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    ///`ItemEvent`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct ItemEvent {
        pub item: crate::one::unions::OutputItem,
        #[serde(deserialize_with = "crate::wire::whole")]
        pub output_index: i64,
        #[serde(deserialize_with = "crate::wire::whole")]
        pub sequence_number: i64,
        #[serde(rename = "type")]
        pub type_: ItemEventType,
    }
    impl ItemEvent {
        pub fn builder() -> builder::ItemEvent {
            Default::default()
        }
    }
    ///`ItemEventType`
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
    pub enum ItemEventType {
        #[serde(rename = "response.output_item.added")]
        ResponseOutputItemAdded,
        #[serde(rename = "response.output_item.done")]
        ResponseOutputItemDone,
    }
    impl ::std::fmt::Display for ItemEventType {
        fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
            match *self {
                Self::ResponseOutputItemAdded => {
                    f.write_str("response.output_item.added")
                }
                Self::ResponseOutputItemDone => f.write_str("response.output_item.done"),
            }
        }
    }
    impl ::std::str::FromStr for ItemEventType {
        type Err = self::error::ConversionError;
        fn from_str(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            match value {
                "response.output_item.added" => Ok(Self::ResponseOutputItemAdded),
                "response.output_item.done" => Ok(Self::ResponseOutputItemDone),
                _ => Err("invalid value".into()),
            }
        }
    }
    impl ::std::convert::TryFrom<&str> for ItemEventType {
        type Error = self::error::ConversionError;
        fn try_from(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    impl ::std::convert::TryFrom<::std::string::String> for ItemEventType {
        type Error = self::error::ConversionError;
        fn try_from(
            value: ::std::string::String,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    ///`ItemReference`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct ItemReference {
        ///Of an output item of one of your stored responses.
        pub id: ::std::string::String,
        #[serde(rename = "type", skip_serializing_if = "::std::option::Option::is_none")]
        pub type_: ::std::option::Option<::std::string::String>,
    }
    impl ItemReference {
        pub fn builder() -> builder::ItemReference {
            Default::default()
        }
    }
    ///`ItemStatus`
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
    pub enum ItemStatus {
        #[serde(rename = "in_progress")]
        InProgress,
        #[serde(rename = "completed")]
        Completed,
        #[serde(rename = "incomplete")]
        Incomplete,
    }
    impl ::std::fmt::Display for ItemStatus {
        fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
            match *self {
                Self::InProgress => f.write_str("in_progress"),
                Self::Completed => f.write_str("completed"),
                Self::Incomplete => f.write_str("incomplete"),
            }
        }
    }
    impl ::std::str::FromStr for ItemStatus {
        type Err = self::error::ConversionError;
        fn from_str(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            match value {
                "in_progress" => Ok(Self::InProgress),
                "completed" => Ok(Self::Completed),
                "incomplete" => Ok(Self::Incomplete),
                _ => Err("invalid value".into()),
            }
        }
    }
    impl ::std::convert::TryFrom<&str> for ItemStatus {
        type Error = self::error::ConversionError;
        fn try_from(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    impl ::std::convert::TryFrom<::std::string::String> for ItemStatus {
        type Error = self::error::ConversionError;
        fn try_from(
            value: ::std::string::String,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    ///`Lifecycle`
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
    pub enum Lifecycle {
        #[serde(rename = "active")]
        Active,
        #[serde(rename = "archived")]
        Archived,
    }
    impl ::std::fmt::Display for Lifecycle {
        fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
            match *self {
                Self::Active => f.write_str("active"),
                Self::Archived => f.write_str("archived"),
            }
        }
    }
    impl ::std::str::FromStr for Lifecycle {
        type Err = self::error::ConversionError;
        fn from_str(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            match value {
                "active" => Ok(Self::Active),
                "archived" => Ok(Self::Archived),
                _ => Err("invalid value".into()),
            }
        }
    }
    impl ::std::convert::TryFrom<&str> for Lifecycle {
        type Error = self::error::ConversionError;
        fn try_from(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    impl ::std::convert::TryFrom<::std::string::String> for Lifecycle {
        type Error = self::error::ConversionError;
        fn try_from(
            value: ::std::string::String,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    ///`Model`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct Model {
        #[serde(deserialize_with = "crate::wire::whole")]
        pub created: i64,
        pub id: ::std::string::String,
        pub object: ModelObject,
        pub owned_by: ::std::string::String,
    }
    impl Model {
        pub fn builder() -> builder::Model {
            Default::default()
        }
    }
    ///`ModelList`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct ModelList {
        pub data: ::std::vec::Vec<Model>,
        pub object: ModelListObject,
    }
    impl ModelList {
        pub fn builder() -> builder::ModelList {
            Default::default()
        }
    }
    ///`ModelListObject`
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
    pub enum ModelListObject {
        #[serde(rename = "list")]
        List,
    }
    impl ::std::fmt::Display for ModelListObject {
        fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
            match *self {
                Self::List => f.write_str("list"),
            }
        }
    }
    impl ::std::str::FromStr for ModelListObject {
        type Err = self::error::ConversionError;
        fn from_str(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            match value {
                "list" => Ok(Self::List),
                _ => Err("invalid value".into()),
            }
        }
    }
    impl ::std::convert::TryFrom<&str> for ModelListObject {
        type Error = self::error::ConversionError;
        fn try_from(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    impl ::std::convert::TryFrom<::std::string::String> for ModelListObject {
        type Error = self::error::ConversionError;
        fn try_from(
            value: ::std::string::String,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    ///`ModelObject`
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
    pub enum ModelObject {
        #[serde(rename = "model")]
        Model,
    }
    impl ::std::fmt::Display for ModelObject {
        fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
            match *self {
                Self::Model => f.write_str("model"),
            }
        }
    }
    impl ::std::str::FromStr for ModelObject {
        type Err = self::error::ConversionError;
        fn from_str(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            match value {
                "model" => Ok(Self::Model),
                _ => Err("invalid value".into()),
            }
        }
    }
    impl ::std::convert::TryFrom<&str> for ModelObject {
        type Error = self::error::ConversionError;
        fn try_from(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    impl ::std::convert::TryFrom<::std::string::String> for ModelObject {
        type Error = self::error::ConversionError;
        fn try_from(
            value: ::std::string::String,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    ///A group of functions. A call of one has its `namespace`.
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct NamespaceTool {
        pub name: ::std::string::String,
        pub tools: ::std::vec::Vec<FunctionToolParam>,
        #[serde(rename = "type")]
        pub type_: NamespaceToolType,
    }
    impl NamespaceTool {
        pub fn builder() -> builder::NamespaceTool {
            Default::default()
        }
    }
    ///`NamespaceToolType`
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
    pub enum NamespaceToolType {
        #[serde(rename = "namespace")]
        Namespace,
    }
    impl ::std::fmt::Display for NamespaceToolType {
        fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
            match *self {
                Self::Namespace => f.write_str("namespace"),
            }
        }
    }
    impl ::std::str::FromStr for NamespaceToolType {
        type Err = self::error::ConversionError;
        fn from_str(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            match value {
                "namespace" => Ok(Self::Namespace),
                _ => Err("invalid value".into()),
            }
        }
    }
    impl ::std::convert::TryFrom<&str> for NamespaceToolType {
        type Error = self::error::ConversionError;
        fn try_from(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    impl ::std::convert::TryFrom<::std::string::String> for NamespaceToolType {
        type Error = self::error::ConversionError;
        fn try_from(
            value: ::std::string::String,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    ///`OutputMessage`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct OutputMessage {
        pub content: ::std::vec::Vec<crate::one::unions::OutputPart>,
        pub id: ::std::string::String,
        pub role: Role,
        pub status: ItemStatus,
        #[serde(rename = "type")]
        pub type_: OutputMessageType,
    }
    impl OutputMessage {
        pub fn builder() -> builder::OutputMessage {
            Default::default()
        }
    }
    ///`OutputMessageType`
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
    pub enum OutputMessageType {
        #[serde(rename = "message")]
        Message,
    }
    impl ::std::fmt::Display for OutputMessageType {
        fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
            match *self {
                Self::Message => f.write_str("message"),
            }
        }
    }
    impl ::std::str::FromStr for OutputMessageType {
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
    impl ::std::convert::TryFrom<&str> for OutputMessageType {
        type Error = self::error::ConversionError;
        fn try_from(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    impl ::std::convert::TryFrom<::std::string::String> for OutputMessageType {
        type Error = self::error::ConversionError;
        fn try_from(
            value: ::std::string::String,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    ///`OutputText`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct OutputText {
        ///Always empty.
        pub annotations: ::std::vec::Vec<crate::wire::RawJson>,
        ///Always empty.
        #[serde(default, skip_serializing_if = "::std::vec::Vec::is_empty")]
        pub logprobs: ::std::vec::Vec<crate::wire::RawJson>,
        pub text: ::std::string::String,
        #[serde(rename = "type")]
        pub type_: OutputTextType,
    }
    impl OutputText {
        pub fn builder() -> builder::OutputText {
            Default::default()
        }
    }
    ///`OutputTextType`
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
    pub enum OutputTextType {
        #[serde(rename = "output_text")]
        OutputText,
    }
    impl ::std::fmt::Display for OutputTextType {
        fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
            match *self {
                Self::OutputText => f.write_str("output_text"),
            }
        }
    }
    impl ::std::str::FromStr for OutputTextType {
        type Err = self::error::ConversionError;
        fn from_str(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            match value {
                "output_text" => Ok(Self::OutputText),
                _ => Err("invalid value".into()),
            }
        }
    }
    impl ::std::convert::TryFrom<&str> for OutputTextType {
        type Error = self::error::ConversionError;
        fn try_from(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    impl ::std::convert::TryFrom<::std::string::String> for OutputTextType {
        type Error = self::error::ConversionError;
        fn try_from(
            value: ::std::string::String,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    ///`PartEvent`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct PartEvent {
        #[serde(deserialize_with = "crate::wire::whole")]
        pub content_index: i64,
        pub item_id: ::std::string::String,
        #[serde(deserialize_with = "crate::wire::whole")]
        pub output_index: i64,
        pub part: crate::one::unions::OutputPart,
        #[serde(deserialize_with = "crate::wire::whole")]
        pub sequence_number: i64,
        #[serde(rename = "type")]
        pub type_: PartEventType,
    }
    impl PartEvent {
        pub fn builder() -> builder::PartEvent {
            Default::default()
        }
    }
    ///`PartEventType`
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
    pub enum PartEventType {
        #[serde(rename = "response.content_part.added")]
        ResponseContentPartAdded,
        #[serde(rename = "response.content_part.done")]
        ResponseContentPartDone,
    }
    impl ::std::fmt::Display for PartEventType {
        fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
            match *self {
                Self::ResponseContentPartAdded => {
                    f.write_str("response.content_part.added")
                }
                Self::ResponseContentPartDone => {
                    f.write_str("response.content_part.done")
                }
            }
        }
    }
    impl ::std::str::FromStr for PartEventType {
        type Err = self::error::ConversionError;
        fn from_str(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            match value {
                "response.content_part.added" => Ok(Self::ResponseContentPartAdded),
                "response.content_part.done" => Ok(Self::ResponseContentPartDone),
                _ => Err("invalid value".into()),
            }
        }
    }
    impl ::std::convert::TryFrom<&str> for PartEventType {
        type Error = self::error::ConversionError;
        fn try_from(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    impl ::std::convert::TryFrom<::std::string::String> for PartEventType {
        type Error = self::error::ConversionError;
        fn try_from(
            value: ::std::string::String,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    ///`Phase`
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
    pub enum Phase {
        #[serde(rename = "commentary")]
        Commentary,
        #[serde(rename = "final_answer")]
        FinalAnswer,
    }
    impl ::std::fmt::Display for Phase {
        fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
            match *self {
                Self::Commentary => f.write_str("commentary"),
                Self::FinalAnswer => f.write_str("final_answer"),
            }
        }
    }
    impl ::std::str::FromStr for Phase {
        type Err = self::error::ConversionError;
        fn from_str(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            match value {
                "commentary" => Ok(Self::Commentary),
                "final_answer" => Ok(Self::FinalAnswer),
                _ => Err("invalid value".into()),
            }
        }
    }
    impl ::std::convert::TryFrom<&str> for Phase {
        type Error = self::error::ConversionError;
        fn try_from(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    impl ::std::convert::TryFrom<::std::string::String> for Phase {
        type Error = self::error::ConversionError;
        fn try_from(
            value: ::std::string::String,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    ///Read a conversation's messages, oldest first.
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct ReadConversationInput {
        pub conversation_id: ::std::string::String,
        ///The nextCursor of the page before.
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        pub cursor: ::std::option::Option<::std::string::String>,
        #[serde(default = "defaults::default_u64::<i64, 50>")]
        #[serde(deserialize_with = "crate::wire::whole")]
        pub limit: i64,
    }
    impl ReadConversationInput {
        pub fn builder() -> builder::ReadConversationInput {
            Default::default()
        }
    }
    ///`Reasoning`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, Default, PartialEq)]
    pub struct Reasoning {
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        pub effort: ::std::option::Option<Effort>,
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        pub summary: ::std::option::Option<SummaryLength>,
    }
    impl Reasoning {
        pub fn builder() -> builder::Reasoning {
            Default::default()
        }
    }
    ///`ReasoningItem`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct ReasoningItem {
        ///Present when the model needs its reasoning back.
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        pub encrypted_content: ::std::option::Option<::std::string::String>,
        pub id: ::std::string::String,
        pub summary: ::std::vec::Vec<SummaryText>,
        #[serde(rename = "type")]
        pub type_: ReasoningItemType,
    }
    impl ReasoningItem {
        pub fn builder() -> builder::ReasoningItem {
            Default::default()
        }
    }
    ///`ReasoningItemType`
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
    pub enum ReasoningItemType {
        #[serde(rename = "reasoning")]
        Reasoning,
    }
    impl ::std::fmt::Display for ReasoningItemType {
        fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
            match *self {
                Self::Reasoning => f.write_str("reasoning"),
            }
        }
    }
    impl ::std::str::FromStr for ReasoningItemType {
        type Err = self::error::ConversionError;
        fn from_str(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            match value {
                "reasoning" => Ok(Self::Reasoning),
                _ => Err("invalid value".into()),
            }
        }
    }
    impl ::std::convert::TryFrom<&str> for ReasoningItemType {
        type Error = self::error::ConversionError;
        fn try_from(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    impl ::std::convert::TryFrom<::std::string::String> for ReasoningItemType {
        type Error = self::error::ConversionError;
        fn try_from(
            value: ::std::string::String,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    ///`RefusalDeltaEvent`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct RefusalDeltaEvent {
        #[serde(deserialize_with = "crate::wire::whole")]
        pub content_index: i64,
        pub delta: ::std::string::String,
        pub item_id: ::std::string::String,
        #[serde(deserialize_with = "crate::wire::whole")]
        pub output_index: i64,
        #[serde(deserialize_with = "crate::wire::whole")]
        pub sequence_number: i64,
        #[serde(rename = "type")]
        pub type_: RefusalDeltaEventType,
    }
    impl RefusalDeltaEvent {
        pub fn builder() -> builder::RefusalDeltaEvent {
            Default::default()
        }
    }
    ///`RefusalDeltaEventType`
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
    pub enum RefusalDeltaEventType {
        #[serde(rename = "response.refusal.delta")]
        ResponseRefusalDelta,
    }
    impl ::std::fmt::Display for RefusalDeltaEventType {
        fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
            match *self {
                Self::ResponseRefusalDelta => f.write_str("response.refusal.delta"),
            }
        }
    }
    impl ::std::str::FromStr for RefusalDeltaEventType {
        type Err = self::error::ConversionError;
        fn from_str(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            match value {
                "response.refusal.delta" => Ok(Self::ResponseRefusalDelta),
                _ => Err("invalid value".into()),
            }
        }
    }
    impl ::std::convert::TryFrom<&str> for RefusalDeltaEventType {
        type Error = self::error::ConversionError;
        fn try_from(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    impl ::std::convert::TryFrom<::std::string::String> for RefusalDeltaEventType {
        type Error = self::error::ConversionError;
        fn try_from(
            value: ::std::string::String,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    ///`RefusalDoneEvent`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct RefusalDoneEvent {
        #[serde(deserialize_with = "crate::wire::whole")]
        pub content_index: i64,
        pub item_id: ::std::string::String,
        #[serde(deserialize_with = "crate::wire::whole")]
        pub output_index: i64,
        pub refusal: ::std::string::String,
        #[serde(deserialize_with = "crate::wire::whole")]
        pub sequence_number: i64,
        #[serde(rename = "type")]
        pub type_: RefusalDoneEventType,
    }
    impl RefusalDoneEvent {
        pub fn builder() -> builder::RefusalDoneEvent {
            Default::default()
        }
    }
    ///`RefusalDoneEventType`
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
    pub enum RefusalDoneEventType {
        #[serde(rename = "response.refusal.done")]
        ResponseRefusalDone,
    }
    impl ::std::fmt::Display for RefusalDoneEventType {
        fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
            match *self {
                Self::ResponseRefusalDone => f.write_str("response.refusal.done"),
            }
        }
    }
    impl ::std::str::FromStr for RefusalDoneEventType {
        type Err = self::error::ConversionError;
        fn from_str(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            match value {
                "response.refusal.done" => Ok(Self::ResponseRefusalDone),
                _ => Err("invalid value".into()),
            }
        }
    }
    impl ::std::convert::TryFrom<&str> for RefusalDoneEventType {
        type Error = self::error::ConversionError;
        fn try_from(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    impl ::std::convert::TryFrom<::std::string::String> for RefusalDoneEventType {
        type Error = self::error::ConversionError;
        fn try_from(
            value: ::std::string::String,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    ///`RefusalPart`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct RefusalPart {
        pub refusal: ::std::string::String,
        #[serde(rename = "type")]
        pub type_: RefusalPartType,
    }
    impl RefusalPart {
        pub fn builder() -> builder::RefusalPart {
            Default::default()
        }
    }
    ///`RefusalPartType`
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
    pub enum RefusalPartType {
        #[serde(rename = "refusal")]
        Refusal,
    }
    impl ::std::fmt::Display for RefusalPartType {
        fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
            match *self {
                Self::Refusal => f.write_str("refusal"),
            }
        }
    }
    impl ::std::str::FromStr for RefusalPartType {
        type Err = self::error::ConversionError;
        fn from_str(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            match value {
                "refusal" => Ok(Self::Refusal),
                _ => Err("invalid value".into()),
            }
        }
    }
    impl ::std::convert::TryFrom<&str> for RefusalPartType {
        type Error = self::error::ConversionError;
        fn try_from(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    impl ::std::convert::TryFrom<::std::string::String> for RefusalPartType {
        type Error = self::error::ConversionError;
        fn try_from(
            value: ::std::string::String,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    ///`Response`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct Response {
        pub background: bool,
        #[serde(deserialize_with = "crate::wire::whole")]
        #[serde(default)]
        pub completed_at: ::std::option::Option<i64>,
        #[serde(deserialize_with = "crate::wire::whole")]
        pub created_at: i64,
        #[serde(deserialize_with = "::std::option::Option::deserialize")]
        pub error: ::std::option::Option<ResponseError>,
        pub frequency_penalty: f64,
        pub id: ::std::string::String,
        #[serde(deserialize_with = "::std::option::Option::deserialize")]
        pub incomplete_details: ::std::option::Option<IncompleteDetails>,
        #[serde(deserialize_with = "::std::option::Option::deserialize")]
        pub instructions: ::std::option::Option<::std::string::String>,
        #[serde(deserialize_with = "crate::wire::whole")]
        #[serde(default)]
        pub max_output_tokens: ::std::option::Option<i64>,
        #[serde(deserialize_with = "crate::wire::whole")]
        #[serde(default)]
        pub max_tool_calls: ::std::option::Option<i64>,
        pub metadata: ::std::collections::BTreeMap<
            ::std::string::String,
            ::std::string::String,
        >,
        pub model: ::std::string::String,
        pub object: ResponseObject,
        pub output: ::std::vec::Vec<crate::one::unions::OutputItem>,
        pub parallel_tool_calls: bool,
        pub presence_penalty: f64,
        #[serde(deserialize_with = "::std::option::Option::deserialize")]
        pub previous_response_id: ::std::option::Option<::std::string::String>,
        #[serde(deserialize_with = "::std::option::Option::deserialize")]
        pub prompt_cache_key: ::std::option::Option<::std::string::String>,
        #[serde(deserialize_with = "::std::option::Option::deserialize")]
        pub reasoning: ::std::option::Option<Reasoning>,
        #[serde(deserialize_with = "::std::option::Option::deserialize")]
        pub safety_identifier: ::std::option::Option<::std::string::String>,
        pub service_tier: ::std::string::String,
        pub status: ResponseStatus,
        pub store: bool,
        pub temperature: f64,
        pub text: TextSettings,
        pub tool_choice: crate::one::unions::ToolChoice,
        pub tools: ::std::vec::Vec<FunctionTool>,
        #[serde(deserialize_with = "crate::wire::whole")]
        pub top_logprobs: i64,
        pub top_p: f64,
        pub truncation: Truncation,
        #[serde(deserialize_with = "::std::option::Option::deserialize")]
        pub usage: ::std::option::Option<Usage>,
    }
    impl Response {
        pub fn builder() -> builder::Response {
            Default::default()
        }
    }
    ///`ResponseError`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct ResponseError {
        pub code: ::std::string::String,
        pub message: ::std::string::String,
    }
    impl ResponseError {
        pub fn builder() -> builder::ResponseError {
            Default::default()
        }
    }
    ///`ResponseEvent`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct ResponseEvent {
        pub response: Response,
        #[serde(deserialize_with = "crate::wire::whole")]
        pub sequence_number: i64,
        #[serde(rename = "type")]
        pub type_: ResponseEventType,
    }
    impl ResponseEvent {
        pub fn builder() -> builder::ResponseEvent {
            Default::default()
        }
    }
    ///`ResponseEventType`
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
    pub enum ResponseEventType {
        #[serde(rename = "response.created")]
        ResponseCreated,
        #[serde(rename = "response.in_progress")]
        ResponseInProgress,
        #[serde(rename = "response.completed")]
        ResponseCompleted,
        #[serde(rename = "response.incomplete")]
        ResponseIncomplete,
        #[serde(rename = "response.failed")]
        ResponseFailed,
    }
    impl ::std::fmt::Display for ResponseEventType {
        fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
            match *self {
                Self::ResponseCreated => f.write_str("response.created"),
                Self::ResponseInProgress => f.write_str("response.in_progress"),
                Self::ResponseCompleted => f.write_str("response.completed"),
                Self::ResponseIncomplete => f.write_str("response.incomplete"),
                Self::ResponseFailed => f.write_str("response.failed"),
            }
        }
    }
    impl ::std::str::FromStr for ResponseEventType {
        type Err = self::error::ConversionError;
        fn from_str(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            match value {
                "response.created" => Ok(Self::ResponseCreated),
                "response.in_progress" => Ok(Self::ResponseInProgress),
                "response.completed" => Ok(Self::ResponseCompleted),
                "response.incomplete" => Ok(Self::ResponseIncomplete),
                "response.failed" => Ok(Self::ResponseFailed),
                _ => Err("invalid value".into()),
            }
        }
    }
    impl ::std::convert::TryFrom<&str> for ResponseEventType {
        type Error = self::error::ConversionError;
        fn try_from(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    impl ::std::convert::TryFrom<::std::string::String> for ResponseEventType {
        type Error = self::error::ConversionError;
        fn try_from(
            value: ::std::string::String,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    ///`ResponseObject`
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
    pub enum ResponseObject {
        #[serde(rename = "response")]
        Response,
    }
    impl ::std::fmt::Display for ResponseObject {
        fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
            match *self {
                Self::Response => f.write_str("response"),
            }
        }
    }
    impl ::std::str::FromStr for ResponseObject {
        type Err = self::error::ConversionError;
        fn from_str(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            match value {
                "response" => Ok(Self::Response),
                _ => Err("invalid value".into()),
            }
        }
    }
    impl ::std::convert::TryFrom<&str> for ResponseObject {
        type Error = self::error::ConversionError;
        fn try_from(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    impl ::std::convert::TryFrom<::std::string::String> for ResponseObject {
        type Error = self::error::ConversionError;
        fn try_from(
            value: ::std::string::String,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    ///`ResponseStatus`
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
    pub enum ResponseStatus {
        #[serde(rename = "in_progress")]
        InProgress,
        #[serde(rename = "completed")]
        Completed,
        #[serde(rename = "incomplete")]
        Incomplete,
        #[serde(rename = "failed")]
        Failed,
        #[serde(rename = "cancelled")]
        Cancelled,
    }
    impl ::std::fmt::Display for ResponseStatus {
        fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
            match *self {
                Self::InProgress => f.write_str("in_progress"),
                Self::Completed => f.write_str("completed"),
                Self::Incomplete => f.write_str("incomplete"),
                Self::Failed => f.write_str("failed"),
                Self::Cancelled => f.write_str("cancelled"),
            }
        }
    }
    impl ::std::str::FromStr for ResponseStatus {
        type Err = self::error::ConversionError;
        fn from_str(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            match value {
                "in_progress" => Ok(Self::InProgress),
                "completed" => Ok(Self::Completed),
                "incomplete" => Ok(Self::Incomplete),
                "failed" => Ok(Self::Failed),
                "cancelled" => Ok(Self::Cancelled),
                _ => Err("invalid value".into()),
            }
        }
    }
    impl ::std::convert::TryFrom<&str> for ResponseStatus {
        type Error = self::error::ConversionError;
        fn try_from(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    impl ::std::convert::TryFrom<::std::string::String> for ResponseStatus {
        type Error = self::error::ConversionError;
        fn try_from(
            value: ::std::string::String,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    ///`Role`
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
    pub enum Role {
        #[serde(rename = "user")]
        User,
        #[serde(rename = "assistant")]
        Assistant,
        #[serde(rename = "system")]
        System,
        #[serde(rename = "developer")]
        Developer,
    }
    impl ::std::fmt::Display for Role {
        fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
            match *self {
                Self::User => f.write_str("user"),
                Self::Assistant => f.write_str("assistant"),
                Self::System => f.write_str("system"),
                Self::Developer => f.write_str("developer"),
            }
        }
    }
    impl ::std::str::FromStr for Role {
        type Err = self::error::ConversionError;
        fn from_str(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            match value {
                "user" => Ok(Self::User),
                "assistant" => Ok(Self::Assistant),
                "system" => Ok(Self::System),
                "developer" => Ok(Self::Developer),
                _ => Err("invalid value".into()),
            }
        }
    }
    impl ::std::convert::TryFrom<&str> for Role {
        type Error = self::error::ConversionError;
        fn try_from(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    impl ::std::convert::TryFrom<::std::string::String> for Role {
        type Error = self::error::ConversionError;
        fn try_from(
            value: ::std::string::String,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    ///A JSON-RPC 2.0 response, or an array of them.
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    #[serde(transparent)]
    pub struct RpcReply(pub crate::wire::RawJson);
    impl ::std::ops::Deref for RpcReply {
        type Target = crate::wire::RawJson;
        fn deref(&self) -> &crate::wire::RawJson {
            &self.0
        }
    }
    impl ::std::convert::From<RpcReply> for crate::wire::RawJson {
        fn from(value: RpcReply) -> Self {
            value.0
        }
    }
    impl ::std::convert::From<crate::wire::RawJson> for RpcReply {
        fn from(value: crate::wire::RawJson) -> Self {
            Self(value)
        }
    }
    ///`SchemaFormat`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct SchemaFormat {
        #[serde(deserialize_with = "::std::option::Option::deserialize")]
        pub description: ::std::option::Option<::std::string::String>,
        pub name: ::std::string::String,
        ///Always null, as Open Responses allows nothing else here.
        #[serde(deserialize_with = "::std::option::Option::deserialize")]
        pub schema: ::std::option::Option<crate::wire::RawJson>,
        pub strict: bool,
        #[serde(rename = "type")]
        pub type_: SchemaFormatType,
    }
    impl SchemaFormat {
        pub fn builder() -> builder::SchemaFormat {
            Default::default()
        }
    }
    ///`SchemaFormatParam`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct SchemaFormatParam {
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        pub description: ::std::option::Option<::std::string::String>,
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        pub name: ::std::option::Option<::std::string::String>,
        pub schema: crate::wire::RawJson,
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        pub strict: ::std::option::Option<bool>,
        #[serde(rename = "type", skip_serializing_if = "::std::option::Option::is_none")]
        pub type_: ::std::option::Option<SchemaFormatParamType>,
    }
    impl SchemaFormatParam {
        pub fn builder() -> builder::SchemaFormatParam {
            Default::default()
        }
    }
    ///`SchemaFormatParamType`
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
    pub enum SchemaFormatParamType {
        #[serde(rename = "json_schema")]
        JsonSchema,
    }
    impl ::std::fmt::Display for SchemaFormatParamType {
        fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
            match *self {
                Self::JsonSchema => f.write_str("json_schema"),
            }
        }
    }
    impl ::std::str::FromStr for SchemaFormatParamType {
        type Err = self::error::ConversionError;
        fn from_str(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            match value {
                "json_schema" => Ok(Self::JsonSchema),
                _ => Err("invalid value".into()),
            }
        }
    }
    impl ::std::convert::TryFrom<&str> for SchemaFormatParamType {
        type Error = self::error::ConversionError;
        fn try_from(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    impl ::std::convert::TryFrom<::std::string::String> for SchemaFormatParamType {
        type Error = self::error::ConversionError;
        fn try_from(
            value: ::std::string::String,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    ///`SchemaFormatType`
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
    pub enum SchemaFormatType {
        #[serde(rename = "json_schema")]
        JsonSchema,
    }
    impl ::std::fmt::Display for SchemaFormatType {
        fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
            match *self {
                Self::JsonSchema => f.write_str("json_schema"),
            }
        }
    }
    impl ::std::str::FromStr for SchemaFormatType {
        type Err = self::error::ConversionError;
        fn from_str(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            match value {
                "json_schema" => Ok(Self::JsonSchema),
                _ => Err("invalid value".into()),
            }
        }
    }
    impl ::std::convert::TryFrom<&str> for SchemaFormatType {
        type Error = self::error::ConversionError;
        fn try_from(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    impl ::std::convert::TryFrom<::std::string::String> for SchemaFormatType {
        type Error = self::error::ConversionError;
        fn try_from(
            value: ::std::string::String,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    ///Find your conversations by words or meaning, or without a query list the most recent.
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct SearchConversationsInput {
        ///The nextCursor of the page before.
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        pub cursor: ::std::option::Option<::std::string::String>,
        #[serde(default = "defaults::default_u64::<i64, 10>")]
        #[serde(deserialize_with = "crate::wire::whole")]
        pub limit: i64,
        ///Plain text.
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        pub query: ::std::option::Option<::std::string::String>,
    }
    impl ::std::default::Default for SearchConversationsInput {
        fn default() -> Self {
            Self {
                cursor: Default::default(),
                limit: defaults::default_u64::<i64, 10>(),
                query: Default::default(),
            }
        }
    }
    impl SearchConversationsInput {
        pub fn builder() -> builder::SearchConversationsInput {
            Default::default()
        }
    }
    ///The whole answer to a turn that is refused before its first event.
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct SocketError {
        pub error: ErrorDetail,
        #[serde(deserialize_with = "crate::wire::whole")]
        pub status: i64,
        #[serde(rename = "type")]
        pub type_: SocketErrorType,
    }
    impl SocketError {
        pub fn builder() -> builder::SocketError {
            Default::default()
        }
    }
    ///`SocketErrorType`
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
    pub enum SocketErrorType {
        #[serde(rename = "error")]
        Error,
    }
    impl ::std::fmt::Display for SocketErrorType {
        fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
            match *self {
                Self::Error => f.write_str("error"),
            }
        }
    }
    impl ::std::str::FromStr for SocketErrorType {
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
    impl ::std::convert::TryFrom<&str> for SocketErrorType {
        type Error = self::error::ConversionError;
        fn try_from(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    impl ::std::convert::TryFrom<::std::string::String> for SocketErrorType {
        type Error = self::error::ConversionError;
        fn try_from(
            value: ::std::string::String,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    ///Its other fields are those of a request, apart from `stream`, `stream_options` and `background`.
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct SocketTurn {
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        pub background: ::std::option::Option<crate::wire::RawJson>,
        ///False keeps the input for the next turn and calls no model.
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        pub generate: ::std::option::Option<bool>,
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        pub stream: ::std::option::Option<crate::wire::RawJson>,
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        pub stream_options: ::std::option::Option<crate::wire::RawJson>,
        #[serde(rename = "type")]
        pub type_: SocketTurnType,
    }
    impl SocketTurn {
        pub fn builder() -> builder::SocketTurn {
            Default::default()
        }
    }
    ///`SocketTurnType`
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
    pub enum SocketTurnType {
        #[serde(rename = "response.create")]
        ResponseCreate,
        #[serde(rename = "openagents:session.configure")]
        OpenagentsSessionConfigure,
    }
    impl ::std::fmt::Display for SocketTurnType {
        fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
            match *self {
                Self::ResponseCreate => f.write_str("response.create"),
                Self::OpenagentsSessionConfigure => {
                    f.write_str("openagents:session.configure")
                }
            }
        }
    }
    impl ::std::str::FromStr for SocketTurnType {
        type Err = self::error::ConversionError;
        fn from_str(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            match value {
                "response.create" => Ok(Self::ResponseCreate),
                "openagents:session.configure" => Ok(Self::OpenagentsSessionConfigure),
                _ => Err("invalid value".into()),
            }
        }
    }
    impl ::std::convert::TryFrom<&str> for SocketTurnType {
        type Error = self::error::ConversionError;
        fn try_from(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    impl ::std::convert::TryFrom<::std::string::String> for SocketTurnType {
        type Error = self::error::ConversionError;
        fn try_from(
            value: ::std::string::String,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    ///`Speaker`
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
    pub enum Speaker {
        #[serde(rename = "user")]
        User,
        #[serde(rename = "assistant")]
        Assistant,
    }
    impl ::std::fmt::Display for Speaker {
        fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
            match *self {
                Self::User => f.write_str("user"),
                Self::Assistant => f.write_str("assistant"),
            }
        }
    }
    impl ::std::str::FromStr for Speaker {
        type Err = self::error::ConversionError;
        fn from_str(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            match value {
                "user" => Ok(Self::User),
                "assistant" => Ok(Self::Assistant),
                _ => Err("invalid value".into()),
            }
        }
    }
    impl ::std::convert::TryFrom<&str> for Speaker {
        type Error = self::error::ConversionError;
        fn try_from(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    impl ::std::convert::TryFrom<::std::string::String> for Speaker {
        type Error = self::error::ConversionError;
        fn try_from(
            value: ::std::string::String,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    ///`SummaryDeltaEvent`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct SummaryDeltaEvent {
        pub delta: ::std::string::String,
        pub item_id: ::std::string::String,
        #[serde(deserialize_with = "crate::wire::whole")]
        pub output_index: i64,
        #[serde(deserialize_with = "crate::wire::whole")]
        pub sequence_number: i64,
        #[serde(deserialize_with = "crate::wire::whole")]
        pub summary_index: i64,
        #[serde(rename = "type")]
        pub type_: SummaryDeltaEventType,
    }
    impl SummaryDeltaEvent {
        pub fn builder() -> builder::SummaryDeltaEvent {
            Default::default()
        }
    }
    ///`SummaryDeltaEventType`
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
    pub enum SummaryDeltaEventType {
        #[serde(rename = "response.reasoning_summary_text.delta")]
        ResponseReasoningSummaryTextDelta,
    }
    impl ::std::fmt::Display for SummaryDeltaEventType {
        fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
            match *self {
                Self::ResponseReasoningSummaryTextDelta => {
                    f.write_str("response.reasoning_summary_text.delta")
                }
            }
        }
    }
    impl ::std::str::FromStr for SummaryDeltaEventType {
        type Err = self::error::ConversionError;
        fn from_str(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            match value {
                "response.reasoning_summary_text.delta" => {
                    Ok(Self::ResponseReasoningSummaryTextDelta)
                }
                _ => Err("invalid value".into()),
            }
        }
    }
    impl ::std::convert::TryFrom<&str> for SummaryDeltaEventType {
        type Error = self::error::ConversionError;
        fn try_from(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    impl ::std::convert::TryFrom<::std::string::String> for SummaryDeltaEventType {
        type Error = self::error::ConversionError;
        fn try_from(
            value: ::std::string::String,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    ///`SummaryDoneEvent`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct SummaryDoneEvent {
        pub item_id: ::std::string::String,
        #[serde(deserialize_with = "crate::wire::whole")]
        pub output_index: i64,
        #[serde(deserialize_with = "crate::wire::whole")]
        pub sequence_number: i64,
        #[serde(deserialize_with = "crate::wire::whole")]
        pub summary_index: i64,
        pub text: ::std::string::String,
        #[serde(rename = "type")]
        pub type_: SummaryDoneEventType,
    }
    impl SummaryDoneEvent {
        pub fn builder() -> builder::SummaryDoneEvent {
            Default::default()
        }
    }
    ///`SummaryDoneEventType`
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
    pub enum SummaryDoneEventType {
        #[serde(rename = "response.reasoning_summary_text.done")]
        ResponseReasoningSummaryTextDone,
    }
    impl ::std::fmt::Display for SummaryDoneEventType {
        fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
            match *self {
                Self::ResponseReasoningSummaryTextDone => {
                    f.write_str("response.reasoning_summary_text.done")
                }
            }
        }
    }
    impl ::std::str::FromStr for SummaryDoneEventType {
        type Err = self::error::ConversionError;
        fn from_str(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            match value {
                "response.reasoning_summary_text.done" => {
                    Ok(Self::ResponseReasoningSummaryTextDone)
                }
                _ => Err("invalid value".into()),
            }
        }
    }
    impl ::std::convert::TryFrom<&str> for SummaryDoneEventType {
        type Error = self::error::ConversionError;
        fn try_from(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    impl ::std::convert::TryFrom<::std::string::String> for SummaryDoneEventType {
        type Error = self::error::ConversionError;
        fn try_from(
            value: ::std::string::String,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    ///`SummaryLength`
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
    pub enum SummaryLength {
        #[serde(rename = "concise")]
        Concise,
        #[serde(rename = "detailed")]
        Detailed,
        #[serde(rename = "auto")]
        Auto,
    }
    impl ::std::fmt::Display for SummaryLength {
        fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
            match *self {
                Self::Concise => f.write_str("concise"),
                Self::Detailed => f.write_str("detailed"),
                Self::Auto => f.write_str("auto"),
            }
        }
    }
    impl ::std::str::FromStr for SummaryLength {
        type Err = self::error::ConversionError;
        fn from_str(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            match value {
                "concise" => Ok(Self::Concise),
                "detailed" => Ok(Self::Detailed),
                "auto" => Ok(Self::Auto),
                _ => Err("invalid value".into()),
            }
        }
    }
    impl ::std::convert::TryFrom<&str> for SummaryLength {
        type Error = self::error::ConversionError;
        fn try_from(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    impl ::std::convert::TryFrom<::std::string::String> for SummaryLength {
        type Error = self::error::ConversionError;
        fn try_from(
            value: ::std::string::String,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    ///`SummaryPartEvent`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct SummaryPartEvent {
        pub item_id: ::std::string::String,
        #[serde(deserialize_with = "crate::wire::whole")]
        pub output_index: i64,
        pub part: SummaryText,
        #[serde(deserialize_with = "crate::wire::whole")]
        pub sequence_number: i64,
        #[serde(deserialize_with = "crate::wire::whole")]
        pub summary_index: i64,
        #[serde(rename = "type")]
        pub type_: SummaryPartEventType,
    }
    impl SummaryPartEvent {
        pub fn builder() -> builder::SummaryPartEvent {
            Default::default()
        }
    }
    ///`SummaryPartEventType`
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
    pub enum SummaryPartEventType {
        #[serde(rename = "response.reasoning_summary_part.added")]
        ResponseReasoningSummaryPartAdded,
        #[serde(rename = "response.reasoning_summary_part.done")]
        ResponseReasoningSummaryPartDone,
    }
    impl ::std::fmt::Display for SummaryPartEventType {
        fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
            match *self {
                Self::ResponseReasoningSummaryPartAdded => {
                    f.write_str("response.reasoning_summary_part.added")
                }
                Self::ResponseReasoningSummaryPartDone => {
                    f.write_str("response.reasoning_summary_part.done")
                }
            }
        }
    }
    impl ::std::str::FromStr for SummaryPartEventType {
        type Err = self::error::ConversionError;
        fn from_str(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            match value {
                "response.reasoning_summary_part.added" => {
                    Ok(Self::ResponseReasoningSummaryPartAdded)
                }
                "response.reasoning_summary_part.done" => {
                    Ok(Self::ResponseReasoningSummaryPartDone)
                }
                _ => Err("invalid value".into()),
            }
        }
    }
    impl ::std::convert::TryFrom<&str> for SummaryPartEventType {
        type Error = self::error::ConversionError;
        fn try_from(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    impl ::std::convert::TryFrom<::std::string::String> for SummaryPartEventType {
        type Error = self::error::ConversionError;
        fn try_from(
            value: ::std::string::String,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    ///`SummaryText`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct SummaryText {
        pub text: ::std::string::String,
        #[serde(rename = "type")]
        pub type_: SummaryTextType,
    }
    impl SummaryText {
        pub fn builder() -> builder::SummaryText {
            Default::default()
        }
    }
    ///`SummaryTextType`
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
    pub enum SummaryTextType {
        #[serde(rename = "summary_text")]
        SummaryText,
    }
    impl ::std::fmt::Display for SummaryTextType {
        fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
            match *self {
                Self::SummaryText => f.write_str("summary_text"),
            }
        }
    }
    impl ::std::str::FromStr for SummaryTextType {
        type Err = self::error::ConversionError;
        fn from_str(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            match value {
                "summary_text" => Ok(Self::SummaryText),
                _ => Err("invalid value".into()),
            }
        }
    }
    impl ::std::convert::TryFrom<&str> for SummaryTextType {
        type Error = self::error::ConversionError;
        fn try_from(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    impl ::std::convert::TryFrom<::std::string::String> for SummaryTextType {
        type Error = self::error::ConversionError;
        fn try_from(
            value: ::std::string::String,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    ///`TextDeltaEvent`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct TextDeltaEvent {
        #[serde(deserialize_with = "crate::wire::whole")]
        pub content_index: i64,
        pub delta: ::std::string::String,
        pub item_id: ::std::string::String,
        ///Always empty.
        pub logprobs: ::std::vec::Vec<crate::wire::RawJson>,
        #[serde(deserialize_with = "crate::wire::whole")]
        pub output_index: i64,
        #[serde(deserialize_with = "crate::wire::whole")]
        pub sequence_number: i64,
        #[serde(rename = "type")]
        pub type_: TextDeltaEventType,
    }
    impl TextDeltaEvent {
        pub fn builder() -> builder::TextDeltaEvent {
            Default::default()
        }
    }
    ///`TextDeltaEventType`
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
    pub enum TextDeltaEventType {
        #[serde(rename = "response.output_text.delta")]
        ResponseOutputTextDelta,
    }
    impl ::std::fmt::Display for TextDeltaEventType {
        fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
            match *self {
                Self::ResponseOutputTextDelta => {
                    f.write_str("response.output_text.delta")
                }
            }
        }
    }
    impl ::std::str::FromStr for TextDeltaEventType {
        type Err = self::error::ConversionError;
        fn from_str(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            match value {
                "response.output_text.delta" => Ok(Self::ResponseOutputTextDelta),
                _ => Err("invalid value".into()),
            }
        }
    }
    impl ::std::convert::TryFrom<&str> for TextDeltaEventType {
        type Error = self::error::ConversionError;
        fn try_from(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    impl ::std::convert::TryFrom<::std::string::String> for TextDeltaEventType {
        type Error = self::error::ConversionError;
        fn try_from(
            value: ::std::string::String,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    ///`TextDoneEvent`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct TextDoneEvent {
        #[serde(deserialize_with = "crate::wire::whole")]
        pub content_index: i64,
        pub item_id: ::std::string::String,
        ///Always empty.
        pub logprobs: ::std::vec::Vec<crate::wire::RawJson>,
        #[serde(deserialize_with = "crate::wire::whole")]
        pub output_index: i64,
        #[serde(deserialize_with = "crate::wire::whole")]
        pub sequence_number: i64,
        pub text: ::std::string::String,
        #[serde(rename = "type")]
        pub type_: TextDoneEventType,
    }
    impl TextDoneEvent {
        pub fn builder() -> builder::TextDoneEvent {
            Default::default()
        }
    }
    ///`TextDoneEventType`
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
    pub enum TextDoneEventType {
        #[serde(rename = "response.output_text.done")]
        ResponseOutputTextDone,
    }
    impl ::std::fmt::Display for TextDoneEventType {
        fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
            match *self {
                Self::ResponseOutputTextDone => f.write_str("response.output_text.done"),
            }
        }
    }
    impl ::std::str::FromStr for TextDoneEventType {
        type Err = self::error::ConversionError;
        fn from_str(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            match value {
                "response.output_text.done" => Ok(Self::ResponseOutputTextDone),
                _ => Err("invalid value".into()),
            }
        }
    }
    impl ::std::convert::TryFrom<&str> for TextDoneEventType {
        type Error = self::error::ConversionError;
        fn try_from(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    impl ::std::convert::TryFrom<::std::string::String> for TextDoneEventType {
        type Error = self::error::ConversionError;
        fn try_from(
            value: ::std::string::String,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    ///`TextFormat`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct TextFormat {
        #[serde(rename = "type")]
        pub type_: TextFormatType,
    }
    impl TextFormat {
        pub fn builder() -> builder::TextFormat {
            Default::default()
        }
    }
    ///`TextFormatType`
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
    pub enum TextFormatType {
        #[serde(rename = "text")]
        Text,
    }
    impl ::std::fmt::Display for TextFormatType {
        fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
            match *self {
                Self::Text => f.write_str("text"),
            }
        }
    }
    impl ::std::str::FromStr for TextFormatType {
        type Err = self::error::ConversionError;
        fn from_str(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            match value {
                "text" => Ok(Self::Text),
                _ => Err("invalid value".into()),
            }
        }
    }
    impl ::std::convert::TryFrom<&str> for TextFormatType {
        type Error = self::error::ConversionError;
        fn try_from(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    impl ::std::convert::TryFrom<::std::string::String> for TextFormatType {
        type Error = self::error::ConversionError;
        fn try_from(
            value: ::std::string::String,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    ///`TextParam`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, Default, PartialEq)]
    pub struct TextParam {
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        pub format: ::std::option::Option<crate::one::unions::FormatParam>,
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        pub verbosity: ::std::option::Option<Verbosity>,
    }
    impl TextParam {
        pub fn builder() -> builder::TextParam {
            Default::default()
        }
    }
    ///`TextSettings`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct TextSettings {
        pub format: crate::one::unions::Format,
        #[serde(skip_serializing_if = "::std::option::Option::is_none")]
        pub verbosity: ::std::option::Option<Verbosity>,
    }
    impl TextSettings {
        pub fn builder() -> builder::TextSettings {
            Default::default()
        }
    }
    ///`ToolMode`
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
    pub enum ToolMode {
        #[serde(rename = "none")]
        None,
        #[serde(rename = "auto")]
        Auto,
        #[serde(rename = "required")]
        Required,
    }
    impl ::std::fmt::Display for ToolMode {
        fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
            match *self {
                Self::None => f.write_str("none"),
                Self::Auto => f.write_str("auto"),
                Self::Required => f.write_str("required"),
            }
        }
    }
    impl ::std::str::FromStr for ToolMode {
        type Err = self::error::ConversionError;
        fn from_str(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            match value {
                "none" => Ok(Self::None),
                "auto" => Ok(Self::Auto),
                "required" => Ok(Self::Required),
                _ => Err("invalid value".into()),
            }
        }
    }
    impl ::std::convert::TryFrom<&str> for ToolMode {
        type Error = self::error::ConversionError;
        fn try_from(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    impl ::std::convert::TryFrom<::std::string::String> for ToolMode {
        type Error = self::error::ConversionError;
        fn try_from(
            value: ::std::string::String,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    ///`Truncation`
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
    pub enum Truncation {
        #[serde(rename = "auto")]
        Auto,
        #[serde(rename = "disabled")]
        Disabled,
    }
    impl ::std::fmt::Display for Truncation {
        fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
            match *self {
                Self::Auto => f.write_str("auto"),
                Self::Disabled => f.write_str("disabled"),
            }
        }
    }
    impl ::std::str::FromStr for Truncation {
        type Err = self::error::ConversionError;
        fn from_str(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            match value {
                "auto" => Ok(Self::Auto),
                "disabled" => Ok(Self::Disabled),
                _ => Err("invalid value".into()),
            }
        }
    }
    impl ::std::convert::TryFrom<&str> for Truncation {
        type Error = self::error::ConversionError;
        fn try_from(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    impl ::std::convert::TryFrom<::std::string::String> for Truncation {
        type Error = self::error::ConversionError;
        fn try_from(
            value: ::std::string::String,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    ///The model's own counts, or an estimate where it gave none.
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct Usage {
        #[serde(deserialize_with = "crate::wire::whole")]
        pub input_tokens: i64,
        pub input_tokens_details: UsageInputTokensDetails,
        #[serde(deserialize_with = "crate::wire::whole")]
        pub output_tokens: i64,
        pub output_tokens_details: UsageOutputTokensDetails,
        #[serde(deserialize_with = "crate::wire::whole")]
        pub total_tokens: i64,
    }
    impl Usage {
        pub fn builder() -> builder::Usage {
            Default::default()
        }
    }
    ///`UsageInputTokensDetails`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct UsageInputTokensDetails {
        #[serde(deserialize_with = "crate::wire::whole")]
        pub cached_tokens: i64,
    }
    impl UsageInputTokensDetails {
        pub fn builder() -> builder::UsageInputTokensDetails {
            Default::default()
        }
    }
    ///`UsageOutputTokensDetails`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct UsageOutputTokensDetails {
        #[serde(deserialize_with = "crate::wire::whole")]
        pub reasoning_tokens: i64,
    }
    impl UsageOutputTokensDetails {
        pub fn builder() -> builder::UsageOutputTokensDetails {
            Default::default()
        }
    }
    ///`Verbosity`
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
    pub enum Verbosity {
        #[serde(rename = "low")]
        Low,
        #[serde(rename = "medium")]
        Medium,
        #[serde(rename = "high")]
        High,
    }
    impl ::std::fmt::Display for Verbosity {
        fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
            match *self {
                Self::Low => f.write_str("low"),
                Self::Medium => f.write_str("medium"),
                Self::High => f.write_str("high"),
            }
        }
    }
    impl ::std::str::FromStr for Verbosity {
        type Err = self::error::ConversionError;
        fn from_str(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            match value {
                "low" => Ok(Self::Low),
                "medium" => Ok(Self::Medium),
                "high" => Ok(Self::High),
                _ => Err("invalid value".into()),
            }
        }
    }
    impl ::std::convert::TryFrom<&str> for Verbosity {
        type Error = self::error::ConversionError;
        fn try_from(
            value: &str,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    impl ::std::convert::TryFrom<::std::string::String> for Verbosity {
        type Error = self::error::ConversionError;
        fn try_from(
            value: ::std::string::String,
        ) -> ::std::result::Result<Self, self::error::ConversionError> {
            value.parse()
        }
    }
    ///`VoiceGrant`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct VoiceGrant {
        pub expires_at: crate::wire::Timestamp,
        pub token: ::std::string::String,
    }
    impl VoiceGrant {
        pub fn builder() -> builder::VoiceGrant {
            Default::default()
        }
    }
    ///`VoiceGrantRequest`
    #[derive(::serde::Deserialize, ::serde::Serialize, Clone, Debug, PartialEq)]
    pub struct VoiceGrantRequest {
        ///In seconds.
        #[serde(default = "defaults::default_u64::<i64, 300>")]
        #[serde(deserialize_with = "crate::wire::whole")]
        pub expires_in: i64,
    }
    impl ::std::default::Default for VoiceGrantRequest {
        fn default() -> Self {
            Self {
                expires_in: defaults::default_u64::<i64, 300>(),
            }
        }
    }
    impl VoiceGrantRequest {
        pub fn builder() -> builder::VoiceGrantRequest {
            Default::default()
        }
    }
    /// Types for composing complex structures.
    pub mod builder {
        #[derive(Clone, Debug)]
        pub struct AllowedTools {
            mode: ::std::result::Result<
                ::std::option::Option<super::ToolMode>,
                ::std::string::String,
            >,
            tools: ::std::result::Result<
                ::std::vec::Vec<super::FunctionChoice>,
                ::std::string::String,
            >,
            type_: ::std::result::Result<super::AllowedToolsType, ::std::string::String>,
        }
        impl ::std::default::Default for AllowedTools {
            fn default() -> Self {
                Self {
                    mode: Ok(Default::default()),
                    tools: Err("no value supplied for tools".to_string()),
                    type_: Err("no value supplied for type_".to_string()),
                }
            }
        }
        impl AllowedTools {
            pub fn mode<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<super::ToolMode>>,
                T::Error: ::std::fmt::Display,
            {
                self.mode = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for mode: {e}")
                    });
                self
            }
            pub fn tools<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::vec::Vec<super::FunctionChoice>>,
                T::Error: ::std::fmt::Display,
            {
                self.tools = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for tools: {e}")
                    });
                self
            }
            pub fn type_<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<super::AllowedToolsType>,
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
        impl ::std::convert::TryFrom<AllowedTools> for super::AllowedTools {
            type Error = super::error::ConversionError;
            fn try_from(
                value: AllowedTools,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    mode: value.mode?,
                    tools: value.tools?,
                    type_: value.type_?,
                })
            }
        }
        impl ::std::convert::From<super::AllowedTools> for AllowedTools {
            fn from(value: super::AllowedTools) -> Self {
                Self {
                    mode: Ok(value.mode),
                    tools: Ok(value.tools),
                    type_: Ok(value.type_),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct Answer {
            text: ::std::result::Result<::std::string::String, ::std::string::String>,
            truncated: ::std::result::Result<bool, ::std::string::String>,
            usage: ::std::result::Result<super::Usage, ::std::string::String>,
        }
        impl ::std::default::Default for Answer {
            fn default() -> Self {
                Self {
                    text: Err("no value supplied for text".to_string()),
                    truncated: Err("no value supplied for truncated".to_string()),
                    usage: Err("no value supplied for usage".to_string()),
                }
            }
        }
        impl Answer {
            pub fn text<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::string::String>,
                T::Error: ::std::fmt::Display,
            {
                self.text = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for text: {e}")
                    });
                self
            }
            pub fn truncated<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<bool>,
                T::Error: ::std::fmt::Display,
            {
                self.truncated = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for truncated: {e}")
                    });
                self
            }
            pub fn usage<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<super::Usage>,
                T::Error: ::std::fmt::Display,
            {
                self.usage = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for usage: {e}")
                    });
                self
            }
        }
        impl ::std::convert::TryFrom<Answer> for super::Answer {
            type Error = super::error::ConversionError;
            fn try_from(
                value: Answer,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    text: value.text?,
                    truncated: value.truncated?,
                    usage: value.usage?,
                })
            }
        }
        impl ::std::convert::From<super::Answer> for Answer {
            fn from(value: super::Answer) -> Self {
                Self {
                    text: Ok(value.text),
                    truncated: Ok(value.truncated),
                    usage: Ok(value.usage),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct AppendInput {
            conversation_id: ::std::result::Result<
                ::std::option::Option<::std::string::String>,
                ::std::string::String,
            >,
            role: ::std::result::Result<super::AppendInputRole, ::std::string::String>,
            text: ::std::result::Result<::std::string::String, ::std::string::String>,
        }
        impl ::std::default::Default for AppendInput {
            fn default() -> Self {
                Self {
                    conversation_id: Ok(Default::default()),
                    role: Err("no value supplied for role".to_string()),
                    text: Err("no value supplied for text".to_string()),
                }
            }
        }
        impl AppendInput {
            pub fn conversation_id<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<::std::string::String>>,
                T::Error: ::std::fmt::Display,
            {
                self.conversation_id = value
                    .try_into()
                    .map_err(|e| {
                        format!(
                            "error converting supplied value for conversation_id: {e}"
                        )
                    });
                self
            }
            pub fn role<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<super::AppendInputRole>,
                T::Error: ::std::fmt::Display,
            {
                self.role = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for role: {e}")
                    });
                self
            }
            pub fn text<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::string::String>,
                T::Error: ::std::fmt::Display,
            {
                self.text = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for text: {e}")
                    });
                self
            }
        }
        impl ::std::convert::TryFrom<AppendInput> for super::AppendInput {
            type Error = super::error::ConversionError;
            fn try_from(
                value: AppendInput,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    conversation_id: value.conversation_id?,
                    role: value.role?,
                    text: value.text?,
                })
            }
        }
        impl ::std::convert::From<super::AppendInput> for AppendInput {
            fn from(value: super::AppendInput) -> Self {
                Self {
                    conversation_id: Ok(value.conversation_id),
                    role: Ok(value.role),
                    text: Ok(value.text),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct Appended {
            conversation_id: ::std::result::Result<
                ::std::string::String,
                ::std::string::String,
            >,
        }
        impl ::std::default::Default for Appended {
            fn default() -> Self {
                Self {
                    conversation_id: Err(
                        "no value supplied for conversation_id".to_string(),
                    ),
                }
            }
        }
        impl Appended {
            pub fn conversation_id<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::string::String>,
                T::Error: ::std::fmt::Display,
            {
                self.conversation_id = value
                    .try_into()
                    .map_err(|e| {
                        format!(
                            "error converting supplied value for conversation_id: {e}"
                        )
                    });
                self
            }
        }
        impl ::std::convert::TryFrom<Appended> for super::Appended {
            type Error = super::error::ConversionError;
            fn try_from(
                value: Appended,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    conversation_id: value.conversation_id?,
                })
            }
        }
        impl ::std::convert::From<super::Appended> for Appended {
            fn from(value: super::Appended) -> Self {
                Self {
                    conversation_id: Ok(value.conversation_id),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct ArchiveInput {
            conversation_id: ::std::result::Result<
                ::std::string::String,
                ::std::string::String,
            >,
        }
        impl ::std::default::Default for ArchiveInput {
            fn default() -> Self {
                Self {
                    conversation_id: Err(
                        "no value supplied for conversation_id".to_string(),
                    ),
                }
            }
        }
        impl ArchiveInput {
            pub fn conversation_id<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::string::String>,
                T::Error: ::std::fmt::Display,
            {
                self.conversation_id = value
                    .try_into()
                    .map_err(|e| {
                        format!(
                            "error converting supplied value for conversation_id: {e}"
                        )
                    });
                self
            }
        }
        impl ::std::convert::TryFrom<ArchiveInput> for super::ArchiveInput {
            type Error = super::error::ConversionError;
            fn try_from(
                value: ArchiveInput,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    conversation_id: value.conversation_id?,
                })
            }
        }
        impl ::std::convert::From<super::ArchiveInput> for ArchiveInput {
            fn from(value: super::ArchiveInput) -> Self {
                Self {
                    conversation_id: Ok(value.conversation_id),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct ArgumentsDeltaEvent {
            delta: ::std::result::Result<::std::string::String, ::std::string::String>,
            item_id: ::std::result::Result<::std::string::String, ::std::string::String>,
            output_index: ::std::result::Result<i64, ::std::string::String>,
            sequence_number: ::std::result::Result<i64, ::std::string::String>,
            type_: ::std::result::Result<
                super::ArgumentsDeltaEventType,
                ::std::string::String,
            >,
        }
        impl ::std::default::Default for ArgumentsDeltaEvent {
            fn default() -> Self {
                Self {
                    delta: Err("no value supplied for delta".to_string()),
                    item_id: Err("no value supplied for item_id".to_string()),
                    output_index: Err("no value supplied for output_index".to_string()),
                    sequence_number: Err(
                        "no value supplied for sequence_number".to_string(),
                    ),
                    type_: Err("no value supplied for type_".to_string()),
                }
            }
        }
        impl ArgumentsDeltaEvent {
            pub fn delta<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::string::String>,
                T::Error: ::std::fmt::Display,
            {
                self.delta = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for delta: {e}")
                    });
                self
            }
            pub fn item_id<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::string::String>,
                T::Error: ::std::fmt::Display,
            {
                self.item_id = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for item_id: {e}")
                    });
                self
            }
            pub fn output_index<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<i64>,
                T::Error: ::std::fmt::Display,
            {
                self.output_index = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for output_index: {e}")
                    });
                self
            }
            pub fn sequence_number<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<i64>,
                T::Error: ::std::fmt::Display,
            {
                self.sequence_number = value
                    .try_into()
                    .map_err(|e| {
                        format!(
                            "error converting supplied value for sequence_number: {e}"
                        )
                    });
                self
            }
            pub fn type_<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<super::ArgumentsDeltaEventType>,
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
        impl ::std::convert::TryFrom<ArgumentsDeltaEvent>
        for super::ArgumentsDeltaEvent {
            type Error = super::error::ConversionError;
            fn try_from(
                value: ArgumentsDeltaEvent,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    delta: value.delta?,
                    item_id: value.item_id?,
                    output_index: value.output_index?,
                    sequence_number: value.sequence_number?,
                    type_: value.type_?,
                })
            }
        }
        impl ::std::convert::From<super::ArgumentsDeltaEvent> for ArgumentsDeltaEvent {
            fn from(value: super::ArgumentsDeltaEvent) -> Self {
                Self {
                    delta: Ok(value.delta),
                    item_id: Ok(value.item_id),
                    output_index: Ok(value.output_index),
                    sequence_number: Ok(value.sequence_number),
                    type_: Ok(value.type_),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct ArgumentsDoneEvent {
            arguments: ::std::result::Result<
                ::std::string::String,
                ::std::string::String,
            >,
            item_id: ::std::result::Result<::std::string::String, ::std::string::String>,
            name: ::std::result::Result<::std::string::String, ::std::string::String>,
            output_index: ::std::result::Result<i64, ::std::string::String>,
            sequence_number: ::std::result::Result<i64, ::std::string::String>,
            type_: ::std::result::Result<
                super::ArgumentsDoneEventType,
                ::std::string::String,
            >,
        }
        impl ::std::default::Default for ArgumentsDoneEvent {
            fn default() -> Self {
                Self {
                    arguments: Err("no value supplied for arguments".to_string()),
                    item_id: Err("no value supplied for item_id".to_string()),
                    name: Err("no value supplied for name".to_string()),
                    output_index: Err("no value supplied for output_index".to_string()),
                    sequence_number: Err(
                        "no value supplied for sequence_number".to_string(),
                    ),
                    type_: Err("no value supplied for type_".to_string()),
                }
            }
        }
        impl ArgumentsDoneEvent {
            pub fn arguments<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::string::String>,
                T::Error: ::std::fmt::Display,
            {
                self.arguments = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for arguments: {e}")
                    });
                self
            }
            pub fn item_id<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::string::String>,
                T::Error: ::std::fmt::Display,
            {
                self.item_id = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for item_id: {e}")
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
            pub fn output_index<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<i64>,
                T::Error: ::std::fmt::Display,
            {
                self.output_index = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for output_index: {e}")
                    });
                self
            }
            pub fn sequence_number<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<i64>,
                T::Error: ::std::fmt::Display,
            {
                self.sequence_number = value
                    .try_into()
                    .map_err(|e| {
                        format!(
                            "error converting supplied value for sequence_number: {e}"
                        )
                    });
                self
            }
            pub fn type_<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<super::ArgumentsDoneEventType>,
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
        impl ::std::convert::TryFrom<ArgumentsDoneEvent> for super::ArgumentsDoneEvent {
            type Error = super::error::ConversionError;
            fn try_from(
                value: ArgumentsDoneEvent,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    arguments: value.arguments?,
                    item_id: value.item_id?,
                    name: value.name?,
                    output_index: value.output_index?,
                    sequence_number: value.sequence_number?,
                    type_: value.type_?,
                })
            }
        }
        impl ::std::convert::From<super::ArgumentsDoneEvent> for ArgumentsDoneEvent {
            fn from(value: super::ArgumentsDoneEvent) -> Self {
                Self {
                    arguments: Ok(value.arguments),
                    item_id: Ok(value.item_id),
                    name: Ok(value.name),
                    output_index: Ok(value.output_index),
                    sequence_number: Ok(value.sequence_number),
                    type_: Ok(value.type_),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct AskInput {
            instructions: ::std::result::Result<
                ::std::option::Option<::std::string::String>,
                ::std::string::String,
            >,
            max_output_tokens: ::std::result::Result<
                ::std::option::Option<i64>,
                ::std::string::String,
            >,
            prompt: ::std::result::Result<::std::string::String, ::std::string::String>,
        }
        impl ::std::default::Default for AskInput {
            fn default() -> Self {
                Self {
                    instructions: Ok(Default::default()),
                    max_output_tokens: Ok(Default::default()),
                    prompt: Err("no value supplied for prompt".to_string()),
                }
            }
        }
        impl AskInput {
            pub fn instructions<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<::std::string::String>>,
                T::Error: ::std::fmt::Display,
            {
                self.instructions = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for instructions: {e}")
                    });
                self
            }
            pub fn max_output_tokens<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<i64>>,
                T::Error: ::std::fmt::Display,
            {
                self.max_output_tokens = value
                    .try_into()
                    .map_err(|e| {
                        format!(
                            "error converting supplied value for max_output_tokens: {e}"
                        )
                    });
                self
            }
            pub fn prompt<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::string::String>,
                T::Error: ::std::fmt::Display,
            {
                self.prompt = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for prompt: {e}")
                    });
                self
            }
        }
        impl ::std::convert::TryFrom<AskInput> for super::AskInput {
            type Error = super::error::ConversionError;
            fn try_from(
                value: AskInput,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    instructions: value.instructions?,
                    max_output_tokens: value.max_output_tokens?,
                    prompt: value.prompt?,
                })
            }
        }
        impl ::std::convert::From<super::AskInput> for AskInput {
            fn from(value: super::AskInput) -> Self {
                Self {
                    instructions: Ok(value.instructions),
                    max_output_tokens: Ok(value.max_output_tokens),
                    prompt: Ok(value.prompt),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct CompactRequest {
            input: ::std::result::Result<
                ::std::option::Option<crate::one::unions::Input>,
                ::std::string::String,
            >,
            instructions: ::std::result::Result<
                ::std::option::Option<::std::string::String>,
                ::std::string::String,
            >,
            model: ::std::result::Result<::std::string::String, ::std::string::String>,
            previous_response_id: ::std::result::Result<
                ::std::option::Option<::std::string::String>,
                ::std::string::String,
            >,
            prompt_cache_key: ::std::result::Result<
                ::std::option::Option<::std::string::String>,
                ::std::string::String,
            >,
        }
        impl ::std::default::Default for CompactRequest {
            fn default() -> Self {
                Self {
                    input: Ok(Default::default()),
                    instructions: Ok(Default::default()),
                    model: Err("no value supplied for model".to_string()),
                    previous_response_id: Ok(Default::default()),
                    prompt_cache_key: Ok(Default::default()),
                }
            }
        }
        impl CompactRequest {
            pub fn input<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<
                    ::std::option::Option<crate::one::unions::Input>,
                >,
                T::Error: ::std::fmt::Display,
            {
                self.input = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for input: {e}")
                    });
                self
            }
            pub fn instructions<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<::std::string::String>>,
                T::Error: ::std::fmt::Display,
            {
                self.instructions = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for instructions: {e}")
                    });
                self
            }
            pub fn model<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::string::String>,
                T::Error: ::std::fmt::Display,
            {
                self.model = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for model: {e}")
                    });
                self
            }
            pub fn previous_response_id<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<::std::string::String>>,
                T::Error: ::std::fmt::Display,
            {
                self.previous_response_id = value
                    .try_into()
                    .map_err(|e| {
                        format!(
                            "error converting supplied value for previous_response_id: {e}"
                        )
                    });
                self
            }
            pub fn prompt_cache_key<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<::std::string::String>>,
                T::Error: ::std::fmt::Display,
            {
                self.prompt_cache_key = value
                    .try_into()
                    .map_err(|e| {
                        format!(
                            "error converting supplied value for prompt_cache_key: {e}"
                        )
                    });
                self
            }
        }
        impl ::std::convert::TryFrom<CompactRequest> for super::CompactRequest {
            type Error = super::error::ConversionError;
            fn try_from(
                value: CompactRequest,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    input: value.input?,
                    instructions: value.instructions?,
                    model: value.model?,
                    previous_response_id: value.previous_response_id?,
                    prompt_cache_key: value.prompt_cache_key?,
                })
            }
        }
        impl ::std::convert::From<super::CompactRequest> for CompactRequest {
            fn from(value: super::CompactRequest) -> Self {
                Self {
                    input: Ok(value.input),
                    instructions: Ok(value.instructions),
                    model: Ok(value.model),
                    previous_response_id: Ok(value.previous_response_id),
                    prompt_cache_key: Ok(value.prompt_cache_key),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct CompactResponse {
            created_at: ::std::result::Result<i64, ::std::string::String>,
            id: ::std::result::Result<::std::string::String, ::std::string::String>,
            object: ::std::result::Result<
                super::CompactResponseObject,
                ::std::string::String,
            >,
            output: ::std::result::Result<
                ::std::vec::Vec<crate::one::unions::OutputItem>,
                ::std::string::String,
            >,
            usage: ::std::result::Result<super::Usage, ::std::string::String>,
        }
        impl ::std::default::Default for CompactResponse {
            fn default() -> Self {
                Self {
                    created_at: Err("no value supplied for created_at".to_string()),
                    id: Err("no value supplied for id".to_string()),
                    object: Err("no value supplied for object".to_string()),
                    output: Err("no value supplied for output".to_string()),
                    usage: Err("no value supplied for usage".to_string()),
                }
            }
        }
        impl CompactResponse {
            pub fn created_at<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<i64>,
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
            pub fn object<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<super::CompactResponseObject>,
                T::Error: ::std::fmt::Display,
            {
                self.object = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for object: {e}")
                    });
                self
            }
            pub fn output<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<
                    ::std::vec::Vec<crate::one::unions::OutputItem>,
                >,
                T::Error: ::std::fmt::Display,
            {
                self.output = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for output: {e}")
                    });
                self
            }
            pub fn usage<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<super::Usage>,
                T::Error: ::std::fmt::Display,
            {
                self.usage = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for usage: {e}")
                    });
                self
            }
        }
        impl ::std::convert::TryFrom<CompactResponse> for super::CompactResponse {
            type Error = super::error::ConversionError;
            fn try_from(
                value: CompactResponse,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    created_at: value.created_at?,
                    id: value.id?,
                    object: value.object?,
                    output: value.output?,
                    usage: value.usage?,
                })
            }
        }
        impl ::std::convert::From<super::CompactResponse> for CompactResponse {
            fn from(value: super::CompactResponse) -> Self {
                Self {
                    created_at: Ok(value.created_at),
                    id: Ok(value.id),
                    object: Ok(value.object),
                    output: Ok(value.output),
                    usage: Ok(value.usage),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct CompactionItem {
            encrypted_content: ::std::result::Result<
                ::std::string::String,
                ::std::string::String,
            >,
            id: ::std::result::Result<::std::string::String, ::std::string::String>,
            type_: ::std::result::Result<
                super::CompactionItemType,
                ::std::string::String,
            >,
        }
        impl ::std::default::Default for CompactionItem {
            fn default() -> Self {
                Self {
                    encrypted_content: Err(
                        "no value supplied for encrypted_content".to_string(),
                    ),
                    id: Err("no value supplied for id".to_string()),
                    type_: Err("no value supplied for type_".to_string()),
                }
            }
        }
        impl CompactionItem {
            pub fn encrypted_content<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::string::String>,
                T::Error: ::std::fmt::Display,
            {
                self.encrypted_content = value
                    .try_into()
                    .map_err(|e| {
                        format!(
                            "error converting supplied value for encrypted_content: {e}"
                        )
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
            pub fn type_<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<super::CompactionItemType>,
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
        impl ::std::convert::TryFrom<CompactionItem> for super::CompactionItem {
            type Error = super::error::ConversionError;
            fn try_from(
                value: CompactionItem,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    encrypted_content: value.encrypted_content?,
                    id: value.id?,
                    type_: value.type_?,
                })
            }
        }
        impl ::std::convert::From<super::CompactionItem> for CompactionItem {
            fn from(value: super::CompactionItem) -> Self {
                Self {
                    encrypted_content: Ok(value.encrypted_content),
                    id: Ok(value.id),
                    type_: Ok(value.type_),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct CompactionTrigger {
            type_: ::std::result::Result<
                super::CompactionTriggerType,
                ::std::string::String,
            >,
        }
        impl ::std::default::Default for CompactionTrigger {
            fn default() -> Self {
                Self {
                    type_: Err("no value supplied for type_".to_string()),
                }
            }
        }
        impl CompactionTrigger {
            pub fn type_<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<super::CompactionTriggerType>,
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
        impl ::std::convert::TryFrom<CompactionTrigger> for super::CompactionTrigger {
            type Error = super::error::ConversionError;
            fn try_from(
                value: CompactionTrigger,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self { type_: value.type_? })
            }
        }
        impl ::std::convert::From<super::CompactionTrigger> for CompactionTrigger {
            fn from(value: super::CompactionTrigger) -> Self {
                Self { type_: Ok(value.type_) }
            }
        }
        #[derive(Clone, Debug)]
        pub struct ConversationExcerpt {
            lexical_rank: ::std::result::Result<f64, ::std::string::String>,
            match_kind: ::std::result::Result<
                super::ConversationExcerptMatchKind,
                ::std::string::String,
            >,
            modality: ::std::result::Result<
                super::ConversationModality,
                ::std::string::String,
            >,
            occurred_at: ::std::result::Result<
                crate::wire::Timestamp,
                ::std::string::String,
            >,
            role: ::std::result::Result<super::Speaker, ::std::string::String>,
            semantic_similarity: ::std::result::Result<
                ::std::option::Option<f64>,
                ::std::string::String,
            >,
            source_reference: ::std::result::Result<
                ::std::string::String,
                ::std::string::String,
            >,
            text: ::std::result::Result<::std::string::String, ::std::string::String>,
            truncated: ::std::result::Result<bool, ::std::string::String>,
        }
        impl ::std::default::Default for ConversationExcerpt {
            fn default() -> Self {
                Self {
                    lexical_rank: Err("no value supplied for lexical_rank".to_string()),
                    match_kind: Err("no value supplied for match_kind".to_string()),
                    modality: Err("no value supplied for modality".to_string()),
                    occurred_at: Err("no value supplied for occurred_at".to_string()),
                    role: Err("no value supplied for role".to_string()),
                    semantic_similarity: Ok(Default::default()),
                    source_reference: Err(
                        "no value supplied for source_reference".to_string(),
                    ),
                    text: Err("no value supplied for text".to_string()),
                    truncated: Err("no value supplied for truncated".to_string()),
                }
            }
        }
        impl ConversationExcerpt {
            pub fn lexical_rank<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<f64>,
                T::Error: ::std::fmt::Display,
            {
                self.lexical_rank = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for lexical_rank: {e}")
                    });
                self
            }
            pub fn match_kind<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<super::ConversationExcerptMatchKind>,
                T::Error: ::std::fmt::Display,
            {
                self.match_kind = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for match_kind: {e}")
                    });
                self
            }
            pub fn modality<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<super::ConversationModality>,
                T::Error: ::std::fmt::Display,
            {
                self.modality = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for modality: {e}")
                    });
                self
            }
            pub fn occurred_at<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<crate::wire::Timestamp>,
                T::Error: ::std::fmt::Display,
            {
                self.occurred_at = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for occurred_at: {e}")
                    });
                self
            }
            pub fn role<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<super::Speaker>,
                T::Error: ::std::fmt::Display,
            {
                self.role = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for role: {e}")
                    });
                self
            }
            pub fn semantic_similarity<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<f64>>,
                T::Error: ::std::fmt::Display,
            {
                self.semantic_similarity = value
                    .try_into()
                    .map_err(|e| {
                        format!(
                            "error converting supplied value for semantic_similarity: {e}"
                        )
                    });
                self
            }
            pub fn source_reference<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::string::String>,
                T::Error: ::std::fmt::Display,
            {
                self.source_reference = value
                    .try_into()
                    .map_err(|e| {
                        format!(
                            "error converting supplied value for source_reference: {e}"
                        )
                    });
                self
            }
            pub fn text<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::string::String>,
                T::Error: ::std::fmt::Display,
            {
                self.text = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for text: {e}")
                    });
                self
            }
            pub fn truncated<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<bool>,
                T::Error: ::std::fmt::Display,
            {
                self.truncated = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for truncated: {e}")
                    });
                self
            }
        }
        impl ::std::convert::TryFrom<ConversationExcerpt>
        for super::ConversationExcerpt {
            type Error = super::error::ConversionError;
            fn try_from(
                value: ConversationExcerpt,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    lexical_rank: value.lexical_rank?,
                    match_kind: value.match_kind?,
                    modality: value.modality?,
                    occurred_at: value.occurred_at?,
                    role: value.role?,
                    semantic_similarity: value.semantic_similarity?,
                    source_reference: value.source_reference?,
                    text: value.text?,
                    truncated: value.truncated?,
                })
            }
        }
        impl ::std::convert::From<super::ConversationExcerpt> for ConversationExcerpt {
            fn from(value: super::ConversationExcerpt) -> Self {
                Self {
                    lexical_rank: Ok(value.lexical_rank),
                    match_kind: Ok(value.match_kind),
                    modality: Ok(value.modality),
                    occurred_at: Ok(value.occurred_at),
                    role: Ok(value.role),
                    semantic_similarity: Ok(value.semantic_similarity),
                    source_reference: Ok(value.source_reference),
                    text: Ok(value.text),
                    truncated: Ok(value.truncated),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct ConversationListEnvelope {
            data: ::std::result::Result<
                ::std::vec::Vec<super::ConversationSummary>,
                ::std::string::String,
            >,
            has_more: ::std::result::Result<bool, ::std::string::String>,
            next_cursor: ::std::result::Result<
                ::std::option::Option<super::ConversationCursor>,
                ::std::string::String,
            >,
            object: ::std::result::Result<
                super::ConversationListEnvelopeObject,
                ::std::string::String,
            >,
        }
        impl ::std::default::Default for ConversationListEnvelope {
            fn default() -> Self {
                Self {
                    data: Err("no value supplied for data".to_string()),
                    has_more: Err("no value supplied for has_more".to_string()),
                    next_cursor: Err("no value supplied for next_cursor".to_string()),
                    object: Err("no value supplied for object".to_string()),
                }
            }
        }
        impl ConversationListEnvelope {
            pub fn data<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::vec::Vec<super::ConversationSummary>>,
                T::Error: ::std::fmt::Display,
            {
                self.data = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for data: {e}")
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
                T: ::std::convert::TryInto<
                    ::std::option::Option<super::ConversationCursor>,
                >,
                T::Error: ::std::fmt::Display,
            {
                self.next_cursor = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for next_cursor: {e}")
                    });
                self
            }
            pub fn object<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<super::ConversationListEnvelopeObject>,
                T::Error: ::std::fmt::Display,
            {
                self.object = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for object: {e}")
                    });
                self
            }
        }
        impl ::std::convert::TryFrom<ConversationListEnvelope>
        for super::ConversationListEnvelope {
            type Error = super::error::ConversionError;
            fn try_from(
                value: ConversationListEnvelope,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    data: value.data?,
                    has_more: value.has_more?,
                    next_cursor: value.next_cursor?,
                    object: value.object?,
                })
            }
        }
        impl ::std::convert::From<super::ConversationListEnvelope>
        for ConversationListEnvelope {
            fn from(value: super::ConversationListEnvelope) -> Self {
                Self {
                    data: Ok(value.data),
                    has_more: Ok(value.has_more),
                    next_cursor: Ok(value.next_cursor),
                    object: Ok(value.object),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct ConversationMessage {
            modality: ::std::result::Result<
                super::ConversationModality,
                ::std::string::String,
            >,
            occurred_at: ::std::result::Result<
                crate::wire::Timestamp,
                ::std::string::String,
            >,
            role: ::std::result::Result<super::Speaker, ::std::string::String>,
            source_reference: ::std::result::Result<
                ::std::string::String,
                ::std::string::String,
            >,
            text: ::std::result::Result<::std::string::String, ::std::string::String>,
            truncated: ::std::result::Result<bool, ::std::string::String>,
        }
        impl ::std::default::Default for ConversationMessage {
            fn default() -> Self {
                Self {
                    modality: Err("no value supplied for modality".to_string()),
                    occurred_at: Err("no value supplied for occurred_at".to_string()),
                    role: Err("no value supplied for role".to_string()),
                    source_reference: Err(
                        "no value supplied for source_reference".to_string(),
                    ),
                    text: Err("no value supplied for text".to_string()),
                    truncated: Err("no value supplied for truncated".to_string()),
                }
            }
        }
        impl ConversationMessage {
            pub fn modality<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<super::ConversationModality>,
                T::Error: ::std::fmt::Display,
            {
                self.modality = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for modality: {e}")
                    });
                self
            }
            pub fn occurred_at<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<crate::wire::Timestamp>,
                T::Error: ::std::fmt::Display,
            {
                self.occurred_at = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for occurred_at: {e}")
                    });
                self
            }
            pub fn role<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<super::Speaker>,
                T::Error: ::std::fmt::Display,
            {
                self.role = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for role: {e}")
                    });
                self
            }
            pub fn source_reference<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::string::String>,
                T::Error: ::std::fmt::Display,
            {
                self.source_reference = value
                    .try_into()
                    .map_err(|e| {
                        format!(
                            "error converting supplied value for source_reference: {e}"
                        )
                    });
                self
            }
            pub fn text<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::string::String>,
                T::Error: ::std::fmt::Display,
            {
                self.text = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for text: {e}")
                    });
                self
            }
            pub fn truncated<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<bool>,
                T::Error: ::std::fmt::Display,
            {
                self.truncated = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for truncated: {e}")
                    });
                self
            }
        }
        impl ::std::convert::TryFrom<ConversationMessage>
        for super::ConversationMessage {
            type Error = super::error::ConversionError;
            fn try_from(
                value: ConversationMessage,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    modality: value.modality?,
                    occurred_at: value.occurred_at?,
                    role: value.role?,
                    source_reference: value.source_reference?,
                    text: value.text?,
                    truncated: value.truncated?,
                })
            }
        }
        impl ::std::convert::From<super::ConversationMessage> for ConversationMessage {
            fn from(value: super::ConversationMessage) -> Self {
                Self {
                    modality: Ok(value.modality),
                    occurred_at: Ok(value.occurred_at),
                    role: Ok(value.role),
                    source_reference: Ok(value.source_reference),
                    text: Ok(value.text),
                    truncated: Ok(value.truncated),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct ConversationMessageListEnvelope {
            conversation_id: ::std::result::Result<
                ::std::string::String,
                ::std::string::String,
            >,
            data: ::std::result::Result<
                ::std::vec::Vec<super::ConversationMessage>,
                ::std::string::String,
            >,
            has_more: ::std::result::Result<bool, ::std::string::String>,
            lifecycle: ::std::result::Result<super::Lifecycle, ::std::string::String>,
            next_cursor: ::std::result::Result<
                ::std::option::Option<super::ConversationCursor>,
                ::std::string::String,
            >,
            object: ::std::result::Result<
                super::ConversationMessageListEnvelopeObject,
                ::std::string::String,
            >,
            retention_state: ::std::result::Result<
                super::ConversationMessageListEnvelopeRetentionState,
                ::std::string::String,
            >,
        }
        impl ::std::default::Default for ConversationMessageListEnvelope {
            fn default() -> Self {
                Self {
                    conversation_id: Err(
                        "no value supplied for conversation_id".to_string(),
                    ),
                    data: Err("no value supplied for data".to_string()),
                    has_more: Err("no value supplied for has_more".to_string()),
                    lifecycle: Err("no value supplied for lifecycle".to_string()),
                    next_cursor: Err("no value supplied for next_cursor".to_string()),
                    object: Err("no value supplied for object".to_string()),
                    retention_state: Err(
                        "no value supplied for retention_state".to_string(),
                    ),
                }
            }
        }
        impl ConversationMessageListEnvelope {
            pub fn conversation_id<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::string::String>,
                T::Error: ::std::fmt::Display,
            {
                self.conversation_id = value
                    .try_into()
                    .map_err(|e| {
                        format!(
                            "error converting supplied value for conversation_id: {e}"
                        )
                    });
                self
            }
            pub fn data<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::vec::Vec<super::ConversationMessage>>,
                T::Error: ::std::fmt::Display,
            {
                self.data = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for data: {e}")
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
            pub fn lifecycle<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<super::Lifecycle>,
                T::Error: ::std::fmt::Display,
            {
                self.lifecycle = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for lifecycle: {e}")
                    });
                self
            }
            pub fn next_cursor<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<
                    ::std::option::Option<super::ConversationCursor>,
                >,
                T::Error: ::std::fmt::Display,
            {
                self.next_cursor = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for next_cursor: {e}")
                    });
                self
            }
            pub fn object<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<super::ConversationMessageListEnvelopeObject>,
                T::Error: ::std::fmt::Display,
            {
                self.object = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for object: {e}")
                    });
                self
            }
            pub fn retention_state<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<
                    super::ConversationMessageListEnvelopeRetentionState,
                >,
                T::Error: ::std::fmt::Display,
            {
                self.retention_state = value
                    .try_into()
                    .map_err(|e| {
                        format!(
                            "error converting supplied value for retention_state: {e}"
                        )
                    });
                self
            }
        }
        impl ::std::convert::TryFrom<ConversationMessageListEnvelope>
        for super::ConversationMessageListEnvelope {
            type Error = super::error::ConversionError;
            fn try_from(
                value: ConversationMessageListEnvelope,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    conversation_id: value.conversation_id?,
                    data: value.data?,
                    has_more: value.has_more?,
                    lifecycle: value.lifecycle?,
                    next_cursor: value.next_cursor?,
                    object: value.object?,
                    retention_state: value.retention_state?,
                })
            }
        }
        impl ::std::convert::From<super::ConversationMessageListEnvelope>
        for ConversationMessageListEnvelope {
            fn from(value: super::ConversationMessageListEnvelope) -> Self {
                Self {
                    conversation_id: Ok(value.conversation_id),
                    data: Ok(value.data),
                    has_more: Ok(value.has_more),
                    lifecycle: Ok(value.lifecycle),
                    next_cursor: Ok(value.next_cursor),
                    object: Ok(value.object),
                    retention_state: Ok(value.retention_state),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct ConversationState {
            conversation_id: ::std::result::Result<
                ::std::string::String,
                ::std::string::String,
            >,
            lifecycle: ::std::result::Result<super::Lifecycle, ::std::string::String>,
        }
        impl ::std::default::Default for ConversationState {
            fn default() -> Self {
                Self {
                    conversation_id: Err(
                        "no value supplied for conversation_id".to_string(),
                    ),
                    lifecycle: Err("no value supplied for lifecycle".to_string()),
                }
            }
        }
        impl ConversationState {
            pub fn conversation_id<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::string::String>,
                T::Error: ::std::fmt::Display,
            {
                self.conversation_id = value
                    .try_into()
                    .map_err(|e| {
                        format!(
                            "error converting supplied value for conversation_id: {e}"
                        )
                    });
                self
            }
            pub fn lifecycle<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<super::Lifecycle>,
                T::Error: ::std::fmt::Display,
            {
                self.lifecycle = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for lifecycle: {e}")
                    });
                self
            }
        }
        impl ::std::convert::TryFrom<ConversationState> for super::ConversationState {
            type Error = super::error::ConversionError;
            fn try_from(
                value: ConversationState,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    conversation_id: value.conversation_id?,
                    lifecycle: value.lifecycle?,
                })
            }
        }
        impl ::std::convert::From<super::ConversationState> for ConversationState {
            fn from(value: super::ConversationState) -> Self {
                Self {
                    conversation_id: Ok(value.conversation_id),
                    lifecycle: Ok(value.lifecycle),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct ConversationSummary {
            conversation_id: ::std::result::Result<
                ::std::string::String,
                ::std::string::String,
            >,
            excerpts: ::std::result::Result<
                ::std::vec::Vec<super::ConversationExcerpt>,
                ::std::string::String,
            >,
            last_activity_at: ::std::result::Result<
                crate::wire::Timestamp,
                ::std::string::String,
            >,
            modalities: ::std::result::Result<
                ::std::vec::Vec<super::ConversationModality>,
                ::std::string::String,
            >,
            title: ::std::result::Result<::std::string::String, ::std::string::String>,
        }
        impl ::std::default::Default for ConversationSummary {
            fn default() -> Self {
                Self {
                    conversation_id: Err(
                        "no value supplied for conversation_id".to_string(),
                    ),
                    excerpts: Err("no value supplied for excerpts".to_string()),
                    last_activity_at: Err(
                        "no value supplied for last_activity_at".to_string(),
                    ),
                    modalities: Err("no value supplied for modalities".to_string()),
                    title: Err("no value supplied for title".to_string()),
                }
            }
        }
        impl ConversationSummary {
            pub fn conversation_id<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::string::String>,
                T::Error: ::std::fmt::Display,
            {
                self.conversation_id = value
                    .try_into()
                    .map_err(|e| {
                        format!(
                            "error converting supplied value for conversation_id: {e}"
                        )
                    });
                self
            }
            pub fn excerpts<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::vec::Vec<super::ConversationExcerpt>>,
                T::Error: ::std::fmt::Display,
            {
                self.excerpts = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for excerpts: {e}")
                    });
                self
            }
            pub fn last_activity_at<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<crate::wire::Timestamp>,
                T::Error: ::std::fmt::Display,
            {
                self.last_activity_at = value
                    .try_into()
                    .map_err(|e| {
                        format!(
                            "error converting supplied value for last_activity_at: {e}"
                        )
                    });
                self
            }
            pub fn modalities<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::vec::Vec<super::ConversationModality>>,
                T::Error: ::std::fmt::Display,
            {
                self.modalities = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for modalities: {e}")
                    });
                self
            }
            pub fn title<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::string::String>,
                T::Error: ::std::fmt::Display,
            {
                self.title = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for title: {e}")
                    });
                self
            }
        }
        impl ::std::convert::TryFrom<ConversationSummary>
        for super::ConversationSummary {
            type Error = super::error::ConversionError;
            fn try_from(
                value: ConversationSummary,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    conversation_id: value.conversation_id?,
                    excerpts: value.excerpts?,
                    last_activity_at: value.last_activity_at?,
                    modalities: value.modalities?,
                    title: value.title?,
                })
            }
        }
        impl ::std::convert::From<super::ConversationSummary> for ConversationSummary {
            fn from(value: super::ConversationSummary) -> Self {
                Self {
                    conversation_id: Ok(value.conversation_id),
                    excerpts: Ok(value.excerpts),
                    last_activity_at: Ok(value.last_activity_at),
                    modalities: Ok(value.modalities),
                    title: Ok(value.title),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct CreateRequest {
            background: ::std::result::Result<
                ::std::option::Option<bool>,
                ::std::string::String,
            >,
            client_metadata: ::std::result::Result<
                ::std::option::Option<crate::wire::RawJson>,
                ::std::string::String,
            >,
            frequency_penalty: ::std::result::Result<
                ::std::option::Option<f64>,
                ::std::string::String,
            >,
            include: ::std::result::Result<
                ::std::vec::Vec<super::Include>,
                ::std::string::String,
            >,
            input: ::std::result::Result<
                ::std::option::Option<crate::one::unions::Input>,
                ::std::string::String,
            >,
            instructions: ::std::result::Result<
                ::std::option::Option<::std::string::String>,
                ::std::string::String,
            >,
            max_output_tokens: ::std::result::Result<
                ::std::option::Option<i64>,
                ::std::string::String,
            >,
            max_tool_calls: ::std::result::Result<
                ::std::option::Option<i64>,
                ::std::string::String,
            >,
            metadata: ::std::result::Result<
                ::std::option::Option<
                    ::std::collections::BTreeMap<
                        ::std::string::String,
                        ::std::string::String,
                    >,
                >,
                ::std::string::String,
            >,
            model: ::std::result::Result<
                ::std::option::Option<::std::string::String>,
                ::std::string::String,
            >,
            parallel_tool_calls: ::std::result::Result<
                ::std::option::Option<bool>,
                ::std::string::String,
            >,
            presence_penalty: ::std::result::Result<
                ::std::option::Option<f64>,
                ::std::string::String,
            >,
            previous_response_id: ::std::result::Result<
                ::std::option::Option<::std::string::String>,
                ::std::string::String,
            >,
            prompt_cache_key: ::std::result::Result<
                ::std::option::Option<::std::string::String>,
                ::std::string::String,
            >,
            prompt_cache_retention: ::std::result::Result<
                ::std::option::Option<crate::wire::RawJson>,
                ::std::string::String,
            >,
            reasoning: ::std::result::Result<
                ::std::option::Option<super::Reasoning>,
                ::std::string::String,
            >,
            safety_identifier: ::std::result::Result<
                ::std::option::Option<::std::string::String>,
                ::std::string::String,
            >,
            service_tier: ::std::result::Result<
                ::std::option::Option<super::CreateRequestServiceTier>,
                ::std::string::String,
            >,
            store: ::std::result::Result<bool, ::std::string::String>,
            stream: ::std::result::Result<bool, ::std::string::String>,
            stream_options: ::std::result::Result<
                ::std::option::Option<crate::wire::RawJson>,
                ::std::string::String,
            >,
            temperature: ::std::result::Result<
                ::std::option::Option<f64>,
                ::std::string::String,
            >,
            text: ::std::result::Result<
                ::std::option::Option<super::TextParam>,
                ::std::string::String,
            >,
            tool_choice: ::std::result::Result<
                ::std::option::Option<crate::one::unions::ToolChoice>,
                ::std::string::String,
            >,
            tools: ::std::result::Result<
                ::std::option::Option<::std::vec::Vec<crate::one::unions::ToolParam>>,
                ::std::string::String,
            >,
            top_logprobs: ::std::result::Result<
                ::std::option::Option<i64>,
                ::std::string::String,
            >,
            top_p: ::std::result::Result<
                ::std::option::Option<f64>,
                ::std::string::String,
            >,
            truncation: ::std::result::Result<
                ::std::option::Option<super::Truncation>,
                ::std::string::String,
            >,
            user: ::std::result::Result<
                ::std::option::Option<crate::wire::RawJson>,
                ::std::string::String,
            >,
        }
        impl ::std::default::Default for CreateRequest {
            fn default() -> Self {
                Self {
                    background: Ok(Default::default()),
                    client_metadata: Ok(Default::default()),
                    frequency_penalty: Ok(Default::default()),
                    include: Ok(Default::default()),
                    input: Ok(Default::default()),
                    instructions: Ok(Default::default()),
                    max_output_tokens: Ok(Default::default()),
                    max_tool_calls: Ok(Default::default()),
                    metadata: Ok(Default::default()),
                    model: Ok(Default::default()),
                    parallel_tool_calls: Ok(Default::default()),
                    presence_penalty: Ok(Default::default()),
                    previous_response_id: Ok(Default::default()),
                    prompt_cache_key: Ok(Default::default()),
                    prompt_cache_retention: Ok(Default::default()),
                    reasoning: Ok(Default::default()),
                    safety_identifier: Ok(Default::default()),
                    service_tier: Ok(Default::default()),
                    store: Ok(super::defaults::default_bool::<true>()),
                    stream: Ok(Default::default()),
                    stream_options: Ok(Default::default()),
                    temperature: Ok(Default::default()),
                    text: Ok(Default::default()),
                    tool_choice: Ok(Default::default()),
                    tools: Ok(Default::default()),
                    top_logprobs: Ok(Default::default()),
                    top_p: Ok(Default::default()),
                    truncation: Ok(Default::default()),
                    user: Ok(Default::default()),
                }
            }
        }
        impl CreateRequest {
            pub fn background<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<bool>>,
                T::Error: ::std::fmt::Display,
            {
                self.background = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for background: {e}")
                    });
                self
            }
            pub fn client_metadata<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<crate::wire::RawJson>>,
                T::Error: ::std::fmt::Display,
            {
                self.client_metadata = value
                    .try_into()
                    .map_err(|e| {
                        format!(
                            "error converting supplied value for client_metadata: {e}"
                        )
                    });
                self
            }
            pub fn frequency_penalty<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<f64>>,
                T::Error: ::std::fmt::Display,
            {
                self.frequency_penalty = value
                    .try_into()
                    .map_err(|e| {
                        format!(
                            "error converting supplied value for frequency_penalty: {e}"
                        )
                    });
                self
            }
            pub fn include<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::vec::Vec<super::Include>>,
                T::Error: ::std::fmt::Display,
            {
                self.include = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for include: {e}")
                    });
                self
            }
            pub fn input<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<
                    ::std::option::Option<crate::one::unions::Input>,
                >,
                T::Error: ::std::fmt::Display,
            {
                self.input = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for input: {e}")
                    });
                self
            }
            pub fn instructions<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<::std::string::String>>,
                T::Error: ::std::fmt::Display,
            {
                self.instructions = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for instructions: {e}")
                    });
                self
            }
            pub fn max_output_tokens<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<i64>>,
                T::Error: ::std::fmt::Display,
            {
                self.max_output_tokens = value
                    .try_into()
                    .map_err(|e| {
                        format!(
                            "error converting supplied value for max_output_tokens: {e}"
                        )
                    });
                self
            }
            pub fn max_tool_calls<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<i64>>,
                T::Error: ::std::fmt::Display,
            {
                self.max_tool_calls = value
                    .try_into()
                    .map_err(|e| {
                        format!(
                            "error converting supplied value for max_tool_calls: {e}"
                        )
                    });
                self
            }
            pub fn metadata<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<
                    ::std::option::Option<
                        ::std::collections::BTreeMap<
                            ::std::string::String,
                            ::std::string::String,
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
            pub fn model<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<::std::string::String>>,
                T::Error: ::std::fmt::Display,
            {
                self.model = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for model: {e}")
                    });
                self
            }
            pub fn parallel_tool_calls<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<bool>>,
                T::Error: ::std::fmt::Display,
            {
                self.parallel_tool_calls = value
                    .try_into()
                    .map_err(|e| {
                        format!(
                            "error converting supplied value for parallel_tool_calls: {e}"
                        )
                    });
                self
            }
            pub fn presence_penalty<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<f64>>,
                T::Error: ::std::fmt::Display,
            {
                self.presence_penalty = value
                    .try_into()
                    .map_err(|e| {
                        format!(
                            "error converting supplied value for presence_penalty: {e}"
                        )
                    });
                self
            }
            pub fn previous_response_id<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<::std::string::String>>,
                T::Error: ::std::fmt::Display,
            {
                self.previous_response_id = value
                    .try_into()
                    .map_err(|e| {
                        format!(
                            "error converting supplied value for previous_response_id: {e}"
                        )
                    });
                self
            }
            pub fn prompt_cache_key<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<::std::string::String>>,
                T::Error: ::std::fmt::Display,
            {
                self.prompt_cache_key = value
                    .try_into()
                    .map_err(|e| {
                        format!(
                            "error converting supplied value for prompt_cache_key: {e}"
                        )
                    });
                self
            }
            pub fn prompt_cache_retention<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<crate::wire::RawJson>>,
                T::Error: ::std::fmt::Display,
            {
                self.prompt_cache_retention = value
                    .try_into()
                    .map_err(|e| {
                        format!(
                            "error converting supplied value for prompt_cache_retention: {e}"
                        )
                    });
                self
            }
            pub fn reasoning<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<super::Reasoning>>,
                T::Error: ::std::fmt::Display,
            {
                self.reasoning = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for reasoning: {e}")
                    });
                self
            }
            pub fn safety_identifier<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<::std::string::String>>,
                T::Error: ::std::fmt::Display,
            {
                self.safety_identifier = value
                    .try_into()
                    .map_err(|e| {
                        format!(
                            "error converting supplied value for safety_identifier: {e}"
                        )
                    });
                self
            }
            pub fn service_tier<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<
                    ::std::option::Option<super::CreateRequestServiceTier>,
                >,
                T::Error: ::std::fmt::Display,
            {
                self.service_tier = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for service_tier: {e}")
                    });
                self
            }
            pub fn store<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<bool>,
                T::Error: ::std::fmt::Display,
            {
                self.store = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for store: {e}")
                    });
                self
            }
            pub fn stream<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<bool>,
                T::Error: ::std::fmt::Display,
            {
                self.stream = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for stream: {e}")
                    });
                self
            }
            pub fn stream_options<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<crate::wire::RawJson>>,
                T::Error: ::std::fmt::Display,
            {
                self.stream_options = value
                    .try_into()
                    .map_err(|e| {
                        format!(
                            "error converting supplied value for stream_options: {e}"
                        )
                    });
                self
            }
            pub fn temperature<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<f64>>,
                T::Error: ::std::fmt::Display,
            {
                self.temperature = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for temperature: {e}")
                    });
                self
            }
            pub fn text<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<super::TextParam>>,
                T::Error: ::std::fmt::Display,
            {
                self.text = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for text: {e}")
                    });
                self
            }
            pub fn tool_choice<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<
                    ::std::option::Option<crate::one::unions::ToolChoice>,
                >,
                T::Error: ::std::fmt::Display,
            {
                self.tool_choice = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for tool_choice: {e}")
                    });
                self
            }
            pub fn tools<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<
                    ::std::option::Option<::std::vec::Vec<crate::one::unions::ToolParam>>,
                >,
                T::Error: ::std::fmt::Display,
            {
                self.tools = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for tools: {e}")
                    });
                self
            }
            pub fn top_logprobs<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<i64>>,
                T::Error: ::std::fmt::Display,
            {
                self.top_logprobs = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for top_logprobs: {e}")
                    });
                self
            }
            pub fn top_p<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<f64>>,
                T::Error: ::std::fmt::Display,
            {
                self.top_p = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for top_p: {e}")
                    });
                self
            }
            pub fn truncation<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<super::Truncation>>,
                T::Error: ::std::fmt::Display,
            {
                self.truncation = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for truncation: {e}")
                    });
                self
            }
            pub fn user<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<crate::wire::RawJson>>,
                T::Error: ::std::fmt::Display,
            {
                self.user = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for user: {e}")
                    });
                self
            }
        }
        impl ::std::convert::TryFrom<CreateRequest> for super::CreateRequest {
            type Error = super::error::ConversionError;
            fn try_from(
                value: CreateRequest,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    background: value.background?,
                    client_metadata: value.client_metadata?,
                    frequency_penalty: value.frequency_penalty?,
                    include: value.include?,
                    input: value.input?,
                    instructions: value.instructions?,
                    max_output_tokens: value.max_output_tokens?,
                    max_tool_calls: value.max_tool_calls?,
                    metadata: value.metadata?,
                    model: value.model?,
                    parallel_tool_calls: value.parallel_tool_calls?,
                    presence_penalty: value.presence_penalty?,
                    previous_response_id: value.previous_response_id?,
                    prompt_cache_key: value.prompt_cache_key?,
                    prompt_cache_retention: value.prompt_cache_retention?,
                    reasoning: value.reasoning?,
                    safety_identifier: value.safety_identifier?,
                    service_tier: value.service_tier?,
                    store: value.store?,
                    stream: value.stream?,
                    stream_options: value.stream_options?,
                    temperature: value.temperature?,
                    text: value.text?,
                    tool_choice: value.tool_choice?,
                    tools: value.tools?,
                    top_logprobs: value.top_logprobs?,
                    top_p: value.top_p?,
                    truncation: value.truncation?,
                    user: value.user?,
                })
            }
        }
        impl ::std::convert::From<super::CreateRequest> for CreateRequest {
            fn from(value: super::CreateRequest) -> Self {
                Self {
                    background: Ok(value.background),
                    client_metadata: Ok(value.client_metadata),
                    frequency_penalty: Ok(value.frequency_penalty),
                    include: Ok(value.include),
                    input: Ok(value.input),
                    instructions: Ok(value.instructions),
                    max_output_tokens: Ok(value.max_output_tokens),
                    max_tool_calls: Ok(value.max_tool_calls),
                    metadata: Ok(value.metadata),
                    model: Ok(value.model),
                    parallel_tool_calls: Ok(value.parallel_tool_calls),
                    presence_penalty: Ok(value.presence_penalty),
                    previous_response_id: Ok(value.previous_response_id),
                    prompt_cache_key: Ok(value.prompt_cache_key),
                    prompt_cache_retention: Ok(value.prompt_cache_retention),
                    reasoning: Ok(value.reasoning),
                    safety_identifier: Ok(value.safety_identifier),
                    service_tier: Ok(value.service_tier),
                    store: Ok(value.store),
                    stream: Ok(value.stream),
                    stream_options: Ok(value.stream_options),
                    temperature: Ok(value.temperature),
                    text: Ok(value.text),
                    tool_choice: Ok(value.tool_choice),
                    tools: Ok(value.tools),
                    top_logprobs: Ok(value.top_logprobs),
                    top_p: Ok(value.top_p),
                    truncation: Ok(value.truncation),
                    user: Ok(value.user),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct DeleteInput {
            conversation_id: ::std::result::Result<
                ::std::string::String,
                ::std::string::String,
            >,
        }
        impl ::std::default::Default for DeleteInput {
            fn default() -> Self {
                Self {
                    conversation_id: Err(
                        "no value supplied for conversation_id".to_string(),
                    ),
                }
            }
        }
        impl DeleteInput {
            pub fn conversation_id<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::string::String>,
                T::Error: ::std::fmt::Display,
            {
                self.conversation_id = value
                    .try_into()
                    .map_err(|e| {
                        format!(
                            "error converting supplied value for conversation_id: {e}"
                        )
                    });
                self
            }
        }
        impl ::std::convert::TryFrom<DeleteInput> for super::DeleteInput {
            type Error = super::error::ConversionError;
            fn try_from(
                value: DeleteInput,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    conversation_id: value.conversation_id?,
                })
            }
        }
        impl ::std::convert::From<super::DeleteInput> for DeleteInput {
            fn from(value: super::DeleteInput) -> Self {
                Self {
                    conversation_id: Ok(value.conversation_id),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct Deletion {
            deleted: ::std::result::Result<bool, ::std::string::String>,
            id: ::std::result::Result<::std::string::String, ::std::string::String>,
            object: ::std::result::Result<::std::string::String, ::std::string::String>,
        }
        impl ::std::default::Default for Deletion {
            fn default() -> Self {
                Self {
                    deleted: Err("no value supplied for deleted".to_string()),
                    id: Err("no value supplied for id".to_string()),
                    object: Err("no value supplied for object".to_string()),
                }
            }
        }
        impl Deletion {
            pub fn deleted<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<bool>,
                T::Error: ::std::fmt::Display,
            {
                self.deleted = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for deleted: {e}")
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
            pub fn object<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::string::String>,
                T::Error: ::std::fmt::Display,
            {
                self.object = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for object: {e}")
                    });
                self
            }
        }
        impl ::std::convert::TryFrom<Deletion> for super::Deletion {
            type Error = super::error::ConversionError;
            fn try_from(
                value: Deletion,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    deleted: value.deleted?,
                    id: value.id?,
                    object: value.object?,
                })
            }
        }
        impl ::std::convert::From<super::Deletion> for Deletion {
            fn from(value: super::Deletion) -> Self {
                Self {
                    deleted: Ok(value.deleted),
                    id: Ok(value.id),
                    object: Ok(value.object),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct ErrorDetail {
            code: ::std::result::Result<::std::string::String, ::std::string::String>,
            message: ::std::result::Result<::std::string::String, ::std::string::String>,
            param: ::std::result::Result<
                ::std::option::Option<::std::string::String>,
                ::std::string::String,
            >,
            type_: ::std::result::Result<::std::string::String, ::std::string::String>,
        }
        impl ::std::default::Default for ErrorDetail {
            fn default() -> Self {
                Self {
                    code: Err("no value supplied for code".to_string()),
                    message: Err("no value supplied for message".to_string()),
                    param: Err("no value supplied for param".to_string()),
                    type_: Err("no value supplied for type_".to_string()),
                }
            }
        }
        impl ErrorDetail {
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
            pub fn param<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<::std::string::String>>,
                T::Error: ::std::fmt::Display,
            {
                self.param = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for param: {e}")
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
        impl ::std::convert::TryFrom<ErrorDetail> for super::ErrorDetail {
            type Error = super::error::ConversionError;
            fn try_from(
                value: ErrorDetail,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    code: value.code?,
                    message: value.message?,
                    param: value.param?,
                    type_: value.type_?,
                })
            }
        }
        impl ::std::convert::From<super::ErrorDetail> for ErrorDetail {
            fn from(value: super::ErrorDetail) -> Self {
                Self {
                    code: Ok(value.code),
                    message: Ok(value.message),
                    param: Ok(value.param),
                    type_: Ok(value.type_),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct ErrorEnvelope {
            error: ::std::result::Result<super::ErrorDetail, ::std::string::String>,
        }
        impl ::std::default::Default for ErrorEnvelope {
            fn default() -> Self {
                Self {
                    error: Err("no value supplied for error".to_string()),
                }
            }
        }
        impl ErrorEnvelope {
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
        impl ::std::convert::TryFrom<ErrorEnvelope> for super::ErrorEnvelope {
            type Error = super::error::ConversionError;
            fn try_from(
                value: ErrorEnvelope,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self { error: value.error? })
            }
        }
        impl ::std::convert::From<super::ErrorEnvelope> for ErrorEnvelope {
            fn from(value: super::ErrorEnvelope) -> Self {
                Self { error: Ok(value.error) }
            }
        }
        #[derive(Clone, Debug)]
        pub struct ErrorEvent {
            error: ::std::result::Result<super::ErrorDetail, ::std::string::String>,
            sequence_number: ::std::result::Result<i64, ::std::string::String>,
            type_: ::std::result::Result<super::ErrorEventType, ::std::string::String>,
        }
        impl ::std::default::Default for ErrorEvent {
            fn default() -> Self {
                Self {
                    error: Err("no value supplied for error".to_string()),
                    sequence_number: Err(
                        "no value supplied for sequence_number".to_string(),
                    ),
                    type_: Err("no value supplied for type_".to_string()),
                }
            }
        }
        impl ErrorEvent {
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
            pub fn sequence_number<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<i64>,
                T::Error: ::std::fmt::Display,
            {
                self.sequence_number = value
                    .try_into()
                    .map_err(|e| {
                        format!(
                            "error converting supplied value for sequence_number: {e}"
                        )
                    });
                self
            }
            pub fn type_<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<super::ErrorEventType>,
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
        impl ::std::convert::TryFrom<ErrorEvent> for super::ErrorEvent {
            type Error = super::error::ConversionError;
            fn try_from(
                value: ErrorEvent,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    error: value.error?,
                    sequence_number: value.sequence_number?,
                    type_: value.type_?,
                })
            }
        }
        impl ::std::convert::From<super::ErrorEvent> for ErrorEvent {
            fn from(value: super::ErrorEvent) -> Self {
                Self {
                    error: Ok(value.error),
                    sequence_number: Ok(value.sequence_number),
                    type_: Ok(value.type_),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct FunctionCall {
            arguments: ::std::result::Result<
                ::std::string::String,
                ::std::string::String,
            >,
            call_id: ::std::result::Result<::std::string::String, ::std::string::String>,
            id: ::std::result::Result<::std::string::String, ::std::string::String>,
            name: ::std::result::Result<::std::string::String, ::std::string::String>,
            namespace: ::std::result::Result<
                ::std::option::Option<::std::string::String>,
                ::std::string::String,
            >,
            status: ::std::result::Result<super::ItemStatus, ::std::string::String>,
            type_: ::std::result::Result<super::FunctionCallType, ::std::string::String>,
        }
        impl ::std::default::Default for FunctionCall {
            fn default() -> Self {
                Self {
                    arguments: Err("no value supplied for arguments".to_string()),
                    call_id: Err("no value supplied for call_id".to_string()),
                    id: Err("no value supplied for id".to_string()),
                    name: Err("no value supplied for name".to_string()),
                    namespace: Ok(Default::default()),
                    status: Err("no value supplied for status".to_string()),
                    type_: Err("no value supplied for type_".to_string()),
                }
            }
        }
        impl FunctionCall {
            pub fn arguments<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::string::String>,
                T::Error: ::std::fmt::Display,
            {
                self.arguments = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for arguments: {e}")
                    });
                self
            }
            pub fn call_id<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::string::String>,
                T::Error: ::std::fmt::Display,
            {
                self.call_id = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for call_id: {e}")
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
            pub fn namespace<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<::std::string::String>>,
                T::Error: ::std::fmt::Display,
            {
                self.namespace = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for namespace: {e}")
                    });
                self
            }
            pub fn status<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<super::ItemStatus>,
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
                T: ::std::convert::TryInto<super::FunctionCallType>,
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
        impl ::std::convert::TryFrom<FunctionCall> for super::FunctionCall {
            type Error = super::error::ConversionError;
            fn try_from(
                value: FunctionCall,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    arguments: value.arguments?,
                    call_id: value.call_id?,
                    id: value.id?,
                    name: value.name?,
                    namespace: value.namespace?,
                    status: value.status?,
                    type_: value.type_?,
                })
            }
        }
        impl ::std::convert::From<super::FunctionCall> for FunctionCall {
            fn from(value: super::FunctionCall) -> Self {
                Self {
                    arguments: Ok(value.arguments),
                    call_id: Ok(value.call_id),
                    id: Ok(value.id),
                    name: Ok(value.name),
                    namespace: Ok(value.namespace),
                    status: Ok(value.status),
                    type_: Ok(value.type_),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct FunctionChoice {
            name: ::std::result::Result<::std::string::String, ::std::string::String>,
            type_: ::std::result::Result<
                super::FunctionChoiceType,
                ::std::string::String,
            >,
        }
        impl ::std::default::Default for FunctionChoice {
            fn default() -> Self {
                Self {
                    name: Err("no value supplied for name".to_string()),
                    type_: Err("no value supplied for type_".to_string()),
                }
            }
        }
        impl FunctionChoice {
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
            pub fn type_<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<super::FunctionChoiceType>,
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
        impl ::std::convert::TryFrom<FunctionChoice> for super::FunctionChoice {
            type Error = super::error::ConversionError;
            fn try_from(
                value: FunctionChoice,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    name: value.name?,
                    type_: value.type_?,
                })
            }
        }
        impl ::std::convert::From<super::FunctionChoice> for FunctionChoice {
            fn from(value: super::FunctionChoice) -> Self {
                Self {
                    name: Ok(value.name),
                    type_: Ok(value.type_),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct FunctionTool {
            description: ::std::result::Result<
                ::std::option::Option<::std::string::String>,
                ::std::string::String,
            >,
            name: ::std::result::Result<::std::string::String, ::std::string::String>,
            parameters: ::std::result::Result<
                ::std::option::Option<crate::wire::RawJson>,
                ::std::string::String,
            >,
            strict: ::std::result::Result<
                ::std::option::Option<bool>,
                ::std::string::String,
            >,
            type_: ::std::result::Result<super::FunctionToolType, ::std::string::String>,
        }
        impl ::std::default::Default for FunctionTool {
            fn default() -> Self {
                Self {
                    description: Err("no value supplied for description".to_string()),
                    name: Err("no value supplied for name".to_string()),
                    parameters: Err("no value supplied for parameters".to_string()),
                    strict: Err("no value supplied for strict".to_string()),
                    type_: Err("no value supplied for type_".to_string()),
                }
            }
        }
        impl FunctionTool {
            pub fn description<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<::std::string::String>>,
                T::Error: ::std::fmt::Display,
            {
                self.description = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for description: {e}")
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
            pub fn parameters<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<crate::wire::RawJson>>,
                T::Error: ::std::fmt::Display,
            {
                self.parameters = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for parameters: {e}")
                    });
                self
            }
            pub fn strict<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<bool>>,
                T::Error: ::std::fmt::Display,
            {
                self.strict = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for strict: {e}")
                    });
                self
            }
            pub fn type_<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<super::FunctionToolType>,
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
        impl ::std::convert::TryFrom<FunctionTool> for super::FunctionTool {
            type Error = super::error::ConversionError;
            fn try_from(
                value: FunctionTool,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    description: value.description?,
                    name: value.name?,
                    parameters: value.parameters?,
                    strict: value.strict?,
                    type_: value.type_?,
                })
            }
        }
        impl ::std::convert::From<super::FunctionTool> for FunctionTool {
            fn from(value: super::FunctionTool) -> Self {
                Self {
                    description: Ok(value.description),
                    name: Ok(value.name),
                    parameters: Ok(value.parameters),
                    strict: Ok(value.strict),
                    type_: Ok(value.type_),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct FunctionToolParam {
            description: ::std::result::Result<
                ::std::option::Option<::std::string::String>,
                ::std::string::String,
            >,
            name: ::std::result::Result<::std::string::String, ::std::string::String>,
            parameters: ::std::result::Result<
                ::std::option::Option<crate::wire::RawJson>,
                ::std::string::String,
            >,
            strict: ::std::result::Result<
                ::std::option::Option<bool>,
                ::std::string::String,
            >,
            type_: ::std::result::Result<
                super::FunctionToolParamType,
                ::std::string::String,
            >,
        }
        impl ::std::default::Default for FunctionToolParam {
            fn default() -> Self {
                Self {
                    description: Ok(Default::default()),
                    name: Err("no value supplied for name".to_string()),
                    parameters: Ok(Default::default()),
                    strict: Ok(Default::default()),
                    type_: Err("no value supplied for type_".to_string()),
                }
            }
        }
        impl FunctionToolParam {
            pub fn description<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<::std::string::String>>,
                T::Error: ::std::fmt::Display,
            {
                self.description = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for description: {e}")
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
            pub fn parameters<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<crate::wire::RawJson>>,
                T::Error: ::std::fmt::Display,
            {
                self.parameters = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for parameters: {e}")
                    });
                self
            }
            pub fn strict<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<bool>>,
                T::Error: ::std::fmt::Display,
            {
                self.strict = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for strict: {e}")
                    });
                self
            }
            pub fn type_<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<super::FunctionToolParamType>,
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
        impl ::std::convert::TryFrom<FunctionToolParam> for super::FunctionToolParam {
            type Error = super::error::ConversionError;
            fn try_from(
                value: FunctionToolParam,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    description: value.description?,
                    name: value.name?,
                    parameters: value.parameters?,
                    strict: value.strict?,
                    type_: value.type_?,
                })
            }
        }
        impl ::std::convert::From<super::FunctionToolParam> for FunctionToolParam {
            fn from(value: super::FunctionToolParam) -> Self {
                Self {
                    description: Ok(value.description),
                    name: Ok(value.name),
                    parameters: Ok(value.parameters),
                    strict: Ok(value.strict),
                    type_: Ok(value.type_),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct HostedTool {
            type_: ::std::result::Result<::std::string::String, ::std::string::String>,
        }
        impl ::std::default::Default for HostedTool {
            fn default() -> Self {
                Self {
                    type_: Err("no value supplied for type_".to_string()),
                }
            }
        }
        impl HostedTool {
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
        impl ::std::convert::TryFrom<HostedTool> for super::HostedTool {
            type Error = super::error::ConversionError;
            fn try_from(
                value: HostedTool,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self { type_: value.type_? })
            }
        }
        impl ::std::convert::From<super::HostedTool> for HostedTool {
            fn from(value: super::HostedTool) -> Self {
                Self { type_: Ok(value.type_) }
            }
        }
        #[derive(Clone, Debug)]
        pub struct IncompleteDetails {
            reason: ::std::result::Result<::std::string::String, ::std::string::String>,
        }
        impl ::std::default::Default for IncompleteDetails {
            fn default() -> Self {
                Self {
                    reason: Err("no value supplied for reason".to_string()),
                }
            }
        }
        impl IncompleteDetails {
            pub fn reason<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::string::String>,
                T::Error: ::std::fmt::Display,
            {
                self.reason = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for reason: {e}")
                    });
                self
            }
        }
        impl ::std::convert::TryFrom<IncompleteDetails> for super::IncompleteDetails {
            type Error = super::error::ConversionError;
            fn try_from(
                value: IncompleteDetails,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self { reason: value.reason? })
            }
        }
        impl ::std::convert::From<super::IncompleteDetails> for IncompleteDetails {
            fn from(value: super::IncompleteDetails) -> Self {
                Self { reason: Ok(value.reason) }
            }
        }
        #[derive(Clone, Debug)]
        pub struct InputCall {
            arguments: ::std::result::Result<
                ::std::string::String,
                ::std::string::String,
            >,
            call_id: ::std::result::Result<::std::string::String, ::std::string::String>,
            name: ::std::result::Result<::std::string::String, ::std::string::String>,
            namespace: ::std::result::Result<
                ::std::option::Option<::std::string::String>,
                ::std::string::String,
            >,
            status: ::std::result::Result<
                ::std::option::Option<::std::string::String>,
                ::std::string::String,
            >,
            type_: ::std::result::Result<super::InputCallType, ::std::string::String>,
        }
        impl ::std::default::Default for InputCall {
            fn default() -> Self {
                Self {
                    arguments: Err("no value supplied for arguments".to_string()),
                    call_id: Err("no value supplied for call_id".to_string()),
                    name: Err("no value supplied for name".to_string()),
                    namespace: Ok(Default::default()),
                    status: Ok(Default::default()),
                    type_: Err("no value supplied for type_".to_string()),
                }
            }
        }
        impl InputCall {
            pub fn arguments<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::string::String>,
                T::Error: ::std::fmt::Display,
            {
                self.arguments = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for arguments: {e}")
                    });
                self
            }
            pub fn call_id<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::string::String>,
                T::Error: ::std::fmt::Display,
            {
                self.call_id = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for call_id: {e}")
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
            pub fn namespace<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<::std::string::String>>,
                T::Error: ::std::fmt::Display,
            {
                self.namespace = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for namespace: {e}")
                    });
                self
            }
            pub fn status<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<::std::string::String>>,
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
                T: ::std::convert::TryInto<super::InputCallType>,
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
        impl ::std::convert::TryFrom<InputCall> for super::InputCall {
            type Error = super::error::ConversionError;
            fn try_from(
                value: InputCall,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    arguments: value.arguments?,
                    call_id: value.call_id?,
                    name: value.name?,
                    namespace: value.namespace?,
                    status: value.status?,
                    type_: value.type_?,
                })
            }
        }
        impl ::std::convert::From<super::InputCall> for InputCall {
            fn from(value: super::InputCall) -> Self {
                Self {
                    arguments: Ok(value.arguments),
                    call_id: Ok(value.call_id),
                    name: Ok(value.name),
                    namespace: Ok(value.namespace),
                    status: Ok(value.status),
                    type_: Ok(value.type_),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct InputCallOutput {
            call_id: ::std::result::Result<::std::string::String, ::std::string::String>,
            output: ::std::result::Result<
                crate::one::unions::Content,
                ::std::string::String,
            >,
            type_: ::std::result::Result<
                super::InputCallOutputType,
                ::std::string::String,
            >,
        }
        impl ::std::default::Default for InputCallOutput {
            fn default() -> Self {
                Self {
                    call_id: Err("no value supplied for call_id".to_string()),
                    output: Err("no value supplied for output".to_string()),
                    type_: Err("no value supplied for type_".to_string()),
                }
            }
        }
        impl InputCallOutput {
            pub fn call_id<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::string::String>,
                T::Error: ::std::fmt::Display,
            {
                self.call_id = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for call_id: {e}")
                    });
                self
            }
            pub fn output<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<crate::one::unions::Content>,
                T::Error: ::std::fmt::Display,
            {
                self.output = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for output: {e}")
                    });
                self
            }
            pub fn type_<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<super::InputCallOutputType>,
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
        impl ::std::convert::TryFrom<InputCallOutput> for super::InputCallOutput {
            type Error = super::error::ConversionError;
            fn try_from(
                value: InputCallOutput,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    call_id: value.call_id?,
                    output: value.output?,
                    type_: value.type_?,
                })
            }
        }
        impl ::std::convert::From<super::InputCallOutput> for InputCallOutput {
            fn from(value: super::InputCallOutput) -> Self {
                Self {
                    call_id: Ok(value.call_id),
                    output: Ok(value.output),
                    type_: Ok(value.type_),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct InputCompaction {
            encrypted_content: ::std::result::Result<
                ::std::string::String,
                ::std::string::String,
            >,
            type_: ::std::result::Result<
                super::InputCompactionType,
                ::std::string::String,
            >,
        }
        impl ::std::default::Default for InputCompaction {
            fn default() -> Self {
                Self {
                    encrypted_content: Err(
                        "no value supplied for encrypted_content".to_string(),
                    ),
                    type_: Err("no value supplied for type_".to_string()),
                }
            }
        }
        impl InputCompaction {
            pub fn encrypted_content<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::string::String>,
                T::Error: ::std::fmt::Display,
            {
                self.encrypted_content = value
                    .try_into()
                    .map_err(|e| {
                        format!(
                            "error converting supplied value for encrypted_content: {e}"
                        )
                    });
                self
            }
            pub fn type_<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<super::InputCompactionType>,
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
        impl ::std::convert::TryFrom<InputCompaction> for super::InputCompaction {
            type Error = super::error::ConversionError;
            fn try_from(
                value: InputCompaction,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    encrypted_content: value.encrypted_content?,
                    type_: value.type_?,
                })
            }
        }
        impl ::std::convert::From<super::InputCompaction> for InputCompaction {
            fn from(value: super::InputCompaction) -> Self {
                Self {
                    encrypted_content: Ok(value.encrypted_content),
                    type_: Ok(value.type_),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct InputFile {
            file_data: ::std::result::Result<
                ::std::option::Option<::std::string::String>,
                ::std::string::String,
            >,
            file_url: ::std::result::Result<
                ::std::option::Option<::std::string::String>,
                ::std::string::String,
            >,
            filename: ::std::result::Result<
                ::std::option::Option<::std::string::String>,
                ::std::string::String,
            >,
            type_: ::std::result::Result<super::InputFileType, ::std::string::String>,
        }
        impl ::std::default::Default for InputFile {
            fn default() -> Self {
                Self {
                    file_data: Ok(Default::default()),
                    file_url: Ok(Default::default()),
                    filename: Ok(Default::default()),
                    type_: Err("no value supplied for type_".to_string()),
                }
            }
        }
        impl InputFile {
            pub fn file_data<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<::std::string::String>>,
                T::Error: ::std::fmt::Display,
            {
                self.file_data = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for file_data: {e}")
                    });
                self
            }
            pub fn file_url<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<::std::string::String>>,
                T::Error: ::std::fmt::Display,
            {
                self.file_url = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for file_url: {e}")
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
            pub fn type_<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<super::InputFileType>,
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
        impl ::std::convert::TryFrom<InputFile> for super::InputFile {
            type Error = super::error::ConversionError;
            fn try_from(
                value: InputFile,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    file_data: value.file_data?,
                    file_url: value.file_url?,
                    filename: value.filename?,
                    type_: value.type_?,
                })
            }
        }
        impl ::std::convert::From<super::InputFile> for InputFile {
            fn from(value: super::InputFile) -> Self {
                Self {
                    file_data: Ok(value.file_data),
                    file_url: Ok(value.file_url),
                    filename: Ok(value.filename),
                    type_: Ok(value.type_),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct InputImage {
            detail: ::std::result::Result<
                ::std::option::Option<::std::string::String>,
                ::std::string::String,
            >,
            image_url: ::std::result::Result<
                ::std::string::String,
                ::std::string::String,
            >,
            type_: ::std::result::Result<super::InputImageType, ::std::string::String>,
        }
        impl ::std::default::Default for InputImage {
            fn default() -> Self {
                Self {
                    detail: Ok(Default::default()),
                    image_url: Err("no value supplied for image_url".to_string()),
                    type_: Err("no value supplied for type_".to_string()),
                }
            }
        }
        impl InputImage {
            pub fn detail<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<::std::string::String>>,
                T::Error: ::std::fmt::Display,
            {
                self.detail = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for detail: {e}")
                    });
                self
            }
            pub fn image_url<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::string::String>,
                T::Error: ::std::fmt::Display,
            {
                self.image_url = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for image_url: {e}")
                    });
                self
            }
            pub fn type_<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<super::InputImageType>,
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
        impl ::std::convert::TryFrom<InputImage> for super::InputImage {
            type Error = super::error::ConversionError;
            fn try_from(
                value: InputImage,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    detail: value.detail?,
                    image_url: value.image_url?,
                    type_: value.type_?,
                })
            }
        }
        impl ::std::convert::From<super::InputImage> for InputImage {
            fn from(value: super::InputImage) -> Self {
                Self {
                    detail: Ok(value.detail),
                    image_url: Ok(value.image_url),
                    type_: Ok(value.type_),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct InputMessage {
            content: ::std::result::Result<
                crate::one::unions::Content,
                ::std::string::String,
            >,
            phase: ::std::result::Result<
                ::std::option::Option<super::Phase>,
                ::std::string::String,
            >,
            role: ::std::result::Result<super::Role, ::std::string::String>,
            type_: ::std::result::Result<
                ::std::option::Option<super::InputMessageType>,
                ::std::string::String,
            >,
        }
        impl ::std::default::Default for InputMessage {
            fn default() -> Self {
                Self {
                    content: Err("no value supplied for content".to_string()),
                    phase: Ok(Default::default()),
                    role: Err("no value supplied for role".to_string()),
                    type_: Ok(Default::default()),
                }
            }
        }
        impl InputMessage {
            pub fn content<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<crate::one::unions::Content>,
                T::Error: ::std::fmt::Display,
            {
                self.content = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for content: {e}")
                    });
                self
            }
            pub fn phase<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<super::Phase>>,
                T::Error: ::std::fmt::Display,
            {
                self.phase = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for phase: {e}")
                    });
                self
            }
            pub fn role<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<super::Role>,
                T::Error: ::std::fmt::Display,
            {
                self.role = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for role: {e}")
                    });
                self
            }
            pub fn type_<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<
                    ::std::option::Option<super::InputMessageType>,
                >,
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
        impl ::std::convert::TryFrom<InputMessage> for super::InputMessage {
            type Error = super::error::ConversionError;
            fn try_from(
                value: InputMessage,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    content: value.content?,
                    phase: value.phase?,
                    role: value.role?,
                    type_: value.type_?,
                })
            }
        }
        impl ::std::convert::From<super::InputMessage> for InputMessage {
            fn from(value: super::InputMessage) -> Self {
                Self {
                    content: Ok(value.content),
                    phase: Ok(value.phase),
                    role: Ok(value.role),
                    type_: Ok(value.type_),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct InputReasoning {
            encrypted_content: ::std::result::Result<
                ::std::option::Option<::std::string::String>,
                ::std::string::String,
            >,
            summary: ::std::result::Result<
                ::std::vec::Vec<crate::wire::RawJson>,
                ::std::string::String,
            >,
            type_: ::std::result::Result<
                super::InputReasoningType,
                ::std::string::String,
            >,
        }
        impl ::std::default::Default for InputReasoning {
            fn default() -> Self {
                Self {
                    encrypted_content: Ok(Default::default()),
                    summary: Err("no value supplied for summary".to_string()),
                    type_: Err("no value supplied for type_".to_string()),
                }
            }
        }
        impl InputReasoning {
            pub fn encrypted_content<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<::std::string::String>>,
                T::Error: ::std::fmt::Display,
            {
                self.encrypted_content = value
                    .try_into()
                    .map_err(|e| {
                        format!(
                            "error converting supplied value for encrypted_content: {e}"
                        )
                    });
                self
            }
            pub fn summary<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::vec::Vec<crate::wire::RawJson>>,
                T::Error: ::std::fmt::Display,
            {
                self.summary = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for summary: {e}")
                    });
                self
            }
            pub fn type_<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<super::InputReasoningType>,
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
        impl ::std::convert::TryFrom<InputReasoning> for super::InputReasoning {
            type Error = super::error::ConversionError;
            fn try_from(
                value: InputReasoning,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    encrypted_content: value.encrypted_content?,
                    summary: value.summary?,
                    type_: value.type_?,
                })
            }
        }
        impl ::std::convert::From<super::InputReasoning> for InputReasoning {
            fn from(value: super::InputReasoning) -> Self {
                Self {
                    encrypted_content: Ok(value.encrypted_content),
                    summary: Ok(value.summary),
                    type_: Ok(value.type_),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct InputText {
            text: ::std::result::Result<::std::string::String, ::std::string::String>,
            type_: ::std::result::Result<super::InputTextType, ::std::string::String>,
        }
        impl ::std::default::Default for InputText {
            fn default() -> Self {
                Self {
                    text: Err("no value supplied for text".to_string()),
                    type_: Err("no value supplied for type_".to_string()),
                }
            }
        }
        impl InputText {
            pub fn text<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::string::String>,
                T::Error: ::std::fmt::Display,
            {
                self.text = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for text: {e}")
                    });
                self
            }
            pub fn type_<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<super::InputTextType>,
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
        impl ::std::convert::TryFrom<InputText> for super::InputText {
            type Error = super::error::ConversionError;
            fn try_from(
                value: InputText,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    text: value.text?,
                    type_: value.type_?,
                })
            }
        }
        impl ::std::convert::From<super::InputText> for InputText {
            fn from(value: super::InputText) -> Self {
                Self {
                    text: Ok(value.text),
                    type_: Ok(value.type_),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct ItemEvent {
            item: ::std::result::Result<
                crate::one::unions::OutputItem,
                ::std::string::String,
            >,
            output_index: ::std::result::Result<i64, ::std::string::String>,
            sequence_number: ::std::result::Result<i64, ::std::string::String>,
            type_: ::std::result::Result<super::ItemEventType, ::std::string::String>,
        }
        impl ::std::default::Default for ItemEvent {
            fn default() -> Self {
                Self {
                    item: Err("no value supplied for item".to_string()),
                    output_index: Err("no value supplied for output_index".to_string()),
                    sequence_number: Err(
                        "no value supplied for sequence_number".to_string(),
                    ),
                    type_: Err("no value supplied for type_".to_string()),
                }
            }
        }
        impl ItemEvent {
            pub fn item<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<crate::one::unions::OutputItem>,
                T::Error: ::std::fmt::Display,
            {
                self.item = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for item: {e}")
                    });
                self
            }
            pub fn output_index<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<i64>,
                T::Error: ::std::fmt::Display,
            {
                self.output_index = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for output_index: {e}")
                    });
                self
            }
            pub fn sequence_number<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<i64>,
                T::Error: ::std::fmt::Display,
            {
                self.sequence_number = value
                    .try_into()
                    .map_err(|e| {
                        format!(
                            "error converting supplied value for sequence_number: {e}"
                        )
                    });
                self
            }
            pub fn type_<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<super::ItemEventType>,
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
        impl ::std::convert::TryFrom<ItemEvent> for super::ItemEvent {
            type Error = super::error::ConversionError;
            fn try_from(
                value: ItemEvent,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    item: value.item?,
                    output_index: value.output_index?,
                    sequence_number: value.sequence_number?,
                    type_: value.type_?,
                })
            }
        }
        impl ::std::convert::From<super::ItemEvent> for ItemEvent {
            fn from(value: super::ItemEvent) -> Self {
                Self {
                    item: Ok(value.item),
                    output_index: Ok(value.output_index),
                    sequence_number: Ok(value.sequence_number),
                    type_: Ok(value.type_),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct ItemReference {
            id: ::std::result::Result<::std::string::String, ::std::string::String>,
            type_: ::std::result::Result<
                ::std::option::Option<::std::string::String>,
                ::std::string::String,
            >,
        }
        impl ::std::default::Default for ItemReference {
            fn default() -> Self {
                Self {
                    id: Err("no value supplied for id".to_string()),
                    type_: Ok(Default::default()),
                }
            }
        }
        impl ItemReference {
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
            pub fn type_<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<::std::string::String>>,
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
        impl ::std::convert::TryFrom<ItemReference> for super::ItemReference {
            type Error = super::error::ConversionError;
            fn try_from(
                value: ItemReference,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    id: value.id?,
                    type_: value.type_?,
                })
            }
        }
        impl ::std::convert::From<super::ItemReference> for ItemReference {
            fn from(value: super::ItemReference) -> Self {
                Self {
                    id: Ok(value.id),
                    type_: Ok(value.type_),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct Model {
            created: ::std::result::Result<i64, ::std::string::String>,
            id: ::std::result::Result<::std::string::String, ::std::string::String>,
            object: ::std::result::Result<super::ModelObject, ::std::string::String>,
            owned_by: ::std::result::Result<
                ::std::string::String,
                ::std::string::String,
            >,
        }
        impl ::std::default::Default for Model {
            fn default() -> Self {
                Self {
                    created: Err("no value supplied for created".to_string()),
                    id: Err("no value supplied for id".to_string()),
                    object: Err("no value supplied for object".to_string()),
                    owned_by: Err("no value supplied for owned_by".to_string()),
                }
            }
        }
        impl Model {
            pub fn created<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<i64>,
                T::Error: ::std::fmt::Display,
            {
                self.created = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for created: {e}")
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
            pub fn object<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<super::ModelObject>,
                T::Error: ::std::fmt::Display,
            {
                self.object = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for object: {e}")
                    });
                self
            }
            pub fn owned_by<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::string::String>,
                T::Error: ::std::fmt::Display,
            {
                self.owned_by = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for owned_by: {e}")
                    });
                self
            }
        }
        impl ::std::convert::TryFrom<Model> for super::Model {
            type Error = super::error::ConversionError;
            fn try_from(
                value: Model,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    created: value.created?,
                    id: value.id?,
                    object: value.object?,
                    owned_by: value.owned_by?,
                })
            }
        }
        impl ::std::convert::From<super::Model> for Model {
            fn from(value: super::Model) -> Self {
                Self {
                    created: Ok(value.created),
                    id: Ok(value.id),
                    object: Ok(value.object),
                    owned_by: Ok(value.owned_by),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct ModelList {
            data: ::std::result::Result<
                ::std::vec::Vec<super::Model>,
                ::std::string::String,
            >,
            object: ::std::result::Result<super::ModelListObject, ::std::string::String>,
        }
        impl ::std::default::Default for ModelList {
            fn default() -> Self {
                Self {
                    data: Err("no value supplied for data".to_string()),
                    object: Err("no value supplied for object".to_string()),
                }
            }
        }
        impl ModelList {
            pub fn data<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::vec::Vec<super::Model>>,
                T::Error: ::std::fmt::Display,
            {
                self.data = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for data: {e}")
                    });
                self
            }
            pub fn object<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<super::ModelListObject>,
                T::Error: ::std::fmt::Display,
            {
                self.object = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for object: {e}")
                    });
                self
            }
        }
        impl ::std::convert::TryFrom<ModelList> for super::ModelList {
            type Error = super::error::ConversionError;
            fn try_from(
                value: ModelList,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    data: value.data?,
                    object: value.object?,
                })
            }
        }
        impl ::std::convert::From<super::ModelList> for ModelList {
            fn from(value: super::ModelList) -> Self {
                Self {
                    data: Ok(value.data),
                    object: Ok(value.object),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct NamespaceTool {
            name: ::std::result::Result<::std::string::String, ::std::string::String>,
            tools: ::std::result::Result<
                ::std::vec::Vec<super::FunctionToolParam>,
                ::std::string::String,
            >,
            type_: ::std::result::Result<
                super::NamespaceToolType,
                ::std::string::String,
            >,
        }
        impl ::std::default::Default for NamespaceTool {
            fn default() -> Self {
                Self {
                    name: Err("no value supplied for name".to_string()),
                    tools: Err("no value supplied for tools".to_string()),
                    type_: Err("no value supplied for type_".to_string()),
                }
            }
        }
        impl NamespaceTool {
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
            pub fn tools<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::vec::Vec<super::FunctionToolParam>>,
                T::Error: ::std::fmt::Display,
            {
                self.tools = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for tools: {e}")
                    });
                self
            }
            pub fn type_<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<super::NamespaceToolType>,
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
        impl ::std::convert::TryFrom<NamespaceTool> for super::NamespaceTool {
            type Error = super::error::ConversionError;
            fn try_from(
                value: NamespaceTool,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    name: value.name?,
                    tools: value.tools?,
                    type_: value.type_?,
                })
            }
        }
        impl ::std::convert::From<super::NamespaceTool> for NamespaceTool {
            fn from(value: super::NamespaceTool) -> Self {
                Self {
                    name: Ok(value.name),
                    tools: Ok(value.tools),
                    type_: Ok(value.type_),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct OutputMessage {
            content: ::std::result::Result<
                ::std::vec::Vec<crate::one::unions::OutputPart>,
                ::std::string::String,
            >,
            id: ::std::result::Result<::std::string::String, ::std::string::String>,
            role: ::std::result::Result<super::Role, ::std::string::String>,
            status: ::std::result::Result<super::ItemStatus, ::std::string::String>,
            type_: ::std::result::Result<
                super::OutputMessageType,
                ::std::string::String,
            >,
        }
        impl ::std::default::Default for OutputMessage {
            fn default() -> Self {
                Self {
                    content: Err("no value supplied for content".to_string()),
                    id: Err("no value supplied for id".to_string()),
                    role: Err("no value supplied for role".to_string()),
                    status: Err("no value supplied for status".to_string()),
                    type_: Err("no value supplied for type_".to_string()),
                }
            }
        }
        impl OutputMessage {
            pub fn content<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<
                    ::std::vec::Vec<crate::one::unions::OutputPart>,
                >,
                T::Error: ::std::fmt::Display,
            {
                self.content = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for content: {e}")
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
            pub fn role<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<super::Role>,
                T::Error: ::std::fmt::Display,
            {
                self.role = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for role: {e}")
                    });
                self
            }
            pub fn status<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<super::ItemStatus>,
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
                T: ::std::convert::TryInto<super::OutputMessageType>,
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
        impl ::std::convert::TryFrom<OutputMessage> for super::OutputMessage {
            type Error = super::error::ConversionError;
            fn try_from(
                value: OutputMessage,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    content: value.content?,
                    id: value.id?,
                    role: value.role?,
                    status: value.status?,
                    type_: value.type_?,
                })
            }
        }
        impl ::std::convert::From<super::OutputMessage> for OutputMessage {
            fn from(value: super::OutputMessage) -> Self {
                Self {
                    content: Ok(value.content),
                    id: Ok(value.id),
                    role: Ok(value.role),
                    status: Ok(value.status),
                    type_: Ok(value.type_),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct OutputText {
            annotations: ::std::result::Result<
                ::std::vec::Vec<crate::wire::RawJson>,
                ::std::string::String,
            >,
            logprobs: ::std::result::Result<
                ::std::vec::Vec<crate::wire::RawJson>,
                ::std::string::String,
            >,
            text: ::std::result::Result<::std::string::String, ::std::string::String>,
            type_: ::std::result::Result<super::OutputTextType, ::std::string::String>,
        }
        impl ::std::default::Default for OutputText {
            fn default() -> Self {
                Self {
                    annotations: Err("no value supplied for annotations".to_string()),
                    logprobs: Ok(Default::default()),
                    text: Err("no value supplied for text".to_string()),
                    type_: Err("no value supplied for type_".to_string()),
                }
            }
        }
        impl OutputText {
            pub fn annotations<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::vec::Vec<crate::wire::RawJson>>,
                T::Error: ::std::fmt::Display,
            {
                self.annotations = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for annotations: {e}")
                    });
                self
            }
            pub fn logprobs<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::vec::Vec<crate::wire::RawJson>>,
                T::Error: ::std::fmt::Display,
            {
                self.logprobs = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for logprobs: {e}")
                    });
                self
            }
            pub fn text<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::string::String>,
                T::Error: ::std::fmt::Display,
            {
                self.text = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for text: {e}")
                    });
                self
            }
            pub fn type_<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<super::OutputTextType>,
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
        impl ::std::convert::TryFrom<OutputText> for super::OutputText {
            type Error = super::error::ConversionError;
            fn try_from(
                value: OutputText,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    annotations: value.annotations?,
                    logprobs: value.logprobs?,
                    text: value.text?,
                    type_: value.type_?,
                })
            }
        }
        impl ::std::convert::From<super::OutputText> for OutputText {
            fn from(value: super::OutputText) -> Self {
                Self {
                    annotations: Ok(value.annotations),
                    logprobs: Ok(value.logprobs),
                    text: Ok(value.text),
                    type_: Ok(value.type_),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct PartEvent {
            content_index: ::std::result::Result<i64, ::std::string::String>,
            item_id: ::std::result::Result<::std::string::String, ::std::string::String>,
            output_index: ::std::result::Result<i64, ::std::string::String>,
            part: ::std::result::Result<
                crate::one::unions::OutputPart,
                ::std::string::String,
            >,
            sequence_number: ::std::result::Result<i64, ::std::string::String>,
            type_: ::std::result::Result<super::PartEventType, ::std::string::String>,
        }
        impl ::std::default::Default for PartEvent {
            fn default() -> Self {
                Self {
                    content_index: Err(
                        "no value supplied for content_index".to_string(),
                    ),
                    item_id: Err("no value supplied for item_id".to_string()),
                    output_index: Err("no value supplied for output_index".to_string()),
                    part: Err("no value supplied for part".to_string()),
                    sequence_number: Err(
                        "no value supplied for sequence_number".to_string(),
                    ),
                    type_: Err("no value supplied for type_".to_string()),
                }
            }
        }
        impl PartEvent {
            pub fn content_index<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<i64>,
                T::Error: ::std::fmt::Display,
            {
                self.content_index = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for content_index: {e}")
                    });
                self
            }
            pub fn item_id<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::string::String>,
                T::Error: ::std::fmt::Display,
            {
                self.item_id = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for item_id: {e}")
                    });
                self
            }
            pub fn output_index<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<i64>,
                T::Error: ::std::fmt::Display,
            {
                self.output_index = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for output_index: {e}")
                    });
                self
            }
            pub fn part<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<crate::one::unions::OutputPart>,
                T::Error: ::std::fmt::Display,
            {
                self.part = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for part: {e}")
                    });
                self
            }
            pub fn sequence_number<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<i64>,
                T::Error: ::std::fmt::Display,
            {
                self.sequence_number = value
                    .try_into()
                    .map_err(|e| {
                        format!(
                            "error converting supplied value for sequence_number: {e}"
                        )
                    });
                self
            }
            pub fn type_<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<super::PartEventType>,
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
        impl ::std::convert::TryFrom<PartEvent> for super::PartEvent {
            type Error = super::error::ConversionError;
            fn try_from(
                value: PartEvent,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    content_index: value.content_index?,
                    item_id: value.item_id?,
                    output_index: value.output_index?,
                    part: value.part?,
                    sequence_number: value.sequence_number?,
                    type_: value.type_?,
                })
            }
        }
        impl ::std::convert::From<super::PartEvent> for PartEvent {
            fn from(value: super::PartEvent) -> Self {
                Self {
                    content_index: Ok(value.content_index),
                    item_id: Ok(value.item_id),
                    output_index: Ok(value.output_index),
                    part: Ok(value.part),
                    sequence_number: Ok(value.sequence_number),
                    type_: Ok(value.type_),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct ReadConversationInput {
            conversation_id: ::std::result::Result<
                ::std::string::String,
                ::std::string::String,
            >,
            cursor: ::std::result::Result<
                ::std::option::Option<::std::string::String>,
                ::std::string::String,
            >,
            limit: ::std::result::Result<i64, ::std::string::String>,
        }
        impl ::std::default::Default for ReadConversationInput {
            fn default() -> Self {
                Self {
                    conversation_id: Err(
                        "no value supplied for conversation_id".to_string(),
                    ),
                    cursor: Ok(Default::default()),
                    limit: Ok(super::defaults::default_u64::<i64, 50>()),
                }
            }
        }
        impl ReadConversationInput {
            pub fn conversation_id<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::string::String>,
                T::Error: ::std::fmt::Display,
            {
                self.conversation_id = value
                    .try_into()
                    .map_err(|e| {
                        format!(
                            "error converting supplied value for conversation_id: {e}"
                        )
                    });
                self
            }
            pub fn cursor<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<::std::string::String>>,
                T::Error: ::std::fmt::Display,
            {
                self.cursor = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for cursor: {e}")
                    });
                self
            }
            pub fn limit<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<i64>,
                T::Error: ::std::fmt::Display,
            {
                self.limit = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for limit: {e}")
                    });
                self
            }
        }
        impl ::std::convert::TryFrom<ReadConversationInput>
        for super::ReadConversationInput {
            type Error = super::error::ConversionError;
            fn try_from(
                value: ReadConversationInput,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    conversation_id: value.conversation_id?,
                    cursor: value.cursor?,
                    limit: value.limit?,
                })
            }
        }
        impl ::std::convert::From<super::ReadConversationInput>
        for ReadConversationInput {
            fn from(value: super::ReadConversationInput) -> Self {
                Self {
                    conversation_id: Ok(value.conversation_id),
                    cursor: Ok(value.cursor),
                    limit: Ok(value.limit),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct Reasoning {
            effort: ::std::result::Result<
                ::std::option::Option<super::Effort>,
                ::std::string::String,
            >,
            summary: ::std::result::Result<
                ::std::option::Option<super::SummaryLength>,
                ::std::string::String,
            >,
        }
        impl ::std::default::Default for Reasoning {
            fn default() -> Self {
                Self {
                    effort: Ok(Default::default()),
                    summary: Ok(Default::default()),
                }
            }
        }
        impl Reasoning {
            pub fn effort<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<super::Effort>>,
                T::Error: ::std::fmt::Display,
            {
                self.effort = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for effort: {e}")
                    });
                self
            }
            pub fn summary<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<super::SummaryLength>>,
                T::Error: ::std::fmt::Display,
            {
                self.summary = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for summary: {e}")
                    });
                self
            }
        }
        impl ::std::convert::TryFrom<Reasoning> for super::Reasoning {
            type Error = super::error::ConversionError;
            fn try_from(
                value: Reasoning,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    effort: value.effort?,
                    summary: value.summary?,
                })
            }
        }
        impl ::std::convert::From<super::Reasoning> for Reasoning {
            fn from(value: super::Reasoning) -> Self {
                Self {
                    effort: Ok(value.effort),
                    summary: Ok(value.summary),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct ReasoningItem {
            encrypted_content: ::std::result::Result<
                ::std::option::Option<::std::string::String>,
                ::std::string::String,
            >,
            id: ::std::result::Result<::std::string::String, ::std::string::String>,
            summary: ::std::result::Result<
                ::std::vec::Vec<super::SummaryText>,
                ::std::string::String,
            >,
            type_: ::std::result::Result<
                super::ReasoningItemType,
                ::std::string::String,
            >,
        }
        impl ::std::default::Default for ReasoningItem {
            fn default() -> Self {
                Self {
                    encrypted_content: Ok(Default::default()),
                    id: Err("no value supplied for id".to_string()),
                    summary: Err("no value supplied for summary".to_string()),
                    type_: Err("no value supplied for type_".to_string()),
                }
            }
        }
        impl ReasoningItem {
            pub fn encrypted_content<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<::std::string::String>>,
                T::Error: ::std::fmt::Display,
            {
                self.encrypted_content = value
                    .try_into()
                    .map_err(|e| {
                        format!(
                            "error converting supplied value for encrypted_content: {e}"
                        )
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
            pub fn summary<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::vec::Vec<super::SummaryText>>,
                T::Error: ::std::fmt::Display,
            {
                self.summary = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for summary: {e}")
                    });
                self
            }
            pub fn type_<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<super::ReasoningItemType>,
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
        impl ::std::convert::TryFrom<ReasoningItem> for super::ReasoningItem {
            type Error = super::error::ConversionError;
            fn try_from(
                value: ReasoningItem,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    encrypted_content: value.encrypted_content?,
                    id: value.id?,
                    summary: value.summary?,
                    type_: value.type_?,
                })
            }
        }
        impl ::std::convert::From<super::ReasoningItem> for ReasoningItem {
            fn from(value: super::ReasoningItem) -> Self {
                Self {
                    encrypted_content: Ok(value.encrypted_content),
                    id: Ok(value.id),
                    summary: Ok(value.summary),
                    type_: Ok(value.type_),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct RefusalDeltaEvent {
            content_index: ::std::result::Result<i64, ::std::string::String>,
            delta: ::std::result::Result<::std::string::String, ::std::string::String>,
            item_id: ::std::result::Result<::std::string::String, ::std::string::String>,
            output_index: ::std::result::Result<i64, ::std::string::String>,
            sequence_number: ::std::result::Result<i64, ::std::string::String>,
            type_: ::std::result::Result<
                super::RefusalDeltaEventType,
                ::std::string::String,
            >,
        }
        impl ::std::default::Default for RefusalDeltaEvent {
            fn default() -> Self {
                Self {
                    content_index: Err(
                        "no value supplied for content_index".to_string(),
                    ),
                    delta: Err("no value supplied for delta".to_string()),
                    item_id: Err("no value supplied for item_id".to_string()),
                    output_index: Err("no value supplied for output_index".to_string()),
                    sequence_number: Err(
                        "no value supplied for sequence_number".to_string(),
                    ),
                    type_: Err("no value supplied for type_".to_string()),
                }
            }
        }
        impl RefusalDeltaEvent {
            pub fn content_index<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<i64>,
                T::Error: ::std::fmt::Display,
            {
                self.content_index = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for content_index: {e}")
                    });
                self
            }
            pub fn delta<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::string::String>,
                T::Error: ::std::fmt::Display,
            {
                self.delta = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for delta: {e}")
                    });
                self
            }
            pub fn item_id<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::string::String>,
                T::Error: ::std::fmt::Display,
            {
                self.item_id = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for item_id: {e}")
                    });
                self
            }
            pub fn output_index<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<i64>,
                T::Error: ::std::fmt::Display,
            {
                self.output_index = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for output_index: {e}")
                    });
                self
            }
            pub fn sequence_number<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<i64>,
                T::Error: ::std::fmt::Display,
            {
                self.sequence_number = value
                    .try_into()
                    .map_err(|e| {
                        format!(
                            "error converting supplied value for sequence_number: {e}"
                        )
                    });
                self
            }
            pub fn type_<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<super::RefusalDeltaEventType>,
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
        impl ::std::convert::TryFrom<RefusalDeltaEvent> for super::RefusalDeltaEvent {
            type Error = super::error::ConversionError;
            fn try_from(
                value: RefusalDeltaEvent,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    content_index: value.content_index?,
                    delta: value.delta?,
                    item_id: value.item_id?,
                    output_index: value.output_index?,
                    sequence_number: value.sequence_number?,
                    type_: value.type_?,
                })
            }
        }
        impl ::std::convert::From<super::RefusalDeltaEvent> for RefusalDeltaEvent {
            fn from(value: super::RefusalDeltaEvent) -> Self {
                Self {
                    content_index: Ok(value.content_index),
                    delta: Ok(value.delta),
                    item_id: Ok(value.item_id),
                    output_index: Ok(value.output_index),
                    sequence_number: Ok(value.sequence_number),
                    type_: Ok(value.type_),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct RefusalDoneEvent {
            content_index: ::std::result::Result<i64, ::std::string::String>,
            item_id: ::std::result::Result<::std::string::String, ::std::string::String>,
            output_index: ::std::result::Result<i64, ::std::string::String>,
            refusal: ::std::result::Result<::std::string::String, ::std::string::String>,
            sequence_number: ::std::result::Result<i64, ::std::string::String>,
            type_: ::std::result::Result<
                super::RefusalDoneEventType,
                ::std::string::String,
            >,
        }
        impl ::std::default::Default for RefusalDoneEvent {
            fn default() -> Self {
                Self {
                    content_index: Err(
                        "no value supplied for content_index".to_string(),
                    ),
                    item_id: Err("no value supplied for item_id".to_string()),
                    output_index: Err("no value supplied for output_index".to_string()),
                    refusal: Err("no value supplied for refusal".to_string()),
                    sequence_number: Err(
                        "no value supplied for sequence_number".to_string(),
                    ),
                    type_: Err("no value supplied for type_".to_string()),
                }
            }
        }
        impl RefusalDoneEvent {
            pub fn content_index<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<i64>,
                T::Error: ::std::fmt::Display,
            {
                self.content_index = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for content_index: {e}")
                    });
                self
            }
            pub fn item_id<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::string::String>,
                T::Error: ::std::fmt::Display,
            {
                self.item_id = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for item_id: {e}")
                    });
                self
            }
            pub fn output_index<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<i64>,
                T::Error: ::std::fmt::Display,
            {
                self.output_index = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for output_index: {e}")
                    });
                self
            }
            pub fn refusal<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::string::String>,
                T::Error: ::std::fmt::Display,
            {
                self.refusal = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for refusal: {e}")
                    });
                self
            }
            pub fn sequence_number<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<i64>,
                T::Error: ::std::fmt::Display,
            {
                self.sequence_number = value
                    .try_into()
                    .map_err(|e| {
                        format!(
                            "error converting supplied value for sequence_number: {e}"
                        )
                    });
                self
            }
            pub fn type_<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<super::RefusalDoneEventType>,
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
        impl ::std::convert::TryFrom<RefusalDoneEvent> for super::RefusalDoneEvent {
            type Error = super::error::ConversionError;
            fn try_from(
                value: RefusalDoneEvent,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    content_index: value.content_index?,
                    item_id: value.item_id?,
                    output_index: value.output_index?,
                    refusal: value.refusal?,
                    sequence_number: value.sequence_number?,
                    type_: value.type_?,
                })
            }
        }
        impl ::std::convert::From<super::RefusalDoneEvent> for RefusalDoneEvent {
            fn from(value: super::RefusalDoneEvent) -> Self {
                Self {
                    content_index: Ok(value.content_index),
                    item_id: Ok(value.item_id),
                    output_index: Ok(value.output_index),
                    refusal: Ok(value.refusal),
                    sequence_number: Ok(value.sequence_number),
                    type_: Ok(value.type_),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct RefusalPart {
            refusal: ::std::result::Result<::std::string::String, ::std::string::String>,
            type_: ::std::result::Result<super::RefusalPartType, ::std::string::String>,
        }
        impl ::std::default::Default for RefusalPart {
            fn default() -> Self {
                Self {
                    refusal: Err("no value supplied for refusal".to_string()),
                    type_: Err("no value supplied for type_".to_string()),
                }
            }
        }
        impl RefusalPart {
            pub fn refusal<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::string::String>,
                T::Error: ::std::fmt::Display,
            {
                self.refusal = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for refusal: {e}")
                    });
                self
            }
            pub fn type_<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<super::RefusalPartType>,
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
        impl ::std::convert::TryFrom<RefusalPart> for super::RefusalPart {
            type Error = super::error::ConversionError;
            fn try_from(
                value: RefusalPart,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    refusal: value.refusal?,
                    type_: value.type_?,
                })
            }
        }
        impl ::std::convert::From<super::RefusalPart> for RefusalPart {
            fn from(value: super::RefusalPart) -> Self {
                Self {
                    refusal: Ok(value.refusal),
                    type_: Ok(value.type_),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct Response {
            background: ::std::result::Result<bool, ::std::string::String>,
            completed_at: ::std::result::Result<
                ::std::option::Option<i64>,
                ::std::string::String,
            >,
            created_at: ::std::result::Result<i64, ::std::string::String>,
            error: ::std::result::Result<
                ::std::option::Option<super::ResponseError>,
                ::std::string::String,
            >,
            frequency_penalty: ::std::result::Result<f64, ::std::string::String>,
            id: ::std::result::Result<::std::string::String, ::std::string::String>,
            incomplete_details: ::std::result::Result<
                ::std::option::Option<super::IncompleteDetails>,
                ::std::string::String,
            >,
            instructions: ::std::result::Result<
                ::std::option::Option<::std::string::String>,
                ::std::string::String,
            >,
            max_output_tokens: ::std::result::Result<
                ::std::option::Option<i64>,
                ::std::string::String,
            >,
            max_tool_calls: ::std::result::Result<
                ::std::option::Option<i64>,
                ::std::string::String,
            >,
            metadata: ::std::result::Result<
                ::std::collections::BTreeMap<
                    ::std::string::String,
                    ::std::string::String,
                >,
                ::std::string::String,
            >,
            model: ::std::result::Result<::std::string::String, ::std::string::String>,
            object: ::std::result::Result<super::ResponseObject, ::std::string::String>,
            output: ::std::result::Result<
                ::std::vec::Vec<crate::one::unions::OutputItem>,
                ::std::string::String,
            >,
            parallel_tool_calls: ::std::result::Result<bool, ::std::string::String>,
            presence_penalty: ::std::result::Result<f64, ::std::string::String>,
            previous_response_id: ::std::result::Result<
                ::std::option::Option<::std::string::String>,
                ::std::string::String,
            >,
            prompt_cache_key: ::std::result::Result<
                ::std::option::Option<::std::string::String>,
                ::std::string::String,
            >,
            reasoning: ::std::result::Result<
                ::std::option::Option<super::Reasoning>,
                ::std::string::String,
            >,
            safety_identifier: ::std::result::Result<
                ::std::option::Option<::std::string::String>,
                ::std::string::String,
            >,
            service_tier: ::std::result::Result<
                ::std::string::String,
                ::std::string::String,
            >,
            status: ::std::result::Result<super::ResponseStatus, ::std::string::String>,
            store: ::std::result::Result<bool, ::std::string::String>,
            temperature: ::std::result::Result<f64, ::std::string::String>,
            text: ::std::result::Result<super::TextSettings, ::std::string::String>,
            tool_choice: ::std::result::Result<
                crate::one::unions::ToolChoice,
                ::std::string::String,
            >,
            tools: ::std::result::Result<
                ::std::vec::Vec<super::FunctionTool>,
                ::std::string::String,
            >,
            top_logprobs: ::std::result::Result<i64, ::std::string::String>,
            top_p: ::std::result::Result<f64, ::std::string::String>,
            truncation: ::std::result::Result<super::Truncation, ::std::string::String>,
            usage: ::std::result::Result<
                ::std::option::Option<super::Usage>,
                ::std::string::String,
            >,
        }
        impl ::std::default::Default for Response {
            fn default() -> Self {
                Self {
                    background: Err("no value supplied for background".to_string()),
                    completed_at: Err("no value supplied for completed_at".to_string()),
                    created_at: Err("no value supplied for created_at".to_string()),
                    error: Err("no value supplied for error".to_string()),
                    frequency_penalty: Err(
                        "no value supplied for frequency_penalty".to_string(),
                    ),
                    id: Err("no value supplied for id".to_string()),
                    incomplete_details: Err(
                        "no value supplied for incomplete_details".to_string(),
                    ),
                    instructions: Err("no value supplied for instructions".to_string()),
                    max_output_tokens: Err(
                        "no value supplied for max_output_tokens".to_string(),
                    ),
                    max_tool_calls: Err(
                        "no value supplied for max_tool_calls".to_string(),
                    ),
                    metadata: Err("no value supplied for metadata".to_string()),
                    model: Err("no value supplied for model".to_string()),
                    object: Err("no value supplied for object".to_string()),
                    output: Err("no value supplied for output".to_string()),
                    parallel_tool_calls: Err(
                        "no value supplied for parallel_tool_calls".to_string(),
                    ),
                    presence_penalty: Err(
                        "no value supplied for presence_penalty".to_string(),
                    ),
                    previous_response_id: Err(
                        "no value supplied for previous_response_id".to_string(),
                    ),
                    prompt_cache_key: Err(
                        "no value supplied for prompt_cache_key".to_string(),
                    ),
                    reasoning: Err("no value supplied for reasoning".to_string()),
                    safety_identifier: Err(
                        "no value supplied for safety_identifier".to_string(),
                    ),
                    service_tier: Err("no value supplied for service_tier".to_string()),
                    status: Err("no value supplied for status".to_string()),
                    store: Err("no value supplied for store".to_string()),
                    temperature: Err("no value supplied for temperature".to_string()),
                    text: Err("no value supplied for text".to_string()),
                    tool_choice: Err("no value supplied for tool_choice".to_string()),
                    tools: Err("no value supplied for tools".to_string()),
                    top_logprobs: Err("no value supplied for top_logprobs".to_string()),
                    top_p: Err("no value supplied for top_p".to_string()),
                    truncation: Err("no value supplied for truncation".to_string()),
                    usage: Err("no value supplied for usage".to_string()),
                }
            }
        }
        impl Response {
            pub fn background<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<bool>,
                T::Error: ::std::fmt::Display,
            {
                self.background = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for background: {e}")
                    });
                self
            }
            pub fn completed_at<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<i64>>,
                T::Error: ::std::fmt::Display,
            {
                self.completed_at = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for completed_at: {e}")
                    });
                self
            }
            pub fn created_at<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<i64>,
                T::Error: ::std::fmt::Display,
            {
                self.created_at = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for created_at: {e}")
                    });
                self
            }
            pub fn error<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<super::ResponseError>>,
                T::Error: ::std::fmt::Display,
            {
                self.error = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for error: {e}")
                    });
                self
            }
            pub fn frequency_penalty<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<f64>,
                T::Error: ::std::fmt::Display,
            {
                self.frequency_penalty = value
                    .try_into()
                    .map_err(|e| {
                        format!(
                            "error converting supplied value for frequency_penalty: {e}"
                        )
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
            pub fn incomplete_details<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<
                    ::std::option::Option<super::IncompleteDetails>,
                >,
                T::Error: ::std::fmt::Display,
            {
                self.incomplete_details = value
                    .try_into()
                    .map_err(|e| {
                        format!(
                            "error converting supplied value for incomplete_details: {e}"
                        )
                    });
                self
            }
            pub fn instructions<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<::std::string::String>>,
                T::Error: ::std::fmt::Display,
            {
                self.instructions = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for instructions: {e}")
                    });
                self
            }
            pub fn max_output_tokens<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<i64>>,
                T::Error: ::std::fmt::Display,
            {
                self.max_output_tokens = value
                    .try_into()
                    .map_err(|e| {
                        format!(
                            "error converting supplied value for max_output_tokens: {e}"
                        )
                    });
                self
            }
            pub fn max_tool_calls<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<i64>>,
                T::Error: ::std::fmt::Display,
            {
                self.max_tool_calls = value
                    .try_into()
                    .map_err(|e| {
                        format!(
                            "error converting supplied value for max_tool_calls: {e}"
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
            pub fn model<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::string::String>,
                T::Error: ::std::fmt::Display,
            {
                self.model = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for model: {e}")
                    });
                self
            }
            pub fn object<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<super::ResponseObject>,
                T::Error: ::std::fmt::Display,
            {
                self.object = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for object: {e}")
                    });
                self
            }
            pub fn output<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<
                    ::std::vec::Vec<crate::one::unions::OutputItem>,
                >,
                T::Error: ::std::fmt::Display,
            {
                self.output = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for output: {e}")
                    });
                self
            }
            pub fn parallel_tool_calls<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<bool>,
                T::Error: ::std::fmt::Display,
            {
                self.parallel_tool_calls = value
                    .try_into()
                    .map_err(|e| {
                        format!(
                            "error converting supplied value for parallel_tool_calls: {e}"
                        )
                    });
                self
            }
            pub fn presence_penalty<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<f64>,
                T::Error: ::std::fmt::Display,
            {
                self.presence_penalty = value
                    .try_into()
                    .map_err(|e| {
                        format!(
                            "error converting supplied value for presence_penalty: {e}"
                        )
                    });
                self
            }
            pub fn previous_response_id<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<::std::string::String>>,
                T::Error: ::std::fmt::Display,
            {
                self.previous_response_id = value
                    .try_into()
                    .map_err(|e| {
                        format!(
                            "error converting supplied value for previous_response_id: {e}"
                        )
                    });
                self
            }
            pub fn prompt_cache_key<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<::std::string::String>>,
                T::Error: ::std::fmt::Display,
            {
                self.prompt_cache_key = value
                    .try_into()
                    .map_err(|e| {
                        format!(
                            "error converting supplied value for prompt_cache_key: {e}"
                        )
                    });
                self
            }
            pub fn reasoning<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<super::Reasoning>>,
                T::Error: ::std::fmt::Display,
            {
                self.reasoning = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for reasoning: {e}")
                    });
                self
            }
            pub fn safety_identifier<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<::std::string::String>>,
                T::Error: ::std::fmt::Display,
            {
                self.safety_identifier = value
                    .try_into()
                    .map_err(|e| {
                        format!(
                            "error converting supplied value for safety_identifier: {e}"
                        )
                    });
                self
            }
            pub fn service_tier<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::string::String>,
                T::Error: ::std::fmt::Display,
            {
                self.service_tier = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for service_tier: {e}")
                    });
                self
            }
            pub fn status<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<super::ResponseStatus>,
                T::Error: ::std::fmt::Display,
            {
                self.status = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for status: {e}")
                    });
                self
            }
            pub fn store<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<bool>,
                T::Error: ::std::fmt::Display,
            {
                self.store = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for store: {e}")
                    });
                self
            }
            pub fn temperature<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<f64>,
                T::Error: ::std::fmt::Display,
            {
                self.temperature = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for temperature: {e}")
                    });
                self
            }
            pub fn text<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<super::TextSettings>,
                T::Error: ::std::fmt::Display,
            {
                self.text = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for text: {e}")
                    });
                self
            }
            pub fn tool_choice<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<crate::one::unions::ToolChoice>,
                T::Error: ::std::fmt::Display,
            {
                self.tool_choice = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for tool_choice: {e}")
                    });
                self
            }
            pub fn tools<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::vec::Vec<super::FunctionTool>>,
                T::Error: ::std::fmt::Display,
            {
                self.tools = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for tools: {e}")
                    });
                self
            }
            pub fn top_logprobs<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<i64>,
                T::Error: ::std::fmt::Display,
            {
                self.top_logprobs = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for top_logprobs: {e}")
                    });
                self
            }
            pub fn top_p<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<f64>,
                T::Error: ::std::fmt::Display,
            {
                self.top_p = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for top_p: {e}")
                    });
                self
            }
            pub fn truncation<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<super::Truncation>,
                T::Error: ::std::fmt::Display,
            {
                self.truncation = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for truncation: {e}")
                    });
                self
            }
            pub fn usage<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<super::Usage>>,
                T::Error: ::std::fmt::Display,
            {
                self.usage = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for usage: {e}")
                    });
                self
            }
        }
        impl ::std::convert::TryFrom<Response> for super::Response {
            type Error = super::error::ConversionError;
            fn try_from(
                value: Response,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    background: value.background?,
                    completed_at: value.completed_at?,
                    created_at: value.created_at?,
                    error: value.error?,
                    frequency_penalty: value.frequency_penalty?,
                    id: value.id?,
                    incomplete_details: value.incomplete_details?,
                    instructions: value.instructions?,
                    max_output_tokens: value.max_output_tokens?,
                    max_tool_calls: value.max_tool_calls?,
                    metadata: value.metadata?,
                    model: value.model?,
                    object: value.object?,
                    output: value.output?,
                    parallel_tool_calls: value.parallel_tool_calls?,
                    presence_penalty: value.presence_penalty?,
                    previous_response_id: value.previous_response_id?,
                    prompt_cache_key: value.prompt_cache_key?,
                    reasoning: value.reasoning?,
                    safety_identifier: value.safety_identifier?,
                    service_tier: value.service_tier?,
                    status: value.status?,
                    store: value.store?,
                    temperature: value.temperature?,
                    text: value.text?,
                    tool_choice: value.tool_choice?,
                    tools: value.tools?,
                    top_logprobs: value.top_logprobs?,
                    top_p: value.top_p?,
                    truncation: value.truncation?,
                    usage: value.usage?,
                })
            }
        }
        impl ::std::convert::From<super::Response> for Response {
            fn from(value: super::Response) -> Self {
                Self {
                    background: Ok(value.background),
                    completed_at: Ok(value.completed_at),
                    created_at: Ok(value.created_at),
                    error: Ok(value.error),
                    frequency_penalty: Ok(value.frequency_penalty),
                    id: Ok(value.id),
                    incomplete_details: Ok(value.incomplete_details),
                    instructions: Ok(value.instructions),
                    max_output_tokens: Ok(value.max_output_tokens),
                    max_tool_calls: Ok(value.max_tool_calls),
                    metadata: Ok(value.metadata),
                    model: Ok(value.model),
                    object: Ok(value.object),
                    output: Ok(value.output),
                    parallel_tool_calls: Ok(value.parallel_tool_calls),
                    presence_penalty: Ok(value.presence_penalty),
                    previous_response_id: Ok(value.previous_response_id),
                    prompt_cache_key: Ok(value.prompt_cache_key),
                    reasoning: Ok(value.reasoning),
                    safety_identifier: Ok(value.safety_identifier),
                    service_tier: Ok(value.service_tier),
                    status: Ok(value.status),
                    store: Ok(value.store),
                    temperature: Ok(value.temperature),
                    text: Ok(value.text),
                    tool_choice: Ok(value.tool_choice),
                    tools: Ok(value.tools),
                    top_logprobs: Ok(value.top_logprobs),
                    top_p: Ok(value.top_p),
                    truncation: Ok(value.truncation),
                    usage: Ok(value.usage),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct ResponseError {
            code: ::std::result::Result<::std::string::String, ::std::string::String>,
            message: ::std::result::Result<::std::string::String, ::std::string::String>,
        }
        impl ::std::default::Default for ResponseError {
            fn default() -> Self {
                Self {
                    code: Err("no value supplied for code".to_string()),
                    message: Err("no value supplied for message".to_string()),
                }
            }
        }
        impl ResponseError {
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
        }
        impl ::std::convert::TryFrom<ResponseError> for super::ResponseError {
            type Error = super::error::ConversionError;
            fn try_from(
                value: ResponseError,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    code: value.code?,
                    message: value.message?,
                })
            }
        }
        impl ::std::convert::From<super::ResponseError> for ResponseError {
            fn from(value: super::ResponseError) -> Self {
                Self {
                    code: Ok(value.code),
                    message: Ok(value.message),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct ResponseEvent {
            response: ::std::result::Result<super::Response, ::std::string::String>,
            sequence_number: ::std::result::Result<i64, ::std::string::String>,
            type_: ::std::result::Result<
                super::ResponseEventType,
                ::std::string::String,
            >,
        }
        impl ::std::default::Default for ResponseEvent {
            fn default() -> Self {
                Self {
                    response: Err("no value supplied for response".to_string()),
                    sequence_number: Err(
                        "no value supplied for sequence_number".to_string(),
                    ),
                    type_: Err("no value supplied for type_".to_string()),
                }
            }
        }
        impl ResponseEvent {
            pub fn response<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<super::Response>,
                T::Error: ::std::fmt::Display,
            {
                self.response = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for response: {e}")
                    });
                self
            }
            pub fn sequence_number<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<i64>,
                T::Error: ::std::fmt::Display,
            {
                self.sequence_number = value
                    .try_into()
                    .map_err(|e| {
                        format!(
                            "error converting supplied value for sequence_number: {e}"
                        )
                    });
                self
            }
            pub fn type_<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<super::ResponseEventType>,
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
        impl ::std::convert::TryFrom<ResponseEvent> for super::ResponseEvent {
            type Error = super::error::ConversionError;
            fn try_from(
                value: ResponseEvent,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    response: value.response?,
                    sequence_number: value.sequence_number?,
                    type_: value.type_?,
                })
            }
        }
        impl ::std::convert::From<super::ResponseEvent> for ResponseEvent {
            fn from(value: super::ResponseEvent) -> Self {
                Self {
                    response: Ok(value.response),
                    sequence_number: Ok(value.sequence_number),
                    type_: Ok(value.type_),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct SchemaFormat {
            description: ::std::result::Result<
                ::std::option::Option<::std::string::String>,
                ::std::string::String,
            >,
            name: ::std::result::Result<::std::string::String, ::std::string::String>,
            schema: ::std::result::Result<
                ::std::option::Option<crate::wire::RawJson>,
                ::std::string::String,
            >,
            strict: ::std::result::Result<bool, ::std::string::String>,
            type_: ::std::result::Result<super::SchemaFormatType, ::std::string::String>,
        }
        impl ::std::default::Default for SchemaFormat {
            fn default() -> Self {
                Self {
                    description: Err("no value supplied for description".to_string()),
                    name: Err("no value supplied for name".to_string()),
                    schema: Err("no value supplied for schema".to_string()),
                    strict: Err("no value supplied for strict".to_string()),
                    type_: Err("no value supplied for type_".to_string()),
                }
            }
        }
        impl SchemaFormat {
            pub fn description<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<::std::string::String>>,
                T::Error: ::std::fmt::Display,
            {
                self.description = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for description: {e}")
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
            pub fn schema<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<crate::wire::RawJson>>,
                T::Error: ::std::fmt::Display,
            {
                self.schema = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for schema: {e}")
                    });
                self
            }
            pub fn strict<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<bool>,
                T::Error: ::std::fmt::Display,
            {
                self.strict = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for strict: {e}")
                    });
                self
            }
            pub fn type_<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<super::SchemaFormatType>,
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
        impl ::std::convert::TryFrom<SchemaFormat> for super::SchemaFormat {
            type Error = super::error::ConversionError;
            fn try_from(
                value: SchemaFormat,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    description: value.description?,
                    name: value.name?,
                    schema: value.schema?,
                    strict: value.strict?,
                    type_: value.type_?,
                })
            }
        }
        impl ::std::convert::From<super::SchemaFormat> for SchemaFormat {
            fn from(value: super::SchemaFormat) -> Self {
                Self {
                    description: Ok(value.description),
                    name: Ok(value.name),
                    schema: Ok(value.schema),
                    strict: Ok(value.strict),
                    type_: Ok(value.type_),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct SchemaFormatParam {
            description: ::std::result::Result<
                ::std::option::Option<::std::string::String>,
                ::std::string::String,
            >,
            name: ::std::result::Result<
                ::std::option::Option<::std::string::String>,
                ::std::string::String,
            >,
            schema: ::std::result::Result<crate::wire::RawJson, ::std::string::String>,
            strict: ::std::result::Result<
                ::std::option::Option<bool>,
                ::std::string::String,
            >,
            type_: ::std::result::Result<
                ::std::option::Option<super::SchemaFormatParamType>,
                ::std::string::String,
            >,
        }
        impl ::std::default::Default for SchemaFormatParam {
            fn default() -> Self {
                Self {
                    description: Ok(Default::default()),
                    name: Ok(Default::default()),
                    schema: Err("no value supplied for schema".to_string()),
                    strict: Ok(Default::default()),
                    type_: Ok(Default::default()),
                }
            }
        }
        impl SchemaFormatParam {
            pub fn description<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<::std::string::String>>,
                T::Error: ::std::fmt::Display,
            {
                self.description = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for description: {e}")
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
            pub fn schema<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<crate::wire::RawJson>,
                T::Error: ::std::fmt::Display,
            {
                self.schema = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for schema: {e}")
                    });
                self
            }
            pub fn strict<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<bool>>,
                T::Error: ::std::fmt::Display,
            {
                self.strict = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for strict: {e}")
                    });
                self
            }
            pub fn type_<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<
                    ::std::option::Option<super::SchemaFormatParamType>,
                >,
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
        impl ::std::convert::TryFrom<SchemaFormatParam> for super::SchemaFormatParam {
            type Error = super::error::ConversionError;
            fn try_from(
                value: SchemaFormatParam,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    description: value.description?,
                    name: value.name?,
                    schema: value.schema?,
                    strict: value.strict?,
                    type_: value.type_?,
                })
            }
        }
        impl ::std::convert::From<super::SchemaFormatParam> for SchemaFormatParam {
            fn from(value: super::SchemaFormatParam) -> Self {
                Self {
                    description: Ok(value.description),
                    name: Ok(value.name),
                    schema: Ok(value.schema),
                    strict: Ok(value.strict),
                    type_: Ok(value.type_),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct SearchConversationsInput {
            cursor: ::std::result::Result<
                ::std::option::Option<::std::string::String>,
                ::std::string::String,
            >,
            limit: ::std::result::Result<i64, ::std::string::String>,
            query: ::std::result::Result<
                ::std::option::Option<::std::string::String>,
                ::std::string::String,
            >,
        }
        impl ::std::default::Default for SearchConversationsInput {
            fn default() -> Self {
                Self {
                    cursor: Ok(Default::default()),
                    limit: Ok(super::defaults::default_u64::<i64, 10>()),
                    query: Ok(Default::default()),
                }
            }
        }
        impl SearchConversationsInput {
            pub fn cursor<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<::std::string::String>>,
                T::Error: ::std::fmt::Display,
            {
                self.cursor = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for cursor: {e}")
                    });
                self
            }
            pub fn limit<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<i64>,
                T::Error: ::std::fmt::Display,
            {
                self.limit = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for limit: {e}")
                    });
                self
            }
            pub fn query<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<::std::string::String>>,
                T::Error: ::std::fmt::Display,
            {
                self.query = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for query: {e}")
                    });
                self
            }
        }
        impl ::std::convert::TryFrom<SearchConversationsInput>
        for super::SearchConversationsInput {
            type Error = super::error::ConversionError;
            fn try_from(
                value: SearchConversationsInput,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    cursor: value.cursor?,
                    limit: value.limit?,
                    query: value.query?,
                })
            }
        }
        impl ::std::convert::From<super::SearchConversationsInput>
        for SearchConversationsInput {
            fn from(value: super::SearchConversationsInput) -> Self {
                Self {
                    cursor: Ok(value.cursor),
                    limit: Ok(value.limit),
                    query: Ok(value.query),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct SocketError {
            error: ::std::result::Result<super::ErrorDetail, ::std::string::String>,
            status: ::std::result::Result<i64, ::std::string::String>,
            type_: ::std::result::Result<super::SocketErrorType, ::std::string::String>,
        }
        impl ::std::default::Default for SocketError {
            fn default() -> Self {
                Self {
                    error: Err("no value supplied for error".to_string()),
                    status: Err("no value supplied for status".to_string()),
                    type_: Err("no value supplied for type_".to_string()),
                }
            }
        }
        impl SocketError {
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
            pub fn status<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<i64>,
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
                T: ::std::convert::TryInto<super::SocketErrorType>,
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
        impl ::std::convert::TryFrom<SocketError> for super::SocketError {
            type Error = super::error::ConversionError;
            fn try_from(
                value: SocketError,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    error: value.error?,
                    status: value.status?,
                    type_: value.type_?,
                })
            }
        }
        impl ::std::convert::From<super::SocketError> for SocketError {
            fn from(value: super::SocketError) -> Self {
                Self {
                    error: Ok(value.error),
                    status: Ok(value.status),
                    type_: Ok(value.type_),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct SocketTurn {
            background: ::std::result::Result<
                ::std::option::Option<crate::wire::RawJson>,
                ::std::string::String,
            >,
            generate: ::std::result::Result<
                ::std::option::Option<bool>,
                ::std::string::String,
            >,
            stream: ::std::result::Result<
                ::std::option::Option<crate::wire::RawJson>,
                ::std::string::String,
            >,
            stream_options: ::std::result::Result<
                ::std::option::Option<crate::wire::RawJson>,
                ::std::string::String,
            >,
            type_: ::std::result::Result<super::SocketTurnType, ::std::string::String>,
        }
        impl ::std::default::Default for SocketTurn {
            fn default() -> Self {
                Self {
                    background: Ok(Default::default()),
                    generate: Ok(Default::default()),
                    stream: Ok(Default::default()),
                    stream_options: Ok(Default::default()),
                    type_: Err("no value supplied for type_".to_string()),
                }
            }
        }
        impl SocketTurn {
            pub fn background<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<crate::wire::RawJson>>,
                T::Error: ::std::fmt::Display,
            {
                self.background = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for background: {e}")
                    });
                self
            }
            pub fn generate<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<bool>>,
                T::Error: ::std::fmt::Display,
            {
                self.generate = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for generate: {e}")
                    });
                self
            }
            pub fn stream<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<crate::wire::RawJson>>,
                T::Error: ::std::fmt::Display,
            {
                self.stream = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for stream: {e}")
                    });
                self
            }
            pub fn stream_options<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<crate::wire::RawJson>>,
                T::Error: ::std::fmt::Display,
            {
                self.stream_options = value
                    .try_into()
                    .map_err(|e| {
                        format!(
                            "error converting supplied value for stream_options: {e}"
                        )
                    });
                self
            }
            pub fn type_<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<super::SocketTurnType>,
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
        impl ::std::convert::TryFrom<SocketTurn> for super::SocketTurn {
            type Error = super::error::ConversionError;
            fn try_from(
                value: SocketTurn,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    background: value.background?,
                    generate: value.generate?,
                    stream: value.stream?,
                    stream_options: value.stream_options?,
                    type_: value.type_?,
                })
            }
        }
        impl ::std::convert::From<super::SocketTurn> for SocketTurn {
            fn from(value: super::SocketTurn) -> Self {
                Self {
                    background: Ok(value.background),
                    generate: Ok(value.generate),
                    stream: Ok(value.stream),
                    stream_options: Ok(value.stream_options),
                    type_: Ok(value.type_),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct SummaryDeltaEvent {
            delta: ::std::result::Result<::std::string::String, ::std::string::String>,
            item_id: ::std::result::Result<::std::string::String, ::std::string::String>,
            output_index: ::std::result::Result<i64, ::std::string::String>,
            sequence_number: ::std::result::Result<i64, ::std::string::String>,
            summary_index: ::std::result::Result<i64, ::std::string::String>,
            type_: ::std::result::Result<
                super::SummaryDeltaEventType,
                ::std::string::String,
            >,
        }
        impl ::std::default::Default for SummaryDeltaEvent {
            fn default() -> Self {
                Self {
                    delta: Err("no value supplied for delta".to_string()),
                    item_id: Err("no value supplied for item_id".to_string()),
                    output_index: Err("no value supplied for output_index".to_string()),
                    sequence_number: Err(
                        "no value supplied for sequence_number".to_string(),
                    ),
                    summary_index: Err(
                        "no value supplied for summary_index".to_string(),
                    ),
                    type_: Err("no value supplied for type_".to_string()),
                }
            }
        }
        impl SummaryDeltaEvent {
            pub fn delta<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::string::String>,
                T::Error: ::std::fmt::Display,
            {
                self.delta = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for delta: {e}")
                    });
                self
            }
            pub fn item_id<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::string::String>,
                T::Error: ::std::fmt::Display,
            {
                self.item_id = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for item_id: {e}")
                    });
                self
            }
            pub fn output_index<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<i64>,
                T::Error: ::std::fmt::Display,
            {
                self.output_index = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for output_index: {e}")
                    });
                self
            }
            pub fn sequence_number<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<i64>,
                T::Error: ::std::fmt::Display,
            {
                self.sequence_number = value
                    .try_into()
                    .map_err(|e| {
                        format!(
                            "error converting supplied value for sequence_number: {e}"
                        )
                    });
                self
            }
            pub fn summary_index<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<i64>,
                T::Error: ::std::fmt::Display,
            {
                self.summary_index = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for summary_index: {e}")
                    });
                self
            }
            pub fn type_<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<super::SummaryDeltaEventType>,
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
        impl ::std::convert::TryFrom<SummaryDeltaEvent> for super::SummaryDeltaEvent {
            type Error = super::error::ConversionError;
            fn try_from(
                value: SummaryDeltaEvent,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    delta: value.delta?,
                    item_id: value.item_id?,
                    output_index: value.output_index?,
                    sequence_number: value.sequence_number?,
                    summary_index: value.summary_index?,
                    type_: value.type_?,
                })
            }
        }
        impl ::std::convert::From<super::SummaryDeltaEvent> for SummaryDeltaEvent {
            fn from(value: super::SummaryDeltaEvent) -> Self {
                Self {
                    delta: Ok(value.delta),
                    item_id: Ok(value.item_id),
                    output_index: Ok(value.output_index),
                    sequence_number: Ok(value.sequence_number),
                    summary_index: Ok(value.summary_index),
                    type_: Ok(value.type_),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct SummaryDoneEvent {
            item_id: ::std::result::Result<::std::string::String, ::std::string::String>,
            output_index: ::std::result::Result<i64, ::std::string::String>,
            sequence_number: ::std::result::Result<i64, ::std::string::String>,
            summary_index: ::std::result::Result<i64, ::std::string::String>,
            text: ::std::result::Result<::std::string::String, ::std::string::String>,
            type_: ::std::result::Result<
                super::SummaryDoneEventType,
                ::std::string::String,
            >,
        }
        impl ::std::default::Default for SummaryDoneEvent {
            fn default() -> Self {
                Self {
                    item_id: Err("no value supplied for item_id".to_string()),
                    output_index: Err("no value supplied for output_index".to_string()),
                    sequence_number: Err(
                        "no value supplied for sequence_number".to_string(),
                    ),
                    summary_index: Err(
                        "no value supplied for summary_index".to_string(),
                    ),
                    text: Err("no value supplied for text".to_string()),
                    type_: Err("no value supplied for type_".to_string()),
                }
            }
        }
        impl SummaryDoneEvent {
            pub fn item_id<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::string::String>,
                T::Error: ::std::fmt::Display,
            {
                self.item_id = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for item_id: {e}")
                    });
                self
            }
            pub fn output_index<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<i64>,
                T::Error: ::std::fmt::Display,
            {
                self.output_index = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for output_index: {e}")
                    });
                self
            }
            pub fn sequence_number<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<i64>,
                T::Error: ::std::fmt::Display,
            {
                self.sequence_number = value
                    .try_into()
                    .map_err(|e| {
                        format!(
                            "error converting supplied value for sequence_number: {e}"
                        )
                    });
                self
            }
            pub fn summary_index<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<i64>,
                T::Error: ::std::fmt::Display,
            {
                self.summary_index = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for summary_index: {e}")
                    });
                self
            }
            pub fn text<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::string::String>,
                T::Error: ::std::fmt::Display,
            {
                self.text = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for text: {e}")
                    });
                self
            }
            pub fn type_<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<super::SummaryDoneEventType>,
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
        impl ::std::convert::TryFrom<SummaryDoneEvent> for super::SummaryDoneEvent {
            type Error = super::error::ConversionError;
            fn try_from(
                value: SummaryDoneEvent,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    item_id: value.item_id?,
                    output_index: value.output_index?,
                    sequence_number: value.sequence_number?,
                    summary_index: value.summary_index?,
                    text: value.text?,
                    type_: value.type_?,
                })
            }
        }
        impl ::std::convert::From<super::SummaryDoneEvent> for SummaryDoneEvent {
            fn from(value: super::SummaryDoneEvent) -> Self {
                Self {
                    item_id: Ok(value.item_id),
                    output_index: Ok(value.output_index),
                    sequence_number: Ok(value.sequence_number),
                    summary_index: Ok(value.summary_index),
                    text: Ok(value.text),
                    type_: Ok(value.type_),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct SummaryPartEvent {
            item_id: ::std::result::Result<::std::string::String, ::std::string::String>,
            output_index: ::std::result::Result<i64, ::std::string::String>,
            part: ::std::result::Result<super::SummaryText, ::std::string::String>,
            sequence_number: ::std::result::Result<i64, ::std::string::String>,
            summary_index: ::std::result::Result<i64, ::std::string::String>,
            type_: ::std::result::Result<
                super::SummaryPartEventType,
                ::std::string::String,
            >,
        }
        impl ::std::default::Default for SummaryPartEvent {
            fn default() -> Self {
                Self {
                    item_id: Err("no value supplied for item_id".to_string()),
                    output_index: Err("no value supplied for output_index".to_string()),
                    part: Err("no value supplied for part".to_string()),
                    sequence_number: Err(
                        "no value supplied for sequence_number".to_string(),
                    ),
                    summary_index: Err(
                        "no value supplied for summary_index".to_string(),
                    ),
                    type_: Err("no value supplied for type_".to_string()),
                }
            }
        }
        impl SummaryPartEvent {
            pub fn item_id<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::string::String>,
                T::Error: ::std::fmt::Display,
            {
                self.item_id = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for item_id: {e}")
                    });
                self
            }
            pub fn output_index<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<i64>,
                T::Error: ::std::fmt::Display,
            {
                self.output_index = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for output_index: {e}")
                    });
                self
            }
            pub fn part<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<super::SummaryText>,
                T::Error: ::std::fmt::Display,
            {
                self.part = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for part: {e}")
                    });
                self
            }
            pub fn sequence_number<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<i64>,
                T::Error: ::std::fmt::Display,
            {
                self.sequence_number = value
                    .try_into()
                    .map_err(|e| {
                        format!(
                            "error converting supplied value for sequence_number: {e}"
                        )
                    });
                self
            }
            pub fn summary_index<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<i64>,
                T::Error: ::std::fmt::Display,
            {
                self.summary_index = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for summary_index: {e}")
                    });
                self
            }
            pub fn type_<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<super::SummaryPartEventType>,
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
        impl ::std::convert::TryFrom<SummaryPartEvent> for super::SummaryPartEvent {
            type Error = super::error::ConversionError;
            fn try_from(
                value: SummaryPartEvent,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    item_id: value.item_id?,
                    output_index: value.output_index?,
                    part: value.part?,
                    sequence_number: value.sequence_number?,
                    summary_index: value.summary_index?,
                    type_: value.type_?,
                })
            }
        }
        impl ::std::convert::From<super::SummaryPartEvent> for SummaryPartEvent {
            fn from(value: super::SummaryPartEvent) -> Self {
                Self {
                    item_id: Ok(value.item_id),
                    output_index: Ok(value.output_index),
                    part: Ok(value.part),
                    sequence_number: Ok(value.sequence_number),
                    summary_index: Ok(value.summary_index),
                    type_: Ok(value.type_),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct SummaryText {
            text: ::std::result::Result<::std::string::String, ::std::string::String>,
            type_: ::std::result::Result<super::SummaryTextType, ::std::string::String>,
        }
        impl ::std::default::Default for SummaryText {
            fn default() -> Self {
                Self {
                    text: Err("no value supplied for text".to_string()),
                    type_: Err("no value supplied for type_".to_string()),
                }
            }
        }
        impl SummaryText {
            pub fn text<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::string::String>,
                T::Error: ::std::fmt::Display,
            {
                self.text = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for text: {e}")
                    });
                self
            }
            pub fn type_<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<super::SummaryTextType>,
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
        impl ::std::convert::TryFrom<SummaryText> for super::SummaryText {
            type Error = super::error::ConversionError;
            fn try_from(
                value: SummaryText,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    text: value.text?,
                    type_: value.type_?,
                })
            }
        }
        impl ::std::convert::From<super::SummaryText> for SummaryText {
            fn from(value: super::SummaryText) -> Self {
                Self {
                    text: Ok(value.text),
                    type_: Ok(value.type_),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct TextDeltaEvent {
            content_index: ::std::result::Result<i64, ::std::string::String>,
            delta: ::std::result::Result<::std::string::String, ::std::string::String>,
            item_id: ::std::result::Result<::std::string::String, ::std::string::String>,
            logprobs: ::std::result::Result<
                ::std::vec::Vec<crate::wire::RawJson>,
                ::std::string::String,
            >,
            output_index: ::std::result::Result<i64, ::std::string::String>,
            sequence_number: ::std::result::Result<i64, ::std::string::String>,
            type_: ::std::result::Result<
                super::TextDeltaEventType,
                ::std::string::String,
            >,
        }
        impl ::std::default::Default for TextDeltaEvent {
            fn default() -> Self {
                Self {
                    content_index: Err(
                        "no value supplied for content_index".to_string(),
                    ),
                    delta: Err("no value supplied for delta".to_string()),
                    item_id: Err("no value supplied for item_id".to_string()),
                    logprobs: Err("no value supplied for logprobs".to_string()),
                    output_index: Err("no value supplied for output_index".to_string()),
                    sequence_number: Err(
                        "no value supplied for sequence_number".to_string(),
                    ),
                    type_: Err("no value supplied for type_".to_string()),
                }
            }
        }
        impl TextDeltaEvent {
            pub fn content_index<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<i64>,
                T::Error: ::std::fmt::Display,
            {
                self.content_index = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for content_index: {e}")
                    });
                self
            }
            pub fn delta<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::string::String>,
                T::Error: ::std::fmt::Display,
            {
                self.delta = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for delta: {e}")
                    });
                self
            }
            pub fn item_id<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::string::String>,
                T::Error: ::std::fmt::Display,
            {
                self.item_id = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for item_id: {e}")
                    });
                self
            }
            pub fn logprobs<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::vec::Vec<crate::wire::RawJson>>,
                T::Error: ::std::fmt::Display,
            {
                self.logprobs = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for logprobs: {e}")
                    });
                self
            }
            pub fn output_index<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<i64>,
                T::Error: ::std::fmt::Display,
            {
                self.output_index = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for output_index: {e}")
                    });
                self
            }
            pub fn sequence_number<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<i64>,
                T::Error: ::std::fmt::Display,
            {
                self.sequence_number = value
                    .try_into()
                    .map_err(|e| {
                        format!(
                            "error converting supplied value for sequence_number: {e}"
                        )
                    });
                self
            }
            pub fn type_<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<super::TextDeltaEventType>,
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
        impl ::std::convert::TryFrom<TextDeltaEvent> for super::TextDeltaEvent {
            type Error = super::error::ConversionError;
            fn try_from(
                value: TextDeltaEvent,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    content_index: value.content_index?,
                    delta: value.delta?,
                    item_id: value.item_id?,
                    logprobs: value.logprobs?,
                    output_index: value.output_index?,
                    sequence_number: value.sequence_number?,
                    type_: value.type_?,
                })
            }
        }
        impl ::std::convert::From<super::TextDeltaEvent> for TextDeltaEvent {
            fn from(value: super::TextDeltaEvent) -> Self {
                Self {
                    content_index: Ok(value.content_index),
                    delta: Ok(value.delta),
                    item_id: Ok(value.item_id),
                    logprobs: Ok(value.logprobs),
                    output_index: Ok(value.output_index),
                    sequence_number: Ok(value.sequence_number),
                    type_: Ok(value.type_),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct TextDoneEvent {
            content_index: ::std::result::Result<i64, ::std::string::String>,
            item_id: ::std::result::Result<::std::string::String, ::std::string::String>,
            logprobs: ::std::result::Result<
                ::std::vec::Vec<crate::wire::RawJson>,
                ::std::string::String,
            >,
            output_index: ::std::result::Result<i64, ::std::string::String>,
            sequence_number: ::std::result::Result<i64, ::std::string::String>,
            text: ::std::result::Result<::std::string::String, ::std::string::String>,
            type_: ::std::result::Result<
                super::TextDoneEventType,
                ::std::string::String,
            >,
        }
        impl ::std::default::Default for TextDoneEvent {
            fn default() -> Self {
                Self {
                    content_index: Err(
                        "no value supplied for content_index".to_string(),
                    ),
                    item_id: Err("no value supplied for item_id".to_string()),
                    logprobs: Err("no value supplied for logprobs".to_string()),
                    output_index: Err("no value supplied for output_index".to_string()),
                    sequence_number: Err(
                        "no value supplied for sequence_number".to_string(),
                    ),
                    text: Err("no value supplied for text".to_string()),
                    type_: Err("no value supplied for type_".to_string()),
                }
            }
        }
        impl TextDoneEvent {
            pub fn content_index<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<i64>,
                T::Error: ::std::fmt::Display,
            {
                self.content_index = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for content_index: {e}")
                    });
                self
            }
            pub fn item_id<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::string::String>,
                T::Error: ::std::fmt::Display,
            {
                self.item_id = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for item_id: {e}")
                    });
                self
            }
            pub fn logprobs<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::vec::Vec<crate::wire::RawJson>>,
                T::Error: ::std::fmt::Display,
            {
                self.logprobs = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for logprobs: {e}")
                    });
                self
            }
            pub fn output_index<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<i64>,
                T::Error: ::std::fmt::Display,
            {
                self.output_index = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for output_index: {e}")
                    });
                self
            }
            pub fn sequence_number<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<i64>,
                T::Error: ::std::fmt::Display,
            {
                self.sequence_number = value
                    .try_into()
                    .map_err(|e| {
                        format!(
                            "error converting supplied value for sequence_number: {e}"
                        )
                    });
                self
            }
            pub fn text<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::string::String>,
                T::Error: ::std::fmt::Display,
            {
                self.text = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for text: {e}")
                    });
                self
            }
            pub fn type_<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<super::TextDoneEventType>,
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
        impl ::std::convert::TryFrom<TextDoneEvent> for super::TextDoneEvent {
            type Error = super::error::ConversionError;
            fn try_from(
                value: TextDoneEvent,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    content_index: value.content_index?,
                    item_id: value.item_id?,
                    logprobs: value.logprobs?,
                    output_index: value.output_index?,
                    sequence_number: value.sequence_number?,
                    text: value.text?,
                    type_: value.type_?,
                })
            }
        }
        impl ::std::convert::From<super::TextDoneEvent> for TextDoneEvent {
            fn from(value: super::TextDoneEvent) -> Self {
                Self {
                    content_index: Ok(value.content_index),
                    item_id: Ok(value.item_id),
                    logprobs: Ok(value.logprobs),
                    output_index: Ok(value.output_index),
                    sequence_number: Ok(value.sequence_number),
                    text: Ok(value.text),
                    type_: Ok(value.type_),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct TextFormat {
            type_: ::std::result::Result<super::TextFormatType, ::std::string::String>,
        }
        impl ::std::default::Default for TextFormat {
            fn default() -> Self {
                Self {
                    type_: Err("no value supplied for type_".to_string()),
                }
            }
        }
        impl TextFormat {
            pub fn type_<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<super::TextFormatType>,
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
        impl ::std::convert::TryFrom<TextFormat> for super::TextFormat {
            type Error = super::error::ConversionError;
            fn try_from(
                value: TextFormat,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self { type_: value.type_? })
            }
        }
        impl ::std::convert::From<super::TextFormat> for TextFormat {
            fn from(value: super::TextFormat) -> Self {
                Self { type_: Ok(value.type_) }
            }
        }
        #[derive(Clone, Debug)]
        pub struct TextParam {
            format: ::std::result::Result<
                ::std::option::Option<crate::one::unions::FormatParam>,
                ::std::string::String,
            >,
            verbosity: ::std::result::Result<
                ::std::option::Option<super::Verbosity>,
                ::std::string::String,
            >,
        }
        impl ::std::default::Default for TextParam {
            fn default() -> Self {
                Self {
                    format: Ok(Default::default()),
                    verbosity: Ok(Default::default()),
                }
            }
        }
        impl TextParam {
            pub fn format<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<
                    ::std::option::Option<crate::one::unions::FormatParam>,
                >,
                T::Error: ::std::fmt::Display,
            {
                self.format = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for format: {e}")
                    });
                self
            }
            pub fn verbosity<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<super::Verbosity>>,
                T::Error: ::std::fmt::Display,
            {
                self.verbosity = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for verbosity: {e}")
                    });
                self
            }
        }
        impl ::std::convert::TryFrom<TextParam> for super::TextParam {
            type Error = super::error::ConversionError;
            fn try_from(
                value: TextParam,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    format: value.format?,
                    verbosity: value.verbosity?,
                })
            }
        }
        impl ::std::convert::From<super::TextParam> for TextParam {
            fn from(value: super::TextParam) -> Self {
                Self {
                    format: Ok(value.format),
                    verbosity: Ok(value.verbosity),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct TextSettings {
            format: ::std::result::Result<
                crate::one::unions::Format,
                ::std::string::String,
            >,
            verbosity: ::std::result::Result<
                ::std::option::Option<super::Verbosity>,
                ::std::string::String,
            >,
        }
        impl ::std::default::Default for TextSettings {
            fn default() -> Self {
                Self {
                    format: Err("no value supplied for format".to_string()),
                    verbosity: Ok(Default::default()),
                }
            }
        }
        impl TextSettings {
            pub fn format<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<crate::one::unions::Format>,
                T::Error: ::std::fmt::Display,
            {
                self.format = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for format: {e}")
                    });
                self
            }
            pub fn verbosity<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<::std::option::Option<super::Verbosity>>,
                T::Error: ::std::fmt::Display,
            {
                self.verbosity = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for verbosity: {e}")
                    });
                self
            }
        }
        impl ::std::convert::TryFrom<TextSettings> for super::TextSettings {
            type Error = super::error::ConversionError;
            fn try_from(
                value: TextSettings,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    format: value.format?,
                    verbosity: value.verbosity?,
                })
            }
        }
        impl ::std::convert::From<super::TextSettings> for TextSettings {
            fn from(value: super::TextSettings) -> Self {
                Self {
                    format: Ok(value.format),
                    verbosity: Ok(value.verbosity),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct Usage {
            input_tokens: ::std::result::Result<i64, ::std::string::String>,
            input_tokens_details: ::std::result::Result<
                super::UsageInputTokensDetails,
                ::std::string::String,
            >,
            output_tokens: ::std::result::Result<i64, ::std::string::String>,
            output_tokens_details: ::std::result::Result<
                super::UsageOutputTokensDetails,
                ::std::string::String,
            >,
            total_tokens: ::std::result::Result<i64, ::std::string::String>,
        }
        impl ::std::default::Default for Usage {
            fn default() -> Self {
                Self {
                    input_tokens: Err("no value supplied for input_tokens".to_string()),
                    input_tokens_details: Err(
                        "no value supplied for input_tokens_details".to_string(),
                    ),
                    output_tokens: Err(
                        "no value supplied for output_tokens".to_string(),
                    ),
                    output_tokens_details: Err(
                        "no value supplied for output_tokens_details".to_string(),
                    ),
                    total_tokens: Err("no value supplied for total_tokens".to_string()),
                }
            }
        }
        impl Usage {
            pub fn input_tokens<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<i64>,
                T::Error: ::std::fmt::Display,
            {
                self.input_tokens = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for input_tokens: {e}")
                    });
                self
            }
            pub fn input_tokens_details<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<super::UsageInputTokensDetails>,
                T::Error: ::std::fmt::Display,
            {
                self.input_tokens_details = value
                    .try_into()
                    .map_err(|e| {
                        format!(
                            "error converting supplied value for input_tokens_details: {e}"
                        )
                    });
                self
            }
            pub fn output_tokens<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<i64>,
                T::Error: ::std::fmt::Display,
            {
                self.output_tokens = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for output_tokens: {e}")
                    });
                self
            }
            pub fn output_tokens_details<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<super::UsageOutputTokensDetails>,
                T::Error: ::std::fmt::Display,
            {
                self.output_tokens_details = value
                    .try_into()
                    .map_err(|e| {
                        format!(
                            "error converting supplied value for output_tokens_details: {e}"
                        )
                    });
                self
            }
            pub fn total_tokens<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<i64>,
                T::Error: ::std::fmt::Display,
            {
                self.total_tokens = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for total_tokens: {e}")
                    });
                self
            }
        }
        impl ::std::convert::TryFrom<Usage> for super::Usage {
            type Error = super::error::ConversionError;
            fn try_from(
                value: Usage,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    input_tokens: value.input_tokens?,
                    input_tokens_details: value.input_tokens_details?,
                    output_tokens: value.output_tokens?,
                    output_tokens_details: value.output_tokens_details?,
                    total_tokens: value.total_tokens?,
                })
            }
        }
        impl ::std::convert::From<super::Usage> for Usage {
            fn from(value: super::Usage) -> Self {
                Self {
                    input_tokens: Ok(value.input_tokens),
                    input_tokens_details: Ok(value.input_tokens_details),
                    output_tokens: Ok(value.output_tokens),
                    output_tokens_details: Ok(value.output_tokens_details),
                    total_tokens: Ok(value.total_tokens),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct UsageInputTokensDetails {
            cached_tokens: ::std::result::Result<i64, ::std::string::String>,
        }
        impl ::std::default::Default for UsageInputTokensDetails {
            fn default() -> Self {
                Self {
                    cached_tokens: Err("no value supplied for cached_tokens".to_string()),
                }
            }
        }
        impl UsageInputTokensDetails {
            pub fn cached_tokens<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<i64>,
                T::Error: ::std::fmt::Display,
            {
                self.cached_tokens = value
                    .try_into()
                    .map_err(|e| {
                        format!("error converting supplied value for cached_tokens: {e}")
                    });
                self
            }
        }
        impl ::std::convert::TryFrom<UsageInputTokensDetails>
        for super::UsageInputTokensDetails {
            type Error = super::error::ConversionError;
            fn try_from(
                value: UsageInputTokensDetails,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    cached_tokens: value.cached_tokens?,
                })
            }
        }
        impl ::std::convert::From<super::UsageInputTokensDetails>
        for UsageInputTokensDetails {
            fn from(value: super::UsageInputTokensDetails) -> Self {
                Self {
                    cached_tokens: Ok(value.cached_tokens),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct UsageOutputTokensDetails {
            reasoning_tokens: ::std::result::Result<i64, ::std::string::String>,
        }
        impl ::std::default::Default for UsageOutputTokensDetails {
            fn default() -> Self {
                Self {
                    reasoning_tokens: Err(
                        "no value supplied for reasoning_tokens".to_string(),
                    ),
                }
            }
        }
        impl UsageOutputTokensDetails {
            pub fn reasoning_tokens<T>(mut self, value: T) -> Self
            where
                T: ::std::convert::TryInto<i64>,
                T::Error: ::std::fmt::Display,
            {
                self.reasoning_tokens = value
                    .try_into()
                    .map_err(|e| {
                        format!(
                            "error converting supplied value for reasoning_tokens: {e}"
                        )
                    });
                self
            }
        }
        impl ::std::convert::TryFrom<UsageOutputTokensDetails>
        for super::UsageOutputTokensDetails {
            type Error = super::error::ConversionError;
            fn try_from(
                value: UsageOutputTokensDetails,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    reasoning_tokens: value.reasoning_tokens?,
                })
            }
        }
        impl ::std::convert::From<super::UsageOutputTokensDetails>
        for UsageOutputTokensDetails {
            fn from(value: super::UsageOutputTokensDetails) -> Self {
                Self {
                    reasoning_tokens: Ok(value.reasoning_tokens),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct VoiceGrant {
            expires_at: ::std::result::Result<
                crate::wire::Timestamp,
                ::std::string::String,
            >,
            token: ::std::result::Result<::std::string::String, ::std::string::String>,
        }
        impl ::std::default::Default for VoiceGrant {
            fn default() -> Self {
                Self {
                    expires_at: Err("no value supplied for expires_at".to_string()),
                    token: Err("no value supplied for token".to_string()),
                }
            }
        }
        impl VoiceGrant {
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
        impl ::std::convert::TryFrom<VoiceGrant> for super::VoiceGrant {
            type Error = super::error::ConversionError;
            fn try_from(
                value: VoiceGrant,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    expires_at: value.expires_at?,
                    token: value.token?,
                })
            }
        }
        impl ::std::convert::From<super::VoiceGrant> for VoiceGrant {
            fn from(value: super::VoiceGrant) -> Self {
                Self {
                    expires_at: Ok(value.expires_at),
                    token: Ok(value.token),
                }
            }
        }
        #[derive(Clone, Debug)]
        pub struct VoiceGrantRequest {
            expires_in: ::std::result::Result<i64, ::std::string::String>,
        }
        impl ::std::default::Default for VoiceGrantRequest {
            fn default() -> Self {
                Self {
                    expires_in: Ok(super::defaults::default_u64::<i64, 300>()),
                }
            }
        }
        impl VoiceGrantRequest {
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
        }
        impl ::std::convert::TryFrom<VoiceGrantRequest> for super::VoiceGrantRequest {
            type Error = super::error::ConversionError;
            fn try_from(
                value: VoiceGrantRequest,
            ) -> ::std::result::Result<Self, super::error::ConversionError> {
                Ok(Self {
                    expires_in: value.expires_in?,
                })
            }
        }
        impl ::std::convert::From<super::VoiceGrantRequest> for VoiceGrantRequest {
            fn from(value: super::VoiceGrantRequest) -> Self {
                Self {
                    expires_in: Ok(value.expires_in),
                }
            }
        }
    }
    /// Generation of default values for serde.
    pub mod defaults {
        pub(super) fn default_bool<const V: bool>() -> bool {
            V
        }
        pub(super) fn default_u64<T, const V: u64>() -> T
        where
            T: ::std::convert::TryFrom<u64>,
            <T as ::std::convert::TryFrom<u64>>::Error: ::std::fmt::Debug,
        {
            T::try_from(V).unwrap()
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
/**Client for OpenAgents One, as relayard serves it

Version: 2026-04-24*/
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
        "2026-04-24"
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
    /**The gateway's metadata (RFC 9728)

Sends a `GET` request to `/.well-known/oauth-protected-resource`

```ignore
let response = client.get_mcp_protected_resource_metadata()
    .send()
    .await;
```*/
    pub fn get_mcp_protected_resource_metadata(
        &self,
    ) -> builder::GetMcpProtectedResourceMetadata<'_> {
        builder::GetMcpProtectedResourceMetadata::new(self)
    }
    /**The gateway's metadata (RFC 9728)

Sends a `GET` request to `/v1/.well-known/oauth-protected-resource`

```ignore
let response = client.get_versioned_resource_metadata()
    .send()
    .await;
```*/
    pub fn get_versioned_resource_metadata(
        &self,
    ) -> builder::GetVersionedResourceMetadata<'_> {
        builder::GetVersionedResourceMetadata::new(self)
    }
    /**List or search your conversations

The most recent come first, or with `query` the best 100 matches. Archived ones are left out.

Sends a `GET` request to `/v1/conversations`

Arguments:
- `cursor`
- `limit`
- `query`: Plain text in any script. Nothing in it is syntax.
```ignore
let response = client.list_sarah_conversations()
    .cursor(cursor)
    .limit(limit)
    .query(query)
    .send()
    .await;
```*/
    pub fn list_sarah_conversations(&self) -> builder::ListSarahConversations<'_> {
        builder::ListSarahConversations::new(self)
    }
    /**Delete a conversation, with its responses, index entries and vectors

This takes the scope `responses` too.

Sends a `DELETE` request to `/v1/conversations/{conversation_id}`

```ignore
let response = client.delete_conversation()
    .conversation_id(conversation_id)
    .send()
    .await;
```*/
    pub fn delete_conversation(&self) -> builder::DeleteConversation<'_> {
        builder::DeleteConversation::new(self)
    }
    /**Leave a conversation out of lists and searches

It can still be read, and a further turn brings it back. This takes the scope `responses` too.

Sends a `POST` request to `/v1/conversations/{conversation_id}/archive`

```ignore
let response = client.archive_conversation()
    .conversation_id(conversation_id)
    .send()
    .await;
```*/
    pub fn archive_conversation(&self) -> builder::ArchiveConversation<'_> {
        builder::ArchiveConversation::new(self)
    }
    /**Read a conversation, oldest first

Sends a `GET` request to `/v1/conversations/{conversation_id}/messages`

```ignore
let response = client.list_sarah_conversation_messages()
    .conversation_id(conversation_id)
    .cursor(cursor)
    .limit(limit)
    .send()
    .await;
```*/
    pub fn list_sarah_conversation_messages(
        &self,
    ) -> builder::ListSarahConversationMessages<'_> {
        builder::ListSarahConversationMessages::new(self)
    }
    /**List the one model

Sends a `GET` request to `/v1/models`

```ignore
let response = client.list_models()
    .send()
    .await;
```*/
    pub fn list_models(&self) -> builder::ListModels<'_> {
        builder::ListModels::new(self)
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
    /**Create responses on a socket

Each message is a request with `type: response.create`, and is answered by its events, or by one error. Turns run in order, and the latest can be continued even if it was not stored. A socket lasts 60 minutes.

Sends a `GET` request to `/v1/responses`

```ignore
let response = client.connect_web_socket()
    .send()
    .await;
```*/
    pub fn connect_web_socket(&self) -> builder::ConnectWebSocket<'_> {
        builder::ConnectWebSocket::new(self)
    }
    /**Create a response

With `stream`, the reply is a stream of events that ends with `data: [DONE]`. Hanging up cancels the model's work. In a form, a value that is an object or an array is written as JSON.

Sends a `POST` request to `/v1/responses`

```ignore
let response = client.create_omega_response()
    .body(body)
    .send()
    .await;
```*/
    pub fn create_omega_response(&self) -> builder::CreateOmegaResponse<'_> {
        builder::CreateOmegaResponse::new(self)
    }
    /**Create a response

With `stream`, the reply is a stream of events that ends with `data: [DONE]`. Hanging up cancels the model's work. In a form, a value that is an object or an array is written as JSON.

Sends a `POST` request to `/v1/responses#stream`

```ignore
let response = client.create_omega_response_stream()
    .body(body)
    .send()
    .await;
```*/
    pub fn create_omega_response_stream(
        &self,
    ) -> builder::CreateOmegaResponseStream<'_> {
        builder::CreateOmegaResponseStream::new(self)
    }
    /**Summarise a context

Begin a new request's `input` with the `output`. Only the same owner can use it. Nothing is stored.

Sends a `POST` request to `/v1/responses/compact`

```ignore
let response = client.compact_omega_response()
    .body(body)
    .send()
    .await;
```*/
    pub fn compact_omega_response(&self) -> builder::CompactOmegaResponse<'_> {
        builder::CompactOmegaResponse::new(self)
    }
    /**Read a stored response

Sends a `GET` request to `/v1/responses/{response_id}`

```ignore
let response = client.get_response()
    .response_id(response_id)
    .send()
    .await;
```*/
    pub fn get_response(&self) -> builder::GetResponse<'_> {
        builder::GetResponse::new(self)
    }
    /**Delete a stored response

Later turns can then no longer be continued. A conversation's responses go only with the conversation.

Sends a `DELETE` request to `/v1/responses/{response_id}`

```ignore
let response = client.delete_response()
    .response_id(response_id)
    .send()
    .await;
```*/
    pub fn delete_response(&self) -> builder::DeleteResponse<'_> {
        builder::DeleteResponse::new(self)
    }
    /**Take a turn in a durable conversation

Without `previous_response_id` it starts one. What the user said is stored before the model is called, so a failure has `X-Conversation-Id` too. `store: false` is refused.

Sends a `POST` request to `/v1/sarah/responses`

```ignore
let response = client.create_sarah_response()
    .body(body)
    .send()
    .await;
```*/
    pub fn create_sarah_response(&self) -> builder::CreateSarahResponse<'_> {
        builder::CreateSarahResponse::new(self)
    }
    /**Take a turn in a durable conversation

Without `previous_response_id` it starts one. What the user said is stored before the model is called, so a failure has `X-Conversation-Id` too. `store: false` is refused.

Sends a `POST` request to `/v1/sarah/responses#stream`

```ignore
let response = client.create_sarah_response_stream()
    .body(body)
    .send()
    .await;
```*/
    pub fn create_sarah_response_stream(
        &self,
    ) -> builder::CreateSarahResponseStream<'_> {
        builder::CreateSarahResponseStream::new(self)
    }
    /**Delegate a short-lived token for the MCP gateway

It has your scopes and shares your limits, and what it appends is recorded as voice. It can neither archive nor delete, and it ends when your credential is rotated or revoked.

Sends a `POST` request to `/v1/voice-grants`

```ignore
let response = client.create_voice_grant()
    .body(body)
    .send()
    .await;
```*/
    pub fn create_voice_grant(&self) -> builder::CreateVoiceGrant<'_> {
        builder::CreateVoiceGrant::new(self)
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
    /**Builder for [`Client::get_mcp_protected_resource_metadata`]

[`Client::get_mcp_protected_resource_metadata`]: super::Client::get_mcp_protected_resource_metadata*/
    #[derive(Debug, Clone)]
    pub struct GetMcpProtectedResourceMetadata<'a> {
        client: &'a super::Client,
    }
    impl<'a> GetMcpProtectedResourceMetadata<'a> {
        pub fn new(client: &'a super::Client) -> Self {
            Self { client: client }
        }
        ///Sends a `GET` request to `/.well-known/oauth-protected-resource`
        pub async fn send(
            self,
        ) -> Result<ResponseValue<crate::wire::RawJson>, Error<()>> {
            let Self { client } = self;
            let url = format!(
                "{}/.well-known/oauth-protected-resource", client.baseurl,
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
                operation_id: "get_mcp_protected_resource_metadata",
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
    /**Builder for [`Client::get_versioned_resource_metadata`]

[`Client::get_versioned_resource_metadata`]: super::Client::get_versioned_resource_metadata*/
    #[derive(Debug, Clone)]
    pub struct GetVersionedResourceMetadata<'a> {
        client: &'a super::Client,
    }
    impl<'a> GetVersionedResourceMetadata<'a> {
        pub fn new(client: &'a super::Client) -> Self {
            Self { client: client }
        }
        ///Sends a `GET` request to `/v1/.well-known/oauth-protected-resource`
        pub async fn send(
            self,
        ) -> Result<ResponseValue<crate::wire::RawJson>, Error<()>> {
            let Self { client } = self;
            let url = format!(
                "{}/v1/.well-known/oauth-protected-resource", client.baseurl,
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
                operation_id: "get_versioned_resource_metadata",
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
    /**Builder for [`Client::list_sarah_conversations`]

[`Client::list_sarah_conversations`]: super::Client::list_sarah_conversations*/
    #[derive(Debug, Clone)]
    pub struct ListSarahConversations<'a> {
        client: &'a super::Client,
        cursor: Result<Option<types::ConversationCursor>, String>,
        limit: Result<Option<i64>, String>,
        query: Result<Option<::std::string::String>, String>,
    }
    impl<'a> ListSarahConversations<'a> {
        pub fn new(client: &'a super::Client) -> Self {
            Self {
                client: client,
                cursor: Ok(None),
                limit: Ok(None),
                query: Ok(None),
            }
        }
        pub fn cursor<V>(mut self, value: V) -> Self
        where
            V: std::convert::TryInto<types::ConversationCursor>,
        {
            self.cursor = value
                .try_into()
                .map(Some)
                .map_err(|_| {
                    "conversion to `ConversationCursor` for cursor failed".to_string()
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
        pub fn query<V>(mut self, value: V) -> Self
        where
            V: std::convert::TryInto<::std::string::String>,
        {
            self.query = value
                .try_into()
                .map(Some)
                .map_err(|_| {
                    "conversion to `:: std :: string :: String` for query failed"
                        .to_string()
                });
            self
        }
        ///Sends a `GET` request to `/v1/conversations`
        pub async fn send(
            self,
        ) -> Result<
            ResponseValue<types::ConversationListEnvelope>,
            Error<types::ErrorEnvelope>,
        > {
            let Self { client, cursor, limit, query } = self;
            let cursor = cursor.map_err(Error::InvalidRequest)?;
            let limit = limit.map_err(Error::InvalidRequest)?;
            let query = query.map_err(Error::InvalidRequest)?;
            let url = format!("{}/v1/conversations", client.baseurl,);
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
                .query(&QueryParam::new("query", &query))
                .headers(header_map)
                .build()?;
            let info = OperationInfo {
                operation_id: "list_sarah_conversations",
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
    /**Builder for [`Client::delete_conversation`]

[`Client::delete_conversation`]: super::Client::delete_conversation*/
    #[derive(Debug, Clone)]
    pub struct DeleteConversation<'a> {
        client: &'a super::Client,
        conversation_id: Result<::std::string::String, String>,
    }
    impl<'a> DeleteConversation<'a> {
        pub fn new(client: &'a super::Client) -> Self {
            Self {
                client: client,
                conversation_id: Err("conversation_id was not initialized".to_string()),
            }
        }
        pub fn conversation_id<V>(mut self, value: V) -> Self
        where
            V: std::convert::TryInto<::std::string::String>,
        {
            self.conversation_id = value
                .try_into()
                .map_err(|_| {
                    "conversion to `:: std :: string :: String` for conversation_id failed"
                        .to_string()
                });
            self
        }
        ///Sends a `DELETE` request to `/v1/conversations/{conversation_id}`
        pub async fn send(
            self,
        ) -> Result<ResponseValue<types::Deletion>, Error<types::ErrorEnvelope>> {
            let Self { client, conversation_id } = self;
            let conversation_id = conversation_id.map_err(Error::InvalidRequest)?;
            let url = format!(
                "{}/v1/conversations/{}", client.baseurl, encode_path(& conversation_id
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
                operation_id: "delete_conversation",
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
    /**Builder for [`Client::archive_conversation`]

[`Client::archive_conversation`]: super::Client::archive_conversation*/
    #[derive(Debug, Clone)]
    pub struct ArchiveConversation<'a> {
        client: &'a super::Client,
        conversation_id: Result<::std::string::String, String>,
    }
    impl<'a> ArchiveConversation<'a> {
        pub fn new(client: &'a super::Client) -> Self {
            Self {
                client: client,
                conversation_id: Err("conversation_id was not initialized".to_string()),
            }
        }
        pub fn conversation_id<V>(mut self, value: V) -> Self
        where
            V: std::convert::TryInto<::std::string::String>,
        {
            self.conversation_id = value
                .try_into()
                .map_err(|_| {
                    "conversion to `:: std :: string :: String` for conversation_id failed"
                        .to_string()
                });
            self
        }
        ///Sends a `POST` request to `/v1/conversations/{conversation_id}/archive`
        pub async fn send(
            self,
        ) -> Result<
            ResponseValue<types::ConversationState>,
            Error<types::ErrorEnvelope>,
        > {
            let Self { client, conversation_id } = self;
            let conversation_id = conversation_id.map_err(Error::InvalidRequest)?;
            let url = format!(
                "{}/v1/conversations/{}/archive", client.baseurl, encode_path(&
                conversation_id.to_string()),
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
                operation_id: "archive_conversation",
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
    /**Builder for [`Client::list_sarah_conversation_messages`]

[`Client::list_sarah_conversation_messages`]: super::Client::list_sarah_conversation_messages*/
    #[derive(Debug, Clone)]
    pub struct ListSarahConversationMessages<'a> {
        client: &'a super::Client,
        conversation_id: Result<::std::string::String, String>,
        cursor: Result<Option<types::ConversationCursor>, String>,
        limit: Result<Option<i64>, String>,
    }
    impl<'a> ListSarahConversationMessages<'a> {
        pub fn new(client: &'a super::Client) -> Self {
            Self {
                client: client,
                conversation_id: Err("conversation_id was not initialized".to_string()),
                cursor: Ok(None),
                limit: Ok(None),
            }
        }
        pub fn conversation_id<V>(mut self, value: V) -> Self
        where
            V: std::convert::TryInto<::std::string::String>,
        {
            self.conversation_id = value
                .try_into()
                .map_err(|_| {
                    "conversion to `:: std :: string :: String` for conversation_id failed"
                        .to_string()
                });
            self
        }
        pub fn cursor<V>(mut self, value: V) -> Self
        where
            V: std::convert::TryInto<types::ConversationCursor>,
        {
            self.cursor = value
                .try_into()
                .map(Some)
                .map_err(|_| {
                    "conversion to `ConversationCursor` for cursor failed".to_string()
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
        ///Sends a `GET` request to `/v1/conversations/{conversation_id}/messages`
        pub async fn send(
            self,
        ) -> Result<
            ResponseValue<types::ConversationMessageListEnvelope>,
            Error<types::ErrorEnvelope>,
        > {
            let Self { client, conversation_id, cursor, limit } = self;
            let conversation_id = conversation_id.map_err(Error::InvalidRequest)?;
            let cursor = cursor.map_err(Error::InvalidRequest)?;
            let limit = limit.map_err(Error::InvalidRequest)?;
            let url = format!(
                "{}/v1/conversations/{}/messages", client.baseurl, encode_path(&
                conversation_id.to_string()),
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
                operation_id: "list_sarah_conversation_messages",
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
    /**Builder for [`Client::list_models`]

[`Client::list_models`]: super::Client::list_models*/
    #[derive(Debug, Clone)]
    pub struct ListModels<'a> {
        client: &'a super::Client,
    }
    impl<'a> ListModels<'a> {
        pub fn new(client: &'a super::Client) -> Self {
            Self { client: client }
        }
        ///Sends a `GET` request to `/v1/models`
        pub async fn send(
            self,
        ) -> Result<ResponseValue<types::ModelList>, Error<types::ErrorEnvelope>> {
            let Self { client } = self;
            let url = format!("{}/v1/models", client.baseurl,);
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
                operation_id: "list_models",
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
        ///Sends a `GET` request to `/v1/responses`
        pub async fn send(
            self,
        ) -> Result<ResponseValue<reqwest::Upgraded>, Error<types::ErrorEnvelope>> {
            let Self { client } = self;
            let url = format!("{}/v1/responses", client.baseurl,);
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
    /**Builder for [`Client::create_omega_response`]

[`Client::create_omega_response`]: super::Client::create_omega_response*/
    #[derive(Debug, Clone)]
    pub struct CreateOmegaResponse<'a> {
        client: &'a super::Client,
        body: Result<types::builder::CreateRequest, String>,
    }
    impl<'a> CreateOmegaResponse<'a> {
        pub fn new(client: &'a super::Client) -> Self {
            Self {
                client: client,
                body: Ok(::std::default::Default::default()),
            }
        }
        pub fn body<V>(mut self, value: V) -> Self
        where
            V: std::convert::TryInto<types::CreateRequest>,
            <V as std::convert::TryInto<types::CreateRequest>>::Error: std::fmt::Display,
        {
            self.body = value
                .try_into()
                .map(From::from)
                .map_err(|s| {
                    format!("conversion to `CreateRequest` for body failed: {}", s)
                });
            self
        }
        pub fn body_map<F>(mut self, f: F) -> Self
        where
            F: std::ops::FnOnce(
                types::builder::CreateRequest,
            ) -> types::builder::CreateRequest,
        {
            self.body = self.body.map(f);
            self
        }
        ///Sends a `POST` request to `/v1/responses`
        pub async fn send(
            self,
        ) -> Result<ResponseValue<types::Response>, Error<types::ErrorEnvelope>> {
            let Self { client, body } = self;
            let body = body
                .and_then(|v| {
                    types::CreateRequest::try_from(v).map_err(|e| e.to_string())
                })
                .map_err(Error::InvalidRequest)?;
            let url = format!("{}/v1/responses", client.baseurl,);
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
                operation_id: "create_omega_response",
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
                500u16 => {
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
    /**Builder for [`Client::create_omega_response_stream`]

[`Client::create_omega_response_stream`]: super::Client::create_omega_response_stream*/
    #[derive(Debug, Clone)]
    pub struct CreateOmegaResponseStream<'a> {
        client: &'a super::Client,
        body: Result<types::builder::CreateRequest, String>,
    }
    impl<'a> CreateOmegaResponseStream<'a> {
        pub fn new(client: &'a super::Client) -> Self {
            Self {
                client: client,
                body: Ok(::std::default::Default::default()),
            }
        }
        pub fn body<V>(mut self, value: V) -> Self
        where
            V: std::convert::TryInto<types::CreateRequest>,
            <V as std::convert::TryInto<types::CreateRequest>>::Error: std::fmt::Display,
        {
            self.body = value
                .try_into()
                .map(From::from)
                .map_err(|s| {
                    format!("conversion to `CreateRequest` for body failed: {}", s)
                });
            self
        }
        pub fn body_map<F>(mut self, f: F) -> Self
        where
            F: std::ops::FnOnce(
                types::builder::CreateRequest,
            ) -> types::builder::CreateRequest,
        {
            self.body = self.body.map(f);
            self
        }
        ///Sends a `POST` request to `/v1/responses#stream`
        pub async fn send(
            self,
        ) -> Result<ResponseValue<ByteStream>, Error<types::ErrorEnvelope>> {
            let Self { client, body } = self;
            let body = body
                .and_then(|v| {
                    types::CreateRequest::try_from(v).map_err(|e| e.to_string())
                })
                .map_err(Error::InvalidRequest)?;
            let url = format!("{}/v1/responses#stream", client.baseurl,);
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
                .json(&body)
                .headers(header_map)
                .build()?;
            let info = OperationInfo {
                operation_id: "create_omega_response_stream",
            };
            client.pre(&mut request, &info).await?;
            let result = client.exec(request, &info).await;
            client.post(&result, &info).await?;
            let response = result?;
            match response.status().as_u16() {
                200u16 => Ok(ResponseValue::stream(response)),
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
                500u16 => {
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
    /**Builder for [`Client::compact_omega_response`]

[`Client::compact_omega_response`]: super::Client::compact_omega_response*/
    #[derive(Debug, Clone)]
    pub struct CompactOmegaResponse<'a> {
        client: &'a super::Client,
        body: Result<types::builder::CompactRequest, String>,
    }
    impl<'a> CompactOmegaResponse<'a> {
        pub fn new(client: &'a super::Client) -> Self {
            Self {
                client: client,
                body: Ok(::std::default::Default::default()),
            }
        }
        pub fn body<V>(mut self, value: V) -> Self
        where
            V: std::convert::TryInto<types::CompactRequest>,
            <V as std::convert::TryInto<
                types::CompactRequest,
            >>::Error: std::fmt::Display,
        {
            self.body = value
                .try_into()
                .map(From::from)
                .map_err(|s| {
                    format!("conversion to `CompactRequest` for body failed: {}", s)
                });
            self
        }
        pub fn body_map<F>(mut self, f: F) -> Self
        where
            F: std::ops::FnOnce(
                types::builder::CompactRequest,
            ) -> types::builder::CompactRequest,
        {
            self.body = self.body.map(f);
            self
        }
        ///Sends a `POST` request to `/v1/responses/compact`
        pub async fn send(
            self,
        ) -> Result<ResponseValue<types::CompactResponse>, Error<types::ErrorEnvelope>> {
            let Self { client, body } = self;
            let body = body
                .and_then(|v| {
                    types::CompactRequest::try_from(v).map_err(|e| e.to_string())
                })
                .map_err(Error::InvalidRequest)?;
            let url = format!("{}/v1/responses/compact", client.baseurl,);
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
                operation_id: "compact_omega_response",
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
                500u16 => {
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
    /**Builder for [`Client::get_response`]

[`Client::get_response`]: super::Client::get_response*/
    #[derive(Debug, Clone)]
    pub struct GetResponse<'a> {
        client: &'a super::Client,
        response_id: Result<::std::string::String, String>,
    }
    impl<'a> GetResponse<'a> {
        pub fn new(client: &'a super::Client) -> Self {
            Self {
                client: client,
                response_id: Err("response_id was not initialized".to_string()),
            }
        }
        pub fn response_id<V>(mut self, value: V) -> Self
        where
            V: std::convert::TryInto<::std::string::String>,
        {
            self.response_id = value
                .try_into()
                .map_err(|_| {
                    "conversion to `:: std :: string :: String` for response_id failed"
                        .to_string()
                });
            self
        }
        ///Sends a `GET` request to `/v1/responses/{response_id}`
        pub async fn send(
            self,
        ) -> Result<ResponseValue<types::Response>, Error<types::ErrorEnvelope>> {
            let Self { client, response_id } = self;
            let response_id = response_id.map_err(Error::InvalidRequest)?;
            let url = format!(
                "{}/v1/responses/{}", client.baseurl, encode_path(& response_id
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
                operation_id: "get_response",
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
    /**Builder for [`Client::delete_response`]

[`Client::delete_response`]: super::Client::delete_response*/
    #[derive(Debug, Clone)]
    pub struct DeleteResponse<'a> {
        client: &'a super::Client,
        response_id: Result<::std::string::String, String>,
    }
    impl<'a> DeleteResponse<'a> {
        pub fn new(client: &'a super::Client) -> Self {
            Self {
                client: client,
                response_id: Err("response_id was not initialized".to_string()),
            }
        }
        pub fn response_id<V>(mut self, value: V) -> Self
        where
            V: std::convert::TryInto<::std::string::String>,
        {
            self.response_id = value
                .try_into()
                .map_err(|_| {
                    "conversion to `:: std :: string :: String` for response_id failed"
                        .to_string()
                });
            self
        }
        ///Sends a `DELETE` request to `/v1/responses/{response_id}`
        pub async fn send(
            self,
        ) -> Result<ResponseValue<types::Deletion>, Error<types::ErrorEnvelope>> {
            let Self { client, response_id } = self;
            let response_id = response_id.map_err(Error::InvalidRequest)?;
            let url = format!(
                "{}/v1/responses/{}", client.baseurl, encode_path(& response_id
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
                operation_id: "delete_response",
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
    /**Builder for [`Client::create_sarah_response`]

[`Client::create_sarah_response`]: super::Client::create_sarah_response*/
    #[derive(Debug, Clone)]
    pub struct CreateSarahResponse<'a> {
        client: &'a super::Client,
        body: Result<types::builder::CreateRequest, String>,
    }
    impl<'a> CreateSarahResponse<'a> {
        pub fn new(client: &'a super::Client) -> Self {
            Self {
                client: client,
                body: Ok(::std::default::Default::default()),
            }
        }
        pub fn body<V>(mut self, value: V) -> Self
        where
            V: std::convert::TryInto<types::CreateRequest>,
            <V as std::convert::TryInto<types::CreateRequest>>::Error: std::fmt::Display,
        {
            self.body = value
                .try_into()
                .map(From::from)
                .map_err(|s| {
                    format!("conversion to `CreateRequest` for body failed: {}", s)
                });
            self
        }
        pub fn body_map<F>(mut self, f: F) -> Self
        where
            F: std::ops::FnOnce(
                types::builder::CreateRequest,
            ) -> types::builder::CreateRequest,
        {
            self.body = self.body.map(f);
            self
        }
        ///Sends a `POST` request to `/v1/sarah/responses`
        pub async fn send(
            self,
        ) -> Result<ResponseValue<types::Response>, Error<types::ErrorEnvelope>> {
            let Self { client, body } = self;
            let body = body
                .and_then(|v| {
                    types::CreateRequest::try_from(v).map_err(|e| e.to_string())
                })
                .map_err(Error::InvalidRequest)?;
            let url = format!("{}/v1/sarah/responses", client.baseurl,);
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
                operation_id: "create_sarah_response",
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
                500u16 => {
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
    /**Builder for [`Client::create_sarah_response_stream`]

[`Client::create_sarah_response_stream`]: super::Client::create_sarah_response_stream*/
    #[derive(Debug, Clone)]
    pub struct CreateSarahResponseStream<'a> {
        client: &'a super::Client,
        body: Result<types::builder::CreateRequest, String>,
    }
    impl<'a> CreateSarahResponseStream<'a> {
        pub fn new(client: &'a super::Client) -> Self {
            Self {
                client: client,
                body: Ok(::std::default::Default::default()),
            }
        }
        pub fn body<V>(mut self, value: V) -> Self
        where
            V: std::convert::TryInto<types::CreateRequest>,
            <V as std::convert::TryInto<types::CreateRequest>>::Error: std::fmt::Display,
        {
            self.body = value
                .try_into()
                .map(From::from)
                .map_err(|s| {
                    format!("conversion to `CreateRequest` for body failed: {}", s)
                });
            self
        }
        pub fn body_map<F>(mut self, f: F) -> Self
        where
            F: std::ops::FnOnce(
                types::builder::CreateRequest,
            ) -> types::builder::CreateRequest,
        {
            self.body = self.body.map(f);
            self
        }
        ///Sends a `POST` request to `/v1/sarah/responses#stream`
        pub async fn send(
            self,
        ) -> Result<ResponseValue<ByteStream>, Error<types::ErrorEnvelope>> {
            let Self { client, body } = self;
            let body = body
                .and_then(|v| {
                    types::CreateRequest::try_from(v).map_err(|e| e.to_string())
                })
                .map_err(Error::InvalidRequest)?;
            let url = format!("{}/v1/sarah/responses#stream", client.baseurl,);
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
                .json(&body)
                .headers(header_map)
                .build()?;
            let info = OperationInfo {
                operation_id: "create_sarah_response_stream",
            };
            client.pre(&mut request, &info).await?;
            let result = client.exec(request, &info).await;
            client.post(&result, &info).await?;
            let response = result?;
            match response.status().as_u16() {
                200u16 => Ok(ResponseValue::stream(response)),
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
                500u16 => {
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
    /**Builder for [`Client::create_voice_grant`]

[`Client::create_voice_grant`]: super::Client::create_voice_grant*/
    #[derive(Debug, Clone)]
    pub struct CreateVoiceGrant<'a> {
        client: &'a super::Client,
        body: Result<types::builder::VoiceGrantRequest, String>,
    }
    impl<'a> CreateVoiceGrant<'a> {
        pub fn new(client: &'a super::Client) -> Self {
            Self {
                client: client,
                body: Ok(::std::default::Default::default()),
            }
        }
        pub fn body<V>(mut self, value: V) -> Self
        where
            V: std::convert::TryInto<types::VoiceGrantRequest>,
            <V as std::convert::TryInto<
                types::VoiceGrantRequest,
            >>::Error: std::fmt::Display,
        {
            self.body = value
                .try_into()
                .map(From::from)
                .map_err(|s| {
                    format!("conversion to `VoiceGrantRequest` for body failed: {}", s)
                });
            self
        }
        pub fn body_map<F>(mut self, f: F) -> Self
        where
            F: std::ops::FnOnce(
                types::builder::VoiceGrantRequest,
            ) -> types::builder::VoiceGrantRequest,
        {
            self.body = self.body.map(f);
            self
        }
        ///Sends a `POST` request to `/v1/voice-grants`
        pub async fn send(
            self,
        ) -> Result<ResponseValue<types::VoiceGrant>, Error<types::ErrorEnvelope>> {
            let Self { client, body } = self;
            let body = body
                .and_then(|v| {
                    types::VoiceGrantRequest::try_from(v).map_err(|e| e.to_string())
                })
                .map_err(Error::InvalidRequest)?;
            let url = format!("{}/v1/voice-grants", client.baseurl,);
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
                operation_id: "create_voice_grant",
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
}
/// Items consumers will typically use such as the Client.
pub mod prelude {
    pub use self::super::Client;
}
mod unions {
    #[derive(Clone, Debug, PartialEq, ::serde::Serialize)]
    #[serde(untagged)]
    #[allow(clippy::large_enum_variant)]
    pub enum Content {
        Text(::std::string::String),
        Parts(::std::vec::Vec<crate::one::types::InputPart>),
    }
    impl<'de> ::serde::Deserialize<'de> for Content {
        fn deserialize<D: ::serde::Deserializer<'de>>(
            input: D,
        ) -> Result<Self, D::Error> {
            use ::serde::de::Error;
            let json = crate::wire::RawJson::deserialize(input)?;
            let parsed = match json.text().starts_with('"') {
                true => json.parse().map(Self::Text),
                false => json.parse().map(Self::Parts),
            };
            parsed.map_err(Error::custom)
        }
    }
    #[derive(Clone, Debug, PartialEq, ::serde::Serialize)]
    #[serde(untagged)]
    #[allow(clippy::large_enum_variant)]
    pub enum Format {
        JsonSchema(crate::one::types::SchemaFormat),
        Text(crate::one::types::TextFormat),
    }
    impl<'de> ::serde::Deserialize<'de> for Format {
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
                "json_schema" => json.parse().map(Self::JsonSchema),
                "text" => json.parse().map(Self::Text),
                other => {
                    return Err(Error::unknown_variant(other, &["json_schema", "text"]));
                }
            };
            parsed.map_err(Error::custom)
        }
    }
    #[derive(Clone, Debug, PartialEq, ::serde::Serialize)]
    #[serde(untagged)]
    #[allow(clippy::large_enum_variant)]
    pub enum FormatParam {
        JsonSchema(crate::one::types::SchemaFormatParam),
        Text(crate::one::types::TextFormat),
    }
    impl<'de> ::serde::Deserialize<'de> for FormatParam {
        fn deserialize<D: ::serde::Deserializer<'de>>(
            input: D,
        ) -> Result<Self, D::Error> {
            use ::serde::de::Error;
            let json = crate::wire::RawJson::deserialize(input)?;
            #[derive(::serde::Deserialize)]
            struct Tag {
                #[serde(rename = "type")]
                value: Option<String>,
                schema: Option<::serde::de::IgnoredAny>,
            }
            let tag = json.parse::<Tag>().map_err(Error::custom)?;
            let parsed = match tag
                .value
                .as_deref()
                .or(tag.schema.map(|_| "json_schema"))
                .ok_or(Error::missing_field("type"))?
            {
                "json_schema" => json.parse().map(Self::JsonSchema),
                "text" => json.parse().map(Self::Text),
                other => {
                    return Err(Error::unknown_variant(other, &["json_schema", "text"]));
                }
            };
            parsed.map_err(Error::custom)
        }
    }
    #[derive(Clone, Debug, PartialEq, ::serde::Serialize)]
    #[serde(untagged)]
    #[allow(clippy::large_enum_variant)]
    pub enum Input {
        Text(::std::string::String),
        Items(::std::vec::Vec<crate::one::types::InputItem>),
    }
    impl<'de> ::serde::Deserialize<'de> for Input {
        fn deserialize<D: ::serde::Deserializer<'de>>(
            input: D,
        ) -> Result<Self, D::Error> {
            use ::serde::de::Error;
            let json = crate::wire::RawJson::deserialize(input)?;
            let parsed = match json.text().starts_with('"') {
                true => json.parse().map(Self::Text),
                false => json.parse().map(Self::Items),
            };
            parsed.map_err(Error::custom)
        }
    }
    #[derive(Clone, Debug, PartialEq, ::serde::Serialize)]
    #[serde(untagged)]
    #[allow(clippy::large_enum_variant)]
    pub enum InputItem {
        CompactionTrigger(crate::one::types::CompactionTrigger),
        FunctionCall(crate::one::types::InputCall),
        FunctionCallOutput(crate::one::types::InputCallOutput),
        Compaction(crate::one::types::InputCompaction),
        Message(crate::one::types::InputMessage),
        Reasoning(crate::one::types::InputReasoning),
        ItemReference(crate::one::types::ItemReference),
    }
    impl<'de> ::serde::Deserialize<'de> for InputItem {
        fn deserialize<D: ::serde::Deserializer<'de>>(
            input: D,
        ) -> Result<Self, D::Error> {
            use ::serde::de::Error;
            let json = crate::wire::RawJson::deserialize(input)?;
            #[derive(::serde::Deserialize)]
            struct Tag {
                #[serde(rename = "type")]
                value: Option<String>,
                role: Option<::serde::de::IgnoredAny>,
                id: Option<::serde::de::IgnoredAny>,
            }
            let tag = json.parse::<Tag>().map_err(Error::custom)?;
            let parsed = match tag
                .value
                .as_deref()
                .or(tag.role.map(|_| "message"))
                .or(tag.id.map(|_| "item_reference"))
                .ok_or(Error::missing_field("type"))?
            {
                "compaction_trigger" => json.parse().map(Self::CompactionTrigger),
                "function_call" => json.parse().map(Self::FunctionCall),
                "function_call_output" => json.parse().map(Self::FunctionCallOutput),
                "compaction" => json.parse().map(Self::Compaction),
                "message" => json.parse().map(Self::Message),
                "reasoning" => json.parse().map(Self::Reasoning),
                "item_reference" => json.parse().map(Self::ItemReference),
                other => {
                    return Err(
                        Error::unknown_variant(
                            other,
                            &[
                                "compaction_trigger",
                                "function_call",
                                "function_call_output",
                                "compaction",
                                "message",
                                "reasoning",
                                "item_reference",
                            ],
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
    pub enum InputPart {
        InputFile(crate::one::types::InputFile),
        InputImage(crate::one::types::InputImage),
        InputText(crate::one::types::InputText),
        Refusal(crate::one::types::RefusalPart),
    }
    impl<'de> ::serde::Deserialize<'de> for InputPart {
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
                "input_file" => json.parse().map(Self::InputFile),
                "input_image" => json.parse().map(Self::InputImage),
                "input_text" | "output_text" => json.parse().map(Self::InputText),
                "refusal" => json.parse().map(Self::Refusal),
                other => {
                    return Err(
                        Error::unknown_variant(
                            other,
                            &[
                                "input_file",
                                "input_image",
                                "input_text",
                                "output_text",
                                "refusal",
                            ],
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
    pub enum NamedTools {
        AllowedTools(crate::one::types::AllowedTools),
        Function(crate::one::types::FunctionChoice),
    }
    impl<'de> ::serde::Deserialize<'de> for NamedTools {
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
                "allowed_tools" => json.parse().map(Self::AllowedTools),
                "function" => json.parse().map(Self::Function),
                other => {
                    return Err(
                        Error::unknown_variant(other, &["allowed_tools", "function"]),
                    );
                }
            };
            parsed.map_err(Error::custom)
        }
    }
    #[derive(Clone, Debug, PartialEq, ::serde::Serialize)]
    #[serde(untagged)]
    #[allow(clippy::large_enum_variant)]
    pub enum OutputItem {
        Compaction(crate::one::types::CompactionItem),
        FunctionCall(crate::one::types::FunctionCall),
        Message(crate::one::types::OutputMessage),
        Reasoning(crate::one::types::ReasoningItem),
    }
    impl<'de> ::serde::Deserialize<'de> for OutputItem {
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
                "compaction" => json.parse().map(Self::Compaction),
                "function_call" => json.parse().map(Self::FunctionCall),
                "message" => json.parse().map(Self::Message),
                "reasoning" => json.parse().map(Self::Reasoning),
                other => {
                    return Err(
                        Error::unknown_variant(
                            other,
                            &["compaction", "function_call", "message", "reasoning"],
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
    pub enum OutputPart {
        OutputText(crate::one::types::OutputText),
        Refusal(crate::one::types::RefusalPart),
    }
    impl<'de> ::serde::Deserialize<'de> for OutputPart {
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
                "output_text" => json.parse().map(Self::OutputText),
                "refusal" => json.parse().map(Self::Refusal),
                other => {
                    return Err(
                        Error::unknown_variant(other, &["output_text", "refusal"]),
                    );
                }
            };
            parsed.map_err(Error::custom)
        }
    }
    #[derive(Clone, Debug, PartialEq, ::serde::Serialize)]
    #[serde(untagged)]
    #[allow(clippy::large_enum_variant)]
    pub enum StreamEvent {
        ResponseFunctionCallArgumentsDelta(crate::one::types::ArgumentsDeltaEvent),
        ResponseFunctionCallArgumentsDone(crate::one::types::ArgumentsDoneEvent),
        Error(crate::one::types::ErrorEvent),
        ItemEvent(crate::one::types::ItemEvent),
        PartEvent(crate::one::types::PartEvent),
        ResponseRefusalDelta(crate::one::types::RefusalDeltaEvent),
        ResponseRefusalDone(crate::one::types::RefusalDoneEvent),
        ResponseEvent(crate::one::types::ResponseEvent),
        ResponseReasoningSummaryTextDelta(crate::one::types::SummaryDeltaEvent),
        ResponseReasoningSummaryTextDone(crate::one::types::SummaryDoneEvent),
        SummaryPartEvent(crate::one::types::SummaryPartEvent),
        ResponseOutputTextDelta(crate::one::types::TextDeltaEvent),
        ResponseOutputTextDone(crate::one::types::TextDoneEvent),
    }
    impl<'de> ::serde::Deserialize<'de> for StreamEvent {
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
                "response.function_call_arguments.delta" => {
                    json.parse().map(Self::ResponseFunctionCallArgumentsDelta)
                }
                "response.function_call_arguments.done" => {
                    json.parse().map(Self::ResponseFunctionCallArgumentsDone)
                }
                "error" => json.parse().map(Self::Error),
                "response.output_item.added" | "response.output_item.done" => {
                    json.parse().map(Self::ItemEvent)
                }
                "response.content_part.added" | "response.content_part.done" => {
                    json.parse().map(Self::PartEvent)
                }
                "response.refusal.delta" => json.parse().map(Self::ResponseRefusalDelta),
                "response.refusal.done" => json.parse().map(Self::ResponseRefusalDone),
                "response.completed" | "response.created" | "response.failed"
                | "response.in_progress" | "response.incomplete" => {
                    json.parse().map(Self::ResponseEvent)
                }
                "response.reasoning_summary_text.delta" => {
                    json.parse().map(Self::ResponseReasoningSummaryTextDelta)
                }
                "response.reasoning_summary_text.done" => {
                    json.parse().map(Self::ResponseReasoningSummaryTextDone)
                }
                "response.reasoning_summary_part.added"
                | "response.reasoning_summary_part.done" => {
                    json.parse().map(Self::SummaryPartEvent)
                }
                "response.output_text.delta" => {
                    json.parse().map(Self::ResponseOutputTextDelta)
                }
                "response.output_text.done" => {
                    json.parse().map(Self::ResponseOutputTextDone)
                }
                other => {
                    return Err(
                        Error::unknown_variant(
                            other,
                            &[
                                "response.function_call_arguments.delta",
                                "response.function_call_arguments.done",
                                "error",
                                "response.output_item.added",
                                "response.output_item.done",
                                "response.content_part.added",
                                "response.content_part.done",
                                "response.refusal.delta",
                                "response.refusal.done",
                                "response.completed",
                                "response.created",
                                "response.failed",
                                "response.in_progress",
                                "response.incomplete",
                                "response.reasoning_summary_text.delta",
                                "response.reasoning_summary_text.done",
                                "response.reasoning_summary_part.added",
                                "response.reasoning_summary_part.done",
                                "response.output_text.delta",
                                "response.output_text.done",
                            ],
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
    pub enum ToolChoice {
        Mode(crate::one::types::ToolMode),
        Named(crate::one::types::NamedTools),
    }
    impl<'de> ::serde::Deserialize<'de> for ToolChoice {
        fn deserialize<D: ::serde::Deserializer<'de>>(
            input: D,
        ) -> Result<Self, D::Error> {
            use ::serde::de::Error;
            let json = crate::wire::RawJson::deserialize(input)?;
            let parsed = match json.text().starts_with('"') {
                true => json.parse().map(Self::Mode),
                false => json.parse().map(Self::Named),
            };
            parsed.map_err(Error::custom)
        }
    }
    #[derive(Clone, Debug, PartialEq, ::serde::Serialize)]
    #[serde(untagged)]
    #[allow(clippy::large_enum_variant)]
    pub enum ToolParam {
        Function(crate::one::types::FunctionToolParam),
        HostedTool(crate::one::types::HostedTool),
        Namespace(crate::one::types::NamespaceTool),
    }
    impl<'de> ::serde::Deserialize<'de> for ToolParam {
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
                "function" => json.parse().map(Self::Function),
                "code_interpreter" | "file_search" | "image_generation" | "tool_search"
                | "web_search" | "web_search_preview" => {
                    json.parse().map(Self::HostedTool)
                }
                "namespace" => json.parse().map(Self::Namespace),
                other => {
                    return Err(
                        Error::unknown_variant(
                            other,
                            &[
                                "function",
                                "code_interpreter",
                                "file_search",
                                "image_generation",
                                "tool_search",
                                "web_search",
                                "web_search_preview",
                                "namespace",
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
        "getMcpProtectedResourceMetadata" => {
            let call = client.get_mcp_protected_resource_metadata();
            crate::by_name::outcome(call.send().await, |_| None)
        }
        "getVersionedResourceMetadata" => {
            let call = client.get_versioned_resource_metadata();
            crate::by_name::outcome(call.send().await, |_| None)
        }
        "listSarahConversations" => {
            let call = client.list_sarah_conversations();
            let call = match arguments.parameter::<::std::string::String>("query")? {
                Some(value) => call.query(value),
                None => call,
            };
            let call = match arguments
                .parameter::<crate::one::types::ConversationCursor>("cursor")?
            {
                Some(value) => call.cursor(value),
                None => call,
            };
            let call = match arguments.parameter::<i64>("limit")? {
                Some(value) => call.limit(value),
                None => call,
            };
            crate::by_name::outcome(call.send().await, |_| None)
        }
        "deleteConversation" => {
            let call = client.delete_conversation();
            let call = match arguments
                .parameter::<::std::string::String>("conversation_id")?
            {
                Some(value) => call.conversation_id(value),
                None => call,
            };
            crate::by_name::outcome(call.send().await, |_| None)
        }
        "archiveConversation" => {
            let call = client.archive_conversation();
            let call = match arguments
                .parameter::<::std::string::String>("conversation_id")?
            {
                Some(value) => call.conversation_id(value),
                None => call,
            };
            crate::by_name::outcome(call.send().await, |_| None)
        }
        "listSarahConversationMessages" => {
            let call = client.list_sarah_conversation_messages();
            let call = match arguments
                .parameter::<::std::string::String>("conversation_id")?
            {
                Some(value) => call.conversation_id(value),
                None => call,
            };
            let call = match arguments
                .parameter::<crate::one::types::ConversationCursor>("cursor")?
            {
                Some(value) => call.cursor(value),
                None => call,
            };
            let call = match arguments.parameter::<i64>("limit")? {
                Some(value) => call.limit(value),
                None => call,
            };
            crate::by_name::outcome(call.send().await, |_| None)
        }
        "listModels" => {
            let call = client.list_models();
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
        "createOmegaResponse" => {
            let call = client.create_omega_response();
            let call = call.body(arguments.json::<crate::one::types::CreateRequest>()?);
            crate::by_name::outcome(call.send().await, |_| None)
        }
        "compactOmegaResponse" => {
            let call = client.compact_omega_response();
            let call = call.body(arguments.json::<crate::one::types::CompactRequest>()?);
            crate::by_name::outcome(call.send().await, |_| None)
        }
        "getResponse" => {
            let call = client.get_response();
            let call = match arguments.parameter::<::std::string::String>("response_id")?
            {
                Some(value) => call.response_id(value),
                None => call,
            };
            crate::by_name::outcome(call.send().await, |_| None)
        }
        "deleteResponse" => {
            let call = client.delete_response();
            let call = match arguments.parameter::<::std::string::String>("response_id")?
            {
                Some(value) => call.response_id(value),
                None => call,
            };
            crate::by_name::outcome(call.send().await, |_| None)
        }
        "createSarahResponse" => {
            let call = client.create_sarah_response();
            let call = call.body(arguments.json::<crate::one::types::CreateRequest>()?);
            crate::by_name::outcome(call.send().await, |_| None)
        }
        "createVoiceGrant" => {
            let call = client.create_voice_grant();
            let call = call
                .body(arguments.json::<crate::one::types::VoiceGrantRequest>()?);
            crate::by_name::outcome(call.send().await, |_| None)
        }
        _ => Err(format!("the client has no operation {operation}")),
    }
}
