//! The real process: its command line, signals, files, log and memory.
#![cfg(unix)]

use std::os::unix::fs::PermissionsExt;
use std::sync::Arc;

use diesel::Connection;
use diesel::connection::SimpleConnection;
use futures_util::SinkExt;
use futures_util::future::join_all;
use relayard::clock::SystemClock;
use relayard_conformance::local::LocalServer;
use serde_json::json;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::process::Command;

use crate::documents::code_block;
use crate::support::{Agent, Reply, Shell, TestServer, TestSocket, eventually, soon, start_binary};

fn relayard() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_relayard"));
    command.kill_on_drop(true);
    command
}

fn agent_of(server: &LocalServer) -> Agent {
    Agent::new(server.mrp_url.clone(), reqwest::Client::builder().no_proxy().build().unwrap(), Arc::new(SystemClock))
}

/// What it says when it refuses to start.
async fn complaint(command: &mut Command) -> String {
    let output = soon(command.output()).await.unwrap();
    assert!(!output.status.success() && output.stdout.is_empty());
    String::from_utf8(output.stderr).unwrap()
}

#[tokio::test]
async fn what_was_acknowledged_survives_a_kill_and_cannot_be_replayed() {
    let mut server = start_binary("limit_scale = 1000").await;
    let (mut alice, mut bob) = (agent_of(&server), agent_of(&server));
    let body = json!({"recipient_key": bob.key, "body": 1}).to_string();
    let signatures =
        Vec::from_iter((0..90).map(|_| alice.signature("POST", "/v1/messages", &alice.timestamp(), body.as_bytes())));
    let send_all = async |alice: &Agent| {
        let requests =
            signatures.iter().map(|signature| alice.unsigned("POST", "/v1/messages").headers(signature.clone()));
        Vec::from_iter(
            join_all(requests.map(|request| Reply::to(request.body(body.clone()))))
                .await
                .iter()
                .map(|reply| reply.status),
        )
    };
    let blob = alice.upload("bytes").await;
    assert_eq!(send_all(&alice).await, [202; 90]);
    server.process.start_kill().unwrap();

    let server = server.restart(relayard()).await.unwrap();
    (alice.url, bob.url) = (server.mrp_url.clone(), server.mrp_url.clone());
    assert_eq!(send_all(&alice).await, [409; 90]);
    assert_eq!(bob.poll("limit=100").await.bodies(), json!(vec![1; 90]));
    assert_eq!(alice.get(&format!("/v1/blobs/{blob}")).await.bytes, "bytes");
}

#[tokio::test]
async fn sigterm_lets_a_request_finish_and_exits_cleanly() {
    let mut server = start_binary("").await;
    let alice = agent_of(&server);
    let address = server.listening;
    let connect = || tokio::net::TcpStream::connect(&address);
    let (_idle, mut socket, mut upload) =
        (connect().await.unwrap(), TestSocket::of(&alice).await, connect().await.unwrap());
    upload
        .write_all(alice.head("POST", "/v1/blobs", b"late", "Content-Length: 4\r\nExpect: 100-continue").as_bytes())
        .await
        .unwrap();
    soon(upload.read_exact(&mut [0; "HTTP/1.1 100 Continue\r\n\r\n".len()])).await.unwrap();

    let process = server.process.id().unwrap();
    assert!(Command::new("sh").arg("-c").arg(format!("kill -TERM {process}")).status().await.unwrap().success());
    assert_eq!(socket.next().await["closed"], 1001);
    drop(socket);
    upload.write_all(b"late").await.unwrap();
    assert!(TestServer::read_reply(&mut upload).await.starts_with("HTTP/1.1 201"));
    assert!(soon(server.process.wait()).await.unwrap().success());
    assert!(!server.log().unwrap().contains("WARN"));
}

#[tokio::test]
async fn sighup_does_not_end_it() {
    let server = start_binary("").await;
    Shell::new().ok(&format!("kill -HUP {}", server.process.id().unwrap())).await;
    eventually("the signal is logged", async || server.log().unwrap().contains("ignoring SIGHUP")).await;
    agent_of(&server).get("/v1/capabilities").await.ok();
}

