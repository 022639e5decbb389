//! Makes one request, through the generated client or around it, and records the reply as it came.

use std::sync::{Arc, Mutex};

use anyhow::{Context, Result, anyhow};
use bytes::Bytes;
use futures_util::future::BoxFuture;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use relayard_client::Identity;
use relayard_client::mrp::signing;
use relayard_generated::by_name::Arguments;
use relayard_generated::{Transport, admin, ann, mrp, one};
use relayard_specs::document::{FORM, Operation, fields, items};
use reqwest::Url;
use reqwest::header::{AUTHORIZATION, CONTENT_LENGTH, CONTENT_TYPE, HeaderMap, HeaderName, HeaderValue};
use serde_json::{Map, Value};

use crate::target::Target;

#[derive(Clone, Debug, Default)]
pub enum Credentials {
    #[default]
    None,
    Bearer(String),
    Signature {
        identity: Identity,
        /// In place of a fresh one.
        timestamp: Option<String>,
        /// Signs another body than the one sent.
        wrong: bool,
    },
}

#[derive(Clone, Debug, Default)]
pub struct Request {
    pub base_url: String,
    pub credentials: Credentials,
    pub parameters: Map<String, Value>,
    pub body: Bytes,
    pub headers: Vec<(String, String)>,
    pub raw: bool,
    /// Declares the body, and never sends it.
    pub stall: bool,
    pub without_database: bool,
    /// Waits for the next minute if the suite has used up its address's requests.
    pub patient: bool,
}

impl Request {
    /// A form is held as JSON, which is how the generated client takes it.
    pub fn encoded_body(&self, operation: &Operation) -> Bytes {
        let form =
            serde_json::from_slice::<Value>(&self.body).ok().filter(|_| operation.form_request_schema().is_some());
        let Some(form) = form else { return self.body.clone() };
        let pairs = fields(&form).map(|(name, value)| (name, text(value)));
        form_urlencoded::Serializer::new(String::new()).extend_pairs(pairs).finish().into()
    }
}

pub fn text(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}

#[derive(Debug, Default)]
pub struct Reply {
    pub status: u16,
    pub headers: HeaderMap,
    pub body: Bytes,
    pub connection: Option<reqwest::Upgraded>,
    /// Why the generated client could not take this reply.
    pub client_error: Option<String>,
}

#[derive(Debug)]
struct Recorder {
    base: Url,
    request: Request,
    reply: Mutex<Option<Reply>>,
}

pub async fn call(target: &Target, operation: &Operation<'_>, request: &Request) -> Result<Reply> {
    if request.without_database {
        let server = &target.own.as_ref().context("only the suite's own database can be broken")?.usual;
        server.set_database_broken(true).await?;
        let reply = call_once(target, operation, request).await;
        return server.set_database_broken(false).await.and(reply);
    }
    let reply = call_once(target, operation, request).await?;
    let is_crowded =
        serde_json::from_slice::<Value>(&reply.body).is_ok_and(|body| body["error"]["code"] == "rate_limited");
    match crate::schemas::header_value(&reply, "retry-after", true).and_then(|seconds| seconds.as_u64()) {
        Some(seconds) if is_crowded && request.patient => {
            tokio::time::sleep(std::time::Duration::from_secs(seconds.min(60))).await;
            call_once(target, operation, request).await
        }
        _ => Ok(reply),
    }
}

async fn call_once(target: &Target, operation: &Operation<'_>, request: &Request) -> Result<Reply> {
    let recorder =
        Arc::new(Recorder { base: request.base_url.parse()?, request: request.clone(), reply: Mutex::default() });
    let (url, http, id) = (&request.base_url, target.http.clone(), operation.id());
    let outcome = if request.raw || operation.is_raw() {
        let sent = recorder.execute(&http, raw_request(operation, request)?).await;
        sent.map(|_| None).map_err(|error| format!("{:#}", anyhow!(error)))
    } else {
        let arguments = Arguments { parameters: request.parameters.clone(), body: request.body.to_vec() };
        match target.spec.name {
            "admin" => {
                admin::call_by_name(&admin::Client::new_with_client(url, http, recorder.clone()), id, arguments).await
            }
            "ann" => ann::call_by_name(&ann::Client::new_with_client(url, http, recorder.clone()), id, arguments).await,
            "one" => one::call_by_name(&one::Client::new_with_client(url, http, recorder.clone()), id, arguments).await,
            _ => mrp::call_by_name(&mrp::Client::new_with_client(url, http, recorder.clone()), id, arguments).await,
        }
    };
    let recorded = recorder.reply.lock().expect("nothing panics with it held").take();
    let mut reply = recorded.with_context(|| outcome.as_ref().err().cloned().unwrap_or_default())?;
    target.reached.borrow_mut().insert((id.to_owned(), reply.status));
    match outcome {
        Ok(connection) => reply.connection = connection,
        Err(error) => reply.client_error = Some(error),
    }
    Ok(reply)
}

