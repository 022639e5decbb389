//! The settings of TLS on the public listener.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use confique::Config;

#[derive(Clone, Debug, Config)]
#[config(layer_attr(serde(deny_unknown_fields)))]
pub struct Tls {
    /// A PEM file of the server's certificate, then the rest of its chain. It is read again when it changes.
    #[config(env = "RELAYARD_TLS_CERTIFICATE")]
    pub certificate: Option<PathBuf>,
    /// A PEM file of its private key.
    #[config(env = "RELAYARD_TLS_KEY")]
    pub key: Option<PathBuf>,
}

impl Tls {
    pub fn is_on(&self) -> bool {
        self.certificate.is_some()
    }

    pub(super) fn check(&self, settings: &super::Settings) -> Result<()> {
        ensure!(self.certificate.is_some() == self.key.is_some(), "tls.certificate and tls.key go together");
        ensure!(
            !self.is_on() || settings.base_urls().iter().all(|(_, url)| url.scheme() == "https"),
            "with TLS, --url and any contract's own url must be like https://relay.example.com"
        );
        Ok(())
    }
}
