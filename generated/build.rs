// Written by `cargo xtask generate`. Do not edit.

fn main() {
    println!("cargo::metadata=fingerprint=e072ec37ad60594ae07048bc8e79a4ca44b508eb4553026db20a1554a09fbc8a");
}
