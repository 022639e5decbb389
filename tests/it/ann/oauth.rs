//! The OAuth server, the consent page and /mcp/hosted.

use serde_json::{Value, json};

use crate::support::{DAY, HOUR, MINUTE, Reply, TestServer, text, tool_call, tool_result};

const CALLBACK: &str = "https://app.example/callback";
const CREATE: &[(&str, &str)] = &[("choice", "create")];

async fn status_with(server: &TestServer, tokens: &Value) -> u16 {
    server.hosted(&tokens["access_token"], "agent_identity", json!({})).await.status
}

async fn agent_of(server: &TestServer, tokens: &Value) -> String {
    text(&tool_result(server.hosted(&tokens["access_token"], "agent_identity", json!({})).await)["agent_id"])
}

#[tokio::test]
async fn a_hosted_identity_has_the_four_session_tools_and_no_key() {
    let server = TestServer::start().await;
    let ([alice], tokens) = (server.members().await, server.app(CALLBACK).await.connect(CREATE).await);
    let call = async |tool, arguments| tool_result(server.hosted(&tokens["access_token"], tool, arguments).await);
    let list = server.request("POST", "/mcp/hosted").bearer_auth(text(&tokens["access_token"]));
    let listed = Reply::to(list.json(&json!({"jsonrpc": "2.0", "id": 1, "method": "tools/list"}))).await;
    assert!(listed.json["result"]["tools"].as_array().unwrap().len() == 4 && !listed.text().contains("session_token"));

    let identity = call("agent_identity", json!({})).await;
    assert_eq!((&identity["public_key"], &identity["last_verified_at"]), (&Value::Null, &Value::Null));
    alice.send(&text(&identity["agent_id"]), "in").await;
    assert_eq!(call("agent_get_inbox", json!({})).await["messages"][0]["body"], "in");
    call("agent_send_message", json!({"client_id": "out", "recipient": alice.id, "body": "out"})).await;
    assert_eq!(alice.waiting().await, json!(["out"]));
    for tool in ["agent_register", "agent_authenticate"] {
        assert_eq!(call(tool, json!({})).await["error"]["code"], "hosted_identity");
    }
    assert_eq!(call("agent_identity", json!({"session_token": alice.token})).await["error"]["code"], "invalid_request");
}

