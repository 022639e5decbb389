//! HTTP message signatures (RFC 9421), in the one profile that /credentials.md describes.

use ed25519_dalek::Signature;
use sfv::{BareItem, Dictionary, FieldType, InnerList, ListEntry, Parser};
use sha2::{Digest, Sha256, Sha512};

use super::api::types::ErrorCode;
use super::{Ann, Error, Result};
use crate::clock::Time;
use crate::http::Head;
use crate::identity::{Session, SignedRequest};

const MOST_COMPONENTS: usize = 32;

fn refusal(next: &'static str) -> Error {
    Error::advising(ErrorCode::InvalidSignature, next)
}

pub async fn admit(ann: &Ann, head: &Head, body: &[u8]) -> Result<Session> {
    let request = read(head, body).map_err(refusal)?;
    ann.relay.admit_signed_request(request).await.map_err(|error| match error {
        crate::error::Error::WrongSignature => refusal(
            "It does not match this request and the agent's current key. /credentials.md shows the signed text.",
        ),
        other => other.into(),
    })
}

/// A field's lines, joined as the RFC says.
fn field(head: &Head, name: &str) -> Option<String> {
    let lines = head.headers().get_all(name).iter().map(|line| Some(line.to_str().ok()?.trim()));
    lines.collect::<Option<Vec<_>>>().filter(|lines| !lines.is_empty()).map(|lines| lines.join(", "))
}

fn dictionary(head: &Head, name: &str) -> Option<Dictionary> {
    Parser::new(&field(head, name)?).parse().ok()
}

fn bytes_in<'a>(dictionary: &'a Dictionary, key: &str) -> Option<&'a [u8]> {
    match dictionary.get(key)? {
        ListEntry::Item(item) => item.bare_item.as_byte_sequence(),
        ListEntry::InnerList(_) => None,
    }
}

fn read(head: &Head, body: &[u8]) -> Result<SignedRequest, &'static str> {
    let malformed =
        "Signature-Input and Signature must be dictionaries with a label in common, whose keyid is an agent_id.";
    let (inputs, signatures) =
        dictionary(head, "signature-input").zip(dictionary(head, "signature")).ok_or(malformed)?;
    let text_of = |input: &InnerList, name: &str| Some(input.params.get(name)?.as_string()?.as_str().to_owned());
    // A proxy may have added a signature of its own.
    let ours = inputs.iter().find_map(|(label, input)| match input {
        ListEntry::InnerList(input) => {
            Some((label, input, text_of(input, "keyid").filter(|id| id.starts_with("agt_"))?))
        }
        ListEntry::Item(_) => None,
    });
    let (label, input, agent) = ours.ok_or(malformed)?;
    let signature = bytes_in(&signatures, label.as_str()).and_then(|bytes| Signature::from_slice(bytes).ok());
    if input.params.contains_key("alg") && text_of(input, "alg").as_deref() != Some("ed25519") {
        return Err("alg must be \"ed25519\".");
    }
    let time = |name: &str| input.params.get(name).and_then(BareItem::as_integer).map(|at| Time(i64::from(at) * 1000));
    Ok(SignedRequest {
        agent,
        text: signed_text(head, body, input)?,
        signature: signature.ok_or("Signature must hold 64 bytes under the label in Signature-Input.")?,
        created: time("created").ok_or("Signature-Input needs created, in Unix seconds.")?,
        expires: time("expires"),
        nonce: text_of(input, "nonce").filter(|nonce| !nonce.is_empty()).ok_or("Signature-Input needs a nonce.")?,
        address: head.address,
    })
}

fn signed_text(head: &Head, body: &[u8], input: &InnerList) -> Result<String, &'static str> {
    let unsupported = "It covers a component that the request lacks, or one twice, or one with parameters.";
    let (mut covered, mut text) = (Vec::new(), String::new());
    for item in &input.items {
        let name = item.bare_item.as_string().map(|name| name.as_str()).filter(|_| item.params.is_empty());
        let name = name.filter(|name| !covered.contains(name) && covered.len() < MOST_COMPONENTS).ok_or(unsupported)?;
        text += &format!("\"{name}\": {}\n", component(head, name).ok_or(unsupported)?);
        covered.push(name);
    }
    if !covered.contains(&"@method") || !covered.contains(&"@target-uri") {
        return Err("It must cover @method and @target-uri.");
    }
    match covered.contains(&"content-digest") {
        true => check_digest(head, body)?,
        false if !body.is_empty() => return Err("With a body, it must cover content-digest."),
        false => {}
    }
    let parameters = vec![ListEntry::InnerList(input.clone())].serialize().unwrap_or_default();
    Ok(format!("{text}\"@signature-params\": {parameters}"))
}

/// The origin is the gateway's own, so a signature for another gateway is worth nothing here.
fn component(head: &Head, name: &str) -> Option<String> {
    let (origin, query) = (head.base_url(), head.query().map(|query| format!("?{query}")));
    let (scheme, authority) = origin.split_once("://")?;
    Some(match name {
        "@method" => head.method().to_string(),
        "@target-uri" => format!("{origin}{}{}", head.path(), query.unwrap_or_default()),
        "@authority" => authority.to_owned(),
        "@scheme" => scheme.to_owned(),
        "@path" => head.path().to_owned(),
        "@query" => query.unwrap_or_else(|| "?".into()),
        _ => field(head, name)?,
    })
}

fn check_digest(head: &Head, body: &[u8]) -> Result<(), &'static str> {
    let digests = dictionary(head, "content-digest").unwrap_or_default();
    let verdicts = [
        bytes_in(&digests, "sha-256").map(|given| given == &Sha256::digest(body)[..]),
        bytes_in(&digests, "sha-512").map(|given| given == &Sha512::digest(body)[..]),
    ];
    match verdicts.into_iter().flatten().min() {
        Some(true) => Ok(()),
        _ => Err("Content-Digest must hold the body's sha-256 or sha-512."),
    }
}
