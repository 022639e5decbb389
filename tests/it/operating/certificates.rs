//! A certificate authority for the tests, made with OpenSSL, and clients that trust it alone.

use std::net::SocketAddr;

use serde_json::{Value, json};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::protocol::Role;

use crate::documents::code_block;
use crate::support::{Agent, Shell, TestSocket, soon};

/// For a server whose URL must be known before it starts, and for nginx, which cannot choose a port and tell us.
pub fn free_address() -> SocketAddr {
    std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap()
}

pub const HOSTS: [&str; 5] =
    ["relay.example.com", "agents.example.com", "mrp.example.com", "api.example.com", "localhost"];
pub const EC: &str = "ec -pkeyopt ec_paramgen_curve:P-256";

/// A shell whose folder holds `ca.pem`, and the files that the docs name.
pub async fn authority() -> Shell {
    let shell = Shell::new().with("SSL_CERT_FILE", "ca.pem");
    shell.ok(&format!("openssl req -x509 -newkey {EC} -nodes -subj /CN=authority -keyout ca.key -out ca.pem")).await;
    issue(&shell, "first", EC, 30, &HOSTS).await;
    shell.ok("ln -s first.pem fullchain.pem; ln -s first.key privkey.pem").await;
    shell
}

/// Writes NAME.pem and NAME.key.
pub async fn issue(shell: &Shell, name: &str, key: &str, days: u32, hosts: &[&str]) {
    let names = Vec::from_iter(hosts.iter().map(|host| format!("DNS:{host}"))).join(",");
    let script = format!(
        "openssl req -x509 -CA ca.pem -CAkey ca.key -newkey {key} -nodes -subj /CN={name} -days {days} \
         -addext subjectAltName={names} -addext basicConstraints=CA:FALSE -keyout {name}.key -out {name}.pem"
    );
    shell.ok(&script).await;
}

/// A block of the deployment page, with its files in the shell's folder.
pub fn documented(shell: &Shell, language: &str, containing: &str) -> String {
    code_block("docs/deployment.md", language, containing).replace("/etc/relayard/", shell.path("").to_str().unwrap())
}

/// It finds every one of the hosts at `address`, and makes a new connection for each request.
pub fn client(shell: &Shell, address: SocketAddr) -> reqwest::ClientBuilder {
    let authority = reqwest::Certificate::from_pem(&std::fs::read(shell.path("ca.pem")).unwrap()).unwrap();
    let builder =
        reqwest::Client::builder().http1_only().no_proxy().tls_certs_only([authority]).pool_max_idle_per_host(0);
    HOSTS.into_iter().fold(builder, |builder, host| builder.resolve(host, address))
}

pub struct SecureSocket(WebSocketStream<reqwest::Upgraded>);

impl SecureSocket {
    pub async fn of(agent: &Agent) -> Self {
        let request = agent.unsigned("GET", "/v1/ws").header("connection", "upgrade").header("upgrade", "websocket");
        let request =
            request.header("sec-websocket-version", "13").header("sec-websocket-key", "AAAAAAAAAAAAAAAAAAAAAA==");
        let connection = request.send().await.unwrap().upgrade().await.unwrap();
        let mut socket = Self(WebSocketStream::from_raw_socket(connection, Role::Client, None).await);
        futures_util::SinkExt::send(&mut socket.0, TestSocket::auth_frame(agent).to_string().into()).await.unwrap();
        assert_eq!(socket.next().await["status"], "ok");
        socket
    }

    async fn next(&mut self) -> Value {
        let frame = soon(futures_util::StreamExt::next(&mut self.0)).await.unwrap().unwrap();
        serde_json::from_str(frame.to_text().unwrap()).unwrap()
    }

    pub async fn assert_pushed(&mut self, agent: &Agent) {
        let id = agent.send(agent, json!({"body": 1})).await;
        assert!(self.next().await.to_string().contains(&id));
    }
}
