//! The types that columns hold.

use std::fmt;

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use diesel::backend::Backend;
use diesel::deserialize::FromSqlRow;
use diesel::deserialize::{self, FromSql};
use diesel::expression::AsExpression;
use diesel::serialize::{self, Output, ToSql};
use diesel::sql_types::{BigInt, Binary, Integer};

use crate::clock::Time;

/// Stores `$type` as the borrowed `$stored` that `$write` gives, and reads it back from a `$loaded` with `$read`.
macro_rules! column {
    ($type:ty, $sql:ty, |$this:ident| -> &$stored:ty $write:block, |$raw:ident: $loaded:ty| $read:expr) => {
        impl<DB: Backend> ToSql<$sql, DB> for $type
        where
            $stored: ToSql<$sql, DB>,
        {
            fn to_sql<'b>(&'b self, out: &mut Output<'b, '_, DB>) -> serialize::Result {
                let $this = self;
                <$stored as ToSql<$sql, DB>>::to_sql($write, out)
            }
        }

        impl<DB: Backend> FromSql<$sql, DB> for $type
        where
            $loaded: FromSql<$sql, DB>,
        {
            fn from_sql(value: DB::RawValue<'_>) -> deserialize::Result<Self> {
                let $raw = <$loaded>::from_sql(value)?;
                Ok($read)
            }
        }
    };
}

macro_rules! row_id {
    ($name:ident) => {
        #[derive(
            Clone,
            Copy,
            Debug,
            PartialEq,
            Eq,
            PartialOrd,
            Ord,
            Hash,
            AsExpression,
            FromSqlRow,
            serde::Serialize,
            serde::Deserialize,
        )]
        #[diesel(sql_type = BigInt)]
        pub struct $name(pub i64);

        impl From<$name> for i64 {
            fn from(id: $name) -> i64 {
                id.0
            }
        }

        column!($name, BigInt, |id| -> &i64 { &id.0 }, |raw: i64| Self(raw));
    };
}

macro_rules! numbered {
    ($(#[$docs:meta])* $name:ident { $($variant:ident = $number:literal),* }) => {
        $(#[$docs])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, AsExpression, FromSqlRow)]
        #[diesel(sql_type = Integer)]
        pub enum $name { $($variant = $number),* }
        column!($name, Integer, |this| -> &i32 { match this { $($name::$variant => &$number),* } }, |raw: i32| match raw {
            $($number => Self::$variant,)*
            _ => return Err(format!("{raw} is no {}", stringify!($name)).into()),
        });
    };
}

row_id!(AgentId);
row_id!(MessageId);
row_id!(BlobId);
row_id!(PostId);
row_id!(ConnectionId);
row_id!(OwnerId);
row_id!(ThreadId);
column!(Time, BigInt, |time| -> &i64 { &time.0 }, |raw: i64| Self(raw));
numbered!(State { Waiting = 0, Delivered = 1, Expired = 2 });
numbered!(InboxPolicy { Blocklist = 0, Allowlist = 1, Open = 2, Closed = 3 });
numbered!(
    /// Who holds an agent's key. Nobody holds a hosted agent's or the resident's, and a displaced agent's went to another.
    Custody { Key = 0, Hosted = 1, Displaced = 2, Resident = 3 }
);
numbered!(
    /// What shows a right to a credential for the model.
    Holder { Token = 0, NostrKey = 1, Agent = 2 }
);
numbered!(KeyState { Unproven = 0, Proven = 1, Retired = 2 });
numbered!(TokenKind { Session = 0, Access = 1, LinkCode = 2, RecoverySecret = 3, SpentSecret = 4 });
numbered!(
    /// Whether a message can be shown as short text. If not, a notice stands for it until that is acknowledged.
    Fit { Plain = 0, Rich = 1, Noticed = 2 }
);

/// The SHA-256 of a secret, which is all that is stored of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, AsExpression, FromSqlRow)]
#[diesel(sql_type = Binary)]
pub struct Digest(pub [u8; 32]);
column!(Digest, Binary, |digest| -> &[u8] { &digest.0 }, |raw: Vec<u8>| Self(raw[..].try_into()?));

impl Digest {
    pub fn of(secret: &str) -> Self {
        Self(<sha2::Sha256 as sha2::Digest>::digest(secret).into())
    }
}

/// Short text that a user chose.
#[derive(Clone, Debug, PartialEq, Eq, Hash, AsExpression, FromSqlRow)]
#[diesel(sql_type = Binary)]
pub struct Label(pub String);
column!(Label, Binary, |label| -> &[u8] { label.0.as_bytes() }, |raw: Vec<u8>| Self(String::from_utf8(raw)?));

/// An agent's address: the 32 bytes of an Ed25519 public key, written in base64url.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, AsExpression, FromSqlRow, serde::Serialize, serde::Deserialize)]
#[diesel(sql_type = Binary)]
pub struct PublicKey(pub [u8; 32]);
column!(PublicKey, Binary, |key| -> &[u8] { &key.0 }, |raw: Vec<u8>| Self(raw[..].try_into()?));

impl PublicKey {
    /// Takes the one spelling that `Display` gives.
    pub fn parse(text: &str) -> Option<Self> {
        BASE64_URL_SAFE_NO_PAD.decode(text).ok()?.try_into().ok().map(Self)
    }
}

impl fmt::Display for PublicKey {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        base64::display::Base64Display::new(&self.0, &BASE64_URL_SAFE_NO_PAD).fmt(formatter)
    }
}
