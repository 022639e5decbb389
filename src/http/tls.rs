//! TLS from certificate files, which are read again when they change.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};
use parking_lot::RwLock;
use relayard_client::Timestamp;
use rustls::client::{verify_server_cert_signed_by_trust_anchor, verify_server_name};
use rustls::crypto::aws_lc_rs::default_provider;
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer, ServerName, UnixTime};
use rustls::server::{ClientHello, ParsedCertificate, ResolvesServerCert};
use rustls::sign::CertifiedKey;
use rustls::{CertificateError, RootCertStore, ServerConfig};

use crate::clock::Time;
use crate::relay::Relay;
use crate::settings::Settings;
use crate::trust::read_pem;

const CHECK_EVERY: Duration = Duration::from_secs(5);

/// A certificate and its key, which clients could use now.
#[derive(Clone, Debug)]
pub struct Certificate {
    pair: Arc<CertifiedKey>,
    pub expires_at: Time,
    /// The hosts of the public URLs that it is not for. A proxy in front may have another certificate for those.
    pub lacking: Vec<String>,
}

#[derive(Debug)]
pub struct Tls {
    certificate_file: PathBuf,
    key_file: PathBuf,
    hosts: Vec<String>,
    served: RwLock<Certificate>,
}

/// The verifier looks at the dates first, and its errors hold them. That saves an X.509 parser of our own.
fn verdict_at(certificate: &ParsedCertificate, unix_seconds: u64) -> Option<CertificateError> {
    let time = UnixTime::since_unix_epoch(Duration::from_secs(unix_seconds));
    match verify_server_cert_signed_by_trust_anchor(certificate, &RootCertStore::empty(), &[], time, &[]) {
        Err(rustls::Error::InvalidCertificate(error)) => Some(error),
        _ => None,
    }
}

impl Certificate {
    fn load(certificate_file: &Path, key_file: &Path, hosts: &[String], now: Time) -> Result<Self> {
        let (named, key_named) = (format!("{certificate_file:?} (tls.certificate)"), format!("{key_file:?} (tls.key)"));
        let chain = read_pem(certificate_file).with_context(|| format!("cannot read {named}"))?;
        let key = read_pem(key_file).with_context(|| format!("cannot read {key_named}"))?;
        // The parser's errors can quote a line of the file, so they go no further.
        let chain = CertificateDer::pem_slice_iter(&chain).collect::<Result<Vec<_>, _>>().unwrap_or_default();
        ensure!(!chain.is_empty(), "{named} holds no whole certificate in PEM");
        let key = PrivateKeyDer::from_pem_slice(&key).ok();
        let key = key.with_context(|| format!("{key_named} holds no unencrypted private key in PEM"))?;
        let pair = CertifiedKey::from_der(chain, key, &default_provider()).map_err(|error| match error {
            rustls::Error::InconsistentKeys(_) => {
                anyhow!("{key_named} is not the key of the first certificate in {named}")
            }
            other => anyhow!("cannot use {named} with {key_named}: {other}"),
        })?;

        let own =
            ParsedCertificate::try_from(pair.end_entity_cert()?).with_context(|| format!("cannot use {named}"))?;
        let Some(CertificateError::ExpiredContext { not_after, .. }) = verdict_at(&own, u64::MAX) else {
            bail!("{named} has no valid dates")
        };
        let expires_at = Time(not_after.as_secs() as i64 * 1000);
        ensure!(now <= expires_at, "{named} expired at {}", Timestamp::from(expires_at));
        let is_early =
            matches!(verdict_at(&own, now.unix_seconds() as u64), Some(CertificateError::NotValidYetContext { .. }));
        ensure!(!is_early, "{named} is not valid yet");
        let covers = |host: &str| {
            ServerName::try_from(host.trim_matches(['[', ']']))
                .is_ok_and(|name| verify_server_name(&own, &name).is_ok())
        };
        let lacking = hosts.iter().filter(|host| !covers(host)).cloned().collect();
        Ok(Self { pair: Arc::new(pair), expires_at, lacking })
    }
}

impl ResolvesServerCert for Tls {
    fn resolve(&self, _: ClientHello<'_>) -> Option<Arc<CertifiedKey>> {
        Some(self.served.read().pair.clone())
    }
}

impl Tls {
    /// `None` unless the settings name the files.
    pub fn load(settings: &Settings, now: Time) -> Result<Option<Arc<Self>>> {
        let Some((certificate_file, key_file)) = settings.tls.certificate.clone().zip(settings.tls.key.clone()) else {
            return Ok(None);
        };
        let hosts = settings.base_urls().into_iter().filter_map(|(_, url)| Some(url.host_str()?.to_owned()));
        let hosts = Vec::from_iter(std::collections::BTreeSet::from_iter(hosts));
        let served = RwLock::new(Certificate::load(&certificate_file, &key_file, &hosts, now)?);
        Ok(Some(Arc::new(Self { certificate_file, key_file, hosts, served })))
    }

    pub fn certificate(&self) -> Certificate {
        self.served.read().clone()
    }

    pub(super) fn config(self: Arc<Self>) -> Result<ServerConfig> {
        let builder = ServerConfig::builder_with_provider(default_provider().into());
        let mut config = builder.with_safe_default_protocol_versions()?.with_no_client_auth().with_cert_resolver(self);
        config.alpn_protocols = vec![b"h2".into(), b"http/1.1".into()];
        Ok(config)
    }

    /// Says whether the files held another certificate, which is now served.
    fn reload(&self, now: Time) -> Result<bool> {
        let (old, new) =
            (self.certificate(), Certificate::load(&self.certificate_file, &self.key_file, &self.hosts, now)?);
        if let Some(host) = new.lacking.iter().find(|host| !old.lacking.contains(host)) {
            bail!("{:?} (tls.certificate) is not for {host}", self.certificate_file);
        }
        let is_new = new.pair.cert != old.pair.cert;
        *self.served.write() = new;
        Ok(is_new)
    }

    /// Looks at the files until the server stops. Polling also sees a link that is pointed elsewhere, as certbot's is.
    pub fn watch(self: Arc<Self>, relay: Arc<Relay>) -> impl Future<Output = ()> {
        for host in self.certificate().lacking {
            tracing::warn!(host, "the certificate is not for this host");
        }
        let all = relay.metrics.catalog();
        let expiry = all.gauge("tls_expiry_time_seconds", "When the certificate that is served expires.");
        let refused = all.gauge("tls_files_refused", "Whether the certificate's files are now unusable.");
        let mut next_look = relay.clock.now() + CHECK_EVERY;
        expiry.set(self.certificate().expires_at.unix_seconds());
        async move {
            let mut last_fault = None;
            while relay.stopping.run_until_cancelled(relay.clock.sleep_until(next_look)).await.is_some() {
                let (tls, now) = (self.clone(), relay.clock.now());
                next_look = now + CHECK_EVERY;
                let Ok(outcome) = tokio::task::spawn_blocking(move || tls.reload(now)).await else { return };
                let expires_at = self.certificate().expires_at;
                let fault = outcome.as_ref().err().map(|error| format!("{error:#}"));
                match (&outcome, &fault) {
                    (Ok(true), _) => {
                        tracing::info!(expires_at = %Timestamp::from(expires_at), "serving a new certificate")
                    }
                    (_, Some(error)) if fault != last_fault => tracing::error!(%error, "keeping the old certificate"),
                    _ => {}
                }
                expiry.set(expires_at.unix_seconds());
                refused.set(fault.is_some().into());
                last_fault = fault;
            }
        }
    }
}