fn raw_request(operation: &Operation, request: &Request) -> Result<reqwest::Request> {
    let (mut path, mut query) = (operation.path.to_owned(), Vec::new());
    for (name, value) in &request.parameters {
        let variable = format!("{{{name}}}");
        if path.contains(&variable) {
            let text = text(value);
            let encoded = utf8_percent_encode(&text, &const { NON_ALPHANUMERIC.remove(b'-').remove(b'_') }).to_string();
            path = path.replace(&variable, &encoded);
        } else {
            let values = if value.is_array() { Vec::from_iter(items(value)) } else { vec![value] };
            query.extend(values.into_iter().map(|value| (name, text(value))));
        }
    }
    let mut url: Url = format!("{}{path}", request.base_url).parse()?;
    if !query.is_empty() {
        url.query_pairs_mut().extend_pairs(query);
    }
    let mut raw = reqwest::Request::new(operation.method.to_uppercase().parse()?, url);
    if operation.request_body().is_some() && !request.body.is_empty() {
        let media_type = if operation.form_request_schema().is_some() { FORM } else { "application/json" };
        raw.headers_mut().insert(CONTENT_TYPE, HeaderValue::from_static(media_type));
        *raw.body_mut() = Some(request.encoded_body(operation).into());
    }
    Ok(raw)
}

impl Recorder {
    fn prepare(&self, request: &mut reqwest::Request) {
        let mut digest = signing::digest(request.body().and_then(reqwest::Body::as_bytes).unwrap_or_default());
        let header =
            |text: &str| HeaderValue::from_bytes(text.as_bytes()).expect("examples hold no control characters");
        match &self.request.credentials {
            Credentials::None => {}
            Credentials::Bearer(token) => {
                drop(request.headers_mut().insert(AUTHORIZATION, header(&format!("Bearer {}", token.trim()))))
            }
            Credentials::Signature { identity, timestamp, wrong } => {
                digest[0] ^= u8::from(*wrong);
                let timestamp = timestamp.clone().unwrap_or_else(|| identity.fresh_timestamp());
                let target = signing::target(&self.base, request.url());
                let signature = signing::headers(identity, request.method().as_str(), &target, &timestamp, &digest);
                request.headers_mut().extend(signature);
            }
        }
        for (name, value) in &self.request.headers {
            request
                .headers_mut()
                .insert(HeaderName::try_from(name).expect("examples name real headers"), header(value));
        }
        if self.request.stall {
            request.headers_mut().insert(CONTENT_LENGTH, self.request.body.len().into());
            *request.body_mut() =
                Some(reqwest::Body::wrap_stream(futures_util::stream::pending::<std::io::Result<Bytes>>()));
        }
    }
}

impl Transport for Recorder {
    fn execute<'a>(
        &'a self,
        http: &'a reqwest::Client,
        mut request: reqwest::Request,
    ) -> BoxFuture<'a, reqwest::Result<reqwest::Response>> {
        Box::pin(async move {
            self.prepare(&mut request);
            let response = http.execute(request).await?;
            let (status, headers) = (response.status(), response.headers().clone());
            let (body, response) = if status.is_informational() {
                (Bytes::new(), response)
            } else {
                let body = response.bytes().await?;
                let mut copy = http::Response::new(body.clone());
                (*copy.status_mut(), *copy.headers_mut()) = (status, headers.clone());
                (body, copy.into())
            };
            let reply = Reply { status: status.as_u16(), headers, body, ..Reply::default() };
            *self.reply.lock().expect("nothing panics with it held") = Some(reply);
            Ok(response)
        })
    }
}
