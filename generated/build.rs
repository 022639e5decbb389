// Written by `cargo xtask generate`. Do not edit.

fn main() {
    println!("cargo::metadata=fingerprint=705045a370042e90ba920b7b611722d3392c9ae1b21025654ee07b2566e28d26");
}
