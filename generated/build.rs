// Written by `cargo xtask generate`. Do not edit.

fn main() {
    println!("cargo::metadata=fingerprint=b0b546faaa0dcd953ca2cc1de8f5eb10e6510e467afd7dae011bfda3e9562767");
}
