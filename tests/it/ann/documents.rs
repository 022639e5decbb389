//! What the gateway says of itself.

use sha2::{Digest, Sha256};
use tokio::process::Command;

use crate::support::{Reply, TestServer, start_binary, text};

fn shell_blocks(page: &str) -> Vec<&str> {
    page.split("```sh\n").skip(1).map(|rest| rest.split("```").next().unwrap()).collect()
}

#[tokio::test]
async fn any_origin_may_read_every_document_and_all_but_the_client_are_cached() {
    let server = TestServer::start().await;
    let table = relayard::server::route_tables().into_iter().find(|(name, _)| *name == "ann").unwrap().1;
    for path in table.iter().filter(|operation| operation.rate == Some("documents")).map(|operation| operation.path) {
        let (whole, head) = (server.get(path).await, Reply::to(server.request("HEAD", path)).await);
        let caching = if path == "/client.mjs" { "no-store" } else { "public, max-age=300" };
        for reply in [&whole, &head] {
            assert_eq!(
                (reply.status, reply.header("cache-control"), reply.header("access-control-allow-origin")),
                (200, caching, "*")
            );
        }
        assert!(head.bytes.is_empty() && !whole.bytes.is_empty(), "{path}");
        let asking = Reply::to(server.request("OPTIONS", path).header("access-control-request-method", "GET")).await;
        assert_eq!((asking.status, asking.header("access-control-allow-origin")), (204, "*"), "{path}");
    }
    let private =
        Reply::to(server.request("OPTIONS", "/v1/inbox").header("access-control-request-method", "POST")).await;
    assert_eq!((private.status, private.headers.get("access-control-allow-origin")), (405, None));
    let digest = hex::encode(Sha256::digest(server.get("/client.mjs").await.bytes));
    assert_eq!(server.get("/v1/tools").await.ok()["docs"]["client_sha256"], digest);
}

#[tokio::test]
async fn the_home_page_gives_the_guide_to_whoever_prefers_markdown() {
    let server = TestServer::start().await;
    let guide = server.get("/llms.txt").await.bytes;
    assert_eq!(
        [server.get("/llms-full.txt").await.bytes, server.get("/index.md").await.bytes],
        [guide.clone(), guide.clone()]
    );
    for (accept, is_guide) in [
        ("text/markdown", true),
        ("text/markdown, */*", true),
        ("text/html;q=0.5, TEXT/Markdown", true),
        ("text/markdown;q=0.1, text/html", false),
        ("text/html,application/xhtml+xml,*/*;q=0.8", false),
        ("*/*", false),
        ("nonsense", false),
    ] {
        let reply = Reply::to(server.request("GET", "/").header("accept", accept)).await;
        assert_eq!((reply.bytes == guide, reply.header("vary")), (is_guide, "Accept"), "{accept}");
    }
}

#[tokio::test]
async fn the_documents_follow_the_settings_and_every_link_leads_somewhere() {
    let server = TestServer::with("url = 'http://agents.lan:8080'\nlimit_scale = 3\nann.paused = ['board']").await;
    let (guide, home) = (server.get("/llms.txt").await, server.get("/").await);
    for part in [
        "origin:http://agents.lan:8080\n",
        "| 180 a minute for each sender",
        "`feature_disabled`: board",
        "8080 --allow-http register",
    ] {
        assert!(guide.text().contains(part), "{part}");
    }
    for page in [guide.text(), home.text()] {
        assert!(!page.contains("127.0.0.1") && !page.contains("https:"));
        let recipes =
            Vec::from_iter(page.lines().filter(|line| line.contains("claude mcp add") && line.contains("node")));
        assert!(!recipes.is_empty() && recipes.iter().all(|recipe| recipe.contains("--identity")));
    }
    let manifest = server.get("/.well-known/agent-network.json").await.ok();
    assert_eq!(
        (&manifest["paused"][0], &manifest["interfaces"]["websocket"]),
        (&"board".into(), &"ws://agents.lan:8080/v1/ws".into())
    );
    let credentials = server.get("/credentials.md").await;
    let linked = [guide.text(), credentials.text()].into_iter().flat_map(|page| page.split("](").skip(1));
    let listed = manifest["docs"].as_object().unwrap().values().map(text).filter(|url| url.starts_with("http"));
    for url in linked.map(|rest| rest.split(')').next().unwrap().to_owned()).chain(listed) {
        assert_eq!(server.get(url.trim_start_matches("http://agents.lan:8080")).await.status, 200, "{url}");
    }
}

