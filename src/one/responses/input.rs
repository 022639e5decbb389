//! A request's input, as items for the model. No URL in it is ever fetched or passed on.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use data_url::DataUrl;

use super::TOOL_RESULT_BYTES;
use super::output::parse_item_id;
use crate::one::api::types::{self, Content, InputFile, InputItem, InputPart};
use crate::one::{Error, Result};
use crate::providers::{Item, Part, Role};
use crate::responses::Input;

/// The field at fault, and why.
type Refused = (String, &'static str);

pub fn translate(input: Option<types::Input>) -> Result<Vec<Input>> {
    let translate = |(place, given)| {
        item(given).map_err(|(field, reason)| Error::invalid(format!("input[{place}].{field}"), reason))
    };
    match input {
        None => Ok(Vec::new()),
        Some(types::Input::Text(text)) => Ok(vec![Input::Item(Item::said(Role::User, text))]),
        Some(types::Input::Items(items)) => items.into_iter().enumerate().map(translate).collect(),
    }
}

fn item(given: InputItem) -> Result<Input, Refused> {
    Ok(Input::Item(match given {
        InputItem::Message(message) => {
            let role = match message.role {
                types::Role::User => Role::User,
                types::Role::Assistant => Role::Assistant,
                types::Role::System | types::Role::Developer => Role::System,
            };
            let parts = parts(message.content, "content")?;
            if let Some(place) = parts.iter().position(|part| role != Role::User && part.text().is_none()) {
                return Err((format!("content[{place}].type"), "only a user's message may hold an image or a file"));
            }
            Item::Message { role, parts, phase: message.phase.map(|phase| phase.to_string()) }
        }
        InputItem::FunctionCall(types::InputCall { call_id, namespace, name, arguments, status, .. }) => {
            Item::Call { call_id, namespace, name, arguments, is_cut: status.as_deref() == Some("incomplete") }
        }
        InputItem::FunctionCallOutput(result) => {
            let parts = parts(result.output, "output")?;
            if parts.iter().filter_map(Part::text).map(str::len).sum::<usize>() > TOOL_RESULT_BYTES {
                return Err(("output".into(), "its text is longer than 65536 bytes"));
            }
            Item::Result { call_id: result.call_id, parts }
        }
        InputItem::Reasoning(reasoning) => {
            return Ok(Input::Sealed { text: reasoning.encrypted_content.unwrap_or_default(), essential: false });
        }
        InputItem::Compaction(compaction) => {
            return Ok(Input::Sealed { text: compaction.encrypted_content, essential: true });
        }
        InputItem::ItemReference(reference) => return Ok(Input::Reference(parse_item_id(&reference.id))),
        InputItem::CompactionTrigger(_) => {
            return Err(("type".into(), "it is not supported. Use /v1/responses/compact"));
        }
    }))
}

fn parts(content: Content, name: &str) -> Result<Vec<Part>, Refused> {
    let translate =
        |(place, given)| part(given).map_err(|(field, reason)| (format!("{name}[{place}].{field}"), reason));
    match content {
        Content::Text(text) => Ok(vec![Part::Text(text)]),
        Content::Parts(parts) => parts.into_iter().enumerate().map(translate).collect(),
    }
}

/// Its media type and its bytes.
fn decode(url: &str) -> Option<(String, Vec<u8>)> {
    let url = DataUrl::process(url).ok()?;
    Some((format!("{}/{}", url.mime_type().type_, url.mime_type().subtype), url.decode_to_vec().ok()?.0))
}

fn part(given: InputPart) -> Result<Part, (&'static str, &'static str)> {
    match given {
        InputPart::InputText(part) => Ok(Part::Text(part.text)),
        InputPart::Refusal(part) => Ok(Part::Refusal(part.refusal)),
        InputPart::InputImage(image) => {
            let decoded = decode(&image.image_url).filter(|(media_type, _)| media_type.starts_with("image/"));
            let (media_type, bytes) = decoded
                .ok_or(("image_url", "the value must be an image's data: URL, since this server fetches nothing"))?;
            Ok(Part::Image { media_type, data: BASE64_STANDARD.encode(bytes), detail: image.detail })
        }
        InputPart::InputFile(InputFile { file_url: Some(_), .. }) => {
            Err(("file_url", "this server fetches nothing. Send file_data"))
        }
        InputPart::InputFile(InputFile { filename, file_data, .. }) => {
            const REFUSED: (&str, &str) =
                ("file_data", "the value must be a PDF or UTF-8 text, in base64 or as a data: URL");
            let (name, data) = (filename.unwrap_or_else(|| "file".into()), file_data.ok_or(REFUSED)?);
            let (_, bytes) = decode(&if data.starts_with("data:") { data } else { format!("data:;base64,{data}") })
                .ok_or(REFUSED)?;
            if bytes.starts_with(b"%PDF-") {
                return Ok(Part::Pdf { name, data: BASE64_STANDARD.encode(bytes) });
            }
            let text = String::from_utf8(bytes).map_err(|_| REFUSED)?;
            Ok(Part::Text(format!("The file {name}:\n{}", text.trim_start_matches('\u{feff}'))))
        }
    }
}
