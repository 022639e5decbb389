//! The text that a challenge asks an agent to sign. The server makes it with the same function.

pub const PROTOCOL: &str = "agent-native-network/v0.1";

/// What a signature is for. Two of them name the new public key.
#[derive(Clone, Copy, Debug)]
pub enum Purpose<'a> {
    Authenticate,
    RecoverySecret,
    LinkCode,
    Rotate(&'a str),
    Recover(&'a str),
}

pub fn text(origin: &str, purpose: Purpose, agent_id: &str, challenge_id: &str, expires_at: i64) -> String {
    let (action, key) = match purpose {
        Purpose::Authenticate => ("authenticate", None),
        Purpose::RecoverySecret => ("recovery_secret", None),
        Purpose::LinkCode => ("link_code", None),
        Purpose::Rotate(key) => ("rotate", Some(key)),
        Purpose::Recover(key) => ("recover", Some(key)),
    };
    let key = key.map(|key| format!("\nkey:{key}")).unwrap_or_default();
    format!(
        "{PROTOCOL}\norigin:{origin}\naction:{action}\nsubject:{agent_id}\nchallenge:{challenge_id}\nexpires:{expires_at}{key}"
    )
}

/// A gateway's challenge, as it came.
pub(super) struct Offer<'a> {
    pub agent_id: &'a str,
    pub challenge_id: &'a str,
    pub message: &'a str,
    pub expires_at: i64,
}

impl Offer<'_> {
    /// A gateway that relayed another's challenge could sign in there with the answer, so only the expected text is signed.
    pub fn check(&self, origin: &str, purpose: Purpose) -> Result<(), super::Error> {
        let is_id = |id: &str| id.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte));
        let expected = text(origin, purpose, self.agent_id, self.challenge_id, self.expires_at);
        if self.message != expected || !is_id(self.agent_id) || !is_id(self.challenge_id) {
            return Err(super::Error::UnsafeChallenge(
                "it is not for this origin, agent and action; is the URL the gateway's own?",
            ));
        }
        if self.expires_at <= chrono::Utc::now().timestamp() {
            return Err(super::Error::UnsafeChallenge("it has expired; is this machine's clock right?"));
        }
        Ok(())
    }
}
