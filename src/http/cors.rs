//! Lets pages on other origins call the operations that allow it. None takes cookies, so `*` gives a page nothing that
//! it did not bring.

use http::Method;
use http::header::*;

use super::reply::{empty, set_header};
use super::{Head, Operation, Response, routes};

pub fn allow_any_origin(response: &mut Response) {
    let headers = response.headers_mut();
    headers.insert(ACCESS_CONTROL_ALLOW_ORIGIN, HeaderValue::from_static("*"));
    headers.insert(ACCESS_CONTROL_EXPOSE_HEADERS, HeaderValue::from_static("*"));
}

/// The answer to a browser that asks whether it may call one of them.
pub fn preflight(operations: &[Operation], head: &Head) -> Option<Response> {
    let asked = head.header(ACCESS_CONTROL_REQUEST_METHOD).filter(|_| head.method() == Method::OPTIONS)?;
    let index = routes::find(operations, &asked.parse().ok()?, head.path()).ok()?;
    let mut response = operations[index].cors.then(|| empty(204, ()))?;
    allow_any_origin(&mut response);
    set_header(&mut response, ACCESS_CONTROL_ALLOW_METHODS, operations[index].method.as_str());
    set_header(&mut response, ACCESS_CONTROL_ALLOW_HEADERS, "*, Authorization");
    set_header(&mut response, ACCESS_CONTROL_MAX_AGE, "300");
    Some(response)
}
