//! An agent asks the model, and prints the answer as it comes. The operator grants the agent first:
//! `relayard credential create --principal NAME --agent KEY`.
//!
//! `cargo run -p relayard-client --example streamed_answer -- http://127.0.0.1:7700 identity.json "Why?"`

use std::io::Write;

use relayard_client::{Identity, KeyFile, ann, one, printable};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

#[tokio::main]
async fn main() -> Result<()> {
    let [_, server, key_file, question] = &Vec::from_iter(std::env::args())[..] else {
        return Err("usage: streamed_answer SERVER KEY_FILE QUESTION".into());
    };
    run(server, KeyFile::at(key_file).identity(server)?, question, std::io::stdout()).await
}

pub async fn run(server: &str, identity: Identity, question: &str, mut output: impl Write) -> Result<()> {
    let client = one::Client::for_agent(&format!("{server}/one"), ann::Client::new(server, identity)?)?;
    let events = client.stream(one::prompt(question)).await?;
    let response = one::follow(events, |words| {
        output.write_all(printable::text(words).as_bytes())?;
        output.flush()
    });
    let tokens = response.await?.usage.map_or(0, |usage| usage.total_tokens);
    Ok(writeln!(output, "\n({tokens} tokens)")?)
}
