//! The server's folder: the operator's tokens, and the database and the blobs unless those are kept elsewhere.

use std::fs::{self, File, TryLockError};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};

use crate::store::Database;

pub const DATABASE: &str = "relayard.db";
pub const BLOBS: &str = "blobs";
/// Where a restore unpacks.
pub const STAGING: &str = "restore.tmp";
const LOCK: &str = "lock";

/// Holds the folder's lock until it is dropped.
pub struct DataDir {
    path: PathBuf,
    lock: File,
}

impl DataDir {
    pub fn open(path: &Path) -> Result<Self> {
        check_access(path)?;
        let directory = Self::lock(path)?;
        let prepare = || {
            private_folders().recursive(true).create(directory.blobs())?;
            // The folder may be the operator's, and readable by all. SQLite gives its other files this one's mode.
            private_file(&directory.database())?;
            private_file(&path.join(Database::CALL_LOG_FILE))?;
            sync_folder(path)
        };
        prepare().with_context(|| unusable(path)).map(|()| directory)
    }

    /// For a restore, which must overwrite nothing.
    pub fn open_empty(path: &Path) -> Result<Self> {
        check_empty(path)?;
        let directory = Self::lock(path)?;
        check_empty(path).map(|()| directory)
    }

    fn lock(path: &Path) -> Result<Self> {
        private_folders().recursive(true).create(path).with_context(|| unusable(path))?;
        let lock = private_file(&path.join(LOCK)).with_context(|| unusable(path))?;
        match lock.try_lock() {
            Ok(()) => Ok(Self { path: path.canonicalize().with_context(|| unusable(path))?, lock }),
            Err(TryLockError::WouldBlock) => bail!("another relayard is using the data directory {path:?}"),
            Err(TryLockError::Error(error)) => Err(error).with_context(|| unusable(path)),
        }
    }

    pub fn database(&self) -> PathBuf {
        self.path.join(DATABASE)
    }

    pub fn blobs(&self) -> PathBuf {
        self.path.join(BLOBS)
    }

    /// The token in `PURPOSE.token`, made the first time. To change it, delete that file and restart.
    pub fn token(&self, purpose: &str) -> Result<String> {
        let name = format!("{purpose}.token");
        match fs::read_to_string(self.path.join(&name)) {
            Ok(token) if !token.trim().is_empty() => Ok(token.trim().to_owned()),
            Err(error) if error.kind() != ErrorKind::NotFound => Err(error).context(format!("cannot read {name}")),
            _ => {
                let token = format!("relayard_{purpose}_{}", hex::encode(rand::random::<[u8; 32]>()));
                self.write_line(&name, &token).map(|()| token)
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
            sync_folder(&self.path)
        };
        write().with_context(|| format!("cannot write {name} in {:?}", self.path))
    }
}

fn unusable(path: &Path) -> String {
    format!("cannot use the data directory {path:?}")
}

/// Names a file that this user cannot write, as after a restore by root. Call it before SQLite has them open, since
/// closing a file drops the process's locks on it.
pub fn check_access(path: &Path) -> Result<()> {
    let with_journals = |name: &str| ["", "-wal", "-shm"].map(|ending| path.join(format!("{name}{ending}")));
    for file in [DATABASE, Database::CALL_LOG_FILE].into_iter().flat_map(with_journals).chain([path.join(LOCK)]) {
        let opened = File::options().read(true).write(true).open(&file);
        if opened.is_err_and(|error| error.kind() == ErrorKind::PermissionDenied) && file.exists() {
            bail!(
                "the owner or mode of {file:?} keeps this user out. The server's user must read and write all in \
                 its folder: see chown -R"
            );
        }
    }
    Ok(())
}

/// An absent folder counts as empty, and so do the root of a new volume and what an interrupted restore left.
pub fn check_empty(path: &Path) -> Result<()> {
    let entries = match fs::read_dir(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(()),
        entries => entries.with_context(|| unusable(path))?,
    };
    for entry in entries {
        let name = entry?.file_name();
        if name != LOCK && name != STAGING && name != "lost+found" {
            bail!("{path:?} already holds {name:?}, and nothing is overwritten. Name a new or empty folder");
        }
    }
    Ok(())
}

/// The admin API's URL and token, as a server on this folder recorded them.
pub fn admin_access(path: &Path) -> Result<(String, String)> {
    let read = |name: &str| {
        fs::read_to_string(path.join(name)).map_err(|error| match error.kind() {
            ErrorKind::NotFound => {
                anyhow!("no server has run on {path:?}. Start `relayard serve`, or name its folder with --data")
            }
            ErrorKind::PermissionDenied => {
                anyhow!("this user may not read {name} in {path:?}. Run this as the server's user")
            }
            _ => anyhow!("cannot read {name} in {path:?}: {error}"),
        })
    };
    Ok((read("admin.url")?, read("admin.token")?))
}

impl Drop for DataDir {
    /// Closing the file is not enough while a child process, just forked, shares it.
    fn drop(&mut self) {
        let _ = self.lock.unlock();
    }
}

pub fn private_file(path: &Path) -> std::io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.create(true).append(true).open(path)
}

fn private_folders() -> fs::DirBuilder {
    let mut folders = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut folders, 0o700);
    folders
}

/// A new folder, which goes when this is dropped.
pub fn scratch_folder(path: &Path) -> std::io::Result<tempfile::TempDir> {
    let mut folder = tempfile::Builder::new();
    #[cfg(unix)]
    folder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
    folder.prefix(path.file_name().unwrap_or_default()).rand_bytes(0).tempdir_in(path.with_file_name(""))
}

/// Makes the folder's entries survive a power cut.
pub fn sync_folder(path: &Path) -> std::io::Result<()> {
    if cfg!(unix) { File::open(path)?.sync_all() } else { Ok(()) }
}
