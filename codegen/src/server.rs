//! One contract's server side: a trait per tag, the route table, and the dispatcher that joins them.
//!
//! The including module supplies `proof`, with a type for each security requirement.

use std::collections::BTreeSet;

use anyhow::{Context, Result, bail, ensure};
use heck::ToShoutySnakeCase;
use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use relayard_specs::document::{Operation, fields, items, operations, resolve, standalone};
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
            match index {
                #(#indexes => { #calls })*
                _ => unreachable!("the router gives indexes into OPERATIONS"),
            }
        }
    })
}

fn parts(operation: &Operation, normaliser: &Normaliser) -> Result<Parts> {
    let tag = operation.definition["tags"][0].as_str().context("it needs a tag")?;
    ensure!(items(&operation.document["tags"]).any(|known| known["name"] == tag), "its tag is not declared");
    check_supported(operation)?;
    let streamed = operation.request_body().is_some() && operation.json_request_schema().is_none();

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
        let name = format_ident!("{}Params", pascal(operation.id()));
        definitions.extend(parameters_struct(&name, operation, normaliser)?);
        arguments.push(argument("params", quote!(#name), quote!(exchange.parameters()?)));
    }
    if let Some(schema) = operation.json_request_schema() {
        let body = type_path(&normaliser.rust_type(schema)?)?;
        arguments.push(argument("body", quote!(#body), quote!(exchange.json()?)));
    } else if streamed {
        arguments.push(argument("body", quote!(http::BodyStream), quote!(exchange.stream())));
    }
    if operation.is_socket() {
        arguments.push(argument("upgrade", quote!(http::Upgrade), quote!(exchange.upgrade()?)));
    }
    if streamed || operation.is_socket() || operation.definition["x-relayard-reads-request"] == true {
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
    ensure!(operation.request_body().is_none_or(|body| body["required"] == true), "its request body must be required");
    let mut bodies = operation.responses().map(|(_, response)| response).chain(operation.request_body());
    ensure!(bodies.all(|body| fields(&body["content"]).count() <= 1), "each of its bodies must have one media type");
    Ok(())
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
    let envelope = &operation.document["x-relayard-error"];
    let own = operation.responses().filter(|(_, one)| one["content"]["application/json"]["schema"] != *envelope);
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
    let (body_type, build) = if let Some(schema) = response["content"]["application/json"].get("schema") {
        let rust_type = type_path(&normaliser.rust_type(schema)?)?;
        (quote!(#rust_type), quote!(http::reply::json))
    } else if response.get("content").is_some() {
        (quote!(http::reply::ByteStream), quote!(http::reply::bytes))
    } else if status == 101 {
        (quote!(http::Accepted), quote!(http::reply::switch))
    } else {
        (quote!(()), quote!(http::reply::empty))
    };
    // The pipeline sets the rate limit's headers itself, on errors too.
    let headers = fields(&response["headers"]).filter(|(name, _)| !name.to_lowercase().starts_with("x-ratelimit-"));
    let (mut members, mut setters) = (Vec::new(), Vec::new());
    for (header, definition) in headers {
        let schema = &resolve(operation.document, definition)["schema"];
        let (field, rust_type, header) =
            (snake(header), type_path(&normaliser.rust_type(schema)?)?, header.to_lowercase());
        members.push(quote! { pub #field: #rust_type });
        setters.push(quote! { http::reply::set_header(&mut response, #header, reply.#field); });
    }
    if members.is_empty() {
        return Ok(Reply { definition: quote!(), rust_type: body_type, respond: quote!(#build(#status, reply)) });
    }
    Ok(Reply {
        definition: quote! { pub struct #name { pub body: #body_type, #(#members),* } },
        rust_type: quote!(#name),
        respond: quote! {{
            let mut response = #build(#status, reply.body);
            #(#setters)*
            response
        }},
    })
}

fn route(operation: &Operation) -> Result<TokenStream> {
    let (id, path, security) = (operation.id(), operation.path, operation.security());
    let method = format_ident!("{}", operation.method.to_uppercase());
    let statuses = operation.responses().map(|(status, _)| status);
    let rate = match operation.definition["x-relayard-rate"].as_str() {
        Some(rate) => quote!(Some(#rate)),
        None => quote!(None),
    };
    let body = match (operation.request_body(), operation.max_body_bytes(), operation.json_request_schema()) {
        (None, ..) => quote!(http::BodyRule::None),
        (_, None, _) => bail!("its request body needs x-relayard-max-bytes"),
        (_, Some(limit), None) => quote!(http::BodyRule::Stream { max_bytes: #limit }),
        (_, Some(limit), Some(schema)) => {
            let schema = schema_expression(operation.document, schema);
            quote!(http::BodyRule::Json { max_bytes: #limit, schema: #schema })
        }
    };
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
            parameters: #parameters,
            body: #body,
        }
    })
}

fn schema_expression(document: &Value, schema: &Value) -> TokenStream {
    let text = standalone(document, schema).to_string();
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
