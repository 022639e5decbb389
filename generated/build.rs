// Written by `cargo xtask generate`. Do not edit.

fn main() {
    println!("cargo::metadata=fingerprint=4a8cced93d3818ca411c92b8c698a4f151cb5e6c76d60ae013cfa8b61aae2666");
}
