//! Generates each contract's models, traits and route table, and refuses to build beside a stale client.

use std::path::PathBuf;
use std::{env, fs};

use anyhow::Result;

fn main() -> Result<()> {
    // Cargo reruns this script when the specs crate changes, as that is one of its dependencies.
    println!("cargo::rerun-if-changed=migrations");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    for spec in relayard_specs::ALL {
        fs::write(
            out.join(format!("{}.rs", spec.name)),
            relayard_codegen::server_module(spec.name, &spec.document())?,
        )?;
    }
    if env::var("DEP_RELAYARD_GENERATED_FINGERPRINT")? != relayard_codegen::client_fingerprint(&relayard_specs::ALL)? {
        println!("cargo::error=generated/ does not match specs/. Run `cargo xtask generate`.");
    }
    Ok(())
}
