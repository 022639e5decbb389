//! `relayard restore`, which needs no server.

use std::fs::File;
use std::io::{BufReader, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::operator::Place;
use super::report::{self, Report};
use crate::backup::{self, Contents};
use crate::data_dir;

#[derive(clap::Args)]
pub struct Flags {
    #[command(flatten)]
    place: Place,
    /// Only verify the archive
    #[arg(long)]
    check: bool,
    /// What `relayard backup` wrote
    #[arg(value_name = "IN")]
    archive: PathBuf,
}

fn open(archive: &Path, doing: &'static str) -> Result<impl Read> {
    let file = File::open(archive)?;
    Ok(report::progress_bar(doing, file.metadata()?.len()).wrap_read(BufReader::new(file)))
}

pub fn verify(archive: &Path) -> Result<Contents> {
    backup::verify(open(archive, "Verifying")?)
}

pub fn describe(Contents { blobs, bytes }: Contents) -> String {
    format!("{}, with {blobs} blob{}", report::bytes(bytes as i64), if blobs == 1 { "" } else { "s" })
}

pub fn run(Flags { place, check, archive }: Flags) -> Result<()> {
    let (data, refusal) = (place.data()?, || format!("cannot restore {archive:?}"));
    if !check {
        data_dir::check_empty(&data)?;
    }
    let contents = verify(&archive).with_context(refusal)?;
    let note = match check {
        true => format!("{archive:?} is whole: {}.", describe(contents)),
        false => {
            backup::restore(open(&archive, "Restoring")?, &data).with_context(refusal)?;
            format!(
                "Restored {}. Start it with: relayard serve --data {}",
                describe(contents),
                report::shell_word(&data)
            )
        }
    };
    Report::of(&contents).note(note).print(place.json)
}
