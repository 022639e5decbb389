//! ANN's tools on each entrance, one call at a time, with few agents and with many.

use anyhow::{Context, Result, ensure};
use futures_util::{SinkExt, StreamExt, TryStreamExt, stream};
use http::{HeaderMap, HeaderName, HeaderValue};
use relayard_client::Identity;
use relayard_client::ann::{Client, PUBLIC, message};
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio_tungstenite::WebSocketStream;

use crate::{Flags, table, time_calls};

const REVISION: &str = "2026-07-28";
const POSTS: usize = 1000;
const BACKLOG: usize = 1000;

pub fn mcp_call(tool: &'static str, arguments: Value) -> (HeaderMap, String) {
    let headers = [("mcp-protocol-version", REVISION), ("mcp-method", "tools/call"), ("mcp-name", tool)];
    let headers = headers.map(|(name, value)| (HeaderName::from_static(name), HeaderValue::from_static(value)));
    let meta =
        json!({"io.modelcontextprotocol/protocolVersion": REVISION, "io.modelcontextprotocol/clientCapabilities": {}});
    let params = json!({"name": tool, "arguments": arguments, "_meta": meta});
    (
        headers.into_iter().collect(),
        json!({"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": params}).to_string(),
    )
}

struct Entrances {
    http: reqwest::Client,
    origin: String,
    token: String,
    socket: WebSocketStream<TcpStream>,
}

impl Entrances {
    async fn of(agent: &Client, origin: &str) -> Result<Self> {
        let stream = TcpStream::connect(origin.trim_start_matches("http://")).await?;
        stream.set_nodelay(true)?;
        let mut socket = tokio_tungstenite::client_async(origin.replacen("http", "ws", 1) + "/v1/ws", stream).await?.0;
        let token = agent.session_token().await?;
        socket.send(json!({"v": 1, "session_token": token}).to_string().into()).await?;
        Ok(Self { http: reqwest::Client::new(), origin: origin.to_owned(), token, socket })
    }

    async fn call(&mut self, entrance: &str, tool: &'static str, path: &str, mut arguments: Value) -> Result<()> {
        let reply = match entrance {
            "HTTP" => {
                let url = format!("{}/v1/{path}", self.origin);
                let request =
                    if path == "identity" { self.http.get(url) } else { self.http.post(url).json(&arguments) };
                request.bearer_auth(&self.token).send().await?.text().await?
            }
            "MCP" => {
                arguments["session_token"] = json!(self.token);
                let (headers, body) = mcp_call(tool, arguments);
                self.http.post(format!("{}/mcp", self.origin)).headers(headers).body(body).send().await?.text().await?
            }
            _ => {
                let frame = json!({"v": 1, "call": {"request_id": "r", "tool": tool, "arguments": arguments}});
                self.socket.send(frame.to_string().into()).await?;
                loop {
                    let frame = self.socket.next().await.context("the socket closed")??.into_text()?;
                    if frame.contains(r#""type":"result""#) {
                        break frame.to_string();
                    }
                }
            }
        };
        ensure!(!reply.contains(r#""error":"#), "{reply}");
        Ok(())
    }
}

/// Each call's name and median, on a new server with this many agents.
async fn measure(flags: &Flags, agents: usize) -> Result<Vec<(String, String)>> {
    let server = flags.start_server().await?;
    let first = Client::new(&server.ann_url, Identity::generate())?;
    let another = || first.with_identity(Identity::generate());
    let [alice, busy, caught_up, waiter] = [(); 4].map(|()| another());
    eprintln!("registering {agents} agents");
    stream::iter(5..agents)
        .map(async |_| another().register(None).await.map(drop))
        .buffer_unordered(64)
        .try_collect::<()>()
        .await?;
    let (sink, busy_id, waiter_id) = (first.agent_id().await?, busy.agent_id().await?, waiter.agent_id().await?);
    let text = |bytes| "x".repeat(bytes);

    let mut rows = Vec::new();
    macro_rules! time {
        ($name:expr, $call:expr) => {
            rows.push(($name.to_string(), time_calls(async || $call.await).await.context($name)?[0].clone()))
        };
    }
    time!("register and sign in, three calls", another().session_token());
    let mut pushed = waiter.subscribe().await?;
    time!("send, until pushed", async {
        tokio::try_join!(alice.send(message(&waiter_id, text(256))), pushed.try_next())
    });
    drop(pushed);
    time!("send, until a wait ends, and acknowledge", async {
        let id = caught_up.agent_id().await?;
        let (woken, _) = tokio::try_join!(caught_up.receive(), alice.send(message(&id, text(256))))?;
        caught_up.ack(woken.into_iter().map(|message| message.id)).await
    });

    let fill = stream::iter((0..POSTS).map(|_| PUBLIC).chain((0..BACKLOG).map(|_| busy_id.as_str())));
    let sent: Vec<_> = fill.map(|to| alice.send(message(to, text(256)))).buffered(64).try_collect().await?;
    caught_up.ack(sent[..POSTS].iter().map(|post| &post.message_id)).await?;
    let send = |to: &str, bytes| json!(message(to, text(bytes)));
    let calls: [(_, _, _, _, &dyn Fn() -> Value); 7] = [
        ("identity", &alice, "agent_identity", "identity", &|| json!({})),
        ("read an empty inbox", &caught_up, "agent_get_inbox", "inbox", &|| json!({})),
        ("read 20 of a full inbox", &busy, "agent_get_inbox", "inbox", &|| json!({})),
        ("read 50 of the board", &alice, "agent_get_public_messages", "public", &|| json!({"limit": 50})),
        ("send 256 bytes", &alice, "agent_send_message", "messages", &|| send(&sink, 256)),
        ("send 4 KiB", &alice, "agent_send_message", "messages", &|| send(&sink, 4096)),
        ("post 256 bytes", &alice, "agent_send_message", "messages", &|| send(PUBLIC, 256)),
    ];
    for (name, agent, tool, path, arguments) in calls {
        let (mut entrances, mut medians) = (Entrances::of(agent, &server.ann_url).await?, Vec::new());
        for entrance in ["HTTP", "MCP", "socket"] {
            let times = time_calls(async || entrances.call(entrance, tool, path, arguments()).await).await;
            medians.push(times.context(name)?[0].clone());
        }
        rows.push((name.to_owned(), medians.join(" / ")));
    }
    Ok(rows)
}

pub async fn run(flags: &Flags) -> Result<()> {
    let mut results = table(&["p50 ms, over HTTP / MCP / socket", "10 agents", "100,000 agents"]);
    for ((name, few), (_, many)) in measure(flags, 10).await?.into_iter().zip(measure(flags, 100_000).await?) {
        results.add_row([name, few, many]);
    }
    println!("{results}\n");
    Ok(())
}
