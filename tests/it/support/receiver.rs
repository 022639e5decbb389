use std::net::SocketAddr;

use bytes::Bytes;
use http::{Request, Response};
use http_body_util::{BodyExt, Full};
use hyper::body::Incoming;
use hyper_util::rt::TokioIo;
use serde_json::Value;
use tokio::net::TcpListener;
use tokio::sync::{mpsc, oneshot};

/// Serves `handle` on loopback until the test ends. `None` drops the connection with no reply.
pub async fn serve_http<Answer: Future<Output = Option<Response<Bytes>>> + Send>(
    handle: impl Fn(Request<Bytes>) -> Answer + Clone + Send + 'static,
) -> SocketAddr {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let address = listener.local_addr().unwrap();
    let service = hyper::service::service_fn(move |request: Request<Incoming>| {
        let handle = handle.clone();
        async move {
            let (parts, body) = request.into_parts();
            let request = Request::from_parts(parts, body.collect().await?.to_bytes());
            Ok::<_, Box<dyn std::error::Error + Send + Sync>>(handle(request).await.ok_or("dropped")?.map(Full::new))
        }
    });
    tokio::spawn(async move {
        while let Ok((stream, _)) = listener.accept().await {
            tokio::spawn(
                hyper::server::conn::http1::Builder::new().serve_connection(TokioIo::new(stream), service.clone()),
            );
        }
    });
    address
}

/// A webhook's far end. Each call waits until the test answers it.
pub struct Receiver {
    pub address: SocketAddr,
    calls: mpsc::UnboundedReceiver<Call>,
}

pub struct Call {
    pub request: Request<Bytes>,
    pub json: Value,
    reply: oneshot::Sender<Response<Bytes>>,
}

impl Receiver {
    pub async fn start() -> Self {
        let (sender, calls) = mpsc::unbounded_channel();
        let address = serve_http(move |request| {
            let (reply, answer) = oneshot::channel();
            let _ =
                sender.send(Call { json: serde_json::from_slice(request.body()).unwrap_or_default(), request, reply });
            async { answer.await.ok() }
        });
        Self { address: address.await, calls }
    }

    pub fn url(&self) -> String {
        format!("http://{}/hook", self.address)
    }

    pub async fn next(&mut self) -> Call {
        super::soon(self.calls.recv()).await.unwrap()
    }

    pub fn is_idle(&self) -> bool {
        self.calls.is_empty()
    }
}

impl Call {
    pub fn answer(self, status: u16) -> Value {
        self.answer_with(Response::builder().status(status))
    }

    /// Returns the delivery.
    pub fn answer_with(self, response: http::response::Builder) -> Value {
        let _ = self.reply.send(response.body(Bytes::new()).unwrap());
        self.json
    }
}
