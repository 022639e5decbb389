//! A contract's OpenAPI document, as served.

use std::collections::BTreeMap;

use relayard_generated::wire::RawJson;
use relayard_specs::Spec;
use serde_json::value::{RawValue, to_raw_value};
use serde_json::{Value, json};

use super::Head;

/// The spec with this client's base URL, and with the top-level fields of `live`.
pub fn served_document(spec: Spec, request: &Head, mut live: Value) -> RawJson {
    live["servers"] = json!([{"url": request.base_url()}]);
    let assemble = || {
        let live = to_raw_value(&live)?;
        let mut fields: BTreeMap<&str, &RawValue> = serde_json::from_str(spec.text())?;
        fields.append(&mut serde_json::from_str(live.get())?);
        RawJson::new(&fields)
    };
    assemble().expect("both are JSON objects")
}
