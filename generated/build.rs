// Written by `cargo xtask generate`. Do not edit.

fn main() {
    println!("cargo::metadata=fingerprint=ec5a0b014436d5e1a6b81987fa3d577254cc27150a8cd83b521628206fd60948");
}
