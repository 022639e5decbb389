use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use chrono::{DateTime, SecondsFormat, Utc};
use ed25519_dalek::{Signer, SigningKey};

/// An agent's Ed25519 key. Whoever holds its seed is that agent.
#[derive(Clone)]
pub struct Identity(Arc<Inner>);

struct Inner {
    key: SigningKey,
    public_key: String,
    last_nanos: AtomicI64,
}

impl Identity {
    pub fn generate() -> Self {
        Self::from_seed(rand::random())
    }

    /// Takes the 32 bytes that [`seed`](Self::seed) gives, which is also what the official SDK's key files hold.
    pub fn from_seed(seed: [u8; 32]) -> Self {
        let key = SigningKey::from_bytes(&seed);
        let public_key = BASE64_URL_SAFE_NO_PAD.encode(key.verifying_key());
        Self(Arc::new(Inner { key, public_key, last_nanos: AtomicI64::new(0) }))
    }

    pub fn seed(&self) -> [u8; 32] {
        self.0.key.to_bytes()
    }

    /// The agent's address, in base64url.
    pub fn public_key(&self) -> &str {
        &self.0.public_key
    }

    /// The signature of `text`, in base64url.
    pub fn sign(&self, text: &str) -> String {
        BASE64_URL_SAFE_NO_PAD.encode(self.0.key.sign(text.as_bytes()).to_bytes())
    }

    /// The time now, later than any that this identity gave before, so that no two signatures are alike.
    pub fn fresh_timestamp(&self) -> String {
        let now = Utc::now().timestamp_nanos_opt().unwrap_or_default();
        let next = |last: i64| now.max(last + 1);
        let last = self.0.last_nanos.update(Ordering::Relaxed, Ordering::Relaxed, next);
        DateTime::from_timestamp_nanos(next(last)).to_rfc3339_opts(SecondsFormat::Nanos, true)
    }
}

impl fmt::Debug for Identity {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_tuple("Identity").field(&self.public_key()).finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn timestamps_only_increase() {
        let identity = Identity::generate();
        let timestamps: Vec<String> = (0..10_000).map(|_| identity.fresh_timestamp()).collect();
        assert!(timestamps.is_sorted_by(|earlier, later| earlier < later));
    }

    #[test]
    fn debug_output_shows_the_public_key_alone() {
        let identity = Identity::from_seed(std::array::from_fn(|index| index as u8));
        assert_eq!(format!("{identity:?}"), r#"Identity("A6EHv_POEL4dcN0Y50vAmWfk1jCbpQ1fHdyGZBJVMbg")"#);
    }
}
