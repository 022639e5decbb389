//! The HTTP client for a model server. It is hyper's own, since every turn pays for it, and it follows no redirect,
//! which would carry the key elsewhere.

use std::time::Duration;

use bytes::Bytes;
use http::{HeaderMap, Request, Uri};
use http_body_util::Full;
use hyper_rustls::HttpsConnector;
use hyper_util::client::legacy::connect::HttpConnector;
use hyper_util::client::legacy::connect::proxy::Tunnel;
use hyper_util::client::legacy::{self, ResponseFuture};
use hyper_util::client::proxy::matcher::Matcher;
use hyper_util::rt::{TokioExecutor, TokioIo, TokioTimer};
use tokio::net::TcpStream;
use tower::util::BoxCloneSyncService;
use tower::{BoxError, ServiceExt};

use crate::trust;

type Dialler = BoxCloneSyncService<Uri, TokioIo<TcpStream>, BoxError>;

pub struct Client(legacy::Client<HttpsConnector<Dialler>, Full<Bytes>>);

/// HTTPS goes through the proxy that the environment names for it.
pub fn for_url(url: &Uri) -> anyhow::Result<Client> {
    let (mut direct, is_encrypted) = (HttpConnector::new(), url.scheme_str() == Some("https"));
    direct.enforce_http(false);
    direct.set_nodelay(true);
    direct.set_connect_timeout(Some(Duration::from_secs(10)));
    direct.set_keepalive(Some(Duration::from_secs(15)));
    let dialler = match Matcher::from_env().intercept(url).filter(|_| is_encrypted) {
        Some(proxy) => {
            let tunnel = proxy
                .basic_auth()
                .cloned()
                .into_iter()
                .fold(Tunnel::new(proxy.uri().clone(), direct), Tunnel::with_auth);
            Dialler::new(tunnel.map_err(BoxError::from))
        }
        None => Dialler::new(direct.map_err(BoxError::from)),
    };
    let tls = if is_encrypted { trust::verifying(None)? } else { trust::nobody() };
    Ok(Client(legacy::Client::builder(TokioExecutor::new()).pool_timer(TokioTimer::new()).build((dialler, tls).into())))
}

impl Client {
    pub fn post(&self, url: &Uri, headers: &HeaderMap, body: Vec<u8>) -> ResponseFuture {
        let mut request = Request::new(Full::from(body));
        (*request.method_mut(), *request.uri_mut(), *request.headers_mut()) =
            (http::Method::POST, url.clone(), headers.clone());
        self.0.request(request)
    }
}
