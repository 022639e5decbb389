//! Turns the specs into Rust: models, traits and route tables for the server, and the checked-in clients.

mod by_name;
mod client;
mod models;
mod names;
mod normalise;
mod server;
mod unions;

use anyhow::{Context, Result};
use proc_macro2::TokenStream;
use relayard_specs::Spec;
use serde_json::Value;
use sha2::{Digest, Sha256};

const HEADER: &str = "// Written by `cargo xtask generate`. Do not edit.\n\n";

/// The module that a contract's folder in the server includes.
pub fn server_module(name: &str, document: &Value) -> Result<String> {
    pretty(server::module(name, document).with_context(|| format!("in specs/{name}"))?)
}

/// Every source file of the generated crate, by its path in that crate.
pub fn client_crate(specs: &[Spec]) -> Result<Vec<(String, String)>> {
    let fingerprint = client_fingerprint(specs)?;
    let build_script = format!("fn main() {{\n    println!(\"cargo::metadata=fingerprint={fingerprint}\");\n}}\n");
    let mut library = include_str!("../templates/lib.rs").to_owned();
    let mut files = vec![
        ("build.rs".to_owned(), build_script),
        ("src/wire.rs".to_owned(), include_str!("../templates/wire.rs").to_owned()),
        ("src/by_name.rs".to_owned(), include_str!("../templates/by_name.rs").to_owned()),
    ];
    for spec in specs {
        let module = client::module(spec.name, &spec.document()).with_context(|| format!("in specs/{}", spec.name))?;
        files.push((format!("src/{}.rs", spec.name), pretty(module)?));
        library += &format!("pub mod {};\n", spec.name);
    }
    files.push(("src/lib.rs".to_owned(), library));
    Ok(files.into_iter().map(|(path, source)| (path, format!("{HEADER}{source}"))).collect())
}

/// A digest of all that the clients take from the specs. Examples and bounds are not part of it.
pub fn client_fingerprint(specs: &[Spec]) -> Result<String> {
    let mut digest = Sha256::new();
    for spec in specs {
        let (lowered, models) = client::lower(spec.name, &spec.document())?;
        digest.update(lowered.to_string());
        digest.update(models.unions().to_string());
    }
    Ok(hex::encode(digest.finalize()))
}

fn pretty(tokens: TokenStream) -> Result<String> {
    Ok(prettyplease::unparse(&syn::parse2(tokens)?))
}
