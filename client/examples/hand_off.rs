//! One agent hands a file to another, which saves a verified copy.
//!
//! `cargo run -p relayard-client --example hand_off -- http://127.0.0.1:7700 README.md copy.md`

use std::path::Path;

use relayard_client::mrp::types::SendMessageRequest;
use relayard_client::mrp::{self, IfExists};
use relayard_client::{Error, Identity, printable};

#[tokio::main]
async fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [_, server, original, copy] = &Vec::from_iter(std::env::args())[..] else {
        return Err("usage: hand_off SERVER FILE COPY".into());
    };
    Ok(run(server, Path::new(original), Path::new(copy)).await?)
}

pub async fn run(server: &str, original: &Path, copy: &Path) -> Result<(), Error> {
    let alice = mrp::Client::new(&format!("{server}/mrp"), Identity::generate())?;
    let bob = alice.with_identity(Identity::generate());

    let blob = alice.upload_file(original, "application/octet-stream", |_sent, _size| {}).await?;
    let name = original.file_name().map(|name| name.to_string_lossy().into_owned());
    let attachments = vec![mrp::attachment(&blob.blob_id, name)];
    alice.send(SendMessageRequest { attachments, ..mrp::text(bob.public_key(), "Here it is.") }).await?;

    for message in bob.receive().await? {
        for attachment in &message.attachments {
            // The name is the sender's text: it is escaped to be shown, and never becomes a path.
            let name = printable::line(attachment.filename.as_deref().unwrap_or("a file"));
            let size = bob.download_file(&attachment.blob_id, copy, IfExists::Fail, |_received, _size| {}).await?;
            println!("Saved {name} as {}: {size} bytes", copy.display());
        }
        // Only now, so that a crash before the file is safe brings the message again.
        bob.ack([message.message_id]).await?;
    }
    Ok(())
}
