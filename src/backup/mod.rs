//! Backups of a SQLite installation: one tar archive of its databases at one moment, and of the blobs that they name.

mod archive;
mod restore;

use std::fs::{self, File};
use std::io::{self, Seek};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use archive::Entry;
pub use archive::{Contents, verify};
use bytes::Bytes;
use futures_util::stream::{self, BoxStream};
use futures_util::{StreamExt, TryStreamExt};
pub use restore::restore;
use tokio::sync::Mutex;
use tokio_util::io::ReaderStream;

use crate::blobs::Objects;
use crate::data_dir::DATABASE;
use crate::error::{Error, Result};
use crate::relay::Relay;
use crate::store::{Database, DatabaseFile};

/// Beside the database, since a copy may be too large for the system's temporary folder.
const SCRATCH: &str = "backup.tmp";
const READ_BYTES: usize = 256 << 10;

type Chunks = BoxStream<'static, io::Result<Bytes>>;

pub(crate) struct Backups {
    /// Unless it is PostgreSQL's.
    database: Option<PathBuf>,
    /// Held from before the databases are copied until the last blob has been read.
    turn: Arc<Mutex<()>>,
}

pub struct Backup {
    pub size: u64,
    pub chunks: Chunks,
}

enum Source {
    Copy(File),
    Object(String),
}

impl Backups {
    pub fn of(database: &Database) -> Self {
        let database = if let Database::Sqlite(path) = database { Some(path.clone()) } else { None };
        // What a crash during a backup left, if one did.
        database.iter().for_each(|path| drop(fs::remove_dir_all(path.with_file_name(SCRATCH))));
        Self { database, turn: Arc::default() }
    }

    /// Skips a chore that removes objects while a backup may still need them.
    pub async fn unless_under_way(&self, chore: impl Future<Output = Result<bool>>) -> Result<bool> {
        let Ok(_turn) = self.turn.try_lock() else { return Ok(false) };
        chore.await
    }
}

/// The copies are open and have no names by the end, so they last as long as their readers.
fn snapshot(database: &Path) -> anyhow::Result<Vec<(Entry, Source)>> {
    let scratch = crate::data_dir::scratch_folder(&database.with_file_name(SCRATCH))?;
    let mut entries = Vec::new();
    for (name, live) in
        [(DATABASE, database), (Database::CALL_LOG_FILE, &database.with_file_name(Database::CALL_LOG_FILE))]
    {
        let copy = scratch.path().join(name);
        DatabaseFile::open(live)?.copy_to(&copy)?;
        let mut file = File::open(&copy)?;
        let entry = Entry::of(name.to_owned(), &mut file, &mut io::sink())?;
        file.rewind()?;
        entries.push((entry, Source::Copy(file)));
    }
    for (object, size, digest) in DatabaseFile::open(&scratch.path().join(DATABASE))?.blobs()? {
        entries.push((Entry { name: archive::blob_name(&object), size: size as u64, digest }, Source::Object(object)));
    }
    Ok(entries)
}

async fn read(objects: Objects, source: Source) -> io::Result<Chunks> {
    match source {
        Source::Copy(file) => Ok(ReaderStream::with_capacity(tokio::fs::File::from_std(file), READ_BYTES).boxed()),
        Source::Object(object) => objects.read(&object).await.map_err(io::Error::other),
    }
}

impl Relay {
    /// `None` on PostgreSQL.
    pub async fn create_backup(&self) -> Result<Option<Backup>> {
        // A copy is of no use without the key, whoever is to make it.
        self.store.read(|db| db.seal_key()).await?;
        let Some(database) = self.backups.database.clone() else { return Ok(None) };
        let turn = self.backups.turn.clone().lock_owned().await;
        self.save_spending().await?;
        self.call_log.save().await?;
        let (entries, turn) = tokio::task::spawn_blocking(move || (snapshot(&database), turn)).await?;
        let (entries, sources): (Vec<_>, Vec<_>) = entries.map_err(Error::storage)?.into_iter().unzip();

        let (objects, now) = (self.objects.clone(), self.clock.now());
        let (size, opening) = archive::opening(&entries, now);
        let once = |bytes| stream::iter([io::Result::Ok(bytes)]);
        let files = stream::iter(entries.into_iter().zip(sources)).flat_map(move |(entry, source)| {
            let _turn = &turn;
            let content = stream::once(read(objects.clone(), source)).try_flatten();
            once(entry.header(now)).chain(content).chain(once(entry.padding()))
        });
        let chunks = once(opening).chain(files).chain(once(archive::ending()));
        let chunks = chunks.inspect_err(|error| tracing::error!(%error, "a backup was cut short"));
        Ok(Some(Backup { size, chunks: chunks.boxed() }))
    }
}
