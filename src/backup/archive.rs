//! The archive's format: plain tar, whose first entry lists the others' checksums as `sha256sum` would.

use std::collections::BTreeMap;
use std::io::{self, Read, Write};

use anyhow::{Context, Result, bail, ensure};
use bytes::Bytes;
use sha2::{Digest, Sha256};

use crate::clock::Time;
use crate::data_dir::{BLOBS, DATABASE};
use crate::store::Database;

const SUMS: &str = "SHA256SUMS";
const BLOCK: usize = 512;
static ZEROS: [u8; 2 * BLOCK] = [0; 2 * BLOCK];

pub struct Entry {
    pub name: String,
    pub size: u64,
    pub digest: Vec<u8>,
}

#[derive(Clone, Copy, Debug, Default, serde::Serialize)]
pub struct Contents {
    pub blobs: usize,
    pub bytes: u64,
}

pub fn blob_name(object: &str) -> String {
    format!("{BLOBS}/{object}")
}

impl Entry {
    /// Measures `content` while it copies it to `out`.
    pub fn of(name: String, content: &mut impl Read, out: &mut impl Write) -> io::Result<Self> {
        let (mut digest, mut size, mut buffer) = (Sha256::new(), 0, vec![0; 64 << 10]);
        while let count @ 1.. = content.read(&mut buffer)? {
            digest.update(&buffer[..count]);
            out.write_all(&buffer[..count])?;
            size += count as u64;
        }
        Ok(Self { name, size, digest: digest.finalize().to_vec() })
    }

    pub fn header(&self, now: Time) -> Bytes {
        let mut header = tar::Header::new_gnu();
        header.set_path(&self.name).expect("the names are short and relative");
        header.set_entry_type(tar::EntryType::Regular);
        header.set_size(self.size);
        header.set_mode(0o600);
        header.set_uid(0);
        header.set_gid(0);
        header.set_mtime(now.unix_seconds() as u64);
        header.set_cksum();
        Bytes::copy_from_slice(header.as_bytes())
    }

    pub fn padding(&self) -> Bytes {
        Bytes::from_static(&ZEROS[..(self.size.next_multiple_of(BLOCK as u64) - self.size) as usize])
    }
}

/// The size of the whole archive, and its first entry.
pub fn opening(entries: &[Entry], now: Time) -> (u64, Bytes) {
    let sums =
        String::from_iter(entries.iter().map(|entry| format!("{}  {}\n", hex::encode(&entry.digest), entry.name)));
    let own = Entry { name: SUMS.into(), size: sums.len() as u64, digest: Vec::new() };
    let stored = |entry: &Entry| BLOCK as u64 + entry.size.next_multiple_of(BLOCK as u64);
    let size = entries.iter().chain([&own]).map(stored).sum::<u64>() + ZEROS.len() as u64;
    (size, [own.header(now), sums.into(), own.padding()].concat().into())
}

pub fn ending() -> Bytes {
    Bytes::from_static(&ZEROS)
}

/// Any other name could lead out of the folder.
fn is_ours(name: &str) -> bool {
    let is_object = |object: &str| !object.is_empty() && object.bytes().all(|byte| byte.is_ascii_alphanumeric());
    [DATABASE, Database::CALL_LOG_FILE].contains(&name)
        || name.split_once('/').is_some_and(|(folder, object)| folder == BLOBS && is_object(object))
}

fn read_sums<R: Read>(first: Option<io::Result<tar::Entry<'_, R>>>) -> Option<BTreeMap<String, String>> {
    let text = io::read_to_string(first?.ok().filter(|entry| *entry.path_bytes() == *SUMS.as_bytes())?).ok()?;
    text.lines().map(|line| line.split_once("  ").map(|(sum, name)| (name.to_owned(), sum.to_owned()))).collect()
}

/// Checks each entry as `copy` reads it, and that none is missing.
pub fn unpack(
    archive: impl Read,
    mut copy: impl FnMut(String, &mut dyn Read) -> io::Result<Entry>,
) -> Result<Contents> {
    let mut archive = tar::Archive::new(archive);
    let mut entries = archive.entries()?;
    let sums = read_sums(entries.next()).filter(|sums| sums.contains_key(DATABASE));
    let (mut sums, mut contents) =
        (sums.context("it is not a relayard backup. If it is compressed, decompress it first")?, Contents::default());
    for entry in entries {
        let mut entry = entry.context("it is cut short or damaged")?;
        let name = String::from_utf8_lossy(&entry.path_bytes()).into_owned();
        let Some(sum) = sums.remove(&name).filter(|_| is_ours(&name)) else { bail!("{name:?} does not belong in it") };
        let (expected_size, Entry { name, size, digest }) = (entry.size(), copy(name, &mut entry)?);
        ensure!(size == expected_size, "it is cut short, in {name}");
        ensure!(hex::encode(digest) == sum, "{name} is damaged: it does not match its checksum");
        contents.blobs += usize::from(name.starts_with(BLOBS));
        contents.bytes += size;
    }
    sums.keys().next().map_or(Ok(contents), |name| bail!("it is cut short: {name:?} is missing"))
}

pub fn verify(archive: impl Read) -> Result<Contents> {
    unpack(archive, |name, mut content| Entry::of(name, &mut content, &mut io::sink()))
}
