use futures_util::TryStreamExt;
use relayard_client::one::types::{CreateRequest, StreamEvent};
use relayard_client::one::{Client, prompt, text_of};

use crate::support::Model;

#[tokio::test]
async fn the_client_answers_streams_converses_and_explains_refusals() {
    let (mut model, _server, ada) = Model::with_server("", "").await;
    let client = Client::new(&ada.url, &ada.token).unwrap();
    assert_eq!(text_of(&model.saying("One.", client.respond(prompt("Hi."))).await.0.unwrap()), "One.");

    let events: Vec<_> =
        model.saying("Two.", client.stream(prompt("Hi."))).await.0.unwrap().try_collect().await.unwrap();
    assert!(
        events
            .iter()
            .any(|event| matches!(event, StreamEvent::ResponseOutputTextDelta(event) if event.delta == "Two."))
    );
    assert!(matches!(events.last(), Some(StreamEvent::ResponseEvent(event)) if text_of(&event.response) == "Two."));

    let (conversation, first) = model.saying("Three.", client.converse(prompt("A."))).await.0.unwrap();
    let next = CreateRequest { previous_response_id: Some(first.id), ..prompt("B.") };
    let (same, events) = model.saying("Four.", client.converse_streaming(next)).await.0.unwrap();
    events.try_collect::<Vec<_>>().await.unwrap();
    let said: Vec<_> = client.messages(&conversation).map_ok(|message| message.text).try_collect().await.unwrap();
    assert_eq!((same, said.join(" ")), (conversation, "A. Three. B. Four.".into()));

    let refusal = client.respond(CreateRequest { model: Some("other".into()), ..prompt("Hi.") }).await.unwrap_err();
    assert_eq!(refusal.code().as_deref(), Some("model_not_found"));
}
