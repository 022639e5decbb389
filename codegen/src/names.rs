//! Rust names for what a spec names.

use anyhow::{Context, Result};
use heck::{ToPascalCase, ToSnakeCase};
use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use serde_json::Value;
use syn::Ident;

/// A field or function name, spelled as typify and progenitor spell it.
pub fn snake(name: &str) -> Ident {
    let name = name.to_snake_case();
    syn::parse_str(&name).unwrap_or_else(|_| format_ident!("{name}_"))
}

pub fn pascal(name: &str) -> Ident {
    format_ident!("{}", name.to_pascal_case())
}

pub fn type_path(path: &str) -> Result<syn::Type> {
    syn::parse_str(path).with_context(|| format!("{path} is not a Rust type"))
}

/// A doc comment from the summary and description of `item`.
pub fn docs(item: &Value) -> TokenStream {
    let paragraphs: Vec<&str> = ["summary", "description"].iter().filter_map(|key| item[key].as_str()).collect();
    let text = paragraphs.join("\n\n");
    let lines = text.lines().map(|line| format!(" {line}"));
    quote! { #(#[doc = #lines])* }
}