#[tokio::test]
async fn a_data_directory_in_use_or_from_a_newer_version_is_refused() {
    let mut server = start_binary("").await;
    let mut second = relayard();
    second.args(["serve", "--listen", "127.0.0.1:0", "--admin-listen", "127.0.0.1:0", "--data"]).arg(server.data());
    assert!(complaint(&mut second).await.contains("another relayard is using"));

    server.process.kill().await.unwrap();
    let upgrade = "INSERT INTO __diesel_schema_migrations (version) VALUES ('9999')";
    if let Some(database) = &server.database {
        database.query(upgrade).await.unwrap();
        second.args(["--database", database.url.as_str(), "--blobs"]).arg(server.data().join("blobs"));
    } else {
        let file = server.data().join("relayard.db");
        diesel::SqliteConnection::establish(file.to_str().unwrap()).unwrap().batch_execute(upgrade).unwrap();
    }
    assert!(complaint(&mut second).await.contains("a newer relayard wrote this database"));
}

#[tokio::test]
async fn unsafe_or_mistyped_settings_are_refused_by_name() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("typo.toml"), "[limits]\nsend_per_minute = 1").unwrap();
    let taken = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let taken = format!("--admin-listen 127.0.0.1:0 --listen {}", taken.local_addr().unwrap());
    for (flags, cause) in [
        ("--config typo.toml", "unknown field `send_per_minute`"),
        ("--config absent.toml", "absent.toml"),
        ("--listen 0.0.0.0:0", "needs --url"),
        ("--listen 0.0.0.0:0 --url https://relay.example.com", "allow_plain_http"),
        ("--admin-listen 0.0.0.0:0", "allow_plain_http"),
        ("--url https://relay.example.com/path", "no path"),
        ("--tls-key typo.toml", "go together"),
        ("--tls-key typo.toml --tls-certificate typo.toml", "must be like https://"),
        ("--tls-key typo.toml --tls-certificate typo.toml --url https://relay.example.com", "no whole certificate"),
        ("--limit-scale 0", "above zero"),
        ("--data typo.toml", "cannot use the data directory"),
        (&taken, "(--listen): Address already in use"),
    ] {
        let said = complaint(relayard().current_dir(&folder).arg("serve").args(flags.split(' '))).await;
        assert!(said.contains(cause) && said.lines().count() == 1, "{flags}: {said}");
    }
}

#[tokio::test]
async fn flags_override_variables_which_override_the_file() {
    let file = "\u{feff}limit_scale = 2\r\n[limits]\r\nsends_per_minute = 1\r\npolls_per_minute = 1\r\n";
    let mut command = Command::new("sh");
    let script =
        r#"RELAYARD_LIMIT_SCALE=3 RELAYARD_LIMITS_POLLS_PER_MINUTE=7 RELAYARD_TYPO=1 exec "$0" "$@" --limit-scale 10"#;
    command.args(["-c", script, env!("CARGO_BIN_EXE_relayard")]);
    let server = LocalServer::start(command, tempfile::tempdir().unwrap(), file).await.unwrap();
    let limits = agent_of(&server).get("/v1/openapi.json").await.ok()["x-relayard-limits"].take();
    assert_eq!([&limits["sends_per_minute"], &limits["polls_per_minute"]], [10, 70]);
    assert!(server.log().unwrap().contains("RELAYARD_TYPO"));
}

