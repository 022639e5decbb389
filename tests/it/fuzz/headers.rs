//! Authorization. Half of the inputs are spoiled before they are signed, so that they get past the signature.

use base64::Engine;
use base64::prelude::{BASE64_STANDARD, BASE64_URL_SAFE_NO_PAD};
use http::{HeaderMap, HeaderValue};
use jsonwebtoken::{Algorithm, EncodingKey};
use k256::schnorr::SigningKey;
use k256::schnorr::signature::hazmat::PrehashSigner;
use relayard::clock::Clock;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::{Envelope, Mutator, server_with};
use crate::support::{Reply, serve_http, text, tool_call};

fn spoil_one(mutator: &mut Mutator, mut headers: HeaderMap) -> HeaderMap {
    let name = mutator.pick(&Vec::from_iter(headers.keys().cloned())).clone();
    let spoiled = mutator.header(&headers[&name]);
    match mutator.below(10) {
        0 => drop(headers.remove(name)),
        1 => drop(headers.append(name, spoiled)),
        _ => drop(headers.insert(name, spoiled)),
    }
    headers
}

#[tokio::test]
async fn mrp_signatures() {
    let ((server, _), mut mutator) = (server_with("").await, Mutator::new());
    let [alice] = server.agents();
    while mutator.next_round() {
        let (method, target) = *mutator.pick(&[("GET", "/v1/messages"), ("POST", "/v1/blobs")]);
        let headers = match mutator.header(alice.timestamp()).to_str() {
            Ok(timestamp) if mutator.below(2) == 0 => alice.signature(method, target, timestamp, b""),
            _ => spoil_one(&mut mutator, alice.signature(method, target, &alice.timestamp(), b"")),
        };
        Envelope::Mrp.check(&Reply::to(alice.unsigned(method, target).headers(headers)).await);
    }
    alice.poll("").await.ok();
}

#[tokio::test]
async fn bearer_tokens() {
    let ((server, ada), mut mutator) = (server_with("").await, Mutator::new());
    let [alice] = server.members().await;
    let access = text(&server.app("https://app.example/callback").await.link(&alice).await["access_token"]);
    let routes = [
        ("GET", "/v1/identity", Envelope::Ann),
        ("POST", "/mcp/hosted", Envelope::OAuth),
        ("GET", "/one/v1/conversations", Envelope::One),
        ("POST", "/one/mcp", Envelope::JsonRpc),
    ];
    while mutator.next_round() {
        let ((method, path, envelope), token) =
            (*mutator.pick(&routes), *mutator.pick(&[&alice.token, &access, &ada.token]));
        let request = server.request(method, path).header("authorization", mutator.header(format!("Bearer {token}")));
        let request = if method == "POST" { request.json(&tool_call("none", json!({}))) } else { request };
        envelope.check(&Reply::to(request).await);
    }
    alice.whoami().await.ok();
}

