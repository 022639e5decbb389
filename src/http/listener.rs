//! Dropshot, as a carrier. Its router cannot hold MRP's paths, or word a 404 or a 405 as a contract does, so one
//! catch-all endpoint per method hands every request to the site.

use std::net::SocketAddr;
use std::sync::Arc;

use anyhow::Result;
use dropshot::{
    ApiDescription, ApiEndpoint, ApiEndpointVersions, CompressionConfig, ConfigDropshot, ConfigTls, HandlerTaskMode,
    HttpError, HttpServer, Path, RawRequest, RequestContext, ServerBuilder,
};

use super::{Contract, Response, Site, Tls, tcp};

/// Dropshot itself answers any other.
const METHODS: &str = "GET HEAD POST PUT PATCH DELETE OPTIONS TRACE CONNECT QUERY SEARCH PURGE LINK UNLINK \
    COPY MOVE LOCK UNLOCK MKCOL PROPFIND PROPPATCH REPORT";

pub struct Listener(HttpServer<Site>);

/// Dropshot wants the wildcard declared. Routing uses the raw path, in which `%2F` is still one segment.
#[derive(serde::Deserialize, schemars::JsonSchema)]
struct AnyPath {
    #[serde(rename = "path")]
    _segments: Vec<String>,
}

/// Dropshot's copies of the request go at once. They would be most of what a waiting poll costs.
fn catch_all(
    context: RequestContext<Site>,
    _: Path<AnyPath>,
    request: RawRequest,
) -> impl Future<Output = Result<Response, HttpError>> {
    let ends = (context.server.local_addr, context.request.remote_addr());
    let (server, request) = (context.server, Box::new(request.into_inner()));
    let serve = move |request_id| async move { Ok(server.private.serve(*request, ends, request_id).await) };
    crate::logging::for_request(context.request_id, serve)
}

impl Listener {
    pub fn bind(address: SocketAddr, site: Site, tls: Option<Arc<Tls>>) -> Result<Self> {
        let mut api = ApiDescription::new();
        for method in METHODS.split_whitespace() {
            let endpoint = ApiEndpoint::new(
                method.to_owned(),
                catch_all,
                method.parse()?,
                "application/json",
                "/{path:.*}",
                ApiEndpointVersions::All,
            );
            api.register(endpoint.visible(false))?;
        }
        let config = ConfigDropshot {
            bind_address: address,
            // A disconnect ends a wait. Queued writes go on by themselves.
            default_handler_task_mode: HandlerTaskMode::CancelOnDisconnect,
            compression: CompressionConfig::None,
            ..ConfigDropshot::default()
        };
        // Dropshot's log would hold every URL.
        let silent = slog::Logger::root(slog::Discard, slog::o!());
        let tls = tls.map(Tls::config).transpose()?.map(ConfigTls::Dynamic);
        let starter = ServerBuilder::new(api, site, silent).config(config).tls(tls).build_starter();
        let server = starter.map_err(|error| anyhow::anyhow!("{}", anyhow::Error::from(error).root_cause()))?.start();
        if let Err(error) = tcp::tune(server.local_addr()) {
            tracing::warn!(%error, "cannot set TCP_NODELAY, so small frames may be delayed");
        }
        Ok(Self(server))
    }

    pub fn address(&self) -> SocketAddr {
        self.0.local_addr()
    }

    /// Where the site serves this contract, if it does.
    pub fn base_url<C: Contract>(&self) -> Option<String> {
        self.0.app_private().base_url(C::NAME, self.address())
    }

    /// Stops accepting, and waits for the requests under way.
    pub async fn close(self) {
        if let Err(error) = self.0.close().await {
            tracing::warn!(error, "a listener did not close cleanly");
        }
    }
}
