//! Keeps generated/ in step with specs/.

use std::fs;

use anyhow::{Result, ensure};

pub fn run(check: bool) -> Result<()> {
    let mut stale = Vec::new();
    for (name, source) in relayard_codegen::client_crate(&relayard_specs::ALL)? {
        let path = crate::workspace_root().join("generated").join(&name);
        if fs::read_to_string(&path).is_ok_and(|current| current == source) {
            continue;
        }
        if check {
            stale.push(format!("generated/{name}"));
        } else {
            fs::write(path, source)?;
            println!("wrote generated/{name}");
        }
    }
    ensure!(stale.is_empty(), "stale: {}. Run `cargo xtask generate`.", stale.join(", "));
    println!("generated/ matches specs/");
    Ok(())
}
