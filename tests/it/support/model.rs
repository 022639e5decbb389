//! A model server that says what a test tells it to, and the callers of One.

use std::convert::Infallible;

use bytes::Bytes;
use http::{Request, Response};
use http_body::Frame;
use http_body_util::{BodyExt, StreamBody};
use hyper::body::Incoming;
use hyper_util::rt::TokioIo;
use relayard_client::admin::types::NewCredential;
use serde_json::{Value, json};
use tokio::sync::{mpsc, oneshot};
use tokio_tungstenite::tungstenite::client::IntoClientRequest;

use super::{Reply, TestServer, TestSocket, soon};

pub struct Model {
    pub url: String,
    calls: mpsc::UnboundedReceiver<ModelCall>,
}

pub struct ModelCall {
    pub request: Request<()>,
    pub json: Value,
    reply: oneshot::Sender<Response<mpsc::UnboundedReceiver<Bytes>>>,
}

/// A reply's body, which ends when this is dropped.
pub struct Pipe(mpsc::UnboundedSender<Bytes>);

impl Model {
    pub async fn start() -> Self {
        let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
        let (url, (sender, calls)) =
            (format!("http://{}/v1", listener.local_addr().unwrap()), mpsc::unbounded_channel());
        let service = hyper::service::service_fn(move |request: Request<Incoming>| {
            let sender = sender.clone();
            async move {
                let ((parts, body), (reply, answer)) = (request.into_parts(), oneshot::channel());
                let json = serde_json::from_slice(&body.collect().await?.to_bytes())?;
                let _ = sender.send(ModelCall { request: Request::from_parts(parts, ()), json, reply });
                let body = |mut chunks: mpsc::UnboundedReceiver<Bytes>| {
                    let frame = |chunk| Ok::<_, Infallible>(Frame::data(chunk));
                    StreamBody::new(futures_util::stream::poll_fn(move |waker| {
                        chunks.poll_recv(waker).map(|chunk| chunk.map(frame))
                    }))
                };
                Ok::<_, Box<dyn std::error::Error + Send + Sync>>(answer.await?.map(body))
            }
        });
        tokio::spawn(async move {
            while let Ok((stream, _)) = listener.accept().await {
                stream.set_nodelay(true).unwrap();
                tokio::spawn(
                    hyper::server::conn::http1::Builder::new().serve_connection(TokioIo::new(stream), service.clone()),
                );
            }
        });
        Self { url, calls }
    }

    /// A server with this model behind it, and a caller. `provider` is further fields of its entry.
    pub async fn with_server(provider: &str, settings: &str) -> (Self, TestServer, Caller) {
        let model = Self::start().await;
        let server = TestServer::with(&format!(
            "{settings}\n[[one.providers]]\nurl = '{}'\nmodel = 'tiny'\n{provider}",
            model.url
        ))
        .await;
        let caller = server.caller(json!({"principal": "ada"})).await;
        (model, server, caller)
    }

    pub async fn next(&mut self) -> ModelCall {
        soon(self.calls.recv()).await.unwrap()
    }

    pub fn is_idle(&self) -> bool {
        self.calls.is_empty()
    }

    /// Answers the call that `work` makes with `message`, and returns what the model was asked too.
    pub async fn during<T>(&mut self, message: Value, work: impl Future<Output = T>) -> (T, Value) {
        tokio::join!(work, async { self.next().await.say(message) })
    }

    pub async fn saying<T>(&mut self, text: &str, work: impl Future<Output = T>) -> (T, Value) {
        self.during(json!({"content": text}), work).await
    }
}

pub fn chunk(delta: Value, finish_reason: Option<&str>) -> String {
    format!("data: {}\n\n", json!({"choices": [{"delta": delta, "finish_reason": finish_reason}]}))
}

