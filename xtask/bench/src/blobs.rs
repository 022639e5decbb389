//! The largest blob: up beside the hashing that the server must do, and down beside nginx.

use std::hint::black_box;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use bytes::Bytes;
use relayard_client::Identity;
use relayard_client::mrp::signing;
use relayard_conformance::process::Process;

use crate::pool::{Pool, Request};
use crate::report::{AtLeast, Comparison, Table, figure, median, milliseconds_since};
use crate::requests::{plain, signed};
use crate::server::Server;
use crate::{Flags, peer};

const LARGEST_BYTES: usize = 100 << 20;

pub fn largest(flags: &Flags) -> Bytes {
    let mut bytes = vec![0; flags.scaled(LARGEST_BYTES).min(LARGEST_BYTES)];
    rand::fill(&mut bytes[..]);
    bytes.into()
}

#[derive(Default)]
struct Transfers {
    milliseconds: Vec<f64>,
    cpu_milliseconds: f64,
    added_mib: f64,
}

impl Transfers {
    async fn time(&mut self, process: Process, pool: &Pool, request: Request, take: impl FnMut(&[u8])) -> Result<()> {
        process.reset_peak()?;
        let (memory, cpu) = (process.resident_mib()?, process.cpu_time()?);
        self.milliseconds.push(pool.stream(request, take).await?.1);
        self.cpu_milliseconds += (process.cpu_time()? - cpu).as_millis() as f64;
        self.added_mib = self.added_mib.max(process.peak_mib()? - memory);
        Ok(())
    }

    async fn download(&mut self, process: Process, pool: &Pool, request: Request, size: usize) -> Result<()> {
        let mut received = 0;
        self.time(process, pool, request, |chunk| received += chunk.len()).await?;
        ensure!(received == size, "{received} of {size} bytes came down");
        Ok(())
    }
}

fn write_and_sync(file: &std::path::Path, bytes: &[u8]) -> std::io::Result<()> {
    std::fs::write(file, bytes)?;
    std::fs::File::open(file)?.sync_all()
}

pub async fn run(flags: &Flags) -> Result<Vec<Comparison>> {
    let (server, nginx, blob) = (Server::start(flags, "").await?, peer::nginx(flags).await?, largest(flags));
    if let Some(nginx) = &nginx {
        // Unsynced, its writing would slow the uploads.
        write_and_sync(&nginx.folder.path().join("blob"), &blob)?;
    }
    let (mut hashing, mut writing, folder) = (Vec::new(), Vec::new(), flags.scratch()?);
    let [mut up, mut down, mut theirs] = <[Transfers; 3]>::default();
    // Each is one transfer, so more of them are needed than of runs.
    for round in 0..2 * flags.runs {
        let began = Instant::now();
        black_box(signing::digest(black_box(&blob)));
        hashing.push(milliseconds_since(began));
        let began = Instant::now();
        write_and_sync(&folder.path().join(round.to_string()), &blob)?;
        writing.push(milliseconds_since(began));

        // The same owner's second upload would be the same blob.
        let (owner, mut reply) = (Identity::generate(), Vec::new());
        let upload = signed(&owner, "POST", "/v1/blobs", blob.clone())?;
        up.time(server.process, &server.pool, upload, |chunk| reply.extend(chunk)).await?;
        let reply: serde_json::Value = serde_json::from_slice(&reply)?;
        let target = format!("/v1/blobs/{}", reply["blob_id"].as_str().context("the blob has no id")?);
        ensure!(
            server.pool.call(signed(&owner, "GET", &target, "")?).await?.body == blob,
            "the blob came back changed"
        );

        down.download(server.process, &server.pool, signed(&owner, "GET", &target, "")?, blob.len()).await?;
        if let Some(nginx) = &nginx {
            theirs.download(nginx.process, &nginx.pool, plain("GET", "/blob", "")?, blob.len()).await?;
        }
    }

    let mib = blob.len() as f64 / f64::from(1 << 20);
    let mut table =
        Table::new(&[&format!("{mib:.0} MiB"), "MiB a second", "p50 ms", "CPU ms each", "MiB added at the peak"]);
    let mut row = |name, times: &[f64], cpu, added| {
        table.row(name, [mib * 1000.0 / median(times), median(times), cpu, added].map(figure))
    };
    row("SHA-256", &hashing, f64::NAN, f64::NAN);
    row("writing and syncing a file", &writing, f64::NAN, f64::NAN);
    for (name, each) in [("upload", &up), ("download", &down), ("download from nginx", &theirs)] {
        if !each.milliseconds.is_empty() {
            row(name, &each.milliseconds, each.cpu_milliseconds / each.milliseconds.len() as f64, each.added_mib);
        }
    }
    table.print();

    let half = Some(AtLeast(0.5));
    let upload = Comparison::ratio("a blob's upload, to SHA-256's speed", &hashing, &up.milliseconds, half);
    let download = nginx
        .map(|_| Comparison::ratio("a blob's download, to nginx's", &theirs.milliseconds, &down.milliseconds, half));
    Ok([upload].into_iter().chain(download).collect())
}
