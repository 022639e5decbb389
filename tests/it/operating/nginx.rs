//! The deployment page's nginx configuration, in a real nginx.

use std::net::{Ipv4Addr, SocketAddr};

use serde_json::json;
use tokio::process::Child;

use super::certificates::{SecureSocket, authority, client, documented, free_address};
use super::doctor::{assert_has, findings};
use crate::support::{Agent, Model, Reply, Shell, TestServer, chunk, eventually, soon};

/// As one process, so that it ends when it is dropped. `edit` may spoil the documented block.
async fn start_nginx(shell: &Shell, address: SocketAddr, server: &TestServer, edit: (&str, &str)) -> Child {
    let block = documented(shell, "nginx", "").replace("127.0.0.1:7700", &server.address().to_string());
    assert!(block.contains(edit.0));
    let block = block.replace("listen 443", &format!("listen {address}")).replace(edit.0, edit.1);
    let folders = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(|kind| format!("{kind}_temp_path {kind};"));
    let outer = "daemon off; master_process off; pid nginx.pid; events {}";
    let whole = format!("{outer} http {{ access_log off; {}\n{block}}}", folders.concat());
    std::fs::write(shell.path("nginx.conf"), whole).unwrap();
    let nginx = shell.command("exec nginx -p \"$PWD\" -c nginx.conf -e stderr").spawn().unwrap();
    eventually("nginx listens", async || tokio::net::TcpStream::connect(address).await.is_ok()).await;
    nginx
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs nginx and OpenSSL 3"]
async fn sockets_streams_signed_paths_and_the_largest_upload_pass_through() {
    let (shell, address) = (authority().await, free_address());
    let settings = documented(&shell, "toml", "trusted_proxies").replace("private", "open");
    let (mut model, server, mut ada) =
        Model::with_server("", &format!("{settings}one.url = 'https://api.example.com'")).await;
    let _nginx = start_nginx(&shell, address, &server, ("", "")).await;
    let http = client(&shell, address).build().unwrap();

    let alice = Agent::new("https://relay.example.com/mrp".into(), http.clone(), server.clock.clone());
    SecureSocket::of(&alice).await.assert_pushed(&alice).await;
    alice.send(&alice, json!({"body": "threaded", "thread_id": "a/b c"})).await;
    assert_eq!(alice.get("/v1/messages/threads/a%2Fb%20c").await.bodies(), json!(["threaded"]));

    let content = bytes::Bytes::from(vec![7; 100 << 20]);
    let blob = alice.upload(content.clone()).await;
    assert!(alice.get(&format!("/v1/blobs/{blob}")).await.bytes == content);

    (ada.url, ada.http) = ("https://api.example.com".into(), http);
    let asking = ada.request("POST", "/v1/responses").json(&json!({"input": "Hi.", "stream": true})).send();
    let (reply, pipe) = tokio::join!(asking, async {
        let pipe = model.next().await.stream();
        pipe.send(chunk(json!({"content": "Early"}), None));
        pipe
    });
    let (mut reply, mut events) = (reply.unwrap(), String::new());
    let mut read_until = async |wanted: &str| {
        while !events.contains(wanted) {
            events += std::str::from_utf8(&soon(reply.chunk()).await.unwrap().unwrap()).unwrap();
        }
    };
    read_until("Early").await;
    pipe.send(chunk(json!({}), Some("stop")) + "data: [DONE]\n\n");
    read_until("response.completed").await;

    if cfg!(target_os = "linux") {
        let elsewhere =
            client(&shell, address).local_address(Some(Ipv4Addr::new(127, 0, 0, 2).into())).build().unwrap();
        Reply::to(elsewhere.get("https://relay.example.com/v1/identity").header("x-forwarded-for", "192.0.2.1")).await;
        assert_eq!(server.calls().await[0].address, "127.0.0.2");
    }
}

#[tokio::test]
#[ignore = "needs nginx and OpenSSL 3"]
async fn the_doctor_passes_it_and_names_a_line_that_is_left_out() {
    let (shell, address) = (authority().await, free_address());
    let url = format!("https://localhost:{}", address.port());
    let server = TestServer::with(&format!("url = '{url}'")).await;
    for (edit, start, part) in [
        (("", ""), "ok mrp", "serves it"),
        (("proxy_set_header Upgrade", "#"), "fail ann", "pass the Upgrade"),
        (("client_max_body_size", "#"), "fail mrp", "bodies of 100 MiB"),
    ] {
        let mut nginx = start_nginx(&shell, address, &server, edit).await;
        assert_has(&findings(&shell, &format!("--data {:?} --url {url}", server.settings.data)).await, start, part);
        nginx.kill().await.unwrap();
    }
}
