//! One contract's server side: a trait per tag, the route table, and the dispatcher that joins them.
//!
//! The including module supplies `proof`, with a type for each security requirement.

use std::collections::BTreeSet;

use anyhow::{Context, Result, bail, ensure};
use heck::ToShoutySnakeCase;
use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use relayard_specs::document::{
    EVENT_STREAM, FORM, Operation, fields, items, json_content, operations, resolve, standalone,
};
use serde_json::{Value, json};

use crate::models::Models;
use crate::names::{docs, pascal, snake, type_path};
use crate::normalise::{Normaliser, Paths};

/// Everything generated for one operation.
struct Parts {
    tag: String,
    proof: Option<syn::Ident>,
    definitions: TokenStream,
    method: TokenStream,
    route: TokenStream,
    call: TokenStream,
}

/// One argument of a trait method.
struct Argument {
    name: syn::Ident,
    rust_type: TokenStream,
    /// Takes it from `exchange`.
    extract: TokenStream,
}

pub fn module(name: &str, document: &Value) -> Result<TokenStream> {
    let paths = Paths { module: format!("crate::{name}::api"), wire: "::relayard_generated::wire".into() };
    let models = Models::of(document, paths)?;
    let types = models.server_types()?;
    let parts = operations(document).map(|one| parts(&one, &models.normaliser).with_context(|| one.id().to_owned()));
    let parts = parts.collect::<Result<Vec<Parts>>>()?;

    let mut trait_names = Vec::new();
    let mut traits = Vec::new();
    for tag in items(&document["tags"]) {
        let name = format_ident!("{}Api", pascal(tag["name"].as_str().context("a tag has no name")?));
        let methods = parts.iter().filter(|part| tag["name"] == part.tag).map(|part| &part.method);
        let docs = docs(tag);
        traits.push(quote! { #docs pub trait #name: http::Contract { #(#methods)* } });
        trait_names.push(name);
    }

    let definitions = parts.iter().map(|part| &part.definitions);
    let routes = parts.iter().map(|part| &part.route);
    let calls = parts.iter().map(|part| &part.call);
    let proofs = BTreeSet::from_iter(parts.iter().filter_map(|part| part.proof.as_ref())).into_iter();
    let count = parts.len();
    let indexes = 0..count;
    let named_schemas = named_schemas(document);
    Ok(quote! {
        use super::proof;
        use crate::http;

        #types
        #(#definitions)*
        #(#traits)*
        #named_schemas

        pub static OPERATIONS: [http::Operation; #count] = [#(#routes),*];

        /// Runs the operation at `index` in [`OPERATIONS`].
        pub async fn dispatch<Api: #(#trait_names)+*>(
            api: &Api,
            index: usize,
            exchange: &mut http::Exchange,
        ) -> Result<http::Response, Api::Error>
        where #(proof::#proofs: http::Proof<Api>),* {
            // Each in a box of its own, so that a request takes no room for the largest operation.
            let call: futures_util::future::BoxFuture<'_, _> = match index {
                #(#indexes => Box::pin(async move {
                    let outcome: Result<http::Response, Api::Error> = { #calls };
                    outcome
                }),)*
                _ => unreachable!("the router gives indexes into OPERATIONS"),
            };
            call.await
        }
    })
}