#[tokio::test]
async fn the_banner_can_be_pasted_and_the_only_warning_is_of_an_unused_file() {
    let shell = Shell::new().with("RELAYARD_SERVER", "http://127.0.0.1:1").with("RELAYARD_IDENTITY", "key.json");
    let shell = shell.with("RELAYARD_LISTEN", "127.0.0.1:0").with("RELAYARD_ADMIN_LISTEN", "127.0.0.1:0");
    let shell = shell.with("FOLDER", "ada's $HOME");
    shell.ok("touch relayard.toml banner").await;
    let _server = shell.command(r#"exec relayard serve --data "$FOLDER" > banner 2> log"#).spawn().unwrap();
    let read = |name: &str| std::fs::read_to_string(shell.path(name)).unwrap();
    eventually("it is ready", async || read("banner").contains("To watch it") && read("banner").ends_with('\n')).await;
    let (banner, log) = (read("banner"), read("log"));
    assert!(banner.contains("/docs"), "{banner}");
    shell.ok(banner.split_once("To watch it: ").unwrap().1).await;
    assert!(log.contains("Add --config relayard.toml") && !log.contains("RELAYARD_"), "{log}");
}

#[tokio::test]
async fn its_files_are_private_and_its_log_holds_no_secret() {
    let server = start_binary("log_level = 'debug'\nwebhooks.allow = ['127.0.0.1']").await;
    let (alice, mut receiver) = (agent_of(&server), crate::support::Receiver::start().await);
    let secret = "c2VjcmV0c2VjcmV0c2VjcmV0c2VjcmV0c2VjcmV0c2U";
    alice.own("PUT", "/webhook", json!({"url": format!("{}/hidden", receiver.url()), "secret": secret})).await.ok();
    alice.send(&alice, json!({"body": "hidden", "thread_id": "hidden"})).await;
    alice.get("/v1/messages/threads/hidden?x=hidden").await.ok();
    drop(receiver.next().await);
    eventually("the failure is logged", async || server.log().unwrap().contains("a webhook failed")).await;
    let log = server.log().unwrap();
    assert!(log.contains(r#"a webhook failed agent="agt_"#) && log.contains(" try=1 "), "{log}");
    assert!(
        log.contains("sendMessage") && ["hidden", secret, &server.admin_token].iter().all(|text| !log.contains(text)),
        "{log}"
    );

    let of_sqlite = ["relayard.db", "relayard.db-wal"].into_iter().filter(|_| server.database.is_none());
    for name in ["", "blobs", "admin.token"].into_iter().chain(of_sqlite) {
        assert_eq!(server.data().join(name).metadata().unwrap().permissions().mode() & 0o077, 0, "{name}");
    }
}

#[tokio::test]
#[ignore = "needs curl and OpenSSL 3"]
async fn the_documented_shell_recipes_work() {
    let (server, folder) = (start_binary("").await, tempfile::tempdir().unwrap());
    std::os::unix::fs::symlink(server.data(), folder.path().join("relayard-data")).unwrap();
    let script = code_block("docs/mrp.md", "sh", "openssl") + &code_block("docs/operating.md", "sh", "admin.token");
    let script = script.replace("http://127.0.0.1:7700/mrp", &server.mrp_url);
    let output = Command::new("sh").current_dir(&folder).args(["-ec", &script]).output().await.unwrap();
    let said = String::from_utf8(output.stdout).unwrap();
    for part in [r#""body":"Hello""#, r#""messages":1"#, r#""suspended":true"#, r#""suspended":false"#] {
        assert!(said.contains(part), "{said} {}", String::from_utf8_lossy(&output.stderr));
    }
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn the_largest_blob_and_a_stalled_reader_take_little_memory() {
    let server = start_binary("limit_scale = 10").await;
    let (process, alice) = (relayard_conformance::process::Process::of(&server.process).unwrap(), agent_of(&server));
    let peak_mib = || process.peak_mib().unwrap() as u64;
    alice.upload("warm").await;
    let before = peak_mib();
    let blob = alice.upload(vec![7; 100 << 20]).await;
    assert_eq!(alice.get(&format!("/v1/blobs/{blob}")).await.bytes.len(), 100 << 20);
    assert!(peak_mib() - before < 16, "from {before} to {} MiB", peak_mib());

    for _ in 0..60 {
        alice.send(&alice, json!({"body": "x".repeat(1_000_000)})).await;
    }
    let before = peak_mib();
    let mut stalled = TestSocket::of(&alice).await;
    stalled.next().await;
    let ping = tokio_tungstenite::tungstenite::Message::Ping(vec![0; 125].into());
    stalled.0.send_all(&mut futures_util::stream::iter(std::iter::repeat_n(ping, 200_000).map(Ok))).await.unwrap();
    // Time for the server to read ahead, if it would.
    for _ in 0..200 {
        alice.get("/v1/capabilities").await.ok();
    }
    // The backlog is 60 MB. The allocator keeps a few for each thread that has held a message.
    assert!(peak_mib() - before < 24, "from {before} to {} MiB", peak_mib());
}
