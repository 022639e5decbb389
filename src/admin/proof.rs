use sha2::{Digest, Sha256};

use super::{Admin, Error};
use crate::http::{Head, Proof};

/// The request carried the admin token.
pub struct AdminToken(());

impl Proof<Admin> for AdminToken {
    async fn establish(admin: &Admin, head: &Head, _: &[u8]) -> Result<Self, Error> {
        // Digests are compared, so the time taken says nothing about the token.
        match head.bearer_token().is_some_and(|token| Sha256::digest(token)[..] == admin.token_digest) {
            true => Ok(Self(())),
            false => Err(Error::Unauthorized),
        }
    }
}
