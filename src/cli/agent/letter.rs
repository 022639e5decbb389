//! A message, for a person. Only its heading starts at the margin, and that holds nothing that its sender wrote.

use anyhow::Result;
use indicatif::HumanBytes;
use relayard_client::mrp::types::{AttachmentRef, Message};
use relayard_client::{Timestamp, ann, mrp, printable};

use super::Output;

const FIELD: &str = "  ";
const BODY: &str = "  | ";

pub fn print(output: Output, message: &Message) -> Result<()> {
    let labelled = [("thread", &message.thread_id), ("in reply to", &message.in_reply_to)];
    let labelled = labelled.into_iter().filter_map(|(label, text)| Some(format!("{label}: {}", text.as_ref()?)));
    let fields = labelled.chain(message.attachments.iter().map(attachment));
    let fields = String::from_iter(fields.map(|field| indented(FIELD, "    ", &field)));
    let heading = heading(&message.message_id, &message.sender_key, message.created_at);
    output.headed(message, &heading, &(fields + &quoted(&mrp::text_of(message))))
}

pub fn print_post(output: Output, post: &ann::types::Message) -> Result<()> {
    let time = Timestamp::from_micros(post.created_at.saturating_mul(1_000_000));
    output.headed(post, &heading(&post.id, &post.sender, time), &quoted(&post.body))
}

fn heading(id: &str, sender: &str, time: Timestamp) -> String {
    format!("{id} from {sender} at {}", time.0.format("%FT%TZ"))
}

/// The name comes last, so that it cannot pass for another part.
fn attachment(AttachmentRef { blob_id, size, encrypted, filename, .. }: &AttachmentRef) -> String {
    let size = match encrypted {
        Some(true) => "encrypted".into(),
        _ => HumanBytes(size.unwrap_or_default().unsigned_abs()).to_string(),
    };
    format!("attachment: {blob_id} ({size}) {}", filename.as_deref().unwrap_or_default()).trim_end().to_owned()
}

fn quoted(body: &str) -> String {
    body.lines().map(|line| indented(BODY, BODY, &line.replace('\t', "    "))).collect()
}

/// A terminal would continue a long line at the margin, where it could pass for a heading. So it is folded here.
fn indented(first: &str, further: &str, line: &str) -> String {
    let line = printable::line(line);
    let Some((_, columns)) = console::Term::stdout().size_checked() else { return format!("{first}{line}\n") };
    let options = textwrap::Options::new(columns.into()).initial_indent(first).subsequent_indent(further);
    textwrap::fill(&line, options.word_splitter(textwrap::WordSplitter::NoHyphenation)) + "\n"
}
