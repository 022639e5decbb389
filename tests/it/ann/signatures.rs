//! RFC 9421 signatures in place of a session. xtask/interop signs with an outside library too.

use base64::Engine;
use base64::prelude::{BASE64_STANDARD, BASE64_URL_SAFE_NO_PAD};
use relayard::clock::Clock;
use relayard_client::Identity;
use sha2::{Digest, Sha256};

use crate::support::{Reply, TestServer};

#[derive(Clone)]
struct Signed {
    key: Identity,
    target: String,
    body: &'static str,
    covered: &'static [&'static str],
    parameters: String,
}

impl Signed {
    /// Always sends `{}` to the inbox, whatever is signed.
    async fn send(&self, server: &TestServer) -> Reply {
        let digest = format!("sha-256=:{}:", BASE64_STANDARD.encode(Sha256::digest(self.body)));
        let value = |name: &str| match name {
            "@method" => "POST",
            "@target-uri" => &self.target,
            _ => &digest,
        };
        let names = Vec::from_iter(self.covered.iter().map(|name| format!("{name:?}")));
        let input = format!("({}){}", names.join(" "), self.parameters);
        let lines = String::from_iter(self.covered.iter().map(|name| format!("{name:?}: {}\n", value(name))));
        let signature =
            BASE64_URL_SAFE_NO_PAD.decode(self.key.sign(&format!("{lines}\"@signature-params\": {input}"))).unwrap();
        let request = server.request("POST", "/v1/inbox").body("{}").header("content-digest", &digest);
        let request = request.header("signature-input", format!("proxy=();keyid=\"other\", own={input}"));
        Reply::to(request.header("signature", format!("own=:{}:", BASE64_STANDARD.encode(signature)))).await
    }
}

#[tokio::test]
async fn a_signature_admits_one_request_exactly_as_it_was_signed() {
    let (mut server, key) = (TestServer::start().await, Identity::generate());
    let (id, now) = (server.register(&key).await, server.clock.now().unix_seconds());
    let parameters = |created: i64, more: &str| format!(";created={created};keyid=\"{id}\"{more}");
    let good = Signed {
        key,
        target: server.origin() + "/v1/inbox",
        body: "{}",
        covered: &["@method", "@target-uri", "content-digest"],
        parameters: parameters(now, ";nonce=\"n\";alg=\"ed25519\""),
    };
    let with = |parameters| Signed { parameters, ..good.clone() };
    for (spoiled, advice) in [
        (Signed { key: Identity::generate(), ..good.clone() }, "does not match"),
        (Signed { target: "https://elsewhere.example/v1/inbox".into(), ..good.clone() }, "does not match"),
        (Signed { target: server.origin() + "/v1/public", ..good.clone() }, "does not match"),
        (Signed { body: "{ }", ..good.clone() }, "Content-Digest"),
        (Signed { covered: &["@method", "@target-uri"], ..good.clone() }, "must cover content-digest"),
        (Signed { covered: &["@method", "content-digest"], ..good.clone() }, "must cover @method and @target-uri"),
        (Signed { covered: &["@method", "@method", "@target-uri", "content-digest"], ..good.clone() }, "twice"),
        (with(parameters(now, "")), "needs a nonce"),
        (with(parameters(now, ";nonce=\"n\";alg=\"hmac-sha256\"")), "alg must be"),
        (with(parameters(now - 301, ";nonce=\"n\"")), "five minutes"),
        (with(parameters(999_999_999_999_999, ";nonce=\"n\"")), "five minutes"),
        (with(parameters(now, &format!(";nonce=\"n\";expires={now}"))), "expired"),
    ] {
        let reply = spoiled.send(&server).await;
        assert!(
            reply.failed(401, "invalid_signature")["next"].as_str().unwrap().contains(advice),
            "{advice}: {reply:?}"
        );
    }
    good.send(&server).await.ok();
    assert!(with(parameters(now + 1, ";nonce=\"n\"")).send(&server).await.text().contains("It has been used"));
    server.restart().await;
    assert!(good.send(&server).await.text().contains("It has been used"));
    with(parameters(now, ";nonce=\"m\"")).send(&server).await.ok();
}
