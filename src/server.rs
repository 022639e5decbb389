//! Puts the parts together, and takes them apart again.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;

use crate::admin::Admin;
use crate::ann::Ann;
use crate::blobs::Objects;
use crate::data_dir::DataDir;
use crate::error::Result;
use crate::http::{self, Contract, Listener, Mount, Site, Tls};
pub use crate::http::{BodyRule, Operation};
use crate::mrp::Mrp;
use crate::one::One;
use crate::relay::{Environment, Relay};
use crate::settings::Settings;
use crate::store::{Database, Postgres};
use crate::{housekeeping, nodes, oversight, resident, webhooks};

/// How long requests under way get to finish.
const GRACE: Duration = Duration::from_secs(10);

/// The generated route tables, by the name of their spec.
pub fn route_tables() -> [(&'static str, &'static [Operation]); 4] {
    [("mrp", Mrp::operations()), ("ann", Ann::operations()), ("one", One::operations()), ("admin", Admin::operations())]
}

pub struct Server {
    relay: Arc<Relay>,
    public: Listener,
    admin: Listener,
    _data: DataDir,
}

impl Server {
    /// Opens the public port last, so that whoever can connect finds all else ready.
    pub async fn start(settings: &Settings, environment: Environment) -> anyhow::Result<Self> {
        let tls = Tls::load(settings, environment.clock.now())?;
        let data = DataDir::open(&settings.data)?;
        let database = match &settings.database {
            Some(url) => Database::Postgres(Postgres::at(url)?),
            None => Database::Sqlite(data.database()),
        };
        let objects = settings.blobs.as_deref().map_or_else(|| Objects::in_own_folder(&data.blobs()), Objects::at)?;
        let relay = Relay::open(settings, database, objects, environment).await;
        let relay = relay.with_context(|| format!("cannot start on {:?}", settings.data))?;

        let admin =
            Mount::new("", None, None, Admin::new(relay.clone(), &data.token("admin")?, &data.token("metrics")?));
        let admin = Listener::bind(settings.admin_listen, Site::new(settings, &relay, vec![admin]), None)
            .with_context(|| format!("cannot listen on {} (--admin-listen)", settings.admin_listen))?;
        data.record_admin_url(&admin.base_url::<Admin>().unwrap_or_default())?;

        let (url, Settings { mrp, ann, one, .. }) = (settings.url.as_ref(), settings);
        let mounts = [
            mrp.enabled.then(|| Mount::new("/mrp", url, mrp.url.as_ref(), Mrp::new(relay.clone()))),
            ann.enabled.then(|| Mount::new("", url, ann.url.as_ref(), Ann::new(relay.clone(), settings))),
            one.enabled.then(|| Mount::new("/one", url, one.url.as_ref(), One::new(relay.clone(), settings))),
        ];
        let mounts = mounts.into_iter().flatten().collect();
        let public = Listener::bind(settings.listen, Site::new(settings, &relay, mounts), tls.clone())
            .with_context(|| format!("cannot listen on {} (--listen)", settings.listen))?;

        relay
            .tasks
            .spawn(relay.stopping.clone().run_until_cancelled_owned(http::keep_descriptors_free(public.address())));
        relay.tasks.spawn(nodes::run(relay.clone()));
        relay.tasks.spawn(housekeeping::run(relay.clone()));
        relay.tasks.spawn(webhooks::run(relay.clone(), crate::mrp::render_delivery));
        relay.tasks.spawn(resident::run(relay.clone()));
        relay.tasks.spawn(oversight::pauses::follow(relay.clone()));
        if let Some(tls) = tls {
            relay.tasks.spawn(tls.watch(relay.clone()));
        }
        Ok(Self { relay, public, admin, _data: data })
    }

    pub fn address(&self) -> SocketAddr {
        self.public.address()
    }

    pub fn is_private(&self) -> bool {
        self.relay.is_private
    }

    pub fn resident(&self) -> Option<resident::Addresses> {
        self.relay.resident_addresses()
    }

    pub fn mrp_url(&self) -> Option<String> {
        self.public.base_url::<Mrp>()
    }

    pub fn ann_url(&self) -> Option<String> {
        self.public.base_url::<Ann>()
    }

    pub fn one_url(&self) -> Option<String> {
        self.public.base_url::<One>()
    }

    pub fn admin_url(&self) -> String {
        self.admin.base_url::<Admin>().unwrap_or_default()
    }

    /// Ends waits and sockets, lets other requests finish, and saves what is only in memory.
    pub async fn stop(self) -> Result<()> {
        let relay = self.relay;
        relay.stopping.cancel();
        relay.tasks.close();
        let drained = async {
            tokio::join!(self.public.close(), self.admin.close());
            relay.tasks.wait().await;
        };
        if relay.clock.within(GRACE, drained).await.is_none() {
            tracing::warn!("some requests did not finish in time, and were cut off");
        }
        let (saved, logged) = tokio::join!(housekeeping::save(&relay), relay.call_log.save());
        saved.and(logged)
    }
}
