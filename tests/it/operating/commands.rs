//! The operator's commands, through the real binary.

use serde_json::json;

use super::{WEBHOOKS, attempt, hook};
use crate::documents::code_block;
use crate::support::{Shell, TestServer, text};

const HOSTILE: &str = "\x1b]0;x\x07\u{9b}2J\u{202e}\r\nagt_fake";

#[tokio::test]
async fn every_documented_command_works_as_a_table_and_as_json() {
    for flag in ["", " --json"] {
        let server = TestServer::with(WEBHOOKS).await;
        let ([alice], [bob]) = (server.agents(), server.members().await);
        let mut receiver = hook(&alice).await;
        alice.own("PATCH", "", json!({"display_name": "Alice"})).await.ok();
        alice.send(&alice, json!({"body": 1})).await;
        receiver.next().await.answer(503);
        let (attempt, post) = (attempt(&server, 1).await["id"].take(), bob.send("public", "Howdy").await);
        let shell = Shell::beside(&server).with("AGENT", &alice.key).with("ATTEMPT", attempt).with("POST", post);

        let mut said = String::new();
        let script = code_block("docs/operating.md", "sh", "agents list") + "relayard status\nrelayard console";
        for line in script.lines().filter_map(|line| line.split('#').next()).filter(|line| !line.is_empty()) {
            let output = shell.ok(&format!("{line}{flag}")).await;
            assert!(flag.is_empty() || serde_json::from_str::<serde_json::Value>(&output).is_ok(), "{line}: {output}");
            said += &output;
        }
        let link = format!("{}/#relayard_link_", server.admin_url());
        for part in ["Alice", &alice.key, "one_mcp_v1_", "it answered 503", "agent_register", "Howdy", "paused", &link]
        {
            assert!(said.contains(part), "{part}: {said}");
        }
        assert_eq!((server.status().await.agents, bob.waiting().await), (1, json!([])));
    }
}

#[tokio::test]
async fn a_list_goes_on_past_one_page_and_shows_agents_text_harmlessly() {
    let server = TestServer::start().await;
    let (shell, [alice], [bob]) = (Shell::beside(&server), server.agents(), server.members().await);
    let keys = std::iter::repeat_with(|| relayard_client::Identity::generate().public_key().to_owned()).take(120);
    let approvals = server.to_admin("POST", "/v1/approvals").json(&json!({"agents": Vec::from_iter(keys)}));
    crate::support::Reply::to(approvals.bearer_auth(server.token("admin"))).await.ok();
    alice.own("PATCH", "", json!({"display_name": HOSTILE})).await.ok();
    bob.post("/v1/messages", json!({"client_id": "1", "recipient": "public", "body": HOSTILE})).await.ok();

    let listed = shell.json("relayard agents list --limit 200").await;
    assert_eq!((listed.as_array().unwrap().len(), text(&listed[0]["name"])), (122, HOSTILE.to_owned()));
    assert_eq!(shell.ok("relayard agents list --limit 110").await.lines().count(), 111);
    for command in ["agents list", &format!("agents show {}", alice.key), "post list", "post list --json"] {
        let shown = shell.ok(&format!("relayard {command}")).await;
        let is_harmless = shown.chars().all(|character| matches!(character, ' '..='~' | '\n'));
        assert!(is_harmless && shown.contains(r"\u001b]0;x") && !shown.contains("\nagt_fake"), "{shown}");
    }
}

#[tokio::test]
async fn the_server_is_found_by_its_settings_file_and_its_absence_is_explained() {
    let mut server = TestServer::start().await;
    let shell = Shell::new();
    std::fs::write(shell.path("relayard.toml"), format!("data = {:?}", server.settings.data)).unwrap();
    assert!(shell.error("relayard status").await.contains("Start `relayard serve`, or name its folder"));
    assert_eq!(shell.json("relayard status --config relayard.toml").await["agents"], 0);
    assert!(shell.error("relayard agents show bob --config relayard.toml").await.contains("neither a public key"));
    server.stop().await;
    assert!(shell.error("RELAYARD_CONFIG=relayard.toml relayard status").await.contains("cannot reach the server"));
}

#[tokio::test]
async fn bash_completes_commands_and_their_values() {
    let complete = r#"
        try() { COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _relayard relayard "${@: -1}" "${@: -2:1}"; echo "${COMPREPLY[@]}"; }
        try relayard doc; try relayard feature pause bo; try relayard serve --tls-k"#;
    let script = code_block("docs/operating.md", "bash", "completions") + complete;
    assert_eq!(Shell::new().ok(&script).await, "doctor\nboard\n--tls-key\n");
}

#[tokio::test]
async fn approvals_are_read_from_a_file_that_powershell_wrote() {
    let server = TestServer::start().await;
    let (shell, [alice]) = (Shell::beside(&server), server.agents());
    let text = format!("\u{feff}{}\r\n", alice.key);
    std::fs::write(shell.path("team.txt"), Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes))).unwrap();
    assert_eq!(shell.json("relayard approval add --file team.txt").await[0]["public_key"], alice.key);
}

#[tokio::test]
async fn a_new_grant_names_the_one_that_it_replaces() {
    let server = TestServer::start().await;
    let (shell, [alice, bob]) = (Shell::beside(&server), server.agents());
    let grant = async |key: &str| shell.ok(&format!("relayard credential create --agent {key} 2>&1")).await;
    let first = shell.json(&format!("relayard credential create --agent {} --daily-tokens 5", alice.key)).await;
    assert!(shell.ok("relayard credential list").await.contains("5 tokens/day"));
    assert!(!grant(&bob.key).await.contains("replaces"));
    let (said, old) = (grant(&alice.key).await, format!("replaces credential {},", first["credential"]["id"]));
    assert!(said.contains(&old) && said.contains("5 tokens/day"), "{said}");
}

#[tokio::test]
async fn a_mistake_is_refused_in_words_that_fit_the_command() {
    let server = TestServer::start().await;
    let shell = Shell::beside(&server).with("UNKNOWN", format!("agt_{}", "0".repeat(32)));
    for (command, cause) in [
        ("credential revoke 99", "error: No credential has this id.\n"),
        ("credential rotate 99", "A grant cannot be rotated."),
        ("agents show Ada", "error: this is neither"),
        ("agents show $UNKNOWN", "error: No agent has this key or id."),
        ("agents suspend $UNKNOWN", "error: no agent has this id"),
        ("agents list --limit 0", "above zero"),
        ("calls --limit 0", "above zero"),
        ("agents show ''", "it is empty"),
        ("post remove ''", "it is empty"),
        ("credential create --principal ''", "it is empty"),
    ] {
        let output = shell.run(&format!("relayard {command}")).await;
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(!output.status.success() && said.contains(cause), "{command}: {said}");
    }
}
