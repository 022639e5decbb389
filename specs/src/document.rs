//! Reading an OpenAPI document that is held as JSON.

use serde_json::{Value, json};

pub const EXTENSION: &str = "x-relayard-extension";
pub const MAX_BYTES: &str = "x-relayard-max-bytes";
pub const WHEN_STRICT: &str = "x-relayard-when-strict";
pub const EVENT_STREAM: &str = "text/event-stream";
pub const FORM: &str = "application/x-www-form-urlencoded";
pub const METHODS: [&str; 8] = ["get", "put", "post", "delete", "options", "head", "patch", "trace"];

/// Follows local `$ref`s. A dangling one gives null.
pub fn resolve<'a>(document: &'a Value, mut value: &'a Value) -> &'a Value {
    while let Some(pointer) = value["$ref"].as_str().and_then(|target| target.strip_prefix('#')) {
        value = document.pointer(pointer).unwrap_or(&Value::Null);
    }
    value
}

/// The name of the component that `value` refers to.
pub fn referenced_name(value: &Value) -> Option<&str> {
    value["$ref"].as_str()?.rsplit('/').next()
}

/// The fields of `value`; none, if it is not an object.
pub fn fields(value: &Value) -> impl Iterator<Item = (&String, &Value)> {
    value.as_object().into_iter().flatten()
}

/// The items of `value`; none, if it is not an array.
pub fn items(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten()
}

/// The media type and schema of a request or response that is JSON.
pub fn json_content(body: &Value) -> Option<(&str, &Value)> {
    let is_json = |name: &str| name == "application/json" || name.ends_with("+json");
    let (name, media_type) = fields(&body["content"]).find(|(name, _)| is_json(name))?;
    Some((name, media_type.get("schema")?))
}

/// Calls `visit` on `value` and on everything inside it.
pub fn walk<'a>(value: &'a Value, visit: &mut impl FnMut(&'a Value)) {
    visit(value);
    for inner in items(value).chain(fields(value).map(|(_, field)| field)) {
        walk(inner, visit);
    }
}

/// Whether `schema` says nothing about the content, so that the value can stay unparsed.
pub fn is_free_form(schema: &Value) -> bool {
    let structure = ["$ref", "properties", "oneOf", "anyOf", "allOf", "enum", "const"];
    schema.get("type").is_none_or(|name| name == "object")
        && schema.get("additionalProperties").is_none_or(|rest| rest == true)
        && structure.iter().all(|keyword| schema.get(keyword).is_none())
}

/// `schema` with the components that it needs, so that a validator can compile it alone.
pub fn standalone(document: &Value, schema: &Value) -> Value {
    let mut needed = serde_json::Map::new();
    let mut pending = vec![schema];
    while let Some(next) = pending.pop() {
        walk(next, &mut |value| {
            if let Some(name) = referenced_name(value).filter(|name| !needed.contains_key(*name)) {
                let component = &document["components"]["schemas"][name];
                needed.insert(name.to_owned(), component.clone());
                pending.push(component);
            }
        });
    }
    let mut whole = schema.clone();
    whole["components"] = json!({"schemas": needed});
    whole
}

#[derive(Clone, Copy, Debug)]
pub struct Operation<'a> {
    pub document: &'a Value,
    pub path: &'a str,
    /// In lower case, as OpenAPI writes it.
    pub method: &'a str,
    pub definition: &'a Value,
}

pub fn operations(document: &Value) -> impl Iterator<Item = Operation<'_>> {
    fields(&document["paths"]).flat_map(move |(path, item)| {
        let item = resolve(document, item);
        let defined = METHODS.into_iter().filter_map(|method| Some((method, item.get(method)?)));
        defined.map(move |(method, definition)| Operation { document, path, method, definition })
    })
}

pub fn operation<'a>(document: &'a Value, id: &str) -> Option<Operation<'a>> {
    operations(document).find(|operation| operation.id() == id)
}

impl<'a> Operation<'a> {
    pub fn id(&self) -> &'a str {
        self.definition["operationId"].as_str().unwrap_or_default()
    }

    /// The security schemes that each admit a caller. Empty when none is needed.
    pub fn security(&self) -> Vec<&'a str> {
        let requirements = self.definition.get("security").unwrap_or(&self.document["security"]);
        items(requirements).flat_map(fields).map(|(scheme, _)| scheme.as_str()).collect()
    }

    pub fn parameters(&self) -> impl Iterator<Item = &'a Value> + use<'a> {
        let document = self.document;
        items(&self.definition["parameters"]).map(move |parameter| resolve(document, parameter))
    }

    pub fn request_body(&self) -> Option<&'a Value> {
        Some(resolve(self.document, self.definition.get("requestBody")?))
    }

    pub fn json_request_schema(&self) -> Option<&'a Value> {
        Some(json_content(self.request_body()?)?.1)
    }

    /// Unless the body may be JSON too, which is then what clients send.
    pub fn form_request_schema(&self) -> Option<&'a Value> {
        self.request_body()?["content"][FORM].get("schema").filter(|_| self.json_request_schema().is_none())
    }

    /// The schema of a body that is JSON or a form.
    pub fn request_schema(&self) -> Option<&'a Value> {
        self.json_request_schema().or_else(|| self.form_request_schema())
    }

    pub fn tag(&self) -> Option<&'a str> {
        self.definition["tags"][0].as_str()
    }

    /// Whether it speaks another protocol, or to a browser, so that its handler writes the reply and no client calls it.
    pub fn is_raw(&self) -> bool {
        self.definition["x-relayard-raw"] == true
    }

    /// The schema of its errors.
    pub fn envelope(&self) -> &'a Value {
        self.definition.get("x-relayard-error").unwrap_or(&self.document["x-relayard-error"])
    }

    pub fn max_body_bytes(&self) -> Option<u64> {
        self.request_body()?[MAX_BYTES].as_u64()
    }

    pub fn response(&self, status: u16) -> Option<&'a Value> {
        Some(resolve(self.document, self.definition["responses"].get(status.to_string())?))
    }

    pub fn responses(&self) -> impl Iterator<Item = (u16, &'a Value)> + use<'a> {
        let document = self.document;
        fields(&self.definition["responses"])
            .filter_map(move |(status, response)| Some((status.parse().ok()?, resolve(document, response))))
    }

    pub fn is_socket(&self) -> bool {
        self.response(101).is_some()
    }
}