#[tokio::test]
async fn http_message_signatures() {
    let ((server, _), mut mutator) = (server_with("").await, Mutator::new());
    let ([alice], now) = (server.members().await, server.clock.now().unix_seconds());
    let digest = format!("sha-256=:{}:", BASE64_STANDARD.encode(Sha256::digest("{}")));
    let input = || {
        let (id, nonce, expires) = (&alice.id, rand::random::<u64>(), now + 60);
        let parameters = format!(r#"created={now};expires={expires};keyid="{id}";nonce="{nonce}";alg="ed25519""#);
        format!(r#"("@method" "@target-uri" "content-digest");{parameters}"#)
    };
    let sign = |input: &str| {
        let covered =
            format!("\"@method\": POST\n\"@target-uri\": {}/v1/inbox\n\"content-digest\": {digest}", server.origin());
        let signature = alice.identity.sign(&format!("{covered}\n\"@signature-params\": {input}"));
        let signature = BASE64_STANDARD.encode(BASE64_URL_SAFE_NO_PAD.decode(signature).unwrap());
        let fields = [
            ("content-digest", digest.clone()),
            ("signature-input", format!("a={input}")),
            ("signature", format!("a=:{signature}:")),
        ];
        HeaderMap::from_iter(fields.map(|(name, value)| (name.parse().unwrap(), value.parse().unwrap())))
    };
    let send = |headers| Reply::to(server.request("POST", "/v1/inbox").headers(headers).body("{}"));
    while mutator.next_round() {
        let headers = match mutator.header(input()).to_str() {
            Ok(input) if mutator.below(2) == 0 => sign(input),
            _ => spoil_one(&mut mutator, sign(&input())),
        };
        Envelope::Ann.check(&send(headers).await);
    }
    send(sign(&input())).await.ok();
}

/// A turn, with this for its Authorization.
async fn respond(caller: &crate::support::Caller, authorization: HeaderValue) -> Reply {
    let request = caller.http.post(format!("{}/v1/responses", caller.url));
    Reply::to(request.header("authorization", authorization).body(r#"{"input":"Hi."}"#)).await
}

#[tokio::test]
async fn nostr_events() {
    let ((server, ada), mut mutator) = (server_with("").await, Mutator::new());
    let key = SigningKey::from_slice(&[7; 32]).unwrap();
    let public_key = hex::encode(key.verifying_key().to_bytes());
    server.caller(json!({"principal": "nia", "nostr_key": public_key})).await;
    let payload = hex::encode(Sha256::digest(r#"{"input":"Hi."}"#));
    let tags = json!([["u", format!("{}/v1/responses", ada.url)], ["method", "POST"], ["payload", payload]]);
    let event = || {
        let (now, content) = (server.clock.now().unix_seconds(), rand::random::<u64>().to_string());
        json!({"pubkey": public_key, "created_at": now, "kind": 27235, "tags": tags, "content": content})
    };
    let sign = |mut event: Value| {
        let signed = json!([0, event["pubkey"], event["created_at"], event["kind"], event["tags"], event["content"]]);
        let id = Sha256::digest(signed.to_string());
        if event.is_object() {
            event["id"] = hex::encode(id).into();
            event["sig"] = hex::encode(key.sign_prehash(&id).unwrap().to_bytes()).into();
        }
        event
    };
    let header = |json: &[u8]| HeaderValue::from_str(&format!("Nostr {}", BASE64_STANDARD.encode(json))).unwrap();
    while mutator.next_round() {
        let authorization = match mutator.below(4) {
            0 => mutator.header(header(sign(event()).to_string().as_bytes())),
            1 => header(&mutator.json(&sign(event()))),
            _ => header(sign(mutator.value(&event())).to_string().as_bytes()),
        };
        Envelope::One.check(&respond(&ada, authorization).await);
    }
    respond(&ada, header(sign(event()).to_string().as_bytes())).await.ok();
}

/// P-256's generator, which is the public key of the private key 1.
const POINT: [&str; 2] = [
    "6b17d1f2e12c4247f8bce6e563a440f277037d812deb33a0f4a13945d898c296",
    "4fe342e2fe1a7f9b8ee7eb4a7c0f9e162bce33576b315ececbb6406837bf51f5",
];
const PKCS8_HEAD: &str = "308187020100301306072a8648ce3d020106082a8648ce3d030107046d306b0201010420";

#[tokio::test]
async fn json_web_tokens() {
    let [x, y] = POINT.map(|half| BASE64_URL_SAFE_NO_PAD.encode(hex::decode(half).unwrap()));
    let keys = json!({"keys": [{"kty": "EC", "crv": "P-256", "kid": "k", "x": x, "y": y}]}).to_string();
    let issuer = serve_http(move |_| std::future::ready(Some(http::Response::new(keys.clone().into())))).await;
    let settings = format!("one.openauth_issuer = 'http://{issuer}'\none.openauth_audiences = ['editor']");
    let ((server, ada), mut mutator) = (server_with(&settings).await, Mutator::new());
    let key =
        EncodingKey::from_ec_der(&hex::decode(format!("{PKCS8_HEAD}{:064}a14403420004{}", 1, POINT.concat())).unwrap());
    let sign = |head: &[u8], claims: &[u8]| {
        let signed = [head, claims].map(|part| BASE64_URL_SAFE_NO_PAD.encode(part)).join(".");
        let signature = jsonwebtoken::crypto::sign(signed.as_bytes(), &key, Algorithm::ES256).unwrap();
        HeaderValue::from_str(&format!("Bearer {signed}.{signature}")).unwrap()
    };
    let (head, expiry) = (json!({"alg": "ES256", "kid": "k", "typ": "JWT"}), server.clock.now().unix_seconds() + 60);
    let claims =
        json!({"mode": "access", "sub": "user:1", "aud": "editor", "iss": format!("http://{issuer}"), "exp": expiry});
    let [valid_head, valid_claims] = [&head, &claims].map(|part| part.to_string().into_bytes());
    while mutator.next_round() {
        let authorization = match mutator.below(4) {
            0 => mutator.header(sign(&valid_head, &valid_claims)),
            1 => sign(&mutator.json(&head), &valid_claims),
            _ => sign(&valid_head, &mutator.json(&claims)),
        };
        Envelope::One.check(&respond(&ada, authorization).await);
    }
    respond(&ada, sign(&valid_head, &valid_claims)).await.ok();
}
