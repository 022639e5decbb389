//! The folder that holds everything the server stores.

use std::fs::{self, File, TryLockError};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use crate::store::Database;

/// Holds the folder's lock until it is dropped.
pub struct DataDir {
    path: PathBuf,
    lock: File,
}

impl DataDir {
    pub fn open(path: &Path) -> Result<Self> {
        let unusable = || format!("cannot use the data directory {path:?}");
        let mut folder = fs::DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut folder, 0o700);
        folder.recursive(true).create(path.join("blobs")).with_context(unusable)?;

        let lock = private_file(&path.join("lock")).with_context(unusable)?;
        match lock.try_lock() {
            Ok(()) => {}
            Err(TryLockError::WouldBlock) => bail!("another relayard is using the data directory {path:?}"),
            Err(TryLockError::Error(error)) => return Err(error).with_context(unusable),
        }
        let directory = Self { path: path.canonicalize().with_context(unusable)?, lock };
        // The folder may be the operator's, and readable by all. SQLite gives its other files this one's mode.
        for database in [directory.database(), path.join(Database::CALL_LOG_FILE)] {
            private_file(&database).with_context(unusable)?;
        }
        directory.sync().with_context(unusable)?;
        Ok(directory)
    }

    pub fn database(&self) -> PathBuf {
        self.path.join("relayard.db")
    }

    pub fn blobs(&self) -> PathBuf {
        self.path.join("blobs")
    }

    /// The admin token, made the first time. To change it, delete its file and restart.
    pub fn admin_token(&self) -> Result<String> {
        match fs::read_to_string(self.path.join("admin.token")) {
            Ok(token) if !token.trim().is_empty() => Ok(token.trim().to_owned()),
            Err(error) if error.kind() != ErrorKind::NotFound => Err(error).context("cannot read admin.token"),
            _ => {
                let token = format!("relayard_admin_{}", hex::encode(rand::random::<[u8; 32]>()));
                self.write_line("admin.token", &token).map(|()| token)
            }
        }
    }

    /// Tells operator commands where the admin API listens.
    pub fn record_admin_url(&self, url: &str) -> Result<()> {
        self.write_line("admin.url", url)
    }

    fn write_line(&self, name: &str, line: &str) -> Result<()> {
        let write = || -> std::io::Result<()> {
            let mut file = tempfile::NamedTempFile::new_in(&self.path)?;
            writeln!(file, "{line}")?;
            file.as_file().sync_all()?;
            file.persist(self.path.join(name))?;
            self.sync()
        };
        write().with_context(|| format!("cannot write {name} in {:?}", self.path))
    }

    /// Makes the folder's entries survive a power cut.
    fn sync(&self) -> std::io::Result<()> {
        if cfg!(unix) { File::open(&self.path)?.sync_all() } else { Ok(()) }
    }
}

/// The admin API's URL and token, as a server on this folder recorded them.
pub fn admin_access(path: &Path) -> Result<(String, String)> {
    let read = |name| {
        fs::read_to_string(path.join(name))
            .with_context(|| format!("cannot read {name} in {path:?}. Is that the server's --data?"))
    };
    Ok((read("admin.url")?, read("admin.token")?))
}

impl Drop for DataDir {
    /// Closing the file is not enough while a child process, just forked, shares it.
    fn drop(&mut self) {
        let _ = self.lock.unlock();
    }
}

fn private_file(path: &Path) -> std::io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.create(true).append(true).open(path)
}
