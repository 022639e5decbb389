//! The receiver that the server posts mail to.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::Result;
use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use http_body_util::BodyExt;
use hyper::body::Incoming;
use hyper::{Method, Request, Response};
use hyper_util::rt::TokioIo;
use serde_json::{Value, json};
use tokio::net::TcpListener;

use super::cast::Cast;
use crate::clients::exchange;
use crate::history::{Event, Via};
use crate::mark::{Mark, Role};

/// Returns the task that receives. It turns down its first message, so that every run holds a retry.
pub async fn register(cast: Arc<Cast>) -> Result<impl Future<Output = ()>> {
    let listener = TcpListener::bind("127.0.0.1:0").await?;
    let secret = BASE64_URL_SAFE_NO_PAD.encode(rand::random::<[u8; 32]>());
    let webhook = json!({"url": format!("http://{}/", listener.local_addr()?), "secret": secret});
    let agent = &cast.agents[&Role::Webhook];
    exchange(agent.signed(Method::PUT, &format!("/v1/agents/{}/webhook", agent.key()), webhook.to_string())).await?;

    let is_first = Arc::new(AtomicBool::new(true));
    let service = hyper::service::service_fn(move |request| take(request, cast.clone(), is_first.clone()));
    Ok(async move {
        while let Ok((stream, _)) = listener.accept().await {
            let server = hyper::server::conn::http1::Builder::new();
            tokio::spawn(server.serve_connection(TokioIo::new(stream), service.clone()));
        }
    })
}

async fn take(request: Request<Incoming>, cast: Arc<Cast>, is_first: Arc<AtomicBool>) -> Result<Response<String>> {
    let body = request.into_body().collect().await?.to_bytes();
    let status = if is_first.swap(false, Ordering::Relaxed) {
        cast.record(Event::Deferred { mark: Mark::all_in(&body).into_iter().find(|mark| mark.author != Role::Blob) });
        500
    } else {
        cast.see(&serde_json::from_slice::<Value>(&body)?["message"], Role::Webhook, Via::Delivery);
        200
    };
    Ok(Response::builder().status(status).body(String::new())?)
}