fn parts(operation: &Operation, normaliser: &Normaliser) -> Result<Parts> {
    let tag = operation.tag().context("it needs a tag")?;
    ensure!(items(&operation.document["tags"]).any(|known| known["name"] == tag), "its tag is not declared");
    check_supported(operation)?;
    let streamed = operation.request_body().is_some() && operation.request_schema().is_none();

    let mut definitions = TokenStream::new();
    let mut arguments = Vec::new();
    let schemes: Vec<String> = operation.security().iter().map(|scheme| pascal(scheme).to_string()).collect();
    // A streamed body has not arrived yet, so its proof is one that the handler completes.
    let stage = if streamed { "Pending" } else { "" };
    let proof = (!schemes.is_empty()).then(|| format_ident!("{}{stage}", schemes.join("Or")));
    let admit = proof.is_none().then(|| quote! { exchange.admit::<Api, http::Anybody>(api).await?; });
    if let Some(proof) = &proof {
        arguments.push(argument("caller", quote!(proof::#proof), quote!(exchange.admit(api).await?)));
    }
    if operation.parameters().next().is_some() {
        // A form's page and its answer take the same ones, and share a type.
        let is_twin = |other: &Operation| {
            other.is_raw()
                && operation.is_raw()
                && other.parameters().map(signature_of).eq(operation.parameters().map(signature_of))
        };
        let owner = operations(operation.document).find(is_twin).unwrap_or(*operation);
        let name = format_ident!("{}Params", pascal(owner.id()));
        if owner.id() == operation.id() {
            definitions.extend(parameters_struct(&name, operation, normaliser)?);
        }
        arguments.push(argument("params", quote!(#name), quote!(exchange.parameters()?)));
    }
    if operation.is_raw() && operation.json_request_schema().is_some() {
        arguments.push(argument("body", quote!(Vec<u8>), quote!(exchange.unparsed())));
    } else if let Some(schema) = operation.request_schema() {
        let body = type_path(&normaliser.rust_type(schema)?)?;
        arguments.push(argument("body", quote!(#body), quote!(exchange.body()?)));
    } else if streamed {
        arguments.push(argument("body", quote!(http::BodyStream), quote!(exchange.stream())));
    }
    if operation.is_socket() {
        arguments.push(argument("upgrade", quote!(http::Upgrade), quote!(exchange.upgrade()?)));
    }
    let reads_request = operation.definition["x-relayard-reads-request"] == true;
    if streamed || operation.is_socket() || operation.is_raw() || reads_request {
        arguments.push(argument("request", quote!(&http::Head), quote!(exchange.head())));
    }
    let reply = reply(operation, normaliser)?;
    definitions.extend(reply.definition);

    let (method, docs, reply_type, respond) =
        (snake(operation.id()), docs(operation.definition), reply.rust_type, reply.respond);
    let names: Vec<_> = arguments.iter().map(|argument| &argument.name).collect();
    let types = arguments.iter().map(|argument| &argument.rust_type);
    let extracts = arguments.iter().map(|argument| &argument.extract);
    Ok(Parts {
        tag: tag.to_owned(),
        proof,
        definitions,
        method: quote! {
            #docs
            fn #method(&self, #(#names: #types),*) -> impl Future<Output = Result<#reply_type, Self::Error>> + Send;
        },
        route: route(operation)?,
        call: quote! {
            #admit
            #(let #names = #extracts;)*
            let reply = api.#method(#(#names),*).await?;
            Ok(#respond)
        },
    })
}

/// Refuses what would otherwise be left out of the generated code without a word.
fn check_supported(operation: &Operation) -> Result<()> {
    let statuses = fields(&operation.definition["responses"]).count();
    ensure!(statuses == operation.responses().count(), "list its statuses by number, without ranges or a default");
    let is_optional = operation.request_body().is_some_and(|body| body["required"] != true);
    ensure!(!is_optional || operation.json_request_schema().is_some(), "only a JSON body may be optional");
    let replies = operation.responses().map(|(_, response)| response).filter(|response| !is_text(response));
    let kinds = |body: &Value, beside_json: &str| {
        fields(&body["content"]).filter(|(name, _)| *name != beside_json || json_content(body).is_none()).count()
    };
    let mut counts =
        replies.map(|reply| kinds(reply, EVENT_STREAM)).chain(operation.request_body().map(|body| kinds(body, FORM)));
    ensure!(counts.all(|count| count <= 1), "only text, JSON or a form, and JSON or events may share a body");
    Ok(())
}

fn signature_of(parameter: &Value) -> [&Value; 3] {
    [&parameter["name"], &parameter["required"], &parameter["schema"]]
}

fn is_text(response: &Value) -> bool {
    response.get("content").is_some() && fields(&response["content"]).all(|(name, _)| name.starts_with("text/"))
}

fn argument(name: &str, rust_type: TokenStream, extract: TokenStream) -> Argument {
    Argument { name: snake(name), rust_type, extract }
}

fn parameters_struct(name: &syn::Ident, operation: &Operation, normaliser: &Normaliser) -> Result<TokenStream> {
    let mut members = Vec::new();
    for parameter in operation.parameters() {
        let wire_name = parameter["name"].as_str().context("a parameter has no name")?;
        let schema = &parameter["schema"];
        let (field, docs, plain) = (snake(wire_name), docs(parameter), type_path(&normaliser.rust_type(schema)?)?);
        let always_set = parameter["required"] == true || schema.get("default").is_some() || schema["type"] == "array";
        let rust_type = if always_set { quote!(#plain) } else { quote!(Option<#plain>) };
        members.push(quote! { #docs #[serde(rename = #wire_name)] pub #field: #rust_type });
    }
    Ok(quote! { #[derive(Debug, ::serde::Deserialize)] pub struct #name { #(#members),* } })
}

struct Reply {
    definition: TokenStream,
    rust_type: TokenStream,
    /// Turns the variable `reply` into a response.
    respond: TokenStream,
}

/// What the handler returns: every response that is not in the error envelope.
fn reply(operation: &Operation, normaliser: &Normaliser) -> Result<Reply> {
    if operation.is_raw() {
        return Ok(Reply { definition: quote!(), rust_type: quote!(http::Response), respond: quote!(reply) });
    }
    let is_error = |response| json_content(response).is_some_and(|(_, schema)| schema == operation.envelope());
    let own = operation.responses().filter(|(_, response)| !is_error(response));
    let own: Vec<(u16, &Value)> = own.collect();
    let name = format_ident!("{}Reply", pascal(operation.id()));
    if let [(status, response)] = own[..] {
        return single_reply(&name, status, response, operation, normaliser);
    }
    ensure!(!own.is_empty(), "it needs a response that is not an error");
    let (mut definition, mut variants, mut arms) = (TokenStream::new(), Vec::new(), Vec::new());
    for (status, response) in own {
        let single = single_reply(&format_ident!("{name}{status}"), status, response, operation, normaliser)?;
        let (variant, docs) = (format_ident!("Status{status}"), docs(response));
        let Reply { rust_type, respond, .. } = &single;
        variants.push(quote! { #docs #variant(#rust_type) });
        arms.push(quote! { #name::#variant(reply) => #respond });
        definition.extend(single.definition);
    }
    definition.extend(quote! { pub enum #name { #(#variants),* } });
    Ok(Reply { definition, rust_type: quote!(#name), respond: quote! { match reply { #(#arms),* } } })
}

fn single_reply(
    name: &syn::Ident,
    status: u16,
    response: &Value,
    operation: &Operation,
    normaliser: &Normaliser,
) -> Result<Reply> {
    let (mut members, mut setters) = (Vec::new(), Vec::new());
    let mut set = |header: &str, value: TokenStream| {
        let header = header.to_lowercase();
        setters.push(quote! { http::reply::set_header(&mut response, #header, #value); });
    };
    let media_types = Vec::from_iter(fields(&response["content"]).map(|(name, _)| name));
    let (body_type, build) = if let Some((media_type, schema)) = json_content(response) {
        if media_type != "application/json" {
            set("content-type", quote!(#media_type));
        }
        let rust_type = type_path(&normaliser.rust_type(schema)?)?;
        match response["content"].get(EVENT_STREAM) {
            Some(_) => {
                (quote!(http::reply::JsonOrEvents<#rust_type>), quote!(http::reply::json_or_events(#status, body)))
            }
            None => (quote!(#rust_type), quote!(http::reply::json(#status, body))),
        }
    } else if let (true, [only]) = (is_text(response), &media_types[..]) {
        (quote!(String), quote!(http::reply::text(#status, #only, body)))
    } else if is_text(response) {
        (quote!((&'static str, String)), quote!(http::reply::text(#status, body.0, body.1)))
    } else if !media_types.is_empty() {
        (quote!(http::reply::ByteStream), quote!(http::reply::bytes(#status, body)))
    } else if status == 101 {
        (quote!(http::Accepted), quote!(http::reply::switch(body)))
    } else {
        (quote!(()), quote!(http::reply::empty(#status, body)))
    };
    // The pipeline sets the rate limit's headers itself, on errors too.
    let headers = fields(&response["headers"]).filter(|(name, _)| !name.to_lowercase().starts_with("x-ratelimit-"));
    for (header, definition) in headers {
        let schema = &resolve(operation.document, definition)["schema"];
        if let Some(constant) = schema["const"].as_str() {
            set(header, quote!(#constant));
        } else {
            let (field, rust_type) = (snake(header), type_path(&normaliser.rust_type(schema)?)?);
            members.push(quote! { pub #field: #rust_type });
            set(header, quote!(reply.#field));
        }
    }
    let (definition, rust_type, body) = match members.is_empty() {
        true => (quote!(), body_type, quote!(reply)),
        false => {
            (quote! { pub struct #name { pub body: #body_type, #(#members),* } }, quote!(#name), quote!(reply.body))
        }
    };
    let respond = quote! {{
        let body = #body;
        #[allow(unused_mut)]
        let mut response = #build;
        #(#setters)*
        response
    }};
    Ok(Reply { definition, rust_type, respond })
}

fn route(operation: &Operation) -> Result<TokenStream> {
    let (id, path, security) = (operation.id(), operation.path, operation.security());
    let method = format_ident!("{}", operation.method.to_uppercase());
    let statuses = operation.responses().map(|(status, _)| status);
    let rate = match operation.definition["x-relayard-rate"].as_str() {
        Some(rate) => quote!(Some(#rate)),
        None => quote!(None),
    };
    let body = match (operation.request_body(), operation.max_body_bytes(), operation.request_schema()) {
        (None, ..) => quote!(http::BodyRule::None),
        (_, None, _) => bail!("its request body needs x-relayard-max-bytes"),
        (_, Some(limit), None) => quote!(http::BodyRule::Stream { max_bytes: #limit }),
        (Some(body), Some(limit), Some(schema)) => {
            let (schema, optional) = (schema_expression(operation.document, schema), body["required"] != true);
            let or_form = body["content"].get(FORM).is_some();
            match operation.form_request_schema() {
                Some(_) => quote!(http::BodyRule::Form { max_bytes: #limit, schema: #schema }),
                None => {
                    quote!(http::BodyRule::Json { max_bytes: #limit, schema: #schema, optional: #optional, or_form: #or_form })
                }
            }
        }
    };
    let cors = operation.definition["x-relayard-cors"] == true;
    let mut parameters = json!({"type": "object", "properties": {}, "required": []});
    for parameter in operation.parameters() {
        let name = parameter["name"].as_str().unwrap_or_default();
        ensure!(parameter["in"] == "path" || parameter["in"] == "query", "{name} must be in the path or the query");
        parameters["properties"][name] = parameter["schema"].clone();
        if let (Some(true), Some(required)) = (parameter["required"].as_bool(), parameters["required"].as_array_mut()) {
            required.push(json!(name));
        }
    }
    let parameters = schema_expression(operation.document, &parameters);
    Ok(quote! {
        http::Operation {
            id: #id,
            method: ::http::Method::#method,
            path: #path,
            security: &[#(#security),*],
            statuses: &[#(#statuses),*],
            rate: #rate,
            cors: #cors,
            parameters: #parameters,
            body: #body,
        }
    })
}

fn schema_expression(document: &Value, schema: &Value) -> TokenStream {
    let mut whole = standalone(document, schema);
    crate::unions::sharpen(&mut whole);
    let text = whole.to_string();
    quote! { http::Schema::new(#text) }
}

/// Each named schema, for input that does not pass through the route table, such as a socket's frames.
fn named_schemas(document: &Value) -> TokenStream {
    let statics = fields(&document["components"]["schemas"]).map(|(name, schema)| {
        let (name, schema) = (format_ident!("{}", name.to_shouty_snake_case()), schema_expression(document, schema));
        quote! { pub static #name: http::Schema = #schema; }
    });
    quote! { pub mod schemas { use crate::http; #(#statics)* } }
}
