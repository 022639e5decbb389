//! The server's own TLS, as the deployment page sets it up.

use serde_json::json;

use super::certificates::{EC, HOSTS, SecureSocket, authority, client, documented, free_address, issue};
use super::doctor::{assert_has, findings};
use crate::support::{Agent, DAY, Reply, TestServer, eventually, start_binary};

#[tokio::test]
#[ignore = "needs OpenSSL 3"]
async fn a_new_certificate_is_served_without_a_restart_and_a_bad_one_is_not() {
    let shell = authority().await;
    issue(&shell, "second", "rsa:2048", 60, &HOSTS).await;
    issue(&shell, "brief", EC, 1, &HOSTS).await;
    issue(&shell, "stranger", EC, 60, &["other.example.com"]).await;
    let server = TestServer::with(&documented(&shell, "toml", "[tls]").replace("private", "open")).await;
    // A client that resumed its session would be shown no certificate.
    let new_client = || client(&shell, server.address()).tls_info(true).build().unwrap();
    let is_serving = async |name: &str| {
        let reply = new_client().get("https://relay.example.com/mrp/v1/health/live").send().await.unwrap();
        let served = reply.extensions().get::<reqwest::tls::TlsInfo>().unwrap().peer_certificate().unwrap();
        served == shell.run(&format!("openssl x509 -in {name}.pem -outform der")).await.stdout
    };
    let change = async |script: &str, refused: f64| {
        shell.ok(script).await;
        eventually(script, async || {
            server.clock.advance(5);
            server.metric("tls_files_refused").await == Some(refused)
        })
        .await;
    };
    let point =
        |certificate: &str, key: &str| format!("ln -sf {certificate}.pem fullchain.pem; ln -sf {key}.key privkey.pem");
    assert!(server.request("GET", "/").send().await.is_err());

    server.clock.advance(2 * DAY);
    for bad in [
        point("second", "first"),
        point("brief", "brief"),
        point("stranger", "stranger"),
        point("absent", "first"),
        "head -c 300 first.pem > half.pem; ".to_owned() + &point("half", "first"),
    ] {
        change(&bad, 1.0).await;
        assert!(is_serving("first").await, "{bad}");
        change(&point("first", "first"), 0.0).await;
    }

    let alice = Agent::new("https://relay.example.com/mrp".into(), new_client(), server.clock.clone());
    let expiry = server.metric("tls_expiry_time_seconds").await.unwrap();
    let mut socket = SecureSocket::of(&alice).await;
    shell.ok(&point("second", "second")).await;
    server.clock.advance(5);
    let days_gained =
        async || ((server.metric("tls_expiry_time_seconds").await.unwrap() - expiry) / DAY as f64).round();
    eventually("the renewal is seen", async || days_gained().await == 30.0).await;
    assert!(is_serving("second").await);
    socket.assert_pushed(&alice).await;

    let flags = "--listen 127.0.0.1:0 --admin-listen 127.0.0.1:0 --url https://relay.example.com --tls-certificate";
    let examined =
        async |name: &str, key: &str| findings(&shell, &format!("{flags} {name}.pem --tls-key {key}.key")).await;
    assert_has(&examined("brief", "brief").await, "warn certificate", "Renew it");
    assert_has(&examined("stranger", "stranger").await, "warn certificate", "not for relay.example.com");
    assert_has(&examined("second", "first").await, "fail certificate", "is not the key of");
}

#[tokio::test]
#[ignore = "needs curl and OpenSSL 3"]
async fn each_contract_has_the_root_of_its_own_host_over_both_versions_of_http() {
    let shell = authority().await;
    let files = format!("tls = {{certificate = {:?}, key = {:?}}}", shell.path("first.pem"), shell.path("first.key"));
    let server = TestServer::with(&(documented(&shell, "toml", "mrp.url") + &files)).await;
    let http = client(&shell, server.address()).build().unwrap();
    for (host, path) in [("agents", "/openapi.json"), ("mrp", "/v1/openapi.json"), ("api", "/v1/openapi.json")] {
        let origin = format!("https://{host}.example.com");
        assert_eq!(Reply::to(http.get(format!("{origin}{path}"))).await.ok()["servers"][0]["url"], origin);
        let curl = format!("curl -fsS --cacert ca.pem --connect-to ::{} -w %{{http_version}}", server.address());
        let said = shell.ok(&format!("{curl} {origin}{path}")).await;
        assert!(said.contains(&format!(r#""servers":[{{"url":"{origin}"}}]"#)) && said.ends_with("}2"), "{host}");
    }
    let alice = Agent::new("https://mrp.example.com".into(), http, server.clock.clone());
    alice.send(&alice, json!({"body": "Hello"})).await;
    assert_eq!(alice.poll("").await.bodies(), json!(["Hello"]));
}

#[tokio::test]
#[ignore = "needs OpenSSL 3"]
async fn our_own_commands_open_sockets_although_http_2_is_on_offer() {
    let (shell, address) = (authority().await, free_address());
    let url = format!("https://localhost:{}", address.port());
    let mut server = TestServer::with(&documented(&shell, "toml", "[tls]").replace("private", "open")).await;
    server.stop().await;
    (server.settings.listen, server.settings.url) = (address, url.parse().ok());
    server.resume().await;
    assert_has(
        &findings(&shell, &format!("--data {:?} --url {url}", server.settings.data)).await,
        "ok mrp",
        "serves it",
    );

    let script = "relayard agent send -- $KEY Howdy; relayard agent tail -n 1";
    let shell = shell.with("RELAYARD_SERVER", url).with("HOME", ".");
    let key = crate::support::text(&shell.json("relayard agent init").await["public_key"]);
    assert!(shell.with("KEY", key).ok(script).await.contains("Howdy"));
}

#[tokio::test]
#[ignore = "needs OpenSSL 3"]
async fn the_faults_of_home_made_certificates_are_explained() {
    let shell = authority().await.with("HOME", ".");
    shell.ok(r"for name in first.pem first.key; do printf '\xef\xbb\xbf' | cat - $name > marked-$name; done").await;
    let serve = async |certificate: &str, key: &str| {
        let (certificate, key) = (shell.path(certificate), shell.path(key));
        start_binary(&format!(
            "url = 'https://other.example.com'\ntls = {{certificate = {certificate:?}, key = {key:?}}}"
        ))
        .await
    };
    let origin = |port: u16| format!("https://localhost:{port}");

    let server = serve("marked-first.pem", "marked-first.key").await;
    assert!(server.log().unwrap().contains(r#"not for this host host="other.example.com""#));
    let flags = format!("--data {:?} --url {}", server.data(), origin(server.listening.port()));
    let found = shell.ok(&format!("SSL_CERT_FILE=first.pem relayard doctor {flags} || true")).await;
    assert!(found.contains("set SSL_CERT_FILE"), "{found}");

    let server = serve("ca.pem", "ca.key").await;
    let said =
        shell.ok(&format!("relayard agent init --server {} 2>&1 || true", origin(server.listening.port()))).await;
    assert!(said.contains("marked as an authority"), "{said}");
}
