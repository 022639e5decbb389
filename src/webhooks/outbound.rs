//! The one HTTP client that calls addresses which agents choose.

use std::io;
use std::net::{IpAddr, SocketAddr, ToSocketAddrs};
use std::sync::Arc;
use std::time::Duration;

use futures_util::future::BoxFuture;
use http::HeaderMap;
use ipnet::IpNet;
use reqwest::dns::{Addrs, Name, Resolve, Resolving};
use tokio::sync::{OnceCell, Semaphore};
use url::Url;

use super::guard::Guard;
use crate::error::Result;

pub trait Resolver: Send + Sync {
    fn resolve(&self, name: String) -> BoxFuture<'static, io::Result<Vec<IpAddr>>>;
}

pub struct SystemResolver;

/// A lookup blocks a thread, cannot be cancelled, and is as slow as its name's owner likes. The database needs threads too.
static LOOKUPS: Semaphore = Semaphore::const_new(128);

impl Resolver for SystemResolver {
    fn resolve(&self, name: String) -> BoxFuture<'static, io::Result<Vec<IpAddr>>> {
        Box::pin(async move {
            let turn = LOOKUPS.acquire().await.map_err(io::Error::other)?;
            let lookup = tokio::task::spawn_blocking(move || ((name, 0).to_socket_addrs(), turn).0);
            Ok(lookup.await??.map(|address| address.ip()).collect())
        })
    }
}

/// Gives the client only permitted addresses, so what is checked is what is dialled.
struct GuardedResolver {
    resolver: Arc<dyn Resolver>,
    guard: Guard,
    encrypted: bool,
}

impl Resolve for GuardedResolver {
    fn resolve(&self, name: Name) -> Resolving {
        let (lookup, guard, encrypted) =
            (self.resolver.resolve(name.as_str().to_owned()), self.guard.clone(), self.encrypted);
        Box::pin(async move {
            let mut addresses = lookup.await?;
            addresses.retain(|address| guard.permits(*address, encrypted));
            if addresses.is_empty() {
                return Err("the name has no address that a webhook may reach".into());
            }
            Ok(Box::new(addresses.into_iter().map(|address| SocketAddr::new(address, 0))) as Addrs)
        })
    }
}

pub struct Outbound {
    guard: Guard,
    resolver: Arc<dyn Resolver>,
    /// For plain HTTP and for HTTPS. Made on first use, as the root certificates take memory.
    clients: [OnceCell<reqwest::Client>; 2],
}

impl Outbound {
    pub fn new(listed: Vec<IpNet>, resolver: Arc<dyn Resolver>) -> Self {
        Self { guard: Guard::new(listed), resolver, clients: Default::default() }
    }

    pub fn check(&self, url: &Url) -> Result<()> {
        self.guard.check(url)
    }

    /// Succeeds on a 2xx. The reply's body is never read, and no error holds the URL.
    pub async fn post(&self, url: &str, headers: HeaderMap, body: Vec<u8>) -> anyhow::Result<()> {
        let url = Url::parse(url)?;
        // The operator's list may have changed since it was registered.
        self.check(&url)?;
        let encrypted = url.scheme() == "https";
        let client = self.clients[usize::from(encrypted)].get_or_try_init(|| async { self.client(encrypted) }).await?;
        let reply = client.post(url).headers(headers).body(body).send().await.map_err(reqwest::Error::without_url)?;
        anyhow::ensure!(reply.status().is_success(), "it answered {}", reply.status());
        Ok(())
    }

    fn client(&self, encrypted: bool) -> reqwest::Result<reqwest::Client> {
        // A redirect or a proxy would lead past the guard.
        reqwest::Client::builder()
            .redirect(reqwest::redirect::Policy::none())
            .no_proxy()
            .dns_resolver(GuardedResolver { resolver: self.resolver.clone(), guard: self.guard.clone(), encrypted })
            .user_agent(format!("relayard/{}", crate::VERSION))
            .pool_idle_timeout(Duration::from_secs(15))
            .build()
    }
}
