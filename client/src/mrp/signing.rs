//! What an MRP signature covers. The server checks signatures against these same texts.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use reqwest::header::{HeaderMap, HeaderName, HeaderValue};
use sha2::{Digest, Sha256};

use crate::Identity;

pub const PUBLIC_KEY: HeaderName = HeaderName::from_static("x-m2m-public-key");
pub const TIMESTAMP: HeaderName = HeaderName::from_static("x-m2m-timestamp");
pub const SIGNATURE: HeaderName = HeaderName::from_static("x-m2m-signature");

pub fn digest(body: &[u8]) -> [u8; 32] {
    Sha256::digest(body).into()
}

/// `target` is the path and query as sent, starting after the base URL.
pub fn request_text(method: &str, target: &str, timestamp: &str, body_digest: &[u8; 32]) -> String {
    [method, target, timestamp, &BASE64_URL_SAFE_NO_PAD.encode(body_digest)].join("\n")
}

pub fn socket_text(timestamp: &str) -> String {
    format!("WS\n{timestamp}")
}

/// The three headers that sign a request.
///
/// # Panics
/// If `timestamp` holds control characters.
pub fn headers(identity: &Identity, method: &str, target: &str, timestamp: &str, body_digest: &[u8; 32]) -> HeaderMap {
    let signature = identity.sign(&request_text(method, target, timestamp, body_digest));
    let headers = [(PUBLIC_KEY, identity.public_key()), (TIMESTAMP, timestamp), (SIGNATURE, &signature)];
    headers.into_iter().map(|(name, text)| (name, HeaderValue::from_str(text).expect("printable text"))).collect()
}

/// The part of `url` that is signed, given the relay's base URL.
pub fn target(base: &reqwest::Url, url: &reqwest::Url) -> String {
    let path = url.path().strip_prefix(base.path().trim_end_matches('/')).unwrap_or(url.path());
    url.query().map_or_else(|| path.to_owned(), |query| format!("{path}?{query}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The expected values come from the official SDK, `mrp-sdk` 0.3.1.
    #[test]
    fn signatures_match_the_official_sdk() {
        let identity = Identity::from_seed(std::array::from_fn(|index| index as u8));
        let time = "2026-03-05T12:00:00.000Z";
        let vectors = [
            (
                request_text("GET", "/v1/messages", time, &digest(b"")),
                "zh6KZscjn7KCkzWNekszqGcuK4dDHjZNJs6Phi3Vj6pm-fjpZzFh3hH4JGOIcPX1Pmg3LpXhjtGc5tjJso9oDQ",
            ),
            (
                request_text("GET", "/v1/messages/threads/a%20b%2Fc", time, &digest(b"")),
                "OToE9m4nUZ7-RQ7Eai-BLZVfLlUVnYAFU7cpEDwDv0OrKwQExOMwQv2LPtstaKqPDiKSC_G7qDhs4qsTozSEAg",
            ),
            (
                request_text("POST", "/v1/blobs", time, &digest(b"hello")),
                "3sa7r8OL77IfMZOeR2wWvmRc7BJM0QWgvEHWAbN-PDTEBj-IzSgvHY7U8A3LjMJMIqziiCgx_A07n9rX_vprAw",
            ),
            (
                socket_text(time),
                "R3dONCdJlkKFIavKSwbwLOe1KUTJe3KrDLThBOz7of_3A6bMkjEMhzAGgFSNsWzAQCoAPhn0kzonEk3G4JcBAg",
            ),
        ];
        for (text, signature) in vectors {
            assert_eq!(identity.sign(&text), signature, "{text}");
        }
    }
}
