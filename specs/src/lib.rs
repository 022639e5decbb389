//! The OpenAPI documents that relayard serves, and the scenarios that their examples come from.

pub mod codes;
pub mod document;
pub mod examples;
pub mod tools;

use serde_json::Value;

/// One contract, bundled from its folder when this crate is built.
#[derive(Clone, Copy, Debug)]
pub struct Spec {
    pub name: &'static str,
    /// The file name of the document that the contract's authors publish, if there is one.
    pub published_as: Option<&'static str>,
    document: &'static str,
    examples: &'static str,
}

macro_rules! spec {
    ($name:literal, $published_as:expr) => {
        Spec {
            name: $name,
            published_as: $published_as,
            document: include_str!(concat!(env!("OUT_DIR"), "/", $name, ".openapi.json")),
            examples: include_str!(concat!(env!("OUT_DIR"), "/", $name, ".examples.json")),
        }
    };
}

pub const MRP: Spec = spec!("mrp", Some("mrp.openapi.json"));
pub const ANN: Spec = spec!("ann", Some("ann.llms.txt"));
pub const ONE: Spec = spec!("one", Some("one.openapi.json"));
pub const ADMIN: Spec = spec!("admin", None);
pub const ALL: [Spec; 4] = [MRP, ANN, ONE, ADMIN];

impl Spec {
    /// The OpenAPI 3.1 document, examples included.
    pub fn document(&self) -> Value {
        serde_json::from_str(self.document).expect("the build script wrote JSON")
    }

    /// The same document, as JSON text.
    pub fn text(&self) -> &'static str {
        self.document
    }

    pub fn examples(&self) -> examples::Examples {
        serde_json::from_str(self.examples).expect("the build script checked the examples")
    }
}