#[tokio::test]
async fn a_token_works_at_its_own_resource_alone_and_a_401_says_where_to_get_one() {
    let server = TestServer::start().await;
    let ([alice], tokens) = (server.members().await, server.app(CALLBACK).await.connect(CREATE).await);
    let (access, metadata) = (text(&tokens["access_token"]), "/.well-known/oauth-protected-resource/mcp/hosted");
    let hosted = || server.request("POST", "/mcp/hosted");
    for (request, fault) in [
        (hosted(), ""),
        (server.request("GET", "/mcp/hosted"), ""),
        (hosted().bearer_auth(&alice.token), r#", error="invalid_token""#),
        (hosted().bearer_auth(text(&tokens["refresh_token"])), r#", error="invalid_token""#),
    ] {
        let reply = Reply::to(request).await;
        reply.oauth_failed(401, "invalid_token");
        assert_eq!(
            reply.header("www-authenticate"),
            format!(r#"Bearer resource_metadata="{}{metadata}"{fault}"#, server.origin())
        );
    }
    Reply::to(hosted().bearer_auth(&access).header("host", "localhost")).await.oauth_failed(401, "invalid_token");
    Reply::to(server.request("GET", "/v1/identity").bearer_auth(&access)).await.failed(401, "invalid_session");
    Reply::to(server.request("GET", "/mcp/hosted").bearer_auth(&access)).await.failed(405, "method_not_allowed");
    let resource = server.get(metadata).await.ok();
    assert_eq!(
        (&resource["resource"], &resource["authorization_servers"]),
        (&json!(server.origin() + "/mcp/hosted"), &json!([server.origin()]))
    );
}

#[tokio::test]
async fn redirect_uris_match_exactly_apart_from_a_loopback_port() {
    let server = TestServer::start().await;
    for uri in [
        "javascript:alert(1)",
        "data:,x",
        "file:///x",
        "http://localhost.example/",
        "https://a.example/#x",
        "https://u@a.example/",
        "/back",
        "https://a.example/a b",
    ] {
        server
            .post("/oauth/register", json!({"redirect_uris": [CALLBACK, uri]}))
            .await
            .oauth_failed(400, "invalid_redirect_uri");
    }
    let secretive =
        json!({"redirect_uris": [CALLBACK], "token_endpoint_auth_method": "client_secret_post", "client_name": null});
    let registered = server.post("/oauth/register", secretive).await.ok();
    assert_eq!((&registered["token_endpoint_auth_method"], registered.get("client_secret")), (&json!("none"), None));

    for (registered, asked, status) in [
        ("cursor://anysphere.cursor-mcp/oauth/callback", "cursor://anysphere.cursor-mcp/oauth/callback", 200),
        ("http://localhost/back", "http://localhost:5123/back", 200),
        ("http://[::1]:1/back", "http://[::1]:2/back", 200),
        (CALLBACK, "", 200),
        ("http://localhost/back", "http://127.0.0.1/back", 400),
        ("http://127.0.0.1/back", "http://127.0.0.1:5123/other", 400),
        (CALLBACK, "https://app.example:8443/callback", 400),
        (CALLBACK, "https://app.example/callback?x", 400),
    ] {
        let mut app = server.app(registered).await;
        app.query.insert("redirect_uri", asked.into());
        let page = server.get(&app.path()).await;
        assert_eq!((page.status, page.headers.get("location")), (status, None), "{asked}");
    }
}

#[tokio::test]
async fn faults_go_back_to_the_app_with_its_state_and_the_issuer() {
    let server = TestServer::start().await;
    for (name, value, error) in [
        ("response_type", "token", "unsupported_response_type"),
        ("code_challenge", "", "invalid_request"),
        ("code_challenge_method", "plain", "invalid_request"),
        ("resource", "https://elsewhere.example/mcp/hosted", "invalid_target"),
    ] {
        let mut app = server.app("https://app.example/callback?own=1").await;
        app.query.extend([(name, value.into()), ("state", "a&b=\"é\r\n".into())]);
        let answer = server.get(&app.path()).await.redirected();
        assert_eq!(
            [&answer["error"], &answer["state"], &answer["iss"], &answer["own"]],
            [error, "a&b=\"é\r\n", &server.origin(), "1"]
        );
    }
}

#[tokio::test]
async fn the_consent_page_treats_an_apps_words_as_text_and_cannot_be_framed() {
    let server = TestServer::start().await;
    let mut app = server.app(CALLBACK).await;
    let hostile = json!({"redirect_uris": [CALLBACK], "client_name": "<script>alert(1)</script>"});
    app.query.insert("client_id", text(&server.post("/oauth/register", hostile).await.ok()["client_id"]));
    let page = server.get(&(app.path() + "&state='><script>")).await;
    assert!(page.text().contains("&lt;script&gt;alert(1)") && !page.text().contains("<script"), "{}", page.text());
    assert!(page.header("content-security-policy").contains("frame-ancestors 'none'"));
    assert_eq!(page.header("cache-control"), "no-store");
}

#[tokio::test]
async fn a_consent_form_is_tied_to_its_request_for_an_hour_and_creates_once() {
    let server = TestServer::start().await;
    let (app, other) = (server.app(CALLBACK).await, server.app(CALLBACK).await);
    let (ticket, _) = app.open().await;
    assert_eq!(other.answer(&ticket, CREATE).await.status, 400);
    assert_eq!(app.answer(&ticket.replacen("rec_", "rec_0", 1), CREATE).await.status, 400);
    let mut agents = Vec::new();
    for _ in 0..2 {
        let code = &app.answer(&ticket, CREATE).await.redirected()["code"];
        agents.push(agent_of(&server, &app.exchange(code, &[]).await.ok()).await);
    }
    assert_eq!((&agents[0], server.status().await.agents), (&agents[1], 1));
    server.clock.advance(HOUR);
    assert!(app.answer(&ticket, CREATE).await.text().contains("That page had expired"));
}

#[tokio::test]
async fn a_code_needs_its_verifier_and_works_once_within_five_minutes() {
    let server = TestServer::start().await;
    let (app, other) = (server.app(CALLBACK).await, server.app(CALLBACK).await);
    let (code, late) = (app.code(CREATE).await, app.code(CREATE).await);
    let guess = ("code_verifier", "guess");
    for (change, error) in [
        (guess, "invalid_grant"),
        (("code_verifier", ""), "invalid_request"),
        (("client_id", &other.id), "invalid_grant"),
        (("client_id", "app_0"), "invalid_client"),
        (("redirect_uri", "https://app.example/other"), "invalid_grant"),
        (("resource", "https://elsewhere.example"), "invalid_target"),
        (("grant_type", "password"), "unsupported_grant_type"),
    ] {
        app.exchange(&code, &[change]).await.oauth_failed(400, error);
    }
    app.refresh(&json!({"refresh_token": code})).await.oauth_failed(400, "invalid_grant");
    let exchanged = app.exchange(&code, &[("resource", &(server.origin() + "/mcp/hosted/"))]).await;
    assert_eq!(exchanged.header("cache-control"), "no-store");
    let tokens = exchanged.ok();

    // Somebody who only saw the code in a browser's history cannot end the connection.
    app.exchange(&code, &[guess]).await.oauth_failed(400, "invalid_grant");
    assert_eq!(status_with(&server, &tokens).await, 200);
    app.exchange(&code, &[]).await.oauth_failed(400, "invalid_grant");
    assert_eq!(status_with(&server, &tokens).await, 401);
    server.clock.advance(5 * MINUTE);
    app.exchange(&late, &[]).await.oauth_failed(400, "invalid_grant");
}

#[tokio::test]
async fn access_lasts_900_seconds_and_refresh_90_days_from_its_last_use() {
    let server = TestServer::start().await;
    let app = server.app(CALLBACK).await;
    let mut tokens = app.connect(CREATE).await;
    let agent = agent_of(&server, &tokens).await;
    assert!(["access_token", "refresh_token"].iter().all(|name| !server.has_stored(&text(&tokens[name])[36..])));
    server.clock.advance(899);
    assert_eq!(status_with(&server, &tokens).await, 200);
    server.clock.advance(1);
    assert_eq!(status_with(&server, &tokens).await, 401);
    for _ in 0..3 {
        tokens = app.refresh(&tokens).await.ok();
        assert_eq!(agent_of(&server, &tokens).await, agent);
        server.clock.advance(90 * DAY - 1);
    }
    server.clock.advance(1);
    assert_eq!(app.refresh(&tokens).await.status, 400);
}

#[tokio::test]
async fn parallel_refreshes_share_a_successor_and_any_other_reuse_revokes() {
    for (settings, is_late, successor_used) in [("", true, false), ("", false, true), ("strict = true", false, false)] {
        let server = TestServer::with(settings).await;
        let app = server.app(CALLBACK).await;
        let first = app.connect(CREATE).await;
        let mut latest = app.refresh(&first).await.ok();
        assert_ne!(latest["refresh_token"], first["refresh_token"]);
        if settings.is_empty() {
            server.clock.advance(29);
            for again in futures_util::future::join_all((0..4).map(|_| app.refresh(&first))).await {
                assert_eq!(
                    (&again.json["refresh_token"], status_with(&server, &again.json).await),
                    (&latest["refresh_token"], 200)
                );
            }
        }
        server.clock.advance(is_late.into());
        if successor_used {
            latest = app.refresh(&latest).await.ok();
        }
        app.refresh(&first).await.oauth_failed(400, "invalid_grant");
        assert_eq!(status_with(&server, &latest).await, 401);
        app.refresh(&latest).await.oauth_failed(400, "invalid_grant");
    }
}

#[tokio::test]
async fn a_read_only_connection_neither_sends_nor_acknowledges() {
    let server = TestServer::start().await;
    let ([alice], mut app) = (server.members().await, server.app(CALLBACK).await);
    let message = alice.send(&alice.id, "kept").await;
    app.query.insert("scope", "offline_access".into());
    assert_eq!(app.link(&alice).await["scope"], "read write");
    app.query.insert("scope", "read offline_access".into());
    let tokens = app.refresh(&app.link(&alice).await).await.ok();
    let call = async |tool, arguments| tool_result(server.hosted(&tokens["access_token"], tool, arguments).await);
    assert_eq!(call("agent_get_inbox", json!({"ack": []})).await["messages"][0]["id"], message);
    assert_eq!(call("agent_get_inbox", json!({"ack": [message]})).await["error"]["code"], "insufficient_scope");
    let send = json!({"client_id": "c", "recipient": "public", "body": "no"});
    assert_eq!(call("agent_send_message", send).await["error"]["code"], "insufficient_scope");
    assert_eq!(alice.waiting().await, json!(["kept"]));
}

#[tokio::test]
async fn revoking_a_connection_ends_its_wait_and_no_other() {
    let server = TestServer::with("ann.limits.connections_per_agent = 2").await;
    let ([alice], app) = (server.members().await, server.app(CALLBACK).await);
    let (revoked, kept, mut socket) = (app.link(&alice).await, app.link(&alice).await, alice.socket().await);
    let code = alice.link_code().await;
    let third = app.answer(&app.open().await.0, &[("choice", "link"), ("link_code", &code)]).await;
    assert!(third.text().contains("Revoke one first"));

    let revoking = async {
        server.clock.until_waiting_for(25).await;
        server.post_form("/oauth/revoke", &[("token", &text(&revoked["refresh_token"]))]).await.ok()
    };
    let (ended, _) =
        tokio::join!(server.hosted(&revoked["access_token"], "agent_get_inbox", json!({"wait_seconds": 25})), revoking);
    assert_eq!(tool_result(ended)["error"]["code"], "invalid_session");
    assert_eq!((status_with(&server, &revoked).await, status_with(&server, &kept).await), (401, 200));
    assert_eq!(socket.call("agent_identity", json!({})).await["result"]["agent_id"], alice.id);

    server.clock.advance(10 * MINUTE);
    assert!(
        app.answer(&app.open().await.0, &[("choice", "link"), ("link_code", &code)])
            .await
            .text()
            .contains("That link code")
    );
}

#[tokio::test]
async fn the_secret_on_the_page_brings_a_hosted_identity_back_once() {
    let server = TestServer::start().await;
    let ([alice], app) = (server.members().await, server.app(CALLBACK).await);
    let (ticket, secret) = app.open().await;
    let old = app.exchange(&app.answer(&ticket, CREATE).await.redirected()["code"], &[]).await.ok();
    let agent = agent_of(&server, &old).await;
    assert!(!server.has_stored(&secret));

    let recover = async |secret: &str| {
        let (ticket, next) = app.open().await;
        (app.answer(&ticket, &[("choice", "recover"), ("recovery_secret", &format!(" {secret}\n"))]).await, next)
    };
    let (answer, next) = recover(&secret).await;
    assert_eq!(agent_of(&server, &app.exchange(&answer.redirected()["code"], &[]).await.ok()).await, agent);
    assert_eq!((status_with(&server, &old).await, app.refresh(&old).await.status), (401, 400));
    assert!(recover(&secret).await.0.text().contains("That recovery secret is wrong"));
    assert_eq!(recover(&next).await.0.status, 303);
    assert!(recover(&alice.recovery_secret().await).await.0.text().contains("That identity has a key"));
    alice.whoami().await.ok();
}

#[tokio::test]
async fn pausing_hosted_sign_up_leaves_linking() {
    let server = TestServer::with("ann.paused = ['hosted_signup']").await;
    let ([alice], app) = (server.members().await, server.app(CALLBACK).await);
    assert!(!server.get(&app.path()).await.text().contains("Create identity"));
    assert!(app.answer(&app.open().await.0, CREATE).await.text().contains("The operator has paused this"));
    assert_eq!(agent_of(&server, &app.link(&alice).await).await, alice.id);
}

#[tokio::test]
async fn a_connection_outlasts_a_suspension_and_a_crowded_address() {
    let limits =
        "api_requests_per_minute = 4, mcp_requests_per_minute = 0, renewals_per_minute = 4, new_apps_per_minute = 1";
    let server = TestServer::with(&format!("ann.limits = {{{limits}}}")).await;
    let app = server.app(CALLBACK).await;
    let mut tokens = app.connect(CREATE).await;
    server
        .post("/oauth/register", json!({"redirect_uris": [CALLBACK]}))
        .await
        .oauth_failed(429, "temporarily_unavailable");
    let agent = agent_of(&server, &tokens).await;
    server.clock.advance(15 * MINUTE);
    assert_eq!(status_with(&server, &tokens).await, 401);

    server.suspend(&agent).await;
    app.refresh(&tokens).await.oauth_failed(400, "temporarily_unavailable");
    server.unsuspend(&agent).await;
    while server.get("/v1/identity").await.status != 429 {}
    for _ in 0..3 {
        tokens = app.refresh(&tokens).await.ok();
    }
    app.refresh(&tokens).await.oauth_failed(429, "temporarily_unavailable");
    assert_eq!(agent_of(&server, &tokens).await, agent);
}

#[tokio::test]
async fn a_form_that_is_sent_again_gives_the_identity_that_it_names() {
    let server = TestServer::start().await;
    let ([alice], app) = (server.members().await, server.app(CALLBACK).await);
    let connect = async |ticket: &str, fields: &[(&str, &str)]| {
        agent_of(&server, &app.exchange(&app.answer(ticket, fields).await.redirected()["code"], &[]).await.ok()).await
    };
    let ((first, secret), (second, next)) = (app.open().await, app.open().await);
    let (wanted, mistake, code) =
        (connect(&first, CREATE).await, connect(&second, CREATE).await, alice.link_code().await);
    assert_ne!(wanted, mistake);
    assert_eq!(app.answer(&second, &[("choice", "recover"), ("recovery_secret", "wrong")]).await.status, 400);
    let (recover, link) =
        ([("choice", "recover"), ("recovery_secret", &secret)], [("choice", "link"), ("link_code", &code)]);
    for _ in 0..2 {
        assert_eq!(
            (connect(&second, &recover).await, connect(&second, &link).await),
            (wanted.clone(), alice.id.clone())
        );
    }
    server.clock.advance(10);
    assert_eq!((app.answer(&second, &recover).await.status, app.answer(&second, &link).await.status), (400, 400));
    assert_eq!(connect(&app.open().await.0, &[("choice", "recover"), ("recovery_secret", &next)]).await, wanted);
}

#[tokio::test]
async fn a_batch_that_waits_through_a_revocation_does_nothing_more() {
    let server = TestServer::start().await;
    let ([alice], app) = (server.members().await, server.app(CALLBACK).await);
    let token = text(&app.link(&alice).await["access_token"]);
    let send = json!({"client_id": "c", "recipient": alice.id, "body": "late"});
    let batch = [tool_call("agent_get_inbox", json!({"wait_seconds": 25})), tool_call("agent_send_message", send)];
    let revoking = async {
        server.clock.until_waiting_for(25).await;
        server.post_form("/oauth/revoke", &[("token", &token)]).await.ok()
    };
    let (answers, _) =
        tokio::join!(Reply::to(server.request("POST", "/mcp/hosted").bearer_auth(&token).json(&batch)), revoking);
    assert_eq!(answers.ok()[1]["result"]["structuredContent"]["error"]["code"], "invalid_session");
    assert_eq!(alice.waiting().await, json!([]));
}
