use super::{Admin, Error};
use crate::http::{Head, Proof};
use crate::store::Digest;

/// The request carried the admin token.
pub struct AdminToken(());

/// It carried that, or a console's session.
pub struct Operator(());

/// It carried either, or the metrics token.
pub struct Watcher(());

pub type AdminTokenOrConsoleSession = Operator;
pub type AdminTokenOrConsoleSessionOrMetricsToken = Watcher;

/// Digests are compared, so the time taken says nothing about a token.
fn check(head: &Head, is_known: impl FnOnce(Digest) -> bool) -> Result<(), Error> {
    head.bearer_token().map(Digest::of).is_some_and(is_known).then_some(()).ok_or(Error::NO_TOKEN)
}

impl Admin {
    fn is_operator(&self, token: Digest) -> bool {
        token == self.admin_token || self.passes.is_session(token, self.relay.clock.now())
    }
}

impl Proof<Admin> for AdminToken {
    async fn establish(admin: &Admin, head: &Head, _: &[u8]) -> Result<Self, Error> {
        check(head, |token| token == admin.admin_token).map(Self)
    }
}

impl Proof<Admin> for Operator {
    async fn establish(admin: &Admin, head: &Head, _: &[u8]) -> Result<Self, Error> {
        check(head, |token| admin.is_operator(token)).map(Self)
    }
}

impl Proof<Admin> for Watcher {
    async fn establish(admin: &Admin, head: &Head, _: &[u8]) -> Result<Self, Error> {
        check(head, |token| token == admin.metrics_token || admin.is_operator(token)).map(Self)
    }
}
