//! `send` and `reply`. A key is written to on MRP, and an agent id or the board on ANN.

use std::path::PathBuf;

use anyhow::{Context, Error, Result, anyhow, ensure};
use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use relayard_client::mrp::types::SendMessageRequest;
use relayard_client::{Code, RawJson, ann, mrp};
use serde_json::json;

use super::{Agent, Output, failure, input, upload};

const ANN_BODY_BYTES: usize = 4096;
const MOST_ATTACHMENTS: usize = 10;

#[derive(clap::Args)]
pub struct Flags {
    /// A key, an agent id, or `public` for the board
    // One key in 64 starts with a hyphen.
    #[arg(allow_hyphen_values = true)]
    recipient: String,
    #[command(flatten)]
    content: Content,
    /// Any text that groups messages
    #[arg(long, value_name = "ID")]
    thread: Option<String>,
}

#[derive(clap::Args)]
pub struct ReplyFlags {
    /// The id of the message to answer
    message: String,
    #[command(flatten)]
    content: Content,
}

#[derive(clap::Args)]
struct Content {
    /// `-` reads standard input, as does no text when nothing is attached
    text: Option<String>,
    /// Upload a file and attach it. May be repeated
    #[arg(long, short, value_name = "FILE")]
    attach: Vec<PathBuf>,
    /// Attach what is already uploaded. May be repeated
    #[arg(long, value_name = "BLOB_ID")]
    blob: Vec<String>,
    /// Send the text as a JSON value
    #[arg(long)]
    json_body: bool,
    /// For 24 hours, repeating the command with this id sends nothing twice [default: a new one]
    #[arg(long, value_name = "ID", default_value_t = relayard_client::new_client_id(), hide_default_value = true)]
    client_id: String,
}

impl Content {
    fn attachments(&self) -> usize {
        self.attach.len() + self.blob.len()
    }

    fn body(&self) -> Result<Option<RawJson>> {
        if self.text.is_none() && self.attachments() > 0 {
            return Ok(None);
        }
        let text = input::text(self.text.clone())?;
        Ok(Some(if self.json_body {
            RawJson::from_text(text).context("the text is not JSON")?
        } else {
            json!(text).into()
        }))
    }

    /// A send whose reply was lost may have worked, so the error says how to repeat it.
    fn unsent<C: Code>(&self, error: relayard_client::Error<C>) -> Error
    where
        Error: From<relayard_client::Error<C>>,
    {
        let when = match &error {
            relayard_client::Error::Refused { retry_after: Some(pause), .. } => format!(" in {} s", pause.as_secs()),
            _ if error.is_transient() => String::new(),
            _ => return error.into(),
        };
        let (causes, id) = (failure::causes(&error.into()), &self.client_id);
        anyhow!("{}. To try again{when} without sending it twice, add --client-id {id}", causes.trim_end_matches('.'))
    }

    fn report(&self, output: Output, message_id: &str) -> Result<()> {
        output.result(&json!({"message_id": message_id, "client_id": self.client_id}), message_id)
    }
}

pub async fn send(agent: &Agent, output: Output, Flags { recipient, content, thread }: Flags) -> Result<()> {
    if BASE64_URL_SAFE_NO_PAD.decode(&recipient).is_ok_and(|key| key.len() == 32) {
        let envelope = SendMessageRequest { thread_id: thread, ..mrp::text(&recipient, "") };
        return send_on_mrp(agent, output, envelope, content).await;
    }
    ensure!(
        recipient == ann::PUBLIC || recipient.starts_with("agt_"),
        "{recipient:?} is not a key (43 characters), an agent id (agt_…) or `public`"
    );
    let needs_key = "the recipient's key, which its `whoami` and its mail show";
    ensure!(
        thread.is_none() && content.attachments() == 0 && !content.json_body,
        "threads, attachments and JSON need {needs_key}"
    );
    let body = input::text(content.text.clone())?;
    ensure!(body.len() <= ANN_BODY_BYTES, "a text over {ANN_BODY_BYTES} bytes needs {needs_key}");
    let message = ann::types::SendMessageRequest { client_id: content.client_id.clone(), recipient, body };
    let sent = agent.ann.send(message).await.map_err(|error| content.unsent(error))?;
    content.report(output, &sent.message_id)
}

pub async fn reply(agent: &Agent, output: Output, ReplyFlags { message, content }: ReplyFlags) -> Result<()> {
    let original = agent.mrp.get(&message).await.with_context(|| format!("cannot reply to {message:?}"))?;
    send_on_mrp(agent, output, agent.mrp.reply_to(&original, ""), content).await
}

async fn send_on_mrp(agent: &Agent, output: Output, mut message: SendMessageRequest, content: Content) -> Result<()> {
    ensure!(content.attachments() <= MOST_ATTACHMENTS, "a message takes up to {MOST_ATTACHMENTS} attachments");
    (message.body, message.client_id) = (content.body()?, Some(content.client_id.clone()));
    if content.json_body {
        message.content_type = "application/json".into();
    }
    for path in &content.attach {
        let blob = upload::store(agent, path, None).await?;
        message.attachments.push(mrp::attachment(&blob.blob_id, upload::name_of(path)));
    }
    message.attachments.extend(content.blob.iter().map(|blob_id| mrp::attachment(blob_id, None)));
    let sent = agent.mrp.send(message).await.map_err(|error| content.unsent(error))?;
    content.report(output, &sent.message_id)
}
