use super::Kind::*;
use super::*;
use crate::history::Via::*;
use crate::mark::Role::*;

fn mark(number: u32) -> Mark {
    Mark { author: MrpSender, number }
}

fn offered(number: u32, to: Role) -> Event {
    Event::Offered { mark: mark(number), to, content: 7 }
}

fn accepted(number: u32) -> Event {
    Event::Accepted { mark: mark(number), id: format!("m{number}") }
}

fn sighting(number: u32, by: Role, via: Via) -> Sighting {
    Sighting { mark: Some(mark(number)), id: format!("m{number}"), content: 7, from: Some(MrpSender), by, via }
}

/// Two messages are accepted for `to`, who is given and later finds those with these numbers.
fn story(to: Role, delivered: &[u32], found: &[u32]) -> Vec<Event> {
    let mut history = vec![offered(1, to), accepted(1), offered(2, to), accepted(2)];
    history.extend(delivered.iter().map(|&number| Event::Seen(sighting(number, to, Delivery))));
    history.extend(found.iter().map(|&number| Event::Seen(sighting(number, to, Audit))));
    history
}

fn kinds(history: &[Event]) -> Vec<Kind> {
    check(history).iter().map(|violation| violation.kind).collect()
}

/// What is wrong once these events follow a faultless story.
fn after(events: impl IntoIterator<Item = Event>) -> Vec<Kind> {
    kinds(&Vec::from_iter(story(AnnPoller, &[1, 2], &[1, 2]).into_iter().chain(events)))
}

#[test]
fn mail_may_come_again_until_it_is_acknowledged() {
    let again = Event::Seen(sighting(1, AnnPoller, Delivery));
    assert_eq!(after([again.clone()]), []);
    assert_eq!(after([Event::Acknowledged { id: "m1".into() }, again]), [Revived]);
}

#[test]
fn a_send_without_a_reply_may_arrive_or_not() {
    assert_eq!(after([offered(3, AnnPoller)]), []);
    assert_eq!(after([offered(3, AnnPoller), Event::Seen(sighting(3, AnnPoller, Audit))]), []);
}

#[test]
fn accepted_mail_must_stay_even_once_it_is_delivered() {
    assert_eq!(kinds(&story(AnnPoller, &[1, 2], &[1])), [Lost]);
}

#[test]
fn only_a_plain_poll_may_miss_mail_and_it_must_find_it_later() {
    assert_eq!(kinds(&story(Webhook, &[2], &[1, 2])), [Undelivered]);
    assert_eq!(kinds(&story(PlainPoller, &[2], &[1, 2])), []);
    assert_eq!(kinds(&story(PlainPoller, &[2], &[2])), [Lost]);
}

#[test]
fn a_retry_must_not_make_a_second_message() {
    assert_eq!(after([accepted(1)]), []);
    assert_eq!(after([Event::Accepted { mark: mark(1), id: "other".into() }]), [Doubled]);
    assert_eq!(after([Event::Seen(Sighting { id: "other".into(), ..sighting(1, AnnPoller, Delivery) })]), [Doubled]);
    assert_eq!(kinds(&story(AnnPoller, &[1, 2], &[1, 1, 2])), [Doubled]);
}

#[test]
fn only_a_webhooks_retry_may_be_passed() {
    assert_eq!(kinds(&story(AnnPoller, &[1, 2], &[2, 1])), [Reordered]);
    let mut history = story(Webhook, &[2, 1], &[1, 2]);
    assert_eq!(kinds(&history), [Reordered]);
    history.insert(2, Event::Deferred { mark: Some(mark(1)) });
    assert_eq!(kinds(&history), []);
}

#[test]
fn nobody_else_may_see_it() {
    assert_eq!(after([Event::Seen(sighting(1, Stranger, Audit))]), [Leaked]);
}

#[test]
fn it_must_be_what_was_sent() {
    let honest = sighting(1, AnnPoller, Delivery);
    assert_eq!(after([Event::Seen(Sighting { content: 8, ..honest.clone() })]), [Altered]);
    assert_eq!(after([Event::Seen(Sighting { from: Some(Stranger), ..honest.clone() })]), [Altered]);
    assert_eq!(after([Event::Seen(Sighting { mark: None, ..honest })]), [Invented]);
    assert_eq!(after([Event::Seen(sighting(9, AnnPoller, Delivery))]), [Invented]);
}

#[test]
fn a_refusal_must_say_that_the_server_is_failing_or_busy() {
    let refused = |status, code: &str, retry_after| {
        after([Event::Failed { by: MrpSender, failure: Failure::Refused { status, code: code.into(), retry_after } }])
    };
    assert_eq!(refused(503, "internal_error", false), []);
    assert_eq!(refused(429, "rate_limit_exceeded", true), []);
    assert_eq!(refused(429, "rate_limit_exceeded", false), [Misanswered]);
    assert_eq!(refused(503, "", true), [Misanswered]);
    assert_eq!(refused(404, "blob_not_found", false), [Misanswered]);
    assert_eq!(refused(401, "invalid_session", false), [SignedOut]);
}