impl ModelCall {
    pub fn open(self, status: u16, media_type: &str) -> Pipe {
        let (pipe, chunks) = mpsc::unbounded_channel();
        let _ = self
            .reply
            .send(Response::builder().status(status).header("content-type", media_type).body(chunks).unwrap());
        Pipe(pipe)
    }

    pub fn stream(self) -> Pipe {
        self.open(200, "text/event-stream")
    }

    /// Returns the request.
    pub fn reply(self, status: u16, body: Value) -> Value {
        let request = self.json.clone();
        self.open(status, "application/json").send(body.to_string());
        request
    }

    /// In the form that was asked for.
    pub fn say(self, message: Value) -> Value {
        let (request, usage) = (self.json.clone(), json!({"prompt_tokens": 70, "completion_tokens": 30}));
        if request["stream"] != true {
            return self
                .reply(200, json!({"choices": [{"message": message, "finish_reason": "stop"}], "usage": usage}));
        }
        self.stream().send(format!(
            "{}data: {}\n\ndata: [DONE]\n\n",
            chunk(message, Some("stop")),
            json!({"usage": usage})
        ));
        request
    }
}

impl Pipe {
    pub fn send(&self, bytes: impl Into<Bytes>) {
        let _ = self.0.send(bytes.into());
    }

    pub async fn closed(&self) {
        soon(self.0.closed()).await;
    }
}

#[derive(Clone)]
pub struct Caller {
    pub id: i64,
    pub token: String,
    pub url: String,
    pub http: reqwest::Client,
}

impl TestServer {
    pub async fn caller(&self, credential: Value) -> Caller {
        let body: NewCredential = serde_json::from_value(credential).unwrap();
        let issued = self.admin().create_credential().body(body).send().await.unwrap().into_inner();
        let url = format!("http://{}/one", self.address());
        Caller { id: issued.credential.id, token: issued.token.unwrap_or_default(), url, http: self.http.clone() }
    }
}

impl Caller {
    pub fn with_token(&self, token: &str) -> Self {
        Self { token: token.into(), ..self.clone() }
    }

    pub fn request(&self, method: &str, path: &str) -> reqwest::RequestBuilder {
        self.http.request(method.parse().unwrap(), format!("{}{path}", self.url)).bearer_auth(&self.token)
    }

    pub async fn call(&self, method: &str, path: &str) -> Reply {
        Reply::to(self.request(method, path)).await
    }

    pub async fn post(&self, path: &str, body: Value) -> Reply {
        Reply::to(self.request("POST", path).json(&body)).await
    }

    pub async fn respond(&self, body: Value) -> Reply {
        self.post("/v1/responses", body).await
    }

    pub async fn converse(&self, body: Value) -> Reply {
        self.post("/v1/sarah/responses", body).await
    }

    /// The JSON-RPC answer.
    pub async fn tool(&self, name: &str, arguments: Value) -> Value {
        self.post("/mcp", json!({"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {"name": name, "arguments": arguments}})).await.ok()
    }

    /// Or the status that refused it.
    pub async fn socket(&self) -> Result<TestSocket, u16> {
        let url: url::Url = format!("{}/v1/responses", self.url.replace("http", "ws")).parse().unwrap();
        let stream = tokio::net::TcpStream::connect(&*url.socket_addrs(|| None).unwrap()).await.unwrap();
        let mut request = url.as_str().into_client_request().unwrap();
        request.headers_mut().insert("authorization", format!("Bearer {}", self.token).parse().unwrap());
        match tokio_tungstenite::client_async(request, stream).await {
            Ok((socket, _)) => Ok(TestSocket(socket)),
            Err(tokio_tungstenite::tungstenite::Error::Http(reply)) => Err(reply.status().as_u16()),
            Err(other) => panic!("{other}"),
        }
    }
}

impl Reply {
    /// One's status, code and `param`.
    pub fn fault(&self) -> (u16, &str, &str) {
        let text = |name: &str| self.json["error"][name].as_str().unwrap_or_default();
        (self.status, text("code"), text("param"))
    }
}
