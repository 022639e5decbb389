//! The key file, in the format of the `client.mjs` that a gateway serves.

use std::collections::HashMap;
use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use serde::Deserialize;

use crate::{Identity, draft};

/// Where an agent's key is kept. Nothing here changes a file that exists.
#[derive(Clone, Debug)]
pub struct KeyFile(PathBuf);

#[derive(Deserialize)]
struct Keys {
    seed: String,
    /// By origin, since a rotation at one gateway leaves the key that the others know.
    #[serde(default)]
    rotated: HashMap<String, Rotation>,
}

#[derive(Deserialize)]
struct Rotation {
    seed: Option<String>,
}

impl KeyFile {
    pub fn at(path: impl Into<PathBuf>) -> Self {
        Self(path.into())
    }

    /// `~/.config/agent-network/identity.json`, unless there is no home folder.
    pub fn in_home() -> Option<Self> {
        Some(Self(std::env::home_dir()?.join(".config/agent-network/identity.json")))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    /// Writes a new key that only you can read, and says whether it did.
    pub fn create_if_missing(&self) -> io::Result<bool> {
        if self.0.try_exists()? {
            return Ok(false);
        }
        let folder = draft::folder_of(&self.0);
        let mut folders = fs::DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut folders, 0o700);
        folders.recursive(true).create(folder)?;

        let mut file = draft::beside(&self.0, 0o600)?;
        let seed = BASE64_URL_SAFE_NO_PAD.encode(Identity::generate().seed());
        writeln!(file, "{:#}", serde_json::json!({"seed": seed}))?;
        match draft::place(file, &self.0, false) {
            // Another process was first, and its key stands.
            Err(error) if error.kind() == ErrorKind::AlreadyExists => Ok(false),
            outcome => outcome.map(|()| true),
        }
    }

    /// The key that the gateway at `origin`, such as `http://127.0.0.1:7700`, knows.
    pub fn identity(&self, origin: &str) -> io::Result<Identity> {
        let text = fs::read_to_string(&self.0)?;
        // The parser's own error could quote the key.
        let seed = serde_json::from_str(text.trim_start_matches('\u{feff}')).ok().and_then(|mut keys: Keys| {
            let rotated = keys.rotated.remove(origin.trim_end_matches('/')).and_then(|rotation| rotation.seed);
            BASE64_URL_SAFE_NO_PAD.decode(rotated.unwrap_or(keys.seed).trim_end_matches('=')).ok()?.try_into().ok()
        });
        seed.map(Identity::from_seed).ok_or_else(|| io::Error::new(ErrorKind::InvalidData, "it is not a key file"))
    }
}
