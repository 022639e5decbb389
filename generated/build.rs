// Written by `cargo xtask generate`. Do not edit.

fn main() {
    println!("cargo::metadata=fingerprint=a9e744ae7be60ff9e183cebaafb43f245e1edf01f497b1dfa1c2634494e0ff15");
}
