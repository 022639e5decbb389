//! The server's memory when idle, and what the largest blob and idle sockets add to it.

use std::io::Cursor;
use std::time::{Duration, Instant};

use anyhow::Result;
use relayard_client::{Identity, ann, mrp};

use crate::process::Process;
use crate::{Flags, table};

const BLOB_MIB: usize = 100;
/// Within the usual limit of 1,024 open files.
const SOCKETS: usize = 900;

pub async fn run(flags: &Flags) -> Result<()> {
    let server = flags.start_server().await?;
    let (process, client) = (Process::of(&server.process)?, mrp::Client::new(&server.mrp_url, Identity::generate())?);
    client.send(mrp::message(client.public_key(), serde_json::json!("hello"))).await?;
    client.receive().await?;
    tokio::time::sleep(Duration::from_secs(2)).await;
    let mut results = table(&["memory", "MiB", "MiB a second"]);
    results.add_row([
        "idle, after a first message".to_owned(),
        format!("{:.1}", process.resident_mib()?),
        String::new(),
    ]);

    let mut bytes = vec![0; BLOB_MIB << 20];
    rand::fill(&mut bytes[..]);
    let (blob, row) =
        added(process, "added by a 100 MiB upload", client.upload(Cursor::new(bytes), "application/octet-stream"))
            .await?;
    results.add_row(row);
    results.add_row(
        added(process, "added by a 100 MiB download", client.download(&blob.blob_id, tokio::io::sink())).await?.1,
    );

    let on_mrp = async || Ok(client.with_identity(Identity::generate()).subscribe().await?);
    results.add_row(added_by_sockets(process, "MRP", on_mrp).await?);
    // On a new server, since the first keeps the memory that those sockets freed.
    let server = flags.start_server().await?;
    let gateway = ann::Client::new(&server.ann_url, Identity::generate())?;
    gateway.identity().await?;
    let on_ann = async || Ok(gateway.with_identity(Identity::generate()).subscribe().await?);
    results.add_row(added_by_sockets(Process::of(&server.process)?, "ANN", on_ann).await?);
    println!("{results}\n");
    Ok(())
}

async fn added_by_sockets<T>(
    process: Process,
    contract: &str,
    open: impl AsyncFn() -> Result<T>,
) -> Result<[String; 3]> {
    let (before, mut sockets) = (process.resident_mib()?, Vec::new());
    for _ in 0..SOCKETS {
        sockets.push(open().await?);
    }
    let added = process.resident_mib()? - before;
    Ok([format!("added by {SOCKETS} idle {contract} sockets"), format!("{added:.1}"), String::new()])
}

async fn added<T>(
    process: Process,
    name: &str,
    transfer: impl Future<Output = Result<T, relayard_client::Error>>,
) -> Result<(T, [String; 3])> {
    process.reset_peak()?;
    let (before, began) = (process.resident_mib()?, Instant::now());
    let value = transfer.await?;
    let speed = BLOB_MIB as f64 / began.elapsed().as_secs_f64();
    Ok((value, [name.to_owned(), format!("{:.1}", (process.peak_mib()? - before).max(0.0)), format!("{speed:.0}")]))
}
