//! Lets the conformance suite reach a client's typed methods from an operation id and JSON arguments.

use anyhow::Result;
use proc_macro2::TokenStream;
use quote::quote;
use relayard_specs::document::{Operation, operations};
use serde_json::Value;

use crate::names::{snake, type_path};
use crate::normalise::Normaliser;

pub fn function(document: &Value, normaliser: &Normaliser) -> Result<TokenStream> {
    let arms = operations(document).filter(|operation| !operation.is_raw());
    let arms = arms.map(|operation| arm(&operation, normaliser)).collect::<Result<Vec<_>>>()?;
    Ok(quote! {
        /// Calls the operation with this id, through its typed method.
        #[cfg(feature = "by-name")]
        pub async fn call_by_name(
            client: &Client,
            operation: &str,
            arguments: crate::by_name::Arguments,
        ) -> crate::by_name::Outcome {
            match operation {
                #(#arms)*
                _ => Err(format!("the client has no operation {operation}")),
            }
        }
    })
}

fn arm(operation: &Operation, normaliser: &Normaliser) -> Result<TokenStream> {
    let mut setters = Vec::new();
    for parameter in operation.parameters() {
        let name = parameter["name"].as_str().unwrap_or_default();
        let (setter, rust_type) = (snake(name), type_path(&normaliser.rust_type(&parameter["schema"])?)?);
        setters.push(quote! {
            let call = match arguments.parameter::<#rust_type>(#name)? {
                Some(value) => call.#setter(value),
                None => call,
            };
        });
    }
    if let Some(schema) = operation.request_schema() {
        let rust_type = type_path(&normaliser.rust_type(schema)?)?;
        setters.push(quote! { let call = call.body(arguments.json::<#rust_type>()?); });
    } else if operation.request_body().is_some() {
        setters.push(quote! { let call = call.body(arguments.body); });
    }
    let (id, method) = (operation.id(), snake(operation.id()));
    let connection = if operation.is_socket() { quote!(Some) } else { quote!(|_| None) };
    Ok(quote! {
        #id => {
            let call = client.#method();
            #(#setters)*
            crate::by_name::outcome(call.send().await, #connection)
        }
    })
}
