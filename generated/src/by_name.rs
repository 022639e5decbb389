// Written by `cargo xtask generate`. Do not edit.

//! What each client's `call_by_name` takes and gives.

use progenitor_client::{Error, ResponseValue};
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

#[derive(Debug, Default)]
pub struct Arguments {
    pub parameters: Map<String, Value>,
    pub body: Vec<u8>,
}

/// `Ok` when the client understood the reply, even an error reply. It holds the connection if that became a socket.
pub type Outcome = Result<Option<reqwest::Upgraded>, String>;

impl Arguments {
    pub(crate) fn parameter<T: DeserializeOwned>(&self, name: &str) -> Result<Option<T>, String> {
        let parsed = self.parameters.get(name).map(T::deserialize).transpose();
        parsed.map_err(|error| format!("the client cannot express {name}: {error}"))
    }

    pub(crate) fn json<T: DeserializeOwned>(&self) -> Result<T, String> {
        serde_json::from_slice(&self.body).map_err(|error| format!("the client cannot express the body: {error}"))
    }
}

pub(crate) fn outcome<T, E: std::fmt::Debug>(
    result: Result<ResponseValue<T>, Error<E>>,
    connection: impl FnOnce(T) -> Option<reqwest::Upgraded>,
) -> Outcome {
    match result {
        Ok(reply) => Ok(connection(reply.into_inner())),
        Err(Error::ErrorResponse(_)) => Ok(None),
        Err(error) => Err(format!("the generated client failed: {error}")),
    }
}
