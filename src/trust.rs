//! Whom this server trusts, as a TLS client.

use std::path::Path;

use anyhow::{Context, Result};
use rustls::pki_types::CertificateDer;
use rustls::pki_types::pem::PemObject;
use rustls::{ClientConfig, RootCertStore};
use rustls_platform_verifier::ConfigVerifierExt;

/// Without byte order marks, of which a chain may have one for each file that it was joined from.
pub fn read_pem(file: &Path) -> std::io::Result<Vec<u8>> {
    Ok(String::from_utf8_lossy(&std::fs::read(file)?).replace('\u{feff}', "").into_bytes())
}

fn trusting(roots: RootCertStore) -> ClientConfig {
    let builder = ClientConfig::builder_with_provider(rustls::crypto::aws_lc_rs::default_provider().into());
    builder
        .with_safe_default_protocol_versions()
        .expect("the provider has them")
        .with_root_certificates(roots)
        .with_no_client_auth()
}

/// The authorities in this PEM file, or else the system's.
pub fn verifying(file: Option<&Path>) -> Result<ClientConfig> {
    let Some(file) = file else {
        return ClientConfig::with_platform_verifier().context("cannot load the system's certificates");
    };
    let mut roots = RootCertStore::empty();
    for certificate in CertificateDer::pem_slice_iter(&read_pem(file).with_context(|| format!("cannot read {file:?}"))?)
    {
        roots.add(certificate?)?;
    }
    Ok(trusting(roots))
}

/// For a client that will speak no TLS, and so need not load any certificates.
pub fn nobody() -> ClientConfig {
    trusting(RootCertStore::empty())
}
