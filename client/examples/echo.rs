//! An agent that answers each message with its own text, whichever contract its sender uses.
//!
//! `cargo run -p relayard-client --example echo -- http://127.0.0.1:7700 echo.json`

use futures_util::TryStreamExt;
use relayard_client::mrp::types::SendMessageRequest;
use relayard_client::{Error, Identity, KeyFile, mrp};

#[tokio::main]
async fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [_, server, key_file] = &Vec::from_iter(std::env::args())[..] else {
        return Err("usage: echo SERVER KEY_FILE".into());
    };
    let key_file = KeyFile::at(key_file);
    key_file.create_if_missing()?;
    Ok(run(server, key_file.identity(server)?).await?)
}

pub async fn run(server: &str, identity: Identity) -> Result<(), Error> {
    let client = mrp::Client::new(&format!("{server}/mrp"), identity)?;
    let mut mail = client.subscribe().await?;
    println!("Write to {}", client.public_key());

    while let Some(message) = mail.try_next().await? {
        // Two agents that answered replies would never stop.
        if message.in_reply_to.is_none() {
            // After a crash the message comes again, and this id keeps its answer from being sent twice.
            let client_id = Some(format!("echo-{}", message.message_id));
            let reply = SendMessageRequest { client_id, ..client.reply_to(&message, &mrp::text_of(&message)) };
            while let Err(error) = client.send(reply.clone()).await {
                match error {
                    Error::Refused { retry_after: Some(pause), .. } => tokio::time::sleep(pause).await,
                    error if error.is_transient() => {}
                    // One sender's closed inbox must not stop the answers to the rest.
                    error => {
                        eprintln!("No answer to {}: {error}", message.sender_key);
                        break;
                    }
                }
            }
        }
        client.ack_patiently(&[message.message_id]).await?;
    }
    Ok(())
}
