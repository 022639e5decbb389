//! `relayard doctor` finds what is wrong, and passes what is not.

use serde_json::{Value, json};

use crate::documents::code_block;
use crate::support::{Model, Shell, TestServer, text};

/// Each finding as one line. The exit status must agree with them.
pub async fn findings(shell: &Shell, flags: &str) -> String {
    let output = shell.run(&format!("relayard doctor --json {flags}")).await;
    let findings: Vec<Value> = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(output.status.success(), findings.iter().all(|finding| finding["verdict"] != "fail"));
    let line = |one: &Value| format!("{} {}: {}\n", text(&one["verdict"]), text(&one["subject"]), text(&one["detail"]));
    findings.iter().map(line).collect()
}

#[track_caller]
pub fn assert_has(findings: &str, start: &str, part: &str) {
    assert!(findings.lines().any(|line| line.starts_with(start) && line.contains(part)), "{start}:\n{findings}");
}

pub const ANY_PORTS: &str = "--listen 127.0.0.1:0 --admin-listen 127.0.0.1:0";

#[tokio::test]
async fn a_sound_server_passes_until_its_blob_store_breaks() {
    let server = TestServer::on_sqlite("").await;
    let shell = Shell::beside(&server).with("RELAYARD_LISTEN", server.address());
    let table = shell.ok(&code_block("docs/operating.md", "sh", "relayard doctor")).await;
    assert!(table.contains("VERDICT"), "{table}");
    let found = findings(&shell, "").await;
    for subject in ["settings", "data", "database", "blobs", "relayard.db", "ann", "mrp", "one"] {
        assert_has(&found, &format!("ok {subject}:"), "");
    }
    shell.ok("rm -r relayard-data/blobs; touch relayard-data/blobs").await;
    assert_has(&findings(&shell, "").await, "fail blobs", "Its log has the cause");
}

#[tokio::test]
async fn before_a_first_start_it_checks_the_settings_the_folder_and_the_ports() {
    let (shell, taken) = (Shell::new().with("RELAYARD_TYPO", 1), std::net::TcpListener::bind("127.0.0.1:0").unwrap());
    assert_has(&findings(&shell, "--limit-scale 0").await, "fail settings", "above zero");
    let flags = format!("--admin-listen 127.0.0.1:0 --listen {} --limit-scale 1e6", taken.local_addr().unwrap());
    let found = findings(&shell, &format!("{flags} --url https://relay.example.com")).await;
    assert_has(&found, "warn settings", "RELAYARD_TYPO");
    assert_has(&found, "ok data", "can be made");
    assert_has(&found, "warn disk", "lower limits.total_bytes");
    assert_has(&found, "warn exposure", "trusted_proxies");
    assert_has(&found, "fail port", "another --listen");
    assert_has(&found, "skip public URLs", "");
    assert_eq!(shell.ok("ls").await, "");

    shell.ok("touch file; mkdir damaged; seq 1000 > damaged/relayard.db").await;
    assert_has(&findings(&shell, &format!("{ANY_PORTS} --data file/data")).await, "fail data", "another --data");
    assert_has(&findings(&shell, &format!("{ANY_PORTS} --data damaged")).await, "fail relayard.db", "restore a backup");
}

#[tokio::test]
async fn a_public_url_that_leads_elsewhere_fails() {
    let (server, other) = (TestServer::start().await, TestServer::with("url = 'https://relay.example.com'").await);
    let (shell, nothing) = (Shell::beside(&server), crate::support::serve_http(async |_| None).await);
    for (url, cause) in [
        (server.admin_url(), "not with this contract"),
        (other.origin(), "calls itself https://relay.example.com/mrp"),
        (format!("http://{nothing}"), "cannot reach"),
    ] {
        assert_has(&findings(&shell, &format!("--url {url}")).await, "fail mrp", cause);
    }
}

#[tokio::test]
async fn each_provider_is_asked_and_neither_its_key_nor_its_words_are_shown() {
    let (mut model, shell) = (Model::start().await, Shell::new().with("RELAYARD_MODEL_KEY", "hidden"));
    let url = model.url.clone();
    let shell = shell.with("RELAYARD_ONE_PROVIDERS", format!("[{{url = '{url}', model = 'second'}}]"));
    let shell = shell.with("RELAYARD_ONE_EMBEDDINGS_URL", &url).with("RELAYARD_ONE_EMBEDDINGS_MODEL", "small");
    let answers = async {
        let first = model.next().await;
        assert_eq!(first.request.headers()["authorization"], "Bearer hidden");
        first.reply(401, json!({"error": "hidden is wrong"}));
        assert_eq!(model.next().await.say(json!({"content": "OK"}))["model"], "second");
        model.next().await.reply(200, json!({"data": [{"index": 0, "embedding": [0.1, 0.2, 0.3]}]}));
    };
    let flags = format!("{ANY_PORTS} --model-url {url}?key=hidden --model first");
    let (found, ()) = tokio::join!(findings(&shell, &flags), answers);
    assert_has(&found, &format!("fail model 1: first at {url}:"), "refused this server's key");
    assert_has(&found, "ok model 2: second at", "answers");
    assert_has(&found, "ok embeddings", "3 dimensions");
    assert!(!found.contains("hidden"), "{found}");
}

#[tokio::test]
async fn a_settings_file_that_is_not_named_is_pointed_out() {
    let shell = Shell::new().with("RELAYARD_SERVER", "http://127.0.0.1:1");
    shell.ok("touch relayard.toml").await;
    assert_has(&findings(&shell, ANY_PORTS).await, "warn settings", "Add --config relayard.toml");
    let found = findings(&shell, &format!("{ANY_PORTS} --config relayard.toml")).await;
    assert!(!found.contains("warn settings"), "{found}");
}

#[tokio::test]
#[ignore = "as root, needs util-linux's setpriv"]
async fn a_file_that_this_user_cannot_open_is_named() {
    let shell = Shell::new();
    shell.ok("mkdir relayard-data; cd relayard-data; seq 9 | tee relayard.db > admin.url; chmod 0 *").await;
    // Modes do not bind root while it has these capabilities.
    let bound = "$([ $(id -u) != 0 ] || echo setpriv --bounding-set=-dac_override,-dac_read_search) relayard";
    let cause = r#"the owner or mode of "relayard-data/relayard.db""#;
    assert!(shell.error(&format!("{bound} serve {ANY_PORTS}")).await.contains(cause));
    let found = shell.ok(&format!("{bound} doctor {ANY_PORTS} || true")).await;
    assert!(found.contains(cause) && !found.contains("restore a backup"), "{found}");
    assert!(shell.error(&format!("{bound} status")).await.contains("as the server's user"));
}

#[tokio::test]
async fn a_missing_model_or_key_is_explained() {
    assert_has(&findings(&Shell::new(), ANY_PORTS).await, "skip model", "these settings name none");
    let provider = "[{url = 'http://127.0.0.1:1/v1', model = 'm', key_env = 'ABSENT'}]";
    let shell = Shell::new().with("RELAYARD_ONE_PROVIDERS", provider);
    assert_has(&findings(&shell, ANY_PORTS).await, "fail model", "is unset");
}
