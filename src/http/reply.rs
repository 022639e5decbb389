//! Builds responses, for the generated dispatchers and the contracts' envelopes.

use bytes::Bytes;
use dropshot::Body;
use futures_util::TryStreamExt;
use futures_util::stream::BoxStream;
use http::header::{
    CACHE_CONTROL, CONTENT_DISPOSITION, CONTENT_SECURITY_POLICY, CONTENT_TYPE, IntoHeaderName, X_CONTENT_TYPE_OPTIONS,
};
use http::{HeaderValue, StatusCode};
use http_body::Frame;
use http_body_util::StreamBody;
use serde::Serialize;
use sync_wrapper::SyncStream;

use super::{Accepted, Response};

pub type ByteStream = BoxStream<'static, std::io::Result<Bytes>>;

fn with_body(status: u16, body: Body) -> Response {
    let mut response = Response::new(body);
    *response.status_mut() = StatusCode::from_u16(status).expect("a status from a spec");
    // Caches do not know that a signature header makes a reply private.
    response.headers_mut().insert(CACHE_CONTROL, HeaderValue::from_static("no-store"));
    response
}

pub fn empty(status: u16, (): ()) -> Response {
    with_body(status, Body::empty())
}

pub fn json(status: u16, body: impl Serialize) -> Response {
    let mut json = Vec::with_capacity(1024);
    serde_json::to_writer(&mut json, &body).expect("generated models serialise");
    let mut response = with_body(status, json.into());
    response.headers_mut().insert(CONTENT_TYPE, HeaderValue::from_static("application/json"));
    response
}

/// A page may load only this server's script, and may not be framed. It names no `form-action`, which would stop a
/// form's redirect to an app.
const PAGE_POLICY: &str = "default-src 'none'; script-src 'self'; connect-src 'self'; style-src 'unsafe-inline'; \
    img-src data:; base-uri 'none'; frame-ancestors 'none'";

pub fn text(status: u16, media_type: &str, body: String) -> Response {
    let mut response = with_body(status, body.into());
    set_header(&mut response, CONTENT_TYPE, format!("{media_type}; charset=utf-8"));
    set_header(&mut response, X_CONTENT_TYPE_OPTIONS, "nosniff");
    if media_type == "text/html" {
        set_header(&mut response, CONTENT_SECURITY_POLICY, PAGE_POLICY);
        // Under `no-referrer`, a form's Origin would be null.
        set_header(&mut response, http::header::REFERRER_POLICY, "same-origin");
    }
    response
}

/// These are a user's bytes, so a browser is told neither to show nor to run them.
pub fn bytes(status: u16, chunks: ByteStream) -> Response {
    let mut response = streamed(status, chunks);
    set_header(&mut response, X_CONTENT_TYPE_OPTIONS, "nosniff");
    set_header(&mut response, CONTENT_DISPOSITION, "attachment");
    set_header(&mut response, CONTENT_SECURITY_POLICY, "sandbox");
    response
}

/// The reply of an operation that can stream it, as server-sent events.
pub enum JsonOrEvents<T> {
    Json(T),
    Events(ByteStream),
}

pub fn json_or_events(status: u16, body: JsonOrEvents<impl Serialize>) -> Response {
    let mut response = match body {
        JsonOrEvents::Json(body) => return json(status, body),
        JsonOrEvents::Events(frames) => streamed(status, frames),
    };
    set_header(&mut response, CONTENT_TYPE, "text/event-stream");
    // nginx would otherwise hold them back.
    set_header(&mut response, "x-accel-buffering", "no");
    response
}

fn streamed(status: u16, chunks: ByteStream) -> Response {
    with_body(status, Body::wrap(StreamBody::new(SyncStream::new(chunks.map_ok(Frame::data)))))
}

pub fn switch(accepted: Accepted) -> Response {
    accepted.0
}

/// Leaves out a value that no header can hold.
pub fn set_header(response: &mut Response, name: impl IntoHeaderName, value: impl TryInto<HeaderValue>) {
    if let Ok(value) = value.try_into() {
        response.headers_mut().insert(name, value);
    }
}