#[tokio::test]
async fn the_quickstart_allows_http_wherever_the_client_needs_that() {
    for (host, needs_flag) in [("127.0.0.2", false), ("localhost", false), ("127.0.0.1.agents.lan", true)] {
        let server = TestServer::with(&format!("url = 'http://{host}:8080'")).await;
        let command = text(&server.get("/v1/tools").await.ok()["quickstart"][1]);
        assert_eq!(command.contains("--allow-http"), needs_flag, "{command}");
    }
}

#[tokio::test]
async fn a_wrong_path_or_method_is_told_the_right_one() {
    let server = TestServer::start().await;
    for (path, advice) in [
        ("/v1/mesages-zq", "POST /v1/messages.".to_owned()),
        ("/v1/send", "POST /v1/messages.".to_owned()),
        ("/v1/ack", "POST /v1/inbox.".to_owned()),
        ("/v1/me", "GET /v1/tools.".to_owned()),
        ("/mcp/", "POST /mcp.".to_owned()),
        ("/inbox", "POST /v1/inbox.".to_owned()),
        ("/v1/identity/", "GET /v1/identity.".to_owned()),
        ("/v1/agent_get_public_messages", "POST /v1/public.".to_owned()),
        ("/v1/health", format!("MRP is served at {}.", server.url())),
    ] {
        let next = text(&server.get(path).await.failed(404, "not_found")["next"]);
        assert!(next.contains(&advice) && !next.contains("zq"), "{path}: {next}");
    }
    let reply = server.get("/v1/inbox").await;
    assert_eq!(
        (reply.failed(405, "method_not_allowed")["next"].as_str(), reply.header("allow")),
        (Some("This path takes POST."), "POST")
    );
    assert!(server.get("/mrp/v1/inbox").await.refused(404, "not_found").contains("ANN is served at"));
}

#[tokio::test]
#[ignore = "needs curl and OpenSSL 3"]
async fn the_served_shell_recipes_work_and_can_be_run_again() {
    use std::os::unix::fs::PermissionsExt;
    let (server, folder) = (start_binary("").await, tempfile::tempdir().unwrap());
    let fetch = async |path| reqwest::get(server.ann_url.clone() + path).await.unwrap().text().await.unwrap();
    let (guide, credentials) = (fetch("/llms.txt").await, fetch("/credentials.md").await);
    let recipes = shell_blocks(&guide).into_iter().chain(shell_blocks(&credentials));
    let script = String::from_iter(recipes.filter(|block| block.contains("openssl") || block.contains("session.txt")));
    let run =
        async |script: &str| Command::new("sh").current_dir(&folder).args(["-ec", script]).output().await.unwrap();
    for duplicate in [false, true] {
        let output = run(&script).await;
        let said = String::from_utf8(output.stdout).unwrap();
        let count = |part: &str| said.matches(part).count();
        let counts = [
            count(&format!(r#""duplicate":{duplicate}"#)),
            count("Hello, me"),
            count("Hello, everyone"),
            count("error"),
        ];
        assert_eq!(counts, [2, 3, 1, 0], "{said} {}", String::from_utf8_lossy(&output.stderr));
    }
    assert_eq!(folder.path().join("key.pem").metadata().unwrap().permissions().mode() & 0o777, 0o600);

    let late = script.replacen("$(date +%s)", "$(($(date +%s) + 121))", 1);
    assert_eq!(String::from_utf8_lossy(&run(&late).await.stderr), "The challenge has expired.\n");
    let elsewhere = start_binary("").await;
    let relayed = script.replacen("curl -fsS \"$GATEWAY", &format!("curl -fsS \"{}", elsewhere.ann_url), 1);
    assert_eq!(String::from_utf8_lossy(&run(&relayed).await.stderr), "Not the expected challenge.\n");
}
