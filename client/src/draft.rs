//! Files that appear whole or not at all.

use std::io;
use std::path::Path;

use tempfile::NamedTempFile;

pub(crate) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// A file that can be renamed to `path`, and is removed if it is dropped first. The umask applies to `mode`.
#[cfg_attr(not(unix), allow(unused_variables))]
pub(crate) fn beside(path: &Path, mode: u32) -> io::Result<NamedTempFile> {
    // So that the error for a missing folder names no file that the caller never chose.
    folder_of(path).metadata()?;
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(mode));
    builder.prefix(".relayard-").tempfile_in(folder_of(path))
}

pub(crate) fn place(draft: NamedTempFile, path: &Path, replace: bool) -> io::Result<()> {
    draft.as_file().sync_all()?;
    if replace { draft.persist(path) } else { draft.persist_noclobber(path) }?;
    if cfg!(unix) { std::fs::File::open(folder_of(path))?.sync_all() } else { Ok(()) }
}
